//! A campaign as bytes, and back. The saved types are apart from the live ones, so that the rules
//! can change freely while every old file still opens.

mod load;
mod migrate;
mod store;
mod v1;
mod v2;

pub use store::store;

use super::rules::Campaign;
use crate::engine::save::{Format, Unreadable, decode};

/// The newest format of `zombies.run`.
pub const FORMAT: Format = Format { kind: *b"ZRUN", version: 2 };

/// The campaign in the contents of a file of this `version`.
pub fn load(version: u16, bytes: &[u8]) -> Result<Campaign, Unreadable> {
    if version == FORMAT.version {
        return load::campaign(decode(bytes)?);
    }
    let mut game = load::campaign(migrate::run(decode(bytes)?)?)?;
    migrate::move_onto_floor(&mut game);
    Ok(game)
}
