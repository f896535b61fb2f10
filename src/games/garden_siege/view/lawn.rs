//! The ground that everything stands on: mown grass, a hedge, the house's edge and the crypt.

use super::daylight;
use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::gfx::noise::{self, tone, tones};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GREEN, GREY, INK, PURPLE, RED, mix};
use crate::engine::gfx::shake::Shake;
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, WIDTH, rect};
use crate::engine::rng::Rng;
use crate::games::garden_siege::data::COLUMNS;
use crate::games::garden_siege::layout::{HUD_HEIGHT, TILE};

/// The lawn's canvas is this much larger than the screen on every side, for the shake.
pub const MARGIN: i32 = Shake::MAX_PIXELS;
const PETALS: [Color; 4] = [BONE, FIRE[2], PURPLE[3], BLUE[4]];
/// The mower's two stripes.
const STRIPES: [[Color; 4]; 2] = [
    tones(mix(GREEN[2], GREEN[1], 30), mix(GREEN[2], GREEN[3], 40)),
    tones(mix(GREEN[2], GREEN[3], 10), mix(GREEN[2], GREEN[3], 75)),
];

/// Paints mown grass all over a canvas, with a tile's corner at `corner`.
pub fn paint_grass(canvas: &mut Canvas, corner: IVec2, rng: &mut Rng) {
    noise::paint(canvas, rng, &|position, noise| {
        // The mower never ran quite straight.
        let column = (position.x - corner.x + noise / 24 - 5).div_euclid(TILE as i32);
        tone(STRIPES[(column & 1) as usize], noise)
    });
    let size = vec2(canvas.area().width as f32, canvas.area().height as f32);
    for index in 0..(size.x * size.y / 700.0) as u32 {
        let position = rng.point(Vec2::ZERO, size).as_ivec2();
        let blades =
            if index % 2 == 0 { Paint::Tint(GREEN[1], 110) } else { Paint::Tint(GREEN[3], 150) };
        for (x, height) in [(0, 2), (2, 4), (4, 3)] {
            canvas.fill(rect(position.x + x, position.y - height, 1, height), blades);
        }
        if index % 16 == 0 {
            flower(canvas, position, rng);
        }
    }
}

/// A tiny flower.
pub fn flower(canvas: &mut Canvas, position: IVec2, rng: &mut Rng) {
    let petals = Paint::Tint(*rng.pick(&PETALS), 200);
    canvas.fill(rect(position.x, position.y, 1, 4), Paint::Tint(GREEN[1], 200));
    canvas.fill(rect(position.x - 1, position.y, 3, 1), petals);
    canvas.fill(rect(position.x, position.y - 1, 1, 3), petals);
    canvas.put(position, FIRE[1]);
}

/// The whole lawn for a wave in which this many columns are not the boss's.
pub fn paint(open_columns: i32, wave: u32) -> Canvas {
    let (mut lawn, rng) =
        (Canvas::new(WIDTH + 2 * MARGIN, HEIGHT + 2 * MARGIN), &mut Rng::new(wave.into()));
    let top = MARGIN + HUD_HEIGHT;
    paint_grass(&mut lawn, ivec2(MARGIN, top), rng);
    stepping_stones(&mut lawn, rng);
    for _ in 0..9 {
        let patch = rng.point(vec2(40.0, 70.0), vec2(WIDTH as f32, HEIGHT as f32));
        for _ in 0..14 {
            let position = patch + rng.direction() * vec2(20.0, 11.0) * rng.between(0.0, 1.0);
            lawn.ellipse(position, vec2(3.0, 2.0), Paint::Tint(GREEN[1], 70));
            if rng.chance(35.0) {
                flower(&mut lawn, position.as_ivec2(), rng);
            }
        }
    }
    if open_columns < COLUMNS {
        let edge = MARGIN + open_columns * TILE as i32;
        lawn.fill(rect(edge - 5, 0, 5, lawn.area().height), Paint::Tint(INK, 80));
        paving(&mut lawn, edge..edge + WIDTH / 4, ivec2(26, 16), [GREY[1], GREY[2], GREY[3]], rng);
    }
    daylight::light(&mut lawn, wave, rng);
    hedge(&mut lawn, top, rng);
    lawn.fill(rect(0, 0, MARGIN + 19, lawn.area().height), Paint::Tint(GREEN[0], 90));
    paving(&mut lawn, 0..MARGIN + 12, ivec2(10, 8), [RED[0], FIRE[0], RED[1]], rng);
    lawn.fill(rect(MARGIN + 11, 0, 3, lawn.area().height), Paint::Solid(INK));
    lawn.fill(rect(MARGIN + 11, 0, 2, lawn.area().height), Paint::Solid(EARTH[3]));
    lawn
}

/// Fills some columns with slabs or roof tiles. The colours are the gaps', and then two for them.
fn paving(
    lawn: &mut Canvas,
    columns: std::ops::Range<i32>,
    size: IVec2,
    colors: [Color; 3],
    rng: &mut Rng,
) {
    let area = rect(columns.start, 0, columns.len() as i32, lawn.area().height);
    lawn.fill(area, Paint::Solid(colors[0]));
    for row in 0..=area.height / size.y {
        for column in 0..=area.width / size.x + 1 {
            let x = column * size.x - row % 2 * size.x / 2;
            let slab = area.part(x, row * size.y, size.x - 1, size.y - 1).clipped(area);
            lawn.fill(slab, Paint::Solid(*rng.pick(&colors[1..])));
            lawn.fill(slab.part(0, 0, slab.width, 1), Paint::Tint(BONE, 50));
        }
    }
}

/// Bushes along the top of the field, and a few leaves over its foot.
fn hedge(lawn: &mut Canvas, top: i32, rng: &mut Rng) {
    let layers = [(Paint::Tint(GREEN[0], 90), 3.0, 10.0), (Paint::Solid(GREEN[0]), -1.0, 10.0)];
    let leaves = [(Paint::Solid(GREEN[1]), -3.0, 9.0), (Paint::Tint(GREEN[2], 150), -9.0, 5.0)];
    for (paint, drop, radius) in layers.into_iter().chain(leaves) {
        for x in (0..lawn.area().width).step_by(11) {
            for y in [top - 40, top - 30, top - 20, top - 10, top, lawn.area().height + 6] {
                let position = vec2(x as f32, y as f32 + drop) + rng.direction() * (12.0 - radius);
                lawn.disc(position, radius * rng.between(0.7, 1.0), paint);
            }
        }
    }
    for x in (0..lawn.area().width).step_by(23) {
        let position = ivec2(x, top + 1) + (rng.direction() * 3.0).as_ivec2();
        flower(lawn, position, rng);
    }
}

/// A path that wanders out from the house, and is lost in the grass.
fn stepping_stones(lawn: &mut Canvas, rng: &mut Rng) {
    let mut position = vec2(38.0, rng.between(150.0, 260.0));
    for strength in (60..200).rev().step_by(16) {
        let size = vec2(rng.between(8.0, 11.0), rng.between(5.0, 7.0));
        lawn.ellipse(position + Vec2::Y * 2.0, size, Paint::Tint(GREEN[0], strength / 2));
        lawn.ellipse(position, size, Paint::Tint(EARTH[3], strength));
        position += vec2(25.0, rng.spread(13.0));
    }
}
