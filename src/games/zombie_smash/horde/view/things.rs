//! What lies, stands or flies on the field: DNA, zones, barrels, crates, the truck and shots.

use super::assets::art;
use super::camera::{Frame, PIXELS_PER_METRE};
use super::crowd::CrowdSprites;
use super::icons;
use crate::engine::geometry::{IVec2, Vec2, degrees_of, heading, ivec2, vec2};
use crate::engine::gfx::art::part_transform;
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GOLD, GREEN, GREY, INK, PURPLE, RED};
use crate::engine::gfx::sheet::{degrees_at, nearest_angle};
use crate::engine::gfx::{Canvas, Paint, Pose, Rect, SCREEN};
use crate::engine::time::ticks;
use crate::engine::ui::style;
use crate::games::zombie_smash::figures::hunter::PLAYER_COLORS;
use crate::games::zombie_smash::horde::data::{
    CRATE_FALL, CRATE_LIFE, Explosive, Projectile, TRUCK_FUEL, Weapon, Zone,
};
use crate::games::zombie_smash::horde::rules::{Blast, BlastKind, Crate, Patch, Shot};

/// `degrees`, to the nearest of a few angles, so that the sprite cache can keep each.
pub fn snapped(degrees: f32, angles: usize) -> f32 {
    degrees_at(nearest_angle(degrees, angles), angles)
}

/// A drawing that spins, and looks the same after a quarter turn.
pub fn spinning(frame: &Frame) -> Pose<'static> {
    Pose { degrees: (frame.now % 3 * 15) as f32, ..Pose::PLAIN }
}

/// Draws the puddles, which the crowd wades through.
pub fn draw_puddles(frame: &Frame, screen: &mut Canvas) {
    for patch in frame.game.patches.iter().filter(|patch| patch.zone == Zone::Slime) {
        // Each is see-through, so a trail of them runs together and is deepest in the middle.
        let centre = frame.camera.pixel(patch.position).as_vec2();
        let size = vec2(19.0, 14.0) * (patch.ticks_left as f32 / 40.0).min(1.0);
        screen.ellipse(centre, size, Paint::Tint(BLUE[2], 70));
        screen.ellipse(centre, size * 0.65, Paint::Tint(BLUE[2], 70));
        let (bubble, age) = (patch.ticks_left / 24, 24 - patch.ticks_left % 24);
        let at = centre + heading(bubble as f32 * 137.5) * size * 0.6;
        screen.ring(at, age as f32 / 7.0, 1.0, Paint::Tint(BLUE[4], 190));
    }
}

/// Draws all that stays on the ground but must be seen through the crowd.
pub fn draw_standing(frame: &Frame, sprites: &CrowdSprites, screen: &mut Canvas) {
    let Frame { game, camera, .. } = frame;
    game.patches.iter().for_each(|patch| draw_patch(patch, frame, sprites, screen));
    for prop in game.props.iter().filter(|prop| prop.absence == 0 && camera.sees(prop.position)) {
        let drawing = match prop.explosive {
            Explosive::Barrel => &art::OIL_BARREL,
            Explosive::Pump => &art::FUEL_PUMP,
        };
        let lit = Pose::PLAIN.scaled(1.45).tinted(FIRE[3], frame.flash / 2);
        let pose = if prop.fuse > 0 { lit } else { Pose::PLAIN.scaled(1.2) };
        drawing.draw(screen, camera.pixel(prop.position), &pose);
    }
    for &strand in game.dna.strands.iter().filter(|&&strand| camera.sees(strand)) {
        let step = (frame.now / 8 + (strand.x * 50.0) as u32) % 4;
        let scale = vec2([1.0, 0.6, -1.0, -0.6][step as usize], 1.0) * 1.35;
        let pose = Pose { scale, outline: PURPLE[0], ..Pose::PLAIN };
        art::STRAND.draw(screen, camera.pixel(strand) - ivec2(0, step as i32 % 2), &pose);
    }
}

fn draw_patch(patch: &Patch, frame: &Frame, sprites: &CrowdSprites, screen: &mut Canvas) {
    let (at, centre) = (frame.camera.pixel(patch.position), frame.camera.on_screen(patch.position));
    let radius = patch.zone.row().radius * PIXELS_PER_METRE;
    match patch.zone {
        Zone::Slime => {}
        Zone::Flames => {
            let tongues = [ivec2(1, -6), ivec2(-8, 1), ivec2(8, 3), ivec2(-1, 9)];
            for (number, offset) in (0..=patch.ticks_left / 12).zip(tongues) {
                sprites.flame(frame.now / 5 + number).draw(screen, at + offset);
            }
        }
        Zone::Acid => {
            screen.disc(centre, radius, Paint::Tint(GREEN[3], patch.ticks_left.min(40) * 3));
            screen.ring(centre, radius, 2.0, Paint::Solid(GREEN[3]));
            for bubble in 0..4 {
                let age = (frame.now + bubble * 9) % 36;
                let way = heading(((frame.now + bubble * 9) / 36 * 77 + bubble * 90) as f32);
                screen.ring(
                    centre + way * radius * 0.55,
                    age as f32 / 9.0,
                    1.0,
                    Paint::Solid(FIRE[3]),
                );
            }
        }
        Zone::Mine => {
            let hidden: &[_] = if frame.blink(40) { &[] } else { &["lamp"] };
            art::MINE.draw(screen, at, &Pose { hidden, ..Pose::PLAIN });
        }
        Zone::Vortex => {
            screen.disc(centre, 16.0, Paint::Tint(INK, 230));
            for arm in 0..5 {
                let point = |step: u32| {
                    let degrees = arm * 72 + frame.now % 360 * 9 + (8 - step) * 24;
                    centre + heading(degrees as f32) * (10.0 + radius * (step * step) as f32 / 72.0)
                };
                for step in 0..8 {
                    let paint = Paint::Tint(PURPLE[2], 240 - step * 26);
                    screen.line(point(step), point(step + 1), 3.0 - step as f32 * 0.25, paint);
                }
            }
        }
        Zone::Sentry => {
            let degrees = snapped(degrees_of(patch.direction), 16);
            let transforms = &[part_transform("barrel", degrees, 0.0, 0.0)];
            let swaps = &[(BLUE[3], PLAYER_COLORS[patch.owner])];
            art::TURRET.draw(screen, at, &Pose { transforms, swaps, ..Pose::PLAIN });
        }
        Zone::Decoy => {
            let degrees = if frame.now % 24 < 12 { 8.0 } else { -8.0 };
            art::SCARECROW_ICON.draw(screen, at - ivec2(0, 4), &Pose { degrees, ..Pose::PLAIN });
            screen.ring(centre, 12.0 + (frame.now % 30) as f32, 1.0, Paint::Tint(GOLD, 150));
        }
    }
}

/// The truck is a stack of slices, each a little higher than the last.
pub fn draw_truck(frame: &Frame, screen: &mut Canvas) {
    let truck = &frame.game.truck;
    if truck.absence > 0 || !frame.camera.sees(truck.position) {
        return;
    }
    let is_running = truck.driver.is_some();
    let at = frame.camera.pixel(truck.position) + ivec2(0, 4);
    let jolt = i32::from(is_running && frame.now % 6 < 3);
    let is_doomed = truck.fuse > 0 && frame.blink(24);
    let pose = Pose { degrees: snapped(truck.facing, 32), ..Pose::PLAIN }
        .tinted(RED[2], if is_doomed { 150 } else { 0 });
    screen.ellipse(at.as_vec2() + vec2(2.0, 3.0), vec2(23.0, 17.0), Paint::Tint(INK, 110));
    art::TRUCK_WHEELS.draw(screen, at, &pose);
    let stack = [
        (&art::TRUCK_SIDE, 2, FIRE[0]),
        (&art::TRUCK_SIDE, 4, FIRE[0]),
        (&art::TRUCK_DECK, 6, FIRE[0]),
        (&art::TRUCK_WINDOWS, 8, BLUE[0]),
        (&art::TRUCK_WINDOWS, 10, BLUE[0]),
        (&art::TRUCK_ROOF, 12, FIRE[0]),
    ];
    for (slice, height, outline) in stack {
        let outline = if height == 2 { INK } else { outline };
        slice.draw(screen, at - ivec2(0, height + jolt), &Pose { outline, ..pose });
    }
    if let Some(driver) = truck.driver {
        let gauge = Rect::around(at + ivec2(0, 26), 34, 3);
        style::bar_track(screen, gauge);
        style::bar(screen, gauge, truck.fuel as f32 / TRUCK_FUEL as f32, PLAYER_COLORS[driver]);
    }
}

/// A crate floats down on a parachute. One that is out of view waits at the screen's edge.
pub fn draw_crate(supply: &Crate, frame: &Frame, screen: &mut Canvas) {
    let ground = frame.camera.pixel(supply.position);
    let icon = icons::supply(supply.supply, supply.weapon);
    let inside = SCREEN.grown(-14).part(0, 36, SCREEN.width - 28, SCREEN.height - 64);
    if !SCREEN.contains(ground) {
        let at = ground.clamp(inside.at(0, 0), inside.at(inside.width, inside.height));
        let way = (ground - at).as_vec2().normalize_or_zero();
        let tip = [way * 15.0, way.perp() * 8.0, way.perp() * -8.0].map(|p| p + at.as_vec2());
        screen.polygon(&tip, Paint::Solid(BONE));
        screen.disc(at.as_vec2(), 9.0, Paint::Solid(GREY[1]));
        return icon.draw_within(screen, at, 13, Pose::PLAIN);
    }
    let height = CRATE_FALL.saturating_sub(supply.age) as i32 * 2;
    let at = ground - ivec2(0, height);
    screen.ellipse(ground.as_vec2() + vec2(1.0, 7.0), vec2(12.0, 4.0), Paint::Tint(INK, 150));
    let is_leaving = CRATE_LIFE - supply.age.min(CRATE_LIFE) < ticks(4.0) && !frame.blink(30);
    let pose = Pose::PLAIN.tinted(INK, if is_leaving { 140 } else { 0 });
    art::SUPPLY_CRATE.draw(screen, at, &Pose { outline: BONE, ..pose });
    if height > 0 {
        art::PARACHUTE.draw(screen, at, &pose);
    } else {
        let bob = (frame.wave(60) * 2.0) as i32;
        icon.draw_within(screen, at + ivec2(0, bob - 17), 22, pose);
    }
}

pub fn draw_shot(shot: &Shot, frame: &Frame, screen: &mut Canvas) {
    let (at, centre) = (frame.camera.pixel(shot.position), frame.camera.on_screen(shot.position));
    let radius = shot.radius * PIXELS_PER_METRE;
    let owner = &frame.game.players[shot.owner];
    let is_evolved =
        shot.source.weapon().is_some_and(|weapon: Weapon| owner.evolution(weapon).is_some());
    let aimed = Pose { degrees: snapped(degrees_of(shot.direction), 32), ..Pose::PLAIN };
    let outline = if is_evolved { BLUE[3] } else { FIRE[1] };
    match shot.projectile {
        Projectile::Bullet => art::BULLET.draw(screen, at, &Pose { outline, ..aimed }),
        Projectile::Slug => art::BULLET.draw(screen, at, &Pose { outline, ..aimed }.scaled(1.8)),
        Projectile::Shard => art::SHARD.draw(screen, at, &Pose { outline: GREY[3], ..aimed }),
        Projectile::Saw => art::SAW_BLADE.draw(screen, at, &spinning(frame)),
        Projectile::Crescent => {
            art::CRESCENT_WAVE.draw(screen, at, &Pose { outline: BLUE[1], ..aimed });
        }
        Projectile::Tracer => {
            let flown = shot.position.distance(owner.position) * PIXELS_PER_METRE;
            let tail = |length: f32| centre - shot.direction * length.min(flown - 16.0).max(0.0);
            screen.line(tail(150.0), centre, radius * 0.9, Paint::Tint(outline, 130));
            screen.line(tail(80.0), centre, radius * 0.4, Paint::Solid(BONE));
        }
    }
}

/// The front of a blast's wave, as it crosses the crowd.
pub fn draw_wave(blast: &Blast, frame: &Frame, screen: &mut Canvas) {
    let color = match blast.kind {
        BlastKind::Bomb | BlastKind::Fuel => FIRE[3],
        BlastKind::Bile => GREEN[3],
        BlastKind::Shockwave => BLUE[4],
    };
    let left = (1.0 - blast.front / (blast.radius * 1.6)).max(0.0);
    let alpha = left.sqrt() * (70.0 + frame.flash as f32 / 2.0);
    let (centre, radius) = (frame.camera.on_screen(blast.position), blast.front * PIXELS_PER_METRE);
    screen.ring(centre, radius, 1.5 + blast.radius * 2.0 * left, Paint::Tint(color, alpha as u32));
}

/// Where something that was thrown from one pixel to another is, `along` the way from 0 to 1.
pub fn lobbed(from: Vec2, to: Vec2, along: f32) -> IVec2 {
    let height = (40.0 + from.distance(to) * 0.5) * 2.0 * along * (1.0 - along);
    (from.lerp(to, along) - vec2(0.0, height)).as_ivec2()
}
