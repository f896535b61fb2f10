//! How the game looks and sounds. Nothing here can change the rules, and none of it is saved.

mod camera;
pub mod cover;
mod gore;
pub mod ground;
mod horde;
pub mod hud;
mod hunters;
mod reactions;
pub mod results;
pub mod shop;
mod sound;
mod x_ray;
mod zombies;

use super::assets::{art, sounds};
use super::data::Weapon;
use super::rules::{Battle, Event};
use crate::engine::game::Stage;
use crate::engine::geometry::{IVec2, Vec2, heading, vec2};
use crate::engine::gfx::effects::{Effects, Speck};
use crate::engine::gfx::palette::{BONE, INK, PURPLE, mix};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at};
use crate::engine::gfx::{Canvas, Drawing, Paint, Pose, Sprite};
use crate::engine::rng::Rng;
use crate::engine::settings::{PLAYERS, Settings};
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::hud::draw_damage_vignette;
use camera::Camera;
use gore::Gore;
use ground::Arena;
use hud::Hud;
pub use hunters::COLORS;
use hunters::Hunter;
use sound::Sound;
use x_ray::XRay;
use zombies::{Crowd, Frame};

/// The least time between one stop for a big hit and the next.
const HIT_STOP_REST: Ticks = ticks(0.6);
const DNA_FRAMES: usize = 8;

/// Each weapon's picture.
static WEAPON_ICONS: [&Drawing; Weapon::ALL.len()] = [
    &art::CLUB_ICON,
    &art::KATANA_ICON,
    &art::HANDGUN_ICON,
    &art::FLAMETHROWER_ICON,
    &art::SEMIAUTOMATIC_ICON,
    &art::SNIPER_ICON,
    &art::EXCALIBUR_ICON,
];

/// The view of a battle, whichever mode it is in.
pub struct BattleView {
    /// The players' corners and the banners.
    pub hud: Hud,
    camera: Camera,
    /// The arena, with every stain and corpse so far painted into it.
    ground: Canvas,
    crowd: Crowd,
    hunters: [Hunter; PLAYERS],
    gore: Gore,
    effects: Effects,
    sound: Sound,
    x_ray: XRay,
    dna_sprites: SpriteSheet,
    /// The view's own clock, which runs on after the rules have stopped.
    now: Ticks,
    next_hit_stop: Ticks,
    /// Set by an event that deserves a thump and a stop.
    big_hit: bool,
    /// How hard the players are pressed, from 0 to 1. It rises quickly and falls slowly.
    danger: f32,
    rng: Rng,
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
            crowd: Crowd::new(zoom),
            hunters: Default::default(),
            gore: Gore::new(zoom),
            effects: Effects::new(zoom),
            sound: Sound::new(),
            x_ray: XRay::new(),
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
        self.x_ray.tick(battle, events);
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
        self.gore.draw_pieces(&self.camera, screen);
        self.dna_sprites.bake_ahead();
        battle.dna.iter().for_each(|&at| self.draw_dna(at, screen));
        self.crowd.draw(&frame, screen);
        self.gore.draw_blood(&self.camera, screen);
        for (number, (player, hunter)) in players().filter(|(_, (player, _))| player.body.alive()) {
            hunter.draw(number, player, &frame, screen);
        }
        self.effects.draw(-self.camera.corner, flash, screen);
        let pain = self.hunters.iter().map(|hunter| hunter.pain).fold(0.0, f32::max);
        draw_damage_vignette(pain, flash, screen);
        if settings.debug_overlay {
            self.x_ray.draw(battle, &self.camera, screen);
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
