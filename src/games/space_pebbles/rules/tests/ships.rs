use super::*;
use crate::games::space_pebbles::data::{FIELD, MAX_SPEED, RETURN_TIME};

#[test]
fn thrust_adds_velocity_along_the_nose_and_the_ship_coasts_as_it_turns() {
    let mut game = empty_field(0);
    game.play(THRUST, 30);
    let velocity = game.ships[0].body.velocity;
    assert!(velocity.distance(vec2(105.0, 0.0)) < 0.01);

    game.play(Intent { turn: 1.0, ..IDLE }, 600);
    assert_eq!(game.ships[0].body.velocity, velocity);

    game.ships[0].facing = 90.0;
    game.play(THRUST, 30);
    assert!(game.ships[0].body.velocity.distance(vec2(105.0, 105.0)) < 0.01);
}

#[test]
fn a_ship_has_a_top_speed() {
    let mut game = empty_field(0);
    game.play(THRUST, 600);
    assert!((game.ships[0].body.velocity.length() - MAX_SPEED).abs() < 0.01);
}

#[test]
fn a_tap_turns_under_a_degree_and_a_turn_stops_with_its_key() {
    let mut game = empty_field(0);
    game.play(Intent { turn: 1.0, ..IDLE }, 1);
    assert!((0.1..1.0).contains(&game.ships[0].facing));

    game.play(Intent { turn: -1.0, ..IDLE }, 22);
    let facing = game.ships[0].facing;
    assert!((265.0..275.0).contains(&facing));
    game.play(IDLE, 10);
    assert_eq!(game.ships[0].facing, facing);
}

#[test]
fn a_ship_that_leaves_by_any_edge_comes_back_by_the_other() {
    for way in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        let mut game = empty_field(0);
        game.ships[0].body.at = CENTRE + way * (CENTRE - 1.0);
        game.ships[0].body.velocity = way * 120.0;
        game.play(IDLE, 1);
        assert!(game.ships[0].body.at.distance(CENTRE - way * (CENTRE - 1.0)) < 0.01);
    }
}

#[test]
fn a_rock_hits_a_ship_across_a_corner() {
    let mut game = empty_field(0).with_rock(Kind::Small, FIELD - 2.0);
    game.ships[0].body.at = vec2(2.0, 2.0);
    game.play(IDLE, 1);
    assert_eq!(game.ships[0].lives, 2);
}

#[test]
fn the_shield_starts_at_200_and_drains_60_a_second_only_while_it_is_held() {
    let mut game = empty_field(0);
    assert_eq!(game.ships[0].shield, 200);
    game.play(SHIELD, 60);
    game.play(IDLE, 60);
    assert_eq!(game.ships[0].shield, 140);
    assert_eq!(game.play(SHIELD, 300), [Event::ShieldSpent { player: 0 }]);
}

#[test]
fn the_shield_protects_until_its_reserve_is_gone() {
    for (ticks_held, lives) in [(199, 3), (200, 2)] {
        let mut game = empty_field(0);
        game.play(SHIELD, ticks_held);
        game = game.with_rock(Kind::Large, east(5.0));
        game.play(SHIELD, 1);
        assert_eq!((game.ships[0].lives, game.ships[0].shield), (lives, 0));
    }
}

#[test]
fn a_rock_bounces_off_the_shield_whole_and_scores_nothing() {
    let mut game = empty_field(0).with_rock(Kind::Large, east(40.0));
    game.rocks[0].body.velocity = vec2(-30.0, 0.0);
    assert_eq!(game.play(SHIELD, 30), [Event::Deflected { player: 0, direction: Vec2::X }]);
    game.play(IDLE, 30);
    assert_eq!(game.rocks[0].body.velocity, vec2(30.0, 0.0));
    assert_eq!((game.kinds(), game.score, game.ships[0].lives), (vec![Kind::Large], 0, 3));
}

#[test]
fn a_hit_costs_one_life_and_the_ship_returns_far_from_any_rock() {
    let mut game = empty_field(0).with_rock(Kind::Large, CENTRE).with_rock(Kind::Large, CENTRE);
    game.play(IDLE, RETURN_TIME);
    assert_eq!((game.ships[0].lives, game.ships[0].is_flying(), game.score), (2, false, 0));

    assert_eq!(game.play(IDLE, 1), [Event::Launched { player: 0 }]);
    assert!(game.rocks.iter().all(|rock| game.ships[0].body.gap_to(&rock.body) > 100.0));
}

#[test]
fn nothing_hurts_a_ship_for_three_seconds_after_a_start_a_return_or_a_join() {
    let started = Pebbles::start(1, 1, 0);
    let mut returned = empty_field(0).with_rock(Kind::Small, CENTRE);
    returned.play(IDLE, 1 + RETURN_TIME);
    let mut joined = empty_field(0);
    joined.press_join();

    for (mut game, player) in [(started, 0), (returned, 0), (joined, 1)] {
        while !game.play(IDLE, 1).contains(&Event::Wrecked { player }) {
            let at = game.ships[player].body.at;
            game.rocks.clear();
            game = game.with_rock(Kind::Small, at);
        }
        assert_eq!(game.ships[player].body.age, 180);
    }
}

#[test]
fn the_third_hit_ends_the_run_and_then_nothing_counts() {
    let mut game = empty_field(0);
    for last in [false, false, true] {
        let at = game.ships[0].body.at;
        game = game.with_rock(Kind::Small, at);
        assert_eq!(game.play(IDLE, RETURN_TIME + SAFE_TIME).contains(&Event::Lost), last);
    }
    let tick = game.tick;
    game.press_join();
    assert_eq!((game.play(SHOOT, 200), game.ships.len(), game.tick), (vec![], 1, tick));
}

#[test]
fn the_run_goes_on_while_either_ship_is_left_and_a_spent_player_cannot_join_again() {
    let mut game = empty_field(0);
    game.press_join();
    game.ships[1].lives = 0;
    game.press_join();
    assert_eq!((game.ships.len(), game.ships[1].lives, game.is_over()), (2, 0, false));
}

#[test]
fn two_last_lives_lost_together_end_the_run_once() {
    let mut game = empty_field(0).with_rock(Kind::Small, CENTRE).with_rock(Kind::Small, CENTRE);
    game.ships[0].lives = 1;
    game.ships.push(game.ships[0].clone());
    let events = game.play(IDLE, 100);
    assert_eq!(events.iter().filter(|&&event| event == Event::Lost).count(), 1);
}

#[test]
fn player_2_can_join_while_player_1_is_wrecked() {
    let mut game = empty_field(0).with_rock(Kind::Small, CENTRE);
    game.play(IDLE, 5);
    game.press_join();
    let second = &game.ships[1];
    assert_eq!((second.is_flying(), second.lives, second.shield, second.level), (true, 3, 200, 1));
}

#[test]
fn half_a_tilt_of_the_stick_turns_at_half_the_speed() {
    let mut game = empty_field(0);
    game.play(Intent { turn: 0.5, ..IDLE }, 60);
    assert!((game.ships[0].facing - 140.0).abs() < 3.0, "{}", game.ships[0].facing);
}

#[test]
fn every_5000_points_earn_a_ship_and_a_head_start_earns_none() {
    for (score, lives) in [(4980, 3), (4990, 4), (5000, 3), (9990, 4)] {
        let mut game = empty_field(score).with_rock(Kind::Small, east(60.0));
        game.fire_once();
        assert_eq!((game.score, game.ships[0].lives), (score + 10, lives));
    }
}

#[test]
fn an_earned_ship_brings_back_a_player_who_is_out() {
    let mut game = empty_field(4990);
    game.press_join();
    game.ships[1].lives = 0;
    game.rocks.clear();
    let mut game = game.with_rock(Kind::Small, east(60.0));
    game.fire_once();
    game.play(IDLE, 90);
    assert_eq!([0, 1].map(|player| game.ships[player].lives), [3, 1]);
    assert!(game.ships[1].is_flying() && game.ships[1].is_protected());
}
