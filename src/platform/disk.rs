//! The data folder. Files are written on a thread of their own, so that no frame waits for a disk.
//!
//! A save goes to a temporary file, is synced, and only then takes the real name, with the old
//! file kept as the previous copy. Killed at any moment, the program leaves one of the two whole.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use etcetera::BaseStrategy;

use super::output;
use crate::engine::save;
use crate::shell::files::{Disk, PREVIOUS, check_size, damaged_name};

/// How soon a save that failed is tried again.
const RETRY_PERIOD: Duration = Duration::from_secs(2);

/// A folder named `saves` beside the program, which makes it portable, or else the one that the
/// system sets aside for this user.
pub fn usual_folder(program: &str) -> Option<PathBuf> {
    let beside = std::env::current_exe().map(|program| program.with_file_name("saves"));
    beside.ok().filter(|folder| folder.is_dir()).or_else(|| {
        let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(folders.data_dir().join(program))
    })
}

/// A whole file, unless it is larger than the limit.
pub fn read_limited(path: &Path, max_mebibytes: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    check_size(file.metadata()?.len(), max_mebibytes)?;
    // A pipe has no size to ask for, so the reading is limited as well.
    file.take((max_mebibytes << 20) + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64, max_mebibytes).map(|()| bytes)
}

/// A file's name, and its new bytes or nothing to delete it.
type Job = (String, Option<Vec<u8>>);

/// What has gone wrong. The writer's thread and the game's share it.
#[derive(Default)]
struct Health {
    /// The files whose last save failed.
    failing: BTreeSet<String>,
    /// What the player has yet to be told.
    warnings: Vec<String>,
}

fn locked(health: &Mutex<Health>) -> MutexGuard<'_, Health> {
    health.lock().unwrap_or_else(PoisonError::into_inner)
}

enum Access {
    /// Another copy of the game has the folder, or it cannot be written. It can still be read.
    Waiting,
    Writing(Sender<Job>, JoinHandle<()>),
    Finished,
}

/// A data folder that is in use. Dropping it waits until everything has been written.
pub struct Folder {
    path: PathBuf,
    access: Access,
    health: Arc<Mutex<Health>>,
}

impl Folder {
    /// Opens a folder, making it if need be. If it cannot be written, it can still be read.
    pub fn open(path: PathBuf) -> Self {
        let mut folder = Self { path, access: Access::Waiting, health: Arc::default() };
        if let Err(why) = folder.start_writing() {
            let warning = format!("Nothing will be saved in {}: {why}", folder.path.display());
            locked(&folder.health).warnings.push(warning);
        }
        folder
    }

    fn start_writing(&mut self) -> io::Result<()> {
        let locks = lock(&self.path)?;
        // Better to learn now than at the first save that no file can be made here.
        fs::remove_file(output::create_temporary(&self.path)?.1)?;
        let (jobs, inbox) = mpsc::channel();
        let (path, health) = (self.path.clone(), self.health.clone());
        let writer = thread::spawn(move || {
            write_jobs(&path, &inbox, &health);
            drop(locks);
        });
        self.access = Access::Writing(jobs, writer);
        Ok(())
    }
}

/// Claims the folder, so that two copies of the game cannot write over each other.
fn lock(folder: &Path) -> io::Result<Vec<File>> {
    fs::create_dir_all(folder)?;
    let path = folder.join("lock");
    // A run under sudo leaves a file that we may only read, or not even that. So the folder itself
    // is locked as well, on the systems that allow it.
    let file = File::options().read(true).write(true).create(true).truncate(false).open(&path);
    let opened = [file.or_else(|_| File::open(&path)), File::open(folder)];
    let locks: Vec<_> = opened.into_iter().flatten().collect();
    // Some file systems have no locks. Saving there is still better than not saving.
    if locks.iter().any(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock))) {
        return Err(io::Error::other(format!(
            "another copy of the game holds {}. Saving starts when it closes",
            path.display()
        )));
    }
    Ok(locks)
}

fn write_jobs(folder: &Path, jobs: &Receiver<Job>, health: &Mutex<Health>) {
    let (mut unwritten, mut open) = (Vec::<Job>::new(), true);
    while open {
        let patience = if unwritten.is_empty() { Duration::MAX } else { RETRY_PERIOD };
        let first = jobs.recv_timeout(patience);
        open = first != Err(RecvTimeoutError::Disconnected);
        for job in first.into_iter().chain(jobs.try_iter()) {
            // On a slow disk, only the newest save of each file is worth writing.
            unwritten.retain(|(name, _)| *name != job.0);
            unwritten.push(job);
        }
        // One that fails is tried again until the very end.
        let mut errors = BTreeMap::new();
        for (name, bytes) in &unwritten {
            errors.extend(store(folder, name, bytes.as_deref()).err().map(|e| (name.clone(), e)));
        }
        unwritten.retain(|(name, _)| errors.contains_key(name));
        let mut health = locked(health);
        if let Some((name, error)) = errors.first_key_value().filter(|_| health.failing.is_empty())
        {
            health.warnings.push(format!("Cannot save {name} in {}: {error}", folder.display()));
        }
        health.failing = errors.into_keys().collect();
    }
}

fn store(folder: &Path, name: &str, bytes: Option<&[u8]>) -> io::Result<()> {
    let [current, previous, temporary] =
        ["", PREVIOUS, ".tmp"].map(|ending| folder.join(format!("{name}{ending}")));
    if let Some(path) = [&current, &temporary].into_iter().find(|path| is_foreign(path)) {
        return Err(io::Error::other(format!("{} is not this game's file", path.display())));
    }
    let previous = Some(previous).filter(|path| !is_foreign(path));
    let Some(bytes) = bytes else {
        // The previous copy goes first, or a crash between the two would bring an old run back.
        return previous.iter().chain([&current]).try_for_each(|path| remove(path));
    };
    remove(&temporary)?;
    let mut file = File::create_new(&temporary)?;
    let written = file.write_all(bytes).and_then(|()| output::sync(&file));
    written.inspect_err(|_| _ = remove(&temporary))?;
    if let Some(previous) = previous {
        unless_missing(fs::rename(&current, previous))?;
    }
    fs::rename(temporary, current)
}

/// Whether something has this name that is not a save of ours, whole or damaged.
fn is_foreign(path: &Path) -> bool {
    let is_ours = || output::first_bytes(path).is_ok_and(|header| save::resembles_save(&header));
    output::is_taken(path) && !(path.is_file() && is_ours())
}

fn remove(path: &Path) -> io::Result<()> {
    unless_missing(fs::remove_file(path)).map(drop)
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        other => other.map(Some),
    }
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned())
}

/// Where a player's file or folder really is. Letter case does not matter, nor does the `.txt` that
/// an editor may add unseen.
pub fn real_path(folder: &Path, name: &str) -> PathBuf {
    name.split('/').fold(folder.to_path_buf(), |folder, part| {
        let (exact, wanted) = (folder.join(part), part.to_lowercase());
        let matches =
            |real: &String| matches!(real.to_lowercase().strip_prefix(&wanted), Some("" | ".txt"));
        match names_in(&folder).find(matches) {
            Some(real) if !exact.exists() => folder.join(real),
            _ => exact,
        }
    })
}

impl Disk for Folder {
    fn read(&self, name: &str, max_mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_limited(&self.path.join(name), max_mebibytes))
    }

    fn read_player_file(&self, name: &str, max_mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
        unless_missing(read_limited(&real_path(&self.path, name), max_mebibytes))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let path = real_path(&self.path, folder);
        names_in(&path).filter(|name| !path.join(name).is_dir()).collect()
    }

    fn store(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        if let Access::Writing(jobs, _) = &self.access {
            _ = jobs.send((name.to_string(), bytes));
        }
    }

    fn can_store(&self, name: &str) -> bool {
        matches!(self.access, Access::Writing(..)) && !locked(&self.health).failing.contains(name)
    }

    fn take_over(&mut self) -> bool {
        matches!(self.access, Access::Waiting) && self.start_writing().is_ok()
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        if !matches!(self.access, Access::Writing(..)) {
            return Ok(name.to_string());
        }
        let aside = damaged_name(name, |name| output::is_taken(&self.path.join(name)));
        fs::rename(self.path.join(name), self.path.join(&aside)).map(|()| aside)
    }

    fn export(&mut self, stem: &str, extension: &str, bytes: Vec<u8>) -> io::Result<String> {
        let path = output::write_numbered(&self.path, stem, extension, &bytes)?;
        Ok(path.display().to_string())
    }

    fn name(&self) -> String {
        std::path::absolute(&self.path).as_ref().unwrap_or(&self.path).display().to_string()
    }

    fn take_warning(&mut self) -> Option<String> {
        locked(&self.health).warnings.pop()
    }

    fn finish(&mut self) {
        if let Access::Writing(jobs, writer) = std::mem::replace(&mut self.access, Access::Finished)
        {
            drop(jobs);
            _ = writer.join();
        }
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        self.finish();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::save::Format;
    use crate::shell::files::Files;

    const FORMAT: Format = Format { kind: *b"TEST", version: 1 };

    fn open(folder: &Path) -> Files {
        Files::on(Box::new(Folder::open(folder.to_path_buf())))
    }

    fn load(files: &mut Files, name: &str) -> String {
        let mut text = String::new();
        files.load(name, FORMAT, &mut |_, contents| {
            text = String::from_utf8_lossy(contents).into_owned();
            Ok(())
        });
        text
    }

    fn save(files: &mut Files, name: &str, text: &str) {
        load(files, name);
        files.store(name, FORMAT, Some(text.as_bytes()));
    }

    #[test]
    fn a_second_copy_saves_once_the_first_has_gone_and_overwrites_none_of_its_saves() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["both", "ours"] {
            fs::write(folder.path().join(name), FORMAT.seal(b"old")).unwrap();
        }
        let (mut first, mut second) = (open(folder.path()), open(folder.path()));
        assert!(second.next_notice().unwrap().contains("lock"));
        save(&mut second, "both", "second's");
        save(&mut second, "ours", "second's");
        save(&mut first, "both", "first's");
        assert!(
            first.is_saving("both") && !second.is_saving("ours") && second.take_over().is_none()
        );

        drop(first);
        // A process that another test starts shares our locks for an instant.
        while second.take_over().is_none() {
            thread::sleep(Duration::from_millis(1));
        }
        assert!(second.take_over().is_none() && second.is_saving("ours"));
        second.store("both", FORMAT, Some(b"stale"));
        assert_eq!(load(&mut second, "both"), "first's");
        drop(second);
        let third = &mut open(folder.path());
        assert_eq!([load(third, "both"), load(third, "ours")], ["first's", "second's"]);
    }

    #[test]
    fn a_save_that_fails_is_known_to_and_is_tried_again() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("run.tmp")).unwrap();
        let mut files = open(folder.path());
        save(&mut files, "run", "kept");
        while files.is_saving("run") {
            thread::sleep(Duration::from_millis(1));
        }
        assert!(files.next_notice().unwrap().contains("run.tmp"));
        fs::remove_dir(folder.path().join("run.tmp")).unwrap();
        drop(files);
        assert_eq!(load(&mut open(folder.path()), "run"), "kept");
    }

    #[test]
    fn players_files_are_listed_and_read_in_any_case_and_exports_replace_nothing() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("Words/deeper")).unwrap();
        for name in ["Words/Année 3.csv", "Words/.DS_Store"] {
            fs::write(folder.path().join(name), "un").unwrap();
        }
        let mut files = open(folder.path());
        files.pin("words/#1.txt", Some(b"pinned".to_vec()));
        assert_eq!(files.list("words"), ["words/#1.txt", "words/Année 3.csv"]);
        assert_eq!(files.player_file("words/ANNÉE 3.csv", 1), Ok(Some(b"un".to_vec())));
        let paths = ["one", "two"].map(|text| files.export("log", "csv", text.into()).unwrap());
        assert_eq!(paths.map(|path| fs::read_to_string(path).unwrap()), ["one", "two"]);
    }
}
