//! A wave that is staged for the title screen or the benchmark.

use super::data::Plant::{self, *};
use super::data::{INVULNERABILITY, Item, MAX_ZOMBIES, OPEN_PLOTS, PLOTS, Role};
use super::rules::{Adventure, Plot, Pot, PottedPlant, RunState};
use crate::engine::game::Demo;

#[rustfmt::skip]
const CAST: [Plant; PLOTS] = [
    Pomegranate, Chili, QuadPod, Sunflower, Cactus, FrostPod, StarAnise, FairyRing, Flytrap,
    LanternLily, CornSlinger, Conker, FanPod, Cattail, Marigold, Stinkhorn, TwoWayPod, EmberBush,
    ShyMorel, ButtonCap, IronThistle, SirenOrchid, LodestoneMoss, DoublePod,
];
const LEVEL: u32 = 5;

/// The zombies that are kept on the field behind the title.
const ATTRACT_CROWD: usize = 24;

/// A wave with well-bred plants, and no timer or spawns of its own.
pub fn stage(demo: Demo) -> Adventure {
    let seed = demo.seed();
    let (wave, plants) = match demo {
        Demo::Attract { .. } => (9 + (seed % 6) as u32, OPEN_PLOTS + 4),
        Demo::Benchmark { .. } => (19, PLOTS),
    };
    let mut state = RunState::new(seed, wave - 1);
    for (plot, &plant) in CAST.iter().enumerate().take(plants) {
        let mut potted = PottedPlant::seed(plant);
        potted.sprout(&mut state.rng);
        potted.traits.iter_mut().flatten().for_each(|(_, level)| *level = LEVEL);
        potted.slot = (plant.row().role == Role::Card).then_some(plot);
        state.garden.plots[plot] = Plot::Potted(Pot::for_plant(plant), Some(potted));
    }
    state.items[Item::FieldGuide as usize].owned = wave / 2;
    state.items[Item::Spinach as usize].owned = 3;
    state.wallet.sun = 5000;
    let mut run = Adventure::resume(state);
    (run.field.time_left, run.field.wave.batch, run.field.wave.elite) = (None, 0, None);
    // A late wave has no first lessons.
    run.state.has_shopped = true;
    run
}

/// Tops up the crowd, and keeps the hero from harm.
pub fn sustain(run: &mut Adventure, demo: Demo) {
    let crowd = match demo {
        Demo::Attract { .. } => ATTRACT_CROWD,
        Demo::Benchmark { bodies } => bodies.unwrap_or(MAX_ZOMBIES).min(MAX_ZOMBIES),
    };
    (run.field.zombies.len()..crowd).for_each(|_| run.field.spawn_random_zombie());
    run.field.hero.invulnerable = INVULNERABILITY;
}
