//! What lights the night: the sky, lamps, the hunters' torches, and everything that burns.

use super::camera::{Frame, PIXELS_PER_METRE};
use super::density::Density;
use super::light_map::{Light, LightMap};
use crate::engine::geometry::{Vec2, heading};
use crate::games::zombie_smash::horde::data::{Breed, Orbiter, Zone};
use crate::games::zombie_smash::horde::rules::Horde;

pub const FIRELIGHT: Light = Light::new(1.3, 0.6, 0.08);
pub const LAMPLIGHT: Light = Light::new(0.75, 0.55, 0.15);
pub const COLD_LIGHT: Light = Light::new(0.4, 0.75, 1.0);
pub const SICK_LIGHT: Light = Light::new(0.45, 0.8, 0.1);
const TORCHLIGHT: Light = Light::new(0.5, 0.44, 0.26);
const SUNLIGHT: Light = Light::new(2.0, 1.75, 1.25);
/// The sky's light through the night, at even steps from dusk to the edge of dawn.
const SKY: [Light; 9] = [
    Light::new(1.2, 1.0, 0.9),
    Light::new(0.94, 0.8, 0.94),
    Light::new(0.68, 0.66, 0.92),
    Light::new(0.54, 0.64, 0.92),
    Light::new(0.5, 0.62, 0.88),
    Light::new(0.5, 0.62, 0.88),
    Light::new(0.56, 0.68, 0.92),
    Light::new(0.72, 0.72, 0.98),
    Light::new(1.0, 0.78, 0.88),
];
/// What the sky turns to as the Head Honcho weakens.
const BLOOD_SKY: Light = Light::new(1.35, 0.62, 0.66);
/// The share of the sky's light that the deepest crowd loses.
const DEPTH_SHADE: f32 = 0.5;
/// How many pixels the sunrise's edge takes to go from night to day.
const SUNRISE_EDGE: f32 = 200.0;

fn sky(game: &Horde) -> Light {
    if game.tally.has_won && game.sunlight_edge().is_none() {
        return SUNLIGHT;
    }
    let steps = game.progress().min(0.999) * (SKY.len() - 1) as f32;
    let wrath = match game.boss {
        Some(boss) if boss.breed == Breed::HeadHoncho => (1.0 - boss.hp / boss.max_hp).sqrt(),
        _ => f32::from(game.tally.has_won),
    };
    SKY[steps as usize].lerp(SKY[steps as usize + 1], steps.fract()).lerp(BLOOD_SKY, wrath)
}

/// The light of the sky and the burning crowd, and of all that the rules know about.
pub fn light_map(frame: &Frame, density: &Density) -> LightMap {
    let Frame { game, camera, .. } = frame;
    let sky = sky(game);
    let fire = FIRELIGHT * (1.0 + 0.08 * frame.wave(23) * frame.flash as f32 / 256.0);
    let sun_x = game.sunlight_edge().map(|x| camera.on_screen(Vec2::X * x).x);
    let mut map = LightMap::new(|pixel| {
        let Vec2 { x: depth, y: burning } = density.sample(pixel - camera.offset);
        // Squared, so that the crowd's front ranks stay bright and only its depths are dark.
        let night = sky * (1.0 - DEPTH_SHADE * (depth * depth).min(1.0))
            + fire * (burning * 2.6).sqrt().min(1.3);
        let Some(sun_x) = sun_x else { return night };
        let day = ((pixel.x as f32 - sun_x) / SUNRISE_EDGE + 0.5).clamp(0.0, 1.0);
        night.lerp(SUNLIGHT, day) + FIRELIGHT * (day * (1.0 - day) * 3.0)
    });

    // Torches matter less under a bright sky.
    let torch = TORCHLIGHT * (1.5 - sky.x).clamp(0.2, 1.0);
    let mut add = |metres: Vec2, radius: f32, light: Light| {
        map.add(camera.on_screen(metres), radius * PIXELS_PER_METRE, light);
    };
    for (_, player) in game.living_players() {
        let share = 1.0 / (game.players.len() as f32).sqrt();
        add(player.position, 3.0, torch * share);
        add(player.position + player.direction() * 2.0, 2.0, torch * share * 0.7);
        for (_, ember) in player.orbiters(game.clock).filter(|(kind, _)| *kind == Orbiter::Ember) {
            add(ember, 0.9, FIRELIGHT * 0.5);
        }
    }
    for patch in &game.patches {
        match patch.zone {
            Zone::Flames => add(patch.position, 1.2, FIRELIGHT * 0.4),
            Zone::Acid => add(patch.position, 1.2, SICK_LIGHT * 0.5),
            _ => {}
        }
    }
    if game.truck.driver.is_some() {
        for (ahead, radius) in [(1.3, 1.0), (2.5, 1.5), (4.0, 2.0)] {
            add(game.truck.position + heading(game.truck.facing) * ahead, radius, LAMPLIGHT);
        }
    }
    if let Some(boss) = game.boss {
        add(boss.position, 2.4, Light::new(0.8, 0.05, 0.1));
    }
    game.crates.iter().for_each(|supply| add(supply.position, 1.3, TORCHLIGHT));
    map
}
