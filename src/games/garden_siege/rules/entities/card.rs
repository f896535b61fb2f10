//! A card, in its slot during a wave.

use serde::Serialize;

use crate::engine::time::Ticks;
use crate::games::garden_siege::data::{Stat, Stats};
use crate::games::garden_siege::rules::potted_plant::PottedPlant;
use crate::games::garden_siege::rules::run_state::RunState;

/// A plant in a card slot.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Card {
    /// The plant that playing it puts down.
    pub potted: PottedPlant,
    /// Where it is in the garden.
    pub plot: usize,
    /// Its stats in this wave.
    pub stats: Stats,
    /// How long until it is ready.
    pub cooldown: Ticks,
}

impl Card {
    /// The card that `state` has in a slot, ready to play.
    pub fn in_slot(state: &RunState, slot: usize) -> Option<Self> {
        let plot = state.garden.in_slot(slot)?;
        let potted = *state.garden.at(plot)?;
        Some(Self { potted, plot, stats: potted.stats(&state.attributes()), cooldown: 0 })
    }

    /// The sun that playing it costs.
    pub fn cost(&self) -> u32 {
        self.stats.count(Stat::SunCost)
    }

    /// Why it cannot be played with this much sun, if it cannot.
    pub fn refusal(&self, sun: u32) -> Option<&'static str> {
        match self.cooldown {
            1.. => Some("Not ready"),
            0 => (self.cost() > sun).then_some("Not enough sun"),
        }
    }
}
