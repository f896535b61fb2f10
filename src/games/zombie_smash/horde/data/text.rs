//! What cards say. It is made from the same rows that the rules read, so it cannot go stale.

use std::fmt::{self, Display, Formatter};

use super::effects::Effect;
use super::mechanisms::{Mechanism, Trigger};
use super::mutations::Mutation;
use crate::engine::time::{TICKS_PER_SECOND, Ticks};

fn seconds(ticks: Ticks) -> f32 {
    (ticks * 10 / TICKS_PER_SECOND) as f32 / 10.0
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
        self.pairs_with().map(|(weapon, _)| format!("Evolves the {}", weapon.name()))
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
            Self::BurningDeath(percent) => write!(out, "On {percent}% of burning deaths"),
            Self::FrozenDeath(percent) => write!(out, "On {percent}% of frozen deaths"),
            Self::TurnedDeath(percent) => write!(out, "On {percent}% of turned deaths"),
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
            Self::Blast { radius, damage } => write!(out, "a {radius} m blast for {damage}"),
            Self::Shockwave { radius } => write!(out, "throw back all within {radius} m"),
            Self::Ignite { heat, .. } => write!(out, "start a fire that spreads {heat} deep"),
            Self::Freeze { radius } => {
                write!(out, "freeze all within {radius} m into a brittle wall")
            }
            Self::Turn { radius } => write!(out, "turn all within {radius} m on their own kind"),
            Self::Hurt { radius, damage, .. } => {
                write!(out, "cut all within {radius} m for {damage}")
            }
            Self::Pull { radius } => write!(out, "drag in all within {radius} m"),
            Self::Lightning { leaps, damage } => {
                write!(out, "lightning leaps through {leaps} for {damage}")
            }
            Self::Launch { projectile, count: 1, damage, .. } => {
                write!(out, "a flying {} cuts for {damage}", projectile.row().name)
            }
            Self::Launch { projectile, count, damage, .. } => {
                write!(out, "{count} {}s fly out for {damage} each", projectile.row().name)
            }
            Self::Leave(zone) => write!(out, "leave {}", zone.row().name),
            Self::Lob(strike, 1) => {
                write!(out, "one {} hits the thick of the crowd", strike.row().name)
            }
            Self::Lob(strike, count) => {
                write!(out, "{count} {}s hit the thick of the crowd", strike.row().name)
            }
            Self::Heal(hp) => write!(out, "heal {hp}"),
            Self::Frenzy(duration) => {
                write!(out, "attack twice as fast for {} s", seconds(duration))
            }
        }
    }
}
