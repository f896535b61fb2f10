//! The fixed facts about a game, from which the shell builds all of its menus.

use super::achievements::Achievement;
use super::audio::{Recipe, Song};
use super::gfx::{Canvas, Drawing};
use super::save::Format;
use super::settings::{Action, Switch};

/// The fixed facts about a game. End one with `..Info::USUAL`, and give only what differs.
#[derive(Debug)]
pub struct Info {
    /// Its name on the command line and in its files' names.
    pub name: &'static str,
    /// Games of one family share their keys, switches and achievements.
    pub family: &'static str,
    /// Its name on the screen.
    pub title: &'static str,
    /// A sentence or two on what it is.
    pub blurb: &'static str,
    /// Who wrote its design.
    pub designer: &'static str,
    /// Its logo, as drawings that are laid one over another.
    pub logo: &'static [&'static Drawing],
    /// Paints its picture for the home screen, on a canvas of any size. A game with none is offered
    /// on the title screen of the first in its family instead.
    pub cover: Option<fn(&mut Canvas)>,
    /// The music of its title screen.
    pub title_song: Option<&'static Song>,
    /// Whether its title opens with a parade of the pictures in its guide.
    pub splash: bool,
    /// How to play. The title screen shows the first four tips, and the Help page all of them.
    pub guide: &'static [Tip],
    /// What the button that starts a one-player run says.
    pub start_name: &'static str,
    /// What it calls a level.
    pub level_name: &'static str,
    /// Its own screens that open over the scene, and so need no fade.
    pub overlays: &'static [&'static str],

    /// The most players that a run may start with.
    pub max_players: usize,
    /// The highest level that a run may start on.
    pub max_level: u32,
    /// The most bodies that its busiest scene may be asked to hold.
    pub max_bodies: usize,
    /// The levels to choose from, if a run is played on one. Each keeps its best score, and only
    /// the last has a top ten.
    pub levels: &'static [Level],
    /// The paces to choose from with the level, slowest first, each one plain word.
    pub paces: &'static [&'static str],
    /// For each pace, whom it suits.
    pub pace_notes: &'static [&'static str],
    /// The weapons that a run may be told to start with.
    pub weapons: &'static [&'static str],
    /// How many of those can be carried.
    pub weapon_slots: usize,

    /// What the keys do. A player who lacks an action has no keys for it.
    pub actions: &'static [Action],
    /// Controls that cannot be changed: what each does, and how.
    pub fixed_controls: &'static [(&'static str, &'static str)],
    /// Whether it draws a pointer of its own, so that the system's should be hidden in play.
    pub draws_pointer: bool,
    /// Its own options.
    pub switches: &'static [Switch],

    /// What there is to earn.
    pub achievements: &'static [Achievement],
    /// What it calls those.
    pub achievements_name: &'static str,
    /// Every sound that it makes.
    pub sounds: &'static [&'static Recipe],
    /// How its run is saved, if it keeps one.
    pub run_format: Option<Format>,
    /// What its score counts.
    pub score_name: &'static str,
    /// Whether it keeps a top ten.
    pub has_top_ten: bool,
    /// Whether a run that is over leads straight back to its title screen.
    pub ends_at_title: bool,
    /// The file that players may write for it.
    pub own_file: Option<OwnFile>,
}

impl Info {
    /// A one-player game with nothing optional.
    pub const USUAL: Self = Self {
        name: "game",
        family: "game",
        title: "GAME",
        blurb: "",
        designer: "",
        logo: &[],
        cover: None,
        title_song: None,
        splash: false,
        guide: &[],
        start_name: "Play",
        level_name: "Level",
        overlays: &[],
        max_players: 1,
        max_level: 1,
        max_bodies: 1,
        levels: &[],
        paces: &[],
        pace_notes: &[],
        weapons: &[],
        weapon_slots: 0,
        actions: &[],
        fixed_controls: &[],
        draws_pointer: false,
        switches: &[],
        achievements: &[],
        achievements_name: "Achievements",
        sounds: &[],
        run_format: None,
        score_name: "points",
        has_top_ten: false,
        ends_at_title: false,
        own_file: None,
    };

    /// The middle one of its paces.
    pub fn usual_pace(&self) -> usize {
        self.paces.len() / 2
    }
}

/// One thing that a player should know.
#[derive(Debug)]
pub struct Tip {
    /// Its picture, which is shrunk if it is more than about 30 pixels across.
    pub icon: &'static Drawing,
    /// A word or two.
    pub name: &'static str,
    /// Up to about 55 letters.
    pub text: &'static str,
}

/// A short way to write a [`Tip`].
pub const fn tip(icon: &'static Drawing, name: &'static str, text: &'static str) -> Tip {
    Tip { icon, name, text }
}

/// A level that can be chosen.
#[derive(Debug)]
pub struct Level {
    /// What the player sees, and what its best score is saved under.
    pub name: &'static str,
    /// The score on the level before that unlocks it.
    pub score_to_unlock: u64,
    /// Paints the picture of the level with this number, from 1, on a canvas of any size.
    pub cover: fn(u32, &mut Canvas),
}

/// A text file that players may put in the data folder.
#[derive(Clone, Copy, Debug)]
pub struct OwnFile {
    /// Its name there.
    pub name: &'static str,
    /// A larger one is refused unread.
    pub largest_mebibytes: u64,
}
