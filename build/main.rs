//! Turns the editable files in `assets/` into Rust constants, so that the program needs no other
//! file, carries no parser, and a misspelt name is a compile error.
//!
//! Each folder `assets/NAME` becomes `NAME.rs`, with the modules `art`, `sounds` and `songs`.

mod art;
mod font;
#[allow(dead_code)]
#[path = "../src/engine/gfx/palette.rs"]
mod palette;
mod songs;
mod sounds;

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Turns one source file's text into Rust, or says what is wrong with it.
type Translate = fn(&str) -> Result<String, String>;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let write = |name: &str, code: String| {
        fs::write(out.join(name).with_extension("rs"), code).expect("OUT_DIR is writable");
    };

    write("font", translate(Path::new("assets/font.txt"), font::translate));
    for folder in entries(Path::new("assets")).iter().filter(|path| path.is_dir()) {
        let files = entries(folder);
        let module = |name: &str, ending: &str, with: Translate| {
            let sources = files.iter().filter(|path| path.to_string_lossy().ends_with(ending));
            let body: String = sources.map(|path| translate(path, with)).collect();
            format!("#[allow(missing_docs)] pub mod {name} {{\n{body}}}\n")
        };
        let code = module("art", ".svg", art::translate)
            + &module("sounds", "sounds.txt", sounds::translate)
            + &module("songs", "songs.txt", songs::translate);
        write(&folder.file_name().unwrap_or_default().to_string_lossy(), code);
    }
}

/// A folder's contents, sorted so that every build is the same.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).expect("assets is readable");
    let mut paths: Vec<_> = listing.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

fn translate(path: &Path, with: Translate) -> String {
    fs::read_to_string(path)
        .map_err(|error| error.to_string())
        .and_then(|text| with(text.trim_start_matches('\u{feff}')))
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The words of each line that is neither blank nor a `//` comment.
fn lines_of_words(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines()
        .map(|line| line.split("//").next().unwrap_or("").split_whitespace().collect::<Vec<_>>())
        .filter(|words| !words.is_empty())
}

/// `hz=440 peak=0.5` as the fields of a Rust struct. The compiler checks their names and types.
fn fields(settings: &[&str]) -> Result<String, String> {
    let field = |setting: &&str| match setting.split_once('=') {
        Some((name, word)) if word.starts_with('"') || word == "true" => {
            Ok(format!("{name}: {word}, "))
        }
        Some((name, number)) => Ok(format!("{name}: {number} as _, ")),
        None => Err(format!("expected name=value, found `{setting}`")),
    };
    settings.iter().map(field).collect()
}
