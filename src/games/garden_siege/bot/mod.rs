//! A player for the title screen, the tests and the benchmark. It sees the state and gives
//! commands, as a person does, and has a person's limits: eight ways to walk, and slow hands.

mod fight;
mod shop;

pub use shop::Plan;

use super::rules::{Adventure, Command, Phase, ShopCommand};
use crate::engine::time::{Ticks, ticks};

/// How long it looks at a new shop before it does anything.
const BROWSING: Ticks = ticks(1.5);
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
