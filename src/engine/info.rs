//! The fixed facts about a game, from which the shell builds its menus and its command line.

use std::any::Any;
use std::rc::Rc;

use super::achievements::Achievement;
use super::audio::{Recipe, Song};
use super::geometry::{IVec2, ivec2};
use super::gfx::{Canvas, Drawing, HEIGHT, WIDTH};
use super::input::touch::TouchControl;
use super::profile::{History, Profile};
use super::save::Format;
use super::settings::{Action, OptionValues, Switch};
use super::setup::Setup;
use super::start_option::StartOption;
use super::time::{Ticks, ticks};
use super::ui::page::PageLink;

/// The fixed facts about a game. End one with `..Info::USUAL`, and give only what differs.
#[derive(Debug)]
pub struct Info {
    /// Its name on the command line and in its files' names.
    pub name: &'static str,
    /// Games of one family share their bindings, switches and achievements.
    pub family: &'static str,
    /// Its name on the screen.
    pub title: &'static str,
    /// A sentence or two on what it is.
    pub blurb: &'static str,
    /// Who wrote its design.
    pub designer: &'static str,
    /// Its logo, as drawings that are laid one over another.
    pub logo: &'static [&'static Drawing],
    /// Paints its picture for the home screen, on a canvas of any size.
    pub cover: Option<fn(&mut Canvas)>,
    /// The music of its title screen.
    pub title_song: Option<&'static Song>,
    /// Every sound that it makes.
    pub sounds: &'static [&'static Recipe],
    /// How to play. The title screen shows the first four tips, and the Help page all of them.
    pub guide: &'static [Tip],
    /// Its own menu pages, which its title leads to.
    pub pages: &'static [&'static PageLink],
    /// Its own screens that open over the scene, and so need no fade.
    pub overlays: &'static [&'static str],
    /// The bottom right corner of the shell's small status marks, somewhere clear of its HUD.
    pub status_corner: IVec2,

    /// The ways to play it, each a button on its title. The command line starts the first.
    pub modes: &'static [Mode],
    /// What can be chosen for a new run.
    pub start_options: &'static [&'static StartOption],
    /// The most players in a run.
    pub max_players: usize,
    /// What it calls a level.
    pub level_name: &'static str,
    /// The highest level that a run may start on.
    pub max_level: u32,
    /// The most bodies that its benchmark may be asked to hold.
    pub max_bodies: usize,
    /// The file that players may write for it.
    pub player_file: Option<PlayerFile>,

    /// What the keys and buttons do. A player who lacks an action has no keys for it.
    pub actions: &'static [Action],
    /// Controls that cannot be changed: what each does, and how.
    pub fixed_controls: &'static [(&'static str, &'static str)],
    /// What fingers do during play, in a web page. Without any, each action gets a button.
    pub touch: &'static [TouchControl],
    /// Its own on-or-off options.
    pub switches: &'static [Switch],

    /// What there is to earn.
    pub achievements: &'static [Achievement],
    /// What it calls those.
    pub achievements_name: &'static str,
    /// What its score counts.
    pub score_name: &'static str,
    /// Whether it keeps a top ten, or several.
    pub has_top_ten: bool,
    /// Its top tens.
    pub score_tables: &'static [ScoreTable],
    /// How its run is saved, if it keeps one.
    pub run_format: Option<Format>,
    /// How much play may pass between saves.
    pub save_period: Ticks,
    /// How its history of past runs is saved, if it keeps one.
    pub history_format: Option<Format>,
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
        sounds: &[],
        guide: &[],
        pages: &[],
        overlays: &[],
        status_corner: ivec2(WIDTH, HEIGHT),
        modes: &[Mode::new("Play")],
        start_options: &[],
        max_players: 1,
        level_name: "Level",
        max_level: 1,
        max_bodies: 1,
        player_file: None,
        actions: &[],
        fixed_controls: &[],
        touch: &[],
        switches: &[],
        achievements: &[],
        achievements_name: "Achievements",
        score_name: "points",
        has_top_ten: false,
        score_tables: &[ScoreTable::new("", "Top ten")],
        run_format: None,
        save_period: ticks(3.0),
        history_format: None,
    };

    /// The top tens that it keeps.
    pub fn top_tens(&self) -> &'static [ScoreTable] {
        if self.has_top_ten { self.score_tables } else { &[] }
    }

    /// The name of one of its modes on the command line.
    pub fn mode_name(&self, mode: usize) -> &'static str {
        self.modes[mode].name.unwrap_or(self.name)
    }

    /// Whether a run of one of its modes is saved.
    pub fn saves_run(&self, mode: usize) -> bool {
        self.run_format.is_some() && self.modes[mode].is_saved
    }

    /// Bytes that the game has just written, as its history.
    pub fn newest_history(&self, bytes: Vec<u8>) -> Option<History> {
        self.history_format.map(|format| History { version: format.version, bytes })
    }

    /// Its start option of this name.
    pub fn start_option(&self, name: &str) -> Option<&'static StartOption> {
        self.start_options.iter().copied().find(|option| option.name == name)
    }
}

impl Setup {
    /// A new player's one-player start of a game, with every default.
    pub fn usual(info: &Info, seed: u64) -> Self {
        Self {
            seed,
            mode: 0,
            players: 1,
            level: 1,
            head_start: false,
            options: OptionValues::new(),
            switches: info.switches.iter().map(|switch| switch.default).collect(),
            from_menu: false,
            today: 0,
            profile: Profile::new(info.achievements),
            player_file: None,
        }
    }
}

/// One way to play a game. End one with `..Mode::new(label)`.
#[derive(Debug)]
pub struct Mode {
    /// Its button on the title.
    pub label: &'static str,
    /// Its own name on the command line, if it has one. Its best score is then kept apart.
    pub name: Option<&'static str>,
    /// How many start. With no number, the New Run page asks.
    pub players: Option<usize>,
    /// What its button opens.
    pub menu: StartMenu,
    /// Whether its run is saved, in a game that saves one. If not, it leaves the saved run alone.
    pub is_saved: bool,
    /// Whether its seed comes from the date.
    pub is_daily: bool,
}

impl Mode {
    /// An ordinary mode, whose button says `label`.
    pub const fn new(label: &'static str) -> Self {
        let menu = StartMenu::StartOptions;
        Self { label, name: None, players: None, menu, is_saved: true, is_daily: false }
    }

    /// The same mode, for this many players.
    pub const fn for_players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }
}

/// What stands between a mode's button and its run.
#[derive(Debug)]
pub enum StartMenu {
    /// Nothing.
    None,
    /// The New Run page, if there is anything to choose.
    StartOptions,
    /// A page of the game's own.
    Page(&'static PageLink),
}

/// One top ten.
#[derive(Debug)]
pub struct ScoreTable {
    /// What a run asks for it by, and part of its file's name. The game's plain one is "".
    pub name: &'static str,
    /// Its heading.
    pub title: &'static str,
    /// Whether it is from rules that are gone, and so is shown only if it holds scores.
    pub is_retired: bool,
}

impl ScoreTable {
    /// One that runs can enter.
    pub const fn new(name: &'static str, title: &'static str) -> Self {
        Self { name, title, is_retired: false }
    }

    /// One that can only be read.
    pub const fn retired(name: &'static str, title: &'static str) -> Self {
        Self { name, title, is_retired: true }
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

/// A file that players may put in the data folder.
#[derive(Clone, Copy, Debug)]
pub struct PlayerFile {
    /// Its name there, unless a start option of the `File` kind names another.
    pub name: &'static str,
    /// A folder there that may hold more of its kind.
    pub folder: Option<&'static str>,
    /// A larger one is refused unread.
    pub max_mebibytes: u64,
    /// Reads a file of some name and bytes, or says why none of it can be used.
    pub parse: fn(&str, &[u8]) -> Result<Parsed, String>,
}

/// What a game made of a player's file.
pub struct Parsed {
    /// What reaches the run, as [`Setup::player_file`].
    pub value: Rc<dyn Any>,
    /// A note on each part that was skipped.
    pub warnings: Vec<String>,
}

/// The text in a file that a player wrote, less any byte-order mark.
pub fn text_of(bytes: &[u8]) -> Result<&str, String> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        format!("line {line} is not UTF-8 text. Save the file as UTF-8, not as ANSI or UTF-16")
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}
