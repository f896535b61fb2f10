//! Imports run one way. This reads the source to hold them to it.

use std::collections::{BTreeMap, BTreeSet};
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

/// A file's module, as its path from the crate's root.
fn module_of(file: &Path) -> Vec<String> {
    let path = file.strip_prefix(SOURCE).unwrap().with_extension("");
    let parts = path.iter().map(|part| part.to_string_lossy().into_owned());
    parts.filter(|part| part != "mod" && part != "lib").collect()
}

/// Every path that a `use` names, with its braces multiplied out.
fn paths_in(tree: &str) -> Vec<String> {
    let Some(close) = tree.find('}') else { return vec![tree.to_string()] };
    let open = tree[..close].rfind('{').unwrap();
    let choices = tree[open + 1..close].split(',').filter(|choice| !choice.is_empty());
    choices
        .flat_map(|choice| paths_in(&[&tree[..open], choice, &tree[close + 1..]].concat()))
        .collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = sources(Path::new(SOURCE));
    let modules: BTreeMap<_, _> = files.iter().map(|file| (module_of(file), file)).collect();
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for (module, file) in modules.iter().filter(|(module, _)| !module.contains(&"tests".into())) {
        let text = fs::read_to_string(file).unwrap().replace("\npub use ", "\nuse ");
        for statement in text.split("\nuse ").skip(1) {
            let tree: String = statement.split(';').next().unwrap().split_whitespace().collect();
            // A game's assets are generated, and import none of it.
            for path in paths_in(&tree).iter().filter(|path| !path.contains("assets")) {
                let mut target = module.clone();
                for part in path.split("::") {
                    match part {
                        "crate" => target.clear(),
                        "super" => drop(target.pop()),
                        _ => target.push(part.to_string()),
                    }
                }
                while !modules.contains_key(&target) {
                    target.pop();
                }
                imports.entry(module).or_default().extend(Some(target).filter(|to| to != module));
            }
        }
    }
    // Peel off the modules whose imports have all been peeled off. Only a circle can stop that.
    let is_leaf = |targets: &BTreeSet<_>, left: &BTreeMap<_, _>| {
        targets.iter().all(|to| !left.contains_key(to))
    };
    while let Some(leaf) =
        imports.iter().find(|(_, to)| is_leaf(to, &imports)).map(|(&leaf, _)| leaf)
    {
        imports.remove(leaf);
    }
    assert!(
        imports.is_empty(),
        "in or above a circle: {:?}",
        imports.keys().map(|module| module.join("::")).collect::<Vec<_>>()
    );
}
