//! How hard the campaign is, for players who stand still and for bots with a person's limits.
//! With `SOAK` set, each figure is taken over 20 seeds, and `--nocapture` prints it.

use zombie_smash::engine::bot::{Handicap, Skill};
use zombie_smash::engine::game::{Game, Setup};
use zombie_smash::engine::geometry::{Vec2, degrees_of, vec2};
use zombie_smash::engine::time::{Ticks, ticks};
use zombie_smash::games::zombie_smash::Campaign;
use zombie_smash::games::zombie_smash::rules::{Event, Phase, floor};

use crate::harness::{Player, short_or_long};

/// What was seen in one run, up to the end of some level. Times are in ticks of fighting.
#[derive(Default)]
struct Run {
    is_lost: bool,
    dna: u32,
    fought: u64,
    /// With no zombie within two metres.
    alone: u64,
    /// The sum, over those ticks, of the zombies alive.
    crowd: u64,
    /// From the end of the Head Honcho's entrance to his death.
    boss_fight: Ticks,
    summons: usize,
}

fn bot_run(skill: Skill, seed: u64, last_level: u32) -> Run {
    let mut game = Campaign::new(&Setup::usual(Campaign::INFO, seed));
    let (mut handicap, mut run, mut events) =
        (Handicap::new(skill, seed), Run::default(), Vec::new());
    while !matches!(game.phase, Phase::Won | Phase::Lost) && game.status().level <= last_level {
        events.clear();
        game.tick(&game.handicapped_bot(&mut handicap), &mut events);
        let (battle, at) = (&game.battle, game.battle.players[0].body.at);
        if game.phase == Phase::Fighting {
            run.fought += 1;
            run.alone +=
                u64::from(battle.zombies.iter().all(|zombie| zombie.body.at.distance(at) > 2.0));
            run.crowd += battle.zombies.len() as u64;
            run.boss_fight += u32::from(battle.honcho().is_some_and(|honcho| honcho.rising == 0));
            run.summons +=
                events.iter().filter(|event| matches!(event, Event::HonchoSummoned { .. })).count();
        }
    }
    Run { is_lost: game.phase == Phase::Lost, dna: game.battle.players[0].dna, ..run }
}

#[test]
fn the_weak_bot_clears_level_1_nine_times_in_ten_and_can_then_buy_something() {
    let runs = (1..=20).map(|seed| bot_run(Skill::Weak, seed, 1));
    let purses: Vec<_> = runs.filter(|run| !run.is_lost).map(|run| run.dna).collect();
    println!("the weak bot cleared {} of 20, with DNA {purses:?}", purses.len());
    assert!(purses.len() >= 18 && purses.iter().all(|&dna| dna >= 2));
}

#[test]
fn the_middling_bot_wins_half_its_runs_in_a_crowd_and_the_head_honcho_puts_up_a_fight() {
    let runs: Vec<_> =
        (1..=short_or_long(4, 20)).map(|seed| bot_run(Skill::Middling, seed, 99)).collect();
    let per_tick = |of: fn(&Run) -> u64| {
        runs.iter().map(of).sum::<u64>() as f32
            / runs.iter().map(|run| run.fought).sum::<u64>() as f32
    };
    let (alone, crowd) = (per_tick(|run| run.alone), per_tick(|run| run.crowd));
    let wins: Vec<_> = runs.iter().filter(|run| !run.is_lost).collect();
    let fights = Vec::from_iter(wins.iter().map(|run| (run.boss_fight / 60, run.fought / 3600)));
    println!(
        "{} wins; alone {alone}; crowd {crowd}; boss seconds and run minutes {fights:?}",
        wins.len()
    );
    assert!(wins.len() * 2 >= runs.len() && alone < 0.2 && crowd > 8.0);
    assert!(wins.iter().all(|run| run.boss_fight >= ticks(10.0) && run.summons >= 2));
}

/// Whether holding attack at `spot`, with the script `steps` done first, clears level 1.
fn clears_by_standing(spot: Vec2, aim: &str, steps: &str, seed: u64) -> bool {
    let mut game = Campaign::new(&Setup::usual(Campaign::INFO, seed));
    let player = &mut game.battle.players[0];
    player.body.at = floor::clamp(spot, 0.3);
    player.facing = degrees_of(floor::clamp(spot, 1.0) - player.body.at).rem_euclid(360.0).floor();
    let mut player = Player::continuing(&game);
    player.0.settings.start_options.insert("aim".into(), aim.into());
    player.does(steps).does("down space");
    while player.does("wait 60").0.screen() == "play" {}
    player.0.screen() == "shop"
}

#[test]
fn standing_still_anywhere_loses_level_1_nine_times_in_ten_however_one_aims() {
    let spots = [
        vec2(0.0, 4.5),
        vec2(8.0, 0.0),
        vec2(0.0, 2.5),
        vec2(1.2, 4.5),
        vec2(4.0, 4.5),
        vec2(4.0, 2.25),
    ];
    let seeds = short_or_long(2, 20);
    for spot in spots {
        let clears = [("Keys", ""), ("Keys", "down e"), ("Auto", "")].map(|(aim, steps)| {
            (1..=seeds).filter(|&seed| clears_by_standing(spot, aim, steps, seed)).count() as u64
        });
        println!("at {spot}, of {seeds}, cleared facing in, spinning and on auto: {clears:?}");
        assert!(clears.iter().all(|&count| count <= seeds.div_ceil(10)), "{spot}: {clears:?}");
    }
}
