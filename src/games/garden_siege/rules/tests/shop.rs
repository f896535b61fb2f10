//! The shop's stock, odds and prices.

use super::*;

#[test]
fn luck_sets_the_odds_of_each_rarity() {
    let odds = [[80, 20, 0, 0], [16, 60, 20, 4], [10, 60, 25, 5], [10, 30, 40, 20]];
    assert_eq!([0, 40, 50, 200].map(|luck| RunState::odds(luck).map(|chance| chance as u32)), odds);

    let (mut state, mut counts) = (state(), [0.0; 4]);
    state.permanent[Attribute::Luck] = 40;
    for _ in 0..1000 {
        state.open_shop();
        (0..SHELF)
            .for_each(|shelf| counts[state.on_shelf(shelf).unwrap().rarity as usize] += 0.025);
        let seeds = state.visit.seeds;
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
    let mut state = state();
    state.permanent[Attribute::Luck] = 200;
    state.items.iter_mut().for_each(|entry| entry.for_sale = entry.rarity != Rarity::Red);
    let purples = (0..1000).filter(|_| {
        state.open_shop();
        state.on_shelf(0).unwrap().rarity == Rarity::Purple
    });
    assert_near(purples.count() as f32, 600.0, 50.0);
}

#[test]
fn item_prices_grow_with_the_wave_and_seed_prices_never_do() {
    let items = [Item::Purse, Item::FieldGuide, Item::Bulldozer, Item::Mallet];
    let prices = |wave| items.map(|item| ItemEntry::of(item).price_after(wave));
    assert_eq!(
        [prices(1), prices(7), prices(10)],
        [[20, 50, 110, 310], [46, 70, 128, 310], [66, 100, 183, 387]]
    );

    #[rustfmt::skip]
    let seeds: [u32; 40] = [
        15, 25, 35, 40, 50, 50, 15, 20, 50, 15, 90, 30, 90, 30, 40, 80, 20, 20, 50, 20,
        50, 50, 70, 35, 45, 70, 90, 70, 90, 40, 50, 20, 40, 30, 30, 50, 50, 90, 100, 120,
    ];
    let mut state = RunState { cleared: 19, ..state() };
    for (&plant, price) in Plant::ALL.iter().zip(seeds) {
        state.visit.seeds[0] = Some(plant);
        assert_eq!(state.cost(ShopCommand::BuySeed(0)).coins, price);
        let band = [15..=30, 30..=50, 50..=90, 90..=120][plant.row().rarity as usize].clone();
        assert_eq!(band.contains(&price), ![Plant::DoublePod, Plant::QuadPod].contains(&plant));
    }
}

#[test]
fn a_bought_offer_stays_empty_and_a_refusal_gives_its_reason() {
    let mut state = state();
    for command in [ShopCommand::BuyItem(1), ShopCommand::BuySeed(1), ShopCommand::BuySeed(2)] {
        ask(&mut state, command).unwrap();
        assert!(ask(&mut state, command).unwrap_err().starts_with("Sold"));
    }
    assert_eq!(ask(&mut state, ShopCommand::BuySeed(3)), Err("No empty pot. A reroll gives one."));
    state.wallet.coins = 15;
    assert_eq!(ask(&mut state, ShopCommand::BuyItem(0)), Err("Not enough coins."));
}

#[test]
fn rerolls_get_dearer_keys_make_some_free_and_each_gives_a_pot_while_there_is_room() {
    let mut state = RunState { cleared: 4, ..state() };
    let reroll = |state: &mut RunState| {
        let before = state.wallet.coins;
        ask(state, ShopCommand::Reroll).unwrap();
        before - state.wallet.coins
    };
    assert_eq!([(); 2].map(|()| reroll(&mut state)), [9, 11]);
    buy_item(&mut state, Item::ShedKey).unwrap();
    assert_eq!([(); 2].map(|()| reroll(&mut state)), [0, 13]);
    assert_eq!(state.garden.count(Plot::Potted(Pot::Plain, None)), 6);
    state.open_shop();
    assert_eq!([(); 9].map(|()| reroll(&mut state))[..2], [0, 9]);
    assert_eq!((state.garden.count(Plot::Potted(Pot::Plain, None)), state.garden.soil()), (12, 12));
}

#[test]
fn an_item_at_its_limit_is_not_offered() {
    use Item::*;
    let offered = |item: Item, owned: &[Item]| {
        let state = owning(owned);
        state.may_offer(&state.items[item as usize])
    };
    for (item, max) in
        [(HorseshoeMagnet, 1), (DarkPrism, 1), (Barrow, 1), (CardSleeve, 6), (Shovel, 12)]
    {
        assert!(
            offered(item, &vec![item; max - 1]) && !offered(item, &vec![item; max]),
            "{item:?}"
        );
    }
    assert!(!offered(SpareWheel, &[]) && offered(SpareWheel, &[Barrow]));
    assert!(
        offered(Barrow, &[Barrow, SpareWheel]) && !offered(Barrow, &[Barrow, Barrow, SpareWheel])
    );
    assert_eq!(owning(&[CardSleeve; 6]).slots(), 8);
}
