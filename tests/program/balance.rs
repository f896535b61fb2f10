//! Whole runs by the bot, which show that each mode can be played as it is meant to be.

use zombie_smash::engine::game::{Game, Outcome, Setup, Status};
use zombie_smash::engine::time::ticks;
use zombie_smash::games::zombie_smash::Campaign;

fn bot_run<G: Game>(seed: u64, most_minutes: u32) -> Status {
    let (mut game, mut events) = (G::new(&Setup::usual(G::INFO, seed)), Vec::new());
    while game.status().outcome == Outcome::Playing
        && game.status().tick < (ticks(60.0) * most_minutes).into()
    {
        events.clear();
        game.tick(&game.bot(), &mut events);
    }
    game.status()
}

#[test]
fn the_bot_ends_every_campaign_and_wins_some() {
    let runs: Vec<_> = (1..=4).map(|seed| bot_run::<Campaign>(seed, 120)).collect();
    assert!(runs.iter().all(|run| run.outcome != Outcome::Playing), "{runs:?}");
    assert!(runs.iter().any(|run| run.outcome == Outcome::Won && run.level >= 22), "{runs:?}");
}
