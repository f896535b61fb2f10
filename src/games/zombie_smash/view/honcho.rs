//! How the Head Honcho looks: his entrance, his walk, and the shield that his guard gives him.

use super::camera::Camera;
use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::gfx::palette::{BONE, FIRE, INK, PURPLE, RED, mix};
use crate::engine::gfx::{Canvas, Paint, Pose};
use crate::engine::time::Ticks;
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{ENTRANCE, WIND_UP};
use crate::games::zombie_smash::figures::facing;
use crate::games::zombie_smash::figures::undead::Stance;
use crate::games::zombie_smash::rules::{Battle, Zombie};

/// From his hips to the ground, and to the middle of his shield.
const FEET: Vec2 = vec2(0.0, 18.0);
const CHEST: Vec2 = vec2(0.0, -9.0);
/// With more guards than this, only some show their link to him, or the lines would hide the fight.
const MAX_LINKS: usize = 8;

/// Draws him with his hips at `at`. `flash` is how white a hit has made him, in 256ths.
pub fn draw(
    honcho: &Zombie,
    faces_left: bool,
    at: IVec2,
    now: Ticks,
    flash: u32,
    screen: &mut Canvas,
) {
    // In eighths, so that the sprite cache sees few poses.
    let risen = ((ENTRANCE.saturating_sub(honcho.rising) * 12 / ENTRANCE).min(8) + 1) as f32 / 9.0;
    let feet = at.as_vec2() + FEET;
    screen.ellipse(feet, vec2(24.0, 8.0) * risen, Paint::Tint(INK, 150));
    if honcho.rising > 0 {
        for radius in [54.0, 38.0, 24.0] {
            screen.ellipse(feet, vec2(1.0, 0.45) * radius, Paint::Glow(mix(0, FIRE[0], 70)));
        }
        art::MOUND.stamp(screen, feet.as_ivec2(), 2.4);
    }
    let stance = match honcho.attack_age() {
        _ if honcho.rising > 0 => Stance::Rearing,
        ..WIND_UP => Stance::Rearing,
        age if age < WIND_UP + 12 => Stance::Striking,
        _ => Stance::Walking(now as usize / 10),
    };
    let outline = if stance == Stance::Rearing { RED[2] } else { INK };
    let tint =
        if risen < 1.0 { (RED[0], (256.0 * (1.0 - risen)) as u32) } else { (BONE, flash / 2) };
    let pose = facing(Pose { outline, tint, ..Pose::PLAIN }, faces_left);
    let (transforms, hidden) = (&stance.transforms(&pose), stance.hidden());
    let hips = at + ivec2(0, (FEET.y * (1.0 - risen)) as i32);
    art::UPRIGHT_HONCHO.draw(screen, hips, &Pose { transforms, hidden, ..pose }.scaled(risen));
}

/// Draws his shield, if it is up, and the power that flows to it from his guard.
pub fn draw_shield(battle: &Battle, camera: &Camera, now: Ticks, screen: &mut Canvas) {
    let Some(honcho) = battle.honcho().filter(|honcho| battle.is_shielded(honcho)) else { return };
    let centre = camera.on_screen(honcho.body.at) + CHEST;
    for guard in battle.guards().take(MAX_LINKS) {
        let head = camera.on_screen(guard.body.at) - vec2(0.0, 12.0);
        let end = centre.move_towards(head, 36.0);
        screen.line(head, end, 1.0, Paint::Tint(PURPLE[2], 110));
        let along = (now.wrapping_add(guard.id.wrapping_mul(17)) % 50) as f32 / 50.0;
        screen.disc(head.lerp(end, along), 1.8, Paint::Solid(PURPLE[3]));
    }
    let radius = 37.0 + (now / 10 % 2) as f32;
    screen.disc(centre, radius, Paint::Glow(mix(0, PURPLE[1], 50)));
    screen.ring(centre, radius, 2.0, Paint::Tint(PURPLE[3], 190));
}
