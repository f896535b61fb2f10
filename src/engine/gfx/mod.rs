//! The software renderer: everything from one pixel to a baked, outlined sprite.
//!
//! Read it in this order: [`canvas`] is the framebuffer, [`shapes`] fills scanlines on it, [`sprite`]
//! blits, and [`art`] rasterises the vector drawings that sprites are baked from.

pub mod art;
pub(crate) mod blend;
mod cache;
pub mod canvas;
pub mod contact_sheet;
pub mod effects;
pub mod font;
pub mod noise;
pub mod palette;
pub mod particles;
mod png;
pub mod rect;
pub mod shake;
pub mod shapes;
pub mod sheet;
pub mod sprite;

pub use art::{Drawing, Pose};
pub use canvas::{Canvas, HEIGHT, Paint, SCREEN, WIDTH};
pub use font::Pen;
pub use palette::Color;
pub use rect::{Rect, rect};
pub use sprite::Sprite;
