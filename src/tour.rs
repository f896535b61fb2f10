//! The tour's chapters, as documentation, so that `cargo test` runs every sample in them.

#[doc = include_str!("../docs/tour/01-pixel.md")]
mod pixel {}
#[doc = include_str!("../docs/tour/02-sprites.md")]
mod sprites {}
#[doc = include_str!("../docs/tour/03-ticks.md")]
mod ticks {}
#[doc = include_str!("../docs/tour/04-commands.md")]
mod commands {}
#[doc = include_str!("../docs/tour/05-game.md")]
mod game {}
#[doc = include_str!("../docs/tour/06-particles.md")]
mod particles {}
#[doc = include_str!("../docs/tour/07-sound.md")]
mod sound {}
#[doc = include_str!("../docs/tour/08-grid.md")]
mod grid {}
#[doc = include_str!("../docs/tour/09-repeat.md")]
mod repeat {}
#[doc = include_str!("../docs/tour/10-saves.md")]
mod saves {}
