//! The adventure as a [`Game`]: its rules, joined to its controls, view, bot and saved form.

use std::rc::Rc;

use serde::Serialize;

use super::assets::{art, songs, sounds};
use super::bot::{self, Plan};
use super::data::{Gardener, MAX_ZOMBIES, Threat};
use super::options::{self, GARDENER, THREAT};
use super::report::Report;
use super::rules::{Adventure, Command, Event, Page, Phase, RunState, ShopCommand};
use super::view::{View, cover};
use super::{controls, custom_items, demo, guide, layout, saved, unlocks};
use crate::engine::bot::Handicap;
use crate::engine::game::{Demo, Game, Outcome, Ranking, Results, Setup, Stage, Status};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::{Canvas, HEIGHT, Rect, WIDTH};
use crate::engine::info::{Info, Mode, Parsed, PlayerFile, text_of};
use crate::engine::input::Input;
use crate::engine::profile::Profile;
use crate::engine::save::{Unreadable, encode};
use crate::engine::settings::Settings;
use crate::engine::time::Ticks;

const INFO: Info = Info {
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
    start_options: &[&GARDENER, &THREAT],
    status_corner: ivec2(WIDTH - 140, HEIGHT),
    score_name: "kills",
    level_name: "Wave",
    overlays: &["shop", "garden"],
    max_level: 10_000,
    max_bodies: MAX_ZOMBIES,
    actions: controls::ACTIONS,
    touch: controls::TOUCH,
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

/// Tells a run what the player has unlocked, and of the items that they have written.
fn apply_profile(state: &mut RunState, setup: &Setup) {
    state.merge_unlock_counts(&setup.profile.achievements.counts);
    if let Some(items) = setup.player_file::<Vec<_>>() {
        state.add_custom_items(items.to_vec());
    }
}

/// Whether these events hold a win that unlocks things.
fn has_fair_win(run: &Adventure, events: &[Event]) -> bool {
    events.contains(&Event::Won) && !run.is_boss_fight && !run.state.head_start
}

impl Game for Adventure {
    type Command = Command;
    type Event = Event;
    type View = View;

    const INFO: &'static Info = &INFO;

    fn new(setup: &Setup) -> Self {
        let mut state = RunState::new(setup.seed, setup.level - 1);
        (state.threat, state.head_start) = (Threat::ALL[setup.choice(&THREAT)], setup.head_start);
        state.equip(Gardener::ALL[setup.choice(&GARDENER)]);
        apply_profile(&mut state, setup);
        let run = match setup.mode {
            BOSS_FIGHT => Self::before_the_boss(state),
            _ if setup.from_menu => Self::with_opening(state),
            _ => Self::resume(state),
        };
        Self { earlier_wins: options::wins(&setup.profile), ..run }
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

    fn handicapped_bot(&self, handicap: &mut Handicap<Command>) -> Command {
        bot::play_handicapped(self, Plan::for_run(&self.state), handicap)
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
        let label = match self.phase {
            Phase::Won | Phase::Lost if self.is_boss_fight => "Same build",
            Phase::Won => "Play on",
            _ => return None,
        };
        Some((label, ShopCommand::Continue.into()))
    }

    /// The panel leaves the brawl, or the beaten boss, in view.
    fn results(&self, _profile: &Profile) -> Results {
        let is_on_the_right = self.phase == Phase::Lost && self.field.brawl_is_on_the_left();
        Results { panel: layout::results_panel(is_on_the_right), ..Results::default() }
    }

    fn ranking(&self) -> Ranking {
        Ranking { table: None, best: (!self.state.head_start).then_some(""), ..Ranking::default() }
    }

    fn update_profile(&self, events: &[Event], profile: &mut Profile) {
        if !self.is_boss_fight {
            unlocks::count(events, &mut profile.achievements);
        }
        if has_fair_win(self, events) {
            options::count_win(self.state.threat, profile);
        }
    }

    fn view(&self) -> View {
        View::new(self)
    }

    fn read(&self, view: &mut View, input: &Input, stage: &mut Stage) -> Command {
        view.read(self, input, stage)
    }

    fn present(&self, view: &mut View, events: &[Event], stage: &mut Stage) {
        stage.save_now |= events.iter().any(|event| {
            matches!(
                event,
                Event::Shopped(_) | Event::WaveCleared | Event::ShopYield(_) | Event::Lost
            )
        });
        if has_fair_win(self, events) {
            stage.news = options::news_of_win(self.state.threat, self.earlier_wins);
        }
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
        encode(&(
            &self.state,
            self.tick,
            &self.last_build,
            self.on_the_field().then_some(&self.field),
        ))
    }

    /// A wave leaves the run state alone until it ends, so a save during one is of the last garden.
    fn save(&self) -> Option<Vec<u8>> {
        (self.phase != Phase::Lost).then(|| saved::store(&self.state))
    }

    fn load(version: u16, bytes: &[u8], setup: &Setup) -> Result<Self, Unreadable> {
        let mut state = saved::load(version, bytes)?;
        apply_profile(&mut state, setup);
        Ok(Self { earlier_wins: options::wins(&setup.profile), ..Self::resume(state) })
    }

    fn report(&self) -> impl Serialize {
        Report::new(self)
    }
}
