//! Achievements: counts that outlast a run, each with a goal.

use super::gfx::Drawing;

/// Something worth doing in a game.
#[derive(Debug)]
pub struct Achievement {
    /// What the player sees, and what its count is saved under.
    pub name: &'static str,
    /// How to earn it.
    pub how: &'static str,
    /// The count that earns it.
    pub goal: u64,
    /// Its badge.
    pub icon: &'static Drawing,
}

/// How far the player has come with each of a game's achievements.
#[derive(Debug, Default)]
pub struct Progress {
    /// The game's achievements.
    pub list: &'static [Achievement],
    /// One count for each.
    pub counts: Vec<u64>,
    /// Those that have been earned and are yet to be announced.
    pub earned: Vec<&'static Achievement>,
}

impl Progress {
    /// No progress with any of `list`.
    pub fn new(list: &'static [Achievement]) -> Self {
        Self { list, counts: vec![0; list.len()], earned: Vec::new() }
    }

    /// Counts one more towards the achievement of this number.
    pub fn add_one(&mut self, number: usize) {
        self.reach(number, self.counts[number].saturating_add(1));
    }

    /// Raises an achievement's count to `count`, if that is a new best.
    pub fn reach(&mut self, number: usize, count: u64) {
        let (achievement, best) = (&self.list[number], &mut self.counts[number]);
        if *best < achievement.goal && count >= achievement.goal {
            self.earned.push(achievement);
        }
        *best = count.max(*best);
    }
}
