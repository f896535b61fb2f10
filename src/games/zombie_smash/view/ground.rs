//! The ground picture: the arena, painted once a level, with every decal since then on top of it.

use wide::bytemuck::cast;
use wide::u8x16;

use super::arenas::{Arena, ArenaRow};
use super::camera::{GROUND_SIZE, MARGIN, PIXELS_PER_METRE, on_ground};
use crate::engine::geometry::{IVec2, Vec2, heading, ivec2, vec2};
use crate::engine::gfx::palette::{GREY, INK, mix};
use crate::engine::gfx::{Canvas, Color, Drawing, HEIGHT, Paint, Pose, Rect, WIDTH, noise};
use crate::engine::rng::{Rng, hash_u32};
use crate::engine::time::Ticks;
use crate::games::zombie_smash::data::PLAYER_EDGE_MARGIN;
use crate::games::zombie_smash::rules::floor;

/// A body's position is at its hips, so the floor is painted this much lower, under its feet.
const FLOOR_DROP: Vec2 = vec2(0.0, 6.0);
/// The row of the screen that buildings stand on.
const BUILDING_LINE: i32 = 60;
/// Where lamps and landmarks stand, on the screen's left half. The right half mirrors it.
const LAMPS: [IVec2; 3] = [ivec2(232, 52), ivec2(52, 78), ivec2(52, 324)];
const LANDMARKS: [IVec2; 2] = [ivec2(18, 98), ivec2(18, 330)];
/// How far a channel of an old decal may stay from the clean ground's.
const OLD_DECAL_CONTRAST: u8 = 13;
/// How far it moves towards that on each pass, and how many rows a tick the pass covers.
const FADE_STEP: u8 = 4;
const FADED_ROWS: i32 = 8;
const MOTES: u32 = 18;

pub struct Ground {
    /// What is drawn, decals and all.
    pub picture: Canvas,
    clean: Canvas,
    arena: Arena,
}

impl Ground {
    pub fn new(level: u32) -> Self {
        let canvas = || Canvas::new(GROUND_SIZE.x, GROUND_SIZE.y);
        let mut ground = Self { picture: canvas(), clean: canvas(), arena: Arena::Graveyard };
        ground.repaint(level);
        ground
    }

    /// Moves to a level's clean ground.
    pub fn repaint(&mut self, level: u32) {
        self.arena = Arena::of_level(level);
        let (arena, rng) = (self.arena.row(), &mut Rng::new(level.into()));
        paint_floor(arena, &mut self.clean, rng);
        paint_scenery(arena, &mut self.clean, rng);
        self.picture.paste(&self.clean, IVec2::ZERO);
    }

    /// Dulls a little of the gore. It never quite goes, but the dead stop hiding the living.
    pub fn tick(&mut self, now: Ticks) {
        for row in 0..FADED_ROWS {
            // Stepping by a prime visits every row, in an order that the eye cannot follow.
            let y = ((now % GROUND_SIZE.y as u32) as i32 * FADED_ROWS + row) * 101 % GROUND_SIZE.y;
            let (fours, clean) =
                (self.picture.row_mut(y).as_chunks_mut().0, self.clean.row(y).as_chunks().0);
            fours.iter_mut().zip(clean).for_each(|(four, &clean)| *four = dulled(*four, clean));
        }
    }

    /// Draws fireflies, sparks or dust. Each is worked out from the time, so none is stored.
    pub fn draw_motes(&self, now: Ticks, screen: &mut Canvas) {
        for mote in 0..MOTES {
            let (seed, age) = (hash_u32(mote), now.wrapping_add(mote * 97));
            let sway = heading((age % 360) as f32) * vec2(14.0, 6.0);
            let at = ivec2(((seed >> 8) + age / 9) as i32 % WIDTH, (seed % HEIGHT as u32) as i32);
            let glow = (age % 200).abs_diff(100).saturating_sub(30) * 2;
            screen.fill(
                Rect::around(at + sway.as_ivec2(), 2, 2),
                Paint::Tint(self.arena.row().mote, glow),
            );
        }
    }
}

/// Four pixels, one step duller. SIMD works on all sixteen of their bytes at once.
fn dulled(pixels: [Color; 4], clean: [Color; 4]) -> [Color; 4] {
    let within = |value: u8x16, distance: u8, of: u8x16| {
        let distance = u8x16::splat(distance);
        value.max(of.saturating_sub(distance)).min(of.saturating_add(distance))
    };
    let goal = within(cast(pixels), OLD_DECAL_CONTRAST, cast(clean));
    cast(within(goal, FADE_STEP, cast(pixels)))
}

/// How far inside the painted floor a pixel of the ground picture is, in pixels.
fn depth(at: Vec2) -> f32 {
    floor::depth((at - FLOOR_DROP - MARGIN as f32) / PIXELS_PER_METRE) * PIXELS_PER_METRE
}

fn paint_floor(arena: &ArenaRow, ground: &mut Canvas, rng: &mut Rng) {
    const RIM: i32 = (PLAYER_EDGE_MARGIN * PIXELS_PER_METRE) as i32;
    noise::paint(ground, rng, &|at, noise| match depth(at.as_vec2()) as i32 {
        ..=0 => (arena.outside)(at, noise),
        1..RIM => (arena.rim)(at, noise),
        RIM => mix((arena.floor)(at, noise), GREY[4], 50),
        // Two steps of shade towards the edge.
        depth => {
            mix((arena.floor)(at, noise), INK, 16 * (u32::from(depth < 30) + u32::from(depth < 48)))
        }
    });
    for _ in 0..16 {
        let at = rng.point(Vec2::ZERO, GROUND_SIZE.as_vec2());
        if depth(at) > 32.0 {
            let (litter, area) = (rng.pick(arena.litter), Rect::around(at.as_ivec2(), 32, 32));
            ground.faded(area, 120, &mut |ground| litter.stamp(ground, at.as_ivec2(), 1.0));
        }
    }
}

/// Everything upright, from back to front.
fn paint_scenery(arena: &ArenaRow, ground: &mut Canvas, rng: &mut Rng) {
    let on_both_sides = |at: IVec2| [at, ivec2(WIDTH - at.x, at.y)].map(|at| at + MARGIN);
    let lamps = LAMPS.into_iter().flat_map(on_both_sides);
    let mut things: Vec<(IVec2, &Drawing)> = lamps.clone().map(|at| (at, arena.lamp)).collect();
    things.extend(LANDMARKS.into_iter().flat_map(on_both_sides).map(|at| (at, arena.landmark)));
    for cell in 0..(GROUND_SIZE.x / 24 + 1) * (GROUND_SIZE.y / 20 + 1) {
        let columns = GROUND_SIZE.x / 24 + 1;
        let at = ivec2(cell % columns * 24 + cell / columns % 2 * 12, cell / columns * 20);
        let at = at.as_vec2() + rng.direction() * 4.0;
        let is_outside = [-12.0, 12.0].iter().all(|&y| depth(at + vec2(0.0, y)) < -8.0);
        let has_room = things.iter().all(|(other, _)| other.as_vec2().distance(at) > 17.0);
        let behind = |&(_, x): &(_, i32)| (at.x as i32 - MARGIN - x).abs() < 48;
        let is_hidden = at.y < (BUILDING_LINE + 4) as f32 && arena.buildings.iter().any(behind);
        if is_outside && has_room && !is_hidden && rng.chance(80.0) {
            things.push((at.as_ivec2(), *rng.pick(arena.props)));
        }
    }
    for &(building, x) in arena.buildings {
        building.draw(ground, ivec2(x, BUILDING_LINE) + MARGIN, &Pose::PLAIN.tinted(GREY[1], 40));
    }
    things.sort_by_key(|(at, _)| at.y);
    let (behind, in_front) =
        things.split_at(things.partition_point(|(at, _)| at.y < GROUND_SIZE.y / 2));
    let stand = |things: &[(IVec2, &Drawing)], ground: &mut Canvas| {
        for &(at, drawing) in things {
            let dimming = if std::ptr::eq(drawing, arena.lamp) { 0 } else { 70 };
            ground.ellipse(at.as_vec2() + vec2(2.0, 10.0), vec2(10.0, 4.0), Paint::Tint(INK, 80));
            drawing.draw(ground, at, &Pose::PLAIN.tinted(GREY[1], dimming));
        }
    };
    stand(behind, ground);
    paint_fence(arena, ground);
    stand(in_front, ground);
    for (at, radius) in lamps.flat_map(|at| [62.0, 42.0, 24.0].map(|radius| (at, radius))) {
        ground.ellipse(
            at.as_vec2() + vec2(0.0, 6.0),
            vec2(1.0, 0.7) * radius,
            Paint::Glow(0x0b0702),
        );
    }
}

fn paint_fence(arena: &ArenaRow, ground: &mut Canvas) {
    let (post, spacing, rail) = arena.fence;
    // Far-off points, clamped onto the floor, trace its outline.
    let mut posts: Vec<Vec2> = Vec::new();
    for step in 0..3600 {
        let far = floor::CENTRE + heading(step as f32 / 10.0) * vec2(4.2, 2.2);
        let edge = on_ground(floor::clamp(far, -0.03)) + FLOOR_DROP;
        if posts.last().is_none_or(|last| last.distance(edge) >= spacing) {
            posts.push(edge);
        }
    }
    // The near side stands lower, so that it never covers a body's feet.
    let middle = on_ground(floor::CENTRE).y;
    posts.iter_mut().for_each(|at| at.y += (at.y - middle).max(0.0) * 0.06);
    for (&from, &to) in posts.iter().zip(posts.iter().cycle().skip(1)) {
        for (color, height) in rail.into_iter().flat_map(|color| [(color, 3.0), (color, 8.0)]) {
            let lift = vec2(0.0, -height);
            ground.line(from + lift + Vec2::Y, to + lift + Vec2::Y, 2.0, Paint::Solid(INK));
            ground.line(from + lift, to + lift, 1.6, Paint::Solid(color));
        }
    }
    posts.sort_by(|a, b| a.y.total_cmp(&b.y));
    posts.iter().for_each(|at| post.draw(ground, at.as_ivec2(), &Pose::PLAIN.tinted(GREY[1], 50)));
}
