use super::*;
use crate::engine::game::Game;
use crate::games::space_pebbles::data::{CLEARANCE, FIELD};

#[test]
fn the_cap_is_15_and_one_more_for_every_50_points_or_150_once_player_2_joins() {
    let caps =
        [(0, 15, 15), (49, 15, 15), (50, 16, 15), (149, 17, 15), (150, 18, 16), (3000, 75, 35)];
    for (score, alone, together) in caps {
        let mut game = empty_field(score);
        assert_eq!(game.cap(), alone);
        game.press_join();
        assert_eq!(game.cap(), together);
        game.ships[1].lives = 0;
        assert_eq!(game.cap(), together);
    }
}

#[test]
fn asteroids_come_until_the_cap_is_reached_with_fragments_counted_and_meteors_not() {
    let mut game = empty_field(500).with_rock(Kind::Small, CENTRE).with_rock(Kind::Meteor, CENTRE);
    (0..9000).for_each(|_| game.refill_asteroids());
    assert_eq!((game.asteroids(), game.rocks.len()), (25, 26));
}

#[test]
fn a_split_may_exceed_the_cap() {
    let mut game = Pebbles::start(1, 1, 0);
    game.rocks.pop();
    game = game.with_rock(Kind::Large, CENTRE - Vec2::Y * 50.0);
    game.play(SHOOT, 8);
    assert_eq!((game.asteroids(), game.cap()), (16, 15));
}

#[test]
fn new_asteroids_start_out_of_sight_and_cross_the_edge_away_from_the_ships() {
    let mut game = empty_field(10_000);
    game.ships[0].body.at = vec2(5.0, 100.0);
    game.ships.push(Ship::new(vec2(400.0, 355.0)));
    (0..9000).for_each(|_| game.refill_asteroids());
    assert_eq!(game.rocks.len(), 81);

    for Rock { mut body, .. } in game.rocks {
        assert!(body.distance_outside() > body.radius - 0.01);
        while body.distance_outside() > 0.0 {
            body.drift();
        }
        let door = Body::new(body.at, Vec2::ZERO, CLEARANCE);
        assert!(game.ships.iter().all(|ship| door.gap_to(&ship.body) > -1.0));
    }
}

#[test]
fn a_rock_that_is_still_outside_cannot_hit_a_ship_at_the_far_edge() {
    let mut game = empty_field(0).with_rock(Kind::Large, CENTRE);
    game.ships[0].body.at.x = FIELD.x - 18.0;
    (game.rocks[0].body.at.x, game.rocks[0].body.arriving) = (-18.0, true);
    game.play(IDLE, 1);
    assert_eq!(game.ships[0].lives, 3);
}

#[test]
fn a_new_asteroid_is_faster_by_its_base_speed_for_every_50_000_points() {
    for (score, factor) in [(0, 1.0), (5000, 1.1), (50_000, 2.0), (100_000, 3.0)] {
        let mut game = empty_field(score);
        (0..500).for_each(|_| game.refill_asteroids());
        assert!(!game.rocks.is_empty());
        for Rock { body, kind, .. } in game.rocks {
            assert!((body.velocity.length() / kind.row().base_speed - factor).abs() < 1e-4);
        }
    }
}

#[test]
fn an_old_asteroid_keeps_its_speed() {
    let mut game = Pebbles::start(1, 1, 0);
    let velocity = game.rocks[0].body.velocity;
    game.score = 50_000;
    game.play(IDLE, 10);
    assert_eq!(game.rocks[0].body.velocity, velocity);
}

#[test]
fn whatever_the_players_do_every_rock_reaches_the_field_and_stays_on_it() {
    let (mut game, mut rng) = (Pebbles::start(2, 2, 9000), Rng::new(2));
    game.ships.iter_mut().for_each(|ship| (ship.lives, ship.shield) = (1000, 100_000));
    for _ in 0..300 {
        let intents = [(); PLAYERS].map(|_| Intent {
            turn: *rng.pick(&[-1.0, 0.0, 0.4, 1.0]),
            thrust: rng.chance(50.0),
            shoot: rng.chance(30.0),
            shield: rng.chance(70.0),
        });
        (0..30).for_each(|_| game.advance(&Command { intents, join: true }, &mut Vec::new()));
        for Rock { body, .. } in &game.rocks {
            let on_field = body.distance_outside() == 0.0;
            assert!(if body.arriving { body.age < 30 * 60 } else { on_field }, "{body:?}");
        }
    }
}

#[test]
fn the_hash_covers_the_random_stream() {
    let mut game = empty_field(0);
    let before = game.snapshot();
    game.rng.seed();
    assert_ne!(game.snapshot(), before);
}
