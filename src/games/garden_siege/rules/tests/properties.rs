//! What must hold after any order of commands.

use super::*;
use crate::engine::rng::Rng;
use crate::games::garden_siege::saved;

fn random_command(rng: &mut Rng) -> ShopCommand {
    // Now and then, a plot or shelf that does not exist.
    let mut below = |count: usize| rng.whole(0..=count as u32) as usize;
    let (plot, other, shelf, trait_index) =
        (below(PLOTS), below(PLOTS), below(SHELF), below(TRAITS));
    match below(43) {
        40 | 41 => ShopCommand::ToggleLock(Offer::Item(shelf)),
        42 | 43 => ShopCommand::ToggleLock(Offer::Seed(shelf)),
        0..4 => ShopCommand::BuyItem(shelf),
        4..12 => ShopCommand::BuySeed(shelf),
        12..14 => ShopCommand::Reroll,
        14..21 => ShopCommand::Sprout(plot),
        21..26 => ShopCommand::Grow(plot, trait_index),
        26..32 => ShopCommand::Evolve(plot),
        32 => ShopCommand::Eat(plot),
        33 => ShopCommand::Move(plot, other),
        34..36 => ShopCommand::Sell(plot),
        36 => ShopCommand::Dig(plot),
        37 => ShopCommand::Slot(plot),
        38 => ShopCommand::Unslot(plot),
        _ => ShopCommand::Track(trait_index as u8),
    }
}

/// What selling everything would leave, in sun. The cheapest level turns two sun into a coin.
fn wealth(state: &RunState) -> u32 {
    let water_pots = state.granted(GrantKind::WaterPot) as u32 * WATER_POT_VALUE;
    let plants: u32 = state.garden.plants().map(|(_, potted)| potted.value()).sum();
    let seeds: u32 = state.garden.waiting.iter().map(|seed| seed.row().price / 2).sum();
    2 * (state.wallet.coins + water_pots + plants + seeds) + state.wallet.sun
}

fn living(state: &RunState) -> i32 {
    (state.garden.plants().count() + state.garden.waiting.len()) as i32
}

#[test]
fn no_order_of_orders_makes_money_loses_a_plant_or_breaks_a_save() {
    let mut evolutions = 0;
    for seed in 0..12 {
        let (mut state, mut rng) = (RunState { rng: Rng::new(seed), ..state() }, Rng::new(seed));
        state.permanent[Attribute::Luck] = seed as i32 * 10;
        state.wallet.coins = 90_000;
        for _ in 0..2500 {
            let (command, before) = (random_command(&mut rng), state.clone());
            if ask(&mut state, command).is_err() {
                continue;
            }
            assert!(wealth(&state) <= wealth(&before), "{command:?}");
            assert!(
                state.wallet.coins <= before.wallet.coins
                    || matches!(command, ShopCommand::Sell(_))
            );
            let change = match command {
                ShopCommand::BuySeed(_) => 1,
                ShopCommand::Sell(plot) | ShopCommand::Eat(plot) => {
                    -i32::from(before.garden.at(plot).is_some())
                }
                ShopCommand::Evolve(plot) => {
                    -(before.evolution_at(plot).unwrap().row().parents.unwrap().1 as i32)
                }
                _ => 0,
            };
            assert_eq!(living(&state) - living(&before), change, "{command:?}");
            evolutions += u32::from(matches!(command, ShopCommand::Evolve(_)));

            let garden = &state.garden;
            let water =
                garden.plots.iter().filter(|plot| matches!(plot, Plot::Potted(Pot::Water, _)));
            assert_eq!(water.count(), state.granted(GrantKind::WaterPot));
            assert_eq!(garden.soil() - state.digs_left(), 12 - state.granted(GrantKind::Dig));
            for (pot, plant) in [(Pot::Plain, Plant::PeaPipe), (Pot::Water, Plant::Lotus)] {
                assert_eq!(garden.has_room_for(plant), garden.count(Plot::Potted(pot, None)) > 0);
            }

            let loaded = saved::load(saved::FORMAT.version, &saved::store(&state)).unwrap();
            assert!(
                (&loaded.garden, &loaded.items, &loaded.visit)
                    == (garden, &state.items, &state.visit)
            );
            assert_eq!(saved::store(&loaded), saved::store(&state));
        }
    }
    assert!(evolutions > 10);
}
