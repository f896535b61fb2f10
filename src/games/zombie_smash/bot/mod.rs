//! A bot that plays by the players' rules: it sees the game, and presses what they could press.
//! It remembers nothing between ticks, so a loaded game carries on exactly as an unbroken one.

mod fight;
mod shop;

use super::rules::{Campaign, Command, Phase};

/// What the bot does in a campaign, for every player.
pub fn campaign(game: &Campaign) -> Command {
    let battle = &game.battle;
    match game.phase {
        Phase::Shopping(player) => {
            Command { order: Some(shop::order(&battle.players[player])), ..Command::default() }
        }
        _ => Command { intents: fight::intents(battle, &battle.dna), ..Command::default() },
    }
}
