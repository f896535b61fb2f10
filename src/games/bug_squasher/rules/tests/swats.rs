//! What a click hits, and what it scores.

use super::*;

#[test]
fn a_beetle_is_worth_10_points_an_ant_25_and_a_wasp_50() {
    let game = &mut quiet_level();
    assert_eq!([Kind::Beetle, Kind::Ant, Kind::Wasp].map(|kind| squash(game, kind)), [10, 25, 50]);
    assert_eq!((game.tally.score(), game.bugs.len()), (85, 0));
}

#[test]
fn a_swat_lands_within_27_pixels_of_a_beetle_21_of_an_ant_and_17_of_a_wasp() {
    for (kind, reach) in Kind::ALL.iter().copied().zip([27.0, 21.0, 17.0]) {
        for way in Vec2::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            let game = &mut quiet_level();
            put(game, kind, MIDDLE);
            assert_eq!(swat(game, &[MIDDLE + way * (reach + 1.0)]), 0);
            assert!(swat(game, &[MIDDLE + way * reach]) > 0, "{kind:?}");
        }
    }
}

#[test]
fn every_click_of_a_tick_counts_where_it_was_made() {
    let (game, positions) = (&mut quiet_level(), [100.0, 200.0, 300.0].map(|x| vec2(x, 90.0)));
    positions.into_iter().for_each(|at| put(game, Kind::Ant, at));
    assert_eq!(swat(game, &positions), 75);
}

#[test]
fn one_swat_squashes_every_bug_under_it_is_one_hit_and_earns_25_for_each_but_the_first() {
    let game = &mut quiet_level();
    put(game, Kind::Wasp, MIDDLE + 5.0);
    assert_eq!((squash(game, Kind::Beetle), game.tally.streak), (10 + 50 + 25, 1));
    game.tally.streak = 5;
    (0..2).for_each(|_| put(game, Kind::Beetle, MIDDLE));
    assert_eq!(squash(game, Kind::Beetle), 2 * (30 + 50));
}

#[test]
fn the_fastest_wasp_is_hit_where_it_was_last_seen() {
    let game = &mut quiet_level();
    put(game, Kind::Wasp, MIDDLE);
    game.bugs[0].pixels_per_second = 6000.0;
    assert_eq!(swat(game, &[MIDDLE]), 50);
}

#[test]
fn every_five_hits_in_a_row_raise_the_multiplier_up_to_five() {
    let game = &mut quiet_level();
    let points: Vec<_> = (0..30).map(|_| squash(game, Kind::Beetle)).collect();
    assert_eq!(points, [[10; 5], [20; 5], [30; 5], [40; 5], [50; 5], [50; 5]].concat());
}

#[test]
fn a_miss_resets_the_multiplier_and_keeps_the_score() {
    let game = &mut quiet_level();
    (0..9).for_each(|_| _ = squash(game, Kind::Beetle));
    assert_eq!(swat(game, &[MIDDLE]), 0);
    assert_eq!([(); 6].map(|()| squash(game, Kind::Beetle)), [10, 10, 10, 10, 10, 20]);
    assert_eq!((game.tally.best_streak, game.tally.accuracy_percent()), (9, 93));
}

#[test]
fn a_miss_is_free_for_the_first_half_second_of_a_level() {
    for (tick_of_miss, streak) in [(30, 7), (31, 0)] {
        let game = &mut Squasher::start(1, 2);
        game.tally.streak = 7;
        wait(game, tick_of_miss - 1);
        swat(game, &[MIDDLE]);
        assert_eq!(game.tally.streak, streak);
    }
}
