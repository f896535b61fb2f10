//! How the game looks and sounds. Nothing here can change the rules.

pub mod cover;
mod frame;
mod hud;
mod pickups;
mod reactions;
pub mod results;
mod rocks;
mod ships;
mod sky;
mod sound;

use super::rules::{Event, Pebbles};
use crate::engine::game::Stage;
use crate::engine::gfx::Canvas;
use crate::engine::gfx::effects::Effects;
use crate::engine::gfx::shake::Shake;
use crate::engine::rng::Rng;
use crate::engine::settings::Settings;
use crate::engine::time::Ticks;
use crate::engine::ui::hud::draw_damage_vignette;
use frame::Frame;
use hud::Hud;
use rocks::Rocks;
use ships::Ships;
use sky::Sky;
use sound::Sound;

/// How much of the red of a wreck is left after each tick.
const VIGNETTE_KEPT: f32 = 0.95;

/// The art, particles and animations of one run.
pub struct View {
    /// What is written over the field.
    pub hud: Hud,
    sky: Sky,
    rocks: Rocks,
    ships: Ships,
    effects: Effects,
    sound: Sound,
    shake: Shake,
    /// How red the edges of the screen are, from 0 to 1.
    vignette: f32,
    /// The view's own clock, which runs on after the run is lost.
    now: Ticks,
    rng: Rng,
}

impl View {
    /// A view with nothing going on yet.
    pub fn new() -> Self {
        Self {
            hud: Hud::default(),
            sky: Sky::new(),
            rocks: Rocks::new(),
            ships: Ships::new(),
            effects: Effects::new(1.0),
            sound: Sound::default(),
            shake: Shake::default(),
            vignette: 0.0,
            now: 0,
            rng: Rng::new(0),
        }
    }

    /// Moves the view on by a tick, and shows and sounds that tick's events.
    pub fn present(&mut self, game: &Pebbles, events: &[Event], stage: &mut Stage) {
        let options = stage.settings.options;
        self.now += 1;
        self.vignette *= VIGNETTE_KEPT;
        self.sky.tick(game);
        self.effects.tick();
        self.rocks.tick(game, &mut self.effects, &mut self.rng);
        self.ships.tick(game, &mut self.rng);
        for blast in &game.blasts {
            pickups::stoke_blast(blast, options.flashes, &mut self.effects, &mut self.rng);
        }
        for &event in events {
            self.react(game, event, stage);
        }
        self.shake.tick(options.shake.share(), &mut self.rng);
        self.hud.tick(game, events);
        self.sound.present(game, events, stage.cues);
    }

    /// Draws the field, from the back to the front.
    pub fn draw(&self, game: &Pebbles, settings: &Settings, screen: &mut Canvas) {
        let flash = settings.options.flash();
        let frame = Frame { now: self.now, offset: self.shake.offset.as_vec2(), flash };
        self.sky.draw(&frame, screen);
        game.blasts.iter().for_each(|blast| pickups::draw_blast(blast, &frame, screen));
        self.rocks.draw(game, &frame, screen);
        self.effects.draw(self.shake.offset, flash, screen);
        game.meteors().for_each(|meteor| rocks::draw_meteor(meteor, &frame, screen));
        game.pickups.iter().for_each(|pickup| pickups::draw(pickup, &frame, screen));
        self.ships.draw(game, &frame, screen);
        draw_damage_vignette(self.vignette, flash, screen);
    }
}
