//! The campaign, through the shell and in whole runs.

mod balance;
mod controls;
mod saves;
