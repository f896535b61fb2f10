//! Horde's balance, judged by bots with a person's limits and by dumb scripts. The long form plays
//! at least 30 whole nights for each row, and `--nocapture` prints how each went.

use std::collections::BTreeSet;

use zombie_smash::engine::bot::{Handicap, Skill};
use zombie_smash::engine::geometry::{Vec2, vec2};
use zombie_smash::engine::time::{Clock, Ticks, ticks};
use zombie_smash::games::zombie_smash::horde::bot;
use zombie_smash::games::zombie_smash::horde::data::{Hunter, MINUTE, Map, Source, Threat};
use zombie_smash::games::zombie_smash::horde::rules::{Event, Horde, Intent, Options, Phase};

use crate::harness::short_or_long;

/// Twelve seeds in a row pair every hunter with every map.
fn start(seed: u64, threat: Threat, level: u32) -> Horde {
    let (map, hunter) =
        (Map::ALL[seed as usize % Map::COUNT], Hunter::ALL[seed as usize % Hunter::COUNT]);
    let options = Options {
        seed,
        threat,
        map,
        hunter,
        weapons: Vec::new(),
        friendly_fire: false,
        is_daily: false,
        head_start: false,
    };
    Horde::start(options, 1, level)
}

struct Night {
    game: Horde,
    /// When each mutation was picked, and how long each boss lasted.
    picks: Vec<Ticks>,
    fights: Vec<Ticks>,
}

impl Night {
    /// Plays until the run ends or `limit` has passed. `meddle` may overrule the bot.
    fn play(
        mut game: Horde,
        skill: Skill,
        limit: Ticks,
        meddle: impl Fn(&Horde, &mut Intent),
    ) -> Self {
        let (mut handicap, end) = (Handicap::new(skill, game.options.seed), game.clock + limit);
        let (mut events, mut picks, mut fights) = (Vec::new(), Vec::new(), Vec::new());
        while !matches!(game.phase, Phase::Won | Phase::Lost) && game.clock < end {
            let mut command = bot::play_handicapped(&game, &mut handicap);
            meddle(&game, &mut command.intents[0]);
            game.advance(&command, &mut events);
            for event in events.drain(..) {
                match event {
                    Event::Mutated { .. } => picks.push(game.clock),
                    Event::BossKilled { breed, .. } => fights.push(game.clock - breed.row().joins),
                    _ => {}
                }
            }
        }
        let (night, Options { seed, threat, map, hunter, .. }) =
            (Self { game: game.clone(), picks, fights }, game.options);
        let (phase, time, source) = (game.phase, Clock(game.clock.into()), night.main_source());
        println!(
            "{skill:?} {threat:?} {seed} {map:?} {hunter:?}: {phase:?} at {time}, by {source:?}"
        );
        night
    }

    fn is_won(&self) -> bool {
        self.game.phase == Phase::Won
    }

    /// What made the most kills, which is how builds are told apart.
    fn main_source(&self) -> Option<Source> {
        let sources = self
            .game
            .tally
            .kills_by_source
            .iter()
            .filter(|(source, _)| **source != Source::Sunrise);
        sources.max_by_key(|(_, kills)| **kills).map(|(source, _)| *source)
    }
}

fn nights(skill: Skill, threat: Threat, count: u64) -> Vec<Night> {
    (0..count)
        .map(|seed| Night::play(start(seed, threat, 1), skill, 16 * MINUTE, |_, _| {}))
        .collect()
}

fn wins(nights: &[Night]) -> usize {
    nights.iter().filter(|night| night.is_won()).count()
}

fn median(times: impl Iterator<Item = Ticks>) -> Ticks {
    let mut times: Vec<_> = times.collect();
    times.sort_unstable();
    times[times.len() / 2]
}

#[test]
fn the_weak_bot_wins_half_of_its_nights_at_threat_1_and_they_keep_their_pace() {
    let nights = nights(Skill::Weak, Threat::Restless, short_or_long(1, 30));
    assert!(2 * wins(&nights) >= nights.len());
    for night in &nights {
        assert!(night.picks[0] < ticks(20.0));
        assert!(!night.is_won() || night.game.tally.peak_crowd > 10_000);
    }
    let gaps = nights.iter().flat_map(|night| night.picks.windows(2).map(|pair| pair[1] - pair[0]));
    assert!((ticks(30.0)..ticks(45.0)).contains(&median(gaps)));
    let fights = nights.iter().flat_map(|night| night.fights.iter().copied());
    assert!((ticks(30.0)..ticks(90.0)).contains(&median(fights)));
}

#[test]
fn the_middling_bot_wins_about_half_at_threat_2_on_each_map_with_each_hunter_by_several_builds() {
    if short_or_long(0, 1) == 0 {
        let night =
            Night::play(start(0, Threat::Hungry, 1), Skill::Middling, 3 * MINUTE, |_, _| {});
        return assert!(night.game.phase == Phase::Night && night.game.tally.kills > 3000);
    }
    let nights = nights(Skill::Middling, Threat::Hungry, 120);
    let check = |name: &str, is_in_row: &dyn Fn(&Options) -> bool| {
        let row = || nights.iter().filter(|night| is_in_row(&night.game.options));
        let percent = 100 * row().filter(|night| night.is_won()).count() / row().count();
        assert!((30..=70).contains(&percent), "{name}: {percent}%");
    };
    Map::ALL.iter().for_each(|&map| check(map.id(), &|options| options.map == map));
    Hunter::ALL.iter().for_each(|&who| check(who.id(), &|options| options.hunter == who));
    let won = nights.iter().filter(|night| night.is_won());
    assert!(BTreeSet::from_iter(won.map(Night::main_source)).len() >= 4);
}

#[test]
fn the_strong_bot_wins_some_nights_at_threat_5_and_under_a_third() {
    if short_or_long(0, 1) == 0 {
        // One late minute shows that the bot can fight a crowd of this size.
        let night = Night::play(start(0, Threat::Apocalypse, 11), Skill::Strong, MINUTE, |_, _| {});
        return assert!(night.game.tally.peak_crowd > 15_000 && night.game.tally.kills > 1000);
    }
    assert!((1..10).contains(&wins(&nights(Skill::Strong, Threat::Apocalypse, 30))));
}

#[test]
fn whoever_stays_put_in_a_corner_or_a_doorway_is_dead_within_three_minutes_with_any_build() {
    // Two corners, a gap between buildings in the town, and a bridge at the docks.
    let spots = [vec2(0.3, 0.3), vec2(47.7, 0.3), vec2(13.5, 17.5), vec2(14.25, 9.25)];
    for seed in 0..short_or_long(6, 30) {
        let mut game = start(seed, Threat::Hungry, [1, 4, 8, 12, 10][seed as usize % 5]);
        let spot = spots[seed as usize / 3 % spots.len()];
        if !game.terrain.walls.contain(spot) {
            game.players[0].position = spot;
        }
        let night = Night::play(game, Skill::Strong, 3 * MINUTE, |_, intent| {
            (intent.walk, intent.dash) = (Vec2::ZERO, false)
        });
        assert_eq!(night.game.phase, Phase::Lost, "seed {seed}");
    }
}

#[test]
fn neither_running_in_circles_nor_never_firing_gets_anyone_to_dawn() {
    for seed in 0..short_or_long(1, 12) {
        let lose = |meddle: &dyn Fn(&Horde, &mut Intent)| {
            let night =
                Night::play(start(seed, Threat::Hungry, 1), Skill::Strong, 16 * MINUTE, meddle);
            assert_eq!(night.game.phase, Phase::Lost, "seed {seed}");
        };
        lose(&|_, intent| intent.attack = false);
        for (radius, dashes) in [(3.0, false), (10.0, true)] {
            lose(&|game, intent| {
                let position = game.players[0].position;
                let outward = (position - game.terrain.start).normalize_or(Vec2::X);
                let lap = outward.perp()
                    + outward * (radius - position.distance(game.terrain.start)).clamp(-1.0, 1.0);
                let ways = [lap, lap.perp(), -lap.perp()].map(Vec2::normalize);
                let is_open =
                    |way: &Vec2| !game.terrain.hunter_walls.contain(position + *way * 0.4);
                (intent.walk, intent.dash) =
                    (ways.into_iter().find(is_open).unwrap_or(-lap), dashes);
            });
        }
    }
}
