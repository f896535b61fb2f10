//! The shell's menus. Each page is one function that lays out its widgets and returns a choice.

mod controls;
mod home;
mod levels;
mod lists;
mod options;
mod parts;
mod play;
mod scores;
mod title;

use super::Shell;
use super::navigate::Choice;
use crate::engine::ui::Ui;

/// One of the menus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Splash,
    Title,
    Levels,
    /// Asks before the saved run is deleted.
    Delete,
    Pause,
    /// Asks before a run for this many players replaces the one that is going.
    Replace(usize),
    Results,
    /// One sheet of them.
    Achievements(usize),
    /// One sheet of it.
    Help(usize),
    Credits,
    Options,
    Controls,
    /// Waits for the key to give to a player's action.
    Rebind {
        player: usize,
        action: usize,
    },
    KeyTest,
    Scores,
    /// The top ten, taking a name for the score just made.
    NewScore,
}

impl Page {
    /// Its name in a report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Splash => "splash",
            Self::Title => "title",
            Self::Levels => "levels",
            Self::Delete => "delete",
            Self::Pause => "pause",
            Self::Replace(_) => "replace",
            Self::Results => "results",
            Self::Achievements(_) => "achievements",
            Self::Help(_) => "help",
            Self::Credits => "credits",
            Self::Options => "options",
            Self::Controls => "controls",
            Self::Rebind { .. } => "rebind",
            Self::KeyTest => "keytest",
            Self::Scores => "scores",
            Self::NewScore => "name",
        }
    }

    /// Runs the page, to read or to draw.
    pub fn show(self, shell: &Shell, ui: &mut Ui) -> Option<Choice> {
        match self {
            Self::Home => home::page(shell, ui),
            Self::Splash => title::splash(shell, ui),
            Self::Title => title::page(shell, ui),
            Self::Levels => levels::page(shell, ui),
            Self::Delete => play::delete(shell, ui),
            Self::Pause => play::pause(shell, ui),
            Self::Replace(players) => play::replace(shell, ui, players),
            Self::Results => play::results(shell, ui),
            Self::Achievements(sheet) => lists::achievements(shell, ui, sheet),
            Self::Help(sheet) => lists::help(shell, ui, sheet),
            Self::Credits => lists::credits(shell, ui),
            Self::Options => options::page(shell, ui),
            Self::Controls => controls::page(shell, ui),
            Self::Rebind { player, action } => controls::rebind(shell, ui, player, action),
            Self::KeyTest => controls::key_test(shell, ui),
            Self::Scores => scores::page(shell, ui),
            Self::NewScore => scores::new_score(shell, ui),
        }
    }
}
