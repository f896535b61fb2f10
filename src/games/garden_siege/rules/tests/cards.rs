//! The plants that are played by hand.

use super::Plant::*;
use super::*;

/// The hero, out of the way, with one card.
fn holding(potted: PottedPlant) -> Scene {
    let mut state = state();
    pot(&mut state, 0, PottedPlant { slot: Some(0), ..potted });
    let mut scene = Scene::of(&state).disarmed();
    scene.field.hero.position = CORNER;
    scene
}

impl Scene {
    fn pick(&mut self) -> &mut Self {
        self.tick(Command { pick: Some(0), ..Command::default() })
    }

    fn play_card(&mut self) -> &mut Self {
        self.pick().click(SPOT)
    }
}

#[test]
fn each_card_has_its_cost_cooldown_delay_damage_and_zone() {
    let positions = [(0.3, 0.0), (0.3, 0.9), (-1.0, 2.0), (12.0, 0.0), (9.0, 4.0)];
    let table = [
        (BlastBeet, 25, 10.0, 6.0, [80, 0, 0, 0, 0]),
        (Squash, 50, 12.0, 0.3, [80, 80, 0, 0, 0]),
        (Pomegranate, 100, 15.0, 0.8, [80, 80, 80, 0, 0]),
        (Snowdrop, 75, 20.0, 3.0, [0; 5]),
        (MaizeMortar, 0, 15.0, 1.0, [150, 150, 150, 0, 0]),
        (Chili, 100, 15.0, 0.3, [120, 120, 0, 120, 0]),
        (DeathCap, 150, 30.0, 0.3, [120; 5]),
    ];
    for (plant, cost, cooldown, delay, losses) in table {
        let mut scene = holding(sprouted(plant));
        positions.iter().for_each(|&(x, y)| _ = scene.dummy(ZombieKind::Shambler, x, y));
        let field = &scene.play_card().field;
        assert_eq!(
            (100_000 - field.wallet.sun, field.card(0).unwrap().cooldown),
            (cost, ticks(cooldown))
        );
        assert_eq!(scene.wait(delay - 0.05).hits(), NONE, "{plant:?}");
        assert_eq!(scene.wait(0.1).losses(), losses, "{plant:?}");
        assert_eq!(scene.field.defenders.len(), 1);
        // An Ogre of wave 10 outlasts it.
        assert!(
            losses[0]
                < Zombie::new(0, ZombieKind::Ogre, SPOT, &Wave::new(10, Threat::DEFAULT)).body
        );
    }
}

#[test]
fn a_card_is_paid_for_only_when_placed_on_a_free_tile_and_can_be_used_again() {
    let mut scene = holding(sprouted(Squash));
    scene.pick().tick(Command { cancel: true, ..Command::default() }).click(SPOT);
    scene.pick().pick().click(SPOT);
    assert_eq!((scene.field.wallet.sun, scene.field.defenders.len()), (100_000, 1));
    assert_eq!(scene.play_card().pick().field.picked, None);
    assert_eq!(scene.wait(12.0).play_card().field.picked, Some(0));
    assert_eq!(scene.click(SPOT + Vec2::X).field.wallet.sun, 99_900);
    scene.field.wallet.sun = 49;
    assert_eq!(scene.wait(12.0).pick().events.last(), Some(&Event::Refused("Not enough sun")));
}

#[test]
fn a_pickup_takes_a_click_before_a_card_does() {
    let mut scene = holding(sprouted(Squash));
    scene.field.pickups.push(Pickup { loot: Loot::Sun, worth: 25, position: SPOT, age: 0 });
    assert_eq!((scene.play_card().field.wallet.sun, scene.field.picked), (100_025, Some(0)));
}

#[test]
fn a_mine_and_a_squash_wait_for_a_zombie_to_come_near() {
    for (plant, too_far, near) in [(BlastBeet, 1.0, 0.5), (Squash, 1.9, 1.7)] {
        let mut scene = holding(sprouted(plant));
        scene.dummy(ZombieKind::Shambler, too_far, 0.0);
        assert_eq!(scene.play_card().wait(20.0).hits(), NONE);
        scene.field.zombies[0].position.x = SPOT.x + near;
        assert_eq!(scene.wait(0.5).hits(), [80]);
    }
}

#[test]
fn an_instant_kill_never_takes_a_large_zombie_and_big_is_only_for_those() {
    let mut scene = holding(bred(Pomegranate, Stat::GiantBonus, 5));
    [ZombieKind::Ogre, ZombieKind::Shambler]
        .into_iter()
        .for_each(|kind| _ = scene.dummy(kind, 1.0, 0.0));
    assert_eq!(scene.play_card().wait(1.0).losses(), [160, 80]);
    scene.wait(15.0).play_card().field.defenders[1].stats[Stat::Kill] = 100.0;
    assert_eq!(scene.wait(1.0).losses(), [320]);
}

#[test]
fn a_snowdrop_freezes_for_3_seconds_hastens_the_hero_meanwhile_and_puts_out_fire() {
    let mut scene = holding(bred(Snowdrop, Stat::HeroAttackSpeed, 2));
    scene.zombie(ZombieKind::Shambler, 3.0, 0.0);
    [HazardKind::FireBall, HazardKind::IceBall]
        .into_iter()
        .for_each(|ball| scene.field.mark(0, ball, SPOT, SPOT));
    assert_eq!(
        Vec::from_iter(scene.play_card().field.hazards.iter().map(|h| h.kind)),
        [HazardKind::IceBall]
    );
    assert_eq!(
        (scene.wait(1.95).pace(), scene.field.attributes[Attribute::AttackSpeed]),
        (0.0, 10)
    );
    assert_near(scene.wait(0.1).pace(), 0.8, 0.01);
    assert_eq!(scene.field.attributes[Attribute::AttackSpeed], 0);
}

#[test]
fn a_chili_melts_all_the_ice_and_ice_balls_that_it_covers() {
    let mut scene = holding(sprouted(Chili));
    scene.dummy(ZombieKind::Shambler, 3.0, 0.0);
    tiles().for_each(|tile| scene.field.ground.freeze(tile, 0));
    for (ball, y) in
        [(HazardKind::IceBall, 4.0), (HazardKind::IceBall, 8.0), (HazardKind::FireBall, 4.0)]
    {
        scene.field.mark(0, ball, vec2(15.0, y), vec2(15.0, y));
    }
    let field = &scene.play_card().wait(0.4).field;
    assert!(
        tiles().all(|tile| (field.ground.ice_left(tile, 99) == 0) == (3..=5).contains(&tile.y))
    );
    assert_eq!(field.hazards.len(), 2);
}

#[test]
fn a_death_caps_pit_pushes_the_hero_off_and_is_closed_to_hero_and_plants() {
    let mut scene = holding(sprouted(DeathCap));
    scene.field.hero.position = SPOT - Vec2::X * 0.2;
    assert_eq!(scene.play_card().wait(0.5).field.hero.position, SPOT - Vec2::X);
    assert!(
        scene.walk(Vec2::X, 2.0).field.hero.position.x < 4.0 && !scene.field.is_free(tile_at(SPOT))
    );
}
