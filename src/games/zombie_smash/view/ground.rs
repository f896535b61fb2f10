//! The four arenas. Each is painted once, pixel by pixel from noise, and then dressed with scenery.
//! The ground stays dim, so that bodies, blood and fire stand out from it.

use crate::engine::geometry::{IVec2, Vec2, heading, ivec2, vec2};
use crate::engine::gfx::noise::{self, tone, tones};
use crate::engine::gfx::palette::{BLUE, EARTH, FIRE, GREEN, GREY, INK, PURPLE, RED, mix};
use crate::engine::gfx::{Canvas, Color, Drawing, Paint, Pose};
use crate::engine::rng::{Rng, hash_u32};
use crate::games::zombie_smash::assets::art;

/// The scenery changes after this many levels.
const LEVELS_PER_ARENA: u32 = 3;
/// Roads and paths come round again after this many rows, in an arena taller than the screen.
const PATTERN_HEIGHT: i32 = 376;

/// A place to fight in.
pub struct Arena {
    pub name: &'static str,
    /// The colour of a pixel, given its place and how bright the noise is there, from 0 to 255.
    floor: fn(IVec2, i32) -> Color,
    /// Paints marks that are larger than a pixel, round a centre.
    markings: fn(&mut Canvas, Vec2, &mut Rng),
    /// What stands along the top and bottom edges.
    landmarks: &'static [&'static Drawing],
    /// What lies about anywhere.
    litter: &'static [&'static Drawing],
    /// What gives light.
    lamp: &'static Drawing,
}

pub static ARENAS: [Arena; 4] = [
    Arena {
        name: "The Graveyard",
        floor: graveyard,
        markings: |ground, _, rng| tufts(ground, rng, [GREEN[1], mix(GREEN[1], GREEN[2], 70)]),
        landmarks: &[
            &art::TOMBSTONE,
            &art::CROSS,
            &art::TOMBSTONE,
            &art::BROKEN_STONE,
            &art::BUSH,
            &art::DEAD_TREE,
        ],
        litter: &[&art::BONES, &art::TOADSTOOLS, &art::TOADSTOOLS],
        lamp: &art::LAMP,
    },
    Arena {
        name: "Pumpkin Farm",
        floor: farm,
        markings: |ground, _, rng| tufts(ground, rng, [mix(EARTH[1], GREEN[1], 150), EARTH[1]]),
        landmarks: &[
            &art::FENCE,
            &art::FENCE,
            &art::HAY,
            &art::PUMPKIN,
            &art::SCARECROW,
            &art::BUSH,
        ],
        litter: &[&art::PUMPKIN, &art::PUMPKIN, &art::BONES],
        lamp: &art::LAMP,
    },
    Arena {
        name: "Main Street",
        floor: street,
        markings: |ground, _, rng| cracks(ground, rng),
        landmarks: &[&art::WRECK, &art::BARREL, &art::CONE, &art::CONE, &art::BUSH],
        litter: &[&art::MANHOLE, &art::CONE, &art::BONES],
        lamp: &art::LAMP,
    },
    Arena {
        name: "The Crypt",
        floor: crypt,
        markings: seal,
        landmarks: &[&art::PILLAR, &art::COFFIN, &art::PILLAR, &art::BROKEN_STONE],
        litter: &[&art::BONES],
        lamp: &art::CANDLES,
    },
];

impl Arena {
    /// The arena that a level is fought in.
    pub fn of_level(level: u32) -> &'static Self {
        &ARENAS[((level - 1) / LEVELS_PER_ARENA) as usize % ARENAS.len()]
    }

    /// Paints it over the whole of `ground`, with scenery at `zoom` times its size.
    pub fn paint(&self, ground: &mut Canvas, seed: u32, zoom: f32) {
        let rng = &mut Rng::new(seed.into());
        self.paint_floor(ground, rng);
        self.dress(ground, rng, zoom);
    }

    /// Paints it with no scenery.
    pub fn paint_floor(&self, ground: &mut Canvas, rng: &mut Rng) {
        let area = ground.area();
        // A picture shorter than the pattern shows its middle.
        let shift = ((PATTERN_HEIGHT - area.height) / 2).max(0);
        noise::paint(ground, rng, &|at, noise| (self.floor)(at + ivec2(0, shift), noise));
        (self.markings)(ground, area.centre().as_vec2(), rng);
    }

    fn dress(&self, ground: &mut Canvas, rng: &mut Rng, zoom: f32) {
        let area = ground.area();
        for _ in 0..area.width * area.height / 20_000 {
            let pose = Pose::PLAIN.scaled(zoom * 0.85).tinted(GREY[1], 110);
            rng.pick(self.litter).draw(ground, anywhere(ground, rng).as_ivec2(), &pose);
        }
        let rows = (0..area.height)
            .step_by(PATTERN_HEIGHT as usize)
            .flat_map(|top| [top + 36, top + PATTERN_HEIGHT - 36]);
        for y in rows {
            for (number, x) in
                (rng.whole(0..=4)..).zip((26..area.width).step_by((52.0 * zoom) as usize))
            {
                let at = ivec2(x, y).as_vec2() + vec2(rng.spread(7.0), rng.spread(9.0));
                let lit = number % 5 == 0;
                for radius in [46.0, 33.0, 20.0].into_iter().filter(|_| lit) {
                    ground.ellipse(
                        at + vec2(0.0, 8.0 * zoom),
                        vec2(1.0, 0.75) * radius * zoom,
                        Paint::Glow(0x0c0803),
                    );
                }
                ground.ellipse(
                    at + vec2(3.0, 9.0) * zoom,
                    vec2(11.0, 5.0) * zoom,
                    Paint::Tint(INK, 90),
                );
                let (drawing, dimming) =
                    if lit { (self.lamp, 0) } else { (*rng.pick(self.landmarks), 50) };
                let pose = Pose { degrees: rng.spread(5.0), ..Pose::PLAIN };
                drawing.draw(ground, at.as_ivec2(), &pose.scaled(zoom).tinted(GREY[1], dimming));
            }
        }
    }
}

const GRASS: [Color; 4] = tones(mix(GREEN[0], INK, 120), mix(GREEN[0], GREEN[1], 40));

/// How far a row lies from the middle of the pattern.
fn off_middle(at: IVec2) -> i32 {
    (at.y % PATTERN_HEIGHT - PATTERN_HEIGHT / 2).abs()
}

/// Staggered stones, each with a tone of its own and a lit top edge.
fn paving(at: IVec2, size: IVec2, colors: [Color; 4], noise: i32) -> Color {
    let row = at.y / size.y;
    let x = at.x + row % 2 * size.x / 2;
    let stone =
        tone(colors, noise / 2 + 20 + (hash_u32((x / size.x + row * 997) as u32) % 90) as i32);
    match (x % size.x, at.y % size.y) {
        (0, _) | (_, 0) => mix(colors[0], INK, 110),
        (_, 1) | (1, _) => mix(stone, GREY[4], 26),
        _ => stone,
    }
}

fn graveyard(at: IVec2, noise: i32) -> Color {
    match off_middle(at) + noise / 4 {
        ..84 => paving(
            at,
            ivec2(18, 11),
            const { tones(mix(GREY[1], GREY[2], 70), mix(GREY[2], GREY[3], 70)) },
            noise,
        ),
        84..88 => mix(EARTH[0], INK, 110),
        _ => tone(GRASS, noise),
    }
}

fn farm(at: IVec2, noise: i32) -> Color {
    let soil = tone(const { tones(mix(EARTH[0], INK, 90), mix(EARTH[0], EARTH[1], 50)) }, noise);
    match (off_middle(at) + noise / 4, (at.y + noise / 40) % 22) {
        (158.., _) => tone(GRASS, noise),
        (_, 0..4) => mix(soil, INK, 70),
        (_, 4) => mix(soil, EARTH[2], 24),
        _ => soil,
    }
}

fn street(at: IVec2, noise: i32) -> Color {
    let asphalt = tone(const { tones(mix(GREY[1], INK, 30), mix(GREY[1], GREY[2], 170)) }, noise);
    let worn = |paint: Color| mix(asphalt, paint, if noise > 100 { 80 } else { 36 });
    match off_middle(at) {
        122.. => {
            paving(at, ivec2(30, 22), const { tones(GREY[2], mix(GREY[2], GREY[3], 150)) }, noise)
        }
        118.. => mix(GREY[3], GREY[2], 60),
        115.. => mix(asphalt, INK, 130),
        across if (470..530).contains(&(at.x % 656)) && across < 104 && (across + 6) % 24 < 12 => {
            worn(GREY[5])
        }
        ..2 if at.x % 56 < 30 => worn(FIRE[2]),
        _ if noise < 74 => mix(BLUE[0], INK, if noise < 70 { 110 } else { 60 }),
        _ => asphalt,
    }
}

fn crypt(at: IVec2, noise: i32) -> Color {
    let stone = paving(
        at,
        ivec2(36, 27),
        const { tones(mix(GREY[1], PURPLE[0], 40), mix(GREY[2], PURPLE[0], 120)) },
        noise,
    );
    if noise > 176 { mix(stone, GREEN[0], 150) } else { stone }
}

fn anywhere(ground: &Canvas, rng: &mut Rng) -> Vec2 {
    rng.point(Vec2::ZERO, ivec2(ground.area().width, ground.area().height).as_vec2())
}

/// Blades of grass or straw, in clumps.
fn tufts(ground: &mut Canvas, rng: &mut Rng, colors: [Color; 2]) {
    for _ in 0..ground.area().width * ground.area().height / 2200 {
        let clump = anywhere(ground, rng);
        let count = if off_middle(clump.as_ivec2()) < 60 { 1 } else { 5 };
        for _ in 0..count {
            let (root, color) =
                ((clump + rng.direction() * rng.between(0.0, 12.0)).as_ivec2(), *rng.pick(&colors));
            for blade in [
                ivec2(0, 0),
                ivec2(0, -1),
                ivec2(0, -2),
                ivec2(-2, -1),
                ivec2(-1, 0),
                ivec2(2, 0),
                ivec2(3, -1),
            ] {
                ground.put(root + blade, color);
            }
        }
    }
}

fn cracks(ground: &mut Canvas, rng: &mut Rng) {
    for _ in 0..ground.area().width * ground.area().height / 7000 {
        let (mut at, degrees) = (anywhere(ground, rng), rng.between(0.0, 360.0));
        for _ in 0..rng.whole(3..=7) {
            let next = at + heading(degrees + rng.spread(60.0)) * rng.between(4.0, 9.0);
            ground.line(std::mem::replace(&mut at, next), next, 1.1, Paint::Tint(INK, 150));
        }
    }
}

/// A seven-pointed seal on the floor.
fn seal(ground: &mut Canvas, centre: Vec2, rng: &mut Rng) {
    cracks(ground, rng);
    let paint = Paint::Tint(mix(PURPLE[1], RED[1], 80), 70);
    ground.ring(centre, 112.0, 3.0, paint);
    ground.ring(centre, 98.0, 2.0, paint);
    let point =
        |number: i32, radius: f32| centre + heading(number as f32 * 360.0 / 7.0 - 90.0) * radius;
    for number in 0..7 {
        ground.line(point(number, 96.0), point(number + 3, 96.0), 2.0, paint);
        ground.disc(point(number, 104.0), 3.5, paint);
    }
}
