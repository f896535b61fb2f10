//! Bodies fighting in an arena: the part of the rules that every mode shares.

use serde::Serialize;

use super::{Body, Bullet, Event, Intent, Player, Zombie};
use crate::engine::game::Setup;
use crate::engine::geometry::{Disc, Shape, Vec2, vec2};
use crate::engine::grid::Grid;
use crate::engine::rng::Rng;
use crate::games::zombie_smash::data::{PICKUP_REACH, Trait, Weapon, ZombieStats};
use crate::games::zombie_smash::data::{PLAYERS, WEAPONS};

/// A little over a body's width, so that a body's neighbours lie in the cells next to its own.
const CELL_SIZE: f32 = 0.25;

/// An arena and everything in it.
///
/// The grid knows a body by its *body index*: the players come first, then the zombies in order. The
/// dead stay in place until [`end_tick`](Self::end_tick), so indices hold good for a whole tick.
#[derive(Clone, Debug, Serialize)]
pub struct Battle {
    /// The arena runs from the origin to here.
    pub size: Vec2,
    /// One or two, living or not.
    pub players: Vec<Player>,
    /// The living.
    pub zombies: Vec<Zombie>,
    /// Those in flight.
    pub bullets: Vec<Bullet>,
    /// DNA that lies on the ground.
    pub dna: Vec<Vec2>,
    /// What the ordinary zombies are like.
    pub walker_stats: ZombieStats,
    /// Whether weapons hurt the other player.
    pub friendly_fire: bool,
    /// Whether kills drop DNA.
    pub drops_dna: bool,
    /// The farthest apart that two living players may be, along each axis.
    pub tether: Vec2,
    /// The last id given to a zombie or a bullet.
    pub last_id: u32,
    /// All the rules' chance comes from here.
    pub rng: Rng,
    /// The spatial hash. It follows from the bodies, so it is no part of the snapshot.
    #[serde(skip)]
    pub(super) grid: Grid,
    /// Zombies from this index on have risen since the grid was built.
    #[serde(skip)]
    pub(super) zombies_in_grid: usize,
    /// The indices of the bodies under the attack in hand. Kept only to reuse its memory.
    #[serde(skip)]
    pub(super) victims: Vec<usize>,
}

impl Battle {
    /// An empty arena.
    pub fn new(size: Vec2, walker_stats: ZombieStats, rng: Rng) -> Self {
        Self {
            size,
            players: Vec::new(),
            zombies: Vec::new(),
            bullets: Vec::new(),
            dna: Vec::with_capacity(256),
            walker_stats,
            friendly_fire: true,
            drops_dna: true,
            tether: size,
            last_id: 0,
            rng,
            grid: Grid::new(size, CELL_SIZE),
            zombies_in_grid: 0,
            victims: Vec::new(),
        }
    }

    /// The grid that every attack searches.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Brings in the players of a new run.
    pub fn add_players(&mut self, setup: &Setup, friendly_fire: bool) {
        let weapons: Vec<_> =
            setup.list(&WEAPONS).into_iter().map(|index| Weapon::ALL[index]).collect();
        self.players = vec![Player::new(&weapons); setup.players];
        self.friendly_fire = friendly_fire;
    }

    /// Empties the arena and stands the players in its middle, fresh and back to back.
    pub fn reset(&mut self) {
        self.zombies.clear();
        self.bullets.clear();
        self.dna.clear();
        let starts: &[_] =
            if self.players.len() == 1 { &[(0.0, 0.0)] } else { &[(-0.5, 180.0), (0.5, 0.0)] };
        for (player, &(x, facing)) in self.players.iter_mut().zip(starts) {
            player.refresh(self.size / 2.0 + vec2(x, 0.0), facing);
        }
        self.end_tick();
    }

    /// One tick of fighting. New zombies may be raised after it, and then the battle must settle.
    pub fn fight(&mut self, intents: &[Intent; PLAYERS], events: &mut Vec<Event>) {
        for (player, intent) in intents.iter().enumerate().take(self.players.len()) {
            self.update_player(player, intent, events);
        }
        self.update_bullets(events);
        self.update_zombies(events);
        self.apply_knockback();
        self.hand_out_dna(PICKUP_REACH, events);
    }

    /// Ends a tick: clears away the dead and rebuilds the grid.
    pub fn end_tick(&mut self) {
        self.zombies.retain(|zombie| zombie.body.alive());
        self.zombies_in_grid = self.zombies.len();
        let players = self.players.iter().map(|player| &player.body).enumerate();
        let zombies = (PLAYERS..).zip(self.zombies.iter().map(|zombie| &zombie.body));
        let bodies = players.filter(|(_, body)| body.alive()).chain(zombies);
        self.grid.rebuild(bodies.map(|(body_index, body)| (body_index, body.disc())));
    }

    /// The body with this index.
    pub(super) fn body(&self, body_index: usize) -> &Body {
        match body_index.checked_sub(PLAYERS) {
            Some(zombie) => &self.zombies[zombie].body,
            None => &self.players[body_index].body,
        }
    }

    pub(super) fn body_mut(&mut self, body_index: usize) -> &mut Body {
        match body_index.checked_sub(PLAYERS) {
            Some(zombie) => &mut self.zombies[zombie].body,
            None => &mut self.players[body_index].body,
        }
    }

    pub(super) fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    /// Calls `visit` with each zombie that `shape` touches, roughly from north to south.
    pub fn zombies_in<'a>(&'a self, shape: &impl Shape, visit: &mut dyn FnMut(&'a Zombie)) {
        self.grid.for_each(shape, |body_index, _| {
            if let Some(index) = body_index.checked_sub(PLAYERS) {
                visit(&self.zombies[index]);
            }
        });
    }

    /// Whether `shape` touches any body.
    pub fn has_body_in(&self, shape: &impl Shape) -> bool {
        self.grid.find(shape, |_, _| true).is_some()
    }

    /// Whether any two bodies overlap, which the rules never allow.
    pub fn has_overlap(&self) -> bool {
        let mut found = false;
        self.grid.for_each_pair(|_, _| found = true);
        found
    }

    /// The position midway between the living players, or where they fell.
    pub fn focus(&self) -> Vec2 {
        let all_dead = self.all_dead();
        let followed = self.players.iter().filter(|player| all_dead || player.body.alive());
        let (sum, count) = followed
            .fold((Vec2::ZERO, 0.0), |(sum, count), player| (sum + player.body.at, count + 1.0));
        sum / count
    }

    /// Whether no player is left alive.
    pub fn all_dead(&self) -> bool {
        self.living_players().next().is_none()
    }

    /// Each living player, with their index.
    pub fn living_players(&self) -> impl Iterator<Item = (usize, &Player)> {
        self.players.iter().enumerate().filter(|(_, player)| player.body.alive())
    }

    /// The living player nearest to `at`: their index, and the way from `at` to them.
    pub fn nearest_player(&self, at: Vec2) -> Option<(usize, Vec2)> {
        let mut nearest = None::<(usize, Vec2)>;
        for (body_index, player) in self.players.iter().enumerate() {
            let way = player.body.at - at;
            if player.body.alive()
                && nearest.is_none_or(|(_, best)| way.length_squared() < best.length_squared())
            {
                nearest = Some((body_index, way));
            }
        }
        nearest
    }

    /// Whether `disc` lies wholly inside the arena.
    pub fn holds(&self, disc: Disc) -> bool {
        disc.at.cmpge(Vec2::splat(disc.radius)).all()
            && disc.at.cmple(self.size - disc.radius).all()
    }

    /// Every zombie that the players have killed.
    pub fn kills(&self) -> u64 {
        self.players.iter().map(|player| player.tally.total_kills()).sum()
    }

    /// The chance that a kill drops DNA: the mean of the players' Luck.
    pub fn drop_percent(&self) -> f32 {
        let total: f32 = self.players.iter().map(|player| player.value(Trait::Luck)).sum();
        total / self.players.len() as f32
    }

    /// Gives each piece of DNA to the nearest living player, if they are within `reach`.
    pub(super) fn hand_out_dna(&mut self, reach: f32, events: &mut Vec<Event>) {
        for index in (0..self.dna.len()).rev() {
            let at = self.dna[index];
            if let Some((player, _)) =
                self.nearest_player(at).filter(|(_, way)| way.length() <= reach)
            {
                self.dna.swap_remove(index);
                self.players[player].dna = self.players[player].dna.saturating_add(1);
                events.push(Event::DnaTaken { player, at });
            }
        }
    }
}
