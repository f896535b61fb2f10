//! Tests of the whole program: through the library's shell, the command line and a real window.

mod allocations;
mod bugs;
mod campaign;
mod command_line;
mod contract;
mod damage;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod devices;
#[cfg(target_os = "linux")]
mod displays;
mod faults;
mod gamepads;
mod garden;
#[cfg(target_os = "linux")]
mod hardware;
mod harness;
mod horde_balance;
mod horde_progress;
mod horde_view;
#[cfg(target_os = "linux")]
mod kills;
mod layers;
mod malware;
mod memory;
mod menus;
mod mock_disk;
#[cfg(target_os = "linux")]
mod other_systems;
#[cfg(target_os = "linux")]
mod outputs;
mod own_program;
#[cfg(target_os = "linux")]
mod pad_devices;
mod pebbles;
mod pictures;
mod saves;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod signals;
mod soak;
mod sound;
mod unsaved;
#[cfg(target_os = "linux")]
mod wayland;
#[cfg(target_os = "linux")]
mod window;
