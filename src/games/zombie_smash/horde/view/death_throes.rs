//! A boss's death: it shudders among small blasts, glows ever whiter, and bursts.

use super::camera::Frame;
use super::clouds::{Clouds, Vapour};
use super::figures::draw_undead;
use crate::engine::geometry::{Vec2, heading, ivec2};
use crate::engine::gfx::palette::{BONE, FIRE};
use crate::engine::gfx::{Canvas, Pose};
use crate::engine::time::{Ticks, ticks};
use crate::games::zombie_smash::figures::undead::Stance;
use crate::games::zombie_smash::horde::data::Breed;

const DURATION: Ticks = ticks(1.5);
const BLAST_PERIOD: Ticks = 9;

pub struct DeathThroes {
    breed: Breed,
    /// In the ground's pixels.
    pub position: Vec2,
    age: Ticks,
}

impl DeathThroes {
    pub fn new(breed: Breed, position: Vec2) -> Self {
        Self { breed, position, age: 0 }
    }

    /// Moves on by a tick. True when the boss bursts.
    pub fn tick(&mut self, clouds: &mut Clouds) -> bool {
        if self.age.is_multiple_of(BLAST_PERIOD) {
            let way = heading(self.age as f32 * 15.3);
            clouds.ball(Vapour::Fire, self.position + way * 20.0, way * 30.0);
        }
        self.age += 1;
        self.age >= DURATION
    }

    pub fn draw(&self, frame: &Frame, screen: &mut Canvas) {
        let shudder = ivec2((self.age / 2 % 3) as i32 - 1, 0) * 2;
        // In a few steps, so that the sprite cache can keep each.
        let whiteness = self.age * 5 / DURATION * 50;
        let pose = Pose { outline: FIRE[3], ..Pose::PLAIN }.tinted(BONE, whiteness);
        let at = self.position.as_ivec2() + frame.camera.offset + shudder;
        draw_undead(self.breed, Stance::Rearing, at, pose, screen);
    }
}
