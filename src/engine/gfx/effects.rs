//! Short-lived visual effects: arcs, muzzle flashes, tracers, fire, sparks and floating words.
//! Positions are in pixels.

use std::fmt::Display;

use super::palette::{BLUE, BONE, EARTH, FIRE, GREY, PURPLE, RED, mix};
use super::particles::{Look, Particles};
use super::{Canvas, Color, Drawing, Paint, Pen};
use crate::engine::geometry::{IVec2, Vec2, heading, vec2};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;

const MAX_EFFECTS: usize = 400;
/// Every puff's rim goes under every puff's heart, so that they merge into one flame. Other effects
/// are on the bottom layer, and words on the top one.
const LAYERS: usize = 3;

/// The kinds of loose particle.
#[derive(Clone, Copy)]
pub enum Speck {
    /// Hot and glowing.
    Spark,
    /// Blue and glowing.
    Magic,
    /// Brown, and soon at rest.
    Dirt,
    /// Faint and slow.
    Smoke,
    /// Fine and pink.
    Glitter,
}

const SPARK: Look = Look {
    size: 1,
    glows: true,
    ramp: [FIRE[0], FIRE[1], FIRE[2], FIRE[3]],
    ticks_per_color: 4,
    speed_kept: 0.94,
};
const LOOKS: [Look; 5] = [
    SPARK,
    Look { size: 2, ramp: [BLUE[0], BLUE[1], BLUE[3], BLUE[4]], ticks_per_color: 8, ..SPARK },
    Look {
        size: 2,
        glows: false,
        ramp: [EARTH[0], EARTH[1], EARTH[1], EARTH[2]],
        ticks_per_color: 4,
        speed_kept: 0.87,
    },
    Look {
        size: 3,
        glows: true,
        ramp: [0x08080a, 0x101014, 0x18181e, 0x222228],
        ticks_per_color: 8,
        speed_kept: 0.97,
    },
    Look { size: 1, glows: false, ramp: [PURPLE[1], PURPLE[2], PURPLE[3], BONE], ..SPARK },
];

/// What an effect looks like. Sizes are in pixels.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Form {
    /// The trail of a swing. `side` is 1 or -1.
    Arc { degrees: f32, radius: f32, side: f32, color: Color },
    /// A muzzle flash, or the star where a blow lands.
    Star { direction: Vec2, size: f32 },
    /// The trail of a bullet.
    Tracer { to: Vec2, width: f32 },
    /// One puff of a flame, which travels this far.
    Puff { travel: Vec2, size: f32 },
    /// A shock wave.
    Ring { radius: f32, color: Color },
    /// A pickup that hops to whoever took it.
    Pickup { art: &'static Drawing, to: Vec2 },
    /// A gain that floats up, with a plus sign.
    Gain { number: u32, color: Color },
    /// Words that float up, after a number if it is not 0.
    Words { number: u32, text: &'static str, color: Color },
}

struct Effect {
    form: Form,
    at: Vec2,
    age: Ticks,
    life: Ticks,
}

/// Every effect and loose particle in a scene.
pub struct Effects {
    live: Vec<Effect>,
    pools: [Particles; LOOKS.len()],
    zoom: f32,
    rng: Rng,
}

impl Effects {
    /// None yet, in a scene whose art is drawn at `zoom` times its size.
    pub fn new(zoom: f32) -> Self {
        let pools = LOOKS.map(|look| Particles::new(look, 800));
        Self { live: Vec::with_capacity(MAX_EFFECTS), pools, zoom, rng: Rng::new(2) }
    }

    /// Starts an effect that lasts for `life`.
    pub fn add(&mut self, form: Form, at: Vec2, life: Ticks) {
        if self.live.len() < MAX_EFFECTS {
            self.live.push(Effect { form, at, age: 0, life });
        }
    }

    /// Scatters particles at up to `speed`, all drifting by `drift`. Both are in the art's pixels a tick.
    pub fn scatter(&mut self, speck: Speck, at: Vec2, count: u32, speed: f32, drift: Vec2) {
        let pool = &mut self.pools[speck as usize];
        pool.burst(&mut self.rng, at, count, speed * self.zoom, drift * self.zoom);
    }

    /// One tick of flame, which fills a cone of `reach` pixels that is `degrees` wide.
    pub fn flame(&mut self, nozzle: Vec2, direction: Vec2, reach: f32, degrees: f32) {
        for _ in 0..3 {
            let travel = direction.rotate(heading(self.rng.spread(degrees * 0.55)))
                * reach
                * self.rng.between(0.7, 1.0);
            let (size, life) = (self.rng.between(6.0, 10.0) * self.zoom, self.rng.whole(13..=19));
            self.add(Form::Puff { travel, size }, nozzle, life);
        }
        self.scatter(Speck::Spark, nozzle, 1, 1.6, direction * 4.5);
        let tip = nozzle + direction * reach + self.rng.direction() * reach * 0.3;
        self.scatter(Speck::Smoke, tip, 1, 0.5, vec2(0.0, -0.6));
    }

    /// Moves them all on by a tick.
    pub fn tick(&mut self) {
        self.pools.iter_mut().for_each(|pool| pool.tick(&mut |_| {}));
        self.live.retain_mut(|effect| {
            effect.age += 1;
            effect.age < effect.life
        });
    }

    /// Draws them all, moved by `offset`. `flash` is how bright the player wants flashes, in 256ths.
    pub fn draw(&self, offset: IVec2, flash: u32, screen: &mut Canvas) {
        for layer in 0..LAYERS {
            for effect in self.live.iter().filter(|effect| effect.form.is_on(layer)) {
                self.draw_one(effect, layer, offset.as_vec2(), flash, screen);
            }
        }
        self.pools.iter().for_each(|pool| pool.draw(screen, offset));
    }

    fn draw_one(
        &self,
        effect: &Effect,
        layer: usize,
        offset: Vec2,
        flash: u32,
        screen: &mut Canvas,
    ) {
        let (at, progress) = (effect.at + offset, effect.age as f32 / effect.life as f32);
        let (remaining, eased) = (1.0 - progress, 1.0 - (1.0 - progress).powi(3));
        let mut float_up = |color: Color, text: &dyn Display| {
            let pen = Pen::heading(if progress > 0.85 { GREY[4] } else { color }, 1);
            pen.write(screen, (at - vec2(0.0, 18.0 + 16.0 * eased)).as_ivec2(), text);
        };
        match effect.form {
            Form::Arc { degrees, radius, side, color } => {
                for (color, thickness) in [(color, 0.34), (BONE, 0.1)] {
                    let outline = crescent(at, degrees, radius, side, thickness * remaining, eased);
                    screen.polygon(&outline, Paint::Tint(color, (remaining * 240.0) as u32));
                }
            }
            Form::Star { .. } if flash == 0 => {}
            Form::Star { direction, size } => {
                screen.disc(at, size * 2.6 * remaining, Paint::Glow(mix(0, 0x2c1c08, flash)));
                for (color, size) in [(FIRE[2], size * remaining), (BONE, size * remaining * 0.55)]
                {
                    screen.polygon(&star(at, direction, size), Paint::Tint(color, flash));
                }
            }
            Form::Tracer { to, width } => {
                let glow = Paint::Glow(mix(0, FIRE[0], (remaining * 170.0) as u32));
                let core = Paint::Tint(FIRE[3], (remaining * 256.0) as u32);
                screen.line(at, to + offset, width * remaining + 2.0, glow);
                screen.line(at, to + offset, (width * remaining).max(1.0), core);
            }
            Form::Puff { travel, size } => puff(screen, at, travel, size, progress, layer),
            Form::Ring { radius, color } => {
                // One that sweeps the whole screen counts as a flash.
                let alpha = remaining * if radius > 100.0 { flash as f32 * 0.8 } else { 220.0 };
                let thickness = 1.5 + (radius * 0.1).min(12.0) * remaining;
                screen.ring(at, radius * eased, thickness, Paint::Tint(color, alpha as u32));
            }
            Form::Pickup { art, to } => {
                let hop = vec2(0.0, -56.0 * progress * remaining * self.zoom);
                art.stamp(
                    screen,
                    (at.lerp(to + offset, progress * progress) + hop).as_ivec2(),
                    1.0,
                );
            }
            Form::Gain { number, color } => float_up(color, &format_args!("+{number}")),
            Form::Words { number: 0, text, color } => float_up(color, &text),
            Form::Words { number, text, color } => float_up(color, &format_args!("{number}{text}")),
        }
    }
}

impl Form {
    fn is_on(self, layer: usize) -> bool {
        match self {
            Self::Puff { .. } => true,
            Self::Gain { .. } | Self::Words { .. } => layer == LAYERS - 1,
            _ => layer == 0,
        }
    }
}

/// The outline of a star whose longest spike points in `direction`.
fn star(centre: Vec2, direction: Vec2, size: f32) -> [Vec2; 8] {
    let spikes = [1.9, 0.5, 1.0, 0.35, 0.6, 0.35, 1.0, 0.5];
    std::array::from_fn(|n| centre + direction.rotate(heading(n as f32 * 45.0)) * spikes[n] * size)
}

/// One layer of a puff: it swells and slows as it goes, and cools from white through to red.
fn puff(screen: &mut Canvas, from: Vec2, travel: Vec2, size: f32, progress: f32, layer: usize) {
    let swell = (0.25 + progress * 1.1).min((1.0 - progress) * 5.0).min(1.0);
    let (color, share) = match (layer, progress) {
        (0, ..0.6) => (FIRE[1], 1.0),
        (0, _) => (RED[2], 1.0),
        (1, ..0.6) => (FIRE[2], 0.7),
        (1, _) => (FIRE[1], 0.6),
        (_, ..0.4) => (FIRE[3], 0.5),
        _ => return,
    };
    let at = from + travel * progress * (1.6 - 0.6 * progress);
    screen.disc(at, size * swell * share, Paint::Tint(color, if layer == 0 { 150 } else { 220 }));
}

/// The outline of a swing's trail: thin at its tail and fat near its head, which `sweep`s ahead.
fn crescent(
    centre: Vec2,
    degrees: f32,
    radius: f32,
    side: f32,
    thickness: f32,
    sweep: f32,
) -> [Vec2; 18] {
    let (tail, head) = (-66.0 + 26.0 * sweep, 28.0 + 34.0 * sweep);
    std::array::from_fn(|point| {
        let along = point.min(17 - point) as f32 / 8.0;
        let depth = if point > 8 { thickness * along * (1.0 - along.powi(6)) * 1.6 } else { 0.0 };
        centre + heading(degrees + side * (tail + (head - tail) * along)) * radius * (1.0 - depth)
    })
}
