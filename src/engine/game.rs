//! What a game is: a value that one command advances by one tick, reporting events.
//!
//! It is deterministic: the same seed and commands always give the same game. So saving, bots,
//! replays, screenshots and tests are all written once, against this trait.

use serde::Serialize;

use super::audio::Cues;
use super::bot::Handicap;
use super::gfx::{Canvas, Rect, SCREEN};
use super::info::Info;
use super::input::Input;
use super::profile::{History, Profile};
use super::save::Unreadable;
use super::settings::{MAX_PLAYERS, Settings};
pub use super::setup::{Setup, Start};
use super::time::{Clock, Ticks};
use super::ui::hud;

/// A whole game, as the shell sees it. It must write the first nine methods; the rest are optional.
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
    /// Advances by one fixed timestep. Nothing else changes a player's game.
    fn tick(&mut self, command: &Self::Command, events: &mut Vec<Self::Event>);
    /// How the run stands.
    fn status(&self) -> Status;
    /// The rules' whole state, as bytes: derive `Serialize`, and call `save::encode(self)`.
    fn snapshot(&self) -> Vec<u8>;
    /// A fresh view of the game as it is now.
    fn view(&self) -> Self::View;
    /// Turns one tick's input into a command. Menus may raise sounds as they are worked.
    fn read(&self, view: &mut Self::View, input: &Input, stage: &mut Stage) -> Self::Command;
    /// Turns one tick's events into particles and sounds, and moves the view on by a tick.
    fn present(&self, view: &mut Self::View, events: &[Self::Event], stage: &mut Stage);
    /// Draws the scene, with no text or panels. Menus stand in front of this.
    fn draw_scene(&self, view: &Self::View, settings: &Settings, screen: &mut Canvas);
    /// Draws the HUD, and whatever else the players read and click, over the scene.
    fn draw_interface(&self, view: &Self::View, settings: &Settings, screen: &mut Canvas);

    // Bots and demos.

    /// What a good player would do now. It has no powers that a player lacks.
    fn bot(&self) -> Self::Command {
        Self::Command::default()
    }
    /// What a player with a person's limits would do now.
    fn handicapped_bot(&self, handicap: &mut Handicap<Self::Command>) -> Self::Command {
        handicap.delay(self.bot())
    }
    /// A run that is staged for the bot to play. The rules never know that it is one.
    fn demo(demo: Demo) -> Self {
        Self::new(&Setup::usual(Self::INFO, demo.seed()))
    }
    /// Keeps a demo going, by topping up health or enemies. It is called before each of its ticks.
    fn sustain_demo(&mut self, _demo: Demo) {}

    // More of the view.

    /// Whether it is drawing a pointer of its own. The system's is then hidden, and held inside
    /// the window.
    fn draws_pointer(&self, _settings: &Settings) -> bool {
        false
    }
    /// Draws under the pause menu, over the dimmed game.
    fn draw_paused(&self, _view: &Self::View, _settings: &Settings, _screen: &mut Canvas) {}
    /// How a finished run's results page is laid out.
    fn results(&self, _profile: &Profile) -> Results {
        Results::default()
    }
    /// Draws a finished run's tally inside `area`, `age` ticks after it first appeared.
    fn draw_results(&self, _view: &Self::View, area: Rect, age: Ticks, screen: &mut Canvas) {
        let Status { score, tick, .. } = self.status();
        hud::draw_headlines(
            &[("Score", &hud::counted(score, age)), ("Time", &Clock(tick))],
            area,
            screen,
        );
    }
    /// The way to carry on once the run is won or lost, if there is one: a label and a command.
    fn continuation(&self) -> Option<(&'static str, Self::Command)> {
        None
    }

    // What outlasts the run.

    /// Where its score belongs.
    fn ranking(&self) -> Ranking {
        Ranking::default()
    }
    /// Counts one tick's events towards achievements and stats, also behind the results.
    fn update_profile(&self, _events: &[Self::Event], _profile: &mut Profile) {}
    /// The history of `earlier` runs with this one added as it stands, in the newest format.
    fn history(&self, _earlier: Option<&History>) -> Option<Vec<u8>> {
        None
    }
    /// Two histories as one, for when two copies of the program have each kept their own.
    fn join_histories(_earlier: &History, _later: &History) -> Option<Vec<u8>> {
        None
    }
    /// The bytes from which to carry on after a restart, or nothing if the run is over for good.
    fn save(&self) -> Option<Vec<u8>> {
        None
    }
    /// The game that [`save`](Self::save) stored, in this version of its format or an older one.
    /// Of `setup`, it needs at most the profile and the player's file.
    fn load(_version: u16, _bytes: &[u8], _setup: &Setup) -> Result<Self, Unreadable> {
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
    /// What the report calls the game's screen: `play`, or another such as `shop`.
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

/// Where a run's score belongs.
#[derive(Clone, Debug)]
pub struct Ranking {
    /// The name of the top ten that it enters, if any. A run that is carried on after its end has
    /// been entered already, and should give none.
    pub table: Option<&'static str>,
    /// The name that its best score is kept under, if any: "", or else its level's. A score that is
    /// one level's own has no head start, whichever level that is.
    pub best: Option<&'static str>,
    /// A few words to keep beside it in the top ten.
    pub note: String,
}

impl Default for Ranking {
    fn default() -> Self {
        Self { table: Some(""), best: Some(""), note: String::new() }
    }
}

/// The shape of a results page.
#[derive(Clone, Debug)]
pub struct Results {
    /// Where its panel lies. The scene behind one of less than half the screen is not dimmed.
    pub panel: Rect,
    /// A button that starts a different run, such as the next level.
    pub next: Option<(&'static str, Start)>,
    /// Whether it offers the same run again. If not, it leads only to the title.
    pub offers_new_run: bool,
}

impl Default for Results {
    fn default() -> Self {
        Self { panel: Rect::around(SCREEN.centre(), 480, 300), next: None, offers_new_run: true }
    }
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
    /// For each player, how hard their gamepad should jolt, from 0 to 1. A hit-stop jolts them all.
    pub rumble: [f32; MAX_PLAYERS],
    /// Set when something has happened that must not wait for the next regular save.
    pub save_now: bool,
    /// Set to a few words of good news, such as an unlock, for the shell to announce.
    pub news: Option<String>,
}

impl<'a> Stage<'a> {
    /// A stage on which nothing has been asked for yet.
    pub fn new(settings: &'a Settings, cues: &'a mut Cues) -> Self {
        let rumble = [0.0; MAX_PLAYERS];
        Self { settings, cues, hit_stop: false, rumble, save_now: false, news: None }
    }
}
