//! What each event looks like: blood, fire, lightning, flying bodies and flashes of light.

use super::camera::{Camera, Frame, PIXELS_PER_METRE, on_ground};
use super::clouds::{Clouds, Vapour};
use super::death_throes::DeathThroes;
use super::debris::{Debris, Piece};
use super::figures::shared;
use super::light_map::{Light, LightMap};
use super::lighting::{COLD_LIGHT, FIRELIGHT, LAMPLIGHT, SICK_LIGHT};
use crate::engine::geometry::{Vec2, degrees_of, heading, vec2};
use crate::engine::gfx::effects::{Effects, Form, Speck};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Color, Paint};
use crate::engine::rng::Rng;
use crate::engine::time::{Ticks, count_down};
use crate::games::zombie_smash::figures::hunter::{PLAYER_COLORS, muzzle_pixels};
use crate::games::zombie_smash::horde::data::{Breed, Effect, Reach, Source, Strike, Weapon};
use crate::games::zombie_smash::horde::rules::{BlastKind, Event, Horde, Wound};
use crate::games::zombie_smash::view::gore::Gore;

/// The size of Horde's blood and sparks, against the campaign's.
const ZOOM: f32 = 0.55;
/// Only so many of a tick's hits and kills are shown in full. More could not be told apart.
const MAX_HITS_SHOWN: u32 = 4;
const MAX_KILLS_SHOWN: u32 = 14;
/// Blood is rationed, or a late build would paint the whole map red. This many drops may be spent in
/// a tick, and unspent ones are kept up to a limit. A stain costs as much as many drops.
const DROPS_PER_TICK: u32 = 5;
const MAX_DROPS_SAVED: u32 = 240;
const STAIN_DROPS: u32 = 40;
const MAX_BOLTS: usize = 160;
const BOLT_LIFE: Ticks = 9;
const MAX_FLASHES: usize = 24;
const FLASH_LIFE: Ticks = 22;

/// One leap of lightning.
struct Bolt {
    points: [Vec2; 3],
    ticks_left: Ticks,
}

/// A light that fades.
struct Flash {
    position: Vec2,
    radius: f32,
    light: Light,
    ticks_left: Ticks,
}

/// Everything short-lived. Positions are in the ground's pixels.
pub struct Reactions {
    pub effects: Effects,
    pub clouds: Clouds,
    gore: Gore,
    debris: Debris,
    dying_boss: Option<DeathThroes>,
    bolts: Vec<Bolt>,
    flashes: Vec<Flash>,
    /// How many hits and kills this tick has had in view.
    hits: u32,
    kills: u32,
    drops_saved: u32,
    /// How hard this tick should shake the screen, in pixels.
    pub shake: f32,
    rng: Rng,
}

impl Reactions {
    pub fn new() -> Self {
        Self {
            effects: Effects::new(ZOOM),
            clouds: Clouds::new(),
            gore: Gore::new(ZOOM),
            debris: Debris::new(),
            dying_boss: None,
            bolts: Vec::with_capacity(MAX_BOLTS),
            flashes: Vec::with_capacity(MAX_FLASHES),
            hits: 0,
            kills: 0,
            drops_saved: 0,
            shake: 0.0,
            rng: Rng::new(7),
        }
    }

    /// Moves on by a tick, with `gore_share` of the blood.
    pub fn tick(&mut self, game: &Horde, gore_share: f32, ground: &mut Canvas) {
        self.gore.share = gore_share;
        self.gore.tick(ground);
        self.drops_saved = MAX_DROPS_SAVED.min(self.drops_saved + DROPS_PER_TICK);
        self.debris.tick(ground, &game.terrain, gore_share > 0.0);
        self.effects.tick();
        self.clouds.tick();
        self.bolts.retain_mut(|bolt| !count_down(&mut bolt.ticks_left));
        self.flashes.retain_mut(|flash| !count_down(&mut flash.ticks_left));
    }

    /// Shows one tick's events.
    pub fn react(&mut self, game: &Horde, events: &[Event], camera: &Camera, ground: &mut Canvas) {
        (self.hits, self.kills, self.shake) = (0, 0, 0.0);
        if let Some(boss) = self.dying_boss.take_if(|boss| boss.tick(&mut self.clouds)) {
            self.burst_boss(boss.position);
        }
        for event in events {
            match *event {
                Event::ZombieHit(wound) if camera.sees(wound.position) => self.hit(&wound),
                Event::ZombieKilled(wound) if camera.sees(wound.position) => {
                    self.kill(&wound, ground);
                }
                Event::Exploded { kind, position, radius } if camera.sees(position) => {
                    self.explode(kind, on_ground(position), radius * PIXELS_PER_METRE, ground);
                }
                Event::Burst { position, direction, .. } => {
                    self.burst(on_ground(position), direction, camera.sees(position));
                }
                _ => {
                    self.react_to_player(game, event);
                    self.react_to_field(event);
                }
            }
        }
    }

    fn react_to_player(&mut self, game: &Horde, event: &Event) {
        let at = |player: usize| on_ground(game.players[player].position);
        match *event {
            Event::Attacked { player, weapon, direction, radius, degrees } => {
                let is_evolved = game.players[player].evolution(weapon).is_some();
                let cone = (direction, radius * PIXELS_PER_METRE, degrees);
                self.attack(at(player), weapon, cone, is_evolved);
            }
            Event::Dashed { player, direction } => {
                self.clouds.puff(Vapour::Dust, at(player) + vec2(0.0, 5.0), direction * -10.0);
            }
            Event::PlayerHurt { player, direction, .. } => {
                self.gore.spray(at(player), direction, 50.0, 14, 5.0);
                self.kick(3.0);
            }
            Event::Healed { player, hp } if hp >= 2.0 => {
                self.effects.add(Form::Gain { number: hp as u32, color: GREEN[3] }, at(player), 45);
            }
            Event::PlayerFell { player, .. } => {
                self.ring(at(player), 60.0, RED[2]);
                self.kick(6.0);
            }
            Event::Revived { player }
            | Event::Joined { player }
            | Event::Mutated { player, .. } => {
                self.ring(at(player), 46.0, PLAYER_COLORS[player]);
                self.effects.scatter(Speck::Glitter, at(player), 60, 5.0, Vec2::ZERO);
            }
            Event::DnaTaken { player } => {
                self.effects.scatter(Speck::Glitter, at(player), 6, 2.5, vec2(0.0, -1.0));
            }
            Event::Supplied { supply, weapon, position, .. } => {
                let text = weapon.map_or(supply.row().name, Weapon::name);
                let at = on_ground(position);
                self.effects.add(Form::Words { number: 0, text, color: GOLD }, at, 70);
                self.scatter_pieces(Piece::Board, at, Vec2::ZERO, 4);
            }
            _ => {}
        }
    }

    fn react_to_field(&mut self, event: &Event) {
        match *event {
            Event::Ricocheted { position } | Event::Blocked { position } => {
                self.effects.scatter(Speck::Spark, on_ground(position), 4, 3.5, Vec2::ZERO);
            }
            Event::Signalled { breed: Breed::Screamer, position } => {
                for radius in [45.0, 70.0, 99.0] {
                    self.ring(on_ground(position), radius, BLUE[4]);
                }
            }
            Event::BossArrived { position, .. } => {
                self.clouds.billow(Vapour::Dust, on_ground(position), 60.0);
                self.kick(8.0);
            }
            Event::BossEnraged { .. } => self.kick(7.0),
            Event::BossKilled { breed, position } => {
                self.dying_boss = Some(DeathThroes::new(breed, on_ground(position)));
                self.kick(6.0);
            }
            Event::Triggered { effect, position } => self.trigger(effect, on_ground(position)),
            Event::Arced { from, to } => self.bolt(on_ground(from), on_ground(to)),
            Event::Struck { strike, position, radius } => {
                self.strike(strike, on_ground(position), radius * PIXELS_PER_METRE);
            }
            Event::Creaked { position, .. } => {
                self.effects.scatter(Speck::Dirt, on_ground(position), 5, 3.0, vec2(0.0, -1.0));
            }
            Event::CrateLanded { position } => {
                self.clouds.billow(Vapour::Dust, on_ground(position) + vec2(0.0, 6.0), 20.0);
            }
            _ => {}
        }
    }

    /// `cone` is the attack's direction, its reach in pixels and its width in degrees.
    fn attack(&mut self, at: Vec2, weapon: Weapon, cone: (Vec2, f32, f32), is_evolved: bool) {
        let (direction, radius, degrees) = cone;
        let muzzle = at + direction * muzzle_pixels(shared(weapon));
        match weapon.row().reach {
            Reach::Swing { .. } => {
                let color = match weapon {
                    _ if is_evolved => GOLD,
                    Weapon::Club => EARTH[3],
                    Weapon::Katana => GREY[5],
                    _ => BLUE[3],
                };
                // Two trails that meet in the middle cover the whole of the wide cone.
                let side = *self.rng.pick(&[-1.0, 1.0]);
                for (turn, share) in [(-0.14, 0.8), (0.12, 1.0)] {
                    let degrees = degrees_of(direction) + side * turn * degrees;
                    self.effects.add(
                        Form::Arc { degrees, radius: radius * share, side, color },
                        at,
                        10,
                    );
                }
            }
            Reach::Flame { .. } => {
                for _ in 0..(radius / 10.0) as u32 {
                    let way = direction.rotate(heading(self.rng.spread(degrees / 2.0)));
                    let travel = way * (radius - 14.0) * self.rng.between(0.35, 1.0);
                    self.clouds.puff(Vapour::Fire, muzzle + travel * 0.12, travel * 0.9);
                }
                if is_evolved {
                    self.clouds.ball(
                        Vapour::Fire,
                        muzzle + direction * 24.0,
                        direction * (radius - 44.0),
                    );
                }
                self.flash(at + direction * radius * 0.6, radius, FIRELIGHT * 0.25);
            }
            Reach::Shot { .. } => {
                let size = if weapon == Weapon::Semiautomatic { 4.0 } else { 6.5 };
                self.effects.add(Form::Star { direction, size }, muzzle, 4);
                if weapon == Weapon::Sniper {
                    self.flash(muzzle, 70.0, if is_evolved { COLD_LIGHT } else { LAMPLIGHT * 0.6 });
                    self.kick(2.0);
                }
            }
        }
    }

    fn hit(&mut self, wound: &Wound) {
        self.hits += 1;
        if self.hits <= MAX_HITS_SHOWN && wound.source.row().is_blow && self.spend_drops(4) {
            self.gore.spray(on_ground(wound.position), wound.direction, 40.0, 4, 5.0);
        }
    }

    fn kill(&mut self, wound: &Wound, ground: &mut Canvas) {
        self.kills += 1;
        let (at, way) = (on_ground(wound.position), wound.direction);
        if self.kills > MAX_KILLS_SHOWN && wound.breed == Breed::Walker {
            return;
        }
        let force = match wound.source {
            Source::Blast | Source::Truck => 4.4,
            Source::Club | Source::Trample | Source::Excalibur | Source::Sniper => 3.0,
            _ => 1.4,
        };
        let is_burnt = wound.burning || matches!(wound.source, Source::Lightning | Source::Sunrise);
        if wound.frozen {
            self.scatter_pieces(Piece::Ice, at, way, 3);
        } else if is_burnt {
            self.debris.throw(Piece::Charred, at, way, force);
            self.effects.scatter(Speck::Spark, at, 3, 1.5, vec2(0.0, -1.6));
        } else {
            self.debris.throw(Piece::Body, at, way, force);
            if wound.breed != Breed::Walker {
                self.gore.spray(at, way, 90.0, 24, 4.0 + force);
            } else if self.spend_drops(7) {
                self.gore.spray(at, way, 50.0, 7, 3.0 + force);
            }
            if self.drops_saved > MAX_DROPS_SAVED / 2 && self.spend_drops(STAIN_DROPS) {
                self.gore.stain(ground, at, way, RED[0]);
            }
        }
        if wound.source == Source::Sunrise && self.kills <= 6 {
            self.clouds.puff(Vapour::Fire, at, vec2(-6.0, -14.0));
        }
    }

    fn spend_drops(&mut self, drops: u32) -> bool {
        self.drops_saved.checked_sub(drops).map(|left| self.drops_saved = left).is_some()
    }

    fn explode(&mut self, kind: BlastKind, at: Vec2, radius: f32, ground: &mut Canvas) {
        let (vapour, light, size) = match kind {
            BlastKind::Shockwave => return self.kick(2.0),
            BlastKind::Bile => (Vapour::Bile, SICK_LIGHT, 0.8),
            BlastKind::Bomb => (Vapour::Fire, FIRELIGHT * 0.6, 0.62),
            BlastKind::Fuel => (Vapour::Fire, FIRELIGHT, 0.85),
        };
        self.clouds.billow(vapour, at, radius * size);
        self.effects.scatter(Speck::Spark, at, radius as u32 / 3, radius / 7.0, Vec2::ZERO);
        self.flash(at, radius * 1.7, light);
        for share in [0.3, 0.18] {
            ground.ellipse(at, vec2(1.0, 0.8) * radius.min(90.0) * share, Paint::Tint(INK, 45));
        }
        self.kick(radius / 22.0);
    }

    fn burst_boss(&mut self, at: Vec2) {
        self.clouds.billow(Vapour::Fire, at, 120.0);
        self.gore.spray(at, Vec2::X, 180.0, 400, 16.0);
        self.ring(at, 300.0, BONE);
        self.flash(at, 260.0, FIRELIGHT);
        self.kick(8.0);
    }

    fn burst(&mut self, at: Vec2, direction: Vec2, is_seen: bool) {
        self.scatter_pieces(Piece::Board, at, direction, 6);
        self.clouds.billow(Vapour::Dust, at, 20.0);
        self.kick(if is_seen { 4.0 } else { 0.0 });
    }

    fn trigger(&mut self, effect: Effect, at: Vec2) {
        let (vapour, radius, light) = match effect {
            Effect::Ignite { radius, .. } => (Vapour::Fire, radius, FIRELIGHT),
            Effect::Freeze { radius } => (Vapour::Frost, radius, COLD_LIGHT),
            Effect::Turn { radius } => (Vapour::Serum, radius, Light::new(0.9, 0.2, 0.8)),
            Effect::Lightning { .. } => return self.flash(at, 80.0, COLD_LIGHT * 0.6),
            Effect::Hurt { radius, .. } => return self.ring(at, radius * PIXELS_PER_METRE, BONE),
            Effect::Frenzy(_) => return self.ring(at, 36.0, FIRE[1]),
            _ => return,
        };
        let radius = radius * PIXELS_PER_METRE;
        for _ in 0..1 + (radius / 6.0) as u32 {
            let way = self.rng.direction() * radius;
            self.clouds.puff(vapour, at + way * 0.3, way * 0.6);
        }
        self.ring(at, radius, vapour.row()[1]);
        self.flash(at, radius * 1.5 + 16.0, light * 0.5);
    }

    fn strike(&mut self, strike: Strike, at: Vec2, radius: f32) {
        match strike {
            Strike::Spit => self.clouds.billow(Vapour::Bile, at, radius),
            Strike::Digger | Strike::Hurl | Strike::Emerge => {
                self.clouds.billow(Vapour::Dust, at, radius * 0.8);
                self.kick(3.0);
            }
            Strike::Slam | Strike::Encircle => {
                for step in 0..24 {
                    let way = heading(step as f32 * 15.0);
                    self.clouds.puff(Vapour::Dust, at + way * radius * 0.9, way * 12.0);
                }
                self.kick(5.0);
            }
            Strike::Herd => self.ring(at, radius, RED[3]),
            Strike::Thunderbolt => {
                let mut from = at;
                for _ in 0..7 {
                    let to = from + vec2(self.rng.spread(14.0), -34.0);
                    self.bolt(std::mem::replace(&mut from, to), to);
                }
            }
            _ => {}
        }
    }

    fn scatter_pieces(&mut self, piece: Piece, at: Vec2, direction: Vec2, count: u32) {
        for _ in 0..count {
            let way = direction + self.rng.direction() * 0.7;
            self.debris.throw(piece, at, way, 3.2);
        }
    }

    fn ring(&mut self, at: Vec2, radius: f32, color: Color) {
        self.effects.add(Form::Ring { radius, color }, at, 14 + (radius / 10.0) as Ticks);
    }

    fn bolt(&mut self, from: Vec2, to: Vec2) {
        let kink = from.midpoint(to) + (to - from).perp() * self.rng.spread(0.35);
        if self.bolts.len() < MAX_BOLTS {
            let points = [from, kink, to].map(|point| point - vec2(0.0, 4.0));
            self.bolts.push(Bolt { points, ticks_left: BOLT_LIFE });
        }
    }

    fn flash(&mut self, position: Vec2, radius: f32, light: Light) {
        if self.flashes.len() < MAX_FLASHES {
            self.flashes.push(Flash { position, radius, light, ticks_left: FLASH_LIFE });
        }
    }

    fn kick(&mut self, pixels: f32) {
        self.shake = self.shake.max(pixels);
    }

    pub fn add_lights(&self, frame: &Frame, light_map: &mut LightMap) {
        let offset = frame.camera.offset.as_vec2();
        for flash in self.flashes.iter().filter(|_| frame.flash > 0) {
            let share = (flash.ticks_left * frame.flash) as f32 / (FLASH_LIFE * 256) as f32;
            light_map.add(flash.position + offset, flash.radius, flash.light * share);
        }
    }

    /// Draws what the light falls on.
    pub fn draw_lit(&self, frame: &Frame, screen: &mut Canvas) {
        self.debris.draw(frame.camera.offset, screen);
        self.gore.draw_blood(frame.camera.offset, screen);
    }

    /// Draws what gives its own light.
    pub fn draw_glowing(&self, frame: &Frame, screen: &mut Canvas) {
        let offset = frame.camera.offset;
        self.clouds.draw(offset, frame.flash, screen);
        self.dying_boss.iter().for_each(|boss| boss.draw(frame, screen));
        for bolt in &self.bolts {
            let [from, kink, to] = bolt.points.map(|point| point + offset.as_vec2());
            let (width, color) = match bolt.ticks_left {
                6.. if frame.flash > 0 => (2.4, BONE),
                3.. => (1.6, BLUE[4]),
                _ => (1.1, BLUE[3]),
            };
            screen.line(from, kink, width, Paint::Solid(color));
            screen.line(kink, to, width, Paint::Solid(color));
        }
        self.effects.draw(offset, frame.flash, screen);
    }
}
