//! Tools for making a game, which only a development build has: hot reloading and contact sheets.
//!
//! Both run the build script again as an asset compiler, so the program itself carries no parser.

mod hot_reload;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::engine::gfx::contact_sheet::contact_sheet;
use crate::engine::reload::Assets;
pub(super) use hot_reload::Watcher;

/// Writes the drawings in the file `svg` side by side as a PNG, and returns that file's path. It is
/// `png`, or else one in the temporary folder.
pub fn write_contact_sheet(svg: &Path, png: Option<PathBuf>) -> Result<PathBuf, String> {
    let drawings = compile(&[svg.into()])?.art;
    let (Some(name), [_, ..]) = (svg.file_name(), drawings) else {
        return Err(format!("{}: expected an SVG file with a <g id=\"NAME\">", svg.display()));
    };
    let png = png.unwrap_or_else(|| std::env::temp_dir().join(name).with_extension("png"));
    match fs::write(&png, contact_sheet(drawings).to_png()) {
        Ok(()) => Ok(png),
        Err(error) => Err(format!("cannot write {}: {error}", png.display())),
    }
}

/// The assets in `files`, or else the first mistake in them, as `path:line: why`.
fn compile(files: &[PathBuf]) -> Result<Assets, String> {
    let output = Command::new(env!("ASSET_COMPILER")).arg("--json").args(files).output();
    let output = output.map_err(|error| format!("cannot run the asset compiler: {error}"))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim_end().into());
    }
    serde_json::from_slice(output.stdout.leak()).map_err(|error| error.to_string())
}
