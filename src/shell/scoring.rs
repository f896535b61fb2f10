//! From a run's score to the best scores and the top ten.

use super::Shell;
use super::navigate::Choice;
use super::pages::Page;
use crate::engine::assets::sounds;
use crate::engine::ui::Menu;

impl Shell {
    /// The level after the one just played, if it may be chosen.
    pub(super) fn next_level(&self) -> Option<u32> {
        let level = self.run.status().level;
        self.shelves[self.open].is_unlocked(level as usize).then(|| level + 1)
    }

    /// Stores the scores as they would be if the run ended now, so that a crash loses none.
    pub(super) fn save_score_so_far(&mut self) {
        let (was_locked, shelf) = (self.next_level().is_none(), &mut self.shelves[self.open]);
        shelf.keep_best(self.run.status(), &mut self.files);
        if !self.score_entered
            && let Some((_, scores)) = shelf.top_ten_with(&*self.run, &self.last_name)
        {
            self.files.store_scores(shelf.entry.info, &scores);
        }
        if let Some(level) = self.next_level().filter(|_| was_locked) {
            self.tell(format!("{} is unlocked!", self.info().levels[level as usize - 1].name));
            self.cues.play(&sounds::ACHIEVEMENT);
        }
    }

    /// Gives the run its place for good, under the last name used.
    pub(super) fn enter_score(&mut self) {
        self.score_entered = true;
        let shelf = &mut self.shelves[self.open];
        if let Some((place, scores)) = shelf.top_ten_with(&*self.run, &self.last_name) {
            self.files.store_scores(shelf.entry.info, &scores);
            (self.new_place, shelf.scores) = (Some(place), scores);
            self.name_is_offered = true;
        }
    }

    /// Enters a run that is being left and cannot be carried on later, unless it has been entered
    /// already. True if that puts it in the top ten.
    pub(super) fn enter_abandoned_score(&mut self) -> bool {
        let is_due = self.playing && !self.score_entered && self.info().run_format.is_none();
        if is_due {
            self.enter_score();
        }
        is_due && self.new_place.is_some()
    }

    pub(super) fn name_score(&mut self, name: String) {
        if let Some(place) = self.new_place {
            let shelf = &mut self.shelves[self.open];
            shelf.scores[place].name.clone_from(&name);
            self.files.store_scores(shelf.entry.info, &shelf.scores);
            (self.last_name, self.name_is_offered) = (name, false);
        }
    }

    pub(super) fn show_results(&mut self) {
        self.pages.push((Page::Results, Menu::new().after_play()));
        if self.new_place.is_some() {
            self.pages.push((Page::NewScore, Menu::new().after_play()));
            self.after_name = self.info().ends_at_title.then_some(Choice::Title(self.open));
        }
    }
}
