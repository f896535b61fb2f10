//! How Horde looks and sounds. Nothing here can change the rules, and none of it is saved.
//!
//! `scene` holds the [`View`], and gives the order in which a frame is drawn.

pub mod almanac;
mod barriers;
pub mod builds;
mod camera;
mod clouds;
mod crowd;
mod death_throes;
mod debris;
mod debug_overlay;
mod density;
mod figures;
mod ground;
mod guide;
mod hud;
mod hunters;
mod icons;
mod lessons;
mod light_map;
mod lighting;
mod notices;
mod offers;
pub mod pictures;
mod reactions;
pub mod results;
mod scene;
mod sound;
mod things;
mod warnings;

pub use guide::GUIDE;
pub use hud::STATUS_CORNER;
pub use scene::View;
pub use sound::{SOUNDS, TITLE_SONG};

/// The art, sounds and songs in `assets/horde`.
mod assets {
    include!(concat!(env!("OUT_DIR"), "/horde.rs"));
}
