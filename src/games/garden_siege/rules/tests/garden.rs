//! Planting, breeding, moving and selling.

use super::Plant::*;
use super::ShopCommand::*;
use super::*;

/// The sun that a command costs.
fn sun_for(state: &mut RunState, command: ShopCommand) -> u32 {
    let before = state.wallet.sun;
    ask(state, command).unwrap();
    before - state.wallet.sun
}

#[test]
fn a_seed_sprouts_for_sun_by_its_rarity_and_draws_three_different_traits_for_good() {
    for (plant, cost) in [(PeaPipe, 50), (Cactus, 75), (FanPod, 100), (Chili, 150)] {
        let mut state = state();
        buy_seed(&mut state, plant).unwrap();
        assert_eq!(ask(&mut state, Grow(0, 0)), Err("Sprout it first."));
        assert_eq!(sun_for(&mut state, Sprout(0)), cost);
        let [(a, 0), (b, 0), (c, 0)] = state.garden.at(0).unwrap().traits.unwrap() else {
            panic!()
        };
        assert!(
            a != b
                && b != c
                && a != c
                && [a, b, c].iter().all(|t| plant.row().traits().contains(t))
        );
        assert!(ask(&mut state, Sprout(0)).is_err());
    }
}

#[test]
fn levels_get_dearer_and_stop_at_ten_but_food_is_flat_and_a_button_cap_endless() {
    for (plant, costs, endless) in
        [(PeaPipe, [10, 20, 30], false), (Garlic, [10; 3], false), (ButtonCap, [2, 4, 6], true)]
    {
        let mut state = state();
        pot(&mut state, 0, sprouted(plant));
        assert_eq!([0, 1, 0].map(|trait_index| sun_for(&mut state, Grow(0, trait_index))), costs);
        (0..8).for_each(|_| ask(&mut state, Grow(0, 0)).unwrap());
        assert_eq!(ask(&mut state, Grow(0, 0)).is_ok(), endless);
    }
}

#[test]
fn an_evolution_is_offered_once_for_each_sprouted_parent_and_keeps_its_traits() {
    let lines = [
        (PeaPipe, DoublePod),
        (DoublePod, QuadPod),
        (Stinkhorn, FairyRing),
        (Thistle, IronThistle),
        (Sunflower, SunCrown),
    ];
    for (parent, child) in lines {
        let (mut state, last) = (state(), parent.row().traits().len() - 1);
        pot(&mut state, 0, PottedPlant::seed(parent));
        pot(&mut state, 1, PottedPlant::seed(parent));
        assert!(!state.may_offer_seed(child) && buy_seed(&mut state, child).is_err());
        pot(&mut state, 1, bred_for(parent, parent.row().traits()[last], 7));
        assert!(state.may_offer_seed(child) && ask(&mut state, Evolve(1)).is_err());
        buy_seed(&mut state, child).unwrap();
        assert!(!state.may_offer_seed(child) && ask(&mut state, Evolve(0)).is_err());
        assert_eq!(sun_for(&mut state, Evolve(1)), child.row().rarity.row().sprout_cost);
        assert_eq!(state.garden.at(1), Some(&bred_for(child, child.row().traits()[last], 7)));
        assert!(state.garden.waiting.is_empty());
    }
}

#[test]
fn a_mortar_uses_up_two_slingers_frees_a_pot_and_draws_new_traits() {
    let mut state = state();
    pot(&mut state, 0, bred(CornSlinger, Stat::Butter, 5));
    assert!(!state.may_offer_seed(MaizeMortar));
    pot(&mut state, 1, sprouted(CornSlinger));
    buy_seed(&mut state, MaizeMortar).unwrap();
    ask(&mut state, Evolve(0)).unwrap();
    let mortar = state.garden.at(0).unwrap();
    assert_eq!((mortar.plant, mortar.levels(), mortar.slot), (MaizeMortar, 0, Some(0)));
    assert_eq!(state.garden.plots[1], Plot::Potted(Pot::Plain, None));
}

#[test]
fn a_water_pot_takes_only_lotus_which_grants_botany_and_becomes_a_cattail() {
    let mut state = state();
    assert!(!state.may_offer_seed(Lotus));
    buy_item(&mut state, Item::WaterPot).unwrap();
    (0..2).for_each(|_| buy_seed(&mut state, PeaPipe).unwrap());
    assert!(buy_seed(&mut state, PeaPipe).is_err() && state.may_offer_seed(Lotus));
    buy_seed(&mut state, Lotus).unwrap();
    assert_eq!(state.attributes()[Attribute::Botany], 20);
    ask(&mut state, Sprout(2)).unwrap();
    assert_eq!(state.attributes()[Attribute::Botany], 23);
    ask(&mut state, Grow(2, 0)).unwrap();
    buy_seed(&mut state, Cattail).unwrap();
    ask(&mut state, Evolve(2)).unwrap();
    assert_eq!(
        state.garden.at(2).map(|cattail| (cattail.plant, cattail.levels())),
        Some((Cattail, 0))
    );

    assert_eq!(state.sale_value(2), 45);
    ask(&mut state, Sell(2)).unwrap();
    assert!(state.may_offer_seed(Lotus) && state.sale_value(2) == 50);
    ask(&mut state, Sell(2)).unwrap();
    assert_eq!((state.garden.plots[2], state.attributes()[Attribute::Botany]), (Plot::Bare, 0));
    (0..10).for_each(|_| state.garden.add_pot(Pot::Plain));
    assert!(buy_item(&mut state, Item::WaterPot).is_err());
}

#[test]
fn selling_pays_half_and_one_a_level_and_takes_away_grants_and_the_card() {
    let mut state = state();
    let adrenaline = Trait::Grants(Attribute::Adrenaline);
    pot(&mut state, 0, PottedPlant { slot: Some(1), ..bred_for(Pomegranate, adrenaline, 6) });
    assert_eq!(state.attributes()[Attribute::Adrenaline], 6);
    ask(&mut state, Sell(0)).unwrap();
    assert_eq!((state.attributes()[Attribute::Adrenaline], state.garden.in_slot(1)), (0, None));
    assert_eq!(
        (state.wallet.coins, state.garden.plots[0]),
        (10_031, Plot::Potted(Pot::Plain, None))
    );
    ask(&mut state, Sell(0)).unwrap();
    assert_eq!((state.wallet.coins, state.garden.plots[0]), (10_031, Plot::Bare));
}

#[test]
fn food_grants_nothing_until_it_is_eaten_and_then_for_good() {
    use Attribute::*;
    let table: [(_, Bonuses); 2] = [
        (Garlic, &[(Health, 20), (Speed, 8), (PanPower, -10), (Luck, -5)]),
        (CoffeeBush, &[(Health, 15), (Speed, 8), (Armor, -3)]),
    ];
    for (food, after) in table {
        let mut state = state();
        pot(&mut state, 0, bred_for(food, Trait::Grants(Speed), 8));
        assert_eq!(state.attributes()[Speed], 0);
        ask(&mut state, Eat(0)).unwrap();
        assert_eq!((state.attributes(), state.garden.at(0)), (Attributes::of(after), None));
    }
}

#[test]
fn moving_swaps_open_places_for_free_and_a_shovel_opens_a_chosen_one() {
    let mut state = state();
    pot(&mut state, 0, PottedPlant { slot: Some(0), ..sprouted(Chili) });
    assert!(ask(&mut state, Move(0, 20)).is_err() && ask(&mut state, Dig(20)).is_err());
    buy_item(&mut state, Item::Shovel).unwrap();
    let wallet = state.wallet;
    [Dig(20), Move(0, 20)].into_iter().for_each(|command| ask(&mut state, command).unwrap());
    assert_eq!(
        (state.garden.in_slot(0), state.garden.plots[0], state.wallet),
        (Some(20), Plot::Bare, wallet)
    );
    assert!(ask(&mut state, Dig(21)).is_err());
}

#[test]
fn only_card_plants_go_in_slots_and_only_in_free_ones() {
    let mut state = state();
    (0..)
        .zip([Chili, Squash, Snowdrop, PeaPipe])
        .for_each(|(plot, plant)| pot(&mut state, plot, sprouted(plant)));
    let commands = [Slot(3), Slot(0), Slot(0), Slot(1), Slot(2), Unslot(0), Slot(2)];
    assert_eq!(
        commands.map(|command| ask(&mut state, command).is_ok()),
        [false, true, false, true, false, true, true]
    );
    let cards = Field::new(&state).cards;
    assert_eq!(
        Vec::from_iter(cards.iter().flatten().map(|card| card.potted.plant)),
        [Snowdrop, Squash]
    );
}
