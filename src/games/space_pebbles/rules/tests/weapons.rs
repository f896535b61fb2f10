use super::*;
use crate::games::space_pebbles::data::{FIELD, MAX_SPEED};

#[test]
fn a_shot_asteroid_gives_10_points_and_splits_large_to_medium_to_small() {
    let splits = [
        (Kind::Large, vec![Kind::Medium; 2]),
        (Kind::Medium, vec![Kind::Small; 2]),
        (Kind::Small, vec![]),
    ];
    for (kind, fragments) in splits {
        let mut game = empty_field(0).with_rock(kind, east(150.0));
        game.fire_once();
        assert_eq!((game.score, game.kinds()), (10, fragments));
    }
}

#[test]
fn both_players_add_to_one_score_and_cannot_shoot_each_other() {
    let mut game = empty_field(0).with_rock(Kind::Small, east(90.0));
    game = game.with_rock(Kind::Small, east(-50.0));
    game.ships.push(game.ships[0].clone());
    (game.ships[1].body.at, game.ships[1].facing) = (east(40.0), 180.0);
    game.advance(&Command { intents: [SHOOT; 2], join: false }, &mut Vec::new());
    game.play(IDLE, 30);
    assert_eq!(game.score, 20);
    assert!(game.ships.iter().all(|ship| ship.rocks_broken == 1 && ship.lives == 3));
}

#[test]
fn a_held_trigger_fires_at_once_and_then_every_16_ticks() {
    for (ticks, volleys) in [(1, 1), (16, 1), (17, 2), (160, 10)] {
        assert_eq!(empty_field(0).play(SHOOT, ticks).len(), volleys);
    }
}

#[test]
fn the_levels_bring_twin_shot_then_spread_then_piercing() {
    let twin_targets = [vec2(100.0, -9.0), vec2(100.0, 9.0)];
    let spread_targets = [vec2(100.0, -36.0), vec2(100.0, 36.0)];
    let hidden_targets = [vec2(150.0, -9.0), vec2(150.0, 9.0)];
    for (level, broken) in [(1, 0), (2, 2), (3, 4), (4, 6)] {
        let mut game = empty_field(0);
        for position in [twin_targets, spread_targets, hidden_targets].concat() {
            game = game.with_rock(Kind::Small, CENTRE + position);
        }
        game.ships[0].level = level;
        game.fire_once();
        assert_eq!(game.ships[0].rocks_broken, broken);
    }
}

#[test]
fn the_fastest_shot_hits_the_smallest_rock_at_any_offset_point_blank_and_across_the_edge() {
    for start in [CENTRE, vec2(FIELD.x - 30.0, 3.0)] {
        for ahead in 16..80 {
            for aside in [-7.9, -4.0, 0.0, 7.9, 8.1_f32] {
                let target = start + vec2(ahead as f32, aside);
                let mut game = empty_field(0).with_rock(Kind::Small, target);
                game.ships[0].body =
                    Body { at: start, velocity: Vec2::X * MAX_SPEED, ..game.ships[0].body };
                game.play(SHOOT, 1);
                game.play(IDLE, 10);
                assert_eq!(game.score == 10, aside < 8.0, "{ahead} ahead, {aside} aside");
            }
        }
    }
}
