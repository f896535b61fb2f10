//! The light on the lawn, which wears on from morning to evening, and the butterflies in it.

use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GREEN, INK, PURPLE};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, WIDTH};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;

/// The tint of each five waves in turn, and its strength in 256ths.
const TINTS: [(Color, u32); 4] = [(FIRE[3], 14), (BONE, 0), (FIRE[1], 30), (PURPLE[0], 56)];
const WINGS: [Color; 4] = [PURPLE[3], BLUE[4], FIRE[1], BONE];

/// Lays the shade of two trees, some sunbeams and the time of day over a finished lawn.
pub fn light(lawn: &mut Canvas, wave: u32, rng: &mut Rng) {
    let size = vec2(lawn.area().width as f32, lawn.area().height as f32);
    for crown in [vec2(size.x - 30.0, 50.0), vec2(50.0, size.y)] {
        for _ in 0..260 {
            let position =
                crown + rng.direction() * vec2(170.0, 100.0) * rng.between(0.0, 1.0).sqrt();
            lawn.ellipse(
                position,
                vec2(1.5, 1.0) * rng.between(3.0, 9.0),
                Paint::Tint(GREEN[0], 26),
            );
        }
    }
    for beam in 0..4 {
        let (x, width) = (beam as f32 * 130.0 + rng.between(-40.0, 30.0), rng.between(22.0, 50.0));
        let (top, foot) = (vec2(x, 0.0), vec2(x + 190.0, size.y));
        let corners = [top, top + Vec2::X * width, foot + Vec2::X * width * 1.6, foot];
        lawn.polygon(&corners, Paint::Tint(FIRE[3], 20));
    }
    let (color, strength) = TINTS[(wave as usize - 1) / 5 % TINTS.len()];
    lawn.fill(lawn.area(), Paint::Tint(color, strength));
}

/// Each flutters along a loop of its own, so nothing about it need be stored.
pub fn draw_butterflies(age: Ticks, screen: &mut Canvas) {
    let (middle, age) = (vec2(WIDTH as f32, HEIGHT as f32) * 0.55, age as f32);
    for (index, color) in (1u8..).zip(WINGS) {
        let turn = age * 0.07 + f32::from(index) * 97.0;
        let roam = vec2(heading(turn).x * 280.0, heading(turn * 1.7).y * 130.0);
        let position = middle + roam + heading(turn * 40.0) * 5.0;
        let spread = 0.6 + 1.6 * heading(turn * 260.0).x.abs();
        screen.ellipse(position + vec2(3.0, 12.0), vec2(spread + 1.0, 1.0), Paint::Tint(INK, 50));
        for side in [-spread, spread] {
            screen.ellipse(position + vec2(side, 0.0), vec2(spread, 2.4), Paint::Solid(color));
        }
        screen.line(position - Vec2::Y, position + Vec2::Y * 2.0, 1.0, Paint::Solid(GREEN[0]));
    }
}
