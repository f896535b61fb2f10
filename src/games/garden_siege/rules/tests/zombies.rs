//! What each kind of zombie does.

use super::ZombieKind::*;
use super::damage::Hit;
use super::*;

fn deal_damage(scene: &mut Scene, damage: f32, damage_type: DamageType) -> (u32, u32) {
    scene.field.deal_damage(0, Hit::plain(damage, damage_type, Vec2::X), None);
    (scene.field.zombies[0].body, scene.field.zombies[0].gear)
}

#[test]
fn each_kind_has_its_health_gear_and_speed() {
    let table = [
        (Shambler, 5, 0, 0.8),
        (Leaper, 6, 0, 1.2),
        (Crockhead, 5, 9, 0.8),
        (Bellringer, 8, 0, 1.1),
        (Bookworm, 5, 9, 0.6),
        (Kettlehead, 5, 20, 0.8),
        (Drifter, 5, 0, 0.6),
        (Gatebearer, 5, 20, 0.7),
        (FrostCart, 40, 0, 0.6),
        (Bruiser, 5, 30, 1.0),
        (LobberCart, 25, 0, 0.5),
        (Ogre, 450, 0, 0.6),
        (ElderOgre, 750, 0, 0.7),
        (CryptBaron, 2400, 0, 0.0),
    ];
    for (kind, body, gear, speed) in table {
        let mut scene = Scene::unarmed();
        let zombie = *scene.zombie(kind, 12.0, 0.0);
        assert_eq!((zombie.body, zombie.gear), (body, gear), "{kind:?}");
        assert_near(scene.pace(), speed, 0.01);
    }
}

#[test]
fn a_bite_winds_up_for_half_a_second_can_be_dodged_and_contact_does_half() {
    let mut scene = Scene::unarmed();
    scene.zombie(Shambler, 0.7, 0.0);
    assert_eq!(scene.wait(0.5).wounds(), NONE);
    assert_eq!(scene.wait(0.05).wounds(), [2]);
    assert_eq!(scene.wait(1.4).wounds(), [2, 1, 1, 1]);
    assert_eq!(scene.field.zombies[0].state, ZombieState::Walking);
    assert_eq!(scene.wait(0.1).field.zombies[0].state, ZombieState::Biting);
    assert!(!scene.walk(Vec2::Y, 0.6).wounds()[1..].contains(&2));
}

#[test]
fn zombies_walk_through_plants() {
    let mut scene = Scene::unarmed();
    scene.plant(sprouted(Plant::Sunflower), SPOT + Vec2::X * 3.0);
    scene.zombie(Shambler, 3.4, 0.0);
    assert_near(scene.pace(), 0.8, 0.01);
}

#[test]
fn a_leaper_vaults_once_to_where_the_hero_stood_and_then_walks_slower() {
    let mut scene = Scene::unarmed();
    scene.zombie(Leaper, 2.99, 0.0);
    scene.wait(0.02).walk(Vec2::Y, 0.7);
    assert!(scene.field.zombies[0].position.distance(SPOT) < 0.01 && scene.wounds().is_empty());
    assert_near(scene.pace(), 0.8, 0.01);
}

#[test]
fn a_bellringer_hurries_those_within_2_tiles() {
    for (distance, pace) in [(1.0, 0.96), (3.5, 0.8)] {
        let mut scene = Scene::unarmed();
        scene.zombie(Shambler, 10.0, 0.0);
        scene.statue(Bellringer, 10.0, distance);
        assert_near(scene.pace(), pace, 0.01);
    }
}

#[test]
fn gear_is_spent_first_and_a_bookworm_doubles_its_speed_without_it() {
    let mut scene = Scene::unarmed();
    scene.zombie(Bookworm, 10.0, 0.0);
    assert_eq!(deal_damage(&mut scene, 8.0, DamageType::Blast), (5, 1));
    assert_eq!(deal_damage(&mut scene, 3.0, DamageType::Blast), (3, 0));
    assert_near(scene.pace(), 1.2, 0.01);
    assert_eq!(scene.count(|event| matches!(event, Event::Stripped { .. })), 1);
}

#[test]
fn a_gate_stops_shots_but_not_blasts() {
    let mut scene = Scene::unarmed();
    scene.zombie(Gatebearer, 10.0, 0.0);
    assert_eq!(deal_damage(&mut scene, 4.0, DamageType::Shot(Projectile::Pan)), (5, 16));
    assert_eq!(deal_damage(&mut scene, 4.0, DamageType::Blast), (1, 16));
}

#[test]
fn only_a_needle_touches_a_drifter_and_one_pops_it() {
    for &plant in Plant::ALL {
        let mut scene = Scene::with(sprouted(plant));
        scene.statue(Drifter, 0.9, 0.0);
        let zombie = scene.wait(0.5).field.zombies[0];
        let touched =
            zombie.body < 5 || zombie.stunned > 0 || zombie.slowed > 0.0 || !zombie.is_hostile();
        assert!(!touched, "{plant:?}");
        assert_eq!(zombie.is_flying(), ![Plant::Cactus, Plant::Cattail].contains(&plant));
    }
}

#[test]
fn a_frost_cart_keeps_to_its_row_turns_and_lays_ice_that_slows_for_20_seconds() {
    let mut scene = Scene::unarmed();
    scene.zombie(FrostCart, -2.0, 2.0);
    let cart = scene.wait(5.0).field.zombies[0];
    assert_eq!((cart.position.y, cart.facing), (6.5, 1.0));
    scene.field.zombies.clear();
    scene.field.hero.position = cart.position;
    assert_near(scene.wait(19.9).field.hero_speed(Vec2::X), 1.8, 0.001);
    assert_eq!(scene.wait(0.2).field.hero_speed(Vec2::X), 3.0);
}

#[test]
fn a_bruiser_charges_4_tiles_at_triple_speed_every_5_seconds() {
    let mut scene = Scene::unarmed();
    scene.zombie(Bruiser, 15.0, 0.0);
    assert_eq!(scene.wait(5.5).field.zombies[0].state, ZombieState::Charging);
    assert_near(scene.pace(), 3.0, 0.01);
    assert_near(scene.wait(0.35).field.zombies[0].position.x, SPOT.x + 6.0, 0.05);
}

#[test]
fn a_lobber_stops_at_7_tiles_and_lobs_at_the_heros_spot_every_4_seconds() {
    let mut scene = Scene::unarmed();
    scene.zombie(LobberCart, 6.99, 0.0);
    assert_eq!(scene.wait(1.15).wounds(), NONE);
    assert_eq!(scene.wait(4.1).wounds(), [2, 2]);
    assert_eq!(scene.wait(3.0).walk(Vec2::X, 1.0).wounds(), [2, 2]);
    assert_near(scene.field.zombies[0].position.x, SPOT.x + 6.99, 0.001);
}

#[test]
fn an_ogre_smashes_a_circle_after_a_second_and_an_elder_also_cracks_a_line() {
    for (kind, direction, wounds) in [
        (Ogre, Vec2::ZERO, &[4][..]),
        (Ogre, Vec2::NEG_X, &[]),
        (ElderOgre, Vec2::NEG_X, &[5]),
        (ElderOgre, Vec2::Y, &[]),
    ] {
        let mut scene = Scene::unarmed();
        scene.zombie(kind, 1.3, 0.0);
        assert_eq!(scene.wait(0.02).walk(direction, 0.95).wounds(), NONE);
        assert_eq!(scene.wait(0.1).wounds(), wounds, "{kind:?} {direction}");
    }
}

fn boss_scene() -> Scene {
    let mut scene = Scene::of(&RunState { cleared: 19, ..state() }).disarmed();
    scene.field.wave.elite = Some(CryptBaron);
    scene.field.hero.health = TOUGH;
    scene.wait(0.1);
    scene
}

fn landed(scene: &Scene, wanted: HazardKind) -> usize {
    scene.count(|event| matches!(event, Event::Landed { kind, .. } if *kind == wanted))
}

#[test]
fn the_boss_fills_three_columns_and_stomps_a_near_hero_faster_below_half_health() {
    let mut scene = boss_scene();
    assert!(scene.walk(Vec2::X, 9.0).field.hero.position.x < 17.0);
    assert!(tiles().all(|tile| scene.field.is_free(tile) == (tile.x < 17)));
    for (body, stomps) in [(72_000, 6), (71_999, 8)] {
        scene.field.zombies[0].body = body;
        scene.wait(5.0).events.clear();
        assert_eq!(landed(scene.wait(24.0), HazardKind::Stomp), stomps);
    }
}

#[test]
fn the_boss_drops_three_crates_or_rolls_a_ball_at_a_far_hero() {
    let mut scene = boss_scene();
    let [stomps, crates, fire, ice] =
        [HazardKind::Stomp, HazardKind::Crate, HazardKind::FireBall, HazardKind::IceBall]
            .map(|kind| landed(scene.wait(40.0), kind));
    assert!(stomps == 0 && crates > 0 && crates % 3 == 0 && fire > 0 && ice > 0);
    assert!(scene.wounds().len() >= 39 && scene.wounds().iter().all(|&damage| damage == 60));
}

#[test]
fn the_bosss_parts_break_at_two_thirds_and_one_third_and_stay_broken() {
    let mut scene = boss_scene();
    for (damage, broken) in [(47_999.0, 0), (1.0, 1), (48_000.0, 2), (48_000.0, 2)] {
        deal_damage(&mut scene, damage, DamageType::Blast);
        assert_eq!(scene.field.zombies[0].parts_broken(), broken);
    }
}

#[test]
fn a_stunned_zombie_does_nothing_at_all_and_a_large_one_takes_only_slow() {
    let mut scene = Scene::unarmed();
    scene.zombie(Shambler, 0.2, 0.0).stun(ticks(2.0));
    let zombie = scene.wait(2.0).field.zombies[0];
    assert_eq!(
        (zombie.position.x, zombie.walked, zombie.state),
        (SPOT.x + 0.2, 0.0, ZombieState::Walking)
    );
    assert_eq!(scene.wounds(), NONE);

    let mut scene = Scene::unarmed();
    let ogre = scene.zombie(Ogre, 10.0, 0.0);
    ogre.stun(99);
    ogre.slow_down(50.0, 99);
    assert_near(scene.pace(), 0.3, 0.01);
}

#[test]
fn the_strongest_slow_applies_is_refreshed_and_then_leaves_the_exact_speed() {
    let mut scene = Scene::unarmed();
    let zombie = scene.zombie(Shambler, 12.0, 0.0);
    [(50.0, 5), (50.0, 61), (20.0, 999)]
        .into_iter()
        .for_each(|(slow, time)| zombie.slow_down(slow, time));
    assert_near(scene.pace(), 0.4, 0.001);
    assert_eq!(scene.field.zombies[0].slowed, 50.0);
    assert_near(scene.pace(), 0.8, 0.001);
    assert_eq!(scene.field.zombies[0].slowed, 0.0);
}
