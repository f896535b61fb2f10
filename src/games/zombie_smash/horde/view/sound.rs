//! Which sound each event makes, the crowd's murmur, and the music.

use super::assets::{songs, sounds};
use super::camera::Camera;
use super::density::Density;
use super::figures::shared;
use crate::engine::audio::{Cue, Cues, Recipe, Song, pitch_of};
use crate::engine::geometry::{Disc, Vec2};
use crate::engine::rng::Rng;
use crate::engine::time::{Ticks, ticks};
use crate::games::zombie_smash::assets::sounds as shared_sounds;
use crate::games::zombie_smash::horde::data::{
    BossAttack, Breed, Effect, Orbiter, Source, Strike, Supply, Weapon, Zone,
};
use crate::games::zombie_smash::horde::rules::{BlastKind, Event, Horde, Phase, Wound};
use crate::games::zombie_smash::view::weapons::style;

/// Horde's own sounds. It borrows only a few of the campaign's, so each is made when first heard.
pub const SOUNDS: &[&Recipe] = sounds::ALL;

pub const TITLE_SONG: &Song = &songs::HORDE_NIGHT;

/// Each of the crowd's loops, and how many must be alive for it to be heard.
static MURMURS: [(&Recipe, f32); 3] =
    [(&sounds::HORDE_MURMUR, 30.0), (&sounds::HORDE_MOAN, 900.0), (&sounds::HORDE_CLAMOUR, 4000.0)];
/// The sound of many kills at once, how many it takes, and how long it then rests. Largest first.
static MASS_KILLS: [(&Recipe, f32, Ticks); 3] = [
    (&sounds::HORDE_MASSACRE, 90.0, ticks(2.0)),
    (&sounds::HORDE_MANGLE, 24.0, ticks(1.0)),
    (&sounds::HORDE_MOW, 6.0, ticks(0.5)),
];
/// Sounds that a late build or a great crowd asks for too often, and the least time between two.
static RESTS: [(&Recipe, Ticks); 18] = [
    (&shared_sounds::SHOT_SEMIAUTOMATIC, ticks(0.1)),
    (&shared_sounds::SWING_KATANA, ticks(0.2)),
    (&shared_sounds::DNA_TAKE, ticks(0.08)),
    (&sounds::HORDE_QUAKE, ticks(0.45)),
    (&sounds::HORDE_BELLOW, ticks(0.8)),
    (&shared_sounds::BLAST, ticks(1.2)),
    (&shared_sounds::POWER_UP, ticks(1.0)),
    (&sounds::HORDE_BURST, ticks(0.3)),
    (&sounds::HORDE_POP, ticks(0.25)),
    (&sounds::HORDE_IGNITE, ticks(0.4)),
    (&sounds::HORDE_ZAP, ticks(0.15)),
    (&sounds::HORDE_CREAK, ticks(0.4)),
    (&sounds::HORDE_SPLINTER, ticks(0.2)),
    (&sounds::HORDE_CLANG, ticks(0.15)),
    (&sounds::HORDE_RICOCHET, ticks(0.2)),
    (&sounds::HORDE_RUNNER, ticks(2.0)),
    (&sounds::HORDE_GURGLE, ticks(3.0)),
    (&sounds::HORDE_WHISTLE, ticks(6.0)),
];
/// A breed with no attack of its own to signal is heard when it comes this near.
const EARSHOT_METRES: f32 = 3.5;
/// The share of the recent kills that still count as recent after a tick.
const KILLS_KEPT: f32 = 0.9;
/// The least time between two single crunches. Any closer, and they blur into a hiss.
const CRUNCH_REST: Ticks = 8;
/// DNA that is picked up within this time of the last strand sounds a note higher.
const STREAK: Ticks = ticks(0.7);
const PENTATONIC: [u8; 8] = [0, 2, 5, 7, 9, 12, 14, 17];

/// What the sounds need to remember from tick to tick.
pub struct Sound {
    now: Ticks,
    recent_kills: f32,
    next_mass_kill: [Ticks; MASS_KILLS.len()],
    next_crunch: Ticks,
    /// The crowd's size, smoothed so that no loop stutters on and off.
    crowd: f32,
    /// The loops of weapons that are firing, and the tick on which each stops.
    held: [(&'static Recipe, Ticks); 3],
    /// For each of [`RESTS`], the tick from which it may be heard again.
    rests: [Ticks; RESTS.len()],
    streak: usize,
    streak_until: Ticks,
    rng: Rng,
}

/// Plays a sound from a position on the map, at a pitch.
type Play<'a> = &'a mut dyn FnMut(&'static Recipe, Vec2, f32);

impl Sound {
    pub fn new() -> Self {
        Self {
            now: 0,
            recent_kills: 0.0,
            next_mass_kill: [0; _],
            next_crunch: 0,
            crowd: 0.0,
            held: [&sounds::HORDE_FLAME, &sounds::HORDE_DRAGON, &sounds::HORDE_GATLING]
                .map(|sound| (sound, 0)),
            rests: [0; _],
            streak: 0,
            streak_until: 0,
            rng: Rng::new(3),
        }
    }

    /// Raises one tick's cues.
    pub fn present(
        &mut self,
        game: &Horde,
        events: &[Event],
        camera: &Camera,
        density: &Density,
        cues: &mut Cues,
    ) {
        self.now += 1;
        let (now, mut rests) = (self.now, self.rests);
        let mut play = |sound: &'static Recipe, position: Vec2, pitch: f32| {
            if camera.sees(position) && has_rested(&mut rests, sound, now) {
                cues.play_at(sound, camera.on_screen(position).x, pitch);
            }
        };
        self.kills(events, camera, &mut play);
        for event in events {
            self.of_player(game, event, &mut play);
            if let Some((sound, position, pitch)) = of_field(game, event) {
                play(sound, position, pitch);
            }
        }
        if !game.is_choosing()
            && matches!(game.phase, Phase::Night | Phase::Sunrise(_) | Phase::Encore)
        {
            self.ambience(game, density, &mut play);
        }
        self.rests = rests;
        let ducks =
            |event: &Event| matches!(event, Event::PlayerHurt { .. } | Event::BossArrived { .. });
        if events.iter().any(ducks) {
            cues.push(Cue::Duck);
        }
        let danger = density.depth(game.focus()) + if game.surge.is_some() { 0.65 } else { 0.2 };
        cues.push(Cue::Music(song(game), danger.min(1.0)));
    }

    /// One kill is a crunch. Many are another sound altogether, which grows with their number.
    fn kills(&mut self, events: &[Event], camera: &Camera, play: Play) {
        let (mut killed, mut hit) = (None::<&Wound>, None);
        self.recent_kills = (self.recent_kills * KILLS_KEPT).max(0.01);
        for event in events {
            match event {
                Event::ZombieKilled(wound) if camera.sees(wound.position) => {
                    self.recent_kills += 1.0;
                    killed = Some(wound);
                }
                Event::ZombieHit(wound) => hit = Some(wound),
                _ => {}
            }
        }
        let Some(wound) = killed.or(hit) else { return };
        if self.now >= self.next_crunch {
            // In a slaughter, single crunches make way for the sounds of many.
            let rest = CRUNCH_REST + (self.recent_kills * 2.0).min(36.0) as Ticks;
            self.next_crunch = self.now + rest + self.rng.whole(0..=6);
            let weapon = style(shared(weapon_like(wound.source)));
            let sound = match killed {
                Some(wound) if wound.frozen => &sounds::HORDE_SHATTER,
                Some(_) => weapon.kill_sound,
                None => weapon.hit_sound,
            };
            play(sound, wound.position, if wound.breed >= Breed::Brute { 0.75 } else { 1.1 });
        }
        let size = MASS_KILLS.iter().position(|&(_, kills, _)| self.recent_kills >= kills);
        if let Some(size) = size.filter(|&size| self.now >= self.next_mass_kill[size]) {
            let (sound, _, rest) = MASS_KILLS[size];
            self.next_mass_kill[size..].fill(self.now + rest);
            play(sound, wound.position, 1.0);
        }
    }

    fn of_player(&mut self, game: &Horde, event: &Event, play: Play) {
        let voice = |player: usize| [1.0, 1.35, 0.8, 1.2][player];
        let (sound, player, pitch) = match *event {
            Event::Attacked { player, weapon, direction, .. } => {
                let attacker = &game.players[player];
                // Of the several attacks that a mutation makes at once, only the main one is heard.
                if direction.dot(attacker.direction()) > 0.99 {
                    let evolved = attacker.evolution(weapon).map(|_| evolved_sound(weapon));
                    // The campaign's flame would drown the crowd, as here it is never off.
                    let plain = match weapon {
                        Weapon::Flamethrower => &sounds::HORDE_FLAME,
                        _ => style(shared(weapon)).attack_sound,
                    };
                    for sound in evolved.into_iter().chain([plain]) {
                        match self.held.iter_mut().find(|(held, _)| std::ptr::eq(*held, sound)) {
                            Some((_, until)) => *until = self.now + 8,
                            None => play(sound, attacker.position, 1.0),
                        }
                    }
                }
                return;
            }
            Event::ReloadBegan { player } => (&shared_sounds::RELOAD_OUT, player, 1.0),
            Event::Reloaded { player } => (&shared_sounds::RELOAD_IN, player, 1.0),
            Event::Switched { player } | Event::Rerolled { player } => {
                (&shared_sounds::SWITCH_WEAPON, player, 1.0)
            }
            Event::Dashed { player, .. } => (&sounds::HORDE_DASH, player, 1.0),
            Event::PlayerHurt { player, .. } => (&shared_sounds::HURT, player, voice(player)),
            Event::PlayerFell { player, .. } => (&shared_sounds::DEATH, player, voice(player)),
            Event::Revived { player } | Event::Joined { player } => {
                (&sounds::HORDE_REVIVE, player, 1.0)
            }
            Event::Boarded { player } => (&sounds::HORDE_HORN, player, 1.0),
            Event::Supplied { player, supply, .. } => match supply {
                Supply::Ammo | Supply::Weapon => (&shared_sounds::RELOAD_IN, player, 0.8),
                Supply::Health => (&sounds::HORDE_REVIVE, player, 1.5),
                _ => (&shared_sounds::POWER_UP, player, 1.0),
            },
            Event::DnaTaken { player } => {
                self.streak = if self.now < self.streak_until { self.streak + 1 } else { 0 };
                self.streak_until = self.now + STREAK;
                let semitones = PENTATONIC[self.streak.min(PENTATONIC.len() - 1)];
                (&shared_sounds::DNA_TAKE, player, pitch_of(f32::from(semitones) - 5.0))
            }
            Event::Mutated { player, mutation } => match mutation.row().evolves {
                Some(_) => (&sounds::HORDE_EVOLVE, player, 1.0),
                None => (&shared_sounds::POWER_UP, player, 1.2),
            },
            _ => return,
        };
        play(sound, game.players[player].position, pitch);
    }

    /// The loops, each of which plays for as long as it is cued on every tick.
    fn ambience(&mut self, game: &Horde, density: &Density, play: Play) {
        let here = game.focus();
        self.crowd += (game.crowd.len() as f32 - self.crowd) * 0.02;
        let excitement = 0.92 + (self.crowd / 50_000.0).min(0.3);
        for (sound, _) in MURMURS.iter().filter(|(_, crowd)| self.crowd >= *crowd) {
            play(sound, here, excitement);
        }
        for (sound, _) in self.held.iter().filter(|(_, until)| self.now < *until) {
            play(sound, here, 1.0);
        }
        if density.burning > 8 {
            play(&sounds::HORDE_BLAZE, here, 1.0);
        }
        if game.truck.driver.is_some() {
            play(&sounds::HORDE_ENGINE, game.truck.position, 0.8 + game.truck.speed.abs() * 0.14);
        }
        for (_, player) in game.living_players() {
            if player.orbiters(game.clock).any(|(orbiter, _)| orbiter != Orbiter::Ember) {
                play(&sounds::HORDE_WHIRL, here, 1.0);
            }
            if player.hp < player.max_hp() * 0.3 && self.now.is_multiple_of(55) {
                play(&shared_sounds::HEARTBEAT, player.position, 1.0);
            }
        }
        if self.now.is_multiple_of(30) {
            for index in game.crowd.touching(Disc { at: here, radius: EARSHOT_METRES }) {
                let breed = game.crowd.members()[index].breed;
                if matches!(breed, Breed::Runner | Breed::Bloater | Breed::RiotCop) {
                    play(warning(breed), game.crowd.position(index), 1.0);
                }
            }
        }
        if !game.crowd.is_empty() && self.rng.chance(3.0) {
            let index = self.rng.whole(0..=game.crowd.len() as u32 - 1) as usize;
            play(&shared_sounds::GROAN, game.crowd.position(index), 1.0);
        }
    }
}

/// Whether a sound may be heard now. If so, its rest begins.
fn has_rested(rests: &mut [Ticks], sound: &Recipe, now: Ticks) -> bool {
    let Some(index) = RESTS.iter().position(|(known, _)| std::ptr::eq(*known, sound)) else {
        return true;
    };
    let has_rested = now >= rests[index];
    if has_rested {
        rests[index] = now + RESTS[index].1;
    }
    has_rested
}

/// The sound, position and pitch of an event that belongs to no player.
fn of_field(game: &Horde, event: &Event) -> Option<(&'static Recipe, Vec2, f32)> {
    let here = game.focus();
    let (sound, position) = match *event {
        Event::Ricocheted { position } => (&sounds::HORDE_RICOCHET, position),
        Event::Blocked { position } => (&sounds::HORDE_CLANG, position),
        Event::Signalled { breed, position } => (warning(breed), position),
        Event::BreedJoined(breed) => (warning(breed), here),
        Event::SurgeAnnounced { from } => (&sounds::HORDE_SIREN, here + from * 4.0),
        Event::BossArrived { .. } | Event::BossEnraged { .. } => (&shared_sounds::ROAR, here),
        Event::BossKilled { .. } => return Some((&shared_sounds::ROAR, here, 0.7)),
        Event::BossSignalled { attack, .. } => match attack {
            BossAttack::Herd | BossAttack::Encircle => (&sounds::HORDE_BELL, here),
            BossAttack::Hide => (&sounds::HORDE_BURROW, here),
            _ => return Some((&sounds::HORDE_BELLOW, here, 0.8)),
        },
        Event::Triggered { effect, position } => (of_effect(effect)?, position),
        Event::Exploded { kind, position, radius } => match kind {
            BlastKind::Bile => (&sounds::HORDE_POP, position),
            BlastKind::Shockwave => (&shared_sounds::THUMP, position),
            BlastKind::Bomb if radius < 2.5 => {
                return Some((&sounds::HORDE_BURST, position, 1.6 - radius * 0.4));
            }
            _ => (&shared_sounds::BLAST, position),
        },
        Event::Marked { strike: Strike::Digger | Strike::Emerge, position } => {
            (&sounds::HORDE_BURROW, position)
        }
        Event::Struck { strike, position, .. } => match strike {
            Strike::Spit => (&sounds::HORDE_SIZZLE, position),
            Strike::Herd => return Some((&sounds::HORDE_SCREAM, here, 0.6)),
            Strike::Digger | Strike::Encircle => (&shared_sounds::DIG, position),
            Strike::Hurl | Strike::Slam | Strike::Emerge => (&sounds::HORDE_QUAKE, position),
            _ => return None,
        },
        Event::Creaked { position, damage } => {
            return Some((&sounds::HORDE_CREAK, position, 0.8 + damage * 0.6));
        }
        Event::Burst { position, .. } => (&sounds::HORDE_SPLINTER, position),
        Event::CrateLanded { position } => (&sounds::HORDE_CRATE, position),
        Event::MutationsOffered => (&sounds::HORDE_MUTATE, here),
        Event::SunRose => (&sounds::HORDE_ROOSTER, here),
        Event::Lost => (&shared_sounds::DEFEAT, here),
        _ => return None,
    };
    Some((sound, position, 1.0))
}

fn of_effect(effect: Effect) -> Option<&'static Recipe> {
    Some(match effect {
        Effect::Lightning { .. } => &sounds::HORDE_ZAP,
        Effect::Freeze { .. } => &sounds::HORDE_FREEZE,
        Effect::Turn { .. } => &sounds::HORDE_CHARM,
        Effect::Ignite { .. } => &sounds::HORDE_IGNITE,
        Effect::Launch { .. } => &shared_sounds::SWING_KATANA,
        Effect::Leave(Zone::Vortex) => &sounds::HORDE_VORTEX,
        Effect::Leave(Zone::Mine | Zone::Sentry | Zone::Decoy) => &sounds::HORDE_BEEP,
        Effect::Frenzy(_) => &shared_sounds::POWER_UP,
        _ => return None,
    })
}

fn warning(breed: Breed) -> &'static Recipe {
    match breed {
        Breed::Walker => &shared_sounds::SNARL,
        Breed::Runner => &sounds::HORDE_RUNNER,
        Breed::Spitter => &sounds::HORDE_SPIT,
        Breed::Digger => &sounds::HORDE_BURROW,
        Breed::Bloater => &sounds::HORDE_GURGLE,
        Breed::Screamer => &sounds::HORDE_SCREAM,
        Breed::RiotCop => &sounds::HORDE_WHISTLE,
        _ => &sounds::HORDE_BELLOW,
    }
}

/// What is heard over a weapon's own sound once it has evolved.
fn evolved_sound(weapon: Weapon) -> &'static Recipe {
    match weapon {
        Weapon::Club => &sounds::HORDE_QUAKE,
        Weapon::Katana => &sounds::HORDE_GALE,
        Weapon::Handgun => &sounds::HORDE_CANNON,
        Weapon::Flamethrower => &sounds::HORDE_DRAGON,
        Weapon::Semiautomatic => &sounds::HORDE_GATLING,
        Weapon::Sniper => &sounds::HORDE_RAIL,
        Weapon::Excalibur => &sounds::HORDE_CHOIR,
    }
}

/// The weapon whose crunch suits a source.
fn weapon_like(source: Source) -> Weapon {
    source.weapon().unwrap_or(match source {
        Source::Fire | Source::Lightning | Source::Acid | Source::Sunrise => Weapon::Flamethrower,
        Source::Blade | Source::Shard => Weapon::Katana,
        Source::Sentry => Weapon::Semiautomatic,
        _ => Weapon::Club,
    })
}

fn song(game: &Horde) -> Option<&'static Song> {
    Some(match game.phase {
        Phase::Lost => return None,
        Phase::Sunrise(_) | Phase::Won => &songs::HORDE_DAWN,
        _ if game.boss.is_some() => &songs::HORDE_BOSS,
        _ if game.clock < Breed::BOSSES[0].row().joins => &songs::HORDE_DUSK,
        _ => &songs::HORDE_NIGHT,
    })
}
