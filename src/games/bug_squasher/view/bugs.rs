//! The living bugs, and the flags on those that are close to the food.

use crate::engine::geometry::{IVec2, heading, ivec2, vec2};
use crate::engine::gfx::art::{PartTransform, part_transform};
use crate::engine::gfx::palette::{BONE, INK, RED};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at, nearest_angle};
use crate::engine::gfx::{Canvas, Drawing, Paint, Pose, Sprite};
use crate::engine::time::Ticks;
use crate::games::bug_squasher::assets::art;
use crate::games::bug_squasher::data::Kind;
use crate::games::bug_squasher::rules::Bug;

const ANGLES: usize = 32;
/// The pictures in one step of each leg.
const FRAMES: usize = 4;

/// How one kind of bug is shown.
pub struct Appearance {
    /// Its picture.
    pub art: &'static Drawing,
    /// How long each frame of its walk lasts.
    ticks_per_frame: Ticks,
    /// How far below it its shadow falls, in pixels.
    height: f32,
}

/// The appearance of each [`Kind`].
pub static APPEARANCES: [Appearance; Kind::COUNT] = [
    Appearance { art: &art::BEETLE, ticks_per_frame: 6, height: 4.0 },
    Appearance { art: &art::ANT, ticks_per_frame: 3, height: 3.0 },
    Appearance { art: &art::WASP, ticks_per_frame: 2, height: 11.0 },
];

/// The sprites of the bugs.
pub struct Swarm {
    /// Every kind, in every frame, at every angle.
    sheet: SpriteSheet,
    warning_sign: Sprite,
}

impl Swarm {
    /// The bugs are baked over the first second or so.
    pub fn new() -> Self {
        let sheet = SpriteSheet::new(APPEARANCES.len() * FRAMES * ANGLES, 1.0, bake);
        Self { sheet, warning_sign: art::WARNING.bake(&Pose::PLAIN) }
    }

    /// Draws all the shadows, and then all the bugs.
    pub fn draw(&self, bugs: &[Bug], now: Ticks, offset: IVec2, screen: &mut Canvas) {
        self.sheet.bake_ahead();
        for bug in bugs {
            let under =
                bug.at + offset.as_vec2() + vec2(0.0, APPEARANCES[bug.kind as usize].height);
            screen.ellipse(under, vec2(1.15, 0.7) * bug.kind.row().radius, Paint::Tint(INK, 60));
        }
        for bug in bugs {
            // Counting in its row keeps a bug out of step with its neighbours.
            let steps = now / APPEARANCES[bug.kind as usize].ticks_per_frame + bug.at.y as u32 / 40;
            let picture = bug.kind as usize * FRAMES + steps as usize % FRAMES;
            let sprite = self.sheet.get(picture * ANGLES + nearest_angle(bug.facing, ANGLES));
            sprite.draw(screen, bug.at.as_ivec2() + offset);
        }
    }

    /// Rings each bug that is close to the food, and hangs a sign over it.
    pub fn draw_warnings(&self, bugs: &[Bug], now: Ticks, screen: &mut Canvas) {
        let throb = heading((now % 30 * 12) as f32).y * 1.5;
        for bug in bugs.iter().filter(|bug| bug.is_close()) {
            let radius = bug.kind.row().radius + 12.0 + throb;
            screen.disc(bug.at, radius, Paint::Tint(RED[2], 70));
            screen.ring(bug.at, radius + 1.0, 4.0, Paint::Solid(BONE));
            screen.ring(bug.at, radius, 2.0, Paint::Solid(RED[2]));
            self.warning_sign.draw(screen, bug.at.as_ivec2() - ivec2(0, radius as i32 + 10));
        }
    }
}

/// The sprite that [`Swarm::draw`] knows by this number.
fn bake(number: usize, scale: f32) -> Sprite {
    let picture = number / ANGLES;
    let pose =
        Pose { degrees: degrees_at(number, ANGLES), transforms: &walk(picture), ..Pose::PLAIN };
    APPEARANCES[picture / FRAMES].art.bake(&pose.scaled(scale))
}

/// How a bug's parts lie in one frame of its walk. Parts that a bug lacks are ignored.
fn walk(frame: usize) -> [PartTransform; 5] {
    let swing = heading(degrees_at(frame, FRAMES)).y;
    [
        part_transform("odd_legs", 0.0, swing * 2.2, 0.0),
        part_transform("even_legs", 0.0, swing * -2.2, 0.0),
        part_transform("feelers", swing * 9.0, 0.0, 0.0),
        part_transform("left_wing", swing * 24.0, 0.0, 0.0),
        part_transform("right_wing", swing * -24.0, 0.0, 0.0),
    ]
}

/// One large bug, walking on the spot.
pub fn draw_portrait(kind: Kind, at: IVec2, now: Ticks, screen: &mut Canvas) {
    let looks = &APPEARANCES[kind as usize];
    let transforms = walk((now / (looks.ticks_per_frame + 3)) as usize);
    looks.art.draw(screen, at, &Pose { transforms: &transforms, ..Pose::PLAIN }.scaled(1.5));
}
