//! Bug Squasher as a [`Game`]: its rules, joined to its controls, view and bot.

use serde::Serialize;

use super::assets::{art, songs, sounds};
use super::bot;
use super::controls;
use super::report::Report;
use super::rules::{Command, Event, Phase, Squasher};
use super::view::{View, cover, level_select, panels};
use super::{demo, guide};
use crate::engine::bot::{Handicap, Skill};
use crate::engine::game::{Demo, Game, Outcome, Ranking, Results, Setup, Stage, Status};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::info::Info;
use crate::engine::input::Input;
use crate::engine::profile::Profile;
use crate::engine::save::encode;
use crate::engine::settings::Settings;
use crate::engine::time::Ticks;

const INFO: Info = Info {
    name: "bugs",
    family: "bugs",
    title: "BUG SQUASHER",
    blurb: "One swatter stands between the bugs and your picnic. Let none through.",
    designer: "sonejah21",
    logo: &[&art::LOGO_GOO, &art::LOGO_BUG, &art::LOGO_SQUASHER],
    cover: Some(cover::paint),
    title_song: Some(&songs::STROLL),
    guide: guide::TIPS,
    max_level: 10_000,
    max_bodies: 10_000,
    pages: &[&level_select::LINK],
    actions: controls::ACTIONS,
    fixed_controls: controls::FIXED,
    touch: controls::TOUCH,
    overlays: &["cleared"],
    sounds: sounds::ALL,
    has_top_ten: true,
    ..Info::USUAL
};

impl Game for Squasher {
    type Command = Command;
    type Event = Event;
    type View = View;

    const INFO: &'static Info = &INFO;

    fn new(setup: &Setup) -> Self {
        Self::start(setup.seed, setup.level)
    }

    fn demo(demo: Demo) -> Self {
        demo::stage(demo)
    }

    fn sustain_demo(&mut self, demo: Demo) {
        demo::sustain(self, demo);
    }

    fn tick(&mut self, command: &Command, events: &mut Vec<Event>) {
        self.advance(command, events);
    }

    fn bot(&self) -> Command {
        bot::play(self, Skill::Middling)
    }

    fn handicapped_bot(&self, handicap: &mut Handicap<Command>) -> Command {
        bot::play(self, handicap.skill)
    }

    fn status(&self) -> Status {
        Status {
            tick: self.tick,
            outcome: if self.phase == Phase::Lost { Outcome::Lost } else { Outcome::Playing },
            level: self.level.number,
            score: self.tally.score(),
            players: 1,
            bodies: self.bugs.len(),
            screen: if self.phase == Phase::Intermission { "cleared" } else { "play" },
        }
    }

    fn ranking(&self) -> Ranking {
        Ranking { note: format!("Level {}", self.level.number), ..Ranking::default() }
    }

    fn update_profile(&self, events: &[Event], profile: &mut Profile) {
        if events.contains(&Event::LevelCleared) {
            profile.stats.raise(level_select::BEST_LEVEL, u64::from(self.level.number) + 1);
        }
    }

    fn results(&self, _: &Profile) -> Results {
        Results { offers_new_run: false, ..Results::default() }
    }

    fn draws_pointer(&self, _: &Settings) -> bool {
        true
    }

    fn view(&self) -> View {
        View::new(self)
    }

    fn read(&self, view: &mut View, input: &Input, stage: &mut Stage) -> Command {
        let next_level = view.next_level_chosen(self, input, stage.cues);
        Command { next_level, ..controls::command(self.swatter, &mut view.mouse, input) }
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

    fn draw_results(&self, _: &View, area: Rect, age: Ticks, screen: &mut Canvas) {
        panels::draw_results(self, area, age, screen);
    }

    fn snapshot(&self) -> Vec<u8> {
        encode(self)
    }

    fn report(&self) -> impl Serialize {
        Report::new(self)
    }
}
