//! The tour's chapters, as documentation, so that `cargo test` runs every sample in them.
//! Chapter 8 is a crate of its own, which `tests/outside_crate.rs` builds.

#[doc = include_str!("../docs/tour/01-pixel.md")]
mod pixel {}
#[doc = include_str!("../docs/tour/02-sprites.md")]
mod sprites {}
#[doc = include_str!("../docs/tour/03-ticks.md")]
mod ticks {}
#[doc = include_str!("../docs/tour/04-loop.md")]
mod game_loop {}
#[doc = include_str!("../docs/tour/05-commands.md")]
mod commands {}
#[doc = include_str!("../docs/tour/06-rules.md")]
mod rules {}
#[doc = include_str!("../docs/tour/07-game.md")]
mod game {}
#[doc = include_str!("../docs/tour/09-particles.md")]
mod particles {}
#[doc = include_str!("../docs/tour/10-sound.md")]
mod sound {}
#[doc = include_str!("../docs/tour/11-grid.md")]
mod grid {}
#[doc = include_str!("../docs/tour/12-repeat.md")]
mod repeat {}
#[doc = include_str!("../docs/tour/13-saves.md")]
mod saves {}
#[doc = include_str!("../docs/tour/14-crowds.md")]
mod crowds {}
