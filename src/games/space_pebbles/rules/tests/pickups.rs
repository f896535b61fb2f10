use super::*;
use crate::engine::time::ticks;
use crate::games::space_pebbles::data::{BLAST_TIME, FIELD, Spawn};

const BOOST: Spawn = Spawn::Pickup(Item::BigBoost);
const BOMB: Spawn = Spawn::Pickup(Item::Bomb);
const LEVEL_UP: Spawn = Spawn::Pickup(Item::LevelUp);
const METEOR: Spawn = Spawn::Meteor;

/// The kinds of spawn that come in five minutes, in the order that they first do.
fn spawns(mut game: Pebbles) -> Vec<Spawn> {
    let mut seen = Vec::new();
    for _ in 0..ticks(300.0) {
        game.run_spawn_rules(&mut Vec::new());
        let pickups = game.pickups.drain(..).map(|pickup| Spawn::Pickup(pickup.item));
        let meteors = game.rocks.drain(..).filter(|rock| rock.kind == Kind::Meteor);
        for spawn in pickups.chain(meteors.map(|_| METEOR)) {
            if !seen.contains(&spawn) {
                seen.push(spawn);
            }
        }
    }
    seen
}

#[test]
fn each_visitor_comes_from_its_own_score_and_big_boosts_stop_at_3000() {
    let expected: [(u64, &[Spawn]); 8] = [
        (49, &[]),
        (50, &[BOOST]),
        (999, &[BOOST]),
        (1000, &[BOOST, BOMB]),
        (1499, &[BOOST, BOMB]),
        (1500, &[BOOST, BOMB, LEVEL_UP]),
        (2999, &[BOOST, BOMB, LEVEL_UP]),
        (3000, &[BOMB, LEVEL_UP, METEOR]),
    ];
    for (score, kinds) in expected {
        assert_eq!(spawns(empty_field(score)), kinds, "at {score}");
    }
}

#[test]
fn a_big_boost_adds_200_and_a_small_one_50() {
    for (item, reserve) in [(Item::BigBoost, 400), (Item::SmallBoost, 250)] {
        let mut game = empty_field(0).with_pickup(item, CENTRE);
        game.play(IDLE, 5);
        assert_eq!((game.ships[0].shield, game.items()), (reserve, vec![]));
    }
}

#[test]
fn a_level_up_raises_only_its_taker_and_to_4_at_most() {
    let mut game = empty_field(0);
    game.ships.push(Ship::new(east(100.0)));
    for level in [2, 3, 4, 4] {
        game = game.with_pickup(Item::LevelUp, east(100.0));
        game.play(IDLE, 1);
        assert_eq!((game.ships[0].level, game.ships[1].level), (1, level));
    }
}

#[test]
fn no_level_up_comes_when_nobody_could_use_it() {
    let mut game = empty_field(1500);
    game.ships[0].level = 4;
    assert_eq!(spawns(game), [BOOST, BOMB]);
}

#[test]
fn a_pickup_that_is_left_goes_away() {
    let mut game = empty_field(0).with_pickup(Item::Bomb, east(100.0));
    game.play(IDLE, PICKUP_LIFE);
    assert_eq!(game.items(), [Item::Bomb]);
    assert_eq!((game.play(IDLE, 1), game.items()), (vec![], vec![]));
}

#[test]
fn a_shot_meteor_drops_a_small_boost() {
    let mut game = empty_field(0).with_rock(Kind::Meteor, east(100.0));
    game.fire_once();
    assert_eq!((game.score, game.kinds(), game.items()), (10, vec![], vec![Item::SmallBoost]));
}

#[test]
fn a_bomb_destroys_everything_in_its_blast_but_the_players() {
    let mut game = empty_field(0)
        .with_pickup(Item::Bomb, CENTRE)
        .with_pickup(Item::LevelUp, east(-60.0))
        .with_pickup(Item::BigBoost, east(-170.0))
        .with_rock(Kind::Large, east(60.0))
        .with_rock(Kind::Small, east(155.0))
        .with_rock(Kind::Medium, east(162.0));
    game.ships.push(game.ships[0].clone());
    game.ships[1].body.at = east(-30.0);
    game.play(IDLE, BLAST_TIME + 2);
    assert_eq!((game.kinds(), game.items()), (vec![Kind::Medium], vec![Item::BigBoost]));
    assert_eq!((game.score, game.ships[0].lives, game.ships[1].lives), (20, 3, 3));
    assert!(game.blasts.is_empty());
}

#[test]
fn a_shot_bomb_sets_off_the_next_whose_blast_crosses_the_edge() {
    let mut game = empty_field(0)
        .with_pickup(Item::Bomb, east(150.0))
        .with_pickup(Item::Bomb, vec2(FIELD.x - 40.0, CENTRE.y))
        .with_rock(Kind::Large, vec2(80.0, CENTRE.y));
    game.fire_once();
    game.play(IDLE, 2 * BLAST_TIME);
    assert_eq!((game.kinds(), game.items()), (vec![], vec![]));
}

#[test]
fn a_bombed_meteor_drops_a_boost_that_outlives_the_blast() {
    let mut game =
        empty_field(0).with_pickup(Item::Bomb, CENTRE).with_rock(Kind::Meteor, east(70.0));
    game.play(IDLE, BLAST_TIME + 2);
    assert_eq!((game.kinds(), game.items()), (vec![], vec![Item::SmallBoost]));
}
