//! What the shell keeps on hand for each game while it is not being played.

use std::cell::OnceCell;

use super::files::Files;
use super::profile::{Score, TOP_SCORES};
use super::run::{Entry, Origin, Run};
use crate::engine::game::Status;
use crate::engine::gfx::{Canvas, Pose, Sprite};
use crate::engine::info::Level;

const LOGO_SCALE: f32 = 1.2;
const SMALL_LOGO_SCALE: f32 = 0.8;

/// One game's place on the home screen.
pub struct Shelf {
    /// The game.
    pub entry: &'static Entry,
    /// How its saved run stands, if it has one.
    pub waiting: Option<Status>,
    /// Its top ten, best first.
    pub scores: Vec<Score>,
    /// The best score on each level, or the only one if it has no levels to choose.
    pub bests: Vec<u64>,
    art: Art,
}

/// Each is made when it is first drawn.
#[derive(Default)]
struct Art {
    logo: OnceCell<Vec<Sprite>>,
    small_logo: OnceCell<Vec<Sprite>>,
    cover: OnceCell<Canvas>,
    level_covers: OnceCell<Vec<Canvas>>,
}

impl Shelf {
    /// Reads what has been saved for a game.
    pub fn new(entry: &'static Entry, files: &mut Files) -> Self {
        let (scores, bests) = (files.load_scores(entry.info), files.load_bests(entry.info));
        let mut shelf = Self { entry, waiting: None, scores, bests, art: Art::default() };
        shelf.waiting = shelf.load_run(files).map(|run| run.status());
        shelf
    }

    fn run_file(&self) -> String {
        format!("{}.run", self.entry.info.name)
    }

    /// Its saved run.
    pub fn load_run(&self, files: &mut Files) -> Option<Box<dyn Run>> {
        let mut run = None;
        files.load(&self.run_file(), self.entry.info.run_format?, &mut |version, bytes| {
            (self.entry.open)(Origin::Saved(version, bytes)).map(|opened| run = Some(opened))
        });
        run
    }

    /// Saves `run`, or deletes the saved one if there is none or it is over for good.
    pub fn store_run(&self, run: Option<&dyn Run>, files: &mut Files) {
        if let Some(format) = self.entry.info.run_format {
            files.store(&self.run_file(), format, run.and_then(Run::save).as_deref());
        }
    }

    /// Its best score of all, once it has one.
    pub fn best(&self) -> Option<u64> {
        let top = self.scores.first().map(|score| score.points);
        self.bests.iter().copied().chain(top).max().filter(|&best| best > 0)
    }

    /// Whether the level at this place in its list may be chosen.
    pub fn is_unlocked(&self, place: usize) -> bool {
        let level = self.entry.info.levels.get(place);
        level.is_some_and(|level| place == 0 || self.bests[place - 1] >= level.score_to_unlock)
    }

    /// Keeps a run's score, if it is the best on that level.
    pub fn keep_best(&mut self, status: Status, files: &mut Files) {
        let place = (status.level as usize).clamp(1, self.bests.len()) - 1;
        self.bests[place] = self.bests[place].max(status.score);
        files.store_bests(self.entry.info, &self.bests);
    }

    /// The place that a run would take, and the top ten with it there, if it is good enough.
    pub fn top_ten_with(&self, run: &dyn Run, name: &str) -> Option<(usize, Vec<Score>)> {
        let (info, Status { score: points, level, .. }) = (self.entry.info, run.status());
        let place = self.scores.partition_point(|score| score.points >= points);
        let counts = info.has_top_ten && level as usize >= info.levels.len();
        (counts && points > 0 && place < TOP_SCORES).then(|| {
            let mut scores = self.scores.clone();
            scores.insert(place, Score { name: name.to_string(), points, note: run.score_note() });
            scores.truncate(TOP_SCORES);
            (place, scores)
        })
    }

    /// Frees its logos and pictures until they are next drawn.
    pub fn put_art_away(&mut self) {
        self.art = Art::default();
    }

    /// The layers of its logo.
    pub fn logo(&self) -> &[Sprite] {
        self.art.logo.get_or_init(|| self.bake_logo(LOGO_SCALE))
    }

    /// The same, at the size for the home screen.
    pub fn small_logo(&self) -> &[Sprite] {
        self.art.small_logo.get_or_init(|| self.bake_logo(SMALL_LOGO_SCALE))
    }

    fn bake_logo(&self, scale: f32) -> Vec<Sprite> {
        self.entry.info.logo.iter().map(|layer| layer.bake(&Pose::PLAIN.scaled(scale))).collect()
    }

    /// Its picture, at the size first asked for.
    pub fn cover(&self, width: i32, height: i32) -> &Canvas {
        self.art.cover.get_or_init(|| {
            let mut cover = Canvas::new(width, height);
            self.entry.info.cover.iter().for_each(|paint| paint(&mut cover));
            cover
        })
    }

    /// The picture of the level at this place in its list, at the size first asked for.
    pub fn level_cover(&self, place: usize, width: i32, height: i32) -> &Canvas {
        let paint = |(number, level): (u32, &Level)| {
            let mut cover = Canvas::new(width, height);
            (level.cover)(number, &mut cover);
            cover
        };
        &self
            .art
            .level_covers
            .get_or_init(|| (1..).zip(self.entry.info.levels).map(paint).collect())[place]
    }
}
