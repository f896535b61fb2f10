//! Things that tumble and vanish: toppling bodies, heads and lost gear. Positions are in pixels.

use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::gfx::palette::EARTH;
use crate::engine::gfx::{Canvas, Drawing, Pose};
use crate::engine::time::Ticks;

const MAX_PIECES: usize = 24;
const LIFE: Ticks = 34;
const POSE_STEP: Ticks = 3;
/// It shrinks away over this much of the end of its life.
const SHRINKING: Ticks = 10;

struct Piece {
    art: &'static Drawing,
    pose: Pose<'static>,
    position: Vec2,
    /// How far it travels along the ground in its whole life.
    travel: Vec2,
    /// How high it is tossed.
    height: f32,
    /// How far it turns, in degrees.
    turn: f32,
    age: Ticks,
}

pub struct Debris(Vec<Piece>);

impl Debris {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MAX_PIECES))
    }

    /// Tosses something small along `direction`.
    pub fn toss(&mut self, art: &'static Drawing, position: Vec2, direction: Vec2, scale: f32) {
        let (travel, turn) = (direction * 26.0 + vec2(0.0, 16.0), 400.0 * direction.x.signum());
        let pose = Pose::PLAIN.scaled(scale);
        self.add(Piece { art, pose, position, travel, height: 22.0, turn, age: 0 });
    }

    /// Topples a body that stands at `feet`, along `direction`.
    pub fn topple(
        &mut self,
        art: &'static Drawing,
        pose: Pose<'static>,
        feet: Vec2,
        direction: Vec2,
    ) {
        let (travel, turn) = (direction * 8.0, 88.0 * direction.x.signum());
        self.add(Piece { art, pose, position: feet, travel, height: 3.0, turn, age: 0 });
    }

    fn add(&mut self, piece: Piece) {
        if self.0.len() < MAX_PIECES {
            self.0.push(piece);
        }
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|piece| {
            piece.age += 1;
            piece.age < LIFE
        });
    }

    pub fn draw(&self, offset: IVec2, screen: &mut Canvas) {
        for piece in &self.0 {
            // Turning in steps lets the sprite cache reuse each pose.
            let age = piece.age / POSE_STEP * POSE_STEP;
            let [flown, turned] =
                [piece.age, age].map(|age| (age as f32 / (LIFE - SHRINKING) as f32).min(1.0));
            let left = ((LIFE - age) as f32 / SHRINKING as f32).min(1.0);
            let lift = vec2(0.0, -4.0 * piece.height * flown * (1.0 - flown));
            let pose = Pose { degrees: piece.turn * turned * (2.0 - turned), ..piece.pose };
            let pose = pose.scaled(left).tinted(EARTH[1], (200.0 * (1.0 - left)) as u32);
            piece.art.draw(
                screen,
                (piece.position + piece.travel * flown + lift).as_ivec2() + offset,
                &pose,
            );
        }
    }
}
