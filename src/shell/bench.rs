//! Times a game's busiest scene: its real rules, played by its bot, and its real view.

use std::hint::black_box;
use std::time::Instant;

use serde::Serialize;

use super::run::{Driver, Entry, Origin, json};
use crate::engine::audio::Cues;
use crate::engine::game::{Demo, Stage};
use crate::engine::gfx::Canvas;
use crate::engine::settings::Settings;

/// Frames that are run first and not counted, while sprites are baked and the fight gets going.
const WARM_UP_FRAMES: usize = 300;
const TIMED_FRAMES: usize = 1200;

#[derive(Serialize)]
struct Timings {
    bodies: u64,
    tick_ms: f32,
    draw_ms: f32,
    frame_p99_ms: f32,
    /// The slowest of the regular saves, which the frames' times include.
    save_ms: f32,
}

/// Runs the scene and gives its timings as a line of JSON.
pub fn bench(entry: &Entry, bodies: Option<usize>) -> String {
    let mut run = entry.start(Origin::Demo(Demo::Benchmark { bodies }));
    let (mut settings, mut cues, mut screen) =
        (Settings::default(), Cues::default(), Canvas::screen());
    settings.adopt(entry.info.actions, entry.info.switches);

    let mut samples: [Vec<u64>; 4] = Default::default();
    let mut save_ns = 0;
    for frame in 0..WARM_UP_FRAMES + TIMED_FRAMES {
        let start = Instant::now();
        run.step(Driver::Bot, &mut Stage::new(&settings, &mut cues), None);
        cues.drain().for_each(drop);
        if let Some(format) =
            entry.info.run_format.filter(|_| frame % entry.info.save_period as usize == 0)
        {
            let before = start.elapsed();
            black_box(run.save().map(|bytes| format.seal(&bytes)));
            save_ns = save_ns.max((start.elapsed() - before).as_nanos() as u64);
        }
        let tick_ns = start.elapsed().as_nanos() as u64;
        run.draw_scene(&settings, &mut screen);
        run.draw_interface(&settings, &mut screen);
        let frame_ns = start.elapsed().as_nanos() as u64;
        if frame >= WARM_UP_FRAMES {
            let sample = [run.status().bodies as u64, tick_ns, frame_ns - tick_ns, frame_ns];
            samples.iter_mut().zip(sample).for_each(|(series, value)| series.push(value));
        }
    }
    samples.iter_mut().for_each(|series| series.sort_unstable());
    let [bodies, ticks_ns, draws_ns, frames_ns] = samples;
    let ms =
        |sorted: Vec<u64>, percentile: usize| sorted[TIMED_FRAMES * percentile / 100] as f32 / 1e6;
    json(&Timings {
        bodies: bodies[TIMED_FRAMES / 2],
        tick_ms: ms(ticks_ns, 50),
        draw_ms: ms(draws_ns, 50),
        frame_p99_ms: ms(frames_ns, 99),
        save_ms: save_ns as f32 / 1e6,
    })
}
