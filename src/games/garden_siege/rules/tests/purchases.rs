//! Nothing is sold that does nothing.

use super::*;

/// Stocks an item, if the shop would.
fn offered(state: &RunState, item: Item) -> bool {
    state.may_offer(&state.items[item as usize])
}

/// How much of an item's effect the player has, measured apart from every attribute.
fn effect_of(item: Item, state: &RunState) -> f32 {
    let mut plain = state.clone();
    plain.items.iter_mut().for_each(|entry| entry.bonuses = Attributes::default());
    plain.items[Item::StageLights as usize].owned = 0;
    let mut scene = Scene::of(&plain);
    let count = match item.row().mechanism().unwrap() {
        Mechanism::Grant(GrantKind::Reroll) => state.free_rerolls(),
        Mechanism::Grant(GrantKind::Slot) => scene.field.cards.len() - FIRST_SLOTS,
        Mechanism::Grant(GrantKind::Dig) => state.digs_left(),
        Mechanism::Grant(GrantKind::WaterPot) => state.garden.count(Plot::Potted(Pot::Water, None)),
        Mechanism::Grant(GrantKind::ExtraBarrow) => {
            state.limit(&state.items[Item::Barrow as usize]).unwrap() as usize - 1
        }
        Mechanism::Pull(PullKind::Nearby(currency)) => {
            let loot = if currency == Currency::Sun { Loot::Sun } else { Loot::Gold };
            scene.field.pickups.push(Pickup {
                loot,
                worth: 1,
                position: SPOT + Vec2::X * 1.9,
                age: 0,
            });
            1 - scene.wait(0.1).field.pickups.len()
        }
        Mechanism::Aura(_) => 20 - scene.wait(1.0).field.hero.health as usize,
        Mechanism::Status(_) => {
            scene.dummy(ZombieKind::Shambler, 2.0, 0.0);
            return scene.wait(0.7).field.zombies[0].position.x - SPOT.x - 2.0;
        }
        Mechanism::Shot(..) | Mechanism::Blast(..) => {
            scene = scene.disarmed();
            let target = scene.dummy(ZombieKind::Shambler, -1.0, 0.0).position;
            scene.click(target).wait(2.0).losses()[0] as usize
        }
        Mechanism::Warp => {
            let holes =
                scene.field.defenders.iter().find(|holes| holes.mechanism == Mechanism::Warp);
            scene.field.hero.position = holes.map_or(SPOT, |holes| holes.position);
            scene.wait(0.1).count(|event| matches!(event, Event::Warped { .. }))
        }
        Mechanism::Guard(_) => (0..40).filter(|_| scene.wait(5.0).field.fog() > 0.0).count().min(1),
        other => panic!("{other:?} has no measure"),
    };
    count as f32
}

#[test]
fn every_item_is_bought_twice_and_each_copy_that_is_offered_does_what_its_card_says() {
    let mut sold_once = Vec::new();
    for &item in Item::ALL {
        // A set's piece is sold again only once the set is whole, and a wheel only with a barrow.
        let mut others = item.item_set().map_or(vec![], |set| set.row().pieces.to_vec());
        others.retain(|&piece| piece != item);
        others.extend((item == Item::SpareWheel).then_some(Item::Barrow));
        let (mut state, row) = (owning(&others), item.row());
        for copy in 1..=2 {
            if !offered(&state, item) {
                assert!(copy == 2 && buy_item(&mut state, item).is_err(), "{item:?}");
                sold_once.push(item);
                continue;
            }
            let before = state.clone();
            buy_item(&mut state, item).unwrap();

            let mut expected = before.attributes();
            expected.add(&Attributes::of(row.bonuses), 1);
            if let (Some(set), 1) = (item.item_set(), copy) {
                expected.add(&Attributes::of(set.row().bonus.bonuses), 1);
            }
            assert_eq!(Field::new(&state).attributes, expected, "{item:?} {copy}");
            assert_eq!(before.attributes_with(Some(&before.items[item as usize])), expected);
            if row.ability.is_some() {
                let (had, has) = (effect_of(item, &before), effect_of(item, &state));
                assert!(has > 0.0, "{item:?} {copy}");
                assert_near(has - had, has / copy as f32, 0.01);
            }
        }
    }
    use Item::*;
    assert_eq!(
        sold_once,
        [HorseshoeMagnet, DarkPrism, Spinach, Barrow, BeanSupper, Mallet, MoleHoles, FogMachine]
    );
}

#[test]
fn every_seed_is_bought_twice_and_each_copy_that_is_offered_goes_to_work() {
    for &plant in Plant::ALL {
        let (mut state, row) = (owning(&[Item::CardSleeve]), plant.row());
        let (parent, needed) = row.parents.map_or((plant, 1), |parents| parents);
        for copy in 0..2 {
            let plot = 2 * copy;
            if row.parents.is_some() {
                (plot..plot + needed).for_each(|plot| {
                    pot(&mut state, plot, sprouted(parent).grown(0, plot as u32 % 2 * 9))
                });
            } else {
                state.garden.plots[..2 * copy + 2]
                    .iter_mut()
                    .filter(|plot| matches!(plot, Plot::Potted(_, None)))
                    .for_each(|plot| *plot = Plot::Bare);
                state.garden.plots[plot] = Plot::Potted(Pot::for_plant(plant), None);
            }
            if !state.may_offer_seed(plant) {
                assert!(
                    (plant, copy) == (Plant::Pumpkin, 1) && buy_seed(&mut state, plant).is_err()
                );
                continue;
            }
            buy_seed(&mut state, plant).unwrap();
            let before = state.attributes();
            let start =
                if row.parents.is_some() { ShopCommand::Evolve } else { ShopCommand::Sprout };
            ask(&mut state, start(plot)).unwrap();
            let field = Field::new(&state);
            let stats = match row.role {
                Role::Tonic => {
                    assert_eq!(ask(&mut state, ShopCommand::Eat(plot)).is_ok(), row.is_food());
                    let mut expected = before;
                    expected.add(&Attributes::of(row.bonuses), 1);
                    assert_eq!(state.attributes(), expected, "{plant:?}");
                    continue;
                }
                Role::Card => field.card(copy).map(|card| card.stats),
                _ => field
                    .defenders
                    .iter()
                    .find(|defender| defender.plot == Some(plot))
                    .map(|defender| defender.stats),
            };
            assert_eq!(
                stats,
                Some(PottedPlant::seed(plant).stats(&state.attributes())),
                "{plant:?}"
            );
        }
    }
}

#[test]
fn every_purchase_of_growth_changes_its_trait_and_none_is_sold_past_a_limit() {
    for &plant in Plant::ALL {
        for plant_trait in plant.row().traits() {
            let mut state = state();
            pot(&mut state, 0, bred_for(plant, plant_trait, 0));
            let effect = |state: &RunState| {
                let potted = state.garden.at(0).unwrap();
                let mut stats = potted.stats(&Attributes::default());
                stats[Stat::Cooldown] = stats.ticks(Stat::Cooldown) as f32;
                (stats, potted.grants())
            };
            for _ in 0..60 {
                let before = effect(&state);
                let bought = ask(&mut state, ShopCommand::Grow(0, 0)).is_ok();
                assert_eq!(effect(&state) != before, bought, "{plant:?} {plant_trait:?}");
            }
        }
    }
    assert_eq!(bred(Plant::ButtonCap, Stat::Cooldown, 40).levels_to_improve(0), None);
    assert_eq!(bred(Plant::IronThistle, Stat::Vehicles, 9).levels_to_improve(0), None);
}

#[test]
fn levels_that_only_count_together_are_sold_together_at_their_usual_prices() {
    let mut state = state();
    pot(&mut state, 0, bred(Plant::IronThistle, Stat::Vehicles, 0));
    assert_eq!(state.cost(ShopCommand::Grow(0, 0)).sun, 10 + 20 + 30);
    ask(&mut state, ShopCommand::Grow(0, 0)).unwrap();
    assert_eq!(state.garden.at(0).unwrap().levels(), 3);
}

#[test]
fn a_locked_offer_stays_through_rerolls_and_waves_until_it_is_bought_or_let_go() {
    let mut state = state();
    let offers =
        |state: &RunState| (state.on_shelf(1).map(|entry| entry.built_in), state.visit.seeds[2]);
    let kept = offers(&state);
    for offer in [Offer::Seed(2), Offer::Item(1)] {
        ask(&mut state, ShopCommand::ToggleLock(offer)).unwrap();
    }
    for _ in 0..9 {
        ask(&mut state, ShopCommand::Reroll).unwrap();
        state.open_shop();
        assert_eq!(offers(&state), kept);
        assert_eq!(state.visit.seeds.iter().filter(|&&seed| seed == kept.1).count(), 1);
    }
    ask(&mut state, ShopCommand::BuyItem(1)).unwrap();
    assert!(ask(&mut state, ShopCommand::ToggleLock(Offer::Item(1))).is_err());
    ask(&mut state, ShopCommand::ToggleLock(Offer::Seed(2))).unwrap();
    assert!((0..9).any(|_| {
        state.open_shop();
        offers(&state).1 != kept.1
    }));
    assert_eq!(state.visit.locked, []);
}

#[test]
fn one_point_of_an_attribute_never_doubles_the_hits_to_kill_and_the_card_s_figure_is_true() {
    let hits = |attribute, points| {
        let mut hero = Attributes::default();
        hero[attribute] = points;
        hits_to_kill(5, PAN.carried(&hero)[Stat::Damage])
    };
    for attribute in [Attribute::Strength, Attribute::PanPower] {
        assert!(
            (-30..30).all(|points| hits(attribute, points - 1) <= 1.5 * hits(attribute, points))
        );
    }
    let rng = &mut state().rng;
    for (health, damage) in [(5, 4.5), (5, 4.9), (14, 2.3), (45, 7.5)] {
        let mut count = 0;
        for _ in 0..2000 {
            let mut dealt = 0;
            while dealt < health {
                (dealt, count) = (dealt + damage::round_damage(damage, rng), count + 1);
            }
        }
        assert_near(count as f32 / 2000.0, hits_to_kill(health, damage), 0.05);
    }
}
