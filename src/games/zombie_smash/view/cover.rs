//! The pictures on the home screen and the New Run page, staged from the game's own art.

use super::crosshair;
use super::floors::{self, MIDDLE};
use super::hunters::{at_ease, figure};
use super::outfits::{LIVERY, draw_walker};
use crate::engine::geometry::{IVec2, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, RED};
use crate::engine::gfx::{Canvas, Paint, Pose, noise};
use crate::engine::rng::Rng;
use crate::engine::ui::style;
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{Difficulty, Weapon};
use crate::games::zombie_smash::figures::facing;
use crate::games::zombie_smash::figures::hunter::draw_shadow;
use crate::games::zombie_smash::figures::undead::Stance;

/// Two hunters, back to back in a ring of zombies.
pub fn campaign(cover: &mut Canvas) {
    let (centre, mut rng) = (stage(cover), Rng::new(4));
    for _ in 0..30 {
        let at = centre.as_vec2() + rng.direction() * vec2(1.8, 0.6) * rng.between(14.0, 50.0);
        cover.ellipse(
            at + vec2(0.0, 12.0),
            vec2(1.5, 0.8) * rng.between(1.0, 4.0),
            Paint::Tint(*rng.pick(&RED[..2]), 170),
        );
    }
    let ring = [(-66, -18), (70, -20), (-92, 2), (96, 0), (-62, 22), (68, 24)];
    for (index, offset) in ring.into_iter().enumerate() {
        zombie(cover, centre, offset.into(), index, 1.5);
    }
    hunter(cover, 0, Weapon::Club, centre + ivec2(-13, 6), 180.0, 1.5);
    hunter(cover, 1, Weapon::Semiautomatic, centre + ivec2(15, 6), 0.0, 1.5);
}

/// Turning with two keys.
pub fn aim_by_keys(card: &mut Canvas) {
    let centre = stage(card) + ivec2(0, 6);
    hunter(card, 0, Weapon::Handgun, centre, 0.0, 1.0);
    for (x, label) in [(-44, "Q"), (30, "E")] {
        style::keycap(card, centre + ivec2(x, -12), &label);
    }
}

pub fn aim_by_mouse(card: &mut Canvas) {
    let centre = stage(card) + ivec2(-34, 6);
    hunter(card, 0, Weapon::Handgun, centre, 0.0, 1.0);
    zombie(card, centre, ivec2(76, 0), 0, 1.0);
    crosshair::draw(centre + ivec2(50, -2), 0.0, false, card);
}

pub fn aim_by_itself(card: &mut Canvas) {
    let centre = stage(card) + ivec2(-6, 6);
    hunter(card, 0, Weapon::Handgun, centre, 0.0, 1.0);
    zombie(card, centre, ivec2(-52, 0), 1, 1.0);
    zombie(card, centre, ivec2(40, 0), 3, 1.0);
    card.ring((centre + ivec2(39, -4)).as_vec2(), 16.0, 1.5, Paint::Solid(BLUE[3]));
}

pub fn difficulty(difficulty: Difficulty, card: &mut Canvas) {
    let centre = stage(card);
    let hearts = (1.0 / difficulty.row().damage_taken) as i32;
    for heart in 0..hearts {
        art::HEART_ICON.stamp(card, centre + ivec2(-42 + heart * 20 - hearts * 5, 0), 1.0);
    }
    hunter(card, 0, Weapon::Club, centre + ivec2(8, 6), 0.0, 1.0);
    zombie(card, centre, ivec2(42, 6), 2, 1.0);
}

/// Paints the graveyard's floor, and gives its centre.
fn stage(picture: &mut Canvas) -> IVec2 {
    let centre = picture.area().centre();
    noise::paint(picture, &mut Rng::new(7), &|at, noise| {
        floors::graveyard(at - centre + MIDDLE, noise)
    });
    centre
}

fn zombie(picture: &mut Canvas, target: IVec2, offset: IVec2, index: usize, scale: f32) {
    let stance = if index % 3 == 2 { Stance::Rearing } else { Stance::Walking(index) };
    draw_shadow((target + offset).as_vec2(), scale, picture);
    draw_walker(
        index % LIVERY,
        stance,
        target + offset,
        facing(Pose::PLAIN.scaled(scale), offset.x > 0),
        picture,
    );
}

fn hunter(picture: &mut Canvas, index: usize, weapon: Weapon, at: IVec2, degrees: f32, scale: f32) {
    draw_shadow(at.as_vec2(), scale, picture);
    figure(index, weapon, degrees).draw(&at_ease(), at, Pose::PLAIN.scaled(scale), picture);
}
