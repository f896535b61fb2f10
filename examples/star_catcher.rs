//! A whole game in one file: slide the basket, catch the stars, and drop no more than three.
//!
//! Play it with `cargo run --example star_catcher`. The tour's seventh chapter explains it.

use std::process::ExitCode;

use serde::Serialize;
use zombie_smash::engine::assets::sounds;
use zombie_smash::engine::game::{Game, Outcome, Setup, Stage, Status};
use zombie_smash::engine::geometry::{Vec2, ivec2, vec2};
use zombie_smash::engine::gfx::effects::{Effects, Speck};
use zombie_smash::engine::gfx::palette::{BLUE, EARTH, GOLD};
use zombie_smash::engine::gfx::{Canvas, Paint, Pen, Rect, SCREEN};
use zombie_smash::engine::info::Info;
use zombie_smash::engine::input::Input;
use zombie_smash::engine::keys::key;
use zombie_smash::engine::rng::Rng;
use zombie_smash::engine::save::encode;
use zombie_smash::engine::settings::{Action, Settings};
use zombie_smash::engine::ui::style;
use zombie_smash::shell::Entry;

// Positions are in pixels, and speeds in pixels a tick.
const BASKET_Y: f32 = 330.0;
const BASKET_REACH: f32 = 30.0;
const BASKET_SPEED: f32 = 7.0;
const TICKS_BETWEEN_STARS: u64 = 50;
const LIVES: u32 = 3;

#[derive(Serialize)]
struct Catcher {
    tick: u64,
    basket_x: f32,
    stars: Vec<Vec2>,
    caught: u64,
    lives: u32,
    rng: Rng,
}

enum Event {
    Caught(Vec2),
    Dropped(Vec2),
}

impl Game for Catcher {
    /// Which way to slide, from -1 for left to 1 for right.
    type Command = f32;
    type Event = Event;
    type View = Effects;

    const INFO: &'static Info = &Info {
        name: "stars",
        family: "stars",
        title: "STAR CATCHER",
        blurb: "Catch the falling stars. Drop three, and it is over.",
        actions: &[
            Action::new("Left", &[key("a"), key("left")], &[]),
            Action::new("Right", &[key("d"), key("right")], &[]),
        ],
        has_top_ten: true,
        ..Info::USUAL
    };

    fn new(setup: &Setup) -> Self {
        let rng = Rng::new(setup.seed);
        Self { tick: 0, basket_x: 320.0, stars: Vec::new(), caught: 0, lives: LIVES, rng }
    }

    fn tick(&mut self, slide: &f32, events: &mut Vec<Event>) {
        if self.lives == 0 {
            return;
        }
        self.basket_x = (self.basket_x + slide * BASKET_SPEED).clamp(0.0, 640.0);
        if self.tick.is_multiple_of(TICKS_BETWEEN_STARS) {
            self.stars.push(vec2(self.rng.between(100.0, 540.0), -10.0));
        }
        self.tick += 1;
        self.stars.iter_mut().for_each(|star| star.y += 2.0 + self.caught as f32 / 10.0);
        for star in self.stars.extract_if(.., |star| star.y >= BASKET_Y) {
            if (star.x - self.basket_x).abs() <= BASKET_REACH {
                self.caught += 1;
                events.push(Event::Caught(star));
            } else {
                self.lives = self.lives.saturating_sub(1);
                events.push(Event::Dropped(star));
            }
        }
    }

    fn bot(&self) -> f32 {
        let gap = self.stars.first().map_or(0.0, |lowest| lowest.x - self.basket_x);
        if gap.abs() < BASKET_SPEED { 0.0 } else { gap.signum() }
    }

    fn status(&self) -> Status {
        let outcome = if self.lives == 0 { Outcome::Lost } else { Outcome::Playing };
        let (tick, score, bodies) = (self.tick, self.caught, self.stars.len());
        Status { tick, outcome, level: 1, score, players: 1, bodies, screen: "play" }
    }

    fn snapshot(&self) -> Vec<u8> {
        encode(self)
    }

    fn view(&self) -> Effects {
        Effects::new(1.0)
    }

    fn read(&self, _: &mut Effects, input: &Input, _: &mut Stage) -> f32 {
        let (player, left, right) = (0, 0, 1);
        input.axis(player, left, right)
    }

    fn present(&self, effects: &mut Effects, events: &[Event], stage: &mut Stage) {
        effects.tick();
        for event in events {
            let (at, speck, sound) = match *event {
                Event::Caught(at) => (at, Speck::Spark, &sounds::MENU_CHOOSE),
                Event::Dropped(at) => (at, Speck::Dirt, &sounds::MENU_REFUSE),
            };
            effects.scatter(speck, at, 60, 3.0, vec2(0.0, -2.0));
            stage.cues.play_at(sound, at.x, 1.0);
        }
    }

    fn draw_scene(&self, effects: &Effects, settings: &Settings, screen: &mut Canvas) {
        screen.fill(SCREEN, Paint::Solid(BLUE[0]));
        for star in &self.stars {
            Pen::heading(GOLD, 3).write(screen, star.as_ivec2() - ivec2(0, 10), &'★');
        }
        let basket = vec2(self.basket_x, BASKET_Y + 8.0).as_ivec2();
        style::slab(screen, Rect::around(basket, 2 * BASKET_REACH as i32, 16), EARTH[2], EARTH[0]);
        effects.draw(ivec2(0, 0), settings.options.flash(), screen);
    }

    fn draw_interface(&self, _: &Effects, _: &Settings, screen: &mut Canvas) {
        let line = format_args!("Stars {} · Lives {}", self.caught, self.lives);
        style::plated(screen, ivec2(320, 14), style::TEXT, &line);
    }
}

fn main() -> ExitCode {
    static CATALOG: &[Entry] = &[Entry::of::<Catcher>()];
    zombie_smash::platform::main(CATALOG)
}
