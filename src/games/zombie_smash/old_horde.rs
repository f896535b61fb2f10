//! Horde mode as a [`Game`]: its rules, joined to the campaign's controls, view and bot.

use serde::Serialize;

use super::assets::{art, songs, sounds};
use super::controls::{self, switch};
use super::report::Report;
use super::rules::{Event, Horde, Intent};
use super::view::ground::ARENAS;
use super::view::hud::OVERRUN;
use super::view::{BattleView, cover, results};
use super::{achievements, bot, campaign, guide, saved};
use crate::engine::audio::Cue;
use crate::engine::game::{Demo, Game, Outcome, Ranking, Setup, Stage, Status};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::FIRE;
use crate::engine::gfx::{Canvas, Rect, WIDTH};
use crate::engine::info::Info;
use crate::engine::input::Input;
use crate::engine::profile::Profile;
use crate::engine::settings::Settings;
use crate::engine::time::{Clock, Ticks, ticks};
use crate::engine::ui::hud::Banner;
use crate::games::zombie_smash::data::PLAYERS;

/// How long the keys are shown at the start.
const LESSON: Ticks = ticks(7.0);
/// The crowd at which the music is at its fullest.
const FULL_DANGER_CROWD: f32 = 5000.0;

const INFO: Info = Info {
    name: "horde",
    title: "ZOMBIE HORDE",
    designer: "",
    guide: guide::HORDE,
    level_name: "Minute",
    blurb: "One last stand against ten thousand. How many can you take with you?",
    logo: &[&art::LOGO_SPLAT, &art::LOGO_ZOMBIE, &art::LOGO_HORDE],
    cover: Some(cover::horde),
    max_level: 60,
    max_bodies: 200_000,
    run_format: None,
    has_top_ten: true,
    ..campaign::INFO
};

impl Game for Horde {
    type Command = [Intent; PLAYERS];
    type Event = Event;
    type View = BattleView;

    const INFO: &'static Info = &INFO;

    fn new(setup: &Setup) -> Self {
        Self::start(setup, setup.switches[switch::FRIENDLY_FIRE])
    }

    fn demo(demo: Demo) -> Self {
        match demo {
            Demo::Attract { seed } => {
                Self::siege(&Setup { players: 2, ..Setup::usual(&INFO, seed) }, 3000)
            }
            Demo::Benchmark { bodies } => Self::siege(
                &Setup { players: 2, ..Setup::usual(&INFO, 1) },
                bodies.unwrap_or(10_000),
            ),
        }
    }

    fn tick(&mut self, intents: &Self::Command, events: &mut Vec<Event>) {
        self.advance(intents, events);
    }

    fn bot(&self) -> Self::Command {
        bot::horde(self)
    }

    fn status(&self) -> Status {
        Status {
            tick: self.tick,
            outcome: if self.battle.all_dead() { Outcome::Lost } else { Outcome::Playing },
            level: self.level(),
            score: self.battle.kills(),
            players: self.battle.players.len(),
            bodies: self.battle.zombies.len(),
            screen: "play",
        }
    }

    fn ranking(&self) -> Ranking {
        Ranking {
            note: format!("{}P, {}", self.battle.players.len(), Clock(self.tick)),
            ..Ranking::default()
        }
    }

    fn update_profile(&self, events: &[Event], profile: &mut Profile) {
        achievements::count(&self.battle, events, &mut profile.achievements);
    }

    fn view(&self) -> BattleView {
        let seed = self.battle.rng.state() as u32;
        let mut view = BattleView::new(
            &self.battle,
            WIDTH as f32 / Self::VIEW.x,
            &ARENAS[seed as usize % ARENAS.len()],
            seed,
        );
        view.hud.announcer.announce(Banner {
            title: "HERE THEY COME",
            number: None,
            detail: "Keep moving. Grab the crates.",
            color: FIRE[1],
        });
        view
    }

    fn read(&self, view: &mut BattleView, input: &Input, stage: &mut Stage) -> Self::Command {
        controls::intents(
            &self.battle,
            input,
            stage.settings,
            input.pointer.map(|at| view.in_arena(at)),
        )
    }

    fn present(&self, view: &mut BattleView, events: &[Event], stage: &mut Stage) {
        if self.tick == 1 {
            stage.cues.play(&sounds::ROAR);
        }
        if events.contains(&Event::Lost) {
            view.hud.announcer.announce(OVERRUN);
        }
        view.present(&self.battle, events, stage);
        let danger = self.battle.zombies.len() as f32 / FULL_DANGER_CROWD + 0.1;
        stage.cues.push(Cue::Music((!self.battle.all_dead()).then_some(&songs::HORDE), danger));
    }

    fn draw_scene(&self, view: &BattleView, settings: &Settings, screen: &mut Canvas) {
        view.draw(&self.battle, settings, screen);
        view.draw_supplies(self, screen);
    }

    fn draw_interface(&self, view: &BattleView, settings: &Settings, screen: &mut Canvas) {
        view.draw_minimap(self, screen);
        view.hud.draw(&self.battle, &Clock(self.tick), self.battle.kills(), screen);
        if self.tick < LESSON.into() {
            view.hud.draw_keys(&self.battle, settings, true, screen);
        }
    }

    fn draw_results(&self, _: &BattleView, area: Rect, age: Ticks, screen: &mut Canvas) {
        let headlines: [(_, &dyn std::fmt::Display); 3] = [
            ("Kills", &Grouped(self.battle.kills())),
            ("Time", &Clock(self.tick)),
            ("Still standing", &Grouped(self.battle.zombies.len() as u64)),
        ];
        results::draw(&self.battle, &headlines, area, age, screen);
    }

    fn snapshot(&self) -> Vec<u8> {
        saved::horde(self)
    }

    fn report(&self) -> impl Serialize {
        Report::new(&self.battle, self.battle.zombies.len() as u32)
    }
}
