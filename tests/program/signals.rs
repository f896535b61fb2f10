//! However the system asks the program to stop, the run is saved up to that very tick.

use std::fs;
use std::process::Stdio;

use crate::desktop::{Desktop, Game, eventually, send_signal, start};
use crate::harness::{program, saved_campaign, sim};

/// The recording is completed after the last save, so the two agree only after an orderly exit.
fn assert_saves_on_the_way_out(desktop: &Desktop, name: &str, stop: impl Fn(&Game)) {
    let game = desktop.open(&format!("zombies --mute --data-dir {name} --record {name}.txt"));
    desktop.xdotool("keydown d sleep 0.3 keyup d");
    stop(&game);
    game.wait();
    let saved = sim(desktop.folder(), &format!("zombies --data-dir {name} --ticks 0"));
    let replayed = sim(desktop.folder(), &format!("--script {name}.txt"));
    assert!(saved["tick"].as_u64() > Some(5) && saved["hash"] == replayed["hash"], "{name}");
}

#[test]
fn a_window_saves_at_a_signal_and_when_it_or_the_x_server_is_taken_away() {
    let desktop = Desktop::new("");
    for signal in ["TERM", "HUP", "INT"] {
        assert_saves_on_the_way_out(&desktop, signal, |game| send_signal(&game.process, signal));
    }
    assert_saves_on_the_way_out(&desktop, "xkill", |game| {
        desktop.xdotool(&format!("windowkill {}", game.window));
    });
    assert_saves_on_the_way_out(&desktop, "crash", |_| desktop.crash());
}

#[test]
fn sim_saves_at_a_signal_and_says_that_it_was_cut_short() {
    for signal in ["TERM", "HUP", "INT"] {
        let folder = tempfile::tempdir().unwrap();
        // The script waits in the pause menu, where the run cannot end by itself.
        fs::write(folder.path().join("script"), "wait 200\ntap escape\nwait 2000000000").unwrap();
        let arguments = "sim zombies --data-dir . --script script --record recording";
        let mut process = start(program(folder.path(), arguments).stderr(Stdio::piped()));
        eventually(|| saved_campaign(folder.path()).filter(|run| run.tick == 200));
        send_signal(&process, signal);
        assert_eq!(eventually(|| process.0.try_wait().unwrap()).code(), Some(1));
        let said = std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap();
        assert!(said.contains("asked to stop"), "{said}");
        let hash = &sim(folder.path(), "zombies --data-dir . --ticks 0")["hash"];
        let recording = fs::read_to_string(folder.path().join("recording")).unwrap();
        assert!(recording.contains(hash.as_str().unwrap()));
    }
}
