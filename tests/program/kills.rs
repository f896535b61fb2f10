//! The real process, killed at random moments. `tests/soak` does it a thousand times.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::{scope, sleep};
use std::time::Duration;

use serde_json::Value;
use zombie_smash::CATALOG;
use zombie_smash::engine::rng::Rng;

use crate::desktop::{Desktop, Process, eventually};
use crate::harness::{program, short_or_long, sim, sim_with_warnings};

/// Runs `command` until `delay` after its first report, kills it, and gives its last.
fn last_words(command: &mut Command, delay: Duration) -> Value {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
    let first = lines.next().unwrap();
    scope(|threads| {
        let reader =
            threads.spawn(|| lines.filter_map(|line| serde_json::from_str(&line).ok()).last());
        sleep(delay);
        _ = (child.kill(), child.wait());
        reader.join().unwrap().unwrap_or_else(|| serde_json::from_str(&first).unwrap())
    })
}

/// The counts in a file by name, or its scores by rank, from whichever copy is there.
fn numbers(folder: &Path, name: &str) -> BTreeMap<String, u64> {
    let Ok(file) =
        fs::read(folder.join(name)).or_else(|_| fs::read(folder.join(format!("{name}.bak"))))
    else {
        return BTreeMap::new();
    };
    let contents = &file[10..file.len() - 8];
    if !name.ends_with(".scores") {
        return postcard::from_bytes(contents).unwrap();
    }
    let rows: Vec<(String, u64, String)> = postcard::from_bytes(contents).unwrap();
    rows.iter().enumerate().map(|(rank, row)| (rank.to_string(), row.1)).collect()
}

/// `sim` saves hundreds of times a second, so most of these kills land in the middle of a save.
#[test]
fn killed_while_saving_every_game_reopens_with_no_score_or_achievement_lost() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), Rng::new(1));
    let script = "print\n".to_string() + &"wait 900\ntap enter\n".repeat(5000);
    fs::write(folder.path().join("script"), script).unwrap();
    for entry in CATALOG.iter().cycle().take(short_or_long(21, 1000) as usize) {
        let (name, family) = (entry.info.name, entry.info.family);
        let tables = entry
            .info
            .top_tens()
            .iter()
            .map(|table| format!("{name}.{}.scores", table.name).replace("..", "."));
        let files = Vec::from_iter(
            tables.chain([format!("{name}.bests"), format!("{family}.achievements")]),
        );
        let kept = || Vec::from_iter(files.iter().map(|file| numbers(folder.path(), file)));
        let before = kept();
        let mut command =
            program(folder.path(), &format!("sim {name} --data-dir . --bot --script script"));
        last_words(&mut command, Duration::from_millis(rng.whole(0..=250).into()));
        for (before, after) in before.iter().zip(kept()) {
            assert!(
                before.iter().all(|(key, old)| after.get(key) >= Some(old)),
                "{name}: {before:?} to {after:?}"
            );
        }
        // It says nothing of damage, or this would fail.
        sim(folder.path(), "--data-dir . --ticks 1");
    }
}

#[test]
fn killed_in_a_window_the_campaign_loses_under_five_seconds() {
    let (desktop, windows) = (Desktop::without_manager(""), short_or_long(3, 10));
    fs::write(
        desktop.folder().join("resume"),
        "tap escape\n".to_string() + &"print\nwait 5\n".repeat(1000),
    )
    .unwrap();
    let kill_repeatedly = |window: u64| {
        let (mut rng, game) = (Rng::new(window), format!("zombies --data-dir {window} --bot"));
        sim(desktop.folder(), &format!("{game} --seed {window} --ticks 1"));
        let mut max_ticks_lost = 0;
        for _ in 0..short_or_long(1, 100) {
            let mut command = desktop.program(&format!("{game} --mute --scale 1 --script resume"));
            let last = last_words(&mut command, Duration::from_millis(rng.whole(0..=6500).into()));
            let reopened = sim(desktop.folder(), &format!("{game} --ticks 0"));
            if last["outcome"] == "playing" {
                max_ticks_lost = max_ticks_lost
                    .max(last["tick"].as_i64().unwrap() - reopened["tick"].as_i64().unwrap());
            }
        }
        max_ticks_lost
    };
    let lost: Vec<_> = scope(|threads| {
        let running: Vec<_> =
            (0..windows).map(|window| threads.spawn(move || kill_repeatedly(window))).collect();
        running.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    println!("the most ticks lost in each window: {lost:?}");
    assert!(lost.iter().all(|&ticks| ticks < 300));
}

/// A folder with a `pipe` that nobody reads. A script's `shot pipe` holds the game still there, as
/// if the power were about to go.
fn folder_with_pipe() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap().success());
    folder
}

#[test]
fn killed_in_mid_run_each_game_has_kept_its_score_wave_and_achievements() {
    for (name, files) in [
        ("horde", ["horde.bests", "zombies.achievements"]),
        ("garden", ["garden.bests"; 2]),
        ("malware --level 6", ["malware.steady.scores", "malware.bests"]),
        ("bugs", ["bugs.scores", "bugs.bests"]),
        ("pebbles", ["pebbles.one-player.scores", "pebbles.bests"]),
    ] {
        let folder = folder_with_pipe();
        let ticks = if name == "garden" { 8000 } else { 1500 };
        // Horde's run is large, and is saved less often.
        let max_ticks_lost = if name == "horde" { 1800 } else { 300 };
        fs::write(
            folder.path().join("script"),
            format!("wait {ticks}\nprint\nwait {max_ticks_lost}\nshot pipe"),
        )
        .unwrap();
        let mut command = program(
            folder.path(),
            &format!("sim {name} --seed 1 --bot --data-dir . --script script"),
        );
        let mut game = Process(command.stdout(Stdio::piped()).spawn().unwrap());
        let line = BufReader::new(game.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let earlier: Value = serde_json::from_str(&line).unwrap();
        let score = earlier["score"].as_u64().filter(|&score| score > 0).unwrap();
        let is_kept = || {
            files.iter().all(|file| numbers(folder.path(), file).into_values().max() >= Some(score))
        };
        eventually(|| is_kept().then_some(()));
        drop(game);
        assert!(is_kept(), "{name}");
        if name == "garden" {
            // It opens in the shop before the wave that was being played.
            let reopened = sim(folder.path(), "garden --data-dir . --ticks 0");
            assert!([earlier, reopened].iter().all(|report| report["level"] == 4));
        }
    }
}

#[test]
fn a_recording_that_is_cut_off_by_a_kill_plays_back_to_within_a_second() {
    let folder = folder_with_pipe();
    fs::write(folder.path().join("script"), "down d\nwait 30\nup d\nwait 400\nprint\nshot pipe")
        .unwrap();
    // An empty file of the player's own is part of a recording too.
    fs::write(folder.path().join("items.json"), "").unwrap();
    let call = "sim zombies --data-dir . --script script --record recording";
    let last = last_words(&mut program(folder.path(), call), Duration::ZERO);
    let (report, warning) = sim_with_warnings(folder.path(), "--script recording");
    assert!(report["tick"].as_u64() >= Some(370) && warning.contains("no closing hash"));
    assert_eq!(sim_with_warnings(folder.path(), "--script recording --ticks 430").0, last);
}
