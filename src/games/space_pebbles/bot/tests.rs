//! The game's difficulty, as three pilots find it. Run with `--nocapture` to see their results.

use super::*;
use crate::games::space_pebbles::data::{SPAWN_RULES, Spawn};
use crate::games::space_pebbles::rules::Event;

const BEGINNER: Limits = Limits { reaction: ticks(0.4), aim_error_degrees: 14.0, attention: 100 };
const EXPERT: Limits = Limits { reaction: ticks(0.17), aim_error_degrees: 3.0, attention: 1000 };
const RUNS: usize = 21;

/// How one run went.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    seconds: u64,
    score: u64,
    met_every_spawn: bool,
}

fn fly(seed: u64, players: usize, limits: Limits) -> Run {
    let (mut game, mut events) = (Pebbles::start(seed, players, 0), Vec::new());
    while !game.is_over() {
        game.advance(&play(&game, limits), &mut events);
    }
    let appeared = |wanted| {
        events.iter().any(|event| matches!(event, Event::Appeared { item, .. } if *item == wanted))
    };
    let met_every_spawn = SPAWN_RULES.iter().all(|rule| match rule.spawn {
        Spawn::Pickup(item) => appeared(item),
        Spawn::Meteor => events.contains(&Event::MeteorSent),
    });
    Run { seconds: game.tick / 60, score: game.score, met_every_spawn }
}

/// Runs from the shortest to the longest.
fn runs(players: usize, limits: Limits) -> Vec<Run> {
    let mut runs: Vec<_> = (0..RUNS as u64).map(|seed| fly(seed, players, limits)).collect();
    runs.sort();
    let met_all = runs.iter().filter(|run| run.met_every_spawn).count();
    let [shortest, median, longest] = [0, RUNS / 2, RUNS - 1].map(|index| &runs[index]);
    println!("{players} x {limits:?}: {met_all} met all; {shortest:?}, {median:?}, {longest:?}");
    runs
}

#[test]
fn a_middling_pilot_lasts_3_to_6_minutes_and_usually_meets_every_kind_of_visitor() {
    let runs = runs(1, PRACTISED);
    let count = |wanted: fn(&&Run) -> bool| runs.iter().filter(wanted).count();
    assert!(count(|run| (180..=360).contains(&run.seconds)) > RUNS * 3 / 4);
    assert!(count(|run| run.met_every_spawn) > RUNS * 3 / 4);
}

#[test]
fn a_beginner_has_two_minutes_of_fun_and_an_expert_scores_three_times_as_much() {
    let [beginner, expert] = [BEGINNER, EXPERT].map(|limits| runs(1, limits));
    let [short, long] = [&beginner, &expert].map(|runs| runs[RUNS / 2].seconds);
    assert!(short > 120 && long > short + 60);
    let [low, high] = [beginner, expert].map(|runs| runs.iter().map(|run| run.score).sum::<u64>());
    assert!(high > 3 * low, "{high} against {low}");
}

#[test]
fn two_middling_pilots_last_over_3_minutes_and_under_10() {
    assert!((180..600).contains(&runs(2, PRACTISED)[RUNS / 2].seconds));
}
