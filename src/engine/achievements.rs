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
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The game's achievements.
    pub list: &'static [Achievement],
    /// One count for each.
    pub counts: Vec<u64>,
    /// Those that have been earned and are yet to be announced.
    pub earned: Vec<&'static Achievement>,
    /// For each, how much has been added to its count since this was last cleared.
    pub(super) added: Vec<u64>,
}

impl Progress {
    /// No progress with any of `list`.
    pub fn new(list: &'static [Achievement]) -> Self {
        Self { list, counts: vec![0; list.len()], earned: Vec::new(), added: vec![0; list.len()] }
    }

    /// Whether the achievement with this index has been earned.
    pub fn is_earned(&self, index: usize) -> bool {
        self.counts[index] >= self.list[index].goal
    }

    /// Counts one more towards an achievement.
    pub fn add_one(&mut self, index: usize) {
        self.add(index, 1);
    }

    /// Counts `more` towards an achievement.
    pub fn add(&mut self, index: usize, more: u64) {
        self.added[index] = self.added[index].saturating_add(more);
        self.reach(index, self.counts[index].saturating_add(more));
    }

    /// Raises an achievement's count to `count`, if that is a new best.
    pub fn reach(&mut self, index: usize, count: u64) {
        let (achievement, best) = (&self.list[index], &mut self.counts[index]);
        if *best < achievement.goal && count >= achievement.goal {
            self.earned.push(achievement);
        }
        *best = count.max(*best);
    }
}
