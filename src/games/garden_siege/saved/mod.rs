//! A run as bytes, and back. The saved types are apart from the live ones, so that the rules can
//! change freely while every old file still opens.

mod load;
mod migrate;
mod store;
mod v1;
mod v2;

pub use load::load;
pub use store::store;

use crate::engine::save::Format;

/// The newest format of `garden.run`.
pub const FORMAT: Format = Format { kind: *b"GRUN", version: 2 };
