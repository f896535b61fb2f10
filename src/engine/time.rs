//! The fixed timestep: time, counted in ticks. Whole numbers never drift, so every machine agrees on them.

use std::fmt;

/// A length of time, in sixtieths of a second.
pub type Ticks = u32;

/// How often every game advances, whatever the display does.
pub const TICKS_PER_SECOND: Ticks = 60;

/// The length of one tick.
pub const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// `seconds`, to the nearest tick.
pub const fn ticks(seconds: f32) -> Ticks {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as Ticks
}

/// Takes one tick off a timer. True only on the tick when it runs out.
pub fn count_down(timer: &mut Ticks) -> bool {
    let last_tick = *timer == 1;
    *timer = timer.saturating_sub(1);
    last_tick
}

/// A number of ticks, written as minutes and seconds.
pub struct Clock(pub u64);

impl fmt::Display for Clock {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0 / u64::from(TICKS_PER_SECOND);
        write!(out, "{}:{:02}", seconds / 60, seconds % 60)
    }
}
