//! Procedural textures for the arenas' floors. Each gives the colour of a pixel from its position
//! and the noise there, from 0 to 255. They stay dim and even, so that bodies stand out from them.

use crate::engine::geometry::{IVec2, degrees_of, ivec2, vec2, wrap_degrees};
use crate::engine::gfx::Color;
use crate::engine::gfx::noise::{tone, tones};
use crate::engine::gfx::palette::{BLUE, EARTH, FIRE, GREEN, GREY, INK, PURPLE, RED, mix};
use crate::engine::rng::hash_u32;

/// The middle of the floor, in the ground picture.
pub const MIDDLE: IVec2 = ivec2(328, 214);

pub type Texture = fn(IVec2, i32) -> Color;

/// A number from 0 to 99 that is always the same for one cell of a pattern.
fn roll(cell: IVec2) -> u32 {
    hash_u32((cell.x + cell.y * 997) as u32) % 100
}

/// Staggered stones, each with a flat tone of its own and a lit top edge.
fn paving(at: IVec2, size: IVec2, colors: [Color; 4]) -> Color {
    let at = at + ivec2(at.y / size.y % 2 * size.x / 2, 0);
    let stone = colors[roll(at / size) as usize % colors.len()];
    match (at.x % size.x, at.y % size.y) {
        (0, _) | (_, 0) => mix(colors[0], INK, 100),
        (_, 1) => mix(stone, GREY[4], 30),
        _ => stone,
    }
}

/// Whether a pixel is part of a tuft: one small V in `percent` of the cells of a grid.
fn is_tuft(at: IVec2, percent: u32) -> bool {
    let luck = roll(at / 12);
    let offset = at % 12 - ivec2(2 + luck as i32 % 7, 3 + luck as i32 % 8);
    luck < percent && matches!((offset.x.abs(), offset.y), (0, -2..=0) | (2, -1..=0))
}

/// How far a pixel is from the middle, counted so that a circle on the ground is wider than tall.
fn radius(at: IVec2) -> i32 {
    ((at - MIDDLE).as_vec2() * vec2(1.0, 1.5)).length() as i32
}

/// Grass, crossed by two flagged paths that meet in a round court.
pub fn graveyard(at: IVec2, noise: i32) -> Color {
    const STONE: [Color; 4] = tones(mix(GREY[2], BLUE[0], 50), mix(GREY[3], GREY[2], 110));
    const LAWN: [Color; 2] = [mix(GREEN[0], BLUE[0], 50), mix(GREEN[0], BLUE[2], 14)];
    let (off, radius) = ((at - MIDDLE).abs(), radius(at));
    if radius < 80 {
        // The same paving, laid in polar coordinates: 1,008 units to the turn.
        let turn = wrap_degrees(degrees_of((at - MIDDLE).as_vec2() * vec2(1.0, 1.5))) * 2.8;
        let along = turn as i32 * (radius / 16 + 1) / 11;
        return paving(ivec2(along, radius), ivec2(23, 16), STONE);
    }
    match (off.y - 14).min(off.x - 20) + (noise - 120) / 24 {
        ..0 => paving(at, ivec2(16, 10), STONE),
        0..2 => mix(LAWN[0], INK, 110),
        _ => {
            let lawn = LAWN[usize::from(noise > 122)];
            if is_tuft(at, noise as u32 / 3) { mix(lawn, GREEN[1], 200) } else { lawn }
        }
    }
}

pub fn wild_grass(at: IVec2, noise: i32) -> Color {
    let grass = tone(const { tones(mix(GREEN[0], INK, 160), mix(GREEN[0], INK, 70)) }, noise);
    if is_tuft(at, 70) { GREEN[0] } else { grass }
}

pub fn mud(at: IVec2, _: i32) -> Color {
    let soil = mix(EARTH[0], INK, 100);
    if roll(at / ivec2(3, 2)) < 12 { EARTH[0] } else { soil }
}

/// A threshing floor of planks, between two plots of pumpkin vines.
pub fn farm(at: IVec2, noise: i32) -> Color {
    const PLANKS: [Color; 4] = tones(mix(EARTH[0], EARTH[1], 90), mix(EARTH[0], EARTH[1], 170));
    const SOIL: Color = mix(EARTH[0], GREY[1], 70);
    const VERGE: Color = mix(GREEN[0], EARTH[1], 56);
    let off = (at - MIDDLE).abs();
    match (off.x - 84).max(off.y - 66) {
        ..-3 => return paving(at, ivec2(56, 9), PLANKS),
        -3..0 => return EARTH[1],
        0..2 => return mix(VERGE, INK, 130),
        _ => {}
    }
    if !(112..240).contains(&(off.x + (noise - 120) / 20)) || off.y > 82 {
        return if is_tuft(at, noise as u32 / 3) { mix(VERGE, EARTH[2], 90) } else { VERGE };
    }
    let leaf = (at % 16 - ivec2(8, 5)).abs();
    match at.y % 16 {
        _ if leaf.x + leaf.y * 2 < 5 && roll(at / 16) < 65 => {
            mix(GREEN[1], SOIL, if leaf.y == 0 { 20 } else { 90 })
        }
        y if y == 5 + at.x / 5 % 2 => mix(GREEN[1], SOIL, 130),
        0 => mix(SOIL, EARTH[1], 90),
        11.. => mix(SOIL, INK, 70),
        _ => SOIL,
    }
}

/// Asphalt, with a centre line and two crossings.
pub fn street(at: IVec2, noise: i32) -> Color {
    let off = (at - MIDDLE).abs();
    let asphalt = mix(mix(GREY[1], BLUE[0], 40), GREY[2], if roll(at) < 6 { 200 } else { 110 });
    let worn =
        |paint: Color| mix(asphalt, paint, if noise + roll(at) as i32 / 2 > 110 { 76 } else { 30 });
    match (off.x, off.y) {
        (196..236, ..84) if (off.y + 6) % 24 < 12 => worn(GREY[5]),
        (180..184, ..92) => worn(GREY[5]),
        (..180, 2..4) => worn(FIRE[2]),
        (..170, 58..60) if (off.x + 14) % 56 < 28 => worn(GREY[5]),
        _ => asphalt,
    }
}

pub fn gutter(at: IVec2, _: i32) -> Color {
    paving(at, ivec2(7, 5), const { tones(mix(GREY[1], INK, 120), GREY[1]) })
}

pub fn pavement(at: IVec2, _: i32) -> Color {
    paving(at, ivec2(26, 14), const { tones(GREY[2], mix(GREY[2], GREY[3], 110)) })
}

/// Chequered tiles round an inlaid seal, which a worn carpet leads to.
pub fn crypt(at: IVec2, _: i32) -> Color {
    const TILES: [Color; 2] = [mix(GREY[1], PURPLE[0], 100), mix(GREY[2], PURPLE[0], 100)];
    const INLAY: Color = mix(PURPLE[0], PURPLE[1], 80);
    let off = (at - MIDDLE).abs();
    let star = (off.x * 2 + off.y * 9).min(off.x * 6 + off.y * 3);
    match radius(at) {
        70..72 | 84..87 => INLAY,
        ..70 if star < 130 => INLAY,
        ..87 => mix(TILES[0], INK, 50),
        _ if (20..22).contains(&off.x) => mix(TILES[0], FIRE[0], 110),
        _ if off.x < 25 => mix(TILES[0], RED[0], 170),
        _ if at.x % 28 == 0 || at.y % 20 == 0 => mix(TILES[0], INK, 90),
        _ => TILES[((at.x / 28 + at.y / 20) % 2) as usize],
    }
}

/// Stagnant water.
pub fn moat(at: IVec2, _: i32) -> Color {
    let water = mix(GREEN[0], INK, 110);
    if roll(at / ivec2(6, 1)) < 7 { mix(water, BLUE[2], 70) } else { water }
}

pub fn flagstones(at: IVec2, _: i32) -> Color {
    paving(at, ivec2(20, 12), const { tones(mix(GREY[1], INK, 60), mix(GREY[1], GREY[2], 110)) })
}
