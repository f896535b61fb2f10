//! The picture on the home screen, staged from the game's own art.

use super::ships::{HULLS, draw_flame, draw_shot, pose};
use super::{rocks, sky};
use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::gfx::Canvas;
use crate::engine::gfx::palette::GREY;
use crate::engine::rng::Rng;
use crate::games::space_pebbles::data::Kind;
use crate::games::space_pebbles::rules::{Body, Shot};

/// Each asteroid's position from the centre, and its size. They take turns at the stones.
const ROCKS: [(Vec2, Kind); 7] = [
    (vec2(90.0, 22.0), Kind::Large),
    (vec2(52.0, -10.0), Kind::Large),
    (vec2(22.0, 22.0), Kind::Medium),
    (vec2(86.0, -22.0), Kind::Small),
    (vec2(-6.0, -26.0), Kind::Small),
    (vec2(-92.0, -22.0), Kind::Medium),
    (vec2(56.0, 24.0), Kind::Small),
];
/// Each ship's position from the centre, and where it points in degrees.
const SHIPS: [(Vec2, f32); 2] = [(vec2(-28.0, 0.0), -8.0), (vec2(-68.0, 16.0), 4.0)];

/// Two ships that charge a bank of rocks.
pub fn paint(cover: &mut Canvas) {
    sky::paint_backdrop(cover);
    let (centre, mut rng) = (cover.area().centre().as_vec2(), Rng::new(3));
    for _ in 0..50 {
        cover.put(rng.point(Vec2::ZERO, centre * 2.0).as_ivec2(), *rng.pick(&GREY[3..6]));
    }
    for (number, (position, kind)) in ROCKS.into_iter().enumerate() {
        rocks::bake(number, kind, 0.0).draw(cover, (centre + position).as_ivec2());
    }
    for (player, (position, degrees)) in SHIPS.into_iter().enumerate() {
        let (at, nose) = (centre + position, heading(degrees));
        draw_flame(player, nose, at - nose * 4.0, 2, cover);
        HULLS[player].draw(cover, at.as_ivec2(), &pose(2, degrees).scaled(1.5));
        let body = Body { age: 9, ..Body::new(at, nose, 0.0) };
        for distance in [32.0, 56.0] {
            draw_shot(&Shot { body, player, hits_left: 1 }, at + nose * distance, cover);
        }
    }
}
