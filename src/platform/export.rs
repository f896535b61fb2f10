//! The commands that move files in and out: `export-sounds`, `export-saves` and `import-saves`.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use super::arguments::Arguments;
use super::console::{Failure, cannot_write, print, warn};
use super::disk::{self, Folder};
use super::output::{self, Kind, Output};
use crate::engine::audio::wav;
use crate::shell::files::{Disk, MAX_SAVE_MEBIBYTES};
use crate::shell::transfer::Saves;
use crate::shell::{App, Entry, every_sound};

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
            warn(&format!("{} is there already, and is left alone", path.display()));
            continue;
        }
        let mut file = Cursor::new(Vec::new());
        wav::write(&sound.render(0), &mut file).map_err(|error| cannot_write(&path, &error))?;
        Output::create(&path, Kind::Unique, &[])
            .and_then(|output| output.complete(file.get_ref()))
            .map_err(|error| cannot_write(&path, &error))?;
        print(&path.to_string_lossy())?;
    }
    Ok(())
}

fn data_folder(app: &App, arguments: &Arguments) -> Result<Folder, Failure> {
    let path = arguments.data_dir.clone().or_else(|| disk::usual_folder(app.name));
    let no_home = || Failure::Other("there is no home folder: name one with --data-dir".into());
    path.map(Folder::open).ok_or_else(no_home)
}

/// Writes all of the data folder's saves as one new file.
pub fn saves(app: &App, arguments: &Arguments, path: &Path) -> Result<(), Failure> {
    let folder = data_folder(app, arguments)?;
    let saves = Saves::on(&folder);
    if saves.is_empty() {
        return Err(Failure::Other(format!("there are no saves in {}", folder.name())));
    }
    let written = Output::create(path, Kind::Unique, &[]).and_then(|it| it.complete(&saves.pack()));
    written.map_err(|error| cannot_write(path, &error))
}

/// Stores the saves from such a file in the data folder.
pub fn import_saves(app: &App, arguments: &Arguments, path: &Path) -> Result<(), Failure> {
    let failure = |why: String| Failure::Other(format!("cannot import {}: {why}", path.display()));
    let file =
        disk::read_limited(path, MAX_SAVE_MEBIBYTES).map_err(|why| failure(why.to_string()))?;
    let saves = Saves::unpack(&file).map_err(|why| failure(why.to_string()))?;
    let mut folder = data_folder(app, arguments)?;
    let check = |folder: &mut Folder| folder.take_warning().map_or(Ok(()), |why| Err(failure(why)));
    check(&mut folder)?;
    let outcome = saves.import(&mut folder).map_err(failure)?;
    folder.finish();
    check(&mut folder)?;
    print(&outcome)
}
