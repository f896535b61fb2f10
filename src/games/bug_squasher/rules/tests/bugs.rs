//! How bugs enter, move and win.

use super::*;
use crate::engine::rng::Rng;
use crate::games::bug_squasher::data::Difficulty;
use crate::games::bug_squasher::rules::Phase;

/// Where a bug is on each tick of its way across.
fn crossing(kind: Kind, speed_multiplier: f32, seed: u64) -> Vec<Bug> {
    let rng = &mut Rng::new(seed);
    let mut way = vec![Bug::spawn(kind, rng)];
    while let Some(mut bug) = way.last().copied().filter(|bug| !bug.has_finished()) {
        bug.crawl(speed_multiplier, rng);
        way.push(bug);
    }
    way
}

#[test]
fn bugs_enter_all_along_the_left_edge() {
    let bugs = arrivals(1, 20);
    assert!(bugs.iter().all(|bug| bug.at.x == 0.0));
    for band in [56.0..110.0, 110.0..170.0, 170.0..230.0, 230.0..280.0, 280.0..334.0] {
        assert!(bugs.iter().any(|bug| band.contains(&bug.at.y)), "{band:?}");
    }
    assert_ne!(arrivals(2, 20)[0].at, bugs[0].at);
}

#[test]
fn every_bug_stays_in_view_never_turns_back_and_needs_over_two_seconds() {
    for (seed, kind) in (0..300).zip(Kind::ALL.iter().copied().cycle()) {
        let way = crossing(
            kind,
            Difficulty::of([1, 1_000_000][seed as usize % 2]).speed_multiplier,
            seed,
        );
        assert!(way.iter().all(|bug| (56.0..=334.0).contains(&bug.at.y)));
        assert!(way.windows(2).all(|pair| pair[1].at.x > pair[0].at.x));
        assert!(way.len() > 120, "{kind:?} {seed}: {}", way.len());
    }
}

#[test]
fn harder_kinds_are_faster_and_more_erratic() {
    let ways = [Kind::Beetle, Kind::Ant, Kind::Wasp]
        .map(|kind| (0..20).flat_map(|seed| crossing(kind, 1.0, seed)).collect());
    let [beetle, ant, wasp]: &[Vec<Bug>; 3] = &ways;
    assert!(beetle.len() > ant.len() && ant.len() > wasp.len());
    let turning = |way: &[Bug]| {
        let turns = way.windows(2).map(|pair| (pair[1].facing - pair[0].facing).abs());
        turns.sum::<f32>() / way.len() as f32
    };
    assert!(turning(ant) > 2.0 * turning(beetle) && turning(wasp) > 2.0 * turning(ant));
}

#[test]
fn a_bug_is_flagged_from_480_pixels_across() {
    let game = &mut quiet_level();
    [479.9, 480.0].into_iter().for_each(|x| put(game, Kind::Ant, vec2(x, 99.0)));
    assert!(!game.bugs[0].is_close() && game.bugs[1].is_close());
}

#[test]
fn one_bug_at_the_right_edge_loses_the_game() {
    for (x, phase) in [(619.9, Phase::Playing), (620.0, Phase::Lost)] {
        let game = &mut quiet_level();
        put(game, Kind::Beetle, vec2(x, 99.0));
        wait(game, 1);
        assert_eq!(game.phase, phase);
    }
}

#[test]
fn after_a_loss_nothing_scores_and_the_clock_stands() {
    let game = &mut quiet_level();
    put(game, Kind::Ant, vec2(620.0, 99.0));
    assert_eq!(wait(game, 4000), [Event::Lost { at: vec2(620.0, 99.0) }]);
    assert_eq!((squash(game, Kind::Wasp), step(game, NEXT_LEVEL), game.tick), (0, vec![], 61));
}
