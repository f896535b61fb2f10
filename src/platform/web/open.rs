//! Files that the player brings to the page, and saves that they take away.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::bridge::ask;
use super::storage::Storage;
use crate::engine::info::{Info, PlayerFile};
use crate::engine::save::resembles_save;
use crate::shell::files::{Disk, MAX_SAVE_MEBIBYTES, check_size};
use crate::shell::transfer::{self, Saves};
use crate::shell::{App, Shell};

/// What a file turned out to be, with what to tell the player.
pub enum Opened {
    /// The shell must be opened again, to read them.
    Saves(String),
    PlayerFile(String),
}

/// Takes in a file of some name, size and contents, or says why it cannot.
pub fn file(
    app: &App,
    storage: &mut Storage,
    shell: &Shell,
    name: &str,
    size: u64,
    base64: &str,
) -> Result<Opened, String> {
    check_size(size, MAX_SAVE_MEBIBYTES).map_err(|error| error.to_string())?;
    let bytes = BASE64_STANDARD.decode(base64).map_err(|error| error.to_string())?;
    if extension(name) == transfer::EXTENSION || size > 0 && resembles_save(&bytes) {
        return import_saves(storage, shell, &bytes).map(Opened::Saves);
    }
    let (info, file) = reader_of(app, name).ok_or("no game reads a file of that kind")?;
    check_size(size, file.max_mebibytes).map_err(|error| error.to_string())?;
    let parsed = (file.parse)(name, &bytes)?;
    let stored_as = file.folder.map_or(file.name.to_string(), |folder| format!("{folder}/{name}"));
    let role = if file.folder.is_some() { "can now be chosen" } else { "is now used" };
    let mut news = format!("{name} {role} in {}.", info.title);
    if let Some(warning) = parsed.warnings.first() {
        news += &format!(" Part of it is skipped: {warning}.");
    }
    if let Err(why) = storage.keep(&stored_as, bytes) {
        news += &format!(" It lasts only until this page closes, as storage refused it: {why}.");
    }
    Ok(Opened::PlayerFile(news))
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase()).unwrap_or_default()
}

/// The game whose own file has the same extension, or else one that takes a folder of files.
fn reader_of(app: &App, name: &str) -> Option<(&'static Info, PlayerFile)> {
    let readers = || app.games.iter().filter_map(|game| Some((game.info, game.info.player_file?)));
    let alike = readers().find(|(_, file)| extension(file.name) == extension(name));
    alike.or_else(|| readers().find(|(_, file)| file.folder.is_some()))
}

fn import_saves(storage: &mut Storage, shell: &Shell, bytes: &[u8]) -> Result<String, String> {
    let saves = Saves::unpack(bytes)?;
    if storage.is_read_only() {
        return Err("another tab has the game open. Close that first".to_string());
    }
    if shell.status().is_some() {
        return Err("leave this run first, and then import it".to_string());
    }
    let question = "Import these saves? Any that they replace are downloaded first.";
    if !Saves::on(storage).is_empty() && ask(("confirm", question)) != Ok(true) {
        return Err("the import was cancelled".to_string());
    }
    saves.import(storage)
}

/// Downloads every save as the player sees it now, whether or not it has reached the storage.
pub fn export_saves(app: &App, storage: &mut Storage, shell: &mut Shell) {
    let mut saves = Saves::on(storage);
    shell.files.all().for_each(|(name, bytes)| _ = saves.add(name, bytes));
    if saves.is_empty() {
        return shell.warn("There are no saves to export yet.".to_string());
    }
    if let Ok(place) = storage.export(app.name, transfer::EXTENSION, saves.pack()) {
        shell.tell("Saves exported", format!("Saved {place}"));
    }
}
