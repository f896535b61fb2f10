//! A player: who they are, what they carry, and what their mutations add up to.

use serde::{Deserialize, Serialize};

use super::super::data::{
    CHOSEN_CLIPS, Hunter, Ingredient, Mechanism, Mutation, Orbiter, REROLLS, START_SHIELD,
    STARTING_CLIPS, Stat, Weapon,
};
use super::command::Intent;
use crate::engine::geometry::{Vec2, heading, wrap_degrees};
use crate::engine::time::Ticks;
use crate::games::zombie_smash::data::TURN_STEPS;

/// A weapon that is carried, and its rounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    /// Which weapon.
    pub weapon: Weapon,
    /// In the gun.
    pub loaded: u32,
    /// In the player's pockets.
    pub spare: u32,
}

impl Slot {
    /// A weapon as it is found: loaded, and with spare clips.
    pub fn new(weapon: Weapon) -> Self {
        Self { weapon, loaded: weapon.row().clip, spare: weapon.row().clip * STARTING_CLIPS }
    }

    /// Whether it is a gun with no rounds at all.
    pub fn is_dry(&self) -> bool {
        self.weapon.row().clip > 0 && self.loaded == 0 && self.spare == 0
    }

    /// A gun's spare clips. A part-used one counts.
    pub fn clips(&self) -> Option<u32> {
        let clip = self.weapon.row().clip;
        (clip > 0).then(|| self.spare.div_ceil(clip))
    }
}

/// How near one trigger is to going off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Charge {
    /// The time on the night's clock at which it may next go off.
    pub ready_at: Ticks,
    /// The kills or metres that it has counted.
    pub count: f32,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    /// Who they are.
    pub hunter: Hunter,
    /// Where they are.
    pub position: Vec2,
    /// How far they moved in the last tick.
    pub step: Vec2,
    /// Degrees clockwise from east.
    pub facing: f32,
    /// For how many ticks they have been turning: negative to the left.
    pub turning: i8,
    /// They are down at 0.
    pub hp: f32,
    /// The DNA that they have picked up.
    pub dna: u32,
    /// Their kills.
    pub kills: u64,

    /// What they carry, starting with the weapon in hand. Never empty.
    pub slots: Vec<Slot>,
    /// Until they can attack again, in ticks at the usual attack rate.
    pub cooldown: f32,
    /// Until the reload in hand is done, or 0.
    pub reloading: Ticks,
    /// Until the dash ends, or 0.
    pub dashing: Ticks,
    /// The way that it goes.
    pub dash_direction: Vec2,
    /// Until they can dash again.
    pub dash_cooldown: Ticks,
    /// Until they can be hurt again, after a start or a revival.
    pub shield: Ticks,
    /// Until they can be hurt again, after a blow.
    pub flinch: Ticks,
    /// Until their frenzy ends.
    pub frenzy: Ticks,
    /// Until they stop being a juggernaut.
    pub juggernaut: Ticks,
    /// For how long a friend has stood by them, while they are down.
    pub revival: Ticks,
    /// How often they have cheated death.
    pub lives_used: u32,
    /// The spot that they have stayed near.
    pub camp: Vec2,
    /// For how long.
    pub camped: Ticks,

    /// In the order that they were picked.
    pub mutations: Vec<Mutation>,
    /// One for their ability, and then one for each mutation.
    pub charges: Vec<Charge>,
    /// The cards that they have yet to choose from.
    pub offer: Vec<Mutation>,
    /// How many more times they may ask for other cards.
    pub rerolls: u32,
}

impl Player {
    /// A newcomer who carries `weapons`, or their hunter's own if there are none.
    pub fn new(hunter: Hunter, weapons: &[Weapon], position: Vec2) -> Self {
        let chosen = |&weapon: &Weapon| Slot {
            spare: weapon.row().clip * CHOSEN_CLIPS,
            ..Slot::new(weapon)
        };
        let slots = match weapons {
            [] => vec![Slot::new(hunter.row().weapon)],
            _ => weapons.iter().map(chosen).collect(),
        };
        Self {
            hunter,
            position,
            step: Vec2::ZERO,
            facing: 0.0,
            turning: 0,
            hp: hunter.row().hp,
            dna: 0,
            kills: 0,
            slots,
            cooldown: 0.0,
            reloading: 0,
            dashing: 0,
            dash_direction: Vec2::X,
            dash_cooldown: 0,
            shield: START_SHIELD,
            flinch: 0,
            frenzy: 0,
            juggernaut: 0,
            revival: 0,
            lives_used: 0,
            camp: position,
            camped: 0,
            mutations: Vec::new(),
            charges: vec![Charge::default()],
            offer: Vec::new(),
            rerolls: REROLLS,
        }
    }

    /// Whether they are on their feet.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.hp > 0.0
    }

    /// The way that they face, with length one.
    pub fn direction(&self) -> Vec2 {
        heading(self.facing)
    }

    /// Faces the way that they aim, or turns as the campaign's players do.
    pub(super) fn turn(&mut self, intent: &Intent) {
        let turn = intent.turn.signum();
        let held = if self.turning.signum() == turn { self.turning } else { 0 };
        let step = TURN_STEPS[usize::from(held.unsigned_abs()).min(TURN_STEPS.len() - 1)];
        self.facing = wrap_degrees(intent.aim.unwrap_or(self.facing + f32::from(turn) * step));
        self.turning = held.saturating_add(turn);
    }

    /// The weapon that an attack would use. With a dry gun in hand, that is the club.
    pub fn weapon(&self) -> Weapon {
        if self.slots[0].is_dry() { Weapon::Club } else { self.slots[0].weapon }
    }

    /// Whether they carry this weapon.
    pub fn carries(&self, weapon: Weapon) -> bool {
        self.slots.iter().any(|slot| slot.weapon == weapon)
    }

    /// What they have evolved a weapon into.
    pub fn evolution(&self, weapon: Weapon) -> Option<Mutation> {
        let evolves =
            |mutation: &Mutation| mutation.row().evolves.is_some_and(|pair| pair.0 == weapon);
        self.mutations.iter().copied().find(evolves)
    }

    /// The mechanisms that go with the charge of this index, if they are at work now.
    #[inline]
    pub(super) fn mechanisms_of(&self, charge: usize) -> &'static [Mechanism] {
        let Some(index) = charge.checked_sub(1) else {
            return std::slice::from_ref(&self.hunter.row().ability);
        };
        let row = self.mutations[index].row();
        if row.evolves.is_none_or(|pair| pair.0 == self.weapon()) { row.mechanisms } else { &[] }
    }

    fn mechanisms(&self) -> impl Iterator<Item = Mechanism> {
        (0..self.charges.len()).flat_map(|charge| self.mechanisms_of(charge)).copied()
    }

    /// A stat, with all that their mutations add.
    pub fn stat(&self, stat: Stat) -> f32 {
        self.mechanisms().fold(stat.row().base, |total, mechanism| match mechanism {
            Mechanism::Add(to, amount) if to == stat => total + amount,
            _ => total,
        })
    }

    /// Their full health.
    pub fn max_hp(&self) -> f32 {
        (self.hunter.row().hp * self.stat(Stat::MaxHp)).round()
    }

    /// Whether their weapons or mutations bring this to the build.
    pub fn has(&self, ingredient: Ingredient) -> bool {
        self.slots.iter().any(|slot| slot.weapon.gives(ingredient))
            || self.mechanisms().any(|mechanism| mechanism.gives() == Some(ingredient))
    }

    /// Each thing that circles them, and where it is at this time of the night.
    pub fn orbiters(&self, clock: Ticks) -> impl Iterator<Item = (Orbiter, Vec2)> {
        let kinds = self.mechanisms().filter_map(|mechanism| match mechanism {
            Mechanism::Orbit(orbiter) => Some(orbiter),
            _ => None,
        });
        kinds.flat_map(move |orbiter| {
            let row = orbiter.row();
            (0..row.count).map(move |number| {
                let turns = (clock % row.period) as f32 / row.period as f32
                    + number as f32 / row.count as f32;
                (orbiter, self.position + heading(turns * 360.0) * row.distance)
            })
        })
    }
}
