//! Another system's build, under an emulator. `tests/other-systems` builds it and runs these, with
//! its path in `PROGRAM` and the emulator's command in `EMULATOR`.

use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;

use crate::desktop::{Desktop, Game, eventually, start};
use crate::displays::filling;
use crate::harness::sim;

fn emulated(desktop: &Desktop, arguments: &str) -> Command {
    let mut command = desktop.command(&env::var("EMULATOR").unwrap());
    command.arg(env::var("PROGRAM").unwrap()).args(arguments.split_whitespace());
    // Wine has Xlib compose its dead keys.
    command.env("XMODIFIERS", "@im=none").env("LC_ALL", "C.UTF-8");
    command
}

fn emulated_sim(desktop: &Desktop, arguments: &str) -> Value {
    let mut command = emulated(desktop, &format!("sim {arguments}"));
    let output = command.stdout(Stdio::piped()).stderr(Stdio::inherit()).output().unwrap();
    assert!(output.status.success(), "{arguments}: {}", output.status);
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A desktop that waits, at its end, for Wine's services to leave it.
struct Host(Desktop);

impl Host {
    fn new() -> Self {
        // With its mouse bindings, Openbox itself drops some instant clicks on a busy machine.
        Self(Desktop::with_manager("-screen 0 1366x768x24", "<mouse/>"))
    }

    fn open(&self, arguments: &str) -> Game<'_> {
        self.0.watch(emulated(
            &self.0,
            &format!("{arguments} --data-dir . --mute --record recording"),
        ))
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        if env::var("EMULATOR").unwrap() == "wine" {
            self.0.ask("wineserver --kill");
            self.0.ask("wineserver --wait");
        }
    }
}

mod every_system {
    use super::*;

    #[test]
    #[ignore = "needs tests/other-systems"]
    fn every_game_gives_the_same_hash_and_picture() {
        let Host(desktop) = &Host::new();
        for name in ["zombies", "horde", "garden", "garden-boss", "malware", "bugs", "pebbles"] {
            let run = format!("{name} --seed 5 --bot --ticks 2000 --screenshot {name}");
            let there = emulated_sim(desktop, &format!("{run}-there.png"));
            let here = sim(desktop.folder(), &format!("{run}-here.png"));
            assert_eq!((name, &there["hash"]), (name, &here["hash"]));
            let picture =
                |side| fs::read(desktop.folder().join(format!("{name}-{side}.png"))).unwrap();
            assert!(picture("there") == picture("here"), "{name}'s picture differs");
        }
    }

    #[test]
    #[ignore = "needs tests/other-systems"]
    fn a_save_is_carried_there_and_back() {
        let Host(desktop) = &Host::new();
        for name in ["zombies", "horde", "garden"] {
            let finish = |folder: &str, middle: &dyn Fn(&str) -> Value| {
                let leg = format!("{name} --bot --ticks 300 --data-dir {folder}");
                sim(desktop.folder(), &format!("{leg} --seed 5"));
                middle(&leg);
                sim(desktop.folder(), &leg)
            };
            let carried = finish("carried", &|leg| emulated_sim(desktop, leg));
            assert_eq!(carried, finish("kept", &|leg| sim(desktop.folder(), leg)));
        }
    }

    #[test]
    #[ignore = "needs tests/other-systems"]
    fn the_window_shows_the_picture_hears_keys_and_instant_clicks_and_goes_fullscreen() {
        let host = Host::new();
        let (desktop, canvas) = (&host.0, host.0.save_paused_run());
        desktop.xdotool("mousemove 0 0");
        let game = host.open("zombies --scale 2");
        let area = game.wait_for_area(|area| area.width == 1280);
        desktop.wait_for_picture(&canvas, area, area);

        desktop.xdotool(&format!(
            "key q Alt_R Super_R mousemove -w {} 40 60 click --repeat 3 --delay 0 1 \
             click --repeat 2 --delay 0 4 click 8",
            game.window
        ));
        desktop.wait_for_steps(&[
            "down q",
            "char 113",
            "down rightalt",
            "down rightsuper",
            "move 20 30",
        ]);
        desktop.wait_for_steps(&["down leftmouse"; 3]);
        desktop.wait_for_steps(&["down wheelup", "down wheelup", "down backmouse"]);

        desktop.xdotool("key F11");
        let screen = game.wait_for_area(|area| (area.x, area.y, area.height) == (0, 0, 768));
        desktop.wait_for_picture(&canvas, filling(screen), screen);
        desktop.xdotool("key F11");
        game.wait_for_area(|area| area.width == 1280);
        game.close();
    }
}

mod windows {
    use super::*;

    #[test]
    #[ignore = "needs tests/other-systems"]
    fn the_program_opens_no_console_and_has_an_icon_a_version_and_a_manifest() {
        let mut objdump = Command::new("x86_64-w64-mingw32-objdump");
        let headers = objdump.args(["-p", &env::var("PROGRAM").unwrap()]).output().unwrap().stdout;
        let headers = String::from_utf8_lossy(&headers);
        // These are the numbers of the three kinds of resource.
        for part in ["(Windows GUI)", "ID: 0x00000e", "ID: 0x000010", "ID: 0x000018"] {
            assert!(headers.contains(part), "{part}");
        }
    }

    #[test]
    #[ignore = "needs tests/other-systems"]
    fn alt_f4_and_logging_out_save() {
        let stops: [fn(&Desktop); 2] = [
            |desktop| desktop.xdotool("keydown Alt_L key F4 keyup Alt_L"),
            |desktop| drop(desktop.ask("wineboot --end-session --shutdown")),
        ];
        for stop in stops {
            let host = Host::new();
            let mut game = host.open("zombies");
            host.0.xdotool("keydown d sleep 0.3 keyup d");
            host.0.wait_for_steps(&["up d"]);
            // On a busy machine, a request does not always get through Openbox and Wine.
            eventually(|| {
                stop(&host.0);
                game.ends_soon().then_some(())
            });
            game.wait();
            let saved = sim(host.0.folder(), "zombies --data-dir . --ticks 0");
            assert_eq!(saved["hash"], host.0.replay()["hash"]);
        }
    }

    #[test]
    #[ignore = "needs tests/other-systems"]
    fn another_layout_keeps_its_positions_and_types_with_dead_keys() {
        let host = Host::new();
        host.0.ask("setxkbmap fr").unwrap();
        let _game = host.open("zombies");
        host.0.xdotool("key 25 34 26");
        host.0.wait_for_steps(&["down w", "char 122", "char 234"]);
    }

    #[test]
    #[ignore = "needs tests/other-systems"]
    fn with_no_console_an_error_is_shown_in_a_message_box() {
        let Host(desktop) = &Host::new();
        let mut launcher = desktop.command("wine start /unix");
        let _launcher = start(launcher.args([&env::var("PROGRAM").unwrap(), "--no-such-option"]));
        eventually(|| desktop.ask("wmctrl -l").filter(|windows| windows.contains("Zombie Smash")));
    }
}
