//! The field as it is seen: the lawn, and everything that is drawn on it, from the bottom up.

use super::debris::Debris;
use super::lawn::{self, MARGIN};
use super::sprites::Sprites;
use super::{actors, daylight, in_pixels, marks, pictures};
use crate::engine::geometry::{IVec2, Vec2, degrees_of, heading, ivec2, vec2};
use crate::engine::gfx::effects::{Effects, Speck};
use crate::engine::gfx::palette::{BONE, EARTH, GREEN, INK, RED};
use crate::engine::gfx::shake::Shake;
use crate::engine::gfx::{Canvas, Paint, Pose};
use crate::engine::rng::Rng;
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::hud::{Announcer, draw_damage_vignette};
use crate::games::garden_siege::data::{
    Air, Figure, Item, Mechanism, Missile, PICKUP_LIFE, Pattern, Prize, Rarity, SUN, Unlock,
};
use crate::games::garden_siege::rules::{Adventure, Field, Loot, Phase, Shot, Source};

/// How long the edges stay red after the hero is hurt.
pub const PAIN: Ticks = ticks(0.4);
/// The items that the hero wears.
pub const HATS: [Item; 3] = [Item::ClayCrock, Item::IronKettle, Item::PaddedHelmet];

/// What the field's picture remembers from tick to tick.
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
        scene.mow(run);
        scene
    }

    /// Paints a fresh lawn, with the hero's spoils and red items standing along its foot.
    pub fn mow(&mut self, run: &Adventure) {
        self.lawn = lawn::paint(run.field.open_columns(), run.field.wave.number);
        let is_earned = |item| Unlock::ALL.iter().any(|u| u.row().prize == Prize::Item(item));
        let trophies = run.estate.owned().filter(|ware| {
            ware.rarity == Rarity::Red
                || ware.item.is_some_and(|i| is_earned(i) && !HATS.contains(&i))
        });
        for (number, ware) in (0..).zip(trophies) {
            let at = ivec2(MARGIN + 34 + number * 24, self.lawn.area().height - MARGIN - 13);
            self.lawn.ellipse(
                at.as_vec2() + vec2(0.0, 8.0),
                vec2(11.0, 4.0),
                Paint::Solid(EARTH[1]),
            );
            self.sprites.item(ware.icon, true).draw(&mut self.lawn, at);
        }
    }

    /// Leaves a mark where a zombie fell: a flower, and blood if the player wants it.
    pub fn stain(&mut self, at: Vec2, gore: f32) {
        let at = at + MARGIN as f32 + vec2(0.0, 8.0);
        for _ in 0..(5.0 * gore) as u32 {
            let drop = at + self.rng.direction() * vec2(9.0, 5.0) * self.rng.between(0.0, 1.0);
            let radius = self.rng.between(1.0, 3.0);
            self.lawn.ellipse(drop, vec2(radius * 1.4, radius), Paint::Tint(RED[0], 60));
        }
        lawn::flower(&mut self.lawn, at.as_ivec2(), &mut self.rng);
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
            if let Mechanism::Aura(Air::Heat | Air::Burning) = defender.mechanism {
                let at = in_pixels(defender.at) + self.rng.direction() * 6.0;
                self.effects.scatter(Speck::Spark, at, 2, 0.4, vec2(0.0, -1.3));
            }
        }
    }

    pub fn draw_lawn(&self, offset: IVec2, screen: &mut Canvas) {
        screen.paste(&self.lawn, offset - MARGIN);
    }

    pub fn draw(&self, run: &Adventure, settings: &Settings, screen: &mut Canvas) {
        let (field, offset, flash) = (&run.field, self.shake.offset, settings.options.flash());
        self.draw_lawn(offset, screen);
        daylight::draw_butterflies(self.age, screen);
        marks::draw_on_ground(field, self, screen);
        actors::draw(run, self, flash, screen);
        self.debris.draw(offset, screen);
        field.shots.iter().for_each(|shot| self.draw_shot(field, shot, screen));
        marks::draw_in_air(field, self, screen);
        self.draw_pickups(field, screen);
        self.effects.draw(offset, flash, screen);
        if run.phase == Phase::Fighting {
            draw_damage_vignette(self.pain as f32 / PAIN as f32, flash, screen);
        }
    }

    /// The pixel at a place on the field, as the shake has moved it.
    pub fn place(&self, tiles: Vec2) -> Vec2 {
        in_pixels(tiles) + self.shake.offset.as_vec2()
    }

    fn draw_shot(&self, field: &Field, shot: &Shot, screen: &mut Canvas) {
        if shot.wait > 0 {
            return;
        }
        let defender = &field.defenders[shot.by];
        let mut at = shot.at;
        if shot.pattern == Pattern::Fan {
            // The outer peas curve out into their rows.
            let flown = (at.x - defender.at.x).abs().min(1.0);
            at.y = defender.at.y + (at.y - defender.at.y) * flown;
        }
        let degrees = match shot.missile {
            Missile::Pea | Missile::Spore | Missile::Barrow => 0.0,
            Missile::Needle => degrees_of(shot.direction),
            _ => (field.clock % 18) as f32 * 20.0,
        };
        let (at, size) = (self.place(at), defender.figures.share(Figure::Size));
        let frosty = shot.missile == Missile::Pea && defender.figures[Figure::Slow] > 0.0;
        let above = at.as_ivec2() - ivec2(0, 4);
        screen.ellipse(at + vec2(0.0, 9.0), vec2(3.5, 1.5), Paint::Tint(GREEN[0], 80));
        if size > 1.0 && matches!(defender.source, Source::Plant(_)) {
            let pose = Pose::PLAIN.scaled(size.min(6.0));
            return pictures::MISSILES[shot.missile as usize].draw(screen, above, &pose);
        }
        self.sprites.missile(shot.missile, frosty, degrees).draw(screen, above);
    }

    fn draw_pickups(&self, field: &Field, screen: &mut Canvas) {
        const HOP: Ticks = 20;
        const FADE: Ticks = ticks(2.5);
        for pickup in &field.pickups {
            let (at, hop) = (self.place(pickup.at), pickup.age.min(HOP) as f32 / HOP as f32);
            let bob = heading(pickup.age as f32 * 5.0).y * 1.5;
            let lifted = (at - vec2(0.0, 56.0 * hop * (1.0 - hop) + bob)).as_ivec2();
            screen.ellipse(at + vec2(0.0, 9.0), vec2(5.0, 2.0), Paint::Tint(INK, 70));
            if pickup.age > PICKUP_LIFE - FADE && pickup.age / 12 % 2 == 0 {
                screen.ring(lifted.as_vec2(), 6.0, 1.0, Paint::Tint(BONE, 200));
            } else if pickup.loot == Loot::Sun && pickup.worth > SUN {
                // It is a tenth larger for each 5 that it is worth over the usual.
                pictures::loot(Loot::Sun).stamp(screen, lifted, 0.5 + pickup.worth as f32 / 50.0);
            } else {
                self.sprites.loot(pickup.loot).draw(screen, lifted);
            }
        }
    }
}
