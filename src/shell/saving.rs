//! Saving a run and entering its score, so that no way of stopping loses either.

use super::Shell;
use super::game_data::GameData;
use super::run::Run;
use super::saved::Score;
use super::state::{Phase, Row, Scene};
use crate::engine::game::{Outcome, Ranking, Start};
use crate::engine::info::Info;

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
        if info.saves_run(play.start.mode) {
            if !play.save_is_anothers {
                game.store_run(Some(&*play.run), files);
            }
        } else if play.phase == Phase::Playing {
            if let Some(table) = table_for(info, &ranking) {
                let (mut scores, name) = (game.scores[table].clone(), self.player_name.clone());
                scores.insert(Score { name, points, note: ranking.note });
                files.store_scores(info, &info.top_tens()[table], &scores);
            }
            let history = play.run.history(game.profile.history.as_ref());
            history.into_iter().for_each(|bytes| files.store_history(info, &bytes));
        }
        files.store_profile(info, &mut game.profile);
    }

    /// Enters the run's score for good, under the last name used, and adds it to the history.
    /// Gives its row, if it made a top ten.
    pub(super) fn finish_run(&mut self) -> Option<Row> {
        let Scene::Play(play) = &mut self.scene else { return None };
        let game = &mut self.games[self.open];
        play.phase = Phase::Over;
        game.add_to_history(&*play.run, &mut self.files);
        let row = enter_score(game, &*play.run, &play.start, &self.player_name);
        game.store_scores(&mut self.files);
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
            enter_score(game, &*run, &Start::default(), &self.player_name);
            game.store_scores(&mut self.files);
        }
    }

    pub(super) fn delete_saved_run(&mut self) {
        self.enter_saved_run_score();
        self.games[self.open].store_run(None, &mut self.files);
    }

    pub(super) fn name_score(&mut self, row: Row, name: String) {
        let game = &mut self.games[self.open];
        game.scores[row.table].0[row.rank].name.clone_from(&name);
        game.store_scores(&mut self.files);
        self.files.store_name(&name);
        self.player_name = name;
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

/// The index of the top ten that a score belongs in, if there is one.
fn table_for(info: &Info, ranking: &Ranking) -> Option<usize> {
    info.top_tens().iter().position(|table| Some(table.name) == ranking.table)
}

fn enter_score(game: &mut GameData, run: &dyn Run, start: &Start, name: &str) -> Option<Row> {
    let ranking = ranking(run, start);
    let table = table_for(game.entry.info, &ranking)?;
    let score = Score { name: name.to_string(), points: run.status().score, note: ranking.note };
    let rank = game.scores[table].insert(score)?;
    game.shown_table = table;
    Some(Row { table, rank })
}
