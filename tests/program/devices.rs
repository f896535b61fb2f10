//! The real program with other keyboards and mice, and on a desktop that it shares.

use zombie_smash::engine::geometry::ivec2;

use crate::desktop::{Desktop, eventually};

const RECORDED: &str = "zombies --mute --data-dir . --record recording";

#[test]
fn escape_follows_a_remapping() {
    let desktop = Desktop::new("");
    desktop.ask("setxkbmap us -option caps:swapescape").unwrap();
    let game = desktop.open(RECORDED);
    // By position: Esc twice, which leaves Caps Lock off, and then Caps Lock.
    desktop.xdotool("key 09 09 66");
    desktop.wait_for_steps(&["down capslock", "down capslock", "down escape"]);
    game.close();
    assert_eq!(desktop.replay()["screen"], "pause");
}

#[test]
fn keys_work_with_a_remote_desktops_codes() {
    let desktop = Desktop::new("");
    desktop.ask("setxkbmap -rules base -model pc105 us").unwrap();
    let _game = desktop.open(RECORDED);
    // In this set of codes: the up and left arrows, right Alt, the right Windows key, and W.
    desktop.xdotool("key 98 100 113 116 25");
    desktop.wait_for_steps(&["down up", "down left", "down rightalt", "down rightsuper", "down w"]);
}

#[test]
fn five_languages_are_typed_with_dead_keys_and_alt_gr() {
    let desktop = Desktop::new("");
    // Keys are given by position. 50 is Shift, and 108 is AltGr.
    for (layout, keys, text) in [
        ("fr", "key 25 34 26", "zê"),
        ("cz", "keydown 50 key 21 keyup 50 key 40 21 30", "ďú"),
        ("pl", "keydown 108 key 38 46 keyup 108", "ął"),
        ("gr", "key 47 38 39", "άσ"),
        ("us,ru", "key a Cyrillic_ef", "aф"),
    ] {
        desktop.ask(&format!("setxkbmap {layout}")).unwrap();
        let game = desktop.open(RECORDED);
        desktop.xdotool(keys);
        let steps: Vec<_> =
            text.chars().map(|typed| format!("char {}", u32::from(typed))).collect();
        desktop.wait_for_steps(&Vec::from_iter(steps.iter().map(String::as_str)));
        game.close();
        std::fs::remove_file(desktop.folder().join("recording")).unwrap();
    }
}

#[test]
fn a_held_key_repeats_and_the_keypad_and_side_buttons_are_heard() {
    let desktop = Desktop::new("");
    let game = desktop.open(RECORDED);
    desktop.xdotool("keydown BackSpace");
    desktop.wait_for_steps(&["down backspace"; 3]);
    desktop.xdotool(&format!(
        "keyup BackSpace key 88 mousemove -w {} 9 9 click 8 click 9",
        game.window
    ));
    desktop.wait_for_steps(&[
        "up backspace",
        "down numpad2",
        "down backmouse",
        "down forwardmouse",
    ]);
}

#[test]
fn a_volume_key_does_not_pause() {
    let binding = r#"<keyboard><keybind key="XF86AudioRaiseVolume">
        <action name="Execute"><command>touch louder</command></action></keybind></keyboard>"#;
    let desktop = Desktop::with_manager("", binding);
    let game = desktop.open(RECORDED);
    // D comes up while the window manager has the keyboard, and must not stick.
    desktop.xdotool("keydown d keydown XF86AudioRaiseVolume keyup d keyup XF86AudioRaiseVolume");
    eventually(|| desktop.folder().join("louder").exists().then_some(()));
    desktop.wait_for_steps(&["down d", "up d"]);
    game.close();
    assert_eq!(desktop.replay()["screen"], "play");
}

#[test]
fn the_pointer_is_held_inside_during_play_and_freed_by_a_menu() {
    let desktop = Desktop::new("");
    let game = desktop.open("bugs --mute");
    let stays_inside = || {
        let place = desktop.ask("xdotool mousemove 5 5 getmouselocation").unwrap();
        let mut numbers = place.split([' ', ':']).filter_map(|word| word.parse().ok());
        game.area().contains(ivec2(numbers.next().unwrap(), numbers.next().unwrap()))
    };
    eventually(|| stays_inside().then_some(()));
    desktop.xdotool("key Escape");
    eventually(|| (!stays_inside()).then_some(()));
}

#[test]
fn behind_another_window_the_music_stops_and_the_backdrop_rests() {
    let desktop = Desktop::new("");
    let _server = desktop.sound_server("rate=48000 channels=2");
    let game = desktop.open("");
    eventually(|| (desktop.listen() > 500).then_some(()));
    let other = crate::desktop::start(&mut desktop.command("xlogo -geometry 50x50+0+0"));
    eventually(|| (desktop.listen() == 0).then_some(()));
    let resting = game.pixels();
    desktop.xdotool("sleep 0.3");
    assert!(game.pixels() == resting);
    drop(other);
    eventually(|| (desktop.listen() > 500).then_some(()));
}
