//! What the shell keeps on hand for each game, whether or not it is being played.

use std::cell::OnceCell;
use std::cell::RefCell;
use std::collections::BTreeMap;

use super::files::Files;
use super::run::{Entry, Origin, Run};
use super::saved::TopTen;
use crate::engine::game::{Setup, Status};
use crate::engine::gfx::{Canvas, Pose, Rect, Sprite};
use crate::engine::info::Info;
use crate::engine::profile::Profile;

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
    /// The index of the top ten to show first.
    pub shown_table: usize,
    /// What the player has done in it.
    pub profile: Profile,
    /// Its menus' art.
    pub art: MenuArt,
}

impl GameData {
    /// Reads what has been saved for a game.
    pub fn load(entry: &'static Entry, files: &mut Files) -> Self {
        let (info, art) = (entry.info, MenuArt::default());
        let scores =
            Vec::from_iter(info.top_tens().iter().map(|table| files.load_scores(info, table)));
        let shown_table = scores.iter().position(|table| !table.0.is_empty()).unwrap_or(0);
        let profile =
            Profile { history: files.load_history(info), ..Profile::new(info.achievements) };
        let mut game = Self { entry, saved_run: None, scores, shown_table, profile, art };
        game.merge(files);
        game
    }

    /// Takes in whatever the files hold that this does not.
    pub fn merge(&mut self, files: &mut Files) {
        let info = self.entry.info;
        files.merge_profile(info, &mut self.profile);
        for (table, scores) in info.top_tens().iter().zip(&mut self.scores) {
            files.merge_scores(info, table, scores);
        }
        self.saved_run = self.load_run(&Setup::usual(info, 0), files).map(|run| run.status());
    }

    /// Saves its profile, and `scores` as its top tens.
    pub fn store(&self, scores: &[TopTen], files: &mut Files) {
        let info = self.entry.info;
        files.store_profile(info, &self.profile);
        for (table, scores) in info.top_tens().iter().zip(scores) {
            if !table.is_retired {
                files.store_scores(info, table, scores);
            }
        }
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
