//! Imports run one way. This reads the source to hold them to it.

use std::fs;
use std::path::{Path, PathBuf};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_path_buf()],
    }
}

fn forbid(part: &str, words: &[&str]) {
    for file in sources(&Path::new(SOURCE).join(part)) {
        let text = fs::read_to_string(&file).unwrap();
        for line in text.lines().filter(|line| !line.trim_start().starts_with("//")) {
            assert!(!words.iter().any(|word| line.contains(word)), "{}: {line}", file.display());
        }
    }
}

#[test]
fn only_the_platform_knows_a_window_speaker_or_disk() {
    ["engine", "shell", "games"]
        .into_iter()
        .for_each(|part| forbid(part, &["minifb", "cpal", "std::fs", "platform::"]));
}

#[test]
fn the_engine_and_the_shell_name_no_game() {
    forbid("engine", &["crate::games", "crate::shell", "CATALOG"]);
    forbid("shell", &["crate::games", "CATALOG"]);
}

#[test]
fn no_game_names_another_and_its_rules_know_no_pixels_sound_keys_or_clock() {
    let games = fs::read_dir(Path::new(SOURCE).join("games")).unwrap().flatten();
    let games: Vec<_> = games
        .filter(|game| game.path().is_dir())
        .map(|game| game.file_name().into_string().unwrap())
        .collect();
    assert!(!games.is_empty());
    for game in &games {
        for other in games.iter().filter(|other| *other != game) {
            forbid(&format!("games/{game}"), &[&format!("games::{other}")]);
        }
        forbid(&format!("games/{game}"), &["crate::shell"]);
        let data_is_a_folder = Path::new(SOURCE).join(format!("games/{game}/data")).is_dir();
        for part in ["rules", if data_is_a_folder { "data" } else { "data.rs" }, "bot"] {
            forbid(
                &format!("games/{game}/{part}"),
                &[
                    "::gfx",
                    "::audio",
                    "::input",
                    "::keys",
                    "::ui",
                    "::view",
                    "std::time",
                    "HashMap",
                ],
            );
        }
    }
}
