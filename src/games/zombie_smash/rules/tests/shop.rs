use super::*;
use crate::games::zombie_smash::data::Weapon::*;

fn shop_with(dna: u32) -> Scene {
    let mut scene = Scene::new(&[]);
    scene.player().dna = dna;
    scene.clear_level();
    scene
}

fn cost_of(scene: &mut Scene, action: ShopAction) -> u32 {
    scene.player().dna - scene.action(action).player().dna
}

#[test]
fn player_1_shops_and_then_player_2_each_with_their_own_dna() {
    let mut scene = Scene::at_level(1, 2, &[]);
    scene.game.battle.players.iter_mut().for_each(|player| player.dna = 10);
    assert_eq!(scene.clear_level().game.phase, Phase::Shopping(0));
    assert_eq!(
        scene.action(ShopAction::Buy(Katana)).action(ShopAction::Done).game.phase,
        Phase::Shopping(1)
    );
    assert_eq!(
        scene.action(ShopAction::Research(Trait::Luck)).action(ShopAction::Done).game.phase,
        Phase::Fighting
    );
    let had = |player: &Player| (player.dna, player.weapon(), player.value(Trait::Luck));
    assert_eq!(
        scene.game.battle.players.iter().map(had).collect::<Vec<_>>(),
        [(7, Katana, 10.0), (8, Club, 11.0)]
    );
}

#[test]
fn research_goes_in_order_at_its_prices_and_stops_at_step_7() {
    let multiplied = [1.05, 1.1025, 1.21275, 1.33402, 1.66753, 2.5013];
    let table = [
        multiplied,
        multiplied,
        [110.0, 120.0, 140.0, 200.0, 250.0, 400.0],
        [11.0, 12.0, 15.0, 20.0, 30.0, 50.0],
    ];
    for (of, values) in Trait::ALL.iter().copied().zip(table) {
        let scene = &mut shop_with(100);
        for (price, value) in [2, 3, 5, 8, 10, 20].into_iter().zip(values) {
            assert_eq!(cost_of(scene, ShopAction::Research(of)), price);
            assert_near(scene.player().value(of), value, 1e-4);
        }
        assert_eq!(
            (cost_of(scene, ShopAction::Research(of)), scene.player().research[of as usize]),
            (0, 6)
        );
    }
}

#[test]
fn weapons_and_clips_have_their_prices_and_a_bought_gun_comes_loaded() {
    let table = [
        (Katana, 3, 0, 0),
        (Handgun, 10, 1, 10),
        (Flamethrower, 20, 2, 500),
        (Semiautomatic, 25, 1, 100),
        (Sniper, 25, 1, 5),
        (Excalibur, 100, 0, 0),
    ];
    for (weapon, price, clip_price, rounds) in table {
        assert_eq!(cost_of(&mut shop_with(price - 1), ShopAction::Buy(weapon)), 0);
        let scene = &mut shop_with(300);
        let costs = [
            ShopAction::BuyClip(weapon),
            ShopAction::Buy(weapon),
            ShopAction::Buy(weapon),
            ShopAction::BuyClip(weapon),
        ]
        .map(|action| cost_of(scene, action));
        assert_eq!(costs, [0, price, 0, clip_price]);
        assert_eq!(scene.player().ammo[weapon as usize], Ammo { loaded: rounds, spare: rounds });
    }
}

#[test]
fn a_player_carries_from_one_to_three_of_the_weapons_that_they_own() {
    let scene = &mut shop_with(300);
    assert_eq!(
        scene.action(ShopAction::Carry(Club)).action(ShopAction::Carry(Sniper)).player().carried,
        [Club]
    );
    [Katana, Handgun, Sniper]
        .into_iter()
        .for_each(|weapon| _ = scene.action(ShopAction::Buy(weapon)));
    assert!(scene.player().must_swap_for(Sniper));
    assert_eq!(scene.action(ShopAction::Carry(Sniper)).player().carried, [Handgun, Katana, Club]);
    let swap = |take, leave| ShopAction::Swap { take, leave };
    assert_eq!(
        scene.action(swap(Excalibur, Club)).action(swap(Katana, Club)).player().carried,
        [Handgun, Katana, Club]
    );
    assert_eq!(scene.action(swap(Sniper, Katana)).player().carried, [Sniper, Handgun, Club]);
}

#[test]
fn the_shop_knows_what_a_kill_costs_and_which_gun_is_empty() {
    let mut player = Player::new(&[Katana, Handgun]);
    assert_eq!(
        [Handgun, Sniper, Katana].map(|weapon| player.dna_per_kill(weapon, 104.0)),
        [Some(0.3), Some(0.4), None]
    );
    assert_eq!(player.dry_gun(), None);
    player.ammo[Handgun as usize] = Ammo::default();
    assert_eq!(player.dry_gun(), Some(Handgun));
}
