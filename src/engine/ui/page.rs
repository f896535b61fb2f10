//! Menu pages of a game's own, such as a level select or an almanac. The shell opens them from the
//! game's title, and does what they request.

use super::Ui;
use crate::engine::profile::Profile;
use crate::engine::settings::Settings;
use crate::engine::setup::Start;
use crate::engine::start_option::StartOption;

/// An open page, with whatever it has to remember.
pub trait GamePage {
    /// Lays out its widgets. As with any page, this runs once to read and once to draw.
    fn show(&mut self, context: &PageContext, ui: &mut Ui) -> Option<PageRequest>;
}

/// The way to a [`GamePage`].
#[derive(Debug)]
pub struct PageLink {
    /// Its `screen` in a report.
    pub name: &'static str,
    /// Its button on the title. One with none opens by itself, on the way in from the home screen.
    pub label: Option<&'static str>,
    /// Opens it.
    pub open: fn(&PageContext) -> Box<dyn GamePage>,
}

/// What a page can see.
pub struct PageContext<'a> {
    /// The player's profile in this game.
    pub profile: &'a Profile,
    /// The settings, with the start options as they were last chosen.
    pub settings: &'a Settings,
    /// The data folder.
    pub files: &'a dyn PlayerFiles,
    /// The date, in days since 1 January 1970.
    pub today: u32,
}

/// The files that a player has put in the data folder.
pub trait PlayerFiles {
    /// The names of the files in one of its folders, sorted.
    fn list(&self, folder: &str) -> Vec<String>;
    /// A file's bytes, or nothing if there is no such file. One over the limit is an error.
    fn read(&self, name: &str, max_mebibytes: u64) -> Result<Option<Vec<u8>>, String>;
    /// Where the data folder is, as the player should be told, if there is one.
    fn folder_name(&self) -> Option<String>;
}

/// What a page can ask of the shell.
#[derive(Clone, Debug)]
pub enum PageRequest {
    /// Close this page.
    Back,
    /// Open another over it.
    Open(&'static PageLink),
    /// Remember a value for a start option.
    Set(&'static StartOption, String),
    /// Start a run, asking first if that would replace a saved one.
    Start(Start),
    /// Write a new file for the player, and tell them where it is.
    Export {
        /// The start of its name.
        stem: &'static str,
        /// The end of its name, after the dot.
        extension: &'static str,
        /// Its contents.
        bytes: Vec<u8>,
    },
}
