//! The view of a battle: its ground, sprites, particles and sounds, and the order they are drawn in.

use super::camera::Camera;
use super::debug_overlay::DebugOverlay;
use super::gore::Gore;
use super::ground::Arena;
use super::hud::Hud;
use super::hunters::Hunter;
use super::sound::Sound;
use super::zombies::{Frame, ZombieSprites};
use crate::engine::game::Stage;
use crate::engine::geometry::{IVec2, Vec2, heading, vec2};
use crate::engine::gfx::effects::{Effects, Speck};
use crate::engine::gfx::palette::{BONE, INK, PURPLE, mix};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at};
use crate::engine::gfx::{Canvas, Paint, Pose, Sprite};
use crate::engine::rng::Rng;
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::hud::draw_damage_vignette;
use crate::games::zombie_smash::assets::{art, sounds};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::rules::{Battle, Event};

/// The least time between one stop for a big hit and the next.
const HIT_STOP_REST: Ticks = ticks(0.6);
const DNA_FRAMES: usize = 8;

/// The view of a battle, whichever mode it is in.
pub struct BattleView {
    /// The players' corners and the banners.
    pub hud: Hud,
    pub(super) camera: Camera,
    /// The arena, with every stain and corpse so far painted into it.
    pub(super) ground: Canvas,
    pub(super) crowd: ZombieSprites,
    pub(super) hunters: [Hunter; PLAYERS],
    pub(super) gore: Gore,
    pub(super) effects: Effects,
    pub(super) sound: Sound,
    pub(super) debug_overlay: DebugOverlay,
    pub(super) dna_sprites: SpriteSheet,
    /// The view's own clock, which runs on after the rules have stopped.
    pub(super) now: Ticks,
    pub(super) next_hit_stop: Ticks,
    /// Set by an event that deserves a thump and a stop.
    pub(super) big_hit: bool,
    /// How hard the players are pressed, from 0 to 1. It rises quickly and falls slowly.
    pub(super) danger: f32,
    pub(super) rng: Rng,
}

impl BattleView {
    /// A view of `battle` in `arena`.
    pub fn new(battle: &Battle, pixels_per_metre: f32, arena: &Arena, seed: u32) -> Self {
        let (mut camera, mut rng) = (Camera::new(battle.size, pixels_per_metre), Rng::new(0));
        camera.follow(battle.focus(), 0.0, &mut rng);
        let zoom = camera.zoom();
        let mut ground = Canvas::new(camera.ground_size.x, camera.ground_size.y);
        arena.paint(&mut ground, seed, zoom);
        Self {
            hud: Hud::default(),
            camera,
            ground,
            crowd: ZombieSprites::new(zoom),
            hunters: Default::default(),
            gore: Gore::new(zoom),
            effects: Effects::new(zoom),
            sound: Sound::new(),
            debug_overlay: DebugOverlay::new(),
            dna_sprites: SpriteSheet::new(DNA_FRAMES, zoom, bake_dna),
            now: 0,
            next_hit_stop: 0,
            big_hit: false,
            danger: 0.0,
            rng,
        }
    }

    /// Moves to clean ground.
    pub fn repaint(&mut self, arena: &Arena, seed: u32) {
        arena.paint(&mut self.ground, seed, self.camera.zoom());
    }

    /// The place in the arena under a screen pixel. It ignores any shake, which must not move the aim.
    pub fn in_arena(&self, screen: IVec2) -> Vec2 {
        self.camera.in_arena(screen - self.camera.shake.offset)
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
        self.gore.tick(&mut self.ground);
        self.effects.tick();
        for (hunter, player) in self.hunters.iter_mut().zip(&battle.players) {
            if hunter.tick(player) {
                self.effects.scatter(
                    Speck::Smoke,
                    self.camera.on_ground(player.body.at),
                    2,
                    0.4,
                    Vec2::ZERO,
                );
            }
        }

        self.react(battle, events);
        self.sound.present(battle, &self.camera, events, stage.cues);
        self.debug_overlay.tick(battle, events);
        self.hud.tick(battle, &self.camera, events);
        if std::mem::take(&mut self.big_hit) && self.now >= self.next_hit_stop {
            self.next_hit_stop = self.now + HIT_STOP_REST;
            stage.cues.play(&sounds::THUMP);
            stage.hit_stop = true;
        }
        self.camera.follow(battle.focus(), options.shake.share(), &mut self.rng);

        let pain = self.hunters.iter().map(|hunter| hunter.pain).sum::<f32>();
        let pressure = ((battle.zombies.len() as f32).sqrt() / 6.0 + pain * 0.5).min(1.0);
        self.danger = pressure.max(self.danger - 0.0006);
    }

    /// Draws the arena and everything in it.
    pub fn draw(&self, battle: &Battle, settings: &Settings, screen: &mut Canvas) {
        let flash = settings.options.flash();
        let frame = Frame { battle, camera: &self.camera, now: self.now, flash };
        let players = || battle.players.iter().zip(&self.hunters).enumerate();

        screen.paste(&self.ground, -self.camera.corner);
        for (number, (player, hunter)) in players() {
            match player.body.alive() {
                true => hunter.draw_under(number, player, &frame, screen),
                false => hunter.draw(number, player, &frame, screen),
            }
        }
        self.gore.draw_gibs(-self.camera.corner, screen);
        self.dna_sprites.bake_ahead();
        battle.dna.iter().for_each(|&at| self.draw_dna(at, screen));
        self.crowd.draw(&frame, screen);
        self.gore.draw_blood(-self.camera.corner, screen);
        for (number, (player, hunter)) in players().filter(|(_, (player, _))| player.body.alive()) {
            hunter.draw(number, player, &frame, screen);
        }
        self.effects.draw(-self.camera.corner, flash, screen);
        let pain = self.hunters.iter().map(|hunter| hunter.pain).fold(0.0, f32::max);
        draw_damage_vignette(pain, flash, screen);
        if settings.debug_overlay {
            self.debug_overlay.draw(battle, &self.camera, screen);
        }
    }

    /// A helix that bobs and turns over a pool of light.
    fn draw_dna(&self, metres: Vec2, screen: &mut Canvas) {
        let at = self.camera.on_screen(metres);
        let age = self.now + (metres.x * 100.0) as u32;
        let sprite = self.dna_sprites.get((age / 6) as usize % DNA_FRAMES);
        screen.disc(at, 11.0, Paint::Glow(mix(0, PURPLE[2], 44)));
        screen.ellipse(at + vec2(1.0, 7.0), vec2(4.0, 2.0), Paint::Tint(INK, 130));
        sprite.draw(
            screen,
            (at + vec2(0.0, heading((age % 72 * 5) as f32).y * 2.0 - 3.0)).as_ivec2(),
        );
        if age % 50 < 5 {
            screen.put((at + vec2(5.0, -9.0)).as_ivec2(), BONE);
        }
    }
}

/// The helix seems to turn, as its width swells and shrinks.
fn bake_dna(frame: usize, zoom: f32) -> Sprite {
    let width = 0.5 + 0.4 * heading(degrees_at(frame, DNA_FRAMES) / 2.0).x.abs();
    art::DNA_ICON.bake(&Pose { scale: vec2(width, 0.8) * zoom, degrees: 18.0, ..Pose::PLAIN })
}
