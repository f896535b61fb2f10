//! The shop's stock, odds and prices.

use super::*;

#[test]
fn luck_sets_the_odds_of_each_rarity() {
    let odds = [[80, 20, 0, 0], [16, 60, 20, 4], [10, 60, 25, 5], [10, 30, 40, 20]];
    assert_eq!([0, 40, 50, 200].map(|luck| Estate::odds(luck).map(|chance| chance as u32)), odds);

    let (mut estate, mut counts) = (estate(), [0.0; 4]);
    estate.eaten[Attribute::Luck] = 40;
    for _ in 0..1000 {
        estate.open_shop();
        (0..SHELF)
            .for_each(|shelf| counts[estate.on_shelf(shelf).unwrap().rarity as usize] += 0.025);
        let seeds = estate.visit.seeds;
        assert!(
            (0..SHELF)
                .all(|shelf| seeds[shelf].is_some() && !seeds[..shelf].contains(&seeds[shelf]))
        );
    }
    counts
        .into_iter()
        .zip(odds[1])
        .for_each(|(count, chance)| assert_near(count, chance as f32, 2.5));
}

#[test]
fn an_exhausted_rarity_falls_to_the_next_lower() {
    let mut estate = estate();
    estate.eaten[Attribute::Luck] = 200;
    estate.wares.iter_mut().for_each(|ware| ware.for_sale = ware.rarity != Rarity::Red);
    let purples = (0..1000).filter(|_| {
        estate.open_shop();
        estate.on_shelf(0).unwrap().rarity == Rarity::Purple
    });
    assert_near(purples.count() as f32, 600.0, 50.0);
}

#[test]
fn item_prices_grow_with_the_wave_and_seed_prices_never_do() {
    let items = [Item::Purse, Item::FieldGuide, Item::Bulldozer, Item::Mallet];
    let prices = |wave| items.map(|item| Ware::of(item).price_after(wave));
    assert_eq!(
        [prices(1), prices(7), prices(10)],
        [[20, 50, 110, 310], [46, 70, 128, 310], [66, 100, 183, 387]]
    );

    #[rustfmt::skip]
    let seeds: [u32; 40] = [
        15, 25, 35, 40, 50, 50, 15, 20, 50, 15, 90, 30, 90, 30, 40, 80, 20, 20, 50, 20,
        50, 50, 70, 35, 45, 70, 90, 70, 90, 40, 50, 20, 40, 30, 30, 50, 50, 90, 100, 120,
    ];
    let mut estate = Estate { cleared: 19, ..estate() };
    for (&plant, price) in Plant::ALL.iter().zip(seeds) {
        estate.visit.seeds[0] = Some(plant);
        assert_eq!(estate.cost(Order::BuySeed(0)).coins, price);
        let band = [15..=30, 30..=50, 50..=90, 90..=120][plant.row().rarity as usize].clone();
        assert_eq!(band.contains(&price), ![Plant::DoublePod, Plant::QuadPod].contains(&plant));
    }
}

#[test]
fn a_bought_offer_stays_empty_and_a_refusal_gives_its_reason() {
    let mut estate = estate();
    for order in [Order::BuyItem(1), Order::BuySeed(1), Order::BuySeed(2)] {
        ask(&mut estate, order).unwrap();
        assert!(ask(&mut estate, order).unwrap_err().starts_with("Sold"));
    }
    assert_eq!(ask(&mut estate, Order::BuySeed(3)), Err("No empty pot. A reroll gives one."));
    estate.purse.coins = 15;
    assert_eq!(ask(&mut estate, Order::BuyItem(0)), Err("Not enough coins."));
}

#[test]
fn rerolls_get_dearer_keys_make_some_free_and_each_gives_a_pot_while_there_is_room() {
    let mut estate = Estate { cleared: 4, ..estate() };
    let reroll = |estate: &mut Estate| {
        let before = estate.purse.coins;
        ask(estate, Order::Reroll).unwrap();
        before - estate.purse.coins
    };
    assert_eq!([(); 2].map(|()| reroll(&mut estate)), [9, 11]);
    buy_item(&mut estate, Item::ShedKey).unwrap();
    assert_eq!([(); 2].map(|()| reroll(&mut estate)), [0, 13]);
    assert_eq!(estate.garden.count(Place::Potted(Pot::Plain, None)), 6);
    estate.open_shop();
    assert_eq!([(); 9].map(|()| reroll(&mut estate))[..2], [0, 9]);
    assert_eq!(
        (estate.garden.count(Place::Potted(Pot::Plain, None)), estate.garden.soil()),
        (12, 12)
    );
}

#[test]
fn an_item_at_its_limit_is_not_offered() {
    use Item::*;
    let offered = |item: Item, owned: &[Item]| {
        let estate = owning(owned);
        estate.may_offer(&estate.wares[item as usize])
    };
    for (item, most) in
        [(HorseshoeMagnet, 1), (DarkPrism, 1), (Barrow, 1), (CardSleeve, 6), (Shovel, 12)]
    {
        assert!(
            offered(item, &vec![item; most - 1]) && !offered(item, &vec![item; most]),
            "{item:?}"
        );
    }
    assert!(!offered(SpareWheel, &[]) && offered(SpareWheel, &[Barrow]));
    assert!(
        offered(Barrow, &[Barrow, SpareWheel]) && !offered(Barrow, &[Barrow, Barrow, SpareWheel])
    );
    assert_eq!(owning(&[CardSleeve; 6]).slots(), 8);
}
