//! Houses, shops, barns, warehouses and containers. Each fills the rectangle that is solid: its
//! front wall along the bottom, and its roof above.

use super::super::assets::art;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GREY, INK, PURPLE, RED, mix};
use crate::engine::gfx::{Canvas, Color, Paint, Pen, Rect};
use crate::engine::rng::Rng;
use crate::games::zombie_smash::horde::data::Map;

const WALL_HEIGHT: i32 = 34;
const SHOPS: [&str; 8] =
    ["DINER", "BANK", "MOTEL", "TOOLS", "BAKERY", "CINEMA", "BOOKS", "LAUNDRY"];
const WALLS: [Color; 4] = [0x8a5448, 0x9a8a78, 0x667a8a, 0x87687c];
const ROOFS: [Color; 4] = [0x7a3c38, 0x4a526e, 0x66483c, 0x3f5c60];
const CONTAINERS: [Color; 4] = [0x9c4a30, 0x35609a, 0x2c7f7a, 0xa88434];

fn darker(color: Color) -> Color {
    mix(color, INK, 70)
}

fn lighter(color: Color) -> Color {
    mix(color, BONE, 44)
}

/// Paints the `number`th building of a map. Adds the panes of its lit windows to `panes`.
pub fn paint(picture: &mut Canvas, area: Rect, map: Map, number: usize, panes: &mut Vec<Rect>) {
    let rng = &mut Rng::new(number as u64);
    let roof = area.part(0, 0, area.width, area.height - WALL_HEIGHT);
    let wall = area.part(2, roof.height, area.width - 4, WALL_HEIGHT);
    let door = wall.part(wall.width / 2 - 7, 14, 14, 20);
    picture.fill(wall.grown(1), Paint::Solid(INK));
    match map {
        Map::Town => {
            courses(picture, wall, *rng.pick(&WALLS), 4, 9);
            windows(picture, wall, door.grown(4), rng, panes);
            framed(picture, door, EARTH[0], GREY[5]);
            if number.is_multiple_of(2) {
                pitched_roof(picture, roof, *rng.pick(&ROOFS), rng);
            } else {
                flat_roof(picture, roof, rng);
                shop_front(picture, wall, SHOPS[number / 2 % SHOPS.len()], rng);
            }
        }
        Map::Farm => {
            let door = wall.part(wall.width / 2 - 18, 8, 36, 26);
            ribs(picture, wall, 0x963434, 5);
            windows(picture, wall, door.grown(4), rng, panes);
            framed(picture, door, RED[0], GREY[5]);
            for (left, right) in [(0, door.height), (door.height, 0)] {
                let (from, to) = (door.at(0, left).as_vec2(), door.at(door.width, right).as_vec2());
                picture.line(from, to, 2.0, Paint::Solid(GREY[5]));
            }
            pitched_roof(picture, roof, ROOFS[1 + number % 2], rng);
        }
        Map::Docks => {
            let door = wall.part(wall.width / 2 - 26, 10, 52, 24);
            ribs(picture, wall, WALLS[2], 4);
            windows(picture, wall, door.grown(4), rng, panes);
            picture.fill(door.grown(1), Paint::Solid(FIRE[1]));
            courses(picture, door, GREY[4], 3, door.width);
            picture.fill(roof.grown(1), Paint::Solid(INK));
            ribs(picture, roof, ROOFS[1 + number % 2 * 2], 6);
            for x in (24..roof.width - 16).step_by(32) {
                art::SKYLIGHT.stamp(picture, roof.at(x, 16), 1.0);
            }
            let name = format_args!("PIER {}", number + 1);
            let at = roof.at(roof.width / 2, roof.height / 2);
            Pen::new(GREY[4]).scaled(3).bold().centred().write(picture, at, &name);
        }
    }
    picture.fill(wall.part(0, 1, wall.width, 3), Paint::Tint(INK, 110));
}

pub fn paint_container(picture: &mut Canvas, area: Rect, number: usize) {
    let color = CONTAINERS[number % CONTAINERS.len()];
    let top = area.part(0, 0, area.width, area.height - 18);
    picture.fill(area.grown(1), Paint::Solid(INK));
    ribs(picture, area, darker(color), 4);
    if area.width > area.height {
        ribs(picture, top, color, 4);
    } else {
        courses(picture, top, color, 4, top.width);
    }
    picture.frame(top, Paint::Solid(lighter(color)));
    picture.fill(area.part(6, top.height + 6, 12, 5), Paint::Solid(GREY[5]));
}

/// Upright boards, or corrugated iron.
fn ribs(picture: &mut Canvas, area: Rect, color: Color, spacing: usize) {
    picture.fill(area, Paint::Solid(color));
    for x in (2..area.width).step_by(spacing) {
        picture.fill(area.part(x, 0, 1, area.height), Paint::Solid(darker(color)));
    }
}

/// Staggered rows of bricks or tiles.
fn courses(picture: &mut Canvas, area: Rect, color: Color, height: i32, width: i32) {
    let joint = Paint::Solid(mix(color, INK, 44));
    picture.fill(area, Paint::Solid(color));
    for (row, y) in (0..).zip((0..area.height).step_by(height as usize)) {
        picture.fill(area.part(0, y, area.width, 1), joint);
        for x in (width + row % 2 * width / 2..area.width).step_by(width as usize) {
            picture.fill(area.part(x, y, 1, height).clipped(area), joint);
        }
    }
}

fn framed(picture: &mut Canvas, area: Rect, inside: Color, frame: Color) {
    picture.fill(area, Paint::Solid(inside));
    picture.frame(area, Paint::Solid(frame));
}

fn windows(picture: &mut Canvas, wall: Rect, door: Rect, rng: &mut Rng, panes: &mut Vec<Rect>) {
    for x in (wall.width % 24 / 2 + 6..wall.width - 14).step_by(24) {
        let window = wall.part(x, 14, 13, 11);
        if window.clipped(door).width > 0 {
            continue;
        }
        framed(picture, window, BLUE[0], GREY[5]);
        picture.fill(window.part(6, 0, 1, 11), Paint::Solid(GREY[5]));
        if rng.chance(35.0) {
            panes.extend([1, 7].map(|x| window.part(x, 1, 5, 9)));
        } else if rng.chance(50.0) {
            for (left, right) in [(2, 5), (9, 7)] {
                let (from, to) = (window.at(-2, left).as_vec2(), window.at(15, right).as_vec2());
                picture.line(from, to, 2.5, Paint::Solid(EARTH[2]));
            }
        }
    }
}

fn pitched_roof(picture: &mut Canvas, roof: Rect, color: Color, rng: &mut Rng) {
    let ridge = roof.height / 3;
    picture.fill(roof.grown(1), Paint::Solid(INK));
    courses(picture, roof, color, 5, 8);
    courses(picture, roof.part(0, 0, roof.width, ridge), darker(color), 3, 8);
    picture.fill(roof.part(0, ridge, roof.width, 2), Paint::Solid(lighter(color)));
    picture.frame(roof, Paint::Solid(lighter(color)));
    let x = rng.whole(12..=roof.width.max(40) as u32 / 2 - 8) as i32;
    art::CHIMNEY.stamp(picture, roof.at(x, ridge + 4), 1.4);
    art::SKYLIGHT.stamp(picture, roof.at(roof.width - x - 6, (ridge + roof.height) / 2), 1.2);
}

fn flat_roof(picture: &mut Canvas, roof: Rect, rng: &mut Rng) {
    picture.fill(roof.grown(1), Paint::Solid(INK));
    picture.fill(roof, Paint::Solid(GREY[4]));
    picture.fill(roof.grown(-3), Paint::Solid(GREY[2]));
    courses(picture, roof.part(3, 7, roof.width - 6, roof.height - 10), GREY[3], 14, 38);
    for x in (20..roof.width - 14).step_by(34) {
        let y = rng.between(18.0, (roof.height - 22).max(18) as f32) as i32;
        rng.pick(&[&art::ROOF_FAN, &art::SKYLIGHT]).stamp(picture, roof.at(x, y), 1.2);
    }
}

/// A striped awning, and a name over it.
fn shop_front(picture: &mut Canvas, wall: Rect, name: &str, rng: &mut Rng) {
    let color = *rng.pick(&[RED[1], BLUE[1], PURPLE[1]]);
    for (stripe, x) in (0..wall.width).step_by(6).enumerate() {
        let paint = Paint::Solid(if stripe % 2 == 0 { color } else { GREY[5] });
        picture.fill(wall.part(x, 3, 6, 8 + stripe as i32 % 2).clipped(wall), paint);
    }
    let pen = Pen::new(BONE).bold().centred();
    let sign = Rect::around(wall.at(wall.width / 2, -7), pen.width(&name) + 12, 15);
    framed(picture, sign, color, INK);
    pen.write(picture, sign.centre() - ivec2(0, 3), &name);
}
