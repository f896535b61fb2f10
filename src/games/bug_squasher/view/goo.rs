//! What a squashed bug leaves: a splat that stays, and drops that fly and then stain.

use super::bugs::APPEARANCES;
use super::daylight::Daylight;
use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::gfx::palette::{BLUE, FIRE, GREEN};
use crate::engine::gfx::particles::{Look, Particles};
use crate::engine::gfx::{Canvas, Color, Paint, Pose, Rect};
use crate::engine::rng::Rng;
use crate::games::bug_squasher::data::Kind;
use crate::games::bug_squasher::rules::Bug;

const MAX_DROPS: usize = 400;

/// The colours of one kind's goo.
struct Shades {
    rim: Color,
    body: Color,
    shine: Color,
}

static SHADES: [Shades; Kind::COUNT] = [
    Shades { rim: GREEN[2], body: GREEN[3], shine: FIRE[3] },
    Shades { rim: FIRE[0], body: FIRE[1], shine: FIRE[2] },
    Shades { rim: BLUE[1], body: BLUE[3], shine: BLUE[4] },
];

/// The mess that squashing makes.
pub struct Goo {
    /// The drops in the air, from each [`Kind`].
    drops: [Particles; Kind::COUNT],
    /// How much of a stain shows, in 256ths. It must never outshine a living bug.
    opacity: u32,
}

impl Goo {
    /// None yet.
    pub fn new(daylight: &Daylight) -> Self {
        let drops = SHADES.each_ref().map(|&Shades { rim, body, shine }| {
            let ramp = [rim, body, body, shine];
            let look = Look { size: 3, glows: false, ramp, ticks_per_color: 4, speed_kept: 0.88 };
            Particles::new(look, MAX_DROPS)
        });
        Self { drops, opacity: if daylight.dark { 110 } else { 175 } }
    }

    /// Bursts `bug`. `gore` is how much mess the player wants, from 0 to 1.
    pub fn splat(&mut self, bug: &Bug, gore: f32, ground: &mut Canvas, rng: &mut Rng) {
        if gore > 0.0 {
            let size = (bug.kind.row().radius * 0.6 + 5.0) * gore;
            self.drops[bug.kind as usize].burst(rng, bug.at, (size * 2.8) as u32, 9.0, Vec2::ZERO);
            ground.faded(Rect::around(bug.at.as_ivec2(), 90, 90), self.opacity, &mut |ground| {
                paint_splat(ground, bug.kind, bug.at, size, rng.seed());
                paint_remains(ground, bug);
            });
        }
    }

    /// Moves the drops, and stains `ground` where they land.
    pub fn tick(&mut self, ground: &mut Canvas) {
        for (drops, shades) in self.drops.iter_mut().zip(&SHADES) {
            drops
                .tick(&mut |at| ground.disc(at + 1.0, 1.3, Paint::Tint(shades.body, self.opacity)));
        }
    }

    /// Draws the drops.
    pub fn draw(&self, offset: IVec2, screen: &mut Canvas) {
        self.drops.iter().for_each(|drops| drops.draw(screen, offset));
    }
}

/// A puddle of radius `size`, with arms that end in blobs.
pub fn paint_splat(ground: &mut Canvas, kind: Kind, at: Vec2, size: f32, seed: u64) {
    let shades = &SHADES[kind as usize];
    // The same shape is painted twice, and the larger one shows as a rim.
    for (color, swell) in [(shades.rim, 1.0), (shades.body, 0.0)] {
        let (mut rng, paint) = (Rng::new(seed), Paint::Solid(color));
        ground.disc(at, size * 0.8 + swell, paint);
        for _ in 0..8 {
            let (way, reach) = (rng.direction() * size, rng.between(1.0, 1.7));
            let blob = size * (2.2 - reach) * 0.27;
            ground.disc(at + way * 0.55, size * 0.4 + swell, paint);
            ground.line(at, at + way * reach, blob + swell * 2.0, paint);
            ground.disc(at + way * reach, blob + swell, paint);
        }
    }
    ground.disc(at - size * 0.15, size * 0.6, Paint::Tint(shades.shine, 150));
}

/// The bug, pressed flat and soaked in its own goo.
fn paint_remains(ground: &mut Canvas, bug: &Bug) {
    let shades = &SHADES[bug.kind as usize];
    let flat =
        Pose { degrees: bug.facing, scale: vec2(0.45, 0.7), outline: shades.rim, ..Pose::PLAIN };
    APPEARANCES[bug.kind as usize].art.draw(
        ground,
        bug.at.as_ivec2(),
        &flat.tinted(shades.rim, 70),
    );
}
