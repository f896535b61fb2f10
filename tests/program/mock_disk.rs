//! A data folder in memory, which a test can look into, fill up, and share between copies of the game.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use zombie_smash::APP;
use zombie_smash::shell::Shell;
use zombie_smash::shell::files::{Disk, Files};
use zombie_smash::shell::launch::Launch;

use crate::harness::Player;

/// Its clones are the same folder. The first to open it holds its lock.
#[derive(Clone, Default)]
pub struct Folder {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    is_locked: Rc<Cell<bool>>,
    pub is_full: Rc<Cell<bool>>,
    holds_lock: bool,
}

impl Folder {
    pub fn holding(files: &[(&str, &[u8])]) -> Self {
        let folder = Self::default();
        files.iter().for_each(|(name, bytes)| folder.put(name, bytes));
        folder
    }

    pub fn put(&self, name: &str, bytes: &[u8]) {
        self.files.borrow_mut().insert(name.to_string(), bytes.to_vec());
    }

    /// Its files, as one more copy of the game sees them.
    pub fn files(&self) -> Files {
        Files::on(Box::new(Self { holds_lock: !self.is_locked.replace(true), ..self.clone() }))
    }

    /// A copy of the game, in a window.
    pub fn open(&self, words: &str) -> Player {
        let launch = Launch::from_words(&Vec::from_iter(words.split_whitespace())).unwrap();
        Player(Shell::new(APP, Launch { interactive: true, ..launch }, self.files()).unwrap())
    }

    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.files.borrow().get(name).cloned()
    }
}

impl Disk for Folder {
    fn read(&self, name: &str, _: u64) -> io::Result<Option<Vec<u8>>> {
        Ok(self.file(name))
    }

    fn store(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        if self.can_store(name) {
            let mut files = self.files.borrow_mut();
            files.remove(name);
            files.extend(bytes.map(|bytes| (name.to_string(), bytes)));
        }
    }

    fn can_store(&self, _: &str) -> bool {
        self.holds_lock && !self.is_full.get()
    }

    fn take_over(&mut self) -> bool {
        let is_taken = !self.is_locked.replace(true);
        self.holds_lock |= is_taken;
        is_taken
    }

    fn finish(&mut self) {
        self.is_locked.set(!std::mem::take(&mut self.holds_lock));
    }

    fn list(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let bytes = self.files.borrow_mut().remove(name);
        self.store("aside", bytes);
        Ok("aside".to_string())
    }

    fn export(&mut self, _: &str, _: &str, _: Vec<u8>) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn name(&self) -> String {
        "the folder".to_string()
    }

    fn take_warning(&mut self) -> Option<String> {
        None
    }
}
