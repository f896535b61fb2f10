//! What a game is: a value that one command advances by one tick, reporting events.
//!
//! Because the same seed and commands always give the same game, saving, bots, recordings,
//! screenshots and tests are all written once, against this trait.

use serde::Serialize;

use super::achievements::Progress;
use super::audio::Cues;
use super::bot::Handicap;
use super::gfx::{Canvas, Rect};
use super::info::Info;
use super::input::Input;
use super::save::Unreadable;
use super::settings::Settings;
use super::time::{Clock, Ticks};
use super::ui::hud;

/// A whole game, as the shell sees it.
pub trait Game: Sized + 'static {
    /// What the players mean in one tick. The default is to do nothing.
    type Command: Default;
    /// A past-tense fact, with all its own details.
    type Event;
    /// Art, particles and menus. It has its own randomness, and is never saved.
    type View;

    /// What the shell needs to know before the game is opened.
    const INFO: &'static Info;

    /// A new run.
    fn new(setup: &Setup) -> Self;
    /// A run that is staged for the bot to play. The rules never know that it is one.
    fn demo(demo: Demo) -> Self {
        Self::new(&Setup::usual(Self::INFO, demo.seed()))
    }
    /// Keeps a demo going, by topping up health or enemies. It is called before each of its ticks.
    fn sustain_demo(&mut self, _demo: Demo) {}
    /// Takes in the count so far for each of [`Info::achievements`], before the first tick of a new
    /// or continued run.
    fn use_counts(&mut self, _counts: &[u64]) {}
    /// Takes in the text of [`Info::own_file`], less any byte-order mark, before the first tick of
    /// a new or continued run. Gives a note on each part that was skipped, or else why none of it
    /// can be used.
    fn use_own_file(&mut self, _text: &str) -> Result<Vec<String>, String> {
        Ok(Vec::new())
    }

    /// Advances by one tick. Nothing else changes the game.
    fn tick(&mut self, command: &Self::Command, events: &mut Vec<Self::Event>);
    /// What a good player would do now. It has no powers that a player lacks.
    fn bot(&self) -> Self::Command {
        Self::Command::default()
    }
    /// What a player with a person's limits would do now.
    fn handicapped_bot(&self, handicap: &mut Handicap<Self::Command>) -> Self::Command {
        handicap.delay(self.bot())
    }
    /// How the run stands.
    fn status(&self) -> Status;
    /// The way to carry on once the run is won or lost, if there is one: a label and a command.
    fn continuation(&self) -> Option<(&'static str, Self::Command)> {
        None
    }
    /// A few words to keep beside the score in the top ten.
    fn score_note(&self) -> String {
        String::new()
    }
    /// Counts one tick's events towards the achievements, also behind the results.
    fn count_achievements(&self, _events: &[Self::Event], _progress: &mut Progress) {}

    /// A fresh view of the game as it is now.
    fn view(&self) -> Self::View;
    /// Turns one tick's input into a command. Menus may raise sounds as they are worked.
    fn read(&self, view: &mut Self::View, input: &Input, stage: &mut Stage) -> Self::Command;
    /// Turns one tick's events into particles and sounds, and moves the view on by a tick.
    fn present(&self, view: &mut Self::View, events: &[Self::Event], stage: &mut Stage);
    /// Draws the scene, with no text or panels. Menus stand in front of this.
    fn draw_scene(&self, view: &Self::View, settings: &Settings, screen: &mut Canvas);
    /// Draws what the players read and click, over the scene.
    fn draw_interface(&self, view: &Self::View, settings: &Settings, screen: &mut Canvas);
    /// Draws beside the pause menu, over the dimmed game.
    fn draw_paused(&self, _view: &Self::View, _settings: &Settings, _screen: &mut Canvas) {}
    /// Draws a finished run's tally inside `area`, `age` ticks after it first appeared.
    fn draw_results(&self, _view: &Self::View, area: Rect, age: Ticks, screen: &mut Canvas) {
        let Status { score, tick, .. } = self.status();
        hud::draw_headlines(
            &[("Score", &hud::counted(score, age)), ("Time", &Clock(tick))],
            area,
            screen,
        );
    }

    /// The rules' whole state, as bytes.
    fn snapshot(&self) -> Vec<u8>;
    /// The bytes from which to carry on after a restart, or nothing if the run is over for good.
    fn save(&self) -> Option<Vec<u8>> {
        None
    }
    /// The game that [`save`](Self::save) stored, in this version of its format or an older one.
    fn load(_version: u16, _bytes: &[u8]) -> Result<Self, Unreadable> {
        Err(Unreadable::Damaged)
    }
    /// The `state` of the JSON report.
    fn report(&self) -> impl Serialize {}
}

/// Why a run is staged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demo {
    /// Attract mode: a lively scene behind the title.
    Attract {
        /// Varies the scene.
        seed: u64,
    },
    /// The busiest scene, to be timed.
    Benchmark {
        /// How many things it should hold, if not the game's own figure.
        bodies: Option<usize>,
    },
}

impl Demo {
    /// The seed of its run. A benchmark is the same every time.
    pub fn seed(self) -> u64 {
        match self {
            Self::Attract { seed } => seed,
            Self::Benchmark { .. } => 1,
        }
    }
}

/// How a new run begins.
#[derive(Clone, Debug)]
pub struct Setup {
    /// Decides everything that is left to chance.
    pub seed: u64,
    /// How many start.
    pub players: usize,
    /// The first level, from 1.
    pub level: u32,
    /// The weapons to carry, as places in [`Info::weapons`]. Empty for the usual ones.
    pub weapons: Vec<usize>,
    /// For each of [`Info::switches`], whether it is on.
    pub switches: Vec<bool>,
    /// The pace, as a place in [`Info::paces`].
    pub pace: usize,
    /// Whether it was chosen from a menu, and so may open with a scene that is not play.
    pub from_menu: bool,
}

impl Setup {
    /// The usual one-player start of a game.
    pub fn usual(info: &Info, seed: u64) -> Self {
        let switches = info.switches.iter().map(|switch| switch.usually_on).collect();
        Self {
            seed,
            players: 1,
            level: 1,
            weapons: Vec::new(),
            switches,
            pace: info.usual_pace(),
            from_menu: false,
        }
    }
}

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Status {
    /// Ticks since it began.
    pub tick: u64,
    /// Whether it is over.
    pub outcome: Outcome,
    /// The level or wave, from 1.
    pub level: u32,
    /// The score.
    pub score: u64,
    /// How many are playing.
    pub players: usize,
    /// How many things the rules are moving.
    pub bodies: usize,
    /// Which of the game's own screens is showing: `play`, or another such as `shop`.
    pub screen: &'static str,
}

/// Whether a run is over, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// The players won.
    Won,
    /// The players lost.
    Lost,
}

/// What a view may know of the world outside its game, and ask of it.
pub struct Stage<'a> {
    /// What the players have chosen.
    pub settings: &'a Settings,
    /// Where to ask for sound.
    pub cues: &'a mut Cues,
    /// Set to hold the picture still for an instant, which gives a big hit weight. It stretches
    /// real time only: the game counts the same ticks either way. With shake off, it does nothing.
    pub hit_stop: bool,
    /// Set when something has happened that must not wait for the next regular save.
    pub save_now: bool,
}

impl<'a> Stage<'a> {
    /// A stage on which nothing has been asked for yet.
    pub fn new(settings: &'a Settings, cues: &'a mut Cues) -> Self {
        Self { settings, cues, hit_stop: false, save_now: false }
    }
}
