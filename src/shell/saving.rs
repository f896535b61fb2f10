//! Saving a run and entering its score, so that no way of stopping loses either.

use super::Shell;
use super::game_data::GameData;
use super::run::Run;
use super::saved::{Score, TopTen};
use super::state::{Page, Phase, Row, Scene};
use crate::engine::game::{Outcome, Ranking, Start};
use crate::engine::profile::History;
use crate::engine::settings::Options;

impl Shell {
    /// Whether the players' run, or else its score, is reaching the disk.
    pub(super) fn is_saving(&self) -> bool {
        let is_blocked = self.scene.play().is_some_and(|play| play.save_is_anothers);
        !is_blocked && self.files.is_saving(&self.games[self.open].run_file())
    }

    /// Saves the run and the profile. A run that cannot be continued has its score and history
    /// stored as they would be if it ended now, so that a crash loses neither.
    pub(super) fn save(&mut self) {
        let (info, Scene::Play(play)) = (self.info(), &mut self.scene) else { return };
        let (game, files) = (&mut self.games[self.open], &mut self.files);
        play.ticks_to_save = info.save_period;
        let (ranking, points) = (ranking(&*play.run, &play.start), play.run.status().score);
        match (ranking.best, info.modes[play.start.mode].name) {
            (None, _) => {}
            (Some(level), None) => game.profile.bests.raise(level, points),
            (Some(level), Some(mode)) => {
                let mut bests = files.load_bests(mode);
                bests.raise(level, points);
                files.store_bests(mode, &bests);
            }
        }
        let mut scores = game.scores.clone();
        if info.saves_run(play.start.mode) {
            if !play.save_is_anothers {
                game.store_run(Some(&*play.run), files);
            }
        } else if play.phase == Phase::Playing {
            enter(game, &mut scores, ranking, points, &self.player_name);
            let history = play.run.history(game.profile.history.as_ref());
            history.into_iter().for_each(|bytes| files.store_history(info, &bytes));
        }
        game.store(&scores, files);
    }

    /// Enters the run's score for good, under the last name used, and adds it to the history.
    /// Gives its row, if it made a top ten.
    pub(super) fn finish_run(&mut self) -> Option<Row> {
        let (info, Scene::Play(play)) = (self.info(), &mut self.scene) else { return None };
        let game = &mut self.games[self.open];
        play.phase = Phase::Over;
        if let Some((format, bytes)) =
            info.history_format.zip(play.run.history(game.profile.history.as_ref()))
        {
            self.files.store_history(info, &bytes);
            game.profile.history = Some(History { version: format.version, bytes });
        }
        let row = enter_for_good(game, &*play.run, &play.start, &self.player_name);
        self.save();
        row
    }

    /// Saves the run that is being left. One that cannot be continued is finished as it stands.
    pub(super) fn leave_run(&mut self) {
        let Some(play) = self.scene.play() else { return };
        if play.phase == Phase::Playing && !self.info().saves_run(play.start.mode) {
            self.finish_run();
        }
        self.save();
    }

    /// Enters the score of a saved run that is about to be deleted or replaced.
    pub(super) fn enter_saved_run_score(&mut self) {
        let setup = self.setup(&Start::default(), 0);
        let game = &mut self.games[self.open];
        let run = game.load_run(&setup, &mut self.files);
        if let Some(run) = run.filter(|run| run.status().outcome == Outcome::Playing) {
            enter_for_good(game, &*run, &Start::default(), &self.player_name);
            game.store(&game.scores, &mut self.files);
        }
    }

    pub(super) fn delete_saved_run(&mut self) {
        self.enter_saved_run_score();
        self.games[self.open].store_run(None, &mut self.files);
    }

    pub(super) fn name_score(&mut self, row: Row, name: String) {
        let game = &mut self.games[self.open];
        game.scores[row.table].0[row.rank].name.clone_from(&name);
        game.store(&game.scores, &mut self.files);
        self.files.store_name(&name);
        self.player_name = name;
    }

    /// Starts saving once another copy of the program has let go of the data folder. What that one
    /// saved is merged with what was earned here, and its run is not replaced unasked.
    pub(super) fn take_over_saving(&mut self) {
        // A merge could move the row that is about to be named.
        let has_row = matches!(self.page(), Some(Page::Name(_)))
            || self.scene.play().is_some_and(|play| matches!(play.phase, Phase::Ending { .. }));
        if has_row && !self.quitting || !self.files.take_reload() {
            return;
        }
        let is_run_ours = self.files.holds(&self.games[self.open].run_file());
        for game in &mut self.games {
            game.merge(&mut self.files);
            game.store(&game.scores, &mut self.files);
        }
        // Otherwise the next change here would write over what the other copy chose.
        let Options { scale, fullscreen, .. } = self.settings.options;
        self.settings.options = Options { scale, fullscreen, ..self.files.load_options() };
        self.open_game(self.open);
        let saved_name = self.files.load_name();
        if self.player_name.is_empty() {
            self.player_name = saved_name;
        }
        let (info, has_saved_run) = (self.info(), self.games[self.open].saved_run.is_some());
        if let Scene::Play(play) = &mut self.scene
            && info.saves_run(play.start.mode)
            && has_saved_run
            && !is_run_ours
        {
            play.save_is_anothers = true;
            self.warn("The other copy of the game has left a saved run. To save this one instead, choose Keep this run in the pause menu.".to_string());
        } else {
            self.tell("Saving again", "Saving works again.".to_string());
        }
        self.save();
    }
}

/// Where a run's score belongs, once a head start has been allowed for.
fn ranking(run: &dyn Run, start: &Start) -> Ranking {
    let ranking = run.ranking();
    let is_one_level = ranking.best.is_some_and(|level| !level.is_empty());
    if start.head_start && !is_one_level {
        Ranking { table: None, best: None, ..ranking }
    } else {
        ranking
    }
}

/// Puts a score into whichever of `scores`, a game's top tens, it belongs in.
fn enter(
    game: &GameData,
    scores: &mut [TopTen],
    ranking: Ranking,
    points: u64,
    name: &str,
) -> Option<Row> {
    let table =
        game.entry.info.top_tens().iter().position(|table| Some(table.name) == ranking.table)?;
    let rank =
        scores[table].insert(Score { name: name.to_string(), points, note: ranking.note })?;
    Some(Row { table, rank })
}

fn enter_for_good(game: &mut GameData, run: &dyn Run, start: &Start, name: &str) -> Option<Row> {
    let mut scores = std::mem::take(&mut game.scores);
    let row = enter(game, &mut scores, ranking(run, start), run.status().score, name);
    game.scores = scores;
    game.shown_table = row.map_or(game.shown_table, |row| row.table);
    row
}
