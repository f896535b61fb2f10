//! Every kind of saved file, cut and flipped in every place, and a disk that lets the game down.

use std::{fs, io};

use zombie_smash::CATALOG;
use zombie_smash::engine::audio::{Clip, wav};
use zombie_smash::engine::rng::Rng;
use zombie_smash::engine::save::Format;
use zombie_smash::shell::script::Script;

use crate::harness::{Player, short_or_long};
use crate::memory;
use crate::mock_disk::Folder;

/// The name, format and bytes of every frozen sample, of every version.
fn samples() -> Vec<(String, Format, Vec<u8>)> {
    let versions = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap().flatten();
    let files = versions.flat_map(|version| fs::read_dir(version.path()).unwrap().flatten());
    let sample = |file: fs::DirEntry| {
        let bytes = fs::read(file.path()).unwrap();
        let format = Format { kind: bytes[4..8].try_into().unwrap(), version: bytes[8].into() };
        (file.file_name().into_string().unwrap(), format, bytes)
    };
    // Exported saves are only ever read by an import.
    let mut files = Vec::from_iter(files.filter(|file| file.path().is_file()));
    // In a fixed order, so that a seed mangles them the same way on every disk.
    files.sort_by_key(fs::DirEntry::path);
    files.into_iter().map(sample).filter(|(name, ..)| !name.ends_with(".saves")).collect()
}

/// The game that a file belongs to, or the first if it belongs to all.
fn game_of(file: &str) -> &str {
    let mut games = CATALOG.iter().map(|entry| entry.info.name);
    games.find(|game| file.starts_with(game)).unwrap_or(CATALOG[0].info.name)
}

#[test]
fn any_cut_or_flipped_save_gives_way_to_its_previous_copy_and_is_kept() {
    assert!(samples().len() >= 5);
    for (name, format, whole) in samples() {
        // Each try reads the whole file, so a long one is tried at fewer points.
        let stride = 1 + whole.len() / 4096 * 6;
        let cuts = (0..whole.len()).step_by(stride).map(|length| whole[..length].to_vec());
        let flips = (0..whole.len() * 8).step_by(stride).map(|bit| {
            let mut flipped = whole.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            flipped
        });
        for damaged in cuts.chain(flips) {
            let folder = Folder::holding(&[(&name, &damaged), (&format!("{name}.bak"), &whole)]);
            let (mut files, mut opened) = (folder.files(), Vec::new());
            files.load(&name, format, &mut |_, contents| {
                opened.push(format.seal(contents));
                Ok(())
            });
            assert!(opened == [whole.clone()] && folder.file("aside") == Some(damaged), "{name}");
            assert!(files.next_notice().unwrap().contains("previous copy is used"));
        }
    }
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_plays_with_no_panic_or_huge_allocation() {
    let rng = &mut Rng::new(8);
    for (name, format, whole) in samples() {
        for _ in 0..short_or_long(40, 4000) {
            let mut contents = format.unseal(&whole).unwrap().1.to_vec();
            let at = rng.whole(0..=contents.len() as u32 - 1) as usize;
            // A run of high bytes is an enormous number or length.
            match rng.chance(70.0) {
                true => contents[at] = rng.seed() as u8,
                false => drop(contents.splice(at..at, vec![0xff; rng.whole(1..=9) as usize])),
            }
            let files = Folder::holding(&[(&name, &format.seal(&contents))]).files();
            Player::on(&format!("{} --bot", game_of(&name)), files)
                .does("wait 20; tap escape")
                .picture();
        }
    }
    assert!(memory::usage().largest_bytes < 32 << 20);
}

#[test]
fn a_file_from_a_newer_release_is_left_alone_and_the_player_is_told_on_screen() {
    for (name, format, _) in samples() {
        let newer = Format { version: 99, ..format }.seal(b"the future");
        let (folder, launch) =
            (Folder::holding(&[(&name, &newer)]), format!("{} --seed 1 --bot", game_of(&name)));
        let mut player = Player::on(&launch, folder.files());
        let untroubled = Player::launch(&launch).does("wait 30").picture();
        assert!(!player.does("wait 30").picture().rows().eq(untroubled.rows()), "{name}");
        player.does("tap f11; wait 600").0.close();
        assert_eq!(folder.file(&name), Some(newer), "{name}");
    }
}

#[test]
fn a_mangled_script_is_refused_or_read_with_no_panic() {
    let whole = "recording sim 7 zombies --seed 3 --weapons club\nfile options 5a53\n# é\nwait 3\ndown w\ntap space # x\nclick 3 -4\ntype é#\nchar 233\nblur\nshot a b.png\nprint";
    let (rng, mut refused) = (&mut Rng::new(1), 0);
    let pieces =
        ["\r", "\n", " ", "#", "é", "\u{feff}", "\u{2028}", "-", "99999999999", "--", "\0", "ß"];
    for _ in 0..short_or_long(5000, 2_000_000) {
        let mut letters: Vec<_> = whole.chars().collect();
        for _ in 0..rng.whole(1..=3) {
            let at = rng.whole(0..=letters.len() as u32 - 4) as usize;
            letters.splice(at..at + rng.whole(0..=3) as usize, rng.pick(&pieces).chars());
        }
        match Script::parse(&String::from_iter(letters)) {
            Ok(script) => _ = script.launch.map(|launch| launch.check(&zombie_smash::APP)),
            Err(why) => refused += usize::from(why.starts_with("line ")),
        }
    }
    assert!(refused > 1000);
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_over_its_limit_is_refused_unread_even_with_little_memory() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("sounds")).unwrap();
    let own_files =
        CATALOG.iter().filter_map(|entry| Some((entry.info.player_file?.name, entry.info.name)));
    for (file, call) in own_files.chain([
        ("sounds/bite.wav", "zombies"),
        ("options", "zombies"),
        ("script", "zombies --script script"),
    ]) {
        fs::File::create(folder.path().join(file)).unwrap().set_len(4 << 30).unwrap();
        let program = env!("CARGO_BIN_EXE_zombie-smash");
        let line = format!("ulimit -v 250000; exec '{program}' sim {call} --data-dir . --ticks 1");
        let output = std::process::Command::new("sh")
            .args(["-c", &line])
            .current_dir(&folder)
            .output()
            .unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            message.contains(file) && message.contains("MiB") && output.status.code().is_some(),
            "{message}"
        );
        fs::remove_file(folder.path().join(file)).unwrap();
    }
    assert!(
        crate::harness::run(folder.path(), "sim zombies --data-dir . --ticks 1").stderr.is_empty()
    );
}

#[test]
fn mangled_word_lists_item_lists_and_sounds_are_refused_or_used_with_no_panic() {
    let words = "\u{feff}Apple\r\n\r\n ne\u{301}e\nStraße kite\nΩmega\nx\n".as_bytes();
    let items = br#"[{"id":"a","name":"A","rarity":"red","stats":{"HP":-999,"ASP":99},"price":1,"limit":2,"icon":"Rake","effect":{"like":"Mallet"}}]"#;
    let mut sound = io::Cursor::new(Vec::new());
    wav::write(&Clip::new(&[0.5; 9], 8000), &mut sound).unwrap();
    let (rng, mut read) = (&mut Rng::new(4), 0);
    let mut mangled = |whole: &[u8]| {
        let mut bytes = whole.to_vec();
        for _ in 0..rng.whole(1..=3) {
            let at = rng.whole(0..=bytes.len() as u32 - 3) as usize;
            let byte = if rng.chance(70.0) { *rng.pick(whole) } else { rng.seed() as u8 };
            bytes.splice(at..at + rng.whole(0..=2) as usize, [byte]);
        }
        bytes
    };
    for _ in 0..short_or_long(40, 10_000) {
        for (launch, name, whole) in
            [("malware", "words.txt", words), ("garden-boss", "items.json", &items[..])]
        {
            let files = vec![(name.to_string(), mangled(whole))];
            Player::with_files(&format!("{launch} --bot"), files).does("wait 240").picture();
        }
        read += (0..200).filter(|_| wav::read(&mangled(sound.get_ref())).is_ok()).count();
    }
    assert!(read > 100 && memory::usage().largest_bytes < 32 << 20);
}

#[test]
fn a_word_list_is_parsed_again_only_when_it_has_been_edited() {
    let folder = Folder::holding(&[("words.txt", "apple\nkite\n日本\n".as_bytes())]);
    let mut player = folder.open("malware --seed 1");
    let mut warnings_after_a_new_run = || {
        player.does("wait 5; tap escape; tap up; tap up; tap up; tap enter; tap right; tap enter");
        assert_eq!((player.0.screen(), player.report()["tick"].as_u64()), ("play", Some(0)));
        player.0.warnings.len()
    };
    assert_eq!(warnings_after_a_new_run(), 1);
    folder.put("words.txt", "pear\nkite\n日本\n".as_bytes());
    assert_eq!(warnings_after_a_new_run(), 2);
}

#[test]
fn a_script_takes_little_more_memory_than_its_text() {
    for text in ["tap a\n".repeat(100_000), format!("type {}", "a b".repeat(200_000))] {
        let before = memory::usage().held_bytes;
        let mut script = Script::parse(&text).unwrap();
        assert!(script.nth(250_000).is_some());
        assert!(memory::usage().held_bytes - before < 4 * text.len() as isize);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_run_in_a_read_only_folder_carries_on_unsaved_and_the_player_is_told_on_screen() {
    let folder = tempfile::tempdir().unwrap();
    crate::harness::sim(folder.path(), "zombies --data-dir data --bot --ticks 400");
    let before = fs::read(folder.path().join("data/zombies.run")).unwrap();
    // Permissions do not bind root, so root plays as nobody.
    let line = format!(
        "cp '{}' game; cp -r data open; chmod -R a+rwX .; chmod -R a-w data
        [ $(id -u) != 0 ] || as='setpriv --reuid=65534 --regid=65534 --clear-groups'
        for data in open data; do $as ./game sim zombies --data-dir $data --ticks 30 --screenshot $data.png; done
        chmod -R u+w data",
        env!("CARGO_BIN_EXE_zombie-smash")
    );
    let output =
        std::process::Command::new("sh").args(["-c", &line]).current_dir(&folder).output().unwrap();
    let [reports, warning] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(
        reports.matches(r#""tick":430"#).count() == 2 && warning.contains("Permission denied"),
        "{warning}"
    );
    let [told, untold, after] = ["data.png", "open.png", "data/zombies.run"]
        .map(|file| fs::read(folder.path().join(file)).unwrap());
    assert!(told != untold && after == before);
}
