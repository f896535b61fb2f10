//! A zombie: it rises, walks straight at the nearest player, and strikes.

use super::{Battle, Body, Event};
use crate::engine::geometry::{Disc, Vec2};
use crate::engine::settings::PLAYERS;
use crate::engine::time::{TICK_SECONDS, Ticks, count_down};
use crate::games::zombie_smash::data::{
    BLOW_COOLDOWN, BLOW_REACH, BODY_RADIUS, Breed, HEAD_HONCHO, RISE_CLEARANCE, RISING, WIND_UP,
};

/// The two sorts of zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// An ordinary one.
    Walker,
    /// The boss.
    Honcho,
}

/// One of the walking dead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zombie {
    /// Where it is and how hurt.
    pub body: Body,
    /// Tells it from every other for as long as it lives.
    pub id: u32,
    /// What sort it is.
    pub kind: Kind,
    /// Until it is out of the ground.
    pub rising: Ticks,
    /// Until it can start another blow. The first part of this is the wind-up.
    pub blow: Ticks,
}

impl Zombie {
    /// How many ticks ago its last blow began, or more than any blow lasts.
    pub fn blow_age(&self) -> Ticks {
        BLOW_COOLDOWN - self.blow
    }
}

impl Battle {
    /// The figures for a sort of zombie.
    pub fn breed_of(&self, kind: Kind) -> Breed {
        match kind {
            Kind::Walker => self.breed,
            Kind::Honcho => HEAD_HONCHO,
        }
    }

    /// The Head Honcho, while he is here.
    pub fn honcho(&self) -> Option<&Zombie> {
        self.zombies.iter().find(|zombie| zombie.kind == Kind::Honcho && zombie.body.alive())
    }

    /// Raises a zombie at `at`, unless that place is taken or too near a player.
    pub fn try_raise(&mut self, kind: Kind, at: Vec2, events: &mut Vec<Event>) -> bool {
        let clear = self.nearest_player(at).is_none_or(|(_, way)| way.length() >= RISE_CLEARANCE);
        let raised = clear && self.is_free(Disc { at, radius: self.breed_of(kind).radius });
        if raised {
            self.add_zombie(kind, at, RISING);
            events.push(Event::ZombieRose { at, kind });
        }
        raised
    }

    /// Adds a zombie at a place that is known to be free.
    pub(super) fn add_zombie(&mut self, kind: Kind, at: Vec2, rising: Ticks) {
        let (Breed { radius, hp, .. }, id) = (self.breed_of(kind), self.new_id());
        self.zombies.push(Zombie { body: Body::new(at, radius, hp), id, kind, rising, blow: 0 });
    }

    /// Tries a few random places for a zombie. In a full arena it fails, and may try again later.
    pub fn raise_anywhere(&mut self, kind: Kind, events: &mut Vec<Event>) -> bool {
        (0..16).any(|_| {
            let at = self.rng.point(Vec2::ZERO, self.size);
            self.try_raise(kind, at, events)
        })
    }

    pub(super) fn zombies_act(&mut self, events: &mut Vec<Event>) {
        for slot in 0..self.grid.ids().len() {
            let Some(index) = (self.grid.ids()[slot] as usize).checked_sub(PLAYERS) else {
                continue;
            };
            let Zombie { body, kind, rising, .. } = self.zombies[index];
            if rising > 0 {
                self.zombies[index].rising -= 1;
            } else if let Some((prey, way)) = self.nearest_player(body.at).filter(|_| body.alive())
            {
                let (breed, distance) = (self.breed_of(kind), way.length());
                let in_reach = distance <= body.radius + BLOW_REACH + BODY_RADIUS;
                if self.zombies[index].strikes(in_reach, events) {
                    self.hurt_player(prey, breed.damage, way / distance, None, events);
                }
                if body.knock == Vec2::ZERO {
                    self.walk(PLAYERS + index, way * (breed.speed * TICK_SECONDS / distance));
                }
            }
        }
    }
}

impl Zombie {
    /// Starts or carries on a blow. True on the tick that it lands: stepping away dodges it.
    fn strikes(&mut self, in_reach: bool, events: &mut Vec<Event>) -> bool {
        count_down(&mut self.blow);
        if self.blow == 0 && in_reach {
            self.blow = BLOW_COOLDOWN;
            events.push(Event::ZombieWoundUp { at: self.body.at });
        }
        in_reach && self.blow_age() == WIND_UP
    }
}
