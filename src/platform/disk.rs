//! The data folder. Files are written on a thread of their own, so that no frame waits for a disk.
//!
//! A save goes to a temporary file, is synced, and only then takes the real name, with the old
//! file kept as the previous copy. Killed at any moment, the program leaves one of the two whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use crate::engine::audio::{Clip, wav};
use crate::shell::files::{Disk, PREVIOUS};
use etcetera::BaseStrategy;

use super::mailbox::Mailbox;

/// A folder named `saves` beside the program, which makes it portable, or else the one that the
/// system sets aside for this user.
pub fn usual_folder() -> Option<PathBuf> {
    let beside = std::env::current_exe().map(|program| program.with_file_name("saves"));
    beside.ok().filter(|folder| folder.is_dir()).or_else(|| {
        let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(folders.data_dir().join("zombie-smash"))
    })
}

/// A whole file, unless it is larger than the limit.
pub fn read_limited(path: &Path, limit_mebibytes: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes, limit) = (File::open(path)?, Vec::new(), limit_mebibytes << 20);
    // A pipe has no size to ask for, so the reading is limited as well.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other(format!("it is larger than {limit_mebibytes} MiB")));
    }
    Ok(bytes)
}

/// A file's name, and its new bytes or nothing to delete it.
type Job = (String, Option<Vec<u8>>);

/// A data folder that is in use. Dropping it waits until everything has been written.
pub struct Folder {
    path: PathBuf,
    /// Nothing if this copy of the game must not write here.
    writer: Option<(Mailbox<Job>, JoinHandle<()>)>,
    troubles: Mailbox<String>,
}

impl Folder {
    /// Opens a folder, making it if need be. If it cannot be written, it can still be read.
    pub fn open(path: PathBuf) -> Self {
        let troubles = Mailbox::default();
        let writer = match lock(&path) {
            Ok(lock) => {
                let jobs = Mailbox::default();
                let (path, inbox, troubles) = (path.clone(), jobs.clone(), troubles.clone());
                Some((
                    jobs,
                    super::spawn(Box::new(move || write_jobs(&path, lock, &inbox, &troubles))),
                ))
            }
            Err(why) => {
                troubles.post(format!("Nothing will be saved in {}: {why}", path.display()));
                None
            }
        };
        Self { path, writer, troubles }
    }
}

/// Claims the folder, so that two copies of the game cannot write over each other.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let file = File::create(folder.join("lock"))?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::other("another copy of the game is using it"))
        }
        // Some file systems have no locks. Saving there is still better than not saving.
        _ => Ok(file),
    }
}

fn write_jobs(folder: &Path, _lock: File, jobs: &Mailbox<Job>, troubles: &Mailbox<String>) {
    let (mut batch, mut unwritten, mut open) = (Vec::new(), Vec::<Job>::new(), true);
    while open {
        open = jobs.collect(&mut batch, std::time::Duration::MAX);
        let mut told = !unwritten.is_empty();
        for job in batch.drain(..) {
            // On a slow disk, only the newest save of each file is worth writing.
            unwritten.retain(|(name, _)| *name != job.0);
            unwritten.push(job);
        }
        // One that fails is tried again with the next, and once more at the very end.
        unwritten.retain(|(name, bytes)| {
            let Err(error) = store(folder, name, bytes.as_deref()) else { return false };
            if !std::mem::replace(&mut told, true) {
                troubles.post(format!("Cannot save {name} in {}: {error}", folder.display()));
            }
            true
        });
    }
}

fn store(folder: &Path, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
    let [current, previous, temporary] =
        ["", PREVIOUS, ".tmp"].map(|ending| folder.join(format!("{name}{ending}")));
    let Some(bytes) = bytes else {
        // The previous copy goes first, or a crash between the two would bring an old run back.
        return unless_missing(fs::remove_file(previous))
            .and_then(|_| unless_missing(fs::remove_file(current)))
            .map(drop);
    };
    let mut file = File::create(&temporary)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    unless_missing(fs::rename(&current, previous))?;
    fs::rename(temporary, current)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// The first of `name(1)`, `name(2)` and so on that is not in `folder` yet.
pub fn unused_name(folder: &Path, name: &dyn Fn(u32) -> String) -> String {
    (1..).map(name).find(|name| !folder.join(name).exists()).unwrap_or_default()
}

impl Disk for Folder {
    fn read(&self, name: &str, limit_mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_limited(&self.path.join(name), limit_mebibytes))
    }

    /// Letter case does not matter, nor does the `.txt` that an editor may add unseen.
    fn real_name(&self, name: &str) -> String {
        let entries = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let mut names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
        let is_it = |real: &String| {
            matches!(real.to_ascii_lowercase().strip_prefix(name), Some("" | ".txt"))
        };
        names.find(is_it).filter(|_| !self.path.join(name).exists()).unwrap_or(name.to_string())
    }

    fn store(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        if let Some((jobs, _)) = &self.writer {
            jobs.post((name.to_string(), bytes));
        }
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        if self.writer.is_none() {
            return Ok(name.to_string());
        }
        let aside = unused_name(&self.path, &|number| format!("{name}.damaged-{number}"));
        fs::rename(self.path.join(name), self.path.join(&aside)).map(|()| aside)
    }

    fn sounds(&self) -> Vec<(String, Result<Clip, String>)> {
        let mut sounds = Vec::new();
        for entry in
            fs::read_dir(self.path.join(self.real_name("sounds"))).into_iter().flatten().flatten()
        {
            let name = entry.file_name().to_string_lossy().into_owned();
            // The other kinds cannot be read, but whoever tries one should be told.
            let is_sound = [".wav", ".mp3", ".ogg", ".flac"]
                .iter()
                .any(|kind| name.to_ascii_lowercase().ends_with(kind));
            if is_sound && !name.starts_with('.') {
                let file = read_limited(&entry.path(), wav::MAX_MEBIBYTES);
                sounds.push((
                    name,
                    file.map_err(|error| error.to_string()).and_then(|file| wav::read(&file)),
                ));
            }
        }
        sounds
    }

    fn trouble(&mut self) -> Option<String> {
        self.troubles.take_one()
    }

    fn finish(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            jobs.close();
            _ = thread.join();
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.finish();
    }
}
