//! A program: a name, and the games in it.

use super::run::Entry;

/// Everything that tells one program on this engine from another.
#[derive(Clone, Copy, Debug)]
pub struct App {
    /// Its name on the command line, and the name of its data folder.
    pub name: &'static str,
    /// The title of its window.
    pub title: &'static str,
    /// Its version: `env!("CARGO_PKG_VERSION")`.
    pub version: &'static str,
    /// Up to two lines for the foot of its Credits page.
    pub credits: &'static str,
    /// Its games, in the order of the home screen. A lone game opens at its own title.
    pub games: &'static [Entry],
}

impl App {
    /// Zombie Smash's own names, with no games yet.
    pub const ZOMBIE_SMASH: Self = Self {
        name: "zombie-smash",
        title: "Zombie Smash",
        version: env!("CARGO_PKG_VERSION"),
        credits: "Code, art, words, sounds and music by the Zombie Smash project.\n\
                  Free to play, study and change, under the MIT or Apache 2.0 licence.",
        games: &[],
    };

    /// Every GAME on the command line, with the indices of its game and mode.
    pub fn game_names(&self) -> impl Iterator<Item = (&'static str, usize, usize)> {
        self.games.iter().enumerate().flat_map(|(game, entry)| {
            let modes = entry.info.modes.iter().enumerate();
            let named = modes.filter(|(index, mode)| *index == 0 || mode.name.is_some());
            named.map(move |(mode, _)| (entry.info.mode_name(mode), game, mode))
        })
    }
}
