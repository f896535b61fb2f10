//! What each event does to the picture.

use super::scene::{PAIN, Scene};
use super::sprites::facing;
use super::{describe_waves, drawings};
use crate::engine::game::Stage;
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::gfx::effects::{Form, Speck};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREEN, PURPLE, RED};
use crate::engine::gfx::{Color, Pose};
use crate::engine::time::Ticks;
use crate::engine::ui::hud::Banner;
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{
    BodyType, Mechanism, Projectile, Trigger, ZombieKind, Zone,
};
use crate::games::garden_siege::layout::{COINS_POSITION, FEET, SUN_POSITION, TILE, to_pixels};
use crate::games::garden_siege::rules::{
    Adventure, DamageType, Event, HazardKind, Loot, Phase, Source,
};

/// The least time between two floating numbers, so that a big fight stays readable.
const NUMBER_GAP: Ticks = 5;

/// Pickups that are no further apart than this make a streak, whose pitch climbs.
const STREAK_GAP: Ticks = 60;
const MAX_STREAK: u32 = 9;

/// Whether a blast is a bang, and not a puff of fumes or a prickle.
pub fn is_explosive(source: Source) -> bool {
    let Source::Plant(plant) = source else { return false };
    !matches!(plant.row().ability.mechanism, Mechanism::Blast(_, Trigger::Cooldown))
}

impl Scene {
    pub fn react(&mut self, run: &Adventure, event: &Event, stage: &mut Stage) {
        let hero = run.field.hero.position;
        match *event {
            Event::WaveBegan => {
                // A new view has its first wave's lawn already.
                if self.age > 0 {
                    self.repaint_lawn(run);
                }
                let (wave, color) = (run.field.wave, BONE);
                let (number, detail) = (Some(wave.number), describe_waves::warning(&wave));
                self.announce(Banner { title: "WAVE", number, detail, color });
            }
            Event::WaveCleared if run.phase == Phase::Won => {
                self.headline("VICTORY", "The Crypt Baron gives up. The garden is yours.", GOLD);
            }
            Event::WaveCleared => self.headline("CLEARED", "Off to the shop.", GREEN[3]),
            Event::BountyPaid(bounty) => {
                let (number, detail) = (
                    Some(bounty.coins),
                    "Coins and sun for the rest of the wave, and a quarter more.",
                );
                self.announce(Banner { title: "BOUNTY", number, detail, color: GOLD });
            }
            Event::Lost => self.headline("OVERRUN", "The zombies turn on each other.", RED[3]),
            Event::Spawned { position, .. }
            | Event::Left { position }
            | Event::Placed { position } => {
                self.burst(Speck::Dirt, position + FEET / TILE, 12, 1.6);
            }
            Event::Hit { position, direction, damage, critical, damage_type } => {
                self.effects.scatter(Speck::Glitter, to_pixels(position), 4, 1.4, direction);
                if damage_type == DamageType::Shot(Projectile::Pan) {
                    self.effects.add(Form::Star { direction, size: 6.0 }, to_pixels(position), 7);
                }
                if self.numbers_wait == 0 || damage_type == DamageType::Shot(Projectile::Pan) {
                    let (text, color) = if critical { ("!", GOLD) } else { ("", BONE) };
                    self.effects.add(
                        Form::Words { number: damage, text, color },
                        to_pixels(position),
                        26,
                    );
                    self.numbers_wait = NUMBER_GAP;
                }
            }
            Event::Killed { kind, position, direction, damage_type } => {
                self.show_death(kind, position, direction, damage_type, stage)
            }
            Event::Stripped { kind, position } => {
                let (position, direction) =
                    (to_pixels(position) - vec2(0.0, 14.0), self.rng.direction());
                self.debris.toss(
                    drawings::gear(kind),
                    position,
                    direction,
                    if kind == ZombieKind::CryptBaron { 2.0 } else { 0.7 },
                );
            }
            Event::Charmed { position } => self.ring(position, 0.8, PURPLE[2]),
            Event::Landed { kind, position, to, radius } => {
                self.burst(Speck::Dirt, position, 30, 2.0 * radius + 1.0);
                (1..6).for_each(|step| {
                    self.burst(Speck::Dirt, position.lerp(to, step as f32 / 5.0), 6, 1.5)
                });
                self.ring(position, radius, EARTH[3]);
                self.shake.kick(if kind == HazardKind::Lob { 0.0 } else { 4.0 });
            }
            Event::Blasted { source, zone, from, to, radius } => {
                self.blast(source, zone, from, to, radius)
            }
            Event::Froze { position } => {
                self.ring(position, 18.0, BLUE[4]);
                self.burst(Speck::Magic, position, 90, 6.0);
            }
            Event::Pulled { from, to } => {
                self.effects.add(
                    Form::Tracer { to: to_pixels(to), width: 1.0 },
                    to_pixels(from),
                    12,
                );
            }
            Event::DecoyHit { position, fell } => {
                self.burst(Speck::Dirt, position, if fell { 40 } else { 6 }, 2.0)
            }
            Event::Refused(why) => self.say(0, why, RED[3], hero),
            Event::Collected { loot, position, worth } => self.collected(loot, position, worth),
            Event::Hurt(damage) => {
                self.pain = PAIN;
                self.shake.kick(3.0);
                self.say(damage, "", RED[3], hero);
            }
            Event::Healed(_) => self.burst(Speck::Magic, hero, 2, 0.6),
            Event::Missed => self.say(0, "Miss", BONE, hero),
            Event::Revived => {
                self.say(0, "Saved!", FIRE[1], hero);
                self.ring(hero, 2.0, FIRE[1]);
            }
            Event::Warped { from } => {
                [from, hero].into_iter().for_each(|position| self.ring(position, 1.0, BLUE[4]))
            }
            _ => {}
        }
    }

    fn announce(&mut self, banner: Banner) {
        self.announcer.announce(banner);
        self.phase_age = 0;
    }

    fn headline(&mut self, title: &'static str, detail: &'static str, color: Color) {
        self.announce(Banner { title, number: None, detail, color });
    }

    fn burst(&mut self, speck: Speck, position: Vec2, count: u32, speed: f32) {
        self.effects.scatter(speck, to_pixels(position), count, speed, Vec2::ZERO);
    }

    fn ring(&mut self, position: Vec2, radius: f32, color: Color) {
        self.effects.add(
            Form::Ring { radius: radius.min(20.0) * TILE, color },
            to_pixels(position),
            18,
        );
    }

    fn say(&mut self, number: u32, text: &'static str, color: Color, position: Vec2) {
        self.effects.add(Form::Words { number, text, color }, to_pixels(position), 45);
    }

    fn show_death(
        &mut self,
        kind: ZombieKind,
        position: Vec2,
        direction: Vec2,
        damage_type: DamageType,
        stage: &mut Stage,
    ) {
        let (pixel, gore) = (to_pixels(position), stage.settings.options.gore.share());
        self.burst(Speck::Dirt, position, 16, 2.0);
        self.stain(pixel, gore);
        if kind.row().body_type == BodyType::Giant {
            stage.hit_stop = true;
            self.shake.kick(7.0);
            self.ring(position, 3.0, BONE);
        }
        if damage_type == DamageType::Jaws || kind == ZombieKind::CryptBaron {
            return;
        }
        // Gear goes with the head, and never comes back.
        let beheaded = gore > 0.0 && kind.row().body_type == BodyType::Walker;
        let hidden: &[&str] = if beheaded { &["gear", "head"] } else { &["gear"] };
        let pose = Pose { hidden, ..facing(direction.x > 0.0) };
        self.debris.topple(drawings::zombie(kind), pose, pixel + FEET, direction);
        if beheaded {
            self.debris.toss(&art::HEAD, pixel - vec2(0.0, 12.0), direction, 1.0);
        }
        self.shake.kick(if damage_type == DamageType::Shot(Projectile::Pan) { 1.8 } else { 0.0 });
    }

    fn blast(&mut self, source: Source, zone: Zone, from: Vec2, to: Vec2, radius: f32) {
        if !is_explosive(source) {
            if from == to {
                return self.ring(
                    from,
                    radius,
                    if zone == Zone::Circle { BONE } else { PURPLE[3] },
                );
            }
            let along = |step: u32| from.lerp(to, step as f32 / 5.0);
            return (0..6).for_each(|step| self.fume(along(step)));
        }
        let radius = radius.min(5.0);
        for _ in 0..(radius * 14.0 + from.distance(to) * 3.0) as u32 + 4 {
            let travel = self.rng.direction() * self.rng.between(0.2, 1.0) * radius * TILE;
            let (size, life) = (self.rng.between(8.0, 15.0), self.rng.whole(16..=26));
            let position = from.lerp(to, self.rng.between(0.0, 1.0));
            self.effects.add(Form::Puff { travel, size }, to_pixels(position), life);
        }
        self.burst(Speck::Spark, from, 40, 2.0 + radius);
        if from == to {
            self.ring(from, if zone == Zone::Field { 20.0 } else { radius }, FIRE[3]);
        }
        self.shake.kick(2.5 + radius);
    }

    fn fume(&mut self, position: Vec2) {
        let position = position + self.rng.direction() * 0.15;
        self.ring(position, 0.4, PURPLE[2]);
        self.burst(Speck::Glitter, position, 4, 0.7);
    }

    fn collected(&mut self, loot: Loot, position: Vec2, worth: u32) {
        let (counter, to, color) = match loot {
            Loot::Slice => return self.say(worth, " health", GREEN[3], position),
            Loot::Sun => (1, SUN_POSITION, FIRE[3]),
            _ => (0, COINS_POSITION, GOLD),
        };
        self.bounces[counter] = 8;
        (self.streak, self.streak_left) = ((self.streak + 1).min(MAX_STREAK), STREAK_GAP);
        self.effects.add(
            Form::Pickup { art: drawings::loot(loot), to: to.as_vec2() },
            to_pixels(position),
            26,
        );
        self.effects.add(
            Form::Gain { number: worth, color },
            to_pixels(position + Vec2::Y * 0.4),
            30,
        );
    }
}
