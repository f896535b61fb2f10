use super::*;
use crate::engine::rng::Rng;

#[test]
fn speed_one_covers_a_metre_a_second_and_a_half_tilted_stick_half_that() {
    let mut scene = Scene::new(&[]);
    assert_near(scene.run(60, Intent { walk: Vec2::X, ..IDLE }).player().body.at.x, 5.0, 1e-3);
    assert_near(
        scene.run(60, Intent { walk: Vec2::X / 2.0, ..IDLE }).player().body.at.x,
        5.5,
        1e-3,
    );
}

#[test]
fn the_floor_has_no_corners_and_players_stay_a_zombies_width_from_its_edge() {
    let mut scene = Scene::new(&[]);
    let at = scene.run(900, Intent { walk: Vec2::ONE, ..IDLE }).player().body.at;
    assert_near(floor::depth(at), 0.3, 1e-3);
    assert!((floor::MAX - at).min_element() > 0.5, "{at}");
}

#[test]
fn a_step_into_a_body_is_not_taken_but_a_glancing_one_slides_past() {
    for (offset, end_x) in [(0.0, 4.3), (0.08, 5.9)] {
        let mut scene = Scene::new(&[]);
        let id = scene.dummy(0.5, offset, 100.0);
        assert_near(
            scene.run(120, Intent { walk: Vec2::X, ..IDLE }).player().body.at.x,
            end_x,
            0.1,
        );
        assert_eq!(scene.zombie(id).at, CENTRE + vec2(0.5, offset));
    }
}

#[test]
fn knockback_shoves_a_line_and_a_packed_crowd_along() {
    // Sixty bodies are heavy enough to hold the first one back a little.
    for (rows, min_distance) in [(0, 0.29), (4, 0.2)] {
        let mut scene = Scene::new(&[]);
        let front = scene.dummy(0.6, 0.0, 999.0);
        for (column, row) in (1..7).flat_map(|column| (-rows..=rows).map(move |row| (column, row)))
        {
            scene.dummy(
                0.6 + column as f32 * 0.203,
                (row as f32 + (column % 2 * rows.min(1)) as f32 / 2.0) * 0.203,
                999.0,
            );
        }
        scene.run(1, ATTACK).run(40, IDLE);
        assert!((min_distance..0.301).contains(&(scene.zombie(front).at.x - 4.6)));
        assert_apart_and_inside(&scene.game.battle);
    }
}

#[test]
fn the_biggest_knockback_leaves_a_zombie_inside_where_it_can_be_hit() {
    let mut scene = Scene::new(&[Weapon::Sniper]);
    let id = scene.dummy(3.4, 0.0, 999.0);
    scene.run(100, ATTACK);
    assert_eq!(scene.zombie(id).hp, 799.0);
    assert_near(floor::depth(scene.zombie(id).at), 0.1, 1e-3);
}

#[test]
fn no_two_bodies_overlap_on_any_tick_of_long_crowded_runs() {
    for (seed, level) in [(1, 45), (2, 300)] {
        let (mut game, mut rng, mut max_alive) = (campaign(seed, 2, level), Rng::new(seed), 0);
        demo::arm(
            &mut game.battle,
            &[Weapon::Club, Weapon::Sniper],
            &[Weapon::Sniper, Weapon::Katana],
        );
        // The Head Honcho is here from the start, and too tough to end the run.
        game.battle.spawn_honcho(&mut Vec::new());
        game.battle.zombies[0].body.hp = 1e9;
        game.level.honcho = Honcho::Here { summon_in: 1, owed: 0 };
        game.battle.end_tick();
        let mut command = Command::default();
        for tick in 0..9000 {
            for intent in &mut command.intents {
                intent.next_weapon = tick % 400 == 0;
                if rng.chance(3.0) {
                    *intent = Intent {
                        walk: rng.direction(),
                        turn: rng.whole(0..=2) as i8 - 1,
                        ..ATTACK
                    };
                }
            }
            game.advance(&command, &mut Vec::new());
            assert_apart_and_inside(&game.battle);
            max_alive = max_alive.max(game.battle.zombies.len());
        }
        assert!(max_alive > 250, "only {max_alive} zombies");
    }
}

#[test]
fn a_zombie_walks_straight_at_the_nearest_living_player_at_a_quarter_speed() {
    let mut scene = Scene::at_level(1, 2, &[]);
    let id = scene.walker(2.0, -1.0);
    assert_near(scene.run(120, IDLE).zombie(id).at.distance(CENTRE + vec2(1.5, -1.0)), 0.0, 1e-3);
    scene.game.battle.players[1].body.hp = 0.0;
    let expected = scene.zombie(id).at.move_towards(CENTRE, 0.25);
    assert_near(scene.run(60, IDLE).zombie(id).at.distance(expected), 0.0, 1e-3);
}

#[test]
fn a_zombie_has_100_plus_2l_hp_and_deals_20_plus_l_after_a_wind_up_every_2_seconds() {
    let mut scene = Scene::at_level(7, 1, &[]);
    let id = scene.walker(0.27, 0.0);
    assert_eq!((scene.zombie(id).hp, scene.zombie(id).radius), (114.0, 0.1));
    let hp_after = [27, 1, 119, 1].map(|count| scene.run(count, IDLE).player().body.hp);
    assert_eq!(hp_after, [100.0, 73.0, 73.0, 46.0]);
}

#[test]
fn a_blow_reaches_8_centimetres_past_the_body_and_can_be_dodged() {
    for (distance, wind_ups) in [(0.279, 1), (0.281, 0)] {
        let mut scene = Scene::new(&[]);
        scene.walker(distance, 0.0);
        assert_eq!(
            scene.run(1, IDLE).count(|event| matches!(event, Event::ZombieWoundUp { .. })),
            wind_ups
        );
        assert_eq!(scene.run(60, Intent { walk: Vec2::NEG_X, ..IDLE }).player().body.hp, 100.0);
    }
}
