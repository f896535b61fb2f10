//! What each event does to the picture.

use super::BattleView;
use super::gore::Gib;
use super::hunters::{COLORS, muzzle_pixels};
use super::zombies::outfit_of;
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::gfx::effects::{Form, Speck};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREY, PURPLE, RED};
use crate::engine::gfx::{Color, Pose, Rect};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{Hitbox, Weapon};
use crate::games::zombie_smash::rules::{Battle, Event, Hit, Kind, Player};

/// A swing that hits this many zombies is called out, to teach that herding them pays.
const NOTABLE_HITS: u32 = 2;
/// In a crowd this large every swing hits a dozen, and stopping for each would drag.
const HORDE_SIZE: usize = 500;

impl BattleView {
    pub(super) fn react(&mut self, battle: &Battle, events: &[Event]) {
        let mut last_hit = Vec2::ZERO;
        for event in events {
            match *event {
                Event::Attacked { player, weapon } => {
                    self.attack(player, &battle.players[player], weapon)
                }
                Event::BulletFlew { weapon, from, to } => {
                    let (width, life) = if weapon == Weapon::Sniper { (3.5, 20) } else { (1.6, 3) };
                    self.effects.add(
                        Form::Tracer { to: self.camera.on_ground(to), width },
                        self.camera.on_ground(from),
                        life,
                    );
                }
                Event::ZombieHit(hit) | Event::ZombieKilled(hit) if self.camera.sees(hit.at) => {
                    last_hit = self.camera.on_ground(hit.at);
                    self.hit(&hit, matches!(event, Event::ZombieKilled(_)));
                }
                Event::Landed { weapon, zombies }
                    if zombies >= NOTABLE_HITS && weapon.row().clip.is_none() =>
                {
                    let color = if zombies >= 5 { GOLD } else { BONE };
                    self.effects.add(
                        Form::Words { number: zombies, text: " hits!", color },
                        last_hit,
                        26,
                    );
                    self.camera.shake.kick(1.0 + zombies.min(6) as f32 * 0.4);
                    self.big_hit |= zombies >= 3 && battle.zombies.len() < HORDE_SIZE;
                }
                Event::ZombieSpawned { at, kind } if self.camera.sees(at) => {
                    self.rise(self.camera.on_ground(at), kind)
                }
                Event::HonchoSummoned { at } => {
                    self.shock_wave(self.camera.on_ground(at), 90.0, PURPLE[2], 3.0)
                }
                Event::PlayerHurt { player, direction, by } => {
                    self.hurt(player, &battle.players[player], direction, by)
                }
                Event::PlayerDied { player, .. } => {
                    let at = self.camera.on_ground(battle.players[player].body.at);
                    self.gore.spray(at, Vec2::X, 180.0, 70, 6.0);
                    self.gore.stain(&mut self.ground, at, Vec2::ZERO, RED[0]);
                    self.shock_wave(at, 60.0, COLORS[player], 5.0);
                    self.big_hit = true;
                }
                Event::DnaDropped { at } => self.effects.scatter(
                    Speck::Glitter,
                    self.camera.on_ground(at),
                    12,
                    2.0,
                    Vec2::ZERO,
                ),
                Event::DnaTaken { player, at } => {
                    let (at, to) = (
                        self.camera.on_ground(at),
                        self.camera.on_ground(battle.players[player].body.at),
                    );
                    self.effects.add(
                        Form::Pickup { art: &art::DNA_SMALL, to },
                        at,
                        12 + (at.distance(to) / 10.0) as u32,
                    );
                    self.effects.add(
                        Form::Words { number: 0, text: "+1 DNA", color: PURPLE[3] },
                        to,
                        40,
                    );
                    self.effects.scatter(Speck::Glitter, at, 10, 1.6, Vec2::ZERO);
                }
                Event::CrateLanded { at } => {
                    self.shock_wave(self.camera.on_ground(at), 40.0, GOLD, 0.0)
                }
                Event::Supplied { player, supply } => {
                    self.supplied(battle.players[player].body.at, supply)
                }
                Event::LevelCleared => self.big_hit = true,
                _ => {}
            }
        }
        let kills = events.iter().filter(|event| matches!(event, Event::ZombieKilled(_))).count();
        self.big_hit |= kills >= 2 && battle.zombies.len() < HORDE_SIZE;
    }

    fn attack(&mut self, number: usize, player: &Player, weapon: Weapon) {
        self.hunters[number].attacked();
        let (at, direction) = (self.camera.on_ground(player.body.at), player.direction());
        let (zoom, metre) = (self.camera.zoom(), self.camera.pixels_per_metre);
        let muzzle = at + direction * muzzle_pixels(weapon) * zoom.max(0.8);
        match weapon.row().hitbox {
            Hitbox::Square { side } => {
                let radius = (player.body.radius + side) * metre * 1.05;
                let (color, life) = match weapon {
                    Weapon::Club => (EARTH[2], 9),
                    Weapon::Katana => (GREY[5], 8),
                    _ => (BLUE[3], 14),
                };
                let side = if self.hunters[number].backhand { -1.0 } else { 1.0 };
                self.effects.add(
                    Form::Arc { degrees: player.facing, radius, side, color },
                    at,
                    life,
                );
                if weapon == Weapon::Excalibur {
                    self.effects.add(
                        Form::Arc {
                            degrees: player.facing,
                            radius: radius * 0.7,
                            side: -side,
                            color: GOLD,
                        },
                        at,
                        10,
                    );
                    self.effects.scatter(
                        Speck::Magic,
                        at + direction * radius * 0.7,
                        26,
                        2.4,
                        direction * 1.2,
                    );
                }
            }
            Hitbox::Cone { radius, degrees } => {
                self.effects.flame(
                    muzzle,
                    direction,
                    radius * metre - muzzle.distance(at),
                    degrees,
                );
            }
            Hitbox::Bullet { pierces, .. } => {
                let size = if pierces { 12.0 } else { self.rng.between(6.0, 8.0) };
                self.effects.add(
                    Form::Star { direction, size: size * zoom },
                    muzzle,
                    if pierces { 6 } else { 4 },
                );
                self.effects.scatter(
                    Speck::Smoke,
                    muzzle,
                    if pierces { 8 } else { 2 },
                    0.7,
                    direction,
                );
                let ejection =
                    direction.perp() * self.rng.between(1.5, 3.0) + self.rng.direction() * 0.6;
                self.gore.throw(Gib::Shell, 0, at + direction * 10.0 * zoom, ejection);
                self.camera.shake.kick(if pierces { 3.5 } else { 0.8 });
            }
        }
    }

    fn hit(&mut self, hit: &Hit, fatal: bool) {
        let (at, zoom) = (self.camera.on_ground(hit.at), self.camera.zoom());
        if hit.weapon == Some(Weapon::Flamethrower) {
            let count = if fatal { 8 } else { self.rng.chance(15.0).into() };
            self.effects.scatter(Speck::Spark, at, count, 1.2, vec2(0.0, -0.8));
            self.effects.scatter(Speck::Smoke, at, count, 0.5, vec2(0.0, -0.6));
        } else if zoom >= 1.0 {
            let size = if hit.weapon == Some(Weapon::Club) { 7.0 } else { 4.0 };
            self.effects.add(
                Form::Star { direction: hit.direction, size },
                at - hit.direction * 6.0,
                5,
            );
        }
        if !fatal {
            self.crowd.hit(hit, self.now);
            self.camera.shake.kick(if hit.weapon == Some(Weapon::Club) { 1.4 } else { 0.0 });
            return self.gore.hit(at, hit.direction, hit.weapon);
        }
        self.gore.kill(at, hit.direction, hit.weapon, outfit_of(hit.id), &mut self.ground);
        // With the gore turned off, they crumble to dust.
        self.effects.scatter(
            Speck::Dirt,
            at,
            if self.gore.share == 0.0 { 16 } else { 0 },
            2.5,
            hit.direction,
        );
        self.camera.shake.kick(if zoom >= 1.0 { 2.6 } else { 1.4 });
        if hit.kind == Kind::Honcho {
            self.honcho_bursts(at);
        }
    }

    fn honcho_bursts(&mut self, at: Vec2) {
        for _ in 0..8 {
            let direction = self.rng.direction();
            self.gore.kill(at + direction * 12.0, direction, None, 0, &mut self.ground);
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
        let size = if kind == Kind::Honcho { 2.6 } else { 1.0 };
        let pose = Pose { degrees: self.rng.between(0.0, 360.0), outline: GREY[1], ..Pose::PLAIN };
        // Only a trace of the hole stays, or a long level would be all holes.
        let pose = pose.scaled(size * self.camera.zoom() * 0.8);
        let area = Rect::around(at.as_ivec2(), (26.0 * size) as i32, (26.0 * size) as i32);
        self.ground.faded(area, 44, &mut |ground| art::MOUND.draw(ground, at.as_ivec2(), &pose));
        self.effects.scatter(Speck::Dirt, at, (12.0 * size * size) as u32, 2.4 * size, Vec2::ZERO);
        if kind == Kind::Honcho {
            self.shock_wave(at, 260.0, FIRE[1], 10.0);
            self.effects.scatter(Speck::Spark, at, 120, 6.0, Vec2::ZERO);
            self.big_hit = true;
        }
    }

    fn hurt(&mut self, number: usize, player: &Player, direction: Vec2, by: Option<Weapon>) {
        // Flame hurts on every tick, so it gets a steady glow in place of a jolt.
        let burning = by == Some(Weapon::Flamethrower);
        self.hunters[number].pain = if burning { 0.6 } else { 1.0 };
        if !burning {
            self.gore.spray(self.camera.on_ground(player.body.at), direction, 60.0, 16, 4.5);
            self.camera.shake.kick(4.0);
        }
    }

    pub(super) fn shock_wave(&mut self, at: Vec2, radius: f32, color: Color, shake: f32) {
        self.effects.add(Form::Ring { radius, color }, at, 32);
        self.camera.shake.kick(shake);
    }
}
