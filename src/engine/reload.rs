//! Hot reloading: in a development build, an asset that is saved replaces the one that was compiled in.
//!
//! Each compiled asset knows its [`Source`]. Just before the engine uses one, it asks for the latest
//! version from that [`Folder`]. The platform watches the folders that are in use, and fills them
//! again when a file changes. In a release build no asset has a source, and all this is left out.

use std::sync::{Mutex, Once, RwLock};

use serde::{Deserialize, Deserializer};

use super::audio::{Recipe, Song};
use super::gfx::Drawing;

static FOLDERS_IN_USE: Mutex<Vec<&'static Folder>> = Mutex::new(Vec::new());
const NEVER_POISONED: &str = "nothing panics while it holds this lock";

/// Where an asset came from.
#[derive(Debug)]
pub struct Source {
    /// The folder that its file is in.
    pub folder: &'static Folder,
    /// Its name in that file.
    pub name: &'static str,
}

/// A folder of asset files, and what has been reloaded from it.
#[derive(Debug)]
pub struct Folder {
    /// Where it was when the program was built.
    pub path: &'static str,
    in_use: Once,
    reloaded: RwLock<Assets>,
}

/// Assets by name, as the asset compiler gives them.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Assets {
    /// From the SVG files.
    #[serde(deserialize_with = "leak")]
    pub art: Named<Drawing>,
    /// From `sounds.txt`.
    #[serde(deserialize_with = "leak")]
    pub sounds: Named<Recipe>,
    /// From `songs.txt`.
    #[serde(deserialize_with = "leak")]
    pub songs: Named<Song>,
}

type Named<T> = &'static [(&'static str, T)];

impl Folder {
    /// The folder at `path`, with nothing reloaded yet.
    pub const fn new(path: &'static str) -> Self {
        let reloaded = RwLock::new(Assets { art: &[], sounds: &[], songs: &[] });
        Self { path, in_use: Once::new(), reloaded }
    }

    /// Every folder that an asset has been used from.
    pub fn all_in_use() -> Vec<&'static Self> {
        FOLDERS_IN_USE.lock().expect(NEVER_POISONED).clone()
    }

    /// Takes in new versions of some assets. A kind that `new` has none of stays as it is.
    pub fn update(&self, new: Assets) {
        fn replace<T>(old: &mut Named<T>, new: Named<T>) {
            *old = if new.is_empty() { old } else { new };
        }
        let old = &mut *self.reloaded.write().expect(NEVER_POISONED);
        replace(&mut old.art, new.art);
        replace(&mut old.sounds, new.sounds);
        replace(&mut old.songs, new.songs);
    }
}

/// The reloaded version of the asset from `source`, if there is one among those of its `kind`.
#[inline]
pub(super) fn latest<T>(
    source: Option<&'static Source>,
    kind: fn(Assets) -> Named<T>,
) -> Option<&'static T> {
    let &Source { folder, name } = source.filter(|_| cfg!(debug_assertions))?;
    folder.in_use.call_once(|| FOLDERS_IN_USE.lock().expect(NEVER_POISONED).push(folder));
    let reloaded = kind(*folder.reloaded.read().expect(NEVER_POISONED));
    reloaded.iter().find(|(known, _)| *known == name).map(|(_, asset)| asset)
}

/// Reads a value and never frees it, so that a reloaded asset is as `'static` as a compiled one.
pub(super) fn leak<'de, D, T>(from: D) -> Result<&'static T, D::Error>
where
    D: Deserializer<'de>,
    T: ?Sized,
    Box<T>: Deserialize<'de>,
{
    Ok(Box::leak(Box::deserialize(from)?))
}
