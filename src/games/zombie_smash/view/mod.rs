//! How the game looks and sounds. Nothing here can change the rules, and none of it is saved.

mod battle;
mod camera;
pub mod cover;
mod debug_overlay;
pub mod gore;
pub mod ground;
mod horde;
pub mod hud;
mod hunters;
mod reactions;
pub mod results;
pub mod shop;
mod sound;
pub mod weapons;
mod zombies;

pub use battle::BattleView;
pub use hunters::COLORS;
