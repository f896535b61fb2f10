//! Horde mode's supply drops, which stand in for the shop.

use super::{Battle, Event, Player};
use crate::engine::geometry::{Area, Disc, Vec2};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{RESEARCH_PRICES, Trait, Weapon};

const FIRST_DROP: Ticks = ticks(4.0);
const DROP_PERIOD: Ticks = ticks(8.0);
/// How far from the players a crate lands.
const DROP_DISTANCE: [f32; 2] = [1.5, 3.0];
const CRATE_REACH: f32 = 0.45;
const CLIPS_IN_A_CRATE: u32 = 5;
/// In a frenzy, no weapon's cooldown is longer than this.
const FRENZY_COOLDOWN: Ticks = 6;
/// A juggernaut bursts every zombie this near.
const TRAMPLE_RADIUS: f32 = 0.55;
const BOMB_RADIUS: f32 = 4.5;
const BOMB_METRES_PER_TICK: f32 = 0.15;

/// What a crate holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supply {
    /// Clips for every gun.
    Ammo,
    /// Half of full HP.
    Health,
    /// A step of Strength, Speed or HP, whichever has had the fewest.
    Research,
    /// For a while, attacks come very fast and use no ammunition.
    Frenzy,
    /// For a while, nothing hurts, and whatever is touched bursts.
    Juggernaut,
    /// A wave that bursts every zombie round about.
    Bomb,
}

impl Supply {
    /// Every sort.
    pub const ALL: [Self; 6] =
        [Self::Ammo, Self::Health, Self::Research, Self::Frenzy, Self::Juggernaut, Self::Bomb];
    /// How long a frenzy or a juggernaut lasts.
    pub const BOOST: Ticks = ticks(7.0);
}

/// A crate on the ground.
#[derive(Clone, Copy, Debug)]
pub struct Crate {
    /// Where.
    pub at: Vec2,
    /// What is in it.
    pub supply: Supply,
    /// Until it is gone.
    pub ticks_left: Ticks,
}

impl Crate {
    /// How long one waits to be picked up.
    pub const LIFE: Ticks = ticks(20.0);
}

/// The crates, and what they have set going.
#[derive(Clone, Debug)]
pub struct Supplies {
    /// Those on the ground.
    pub crates: Vec<Crate>,
    /// Until the next one lands.
    pub next_in: Ticks,
    /// Each player's boost, and how long it has left.
    pub boosts: [Option<(Supply, Ticks)>; PLAYERS],
    /// A bomb's wave so far, and whose it is.
    pub shock: Option<(Disc, usize)>,
}

impl Default for Supplies {
    fn default() -> Self {
        Self { crates: Vec::new(), next_in: FIRST_DROP, boosts: [None; PLAYERS], shock: None }
    }
}

impl Supplies {
    pub(super) fn advance(&mut self, view: Area, battle: &mut Battle, events: &mut Vec<Event>) {
        if count_down(&mut self.next_in) {
            self.drop_crate(view, battle, events);
        }
        for index in (0..self.crates.len()).rev() {
            let Crate { at, supply, .. } = self.crates[index];
            let taker = battle.nearest_player(at).filter(|(_, way)| way.length() <= CRATE_REACH);
            if count_down(&mut self.crates[index].ticks_left) || taker.is_some() {
                self.crates.remove(index);
            }
            if let Some((player, _)) = taker {
                self.give(supply, player, &mut battle.players[player]);
                events.push(Event::Supplied { player, supply });
            }
        }
        (0..battle.players.len()).for_each(|player| self.boost(player, battle, events));
        self.shock =
            self.shock.filter(|(wave, _)| wave.radius < BOMB_RADIUS).map(|(wave, player)| {
                let wave = Disc { radius: wave.radius + BOMB_METRES_PER_TICK, ..wave };
                battle.blast(wave, player, events);
                (wave, player)
            });
    }

    fn drop_crate(&mut self, view: Area, battle: &mut Battle, events: &mut Vec<Event>) {
        // Early crates hold a boost or a bomb, to show what crates are worth.
        let choices = if battle.kills() < 60 { &Supply::ALL[3..] } else { &Supply::ALL[..] };
        let failing = battle
            .living_players()
            .any(|(_, player)| player.body.hp < player.value(Trait::Hp) / 2.0);
        let supply = if failing && battle.rng.chance(35.0) {
            Supply::Health
        } else {
            *battle.rng.pick(choices)
        };
        let offset =
            battle.rng.direction() * battle.rng.between(DROP_DISTANCE[0], DROP_DISTANCE[1]);
        let at = (battle.focus() + offset).clamp(view.min + 1.2, view.max - 0.6);
        self.crates.push(Crate { at, supply, ticks_left: Crate::LIFE });
        self.next_in = DROP_PERIOD / battle.players.len() as Ticks;
        events.push(Event::CrateLanded { at });
    }

    fn give(&mut self, supply: Supply, number: usize, player: &mut Player) {
        let full_hp = player.value(Trait::Hp);
        match supply {
            Supply::Ammo => Weapon::ALL
                .iter()
                .copied()
                .for_each(|weapon| player.add_clips(weapon, CLIPS_IN_A_CRATE)),
            Supply::Health => player.body.hp = (player.body.hp + full_hp / 2.0).min(full_hp),
            Supply::Research => {
                let fewest = player.research[..Trait::Luck as usize].iter_mut().min();
                fewest.into_iter().for_each(|steps| *steps = RESEARCH_PRICES.len().min(*steps + 1));
                player.body.hp += player.value(Trait::Hp) - full_hp;
            }
            Supply::Frenzy | Supply::Juggernaut => {
                self.boosts[number] = Some((supply, Supply::BOOST))
            }
            Supply::Bomb => self.shock = Some((Disc { at: player.body.at, radius: 0.0 }, number)),
        }
    }

    fn boost(&mut self, number: usize, battle: &mut Battle, events: &mut Vec<Event>) {
        let player = &mut battle.players[number];
        self.boosts[number] =
            self.boosts[number].filter(|&(_, left)| left > 0 && player.body.alive());
        let Some((supply, left)) = &mut self.boosts[number] else { return };
        *left -= 1;
        if *supply == Supply::Frenzy {
            let weapon = player.weapon();
            (player.cooldown, player.reloading) = (player.cooldown.min(FRENZY_COOLDOWN), 0);
            player.ammo[weapon as usize].loaded = weapon.clip_rounds();
        } else {
            // The shield outlasts the boost by a moment, to leave time to get clear.
            player.shield = player.shield.max(ticks(1.0));
            let trampled = Disc { at: player.body.at, radius: TRAMPLE_RADIUS };
            battle.blast(trampled, number, events);
        }
    }
}
