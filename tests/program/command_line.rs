//! The command line, its files and its reports.

use std::fs;

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::harness::{run, sim};

#[test]
fn a_report_has_every_field() {
    let folder = tempdir().unwrap();
    let mut report =
        sim(folder.path(), "zombies --seed 1 --players 2 --level 3 --weapons sniper --ticks 0");
    assert_eq!(report["hash"].take().as_str().unwrap().len(), 16);
    assert!((70..=90).contains(&report["state"]["planned"].take().as_u64().unwrap()));
    let player = |x, facing| json!({"x": x, "y": 2.25, "facing": facing, "hp": 100.0, "dna": 0, "weapon": "sniper", "ammo": 5, "clips": 10});
    let state = json!({"players": [player(3.5, 180.0), player(4.5, 0.0)], "zombies": [], "planned": null, "wave": 1, "waves": 5, "difficulty": "normal", "kills": 0});
    let expected = json!({"game": "zombies", "screen": "play", "tick": 0, "outcome": "playing", "level": 3, "score": 0, "hash": null, "state": state});
    assert_eq!(report, expected);
}

#[test]
fn sim_stops_at_its_ticks_or_else_the_scripts_end_or_else_the_runs() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("script"), "wait 20\nprint\ntap w\nwait 4\n").unwrap();
    let tick = |options: &str| {
        sim(folder.path(), &format!("zombies --seed 1 {options}"))["tick"].as_u64().unwrap()
    };
    assert_eq!(
        [
            tick("--script script"),
            tick("--script script --ticks 9"),
            tick("--script script --ticks 99")
        ],
        [25, 9, 99]
    );
    assert_eq!(tick(""), tick("--ticks 999999"));
    assert_eq!(sim(folder.path(), "zombies")["outcome"], "lost");
}

#[test]
fn sim_writes_a_picture_and_a_sound_and_nothing_else() {
    let folder = tempdir().unwrap();
    sim(
        folder.path(),
        "zombies --seed 1 --players 2 --level 30 --weapons flamethrower,sniper --bot --ticks 600 --screenshot s.png --wav s.wav",
    );
    let picture =
        png::Decoder::new(std::io::Cursor::new(fs::read(folder.path().join("s.png")).unwrap()))
            .read_info()
            .unwrap();
    assert_eq!(picture.info().size(), (640, 360));
    let mut sound = hound::WavReader::open(folder.path().join("s.wav")).unwrap();
    assert_eq!(sound.duration(), 10 * sound.spec().sample_rate);
    assert!(sound.samples::<i16>().any(|sample| sample.unwrap() > 10_000));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_recording_plays_again_with_no_seed_and_without_the_save_that_it_continued() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("script"),
        "down d\ndown space\nwait 90\ntap escape\nclick 320 125\ntype é #\ndown e\nwait 200",
    )
    .unwrap();
    for _ in ["a new run", "that run, continued"] {
        let recorded =
            sim(folder.path(), "zombies --data-dir data --script script --record recording");
        assert_eq!(sim(folder.path(), "--script recording"), recorded);
        fs::remove_file(folder.path().join("recording")).unwrap();
    }
}

#[test]
fn a_wrong_call_exits_with_2_any_other_failure_with_1_and_each_names_its_cause() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("typo"), "wait 1\ntap spcae").unwrap();
    fs::write(folder.path().join("utf16"), b"\xff\xfew\0").unwrap();
    fs::write(folder.path().join("digits"), "1\n2\n").unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len(65 << 20).unwrap();
    let calls = [
        ("chess", 2, "chess"),
        ("sim", 2, "GAME"),
        ("sim zombies --fast", 2, "--fast"),
        ("sim zombies --seed", 2, "--seed"),
        ("sim zombies --players 3", 2, "--players"),
        ("sim zombies --level 0", 2, "--level"),
        ("sim zombies --level 10001", 2, "10000"),
        ("sim zombies --weapons spoon", 2, "spoon"),
        ("sim zombies --weapons club,katana,handgun,sniper", 2, "at most 3"),
        ("sim bugs --weapons club", 2, "only for zombies and horde"),
        ("sim malware --pace ludicrous", 2, "steady"),
        ("sim zombies --words typo", 2, "only for malware"),
        ("sim --ticks 1 --words digits", 1, "digits"),
        ("zombies --ticks 5", 2, "only for sim"),
        ("bench horde --bodies 9999999", 2, "--bodies"),
        ("sim zombies --script missing", 1, "missing"),
        ("sim zombies --script typo", 1, "line 2"),
        ("sim zombies --script utf16", 1, "UTF-8"),
        ("sim zombies --script huge", 1, "64 MiB"),
        ("sim zombies --ticks 1 --screenshot no/such.png", 1, "such.png"),
        #[cfg(target_os = "linux")]
        ("zombies", 1, "display"),
    ];
    for (call, code, cause) in calls {
        let output = run(folder.path(), call);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(code)
                && message.contains(cause)
                && output.stdout.is_empty(),
            "{call}: {message}"
        );
    }
}

#[test]
fn help_version_and_bench_print_what_they_promise() {
    let folder = tempdir().unwrap();
    let printed = |call: &str| String::from_utf8(run(folder.path(), call).stdout).unwrap();
    assert!(zombie_smash::CATALOG.iter().all(|entry| printed("--help").contains(entry.info.name)));
    assert_eq!(printed("--version"), format!("zombie-smash {}\n", env!("CARGO_PKG_VERSION")));
    let timings: Value = serde_json::from_str(&printed("bench horde --bodies 300")).unwrap();
    // The night's own spawns add a few, which are taken away again on the next tick.
    assert!((300..=315).contains(&timings["bodies"].as_u64().unwrap()), "{timings}");
    assert!(["tick_ms", "draw_ms", "frame_p99_ms"].iter().all(|field| timings[field].is_f64()));
}

#[test]
fn the_players_own_files_are_found_in_any_letter_case_and_with_a_hidden_ending() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("Sounds")).unwrap();
    fs::write(folder.path().join("Sounds/Bite.mp3"), "ID3").unwrap();
    fs::write(folder.path().join("Words.TXT.txt"), "fig\npear").unwrap();
    let (report, warning) =
        crate::harness::sim_with_warnings(folder.path(), "malware --data-dir . --ticks 1");
    assert!(
        report["state"]["words"] == 2 && warning.contains("Save it as uncompressed WAV"),
        "{warning}"
    );
}
