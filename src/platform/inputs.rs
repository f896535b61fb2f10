//! What a session reads as it opens: the data folder, a script, and the files that players made.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use crate::engine::info::text_of;
use crate::shell::App;
use crate::shell::files::Files;
use crate::shell::launch::Launch;
use crate::shell::script::{self, Script};

use super::arguments::Arguments;
use super::console::Failure;
use super::disk::{self, Folder};

/// The saved files, and the folder that they are kept in if this launch stores anything.
pub fn open_files(app: &App, arguments: &Arguments) -> (Files, Option<PathBuf>) {
    let scripted = arguments.script.is_some();
    let real_play =
        arguments.launch.interactive && !arguments.launch.is_experiment(app) && !scripted;
    let folder = arguments
        .data_dir
        .clone()
        .or_else(|| real_play.then(|| disk::usual_folder(app.name)).flatten());
    let mut files =
        folder.clone().map_or_else(Files::default, |path| Files::on(Box::new(Folder::open(path))));
    if real_play && folder.is_none() {
        files.notices.push(
            "Nothing will be saved: there is no home folder. Name one with --data-dir.".to_string(),
        );
    }
    (files, folder)
}

fn cannot_read(path: &Path, why: &dyn Display) -> Failure {
    Failure::Other(format!("cannot read {}: {why}", path.display()))
}

/// The script in a file.
pub fn read_script(path: &Path) -> Result<Script, Failure> {
    let bytes = disk::read_limited(path, script::MAX_MEBIBYTES)
        .map_err(|error| cannot_read(path, &error))?;
    let text = text_of(&bytes).map_err(|why| cannot_read(path, &why))?;
    Script::parse(text).map_err(|why| Failure::Other(format!("{}, {why}", path.display())))
}

/// Has a file that the command line names stand under `name`, as if it were in the data folder.
pub fn pin_named_file(
    app: &App,
    launch: &Launch,
    path: &Path,
    name: &str,
    files: &mut Files,
) -> Result<(), Failure> {
    let games = app.games.iter().map(|game| game.info);
    let mut readers =
        games.filter(|info| launch.lasting_options(info).values().any(|value| value == name));
    let max_mebibytes =
        readers.find_map(|info| info.player_file).map_or(0, |file| file.max_mebibytes);
    let bytes =
        disk::read_limited(path, max_mebibytes).map_err(|error| cannot_read(path, &error))?;
    files.pin(name, Some(bytes));
    files.alias = Some((name.to_string(), path.display().to_string()));
    Ok(())
}

/// A recording must begin with the players' own files, which must not change under it.
pub fn pin_player_files(app: &App, files: &mut Files) {
    for file in app.games.iter().filter_map(|game| game.info.player_file) {
        let others = file.folder.map(|folder| files.list(folder)).unwrap_or_default();
        for name in others.iter().map(String::as_str).chain([file.name]) {
            if let Ok(bytes) = files.player_file(name, file.max_mebibytes) {
                files.pin(name, bytes);
            }
        }
    }
}
