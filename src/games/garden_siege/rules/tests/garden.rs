//! Planting, breeding, moving and selling.

use super::Order::*;
use super::Plant::*;
use super::*;

/// The sun that an order costs.
fn sun_for(estate: &mut Estate, order: Order) -> u32 {
    let before = estate.purse.sun;
    ask(estate, order).unwrap();
    before - estate.purse.sun
}

#[test]
fn a_seed_sprouts_for_sun_by_its_rarity_and_draws_three_different_traits_for_good() {
    for (plant, cost) in [(PeaPipe, 50), (Cactus, 75), (FanPod, 100), (Chili, 150)] {
        let mut estate = estate();
        buy_seed(&mut estate, plant).unwrap();
        assert_eq!(ask(&mut estate, Train(0, 0)), Err("Sprout it first."));
        assert_eq!(sun_for(&mut estate, Sprout(0)), cost);
        let [(a, 0), (b, 0), (c, 0)] = estate.garden.at(0).unwrap().traits.unwrap() else {
            panic!()
        };
        assert!(
            a != b
                && b != c
                && a != c
                && [a, b, c].iter().all(|t| plant.row().traits().contains(t))
        );
        assert!(ask(&mut estate, Sprout(0)).is_err());
    }
}

#[test]
fn levels_get_dearer_and_stop_at_ten_but_food_is_flat_and_a_button_cap_endless() {
    for (plant, costs, endless) in
        [(PeaPipe, [10, 20, 30], false), (Garlic, [10; 3], false), (ButtonCap, [2, 4, 6], true)]
    {
        let mut estate = estate();
        pot(&mut estate, 0, sprouted(plant));
        assert_eq!([0, 1, 0].map(|which| sun_for(&mut estate, Train(0, which))), costs);
        (0..8).for_each(|_| ask(&mut estate, Train(0, 0)).unwrap());
        assert_eq!(ask(&mut estate, Train(0, 0)).is_ok(), endless);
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
        let (mut estate, last) = (estate(), parent.row().traits().len() - 1);
        pot(&mut estate, 0, Growing::seed(parent));
        pot(&mut estate, 1, Growing::seed(parent));
        assert!(!estate.may_offer_seed(child) && buy_seed(&mut estate, child).is_err());
        pot(&mut estate, 1, bred_for(parent, parent.row().traits()[last], 7));
        assert!(estate.may_offer_seed(child) && ask(&mut estate, Evolve(1)).is_err());
        buy_seed(&mut estate, child).unwrap();
        assert!(!estate.may_offer_seed(child) && ask(&mut estate, Evolve(0)).is_err());
        assert_eq!(sun_for(&mut estate, Evolve(1)), child.row().rarity.row().sprouting);
        assert_eq!(estate.garden.at(1), Some(&bred_for(child, child.row().traits()[last], 7)));
        assert!(estate.garden.waiting.is_empty());
    }
}

#[test]
fn a_mortar_uses_up_two_slingers_frees_a_pot_and_draws_new_traits() {
    let mut estate = estate();
    pot(&mut estate, 0, bred(CornSlinger, Figure::Butter, 5));
    assert!(!estate.may_offer_seed(MaizeMortar));
    pot(&mut estate, 1, sprouted(CornSlinger));
    buy_seed(&mut estate, MaizeMortar).unwrap();
    ask(&mut estate, Evolve(0)).unwrap();
    let mortar = estate.garden.at(0).unwrap();
    assert_eq!((mortar.plant, mortar.levels(), mortar.slot), (MaizeMortar, 0, Some(0)));
    assert_eq!(estate.garden.places[1], Place::Potted(Pot::Plain, None));
}

#[test]
fn a_water_pot_takes_only_lotus_which_grants_botany_and_becomes_a_cattail() {
    let mut estate = estate();
    assert!(!estate.may_offer_seed(Lotus));
    buy_item(&mut estate, Item::WaterPot).unwrap();
    (0..2).for_each(|_| buy_seed(&mut estate, PeaPipe).unwrap());
    assert!(buy_seed(&mut estate, PeaPipe).is_err() && estate.may_offer_seed(Lotus));
    buy_seed(&mut estate, Lotus).unwrap();
    assert_eq!(estate.attributes()[Attribute::Botany], 20);
    ask(&mut estate, Sprout(2)).unwrap();
    assert_eq!(estate.attributes()[Attribute::Botany], 23);
    ask(&mut estate, Train(2, 0)).unwrap();
    buy_seed(&mut estate, Cattail).unwrap();
    ask(&mut estate, Evolve(2)).unwrap();
    assert_eq!(
        estate.garden.at(2).map(|cattail| (cattail.plant, cattail.levels())),
        Some((Cattail, 0))
    );

    assert_eq!(estate.sale_value(2), 45);
    ask(&mut estate, Sell(2)).unwrap();
    assert!(estate.may_offer_seed(Lotus) && estate.sale_value(2) == 50);
    ask(&mut estate, Sell(2)).unwrap();
    assert_eq!((estate.garden.places[2], estate.attributes()[Attribute::Botany]), (Place::Bare, 0));
    (0..10).for_each(|_| estate.garden.add_pot(Pot::Plain));
    assert!(buy_item(&mut estate, Item::WaterPot).is_err());
}

#[test]
fn selling_pays_half_and_one_a_level_and_takes_away_grants_and_the_card() {
    let mut estate = estate();
    let adrenaline = Trait::Grants(Attribute::Adrenaline);
    pot(&mut estate, 0, Growing { slot: Some(1), ..bred_for(Pomegranate, adrenaline, 6) });
    assert_eq!(estate.attributes()[Attribute::Adrenaline], 6);
    ask(&mut estate, Sell(0)).unwrap();
    assert_eq!((estate.attributes()[Attribute::Adrenaline], estate.garden.in_slot(1)), (0, None));
    assert_eq!(
        (estate.purse.coins, estate.garden.places[0]),
        (10_031, Place::Potted(Pot::Plain, None))
    );
    ask(&mut estate, Sell(0)).unwrap();
    assert_eq!((estate.purse.coins, estate.garden.places[0]), (10_031, Place::Bare));
}

#[test]
fn food_grants_nothing_until_it_is_eaten_and_then_for_good() {
    use Attribute::*;
    let table: [(_, Stats); 2] = [
        (Garlic, &[(Health, 20), (Speed, 8), (Damage, -10), (Luck, -5)]),
        (CoffeeBush, &[(Health, 15), (Speed, 8), (Armor, -3)]),
    ];
    for (food, after) in table {
        let mut estate = estate();
        pot(&mut estate, 0, bred_for(food, Trait::Grants(Speed), 8));
        assert_eq!(estate.attributes()[Speed], 0);
        ask(&mut estate, Eat(0)).unwrap();
        assert_eq!((estate.attributes(), estate.garden.at(0)), (Attributes::of(after), None));
    }
}

#[test]
fn moving_swaps_open_places_for_free_and_a_shovel_opens_a_chosen_one() {
    let mut estate = estate();
    pot(&mut estate, 0, Growing { slot: Some(0), ..sprouted(Chili) });
    assert!(ask(&mut estate, Move(0, 20)).is_err() && ask(&mut estate, Dig(20)).is_err());
    buy_item(&mut estate, Item::Shovel).unwrap();
    let purse = estate.purse;
    [Dig(20), Move(0, 20)].into_iter().for_each(|order| ask(&mut estate, order).unwrap());
    assert_eq!(
        (estate.garden.in_slot(0), estate.garden.places[0], estate.purse),
        (Some(20), Place::Bare, purse)
    );
    assert!(ask(&mut estate, Dig(21)).is_err());
}

#[test]
fn only_card_plants_go_in_slots_and_only_in_free_ones() {
    let mut estate = estate();
    (0..)
        .zip([Chili, Squash, Snowdrop, PeaPipe])
        .for_each(|(place, plant)| pot(&mut estate, place, sprouted(plant)));
    let orders = [Slot(3), Slot(0), Slot(0), Slot(1), Slot(2), Unslot(0), Slot(2)];
    assert_eq!(
        orders.map(|order| ask(&mut estate, order).is_ok()),
        [false, true, false, true, false, true, true]
    );
    let cards = Field::new(&estate).cards;
    assert_eq!(
        Vec::from_iter(cards.iter().flatten().map(|card| card.growing.plant)),
        [Snowdrop, Squash]
    );
}
