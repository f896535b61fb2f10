//! A person's limits, for bots. A bot with perfect aim and no reaction time says nothing about
//! whether a game is fair.

use std::collections::VecDeque;

use super::rng::Rng;
use super::time::{Ticks, ticks};

/// How long a misjudged aim lasts before the next one.
const AIM_ERROR_PERIOD: Ticks = ticks(0.4);

/// The limits of one kind of player.
#[derive(Debug)]
pub struct SkillRow {
    /// Its name after `--skill`.
    pub name: &'static str,
    /// From seeing something to acting on it.
    pub reaction: Ticks,
    /// How far aim is off, as a root mean square.
    pub aim_error_degrees: f32,
}

crate::table! {
    /// How well a bot plays.
    Skill: SkillRow {
        Weak => SkillRow { name: "weak", reaction: ticks(0.4), aim_error_degrees: 20.0 },
        Middling => SkillRow { name: "middling", reaction: ticks(0.25), aim_error_degrees: 12.0 },
        Strong => SkillRow { name: "strong", reaction: ticks(0.15), aim_error_degrees: 5.0 },
    }
}

/// What holds a bot to a [`Skill`]. It is no part of the game's state, and is never saved.
#[derive(Debug)]
pub struct Handicap<Command> {
    /// The limits that it applies.
    pub skill: Skill,
    /// The bot's own random stream.
    pub rng: Rng,
    /// Commands that have been decided and have yet to reach the hands, oldest first.
    pending: VecDeque<Command>,
}

impl<Command: Default> Handicap<Command> {
    /// A handicap whose mistakes follow from `seed`.
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, rng: Rng::new(seed), pending: VecDeque::new() }
    }

    /// Takes this tick's decision, and gives the one that was made a reaction time ago.
    pub fn delay(&mut self, decision: Command) -> Command {
        self.pending.push_back(decision);
        let is_due = self.pending.len() > self.skill.row().reaction as usize;
        is_due.then(|| self.pending.pop_front()).flatten().unwrap_or_default()
    }

    /// Drops the pending commands, as when a menu takes over from play.
    pub fn forget(&mut self) {
        self.pending.clear();
    }

    /// How far off a player's aim is on this tick. It holds for a moment, as a misjudgement does.
    pub fn aim_error_degrees(&self, player: usize, tick: u64) -> f32 {
        let moment = tick / u64::from(AIM_ERROR_PERIOD);
        // A uniform spread of ±√3 has a root mean square of 1.
        Rng::new(moment << 2 | player as u64).spread(3f32.sqrt())
            * self.skill.row().aim_error_degrees
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_decision_reaches_the_hands_a_reaction_time_later() {
        let mut handicap = Handicap::new(Skill::Middling, 1);
        let acted: Vec<u32> = (1..=18).map(|decision| handicap.delay(decision)).collect();
        assert_eq!(acted[14..], [0, 1, 2, 3]);
    }

    #[test]
    fn aim_is_off_by_the_skill_s_error_on_average() {
        let handicap = Handicap::<()>::new(Skill::Weak, 1);
        let squares = (0..60_000).map(|tick| handicap.aim_error_degrees(0, tick).powi(2));
        assert!(((squares.sum::<f32>() / 60_000.0).sqrt() - 20.0).abs() < 1.0);
    }
}
