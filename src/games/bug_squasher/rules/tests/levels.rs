//! The clock, the wait between levels, and how each level is harder.

use super::*;
use crate::games::bug_squasher::data::Difficulty;
use crate::games::bug_squasher::rules::Phase;

/// Level 1, one tick short of its 30 seconds.
fn last_tick() -> Squasher {
    let mut game = quiet_level();
    assert_eq!(wait(&mut game, ticks(29.0) - 1), []);
    game
}

#[test]
fn lasting_30_seconds_clears_a_level_and_the_bugs_that_are_left_run_away() {
    let game = &mut last_tick();
    put(game, Kind::Beetle, vec2(619.0, 99.0));
    assert_eq!((game.time_left(), wait(game, 1)), (1, vec![Event::LevelCleared]));
    assert_eq!((wait(game, ticks(3.0)), game.bugs.len()), (vec![], 0));
}

#[test]
fn a_bug_that_gets_across_on_the_last_tick_wins() {
    let game = &mut last_tick();
    put(game, Kind::Ant, vec2(620.0, 99.0));
    assert!(matches!(wait(game, 9)[..], [Event::Lost { .. }]));
}

#[test]
fn the_game_waits_between_levels_until_it_is_told_to_go_on() {
    let game = &mut last_tick();
    game.tally.streak = 12;
    wait(game, ticks(600.0));
    swat(game, &[MIDDLE]);
    assert_eq!((game.phase, game.level.number), (Phase::Intermission, 1));
    assert_eq!(step(game, NEXT_LEVEL), [Event::LevelBegan]);
    assert_eq!((game.level.number, game.time_left(), game.tally.streak), (2, ticks(30.0), 12));
}

#[test]
fn it_cannot_be_told_so_until_there_has_been_time_to_read() {
    let game = &mut last_tick();
    wait(game, 1);
    assert!((1..ticks(1.2)).all(|_| step(game, NEXT_LEVEL).is_empty()));
    assert_eq!(step(game, NEXT_LEVEL), [Event::LevelBegan]);
}

#[test]
fn level_1_has_25_bugs_and_each_level_five_more() {
    assert_eq!([1, 2, 10, 1000].map(|level| arrivals(3, level).len()), [25, 30, 70, 5020]);
}

#[test]
fn bugs_come_in_five_waves_with_a_lull_after_each() {
    let game = &mut Squasher::start(4, 3);
    let spawned_after = |seconds: f32| {
        wait(game, ticks(seconds));
        game.bugs.clear();
        game.level.spawned
    };
    // At the end of each wave, and then just before the next.
    let counts = [2.5, 3.4, 2.6, 3.4, 2.6, 3.4, 2.6, 3.4, 2.6, 3.4].map(spawned_after);
    assert_eq!(counts, [7, 7, 14, 14, 21, 21, 28, 28, 35, 35]);
}

#[test]
fn each_level_is_faster_than_the_last_with_more_ants_and_wasps() {
    for level in 1..2000 {
        let (this, next) = (Difficulty::of(level), Difficulty::of(level + 1));
        assert!(next.speed_multiplier > this.speed_multiplier, "{level}");
        assert!(next.ant_percent > this.ant_percent && next.wasp_percent > this.wasp_percent);
    }
}

#[test]
fn the_bugs_that_come_follow_the_levels_odds() {
    for (level, expected) in [(1, [62.0, 30.0, 8.0]), (13, [36.0, 37.5, 26.5])] {
        let bugs: Vec<_> = (0..60).flat_map(|seed| arrivals(seed, level)).collect();
        for (kind, expected) in Kind::ALL.iter().copied().zip(expected) {
            let count = bugs.iter().filter(|bug| bug.kind == kind).count();
            let percent = count as f32 * 100.0 / bugs.len() as f32;
            assert!((percent - expected).abs() < 3.0, "level {level}: {percent}% {kind:?}");
        }
    }
}

#[test]
fn each_level_has_a_tally_of_its_own() {
    let game = &mut quiet_level();
    squash(game, Kind::Wasp);
    wait(game, ticks(31.0));
    step(game, NEXT_LEVEL);
    squash(game, Kind::Ant);
    assert_eq!((game.level_tally.score(), game.level_tally.hits, game.tally.score()), (25, 1, 75));
}
