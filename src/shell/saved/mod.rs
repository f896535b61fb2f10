//! The files that outlast a run: options, controls, profiles and scores.
//!
//! postcard stores fields by position, so the saved types here are frozen: a change needs a new
//! version and a migration. Lists are saved by name, so games may add to them and reorder them.

mod controls;
mod counts;
mod options;
mod profile;
mod scores;

pub use profile::{achievements_file, history_file};
pub use scores::{MAX_NAME_LENGTH, Score, TABLE_LENGTH, TopTen, scores_file};
