//! What the shell keeps on hand for each game while it is not being played.

use std::cell::OnceCell;

use super::files::Files;
use super::profile::{Score, TOP_SCORES};
use super::run::{Entry, Origin, Run};
use crate::engine::game::Status;
use crate::engine::gfx::{Canvas, Pose, Sprite};

const LOGO_SCALE: f32 = 1.2;

/// One game's place on the home screen.
pub struct Shelf {
    /// The game.
    pub entry: &'static Entry,
    /// How its saved run stands, if it has one.
    pub waiting: Option<Status>,
    /// Its top ten, best first.
    pub scores: Vec<Score>,
    logo: OnceCell<Vec<Sprite>>,
    cover: OnceCell<Canvas>,
}

impl Shelf {
    /// Reads what has been saved for a game.
    pub fn new(entry: &'static Entry, files: &mut Files) -> Self {
        let scores = files.load_scores(entry.info);
        let mut shelf =
            Self { entry, waiting: None, scores, logo: OnceCell::new(), cover: OnceCell::new() };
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

    /// Saves `run`, or deletes the saved one if `run` is over for good.
    pub fn store_run(&self, run: &dyn Run, files: &mut Files) {
        if let Some(format) = self.entry.info.run_format {
            files.store(&self.run_file(), format, run.save().as_deref());
        }
    }

    /// Puts a score in the top ten under `name`, and gives its place, if it is good enough.
    pub fn enter_score(&mut self, name: &str, points: u64) -> Option<usize> {
        let place = self.scores.partition_point(|score| score.points >= points);
        (self.entry.info.score_name.is_some() && points > 0 && place < TOP_SCORES).then(|| {
            self.scores.insert(place, Score { name: name.to_string(), points });
            self.scores.truncate(TOP_SCORES);
            place
        })
    }

    /// Frees its logo and picture until they are next drawn.
    pub fn put_art_away(&mut self) {
        (self.logo, self.cover) = Default::default();
    }

    /// The layers of its logo.
    pub fn logo(&self) -> &[Sprite] {
        self.logo.get_or_init(|| {
            self.entry
                .info
                .logo
                .iter()
                .map(|layer| layer.bake(&Pose::PLAIN.scaled(LOGO_SCALE)))
                .collect()
        })
    }

    /// Its picture, at the size first asked for.
    pub fn cover(&self, width: i32, height: i32) -> &Canvas {
        self.cover.get_or_init(|| {
            let mut cover = Canvas::new(width, height);
            self.entry.info.cover.iter().for_each(|paint| paint(&mut cover));
            cover
        })
    }
}
