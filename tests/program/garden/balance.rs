//! How the bot fares. `--nocapture` prints the figures, and `SOAK=garden` plays enough to trust them.

use zombie_smash::engine::game::{Game, Outcome};
use zombie_smash::engine::geometry::{Vec2, heading, vec2};
use zombie_smash::games::garden_siege::Adventure;
use zombie_smash::games::garden_siege::bot::{self, Plan};
use zombie_smash::games::garden_siege::data::{BodyType, Gardener, Threat};
use zombie_smash::games::garden_siege::rules::{Command, Event, FIELD, RunState};

use crate::harness::short_or_long;

/// The end of a first run, with nothing unlocked, and the seconds that each slain giant lasted.
fn played(
    seed: u64,
    gardener: Gardener,
    threat: Threat,
    plan: Option<Plan>,
) -> (Adventure, Vec<u32>) {
    let mut state = RunState { threat, ..RunState::new(seed, 0) };
    state.equip(gardener);
    let plan = plan.unwrap_or(Plan::for_run(&state));
    let (mut run, mut events, mut giants) = (Adventure::resume(state), Vec::new(), Vec::new());
    while run.status().outcome == Outcome::Playing {
        run.tick(&bot::play(&run, plan), &mut events);
        for event in events.drain(..) {
            if matches!(event, Event::Killed { kind, .. } if kind.row().body_type == BodyType::Giant)
            {
                giants.push(run.field.clock / 60);
            }
        }
        assert!(run.tick < 300_000, "seed {seed} has stalled");
    }
    (run, giants)
}

/// A run that shops, collects and plays cards as the bot does, but never dodges: it walks round an
/// oval of this many tiles across.
fn circled(seed: u64, width: f32) -> Adventure {
    let mut state = RunState::new(seed, 0);
    state.equip(Gardener::ALL[seed as usize % 4]);
    let mut run = Adventure::resume(state);
    let radii = vec2(1.0, 0.5) * width / 2.0;
    while run.status().outcome == Outcome::Playing && run.tick < 300_000 {
        let position = run.field.hero.position;
        let ahead = ((position - FIELD / 2.0) / radii).normalize_or(Vec2::X).rotate(heading(15.0));
        let walk = FIELD / 2.0 + ahead * radii - position;
        run.tick(&Command { walk, ..run.bot() }, &mut Vec::new());
    }
    run
}

fn is_won(run: &Adventure) -> bool {
    run.status().outcome == Outcome::Won
}

#[test]
fn the_bot_wins_most_runs_at_threat_1_some_at_2_and_few_at_5_and_most_giants_last_20_seconds() {
    // So few runs can only catch a gross change.
    let (runs, slack) = (short_or_long(16, 200), short_or_long(20, 0));
    for (threat, min, max) in
        [(Threat::Mild, 71, 100), (Threat::Steady, 30, 60), (Threat::Dire, 0, 19)]
    {
        let (mut wins, mut giants) = (0, Vec::new());
        for seed in 0..runs {
            let (run, seconds) = played(seed, Gardener::ALL[seed as usize % 4], threat, None);
            wins += u64::from(is_won(&run));
            giants.extend(seconds);
        }
        let lasting = giants.iter().filter(|&&seconds| seconds >= 20).count();
        println!("{threat:?}: {wins} wins in {runs}; {lasting} of {} giants lasted", giants.len());
        assert!((min..=max + 2 * slack).contains(&(100 * wins / runs + slack)));
        assert!(threat != Threat::Steady || (100 * lasting / giants.len()) as u64 + slack > 50);
    }
}

#[test]
fn circling_without_dodging_wins_under_a_third_of_runs() {
    for width in [10.0, 14.0, 18.0] {
        let runs = short_or_long(4, 60);
        let ends = Vec::from_iter((0..runs).map(|seed| circled(seed, width)));
        let wins = ends.iter().filter(|run| is_won(run)).count() as u64;
        let best_wave = ends.iter().map(Adventure::wave).max();
        println!("An oval {width} tiles across: {wins} wins in {runs}; best wave {best_wave:?}");
        assert!(wins * 3 < runs);
    }
}

#[test]
fn every_gardener_can_win() {
    for &gardener in Gardener::ALL {
        assert!(
            (0..20).any(|seed| is_won(&played(seed, gardener, Threat::Steady, None).0)),
            "{gardener:?}"
        );
    }
}

#[test]
fn a_bot_that_buys_nothing_is_dead_by_wave_10() {
    for seed in 0..short_or_long(12, 100) {
        let gardener = Gardener::ALL[seed as usize % 4];
        assert!(
            played(seed, gardener, Threat::Steady, Some(Plan::Miser)).0.wave() <= 10,
            "seed {seed}"
        );
    }
}
