//! The scenery that never moves: lawn, blanket and food. It is painted once for each level.

use super::daylight::Daylight;
use crate::engine::geometry::{IVec2, Vec2, heading, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, GREEN, INK, PURPLE, mix};
use crate::engine::gfx::{Canvas, Color, Drawing, HEIGHT, Paint, Pose, Rect, WIDTH, noise, rect};
use crate::engine::rng::Rng;
use crate::games::bug_squasher::assets::art;

/// Where the blanket would lie if it were spread quite straight.
const BLANKET: Rect = rect(76, 50, 600, 284);
const CHECK_PIXELS: i32 = 22;
const HEM_PIXELS: i32 = 7;
const SHADOW: Color = BLUE[0];

/// The things that are laid out, from the bottom of the pile: each with its position and its degrees.
static SPREAD: [(&Drawing, IVec2, f32); 13] = [
    (&art::HAT, ivec2(128, 338), 0.0),
    (&art::BOOK, ivec2(330, 352), -12.0),
    (&art::BASKET, ivec2(520, 16), 0.0),
    (&art::APPLE, ivec2(466, 48), 0.0),
    (&art::APPLE, ivec2(452, 342), 130.0),
    (&art::SANDWICHES, ivec2(616, 66), 0.0),
    (&art::MELON, ivec2(612, 138), 0.0),
    (&art::PIE, ivec2(612, 314), 30.0),
    (&art::CAKE, ivec2(618, 224), 0.0),
    (&art::DOUGHNUT, ivec2(558, 342), 0.0),
    (&art::DOUGHNUT, ivec2(536, 352), 100.0),
    (&art::LEMONADE, ivec2(494, 340), 0.0),
    (&art::LEMONADE, ivec2(574, 34), -70.0),
];

/// A picture of the whole picnic, the size of the screen.
pub fn paint(daylight: &Daylight, rng: &mut Rng) -> Canvas {
    let mut ground = Canvas::new(WIDTH, HEIGHT);
    paint_ground(&mut ground, BLANKET, daylight.dye, rng);
    for (thing, at, degrees) in SPREAD {
        lay(&mut ground, thing, at, &Pose { degrees, ..Pose::PLAIN });
    }
    for _ in 0..70 {
        let crumb = rng.point(vec2(540.0, 60.0), vec2(590.0, 330.0)) + rng.direction() * 20.0;
        ground.disc(crumb, rng.between(0.6, 1.5), Paint::Solid(*rng.pick(&EARTH[1..3])));
    }
    daylight.fall_on(&mut ground, rng);
    ground
}

/// Covers `canvas` with lawn, and spreads a blanket over `blanket`.
pub fn paint_ground(canvas: &mut Canvas, blanket: Rect, dye: Color, rng: &mut Rng) {
    let cloth = Cloth::new(blanket);
    let grass = noise::tones(mix(GREEN[1], GREEN[2], 60), GREEN[2]);
    noise::paint(canvas, rng, &|at, noise| match cloth.thread_at(at) {
        Some(thread) => mix(cloth.color(thread, dye), SHADOW, cloth.shade(at, noise)),
        None if cloth.thread_at(at - ivec2(-2, 4)).is_some() => GREEN[1],
        None => noise::tone(grass, noise),
    });

    let size = vec2(canvas.area().width as f32, canvas.area().height as f32);
    for _ in 0..(size.x * size.y / 70.0) as u32 {
        let at = rng.point(Vec2::ZERO, size).as_ivec2();
        if [ivec2(5, 5), ivec2(5, -9)].iter().all(|&near| cloth.thread_at(at + near).is_none()) {
            plant(canvas, at, rng);
        }
    }
}

/// Draws `thing` over its shadow.
pub fn lay(canvas: &mut Canvas, thing: &Drawing, at: IVec2, pose: &Pose) {
    let silhouette = Pose { outline: SHADOW, ..*pose }.tinted(SHADOW, 256);
    let shadow_at = at + ivec2(2, 4);
    canvas.faded(Rect::around(shadow_at, 120, 120), 90, &mut |canvas| {
        thing.draw(canvas, shadow_at, &silhouette)
    });
    thing.draw(canvas, at, pose);
}

/// Mostly a tuft of grass, and now and then something rarer.
fn plant(canvas: &mut Canvas, at: IVec2, rng: &mut Rng) {
    let petals = [(BONE, *rng.pick(&[BONE, BONE, PURPLE[3], BLUE[4]]))];
    let (degrees, size) = (rng.between(0.0, 360.0), rng.between(0.6, 1.0));
    let pose = Pose { degrees, outline: GREEN[0], ..Pose::PLAIN }.scaled(size);
    match rng.whole(0..=199) {
        0 => art::TOADSTOOL.draw(canvas, at, &pose),
        1 => art::STONE.draw(canvas, at, &pose),
        2..14 => art::FLOWER.draw(canvas, at, &Pose { swaps: &petals, ..pose }),
        _ => {
            let (root, blade) = (at.as_vec2(), Paint::Tint(*rng.pick(&GREEN), 130));
            for lean in [-2.0, 0.0, 2.0] {
                let tip = root + vec2(lean * 1.5, -rng.between(3.0, 6.0));
                canvas.line(root + vec2(lean / 2.0, 0.0), tip, 1.0, blade);
            }
        }
    }
}

/// A blanket with ripples in it. Each row of pixels is pushed sideways, and each column down.
struct Cloth {
    area: Rect,
    /// One wave, in sixteenths of a pixel, for each row or column of the screen.
    ripples: Vec<i32>,
}

impl Cloth {
    fn new(area: Rect) -> Self {
        let ripple = |index: i32| {
            let wave = |length: f32| heading(index as f32 * 360.0 / length).y;
            (wave(230.0) * 56.0 + wave(87.0) * 18.0) as i32
        };
        Self { area, ripples: (0..WIDTH).map(ripple).collect() }
    }

    fn ripple(&self, index: i32) -> i32 {
        self.ripples[index.rem_euclid(WIDTH) as usize]
    }

    /// The point of the flat blanket that has ended up on this pixel, from its top-left corner.
    fn thread_at(&self, at: IVec2) -> Option<IVec2> {
        let askew = (at - self.area.centre()).perp() / 2;
        let flat = (at * 16 + askew + ivec2(self.ripple(at.y), self.ripple(at.x))) / 16;
        self.area.contains(flat).then(|| flat - self.area.at(0, 0))
    }

    /// Gingham: dyed stripes run both ways, and are darkest where they cross.
    fn color(&self, thread: IVec2, dye: Color) -> Color {
        let from_edge = thread.min_element().min(self.area.height - 1 - thread.y);
        let stripes = ((thread - HEM_PIXELS) / CHECK_PIXELS % 2).element_sum();
        let twill = thread.element_sum() % 3 == 0;
        match from_edge {
            0 => mix(dye, INK, 130),
            3 if thread.element_sum() % 6 < 3 => BONE,
            ..HEM_PIXELS => dye,
            _ => mix(BONE, dye, (stripes * 48 + i32::from(twill) * (6 + stripes * 5)) as u32),
        }
    }

    /// How dark the cloth is here, in 256ths: slopes that face away from the sun, and rumples.
    fn shade(&self, at: IVec2, noise: i32) -> u32 {
        let along = at.x + noise / 8;
        let slope = self.ripple(along + 4) - self.ripple(along);
        ((slope + noise / 16).max(0) / 8 * 8) as u32
    }
}
