//! The asset compiler: turns the editable files in `assets/` into Rust constants, so that a game
//! needs no other file, carries no parser, and a misspelt name is a compile error.
//!
//! A game's `build.rs` calls [`compile`], and its source includes the result:
//!
//! ```ignore
//! mod assets {
//!     include!(concat!(env!("OUT_DIR"), "/assets.rs"));
//! }
//! ```

mod art;
mod literal;
#[allow(dead_code)]
#[path = "../../src/engine/gfx/palette.rs"]
mod palette;
mod songs;
mod sounds;
mod text;

use std::path::{Path, PathBuf};
use std::{env, fs};

use literal::Literal;
pub use text::{Mistake, lines};

/// One drawing, sound or song.
struct Asset {
    /// As its file gives it.
    name: String,
    /// The line that it starts on.
    line: usize,
    fields: Vec<(&'static str, Literal)>,
}

impl Asset {
    fn constant(&self) -> String {
        self.name.to_uppercase().replace('-', "_")
    }
}

/// Everything in some files.
struct Assets {
    art: Vec<Asset>,
    sounds: Vec<Asset>,
    songs: Vec<Asset>,
}

/// Compiles the files in `assets/` to `assets.rs` in `OUT_DIR`, and those in each `assets/NAME/` to
/// `NAME.rs`. Each has the modules `art`, `sounds` and `songs`. A mistake fails the build.
pub fn compile() {
    println!("cargo::rerun-if-changed=assets");
    let root = PathBuf::from("assets");
    let folders = entries(&root).unwrap_or_default().into_iter().filter(|path| path.is_dir());
    for folder in folders.chain([root]) {
        let assets = entries(&folder).and_then(|files| Assets::read(&files));
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        output(&name, assets.map(|assets| assets.to_rust(&folder)));
    }
}

/// Writes `NAME.rs` in `OUT_DIR`, or else has Cargo report the mistake.
#[doc(hidden)]
pub fn output(name: &str, code: Result<String, Mistake>) {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("only a build script may call this"));
    match code {
        Ok(code) => {
            fs::write(folder.join(format!("{name}.rs")), code).expect("OUT_DIR is writable")
        }
        Err(mistake) => println!("cargo::error={mistake}"),
    }
}

/// What is in `files`, as the JSON that the engine's hot reloading reads.
#[doc(hidden)]
pub fn to_json(files: &[PathBuf]) -> Result<String, Mistake> {
    let Assets { art, sounds, songs } = Assets::read(files)?;
    let [art, sounds, songs] = [art, sounds, songs].map(|assets| {
        let named = |asset: &Asset| {
            format!("[{:?},{}]", asset.name, Literal::record("", &asset.fields, "").json)
        };
        Vec::from_iter(assets.iter().map(named)).join(",")
    });
    Ok(format!(r#"{{"art":[{art}],"sounds":[{sounds}],"songs":[{songs}]}}"#))
}

impl Assets {
    fn read(files: &[PathBuf]) -> Result<Self, Mistake> {
        let art = read_all(files, ".svg", &art::parse)?;
        let sounds = read_all(files, "sounds.txt", &sounds::parse)?;
        let songs = read_all(files, "songs.txt", &|text| songs::parse(text, &sounds))?;
        Ok(Self { art, sounds, songs })
    }

    fn to_rust(&self, folder: &Path) -> String {
        let is_the_engine = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == "zombie-smash");
        let engine = if is_the_engine { "crate::engine" } else { "::zombie_smash::engine" };
        let all = Vec::from_iter(self.sounds.iter().map(|sound| format!("&{}", sound.constant())));
        let all = format!("pub const ALL: &[&Recipe] = &[{}];\n", all.join(", "));
        let modules = [
            ("art", statics(&self.art, "Drawing", "")),
            ("sounds", statics(&self.sounds, "Recipe", "Recipe::PLAIN") + &all),
            ("songs", statics(&self.songs, "Song", "")),
        ];
        let modules = modules.map(|(name, body)| {
            format!(
                "#[allow(missing_docs, unused, clippy::all)] pub mod {name} {{
                use {engine}::{{audio::{{song::*, synth::*}}, gfx::Drawing, reload::Source}};
                {body}}}\n"
            )
        });
        let path = std::path::absolute(folder).unwrap_or_default();
        let folder = format!("{engine}::reload::Folder");
        format!("#[allow(unused)] static FOLDER: {folder} = {folder}::new({path:?});\n")
            + &modules.concat()
    }
}

/// A `static` for each asset. In a development build, each knows where it came from.
fn statics(assets: &[Asset], type_name: &str, defaults: &str) -> String {
    let item = |asset: &Asset| {
        let source = format!("&Source {{ folder: &super::FOLDER, name: {:?} }}", asset.name);
        let rust = format!("if cfg!(debug_assertions) {{ Some({source}) }} else {{ None }}");
        let fields = [&asset.fields[..], &[("source", Literal { rust, json: String::new() })]];
        let value = Literal::record(type_name, &fields.concat(), defaults).rust;
        format!("pub static {}: {type_name} = {value};\n", asset.constant())
    };
    assets.iter().map(item).collect()
}

/// A folder's contents, sorted so that every build is the same.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, Mistake> {
    let listing = fs::read_dir(folder).map_err(|error| Mistake::in_file(folder, error))?;
    let mut paths: Vec<_> = listing.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

type Parser<'a> = &'a dyn Fn(&str) -> Result<Vec<Asset>, Mistake>;

/// The assets in those of `files` whose names end with `ending`, in any letter case.
fn read_all(files: &[PathBuf], ending: &str, parse: Parser) -> Result<Vec<Asset>, Mistake> {
    let mut all: Vec<Asset> = Vec::new();
    for path in files {
        // Editors keep their lock files beside the real ones, under names that start with a dot.
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        if !name.ends_with(ending) || name.starts_with('.') {
            continue;
        }
        let text = fs::read_to_string(path).map_err(|error| Mistake::in_file(path, error))?;
        let located = |mistake| Mistake { path: path.clone(), ..mistake };
        for asset in parse(text.trim_start_matches('\u{feff}')).map_err(located)? {
            check_name(&asset, &all).map_err(located)?;
            all.push(asset);
        }
    }
    Ok(all)
}

fn check_name(asset: &Asset, earlier: &[Asset]) -> Result<(), Mistake> {
    let constant = asset.constant();
    let is_identifier = constant.starts_with(|first: char| first.is_ascii_alphabetic())
        && constant.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let problem = if !is_identifier {
        "must start with a letter, and hold only letters, digits and _"
    } else if earlier.iter().any(|other| other.constant() == constant) {
        "is already in use"
    } else {
        return Ok(());
    };
    Err(Mistake::on_line(asset.line, format!("the name `{}` {problem}", asset.name)))
}
