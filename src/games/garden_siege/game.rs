//! The adventure as a [`Game`]: its rules, joined to its controls, view, bot and saved form.

use std::rc::Rc;

use serde::Serialize;

use super::assets::{art, songs, sounds};
use super::bot::{self, Plan};
use super::data::MAX_ZOMBIES;
use super::report::Report;
use super::rules::{Adventure, Command, Event, Page, Phase, ShopCommand};
use super::view::{View, cover};
use super::{controls, custom_items, demo, guide, saved, unlocks};
use crate::engine::game::{Demo, Game, Outcome, Setup, Stage, Status};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::info::{Info, Mode, Parsed, PlayerFile, text_of};
use crate::engine::input::Input;
use crate::engine::profile::Profile;
use crate::engine::save::{Unreadable, encode};
use crate::engine::settings::Settings;
use crate::engine::time::Ticks;

pub(super) const INFO: Info = Info {
    name: "garden",
    family: "garden",
    title: "GARDEN SIEGE",
    blurb: "Hold your garden for twenty waves, with a frying pan and the plants that you breed.",
    designer: "an unnamed author",
    logo: &[&art::LOGO_LEAVES, &art::LOGO_GARDEN, &art::LOGO_SIEGE],
    cover: Some(cover::paint),
    title_song: Some(&songs::MORNING),
    guide: guide::TIPS,
    modes: &[
        Mode::new("Adventure"),
        Mode { name: Some("garden-boss"), is_saved: false, ..Mode::new("Boss Fight") },
    ],
    score_name: "kills",
    level_name: "Wave",
    overlays: &["shop", "garden"],
    max_level: 10_000,
    max_bodies: MAX_ZOMBIES,
    actions: controls::ACTIONS,
    fixed_controls: controls::FIXED,
    achievements: &unlocks::UNLOCKS,
    achievements_name: "Unlocks",
    sounds: sounds::ALL,
    run_format: Some(saved::FORMAT),
    player_file: Some(PlayerFile {
        name: "items.json",
        folder: None,
        max_mebibytes: 1,
        parse: parse_items,
    }),
    ..Info::USUAL
};

/// The index of Boss Fight among the modes.
const BOSS_FIGHT: usize = 1;

fn parse_items(_name: &str, bytes: &[u8]) -> Result<Parsed, String> {
    let (items, warnings) = custom_items::read(text_of(bytes)?)?;
    Ok(Parsed { value: Rc::new(items), warnings })
}

impl Adventure {
    /// The same run, with what the player has unlocked and the items that they have written.
    fn equipped(mut self, setup: &Setup) -> Self {
        self.state.merge_unlock_counts(&setup.profile.achievements.counts);
        self.field.unlock_counts = self.state.unlock_counts;
        if let Some(items) = setup.player_file::<Vec<_>>() {
            self.state.add_custom_items(items.to_vec());
        }
        self
    }
}

impl Game for Adventure {
    type Command = Command;
    type Event = Event;
    type View = View;

    const INFO: &'static Info = &INFO;

    fn new(setup: &Setup) -> Self {
        let run = if setup.mode == BOSS_FIGHT {
            Self::before_the_boss(setup)
        } else {
            Self::start(setup)
        };
        run.equipped(setup)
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
        bot::play(self, Plan::for_run(&self.state))
    }

    fn status(&self) -> Status {
        Status {
            tick: self.tick,
            outcome: match self.phase {
                Phase::Won => Outcome::Won,
                Phase::Lost => Outcome::Lost,
                _ => Outcome::Playing,
            },
            level: self.wave(),
            score: self.kills(),
            players: 1,
            bodies: self.field.zombies.len(),
            screen: match self.phase {
                Phase::Opening(_) => "opening",
                Phase::Visiting(Page::Shop) => "shop",
                Phase::Visiting(Page::Garden) => "garden",
                _ => "play",
            },
        }
    }

    fn continuation(&self) -> Option<(&'static str, Command)> {
        (self.phase == Phase::Won && !self.is_boss_fight)
            .then_some(("Endless waves", ShopCommand::Continue.into()))
    }

    fn update_profile(&self, events: &[Event], profile: &mut Profile) {
        if !self.is_boss_fight {
            unlocks::count(events, &mut profile.achievements);
        }
    }

    fn view(&self) -> View {
        View::new(self)
    }

    fn read(&self, view: &mut View, input: &Input, stage: &mut Stage) -> Command {
        match self.phase {
            Phase::Opening(_) if !input.presses.is_empty() => ShopCommand::Continue.into(),
            Phase::Visiting(page) => Command {
                shop: view.read_page(&self.state, page, input, stage.cues),
                ..Command::default()
            },
            _ => controls::command(&self.field, input),
        }
    }

    fn present(&self, view: &mut View, events: &[Event], stage: &mut Stage) {
        stage.save_now |= events.iter().any(|event| {
            matches!(
                event,
                Event::Shopped(_) | Event::WaveCleared | Event::ShopYield(_) | Event::Lost
            )
        });
        view.present(self, events, stage);
    }

    fn draw_scene(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.draw_scene(self, settings, screen);
    }

    fn draw_interface(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.draw_interface(self, settings, screen);
    }

    fn draw_paused(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.draw_paused(self, settings, screen);
    }

    fn draw_results(&self, view: &View, area: Rect, age: Ticks, screen: &mut Canvas) {
        view.draw_results(self, area, age, screen);
    }

    /// Between waves the field is only scenery, which a continued run does not have.
    fn snapshot(&self) -> Vec<u8> {
        encode(&(&self.state, self.tick, self.on_the_field().then_some(&self.field)))
    }

    /// A wave leaves the run state alone until it ends, so a save during one is of the last garden.
    fn save(&self) -> Option<Vec<u8>> {
        (self.phase != Phase::Lost).then(|| saved::store(&self.state))
    }

    fn load(version: u16, bytes: &[u8], setup: &Setup) -> Result<Self, Unreadable> {
        saved::load(version, bytes).map(|state| Self::resume(state).equipped(setup))
    }

    fn report(&self) -> impl Serialize {
        Report::new(self)
    }
}
