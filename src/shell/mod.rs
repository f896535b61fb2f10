//! The shell runs any game: menus, pausing, saving, achievements and scripts. It names none.
//!
//! Like a game, it only takes in events, ticks and draws. So a window, a script and a test all
//! drive the very same program.

pub mod bench;
pub mod files;
pub mod launch;
mod navigate;
mod pages;
mod profile;
pub mod recording;
mod run;
mod scoring;
pub mod script;
mod shelf;
mod sitting;
mod toasts;

pub use run::{Driver, Entry, Origin, Run};

use crate::engine::achievements::Progress;
use crate::engine::assets::sounds;
use crate::engine::audio::{Cue, Cues, Recipe};
use crate::engine::game::Demo;
use crate::engine::game::{Outcome, Stage, Status};
use crate::engine::gfx::palette::INK;
use crate::engine::gfx::{Canvas, Paint, SCREEN};
use crate::engine::info::Info;
use crate::engine::input::{Input, InputEvent};
use crate::engine::keys::{Key, key};
use crate::engine::rng::Rng;
use crate::engine::settings::{Amount, FULL_VOLUME, Options, Settings};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::Menu;
use files::Files;
use launch::Launch;
use navigate::Choice;
use pages::Page;
use shelf::Shelf;
use toasts::Toasts;

/// How much play may pass between saves.
const SAVE_PERIOD: Ticks = ticks(3.0);
/// How long a run's last moment plays out before its results appear.
const FINALE: Ticks = ticks(2.5);
/// How long a new scene takes to fade in.
const FADE: Ticks = 12;
/// How long the bot plays one run behind the title.
const SHOWCASE_LENGTH: Ticks = ticks(100.0);

/// The whole program, less its window, speaker and disk.
pub struct Shell {
    shelves: Vec<Shelf>,
    /// Which of them is open.
    open: usize,
    /// The players' run, or else the one that the bot plays behind the menus.
    run: Box<dyn Run>,
    /// Whether `run` is the players'.
    playing: bool,
    /// The menus that are open, the top one last. With none, the game has the input.
    pages: Vec<(Page, Menu)>,
    launch: Launch,
    rng: Rng,
    input: Input,
    progress: Progress,
    toasts: Toasts,
    /// Takes the cues of a run that plays behind a menu.
    unheard: Cues,
    save_in: Ticks,
    finale_left: Ticks,
    fade_left: Ticks,
    /// The level last chosen from the list, in a game that has one.
    chosen_level: Option<u32>,
    /// The name last put beside a score.
    last_name: String,
    /// Whether that name is only on offer, so that typing replaces it.
    name_is_offered: bool,
    /// What to do once the name has been typed.
    after_name: Option<Choice>,
    /// Whether the players' run has had its turn at the top ten.
    score_entered: bool,
    /// The place in the top ten of the run that has just ended.
    new_place: Option<usize>,

    /// What the players have chosen.
    pub settings: Settings,
    /// The saved files.
    pub files: Files,
    /// The sounds asked for, which the caller must collect after each tick.
    pub cues: Cues,
    /// Warnings for standard error, which the caller must collect too.
    pub warnings: Vec<String>,
    /// Why the player's own file for a game could not be used, if it could not.
    pub own_file_refusal: Option<String>,
    /// Set whenever the picture changes. The caller clears it once it has drawn.
    pub needs_drawing: bool,
    /// Set when the game wants the picture held still for an instant. The caller clears it.
    pub hit_stop: bool,
    /// Set once the player has chosen to quit.
    pub quitting: bool,
}

impl Shell {
    /// Opens the program as `launch` asks, or says why that cannot be done.
    pub fn new(
        catalog: &'static [Entry],
        launch: Launch,
        mut files: Files,
    ) -> Result<Self, String> {
        let game = launch.check(catalog)?;
        let mut shell = Self {
            shelves: catalog.iter().map(|entry| Shelf::new(entry, &mut files)).collect(),
            open: 0,
            run: catalog[0].start(Origin::Demo(Demo::Attract { seed: launch.luck })),
            playing: false,
            pages: vec![(Page::Home, Menu::new())],
            rng: Rng::new(launch.seed.unwrap_or(launch.luck)),
            launch,
            input: Input::default(),
            progress: Progress::default(),
            toasts: Toasts::default(),
            unheard: Cues::default(),
            save_in: 0,
            finale_left: 0,
            fade_left: 0,
            chosen_level: None,
            own_file_refusal: None,
            last_name: String::new(),
            name_is_offered: false,
            after_name: None,
            score_entered: false,
            new_place: None,
            settings: Settings { options: files.load_options(), ..Settings::default() },
            files,
            cues: Cues::default(),
            warnings: Vec::new(),
            needs_drawing: true,
            hit_stop: false,
            quitting: false,
        };
        shell.use_own_sounds(catalog);
        // Every game's files are read now: damage is reported at once, and a recording has them all.
        (0..catalog.len()).rev().for_each(|game| shell.load_game(game));
        if let Some(game) = game {
            shell.skip_menus(game)?;
        }
        shell.fade_left = 0;
        shell.pass_on_news();
        Ok(shell)
    }

    fn use_own_sounds(&mut self, catalog: &[Entry]) {
        for (file, clip) in self.files.sounds() {
            let name = file.rsplit_once('.').map_or(&file[..], |(name, _)| name);
            match (every_sound(catalog).find(|sound| sound.name.eq_ignore_ascii_case(name)), clip) {
                (Some(sound), Ok(clip)) => self.cues.push(Cue::Replace(sound, clip)),
                (Some(_), Err(why)) => self.warn(format!(
                    "sounds/{file} cannot be read, so the built-in sound is used: {why}"
                )),
                (None, _) => {
                    self.warn(format!("sounds/{file} is not used: no sound has that name"))
                }
            }
        }
    }

    fn info(&self) -> &'static Info {
        self.shelves[self.open].entry.info
    }

    fn page(&self) -> Option<Page> {
        self.pages.last().map(|(page, _)| *page)
    }

    /// Whether one of the shell's own pages has the input.
    pub fn is_in_menu(&self) -> bool {
        self.page().is_some()
    }

    /// Whether the game is drawing a pointer of its own.
    pub fn hides_pointer(&self) -> bool {
        self.info().draws_pointer && !self.is_in_menu() && !self.launch.bot
    }

    /// How the players' run stands, if there is one.
    pub fn status(&self) -> Option<Status> {
        self.playing.then(|| self.run.status())
    }

    /// The hash of the players' run, if there is one.
    pub fn hash(&self) -> Option<u64> {
        self.playing.then(|| self.run.hash())
    }

    /// The name of what is showing, as the report gives it.
    pub fn screen(&self) -> &'static str {
        self.page().map_or_else(|| self.run.status().screen, Page::name)
    }

    /// One line of JSON on how things stand.
    pub fn report(&self) -> String {
        match self.page() {
            _ if self.playing => self.run.report(self.screen()),
            Some(Page::Home) => run::report_without_run("home", self.screen()),
            _ => run::report_without_run(self.info().name, self.screen()),
        }
    }

    /// Tells the player something, on the screen.
    pub fn tell(&mut self, notice: String) {
        self.toasts.notice(notice);
    }

    /// Tells the player of a problem, on the screen and on standard error.
    pub fn warn(&mut self, warning: String) {
        self.tell(warning.clone());
        self.warnings.push(warning);
    }

    /// Takes in an event from the window or a script.
    pub fn handle(&mut self, event: InputEvent) {
        self.input.handle(event);
        self.needs_drawing = true;
        if event == InputEvent::Blur {
            self.pause();
        }
    }

    /// Advances the program by one tick.
    pub fn tick(&mut self) {
        if self.input.pressed(const { key("f11") }) {
            let options = self.settings.options;
            self.choose(Choice::Options(Options { fullscreen: !options.fullscreen, ..options }));
        }
        self.settings.debug_overlay ^= self.input.pressed(const { key("f3") });
        self.needs_drawing |= !self.input.presses.is_empty() || self.input.pointer_moved;
        // Squaring makes each step of a volume sound about as large as the last.
        let Options { effects_volume, music_volume, .. } = self.settings.options;
        let [effects, music] = [effects_volume, music_volume]
            .map(|step| (f32::from(step) / f32::from(FULL_VOLUME)).powi(2));
        self.cues.push(Cue::Volumes(effects, music));

        match self.page() {
            None if self.input.pressed(Key::ESCAPE) => self.pause(),
            None => self.play(),
            Some(_) => {
                self.run_backdrop();
                self.work_page();
            }
        }
        self.settings.pointer = self.input.pointer;
        self.pass_on_news();
        self.needs_drawing |= self.toasts.tick() || self.fade_left > 0;
        count_down(&mut self.fade_left);
        self.input.end_tick();
    }

    fn play(&mut self) {
        self.input.map_actions(&self.settings);
        let before = self.run.status();
        let was_playing = before.outcome == Outcome::Playing;
        let driver = if self.launch.bot { Driver::Bot } else { Driver::Players(&self.input) };
        let mut stage = Stage::new(&self.settings, &mut self.cues);
        self.run.step(driver, &mut stage, Some(&mut self.progress));
        let Stage { hit_stop, save_now, .. } = stage;
        self.hit_stop |= hit_stop && self.settings.options.shake != Amount::Off;
        self.needs_drawing = true;

        let after = self.run.status();
        if after.screen != before.screen {
            self.input.stop_actions();
            self.fade_left = if self.info().overlays.contains(&after.screen) { 0 } else { FADE };
        }
        let over = after.outcome != Outcome::Playing;
        if count_down(&mut self.save_in)
            || save_now
            || was_playing && over
            || !self.progress.earned.is_empty()
        {
            self.save();
        }
        if was_playing && over {
            self.finale_left = FINALE;
            self.enter_score();
        } else if over && (count_down(&mut self.finale_left) || self.finale_left == 0) {
            self.show_results();
        }
    }

    /// Keeps the scene behind a menu moving, unless it is a paused run.
    fn run_backdrop(&mut self) {
        let status = self.run.status();
        if self.playing && status.outcome == Outcome::Playing {
            return self.cues.push(Cue::Music(None, 0.0));
        }
        if !self.playing
            && (status.outcome != Outcome::Playing
                || status.screen != "play"
                || status.tick > SHOWCASE_LENGTH.into())
        {
            self.start_showcase();
        }
        let progress = self.playing.then_some(&mut self.progress);
        self.run.step(Driver::Bot, &mut Stage::new(&self.settings, &mut self.unheard), progress);
        if !self.progress.earned.is_empty() {
            self.save();
        }
        self.unheard.drain().for_each(drop);
        self.cues.push(Cue::Music(self.info().title_song, 1.0));
        self.needs_drawing = true;
    }

    fn work_page(&mut self) {
        let Some(&(page, mut menu)) = self.pages.last() else { return };
        let (mut cues, mut choice) = (std::mem::take(&mut self.cues), None);
        menu.read(&self.input, &mut cues, &mut |ui| choice = page.show(self, ui));
        self.cues = cues;
        self.pages.pop();
        self.pages.push((page, menu));
        let escaped = self.input.pressed(Key::ESCAPE) && menu.is_listening();
        if let Some(choice) = choice.or(escaped.then_some(Choice::Back)) {
            self.choose(choice);
        }
    }

    fn pass_on_news(&mut self) {
        while let Some(notice) = self.files.next_notice() {
            self.warn(notice);
        }
        for achievement in self.progress.earned.drain(..) {
            self.toasts.earned(achievement);
            self.cues.play(&sounds::ACHIEVEMENT);
        }
    }

    /// Saves everything, and waits until it is written. The caller must do this before it exits.
    pub fn close(&mut self) {
        self.leave_run();
        self.files.finish();
        self.pass_on_news();
    }

    /// Draws the current frame.
    pub fn draw(&self, screen: &mut Canvas) {
        self.run.draw_scene(&self.settings, screen);
        if self.playing && self.page().is_none_or(|page| page == Page::Pause) {
            self.run.draw_interface(&self.settings, screen);
        }
        if let Some((page, menu)) = self.pages.last() {
            screen.fill(SCREEN, Paint::Tint(INK, 110));
            if *page == Page::Pause {
                self.run.draw_paused(&self.settings, screen);
            }
            menu.draw(screen, &mut |ui| _ = page.show(self, ui));
        }
        if self.fade_left > 0 {
            screen.fill(SCREEN, Paint::Tint(INK, 256 * self.fade_left / FADE));
        }
        self.toasts.draw(screen);
    }
}

/// The menus' sounds and every game's. One that two games share comes twice.
pub fn every_sound(catalog: &[Entry]) -> impl Iterator<Item = &'static Recipe> {
    sounds::ALL.iter().chain(catalog.iter().flat_map(|entry| entry.info.sounds)).copied()
}
