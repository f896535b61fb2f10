use super::super::behaviour::move_crowd;
use super::scene::*;
use crate::engine::rng::Rng;
use crate::engine::save::encode;
use crate::games::zombie_smash::horde::{bot, saved};

/// The bot's play, with a dash, a reroll or a reload thrown in now and then.
fn mashing(game: &Horde, rng: &mut Rng) -> Command {
    let mut command = bot::play(game);
    for intent in &mut command.intents {
        intent.dash |= rng.chance(3.0);
        intent.reload |= rng.chance(0.5);
        intent.pick = if rng.chance(90.0) {
            None
        } else if rng.chance(30.0) {
            Some(Pick::Reroll)
        } else {
            intent.pick
        };
    }
    command
}

fn busy_run(seed: u64) -> Horde {
    let options =
        Options { seed, map: Map::ALL[seed as usize % Map::COUNT], ..options(Threat::Rotten) };
    let mut game =
        Horde::start(options, 1 + seed as usize % MAX_PLAYERS, [5, 9, 3][seed as usize % 3]);
    for mutation in [Mutation::Heartbeat, Mutation::Airstrike, Mutation::Scarecrow] {
        game.players[0].mutate(mutation);
    }
    game
}

#[test]
fn nobody_is_ever_in_a_wall_or_moves_far_enough_to_cross_one() {
    for seed in 0..3 {
        let (mut game, rng) = (busy_run(seed), &mut Rng::new(seed));
        let mut last = vec![None; 1 << 16];
        for _ in 0..ticks(20.0) {
            game.advance(&mashing(&game, rng), &mut Vec::new());
            assert!(
                game.players
                    .iter()
                    .all(|player| !game.terrain.hunter_walls.contain(player.position))
            );
            for (index, zombie) in game.crowd.members().iter().enumerate() {
                let position = game.crowd.position(index);
                let before = last[usize::from(zombie.id)].replace(position).unwrap_or(position);
                assert!(!game.terrain.walls.contain(position), "{zombie:?} at {position}");
                assert!(
                    zombie.breed.is_boss() || (position - before).abs().max_element() < TILE_SIZE
                );
            }
        }
    }
}

#[test]
fn from_anywhere_on_any_map_every_zombie_reaches_the_player_in_the_end() {
    for &map in Map::ALL {
        let options = Options { map, ..options(Threat::Hungry) };
        let mut game = Horde::on(Terrain::parse(map.row().tiles), options, 1);
        game.players[0].shield = 10 * MINUTE;
        while game.crowd.len() < 400 {
            let position = game.rng.point(Vec2::ZERO, game.terrain.tiling.size());
            let breed =
                *game.rng.pick(&[Breed::Walker, Breed::Runner, Breed::Bloater, Breed::RiotCop]);
            if game.terrain.is_reachable(position) {
                game.raise(breed, position);
            }
        }
        game.settle();
        // Only the crowd's own part of each tick is run, and those who arrive are taken away.
        while !game.crowd.is_empty() {
            game.clock += 1;
            game.crowd.press_large(Zombie::mass);
            game.change_all(Disc { at: game.focus(), radius: 0.5 }, |zombie, _| zombie.hp = 0.0);
            game.advance_zombies(&mut Vec::new());
            game.strain_barriers(&mut Vec::new());
            move_crowd(&mut game.crowd, &game.terrain.walls);
            game.settle();
            assert!(
                game.clock < 5 * MINUTE,
                "{map:?}: {} are stuck, one at {}",
                game.crowd.len(),
                game.crowd.position(0)
            );
        }
    }
}

#[test]
fn a_run_that_is_saved_and_loaded_at_any_tick_goes_on_exactly_as_an_unbroken_one() {
    for seed in 0..3 {
        let (mut unbroken, rng) = (busy_run(seed), &mut Rng::new(seed));
        unbroken.dna.collected = MUTATION_DNA - 4;
        let mut resumed = unbroken.clone();
        for _ in 0..ticks(15.0) {
            let command = mashing(&unbroken, rng);
            unbroken.advance(&command, &mut Vec::new());
            resumed.advance(&command, &mut Vec::new());
            if rng.chance(4.0) {
                resumed = saved::load(&encode(&resumed)).unwrap();
            }
        }
        assert!(encode(&resumed) == encode(&unbroken), "seed {seed}");
    }
}

#[test]
fn a_save_with_any_byte_changed_is_refused_or_plays_on() {
    let (mut game, rng) = (busy_run(1), &mut Rng::new(1));
    (0..200).for_each(|_| game.advance(&mashing(&game, rng), &mut Vec::new()));
    let spared = Disc { at: game.focus(), radius: 2.0 };
    game.change_all(Disc { radius: 99.0, ..spared }, |zombie, at| {
        if zombie.id % 64 != 0 && at.distance(spared.at) > spared.radius && !zombie.breed.is_boss()
        {
            zombie.hp = 0.0;
        }
    });
    game.terrain.barriers.truncate(4);
    game.settle();
    let (bytes, mut refused) = (encode(&game), 0);
    for _ in 0..200 {
        let mut altered = bytes.clone();
        altered[rng.whole(0..=bytes.len() as u32 - 1) as usize] = rng.whole(0..=255) as u8;
        match saved::load(&altered) {
            Ok(mut game) => (0..7).for_each(|_| game.advance(&bot::play(&game), &mut Vec::new())),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 20);
}
