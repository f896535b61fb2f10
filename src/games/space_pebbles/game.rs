//! Space Pebbles as a [`Game`]: its rules, joined to its controls, view and bot.

use serde::Serialize;

use super::assets::{art, songs, sounds};
use super::data::{PLAYERS, POINTS_PER_SECTOR};
use super::report::Report;
use super::rules::{Command, Event, Pebbles};
use super::view::{View, cover, results};
use super::{bot, controls};
use super::{demo, guide};
use crate::engine::bot::Handicap;
use crate::engine::game::{Demo, Game, Outcome, Ranking, Setup, Stage, Status};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::info::{Info, Mode, ScoreTable};
use crate::engine::input::Input;
use crate::engine::save::encode;
use crate::engine::settings::Settings;
use crate::engine::time::{Clock, Ticks};

const INFO: Info = Info {
    name: "pebbles",
    family: "pebbles",
    title: "SPACE PEBBLES",
    blurb: "Drift, shoot and shield through endless rocks. A friend can drop in at any time.",
    designer: "Eloi Fromangé-Gonin",
    logo: &[&art::LOGO_ORBIT, &art::LOGO_SPACE, &art::LOGO_PEBBLES],
    cover: Some(cover::paint),
    title_song: Some(&songs::TITLE),
    guide: guide::TIPS,
    modes: &[Mode::new("One player").for_players(1), Mode::new("Two players").for_players(2)],
    max_players: PLAYERS,
    level_name: "Sector",
    max_level: 50,
    max_bodies: 5000,
    actions: controls::ACTIONS,
    touch: controls::TOUCH,
    sounds: sounds::ALL,
    has_top_ten: true,
    score_tables: &[
        ScoreTable::new("one-player", "One player"),
        ScoreTable::new("two-players", "Two players"),
        ScoreTable::retired("", "Before version 0.3"),
    ],
    ..Info::USUAL
};

impl Game for Pebbles {
    type Command = Command;
    type Event = Event;
    type View = View;

    const INFO: &'static Info = &INFO;

    fn new(setup: &Setup) -> Self {
        Self::start(setup.seed, setup.players, u64::from(setup.level - 1) * POINTS_PER_SECTOR)
    }

    fn demo(demo: Demo) -> Self {
        demo::stage(demo)
    }

    fn sustain_demo(&mut self, demo: Demo) {
        demo::sustain(self, demo);
    }

    fn tick(&mut self, command: &Command, events: &mut Vec<Event>) {
        // Room for a bomb that breaks every rock at once, so that no frame stops for memory.
        events.reserve(self.rocks.capacity());
        self.advance(command, events);
    }

    fn bot(&self) -> Command {
        bot::play(self, bot::PRACTISED)
    }

    fn handicapped_bot(&self, handicap: &mut Handicap<Command>) -> Command {
        bot::play(self, handicap.skill.into())
    }

    fn status(&self) -> Status {
        Status {
            tick: self.tick,
            outcome: if self.is_over() { Outcome::Lost } else { Outcome::Playing },
            level: 1 + (self.score / POINTS_PER_SECTOR) as u32,
            score: self.score,
            players: self.ships.len(),
            bodies: self.rocks.len(),
            screen: "play",
        }
    }

    fn ranking(&self) -> Ranking {
        let table = Some(INFO.score_tables[self.ships.len() - 1].name);
        Ranking { table, note: Clock(self.tick).to_string(), ..Ranking::default() }
    }

    fn view(&self) -> View {
        View::new()
    }

    fn read(&self, _: &mut View, input: &Input, _: &mut Stage) -> Command {
        controls::command(&self.ships, input)
    }

    fn present(&self, view: &mut View, events: &[Event], stage: &mut Stage) {
        view.present(self, events, stage);
    }

    fn draw_scene(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.draw(self, settings, screen);
    }

    fn draw_interface(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.hud.draw(self, settings, screen);
    }

    fn draw_results(&self, _: &View, area: Rect, age: Ticks, screen: &mut Canvas) {
        results::draw(self, area, age, screen);
    }

    fn snapshot(&self) -> Vec<u8> {
        encode(self)
    }

    fn report(&self) -> impl Serialize {
        Report::new(self)
    }
}
