//! A bot that plays Horde with a player's commands and no other powers.

mod steering;

use super::data::Mutation;
use super::rules::{Command, Horde, Intent, Pick};
use crate::engine::bot::Handicap;
use crate::engine::geometry::degrees_of;
use crate::engine::rng::Rng;

/// What a good player would do now, for every player.
pub fn play(game: &Horde) -> Command {
    let mut command = Command::default();
    for (number, intent) in command.intents.iter_mut().enumerate().take(game.players.len()) {
        *intent = if game.is_choosing() { choose(game, number) } else { fight(game, number) };
    }
    command
}

/// The same, late and off its aim. Cards are picked at leisure.
pub fn play_handicapped(game: &Horde, handicap: &mut Handicap<Command>) -> Command {
    let mut command = play(game);
    if game.is_choosing() {
        return command;
    }
    for (number, intent) in command.intents.iter_mut().enumerate() {
        intent.aim = intent.aim.map(|aim| aim + handicap.aim_error_degrees(number, game.tick));
    }
    handicap.delay(command)
}

/// Its tastes follow from the seed, so that different runs try different builds.
fn choose(game: &Horde, number: usize) -> Intent {
    let player = &game.players[number];
    let liking = |mutation: Mutation| {
        let taste = Rng::new(game.options.seed ^ (mutation as u64) << 32).whole(0..=6);
        player.appetite(mutation) + taste
    };
    let best = (0..player.offer.len()).max_by_key(|&card| liking(player.offer[card]));
    Intent { pick: best.map(Pick::Card), ..Intent::default() }
}

fn fight(game: &Horde, number: usize) -> Intent {
    let player = &game.players[number];
    let target = game.auto_target(number).map(|target| target - player.position);
    let (walk, dash) = steering::steer(game, number);
    // It goes back to an evolved weapon, or else to its hunter's own, when that has ammunition.
    let favourite = player.slots.iter().filter(|slot| !slot.is_dry()).max_by_key(|slot| {
        (
            player.evolution(slot.weapon).is_some(),
            slot.weapon == player.hunter.row().weapon,
            slot.weapon,
        )
    });
    Intent {
        walk,
        dash,
        aim: target.map(degrees_of),
        attack: target.is_some_and(|offset| offset.length() < player.range() + 0.6),
        next_weapon: game.clock.is_multiple_of(40)
            && favourite.is_some_and(|slot| slot.weapon != player.slots[0].weapon),
        ..Intent::default()
    }
}
