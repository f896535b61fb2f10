//! Saved files, and the care that they need: fall back to the previous copy, keep whatever is
//! damaged, never overwrite what cannot be read, and tell the player.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use crate::engine::save::{self, Format, Unreadable, stored_checksum};

/// What is added to a file's name for its previous copy.
pub const PREVIOUS: &str = ".bak";
/// A thousand times any real save. A larger file is not one of ours.
pub const MAX_SAVE_MEBIBYTES: u64 = 32;

/// The data folder, as the shell needs it. A name may have a sub-folder, as in `words/Year 3.txt`.
pub trait Disk {
    /// A file's bytes, or nothing if there is no such file. One over the limit is an error.
    fn read(&self, name: &str, max_mebibytes: u64) -> io::Result<Option<Vec<u8>>>;
    /// The same for a file that a player made, whose name they may not have typed exactly.
    fn read_player_file(&self, name: &str, max_mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
        self.read(name, max_mebibytes)
    }
    /// The names of the files in a sub-folder, without the folder's.
    fn list(&self, folder: &str) -> Vec<String>;
    /// Replaces a file in one step and keeps its previous copy, or deletes both if there are no
    /// `bytes`. It may return before the work is done.
    fn store(&mut self, name: &str, bytes: Option<Vec<u8>>);
    /// Whether storing this file would work now, as far as is known.
    fn can_store(&self, name: &str) -> bool;
    /// Tries again to claim a folder that could not be written. True the one time that it works.
    fn take_over(&mut self) -> bool;
    /// Moves a file out of harm's way, and gives its new name.
    fn set_aside(&mut self, name: &str) -> io::Result<String>;
    /// Writes a new file for the player under an unused name, and says where it is.
    fn export(&mut self, stem: &str, extension: &str, bytes: Vec<u8>) -> io::Result<String>;
    /// The folder, as it should be shown.
    fn name(&self) -> String;
    /// Something that has gone wrong since this was last asked.
    fn take_warning(&mut self) -> Option<String>;
    /// Waits until everything stored has been written. Nothing is written after it.
    fn finish(&mut self);
}

/// Turns a file's version and contents into a value.
type Parse<'a> = &'a mut dyn FnMut(u16, &[u8]) -> Result<(), Unreadable>;

struct Known {
    /// The whole file as last read or stored, or nothing if it does not exist.
    bytes: Option<Vec<u8>>,
    source: Source,
}

enum Source {
    /// It is on the disk, where it was last known to have this checksum if it existed.
    Disk(Option<u64>),
    /// What is on the disk could not be used, so it must not be replaced.
    LeftAlone,
    /// It stands for whatever is on the disk.
    Pinned,
}

/// Every file that the shell has touched. With no disk behind it, it forgets them all on exit.
#[derive(Default)]
pub struct Files {
    disk: Option<Box<dyn Disk>>,
    known: BTreeMap<String, Known>,
    /// A pinned file's usual name, and what to call it instead in messages.
    pub alias: Option<(String, String)>,
    /// What the player has yet to be told.
    pub notices: Vec<String>,
}

impl Files {
    /// Files that are kept on `disk`.
    pub fn on(disk: Box<dyn Disk>) -> Self {
        Self { disk: Some(disk), ..Self::default() }
    }

    /// Files that start as these names and bytes, and are kept nowhere.
    pub fn in_memory(contents: Vec<(String, Vec<u8>)>) -> Self {
        let mut files = Self::default();
        contents.into_iter().for_each(|(name, bytes)| files.pin(&name, Some(bytes)));
        files
    }

    /// The name and bytes of every file that is known to exist.
    pub fn all(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.known.iter().filter_map(|(name, file)| Some((name.as_str(), file.bytes.as_deref()?)))
    }

    /// Whether a file of this name has been loaded or pinned, even if there is no such file.
    pub fn knows(&self, name: &str) -> bool {
        self.known.contains_key(name)
    }

    /// What to call a file in a message.
    pub fn shown_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.alias.as_ref().filter(|(pinned, _)| pinned == name).map_or(name, |(_, alias)| alias)
    }

    /// The data folder as it should be shown, if there is one.
    pub fn folder_name(&self) -> Option<String> {
        self.disk.as_ref().map(|disk| disk.name())
    }

    /// Gives `parse` the newest good copy of a file, if there is one.
    pub fn load(&mut self, name: &str, format: Format, parse: Parse) {
        let mut open = |file: &[u8]| {
            format.unseal(file).and_then(|(version, contents)| parse(version, contents))
        };
        if let Some(known) = self.known.get(name) {
            // It was good when it was read or stored.
            _ = known.bytes.as_deref().map(open);
            return;
        }
        let known = match self.read_newest(name, &mut open) {
            Ok(bytes) => {
                Known { source: Source::Disk(bytes.as_deref().map(stored_checksum)), bytes }
            }
            Err(why) => {
                self.notices.push(format!(
                    "{name} {why}. It is left alone, and nothing is saved in its place."
                ));
                Known { bytes: None, source: Source::LeftAlone }
            }
        };
        self.known.insert(name.to_string(), known);
    }

    fn read_newest(
        &mut self,
        name: &str,
        open: &mut dyn FnMut(&[u8]) -> Result<(), Unreadable>,
    ) -> Result<Option<Vec<u8>>, String> {
        let Some(disk) = &mut self.disk else { return Ok(None) };
        let (mut good, mut bad_copies) = (None, Vec::new());
        for copy in [name.to_string(), format!("{name}{PREVIOUS}")] {
            let read = disk.read(&copy, MAX_SAVE_MEBIBYTES);
            let Some(file) = read.map_err(|error| format!("cannot be read: {error}"))? else {
                continue;
            };
            match open(&file) {
                Ok(()) => {
                    good = Some(file);
                    break;
                }
                Err(Unreadable::Newer) => return Err("is from a newer release".to_string()),
                Err(Unreadable::Damaged) => bad_copies.push((copy, save::resembles_save(&file))),
            }
        }
        let mut kept_as = None;
        for (copy, resembles_save) in bad_copies {
            // A good previous copy shows that a file is ours, however little of it is left.
            if resembles_save || good.is_some() {
                let aside = disk.set_aside(&copy);
                kept_as.get_or_insert(
                    aside.map_err(|error| format!("is damaged and cannot be moved: {error}"))?,
                );
            } else if copy == name {
                return Err(format!("in {} is not this game's file", disk.name()));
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
        let Some(known) = self.known.get_mut(name).filter(|known| known.bytes != bytes) else {
            return;
        };
        if let (Some(disk), Source::Disk(on_disk)) = (&mut self.disk, &mut known.source) {
            disk.store(name, bytes.clone());
            if disk.can_store(name) {
                *on_disk = bytes.as_deref().map(stored_checksum);
            }
        }
        known.bytes = bytes;
    }

    /// Whether a store of this file would reach the disk now.
    pub fn is_saving(&self, name: &str) -> bool {
        self.known.get(name).is_none_or(|known| matches!(known.source, Source::Disk(_)))
            && self.disk.as_ref().is_some_and(|disk| disk.can_store(name))
    }

    /// Starts saving, if that has become possible because another copy of the game has gone.
    ///
    /// Files that only we changed are then written. Those that the other copy changed are
    /// forgotten: nothing is stored under such a name until it has been loaded again. Our own
    /// versions of those are returned, to be merged.
    pub fn take_over(&mut self) -> Option<Files> {
        let disk = self.disk.as_mut()?;
        if !disk.take_over() {
            return None;
        }
        let mut superseded = Self::default();
        self.known.retain(|name, known| match &mut known.source {
            Source::Pinned => true,
            Source::Disk(on_disk) if newest_checksum(&**disk, name).ok() == Some(*on_disk) => {
                let ours = known.bytes.as_deref().map(stored_checksum);
                if std::mem::replace(on_disk, ours) != ours {
                    disk.store(name, known.bytes.clone());
                }
                true
            }
            Source::Disk(_) | Source::LeftAlone => {
                superseded.pin(name, known.bytes.take());
                false
            }
        });
        Some(superseded)
    }

    /// Has `bytes` stand for a player's file from now on, whatever is on the disk.
    pub fn pin(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        self.known.insert(name.to_string(), Known { bytes, source: Source::Pinned });
    }

    /// A file that the player made, if there is one. It is read afresh unless it has been pinned.
    pub fn player_file(&self, name: &str, max_mebibytes: u64) -> Result<Option<Vec<u8>>, String> {
        let read = match (self.known.get(name), &self.disk) {
            (Some(Known { bytes: Some(bytes), .. }), _) => {
                check_size(bytes.len() as u64, max_mebibytes).map(|()| Some(bytes.clone()))
            }
            (None, Some(disk)) => disk.read_player_file(name, max_mebibytes),
            _ => Ok(None),
        };
        read.map_err(|error| error.to_string())
    }

    /// The files in a sub-folder, sorted, by the names that [`Self::player_file`] takes:
    /// `words/Year 3.txt`, say. Hidden files are left out.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let pinned =
            self.all().filter_map(|(name, _)| name.strip_prefix(&prefix).map(String::from));
        let names: BTreeSet<_> =
            self.disk.iter().flat_map(|disk| disk.list(folder)).chain(pinned).collect();
        let visible = names.into_iter().filter(|name| !name.starts_with('.'));
        visible.map(|name| format!("{prefix}{name}")).collect()
    }

    /// Writes a new file for the player under an unused name, and says where it is.
    pub fn export(
        &mut self,
        stem: &str,
        extension: &str,
        bytes: Vec<u8>,
    ) -> Result<String, String> {
        let disk = self.disk.as_mut().ok_or("this run has no data folder to write in")?;
        let exported = disk.export(stem, extension, bytes);
        exported.map_err(|error| format!("cannot write in {}: {error}", disk.name()))
    }

    /// Waits until everything has been written, after which nothing more is.
    pub fn finish(&mut self) {
        self.disk.iter_mut().for_each(|disk| disk.finish());
    }

    /// The next thing that the player should be told.
    pub fn next_notice(&mut self) -> Option<String> {
        self.notices.pop().or_else(|| self.disk.as_mut()?.take_warning())
    }
}

/// The checksum of a file, or of its previous copy if it is missing.
fn newest_checksum(disk: &dyn Disk, name: &str) -> io::Result<Option<u64>> {
    let newest = match disk.read(name, MAX_SAVE_MEBIBYTES)? {
        None => disk.read(&format!("{name}{PREVIOUS}"), MAX_SAVE_MEBIBYTES)?,
        current => current,
    };
    Ok(newest.as_deref().map(stored_checksum))
}

/// An unused name to set a damaged file aside under.
pub fn damaged_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

/// Refuses a file that is over its limit.
pub fn check_size(bytes: u64, max_mebibytes: u64) -> io::Result<()> {
    if bytes > max_mebibytes << 20 {
        return Err(io::Error::other(format!("it is larger than {max_mebibytes} MiB")));
    }
    Ok(())
}
