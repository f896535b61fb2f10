//! How a run begins: everything that a game is told from outside. After this, only commands
//! change it.

use std::any::Any;
use std::rc::Rc;

use super::profile::Profile;
use super::settings::OptionValues;
use super::start_option::StartOption;

/// A request for a new run, from a menu or the command line. "New run" repeats it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Start {
    /// An index into the game's modes.
    pub mode: usize,
    /// How many start, if not as the mode says.
    pub players: Option<usize>,
    /// The first level, if not the first.
    pub level: Option<u32>,
    /// Values that hold for this run in place of the remembered ones.
    pub options: OptionValues,
    /// Whether it begins with something that was not earned, which keeps it out of the scores.
    pub head_start: bool,
}

/// What a new or continued run is given.
#[derive(Clone, Debug)]
pub struct Setup {
    /// Decides everything that is left to chance.
    pub seed: u64,
    /// An index into the game's modes.
    pub mode: usize,
    /// How many start.
    pub players: usize,
    /// The first level, from 1.
    pub level: u32,
    /// As [`Start::head_start`]. A game that saves its run and keeps scores must save this too.
    pub head_start: bool,
    /// The values of its start options. Read them with [`choice`](Self::choice) and its kin.
    pub options: OptionValues,
    /// For each of the game's switches, whether it is on.
    pub switches: Vec<bool>,
    /// Whether it was chosen from a menu, and so may open with a scene that is not play.
    pub from_menu: bool,
    /// The date, in days since 1 January 1970.
    pub today: u32,
    /// What the player has done and unlocked so far.
    pub profile: Profile,
    /// What the game's own parser made of the player's file, if they have one.
    pub player_file: Option<Rc<dyn Any>>,
}

impl Setup {
    /// The same, with a start option set as it would be on the command line.
    pub fn with(mut self, option: &StartOption, value: impl ToString) -> Self {
        self.options.insert(option.name.to_string(), value.to_string());
        self
    }

    /// The index that was chosen for an option.
    pub fn choice(&self, option: &StartOption) -> usize {
        option.choice(&self.options)
    }

    /// The indices that were listed for an option.
    pub fn list(&self, option: &StartOption) -> Vec<usize> {
        option.list(&self.options)
    }

    /// The text that was given for an option.
    pub fn text(&self, option: &StartOption) -> Option<&str> {
        option.text(&self.options)
    }

    /// The player's file, as the type that the game's parser made of it.
    pub fn player_file<T: 'static>(&self) -> Option<Rc<T>> {
        self.player_file.clone()?.downcast().ok()
    }
}
