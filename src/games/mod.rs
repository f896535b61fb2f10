//! The games. Each stands on the engine alone, and none knows of another or of the shell.

pub mod bug_squasher;
pub mod garden_siege;
pub mod malware_types;
pub mod space_pebbles;
pub mod zombie_smash;
