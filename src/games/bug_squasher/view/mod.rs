//! How the game looks and sounds. Nothing here can change the rules.

mod bugs;
pub mod cover;
mod daylight;
mod garden;
mod goo;
mod hud;
pub mod level_select;
pub mod panels;
mod picnic;
mod sound;
mod swatter;

use super::rules::{Event, Phase, Squasher};
use crate::engine::audio::Cues;
use crate::engine::game::Stage;
use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::gfx::Canvas;
use crate::engine::gfx::effects::{Effects, Form, Speck};
use crate::engine::gfx::palette::{BLUE, BONE, GOLD, RED};
use crate::engine::gfx::shake::Shake;
use crate::engine::input::Input;
use crate::engine::rng::Rng;
use crate::engine::settings::{Options, Settings, Showing};
use crate::engine::time::Ticks;
use crate::engine::ui::Menu;
use bugs::Swarm;
use daylight::Daylight;
use garden::Garden;
use goo::Goo;
use hud::Hud;
use swatter::Swatter;

/// Everything that is seen, and is no part of the rules.
pub struct View {
    /// The lawn, blanket and food, with this level's splats painted in.
    ground: Canvas,
    garden: Garden,
    swarm: Swarm,
    goo: Goo,
    swatter: Swatter,
    effects: Effects,
    shake: Shake,
    hud: Hud,
    /// The button between levels.
    menu: Menu,
    /// Where the mouse was on the last tick.
    pub mouse: Option<IVec2>,
    /// Where the bug that ended the game got through.
    breach: Option<Vec2>,
    /// The view's own clock, which runs on after the game is over.
    now: Ticks,
    rng: Rng,
}

impl View {
    /// A view of `game` on a clean blanket.
    pub fn new(game: &Squasher) -> Self {
        let (daylight, mut rng) = (Daylight::of(game.level.number), Rng::new(game.rng.state()));
        Self {
            ground: picnic::paint(daylight, &mut rng),
            garden: Garden::new(daylight),
            swarm: Swarm::new(),
            goo: Goo::new(daylight),
            swatter: Swatter::default(),
            effects: Effects::new(1.0),
            shake: Shake::default(),
            hud: Hud::new(game),
            menu: Menu::new(),
            mouse: None,
            breach: None,
            now: 0,
            rng,
        }
    }

    /// Works the button between levels. True when it is pressed.
    pub fn next_level_chosen(&mut self, game: &Squasher, input: &Input, cues: &mut Cues) -> bool {
        let mut chosen = false;
        self.menu.read(input, cues, &mut |ui| chosen = panels::next_level_button(game, ui));
        chosen
    }

    /// Moves on by a tick, and shows and sounds that tick's events.
    pub fn present(&mut self, game: &Squasher, events: &[Event], stage: &mut Stage) {
        let options = stage.settings.options;
        self.now = self.now.wrapping_add(1);
        self.goo.tick(&mut self.ground);
        self.swatter.tick();
        self.effects.tick();
        self.hud.tick(game);
        for &event in events {
            self.show(event, game, &options);
            stage.rumble[0] = stage.rumble[0].max(match event {
                Event::Squashed { .. } => 0.25,
                Event::Lost { .. } => 1.0,
                _ => 0.0,
            });
        }
        self.shake.tick(options.shake.share(), &mut self.rng);
        sound::play(game, events, stage.cues);
    }

    fn show(&mut self, event: Event, game: &Squasher, options: &Options) {
        match event {
            Event::Swatted { at } => {
                self.swatter.strike();
                self.effects.add(Form::Ring { radius: 28.0, color: BONE }, at, 12);
            }
            Event::Squashed { bug, points } => {
                self.goo.splat(&bug, options.gore.share(), &mut self.ground, &mut self.rng);
                let (direction, size) = (self.rng.direction(), bug.kind.row().radius + 9.0);
                self.effects.add(Form::Star { direction, size }, bug.at, 7);
                let above = bug.at - vec2(0.0, 8.0);
                self.effects.add(Form::Gain { number: points, color: GOLD }, above, 45);
                self.shake.kick(size / 9.0);
            }
            Event::Combo { at, bugs, points } => {
                let words = Form::Words { number: bugs, text: " at once!", color: BLUE[4] };
                self.effects.add(words, at - vec2(0.0, 44.0), 60);
                self.effects.add(
                    Form::Gain { number: points, color: BLUE[4] },
                    at - vec2(0.0, 32.0),
                    60,
                );
                self.effects.add(Form::Ring { radius: 44.0, color: BLUE[4] }, at, 18);
            }
            Event::MultiplierRose { to } => {
                let words = Form::Words { number: to, text: "× points!", color: BONE };
                self.effects.add(words, game.swatter - vec2(0.0, 20.0), 60);
                self.effects.add(Form::Ring { radius: 56.0, color: GOLD }, game.swatter, 24);
                self.effects.scatter(Speck::Glitter, game.swatter, 40, 4.0, Vec2::ZERO);
            }
            Event::Missed { at, multiplier_lost } => {
                let text = if multiplier_lost > 1 { "Streak lost" } else { "Miss" };
                self.effects.add(Form::Words { number: 0, text, color: RED[3] }, at, 35);
            }
            Event::LevelCleared => self.menu = Menu::new().after_play(),
            Event::LevelBegan => *self = Self { mouse: self.mouse, ..Self::new(game) },
            Event::Lost { at } => {
                self.breach = Some(at);
                self.effects.scatter(Speck::Dirt, at, 50, 5.0, Vec2::NEG_X);
                self.shake.kick(7.0);
            }
        }
    }

    /// Draws the picnic and everything on it, from the ground up.
    pub fn draw_scene(&self, game: &Squasher, settings: &Settings, screen: &mut Canvas) {
        let offset = self.shake.offset;
        if offset != IVec2::ZERO {
            // This fills the strip that the shaken ground leaves bare.
            screen.paste(&self.ground, IVec2::ZERO);
        }
        screen.paste(&self.ground, offset);
        // Pausing must be no way to take aim.
        if settings.showing != Showing::Paused {
            if game.phase == Phase::Playing {
                self.swarm.draw_warnings(&game.bugs, self.now, screen);
            }
            self.swarm.draw(&game.bugs, self.now, offset, screen);
        }
        self.goo.draw(offset, screen);
        self.garden.draw(self.now, offset, screen);
        self.effects.draw(offset, settings.options.flash(), screen);
        if settings.showing == Showing::Attract {
            // The title draws no interface, and the bot's swatter is worth watching.
            self.swatter.draw(game.swatter, screen);
        }
    }

    /// Draws what the player reads, over the scene.
    pub fn draw_interface(&self, game: &Squasher, settings: &Settings, screen: &mut Canvas) {
        if let Some(breach) = self.breach {
            panels::draw_game_over(game, breach, screen);
        } else if game.phase == Phase::Intermission {
            panels::draw_cleared(game, screen);
            self.menu.draw(screen, &mut |ui| _ = panels::next_level_button(game, ui));
        } else {
            self.hud.draw(game, settings, screen);
        }
        // The swatter is the pointer, so it goes over everything.
        self.swatter.draw(game.swatter, screen);
    }
}
