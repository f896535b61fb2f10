//! Blood, flying pieces and the fallen. Whatever comes to rest is painted into the ground picture,
//! where it stays for the rest of the level and costs nothing more to draw.

use super::camera::Camera;
use super::zombies::{OUTFITS, outfit_of};
use crate::engine::geometry::{Vec2, degrees_of, heading, vec2};
use crate::engine::gfx::palette::{EARTH, GREY, INK, RED, mix};
use crate::engine::gfx::particles::{Look, Particles};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at, nearest_angle};
use crate::engine::gfx::{Canvas, Color, Paint, Pose, Sprite, rect};
use crate::engine::rng::Rng;
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::Weapon;
use crate::games::zombie_smash::rules::{Kind, Wound};

const DROP: Look = Look {
    size: 2,
    glows: false,
    ramp: [RED[1], RED[1], RED[2], RED[2]],
    ticks_per_color: 4,
    speed_kept: 0.87,
};
const MIST: Look = Look { size: 1, ramp: [RED[1], RED[2], RED[2], RED[3]], ..DROP };
const MAX_PIECES: usize = 160;
const ANGLES: usize = 12;
const GRAVITY: f32 = 0.22;

/// Something that can be thrown about. The small ones come first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Piece {
    Arm,
    Head,
    Bone,
    Meat,
    /// A gun's spent case.
    Shell,
    Legs,
    Charred,
    Chest,
    Corpse,
}

impl Piece {
    const ALL: [Self; 9] = [
        Self::Arm,
        Self::Head,
        Self::Bone,
        Self::Meat,
        Self::Shell,
        Self::Legs,
        Self::Charred,
        Self::Chest,
        Self::Corpse,
    ];
}

/// Sprites are numbered by sort and then angle. The last two pieces are sorts once for each outfit.
const PLAIN_SORTS: usize = Piece::Chest as usize;
const SORTS: usize = PLAIN_SORTS + 2 * OUTFITS.len();

fn bake(number: usize, zoom: f32) -> Sprite {
    let outfit = (number / ANGLES).saturating_sub(PLAIN_SORTS) / 2;
    let piece = number / ANGLES - 2 * outfit;
    let pose =
        Pose { degrees: degrees_at(number, ANGLES), swaps: &OUTFITS[outfit].swaps, ..Pose::PLAIN }
            .scaled(zoom);
    let (drawing, pose) = match Piece::ALL[piece] {
        Piece::Arm => (&art::CHUNK_ARM, pose),
        Piece::Head => (&art::CHUNK_HEAD, pose),
        Piece::Bone => (&art::CHUNK_BONE, pose),
        Piece::Meat => (&art::CHUNK_MEAT, Pose { outline: RED[0], ..pose }),
        Piece::Shell => (&art::CHUNK_SHELL, Pose { outline: EARTH[0], ..pose }),
        Piece::Legs => (&art::CORPSE, Pose { hidden: &["chest", "head"], ..pose }),
        Piece::Charred => (&art::CORPSE, pose.scaled(0.85).tinted(GREY[1], 215)),
        Piece::Chest => (&art::CORPSE, Pose { hidden: &["legs", "head"], ..pose }),
        Piece::Corpse => (&art::CORPSE, pose),
    };
    drawing.bake(&pose)
}

/// A piece in the air, or sliding. Lengths are in ground pixels and speeds in pixels a tick.
struct Flying {
    piece: Piece,
    outfit: usize,
    at: Vec2,
    velocity: Vec2,
    height: f32,
    climb: f32,
    degrees: f32,
    spin: f32,
}

pub struct Gore {
    /// How much of it the player wants, from 0 to 1.
    pub share: f32,
    drops: Particles,
    mist: Particles,
    flying: Vec<Flying>,
    sprites: SpriteSheet,
    zoom: f32,
    rng: Rng,
}

impl Gore {
    pub fn new(zoom: f32) -> Self {
        Self {
            share: 1.0,
            drops: Particles::new(DROP, 2000),
            mist: Particles::new(MIST, 4000),
            flying: Vec::with_capacity(MAX_PIECES),
            sprites: SpriteSheet::new(SORTS * ANGLES, zoom, bake),
            zoom,
            rng: Rng::new(1),
        }
    }

    /// Sprays `count` drops along `direction`, within `spread` degrees of it.
    pub fn spray(&mut self, at: Vec2, direction: Vec2, spread: f32, count: u32, speed: f32) {
        for drop in 0..(count as f32 * self.share) as u32 {
            let way =
                direction.rotate(heading(self.rng.spread(spread) * self.rng.between(0.3, 1.0)));
            let (velocity, life) =
                (way * self.rng.between(0.15, 1.0) * speed * self.zoom, self.rng.whole(12..=26));
            let pool = if drop % 2 == 0 && (self.zoom >= 1.0 || drop % 4 == 0) {
                &mut self.drops
            } else {
                &mut self.mist
            };
            pool.emit(at, velocity, life);
        }
    }

    pub fn hit(&mut self, wound: &Wound, at: Vec2) {
        let (count, speed) = match wound.weapon {
            Some(Weapon::Flamethrower) => (self.rng.chance(12.0).into(), 2.0),
            Some(Weapon::Sniper) => (22, 10.0),
            _ => (self.rng.whole(8..=12), 5.0),
        };
        self.spray(at, wound.direction, 40.0, count, speed);
    }

    /// Each weapon kills in its own way: the club throws, blades sever, flame chars, the sniper bursts.
    pub fn kill(&mut self, wound: &Wound, at: Vec2, ground: &mut Canvas) {
        use Piece::{Arm, Bone, Charred, Chest, Corpse, Head, Legs, Meat};
        if self.share == 0.0 {
            return;
        }
        let (pieces, force, spread): (&[Piece], f32, f32) = match wound.weapon {
            _ if wound.kind == Kind::Honcho => (
                &[Meat, Bone, Meat, Arm, Meat, Bone, Meat, Arm, Meat, Bone, Meat, Head],
                7.0,
                180.0,
            ),
            Some(Weapon::Club) => (&[Corpse, Bone, Meat, Meat], 4.0, 25.0),
            Some(Weapon::Katana) => (&[Chest, Legs, Head], 2.4, 80.0),
            Some(Weapon::Excalibur) => (&[Chest, Legs, Head, Meat], 4.2, 70.0),
            Some(Weapon::Flamethrower) => (&[Charred], 0.6, 30.0),
            Some(Weapon::Handgun | Weapon::Semiautomatic) => (&[Corpse, Meat, Meat], 2.0, 30.0),
            Some(Weapon::Sniper) | None => (&[Legs, Arm, Head, Bone, Meat], 6.0, 30.0),
        };
        for &piece in pieces.iter().take(if self.share < 1.0 { 1 } else { usize::MAX }) {
            let way = wound.direction.rotate(heading(self.rng.spread(spread)));
            let speed = force * self.rng.between(0.5, 1.0);
            self.throw(piece, outfit_of(wound.id), at, way * speed);
        }
        let burnt = wound.weapon == Some(Weapon::Flamethrower);
        let count = self.rng.whole(18..=26);
        self.spray(
            at,
            wound.direction,
            spread.max(35.0),
            if burnt { 6 } else { count },
            3.0 + force,
        );
        self.spray(at, wound.direction, 180.0, if burnt { 6 } else { 12 }, 3.5);
        self.stain(ground, at, wound.direction, if burnt { INK } else { RED[0] });
    }

    /// A pool, with splashes along `direction`.
    pub fn stain(&mut self, ground: &mut Canvas, at: Vec2, direction: Vec2, color: Color) {
        let size = self.zoom * self.share;
        for splash in 0..7 {
            let along = splash as f32 * self.rng.between(2.0, 4.5);
            let centre = at + (direction * along + self.rng.direction() * 4.0) * size;
            let radius = (8.0 - splash as f32) * self.rng.between(0.6, 1.0) * size;
            ground.disc(centre, radius, Paint::Tint(color, 150));
            if color == RED[0] && splash % 2 == 0 {
                ground.disc(centre - 0.5, radius * 0.55, Paint::Tint(RED[1], 90));
            }
        }
    }

    /// Throws a piece at a speed in the art's pixels a tick. Small ones bounce, and bodies slide.
    pub fn throw(&mut self, piece: Piece, outfit: usize, at: Vec2, velocity: Vec2) {
        if self.flying.len() < MAX_PIECES {
            let small = piece <= Piece::Shell;
            let (climb, spin) = if small {
                (self.rng.between(1.2, 3.0), self.rng.spread(28.0))
            } else {
                (0.5, self.rng.spread(7.0))
            };
            let (degrees, velocity) =
                (degrees_of(velocity), velocity * self.zoom * if small { 0.55 } else { 1.0 });
            self.flying.push(Flying {
                piece,
                outfit,
                at,
                velocity,
                height: 2.0,
                climb,
                degrees,
                spin,
            });
        }
    }

    pub fn tick(&mut self, ground: &mut Canvas) {
        for (pool, size) in [(&mut self.drops, 2), (&mut self.mist, 1)] {
            pool.tick(&mut |at| {
                ground.fill(
                    rect(at.x as i32, at.y as i32, size, size),
                    Paint::Tint(mix(RED[0], RED[1], 110), 190),
                )
            });
        }
        let mut flying = std::mem::take(&mut self.flying);
        flying.retain_mut(|thing| {
            thing.at += thing.velocity;
            thing.degrees += thing.spin;
            thing.climb -= GRAVITY;
            thing.height += thing.climb;
            if thing.height > 0.0 {
                return true;
            }
            (thing.height, thing.climb) = (0.0, thing.climb * -0.45);
            (thing.velocity, thing.spin) = (thing.velocity * 0.8, thing.spin * 0.7);
            if !matches!(thing.piece, Piece::Shell | Piece::Charred | Piece::Bone) {
                ground.disc(thing.at, 2.2 * self.zoom, Paint::Tint(RED[0], 120));
            }
            let moving = thing.velocity.length() > 0.12;
            if !moving {
                // Dimmed, so that the dead are never taken for the living.
                self.sprite(thing).draw_with(ground, thing.at.as_ivec2(), &|color| {
                    mix(color, mix(GREY[1], RED[0], 90), 150)
                });
            }
            moving
        });
        self.flying = flying;
    }

    fn sprite(&self, thing: &Flying) -> &Sprite {
        let sort =
            thing.piece as usize + if thing.piece >= Piece::Chest { 2 * thing.outfit } else { 0 };
        self.sprites.get(sort * ANGLES + nearest_angle(thing.degrees, ANGLES))
    }

    pub fn draw_pieces(&self, camera: &Camera, screen: &mut Canvas) {
        self.sprites.bake_ahead();
        for thing in &self.flying {
            let at = camera.ground_to_screen(thing.at);
            if thing.height > 2.0 {
                screen.ellipse(at, vec2(3.0, 2.0) * self.zoom, Paint::Tint(INK, 110));
            }
            self.sprite(thing).draw(screen, (at - vec2(0.0, thing.height * self.zoom)).as_ivec2());
        }
    }

    pub fn draw_blood(&self, camera: &Camera, screen: &mut Canvas) {
        self.drops.draw(screen, -camera.corner);
        self.mist.draw(screen, -camera.corner);
    }
}
