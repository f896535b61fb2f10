//! The program: every game in the catalog, on this machine's window, speaker and disk.

use std::process::ExitCode;

fn main() -> ExitCode {
    zombie_smash::platform::run(zombie_smash::APP)
}
