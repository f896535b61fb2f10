//! What the shell keeps on hand for each game, whether or not it is being played.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use super::files::Files;
use super::run::{Entry, Origin, Run};
use super::saved::{TopTen, history_file};
use crate::engine::game::{Setup, Status};
use crate::engine::gfx::{Canvas, Pose, Rect, Sprite};
use crate::engine::info::Info;
use crate::engine::profile::{History, Profile};

const LOGO_SCALE: f32 = 1.2;
const SMALL_LOGO_SCALE: f32 = 0.8;

/// One game's saved state and menu art.
pub struct GameData {
    /// The game.
    pub entry: &'static Entry,
    /// How its saved run stands, if it has one.
    pub saved_run: Option<Status>,
    /// One for each of its top tens.
    pub scores: Vec<TopTen>,
    /// Those as they were read, which tells the rows that have been entered here from the rest.
    pub scores_as_read: Vec<TopTen>,
    /// The index of the top ten to show first.
    pub shown_table: usize,
    /// What the player has done in it.
    pub profile: Profile,
    /// A history of only those runs that have not reached the disk.
    pub unsaved_history: Option<History>,
    /// Its menus' art.
    pub art: MenuArt,
}

impl GameData {
    /// Reads what has been saved for a game.
    pub fn load(entry: &'static Entry, files: &mut Files) -> Self {
        let info = entry.info;
        let scores =
            Vec::from_iter(info.top_tens().iter().map(|table| files.load_scores(info, table)));
        let mut profile =
            Profile { history: files.load_history(info), ..Profile::new(info.achievements) };
        files.merge_profile(info, &mut profile);
        let mut game = Self {
            entry,
            saved_run: None,
            shown_table: scores.iter().position(|table| !table.0.is_empty()).unwrap_or(0),
            scores_as_read: scores.clone(),
            scores,
            profile,
            unsaved_history: None,
            art: MenuArt::default(),
        };
        game.read_saved_run(files);
        game
    }

    /// Brings [`Self::saved_run`] up to date.
    pub fn read_saved_run(&mut self, files: &mut Files) {
        let run = self.load_run(&Setup::usual(self.entry.info, 0), files);
        self.saved_run = run.map(|run| run.status());
    }

    /// Saves its top tens.
    pub fn store_scores(&self, files: &mut Files) {
        let info = self.entry.info;
        for (table, scores) in info.top_tens().iter().zip(&self.scores) {
            if !table.is_retired {
                files.store_scores(info, table, scores);
            }
        }
    }

    /// Adds a finished run to its history, if it keeps one, and saves that.
    pub fn add_to_history(&mut self, run: &dyn Run, files: &mut Files) {
        let info = self.entry.info;
        let with_run =
            |earlier: &Option<History>| info.newest_history(run.history(earlier.as_ref())?);
        let Some(history) = with_run(&self.profile.history) else { return };
        files.store_history(info, &history.bytes);
        self.profile.history = Some(history);
        self.unsaved_history = match files.is_saving(&history_file(info)) {
            true => None,
            false => with_run(&self.unsaved_history),
        };
    }

    /// The name of its saved run's file.
    pub fn run_file(&self) -> String {
        format!("{}.run", self.entry.info.name)
    }

    /// Its saved run.
    pub fn load_run(&self, setup: &Setup, files: &mut Files) -> Option<Box<dyn Run>> {
        let mut run = None;
        files.load(&self.run_file(), self.entry.info.run_format?, &mut |version, bytes| {
            (self.entry.open)(Origin::Saved(version, bytes, setup)).map(|opened| run = Some(opened))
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
        let tops = self.scores.iter().filter_map(|table| Some(table.0.first()?.points));
        self.profile.bests.iter().map(|(_, best)| best).chain(tops).max()
    }

    /// The indices of the top tens that are worth showing.
    pub fn tables(&self) -> impl Iterator<Item = usize> {
        let tables = self.entry.info.top_tens();
        (0..tables.len())
            .filter(|&index| !tables[index].is_retired || !self.scores[index].0.is_empty())
    }
}

/// A cache of a game's logos and pictures. Each is made when it is first drawn.
#[derive(Default)]
pub struct MenuArt {
    logo: OnceCell<Vec<Sprite>>,
    small_logo: OnceCell<Vec<Sprite>>,
    pictures: RefCell<BTreeMap<(&'static str, usize), Canvas>>,
}

impl MenuArt {
    /// The layers of the game's logo.
    pub fn logo(&self, info: &Info) -> &[Sprite] {
        self.logo.get_or_init(|| bake_logo(info, LOGO_SCALE))
    }

    /// The same, at the size for the home screen.
    pub fn small_logo(&self, info: &Info) -> &[Sprite] {
        self.small_logo.get_or_init(|| bake_logo(info, SMALL_LOGO_SCALE))
    }

    /// Blits the picture that `key` names into `area`. `paint` makes it, the first time.
    pub fn draw_picture(
        &self,
        key: (&'static str, usize),
        paint: &dyn Fn(&mut Canvas),
        area: Rect,
        screen: &mut Canvas,
    ) {
        let mut pictures = self.pictures.borrow_mut();
        let picture = pictures.entry(key).or_insert_with(|| {
            let mut picture = Canvas::new(area.width, area.height);
            paint(&mut picture);
            picture
        });
        screen.paste(picture, area.at(0, 0));
    }
}

fn bake_logo(info: &Info, scale: f32) -> Vec<Sprite> {
    info.logo.iter().map(|layer| layer.bake(&Pose::PLAIN.scaled(scale))).collect()
}
