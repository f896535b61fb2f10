//! Filling a vector with one value.
//!
//! The program is built for size, and the compiler then turns `[value; 8]`, and with it every
//! `splat`, into a loop through memory. Spelt out in fours, the same thing is one instruction.

use wide::{f32x4, f32x8, u32x4};

/// Eight of a number.
#[inline(always)]
pub fn eight(v: f32) -> f32x8 {
    wide::bytemuck::cast([four(v), four(v)])
}

/// Four of a number.
#[inline(always)]
pub fn four(v: f32) -> f32x4 {
    f32x4::from([v, v, v, v])
}

/// Four of a whole number, or of a colour.
#[inline(always)]
pub fn four_whole(v: u32) -> u32x4 {
    u32x4::from([v, v, v, v])
}

/// Each number without its sign.
#[inline(always)]
pub fn unsigned(numbers: f32x8) -> f32x8 {
    numbers.fast_max(f32x8::ZERO - numbers)
}
