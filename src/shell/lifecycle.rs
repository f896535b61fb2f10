//! The life of a run: how one is started, continued and carried on.

use super::game_data::MenuArt;
use super::run::{Driver, Origin, Run};
use super::state::{Page, Phase, Play, Scene};
use super::{FADE, LaunchError, Shell};
use crate::engine::audio::Cue;
use crate::engine::game::{Demo, Outcome, Setup, Stage, Start};
use crate::engine::rng::Rng;
use crate::engine::ui::Menu;

impl Shell {
    /// Goes straight into the game that the command line names, if it names one.
    pub(super) fn launch_game(
        &mut self,
        asked_for: Option<(usize, Start)>,
    ) -> Result<(), LaunchError> {
        let Some((game, start)) = asked_for else {
            // No run is about to try a file that was named, and a bad one must still be refused now.
            for game in (0..self.games.len()).rev() {
                self.open_game(game);
                if self.names_player_file() {
                    self.read_player_file(&self.setup(&Start::default(), 0))
                        .map_err(LaunchError::File)?;
                }
            }
            return Ok(());
        };
        self.open_game(game);
        let new_run_options = self.launch.new_run_options(self.info()).join(" and ");
        match (self.context().run_at_stake(&start), new_run_options.as_str()) {
            (None, _) => {
                let mut setup = self.new_setup(&start);
                match self.read_player_file(&setup) {
                    Ok(file) => setup.player_file = file,
                    Err(why) if self.names_player_file() => return Err(LaunchError::File(why)),
                    Err(why) => self.warn(why),
                }
                self.begin(self.app.games[game].start(Origin::New(&setup)), start);
            }
            (Some(_), "") => self.continue_run(self.launch.interactive),
            (Some(_), _) if self.launch.interactive => {
                self.start_attract();
                self.pages = vec![(Page::Title, Menu::new()), (Page::Replace(start), Menu::new())];
            }
            (Some(_), options) => {
                return Err(LaunchError::Usage(format!(
                    "there is a saved run of {}: leave out {options} to continue it, or use another --data-dir",
                    self.info().name
                )));
            }
        }
        Ok(())
    }

    pub(super) fn start_attract(&mut self) {
        let demo = Demo::Attract { seed: self.rng.seed() };
        self.scene = Scene::Attract(self.app.games[self.open].start(Origin::Demo(demo)));
        self.fade_left = FADE;
    }

    pub(super) fn start_run(&mut self, start: Start) {
        self.leave_run();
        if self.info().saves_run(start.mode)
            && self.scene.play().is_none_or(|play| play.save_is_anothers)
        {
            self.enter_saved_run_score();
        }
        let setup = Setup { from_menu: true, ..self.new_setup(&start) };
        let setup = self.with_player_file(setup);
        self.begin(self.app.games[self.open].start(Origin::New(&setup)), start);
    }

    pub(super) fn continue_run(&mut self, paused: bool) {
        let setup = self.with_player_file(self.setup(&Start::default(), 0));
        if let Some(run) = self.games[self.open].load_run(&setup, &mut self.files) {
            let start = Start { players: Some(run.status().players), ..Start::default() };
            self.begin(run, start);
            if paused {
                self.pause();
            }
        }
    }

    fn begin(&mut self, run: Box<dyn Run>, start: Start) {
        let is_going = run.status().outcome == Outcome::Playing;
        let phase = if is_going { Phase::Playing } else { Phase::Over };
        self.scene =
            Scene::Play(Play { run, start, phase, ticks_to_save: 1, save_is_anothers: false });
        self.games.iter_mut().for_each(|game| game.art = MenuArt::default());
        self.pages.clear();
        self.input.reset_players();
        self.input.leave_menu();
        self.cues.push(Cue::Prepare(self.info().sounds));
        self.fade_left = FADE;
    }

    /// Carries on after the run's end, as its game offers to.
    pub(super) fn carry_on(&mut self) {
        let Scene::Play(play) = &mut self.scene else { return };
        let mut stage = Stage::new(&self.settings, &mut self.cues);
        play.run.step(Driver::Continuation, &mut stage, Some(&mut self.games[self.open].profile));
        play.phase = Phase::Playing;
        self.pages.clear();
        self.input.leave_menu();
        self.save();
    }

    pub(super) fn set_phase(&mut self, phase: Phase) {
        if let Scene::Play(play) = &mut self.scene {
            play.phase = phase;
        }
    }

    /// The setup of a new run, with a seed of its own.
    fn new_setup(&mut self, start: &Start) -> Setup {
        let random = self.rng.seed();
        let seed = match self.info().modes[start.mode].is_daily {
            true => Rng::new(self.launch.today.into()).seed(),
            false => self.launch.seed.take().unwrap_or(random),
        };
        self.setup(start, seed)
    }

    pub(super) fn setup(&self, start: &Start, seed: u64) -> Setup {
        let mut options = self.settings.start_options.clone();
        options.extend(start.options.clone());
        Setup {
            seed,
            mode: start.mode,
            players: start.players.or(self.info().modes[start.mode].players).unwrap_or(1),
            level: start.level.unwrap_or(1),
            head_start: start.head_start,
            options,
            switches: self.settings.switches.clone(),
            from_menu: false,
            today: self.launch.today,
            profile: self.games[self.open].profile.clone(),
            player_file: None,
        }
    }
}
