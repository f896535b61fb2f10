//! What each choice on a menu does: the ways between pages, and into and out of a run.

use super::files::text_of;
use super::pages::Page;
use super::run::{Driver, Origin, Run};
use super::shelf::Shelf;
use super::{FADE, FINALE, Shell};
use crate::engine::assets::sounds;
use crate::engine::audio::Cue;
use crate::engine::game::{Outcome, Stage};
use crate::engine::input::InputEvent;
use crate::engine::keys::Key;
use crate::engine::settings::{Options, Settings};
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::Menu;

/// How long a page that follows play ignores input, so that a mashed key cannot dismiss it.
const COOLING_OFF: Ticks = ticks(0.7);

/// What the player has chosen on a page.
#[derive(Clone, Debug)]
pub enum Choice {
    /// Open a page over this one.
    Open(Page),
    /// Close this page.
    Back,
    /// Show this page in the place of the one that is open.
    Turn(Page),
    /// Go in to this game from the home screen.
    Enter(usize),
    /// Go to this game's title.
    Title(usize),
    /// Start a run of this game, which has no title of its own.
    Side(usize),
    /// Start a run on this level.
    Level(u32),
    /// Change the pace.
    Pace(usize),
    /// Delete the saved run.
    Delete,
    /// Carry on the saved run.
    Continue,
    /// Start a run for this many players, asking first if that would replace one.
    Play(usize),
    /// Start it without asking.
    Replace(usize),
    /// Carry on after the run's end.
    Encore,
    /// Change the options.
    Options(Options),
    /// Turn one of the game's switches over.
    Flip(usize),
    /// Give a key to a player's action.
    Bind { player: usize, action: usize, key: Key },
    /// Put every action back on its usual keys.
    ResetKeys,
    /// Change the name beside the new score.
    Name(String),
    /// Leave the program.
    Quit,
}

impl Shell {
    pub(super) fn choose(&mut self, choice: Choice) {
        self.needs_drawing = true;
        match choice {
            Choice::Open(page) => self.pages.push((page, Menu::new())),
            Choice::Back => self.go_back(),
            Choice::Turn(page) => self.pages.last_mut().into_iter().for_each(|top| top.0 = page),
            Choice::Enter(game) => {
                self.show_title(game);
                self.pages.extend(self.info().splash.then(|| (Page::Splash, Menu::new())));
            }
            Choice::Title(game) => self.show_title(game),
            Choice::Side(game) => {
                self.load_game(game);
                self.start_run(1);
            }
            Choice::Level(level) => {
                self.chosen_level = Some(level);
                self.start_run(1);
            }
            Choice::Pace(pace) => {
                self.launch.pace = None;
                self.change_controls(|settings| settings.pace = pace);
            }
            Choice::Delete => {
                self.shelves[self.open].store_run(None, &mut self.files);
                self.show_title(self.open);
            }
            Choice::Continue => self.continue_run(true),
            Choice::Play(players) if self.has_run_to_lose() => {
                self.choose(Choice::Open(Page::Replace(players)))
            }
            Choice::Play(players) | Choice::Replace(players) => self.start_run(players),
            Choice::Encore => {
                let mut stage = Stage::new(&self.settings, &mut self.cues);
                self.run.step(Driver::Encore, &mut stage, Some(&mut self.progress));
                self.pages.clear();
                self.save();
            }
            Choice::Options(options) => {
                self.settings.options = options;
                self.files.store_options(&options);
            }
            Choice::Flip(switch) => {
                self.change_controls(|settings| settings.switches[switch] ^= true)
            }
            Choice::ResetKeys => self.change_controls(Settings::reset_keys),
            Choice::Bind { player, action, key } => {
                self.pages.pop();
                self.change_controls(|settings| settings.bind(player, action, key));
            }
            Choice::Name(name) => self.name_score(name),
            Choice::Quit => self.quitting = true,
        }
    }

    fn change_controls(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.files.store_controls(self.info(), &self.settings);
    }

    fn go_back(&mut self) {
        match self.page() {
            None | Some(Page::Home | Page::Results) => {}
            Some(Page::Title) => {
                self.show_title(0);
                self.pages = vec![(Page::Home, Menu::new())];
            }
            Some(Page::NewScore) if self.playing && self.info().ends_at_title => {
                self.show_title(self.open)
            }
            Some(_) => drop(self.pages.pop()),
        }
    }

    pub(super) fn pause(&mut self) {
        if self.pages.is_empty() && self.run.status().outcome == Outcome::Playing {
            self.choose(Choice::Open(Page::Pause));
            self.save();
        }
    }

    /// Makes `game` the open one, with its own keys and achievements.
    pub(super) fn load_game(&mut self, game: usize) {
        (self.open, self.chosen_level) = (game, None);
        self.files.load_controls(self.info(), &mut self.settings);
        self.progress = self.files.load_progress(self.info());
    }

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

    fn has_run_to_lose(&self) -> bool {
        match self.status() {
            Some(status) => status.outcome == Outcome::Playing || self.run.encore().is_some(),
            None => self.shelves[self.open].waiting.is_some(),
        }
    }

    /// Saves the run. One that cannot be carried on later has its score entered as it stands.
    pub(super) fn leave_run(&mut self) {
        self.new_place = None;
        if self.status().is_some_and(|status| status.outcome == Outcome::Playing)
            && self.info().run_format.is_none()
        {
            self.enter_score();
        }
        self.save();
    }

    /// The game whose title screen this one is started from.
    pub(super) fn title_of(&self, game: usize) -> usize {
        let family = self.shelves[game].entry.info.family;
        let first = self.shelves.iter().position(|shelf| shelf.entry.info.family == family);
        first.filter(|_| self.shelves[game].entry.info.cover.is_none()).unwrap_or(game)
    }

    /// The other game that is started from the open one's title screen, if there is one.
    pub(super) fn side_game(&self) -> Option<usize> {
        (0..self.shelves.len()).find(|&game| game != self.open && self.title_of(game) == self.open)
    }

    /// The level after the one just played, if it may be chosen.
    pub(super) fn next_level(&self) -> Option<u32> {
        let level = self.run.status().level;
        self.shelves[self.open].is_unlocked(level as usize).then(|| level + 1)
    }

    fn show_title(&mut self, game: usize) {
        self.leave_run();
        let game = self.title_of(game);
        let shelf = &mut self.shelves[self.open];
        shelf.waiting = shelf.load_run(&mut self.files).map(|run| run.status());
        if self.playing || game != self.open {
            self.load_game(game);
            self.start_showcase();
        }
        self.pages = vec![(Page::Title, Menu::new())];
        self.pages.extend(self.new_place.map(|_| (Page::NewScore, Menu::new())));
    }

    pub(super) fn start_showcase(&mut self) {
        let run = self.shelves[self.open].entry.start(Origin::Showcase(self.rng.seed()));
        (self.run, self.playing, self.fade_left) = (run, false, FADE);
    }

    fn start_run(&mut self, players: usize) {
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
        (setup.counts, setup.from_menu) =
            (self.progress.counts.clone(), self.page().is_some_and(|page| page != Page::Home));
        setup.level = self.chosen_level.unwrap_or(setup.level);
        setup.pace = if launch.pace.is_some() { setup.pace } else { self.settings.pace };
        self.launch.seed = None;
        self.take_up(self.shelves[self.open].entry.start(Origin::New(&setup)));
    }

    fn continue_run(&mut self, paused: bool) {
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
        // Neither the key that chose this nor a toggled attack carries over into the run.
        self.input.handle(InputEvent::Blur);
        self.cues.push(Cue::Prepare(self.info().sounds));
        self.save_in = 1;
    }

    /// Hands the run its player's own file, and passes on whatever is wrong with it.
    fn use_own_file(&mut self) {
        let Some(file) = self.info().own_file else { return };
        let used = self.files.own(file).and_then(|bytes| match bytes {
            Some(bytes) => self.run.use_own_file(text_of(&bytes)?),
            None => Ok(Vec::new()),
        });
        match used {
            Ok(notes) => notes.iter().for_each(|note| self.warn(format!("{}: {note}", file.name))),
            Err(why) => {
                self.warn(format!("{} is not used: {why}", file.name));
                self.own_file_refusal = Some(why);
            }
        }
    }

    /// The score is saved at once, under the last name used, so that closing now loses nothing.
    pub(super) fn end_run(&mut self) {
        self.finale_left = FINALE;
        self.enter_score();
    }

    fn enter_score(&mut self) {
        let (was_locked, shelf) = (self.next_level().is_none(), &mut self.shelves[self.open]);
        shelf.keep_best(self.run.status(), &mut self.files);
        self.new_place = shelf.enter_score(&*self.run);
        if let Some(level) = self.next_level().filter(|_| was_locked) {
            self.tell(format!("{} is unlocked!", self.info().levels[level as usize - 1].name));
            self.cues.play(&sounds::ACHIEVEMENT);
        }
        self.name_score(self.last_name.clone());
    }

    fn name_score(&mut self, name: String) {
        if let Some(place) = self.new_place {
            let shelf = &mut self.shelves[self.open];
            shelf.scores[place].name.clone_from(&name);
            self.files.store_scores(shelf.entry.info, &shelf.scores);
            self.last_name = name;
        }
    }

    pub(super) fn show_results(&mut self) {
        self.pages.push((Page::Results, Menu::new().deaf_for(COOLING_OFF)));
        if self.new_place.is_some() {
            self.pages.push((Page::NewScore, Menu::new().deaf_for(COOLING_OFF)));
        }
    }
}
