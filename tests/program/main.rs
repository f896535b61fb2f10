//! Tests of the whole program: through the library's shell, the command line and a real window.

mod balance;
mod command_line;
mod contract;
#[cfg(target_os = "linux")]
mod desktop;
mod harness;
mod layers;
mod menus;
mod pictures;
mod saves;
mod sound;
#[cfg(target_os = "linux")]
mod window;
mod bugs;
mod pebbles;
