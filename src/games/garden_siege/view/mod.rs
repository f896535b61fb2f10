//! Events to particles and sounds, and state to pixels.

mod actors;
mod cottage;
pub mod cover;
mod daylight;
mod debris;
mod decals;
mod describe;
mod describe_attributes;
mod description;
pub mod drawings;
mod field;
mod garden;
mod hud;
mod inventory;
mod lawn;
mod page_ui;
mod pages;
mod plant_panel;
mod reactions;
mod results;
mod scene;
mod shop;
mod sound;
mod sprites;

use super::rules::{Adventure, Event, Page, Phase, RunState, ShopCommand};
use crate::engine::audio::{Cue, Cues};
use crate::engine::game::Stage;
use crate::engine::geometry::IVec2;
use crate::engine::gfx::palette::INK;
use crate::engine::gfx::{Canvas, Paint, Rect, SCREEN};
use crate::engine::input::Input;
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::Menu;
use page_ui::{PageUi, Selection};
use scene::Scene;

/// How long the field stays in view after a wave, before the shop takes any input.
const INTERLUDE: Ticks = ticks(1.3);

const FADE: Ticks = ticks(0.2);

/// Everything that is shown but not saved.
pub struct View {
    scene: Scene,
    menu: Menu,
    selection: Selection,
    /// How much longer the field stays in view.
    interlude: Ticks,
}

impl View {
    pub(super) fn new(run: &Adventure) -> Self {
        let (scene, selection) = (Scene::new(run), Selection::default());
        Self { scene, menu: Menu::unfocused(), selection, interlude: 0 }
    }

    /// The shop or garden, if one is showing.
    fn page(&self, run: &Adventure) -> Option<Page> {
        if let (Phase::Visiting(page), 0) = (run.phase, self.interlude) { Some(page) } else { None }
    }

    pub(super) fn read_page(
        &mut self,
        state: &RunState,
        page: Page,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<ShopCommand> {
        let (mut command, sprites) = (None, &self.scene.sprites);
        self.menu.read(input, cues, &mut |ui| {
            (command, self.selection) =
                pages::run(PageUi::new(ui, state, sprites, self.selection, None), page);
        });
        command
    }

    pub(super) fn present(&mut self, run: &Adventure, events: &[Event], stage: &mut Stage) {
        count_down(&mut self.interlude);
        self.selection.tick();
        for event in events {
            match *event {
                Event::WaveCleared if run.phase != Phase::Won => {
                    (self.interlude, self.menu) =
                        (INTERLUDE, Menu::unfocused().locked_for(INTERLUDE));
                    self.selection = Selection::default();
                }
                Event::Shopped(command) => {
                    self.selection.follow(command, &run.state);
                    if let ShopCommand::Show(_) = command {
                        self.menu = Menu::unfocused();
                    }
                }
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
            (Phase::Opening(age), _) => cottage::draw_opening(age, screen),
            (_, Some(Page::Shop)) => shop::draw_backdrop(screen),
            (_, Some(Page::Garden)) => self.scene.draw_lawn(IVec2::ZERO, screen),
            _ => field::draw(run, &self.scene, settings, screen),
        }
    }

    pub(super) fn draw_interface(&self, run: &Adventure, settings: &Settings, screen: &mut Canvas) {
        let sprites = &self.scene.sprites;
        match (run.phase, self.page(run)) {
            (Phase::Opening(age), _) => cottage::draw_captions(age, screen),

            (_, Some(page)) => self.menu.draw(screen, &mut |ui| {
                pages::run(
                    PageUi::new(ui, &run.state, sprites, self.selection, settings.pointer),
                    page,
                );
            }),
            _ => hud::draw(run, &self.scene, settings, screen),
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
