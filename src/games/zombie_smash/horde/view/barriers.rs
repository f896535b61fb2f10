//! Fences and barricades, which bow and tremble under the crowd's weight, and lose boards.

use super::assets::art;
use super::camera::Frame;
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::palette::RED;
use crate::engine::gfx::{Canvas, Pose};
use crate::games::zombie_smash::horde::data::Tile;
use crate::games::zombie_smash::horde::rules::Barrier;

/// The boards, in the order that they break off.
const BOARDS: [&str; 2] = ["first_board", "second_board"];
/// How far a barrier that is about to burst has been pushed, in pixels.
const MAX_BOW: f32 = 8.0;

pub fn draw(frame: &Frame, screen: &mut Canvas) {
    let terrain = &frame.game.terrain;
    for barrier in terrain.barriers.iter().filter(|barrier| barrier.damage < 1.0) {
        let position = terrain.tiling.centre(barrier.index);
        if frame.camera.sees(position) {
            draw_one(barrier, frame.camera.pixel(position), frame, screen);
        }
    }
}

fn draw_one(barrier: &Barrier, at: IVec2, frame: &Frame, screen: &mut Canvas) {
    let terrain = &frame.game.terrain;
    let tile = terrain.tiling.coordinates(barrier.index);
    let joins = |way: IVec2| {
        let neighbour = terrain.tiling.index(tile + way).map(|index| terrain.tiles[index]);
        matches!(neighbour, Some(Tile::Fence | Tile::Barricade | Tile::Rubble))
    };
    let is_across = joins(IVec2::X) || joins(IVec2::NEG_X);
    let drawing = match (terrain.tiles[barrier.index], is_across) {
        (Tile::Fence, true) => &art::FENCE_ACROSS,
        (Tile::Fence, false) => &art::FENCE_DOWN,
        (_, true) => &art::BARRICADE_ACROSS,
        (_, false) => &art::BARRICADE_DOWN,
    };
    let stage = (barrier.damage * 3.0) as usize;
    let is_strained = barrier.lean.length_squared() > 0.01;
    let bow = barrier.lean.normalize_or_zero() * (1.0 + barrier.damage * MAX_BOW);
    let tremble = (frame.now as usize / (6 - 2 * stage) + barrier.index) % 2;
    let shift = if is_strained { bow.as_ivec2() + ivec2(tremble as i32, 0) } else { IVec2::ZERO };
    let askew = stage as f32 * if (tile.x + tile.y) % 2 == 0 { 7.0 } else { -7.0 };
    let pose = Pose { degrees: askew, hidden: &BOARDS[..stage], ..Pose::PLAIN };
    let is_failing = is_strained && stage == 2;
    drawing.draw(screen, at + shift, &if is_failing { pose.tinted(RED[3], 90) } else { pose });
}
