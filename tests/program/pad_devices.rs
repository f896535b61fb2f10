//! The real program and gilrs, with gamepads that umockdev mocks at the level of udev and evdev.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use crate::desktop::{Desktop, Game, eventually};
use crate::harness::saved_campaign;

/// evdev's type and code for the controls of an Xbox pad.
const A: &str = "1 304";
const X: &str = "1 307";
const LEFT_X: &str = "3 0";
const RIGHT_Y: &str = "3 4";
const RIGHT_TRIGGER: &str = "3 5";
const HAT_Y: &str = "3 17";

fn open<'a>(desktop: &'a Desktop, arguments: &str) -> Game<'a> {
    let mut command = desktop.command("umockdev-wrapper /usr/bin/python3");
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/program/mock_pads.py"));
    command.arg(env!("CARGO_BIN_EXE_zombie-smash")).stdin(Stdio::piped());
    command.args(format!("{arguments} --mute --data-dir . --record recording").split(' '));
    desktop.watch(command)
}

fn send(game: &Game, line: &str) {
    writeln!(game.process.0.stdin.as_ref().unwrap(), "{line}").unwrap();
}

fn wait_for_log(desktop: &Desktop, line: &str) {
    let log = || fs::read_to_string(desktop.folder().join("pads.log")).ok();
    eventually(|| log().filter(|log| log.contains(line)));
}

fn plug(desktop: &Desktop, game: &Game, pad: u32) {
    send(game, &format!("plug {pad}"));
    wait_for_log(desktop, &format!("open {pad}"));
}

#[test]
fn buttons_sticks_triggers_and_hats_arrive_from_four_pads_plugged_in_during_play() {
    let desktop = Desktop::new("");
    let game = open(&desktop, "zombies");
    (1..=5).for_each(|pad| plug(&desktop, &game, pad));
    for (pad, control, value, step) in [
        (1, A, 1, "pad 1 down south"),
        (1, A, 0, "pad 1 up south"),
        (2, X, 1, "pad 2 down west"),
        (3, LEFT_X, 32767, "pad 3 stick left 1 -0"),
        (3, RIGHT_Y, 32767, "pad 3 stick right 0 1"),
        (4, RIGHT_TRIGGER, 255, "pad 4 down righttrigger"),
        (4, HAT_Y, -1, "pad 4 down up"),
    ] {
        send(&game, &format!("{pad} {control} {value}"));
        desktop.wait_for_steps(&[step]);
    }

    // The fifth pad has been waiting for a free index.
    send(&game, "unplug 2");
    desktop.wait_for_steps(&["pad 2 unplug"]);
    send(&game, &format!("5 {A} 1"));
    desktop.wait_for_steps(&["pad 2 down south"]);
    assert_eq!(game.close(), "");
}

#[test]
fn a_pad_moves_the_player_and_unplugging_it_pauses() {
    let desktop = Desktop::new("");
    let game = open(&desktop, "zombies");
    plug(&desktop, &game, 1);
    send(&game, &format!("1 {LEFT_X} 32767"));
    desktop.wait_for_steps(&["pad 1 stick left 1 -0"]);
    send(&game, "unplug 1");
    desktop.wait_for_steps(&["pad 1 unplug"]);
    game.close();
    assert_eq!(desktop.replay()["screen"], "pause");
    assert!(saved_campaign(desktop.folder()).is_some());
}

#[test]
fn a_mapping_in_the_data_folder_moves_the_buttons() {
    let desktop = Desktop::new("");
    let mapping =
        "\u{feff}# Ours\r\n\r\n030000005e0400008e02000014010000,Odd pad,y:b0,platform:Linux,\r\n";
    fs::write(desktop.folder().join("gamecontrollerdb.txt"), mapping).unwrap();
    let game = open(&desktop, "zombies");
    plug(&desktop, &game, 1);
    send(&game, &format!("1 {A} 1"));
    desktop.wait_for_steps(&["pad 1 down north"]);
    assert_eq!(game.close(), "");
}

#[test]
fn a_hit_rumbles_the_players_pad() {
    let desktop = Desktop::new("");
    let game = open(&desktop, "pebbles --seed 1 --level 20");
    plug(&desktop, &game, 1);
    send(&game, &format!("1 {HAT_Y} -1"));
    wait_for_log(&desktop, "rumble 1");
    game.close();
}
