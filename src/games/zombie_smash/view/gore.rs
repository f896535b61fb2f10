//! Blood, flying gibs and the fallen. Whatever comes to rest is painted into the ground picture,
//! where it stays for the rest of the level and costs nothing more to draw.

use super::outfits::OUTFITS;
use crate::engine::geometry::{IVec2, Vec2, degrees_of, heading, vec2};
use crate::engine::gfx::palette::{EARTH, GREY, INK, RED, mix};
use crate::engine::gfx::particles::{Look, Particles};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at, nearest_angle};
use crate::engine::gfx::{Canvas, Color, Paint, Pose, Sprite, rect};
use crate::engine::rng::Rng;
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::Weapon;

const DROP: Look = Look {
    size: 2,
    glows: false,
    ramp: [RED[1], RED[1], RED[2], RED[2]],
    ticks_per_color: 4,
    speed_kept: 0.87,
};
const MIST: Look = Look { size: 1, ramp: [RED[1], RED[2], RED[2], RED[3]], ..DROP };
const MAX_GIBS: usize = 160;
const ANGLES: usize = 12;
const GRAVITY: f32 = 0.22;

/// A piece of a body, or anything else that is thrown about. The small ones come first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Gib {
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

impl Gib {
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

/// Sprites are indexed by frameset and then angle. The last two gibs have a frameset for each outfit.
const PLAIN_FRAMESETS: usize = Gib::Chest as usize;
const FRAMESETS: usize = PLAIN_FRAMESETS + 2 * OUTFITS.len();

fn bake(index: usize, zoom: f32) -> Sprite {
    let outfit = (index / ANGLES).saturating_sub(PLAIN_FRAMESETS) / 2;
    let gib = index / ANGLES - 2 * outfit;
    let pose =
        Pose { degrees: degrees_at(index, ANGLES), swaps: &OUTFITS[outfit].swaps, ..Pose::PLAIN }
            .scaled(zoom);
    let (drawing, pose) = match Gib::ALL[gib] {
        Gib::Arm => (&art::CHUNK_ARM, pose),
        Gib::Head => (&art::CHUNK_HEAD, pose),
        Gib::Bone => (&art::CHUNK_BONE, pose),
        Gib::Meat => (&art::CHUNK_MEAT, Pose { outline: RED[0], ..pose }),
        Gib::Shell => (&art::CHUNK_SHELL, Pose { outline: EARTH[0], ..pose }),
        Gib::Legs => (&art::CORPSE, Pose { hidden: &["chest", "head"], ..pose }),
        Gib::Charred => (&art::CORPSE, pose.scaled(0.85).tinted(GREY[1], 215)),
        Gib::Chest => (&art::CORPSE, Pose { hidden: &["legs", "head"], ..pose }),
        Gib::Corpse => (&art::CORPSE, pose),
    };
    drawing.bake(&pose)
}

/// A gib in the air, or sliding. Lengths are in ground pixels and speeds in pixels a tick.
struct Flying {
    gib: Gib,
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
            flying: Vec::with_capacity(MAX_GIBS),
            sprites: SpriteSheet::new(FRAMESETS * ANGLES, zoom, bake),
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

    /// The spray from a hit that does not kill. A blast has no `weapon`.
    pub fn hit(&mut self, at: Vec2, direction: Vec2, weapon: Option<Weapon>) {
        let (count, speed) = match weapon {
            Some(Weapon::Flamethrower) => (self.rng.chance(12.0).into(), 2.0),
            Some(Weapon::Sniper) => (22, 10.0),
            _ => (self.rng.whole(8..=12), 5.0),
        };
        self.spray(at, direction, 40.0, count, speed);
    }

    /// Each weapon kills in its own way: the club throws, blades sever, flame chars, the sniper bursts.
    pub fn kill(
        &mut self,
        at: Vec2,
        direction: Vec2,
        weapon: Option<Weapon>,
        outfit: usize,
        ground: &mut Canvas,
    ) {
        use Gib::{Arm, Bone, Charred, Chest, Corpse, Head, Legs, Meat};
        if self.share == 0.0 {
            return;
        }
        let (gibs, force, spread): (&[Gib], f32, f32) = match weapon {
            Some(Weapon::Club) => (&[Corpse, Bone, Meat, Meat], 4.0, 25.0),
            Some(Weapon::Katana) => (&[Chest, Legs, Head], 2.4, 80.0),
            Some(Weapon::Excalibur) => (&[Chest, Legs, Head, Meat], 4.2, 70.0),
            Some(Weapon::Flamethrower) => (&[Charred], 0.6, 30.0),
            Some(Weapon::Handgun | Weapon::Semiautomatic) => (&[Corpse, Meat, Meat], 2.0, 30.0),
            Some(Weapon::Sniper) | None => (&[Legs, Arm, Head, Bone, Meat], 6.0, 30.0),
        };
        for &gib in gibs.iter().take(if self.share < 1.0 { 1 } else { usize::MAX }) {
            let way = direction.rotate(heading(self.rng.spread(spread)));
            let speed = force * self.rng.between(0.5, 1.0);
            self.throw(gib, outfit % OUTFITS.len(), at, way * speed);
        }
        let burnt = weapon == Some(Weapon::Flamethrower);
        let count = self.rng.whole(18..=26);
        self.spray(at, direction, spread.max(35.0), if burnt { 6 } else { count }, 3.0 + force);
        self.spray(at, direction, 180.0, if burnt { 6 } else { 12 }, 3.5);
        self.stain(ground, at, direction, if burnt { INK } else { RED[0] });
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

    /// Throws a gib at a speed in the art's pixels a tick. Small ones bounce, and bodies slide.
    pub fn throw(&mut self, gib: Gib, outfit: usize, at: Vec2, velocity: Vec2) {
        if self.flying.len() < MAX_GIBS {
            let small = gib <= Gib::Shell;
            let (climb, spin) = if small {
                (self.rng.between(1.2, 3.0), self.rng.spread(28.0))
            } else {
                (0.5, self.rng.spread(7.0))
            };
            let (degrees, velocity) =
                (degrees_of(velocity), velocity * self.zoom * if small { 0.55 } else { 1.0 });
            self.flying.push(Flying {
                gib,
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
        flying.retain_mut(|thrown| {
            thrown.at += thrown.velocity;
            thrown.degrees += thrown.spin;
            thrown.climb -= GRAVITY;
            thrown.height += thrown.climb;
            if thrown.height > 0.0 {
                return true;
            }
            (thrown.height, thrown.climb) = (0.0, thrown.climb * -0.45);
            (thrown.velocity, thrown.spin) = (thrown.velocity * 0.8, thrown.spin * 0.7);
            if !matches!(thrown.gib, Gib::Shell | Gib::Charred | Gib::Bone) {
                ground.disc(thrown.at, 2.2 * self.zoom, Paint::Tint(RED[0], 120));
            }
            let moving = thrown.velocity.length() > 0.12;
            if !moving {
                // Dimmed, so that the dead are never taken for the living.
                self.sprite(thrown).draw_with(ground, thrown.at.as_ivec2(), &|color| {
                    mix(color, mix(GREY[1], RED[0], 90), 150)
                });
            }
            moving
        });
        self.flying = flying;
    }

    fn sprite(&self, thrown: &Flying) -> &Sprite {
        let frameset =
            thrown.gib as usize + if thrown.gib >= Gib::Chest { 2 * thrown.outfit } else { 0 };
        self.sprites.get(frameset * ANGLES + nearest_angle(thrown.degrees, ANGLES))
    }

    pub fn draw_gibs(&self, offset: IVec2, screen: &mut Canvas) {
        self.sprites.bake_ahead();
        for thrown in &self.flying {
            let at = thrown.at + offset.as_vec2();
            if thrown.height > 2.0 {
                screen.ellipse(at, vec2(3.0, 2.0) * self.zoom, Paint::Tint(INK, 110));
            }
            self.sprite(thrown)
                .draw(screen, (at - vec2(0.0, thrown.height * self.zoom)).as_ivec2());
        }
    }

    pub fn draw_blood(&self, offset: IVec2, screen: &mut Canvas) {
        self.drops.draw(screen, offset);
        self.mist.draw(screen, offset);
    }
}
