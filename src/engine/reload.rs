//! Hot reloading: in a development build, an asset that is saved replaces the one that was compiled in.
//!
//! Each compiled asset knows its [`Source`]. Just before the engine uses one, it asks for the latest
//! version from that [`Folder`]. The platform watches the folders that are in use, and fills them
//! again when a file changes. In a release build no asset has a source, and all this is left out.

use std::any::Any;
use std::sync::{Mutex, Once, RwLock};

use serde::{Deserialize, Deserializer};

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
    /// Drawings, sounds and songs by name, the newest last.
    reloaded: RwLock<Vec<(&'static str, &'static (dyn Any + Send + Sync))>>,
}

impl Folder {
    /// The folder at `path`, with nothing reloaded yet.
    pub const fn new(path: &'static str) -> Self {
        Self { path, in_use: Once::new(), reloaded: RwLock::new(Vec::new()) }
    }

    /// Every folder that an asset has been used from.
    pub fn all_in_use() -> Vec<&'static Self> {
        FOLDERS_IN_USE.lock().expect(NEVER_POISONED).clone()
    }

    /// Takes in new versions of some assets.
    pub fn update<T: Send + Sync>(&self, assets: &'static [(&'static str, T)]) {
        let new = assets.iter().map(|(name, asset)| (*name, asset as &(dyn Any + Send + Sync)));
        self.reloaded.write().expect(NEVER_POISONED).extend(new);
    }
}

/// The newest reloaded version of the asset from `source`, if there is one.
#[inline]
pub(super) fn latest<T>(source: Option<&'static Source>) -> Option<&'static T> {
    let &Source { folder, name } = source.filter(|_| cfg!(debug_assertions))?;
    folder.in_use.call_once(|| FOLDERS_IN_USE.lock().expect(NEVER_POISONED).push(folder));
    let reloaded = folder.reloaded.read().expect(NEVER_POISONED);
    let mut namesakes = reloaded.iter().rev().filter(|(known, _)| *known == name);
    namesakes.find_map(|&(_, asset)| (asset as &dyn Any).downcast_ref())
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
