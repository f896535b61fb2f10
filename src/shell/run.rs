//! One run of any game, with its types hidden, so that the rest of the shell is compiled once.

use std::cell::OnceCell;

use serde::Serialize;

use crate::engine::bot::{Handicap, Skill};
use crate::engine::game::{Demo, Game, Outcome, Ranking, Results, Setup, Stage, Status};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::info::Info;
use crate::engine::input::Input;
use crate::engine::profile::{History, Profile};
use crate::engine::save::{Unreadable, checksum};
use crate::engine::settings::Settings;
use crate::engine::time::Ticks;

/// A game in the catalog: its facts, and the ways to get a run of it.
#[derive(Debug)]
pub struct Entry {
    /// The fixed facts.
    pub info: &'static Info,
    /// Makes a run.
    pub open: fn(Origin) -> Result<Box<dyn Run>, Unreadable>,
    /// As [`Game::join_histories`].
    pub join_histories: fn(&History, &History) -> Option<Vec<u8>>,
}

/// Where a run comes from.
pub enum Origin<'a> {
    /// A fresh start.
    New(&'a Setup),
    /// A saved file's version and contents, and what is known of the player now.
    Saved(u16, &'a [u8], &'a Setup),
    /// A staged scene.
    Demo(Demo),
}

impl Entry {
    /// The entry for game `G`.
    pub const fn of<G: Game>() -> Self {
        Self { info: G::INFO, open: Running::<G>::open, join_histories: G::join_histories }
    }

    /// A run from any origin but a saved file, which is the only one that can fail.
    pub fn start(&self, origin: Origin) -> Box<dyn Run> {
        (self.open)(origin).unwrap_or_else(|_| unreachable!("only a saved run can be unreadable"))
    }
}

/// Who gives a tick's command.
#[derive(Clone, Copy)]
pub enum Driver<'a> {
    /// The players, by this input.
    Players(&'a Input),
    /// The game's bot.
    Bot,
    /// The game's bot, with a person's limits.
    HandicappedBot(Skill),
    /// The players, by choosing to carry on after the end.
    Continuation,
}

/// A game together with its view.
pub trait Run {
    /// One whole tick: command, rules, profile, view.
    fn step(&mut self, driver: Driver, stage: &mut Stage, profile: Option<&mut Profile>);
    /// As [`Game::status`].
    fn status(&self) -> Status;
    /// As [`Game::continuation`].
    fn continuation(&self) -> Option<&'static str>;
    /// As [`Game::ranking`].
    fn ranking(&self) -> Ranking;
    /// As [`Game::history`].
    fn history(&self, earlier: Option<&History>) -> Option<Vec<u8>>;
    /// As [`Game::results`].
    fn results(&self, profile: &Profile) -> Results;
    /// As [`Game::draws_pointer`].
    fn draws_pointer(&self, settings: &Settings) -> bool;
    /// As [`Game::draw_scene`].
    fn draw_scene(&self, settings: &Settings, screen: &mut Canvas);
    /// As [`Game::draw_interface`].
    fn draw_interface(&self, settings: &Settings, screen: &mut Canvas);
    /// As [`Game::draw_paused`].
    fn draw_paused(&self, settings: &Settings, screen: &mut Canvas);
    /// As [`Game::draw_results`].
    fn draw_results(&self, area: Rect, age: Ticks, screen: &mut Canvas);
    /// As [`Game::save`].
    fn save(&self) -> Option<Vec<u8>>;
    /// Drops the view, so that a fresh one is made with the art as it is now.
    fn reset_view(&mut self);
    /// A number that changes if anything in the rules' state does.
    fn hash(&self) -> u64;
    /// The JSON report, with these names for the GAME and for what is showing.
    fn report(&self, game: &str, screen: &str) -> String;
}

struct Running<G: Game> {
    game: G,
    demo: Option<Demo>,
    handicap: Option<Handicap<G::Command>>,
    /// Made when it is first needed, so a run that is only asked for its status costs no art.
    view: OnceCell<G::View>,
    events: Vec<G::Event>,
}

impl<G: Game> Running<G> {
    fn open(origin: Origin) -> Result<Box<dyn Run>, Unreadable> {
        let game = match origin {
            Origin::New(setup) => G::new(setup),
            Origin::Saved(version, bytes, setup) => G::load(version, bytes, setup)?,
            Origin::Demo(demo) => G::demo(demo),
        };
        let demo = if let Origin::Demo(demo) = origin { Some(demo) } else { None };
        Ok(Box::new(Self { game, demo, handicap: None, view: OnceCell::new(), events: Vec::new() }))
    }

    fn view(&self) -> &G::View {
        self.view.get_or_init(|| self.game.view())
    }
}

impl<G: Game> Run for Running<G> {
    fn step(&mut self, driver: Driver, stage: &mut Stage, profile: Option<&mut Profile>) {
        self.view();
        let (game, Some(view)) = (&mut self.game, self.view.get_mut()) else { return };
        if let Some(demo) = self.demo {
            game.sustain_demo(demo);
        }
        let command = match driver {
            Driver::Players(input) => game.read(view, input, stage),
            Driver::Bot => game.bot(),
            Driver::HandicappedBot(skill) => {
                let new = || Handicap::new(skill, checksum(&game.snapshot()));
                game.handicapped_bot(self.handicap.get_or_insert_with(new))
            }
            Driver::Continuation => {
                game.continuation().map(|(_, command)| command).unwrap_or_default()
            }
        };
        self.events.clear();
        game.tick(&command, &mut self.events);
        if let Some(profile) = profile {
            game.update_profile(&self.events, profile);
        }
        game.present(view, &self.events, stage);
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn continuation(&self) -> Option<&'static str> {
        self.game.continuation().map(|(label, _)| label)
    }

    fn ranking(&self) -> Ranking {
        self.game.ranking()
    }

    fn history(&self, earlier: Option<&History>) -> Option<Vec<u8>> {
        self.game.history(earlier)
    }

    fn results(&self, profile: &Profile) -> Results {
        self.game.results(profile)
    }

    fn draws_pointer(&self, settings: &Settings) -> bool {
        self.game.draws_pointer(settings)
    }

    fn draw_scene(&self, settings: &Settings, screen: &mut Canvas) {
        self.game.draw_scene(self.view(), settings, screen);
    }

    fn draw_interface(&self, settings: &Settings, screen: &mut Canvas) {
        self.game.draw_interface(self.view(), settings, screen);
    }

    fn draw_paused(&self, settings: &Settings, screen: &mut Canvas) {
        self.game.draw_paused(self.view(), settings, screen);
    }

    fn draw_results(&self, area: Rect, age: Ticks, screen: &mut Canvas) {
        self.game.draw_results(self.view(), area, age, screen);
    }

    fn save(&self) -> Option<Vec<u8>> {
        self.game.save()
    }

    fn reset_view(&mut self) {
        self.view.take();
    }

    fn hash(&self) -> u64 {
        checksum(&self.game.snapshot())
    }

    fn report(&self, game: &str, screen: &str) -> String {
        let Status { tick, outcome, level, score, .. } = self.status();
        let hash = &format!("{:016x}", self.hash());
        json(&Report { game, screen, tick, outcome, level, score, hash, state: self.game.report() })
    }
}

#[derive(Serialize)]
struct Report<'a, State> {
    game: &'a str,
    screen: &'a str,
    tick: u64,
    outcome: Outcome,
    level: u32,
    score: u64,
    hash: &'a str,
    state: State,
}

/// The report when no run is open.
pub(super) fn report_without_run(game: &str, screen: &str) -> String {
    let (outcome, state) = (Outcome::Playing, serde_json::Map::new());
    json(&Report { game, screen, tick: 0, outcome, level: 0, score: 0, hash: "", state })
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_else(|_| unreachable!("reports are plain data"))
}
