//! Horde as a [`Game`]: its rules, joined to its controls, view, bot and saved form.

use serde::Serialize;

use super::controls::{self, AIM, Aim};
use super::data::MAX_PLAYERS;
use super::options::{self, HUNTER, MAP, THREAT, WEAPONS};
use super::report::Report;
use super::rules::{Command, Event, Horde, Phase};
use super::view::{self, View, almanac, builds, pictures, results};
use super::{bot, demo, progress, saved};
use crate::engine::bot::Handicap;
use crate::engine::game::{Demo, Game, Outcome, Ranking, Results, Setup, Stage, Status};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::info::Info;
use crate::engine::input::Input;
use crate::engine::profile::Profile;
use crate::engine::save::{Unreadable, encode};
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, ticks};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::campaign;

const MUTATION_SCREEN: &str = "mutation";

const INFO: Info = Info {
    name: "horde",
    title: "ZOMBIE HORDE",
    blurb: "Ten thousand zombies pour in like a flood. Mutate, and live until dawn.",
    designer: "",
    logo: &[&art::LOGO_SPLAT, &art::LOGO_ZOMBIE, &art::LOGO_HORDE],
    cover: Some(pictures::cover),
    title_song: Some(view::TITLE_SONG),
    sounds: view::SOUNDS,
    guide: view::GUIDE,
    pages: &[&almanac::PAGE],
    overlays: &[MUTATION_SCREEN],
    status_corner: view::STATUS_CORNER,
    modes: options::MODES,
    start_options: &[&HUNTER, &MAP, &THREAT, &AIM, &WEAPONS],
    max_players: MAX_PLAYERS,
    level_name: "Minute",
    max_level: 60,
    max_bodies: 200_000,
    actions: &controls::ACTIONS,
    fixed_controls: &[("Pick a mutation", "1, 2 or 3"), ("Reroll", "4")],
    switches: controls::SWITCHES,
    touch: controls::TOUCH,
    has_top_ten: true,
    score_tables: progress::SCORE_TABLES,
    run_format: Some(saved::FORMAT),
    save_period: ticks(20.0),
    ..campaign::INFO
};

impl Game for Horde {
    type Command = Command;
    type Event = Event;
    type View = View;

    const INFO: &'static Info = &INFO;

    fn new(setup: &Setup) -> Self {
        Self::start(options::chosen(setup), setup.players, setup.level)
    }

    fn tick(&mut self, command: &Command, events: &mut Vec<Event>) {
        self.advance(command, events);
    }

    fn status(&self) -> Status {
        Status {
            tick: self.tick,
            outcome: match self.phase {
                Phase::Won => Outcome::Won,
                Phase::Lost => Outcome::Lost,
                _ => Outcome::Playing,
            },
            level: self.level(),
            score: self.tally.kills,
            players: self.players.len(),
            bodies: self.crowd.len(),
            screen: if self.is_choosing() { MUTATION_SCREEN } else { "play" },
        }
    }

    fn snapshot(&self) -> Vec<u8> {
        encode(self)
    }

    fn view(&self) -> View {
        View::new(self)
    }

    fn read(&self, view: &mut View, input: &Input, stage: &mut Stage) -> Command {
        let pointer = input.pointer.map(|pixel| view.world_position(pixel));
        let mut intents = controls::intents(self, input, stage.settings, pointer);
        for (intent, pick) in intents.iter_mut().zip(view.read_picks(self, input, stage)) {
            intent.pick = pick;
        }
        Command { intents, join: controls::is_joining(self, input, stage.settings), play_on: false }
    }

    fn present(&self, view: &mut View, events: &[Event], stage: &mut Stage) {
        view.present(self, events, stage);
    }

    fn draw_scene(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.draw_scene(self, settings, screen);
    }

    fn draw_interface(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.draw_interface(self, settings, screen);
    }

    fn bot(&self) -> Command {
        bot::play(self)
    }

    fn handicapped_bot(&self, handicap: &mut Handicap<Command>) -> Command {
        bot::play_handicapped(self, handicap)
    }

    fn demo(demo: Demo) -> Self {
        demo::stage(demo)
    }

    fn sustain_demo(&mut self, demo: Demo) {
        demo::sustain(self, demo);
    }

    fn draws_pointer(&self, settings: &Settings) -> bool {
        !self.is_choosing() && controls::aim_of(0, settings) == Aim::Mouse
    }

    fn draw_paused(&self, _view: &View, _settings: &Settings, screen: &mut Canvas) {
        builds::draw_paused(self, screen);
    }

    fn results(&self, _profile: &Profile) -> Results {
        Results { panel: results::PANEL, ..Results::default() }
    }

    fn draw_results(&self, view: &View, area: Rect, age: Ticks, screen: &mut Canvas) {
        results::draw(self, view, area, age, screen);
    }

    fn continuation(&self) -> Option<(&'static str, Command)> {
        let play_on = Command { play_on: true, ..Command::default() };
        (self.phase == Phase::Won).then_some(("Play on", play_on))
    }

    fn ranking(&self) -> Ranking {
        progress::ranking(self)
    }

    fn update_profile(&self, events: &[Event], profile: &mut Profile) {
        progress::count(self, events, profile);
        almanac::note(self, events, profile);
    }

    fn save(&self) -> Option<Vec<u8>> {
        (self.phase != Phase::Lost).then(|| encode(self))
    }

    fn load(_version: u16, bytes: &[u8], _setup: &Setup) -> Result<Self, Unreadable> {
        saved::load(bytes)
    }

    fn report(&self) -> impl Serialize {
        Report::new(self)
    }
}
