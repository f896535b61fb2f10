//! Cards in a wave, and everything else that the pointer does.

use super::ground::{centre_of, tile_at};
use super::{Command, Defender, Estate, Event, FIELD, Field, Growing};
use crate::engine::geometry::Vec2;
use crate::engine::time::{Ticks, count_down};
use crate::games::garden_siege::data::{Deed, Figure, Figures};

/// A plant in a card slot.
#[derive(Clone, Copy, Debug)]
pub struct Card {
    /// The plant.
    pub growing: Growing,
    /// Its figures in this wave.
    pub figures: Figures,
    /// How long until it is ready.
    pub cooldown: Ticks,
}

impl Card {
    pub(super) fn in_slot(estate: &Estate, slot: usize) -> Option<Self> {
        let growing = *estate.garden.at(estate.garden.in_slot(slot)?)?;
        Some(Self { growing, figures: growing.figures(&estate.attributes()), cooldown: 0 })
    }

    /// The sun that playing it costs.
    pub fn cost(&self) -> u32 {
        self.figures.count(Figure::SunCost)
    }

    /// Why it cannot be played with this much sun, if it cannot.
    pub fn refusal(&self, sun: u32) -> Option<&'static str> {
        match self.cooldown {
            1.. => Some("Not ready"),
            0 => (self.cost() > sun).then_some("Not enough sun"),
        }
    }
}

impl Field {
    /// The card in a slot.
    pub fn card(&self, slot: usize) -> Option<&Card> {
        self.cards.get(slot)?.as_ref()
    }

    pub(super) fn use_pointer(&mut self, command: &Command) {
        for card in self.cards.iter_mut().flatten() {
            count_down(&mut card.cooldown);
        }
        if command.cancel || command.pick.is_some() && command.pick == self.picked {
            self.picked = None;
        } else if let Some(card) = command.pick.and_then(|slot| self.card(slot)) {
            let refusal = card.refusal(self.purse.sun);
            self.picked = command.pick.filter(|_| refusal.is_none());
            self.events.push(refusal.map_or(Event::Picked, Event::Refused));
        }

        // A pickup takes a click before anything else can.
        let Some(point) = command.click else { return };
        if !self.collect_all(&|pickup| pickup.is_under(point))
            && point.clamp(Vec2::ZERO, FIELD) == point
        {
            match self.picked {
                Some(slot) => self.place(slot, point),
                None => self.swing_at(point),
            }
        }
    }

    fn place(&mut self, slot: usize, point: Vec2) {
        let tile = tile_at(point);
        if !self.is_free(tile) {
            return self.events.push(Event::Refused("That tile is taken"));
        }
        let (Some(card), at) = (&mut self.cards[slot], centre_of(tile)) else { return };
        let plant = card.growing.plant;
        card.cooldown = card.figures.ticks(Figure::Cooldown);
        self.purse.sun -= card.cost();
        self.defenders.push(Defender::plant(&card.growing, &self.own_attributes, at));
        self.picked = None;
        self.events.push(Event::Placed { at });
        self.did(Deed::Played(plant));
    }
}
