//! The build script. It compiles the font and everything else in `assets/` to Rust.
//!
//! Given `--json FILE...`, it is the asset compiler that a development build runs to reload a file.

mod assets;
mod font;
mod windows;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use assets::{Mistake, output};

fn main() -> ExitCode {
    let mut arguments = env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == "--json") {
        return match assets::to_json(&Vec::from_iter(arguments.map(Into::into))) {
            Ok(json) => {
                println!("{json}");
                ExitCode::SUCCESS
            }
            Err(mistake) => {
                eprintln!("{mistake}");
                ExitCode::FAILURE
            }
        };
    }
    let compiler = env::current_exe().expect("a build script knows its own path");
    println!("cargo::rustc-env=ASSET_COMPILER={}", compiler.display());
    assets::compile();
    windows::embed_resources();
    let path = Path::new("assets/font.txt");
    let text = fs::read_to_string(path).map_err(|error| error.to_string());
    let code = text.and_then(|text| font::translate(text.trim_start_matches('\u{feff}')));
    output("font", code.map_err(|why| Mistake::in_file(path, why)));
    ExitCode::SUCCESS
}

/// The words of each line that is neither blank nor a `//` comment.
fn lines_of_words(text: &str) -> impl Iterator<Item = Vec<&str>> {
    assets::lines(text).map(|line| line.words)
}
