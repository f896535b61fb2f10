//! The real program with other sound devices, on a stick, and recorded.

use std::fs;

use zombie_smash::CATALOG;

use crate::desktop::{Desktop, eventually};
use crate::harness::sim;

#[test]
fn a_real_run_of_every_game_plays_back_to_the_same_hash() {
    let desktop = Desktop::new("");
    for name in CATALOG.iter().map(|entry| entry.info.name) {
        let game = desktop.open(&format!("{name} --record {name}.txt --mute"));
        desktop
            .xdotool("keydown w keydown d keydown space sleep 0.2 keyup w type --delay 15 etaoin");
        game.click(300, 300);
        desktop.xdotool(
            "key Escape sleep 0.1 key Escape keyup d keyup space sleep 0.2 key Escape sleep 0.1",
        );
        game.close();
        let recording = fs::read_to_string(desktop.folder().join(format!("{name}.txt"))).unwrap();
        let hash = recording.lines().last().unwrap().rsplit(' ').next().unwrap();
        let replayed = sim(desktop.folder(), &format!("--script {name}.txt"));
        assert!(
            replayed["hash"] == hash && replayed["tick"].as_u64() > Some(20),
            "{name}: {replayed}"
        );
    }
}

#[test]
fn devices_of_every_common_rate_width_and_format_are_heard() {
    let desktop = Desktop::new("");
    for (rate, channels, format) in
        [(44_100, 1, "s16le"), (48_000, 2, "float32le"), (96_000, 6, "s32le")]
    {
        let _server =
            desktop.sound_server(&format!("rate={rate} channels={channels} format={format}"));
        // The server's own device takes anything, so stand one before it that takes only this many
        // channels and, unless it is float, only whole numbers.
        let bindings: String =
            (0..channels).map(|n| format!("bindings.{n} {{ slave a channel {n} }} ")).collect();
        let fixed = format!(
            "type multi slaves.a {{ pcm {{ type plug slave.pcm {{ type pulse }} }} channels {channels} }} {bindings}"
        );
        let whole = format!("type linear slave {{ pcm {{ {fixed} }} format S16_LE }}");
        let device = if format.starts_with('s') { whole } else { fixed };
        fs::write(desktop.folder().join("alsa"), format!("pcm.!default {{ {device} }}")).unwrap();
        let game = desktop.open("horde --bot --seed 1");
        eventually(|| (desktop.listen() > 1000).then_some(()));
        let opened =
            format!("{} {channels}ch", if format.starts_with('s') { "s16le" } else { format });
        assert!(desktop.ask("pactl list short sink-inputs").unwrap().contains(&opened));
        assert_eq!(game.close(), "");
    }
}

#[test]
fn a_saves_folder_beside_the_program_makes_it_portable() {
    let desktop = Desktop::new("");
    let (stick, saves) = (desktop.folder().join("stick"), desktop.folder().join("stick/saves"));
    fs::create_dir_all(&saves).unwrap();
    // Another thread's child could hold a file that we wrote open, and it could then not be run.
    desktop.ask(&format!("cp {} stick/game", env!("CARGO_BIN_EXE_zombie-smash"))).unwrap();
    desktop.watch(desktop.command(&format!("{}/game zombies --mute", stick.display()))).close();
    assert!(saves.join("zombies.run").exists() && !desktop.folder().join(".local").exists());
}
