//! Once a scene is warm, its ticks and frames ask for no memory. This counts every request.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use zombie_smash::CATALOG;
use zombie_smash::engine::audio::Cues;
use zombie_smash::engine::game::Stage;
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::settings::Settings;
use zombie_smash::shell::{Driver, Origin};

static REQUESTS: AtomicU64 = AtomicU64::new(0);

struct Counting;

// SAFETY: every call is passed straight on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        REQUESTS.fetch_add(1, Relaxed);
        // SAFETY: the caller's promises hold for the system's allocator too.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn warm_ticks_and_frames_allocate_nothing() {
    for entry in CATALOG {
        let mut run = entry.start(Origin::Busiest(Some(400)));
        let (mut settings, mut cues, mut screen) =
            (Settings::default(), Cues::default(), Canvas::screen());
        settings.adopt(entry.info.actions, entry.info.switches);
        let mut frame_allocates = || {
            let before = REQUESTS.load(Relaxed);
            run.step(Driver::Bot, &mut Stage::new(&settings, &mut cues), None);
            cues.drain().for_each(drop);
            run.draw_scene(&settings, &mut screen);
            run.draw_interface(&settings, &mut screen);
            REQUESTS.load(Relaxed) > before
        };
        let [_, warm] =
            [4000, 1000].map(|frames| (0..frames).filter(|_| frame_allocates()).count());
        assert!(warm == 0, "{}: {warm} of 1000 frames allocated", entry.info.name);
    }
}
