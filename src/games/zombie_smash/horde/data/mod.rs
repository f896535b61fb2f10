//! Horde's figures. Lengths are in metres, and speeds in metres a second.

mod breeds;
mod effects;
mod hunters;
mod maps;
mod mechanisms;
mod mutations;
mod night;
mod text;
mod weapons;

pub use self::breeds::*;
pub use self::effects::*;
pub use self::hunters::*;
pub use self::maps::*;
pub use self::mechanisms::*;
pub use self::mutations::*;
pub use self::night::*;
pub use self::weapons::*;
