//! Everything that is not a game: it knows no zombie, no window and no file.

pub mod achievements;
pub mod audio;
pub mod bot;
pub mod crowd;
pub mod flow_field;
pub mod game;
pub mod geometry;
pub mod gfx;
pub mod grid;
pub mod info;
pub mod input;
pub mod keys;
pub mod pad;
pub mod profile;
pub mod reload;
pub mod rng;
pub mod save;
pub mod settings;
pub mod setup;
pub mod start_option;
pub mod table;
pub mod tiles;
pub mod time;
pub mod ui;

/// The icons and menu sounds in `assets/common`.
pub mod assets {
    include!(concat!(env!("OUT_DIR"), "/common.rs"));
}
