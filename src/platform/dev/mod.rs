//! Tools for making a game, which only a development build has: hot reloading and contact sheets.

mod compiler;
mod hot_reload;

use std::path::{Path, PathBuf};

use super::output::{Kind, Output};
use crate::engine::gfx::contact_sheet::contact_sheet;
use compiler::compile;
pub(super) use hot_reload::Watcher;

/// Writes the drawings in the file `svg` side by side as a PNG, and returns that file's path. It is
/// `png`, or else one in the temporary folder.
pub fn write_contact_sheet(svg: &Path, png: Option<PathBuf>) -> Result<PathBuf, String> {
    if !cfg!(debug_assertions) {
        return Err("sheet is only in a development build, which `cargo run` makes".to_string());
    }
    let drawings = compile(&[svg.into()])?.art.leak();
    let (Some(name), [_, ..]) = (svg.file_name(), &*drawings) else {
        return Err(format!("{}: expected an SVG file with a <g id=\"NAME\">", svg.display()));
    };
    let png = png.unwrap_or_else(|| std::env::temp_dir().join(name).with_extension("png"));
    let output = Output::create(&png, Kind::Png, &[]);
    match output.and_then(|output| output.complete(&contact_sheet(drawings).to_png())) {
        Ok(()) => Ok(png),
        Err(error) => Err(format!("cannot write {}: {error}", png.display())),
    }
}
