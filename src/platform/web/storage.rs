//! The data folder of a page: the browser's `localStorage`, with a key for each file.
//!
//! Setting a key either happens whole or not at all, and is done before the call returns, so a
//! page that is closing can still save. What cannot be stored is kept in memory, to be exported.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::bridge::{ask, tell};
use crate::engine::save::resembles_save;
use crate::shell::files::{Disk, PREVIOUS, check_size, damaged_name};

const ADVICE: &str = "Before you leave, choose Files and then Export saves.";

#[derive(Clone, Copy, PartialEq)]
enum Access {
    /// Another tab is saving.
    Waiting,
    /// That tab has gone, and the shell has yet to reload what it saved.
    Offered,
    Writing,
}

struct State {
    /// What our keys begin with. Pages that are opened from disk all share one storage.
    prefix: String,
    access: Access,
    is_blocked: bool,
    /// Files that could not be stored, or deleted if they have no bytes.
    unwritten: BTreeMap<String, Option<Vec<u8>>>,
    warnings: Vec<String>,
}

/// The browser's storage. Its clones are the same storage.
#[derive(Clone)]
pub struct Storage(Rc<RefCell<State>>);

impl Storage {
    pub fn open(app_name: &str, holds_lock: bool) -> Self {
        let mut state = State {
            prefix: format!("{app_name}/"),
            access: if holds_lock { Access::Writing } else { Access::Waiting },
            is_blocked: ask::<Vec<String>>(("storageKeys",)).is_err(),
            unwritten: BTreeMap::new(),
            warnings: Vec::new(),
        };
        if state.is_blocked {
            state.warnings.push(format!("This browser's storage is blocked. {ADVICE}"));
        } else if !holds_lock {
            let why = "Another tab has the game open. Saving starts here when that one closes.";
            state.warnings.push(why.to_string());
        }
        Self(Rc::new(RefCell::new(state)))
    }

    /// Notes that this tab may now save, or that another has begun to.
    pub fn set_lock(&self, is_held: bool) {
        let state = &mut *self.0.borrow_mut();
        if !is_held && state.access == Access::Writing {
            state
                .warnings
                .push(format!("Another tab is saving, so this one has stopped. {ADVICE}"));
        }
        state.access = if is_held { Access::Offered } else { Access::Waiting };
    }

    /// Whether another tab is the one that saves.
    pub fn is_read_only(&self) -> bool {
        self.0.borrow().access != Access::Writing
    }

    /// Stores a file that the player has opened. If that fails, it lasts until the page closes.
    pub fn keep(&self, name: &str, bytes: Vec<u8>) -> Result<(), String> {
        let state = &mut *self.0.borrow_mut();
        state.unwritten.remove(name);
        let stored = state.set(name, Some(&BASE64_STANDARD.encode(&bytes)));
        stored.inspect_err(|_| _ = state.unwritten.insert(name.to_string(), Some(bytes)))
    }
}

impl State {
    fn get(&self, name: &str) -> Result<Option<String>, String> {
        if self.is_blocked { Ok(None) } else { ask(("getItem", self.prefix.clone() + name)) }
    }

    fn set(&self, name: &str, text: Option<&str>) -> Result<(), String> {
        let key = self.prefix.clone() + name;
        match text {
            Some(text) => ask(("setItem", key, text)),
            None => ask(("removeItem", key)),
        }
    }

    fn save(&self, name: &str, bytes: Option<&[u8]>) -> Result<(), String> {
        let previous = format!("{name}{PREVIOUS}");
        let Some(bytes) = bytes else {
            return self.set(&previous, None).and_then(|()| self.set(name, None));
        };
        let old = self.get(name)?;
        self.set(name, Some(&BASE64_STANDARD.encode(bytes)))?;
        // When there is room for only one copy, the new one matters more.
        old.iter().for_each(|old| _ = self.set(&previous, Some(old)));
        Ok(())
    }
}

impl Disk for Storage {
    fn read(&self, name: &str, max_mebibytes: u64) -> io::Result<Option<Vec<u8>>> {
        let state = self.0.borrow();
        let bytes = match state.unwritten.get(name) {
            Some(bytes) => bytes.clone(),
            // Text that is not base64 is passed on as it is, to be found damaged.
            None => (state.get(name).map_err(io::Error::other)?)
                .map(|text| BASE64_STANDARD.decode(&text).unwrap_or_else(|_| text.into())),
        };
        check_size(bytes.as_ref().map_or(0, Vec::len) as u64, max_mebibytes).map(|()| bytes)
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let state = self.0.borrow();
        let keys: Vec<String> = ask(("storageKeys",)).unwrap_or_default();
        let stored = keys.iter().filter_map(|key| key.strip_prefix(&state.prefix));
        let names = stored.chain(state.unwritten.keys().map(String::as_str));
        let parts = names.map(|name| name.split_once('/').unwrap_or(("", name)));
        let inside = parts.filter(|part| part.0 == folder).map(|part| part.1.to_string());
        Vec::from_iter(BTreeSet::from_iter(inside))
    }

    fn store(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        if self.is_read_only() {
            return;
        }
        let state = &mut *self.0.borrow_mut();
        let is_save = |bytes: &Option<Vec<u8>>| bytes.as_deref().is_none_or(resembles_save);
        let was_failing = state.is_blocked || state.unwritten.values().any(is_save);
        let (mut unwritten, mut failure) = (std::mem::take(&mut state.unwritten), None);
        unwritten.insert(name.to_string(), bytes);
        // Saves that failed before are tried again with this one.
        unwritten.retain(|name, bytes| {
            !is_save(bytes)
                || state.save(name, bytes.as_deref()).map_err(|why| failure = Some(why)).is_err()
        });
        state.unwritten = unwritten;
        if let Some(why) = failure.filter(|_| !was_failing) {
            state.warnings.push(format!("Cannot save in this browser's storage: {why}. {ADVICE}"));
        }
    }

    fn can_store(&self, name: &str) -> bool {
        let state = self.0.borrow();
        !self.is_read_only() && !state.is_blocked && !state.unwritten.contains_key(name)
    }

    fn take_over(&mut self) -> bool {
        let access = &mut self.0.borrow_mut().access;
        let is_offered = *access == Access::Offered;
        if is_offered {
            *access = Access::Writing;
        }
        is_offered
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        if self.is_read_only() {
            return Ok(name.to_string());
        }
        let (taken, state) = (self.list(""), self.0.borrow());
        let aside = damaged_name(name, |name| taken.iter().any(|taken| taken == name));
        let moved = state.get(name).and_then(|text| state.set(&aside, text.as_deref()));
        moved.and_then(|()| state.set(name, None)).map(|()| aside).map_err(io::Error::other)
    }

    fn export(&mut self, stem: &str, extension: &str, bytes: Vec<u8>) -> io::Result<String> {
        let name = format!("{stem}.{extension}");
        tell(("download", &name, BASE64_STANDARD.encode(bytes)));
        Ok(format!("{name}, in your downloads"))
    }

    fn name(&self) -> String {
        "this browser's storage".to_string()
    }

    fn take_warning(&mut self) -> Option<String> {
        self.0.borrow_mut().warnings.pop()
    }

    fn finish(&mut self) {}
}
