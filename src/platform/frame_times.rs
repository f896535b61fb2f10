//! The overlay that shows where each frame's time goes.

use std::time::Duration;

use crate::engine::gfx::palette::{BLUE, FIRE, GREEN, INK, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, Rect, rect};

/// How long after its time a frame began, and then each part of its work.
const PARTS: [(&str, u32); 4] =
    [("late", RED[3]), ("tick", GREEN[3]), ("draw", BLUE[3]), ("show", FIRE[2])];
const FRAMES: usize = 60;
const AREA: Rect = rect(4, HEIGHT - 56, 140, 52);
const MICROSECONDS_PER_PIXEL: u32 = 100;

/// The last second's frames, each in microseconds for each of its parts.
pub struct FrameTimes([[u32; PARTS.len()]; FRAMES]);

impl Default for FrameTimes {
    fn default() -> Self {
        Self([[0; PARTS.len()]; FRAMES])
    }
}

impl FrameTimes {
    /// Adds the newest frame.
    pub fn add(&mut self, parts: [Duration; PARTS.len()]) {
        self.0.copy_within(1.., 0);
        self.0[FRAMES - 1] = parts.map(|part| part.as_micros().min(1_000_000) as u32);
    }

    /// Draws a bar for each frame, and each part's mean.
    pub fn draw(&self, screen: &mut Canvas) {
        screen.fill(AREA, Paint::Tint(INK, 210));
        for (x, frame) in (AREA.x + 2..).zip(&self.0) {
            let mut top = AREA.bottom() - 2;
            for (&microseconds, (_, color)) in frame.iter().zip(PARTS) {
                let height = microseconds.div_ceil(MICROSECONDS_PER_PIXEL) as i32;
                top -= height;
                screen.fill(rect(x, top, 1, height).clipped(AREA), Paint::Solid(color));
            }
        }
        for (part, (name, color)) in PARTS.into_iter().enumerate() {
            let mean = self.0.iter().map(|frame| frame[part]).sum::<u32>() / FRAMES as u32;
            let text = format_args!("{name} {}.{:02} ms", mean / 1000, mean % 1000 / 10);
            Pen::new(color).right().write(
                screen,
                AREA.at(AREA.width - 4, 4 + 12 * part as i32),
                &text,
            );
        }
    }
}
