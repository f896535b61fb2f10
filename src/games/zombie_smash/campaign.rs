//! The campaign as a [`Game`]: its rules, joined to its controls, view, bot and saved form.

use serde::Serialize;

use super::assets::{art, songs, sounds};
use super::controls::{self, action, switch};
use super::data::WEAPONS;
use super::report::Report;
use super::rules::{Campaign, Command, Event, Honcho, Kind, Phase, ShopAction};
use super::view::ground::Arena;
use super::view::hud::OVERRUN;
use super::view::{BattleView, COLORS, cover, results, shop};
use super::{achievements, bot, demo, guide, saved};
use crate::engine::audio::Cue;
use crate::engine::game::{Demo, Game, Outcome, Setup, Stage, Status};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, FIRE, GOLD, GREEN};
use crate::engine::gfx::{Canvas, HEIGHT, Rect};
use crate::engine::info::{Info, Mode};
use crate::engine::input::Input;
use crate::engine::profile::Profile;
use crate::engine::save::{Unreadable, encode};
use crate::engine::settings::Settings;
use crate::engine::time::{Clock, Ticks, ticks};
use crate::engine::ui::Menu;
use crate::engine::ui::hud::{self, Banner};

const PIXELS_PER_METRE: f32 = 80.0;
/// How long the keys are shown at the start of a run, and of each later level.
const FIRST_LESSON: Ticks = ticks(10.0);
const REMINDER: Ticks = ticks(4.0);

pub(super) const INFO: Info = Info {
    name: "zombies",
    family: "zombies",
    title: "ZOMBIE SMASH",
    blurb: "Smash zombies, spend their DNA on research, and hunt down the Head Honcho.",
    logo: &[&art::LOGO_SPLAT, &art::LOGO_ZOMBIE, &art::LOGO_SMASH],
    cover: Some(cover::campaign),
    guide: guide::CAMPAIGN,
    modes: &[Mode::new("One player").for_players(1), Mode::new("Two players").for_players(2)],
    max_players: 2,
    max_level: 10_000,
    max_bodies: 400,
    start_options: &[&WEAPONS],
    actions: controls::ACTIONS,
    touch: controls::TOUCH,
    switches: controls::SWITCHES,
    achievements: &achievements::ACHIEVEMENTS,
    sounds: sounds::ALL,
    title_song: Some(&songs::TITLE),
    run_format: Some(saved::FORMAT),
    score_name: "kills",
    designer: "ashtinwang",
    ..Info::USUAL
};

/// The campaign's view.
pub struct View {
    battle: BattleView,
    shop: Menu,
    /// How long this level has been on the screen.
    level_age: Ticks,
}

impl Game for Campaign {
    type Command = Command;
    type Event = Event;
    type View = View;

    const INFO: &'static Info = &INFO;

    fn new(setup: &Setup) -> Self {
        Self::start(setup, setup.switches[switch::FRIENDLY_FIRE])
    }

    fn demo(demo: Demo) -> Self {
        demo::stage(Self::new(&demo::setup(&INFO, demo)), demo)
    }

    fn tick(&mut self, command: &Command, events: &mut Vec<Event>) {
        self.advance(command, events);
    }

    fn bot(&self) -> Command {
        bot::campaign(self)
    }

    fn status(&self) -> Status {
        Status {
            tick: self.tick,
            outcome: match self.phase {
                Phase::Won => Outcome::Won,
                Phase::Lost => Outcome::Lost,
                _ => Outcome::Playing,
            },
            level: self.level.number,
            score: self.battle.kills(),
            players: self.battle.players.len(),
            bodies: self.battle.zombies.len(),
            screen: if matches!(self.phase, Phase::Shopping(_)) { "shop" } else { "play" },
        }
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

    fn view(&self) -> View {
        let level = self.level.number;
        let mut battle =
            BattleView::new(&self.battle, PIXELS_PER_METRE, Arena::of_level(level), level);
        if self.tick == 0 {
            battle.hud.announcer.announce(level_banner(level));
        }
        View { battle, shop: Menu::unfocused(), level_age: 0 }
    }

    fn read(&self, view: &mut View, input: &Input, stage: &mut Stage) -> Command {
        let mut command = Command::default();
        if let Phase::Shopping(player) = self.phase {
            view.shop
                .read(input, stage.cues, &mut |ui| command.action = shop::page(self, player, ui));
        } else {
            let pointer = input.pointer.map(|at| view.battle.in_arena(at));
            command.intents = controls::intents(&self.battle, input, stage.settings, pointer);
        }
        command
    }

    fn present(&self, view: &mut View, events: &[Event], stage: &mut Stage) {
        view.level_age = view.level_age.saturating_add(1);
        for event in events {
            match event {
                Event::ShopOpened => view.shop = Menu::unfocused().after_play(),
                Event::Shopped(ShopAction::Done) => view.shop = Menu::unfocused(),
                _ => {}
            }
            if *event == Event::LevelBegan {
                view.battle.repaint(Arena::of_level(self.level.number), self.level.number);
                view.level_age = 0;
            }
            stage.save_now |= matches!(event, Event::Shopped(_) | Event::ShopOpened);
            self.banner(event)
                .into_iter()
                .for_each(|banner| view.battle.hud.announcer.announce(banner));
        }
        if self.tick == 1 {
            stage.cues.play(&sounds::LEVEL_BEGIN);
        }
        view.battle.present(&self.battle, events, stage);
        let song = match (self.phase, self.level.honcho) {
            (Phase::Fighting, Honcho::Here { .. }) => Some(&songs::HONCHO),
            (Phase::Fighting, _) => Some(&songs::FIGHT),
            (Phase::Shopping(_), _) => Some(&songs::SHOP),
            _ => None,
        };
        stage.cues.push(Cue::Music(song, view.battle.danger()));
    }

    fn draw_scene(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        view.battle.draw(&self.battle, settings, screen);
    }

    fn draw_interface(&self, view: &View, settings: &Settings, screen: &mut Canvas) {
        if let Phase::Shopping(player) = self.phase {
            return view.shop.draw(screen, &mut |ui| _ = shop::page(self, player, ui));
        }
        let battle = &self.battle;
        view.battle.hud.draw(
            battle,
            &format_args!("Level {}", self.level.number),
            self.zombies_left() as u64,
            screen,
        );
        let (basics, fighting) = (self.tick < FIRST_LESSON.into(), self.phase == Phase::Fighting);
        let long_wait =
            self.level.next_spawn().is_some_and(|due| due > self.level.clock + ticks(0.5));
        if fighting && (basics || view.level_age < REMINDER) {
            view.battle.hud.draw_keys(battle, settings, basics, screen);
        } else if let Some((player, _)) =
            battle.living_players().next().filter(|_| battle.zombies.is_empty() && long_wait)
        {
            hud::draw_prompts(
                player,
                &[(&[action::ATTACK], "call the next zombie", true)],
                COLORS[player],
                HEIGHT - 62,
                settings,
                screen,
            );
        }
    }

    fn draw_results(&self, _: &View, area: Rect, age: Ticks, screen: &mut Canvas) {
        let flawless = self.phase == Phase::Won && self.retries == 0;
        let headlines: [(_, &dyn std::fmt::Display); 4] = [
            ("Level", &self.level.number),
            ("Time", &Clock(self.tick)),
            ("Kills", &Grouped(self.battle.kills())),
            if flawless { ("No retries", &"★★★") } else { ("Retries", &self.retries) },
        ];
        results::draw(&self.battle, &headlines, area, age, screen);
    }

    fn snapshot(&self) -> Vec<u8> {
        encode(self)
    }

    /// A lost run is kept as its retry, so that closing the game does not throw an hour away.
    fn save(&self) -> Option<Vec<u8>> {
        if self.phase != Phase::Lost {
            return Some(saved::campaign(self));
        }
        let mut retried = self.clone();
        retried.advance(&self.continuation()?.1, &mut Vec::new());
        Some(saved::campaign(&retried))
    }

    fn load(_version: u16, bytes: &[u8], _: &Setup) -> Result<Self, Unreadable> {
        saved::load(bytes)
    }

    fn report(&self) -> impl Serialize {
        Report::new(&self.battle, self.level.planned)
    }
}

impl Campaign {
    fn banner(&self, event: &Event) -> Option<Banner> {
        let (title, detail, color) = match event {
            Event::LevelBegan => return Some(level_banner(self.level.number)),
            Event::LevelCleared => ("LEVEL CLEARED", "Back to the laboratory.", GREEN[3]),
            Event::ZombieSpawned { kind: Kind::Honcho, .. } => {
                ("HEAD HONCHO", "Kill him, and it is over.", FIRE[1])
            }
            Event::Won => ("VICTORY", "The Head Honcho is dead, for good this time.", GOLD),
            Event::Lost => return Some(OVERRUN),
            _ => return None,
        };
        Some(Banner { title, number: None, detail, color })
    }
}

fn level_banner(level: u32) -> Banner {
    Banner { title: "LEVEL", number: Some(level), detail: Arena::of_level(level).name, color: BONE }
}
