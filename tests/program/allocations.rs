//! Once a scene is warm, its ticks and frames ask for no memory.

use zombie_smash::CATALOG;
use zombie_smash::engine::audio::Cues;
use zombie_smash::engine::game::Demo;
use zombie_smash::engine::game::Stage;
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::settings::Settings;
use zombie_smash::shell::{Driver, Origin};

use crate::memory;

#[test]
fn warm_ticks_and_frames_allocate_nothing() {
    for entry in CATALOG {
        let mut run = entry.start(Origin::Demo(Demo::Benchmark { bodies: Some(400) }));
        let (mut settings, mut cues, mut screen) =
            (Settings::default(), Cues::default(), Canvas::screen());
        settings.adopt(entry.info.actions, entry.info.switches);
        let mut frame_allocates = || {
            let before = memory::usage().requests;
            run.step(Driver::Bot, &mut Stage::new(&settings, &mut cues), None);
            cues.drain().for_each(drop);
            run.draw_scene(&settings, &mut screen);
            run.draw_interface(&settings, &mut screen);
            memory::usage().requests > before
        };
        let [_, warm] =
            [4000, 1000].map(|frames| (0..frames).filter(|_| frame_allocates()).count());
        assert!(warm == 0, "{}: {warm} of 1000 frames allocated", entry.info.name);
    }
}
