//! Draws a wave, from the lawn up.

use super::scene::{PAIN, Scene};
use super::{actors, daylight, decals, drawings, hero};
use crate::engine::geometry::{degrees_of, heading, ivec2, vec2};
use crate::engine::gfx::palette::{BONE, GREEN, INK};
use crate::engine::gfx::{Canvas, Paint, Pose};
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::hud::draw_damage_vignette;
use crate::games::garden_siege::data::{PICKUP_LIFE, Pattern, Projectile, SUN, Stat};
use crate::games::garden_siege::rules::{Adventure, Field, Loot, Phase, Shot, Source};

pub fn draw(run: &Adventure, scene: &Scene, settings: &Settings, screen: &mut Canvas) {
    let (field, offset, flash) = (&run.field, scene.shake.offset, settings.options.flash());
    scene.draw_lawn(offset, screen);
    daylight::draw_butterflies(scene.age, screen);
    decals::draw_on_ground(field, scene, screen);
    hero::draw_shadow(run, scene, screen);
    actors::draw(run, scene, flash, screen);
    scene.debris.draw(offset, screen);
    field.shots.iter().for_each(|shot| draw_shot(scene, field, shot, screen));
    decals::draw_in_air(field, scene, screen);
    draw_pickups(scene, field, screen);
    scene.effects.draw(offset, flash, screen);
    hero::draw(run, scene, flash, screen);
    if run.phase == Phase::Fighting {
        draw_damage_vignette(scene.pain as f32 / PAIN as f32, flash, screen);
    }
}

fn draw_shot(scene: &Scene, field: &Field, shot: &Shot, screen: &mut Canvas) {
    if shot.wait > 0 {
        return;
    }
    let defender = &field.defenders[shot.owner];
    let mut position = shot.position;
    if shot.pattern == Pattern::Fan {
        // The outer peas curve out into their rows.
        let flown = (position.x - defender.position.x).abs().min(1.0);
        position.y = defender.position.y + (position.y - defender.position.y) * flown;
    }
    let degrees = match shot.projectile {
        Projectile::Pea | Projectile::Spore | Projectile::Barrow => 0.0,
        Projectile::Needle => degrees_of(shot.direction),
        _ => (field.clock % 18) as f32 * 20.0,
    };
    let (position, size) = (scene.to_screen(position), defender.stats.share(Stat::Size));
    let frosty = shot.projectile == Projectile::Pea && defender.stats[Stat::Slow] > 0.0;
    let above = position.as_ivec2() - ivec2(0, 4);
    screen.ellipse(position + vec2(0.0, 9.0), vec2(3.5, 1.5), Paint::Tint(GREEN[0], 80));
    if size > 1.0 && matches!(defender.source, Source::Plant(_)) {
        let pose = Pose::PLAIN.scaled(size.min(6.0));
        return drawings::PROJECTILES[shot.projectile as usize].draw(screen, above, &pose);
    }
    scene.sprites.projectile(shot.projectile, frosty, degrees).draw(screen, above);
}

fn draw_pickups(scene: &Scene, field: &Field, screen: &mut Canvas) {
    const HOP: Ticks = 20;
    const FADE: Ticks = ticks(2.5);
    for pickup in &field.pickups {
        let (position, hop) =
            (scene.to_screen(pickup.position), pickup.age.min(HOP) as f32 / HOP as f32);
        let bob = heading(pickup.age as f32 * 5.0).y * 1.5;
        let lifted = (position - vec2(0.0, 56.0 * hop * (1.0 - hop) + bob)).as_ivec2();
        screen.ellipse(position + vec2(0.0, 9.0), vec2(5.0, 2.0), Paint::Tint(INK, 70));
        if pickup.age > PICKUP_LIFE - FADE && pickup.age / 12 % 2 == 0 {
            screen.ring(lifted.as_vec2(), 6.0, 1.0, Paint::Tint(BONE, 200));
        } else if pickup.loot == Loot::Sun && pickup.worth > SUN {
            // It is a tenth larger for each 5 that it is worth over the usual.
            drawings::loot(Loot::Sun).stamp(screen, lifted, 0.5 + pickup.worth as f32 / 50.0);
        } else {
            scene.sprites.loot(pickup.loot).draw(screen, lifted);
        }
    }
}
