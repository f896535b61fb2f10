//! Saves on the move: all of a data folder's in one file, which any copy of the program imports.

use std::collections::BTreeMap;

use super::files::{Disk, MAX_SAVE_MEBIBYTES, PREVIOUS};
use crate::engine::save::{self, Format, Unreadable};

/// The extension of an exported file.
pub const EXTENSION: &str = "saves";
const FORMAT: Format = Format { kind: *b"PACK", version: 1 };

/// Whole saved files by name. They are carried as they are, so no version of one needs to be known.
#[derive(Debug, Default, PartialEq)]
pub struct Saves(BTreeMap<String, Vec<u8>>);

impl Saves {
    /// The newest whole copy of every save on a disk.
    pub fn on(disk: &dyn Disk) -> Self {
        let (mut saves, mut names) = (Self::default(), disk.list(""));
        // A previous copy is read first, so that a whole current one replaces it.
        names.sort_by_key(|name| !name.ends_with(PREVIOUS));
        for name in names {
            if let Ok(Some(bytes)) = disk.read(&name, MAX_SAVE_MEBIBYTES) {
                saves.add(name.strip_suffix(PREVIOUS).unwrap_or(&name), &bytes);
            }
        }
        saves
    }

    /// Adds a file if it is a whole save with a plain name, and says whether it is.
    pub fn add(&mut self, name: &str, bytes: &[u8]) -> bool {
        // An exported file may come from anyone, so no name may lead out of the data folder.
        let is_plain =
            !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':']);
        let is_spare = [PREVIOUS, ".tmp", ".damaged-"].iter().any(|mark| name.contains(mark));
        let is_save = save::kind_of(bytes).is_some_and(|kind| kind != FORMAT.kind);
        let belongs = is_plain && !is_spare && is_save;
        if belongs {
            self.0.insert(name.to_string(), bytes.to_vec());
        }
        belongs
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The bytes of the exported file.
    pub fn pack(&self) -> Vec<u8> {
        FORMAT.seal(&save::encode(&self.0))
    }

    /// The saves in an exported file, or why it cannot be used.
    pub fn unpack(file: &[u8]) -> Result<Self, &'static str> {
        let unpacked = FORMAT.unseal(file).and_then(|(_, contents)| {
            let mut saves = Self::default();
            let files: BTreeMap<String, Vec<u8>> = save::decode(contents)?;
            save::require(files.iter().all(|(name, bytes)| saves.add(name, bytes)))?;
            Ok(saves)
        });
        unpacked.map_err(|why| match why {
            Unreadable::Newer => "it is from a newer release",
            Unreadable::Damaged => "it is damaged, or is not a file of exported saves",
        })
    }

    /// Stores them on a disk, and says what was done. If that replaces any, all that were there
    /// are exported first, so the import can be undone.
    pub fn import(self, disk: &mut dyn Disk) -> Result<String, String> {
        let before = Self::on(disk);
        let mut outcome = "The saves are imported.".to_string();
        if self.0.iter().any(|(name, new)| before.0.get(name).is_some_and(|old| old != new)) {
            let backup = disk.export("before-import", EXTENSION, before.pack());
            let backup = backup.map_err(|error| format!("the old ones cannot be kept: {error}"))?;
            outcome += &format!(" Those that were here are kept in {backup}");
        }
        self.0.into_iter().for_each(|(name, bytes)| disk.store(&name, Some(bytes)));
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_holds_anything_but_saves_with_plain_names_is_refused() {
        let save = Format { kind: *b"TEST", version: 9 }.seal(b"run");
        let unpack = |name: &str, bytes: &[u8]| {
            Saves::unpack(&Saves([(name.to_string(), bytes.to_vec())].into()).pack())
        };
        assert_eq!(unpack("game.run", &save).unwrap().0["game.run"], save);
        assert!(unpack("game.run", b"text").is_err());
        for name in ["../game.run", "/tmp/game.run", "..", "c:game.run", "a\\b", "", "game.run.bak"]
        {
            assert!(unpack(name, &save).is_err(), "{name}");
        }
    }
}
