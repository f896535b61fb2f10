//! What must hold after any order of orders.

use super::*;
use crate::engine::rng::Rng;
use crate::games::garden_siege::saved;

fn random_order(rng: &mut Rng) -> Order {
    // Now and then, a place or shelf that does not exist.
    let mut below = |count: usize| rng.whole(0..=count as u32) as usize;
    let (place, other, shelf, which) = (below(PLACES), below(PLACES), below(SHELF), below(TRAITS));
    match below(39) {
        0..4 => Order::BuyItem(shelf),
        4..12 => Order::BuySeed(shelf),
        12..14 => Order::Reroll,
        14..21 => Order::Sprout(place),
        21..26 => Order::Train(place, which),
        26..32 => Order::Evolve(place),
        32 => Order::Eat(place),
        33 => Order::Move(place, other),
        34..36 => Order::Sell(place),
        36 => Order::Dig(place),
        37 => Order::Slot(place),
        38 => Order::Unslot(place),
        _ => Order::Track(which as u8),
    }
}

/// What selling everything would leave, in sun. The cheapest level turns two sun into a coin.
fn wealth(estate: &Estate) -> u32 {
    let water_pots = estate.granted(Gift::WaterPot) as u32 * WATER_POT_VALUE;
    let plants: u32 = estate.garden.plants().map(|(_, growing)| growing.value()).sum();
    let seeds: u32 = estate.garden.waiting.iter().map(|seed| seed.row().price / 2).sum();
    2 * (estate.purse.coins + water_pots + plants + seeds) + estate.purse.sun
}

fn living(estate: &Estate) -> i32 {
    (estate.garden.plants().count() + estate.garden.waiting.len()) as i32
}

#[test]
fn no_order_of_orders_makes_money_loses_a_plant_or_breaks_a_save() {
    let mut evolutions = 0;
    for seed in 0..12 {
        let (mut estate, mut rng) = (Estate { rng: Rng::new(seed), ..estate() }, Rng::new(seed));
        estate.eaten[Attribute::Luck] = seed as i32 * 10;
        estate.purse.coins = 90_000;
        for _ in 0..2500 {
            let (order, before) = (random_order(&mut rng), estate.clone());
            if ask(&mut estate, order).is_err() {
                continue;
            }
            assert!(wealth(&estate) <= wealth(&before), "{order:?}");
            assert!(estate.purse.coins <= before.purse.coins || matches!(order, Order::Sell(_)));
            let change = match order {
                Order::BuySeed(_) => 1,
                Order::Sell(place) | Order::Eat(place) => {
                    -i32::from(before.garden.at(place).is_some())
                }
                Order::Evolve(place) => {
                    -(before.evolution_at(place).unwrap().row().parents.unwrap().1 as i32)
                }
                _ => 0,
            };
            assert_eq!(living(&estate) - living(&before), change, "{order:?}");
            evolutions += u32::from(matches!(order, Order::Evolve(_)));

            let garden = &estate.garden;
            let water =
                garden.places.iter().filter(|place| matches!(place, Place::Potted(Pot::Water, _)));
            assert_eq!(water.count(), estate.granted(Gift::WaterPot));
            assert_eq!(garden.soil() - estate.digs_left(), 12 - estate.granted(Gift::Dig));
            for (pot, plant) in [(Pot::Plain, Plant::PeaPipe), (Pot::Water, Plant::Lotus)] {
                assert_eq!(garden.has_room_for(plant), garden.count(Place::Potted(pot, None)) > 0);
            }

            let loaded = saved::load(&saved::estate(&estate)).unwrap();
            assert!(
                (&loaded.garden, &loaded.wares, loaded.visit)
                    == (garden, &estate.wares, estate.visit)
            );
            assert_eq!(saved::estate(&loaded), saved::estate(&estate));
        }
    }
    assert!(evolutions > 10);
}
