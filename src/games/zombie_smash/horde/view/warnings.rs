//! Telegraphs: what is about to hurt, drawn on the field before it does.
//!
//! The zombies' marks are thick rings with a cross, that fill from the middle. The players' are
//! thin and small, so shape tells them apart as well as colour.

use super::assets::art;
use super::camera::{Frame, PIXELS_PER_METRE};
use super::crowd::walker_colors;
use super::things::{lobbed, snapped};
use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GREEN, INK, PURPLE, RED};
use crate::engine::gfx::{Canvas, Paint, Pose, SCREEN};
use crate::games::zombie_smash::horde::data::{CHARGE_LENGTH, SURGE_WARNING, Strike};
use crate::games::zombie_smash::horde::rules::{Action, Mark};

pub fn draw(frame: &Frame, screen: &mut Canvas) {
    let crowd = &frame.game.crowd;
    for &index in crowd.large() {
        let zombie = &crowd.members()[index];
        if zombie.action == Action::Bracing {
            let from = frame.camera.on_screen(crowd.position(index));
            let width = crowd.radius(index) * 2.0 * PIXELS_PER_METRE;
            draw_lane(from, zombie.heading, width + 6.0, frame, screen);
        }
    }
    for mark in &frame.game.marks {
        let along = 1.0 - mark.ticks_left as f32 / mark.strike.row().delay as f32;
        draw_mark(mark, along.max(0.0), frame, screen);
        if along > 0.0 {
            draw_missile(mark, along, frame, screen);
        }
    }
}

/// The path of a charge.
fn draw_lane(from: Vec2, way: Vec2, width: f32, frame: &Frame, screen: &mut Canvas) {
    let (length, side) = (CHARGE_LENGTH * PIXELS_PER_METRE, way.perp() * width / 2.0);
    let to = from + way * length;
    screen.line(from, to, width, Paint::Tint(RED[2], 90));
    for side in [side, -side] {
        screen.line(from + side, to + side, 1.5, Paint::Solid(RED[3]));
    }
    for distance in (20 + frame.now % 16 * 2..length as u32).step_by(32) {
        draw_chevron(from + way * distance as f32, way, width * 0.3, Paint::Solid(BONE), screen);
    }
}

fn draw_chevron(at: Vec2, way: Vec2, size: f32, paint: Paint, screen: &mut Canvas) {
    let outline = [(0.6, 0.0), (-0.2, 1.0), (-0.7, 1.0), (0.1, 0.0), (-0.7, -1.0), (-0.2, -1.0)];
    screen.polygon(&outline.map(|corner| at + way.rotate(corner.into()) * size), paint);
}

fn draw_mark(mark: &Mark, along: f32, frame: &Frame, screen: &mut Canvas) {
    let (centre, radius) = (frame.camera.on_screen(mark.position), mark.radius * PIXELS_PER_METRE);
    match mark.strike {
        strike if !strike.is_hostile() => {
            screen.ring(centre, 12.0 - 8.0 * along, 1.0, Paint::Tint(BLUE[4], 170));
        }
        // It does no harm itself, and is too wide to fill.
        Strike::Herd => {
            for wave in 0..3 {
                let share = (along * 2.0 + wave as f32 / 3.0).fract();
                screen.ring(centre, 120.0 * (1.0 - share), 2.0, Paint::Tint(RED[3], 170));
            }
        }
        Strike::Encircle => {
            screen.ring(
                centre,
                radius + 8.0,
                16.0,
                Paint::Tint(RED[2], 60 + (along * 90.0) as u32),
            );
            for step in 0..16 {
                let way = heading(step as f32 * 22.5);
                draw_chevron(centre + way * radius, -way, 5.0, Paint::Solid(BONE), screen);
            }
        }
        strike => {
            screen.disc(centre, radius, Paint::Tint(RED[1], 90));
            screen.disc(centre, radius * along, Paint::Tint(RED[2], 130));
            screen.ring(centre, radius + 1.0, 4.0, Paint::Solid(INK));
            screen.ring(
                centre,
                radius,
                2.0,
                Paint::Solid(if along > 0.75 { BONE } else { RED[3] }),
            );
            for slope in [vec2(4.0, 4.0), vec2(4.0, -4.0)] {
                screen.line(centre - slope, centre + slope, 2.0, Paint::Solid(BONE));
            }
            if matches!(strike, Strike::Digger | Strike::Emerge) {
                let at = centre + vec2((frame.now / 3 % 2) as f32, 10.0);
                art::MOUND.stamp(screen, at.as_ivec2(), 1.0 + (along * 4.0).floor() / 4.0);
            }
        }
    }
}

/// Whatever is in the air on its way to a mark.
fn draw_missile(mark: &Mark, along: f32, frame: &Frame, screen: &mut Canvas) {
    let [from, to] = [mark.origin, mark.position].map(|position| frame.camera.on_screen(position));
    let at = lobbed(from, to, along);
    let tumbling = Pose { degrees: snapped(along * 720.0, 8), ..Pose::PLAIN };
    let color = match mark.strike {
        Strike::Spit => GREEN[3],
        Strike::Grenade => GREEN[2],
        Strike::Molotov => FIRE[1],
        Strike::Hailstone => BLUE[4],
        Strike::Serum => PURPLE[2],
        Strike::Hurl => {
            let pose = Pose { swaps: &walker_colors(0), outline: RED[3], ..tumbling };
            for body in 0..5 {
                let offset = heading(body as f32 * 72.0 + along * 200.0) * (5.0 + along * 12.0);
                art::WALKER.draw(screen, at + offset.as_ivec2(), &pose);
            }
            return;
        }
        _ => return,
    };
    art::FLASK.draw(screen, at, &Pose { swaps: &[(GREEN[2], color)], ..tumbling });
}

/// Arrows that march in from the side of the screen where a surge will come.
pub fn draw_surge(frame: &Frame, screen: &mut Canvas) {
    let Some(surge) = frame.game.surge.filter(|surge| surge.age < SURGE_WARNING * 2) else {
        return;
    };
    let sides = [surge.from, -surge.from];
    for &from in &sides[..1 + usize::from(surge.is_pincer)] {
        // They start below the clock and the notice, which would hide them.
        let (centre, reach) = (SCREEN.centre().as_vec2() + vec2(0.0, 26.0), vec2(304.0, 130.0));
        let edge = centre + from / (from / reach).abs().max_element();
        for file in [-1.0, 0.0, 1.0] {
            for rank in 0..2 {
                let distance = (surge.age % 20 + rank * 20) as f32;
                let at = edge + from.perp() * file * 44.0 - from * distance;
                let alpha = (256.0 - distance * 5.0) as u32;
                draw_chevron(at + 1.5, -from, 13.0, Paint::Tint(INK, alpha), screen);
                draw_chevron(at, -from, 13.0, Paint::Tint(RED[3], alpha), screen);
            }
        }
    }
}
