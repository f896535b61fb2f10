//! Which sound each event makes, and how the music follows the score.

use crate::engine::audio::{Cue, Cues, Recipe, pitch_of};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::games::space_pebbles::assets::{songs, sounds};
use crate::games::space_pebbles::data::{CENTRE, Item, Kind, STARTING_SHIELD};
use crate::games::space_pebbles::rules::{Event, Pebbles};

/// The score at which every track of the music has joined in.
const FULL_MUSIC_SCORE: f32 = 4000.0;
/// A rock that breaks within this time of the last rings a note higher.
const STREAK_TIME: Ticks = ticks(0.8);
/// The semitones of the scale that a streak climbs, which is in the music's key.
const SCALE: [u8; 8] = [0, 3, 5, 7, 10, 12, 15, 17];

/// What the sounds remember from tick to tick.
#[derive(Default)]
pub struct Sound {
    streak: usize,
    streak_left: Ticks,
}

impl Sound {
    /// Raises one tick's cues.
    pub fn present(&mut self, game: &Pebbles, events: &[Event], cues: &mut Cues) {
        let danger = game.score as f32 / FULL_MUSIC_SCORE;
        cues.push(Cue::Music((!game.is_over()).then_some(&songs::FLIGHT), danger.min(1.0)));
        if count_down(&mut self.streak_left) {
            self.streak = 0;
        }
        for &event in events {
            let (sound, x, pitch) = sound_of(event, game);
            cues.play_at(sound, x, pitch);
            match event {
                Event::RockBroke { .. } => self.ring_streak(x, cues),
                Event::Wrecked { .. } | Event::Detonated { .. } => cues.push(Cue::Duck),
                _ => {}
            }
        }
        for (_, ship) in game.flying_ships() {
            if ship.thrusting {
                cues.play_at(&sounds::PEBBLE_THRUST, ship.body.at.x, 1.0);
            }
            if ship.shielding {
                // The less there is in the reserve, the lower the hum starts.
                let reserve = (ship.shield as f32 / STARTING_SHIELD as f32).min(1.0);
                cues.play_at(&sounds::PEBBLE_SHIELD, ship.body.at.x, 0.6 + 0.4 * reserve);
            }
        }
    }

    /// Rings the streak's next note, once a tick at most. Past the top, the last four go round.
    fn ring_streak(&mut self, x: f32, cues: &mut Cues) {
        if self.streak_left < STREAK_TIME {
            cues.play_at(&sounds::PEBBLE_STREAK, x, pitch_of(SCALE[self.streak].into()));
            self.streak =
                if self.streak + 1 < SCALE.len() { self.streak + 1 } else { SCALE.len() - 4 };
            self.streak_left = STREAK_TIME;
        }
    }
}

/// An event's sound, the column that it comes from, and its pitch.
fn sound_of(event: Event, game: &Pebbles) -> (&'static Recipe, f32, f32) {
    let x_of = |player: usize| game.ships[player].body.at.x;
    match event {
        Event::Launched { player } => (&sounds::PEBBLE_LAUNCH, x_of(player), 1.0),
        Event::Fired { player } => {
            // A bigger gun is deeper, and player 2's is a little higher than player 1's.
            let semitones = 3.0 * player as f32 - 2.0 * game.ships[player].level as f32;
            (&sounds::PEBBLE_SHOT, x_of(player), pitch_of(semitones))
        }
        Event::RockBroke { rock, .. } => match rock.kind {
            Kind::Large => (&sounds::PEBBLE_CRACK, rock.body.at.x, 0.7),
            Kind::Medium => (&sounds::PEBBLE_CRACK, rock.body.at.x, 1.0),
            Kind::Small => (&sounds::PEBBLE_CRACK, rock.body.at.x, 1.4),
            Kind::Meteor => (&sounds::PEBBLE_WRECK, rock.body.at.x, 1.7),
        },
        Event::Deflected { player, .. } => (&sounds::PEBBLE_BOUNCE, x_of(player), 1.0),
        Event::ShieldSpent { player } => (&sounds::PEBBLE_SPENT, x_of(player), 1.0),
        Event::Wrecked { player } => (&sounds::PEBBLE_WRECK, x_of(player), 1.0),
        Event::ShipEarned { player } => (&sounds::PEBBLE_LEVEL_UP, x_of(player), 1.5),
        Event::MeteorSent => (&sounds::PEBBLE_WARNING, CENTRE.x, 1.0),
        Event::Appeared { at, .. } => (&sounds::PEBBLE_APPEAR, at.x, 1.0),
        Event::Taken { player, item: Item::LevelUp } => {
            (&sounds::PEBBLE_LEVEL_UP, x_of(player), 1.0)
        }
        Event::Taken { player, .. } => (&sounds::PEBBLE_BOOST, x_of(player), 1.0),
        Event::Detonated { at } => (&sounds::PEBBLE_BOMB, at.x, 1.0),
        Event::Lost => (&sounds::PEBBLE_GAME_OVER, CENTRE.x, 1.0),
    }
}
