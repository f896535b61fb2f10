//! The life of a run: how one is started or continued, saved, and left.

use super::files::text_of;
use super::navigate::Choice;
use super::pages::Page;
use super::run::{Origin, Run};
use super::shelf::Shelf;
use super::{FADE, SAVE_PERIOD, Shell};
use crate::engine::audio::Cue;
use crate::engine::game::Demo;
use crate::engine::game::Outcome;

impl Shell {
    /// Goes straight into a game that was named on the command line.
    pub(super) fn skip_menus(&mut self, game: usize) -> Result<(), String> {
        self.load_game(game);
        let players = self.launch.players.unwrap_or(1) as usize;
        match (self.has_run_to_lose(), self.launch.describes_a_run()) {
            (false, _) => self.start_run(players),
            (true, false) => self.continue_run(self.launch.attended),
            (true, true) if self.launch.attended => {
                self.show_title(game);
                self.choose(Choice::Open(Page::Replace(players)));
            }
            (true, true) => {
                return Err(format!(
                    "there is a saved run of {}: leave out --seed, --players, --level, --weapons and --pace to continue it, or use another --data-dir",
                    self.info().name
                ));
            }
        }
        Ok(())
    }

    pub(super) fn has_run_to_lose(&self) -> bool {
        match self.status() {
            Some(status) => status.outcome == Outcome::Playing || self.run.continuation().is_some(),
            None => self.shelves[self.open].waiting.is_some(),
        }
    }

    pub(super) fn start_showcase(&mut self) {
        let run = self.shelves[self.open]
            .entry
            .start(Origin::Demo(Demo::Attract { seed: self.rng.seed() }));
        (self.run, self.playing, self.fade_left) = (run, false, FADE);
    }

    pub(super) fn start_run(&mut self, players: usize) {
        self.leave_run();
        let seed = self.rng.seed();
        let asked_for = self
            .launch
            .game
            .as_ref()
            .is_none_or(|name| name.eq_ignore_ascii_case(self.info().name));
        let launch = if asked_for { &self.launch } else { &Default::default() };
        // The launch was checked against this game when the shell opened.
        let Ok(mut setup) = launch.setup(self.info(), seed) else { return };
        (setup.players, setup.switches) = (players, self.settings.switches.clone());
        setup.from_menu = self.page().is_some_and(|page| page != Page::Home);
        setup.level = self.chosen_level.unwrap_or(setup.level);
        if launch.pace.is_some() {
            (self.settings.pace, self.launch.pace) = (setup.pace, None);
        }
        setup.pace = self.settings.pace;
        self.launch.seed = None;
        self.take_up(self.shelves[self.open].entry.start(Origin::New(&setup)));
    }

    pub(super) fn continue_run(&mut self, paused: bool) {
        if let Some(run) = self.shelves[self.open].load_run(&mut self.files) {
            self.take_up(run);
            if paused {
                self.pause();
            }
        }
    }

    fn take_up(&mut self, run: Box<dyn Run>) {
        (self.run, self.playing) = (run, true);
        self.run.use_counts(&self.progress.counts);
        self.use_own_file();
        self.shelves.iter_mut().for_each(Shelf::put_art_away);
        (self.fade_left, self.finale_left, self.new_place) = (FADE, 0, None);
        self.pages.clear();
        self.input.stop_actions();
        self.score_entered = false;
        self.cues.push(Cue::Prepare(self.info().sounds));
        self.save_in = 1;
    }

    /// Hands the run its player's own file, and passes on whatever is wrong with it.
    fn use_own_file(&mut self) {
        let Some(file) = self.info().own_file else { return };
        let used =
            self.files.player_file(file.name, file.largest_mebibytes).and_then(
                |bytes| match bytes {
                    Some(bytes) => self.run.use_own_file(text_of(&bytes)?),
                    None => Ok(Vec::new()),
                },
            );
        let alias = self.files.alias.clone().filter(|(usual, _)| *usual == file.name);
        let name = alias.map_or(file.name.to_string(), |(_, alias)| alias);
        match used {
            Ok(notes) => notes.iter().for_each(|note| self.warn(format!("{name}: {note}"))),
            Err(why) => {
                self.warn(format!("{name} is not used: {why}"));
                self.own_file_refusal = Some(why);
            }
        }
    }

    /// Saves the run, its score so far and the achievements.
    pub(super) fn save(&mut self) {
        self.save_in = SAVE_PERIOD;
        if self.playing {
            self.shelves[self.open].store_run(Some(&*self.run), &mut self.files);
            self.files.store_progress(self.info(), &self.progress);
            self.save_score_so_far();
        }
    }

    /// Saves the run. One that cannot be carried on later has its score entered as it stands.
    pub(super) fn leave_run(&mut self) {
        self.new_place = None;
        self.enter_abandoned_score();
        self.save();
    }
}
