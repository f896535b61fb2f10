//! The whole state of a run, and what can be read from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::super::data::{
    EARLY_MUTATION_DNA, FIRST_MUTATION_DNA, Hunter, MINUTE, MUTATION_DNA, Map, NIGHT, SUNRISE,
    Source, Threat, VIEW, Weapon,
};
use super::player::Player;
use super::terrain::Terrain;
use super::things::{Blast, BossFight, Crate, Mark, Patch, Prop, Shot, Surge, Truck};
use super::zombie::Zombie;
use crate::engine::crowd::Crowd;
use crate::engine::geometry::{Area, Vec2};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;

/// What was chosen before a run began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// Decides everything that is left to chance.
    pub seed: u64,
    /// How hard it is.
    pub threat: Threat,
    /// Where it is.
    pub map: Map,
    /// Player 1's hunter. Each other player has the next.
    pub hunter: Hunter,
    /// The only weapons to carry. Empty for the usual ones.
    pub weapons: Vec<Weapon>,
    /// Whether weapons hurt other players.
    pub friendly_fire: bool,
    /// Whether it is the day's run.
    pub is_daily: bool,
    /// Whether it began with something that was not earned, which keeps it out of the scores.
    pub head_start: bool,
}

/// How far a run has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The night goes on.
    Night,
    /// The sun has been rising for this long.
    Sunrise(Ticks),
    /// The players won.
    Won,
    /// They won, and chose to play on.
    Encore,
    /// They lost.
    Lost,
}

/// The DNA bar, which all the players share.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dna {
    /// What is in the bar.
    pub collected: u32,
    /// How often it has been filled.
    pub level: u32,
    /// The strands that lie on the ground.
    pub strands: Vec<Vec2>,
    /// The kills since the last strand was dropped.
    pub kills: u32,
    /// Until another may drop.
    pub cooldown: Ticks,
}

impl Dna {
    /// What fills the bar.
    pub fn needed(&self) -> u32 {
        match self.level {
            0 => FIRST_MUTATION_DNA,
            1..=3 => EARLY_MUTATION_DNA,
            _ => MUTATION_DNA,
        }
    }
}

/// What the results show.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// Every kill.
    pub kills: u64,
    /// The kills that each source made.
    pub kills_by_source: BTreeMap<Source, u64>,
    /// The crowd's size, once in each census period.
    pub census: Vec<u32>,
    /// The most that were alive at once.
    pub peak_crowd: u32,
    /// Whether the Head Honcho was killed.
    pub has_won: bool,
}

/// A run of Horde.
#[derive(Clone, Debug, Serialize)]
pub struct Horde {
    /// How it began.
    pub options: Options,
    /// How far it has got.
    pub phase: Phase,
    /// Ticks since it began, waits for mutations included.
    pub tick: u64,
    /// The time since dusk.
    pub clock: Ticks,
    /// Its chance.
    pub rng: Rng,
    /// The ground.
    pub terrain: Terrain,
    /// One to four.
    pub players: Vec<Player>,
    /// Every zombie, the boss included.
    pub crowd: Crowd<Zombie>,
    /// The id of the next to rise.
    pub next_id: u16,
    /// The surge, unless this is a lull.
    pub surge: Option<Surge>,
    /// The boss, while one lives.
    pub boss: Option<BossFight>,
    /// What is in flight.
    pub shots: Vec<Shot>,
    /// The waves that are spreading.
    pub blasts: Vec<Blast>,
    /// What is on the ground.
    pub patches: Vec<Patch>,
    /// What is about to land.
    pub marks: Vec<Mark>,
    /// The barrels and pumps.
    pub props: Vec<Prop>,
    /// The truck.
    pub truck: Truck,
    /// The crates.
    pub crates: Vec<Crate>,
    /// The DNA.
    pub dna: Dna,
    /// The figures so far.
    pub tally: Tally,
}

impl Horde {
    /// The minute of the night, from 1.
    pub fn level(&self) -> u32 {
        self.clock / MINUTE + 1
    }

    /// How much of the night has gone: 0 at dusk, and 1 when the Head Honcho comes.
    pub fn progress(&self) -> f32 {
        self.clock as f32 / NIGHT as f32
    }

    /// During the sunrise, the x that its light has reached, coming from the east. It hurries over
    /// the ground that nobody can see, and takes its time over the rest.
    pub fn sunlight_edge(&self) -> Option<f32> {
        let Phase::Sunrise(age) = self.phase else { return None };
        let (view, width) = (self.view_area(), self.terrain.tiling.size().x);
        let between = |first: f32, last: f32| {
            ((age as f32 / SUNRISE as f32 - first) / (last - first)).clamp(0.0, 1.0)
        };
        let (east, west) = (view.max.x.min(width), view.min.x.max(0.0));
        let crossed = (width - east) * between(0.0, 0.2) + (east - west) * between(0.2, 0.9);
        Some(width - crossed - west * between(0.9, 1.0))
    }

    /// Whether play waits for someone to pick a mutation.
    pub fn is_choosing(&self) -> bool {
        self.players.iter().any(|player| !player.offer.is_empty())
    }

    /// The players who are on their feet, with their numbers.
    pub fn living_players(&self) -> impl Iterator<Item = (usize, &Player)> {
        self.players.iter().enumerate().filter(|(_, player)| player.is_alive())
    }

    /// The number and position of the living player who is nearest to `position`.
    #[inline]
    pub fn nearest_player(&self, position: Vec2) -> Option<(usize, Vec2)> {
        let distance = |player: &(usize, Vec2)| player.1.distance_squared(position);
        let players = self.living_players().map(|(number, player)| (number, player.position));
        players.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The middle of the players, fallen or not, where the camera looks.
    pub fn focus(&self) -> Vec2 {
        let positions = || self.players.iter().map(|player| player.position);
        (positions().fold(Vec2::MAX, Vec2::min) + positions().fold(Vec2::MIN, Vec2::max)) / 2.0
    }

    /// The ground that may be on the screen, with a margin for the camera's lead.
    pub fn view_area(&self) -> Area {
        let reach = VIEW / 2.0 + 1.0;
        // The picture may run a little past the map's edge, which keeps players well inside it.
        let inset = VIEW / 2.0 - 2.0;
        let centre = self.focus().min(self.terrain.tiling.size() - inset).max(inset);
        Area { min: centre - reach, max: centre + reach }
    }
}
