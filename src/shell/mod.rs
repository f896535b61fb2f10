//! The shell runs any game: menus, pausing, saving, achievements and scripts. It names none.
//!
//! Like a game, it only takes in events, ticks and draws. So a window, a script and a test all
//! drive the very same program. Its states are in `state.rs`, and the ways between them in
//! `navigate.rs` and `lifecycle.rs`.

mod app;
pub mod bench;
pub mod files;
mod game_data;
pub mod launch;
mod lifecycle;
mod navigate;
mod notices;
mod pages;
mod player_files;
pub mod recording;
mod run;
mod saved;
mod saving;
pub mod script;
mod state;
mod takeover;
pub mod transfer;
mod update;

pub use app::App;
pub use run::{Driver, Entry, Origin, Run};
pub use saved::{Score, TopTen};

use crate::engine::assets::sounds;
use crate::engine::audio::{Cues, Recipe};
use crate::engine::game::{Demo, Status};
use crate::engine::gfx::palette::INK;
use crate::engine::gfx::{Canvas, Paint, SCREEN};
use crate::engine::info::Info;
use crate::engine::input::Input;
use crate::engine::pad::MAX_PADS;
use crate::engine::rng::Rng;
use crate::engine::settings::Settings;
use crate::engine::time::Ticks;
use crate::engine::ui::Menu;
use files::Files;
use game_data::GameData;
use launch::Launch;
use notices::Notices;
use pages::Context;
use state::{Page, ParseCache, Scene};

/// How long a new scene takes to fade in.
const FADE: Ticks = 12;

/// The whole program, less its window, speaker and disk.
pub struct Shell {
    app: App,
    launch: Launch,
    games: Vec<GameData>,
    /// The index of the game that is open.
    open: usize,
    scene: Scene,
    /// The menus that are open, the top one last.
    pages: Vec<(Page, Menu)>,
    rng: Rng,
    input: Input,
    has_focus: bool,
    notices: Notices,
    fade_left: Ticks,
    /// The name last put beside a score.
    player_name: String,
    parse_cache: Option<ParseCache>,

    /// What the players have chosen. A change that the caller makes here is not saved.
    pub settings: Settings,
    /// The saved files.
    pub files: Files,
    /// The sounds asked for, which the caller must collect after each tick.
    pub cues: Cues,
    /// Warnings for standard error, which the caller must collect too.
    pub warnings: Vec<String>,
    /// For each gamepad, how hard it should jolt, from 0 to 1. The caller clears it.
    pub rumble: [f32; MAX_PADS],
    /// Set whenever the picture changes. The caller clears it once it has drawn.
    pub needs_drawing: bool,
    /// Set when the game wants the picture held still for an instant. The caller clears it.
    pub hit_stop: bool,
    /// Set once the player has chosen to quit.
    pub quitting: bool,
}

/// Why the shell cannot open.
#[derive(Debug)]
pub enum LaunchError {
    /// The launch asks for something that cannot be.
    Usage(String),
    /// A file that it names cannot be used.
    File(String),
}

impl Shell {
    /// Opens the program as `launch` asks.
    pub fn new(app: App, launch: Launch, mut files: Files) -> Result<Self, LaunchError> {
        let asked_for = launch.check(&app).map_err(LaunchError::Usage)?;
        let mut shell = Self {
            app,
            games: app.games.iter().map(|entry| GameData::load(entry, &mut files)).collect(),
            open: 0,
            scene: Scene::Attract(
                app.games[0].start(Origin::Demo(Demo::Attract { seed: launch.entropy })),
            ),
            pages: vec![(
                if app.games.len() > 1 { Page::Home { sheet: 0 } } else { Page::Title },
                Menu::new(),
            )],
            rng: Rng::new(launch.seed.unwrap_or(launch.entropy)),
            launch,
            input: Input::default(),
            has_focus: true,
            notices: Notices::default(),
            fade_left: 0,
            player_name: files.load_name(),
            parse_cache: None,
            settings: Settings { options: files.load_options(), ..Settings::default() },
            files,
            cues: Cues::default(),
            warnings: Vec::new(),
            rumble: [0.0; MAX_PADS],
            needs_drawing: true,
            hit_stop: false,
            quitting: false,
        };
        shell.replace_sounds();
        // Every game's files are read now: damage is reported at once, and a recording has them all.
        for (name, game, _) in app.game_names() {
            shell.files.load_bests(name);
            shell.open_game(game);
        }
        shell.launch_game(asked_for)?;
        shell.fade_left = 0;
        shell.update_showing();
        shell.pass_on_news();
        Ok(shell)
    }

    /// Bakes every sprite again, after a drawing has been reloaded.
    pub fn rebake_art(&mut self) {
        let (Scene::Attract(run) | Scene::Play(state::Play { run, .. })) = &mut self.scene;
        run.reset_view();
        self.games.iter_mut().for_each(|game| game.art = Default::default());
    }

    /// The fixed facts of the game that is open.
    pub fn info(&self) -> &'static Info {
        self.app.games[self.open].info
    }

    fn page(&self) -> Option<&Page> {
        self.pages.last().map(|(page, _)| page)
    }

    fn context(&self) -> Context<'_> {
        Context {
            app: &self.app,
            games: &self.games,
            game: &self.games[self.open],
            play: self.scene.play(),
            is_saving: self.is_saving(),
            settings: &self.settings,
            input: &self.input,
            files: &self.files,
            today: self.launch.today,
        }
    }

    /// Whether one of the shell's own pages has the input.
    pub fn is_in_menu(&self) -> bool {
        self.page().is_some()
    }

    /// Whether the page that is showing has none to go back to.
    pub fn is_on_first_page(&self) -> bool {
        matches!(self.page(), Some(Page::Home { .. }))
            || self.games.len() == 1 && matches!(self.page(), Some(Page::Title))
    }

    /// Whether the game is drawing a pointer of its own. The system's should then be hidden, and
    /// held inside the window.
    pub fn captures_pointer(&self) -> bool {
        !self.is_in_menu() && !self.launch.bot && self.scene.run().draws_pointer(&self.settings)
    }

    /// How the players' run stands, if there is one.
    pub fn status(&self) -> Option<Status> {
        self.scene.play().map(|play| play.run.status())
    }

    /// The hash of the players' run, if there is one.
    pub fn hash(&self) -> Option<u64> {
        self.scene.play().map(|play| play.run.hash())
    }

    /// The name of what is showing, as the report gives it.
    pub fn screen(&self) -> &'static str {
        self.page().map_or_else(|| self.scene.run().status().screen, Page::name)
    }

    /// One line of JSON on how things stand.
    pub fn report(&self) -> String {
        match (self.scene.play(), self.page()) {
            (Some(play), _) => {
                play.run.report(self.info().mode_name(play.start.mode), self.screen())
            }
            (None, Some(Page::Home { .. })) => run::report_without_run("home", self.screen()),
            (None, _) => run::report_without_run(self.info().name, self.screen()),
        }
    }

    /// Tells the player of something that went well: in a few words during play, and in full in a
    /// menu.
    pub fn tell(&mut self, in_brief: &str, in_full: String) {
        match self.is_in_menu() {
            true => self.notices.add(in_full, false),
            false => self.notices.news(in_brief.to_string()),
        }
    }

    /// Tells the player of a problem, on the screen alone.
    pub fn show_problem(&mut self, problem: String) {
        self.notices.add(problem, true);
    }

    /// Tells the player of a problem, on the screen and on standard error.
    pub fn warn(&mut self, warning: String) {
        self.show_problem(warning.clone());
        self.warnings.push(warning);
    }

    fn pass_on_news(&mut self) {
        while let Some(notice) = self.files.next_notice() {
            self.warn(notice);
        }
        for achievement in self.games[self.open].profile.achievements.earned.drain(..) {
            self.notices.earned(achievement);
            self.cues.play(&sounds::ACHIEVEMENT);
        }
    }

    /// Saves everything, and waits until it is written. The caller must do this before it exits.
    pub fn close(&mut self) {
        self.quitting = true;
        self.take_over_saving();
        self.leave_run();
        self.files.finish();
        self.pass_on_news();
    }

    /// Draws the current frame.
    pub fn draw(&self, screen: &mut Canvas) {
        let (run, play) = (self.scene.run(), self.scene.play());
        let is_paused = matches!(self.page(), Some(Page::Pause));
        run.draw_scene(&self.settings, screen);
        if play.is_some() && (is_paused || !self.is_in_menu()) {
            run.draw_interface(&self.settings, screen);
        }
        if let Some((page, menu)) = self.pages.last() {
            let context = self.context();
            if pages::dims_scene(page, &context) {
                screen.fill(SCREEN, Paint::Tint(INK, 110));
            }
            if is_paused {
                run.draw_paused(&self.settings, screen);
            }
            menu.draw(screen, &mut |ui| _ = pages::show(page, &context, ui));
        }
        if self.fade_left > 0 {
            screen.fill(SCREEN, Paint::Tint(INK, 256 * self.fade_left / FADE));
        }
        let is_unsaved = self.launch.interactive && play.is_some() && !self.is_saving();
        self.notices.draw(self.is_in_menu(), is_unsaved, self.info().status_corner, screen);
    }
}

/// The menus' sounds and every game's. One that two games share comes twice.
pub fn every_sound(catalog: &[Entry]) -> impl Iterator<Item = &'static Recipe> {
    sounds::ALL.iter().chain(catalog.iter().flat_map(|entry| entry.info.sounds)).copied()
}
