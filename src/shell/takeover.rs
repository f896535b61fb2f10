//! Two copies of the program on one data folder. The second plays unsaved until the first has gone,
//! and then merges what it has earned with what that one saved.

use super::Shell;
use super::files::Files;
use super::game_data::GameData;
use super::saved::{achievements_file, history_file, scores_file};
use super::state::{Page, Phase, Scene};
use crate::engine::settings::Options;

const RUN_LEFT: &str = "The other copy of the game has left a saved run. To save this one instead, \
    choose Keep this run in the pause menu.";

impl Shell {
    /// Starts saving, if another copy has just let go of the data folder.
    pub(super) fn take_over_saving(&mut self) {
        // A merge could move the row that is about to be named.
        let has_row = matches!(self.page(), Some(Page::Name(_)))
            || self.scene.play().is_some_and(|play| matches!(play.phase, Phase::Ending { .. }));
        if has_row && !self.quitting {
            return;
        }
        let Some(mut superseded) = self.files.take_over() else { return };
        self.merge_games(&mut superseded);

        // Otherwise the next change here would write over what the other copy chose.
        let Options { scale, fullscreen, .. } = self.settings.options;
        self.settings.options = Options { scale, fullscreen, ..self.files.load_options() };
        self.open_game(self.open);
        let saved_name = self.files.load_name();
        if self.player_name.is_empty() {
            self.player_name = saved_name;
        }

        // Two runs cannot be merged, so the player is asked which to keep.
        let game = &self.games[self.open];
        if let Scene::Play(play) = &mut self.scene
            && game.entry.info.saves_run(play.start.mode)
            && game.saved_run.is_some()
            && superseded.knows(&game.run_file())
        {
            play.save_is_anothers = true;
            self.warn(RUN_LEFT.to_string());
        } else {
            self.tell("Saving again", "Saving works again.".to_string());
        }
        self.save();
    }

    /// `superseded` has our own versions of the files that the other copy changed.
    fn merge_games(&mut self, superseded: &mut Files) {
        let files = &mut self.files;
        for (name, ..) in self.app.game_names() {
            let mut bests = files.load_bests(name);
            bests.extend(superseded.load_bests(name).iter());
            files.store_bests(name, &bests);
        }
        // A family shares its counts, so all of its games add to them before any reads the sum.
        for game in &mut self.games {
            if superseded.knows(&achievements_file(game.entry.info)) {
                files.add_to_counts(game.entry.info, &mut game.profile);
            }
        }
        for game in &mut self.games {
            files.merge_profile(game.entry.info, &mut game.profile);
            files.store_profile(game.entry.info, &mut game.profile);
            merge_scores(game, superseded, files);
            merge_history(game, superseded, files);
            game.read_saved_run(files);
        }
    }
}

/// Adds the rows that were entered here to the other copy's top tens.
fn merge_scores(game: &mut GameData, superseded: &Files, files: &mut Files) {
    let info = game.entry.info;
    for (index, table) in info.top_tens().iter().enumerate() {
        if superseded.knows(&scores_file(info, table)) {
            let theirs = files.load_scores(info, table);
            let mut ours = std::mem::replace(&mut game.scores[index], theirs.clone()).0;
            // A row that we only read may have been a run of theirs that was still going.
            ours.retain(|row| {
                !game.scores_as_read[index].0.contains(row) && !theirs.0.contains(row)
            });
            ours.into_iter().for_each(|row| _ = game.scores[index].insert(row));
            game.scores_as_read[index] = theirs;
        }
    }
    game.store_scores(files);
}

/// Adds the runs that were played here to the other copy's history.
fn merge_history(game: &mut GameData, superseded: &Files, files: &mut Files) {
    let (info, ours) = (game.entry.info, game.unsaved_history.take());
    if superseded.knows(&history_file(info)) {
        let theirs = files.load_history(info);
        let joined = match (&theirs, ours) {
            (Some(theirs), Some(ours)) => (game.entry.join_histories)(theirs, &ours),
            (_, ours) => ours.map(|ours| ours.bytes),
        };
        joined.iter().for_each(|bytes| files.store_history(info, bytes));
        game.profile.history = joined.and_then(|bytes| info.newest_history(bytes)).or(theirs);
    }
}
