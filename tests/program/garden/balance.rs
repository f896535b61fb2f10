//! How the bot fares. `--nocapture` prints the stats.

use zombie_smash::engine::game::{Game, Outcome, Setup};
use zombie_smash::games::garden_siege::Adventure;
use zombie_smash::games::garden_siege::bot::{self, Plan};

/// The end of a first run, with nothing unlocked.
fn played(seed: u64, plan: Plan) -> Adventure {
    let (mut run, mut events) = (Adventure::new(&Setup::usual(Adventure::INFO, seed)), Vec::new());
    while run.status().outcome == Outcome::Playing {
        events.clear();
        run.tick(&bot::play(&run, plan), &mut events);
        assert!(run.tick < 150_000, "seed {seed} has stalled");
    }
    run
}

#[test]
fn a_bot_that_shops_wins_20_to_60_percent_of_50_runs_by_each_of_three_plans() {
    let wins =
        (0..50).filter(|&seed| played(seed, Plan::for_seed(seed)).status().outcome == Outcome::Won);
    let wins = Vec::from_iter(wins.map(Plan::for_seed));
    let by_plan = [Plan::Shooters, Plan::Pan, Plan::Cards]
        .map(|plan| (plan, wins.iter().filter(|&&winner| winner == plan).count()));
    println!("{} wins in 50 runs: {by_plan:?}", wins.len());
    assert!((10..=30).contains(&wins.len()) && by_plan.iter().all(|&(_, wins)| wins >= 2));
}

#[test]
fn a_bot_that_buys_nothing_is_dead_by_wave_10() {
    let waves = Vec::from_iter((0..50).map(|seed| played(seed, Plan::Miser).wave()));
    println!("it died in waves {:?} to {:?}", waves.iter().min(), waves.iter().max());
    assert!(waves.iter().all(|&wave| wave <= 10));
}
