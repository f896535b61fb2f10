//! Which kills drop DNA. It is a *shuffle bag*: like dealing from a deck, and unlike rolling a die,
//! it keeps the rate exact and allows no long run of bad luck.
//!
//! A bag holds 200 tickets, of which one wins. A kill draws two for each percent of Luck, so at a
//! Luck of 10 every ten kills empty one bag.

use serde::Serialize;

use crate::engine::rng::Rng;

/// The bag in use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct DropBag {
    /// How many tickets have been drawn. It is negative while the last bag's losers are used up.
    pub drawn: i32,
    /// How many come before the winning one.
    pub winner: i32,
}

impl DropBag {
    /// Two a percent, because the mean of two players' Luck can end in a half.
    pub const TICKETS: i32 = 200;

    /// A full bag.
    pub fn new(rng: &mut Rng) -> Self {
        Self { drawn: 0, winner: rng.whole(0..=Self::TICKETS as u32 - 1) as i32 }
    }

    /// Draws one kill's tickets. True if it drops DNA.
    pub fn draw(&mut self, luck_percent: f32, rng: &mut Rng) -> bool {
        self.drawn += (luck_percent * 2.0) as i32;
        let wins = self.drawn > self.winner;
        if wins {
            *self = Self { drawn: self.drawn - Self::TICKETS, ..Self::new(rng) };
        }
        wins
    }
}
