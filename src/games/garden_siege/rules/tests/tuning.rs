//! The fighters against each other, at equal cost.

use super::*;
use crate::engine::game::Game;

/// In sun, with a coin counted as two: its seeds, its sprouting and its parents'.
fn cost(plant: Plant) -> u32 {
    let row = plant.row();
    2 * row.price + row.rarity.row().sprout_cost + row.parents.map_or(0, |(parent, _)| cost(parent))
}

/// The field after 30 s of a wave, with three of a plant that have each had `budget` spent on them.
fn trial(plant: Plant, wave: u32, budget: u32, seed: u64) -> Field {
    let mut state = RunState::new(seed, wave - 1);
    state.permanent[Attribute::Botany] = 8 * (wave as i32 - 3);
    for plot in 0..3 {
        let (mut potted, mut spent) = (PottedPlant::seed(plant), cost(plant));
        potted.sprout(&mut state.rng);
        for trait_index in (0..TRAITS).cycle().take(200) {
            let levels = potted.levels_to_improve(trait_index).unwrap_or(0);
            spent += potted.level_cost(levels);
            potted = potted.grown(trait_index, if spent <= budget { levels } else { 0 });
        }
        pot(&mut state, plot, potted);
    }
    let mut run = Adventure::resume(state);
    run.field.defenders[0].gone = true;
    for _ in 0..ticks(30.0) {
        run.field.hero.invulnerable = 9;
        run.advance(&Command { walk: run.bot().walk, ..Command::default() }, &mut Vec::new());
    }
    run.field
}

/// How cheap a fighter is, its damage to three crowds and to the boss, and its tricks.
fn merits(plant: Plant) -> [u64; 10] {
    let damage = |wave, budget| {
        let dealt =
            (0..3).map(|seed| trial(plant, wave, budget, seed)).map(|field| match field.elite() {
                Some(boss) => u64::from(boss.full_health - boss.body),
                None => field.damage.plots.iter().sum(),
            });
        dealt.sum()
    };
    let stats = sprouted(plant).stats(&Attributes::default());
    let pops_drifters =
        matches!(plant.row().ability.mechanism, Mechanism::Shot(_, Projectile::Needle));
    let [slow, stun, carts] =
        [Stat::Slow, Stat::Butter, Stat::Vehicles].map(|stat| stats[stat] as u64);
    let endless = u64::from(plant.row().uncapped);
    [
        (999 - cost(plant)).into(),
        damage(7, 900),
        damage(14, 2500),
        damage(18, 4000),
        damage(20, 4000),
        pops_drifters.into(),
        slow,
        stun,
        carts,
        endless,
    ]
}

#[test]
fn no_fighter_is_beaten_at_everything_by_another_and_the_cheap_ones_keep_up_with_cattail() {
    let fighters = Plant::ALL.iter().filter(|plant| plant.row().role == Role::Fighter);
    let table = Vec::from_iter(fighters.map(|&plant| (plant, merits(plant))));
    // A plant that evolves is a step on the way, and need not stand by itself.
    for (plant, own) in table.iter().filter(|(plant, _)| plant.evolution().is_none()) {
        let beats = |(other, theirs): &&(Plant, [u64; 10])| {
            other != plant && theirs.iter().zip(own).all(|(theirs, own)| theirs >= own)
        };
        assert_eq!(table.iter().find(beats), None, "{plant:?} {own:?}");
    }
    let middle_crowd = |wanted| table.iter().find(|(plant, _)| *plant == wanted).unwrap().1[2];
    for plant in [Plant::Flytrap, Plant::ShyMorel] {
        assert!(2 * middle_crowd(plant) > middle_crowd(Plant::Cattail), "{table:?}");
    }
}

#[test]
fn a_point_of_botany_and_a_point_of_pan_power_cost_the_same_and_add_the_same() {
    let hero = Attributes::of(&[(Attribute::Botany, 10), (Attribute::PanPower, 10)]);
    assert_eq!(
        sprouted(Plant::PeaPipe).stats(&hero)[Stat::Damage],
        PAN.carried(&hero)[Stat::Damage]
    );
    assert_eq!(Attribute::Botany.row().price_in_tenths, Attribute::PanPower.row().price_in_tenths);
}
