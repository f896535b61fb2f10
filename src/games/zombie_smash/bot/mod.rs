//! A bot that plays by the players' rules: it sees the game, and presses what they could press.
//! It remembers nothing between ticks, so a loaded game carries on exactly as an unbroken one.

mod fight;
mod shop;

use super::rules::{Campaign, Command, Horde, Intent, Phase};
use crate::games::zombie_smash::data::PLAYERS;

/// What the bot does against the horde, for every player.
pub fn horde(game: &Horde) -> [Intent; PLAYERS] {
    fight::intents(&game.battle, &mut game.supplies.crates.iter().map(|supply| supply.at))
}

/// What the bot does in a campaign, for every player.
pub fn campaign(game: &Campaign) -> Command {
    let battle = &game.battle;
    match game.phase {
        Phase::Shopping(player) => {
            Command { action: Some(shop::action(&battle.players[player])), ..Command::default() }
        }
        _ => Command {
            intents: fight::intents(battle, &mut battle.dna.iter().copied()),
            ..Command::default()
        },
    }
}
