//! What is drawn under and over the actors: ice, pits, holes, weather, and the zombies' marked attacks.

use super::scene::Scene;
use super::sprites;
use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Color, Paint, Pose, rect};
use crate::engine::rng::hash_u32;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{Mechanism, Stat};
use crate::games::garden_siege::layout::TILE;
use crate::games::garden_siege::rules::{Field, Hazard, HazardKind, ZombieState, centre_of, tiles};

/// Ice fades away over this long.
const MELTING: Ticks = ticks(1.0);
const ICY: [(Color, Color); 3] = [(RED[2], BLUE[1]), (FIRE[1], BLUE[3]), (FIRE[3], BLUE[4])];

pub fn draw_on_ground(field: &Field, scene: &Scene, screen: &mut Canvas) {
    for tile in tiles() {
        let (position, ice) =
            (scene.to_screen(centre_of(tile)).as_ivec2(), field.ground.ice_left(tile, field.clock));
        match ice {
            0 => {}
            1..MELTING => sprites::paint_ice(
                position,
                tile.x as usize,
                |color| Paint::Tint(color, 256 * ice / MELTING),
                screen,
            ),
            _ => scene.sprites.ice(tile.x as usize).draw(screen, position),
        }
        if field.ground.is_pit(tile) {
            art::HOLE.draw(screen, position, &Pose { scale: vec2(1.4, 2.1), ..Pose::PLAIN });
        }
    }
    for defender in &field.defenders {
        let position = scene.to_screen(defender.position);
        if defender.mechanism == Mechanism::Warp {
            for hole in [position, scene.to_screen(defender.other_end)] {
                art::HOLE.stamp(screen, hole.as_ivec2(), 1.1);
                if defender.cooldown == 0 {
                    screen.ring(hole, 17.0, 2.0, Paint::Tint(BLUE[4], 170));
                }
            }
        }
    }
    for zombie in &field.zombies {
        let goal = scene.to_screen(zombie.goal);
        match zombie.state {
            ZombieState::Vaulting => screen.ring(goal, 14.0, 2.0, Paint::Tint(RED[2], 200)),
            ZombieState::Bracing => {
                screen.line(scene.to_screen(zombie.position), goal, 16.0, Paint::Tint(RED[2], 70))
            }
            _ => {}
        }
    }
    field.hazards.iter().for_each(|hazard| draw_warning(hazard, scene, screen));
}

/// How much of its warning has passed.
fn progress(hazard: &Hazard) -> f32 {
    1.0 - hazard.wait as f32 / hazard.kind.warning() as f32
}

/// The ground that an attack will cover, which fills up as it comes.
fn draw_warning(hazard: &Hazard, scene: &Scene, screen: &mut Canvas) {
    let (position, radius) = (scene.to_screen(hazard.position), hazard.radius * TILE);
    let to = if hazard.kind.rolls() { position.with_x(0.0) } else { scene.to_screen(hazard.to) };
    for size in [radius, radius * progress(hazard)] {
        if position == to {
            screen.disc(position, size, Paint::Tint(RED[2], 70))
        } else {
            screen.line(position, to, size * 2.0, Paint::Tint(RED[2], 55))
        }
    }
    if position == to {
        screen.ring(position, radius, 2.0, Paint::Solid(RED[1]));
    } else {
        for side in [-radius, radius].map(|far| (to - position).normalize().perp() * far) {
            screen.line(position + side, to + side, 2.0, Paint::Solid(RED[1]));
        }
    }
}

pub fn draw_in_air(field: &Field, scene: &Scene, screen: &mut Canvas) {
    for hazard in &field.hazards {
        let (position, flown) = (scene.to_screen(hazard.position), progress(hazard));
        let spin = Pose { degrees: (field.clock % 30) as f32 * -12.0, ..Pose::PLAIN };
        let (art, position, pose) = match hazard.kind {
            HazardKind::Lob => {
                let arc = vec2(0.0, -260.0 * flown * (1.0 - flown) - 20.0 * (1.0 - flown));
                (&art::TURNIP, scene.to_screen(hazard.origin).lerp(position, flown) + arc, spin)
            }
            HazardKind::Crate => {
                (&art::JUNK, position - Vec2::Y * 400.0 * (1.0 - flown * flown), spin.scaled(1.5))
            }
            HazardKind::FireBall => (&art::BALL, position, spin.scaled(1.3 * flown)),
            HazardKind::IceBall => {
                (&art::BALL, position, Pose { swaps: &ICY, ..spin.scaled(1.3 * flown) })
            }
            HazardKind::Stomp => {
                (&art::SIGN_SPEED, position - Vec2::Y * 500.0 * (1.0 - flown.powi(4)), BOOT)
            }
            HazardKind::Smash | HazardKind::Crack => continue,
        };
        art.draw(screen, position.as_ivec2(), &pose);
    }
    for gust in (0..12).filter(|_| field.auras[Stat::Wind] > 0.0) {
        let (lane, x) = (hash_u32(gust) % 320 + 40, (field.clock % 700 * 4 + gust * 233) % 700);
        screen.fill(rect(x as i32 - 30, lane as i32, 22, 1), Paint::Tint(BONE, 110));
    }
    for cloud in (0..7).filter(|_| field.fog() > 0.0) {
        let drift = heading(cloud as f32 * 51.0 + (field.clock % 360) as f32) * vec2(26.0, 14.0);
        screen.disc(scene.to_screen(field.hero.position) + drift, 17.0, Paint::Tint(GREY[6], 45));
    }
}

/// The sign for speed is a boot, which does for the boss's when it is huge and black.
const BOOT: Pose = Pose { scale: vec2(-9.0, 9.0), tint: (INK, 190), ..Pose::PLAIN };
