//! The campaign as a [`Game`]: its rules, joined to its controls, view, bot and saved form.

use serde::Serialize;

use super::assets::{art, songs, sounds};
use super::controls::{self, Aim};
use super::data::PLAYERS;
use super::report::Report;
use super::rules::{Campaign, Command, Event, Honcho, Phase};
use super::view::arenas::Arena;
use super::view::hud::Hud;
use super::view::shop::ShopView;
use super::view::tutorial::Tutorial;
use super::view::{BattleView, cover, crosshair, in_arena, results};
use super::{achievements, bot, demo, guide, options, saved};
use crate::engine::audio::Cue;
use crate::engine::bot::Handicap;
use crate::engine::game::{Demo, Game, Outcome, Results, Setup, Stage, Status};
use crate::engine::gfx::{Canvas, Rect};
use crate::engine::info::{Info, Mode};
use crate::engine::input::Input;
use crate::engine::profile::Profile;
use crate::engine::save::{Unreadable, encode};
use crate::engine::settings::Settings;
use crate::engine::time::Ticks;

pub(super) const INFO: Info = Info {
    name: "zombies",
    family: "zombies",
    title: "ZOMBIE SMASH",
    blurb: "Smash zombies, spend their DNA on research, and hunt down the Head Honcho.",
    designer: "ashtinwang",
    logo: &[&art::LOGO_SPLAT, &art::LOGO_ZOMBIE, &art::LOGO_SMASH],
    cover: Some(cover::campaign),
    title_song: Some(&songs::TITLE),
    sounds: sounds::ALL,
    guide: guide::CAMPAIGN,
    modes: &[Mode::new("One player").for_players(1), Mode::new("Two players").for_players(2)],
    start_options: &[&controls::AIM, &options::DIFFICULTY, &options::WEAPONS],
    max_players: PLAYERS,
    max_level: 10_000,
    max_bodies: 400,
    actions: controls::ACTIONS,
    touch: controls::TOUCH,
    switches: controls::SWITCHES,
    achievements: &achievements::ACHIEVEMENTS,
    score_name: "kills",
    run_format: Some(saved::FORMAT),
    ..Info::USUAL
};

/// The campaign's view.
pub struct View {
    battle: BattleView,
    hud: Hud,
    tutorial: Tutorial,
    shop: ShopView,
}

impl Game for Campaign {
    type Command = Command;
    type Event = Event;
    type View = View;

    const INFO: &'static Info = &INFO;

    fn new(setup: &Setup) -> Self {
        options::new_run(setup)
    }

    fn tick(&mut self, command: &Command, events: &mut Vec<Event>) {
        self.advance(command, events);
    }

    fn status(&self) -> Status {
        let is_shopping = matches!(self.phase, Phase::Shopping(_));
        Status {
            tick: self.tick,
            outcome: match self.phase {
                Phase::Won => Outcome::Won,
                Phase::Lost => Outcome::Lost,
                _ => Outcome::Playing,
            },
            level: self.level.number + u32::from(is_shopping),
            score: self.battle.kills(),
            players: self.battle.players.len(),
            bodies: self.battle.zombies.len(),
            screen: if is_shopping { "shop" } else { "play" },
        }
    }

    fn snapshot(&self) -> Vec<u8> {
        encode(self)
    }

    fn view(&self) -> View {
        View {
            battle: BattleView::new(self.status().level),
            hud: Hud::new(self),
            tutorial: Tutorial::new(self),
            shop: ShopView::default(),
        }
    }

    fn read(&self, view: &mut View, input: &Input, stage: &mut Stage) -> Command {
        let mut command = Command { join: input.pad_joining(), ..Command::default() };
        if let Phase::Shopping(player) = self.phase {
            command.action = view.shop.read(self, player, input, stage);
        } else {
            let pointer = input.pointer.map(in_arena);
            command.intents = controls::intents(&self.battle, input, stage.settings, pointer);
        }
        command
    }

    fn present(&self, view: &mut View, events: &[Event], stage: &mut Stage) {
        if events.contains(&Event::ShopOpened) {
            view.battle.repaint(self.status().level);
        }
        if self.tick == 1 {
            stage.cues.play(&sounds::LEVEL_BEGIN);
        }
        view.battle.present(&self.battle, events, stage);
        view.hud.tick(self, events);
        view.tutorial.tick(self.level.number, events, view.hud.has_caption(&self.battle));
        view.shop.present(self, events);
        stage.save_now |=
            events.iter().any(|event| matches!(event, Event::Shopped(_) | Event::ShopOpened));

        let song = match (self.phase, self.level.honcho) {
            (Phase::Fighting, Honcho::Here { .. }) => Some(&songs::HONCHO),
            (Phase::Fighting, _) => Some(Arena::of_level(self.level.number).row().song),
            (Phase::Shopping(_), _) => Some(&songs::SHOP),
            (Phase::Won, _) => Some(&songs::DAWN),
            (Phase::Cleared(_) | Phase::Lost, _) => None,
        };
        stage.cues.push(Cue::Music(song, view.battle.danger()));
    }

    fn draw_scene(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.battle.draw(&self.battle, settings, screen);
    }

    fn draw_interface(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        if let Phase::Shopping(player) = self.phase {
            return view.shop.draw(self, player, settings, screen);
        }
        view.hud.draw(self, screen);
        if self.phase == Phase::Fighting {
            view.tutorial.draw_keys(&self.battle, settings, screen);
            if !view.hud.has_caption(&self.battle) {
                view.tutorial.draw_tip(screen);
            }
        }
        if let Some(pointer) = settings.pointer.filter(|_| self.draws_pointer(settings)) {
            let player = &self.battle.players[0];
            let spread = player.cooldown as f32 / player.weapon().row().cooldown.max(10) as f32;
            crosshair::draw(pointer, spread, player.reloading > 0, screen);
        }
    }

    fn draws_pointer(&self, settings: &Settings) -> bool {
        matches!(self.phase, Phase::Fighting | Phase::Cleared(_))
            && controls::aim_of(0, settings) == Aim::Mouse
    }

    fn bot(&self) -> Command {
        bot::command(self)
    }

    fn handicapped_bot(&self, handicap: &mut Handicap<Command>) -> Command {
        bot::handicapped(self, handicap)
    }

    fn demo(demo: Demo) -> Self {
        demo::stage(Self::new(&demo::setup(&INFO, demo)), demo)
    }

    fn results(&self, _: &Profile) -> Results {
        Results { panel: results::PANEL, ..Results::default() }
    }

    fn draw_results(&self, _: &View, area: Rect, age: Ticks, screen: &mut Canvas) {
        results::draw(self, area, age, screen);
    }

    fn continuation(&self) -> Option<(&'static str, Command)> {
        let label = match self.phase {
            Phase::Won => "Play on",
            Phase::Lost if self.checkpoint.is_some() => "Retry from the shop",
            _ => return None,
        };
        Some((label, Command { carry_on: true, ..Command::default() }))
    }

    fn update_profile(&self, events: &[Event], profile: &mut Profile) {
        achievements::count(&self.battle, events, &mut profile.achievements);
    }

    /// A lost run is kept as its retry, so that closing the game does not throw an hour away.
    fn save(&self) -> Option<Vec<u8>> {
        if self.phase != Phase::Lost {
            return Some(saved::store(self));
        }
        let mut retried = self.clone();
        retried.advance(&self.continuation()?.1, &mut Vec::new());
        Some(saved::store(&retried))
    }

    fn load(version: u16, bytes: &[u8], _: &Setup) -> Result<Self, Unreadable> {
        saved::load(version, bytes)
    }

    fn report(&self) -> impl Serialize {
        Report::new(self)
    }
}
