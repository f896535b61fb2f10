//! The swatter, which stands in for the pointer.

use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, INK};
use crate::engine::gfx::{Canvas, Paint, Pose};
use crate::engine::time::{Ticks, count_down};
use crate::games::bug_squasher::assets::art;

/// How long it takes to rise again. It comes down at once, on the tick of the click.
const RISE: Ticks = 10;
/// Half the width of its mesh, as drawn.
const MESH: f32 = 12.0;

/// How far through a swat the swatter is.
#[derive(Default)]
pub struct Swatter {
    rise_left: Ticks,
}

impl Swatter {
    /// Brings it down.
    pub fn strike(&mut self) {
        self.rise_left = RISE;
    }

    /// Moves on by a tick.
    pub fn tick(&mut self) {
        count_down(&mut self.rise_left);
    }

    /// Draws it with the middle of its mesh on `at`.
    pub fn draw(&self, at: Vec2, screen: &mut Canvas) {
        // Held high, it is larger and farther from its shadow.
        let height = 1.0 - (self.rise_left as f32 / RISE as f32).powi(2);
        let (scale, degrees) = (0.9 + 0.25 * height, -42.0 + 14.0 * height);
        let turned = heading(degrees) * scale;
        let position = |x: f32, y: f32| at + turned.rotate(vec2(x, y));
        let mut stroke = |from: Vec2, to: Vec2, width: f32, paint: Paint| {
            screen.line(from, to, width * scale, paint)
        };

        let (fall, shadow) = (vec2(5.0, 9.0) * height, Paint::Tint(INK, 40));
        stroke(position(0.0, -MESH) + fall, position(0.0, MESH) + fall, MESH * 2.0, shadow);
        stroke(position(0.0, MESH) + fall, position(0.0, 62.0) + fall, 4.0, shadow);

        // The mesh is see-through, which a drawing cannot be.
        stroke(position(0.0, -MESH), position(0.0, MESH), MESH * 1.9, Paint::Tint(BLUE[4], 70));
        for wire in [-7.5, -2.5, 2.5, 7.5] {
            stroke(position(wire, -MESH), position(wire, MESH), 0.9, Paint::Tint(BLUE[1], 170));
            stroke(position(-MESH, wire), position(MESH, wire), 0.9, Paint::Tint(BLUE[1], 170));
        }
        art::SWATTER.draw(screen, at.as_ivec2(), &Pose { degrees, ..Pose::PLAIN }.scaled(scale));
        screen.disc(at, 2.0, Paint::Solid(INK));
        screen.disc(at, 1.0, Paint::Solid(BONE));
    }
}
