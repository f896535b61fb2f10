//! What the picture of a wave remembers from tick to tick: the lawn, particles and timers.

use super::debris::Debris;
use super::lawn::{self, MARGIN};
use super::sprites::Sprites;
use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::gfx::effects::{Effects, Speck};
use crate::engine::gfx::palette::{EARTH, FIRE, RED};
use crate::engine::gfx::shake::Shake;
use crate::engine::gfx::{Canvas, Paint};
use crate::engine::rng::Rng;
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::hud::Announcer;
use crate::games::garden_siege::data::{AuraKind, Item, Mechanism, Rarity, Reward, Stat, Unlock};
use crate::games::garden_siege::layout::{TILE, to_pixels};
use crate::games::garden_siege::rules::Adventure;

/// How long the edges stay red after the hero is hurt.
pub const PAIN: Ticks = ticks(0.4);
/// The items that the hero wears.
pub const HATS: [Item; 3] = [Item::ClayCrock, Item::IronKettle, Item::PaddedHelmet];

pub struct Scene {
    pub sprites: Sprites,
    pub lawn: Canvas,
    pub effects: Effects,
    pub debris: Debris,
    pub shake: Shake,
    pub announcer: Announcer,
    pub rng: Rng,
    /// Counts every tick, for things that move by themselves.
    pub age: Ticks,
    /// How long since the wave began or ended.
    pub phase_age: Ticks,
    pub pain: Ticks,
    /// The share of the health bar that a fresh wound still covers.
    pub health_trail: f32,
    /// How long the coin and sun counters go on bouncing.
    pub bounces: [Ticks; 2],
    /// How long until another number may float up.
    pub numbers_wait: Ticks,
    /// How many pickups have been collected in quick succession.
    pub streak: u32,
    /// How long until that streak is over.
    pub streak_left: Ticks,
}

impl Scene {
    pub fn new(run: &Adventure) -> Self {
        let mut scene = Self {
            sprites: Sprites::new(),
            lawn: Canvas::new(0, 0),
            effects: Effects::new(1.0),
            debris: Debris::new(),
            shake: Shake::default(),
            announcer: Announcer::default(),
            rng: Rng::new(5),
            age: 0,
            phase_age: 0,
            pain: 0,
            health_trail: 1.0,
            bounces: [0; 2],
            numbers_wait: 0,
            streak: 0,
            streak_left: 0,
        };
        scene.repaint_lawn(run);
        scene
    }

    /// Paints a fresh lawn, with its lanterns' light, and the hero's spoils and red items standing along its foot.
    pub fn repaint_lawn(&mut self, run: &Adventure) {
        self.lawn = lawn::paint(run.field.open_columns(), run.field.wave.number);
        run.state
            .garden
            .sprouted()
            .for_each(|(_, potted)| self.sprites.bake_plant_ahead(potted.plant));
        // A lantern never moves, so its light is painted once.
        for lantern in run.field.defenders.iter().filter(|defender| defender.is_lantern()) {
            let (centre, radius) =
                (to_pixels(lantern.position) + MARGIN as f32, lantern.stats[Stat::Reach] * TILE);
            self.lawn.disc(centre, radius, Paint::Tint(FIRE[3], 36));
            self.lawn.ring(centre, radius, 1.0, Paint::Tint(FIRE[3], 110));
        }
        let is_earned =
            |item| Unlock::ALL.iter().any(|unlock| unlock.row().reward == Reward::Item(item));
        let trophies = run.state.owned().filter(|entry| {
            entry.rarity == Rarity::Red
                || entry.built_in.is_some_and(|item| is_earned(item) && !HATS.contains(&item))
        });
        for (index, entry) in (0..).zip(trophies) {
            let position = ivec2(MARGIN + 34 + index * 24, self.lawn.area().height - MARGIN - 13);
            self.lawn.ellipse(
                position.as_vec2() + vec2(0.0, 8.0),
                vec2(11.0, 4.0),
                Paint::Solid(EARTH[1]),
            );
            self.sprites.item(entry.icon, true).draw(&mut self.lawn, position);
        }
    }

    /// Leaves a mark where a zombie fell: a flower, and blood if the player wants it.
    pub fn stain(&mut self, position: Vec2, gore: f32) {
        let position = position + MARGIN as f32 + vec2(0.0, 8.0);
        for _ in 0..(5.0 * gore) as u32 {
            let drop =
                position + self.rng.direction() * vec2(9.0, 5.0) * self.rng.between(0.0, 1.0);
            let radius = self.rng.between(1.0, 3.0);
            self.lawn.ellipse(drop, vec2(radius * 1.4, radius), Paint::Tint(RED[0], 60));
        }
        lawn::flower(&mut self.lawn, position.as_ivec2(), &mut self.rng);
    }

    pub fn tick(&mut self, run: &Adventure, settings: &Settings) {
        let field = &run.field;
        (self.age, self.phase_age) = (self.age.wrapping_add(1), self.phase_age.saturating_add(1));
        for timer in self.bounces.iter_mut().chain([&mut self.pain, &mut self.numbers_wait]) {
            count_down(timer);
        }
        if count_down(&mut self.streak_left) {
            self.streak = 0;
        }
        let health = field.hero.health as f32 / field.full_health() as f32;
        self.health_trail = (self.health_trail - 0.006).max(health);
        self.effects.tick();
        self.debris.tick();
        self.announcer.tick();
        self.shake.tick(settings.options.shake.share(), &mut self.rng);
        for defender in field.defenders.iter().filter(|_| self.age.is_multiple_of(5)) {
            if let Mechanism::Aura(AuraKind::Heat | AuraKind::Burning) = defender.mechanism {
                let position = to_pixels(defender.position) + self.rng.direction() * 6.0;
                self.effects.scatter(Speck::Spark, position, 2, 0.4, vec2(0.0, -1.3));
            }
        }
    }

    pub fn draw_lawn(&self, offset: IVec2, screen: &mut Canvas) {
        screen.paste(&self.lawn, offset - MARGIN);
    }

    /// The pixel at a position on the field, as the shake has moved it.
    pub fn to_screen(&self, tiles: Vec2) -> Vec2 {
        to_pixels(tiles) + self.shake.offset.as_vec2()
    }
}
