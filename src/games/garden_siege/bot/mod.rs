//! A player for the title screen, the tests and the benchmark. It sees the state and gives
//! commands, as a person does, and has a person's limits: eight ways to walk, and slow hands.

mod fight;
mod shop;

pub use shop::Plan;

use super::rules::{Adventure, Command, Phase, ShopCommand};
use crate::engine::bot::Handicap;
use crate::engine::geometry::heading;
use crate::engine::time::{Ticks, ticks};

/// How long it looks at a new shop before it does anything.
const BROWSING: Ticks = ticks(1.5);
/// In tiles.
const POINTER_APPROACH: f32 = 2.0;
/// The time between its commands.
const COMMAND_GAP: Ticks = 3;

/// What a player who follows `plan` would do now.
pub fn play(run: &Adventure, plan: Plan) -> Command {
    let clock = run.state.visit.clock;
    match run.phase {
        Phase::Fighting => fight::command(&run.field),
        Phase::Visiting(_) if clock >= BROWSING && clock.is_multiple_of(COMMAND_GAP) => {
            shop::command(&run.state, plan).into()
        }
        Phase::Opening(_) => ShopCommand::Continue.into(),
        _ => Command::default(),
    }
}

/// The same, with a person's reactions and aim. Between waves there is no hurry.
pub fn play_handicapped(run: &Adventure, plan: Plan, handicap: &mut Handicap<Command>) -> Command {
    let mut command = play(run, plan);
    if run.phase != Phase::Fighting {
        handicap.forget();
        return command;
    }
    let (hero, error) = (run.field.hero.position, heading(handicap.aim_error_degrees(0, run.tick)));
    // A pointer is eased on to its mark, so only the last stretch of the way is misjudged.
    command.click = command.click.map(|click| {
        let approach = (click - hero).clamp_length_max(POINTER_APPROACH);
        click - approach + approach.rotate(error)
    });
    command.pointer = command.click;
    handicap.delay(command)
}
