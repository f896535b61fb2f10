//! The plants that fight.

use super::Plant::*;
use super::*;

#[test]
fn each_fighter_makes_its_hits_at_its_pace_and_no_further_than_its_reach() {
    // The hits of one attack on a zombie just ahead, then the cooldown and the reach.
    let table: [(Plant, &[u32], f32, f32); 16] = [
        (PeaPipe, &[5], 1.5, 8.0),
        (DoublePod, &[5; 2], 1.5, 8.0),
        (QuadPod, &[5; 4], 1.5, 8.0),
        (FrostPod, &[5], 1.5, 8.0),
        (TwoWayPod, &[5], 1.0, 10.0),
        (FanPod, &[5], 1.5, 8.0),
        (ButtonCap, &[2], 2.0, 4.0),
        (ShyMorel, &[12], 1.2, 12.0),
        (Cactus, &[5], 1.2, 12.0),
        (Cattail, &[8], 1.6, 99.0),
        (CornSlinger, &[10], 1.5, 9.0),
        (StarAnise, &[6], 1.5, 99.0),
        (Stinkhorn, &[8], 1.5, 5.0),
        (FairyRing, &[5; 4], 2.0, 2.0),
        (Thistle, &[3], 0.5, 0.7),
        (IronThistle, &[6], 0.5, 1.0),
    ];
    for (plant, hits, cooldown, reach) in table {
        let attacked = |distance: f32, seconds: f32| {
            let mut scene = Scene::with(sprouted(plant));
            scene.field.defenders[1].stats[Stat::Critical] = 0.0;
            scene.dummy(ZombieKind::Shambler, distance + 0.3, 0.0);
            scene.wait(seconds).hits()
        };
        assert_eq!(attacked((reach - 0.05).min(1.2), 5.0 * cooldown), hits.repeat(5), "{plant:?}");
        assert!(!attacked(reach.min(14.0) - 0.05, 3.0).is_empty(), "{plant:?}");
        assert!(reach > 14.0 || attacked(reach + 0.05, 3.0).is_empty(), "{plant:?}");
    }
}

/// What dummies at these positions lose to a plant's first attack.
fn first_attack(potted: PottedPlant, positions: &[(f32, f32)]) -> Vec<u32> {
    let mut scene = Scene::with(potted);
    scene.field.defenders[1].stats[Stat::Critical] = 0.0;
    positions.iter().for_each(|&(x, y)| _ = scene.dummy(ZombieKind::Shambler, x, y));
    scene.wait(0.95).losses()
}

#[test]
fn each_pattern_covers_its_own_ground() {
    let positions =
        [(2.0, 0.0), (3.0, 0.0), (4.0, 0.0), (-2.0, 0.0), (2.0, 1.0), (2.0, -1.0), (0.62, 1.9)];
    let table = [
        (PeaPipe, [5, 0, 0, 0, 0, 0, 0]),
        (TwoWayPod, [5, 0, 0, 15, 0, 0, 0]),
        (FanPod, [5, 0, 0, 0, 5, 5, 0]),
        (Cactus, [5, 5, 0, 0, 0, 0, 0]),
        (StarAnise, [6, 0, 0, 0, 0, 0, 6]),
        (Stinkhorn, [8, 8, 8, 0, 0, 0, 0]),
        (FairyRing, [20, 0, 0, 20, 20, 20, 20]),
    ];
    for (plant, losses) in table {
        assert_eq!(first_attack(sprouted(plant), &positions), losses, "{plant:?}");
    }
    assert_eq!(first_attack(sprouted(PeaPipe), &[(-2.0, 0.0), (2.0, 1.0)]), [0, 0]);
}

#[test]
fn damage_is_rounded_once_after_traits_and_botany() {
    let mut scene =
        Scene::hero_with(&[(Attribute::Botany, 25), (Attribute::Strength, 9)]).disarmed();
    let pool = PeaPipe.row().traits();
    let traits = Some([(pool[0], 1), (pool[1], 10), (pool[2], 0)]);
    scene.plant(PottedPlant { traits, ..sprouted(PeaPipe) }, SPOT);
    scene.dummy(ZombieKind::Shambler, 2.0, 0.0);
    assert_eq!(scene.wait(1.0).hits(), [21]);
}

#[test]
fn splash_pierce_and_extra_shots_reach_more_zombies() {
    let row = [(2.0, 0.0), (2.0, 0.9), (4.0, 0.0), (5.0, 0.0), (6.0, 0.0)];
    assert_eq!(first_attack(bred(PeaPipe, Stat::Splash, 6), &row), [5, 3, 0, 0, 0]);
    assert_eq!(first_attack(bred(Cactus, Stat::Pierce, 1), &row), [5, 0, 5, 5, 0]);
    assert_eq!(first_attack(bred(ButtonCap, Stat::Extra, 30), &row[..1]), [8]);
}

#[test]
fn chances_come_up_as_often_as_their_rows_say() {
    let table = [
        (sprouted(Cactus), 5.0 + 0.2 * 2.5),
        (sprouted(Cattail), 8.0 + 0.3 * 4.0),
        (bred(Cattail, Stat::CriticalPower, 5), 8.0 + 0.3 * 8.0),
        (bred(ShyMorel, Stat::Extra, 5), 12.0 * 1.5),
        (bred(Stinkhorn, Stat::Twice, 10), 8.4 * 1.3),
        (bred(Stinkhorn, Stat::Critical, 10), 8.0 + 0.6 * 4.0),
    ];
    for (potted, mean) in table {
        let mut scene = Scene::with(potted);
        scene.dummy(ZombieKind::Shambler, 2.0, 0.0);
        let seconds = 1000.0 * scene.field.defenders[1].stats[Stat::Cooldown];
        assert_near(scene.wait(seconds).losses()[0] as f32 / 1000.0, mean, mean * 0.04);
    }
}

#[test]
fn shots_fly_6_tiles_a_second_keep_their_course_and_end_at_the_edge() {
    let mut scene = Scene::with(sprouted(StarAnise));
    scene.dummy(ZombieKind::Shambler, -4.0, 0.0);
    let courses =
        |scene: &Scene| Vec::from_iter(scene.field.shots.iter().map(|shot| shot.direction));
    let at_first = courses(scene.wait(0.1));
    assert_eq!((courses(scene.wait(0.4)), at_first.len()), (at_first, 5));
    scene.field.shots.iter().for_each(|star| assert_near(star.position.distance(SPOT), 3.0, 0.01));
    scene.field.zombies.clear();
    assert!(scene.wait(2.2).field.shots.is_empty());
}

#[test]
fn the_fastest_shot_hits_at_any_distance() {
    for step in 0..40 {
        let mut scene = Scene::with(bred(ButtonCap, Stat::Speed, 5000));
        scene.dummy(ZombieKind::Shambler, step as f32 * 0.1, 0.45);
        assert_eq!(scene.wait(0.02).hits(), [2]);
    }
}

#[test]
fn frost_and_thistles_slow_and_botany_makes_it_last() {
    for (plant, botany, percent, seconds) in
        [(FrostPod, 0, 20.0, 3.0), (FrostPod, 100, 20.0, 4.5), (Thistle, 0, 10.0, 1.0)]
    {
        let mut scene = Scene::unarmed();
        scene.field.attributes[Attribute::Botany] = botany;
        scene.plant(sprouted(plant), SPOT + Vec2::X * 2.0);
        scene.dummy(ZombieKind::Shambler, 2.2, 0.0);
        let zombie = scene.wait(0.02).field.zombies[0];
        assert_eq!((zombie.slowed, zombie.chilled_for + 1), (percent, ticks(seconds)));
    }
}

#[test]
fn one_kernel_in_twenty_is_butter_which_stuns_for_2_seconds() {
    let mut scene = Scene::with(sprouted(CornSlinger));
    scene.dummy(ZombieKind::Shambler, 1.0, 0.0);
    let stunned =
        (0..2000).filter(|_| scene.wait(1.5).field.zombies[0].stunned > ticks(0.5)).count();
    let butter = scene.count(|e| {
        matches!(e, Event::Hit { damage_type: DamageType::Shot(Projectile::Butter), .. })
    });
    assert!((75..125).contains(&butter) && stunned == butter, "{butter} {stunned}");
}

#[test]
fn a_morel_hides_from_a_zombie_within_a_tile() {
    assert_eq!(first_attack(sprouted(ShyMorel), &[(3.0, 0.0), (0.0, 1.2)]), [0, 0]);
}

#[test]
fn a_cattail_homes_on_drifters_first_and_never_fires_faster_than_once_a_second() {
    let mut scene = Scene::with(bred(Cattail, Stat::Cooldown, 10));
    scene.dummy(ZombieKind::Shambler, 2.0, 0.0);
    scene.dummy(ZombieKind::Drifter, -3.0, 3.0);
    assert!(!scene.wait(0.9).field.zombies[1].is_flying() && scene.hits().is_empty());
    assert_eq!(scene.wait(9.1).count(|event| matches!(event, Event::Fired { .. })), 10);
}

#[test]
fn a_conker_rolls_from_the_house_glances_off_zombies_and_sides_and_leaves_on_the_right() {
    let mut scene = Scene::with(sprouted(Conker));
    (0..10).for_each(|row| _ = scene.dummy(ZombieKind::Shambler, -2.0, row as f32 - 4.0));
    let conker = scene.wait(0.02).field.shots[0];
    assert!(conker.position.x < 0.2 && conker.direction == Vec2::X);
    assert_near(scene.wait(1.0).field.shots[0].direction.y.abs(), 0.707, 0.001);
    assert!(
        scene.wait(3.2).field.shots[0].position.x > 17.0
            && scene.hits().iter().all(|&hit| hit == 30)
    );
    assert!(scene.wait(0.6).field.shots.is_empty());

    scene.field.defenders[1].stats[Stat::Explode] = 100.0;
    scene.events.clear();
    assert_eq!(scene.wait(0.8).hits()[..2], [150, 150]);
}

#[test]
fn a_flytrap_swallows_its_mouthful_digests_and_only_bites_large_zombies() {
    let mut scene = Scene::with(bred(Flytrap, Stat::Mouthful, 3));
    (0..5).for_each(|_| _ = scene.dummy(ZombieKind::Kettlehead, 1.7, 0.0));
    assert_eq!(scene.wait(5.9).field.zombies.len(), 3);
    assert_eq!((scene.wait(0.2).field.zombies.len(), scene.field.kills), (1, 4));

    let mut scene = Scene::with(sprouted(Flytrap));
    scene.statue(ZombieKind::Ogre, 1.7, 0.0);
    assert_eq!(scene.wait(3.0).hits(), [20; 3]);
}

#[test]
fn a_kill_pays_a_share_of_the_victims_unscaled_health() {
    for (stat, coins, sun) in [(Stat::ToCoin, 20, 0), (Stat::ToSun, 0, 50)] {
        let mut scene = Scene::with(bred(Flytrap, stat, 4));
        scene.dummy(ZombieKind::Kettlehead, 1.0, 0.0);
        assert_eq!(
            scene.wait(0.1).field.wallet,
            Wallet { coins: 10_000 + coins, sun: 100_000 + sun }
        );
    }
}

#[test]
fn a_thistle_wrecks_its_share_of_vehicles_and_is_then_gone() {
    for (plant, level, wrecked) in
        [(Thistle, 4, 1), (Thistle, 10, 3), (IronThistle, 0, 3), (IronThistle, 9, 6)]
    {
        let mut scene = Scene::with(bred(plant, Stat::Vehicles, level));
        (0..9).for_each(|_| _ = scene.dummy(ZombieKind::FrostCart, 0.5, 0.0));
        assert_eq!((scene.wait(1.0).field.kills, scene.field.defenders[1].gone), (wrecked, true));
    }
}

#[test]
fn plants_are_set_on_free_tiles_facing_the_wider_side_and_clover_by_the_house() {
    let mut state = state();
    (0..20).for_each(|plot| pot(&mut state, plot, sprouted(PeaPipe)));
    [sprouted(Clover), sprouted(Chili), sprouted(Lotus), PottedPlant::seed(Cactus)]
        .into_iter()
        .zip(20..)
        .for_each(|(potted, plot)| pot(&mut state, plot, potted));
    let plants = Field::new(&state).defenders.split_off(1);
    assert_eq!((plants.len(), plants[20].position.x), (21, 0.5));
    for (index, plant) in plants.iter().enumerate() {
        assert_eq!(plant.facing.x, (10.0 - plant.position.x).signum());
        assert!(plants[..index].iter().all(|other| other.position != plant.position));
    }
}
