//! Watches the asset folders that are in use, and reloads the files that are saved in them.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use super::compiler::compile;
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
                Ok(ART) => {
                    shell.rebake_art();
                    shell.tell("Art reloaded", "Art reloaded".into());
                }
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
    let assets = compile(&paths).map_err(|mistake| mistake.replacen(package, "", 1))?;
    folder.update(assets.art.leak());
    folder.update(assets.sounds.leak());
    folder.update(assets.songs.leak());
    Ok(())
}

#[cfg(all(test, debug_assertions))]
mod tests {
    use super::*;
    use crate::engine::audio::bank::SoundBank;
    use crate::engine::audio::mixer::Message;
    use crate::engine::audio::{Cue, Song};
    use crate::engine::geometry::ivec2;
    use crate::engine::gfx::palette::{BLUE, RED};
    use crate::engine::gfx::{Canvas, Drawing, Pose};
    use crate::engine::reload::Source;

    #[test]
    fn a_saved_file_replaces_its_assets_and_a_mistake_keeps_the_last_good_ones() {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().to_str().unwrap().to_string().leak();
        let folder = Box::leak(Box::new(Folder::new(path)));
        let source = Some(&*Box::leak(Box::new(Source { folder, name: "it" })));
        let dot = Drawing { step: 1.0, parts: &[], shapes: &[0, 9, 8, 1, 0, 0], source };
        let song = &*Box::leak(Box::new(Song { bpm: 60, bars: &[], tracks: &[], source }));
        let mut screen = Canvas::screen();
        let mut dot_color = || {
            (0..3).for_each(|_| dot.draw(&mut screen, ivec2(9, 9), &Pose::PLAIN));
            screen.get(ivec2(9, 9)).unwrap()
        };
        assert_eq!(dot_color(), RED[2]);

        let watcher = Watcher::start().unwrap();
        let save = |name: &str, text: &str| {
            // Renaming is atomic, so the watcher cannot see half a file. The pause makes its time
            // differ from the last, on a file system with a coarse clock.
            thread::sleep(POLL_PERIOD);
            fs::write(scratch.path().join("draft"), text).unwrap();
            fs::rename(scratch.path().join("draft"), scratch.path().join(name)).unwrap();
            watcher.reloads.recv_timeout(Duration::from_secs(60)).unwrap()
        };
        let svg = "<svg xmlns='http://www.w3.org/2000/svg'><g id='it'><circle r='4' fill='#2c62b5'/></g></svg>";
        assert_eq!(save("dot.svg", svg), Ok(ART));
        assert_eq!(dot_color(), BLUE[1]);
        assert!(
            save("dot.svg", &svg.replace("2c62b5", "0000ff")).unwrap_err().contains("dot.svg:1")
        );
        assert_eq!(dot_color(), BLUE[1]);

        assert_eq!(save("sounds.txt", "sound drum\n noise"), Ok(AUDIO));
        assert_eq!(save("songs.txt", "bar a x . x .\nsong it bpm=90\n track drum : a"), Ok(AUDIO));
        let message = SoundBank::default().message_for(Cue::Music(Some(song), 0.0));
        assert!(matches!(message, Some(Message::Music(Some((Song { bpm: 90, .. }, _)), _))));
    }
}
