//! Boss Fight: the adventure's last wave, with money to burn. It keeps no save, and earns nothing.

use serde::Serialize;

use super::game;
use super::rules::{Adventure, Command, Event};
use super::view::View;
use crate::engine::game::{Demo, Game, Setup, Stage, Status};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::info::Info;
use crate::engine::input::Input;
use crate::engine::settings::Settings;
use crate::engine::time::Ticks;

/// One try at the Crypt Baron.
#[derive(Clone, Debug)]
pub struct BossFight(pub Adventure);

impl Game for BossFight {
    type Command = Command;
    type Event = Event;
    type View = View;

    const INFO: &'static Info = &Info {
        name: "garden-boss",
        title: "Boss Fight",
        blurb: "Spend a fortune, then face the Crypt Baron.",
        cover: None,
        max_level: 1,
        run_format: None,
        ..game::INFO
    };

    fn new(setup: &Setup) -> Self {
        Self(Adventure::before_the_boss(setup))
    }

    fn demo(demo: Demo) -> Self {
        Self(Adventure::demo(demo))
    }

    fn sustain_demo(&mut self, demo: Demo) {
        self.0.sustain_demo(demo);
    }

    fn use_counts(&mut self, counts: &[u64]) {
        self.0.use_counts(counts);
    }

    fn use_own_file(&mut self, text: &str) -> Result<Vec<String>, String> {
        self.0.use_own_file(text)
    }

    fn tick(&mut self, command: &Command, events: &mut Vec<Event>) {
        self.0.tick(command, events);
    }

    fn bot(&self) -> Command {
        self.0.bot()
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn view(&self) -> View {
        self.0.view()
    }

    fn read(&self, view: &mut View, input: &Input, stage: &mut Stage) -> Command {
        self.0.read(view, input, stage)
    }

    fn present(&self, view: &mut View, events: &[Event], stage: &mut Stage) {
        view.present(&self.0, events, stage);
    }

    fn draw_scene(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        self.0.draw_scene(view, settings, screen);
    }

    fn draw_interface(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        self.0.draw_interface(view, settings, screen);
    }

    fn draw_paused(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        self.0.draw_paused(view, settings, screen);
    }

    fn draw_results(&self, view: &View, area: Rect, age: Ticks, screen: &mut Canvas) {
        self.0.draw_results(view, area, age, screen);
    }

    fn snapshot(&self) -> Vec<u8> {
        self.0.snapshot()
    }

    fn report(&self) -> impl Serialize {
        self.0.report()
    }
}
