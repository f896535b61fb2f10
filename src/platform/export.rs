//! `export-sounds`: the built-in sounds as files, which players may change and hand back.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use super::output::{self, Kind, Output};
use super::{Failure, cannot_write};
use crate::engine::audio::wav;
use crate::shell::{Entry, every_sound};

/// Writes every built-in sound into `folder`, except where a file of that name is there already.
pub fn sounds(catalog: &[Entry], folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let mut seen = Vec::new();
    for sound in every_sound(catalog) {
        let path = folder.join(format!("{}.wav", sound.name));
        if seen.contains(&sound.name) {
            continue;
        }
        seen.push(sound.name);
        if output::is_taken(&path) {
            super::warn(&format!("{} is there already, and is left alone", path.display()));
            continue;
        }
        let mut file = Cursor::new(Vec::new());
        wav::write(&sound.render(0), &mut file).map_err(|error| cannot_write(&path, &error))?;
        Output::create(&path, Kind::Unique, &[])
            .and_then(|output| output.complete(file.get_ref()))
            .map_err(|error| cannot_write(&path, &error))?;
        super::print(&path.to_string_lossy())?;
    }
    Ok(())
}
