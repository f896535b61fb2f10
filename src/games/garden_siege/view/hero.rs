//! The hero, who is drawn over everything else, with a bright outline, so as never to be lost.

use super::actors::draw_gauge;
use super::drawings;
use super::scene::{HATS, Scene};
use super::sprites::{FRAMES, WALK_FRAMES, facing};
use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::gfx::palette::{BONE, FIRE, GOLD, GREEN, INK, RED};
use crate::engine::gfx::{Canvas, Paint, Pose};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::Projectile;
use crate::games::garden_siege::layout::FEET;
use crate::games::garden_siege::rules::{Adventure, Phase};

/// With this many zombies about, an arrow points the hero out.
const CROWD: usize = 20;
/// From the feet to the middle of the first hat, and from each hat to the next.
const HAT_HEIGHTS: (i32, i32) = (33, 11);

fn feet(run: &Adventure, scene: &Scene) -> IVec2 {
    (scene.to_screen(run.field.hero.position) + FEET).as_ivec2()
}

pub fn draw_shadow(run: &Adventure, scene: &Scene, screen: &mut Canvas) {
    let feet = feet(run, scene).as_vec2();
    screen.ellipse(feet, vec2(13.0, 6.0), Paint::Solid(FIRE[3]));
    screen.ellipse(feet, vec2(11.0, 4.5), Paint::Solid(GREEN[0]));
}

pub fn draw(run: &Adventure, scene: &Scene, flash: u32, screen: &mut Canvas) {
    let (field, hero, feet) = (&run.field, run.field.hero, feet(run, scene));
    let (drawing, left) = (drawings::gardener(run.state.gardener), hero.heading.x < 0.0);
    let walking = hero.walk != Vec2::ZERO && run.phase == Phase::Fighting;
    let frame = if walking { scene.age as usize / 6 % WALK_FRAMES } else { 1 };
    let mut pose = Pose { transforms: FRAMES[frame], ..facing(left) };
    if run.phase == Phase::Lost {
        pose.degrees = -88.0 * pose.scale.x * (scene.phase_age as f32 / 15.0).min(1.0);
        return drawing.draw(screen, feet, &pose);
    }
    // A pale silhouette, nudged each way, makes a halo round the usual dark outline.
    let halo = Pose { outline: BONE, tint: (BONE, 256), ..pose };
    for nudge in IVec2::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
        drawing.draw(screen, feet + nudge, &halo);
    }
    drawing.draw(screen, feet, &pose.tinted(RED[2], scene.pain / 4 * flash / 9));

    let mut top = feet - IVec2::Y * HAT_HEIGHTS.0;
    for &hat in HATS.iter().filter(|&&hat| run.state.owns(hat)) {
        scene.sprites.item(hat, true).draw(screen, top);
        top.y -= HAT_HEIGHTS.1;
    }
    if field.zombies.len() >= CROWD {
        let tip = (top - IVec2::Y * (scene.age as i32 / 12 % 2 * 2 + 1)).as_vec2();
        for (size, drop, color) in [(8.0, 2.0, INK), (5.0, 0.0, GOLD)] {
            let corners = [Vec2::ZERO, vec2(size, -1.3 * size), vec2(-size, -1.3 * size)];
            screen
                .polygon(&corners.map(|corner| tip + corner + Vec2::Y * drop), Paint::Solid(color));
        }
    }
    if !field.shots.iter().any(|shot| shot.projectile == Projectile::Pan) {
        let (hand, degrees) = if left { (ivec2(-9, -13), 60.0) } else { (ivec2(9, -13), 120.0) };
        art::PAN.draw(screen, feet + hand, &Pose { degrees, ..Pose::PLAIN }.scaled(0.75));
    }
    if hero.health < field.full_health() {
        let share = hero.health as f32 / field.full_health() as f32;
        draw_gauge(feet + ivec2(0, 6), 20, share, RED[2], screen);
    }
}
