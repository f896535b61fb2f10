//! A player: what they have, and what one tick of their intent does.

use serde::Serialize;

use super::body::Body;
use super::command::Intent;
use super::event::Event;
use crate::engine::geometry::{Vec2, heading, wrap_degrees};
use crate::engine::time::{Ticks, count_down};
use crate::games::zombie_smash::data::{
    BODY_RADIUS, START_INVULNERABILITY, TURN_STEPS, Trait, Weapon,
};

const WEAPONS: usize = Weapon::COUNT;
/// The spare clips that come with a gun that a run starts with.
const STARTING_CLIPS: u32 = 10;

/// One gun's rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Ammo {
    /// In the gun.
    pub loaded: u32,
    /// In the player's pockets. Counted in rounds, so that none is lost with a half-used clip.
    pub spare: u32,
}

/// What a player has done with each weapon. The extra last entry is for blasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Tally {
    /// Zombies killed.
    pub kills: [u64; WEAPONS + 1],
    /// HP taken from zombies.
    pub damage: [f64; WEAPONS + 1],
}

impl Tally {
    /// The index at which `weapon` is counted.
    pub fn index(weapon: Option<Weapon>) -> usize {
        weapon.map_or(WEAPONS, |weapon| weapon as usize)
    }

    /// Kills of every sort.
    pub fn total_kills(&self) -> u64 {
        self.kills.iter().sum()
    }
}

/// A zombie hunter.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Player {
    /// Where they are and how hurt.
    pub body: Body,
    /// Degrees clockwise from east.
    pub facing: f32,
    /// For how many ticks they have been turning: negative to the left.
    pub turning: i8,
    /// Their money.
    pub dna: u32,
    /// All the DNA that they have picked up, spent or not.
    pub earned: u32,
    /// The steps researched in each trait.
    pub research: [usize; Trait::COUNT],
    /// Which weapons they own.
    pub owned: [bool; WEAPONS],
    /// The weapons that they carry, starting with the one in hand. Never empty.
    pub carried: Vec<Weapon>,
    /// Each weapon's rounds.
    pub ammo: [Ammo; WEAPONS],
    /// Until they can attack again.
    pub cooldown: Ticks,
    /// Until the reload in hand is done, or 0.
    pub reloading: Ticks,
    /// Until they can be hurt again.
    pub invulnerable: Ticks,
    /// What they have done so far.
    pub tally: Tally,
}

impl Player {
    /// A beginner who carries `weapons`, or the club if there are none.
    pub fn new(weapons: &[Weapon]) -> Self {
        let mut player = Self {
            body: Body::new(Vec2::ZERO, BODY_RADIUS, Trait::Hp.value(0)),
            facing: 0.0,
            turning: 0,
            dna: 0,
            earned: 0,
            research: [0; Trait::COUNT],
            owned: std::array::from_fn(|index| Weapon::ALL[index] == Weapon::Club),
            carried: if weapons.is_empty() { vec![Weapon::Club] } else { weapons.to_vec() },
            ammo: [Ammo::default(); WEAPONS],
            cooldown: 0,
            reloading: 0,
            invulnerable: 0,
            tally: Tally::default(),
        };
        for &weapon in weapons {
            player.acquire(weapon);
            player.add_clips(weapon, STARTING_CLIPS);
        }
        player
    }

    /// Readies them for a level: alive, at full HP and with their guns loaded.
    pub(super) fn refresh(&mut self, at: Vec2, facing: f32) {
        self.body = Body::new(at, BODY_RADIUS, self.value(Trait::Hp));
        (self.facing, self.turning, self.cooldown, self.reloading) = (facing, 0, 0, 0);
        self.invulnerable = START_INVULNERABILITY;
        Weapon::ALL.iter().copied().for_each(|weapon| self.top_up(weapon));
    }

    /// A trait's value, with their research.
    pub fn value(&self, of: Trait) -> f32 {
        of.value(self.research[of as usize])
    }

    /// Whether they are alive, with under three tenths of their HP.
    pub fn is_low_on_hp(&self) -> bool {
        self.body.alive() && self.body.hp < self.value(Trait::Hp) * 0.3
    }

    /// The way that they face, with length one.
    pub fn direction(&self) -> Vec2 {
        heading(self.facing)
    }

    /// The weapon that an attack would use. With every carried gun dry, that is the club.
    pub fn weapon(&self) -> Weapon {
        if self.carried.iter().all(|&weapon| self.is_dry(weapon)) {
            Weapon::Club
        } else {
            self.carried[0]
        }
    }

    /// What one hit of `weapon` deals in their hands.
    pub fn damage(&self, weapon: Weapon) -> f32 {
        (weapon.row().damage)(self.value(Trait::Strength))
    }

    /// Whether `weapon` is a gun with no rounds at all.
    pub fn is_dry(&self, weapon: Weapon) -> bool {
        weapon.row().clip.is_some() && self.ammo[weapon as usize] == Ammo::default()
    }

    /// A gun's spare clips. A part-used one counts.
    pub fn clips(&self, weapon: Weapon) -> Option<u32> {
        weapon.row().clip.map(|clip| self.ammo[weapon as usize].spare.div_ceil(clip.rounds))
    }

    /// How many degrees a turn key would turn them now.
    pub fn turn_step(&self, turn: i8) -> f32 {
        let held = if self.turning.signum() == turn { self.turning.unsigned_abs() } else { 0 };
        TURN_STEPS[usize::from(held).min(TURN_STEPS.len() - 1)]
    }

    /// Makes a weapon theirs, loaded.
    pub(super) fn acquire(&mut self, weapon: Weapon) {
        self.owned[weapon as usize] = true;
        self.add_clips(weapon, 1);
        self.top_up(weapon);
    }

    /// Adds to a gun's spare ammunition.
    pub fn add_clips(&mut self, weapon: Weapon, clips: u32) {
        let spare = &mut self.ammo[weapon as usize].spare;
        *spare = spare.saturating_add(weapon.clip_rounds() * clips);
    }

    /// How many rounds a reload would put in.
    fn rounds_to_load(&self, weapon: Weapon) -> u32 {
        let Ammo { loaded, spare } = self.ammo[weapon as usize];
        spare.min(weapon.clip_rounds() - loaded)
    }

    fn top_up(&mut self, weapon: Weapon) {
        let rounds = self.rounds_to_load(weapon);
        let ammo = &mut self.ammo[weapon as usize];
        (ammo.loaded, ammo.spare) = (ammo.loaded + rounds, ammo.spare - rounds);
    }

    pub(super) fn turn(&mut self, intent: &Intent) {
        let turn = intent.turn.signum();
        self.facing = wrap_degrees(
            intent.aim.unwrap_or(self.facing + f32::from(turn) * self.turn_step(turn)),
        );
        self.turning =
            if self.turning.signum() == turn { self.turning.saturating_add(turn) } else { turn };
    }

    /// Switches, reloads and pulls the trigger. True if an attack goes off.
    pub(super) fn handle_weapon(
        &mut self,
        player: usize,
        intent: &Intent,
        events: &mut Vec<Event>,
    ) -> bool {
        count_down(&mut self.cooldown);
        // A gun that has run dry gives way to the next weapon that works.
        let ran_dry = self.is_dry(self.carried[0]);
        let next = (1..self.carried.len()).find(|&slot| !self.is_dry(self.carried[slot]));
        if let Some(slot) = next.filter(|_| intent.next_weapon || ran_dry) {
            self.carried.rotate_left(slot);
            self.reloading = 0;
            events.push(Event::Switched { player });
        }
        let weapon = self.weapon();
        if count_down(&mut self.reloading) {
            self.top_up(weapon);
            events.push(Event::Reloaded { player });
        }
        let Some(clip) = weapon.row().clip else { return intent.attack && self.cooldown == 0 };

        let empty = self.ammo[weapon as usize].loaded == 0;
        if (intent.reload || intent.attack && empty)
            && self.reloading == 0
            && self.rounds_to_load(weapon) > 0
        {
            self.reloading = clip.reload;
            events.push(Event::ReloadBegan { player });
        }
        intent.attack && self.cooldown == 0 && self.reloading == 0 && !empty
    }

    /// Pays for an attack with the weapon in hand, in time and ammunition, and returns it.
    pub(super) fn spend_attack(&mut self) -> Weapon {
        let weapon = self.weapon();
        self.cooldown = weapon.row().cooldown;
        let loaded = &mut self.ammo[weapon as usize].loaded;
        *loaded = loaded.saturating_sub(1);
        weapon
    }
}
