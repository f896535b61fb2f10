//! A bot that plays by the players' rules: it sees the game, and presses what they could press.
//! It remembers nothing between ticks, so a loaded game carries on exactly as an unbroken one.

mod fight;
mod shop;

use super::rules::{Campaign, Command, Intent, Phase, Player};
use crate::engine::bot::Handicap;
use crate::engine::geometry::turn_between;
use crate::engine::time::Ticks;

/// What the bot does, for every player.
pub fn command(game: &Campaign) -> Command {
    with_turn_keys(decide(game, 0), game)
}

/// The same, with a person's reaction time and aim. The shop is not hurried, so it has neither.
pub fn handicapped(game: &Campaign, handicap: &mut Handicap<Command>) -> Command {
    let mut decision = decide(game, handicap.skill.row().reaction);
    if decision.action.is_some() {
        handicap.forget();
        return decision;
    }
    for (player, intent) in decision.intents.iter_mut().enumerate() {
        intent.aim = intent.aim.map(|aim| aim + handicap.aim_error_degrees(player, game.tick));
    }
    with_turn_keys(handicap.delay(decision), game)
}

/// What it would like to do, knowing that it will be done `reaction` ticks from now.
fn decide(game: &Campaign, reaction: Ticks) -> Command {
    match game.phase {
        Phase::Shopping(player) => Command {
            action: Some(shop::action(&game.battle.players[player])),
            ..Command::default()
        },
        _ => Command { intents: fight::intents(game, reaction), ..Command::default() },
    }
}

/// Turns each wish to face a way into a turn key, which is the hardest way to aim.
fn with_turn_keys(mut command: Command, game: &Campaign) -> Command {
    for (intent, player) in command.intents.iter_mut().zip(&game.battle.players) {
        *intent = Intent {
            turn: intent.aim.map_or(0, |aim| turn_key(player, aim)),
            aim: None,
            ..*intent
        };
    }
    command
}

fn turn_key(player: &Player, aim_degrees: f32) -> i8 {
    let error = turn_between(player.facing, aim_degrees);
    let turn = error.signum() as i8;
    if error.abs() > player.turn_step(turn) * 0.7 { turn } else { 0 }
}
