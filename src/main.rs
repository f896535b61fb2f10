//! The program: every game in the catalog, on this machine's window, speaker and disk.
// Without this, Windows opens a console beside the game.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    zombie_smash::platform::run(zombie_smash::APP)
}
