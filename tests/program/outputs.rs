//! Nothing that the program writes destroys another file, and a replay checks how it ends.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::tempdir;

use crate::harness::{program, run, saved_campaign, sim, sim_with_warnings};

/// Every file under `folder`, with its bytes.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let read = |path: PathBuf| match path.is_dir() {
        true => contents(&path),
        false => BTreeMap::from([(path.clone(), fs::read(path).unwrap_or_default())]),
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// Limits each file to so many blocks of 512 bytes, which fails a write just as a full disk does.
fn run_with_room(folder: &Path, blocks: u32, call: &str) -> Output {
    let game = env!("CARGO_BIN_EXE_zombie-smash");
    let line = format!("trap '' XFSZ; ulimit -f {blocks}; exec '{game}' {call}");
    Command::new("sh").args(["-c", &line]).current_dir(folder).output().unwrap()
}

fn assert_fails(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(cause), "{cause}: {message}");
}

#[test]
fn no_output_replaces_an_input_another_kind_of_file_or_a_recording() {
    let folder = tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir_all(path("data/sounds")).unwrap();
    let own_kinds = "pebbles --ticks 2 --screenshot old.png --wav old.wav";
    sim(folder.path(), &format!("{own_kinds} --record old.txt"));
    sim(folder.path(), own_kinds);
    sim(folder.path(), "--data-dir data --ticks 1");
    fs::copy(path("old.wav"), path("data/sounds/bite.wav")).unwrap();
    for (name, text) in [("notes", "mine"), ("empty", ""), ("shoot", "shot notes")] {
        fs::write(path(name), text).unwrap();
    }
    symlink("notes", path("link.png")).unwrap();
    symlink("nowhere", path("dangling")).unwrap();
    fs::hard_link(path("notes"), path("twin.wav")).unwrap();
    let before = contents(folder.path());
    for (options, cause) in [
        ("--record notes", "there already"),
        ("--record old.txt", "there already"),
        ("--record dangling", "leads nowhere"),
        ("--script empty --record ./empty", "reads that file"),
        ("--data-dir data --wav data/sounds/bite.wav", "reads that file"),
        ("--screenshot link.png", "not a PNG"),
        ("--screenshot old.wav", "not a PNG"),
        ("--wav twin.wav", "not a WAV"),
        ("--script shoot", "not a PNG"),
    ] {
        assert_fails(&run(folder.path(), &format!("sim --ticks 1 {options}")), cause);
        assert!(contents(folder.path()) == before, "{options}");
    }
    assert_fails(&run(folder.path(), "--data-dir data --record new.txt"), "display");
    assert!(contents(folder.path()) == before);
    assert_fails(&run(folder.path(), "sim --ticks 1 --record one --screenshot one"), "not a PNG");
}

#[test]
fn a_recording_writes_nothing() {
    let folder = tempdir().unwrap();
    sim(folder.path(), "zombies --ticks 9 --record recording --screenshot old.png");
    let text = fs::read_to_string(folder.path().join("recording")).unwrap();
    fs::write(folder.path().join("recording"), format!("shot old.png\n{text}shot new.png\nwait 1"))
        .unwrap();
    let before = contents(folder.path());
    let (_, warning) = sim_with_warnings(folder.path(), "--script recording --data-dir data");
    assert!(contents(folder.path()) == before && warning.contains("writes no file"), "{warning}");
}

#[test]
fn a_replay_that_ends_elsewhere_fails_and_names_another_version_that_made_it() {
    let folder = tempdir().unwrap();
    sim(folder.path(), "pebbles --bot --ticks 100 --record recording");
    let text = fs::read_to_string(folder.path().join("recording")).unwrap();
    let astray = text.replace("wait 40", "wait 41");
    let version = concat!("version ", env!("CARGO_PKG_VERSION"));
    for (text, cause) in [
        (astray.replace('\n', "\r\n"), "its recording ended on hash"),
        (astray.replace(version, "version 7.0.0"), "made by version 7.0.0"),
        (astray.replace(version, ""), "made by version 0.2.0"),
    ] {
        fs::write(folder.path().join("altered"), text).unwrap();
        assert_fails(&run(folder.path(), "sim --script altered"), cause);
    }
    assert_eq!(sim(folder.path(), "--script altered --ticks 5")["tick"], 5);
}

#[test]
fn a_strangers_files_in_the_data_folder_are_left_as_they_are() {
    let folder = tempdir().unwrap();
    let output = program(folder.path(), "sim zombies --data-dir").arg("").output().unwrap();
    assert!(output.status.code() == Some(2) && contents(folder.path()).is_empty());

    for name in ["options", "lock", "zombies.run.bak", "zombies.achievements.tmp"] {
        fs::write(folder.path().join(name), "mine").unwrap();
    }
    let before = contents(folder.path());
    for _ in ["a new run", "that run, continued"] {
        let (_, warning) =
            sim_with_warnings(folder.path(), "zombies --data-dir . --bot --ticks 400");
        assert!(warning.contains("is not this game's file"), "{warning}");
    }
    assert!(before.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
    assert!(saved_campaign(folder.path()).is_some());
}

#[test]
fn a_lock_that_cannot_be_written_does_not_stop_saving() {
    let folder = tempdir().unwrap();
    // Permissions do not bind root, but nobody can write to a folder as if it were a file.
    fs::create_dir(folder.path().join("lock")).unwrap();
    sim(folder.path(), "zombies --data-dir . --ticks 9");
    assert!(saved_campaign(folder.path()).is_some());
}

#[test]
fn a_full_disk_is_a_failure_that_leaves_no_cut_file() {
    let folder = tempdir().unwrap();
    let with_room_for = |blocks, call: &str| run_with_room(folder.path(), blocks, call);
    sim(folder.path(), "--ticks 1 --screenshot old.png --wav old.wav");
    let before = contents(folder.path());
    for call in ["--screenshot old.png", "--wav old.wav", "--record new.txt"] {
        assert_fails(&with_room_for(0, &format!("sim --ticks 9 {call}")), "cannot write");
    }
    assert_fails(&with_room_for(1, "export-sounds ."), "cannot write");
    assert!(contents(folder.path()) == before);

    fs::write(folder.path().join("script"), "tap space\n".repeat(99)).unwrap();
    assert_fails(&with_room_for(1, "sim pebbles --script script --record cut"), "cannot write cut");
    assert!(sim_with_warnings(folder.path(), "--script cut").0["tick"].as_u64() > Some(9));
}

#[test]
fn on_a_full_disk_play_goes_on_and_the_last_save_is_untouched() {
    let (folder, call) = (tempdir().unwrap(), "zombies --data-dir . --bot --ticks 400");
    sim(folder.path(), call);
    let before = contents(folder.path());
    let output = run_with_room(folder.path(), 0, &format!("sim {call}"));
    let [report, warning] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(report.contains(r#""tick":800"#) && warning.contains("Cannot save"), "{warning}");
    assert!(contents(folder.path()) == before);
}
