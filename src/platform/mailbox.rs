//! Passes values between threads. `std::sync::mpsc` would do, but costs 10 KB for each type sent.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

struct Contents<T> {
    letters: Vec<T>,
    closed: bool,
}

/// A queue. Its clones are the same queue.
pub struct Mailbox<T>(Arc<(Mutex<Contents<T>>, Condvar)>);

impl<T> Default for Mailbox<T> {
    fn default() -> Self {
        Self(Arc::new((
            Mutex::new(Contents { letters: Vec::new(), closed: false }),
            Condvar::new(),
        )))
    }
}

impl<T> Clone for Mailbox<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Mailbox<T> {
    fn contents(&self) -> MutexGuard<'_, Contents<T>> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a value, and wakes whoever waits.
    pub fn post(&self, letter: T) {
        self.leave(std::iter::once(letter));
        self.ring();
    }

    /// Adds values, to be found when a wait next ends.
    pub fn leave(&self, letters: impl Iterator<Item = T>) {
        self.contents().letters.extend(letters);
    }

    /// Wakes whoever waits.
    pub fn ring(&self) {
        self.0.1.notify_one();
    }

    /// The newest value, without waiting.
    pub fn take_one(&self) -> Option<T> {
        self.contents().letters.pop()
    }

    /// Waits up to `patience` for values, and leaves just those in `batch`. False once the mailbox
    /// is closed and empty.
    pub fn collect(&self, batch: &mut Vec<T>, patience: Duration) -> bool {
        let idle = |contents: &mut Contents<T>| contents.letters.is_empty() && !contents.closed;
        let waited = self.0.1.wait_timeout_while(self.contents(), patience, idle);
        let mut contents = waited.unwrap_or_else(PoisonError::into_inner).0;
        batch.clear();
        std::mem::swap(batch, &mut contents.letters);
        !(contents.closed && batch.is_empty())
    }
}
