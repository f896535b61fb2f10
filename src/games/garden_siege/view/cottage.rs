//! The garden from the side: the home screen's picture, and the adventure's opening scene.

use super::drawings;
use super::sprites::{FRAMES, WALK_FRAMES, WIND_UP};
use crate::engine::geometry::{IVec2, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GREEN, PURPLE, mix};
use crate::engine::gfx::{Canvas, Drawing, HEIGHT, Paint, Pen, Pose, WIDTH, rect};
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::style::{self, QUIET};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{Gardener, Plant, ZombieKind};

/// When the zombies spoil the morning.
const INTRUSION: Ticks = ticks(2.0);
/// When the gardener answers.
const RESOLVE: Ticks = ticks(3.4);

/// Sky, hills and a fence, down to `horizon`.
pub fn backdrop(canvas: &mut Canvas, horizon: i32, gloom: u32) {
    let width = canvas.area().width;
    for y in 0..horizon {
        let blue = mix(BLUE[3], BLUE[4], (y * 8 / horizon * 32) as u32);
        canvas.span(y, 0..width, Paint::Solid(mix(blue, PURPLE[3], gloom)));
    }
    let size = horizon as f32;
    for x in (0..width).step_by(horizon as usize) {
        let (hill, cloud) =
            (vec2(x as f32 + size / 2.0, size), vec2(x as f32 + size * 0.8, size * 0.3));
        canvas.ellipse(cloud, vec2(0.22, 0.05) * size, Paint::Solid(BONE));
        canvas.ellipse(cloud - vec2(0.0, 0.04 * size), vec2(0.11, 0.06) * size, Paint::Solid(BONE));
        for y in (size * 0.7) as i32..horizon {
            let half = ((y as f32 - size * 0.7) * size * 1.3).sqrt() as i32;
            canvas.span(
                y,
                hill.x as i32 - half..hill.x as i32 + half,
                Paint::Solid(mix(GREEN[1], BLUE[3], 70)),
            );
        }
    }
    let picket = horizon / 8 + 4;
    canvas.fill(rect(0, horizon - picket * 2 / 3, width, picket / 6 + 1), Paint::Solid(EARTH[3]));
    for x in (0..width).step_by(picket as usize / 2 + 1) {
        canvas.fill(rect(x, horizon - picket, picket / 4 + 1, picket), Paint::Solid(BONE));
    }
}

pub fn stand(art: &Drawing, feet: IVec2, pose: Pose, canvas: &mut Canvas) {
    canvas.ellipse(feet.as_vec2(), vec2(9.0, 3.0) * pose.scale.x.abs(), Paint::Tint(GREEN[0], 100));
    art.draw(canvas, feet, &pose);
}

/// The gardener strolls out to water the flowers, graves burst from the lawn, and out comes the pan.
pub fn draw_opening(gardener: Gardener, age: Ticks, screen: &mut Canvas) {
    const HORIZON: i32 = 210;
    let since = |moment: Ticks, length: f32| (age.saturating_sub(moment) as f32 / length).min(1.0);
    backdrop(screen, HORIZON, (since(INTRUSION, 60.0) * 130.0) as u32);
    art::SUN.stamp(screen, ivec2(520, 90 - (since(0, 120.0) * 40.0) as i32), 4.0);
    for band in 0..6 {
        let green = mix(GREEN[2], GREEN[3], band as u32 % 2 * 45);
        screen.fill(rect(0, HORIZON + band * 25, WIDTH, 25), Paint::Solid(green));
    }
    art::COTTAGE.stamp(screen, ivec2(100, 245), 1.7);
    for (plant, x) in [
        (Plant::Sunflower, 40),
        (Plant::Pumpkin, 100),
        (Plant::Marigold, 165),
        (Plant::PeaPipe, 330),
    ] {
        let sway = Pose { degrees: (age / 14 % 2) as f32 * 4.0 - 2.0, ..Pose::PLAIN };
        stand(drawings::plant(plant), ivec2(x, 300), sway.scaled(2.0), screen);
    }

    let strolled = since(0, 90.0);
    let feet = ivec2(146 + (strolled * 120.0) as i32, 250 + (strolled * 40.0) as i32);
    let frame = if strolled < 1.0 {
        age as usize / 7 % WALK_FRAMES
    } else if age < RESOLVE {
        1
    } else {
        WIND_UP
    };
    stand(
        drawings::gardener(gardener),
        feet,
        Pose { transforms: FRAMES[frame], ..Pose::PLAIN }.scaled(2.5),
        screen,
    );
    if age < RESOLVE {
        art::ITEM_WATERING_CAN.stamp(screen, feet + ivec2(24, -22), 1.5);
    } else {
        let pose = Pose { degrees: 120.0 + 720.0 * since(RESOLVE, 30.0), ..Pose::PLAIN };
        art::PAN.draw(screen, feet + ivec2(34, -58), &pose.scaled(2.2));
    }
    let intruders = [
        (ZombieKind::Bellringer, 590, 240),
        (ZombieKind::Crockhead, 490, 256),
        (ZombieKind::Kettlehead, 570, 296),
        (ZombieKind::Shambler, 450, 312),
    ];
    for (index, (kind, x, y)) in (0..).zip(intruders) {
        let moment = INTRUSION + index * 10;
        let [grave, risen] = [since(moment, 8.0), since(moment + 25, 12.0)];
        let walked = age.saturating_sub(moment + 37) as usize;
        for (art, height, x) in
            [(&art::GRAVE, grave, x + 20), (drawings::zombie(kind), risen, x - walked as i32 / 3)]
        {
            if height > 0.0 {
                let pose = Pose {
                    scale: vec2(-2.3, 2.3 * height),
                    transforms: FRAMES[walked / 12 % WALK_FRAMES],
                    ..Pose::PLAIN
                };
                stand(art, ivec2(x, y), pose, screen);
            }
        }
    }
}

pub fn draw_captions(age: Ticks, screen: &mut Canvas) {
    let caption = match age {
        ..INTRUSION => "A fine morning for gardening.",
        INTRUSION..RESOLVE => "Those were not on the packet.",
        _ => "Breakfast will have to wait.",
    };
    Pen::heading(FIRE[3], 2).write(screen, ivec2(WIDTH / 2, 22), &caption);
    style::plated(screen, ivec2(WIDTH / 2, HEIGHT - 16), QUIET, &"Press anything to skip");
}
