//! The backdrop: a nebula and a planet that never move, under three layers of stars that do.

use super::frame::Frame;
use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, GREY, INK, PURPLE, mix};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, Rect, WIDTH, noise};
use crate::engine::rng::{Rng, hash_u32};
use crate::engine::time::TICK_SECONDS;
use crate::games::space_pebbles::data::FIELD;
use crate::games::space_pebbles::rules::Pebbles;

/// How fast the nearest stars slide by when the ships are at rest, in pixels a second.
const DRIFT: Vec2 = vec2(-9.0, 3.0);
/// The share of a ship's velocity at which the nearest stars slide the other way.
const PARALLAX: f32 = 0.22;
/// The planet's centre, as a share of the picture's width and height.
const PLANET_CENTRE: Vec2 = vec2(0.84, 0.92);
/// The planet's radius, as a share of the picture's width.
const PLANET_SIZE: f32 = 0.17;

/// The stars at one distance.
struct Layer {
    stars: u32,
    /// How fast they slide, against the nearest.
    nearness: f32,
    color: Color,
    /// How far their rays reach when they twinkle, in pixels.
    rays: i32,
}

const LAYERS: [Layer; 3] = [
    Layer { stars: 130, nearness: 0.2, color: GREY[3], rays: 0 },
    Layer { stars: 60, nearness: 0.5, color: GREY[4], rays: 0 },
    Layer { stars: 20, nearness: 1.0, color: GREY[5], rays: 2 },
];

/// The backdrop and its stars.
pub struct Sky {
    backdrop: Canvas,
    /// How far each layer has slid.
    slides: [Vec2; LAYERS.len()],
    velocity: Vec2,
}

impl Sky {
    /// Paints the backdrop, once for the whole run.
    pub fn new() -> Self {
        let mut backdrop = Canvas::new(WIDTH, HEIGHT);
        paint_backdrop(&mut backdrop);
        Self { backdrop, slides: [Vec2::ZERO; LAYERS.len()], velocity: DRIFT }
    }

    /// Slides the stars against the ships' flight.
    pub fn tick(&mut self, game: &Pebbles) {
        let flight: Vec2 = game.flying_ships().map(|(_, ship)| ship.body.velocity).sum();
        self.velocity = self.velocity.lerp(DRIFT - flight * PARALLAX, 0.06);
        for (slide, layer) in self.slides.iter_mut().zip(&LAYERS) {
            *slide = (*slide + self.velocity * layer.nearness * TICK_SECONDS).rem_euclid(FIELD);
        }
    }

    /// Covers the whole screen. Stars pass behind the planet.
    pub fn draw(&self, frame: &Frame, screen: &mut Canvas) {
        screen.paste(&self.backdrop, IVec2::ZERO);
        // The same seed scatters the same stars in every frame, so none need be stored.
        let mut rng = Rng::new(5);
        for (&slide, layer) in self.slides.iter().zip(&LAYERS) {
            for star in 0..layer.stars {
                let at = (rng.point(Vec2::ZERO, FIELD) + slide).as_ivec2() % FIELD.as_ivec2();
                if from_planet(at, FIELD).length_squared() > 1.0 {
                    let twinkles = hash_u32(star + frame.now / 20).is_multiple_of(4);
                    draw_star(at, layer, twinkles, screen);
                }
            }
        }
    }
}

fn draw_star(at: IVec2, layer: &Layer, twinkles: bool, screen: &mut Canvas) {
    if layer.rays > 0 {
        let length = if twinkles { 1 + 2 * layer.rays } else { 3 };
        screen.fill(Rect::around(at, length, 1), Paint::Tint(BLUE[3], 80));
        screen.fill(Rect::around(at, 1, length), Paint::Tint(BLUE[3], 80));
    }
    screen.put(at, if twinkles { mix(layer.color, BONE, 70) } else { layer.color });
}

/// Paints the nebula and the planet on a canvas of any size. Both are dim, so that rocks stand out.
pub fn paint_backdrop(canvas: &mut Canvas) {
    let size = vec2(canvas.area().width as f32, canvas.area().height as f32);
    noise::paint(canvas, &mut Rng::new(11), &|at, noise| {
        // Nudging every other pixel makes a chequered seam between one tone and the next.
        let dither = ((at.x + at.y) % 2) as f32 * 0.3;
        let (cloud, on_planet) = ((noise - 128) as f32 / 128.0, from_planet(at, size));
        match on_planet.length_squared() {
            ..1.0 => planet(on_planet, cloud, dither),
            ..1.03 => mix(INK, BLUE[2], 50),
            _ => nebula(at.as_vec2() / size, cloud, dither),
        }
    });
}

/// Where a pixel is from the planet's centre, in planet radii.
fn from_planet(at: IVec2, picture_size: Vec2) -> Vec2 {
    (at.as_vec2() - picture_size * PLANET_CENTRE) / (picture_size.x * PLANET_SIZE)
}

/// A band of gas that rises across the picture, purple on the left and blue on the right.
fn nebula(position: Vec2, cloud: f32, dither: f32) -> Color {
    let off_band = (position.y - 0.85 + position.x * 0.75).abs();
    let thickness = (4.2 - off_band * 8.0 + cloud * 4.5 + dither).clamp(0.0, 6.0) as u32;
    let blueness = (position.x * 6.0 + cloud * 2.0 + dither).clamp(0.0, 4.0) as u32;
    mix(INK, mix(PURPLE[0], BLUE[0], blueness * 64), thickness * 30)
}

/// A striped ball, lit from the top left. `position` is from its centre, in radii.
fn planet(position: Vec2, cloud: f32, dither: f32) -> Color {
    let height = (1.0 - position.length_squared()).sqrt();
    let light = position.dot(vec2(-0.62, -0.72)) + height * 0.25;
    let latitude = (position.y + position.x * 0.35 - height * 0.25 + 2.0) * 6.0 + cloud * 1.3;
    let stripe = [BLUE[2], BLUE[1], BLUE[2], BLUE[0]][latitude as usize % 4];
    mix(INK, stripe, (light * 6.0 + dither).max(0.0) as u32 * 19 + 10)
}
