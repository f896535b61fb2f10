//! The saved run, `horde.run`.
//!
//! It is the rules' state, less what follows from the rest: the map's tiles, the flow field and
//! the crowd's pressure are all worked out again. Breeds, weapons and mutations are stored by
//! name. A change to any type that it holds needs a new version, and a frozen sample's test fails
//! until it has one.

use serde::Deserialize;

use super::data::{Breed, CARDS, MAX_PLAYERS, WEAPON_SLOTS};
use super::rules::{
    Barrier, Blast, BossFight, Crate, Dna, Horde, Mark, Options, Patch, Phase, Player, Prop, Shot,
    Surge, Tally, Terrain, Truck, Zombie,
};
use crate::engine::geometry::Vec2;
use crate::engine::rng::Rng;
use crate::engine::save::{Format, Unreadable, decode, require};
use crate::engine::time::Ticks;

/// The kind of file, and its newest version.
pub const FORMAT: Format = Format { kind: *b"HORD", version: 1 };
/// No timer or count in a sound file comes near this, so none can overflow.
const MAX_COUNT: u32 = 1 << 28;

/// What [`Horde`] serialises as.
#[derive(Deserialize)]
struct SavedRun {
    options: Options,
    phase: Phase,
    tick: u64,
    clock: Ticks,
    rng: Rng,
    barriers: Vec<Barrier>,
    goals: Vec<Vec2>,
    players: Vec<Player>,
    crowd: Vec<(Vec2, Zombie)>,
    next_id: u16,
    surge: Option<Surge>,
    boss: Option<BossFight>,
    shots: Vec<Shot>,
    blasts: Vec<Blast>,
    patches: Vec<Patch>,
    marks: Vec<Mark>,
    props: Vec<Prop>,
    truck: Truck,
    crates: Vec<Crate>,
    dna: Dna,
    tally: Tally,
}

/// The run that these bytes hold.
pub fn load(bytes: &[u8]) -> Result<Horde, Unreadable> {
    let run: SavedRun = decode(bytes)?;
    let mut terrain = Terrain::parse(run.options.map.row().tiles);
    // A map may have been edited since, so barriers are matched by their tiles.
    for saved in &run.barriers {
        if let Ok(number) =
            terrain.barriers.binary_search_by_key(&saved.index, |barrier| barrier.index)
        {
            terrain.barriers[number] = *saved;
            if saved.damage >= 1.0 {
                terrain.demolish(saved.index);
            }
        }
    }
    check(&run, terrain.tiling.size())?;
    terrain.goals = run.goals;
    terrain.flow.search(&terrain.goals);

    let mut crowd = Horde::empty_crowd(&terrain);
    for (position, zombie) in run.crowd {
        crowd.add(position, zombie.breed.row().radius, zombie);
    }
    let SavedRun { options, phase, tick, clock, rng, players, next_id, surge, boss, .. } = run;
    let SavedRun { shots, blasts, patches, marks, props, truck, crates, dna, tally, .. } = run;
    let mut game = Horde {
        options,
        phase,
        tick,
        clock,
        rng,
        terrain,
        players,
        crowd,
        next_id,
        surge,
        boss,
        shots,
        blasts,
        patches,
        marks,
        props,
        truck,
        crates,
        dna,
        tally,
    };
    game.settle();
    Ok(game)
}

fn check(run: &SavedRun, size: Vec2) -> Result<(), Unreadable> {
    let count = run.players.len();
    let is_within = |position: Vec2, margin: f32| {
        position.cmpge(Vec2::splat(-margin)).all() && position.cmple(size + margin).all()
    };
    let is_short = |vector: Vec2| vector.length() < 100.0;
    let is_sound = |owner: usize, position: Vec2, radius: f32| {
        owner < count && is_within(position, 100.0) && (0.0..100.0).contains(&radius)
    };
    let is_amount = |amount: f32| (0.0..MAX_COUNT as f32).contains(&amount);
    let are_counts = |counts: &[u32]| counts.iter().all(|&count| count < MAX_COUNT);

    require((1..=MAX_PLAYERS).contains(&count) && run.options.weapons.len() <= WEAPON_SLOTS)?;
    require(are_counts(&[
        run.clock,
        run.dna.collected,
        run.dna.kills,
        run.surge.map_or(0, |surge| surge.age),
    ]))?;
    require(run.dna.level < 1 << 20 && run.tick < 1 << 48 && run.tally.kills < 1 << 48)?;
    require(run.tally.kills_by_source.values().all(|&kills| kills <= run.tally.kills))?;
    require(!matches!(run.phase, Phase::Sunrise(age) if age >= MAX_COUNT))?;
    require(
        run.barriers.iter().all(|barrier| is_amount(barrier.damage) && is_short(barrier.lean)),
    )?;
    require(run.goals.iter().chain(&run.dna.strands).all(|&position| is_within(position, 0.0)))?;
    require(run.players.iter().all(|player| {
        (1..=WEAPON_SLOTS).contains(&player.slots.len())
            && player.charges.len() == player.mutations.len() + 1
            && player.offer.len() <= CARDS
            && is_within(player.position, 0.0)
            && is_short(player.step)
            && is_short(player.dash_direction)
            && is_amount(player.hp)
            && is_amount(player.facing)
            && player.cooldown.is_finite()
            && player.kills <= run.tally.kills
            && are_counts(&[
                player.shield,
                player.flinch,
                player.dashing,
                player.juggernaut,
                player.camped,
            ])
            && are_counts(&[player.dna, player.revival, player.rerolls])
            && player.slots.iter().all(|slot| are_counts(&[slot.loaded, slot.spare]))
    }))?;
    require(run.crowd.iter().all(|(position, zombie)| {
        is_within(*position, 0.0)
            && usize::from(zombie.owner) < count
            && is_amount(zombie.hp)
            && is_amount(zombie.stride)
            && is_short(zombie.heading)
            && is_short(zombie.velocity)
    }))?;
    require(run.boss.is_none_or(|boss| {
        let has_body = |breed: Breed| run.crowd.iter().any(|(_, zombie)| zombie.breed == breed);
        boss.phase < boss.breed.phases().len()
            && has_body(boss.breed)
            && boss.attacks_made < MAX_COUNT as usize
            && is_amount(boss.max_hp)
            && is_amount(boss.recent_damage)
    }))?;
    require(run.shots.iter().all(|shot| {
        is_sound(shot.owner, shot.position, shot.radius)
            && is_short(shot.direction)
            && is_amount(shot.damage)
            && are_counts(&[shot.hits])
    }))?;
    require(run.blasts.iter().all(|blast| {
        is_sound(blast.owner, blast.position, blast.radius)
            && is_amount(blast.damage)
            && (0.0..200.0).contains(&blast.front)
    }))?;
    require(run.patches.iter().all(|patch| is_sound(patch.owner, patch.position, 0.0)))?;
    require(run.marks.iter().all(|mark| {
        is_sound(mark.player, mark.position, mark.radius) && is_within(mark.origin, 100.0)
    }))?;
    require(run.props.iter().all(|prop| is_sound(prop.owner, prop.position, 0.0)))?;
    require(
        run.crates
            .iter()
            .all(|landed| is_within(landed.position, 0.0) && are_counts(&[landed.age])),
    )?;
    require(
        is_sound(run.truck.driver.unwrap_or(0), run.truck.position, run.truck.speed)
            && is_amount(run.truck.facing),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::save::encode;

    #[test]
    fn the_frozen_sample_opens_whole() {
        let (version, contents) =
            FORMAT.unseal(include_bytes!("../../../../../saves/v1/horde.run")).unwrap();
        let game = load(contents).unwrap();
        assert_eq!((version, game.players.len(), game.level()), (1, 2, 5));
        assert!(
            game.boss.is_some_and(|boss| boss.breed == Breed::Butcher)
                && !game.players[1].is_alive()
        );
        assert!(!game.shots.is_empty() && !game.marks.is_empty() && !game.crates.is_empty());
        assert!(!game.blasts.is_empty() && !game.patches.is_empty() && game.surge.is_some());
        assert!(encode(&game) == contents);
    }
}
