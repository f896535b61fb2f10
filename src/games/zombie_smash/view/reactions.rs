//! What each event does to the picture, and to the gamepads.

use super::battle::BattleView;
use super::camera::{PIXELS_PER_METRE, on_ground};
use super::gore::Gib;
use super::outfits::{LIVERY, outfit_of};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::gfx::Color;
use crate::engine::gfx::effects::{Form, Speck};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREY, PURPLE, RED};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{Hitbox, SWING_GAP, Weapon};
use crate::games::zombie_smash::figures::hunter::{FEET_PIXELS, PLAYER_COLORS, muzzle_pixels};
use crate::games::zombie_smash::rules::{Battle, Event, Hit, Kind, Player};

/// A swing that hits this many zombies is called out, to teach that herding them pays.
const NOTABLE_HITS: u32 = 2;
/// One that hits this many, or kills at once, earns a hit-stop.
const BIG_HITS: u32 = 4;
const BIG_KILLS: usize = 3;

impl BattleView {
    pub(super) fn react(&mut self, battle: &Battle, events: &[Event], rumble: &mut [f32]) {
        let position_of = |player: usize| on_ground(battle.players[player].body.at);
        let mut last_hit = Vec2::ZERO;
        for event in events {
            match *event {
                Event::Attacked { player, weapon } => {
                    self.attack(player, &battle.players[player], weapon);
                    rumble[player] = rumble[player].max(kick_of(weapon));
                }
                Event::BulletFlew { weapon, from, to } => {
                    let (width, life) = if weapon == Weapon::Sniper { (3.5, 20) } else { (1.6, 3) };
                    self.effects.add(
                        Form::Tracer { to: on_ground(to), width },
                        on_ground(from),
                        life,
                    );
                }
                Event::ZombieHit(hit) | Event::ZombieKilled(hit) => {
                    last_hit = on_ground(hit.at);
                    self.hit(&hit, matches!(event, Event::ZombieKilled(_)));
                }
                Event::Landed { weapon, zombies } if weapon.row().clip.is_none() => {
                    self.call_out(zombies, last_hit)
                }
                Event::Deflected { at, direction } => {
                    let rim = on_ground(at) - direction * 30.0;
                    self.effects.scatter(Speck::Glitter, rim, 6, 2.5, -direction);
                }
                Event::ShieldBroke { at } => {
                    self.effects.scatter(Speck::Glitter, on_ground(at), 160, 7.0, Vec2::ZERO);
                    self.shock_wave(on_ground(at), 140.0, PURPLE[3], 6.0);
                    self.big_hit = true;
                }
                Event::ZombieSpawned { at, kind } => self.rise(on_ground(at), kind),
                Event::HonchoSummoned { at } => {
                    self.shock_wave(on_ground(at), 90.0, PURPLE[2], 3.0)
                }
                Event::PlayerHurt { player, direction, by } => {
                    self.hurt(player, position_of(player), direction, by);
                    rumble[player] = self.hunters[player].pain;
                }
                Event::PlayerDied { player, .. } => {
                    let at = position_of(player);
                    self.gore.spray(at, Vec2::X, 180.0, 70, 6.0);
                    self.gore.stain(&mut self.ground.picture, at, Vec2::ZERO, RED[0]);
                    self.shock_wave(at, 60.0, PLAYER_COLORS[player], 5.0);
                    self.big_hit = true;
                }
                Event::PlayerJoined => self.shock_wave(position_of(1), 50.0, PLAYER_COLORS[1], 0.0),
                Event::DnaDropped { at } => {
                    self.effects.scatter(Speck::Glitter, on_ground(at), 12, 2.0, Vec2::ZERO)
                }
                Event::DnaTaken { player, at } => self.pick_up(on_ground(at), position_of(player)),
                Event::LevelCleared => self.big_hit = true,
                Event::Won => self.won_at = Some(self.now),
                _ => {}
            }
        }
        let kills = events.iter().filter(|event| matches!(event, Event::ZombieKilled(_))).count();
        self.big_hit |= kills >= BIG_KILLS;
        if let Some(honcho) = battle.honcho().filter(|honcho| honcho.rising > 0) {
            let feet = on_ground(honcho.body.at) + vec2(0.0, 16.0);
            self.effects.scatter(Speck::Spark, feet, 3, 1.5, vec2(0.0, -3.0));
            self.camera.shake.kick(1.6);
            rumble.iter_mut().for_each(|rumble| *rumble = rumble.max(0.4));
        }
    }

    fn attack(&mut self, index: usize, player: &Player, weapon: Weapon) {
        self.hunters[index].animation.attacked();
        let (at, direction) = (on_ground(player.body.at), player.direction());
        let muzzle = at + direction * muzzle_pixels(weapon);
        match weapon.row().hitbox {
            Hitbox::Square { side } => {
                let (degrees, radius) = (player.facing, (SWING_GAP + side) * PIXELS_PER_METRE);
                let (color, life) = match weapon {
                    Weapon::Club => (EARTH[2], 9),
                    Weapon::Katana => (GREY[5], 8),
                    _ => (BLUE[3], 14),
                };
                let backhand = self.hunters[index].animation.backhand != (direction.x < 0.0);
                let side = if backhand { 1.0 } else { -1.0 };
                self.effects.add(Form::Arc { degrees, radius, side, color }, at, life);
                if weapon == Weapon::Excalibur {
                    let inner = radius * 0.7;
                    self.effects.add(
                        Form::Arc { degrees, radius: inner, side, color: GOLD },
                        at,
                        10,
                    );
                    self.effects.scatter(
                        Speck::Magic,
                        at + direction * inner,
                        26,
                        2.4,
                        direction * 1.2,
                    );
                }
            }
            Hitbox::Cone { radius, degrees } => {
                let reach = radius * PIXELS_PER_METRE - muzzle.distance(at);
                self.effects.flame(muzzle, direction, reach, degrees);
            }
            Hitbox::Bullet { pierces, .. } => {
                let (size, life, smoke, shake) = if pierces {
                    (12.0, 6, 8, 3.5)
                } else {
                    (self.rng.between(6.0, 8.0), 4, 2, 0.8)
                };
                self.effects.add(Form::Star { direction, size }, muzzle, life);
                self.effects.scatter(Speck::Smoke, muzzle, smoke, 0.7, direction);
                let ejection =
                    direction.perp() * self.rng.between(1.5, 3.0) + self.rng.direction() * 0.6;
                self.gore.throw(Gib::Shell, 0, at + direction * 10.0, ejection);
                self.camera.shake.kick(shake);
            }
        }
    }

    fn call_out(&mut self, zombies: u32, at: Vec2) {
        if zombies >= NOTABLE_HITS {
            let color = if zombies >= 5 { GOLD } else { BONE };
            self.effects.add(
                Form::Words { number: zombies, text: " hits!", color },
                at - vec2(0.0, 14.0),
                26,
            );
            self.camera.shake.kick(1.0 + zombies.min(6) as f32 * 0.4);
            self.big_hit |= zombies >= BIG_HITS;
        }
    }

    fn hit(&mut self, hit: &Hit, is_fatal: bool) {
        let (at, Hit { direction, weapon, .. }) = (on_ground(hit.at), *hit);
        if weapon == Some(Weapon::Flamethrower) {
            let count = if is_fatal { 8 } else { self.rng.chance(15.0).into() };
            self.effects.scatter(Speck::Spark, at, count, 1.2, vec2(0.0, -0.8));
            self.effects.scatter(Speck::Smoke, at, count, 0.5, vec2(0.0, -0.6));
        } else {
            let size = if weapon == Some(Weapon::Club) { 7.0 } else { 4.0 };
            self.effects.add(Form::Star { direction, size }, at - direction * 6.0, 5);
        }
        if !is_fatal {
            self.walkers.mark(hit, self.now);
            self.camera.shake.kick(if weapon == Some(Weapon::Club) { 1.4 } else { 0.0 });
            return self.gore.hit(at, direction, weapon);
        }
        self.gore.kill(
            at,
            direction,
            weapon,
            outfit_of(hit.id, hit.kind),
            &mut self.ground.picture,
        );
        if self.gore.share == 0.0 {
            // With the gore turned off, they crumble to dust.
            self.effects.scatter(Speck::Dirt, at, 16, 2.5, direction);
        }
        self.camera.shake.kick(2.6);
        if hit.kind == Kind::Honcho {
            self.honcho_bursts(at);
        }
    }

    fn honcho_bursts(&mut self, at: Vec2) {
        for _ in 0..8 {
            let direction = self.rng.direction();
            self.gore.kill(
                at + direction * 12.0,
                direction,
                None,
                LIVERY,
                &mut self.ground.picture,
            );
            self.gore.spray(at, direction, 20.0, 50, 18.0);
        }
        for (radius, color, life) in [(620.0, BONE, 60), (380.0, GOLD, 70), (200.0, RED[2], 80)] {
            self.effects.add(Form::Ring { radius, color }, at, life);
        }
        self.effects.add(Form::Star { direction: Vec2::NEG_Y, size: 60.0 }, at, 24);
        self.effects.scatter(Speck::Spark, at, 300, 12.0, Vec2::ZERO);
        self.effects.scatter(Speck::Glitter, at, 200, 8.0, Vec2::ZERO);
        self.camera.shake.kick(14.0);
        (self.big_hit, self.next_hit_stop) = (true, 0);
    }

    fn rise(&mut self, at: Vec2, kind: Kind) {
        let feet = at + vec2(0.0, FEET_PIXELS);
        self.effects.scatter(Speck::Dirt, feet, 12, 2.4, Vec2::ZERO);
        if kind == Kind::Honcho {
            self.shock_wave(at, 260.0, FIRE[1], 10.0);
            self.effects.scatter(Speck::Dirt, at, 80, 6.0, Vec2::ZERO);
            self.effects.scatter(Speck::Spark, at, 120, 6.0, Vec2::ZERO);
            self.big_hit = true;
        }
    }

    fn hurt(&mut self, player: usize, at: Vec2, direction: Vec2, by: Option<Weapon>) {
        // Flame hurts on every tick, so it gets a steady glow in place of a jolt.
        let is_burning = by == Some(Weapon::Flamethrower);
        self.hunters[player].pain = if is_burning { 0.6 } else { 1.0 };
        if !is_burning {
            self.gore.spray(at, direction, 60.0, 16, 4.5);
            self.camera.shake.kick(4.0);
        }
    }

    fn pick_up(&mut self, at: Vec2, to: Vec2) {
        let flight = 12 + (at.distance(to) / 10.0) as u32;
        self.effects.add(Form::Pickup { art: &art::DNA_SMALL, to }, at, flight);
        let words = Form::Gain { number: 1, color: PURPLE[3] };
        self.effects.add(words, to - vec2(0.0, 26.0), 28);
        self.effects.scatter(Speck::Glitter, at, 10, 1.6, Vec2::ZERO);
    }

    fn shock_wave(&mut self, at: Vec2, radius: f32, color: Color, shake: f32) {
        self.effects.add(Form::Ring { radius, color }, at, 32);
        self.camera.shake.kick(shake);
    }
}

/// How hard an attack jolts its player's gamepad, from 0 to 1.
fn kick_of(weapon: Weapon) -> f32 {
    match weapon {
        Weapon::Flamethrower => 0.1,
        Weapon::Katana | Weapon::Semiautomatic => 0.2,
        Weapon::Club | Weapon::Handgun => 0.3,
        Weapon::Excalibur => 0.45,
        Weapon::Sniper => 0.7,
    }
}
