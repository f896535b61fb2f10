//! What stands or lies on the field. The code that runs them is beside this folder.

pub mod card;
pub mod defender;
pub mod hazard;
pub mod hero;
pub mod pickup;
pub mod shot;
pub mod zombie;
