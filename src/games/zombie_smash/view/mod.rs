//! How the campaign looks and sounds. Nothing here can change the rules, and none of it is saved.

pub mod arenas;
mod battle;
mod camera;
pub mod cover;
pub mod crosshair;
mod debug_overlay;
mod epilogue;
mod floors;
pub mod gore;
mod ground;
mod honcho;
pub mod hud;
mod hunters;
mod outfits;
mod reactions;
pub mod results;
pub mod shop;
mod sound;
pub mod tutorial;
mod walkers;
pub mod weapons;

pub use battle::BattleView;
pub use camera::in_arena;
pub use debug_overlay::draw_legend;
