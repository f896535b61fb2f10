//! The pictures on the home screen, staged from the game's own art.

use super::ground::ARENAS;
use super::hunters::Hunter;
use super::zombies::{OUTFITS, with_walker};
use crate::engine::geometry::{Vec2, degrees_of, heading, vec2};
use crate::engine::gfx::palette::{INK, RED};
use crate::engine::gfx::{Canvas, Paint, Pose};
use crate::engine::rng::Rng;
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::Weapon;

/// Two hunters, back to back in a ring of zombies.
pub fn campaign(cover: &mut Canvas) {
    let centre = stage(cover, 0);
    for (number, place) in
        [(-62.0, -24.0), (-88.0, 8.0), (-58.0, 30.0), (66.0, -26.0), (92.0, 4.0), (62.0, 28.0)]
            .into_iter()
            .enumerate()
    {
        zombie(cover, centre + Vec2::from(place), centre, number, 1.5);
    }
    hunter(cover, 0, Weapon::Club, centre - vec2(12.0, 0.0), 190.0, 1.5);
    hunter(cover, 1, Weapon::Semiautomatic, centre + vec2(14.0, 0.0), -8.0, 1.5);
}

/// One hunter in a sea of them.
pub fn horde(cover: &mut Canvas) {
    let (centre, mut rng) = (stage(cover, 2), Rng::new(1));
    for ring in 0..7 {
        let (radius, count) = (40.0 + ring as f32 * 13.0, 17 + ring * 6);
        for number in 0..count {
            let at =
                centre + heading(number as f32 * 360.0 / count as f32) * (radius + rng.spread(3.0));
            zombie(cover, at, centre, rng.whole(0..=99) as usize, 0.7);
        }
    }
    hunter(cover, 0, Weapon::Excalibur, centre - vec2(4.0, 0.0), -20.0, 1.0);
}

/// Paints a bloodied arena, and gives its centre.
fn stage(cover: &mut Canvas, arena: usize) -> Vec2 {
    ARENAS[arena].paint_floor(cover, &mut Rng::new(7));
    let (centre, mut rng) = (cover.area().centre().as_vec2(), Rng::new(4));
    for _ in 0..40 {
        let at = centre + rng.direction() * vec2(1.6, 0.8) * rng.between(14.0, 50.0);
        cover.disc(at, rng.between(1.0, 5.0), Paint::Tint(*rng.pick(&RED[..2]), 170));
    }
    [44.0, 30.0].into_iter().for_each(|radius| cover.disc(centre, radius, Paint::Glow(0x0a0a0c)));
    centre
}

fn shadowed(cover: &mut Canvas, at: Vec2, degrees: f32, scale: f32) -> Pose<'static> {
    cover.disc(at + vec2(2.0, 3.0) * scale, 9.0 * scale, Paint::Tint(INK, 110));
    Pose { degrees, ..Pose::PLAIN }.scaled(scale)
}

fn zombie(cover: &mut Canvas, at: Vec2, prey: Vec2, number: usize, scale: f32) {
    let pose = shadowed(cover, at, degrees_of(prey - at), scale);
    with_walker(number % OUTFITS.len(), number % 3, pose, &mut |pose| {
        art::ZOMBIE.draw(cover, at.as_ivec2(), pose)
    });
}

fn hunter(cover: &mut Canvas, number: usize, weapon: Weapon, at: Vec2, degrees: f32, scale: f32) {
    let pose = shadowed(cover, at, degrees, scale);
    Hunter::default().draw_posed(number, weapon, at, pose, cover);
}
