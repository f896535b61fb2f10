//! Saved files, and the care that they need: fall back to the previous copy, keep whatever is
//! damaged, never overwrite what cannot be read, and tell the player.

use std::io;

use crate::engine::audio::Clip;
use crate::engine::info::OwnFile;
use crate::engine::save::{Format, Unreadable};

/// What is added to a file's name for its previous copy.
pub const PREVIOUS: &str = ".bak";
/// A thousand times any real save. A larger file is not one of ours.
const MAX_SAVE_MEBIBYTES: u64 = 32;

/// The data folder, as the shell needs it.
pub trait Disk {
    /// A file's bytes, or nothing if there is no such file. One over the limit is an error.
    fn read(&self, name: &str, limit_mebibytes: u64) -> io::Result<Option<Vec<u8>>>;
    /// The name that a file of the player's own really has, which they may not have typed exactly.
    fn real_name(&self, name: &str) -> String {
        name.to_string()
    }
    /// Replaces a file in one step and keeps its previous copy, or deletes both if there are no
    /// `bytes`. It may return before the work is done.
    fn store(&mut self, name: &str, bytes: Option<Vec<u8>>);
    /// Moves a file out of harm's way, and gives its new name.
    fn set_aside(&mut self, name: &str) -> io::Result<String>;
    /// The player's own sounds: each file's name, and its sound or why it cannot be read.
    fn sounds(&self) -> Vec<(String, Result<Clip, String>)>;
    /// Something that has gone wrong since this was last asked.
    fn trouble(&mut self) -> Option<String>;
    /// Waits until everything stored has been written. Nothing is written after it.
    fn finish(&mut self);
}

/// Turns a file's version and contents into a value.
type Parse<'a> = &'a mut dyn FnMut(u16, &[u8]) -> Result<(), Unreadable>;

struct Known {
    name: String,
    /// The whole file as last read or stored, or nothing if it does not exist.
    bytes: Option<Vec<u8>>,
    /// What is on the disk could not be read, so it must not be replaced.
    leave_alone: bool,
}

/// Every file that the shell has touched. With no disk behind it, it forgets them all on exit.
#[derive(Default)]
pub struct Files {
    disk: Option<Box<dyn Disk>>,
    known: Vec<Known>,
    /// A pinned file's usual name, and what to call it instead in messages.
    pub alias: Option<(&'static str, String)>,
    /// What the player has yet to be told.
    pub notices: Vec<String>,
}

impl Files {
    /// Files that are kept on `disk`.
    pub fn on(disk: Box<dyn Disk>) -> Self {
        Self { disk: Some(disk), ..Self::default() }
    }

    /// Files that start as these names and bytes, and are kept nowhere.
    pub fn in_memory(files: Vec<(String, Vec<u8>)>) -> Self {
        let known = files.into_iter().map(|(name, bytes)| Known {
            name,
            bytes: Some(bytes),
            leave_alone: false,
        });
        Self { known: known.collect(), ..Self::default() }
    }

    /// The name and bytes of every file that is known to exist.
    pub fn all(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.known.iter().filter_map(|file| Some((file.name.as_str(), file.bytes.as_deref()?)))
    }

    /// Gives `parse` the newest good copy of a file, if there is one.
    pub fn load(&mut self, name: &str, format: Format, parse: Parse) {
        let mut open = |file: &[u8]| {
            format.unseal(file).and_then(|(version, contents)| parse(version, contents))
        };
        if let Some(known) = self.known.iter().find(|known| known.name == name) {
            // It was good when it was read or stored.
            _ = known.bytes.as_deref().map(open);
            return;
        }
        let (bytes, leave_alone) = match self.read_newest(name, &mut open) {
            Ok(bytes) => (bytes, false),
            Err(why) => {
                self.notices.push(format!(
                    "{name} {why}. It is left alone, and nothing is saved in its place."
                ));
                (None, true)
            }
        };
        self.known.push(Known { name: name.to_string(), bytes, leave_alone });
    }

    fn read_newest(
        &mut self,
        name: &str,
        open: &mut dyn FnMut(&[u8]) -> Result<(), Unreadable>,
    ) -> Result<Option<Vec<u8>>, String> {
        let Some(disk) = &mut self.disk else { return Ok(None) };
        let (mut good, mut kept_as) = (None, None);
        for copy in [name.to_string(), format!("{name}{PREVIOUS}")] {
            let Some(file) = disk
                .read(&copy, MAX_SAVE_MEBIBYTES)
                .map_err(|error| format!("cannot be read: {error}"))?
            else {
                continue;
            };
            match open(&file) {
                Ok(()) => {
                    good = Some(file);
                    break;
                }
                Err(Unreadable::Newer) => return Err("is from a newer release".to_string()),
                Err(Unreadable::Damaged) => {
                    let aside = disk
                        .set_aside(&copy)
                        .map_err(|error| format!("is damaged and cannot be moved: {error}"))?;
                    kept_as.get_or_insert(aside);
                }
            }
        }
        if let Some(aside) = kept_as {
            let outcome = if good.is_some() {
                "Its previous copy is used."
            } else {
                "It has no good previous copy."
            };
            self.notices.push(format!("{name} is damaged, and is kept as {aside}. {outcome}"));
        }
        Ok(good)
    }

    /// Stores a file that has been loaded before, or deletes it if there are no `contents`.
    pub fn store(&mut self, name: &str, format: Format, contents: Option<&[u8]>) {
        let bytes = contents.map(|contents| format.seal(contents));
        let Some(known) =
            self.known.iter_mut().find(|known| known.name == name && known.bytes != bytes)
        else {
            return;
        };
        if let Some(disk) = self.disk.as_mut().filter(|_| !known.leave_alone) {
            disk.store(name, bytes.clone());
        }
        known.bytes = bytes;
    }

    /// Has `bytes` stand for a file of the player's own from now on, whatever is on the disk.
    pub fn pin(&mut self, file: OwnFile, bytes: Option<Vec<u8>>) {
        self.known.retain(|known| known.name != file.name);
        self.known.push(Known { name: file.name.to_string(), bytes, leave_alone: true });
    }

    /// A file of the player's own, if there is one. It is read afresh unless it has been pinned.
    pub fn own(&self, file: OwnFile) -> Result<Option<Vec<u8>>, String> {
        match (self.known.iter().find(|known| known.name == file.name), &self.disk) {
            (Some(known), _) => Ok(known.bytes.clone()),
            (None, Some(disk)) => disk
                .read(&disk.real_name(file.name), file.largest_mebibytes)
                .map_err(|error| error.to_string()),
            (None, None) => Ok(None),
        }
    }

    /// The player's own sounds.
    pub fn sounds(&self) -> Vec<(String, Result<Clip, String>)> {
        self.disk.as_ref().map(|disk| disk.sounds()).unwrap_or_default()
    }

    /// Waits until everything has been written, after which nothing more is.
    pub fn finish(&mut self) {
        self.disk.iter_mut().for_each(|disk| disk.finish());
    }

    /// The next thing that the player should be told.
    pub fn next_notice(&mut self) -> Option<String> {
        self.notices.pop().or_else(|| self.disk.as_mut()?.trouble())
    }
}

/// The text in a file that a player wrote, less any byte-order mark.
pub fn text_of(bytes: &[u8]) -> Result<&str, String> {
    let text = std::str::from_utf8(bytes).map_err(|error| {
        let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n').count();
        format!("line {line} is not UTF-8 text. Save the file as UTF-8, not as ANSI or UTF-16")
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}
