//! Staged runs, for the title screen and the benchmark.

use super::data::{Breed, Hunter, MINUTE, Map, Mutation, Threat};
use super::rules::{Horde, Options, Slot, Terrain};
use crate::engine::game::Demo;
use crate::engine::geometry::Vec2;

const ATTRACT_CROWD: usize = 4000;
const BENCHMARK_CROWD: usize = 10_000;
/// A map is repeated until each copy need hold no more than this.
const CROWD_PER_MAP: usize = 20_000;
/// The minute that a demo stays in, by which every breed has come.
const MINUTE_SHOWN: u32 = 9;
const BUILD: [Mutation; 12] = {
    use Mutation::*;
    [
        Popcorn, Kindling, Static, ColdSnap, Hydra, Buzzsaw, Mortar, Molotov, Minelayer,
        Cannonball, Crescent, Sentry,
    ]
};

fn crowd_size(demo: Demo) -> usize {
    match demo {
        Demo::Attract { .. } => ATTRACT_CROWD,
        Demo::Benchmark { bodies } => bodies.unwrap_or(BENCHMARK_CROWD),
    }
}

/// A hunter with a late build, in a crowd of every breed.
pub fn stage(demo: Demo) -> Horde {
    let (seed, size) = (demo.seed(), crowd_size(demo));
    let map = Map::ALL[(seed.wrapping_sub(1) % Map::COUNT as u64) as usize];
    let options = Options {
        seed,
        threat: Threat::Hungry,
        map,
        hunter: Hunter::Ranger,
        weapons: Vec::new(),
        friendly_fire: false,
        is_daily: false,
        head_start: true,
    };
    let copies = (1..).find(|copies| copies * copies * CROWD_PER_MAP >= size).unwrap_or(1);
    let rows: String = map.row().tiles.lines().map(|line| line.repeat(copies) + "\n").collect();
    let mut game = Horde::on(Terrain::parse(&rows.repeat(copies)), options, 1);
    game.clock = MINUTE_SHOWN * MINUTE;
    BUILD.into_iter().for_each(|mutation| game.players[0].mutate(mutation));

    // Rings from the player outwards, as a crowd that has converged would stand.
    let mut radius = 2.0;
    while game.crowd.len() < size && radius < game.terrain.tiling.size().length() {
        for _ in 0..((radius * 28.0) as usize).min(size - game.crowd.len()) {
            let position =
                game.terrain.start + game.rng.direction() * (radius + game.rng.spread(0.1));
            let breed = if game.rng.chance(0.4) {
                *game.rng.pick(&Breed::ALL[..Breed::Butcher as usize])
            } else {
                Breed::Walker
            };
            if game.terrain.is_reachable(position) {
                game.raise(breed, position);
            }
        }
        radius += 0.2;
    }
    game.settle();
    game
}

/// Keeps the hunter alive and armed, the hour as it is, and the crowd at its size.
pub fn sustain(game: &mut Horde, demo: Demo) {
    (game.clock, game.dna.collected, game.surge) =
        (MINUTE_SHOWN * MINUTE + game.clock % MINUTE, 0, None);
    for player in &mut game.players {
        player.hp = player.max_hp();
        player.slots.iter_mut().for_each(|slot| slot.spare = Slot::new(slot.weapon).spare);
    }
    let (size, view) = (crowd_size(demo), game.view_area());
    for index in size..game.crowd.len() {
        game.crowd.member_mut(index).hp = 0.0;
    }
    for _ in 0..4 * size.saturating_sub(game.crowd.len()).min(50) {
        let position = game.rng.point(Vec2::ZERO, game.terrain.tiling.size());
        let is_unseen = position != position.clamp(view.min, view.max);
        if game.crowd.len() < size && is_unseen && game.terrain.is_reachable(position) {
            game.raise(Breed::Walker, position);
        }
    }
}
