//! The view of a battle: its ground, sprites, particles and sounds, and the order they are drawn in.

use std::cell::RefCell;

use super::camera::{Camera, on_ground};
use super::debug_overlay::DebugOverlay;
use super::gore::Gore;
use super::ground::Ground;
use super::honcho;
use super::hunters::Hunter;
use super::sound::Sound;
use super::walkers::Walkers;
use crate::engine::game::Stage;
use crate::engine::geometry::{Vec2, ivec2, vec2};
use crate::engine::gfx::effects::{Effects, Speck};
use crate::engine::gfx::palette::{BONE, INK, PURPLE, mix};
use crate::engine::gfx::{Canvas, Paint, SCREEN};
use crate::engine::rng::Rng;
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::hud::draw_damage_vignette;
use crate::games::zombie_smash::assets::{art, sounds};
use crate::games::zombie_smash::data::{ENTRANCE, PLAYERS};
use crate::games::zombie_smash::figures::hunter::FEET_PIXELS;
use crate::games::zombie_smash::rules::{Battle, Event, Kind, Zombie};

/// The least time between one hit-stop and the next.
const HIT_STOP_REST: Ticks = ticks(0.6);
/// What the sunrise adds to every pixel after a win.
const DAWN: u32 = 0x48300e;

pub struct BattleView {
    pub(super) camera: Camera,
    pub(super) ground: Ground,
    pub(super) walkers: Walkers,
    pub(super) hunters: [Hunter; PLAYERS],
    pub(super) gore: Gore,
    pub(super) effects: Effects,
    sound: Sound,
    debug_overlay: DebugOverlay,
    /// Each body's row on the screen and its index, players first. Kept only to reuse its memory.
    draw_order: RefCell<Vec<(i32, usize)>>,
    /// The view's own clock, which runs on after the rules have stopped.
    pub(super) now: Ticks,
    pub(super) next_hit_stop: Ticks,
    /// Set by an event that deserves a thump and a hit-stop.
    pub(super) big_hit: bool,
    /// When the Head Honcho fell, if he has in this level.
    pub(super) won_at: Option<Ticks>,
    /// How hard the players are pressed, from 0 to 1. It rises quickly and falls slowly.
    danger: f32,
    pub(super) rng: Rng,
}

impl BattleView {
    pub fn new(level: u32) -> Self {
        Self {
            camera: Camera::default(),
            ground: Ground::new(level),
            walkers: Walkers::new(),
            hunters: std::array::from_fn(Hunter::new),
            gore: Gore::new(1.0),
            effects: Effects::new(1.0),
            sound: Sound::new(),
            debug_overlay: DebugOverlay::new(),
            draw_order: RefCell::new(Vec::with_capacity(1024)),
            now: 0,
            next_hit_stop: 0,
            big_hit: false,
            won_at: None,
            danger: 0.0,
            rng: Rng::new(0),
        }
    }

    /// Moves to a level's clean ground.
    pub fn repaint(&mut self, level: u32) {
        self.ground.repaint(level);
        self.won_at = None;
    }

    /// How hard the players are pressed, from 0 to 1, for the music to follow.
    pub fn danger(&self) -> f32 {
        self.danger
    }

    /// Moves the view on by a tick, and shows and sounds that tick's events.
    pub fn present(&mut self, battle: &Battle, events: &[Event], stage: &mut Stage) {
        let options = stage.settings.options;
        self.now += 1;
        self.gore.share = options.gore.share();
        self.gore.tick(&mut self.ground.picture);
        self.ground.tick(self.now);
        self.effects.tick();
        for (hunter, player) in self.hunters.iter_mut().zip(&battle.players) {
            if hunter.tick(player) {
                let feet = on_ground(player.body.at) + vec2(0.0, FEET_PIXELS);
                self.effects.scatter(Speck::Smoke, feet, 2, 0.4, Vec2::ZERO);
            }
        }

        self.react(battle, events, &mut stage.rumble);
        self.sound.present(battle, events, stage.cues);
        self.debug_overlay.tick(battle, events);
        if std::mem::take(&mut self.big_hit) && self.now >= self.next_hit_stop {
            self.next_hit_stop = self.now + HIT_STOP_REST;
            stage.cues.play(&sounds::THUMP);
            stage.hit_stop = true;
        }
        self.camera.shake.tick(options.shake.share(), &mut self.rng);

        let pain = self.hunters.iter().map(|hunter| hunter.pain).sum::<f32>();
        let pressure = ((battle.zombies.len() as f32).sqrt() / 6.0 + pain * 0.5).min(1.0);
        self.danger = pressure.max(self.danger - 0.0006);
    }

    /// Draws the arena and everything in it.
    pub fn draw(&self, battle: &Battle, settings: &Settings, screen: &mut Canvas) {
        let (flash, offset, camera) =
            (settings.options.flash(), self.camera.offset(), &self.camera);
        screen.paste(&self.ground.picture, offset);
        self.draw_sky_light(battle, screen);
        for (index, player) in battle.living_players() {
            self.hunters[index].draw_under(player, camera, screen);
        }
        self.gore.draw_gibs(offset, screen);
        battle.dna.iter().for_each(|&at| self.draw_dna(at, screen));
        self.draw_bodies(battle, flash, screen);
        self.gore.draw_blood(offset, screen);
        honcho::draw_shield(battle, camera, self.now, screen);
        self.effects.draw(offset, flash, screen);
        for (index, player) in battle.living_players() {
            let at = camera.on_screen(player.body.at).as_ivec2();
            self.hunters[index].draw_over(player, at, self.now, screen);
        }
        self.ground.draw_motes(self.now, screen);
        let pain = self.hunters.iter().map(|hunter| hunter.pain).fold(0.0, f32::max);
        draw_damage_vignette(pain, flash, screen);
        if settings.debug_overlay {
            self.debug_overlay.draw(battle, camera, screen);
        }
    }

    /// The ground darkens for the Head Honcho's entrance, and dawn breaks once he is dead.
    fn draw_sky_light(&self, battle: &Battle, screen: &mut Canvas) {
        if let Some(won_at) = self.won_at {
            screen.fill(SCREEN, Paint::Glow(mix(0, DAWN, ((self.now - won_at) * 2).min(256))));
        } else if let Some(&Zombie { rising: rising @ 1.., .. }) = battle.honcho() {
            screen.fill(SCREEN, Paint::Tint(INK, (rising.min(ENTRANCE - rising) * 4).min(140)));
        }
    }

    /// The painter's algorithm: bodies lower on the screen are nearer, so they are drawn later.
    fn draw_bodies(&self, battle: &Battle, flash: u32, screen: &mut Canvas) {
        let (players, now) = (&battle.players, self.now);
        let pixel = |at: Vec2| self.camera.on_screen(at).as_ivec2();
        // A fallen player lies under everyone.
        let rows =
            players.iter().map(|player| pixel(player.body.at).y * i32::from(player.body.alive()));
        let rows = rows.chain(battle.zombies.iter().map(|zombie| pixel(zombie.body.at).y));
        let mut order = self.draw_order.borrow_mut();
        order.clear();
        order.extend(rows.zip(0..));
        order.sort_unstable();

        self.walkers.bake_ahead();
        for &(_, index) in order.iter() {
            let Some(zombie) = index.checked_sub(players.len()).map(|index| &battle.zombies[index])
            else {
                self.hunters[index].draw(
                    &players[index],
                    pixel(players[index].body.at),
                    flash,
                    screen,
                );
                continue;
            };
            let (at, nearest) = (pixel(zombie.body.at), battle.nearest_player(zombie.body.at));
            let faces_left = nearest.map_or(zombie.id % 2 == 0, |(_, way)| way.x < 0.0);
            if zombie.kind == Kind::Honcho {
                let flash = if self.walkers.marks(zombie.id).is_flashing(now) { flash } else { 0 };
                honcho::draw(zombie, faces_left, at, now, flash, screen);
            } else {
                self.walkers.draw(zombie, faces_left, at, now, flash, screen);
                let health = zombie.body.hp / battle.walker_stats.hp;
                self.walkers.draw_health(zombie.id, health, at, now, screen);
            }
        }
    }

    /// A helix that bobs and glints. There may be dozens, so it is small.
    fn draw_dna(&self, metres: Vec2, screen: &mut Canvas) {
        let (at, age) = (self.camera.on_screen(metres), self.now + (metres.x * 100.0) as u32);
        let bob = [0, 1, 2, 2, 1, 0][(age / 10 % 6) as usize];
        screen.ellipse(at + vec2(0.0, 7.0), vec2(7.0, 3.0), Paint::Glow(mix(0, PURPLE[2], 90)));
        art::DNA_SMALL.stamp(screen, at.as_ivec2() - ivec2(0, bob), 1.2);
        if age % 50 < 5 {
            screen.put(at.as_ivec2() + ivec2(5, -7), BONE);
        }
    }
}
