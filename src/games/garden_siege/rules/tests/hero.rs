//! The hero, the pan, the attributes, and what kills drop.

use super::Attribute::*;
use super::*;

#[test]
fn the_pan_hits_the_nearest_zombie_in_reach_for_5_every_08_seconds_and_flies_back() {
    let mut scene = Scene::hero_with(&[]);
    scene.dummy(ZombieKind::Shambler, 3.4, 0.0);
    assert_eq!(scene.wait(1.0).hits(), NONE);
    scene.dummy(ZombieKind::Shambler, -2.5, 0.0);
    scene.dummy(ZombieKind::Shambler, 0.0, 2.0);
    scene.dummy(ZombieKind::Drifter, 1.0, 0.0);
    assert_eq!(scene.wait(3.9).losses(), [0, 0, 25, 0]);
    assert!(scene.field.shots.is_empty());
}

#[test]
fn each_attribute_of_the_pan_does_what_it_says() {
    let hits = |bonuses: Bonuses, distance: f32| {
        let mut scene = Scene::hero_with(bonuses);
        scene.dummy(ZombieKind::Shambler, distance, 0.0);
        scene.wait(1.6).hits()
    };
    assert_eq!(hits(&[(Strength, 30), (PanPower, 15)], 1.0), [26; 2]);
    assert_eq!(hits(&[(Strength, 90), (PanPower, -500)], 1.0), [10; 2]);
    assert_eq!(hits(&[(Strength, -50)], 1.0), [1; 2]);
    assert_eq!(hits(&[(Critical, 250), (Strength, 2)], 1.0), [9; 2]);
    assert_eq!(hits(&[(AttackSpeed, 100)], 1.0).len(), 4);
    assert_eq!(hits(&[(AttackSpeed, 5000)], 1.0).len(), 16);
    assert_eq!(hits(&[(Range, 100)], 6.0).len(), 2);
    assert_eq!(hits(&[(Botany, 100)], 1.0), [5; 2]);
}

#[test]
fn the_hero_walks_3_tiles_a_second_any_way_and_stays_on_the_field() {
    for (bonuses, direction, pace) in [(&[][..], Vec2::X, 3.0), (&[(Speed, 50)], Vec2::ONE, 4.5)] {
        let mut scene = Scene::hero_with(bonuses);
        assert_near(scene.walk(direction, 1.0).field.hero.position.distance(SPOT), pace, 0.01);
        assert!(scene.walk(direction, 9.0).field.hero.position.cmplt(FIELD).all());
    }
}

#[test]
fn regeneration_and_adrenaline_heal_up_to_the_limit() {
    let healed = |bonuses: Bonuses, seconds: f32| {
        let mut scene = Scene::hero_with(bonuses);
        scene.dummy(ZombieKind::Shambler, 2.0, 0.0);
        scene.field.hero.health = 1;
        scene.wait(seconds).field.hero.health - 1
    };
    assert_eq!(healed(&[(Regeneration, 5)], 20.0), 5);
    assert_eq!(healed(&[(Regeneration, -5)], 10.0), 0);
    assert_eq!(healed(&[(Adrenaline, 100)], 4.0), 5);
    assert_eq!(healed(&[(Regeneration, 900), (Health, 10)], 1.0), 29);
}

#[test]
fn armor_scales_wounds_and_max_health_stays_at_least_1() {
    let wound = |bonuses: Bonuses, damage: f32| {
        let mut scene = Scene::hero_with(bonuses);
        scene.field.hurt_hero(damage);
        20 - scene.field.hero.health
    };
    assert_eq!(wound(&[(Armor, 40)], 12.0), 6);
    assert_eq!(wound(&[(Armor, -15)], 10.0), 15);
    assert_eq!(wound(&[(Armor, 9000)], 2.0), 1);
    assert_eq!(Scene::hero_with(&[(Health, -99)]).field.hero.health, 1);
}

#[test]
fn nothing_hurts_for_2_seconds_at_the_start_or_for_045_after_a_hit() {
    let mut scene = Scene::unarmed();
    scene.field.hero = Hero { position: SPOT, ..Field::new(&state()).hero };
    scene.statue(ZombieKind::Shambler, 0.0, 0.0);
    assert_eq!(scene.wait(1.98).wounds(), NONE);
    assert_eq!(scene.wait(0.9).wounds(), [1, 1]);
}

/// The pickups from 6,000 kills with this much luck, kill by kill.
fn drops(bonuses: Bonuses) -> Vec<Vec<Pickup>> {
    let field = &mut Scene::hero_with(bonuses).field;
    let drop = |_| {
        field.drop_loot(CORNER);
        std::mem::take(&mut field.pickups)
    };
    (0..6000).map(drop).collect()
}

#[test]
fn a_kill_drops_at_most_one_coin_rolled_best_first_and_sometimes_suns() {
    let cases: [(Bonuses, _, _); 3] = [
        (&[(Luck, -9)], [0.0, 0.0, 15.0], 1),
        (&[(Luck, 30)], [1.0, 4.95, 42.3], 3),
        (&[(Luck, 300)], [10.0, 45.0, 45.0], 6),
    ];
    for (bonuses, percents, max_suns) in cases {
        let drops = drops(bonuses);
        let percent = |loot: Loot, worth: u32| {
            let has = |drop: &&Vec<Pickup>| drop.iter().any(|p| (p.loot, p.worth) == (loot, worth));
            drops.iter().filter(has).count() as f32 / 60.0
        };
        let coins = [(Loot::Diamond, 100), (Loot::Gold, 25), (Loot::Silver, 10)];
        for ((loot, worth), expected) in coins.into_iter().zip(percents) {
            assert_near(percent(loot, worth), expected, 0.1 + expected.sqrt() * 0.35);
        }
        assert_near(percent(Loot::Sun, 25), 25.0, 2.0);
        let max =
            |currency| drops.iter().map(|d| d.iter().filter(|p| p.loot.is(currency)).count()).max();
        assert_eq!([max(Currency::Coin), max(Currency::Sun)], [Some(1), Some(max_suns)]);
    }
}

#[test]
fn a_click_or_a_touch_collects_a_pickup_and_it_vanishes_after_12_seconds() {
    let mut scene = Scene::unarmed();
    for (x, worth) in [(1.5, 1), (6.0, 20), (9.0, 300)] {
        scene.field.pickups.push(Pickup {
            loot: Loot::Gold,
            worth,
            position: SPOT + Vec2::X * x,
            age: 0,
        });
    }
    scene.click(SPOT + Vec2::X * 6.0).walk(Vec2::X, 0.5).wait(11.4);
    assert_eq!((scene.field.wallet.coins, scene.field.pickups.len()), (10_021, 1));
    assert!(scene.wait(0.1).field.pickups.is_empty());
}
