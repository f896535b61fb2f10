//! Which sound each event makes.

use super::camera::PIXELS_PER_METRE;
use super::weapons::{WeaponStyle, style};
use crate::engine::audio::{Cue, Cues, Recipe, pitch_of};
use crate::engine::geometry::Vec2;
use crate::engine::rng::Rng;
use crate::engine::time::{Ticks, ticks};
use crate::games::zombie_smash::assets::sounds;
use crate::games::zombie_smash::data::Weapon;
use crate::games::zombie_smash::rules::{Battle, Event, Hit, Kind, ShopAction, floor};

/// DNA that is picked up within this time of the last piece sounds a note higher.
const STREAK: Ticks = ticks(4.0);
/// Flame glances off the Head Honcho on every tick, but is heard only this often.
const DEFLECTION_REST: Ticks = ticks(0.1);
/// The time from one heartbeat to the next. The HUD throbs in step.
pub const HEARTBEAT_PERIOD: Ticks = 55;
/// The semitones of the scale that a streak climbs.
const SCALE: [u8; 8] = [0, 2, 3, 5, 7, 10, 12, 14];

/// What the sounds need to remember from tick to tick.
pub struct Sound {
    now: Ticks,
    streak: usize,
    streak_until: Ticks,
    next_deflection: Ticks,
    rng: Rng,
}

impl Sound {
    pub fn new() -> Self {
        Self { now: 0, streak: 0, streak_until: 0, next_deflection: 0, rng: Rng::new(3) }
    }

    /// Raises one tick's cues.
    pub fn present(&mut self, battle: &Battle, events: &[Event], cues: &mut Cues) {
        self.now += 1;
        let mut play = |sound: &'static Recipe, at: Vec2, pitch: f32| {
            cues.play_at(sound, at.x * PIXELS_PER_METRE, pitch)
        };
        // Kills go first, so that they get the crunch's few voices before mere hits do.
        for event in events {
            if let Event::ZombieKilled(hit) = event {
                play(
                    style_of(hit).kill_sound,
                    hit.at,
                    if hit.kind == Kind::Honcho { 0.6 } else { 1.0 },
                );
            }
        }
        events.iter().for_each(|event| self.sound_of(event, battle, &mut play));
        self.ambience(battle, &mut play);
        if events.iter().any(|event| {
            matches!(
                event,
                Event::PlayerHurt { .. } | Event::ZombieSpawned { kind: Kind::Honcho, .. }
            )
        }) {
            cues.push(Cue::Duck);
        }
    }

    fn sound_of(
        &mut self,
        event: &Event,
        battle: &Battle,
        play: &mut dyn FnMut(&'static Recipe, Vec2, f32),
    ) {
        let position_of = |player: usize| battle.players[player].body.at;
        let (sound, at) = match *event {
            Event::Attacked { player, weapon } => (style(weapon).attack_sound, position_of(player)),
            // Flame hits on every tick.
            Event::ZombieHit(Hit { weapon: Some(Weapon::Flamethrower), id, .. })
                if !self.now.wrapping_add(id).is_multiple_of(24) =>
            {
                return;
            }
            Event::RanDry { player } => (&sounds::DRY_CLICK, position_of(player)),
            Event::ReloadBegan { player } => (&sounds::RELOAD_OUT, position_of(player)),
            Event::Reloaded { player } => (&sounds::RELOAD_IN, position_of(player)),
            Event::Switched { player } => (&sounds::SWITCH_WEAPON, position_of(player)),
            Event::ZombieSpawned { at, kind: Kind::Walker | Kind::Guard } => (&sounds::DIG, at),
            Event::ZombieSpawned { at, kind: Kind::Honcho } => (&sounds::ROAR, at),
            Event::HonchoSummoned { at } => return play(&sounds::ROAR, at, 1.4),
            Event::ZombieWoundUp { at } => (&sounds::SNARL, at),
            Event::ZombieHit(hit) => (style_of(&hit).hit_sound, hit.at),
            Event::ZombieKilled(Hit { kind: Kind::Honcho, at, .. }) => {
                play(&sounds::ROAR, at, 0.8);
                (&sounds::BLAST, at)
            }
            Event::PlayerHurt { by: Some(Weapon::Flamethrower), .. }
                if !self.now.is_multiple_of(20) =>
            {
                return;
            }
            Event::PlayerHurt { player, .. } => {
                play(&sounds::HURT, position_of(player), [1.0, 1.35][player]);
                (&sounds::BITE, position_of(player))
            }
            Event::PlayerDied { player, .. } => {
                return play(&sounds::DEATH, position_of(player), [1.0, 1.35][player]);
            }
            Event::DnaDropped { at } => (&sounds::DNA_DROP, at),
            Event::DnaTaken { at, .. } => {
                self.streak = if self.now < self.streak_until {
                    (self.streak + 1).min(SCALE.len() - 1)
                } else {
                    0
                };
                self.streak_until = self.now + STREAK;
                return play(&sounds::DNA_TAKE, at, pitch_of(SCALE[self.streak].into()));
            }
            Event::LevelBegan => (&sounds::LEVEL_BEGIN, floor::CENTRE),
            Event::LevelCleared => (&sounds::LEVEL_CLEAR, floor::CENTRE),
            Event::Shopped(ShopAction::Research(_) | ShopAction::Buy(_)) => {
                (&sounds::PURCHASE, floor::CENTRE)
            }
            Event::Shopped(ShopAction::BuyClip(_)) => (&sounds::RELOAD_IN, floor::CENTRE),
            Event::Shopped(ShopAction::Carry(_) | ShopAction::Swap { .. }) => {
                (&sounds::SWITCH_WEAPON, floor::CENTRE)
            }
            Event::WaveBegan => (&sounds::WAVE, floor::CENTRE),
            Event::PlayerJoined => (&sounds::POWER_UP, position_of(1)),
            Event::Deflected { .. } if self.now < self.next_deflection => return,
            Event::Deflected { at, .. } => {
                self.next_deflection = self.now + DEFLECTION_REST;
                (&sounds::DEFLECT, at)
            }
            Event::ShieldBroke { at } => (&sounds::SHIELD_BREAK, at),
            Event::Won => (&sounds::VICTORY, floor::CENTRE),
            Event::Lost => (&sounds::DEFEAT, floor::CENTRE),
            Event::Landed { .. }
            | Event::BulletFlew { .. }
            | Event::ZombieKilled(_)
            | Event::ShopOpened
            | Event::Shopped(ShopAction::Done) => return,
        };
        play(sound, at, 1.0);
    }

    /// Groans from the crowd, and the heartbeat of a player who is nearly dead.
    fn ambience(&mut self, battle: &Battle, play: &mut dyn FnMut(&'static Recipe, Vec2, f32)) {
        let crowd = battle.zombies.len().min(30) as f32;
        if crowd > 0.0 && self.rng.chance(0.3 + crowd * 0.04) {
            play(&sounds::GROAN, self.rng.pick(&battle.zombies).body.at, 1.0);
        }
        if crowd > 0.0
            && self.now.is_multiple_of(HEARTBEAT_PERIOD)
            && let Some(player) = battle.players.iter().find(|player| player.is_low_on_hp())
        {
            play(&sounds::HEARTBEAT, player.body.at, 1.0);
        }
    }
}

/// A blast, which has no weapon, crunches as the club does.
fn style_of(hit: &Hit) -> WeaponStyle {
    style(hit.weapon.unwrap_or(Weapon::Club))
}
