//! Bodies fighting in an arena.

use serde::Serialize;

use super::attack::Bullet;
use super::body::Body;
use super::command::Intent;
use super::drop_bag::DropBag;
use super::event::Event;
use super::player::Player;
use super::zombie::{Kind, Zombie};
use crate::engine::geometry::{Shape, Vec2, vec2};
use crate::engine::grid::Grid;
use crate::engine::rng::Rng;
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{
    ARENA, Difficulty, HEAD_HONCHO, PICKUP_REACH, Trait, ZombieStats,
};

/// A little over a body's width, so that a body's neighbours lie in the cells next to its own.
const CELL_SIZE: f32 = 0.25;

/// An arena and everything in it.
///
/// The grid knows a body by its *body index*: the players come first, then the zombies in order. The
/// dead stay in place until [`end_tick`](Self::end_tick), so indices hold good for a whole tick.
#[derive(Clone, Debug, Serialize)]
pub struct Battle {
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
    /// How hard blows hurt.
    pub difficulty: Difficulty,
    /// Decides which kills drop DNA.
    pub drop_bag: DropBag,
    /// The last id given to a zombie or a bullet.
    pub last_id: u32,
    /// All the rules' chance comes from here.
    pub rng: Rng,
    /// The spatial hash. It follows from the bodies, so it is no part of the snapshot.
    #[serde(skip)]
    pub(super) grid: Grid,
    /// Zombies from this index on have spawned since the grid was built.
    #[serde(skip)]
    pub(super) zombies_in_grid: usize,
    /// The indices of the bodies under the attack in hand. Kept only to reuse its memory.
    #[serde(skip)]
    pub(super) victims: Vec<usize>,
}

impl Battle {
    /// An empty arena.
    pub fn new(walker_stats: ZombieStats, mut rng: Rng) -> Self {
        Self {
            players: Vec::new(),
            zombies: Vec::new(),
            bullets: Vec::new(),
            dna: Vec::with_capacity(256),
            walker_stats,
            friendly_fire: true,
            difficulty: Difficulty::Normal,
            drop_bag: DropBag::new(&mut rng),
            last_id: 0,
            rng,
            grid: Grid::new(ARENA, CELL_SIZE),
            zombies_in_grid: 0,
            victims: Vec::new(),
        }
    }

    /// The grid that every attack searches.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Empties the arena and stands the players in its middle, fresh and back to back.
    pub fn reset(&mut self) {
        self.zombies.clear();
        self.bullets.clear();
        self.dna.clear();
        let starts: &[_] =
            if self.players.len() == 1 { &[(0.0, 0.0)] } else { &[(-0.5, 180.0), (0.5, 0.0)] };
        for (player, &(x, facing)) in self.players.iter_mut().zip(starts) {
            player.refresh(ARENA / 2.0 + vec2(x, 0.0), facing);
        }
        self.end_tick();
    }

    /// One tick of fighting. New zombies may be spawned after it, and then the tick must be ended.
    pub fn fight(&mut self, intents: &[Intent; PLAYERS], events: &mut Vec<Event>) {
        for (player, intent) in intents.iter().enumerate().take(self.players.len()) {
            self.update_player(player, intent, events);
        }
        self.update_bullets(events);
        self.update_zombies(events);
        self.apply_knockback();
        self.pick_up_dna(events);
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
    pub fn zombies_in<'a>(&'a self, shape: &impl Shape, mut visit: impl FnMut(&'a Zombie)) {
        self.grid.for_each(shape, |body_index, _| {
            if let Some(index) = body_index.checked_sub(PLAYERS) {
                visit(&self.zombies[index]);
            }
        });
    }

    /// Whether `shape` touches any body.
    pub(super) fn has_body_in(&self, shape: &impl Shape) -> bool {
        self.grid.find(shape, |_, _| true).is_some()
    }

    /// Whether any two bodies overlap, which the rules never allow.
    pub fn has_overlap(&self) -> bool {
        let mut found = false;
        self.grid.for_each_pair(|_, _| found = true);
        found
    }

    /// The figures for a kind of zombie.
    pub fn stats_of(&self, kind: Kind) -> ZombieStats {
        if kind == Kind::Honcho { HEAD_HONCHO } else { self.walker_stats }
    }

    /// The Head Honcho, while he is here.
    pub fn honcho(&self) -> Option<&Zombie> {
        self.zombies.iter().find(|zombie| zombie.kind == Kind::Honcho && zombie.body.alive())
    }

    /// The living members of his guard.
    pub fn guards(&self) -> impl Iterator<Item = &Zombie> {
        self.zombies.iter().filter(|zombie| zombie.kind == Kind::Guard && zombie.body.alive())
    }

    /// Whether `zombie` is the Head Honcho, during his entrance or behind his guard.
    pub fn is_shielded(&self, zombie: &Zombie) -> bool {
        zombie.kind == Kind::Honcho && (zombie.rising > 0 || self.guards().next().is_some())
    }

    /// Whether no zombie is left alive.
    pub fn is_clear(&self) -> bool {
        !self.zombies.iter().any(|zombie| zombie.body.alive())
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
        for (index, player) in self.players.iter().enumerate() {
            let way = player.body.at - at;
            if player.body.alive()
                && nearest.is_none_or(|(_, best)| way.length_squared() < best.length_squared())
            {
                nearest = Some((index, way));
            }
        }
        nearest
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

    /// Gives each piece of DNA to the nearest living player, if they are within reach of it.
    fn pick_up_dna(&mut self, events: &mut Vec<Event>) {
        for index in (0..self.dna.len()).rev() {
            let nearest = self.nearest_player(self.dna[index]);
            if let Some((player, _)) = nearest.filter(|(_, way)| way.length() <= PICKUP_REACH) {
                let at = self.dna.swap_remove(index);
                self.give_dna(player, at, events);
            }
        }
    }

    /// Gives each piece of DNA that is left to whoever has earned the least, living or not.
    pub(super) fn share_out_dna(&mut self, events: &mut Vec<Event>) {
        while let Some(at) = self.dna.pop() {
            let poorest = (0..self.players.len()).min_by_key(|&index| self.players[index].earned);
            self.give_dna(poorest.unwrap_or(0), at, events);
        }
    }

    fn give_dna(&mut self, player: usize, at: Vec2, events: &mut Vec<Event>) {
        let Player { dna, earned, .. } = &mut self.players[player];
        (*dna, *earned) = (dna.saturating_add(1), earned.saturating_add(1));
        events.push(Event::DnaTaken { player, at });
    }
}
