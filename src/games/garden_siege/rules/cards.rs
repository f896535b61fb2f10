//! Cards in a wave, and everything else that the pointer does.

use super::command::Command;
use super::entities::card::Card;
use super::entities::defender::Defender;
use super::event::Event;
use super::field::Field;
use super::ground::{FIELD, centre_of, tile_at};
use crate::engine::geometry::Vec2;
use crate::engine::time::count_down;
use crate::games::garden_siege::data::{Objective, Stat};

impl Field {
    /// The card in a slot, if there is one.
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
            let refusal = card.refusal(self.wallet.sun);
            self.picked = command.pick.filter(|_| refusal.is_none());
            self.events.push(refusal.map_or(Event::Picked, Event::Refused));
        }

        // A pickup takes a click before anything else can.
        let Some(point) = command.click else { return };
        if !self.collect_all(|pickup| pickup.is_under(point))
            && point.clamp(Vec2::ZERO, FIELD) == point
        {
            match self.picked {
                Some(slot) => self.place_card(slot, point),
                None => self.swing_at(point),
            }
        }
    }

    fn place_card(&mut self, slot: usize, point: Vec2) {
        let tile = tile_at(point);
        if !self.is_free(tile) {
            return self.events.push(Event::Refused("That tile is taken"));
        }
        let (Some(card), position) = (&mut self.cards[slot], centre_of(tile)) else { return };
        let plant = card.potted.plant;
        card.cooldown = card.stats.ticks(Stat::Cooldown);
        self.wallet.sun -= card.cost();
        let defender = Defender::plant(&card.potted, &self.base_attributes, position);
        self.defenders.push(Defender { plot: Some(card.plot), ..defender });
        self.picked = None;
        self.events.push(Event::Placed { position });
        self.count_objective(Objective::Played(plant));
    }
}
