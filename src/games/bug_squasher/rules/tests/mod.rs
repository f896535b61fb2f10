//! Scenarios: each sets a scene, acts, and checks one outcome.

mod bugs;
mod levels;
mod swats;

use super::{Bug, Command, Event, Squasher};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{Ticks, ticks};
use crate::games::bug_squasher::data::Kind;

const MIDDLE: Vec2 = vec2(300.0, 200.0);
const NEXT_LEVEL: Command =
    Command { pointer: None, swats: [None; super::MAX_SWATS], next_level: true };

/// Level 1, a second in, with no bugs and none to come.
fn quiet_level() -> Squasher {
    let mut game = Squasher::start(1, 1);
    game.level.spawned = game.level.bugs();
    wait(&mut game, ticks(1.0));
    game
}

/// Puts down a bug that stands still.
fn put(game: &mut Squasher, kind: Kind, at: Vec2) {
    game.bugs.push(Bug { at, wander_left: Ticks::MAX, ..Bug::spawn(kind, &mut game.rng) });
}

/// One tick of `command`, and what came of it.
fn step(game: &mut Squasher, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    game.advance(&command, &mut events);
    events
}

fn wait(game: &mut Squasher, time: Ticks) -> Vec<Event> {
    (0..time).flat_map(|_| step(game, Command::default())).collect()
}

/// One tick with a click on each of `positions`. Gives the points that they won.
fn swat(game: &mut Squasher, positions: &[Vec2]) -> u64 {
    let (mut command, before) = (Command::default(), game.tally.score());
    command.swats.iter_mut().zip(positions).for_each(|(swat, &at)| *swat = Some(at));
    step(game, command);
    game.tally.score() - before
}

/// Puts down a bug and squashes it. Gives the points that it won.
fn squash(game: &mut Squasher, kind: Kind) -> u64 {
    put(game, kind, MIDDLE);
    swat(game, &[MIDDLE])
}

/// Every bug that comes in a whole level, as it entered.
fn arrivals(seed: u64, level: u32) -> Vec<Bug> {
    let (mut game, mut bugs) = (Squasher::start(seed, level), Vec::new());
    while game.time_left() > 0 {
        wait(&mut game, 1);
        bugs.append(&mut game.bugs);
    }
    bugs
}
