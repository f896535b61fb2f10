//! Device assignment: which player each side of the keyboard and each gamepad controls.
//!
//! The keyboard's first key set is always player 1's. Its second belongs to the first other player
//! who has no gamepad. A gamepad gets its player when it is first used in a run.

use crate::engine::pad::MAX_PADS;
use crate::engine::settings::KEY_SETS;
use crate::engine::time::{Ticks, count_down, ticks};

/// A lone player whose keys have been still for this long may have put them down for a gamepad.
const KEYBOARD_CLAIM: Ticks = ticks(4.0);

/// Who controls whom.
#[derive(Debug, Default)]
pub struct Seats {
    /// Each gamepad's player.
    pub pads: [Option<usize>; MAX_PADS],
    /// How many are playing.
    pub players: usize,
    /// For each key set, how much longer it counts as being in use.
    claims: [Ticks; KEY_SETS],
}

impl Seats {
    /// The gamepad that controls `player`.
    pub fn pad_of(&self, player: usize) -> Option<usize> {
        self.pads.iter().position(|&seat| seat == Some(player))
    }

    /// The player whom a key set controls. That may be one who has yet to join.
    pub fn player_of_keys(&self, key_set: usize) -> usize {
        (key_set..).find(|&player| key_set == 0 || self.pad_of(player).is_none()).unwrap_or(0)
    }

    /// Notes that a key set is in use.
    pub fn claim(&mut self, key_set: usize) {
        self.claims[key_set] = KEYBOARD_CLAIM;
    }

    /// Moves on by a tick of a run that has this many `players`.
    pub fn tick(&mut self, players: usize) {
        self.players = players;
        // A gamepad that asked to join, and was not let in, is free again.
        self.pads.iter_mut().for_each(|seat| _ = seat.take_if(|&mut player| player >= players));
        if players == 1 {
            self.claims.iter_mut().for_each(|claim| _ = count_down(claim));
        }
    }

    /// Finds a player for a gamepad that has none. True if that is a new one, who should join.
    pub fn assign(&mut self, pad: usize, max_players: usize, pressed_a_button: bool) -> bool {
        let has_no_pad = |player: &usize| self.pad_of(*player).is_none();
        let is_vacant = |player: &usize| {
            let mut claimed = (0..KEY_SETS).filter(|&set| self.claims[set] > 0);
            has_no_pad(player) && claimed.all(|set| self.player_of_keys(set) != *player)
        };
        // Pad 2 is taken to be a second player's, even if the first has not moved yet.
        let vacant = (pad..self.players).find(is_vacant);
        let has_room = self.players < max_players && has_no_pad(&self.players);
        self.pads[pad] = match vacant {
            Some(player) => Some(player),
            None if has_room => pressed_a_button.then_some(self.players),
            None => (0..self.players).find(is_vacant).or(Some(0).filter(has_no_pad)),
        };
        self.pads[pad] == Some(self.players)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seats(players: usize) -> Seats {
        Seats { players, ..Seats::default() }
    }

    #[test]
    fn a_pad_joins_a_player_who_is_on_the_keys_and_takes_over_from_one_who_has_left_them() {
        let mut seats = seats(1);
        seats.claim(0);
        assert!(!seats.assign(0, 4, false) && seats.pads[0].is_none(), "a nudged stick is no join");
        assert!(seats.assign(0, 4, true));
        (0..KEYBOARD_CLAIM).for_each(|_| seats.tick(1));
        assert!(!seats.assign(0, 4, true) && seats.pads[0] == Some(0));
    }

    #[test]
    fn the_second_key_set_moves_past_players_who_have_pads() {
        let mut seats = seats(2);
        seats.assign(1, 4, true);
        assert_eq!(
            (seats.pads[1], seats.player_of_keys(0), seats.player_of_keys(1)),
            (Some(1), 0, 2)
        );
    }

    #[test]
    fn in_a_game_for_one_any_pad_shares_the_player_with_the_keys() {
        let mut seats = seats(1);
        seats.claim(0);
        assert!(!seats.assign(2, 1, true) && seats.pads[2] == Some(0));
    }
}
