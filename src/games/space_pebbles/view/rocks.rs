//! Tumbling rocks, the rubble that they leave, and the tails of meteors.

use super::frame::Frame;
use crate::engine::geometry::{IVec2, Vec2, ivec2};
use crate::engine::gfx::effects::{Effects, Form, Speck};
use crate::engine::gfx::palette::{self, EARTH, FIRE, GREY, INK};
use crate::engine::gfx::particles::{Look, Particles};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at, nearest_angle};
use crate::engine::gfx::sprite::CLEAR;
use crate::engine::gfx::{Canvas, Color, Drawing, Paint, Pose, Sprite};
use crate::engine::rng::Rng;
use crate::engine::time::TICK_SECONDS;
use crate::games::space_pebbles::assets::art;
use crate::games::space_pebbles::data::{FIELD, Kind};
use crate::games::space_pebbles::rules::{Pebbles, Rock};

/// How many angles each picture is baked at.
const ANGLES: usize = 48;
const SIZES: [Kind; 3] = [Kind::Large, Kind::Medium, Kind::Small];
/// The radius at which the asteroids are drawn in their SVG file.
const DRAWN_RADIUS: f32 = 18.0;
/// How much duller than their art asteroids are, in 256ths, so that ships stand out from a crowd.
const DIMMING: u32 = 36;
/// How far inside the screen the warning of a meteor stands.
const WARNING_INSET: f32 = 14.0;

/// What an asteroid is made of.
struct Stone {
    art: &'static Drawing,
    /// The colours of its rubble, from dark to light.
    rubble: [Color; 4],
}

static STONES: [Stone; 3] = [
    Stone { art: &art::STONE, rubble: [GREY[2], GREY[3], GREY[4], GREY[5]] },
    Stone { art: &art::CLAY, rubble: EARTH },
    Stone { art: &art::BASALT, rubble: [GREY[1], GREY[2], GREY[3], GREY[4]] },
];

/// The rocks' sprites and rubble.
pub struct Rocks {
    /// Every angle, of every size, of every stone.
    sprites: SpriteSheet,
    /// For each stone, its rubble.
    rubble: [Particles; STONES.len()],
}

impl Rocks {
    /// No rubble yet. The sprites are baked over the first second or so.
    pub fn new() -> Self {
        let rubble = STONES.each_ref().map(|stone| {
            let ramp = stone.rubble;
            let look = Look { size: 2, glows: false, ramp, ticks_per_color: 6, speed_kept: 0.95 };
            Particles::new(look, 800)
        });
        Self {
            sprites: SpriteSheet::new(STONES.len() * SIZES.len() * ANGLES, 1.0, bake_indexed),
            rubble,
        }
    }

    /// Moves the rubble on, and adds to each meteor's tail.
    pub fn tick(&mut self, game: &Pebbles, effects: &mut Effects, rng: &mut Rng) {
        self.rubble.iter_mut().for_each(|pool| pool.tick(&mut |_| {}));
        for Rock { body, .. } in game.meteors() {
            for aside in [body.velocity.perp(), -body.velocity.perp()] {
                // The flames start at either flank, and close in behind.
                let flank = aside.normalize_or_zero() * rng.between(0.0, body.radius);
                let puff = Form::Puff { travel: -flank - body.velocity * 0.1, size: 5.5 };
                effects.add(puff, body.at + flank, rng.whole(14..=24));
            }
            effects.scatter(Speck::Spark, body.at, 1, 1.2, Vec2::ZERO);
        }
    }

    /// Throws a broken rock's rubble along the blow.
    pub fn shatter(&mut self, rock: &Rock, blow: Vec2, rng: &mut Rng) {
        let drift = rock.body.velocity * TICK_SECONDS + blow * 0.7;
        for _ in 0..rock.body.radius as u32 {
            let at = rock.body.at + rng.direction() * rock.body.radius * 0.6;
            self.rubble[stone_of(rock)].burst(rng, at, 2, 1.9, drift);
        }
    }

    /// Draws the rubble and the asteroids.
    pub fn draw(&self, game: &Pebbles, frame: &Frame, screen: &mut Canvas) {
        self.sprites.bake_ahead();
        self.rubble.iter().for_each(|pool| pool.draw(screen, frame.offset.as_ivec2()));
        for rock in game.rocks.iter().filter(|rock| rock.kind != Kind::Meteor) {
            let picture = stone_of(rock) * SIZES.len() + rock.kind as usize;
            let sprite = self.sprites.get(picture * ANGLES + nearest_angle(tumble(rock), ANGLES));
            let reach = rock.body.radius + 4.0;
            frame.each_position(&rock.body, reach, &mut |at| sprite.draw(screen, at.as_ivec2()));
        }
    }
}

fn stone_of(rock: &Rock) -> usize {
    rock.family as usize % STONES.len()
}

/// How far a rock has turned, in degrees. Each has a spin of its own, and small ones spin faster.
fn tumble(rock: &Rock) -> f32 {
    let mut rng = Rng::new(rock.id.into());
    let spin = rng.between(10.0, 24.0) / rock.body.radius * rng.pick(&[-1.0, 1.0]);
    (rng.between(0.0, 360.0) + spin * rock.body.age as f32) % 360.0
}

/// Draws a meteor, or a warning at the edge while it is still out of sight.
pub fn draw_meteor(meteor: &Rock, frame: &Frame, screen: &mut Canvas) {
    let body = &meteor.body;
    if body.distance_outside() > 0.0 {
        // Where its course crosses the edge.
        let seconds = (body.at.clamp(Vec2::ZERO, FIELD) - body.at) / body.velocity;
        let door = body.at + body.velocity * seconds.max_element();
        let at = door.clamp(Vec2::splat(WARNING_INSET), FIELD - WARNING_INSET);
        let pulse = (frame.now % 24) as f32;
        screen.ring(at, 8.0 + pulse * 0.6, 1.5, Paint::Tint(FIRE[1], 240 - pulse as u32 * 10));
        art::WARNING.stamp(screen, at.as_ivec2(), 1.0);
    }
    let pose = Pose { degrees: tumble(meteor) * 3.0, outline: FIRE[2], ..Pose::PLAIN };
    frame.each_position(body, 18.0, &mut |at| {
        screen.disc(at, 17.0, Paint::Glow(0x301004));
        art::METEOR.draw(screen, at.as_ivec2(), &pose);
    });
}

/// The sprite with this index in the sheet.
fn bake_indexed(index: usize, _scale: f32) -> Sprite {
    let picture = index / ANGLES;
    bake(picture / SIZES.len(), SIZES[picture % SIZES.len()], degrees_at(index, ANGLES))
}

/// An asteroid's sprite. Its shadow is added after it is turned, so the light stays in one place
/// while it tumbles.
pub fn bake(stone: usize, kind: Kind, degrees: f32) -> Sprite {
    let radius = kind.row().radius;
    let hidden: &[&str] = if kind == Kind::Small { &["details"] } else { &[] };
    let pose = Pose { degrees, hidden, ..Pose::PLAIN };

    let centre = IVec2::splat(radius as i32 + 5);
    let mut flat = Canvas::new(centre.x * 2, centre.y * 2);
    STONES[stone % STONES.len()].art.draw(
        &mut flat,
        centre,
        &pose.scaled((radius + 0.5) / DRAWN_RADIUS),
    );
    Sprite::new(&shaded(&flat, (radius * 0.36) as i32), centre)
}

/// A dimmed copy of `flat` that is darker still within `depth` pixels of its bottom-right rim.
fn shaded(flat: &Canvas, depth: i32) -> Canvas {
    let mut shaded = flat.clone();
    for y in 0..flat.area().height {
        for (x, pixel) in (0..).zip(shaded.row_mut(y)) {
            let beyond = flat.get(ivec2(x, y) + depth).unwrap_or(CLEAR);
            let steps = if matches!(beyond, CLEAR | INK) { -1 } else { 0 };
            if *pixel != CLEAR {
                *pixel = palette::mix(palette::shade(*pixel, steps), GREY[1], DIMMING);
            }
        }
    }
    shaded
}
