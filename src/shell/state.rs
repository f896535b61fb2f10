//! The shell's state machine: a [`Scene`], with a stack of [`Page`]s over it.
//!
//! ```text
//! Attract ── start or continue ──► Play(Playing) ── won or lost ──► Play(Ending) ──► Play(Over)
//!    ▲                               │       ▲                                          │
//!    └────────────── leave ──────────┘       └────────── new run, or carry on ──────────┘
//! ```
//!
//! The top page has the input, and gives a [`MenuCommand`]. With no page open, the run has it.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;

use super::run::Run;
use crate::engine::game::Start;
use crate::engine::keys::Key;
use crate::engine::pad::Button;
use crate::engine::settings::{Device, Options};
use crate::engine::time::Ticks;
use crate::engine::ui::page::{GamePage, PageRequest};

/// What lies under the pages.
pub enum Scene {
    /// The bot plays behind the menus.
    Attract(Box<dyn Run>),
    /// The players' run.
    Play(Play),
}

impl Scene {
    /// The run that is on the screen.
    pub fn run(&self) -> &dyn Run {
        match self {
            Self::Attract(run) | Self::Play(Play { run, .. }) => &**run,
        }
    }

    /// The players' run, if there is one.
    pub fn play(&self) -> Option<&Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }
}

/// The players' run, and how it stands with the shell.
pub struct Play {
    pub run: Box<dyn Run>,
    /// What "New run" repeats.
    pub start: Start,
    pub phase: Phase,
    pub ticks_to_save: Ticks,
    /// Whether the saved run is one that another copy of the program left, which this run must
    /// not replace unasked.
    pub save_is_anothers: bool,
}

/// How far a run has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Playing,
    /// It is won or lost and its score is entered, but its last moment is still playing out.
    Ending {
        ticks_left: Ticks,
        row: Option<Row>,
    },
    Over,
}

/// The open game's last parsed file. A long word list takes too long to parse for every run.
pub struct ParseCache {
    /// A hash of the file's name and bytes.
    pub key: u64,
    pub value: Rc<dyn Any>,
}

/// A row of one of the open game's top tens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    pub table: usize,
    pub rank: usize,
}

/// One of the menus, with its own state.
#[derive(Clone)]
pub enum Page {
    Home {
        sheet: usize,
    },
    Title,
    /// The start options for a run.
    NewRun(Start),
    /// Asks before the saved run is deleted.
    Delete,
    Pause,
    /// Asks before a new run replaces the one that is going or saved.
    Replace(Start),
    /// Asks before this run is saved over another copy's.
    Overwrite,
    Results,
    Achievements {
        sheet: usize,
    },
    Help {
        sheet: usize,
    },
    Credits,
    Options,
    Controls {
        sheet: usize,
    },
    /// Waits for the key or button to bind to an action.
    Rebind {
        device: Device,
        action: usize,
    },
    KeyTest,
    Scores {
        table: usize,
    },
    Name(NameEntry),
    /// One of the game's own, by its name.
    Game(&'static str, Rc<RefCell<Box<dyn GamePage>>>),
}

/// A name being typed into a top ten.
#[derive(Clone)]
pub struct NameEntry {
    pub row: Row,
    /// Whether the name is only the last one used, so that typing replaces it.
    pub is_suggested: bool,
    /// Where the player was going, if the run was left before its end.
    pub exit: Option<Exit>,
}

impl Page {
    /// Its `screen` in a report.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Home { .. } => "home",
            Self::Title => "title",
            Self::NewRun(_) => "newrun",
            Self::Delete => "delete",
            Self::Pause => "pause",
            Self::Replace(_) | Self::Overwrite => "replace",
            Self::Results => "results",
            Self::Achievements { .. } => "achievements",
            Self::Help { .. } => "help",
            Self::Credits => "credits",
            Self::Options => "options",
            Self::Controls { .. } => "controls",
            Self::Rebind { .. } => "rebind",
            Self::KeyTest => "keytest",
            Self::Scores { .. } => "scores",
            Self::Name(_) => "name",
            Self::Game(name, _) => name,
        }
    }
}

/// A way out of the run or the menu that is open.
#[derive(Clone)]
pub enum Exit {
    Title,
    NewRun(Start),
    Quit,
}

/// Whether the program is a web page, which has no window to size and cannot quit.
pub const IS_WEB_PAGE: bool = cfg!(target_arch = "wasm32");
/// What a Quit button does, where there is one.
pub const QUIT: Option<MenuCommand> =
    if IS_WEB_PAGE { None } else { Some(MenuCommand::Exit(Exit::Quit)) };

/// What a page asks the shell to do.
#[derive(Clone)]
pub enum MenuCommand {
    /// Open a page over this one.
    Open(Page),
    /// Show this page instead of the one that is open.
    Turn(Page),
    /// Go in to the game with this index, from the home screen.
    Enter(usize),
    /// Go on from the title's button for the mode with this index.
    Mode(usize),
    /// Anything that a game's own page can ask for too.
    Request(PageRequest),
    /// Leave, with no more questions.
    Exit(Exit),
    ContinueSavedRun,
    DeleteSavedRun,
    OverwriteSavedRun,
    /// Carry on after the run's end.
    CarryOn,
    SetOptions(Options),
    FlipSwitch(usize),
    BindKey {
        key_set: usize,
        action: usize,
        key: Key,
    },
    BindButton {
        action: usize,
        button: Button,
    },
    ResetBindings,
    SetName(String),
}

impl MenuCommand {
    /// Close this page.
    pub const BACK: Self = Self::Request(PageRequest::Back);

    /// Start a run, asking first if that would replace one.
    pub fn start(start: Start) -> Self {
        Self::Request(PageRequest::Start(start))
    }
}
