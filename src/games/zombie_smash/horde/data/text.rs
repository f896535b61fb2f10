//! What cards say. It is made from the same rows that the rules read, so it cannot go stale.

use std::fmt::{self, Display, Formatter};

use super::effects::Effect;
use super::mechanisms::{Mechanism, Trigger};
use super::mutations::Mutation;
use crate::engine::time::{TICKS_PER_SECOND, Ticks};

fn seconds(ticks: Ticks) -> f32 {
    (ticks * 10 / TICKS_PER_SECOND) as f32 / 10.0
}

/// A radius, in a word.
fn size(radius: f32) -> &'static str {
    match radius {
        ..1.0 => "small",
        ..2.0 => "big",
        _ => "huge",
    }
}

impl Mutation {
    /// What it does, in a sentence or three.
    pub fn text(self) -> String {
        let sentences: Vec<_> = self.row().mechanisms.iter().map(Mechanism::to_string).collect();
        sentences.join(" ")
    }

    /// What it pairs with, if it is an evolution or the partner of one.
    pub fn pairing(self) -> Option<String> {
        if let Some((weapon, partner)) = self.row().evolves {
            return Some(format!("{} + {}", weapon.name(), partner.row().name));
        }
        self.pairs_with().map(|(weapon, _)| format!("With {}: evolves", weapon.name()))
    }
}

impl Display for Mechanism {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Add(stat, amount) => {
                let text = stat.row().text.replace('%', &format!("{:+.0}%", amount * 100.0));
                write!(out, "{}.", text.replace('#', &amount.to_string()))
            }
            Self::On(trigger, effect) => write!(out, "{trigger}: {effect}."),
            Self::Orbit(orbiter) => write!(out, "{} you.", orbiter.row().name),
        }
    }
}

impl Display for Trigger {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Hit(100.0) => write!(out, "On a hit"),
            Self::Hit(percent) => write!(out, "On {percent}% of hits"),
            Self::Kill(percent) => write!(out, "On {percent}% of weapon kills"),
            Self::BurningDeath(percent) => write!(out, "{percent}% of burning zombies, on death"),
            Self::FrozenDeath(percent) => write!(out, "{percent}% of frozen zombies, on death"),
            Self::TurnedDeath(percent) => write!(out, "{percent}% of turncoats, on death"),
            Self::Kills(count) => {
                write!(out, "Every {count} kills, up to once in {} s", seconds(self.cooldown()))
            }
            Self::Attack(period) => write!(out, "Every {} s of attacking", seconds(period)),
            Self::Reload => write!(out, "When you reload"),
            Self::Dash => write!(out, "When you dash"),
            Self::Dashing => write!(out, "All along a dash"),
            Self::Landing => write!(out, "Where a dash ends"),
            Self::Hurt => write!(out, "When you are hurt"),
            Self::Rebirth => write!(out, "As you rise"),
            Self::Every(period) => write!(out, "Every {} s", seconds(period)),
            Self::Stride(metres) => write!(out, "Every {metres} m you walk"),
        }
    }
}

impl Display for Effect {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match *self {
            Self::Blast { radius, damage } => {
                write!(out, "a {} blast, {damage} damage", size(radius))
            }
            Self::Shockwave { .. } => write!(out, "throw back all who are near"),
            Self::Ignite { heat, .. } => write!(out, "start a fire that jumps {heat} times"),
            Self::Freeze { radius } => {
                write!(out, "freeze a {} knot of zombies solid", size(radius))
            }
            Self::Turn { radius } => {
                write!(out, "a {} knot of zombies changes sides", size(radius))
            }
            Self::Hurt { damage, .. } => {
                write!(out, "cut all who are near, {damage} damage")
            }
            Self::Pull { .. } => write!(out, "drag in all who are near"),
            Self::Lightning { leaps, damage } => {
                write!(out, "lightning hits {leaps} zombies, {damage} damage")
            }
            Self::Launch { projectile, count: 1, damage, .. } => {
                write!(out, "a flying {}, {damage} damage", projectile.row().name)
            }
            Self::Launch { projectile, count, damage, .. } => {
                write!(out, "{count} {}s fly out, {damage} damage", projectile.row().name)
            }
            Self::Leave(zone) => write!(out, "leave {}", zone.row().name),
            Self::Lob(strike, 1) => {
                write!(out, "one {} hits the thick of the crowd", strike.row().name)
            }
            Self::Lob(strike, count) => {
                write!(out, "{count} {}s hit the thick of the crowd", strike.row().name)
            }
            Self::Heal(hp) => write!(out, "heal {hp} HP"),
            Self::Frenzy(duration) => {
                write!(out, "attack twice as fast for {} s", seconds(duration))
            }
        }
    }
}
