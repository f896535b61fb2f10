//! A whole run: the loop of wave, shop and garden.

use super::{Command, Estate, Event, Field, Order, Place, Pot, Purse};
use crate::engine::game::Setup;
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{BOSS_FIGHT_COINS, BOSS_FIGHT_SUN, BOSS_WAVE};

/// How long the opening scene lasts.
pub const OPENING: Ticks = ticks(5.0);

/// The two screens between waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    /// Where coins are spent.
    Shop,
    /// Where sun is spent.
    Garden,
}

/// What a run is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The opening scene has played for this long.
    Opening(Ticks),
    /// A wave is on.
    Fighting,
    /// The player is between waves.
    Visiting(Page),
    /// The boss is dead.
    Won,
    /// The hero is dead, and the zombies have turned on each other.
    Lost,
}

/// One run of Garden Siege.
#[derive(Clone, Debug)]
pub struct Adventure {
    /// What the player owns. During a wave it stays as it was in the garden.
    pub estate: Estate,
    /// The wave that is on, or else the last one.
    pub field: Field,
    /// What is going on.
    pub phase: Phase,
    /// Ticks since the run began.
    pub tick: u64,
}

impl Adventure {
    /// A new run.
    pub fn start(setup: &Setup) -> Self {
        let mut run = Self::resume(Estate::new(setup.seed, setup.level - 1));
        if setup.from_menu {
            run.phase = Phase::Opening(0);
        }
        run
    }

    /// A rich visit to the shop before the boss's wave.
    pub fn before_the_boss(setup: &Setup) -> Self {
        let mut estate = Estate::new(setup.seed, BOSS_WAVE - 1);
        estate.purse = Purse { coins: BOSS_FIGHT_COINS, sun: BOSS_FIGHT_SUN };
        for place in estate.garden.places.iter_mut().filter(|place| **place == Place::Bare) {
            *place = Place::Potted(Pot::Plain, None);
        }
        estate.open_shop();
        Self::resume(estate)
    }

    /// A run that goes on from `estate`: in its shop, or in its first wave if it has seen none.
    pub fn resume(estate: Estate) -> Self {
        let phase = if estate.has_shopped { Phase::Visiting(Page::Shop) } else { Phase::Fighting };
        Self { field: Field::new(&estate), tick: estate.tick, estate, phase }
    }

    /// The wave that is on, or else the one that the player is getting ready for or has just won.
    pub fn wave(&self) -> u32 {
        self.estate.cleared + u32::from(self.phase != Phase::Won)
    }

    /// The zombies killed in the whole run.
    pub fn kills(&self) -> u64 {
        self.estate.kills + if self.on_the_field() { self.field.kills } else { 0 }
    }

    /// The coins and sun in hand.
    pub fn purse(&self) -> Purse {
        if self.on_the_field() { self.field.purse } else { self.estate.purse }
    }

    fn on_the_field(&self) -> bool {
        matches!(self.phase, Phase::Fighting | Phase::Lost)
    }

    /// Advances by one tick.
    pub fn advance(&mut self, command: &Command, events: &mut Vec<Event>) {
        let onward = command.order == Some(Order::Onward);
        self.tick += u64::from(matches!(self.phase, Phase::Fighting | Phase::Visiting(_)));
        match self.phase {
            Phase::Opening(age) if onward || age + 1 >= OPENING => self.begin_wave(),
            Phase::Opening(age) => self.phase = Phase::Opening(age + 1),
            Phase::Fighting => self.fight(command),
            Phase::Visiting(_) if onward => self.begin_wave(),
            Phase::Visiting(_) => self.visit(command.order, events),
            Phase::Won if onward => self.phase = Phase::Visiting(Page::Shop),
            Phase::Won => {}
            Phase::Lost => self.field.brawl(),
        }
        events.reserve(self.field.events.0.capacity());
        events.append(&mut self.field.events.0);
    }

    fn begin_wave(&mut self) {
        (self.field, self.phase) = (Field::new(&self.estate), Phase::Fighting);
    }

    fn fight(&mut self, command: &Command) {
        self.field.advance(command);
        // Asked first, so that dying together with the boss has one outcome.
        if self.field.hero.health == 0 {
            self.phase = Phase::Lost;
            self.field.lose();
        } else if self.field.time_left == Some(0) {
            self.field.finish();
            self.estate.take_winnings(&self.field, self.tick);
            let won = self.estate.cleared == BOSS_WAVE;
            self.phase = if won { Phase::Won } else { Phase::Visiting(Page::Shop) };
        }
    }

    fn visit(&mut self, order: Option<Order>, events: &mut Vec<Event>) {
        self.estate.tick = self.tick;
        self.estate.linger(events);
        if let Some(order) = order.filter(|&order| self.estate.refusal(order).is_none()) {
            self.estate.obey(order);
            events.push(Event::Ordered(order));
            self.phase = Phase::Visiting(match order {
                Order::Show(page) => page,
                Order::BuyItem(_) | Order::BuySeed(_) | Order::Reroll => Page::Shop,
                _ => Page::Garden,
            });
        }
    }
}
