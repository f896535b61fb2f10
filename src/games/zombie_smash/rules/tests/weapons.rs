use super::*;
use crate::games::zombie_smash::data::Weapon::*;

const TOUGH: f32 = 10_000.0;

/// The damage and knockback of one attack on a zombie at this position.
fn one_attack(weapon: Weapon, strength_steps: usize, x: f32, y: f32) -> (f32, f32) {
    let mut scene = Scene::new(&[weapon]);
    scene.player().research[Trait::Strength as usize] = strength_steps;
    let id = scene.dummy(x, y, TOUGH);
    let zombie = scene.run(1, ATTACK).run(59, IDLE).zombie(id);
    (TOUGH - zombie.hp, zombie.at.x - CENTRE.x - x)
}

fn hits(weapon: Weapon, x: f32, y: f32) -> bool {
    one_attack(weapon, 0, x, y).0 > 0.0
}

#[test]
fn each_weapon_has_its_damage_knockback_and_rate() {
    let (strength, root) = (2.5013, 2.5013f32.sqrt());
    let table = [
        // Damage at first and with full research, knockback, and attacks in 4.2 seconds.
        (Club, 20.0, 20.0 * strength, 0.3, 5),
        (Katana, 25.0, 25.0 * strength, 0.2, 6),
        (Handgun, 35.0, 35.0 * root, 0.0, 9),
        (Flamethrower, 0.5, 0.5 * root, 0.0, 252),
        (Semiautomatic, 20.0, 20.0 * root, 0.0, 42),
        (Sniper, 100.0, 100.0 * root, 1.2, 5),
        (Excalibur, 100.0, 625.6, 0.3, 9),
    ];
    for (weapon, damage, researched, knockback, attacks) in table {
        let (dealt, thrown) = one_attack(weapon, 0, 0.4, 0.0);
        assert_eq!(dealt, damage, "{weapon:?}");
        assert_near(thrown, knockback, 1e-3);
        assert_near(one_attack(weapon, 6, 0.4, 0.0).0, researched, 0.05);
        assert_eq!(Scene::new(&[weapon]).run(252, ATTACK).attacks(), attacks, "{weapon:?}");
    }
}

#[test]
fn each_gun_has_its_clip_and_reload_time_and_attacking_when_empty_reloads() {
    for (gun, rounds, reload) in
        [(Handgun, 10, 120), (Flamethrower, 500, 120), (Semiautomatic, 100, 120), (Sniper, 5, 60)]
    {
        let mut scene = Scene::new(&[gun]);
        scene.run((rounds - 1) * gun.row().cooldown + 1, ATTACK);
        assert_eq!((scene.attacks() as u32, scene.player().ammo[gun as usize].loaded), (rounds, 0));
        assert_eq!(scene.run(reload, ATTACK).player().ammo[gun as usize].loaded, 0);
        assert_eq!(
            scene.run(1, IDLE).player().ammo[gun as usize],
            Ammo { loaded: rounds, spare: 9 * rounds }
        );
    }
}

#[test]
fn a_swing_covers_a_square_in_front() {
    for (weapon, side) in [(Club, 0.45), (Katana, 0.55), (Excalibur, 0.7)] {
        let (far, wide) = (0.18 + side + 0.1, side / 2.0 + 0.1);
        assert!(
            hits(weapon, far - 0.01, 0.0)
                && hits(weapon, 0.3, wide - 0.01)
                && hits(weapon, 0.3, 0.01 - wide)
        );
        assert!(
            !hits(weapon, far + 0.01, 0.0)
                && !hits(weapon, 0.3, wide + 0.01)
                && !hits(weapon, 0.07, 0.2)
        );
    }
}

#[test]
fn flame_covers_a_cone_of_1_metre_and_45_degrees_for_30_a_second() {
    // At 0.8 m a body of radius 0.1 spans 7.2 degrees either side of its centre.
    let at_degrees = |degrees: f32| crate::engine::geometry::heading(degrees) * 0.8;
    let burns = |at: Vec2| hits(Flamethrower, at.x, at.y);
    assert!(burns(vec2(1.09, 0.0)) && burns(at_degrees(29.0)) && burns(at_degrees(-29.0)));
    assert!(!burns(vec2(1.11, 0.0)) && !burns(at_degrees(30.5)) && !burns(at_degrees(-30.5)));

    let mut scene = Scene::new(&[Flamethrower]);
    let id = scene.dummy(0.6, 0.0, 100.0);
    assert_eq!(scene.run(60, ATTACK).zombie(id).hp, 70.0);
}

#[test]
fn squares_and_cones_turn_with_the_player_and_hit_every_body_they_touch() {
    for weapon in [Club, Flamethrower] {
        let mut scene = Scene::new(&[weapon]);
        let ids = [(0.0, 0.3), (-0.11, 0.5), (0.11, 0.5), (0.4, 0.0)]
            .map(|(x, y)| scene.dummy(x * 1.2, y, TOUGH));
        scene.run(1, Intent { aim: Some(90.0), ..ATTACK });
        assert_eq!(ids.map(|id| scene.zombie(id).hp < TOUGH), [true, true, true, false]);
    }
}

#[test]
fn bullets_fly_at_10_and_20_metres_a_second_and_only_the_snipers_pierce() {
    for (gun, speed, expected) in [
        (Handgun, 10.0, [35.0, 0.0]),
        (Semiautomatic, 10.0, [20.0, 0.0]),
        (Sniper, 20.0, [100.0, 100.0]),
    ] {
        let mut scene = Scene::new(&[gun]);
        // The farther one is added first, and one tick's path reaches both.
        let (far, near) = (scene.dummy(3.11, -0.099, TOUGH), scene.dummy(3.01, 0.09, TOUGH));
        assert_near(
            scene.run(1, ATTACK).run(5, IDLE).game.battle.bullets[0].at.x,
            CENTRE.x + speed / 10.0,
            1e-3,
        );
        scene.run(50, IDLE);
        assert_eq!([near, far].map(|id| TOUGH - scene.zombie(id).hp), expected);
        assert!(scene.game.battle.bullets.is_empty());
    }
}

#[test]
fn the_fastest_bullet_hits_once_at_any_distance_and_offset() {
    for step in 0..120 {
        let (x, y) = (0.201 + step as f32 * 0.0137, [0.0, 0.099, -0.099][step % 3]);
        assert_eq!(one_attack(Sniper, 0, x, y).0, 100.0, "at {x}, {y}");
    }
    assert!(!hits(Sniper, 1.0, 0.101));
}

#[test]
fn switching_cycles_three_weapons_cancels_a_reload_and_keeps_the_cooldown() {
    let mut scene = Scene::new(&[Sniper, Katana, Handgun]);
    assert_eq!([(); 3].map(|()| scene.run(1, SWITCH).player().weapon()), [Katana, Handgun, Sniper]);

    scene.run(1, ATTACK).run(1, RELOAD).run(1, SWITCH);
    assert_eq!((scene.player().reloading, scene.run(57, ATTACK).attacks()), (0, 1));
    assert_eq!(
        (scene.run(1, ATTACK).attacks(), scene.player().ammo[Sniper as usize].loaded),
        (2, 4)
    );
}

#[test]
fn a_reload_needs_spare_rounds_and_keeps_those_left_in_the_clip() {
    let mut scene = Scene::new(&[Handgun]);
    scene.player().ammo[Handgun as usize] = Ammo { loaded: 7, spare: 0 };
    assert_eq!(scene.run(1, RELOAD).player().reloading, 0);
    scene.player().ammo[Handgun as usize].spare = 10;
    assert_eq!(
        scene.run(1, RELOAD).run(120, IDLE).player().ammo[Handgun as usize],
        Ammo { loaded: 10, spare: 7 }
    );
}

#[test]
fn a_dry_gun_gives_way_to_the_next_weapon_that_works_and_is_skipped_from_then_on() {
    let mut scene = Scene::new(&[Handgun, Sniper, Katana]);
    scene.player().ammo[Handgun as usize] = Ammo { loaded: 1, spare: 0 };
    scene.player().ammo[Sniper as usize] = Ammo::default();
    assert_eq!(scene.run(2, ATTACK).player().weapon(), Katana);
    assert_eq!(scene.count(|event| matches!(event, Event::RanDry { .. })), 1);
    assert_eq!(scene.run(1, SWITCH).player().weapon(), Katana);
}

#[test]
fn a_player_whose_guns_are_all_dry_swings_the_club() {
    let mut scene = Scene::new(&[Handgun, Sniper]);
    let id = scene.dummy(0.4, 0.0, 100.0);
    scene.player().ammo = Default::default();
    assert_eq!((scene.run(1, ATTACK).zombie(id).hp, scene.player().weapon()), (80.0, Club));
}
