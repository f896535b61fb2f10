//! What each event does to the picture.

use super::actors::FEET;
use super::hud::{COINS_AT, SUN_AT};
use super::scene::{PAIN, Scene};
use super::sprites::facing;
use super::{TILE, in_pixels, pictures};
use crate::engine::game::Stage;
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::gfx::effects::{Form, Speck};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREEN, PURPLE, RED};
use crate::engine::gfx::{Color, Pose};
use crate::engine::time::Ticks;
use crate::engine::ui::hud::Banner;
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{Build, Kind, Mechanism, Missile, Trigger, Wave, Zone};
use crate::games::garden_siege::rules::{Adventure, Event, Loot, Phase, Source, Threat, Way};

/// The least time between two floating numbers, so that a big fight stays readable.
const NUMBER_GAP: Ticks = 5;

/// Pickups that are no further apart than this make a streak, whose pitch climbs.
const STREAK_GAP: Ticks = 60;
const LONGEST_STREAK: u32 = 9;

/// Whether a blast is a bang, and not a puff of fumes or a prickle.
pub fn is_explosive(source: Source) -> bool {
    let Source::Plant(plant) = source else { return false };
    !matches!(plant.row().power.mechanism, Mechanism::Blast(_, Trigger::Cooldown))
}

/// The small line of a wave's banner.
fn wave_warning(wave: &Wave) -> &'static str {
    const FIRST_SIGHT: [&str; Kind::COUNT] = [
        "Stay alive until the clock runs out.",
        "Leapers vault to where you stand. Step aside.",
        "Crockheads take some cracking.",
        "Bellringers hurry the others. Silence them first.",
        "Bookworms run once their book is gone.",
        "Kettleheads wear iron. Lodestone Moss pulls it off.",
        "Drifters fly. Only Cactus and Cattail reach them.",
        "Gatebearers block shots, but not blasts.",
        "Frost Carts lay ice. Thistles wreck them.",
        "Bruisers charge in a straight line.",
        "Lobber Carts throw. Keep moving.",
        "An Ogre! Kill it to end the wave early.",
        "An Elder Ogre! Keep off the line that it cracks.",
        "The Crypt Baron. Kill him, and the siege is over.",
    ];
    wave.leader.or(wave.newcomer()).map_or("Hold the garden.", |kind| FIRST_SIGHT[kind as usize])
}

impl Scene {
    pub fn react(&mut self, run: &Adventure, event: &Event, stage: &mut Stage) {
        let hero = run.field.hero.at;
        match *event {
            Event::WaveBegan => {
                // A new view has its first wave's lawn already.
                if self.age > 0 {
                    self.mow(run);
                }
                let (wave, color) = (run.field.wave, BONE);
                let (number, detail) = (Some(wave.number), wave_warning(&wave));
                self.announce(Banner { title: "WAVE", number, detail, color });
            }
            Event::WaveCleared if run.phase == Phase::Won => {
                self.headline("VICTORY", "The Crypt Baron gives up. The garden is yours.", GOLD);
            }
            Event::WaveCleared => self.headline("CLEARED", "Off to the shop.", GREEN[3]),
            Event::Lost => self.headline("OVERRUN", "The zombies turn on each other.", RED[3]),
            Event::Arrived { at, .. } | Event::Left { at } | Event::Placed { at } => {
                self.burst(Speck::Dirt, at + FEET / TILE, 12, 1.6);
            }
            Event::Hit { at, direction, damage, critical, way } => {
                self.effects.scatter(Speck::Glitter, in_pixels(at), 4, 1.4, direction);
                if way == Way::Shot(Missile::Pan) {
                    self.effects.add(Form::Star { direction, size: 6.0 }, in_pixels(at), 7);
                }
                if self.numbers_wait == 0 || way == Way::Shot(Missile::Pan) {
                    let (text, color) = if critical { ("!", GOLD) } else { ("", BONE) };
                    self.effects.add(
                        Form::Words { number: damage, text, color },
                        in_pixels(at),
                        26,
                    );
                    self.numbers_wait = NUMBER_GAP;
                }
            }
            Event::Killed { kind, at, direction, way } => {
                self.fell(kind, at, direction, way, stage)
            }
            Event::Stripped { kind, at } => {
                let (at, way) = (in_pixels(at) - vec2(0.0, 14.0), self.rng.direction());
                self.debris.toss(
                    pictures::gear(kind),
                    at,
                    way,
                    if kind == Kind::CryptBaron { 2.0 } else { 0.7 },
                );
            }
            Event::Charmed { at } => self.ring(at, 0.8, PURPLE[2]),
            Event::Landed { threat, at, to, radius } => {
                self.burst(Speck::Dirt, at, 30, 2.0 * radius + 1.0);
                (1..6).for_each(|step| {
                    self.burst(Speck::Dirt, at.lerp(to, step as f32 / 5.0), 6, 1.5)
                });
                self.ring(at, radius, EARTH[3]);
                self.shake.kick(if threat == Threat::Lob { 0.0 } else { 4.0 });
            }
            Event::Blasted { source, zone, from, to, radius } => {
                self.blast(source, zone, from, to, radius)
            }
            Event::Froze { at } => {
                self.ring(at, 18.0, BLUE[4]);
                self.burst(Speck::Magic, at, 90, 6.0);
            }
            Event::Pulled { from, to } => {
                self.effects.add(
                    Form::Tracer { to: in_pixels(to), width: 1.0 },
                    in_pixels(from),
                    12,
                );
            }
            Event::DecoyHit { at, fell } => {
                self.burst(Speck::Dirt, at, if fell { 40 } else { 6 }, 2.0)
            }
            Event::Refused(why) => self.say(0, why, RED[3], hero),
            Event::Collected { loot, at, worth } => self.collected(loot, at, worth),
            Event::Hurt(wound) => {
                self.pain = PAIN;
                self.shake.kick(3.0);
                self.say(wound, "", RED[3], hero);
            }
            Event::Healed(_) => self.burst(Speck::Magic, hero, 2, 0.6),
            Event::Missed => self.say(0, "Miss", BONE, hero),
            Event::Revived => {
                self.say(0, "Saved!", FIRE[1], hero);
                self.ring(hero, 2.0, FIRE[1]);
            }
            Event::Warped { from } => {
                [from, hero].into_iter().for_each(|at| self.ring(at, 1.0, BLUE[4]))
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

    fn burst(&mut self, speck: Speck, at: Vec2, count: u32, speed: f32) {
        self.effects.scatter(speck, in_pixels(at), count, speed, Vec2::ZERO);
    }

    fn ring(&mut self, at: Vec2, radius: f32, color: Color) {
        self.effects.add(Form::Ring { radius: radius.min(20.0) * TILE, color }, in_pixels(at), 18);
    }

    fn say(&mut self, number: u32, text: &'static str, color: Color, at: Vec2) {
        self.effects.add(Form::Words { number, text, color }, in_pixels(at), 45);
    }

    fn fell(&mut self, kind: Kind, at: Vec2, direction: Vec2, way: Way, stage: &mut Stage) {
        let (pixel, gore) = (in_pixels(at), stage.settings.options.gore.share());
        self.burst(Speck::Dirt, at, 16, 2.0);
        self.stain(pixel, gore);
        if kind.row().build == Build::Large {
            stage.hit_stop = true;
            self.shake.kick(7.0);
            self.ring(at, 3.0, BONE);
        }
        if way == Way::Jaws || kind == Kind::CryptBaron {
            return;
        }
        // Gear goes with the head, and never comes back.
        let beheaded = gore > 0.0 && kind.row().build == Build::Walker;
        let hidden: &[&str] = if beheaded { &["gear", "head"] } else { &["gear"] };
        let pose = Pose { hidden, ..facing(direction.x > 0.0) };
        self.debris.topple(pictures::zombie(kind), pose, pixel + FEET, direction);
        if beheaded {
            self.debris.toss(&art::HEAD, pixel - vec2(0.0, 12.0), direction, 1.0);
        }
        self.shake.kick(if way == Way::Shot(Missile::Pan) { 1.8 } else { 0.0 });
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
            let at = from.lerp(to, self.rng.between(0.0, 1.0));
            self.effects.add(Form::Puff { travel, size }, in_pixels(at), life);
        }
        self.burst(Speck::Spark, from, 40, 2.0 + radius);
        if from == to {
            self.ring(from, if zone == Zone::Field { 20.0 } else { radius }, FIRE[3]);
        }
        self.shake.kick(2.5 + radius);
    }

    fn fume(&mut self, at: Vec2) {
        let at = at + self.rng.direction() * 0.15;
        self.ring(at, 0.4, PURPLE[2]);
        self.burst(Speck::Glitter, at, 4, 0.7);
    }

    fn collected(&mut self, loot: Loot, at: Vec2, worth: u32) {
        let (counter, to, color) = match loot {
            Loot::Slice => return self.say(worth, " health", GREEN[3], at),
            Loot::Sun => (1, SUN_AT, FIRE[3]),
            _ => (0, COINS_AT, GOLD),
        };
        self.bounces[counter] = 8;
        (self.streak, self.streak_left) = ((self.streak + 1).min(LONGEST_STREAK), STREAK_GAP);
        self.effects.add(
            Form::Pickup { art: pictures::loot(loot), to: to.as_vec2() },
            in_pixels(at),
            26,
        );
        self.effects.add(Form::Gain { number: worth, color }, in_pixels(at + Vec2::Y * 0.4), 30);
    }
}
