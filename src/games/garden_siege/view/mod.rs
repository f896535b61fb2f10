//! Events to particles and sounds, and state to pixels.

mod actors;
mod confirm;
mod cottage;
pub mod cover;
mod daylight;
mod debris;
mod decals;
mod describe;
mod describe_attributes;
mod describe_mechanisms;
mod describe_stats;
mod describe_waves;
mod description;
pub mod drawings;
mod field;
mod garden;
mod hero;
mod hud;
mod inventory;
mod lawn;
pub mod option_cards;
mod overlays;
mod page_ui;
mod pages;
mod plant_panel;
mod reactions;
mod results;
mod scene;
mod shop;
mod sound;
mod sprites;
#[cfg(test)]
mod tests;
mod top_bar;

use super::controls;
use super::cursor::Cursor;
use super::rules::{Adventure, Command, Event, Page, Phase, ShopCommand};
use crate::engine::audio::Cue;
use crate::engine::game::Stage;
use crate::engine::geometry::IVec2;
use crate::engine::gfx::palette::INK;
use crate::engine::gfx::{Canvas, Paint, Rect, SCREEN};
use crate::engine::input::{Input, MenuAction};
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, count_down, ticks};
use page_ui::Context;
use pages::Pages;
use scene::Scene;

/// How long the field stays in view after a wave, before the shop takes any input.
const INTERLUDE: Ticks = ticks(1.8);
/// How long it takes to fade out at the end of that.
const FADE: Ticks = ticks(0.2);

/// Everything that is shown but not saved.
pub struct View {
    scene: Scene,
    pages: Pages,
    cursor: Cursor,
    /// How much longer the field stays in view.
    interlude: Ticks,
}

impl View {
    pub(super) fn new(run: &Adventure) -> Self {
        Self {
            scene: Scene::new(run),
            pages: Pages::default(),
            cursor: Cursor::default(),
            interlude: 0,
        }
    }

    /// The shop or garden, if one is showing.
    fn page(&self, run: &Adventure) -> Option<Page> {
        if let (Phase::Visiting(page), 0) = (run.phase, self.interlude) { Some(page) } else { None }
    }

    pub(super) fn read(&mut self, run: &Adventure, input: &Input, stage: &mut Stage) -> Command {
        match run.phase {
            Phase::Opening(_) if input.any_pressed() => ShopCommand::Continue.into(),
            Phase::Visiting(page) => {
                self.cursor
                    .follow_device(input, MenuAction::ALL.iter().any(|&action| input.menu(action)));
                let (sprites, uses_pointer) = (&self.scene.sprites, self.cursor.uses_pointer);
                let context = Context {
                    page,
                    state: &run.state,
                    sprites,
                    settings: stage.settings,
                    uses_pointer,
                };
                Command { shop: self.pages.read(context, input, stage.cues), ..Command::default() }
            }
            _ => controls::command(&run.field, &mut self.cursor, input),
        }
    }

    pub(super) fn present(&mut self, run: &Adventure, events: &[Event], stage: &mut Stage) {
        count_down(&mut self.interlude);
        self.pages.tick();
        for event in events {
            match *event {
                Event::WaveCleared if run.phase != Phase::Won => {
                    (self.interlude, self.pages) = (INTERLUDE, Pages::after_wave(INTERLUDE));
                }
                Event::Shopped(command) => self.pages.follow(command, &run.state),
                Event::Hurt(_) => stage.rumble[0] = 0.5,
                _ => {}
            }
            self.scene.react(run, event, stage);
            sound::play(event, self.scene.streak, stage.cues);
        }
        self.scene.tick(run, stage.settings);
        let (song, danger) = sound::music(run, self.page(run));
        stage.cues.push(Cue::Music(song, danger));
    }

    pub(super) fn draw_scene(&self, run: &Adventure, settings: &Settings, screen: &mut Canvas) {
        self.scene.sprites.bake_ahead();
        match (run.phase, self.page(run)) {
            (Phase::Opening(age), _) => cottage::draw_opening(run.state.gardener, age, screen),
            (_, Some(Page::Shop)) => shop::draw_backdrop(screen),
            (_, Some(Page::Garden)) => self.scene.draw_lawn(IVec2::ZERO, screen),
            _ => field::draw(run, &self.scene, settings, screen),
        }
    }

    pub(super) fn draw_interface(&self, run: &Adventure, settings: &Settings, screen: &mut Canvas) {
        let sprites = &self.scene.sprites;
        match (run.phase, self.page(run)) {
            (Phase::Opening(age), _) => cottage::draw_captions(age, screen),

            (_, Some(page)) => {
                let uses_pointer = self.cursor.uses_pointer;
                self.pages.draw(
                    Context { page, state: &run.state, sprites, settings, uses_pointer },
                    screen,
                );
            }
            _ => hud::draw(run, &self.scene, &self.cursor, settings, screen),
        }
        // The field fades out as the interlude ends.
        if (1..FADE).contains(&self.interlude) {
            screen.fill(SCREEN, Paint::Tint(INK, 256 * (FADE - self.interlude) / FADE));
        }
    }

    pub(super) fn draw_paused(&self, run: &Adventure, settings: &Settings, screen: &mut Canvas) {
        // The shop and the garden are too busy to stand behind more panels.
        if self.page(run).is_some() {
            self.draw_scene(run, settings, screen);
            screen.fill(SCREEN, Paint::Tint(INK, 110));
        }
        inventory::draw_beside_pause(run, &self.scene.sprites, settings.pointer, screen);
    }

    pub(super) fn draw_results(
        &self,
        run: &Adventure,
        area: Rect,
        age: Ticks,
        screen: &mut Canvas,
    ) {
        results::draw(run, &self.scene.sprites, area, age, screen);
    }
}
