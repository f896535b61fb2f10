//! Bodies and boards that fly through the air. What comes to rest is painted into the ground.

use super::assets::art;
use super::camera::PIXELS_PER_METRE;
use super::crowd::walker_colors;
use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::gfx::palette::{BLUE, GREY, INK, RED, mix};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at};
use crate::engine::gfx::{Canvas, Pose, Sprite};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;
use crate::games::zombie_smash::horde::rules::Terrain;

const MAX_PIECES: usize = 200;
/// At most one body is left lying in this long, or they would hide the map.
const CORPSE_PERIOD: Ticks = 4;
const ANGLES: usize = 8;
/// In pixels a tick, each tick.
const GRAVITY: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Body,
    Charred,
    Ice,
    Board,
}

const PIECES: [Piece; 4] = [Piece::Body, Piece::Charred, Piece::Ice, Piece::Board];

/// Lengths are in the ground's pixels.
struct Flying {
    piece: Piece,
    position: Vec2,
    velocity: Vec2,
    height: f32,
    climb: f32,
    /// In steps of the sprite sheet's angles.
    angle: f32,
    spin: f32,
}

pub struct Debris {
    flying: Vec<Flying>,
    sprites: SpriteSheet,
    /// Until another body may stay where it lands.
    corpse_wait: Ticks,
    rng: Rng,
}

impl Debris {
    pub fn new() -> Self {
        let sprites = SpriteSheet::new(PIECES.len() * ANGLES, 1.0, bake);
        Self { flying: Vec::with_capacity(MAX_PIECES), sprites, corpse_wait: 0, rng: Rng::new(9) }
    }

    /// Throws a piece roughly along `direction`. A `force` of 1 topples it, and 4 sends it flying.
    pub fn throw(&mut self, piece: Piece, position: Vec2, direction: Vec2, force: f32) {
        if self.flying.len() < MAX_PIECES {
            let force = force * self.rng.between(0.6, 1.0);
            self.flying.push(Flying {
                piece,
                position,
                velocity: (direction + self.rng.direction() * 0.35) * force * 0.7,
                height: 1.0,
                climb: force,
                angle: ANGLES as f32 * 100.0,
                spin: self.rng.between(0.2, 0.35) * direction.x.signum(),
            });
        }
    }

    /// Moves them all on by a tick. Bodies stay where they land only if `leaves_corpses`.
    pub fn tick(&mut self, ground: &mut Canvas, terrain: &Terrain, leaves_corpses: bool) {
        self.corpse_wait = self.corpse_wait.saturating_sub(1);
        self.flying.retain_mut(|thing| {
            thing.position += thing.velocity;
            thing.angle += thing.spin;
            thing.climb -= GRAVITY;
            thing.height += thing.climb;
            let (stain, lying) = match thing.piece {
                _ if thing.height > 0.0 => return true,
                _ if terrain.walls.contain(thing.position / PIXELS_PER_METRE) => return false,
                Piece::Board => (GREY[2], thing.angle as usize % ANGLES),
                Piece::Ice => return false,
                _ if !leaves_corpses || self.corpse_wait > 0 => return false,
                // Dark and flat on their backs, so that the dead are never taken for the living.
                _ => (mix(RED[0], GREY[1], 130), if thing.spin > 0.0 { 2 } else { 6 }),
            };
            self.corpse_wait = CORPSE_PERIOD;
            let sprite = self.sprites.get(thing.piece as usize * ANGLES + lying);
            let share = if thing.piece == Piece::Board { 120 } else { 205 };
            sprite.draw_with(ground, thing.position.as_ivec2(), &|color| mix(color, stain, share));
            false
        });
    }

    pub fn draw(&self, offset: IVec2, screen: &mut Canvas) {
        self.sprites.bake_ahead();
        for thing in &self.flying {
            let sprite = thing.piece as usize * ANGLES + thing.angle as usize % ANGLES;
            let at = (thing.position - vec2(0.0, thing.height)).as_ivec2();
            self.sprites.get(sprite).draw(screen, at + offset);
        }
    }
}

fn bake(index: usize, _scale: f32) -> Sprite {
    let swaps = &walker_colors(0);
    let pose = Pose { degrees: degrees_at(index, ANGLES), ..Pose::PLAIN };
    match PIECES[index / ANGLES] {
        Piece::Body => art::WALKER.bake(&Pose { swaps, ..pose }),
        Piece::Charred => art::WALKER.bake(&pose.tinted(INK, 210)),
        Piece::Ice => art::ICE_SHARD.bake(&Pose { outline: BLUE[1], ..pose }),
        Piece::Board => art::PLANK.bake(&pose),
    }
}
