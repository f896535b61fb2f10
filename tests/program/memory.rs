//! Counts what each test's own thread asks of the allocator.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// What a thread has asked for so far.
#[derive(Clone, Copy)]
pub struct Usage {
    pub requests: u64,
    pub held_bytes: isize,
    pub largest_bytes: usize,
}

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(Usage { requests: 0, held_bytes: 0, largest_bytes: 0 }) };
}

pub fn usage() -> Usage {
    USAGE.get()
}

struct Counting;

// SAFETY: every call is passed straight on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Usage { requests, held_bytes, largest_bytes } = usage();
        USAGE.set(Usage {
            requests: requests + 1,
            held_bytes: held_bytes + layout.size() as isize,
            largest_bytes: largest_bytes.max(layout.size()),
        });
        // SAFETY: the caller's promises hold for the system's allocator too.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        USAGE.set(Usage { held_bytes: usage().held_bytes - layout.size() as isize, ..usage() });
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;
