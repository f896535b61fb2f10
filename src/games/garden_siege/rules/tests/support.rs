//! The plants that help.

use super::Plant::*;
use super::*;

#[test]
fn each_yield_drops_its_crop_every_cooldown() {
    let table = [
        (sprouted(Sunflower), 10.0, &[(Loot::Sun, 25)][..]),
        (sprouted(SunCrown), 10.0, &[(Loot::Sun, 25); 2]),
        (bred(Sunflower, Stat::Worth, 3), 10.0, &[(Loot::Sun, 40)]),
        (sprouted(Marigold), 12.0, &[(Loot::Silver, 10)]),
    ];
    for (potted, cooldown, currency) in table {
        let mut scene = Scene::with(potted);
        assert!(scene.wait(cooldown - 0.02).field.pickups.is_empty());
        let dropped =
            scene.wait(0.02).field.pickups.iter().map(|pickup| (pickup.loot, pickup.worth));
        assert_eq!(Vec::from_iter(dropped), currency);
    }
}

#[test]
fn bred_yields_are_doubled_or_bettered_by_chance() {
    let table = [(Stat::Twin, 13.0), (Stat::Gold, 14.5), (Stat::Diamond, 12.7)];
    for (stat, mean) in table {
        let (stats, rng) =
            (bred(Marigold, stat, 10).stats(&Attributes::default()), &mut state().rng);
        let harvests = (0..9000).map(|_| pickups::harvest(Currency::Coin, &stats, rng));
        assert_near(
            harvests.map(|(_, worth, count)| worth * count).sum::<u32>() as f32 / 9000.0,
            mean,
            0.4,
        );
    }
}

#[test]
fn a_marigold_yields_three_times_in_a_visit_to_the_shop() {
    let mut state = state();
    pot(&mut state, 0, sprouted(Marigold));
    (0..ticks(120.0)).for_each(|_| state.tick_visit(&mut Vec::new()));
    assert_eq!(state.wallet.coins, 10_030);
}

#[test]
fn a_pennywort_takes_up_to_four_coins_three_times_in_four_and_no_sun() {
    let mut scene = Scene::with(sprouted(Pennywort));
    let mut hauls = [0; 7];
    for _ in 0..400 {
        let lying = |loot| Pickup { loot, worth: 1, position: Vec2::ONE, age: 0 };
        scene.field.pickups = [vec![lying(Loot::Sun)], vec![lying(Loot::Gold); 2]].concat();
        scene.wait(1.0).field.pickups.extend([lying(Loot::Silver); 4]);
        hauls[7 - scene.wait(3.0).field.pickups.len()] += 1;
    }
    assert!((270..330).contains(&hauls[4]) && hauls[0] + hauls[4] == 400, "{hauls:?}");
    assert_eq!(scene.field.wallet.sun, 100_000);
}

#[test]
fn lodestone_moss_pulls_only_iron_in_reach_and_pays_for_it() {
    for (level, taken) in [(0, 1), (3, 2), (9, 4), (10, 5)] {
        let mut scene = Scene::with(bred(LodestoneMoss, Stat::Haul, level));
        scene.statue(ZombieKind::Crockhead, 1.0, 0.0);
        scene.statue(ZombieKind::Kettlehead, 5.5, 0.0);
        for kind in [ZombieKind::Kettlehead, ZombieKind::Gatebearer, ZombieKind::Bruiser].repeat(2)
        {
            scene.statue(kind, 4.0, 0.0);
        }
        let bare = scene.wait(9.0).field.zombies[2..].iter().filter(|z| z.gear == 0).count();
        assert_eq!((bare as u32, scene.field.wallet.coins), (taken, 10_000 + 5 * taken));
        assert!(scene.field.zombies[..2].iter().all(|zombie| zombie.gear > 0));
    }
}

#[test]
fn wind_hurries_the_hero_rightwards_and_slows_what_goes_left() {
    let windy = |potted: PottedPlant| {
        let mut scene = Scene::unarmed();
        scene.plant(potted, Vec2::ONE);
        scene
    };
    let mut scene = windy(bred(Clover, Stat::WindRegeneration, 10));
    scene.field.hero.health = 1;
    assert_near(scene.walk(Vec2::X, 2.0).field.hero.position.x, SPOT.x + 6.6, 0.01);
    assert_near(scene.walk(Vec2::NEG_X, 2.1).field.hero.position.x, SPOT.x + 0.3, 0.01);
    assert_eq!(scene.field.hero.health, 2);
    for (kind, x, drag, pace) in [
        (ZombieKind::Drifter, 9.0, 0, 0.42),
        (ZombieKind::Drifter, -4.0, 9, 0.6),
        (ZombieKind::Shambler, 9.0, 0, 0.8),
        (ZombieKind::Shambler, 9.0, 5, 0.68),
    ] {
        let mut scene = windy(bred(Clover, Stat::Drag, drag));
        scene.zombie(kind, x, 0.0);
        assert_near(scene.pace(), pace, 0.01);
    }
}

#[test]
fn lanterns_slow_zombies_and_hasten_the_hero_only_in_their_light_and_add_up() {
    let mut scene = Scene::with(sprouted(LanternLily));
    scene.plant(bred(LanternLily, Stat::HeroPanPower, 2), SPOT + Vec2::Y);
    scene.zombie(ZombieKind::Shambler, 0.0, 0.0);
    assert_near(scene.pace(), 0.48, 0.01);
    assert_eq!(scene.field.attributes, scene.field.base_attributes);
    scene.field.hero.position = SPOT - Vec2::X;
    let hero = scene.wait(0.02).field.attributes;
    assert_eq!((hero[Attribute::AttackSpeed], hero[Attribute::PanPower]), (20, 10));
    assert_eq!(scene.field.defenders[0].stats.ticks(Stat::Cooldown), 40);
}

#[test]
fn ember_bushes_heat_peas_and_nothing_else() {
    for (plant, hit) in [(PeaPipe, 10), (CornSlinger, 10)] {
        let mut scene = Scene::with(sprouted(plant));
        scene.plant(sprouted(EmberBush), Vec2::ONE);
        scene.plant(bred(EmberBush, Stat::PeaDamage, 6), Vec2::ONE);
        scene.dummy(ZombieKind::Shambler, 2.0, 0.0);
        assert_eq!(scene.wait(1.0).hits(), [hit]);
    }
}

#[test]
fn grave_ivy_eats_a_tenth_of_new_graves_and_can_strengthen_the_pan() {
    let mut scene = Scene::with(sprouted(GraveIvy));
    scene.field.hero.health = TOUGH;
    (scene.field.wave.batch, scene.field.wave.spawn_period) = (1, ticks(5.1));
    (0..500).for_each(|_| scene.wait(5.1).field.zombies.clear());
    assert!((32..70).contains(&scene.field.kills));

    let mut scene = Scene::hero_with(&[(Attribute::Strength, 10), (Attribute::PanPower, 100)]);
    scene.plant(bred(GraveIvy, Stat::LastBonus, 10), Vec2::ONE);
    scene.dummy(ZombieKind::Shambler, 2.0, 0.0);
    assert_eq!(scene.wait(0.5).hits(), [39]);
}

#[test]
fn a_charmed_zombie_makes_five_attacks_harms_no_hero_and_dies() {
    let mut scene = Scene::with(sprouted(SirenOrchid));
    scene.dummy(ZombieKind::Ogre, -1.0, 0.0);
    scene.zombie(ZombieKind::Shambler, 1.0, 0.0);
    scene.field.hero.position = SPOT + Vec2::X;
    assert_eq!(scene.wait(15.0).hits(), [20; 5]);
    assert_eq!((scene.field.zombies.len(), scene.wounds()), (1, vec![]));
}

#[test]
fn zombies_attack_a_decoy_first_turn_at_once_when_it_falls_and_it_regrows() {
    let mut scene = Scene::with(sprouted(DecoyOak));
    scene.field.defenders[1].stats[Stat::Chance] = 100.0;
    scene.zombie(ZombieKind::Leaper, 2.0, 0.0).body = 999;
    while scene.field.defenders[1].remaining > 0 {
        assert!(scene.wait(0.02).field.zombies[0].state != ZombieState::Vaulting);
    }
    assert_eq!(scene.hits(), [2; 15]);
    let fell_at = scene.field.zombies[0].position;
    assert!(scene.wait(0.02).field.zombies[0].position.x > fell_at.x);
    assert_eq!(scene.wait(19.9).field.defenders[1].remaining, 0);
    assert_eq!(scene.wait(0.1).field.defenders[1].remaining, 30);
}

#[test]
fn a_decoy_takes_health_from_botany_and_may_explode_as_it_falls() {
    let mut scene = Scene::hero_with(&[(Attribute::Botany, 100)]).disarmed();
    scene.plant(bred(DecoyOak, Stat::HealthFromBotany, 5), SPOT + Vec2::X * 5.0);
    let stats = &mut scene.field.defenders[1].stats;
    (stats[Stat::Explode], stats[Stat::Chance]) = (100.0, 0.0);
    scene.dummy(ZombieKind::Shambler, 7.0, 0.0);
    scene.field.hit_decoy(1, 0, 79.0);
    assert_eq!(scene.losses(), [0]);
    scene.field.hit_decoy(1, 0, 1.0);
    assert_eq!(scene.losses(), [40]);
}

#[test]
fn only_the_best_pumpkin_cancels_a_death_and_only_once() {
    let mut scene = Scene::with(sprouted(Pumpkin));
    scene.plant(bred(Pumpkin, Stat::Restore, 4), Vec2::ONE);
    for health in [6, 0] {
        scene.wait(1.0).field.hurt_hero(999.0);
        assert_eq!(scene.field.hero.health, health);
    }
}

#[test]
fn a_slice_heals_a_tenth() {
    let mut scene = Scene::hero_with(&[(Attribute::Health, 30)]);
    scene.plant(sprouted(Pumpkin), Vec2::ONE);
    scene.field.defenders[1].stats[Stat::Slice] = 100.0;
    scene.dummy(ZombieKind::Shambler, 2.5, 0.0);
    scene.field.hero.health = 1;
    let slice = scene.wait(0.5).field.pickups[0];
    assert_eq!(scene.click(slice.position).field.hero.health, 6);
}
