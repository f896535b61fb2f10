//! Watches the asset folders that are in use, and reloads the files that are saved in them.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use super::compile;
use crate::engine::reload::Folder;
use crate::shell::Shell;

const POLL_PERIOD: Duration = Duration::from_millis(100);

/// The kinds of file, by how their names end. Sounds and songs go together, as songs use sounds.
const ART: &str = ".svg";
const AUDIO: &str = ".txt";

/// Some files, and when each was last saved.
type Listing = Vec<(PathBuf, Option<SystemTime>)>;

/// The end of a thread that watches and compiles, so that no frame waits for either.
pub struct Watcher {
    /// The kind of file that was reloaded, or else the mistake in it.
    reloads: Receiver<Result<&'static str, String>>,
}

impl Watcher {
    /// Starts to watch, if this is a development build.
    pub fn start() -> Option<Self> {
        if !cfg!(debug_assertions) {
            return None;
        }
        let (sender, reloads) = channel();
        let started = SystemTime::now();
        thread::spawn(move || {
            let mut known = HashMap::new();
            loop {
                thread::sleep(POLL_PERIOD);
                for folder in Folder::all_in_use() {
                    for kind in [ART, AUDIO] {
                        let files = list(folder, kind);
                        let changed = match known.insert((folder.path, kind), files.clone()) {
                            Some(before) => before != files,
                            None => files.iter().any(|(_, saved)| *saved > Some(started)),
                        };
                        if changed && sender.send(reload(folder, files).map(|()| kind)).is_err() {
                            return;
                        }
                    }
                }
            }
        });
        Some(Self { reloads })
    }

    /// Tells `shell` of what has been reloaded since the last call.
    pub fn report(&self, shell: &mut Shell) {
        for reloaded in self.reloads.try_iter() {
            match reloaded {
                Ok(ART) => shell.tell("Art reloaded", "Art reloaded".into()),
                Ok(_) => shell.tell("Sound reloaded", "Sound reloaded".into()),
                Err(mistake) => shell.warn(mistake),
            }
            shell.needs_drawing = true;
        }
    }
}

fn list(folder: &Folder, ending: &str) -> Listing {
    let mut files: Listing = (fs::read_dir(folder.path).into_iter().flatten().flatten())
        .filter(|entry| entry.file_name().to_string_lossy().to_lowercase().ends_with(ending))
        .map(|entry| {
            (entry.path(), fs::metadata(entry.path()).and_then(|file| file.modified()).ok())
        })
        .collect();
    files.sort();
    files
}

fn reload(folder: &Folder, files: Listing) -> Result<(), String> {
    let paths = Vec::from_iter(files.into_iter().map(|(path, _)| path));
    // A whole path would fill the screen, so a mistake names its file from `assets` on.
    let package = folder.path.rsplit_once("assets").map_or("", |(package, _)| package);
    folder.update(compile(&paths).map_err(|mistake| mistake.replacen(package, "", 1))?);
    Ok(())
}
