//! Bodies fighting in an arena: the part of the rules that every mode shares.

use super::{Body, Bullet, Event, Intent, Player, Zombie};
use crate::engine::game::Setup;
use crate::engine::geometry::{Disc, Shape, Vec2, vec2};
use crate::engine::grid::Grid;
use crate::engine::rng::Rng;
use crate::engine::settings::PLAYERS;
use crate::engine::time::Ticks;
use crate::games::zombie_smash::data::{Breed, PICKUP_REACH, Trait, Weapon};

/// A little over a body's width, so that a body's neighbours lie in the cells next to its own.
const CELL_SIZE: f32 = 0.25;

/// An arena and everything in it.
///
/// The grid knows a body by its *number*: the players come first, then the zombies in order. The
/// dead stay in place until [`settle`](Self::settle), so numbers hold good for a whole tick.
#[derive(Clone, Debug)]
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
    pub breed: Breed,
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
    pub(super) grid: Grid,
    /// Zombies from this index on have risen since the grid was built.
    pub(super) filed: usize,
    /// The numbers of the bodies under the attack in hand. Kept only to reuse its memory.
    pub(super) struck: Vec<usize>,
}

impl Battle {
    /// An empty arena.
    pub fn new(size: Vec2, breed: Breed, rng: Rng) -> Self {
        Self {
            size,
            players: Vec::new(),
            zombies: Vec::new(),
            bullets: Vec::new(),
            dna: Vec::with_capacity(256),
            breed,
            friendly_fire: true,
            drops_dna: true,
            tether: size,
            last_id: 0,
            rng,
            grid: Grid::new(size, CELL_SIZE),
            filed: 0,
            struck: Vec::new(),
        }
    }

    /// The grid that every attack searches.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Brings in the players of a new run.
    pub fn enlist(&mut self, setup: &Setup, friendly_fire: bool) {
        let weapons: Vec<_> = setup.weapons.iter().map(|&number| Weapon::ALL[number]).collect();
        self.players = vec![Player::new(&weapons); setup.players];
        self.friendly_fire = friendly_fire;
    }

    /// Gives each player these weapons, and all the ammunition and protection that a show needs.
    pub fn arm_for_show(&mut self, first: &[Weapon], second: &[Weapon]) {
        for (player, weapons) in self.players.iter_mut().zip([first, second]) {
            *player = Player {
                body: player.body,
                shield: Ticks::MAX,
                research: [4, 2, 0, 2],
                ..Player::new(weapons)
            };
            weapons.iter().for_each(|&weapon| player.add_clips(weapon, 90));
        }
    }

    /// Empties the arena and stands the players in its middle, fresh and back to back.
    pub fn reset(&mut self) {
        self.zombies.clear();
        self.bullets.clear();
        self.dna.clear();
        let places: &[_] =
            if self.players.len() == 1 { &[(0.0, 0.0)] } else { &[(-0.5, 180.0), (0.5, 0.0)] };
        for (player, &(x, facing)) in self.players.iter_mut().zip(places) {
            player.refresh(self.size / 2.0 + vec2(x, 0.0), facing);
        }
        self.settle();
    }

    /// One tick of fighting. New zombies may be raised after it, and then the battle must settle.
    pub fn fight(&mut self, intents: &[Intent; PLAYERS], events: &mut Vec<Event>) {
        for (player, intent) in intents.iter().enumerate().take(self.players.len()) {
            self.player_acts(player, intent, events);
        }
        self.bullets_fly(events);
        self.zombies_act(events);
        self.knockback_carries();
        self.hand_out_dna(PICKUP_REACH, events);
    }

    /// Ends a tick: clears away the dead and files every body in the grid afresh.
    pub fn settle(&mut self) {
        self.zombies.retain(|zombie| zombie.body.alive());
        self.filed = self.zombies.len();
        let players = self.players.iter().map(|player| &player.body).enumerate();
        let zombies = (PLAYERS..).zip(self.zombies.iter().map(|zombie| &zombie.body));
        let bodies = players.filter(|(_, body)| body.alive()).chain(zombies);
        self.grid.rebuild(bodies.map(|(number, body)| (number, body.disc())));
    }

    /// The body with this number.
    #[inline(always)]
    pub(super) fn body(&self, number: usize) -> &Body {
        match number.checked_sub(PLAYERS) {
            Some(zombie) => &self.zombies[zombie].body,
            None => &self.players[number].body,
        }
    }

    #[inline(always)]
    pub(super) fn body_mut(&mut self, number: usize) -> &mut Body {
        match number.checked_sub(PLAYERS) {
            Some(zombie) => &mut self.zombies[zombie].body,
            None => &mut self.players[number].body,
        }
    }

    pub(super) fn new_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    /// Calls `visit` with each zombie that `shape` touches, roughly from north to south.
    pub fn zombies_in<'a>(&'a self, shape: &impl Shape, visit: &mut dyn FnMut(&'a Zombie)) {
        self.grid.for_each(shape, |number, _| {
            if let Some(index) = number.checked_sub(PLAYERS) {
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

    /// The place midway between the living players, or where they fell.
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

    /// Each living player, with their number.
    pub fn living_players(&self) -> impl Iterator<Item = (usize, &Player)> {
        self.players.iter().enumerate().filter(|(_, player)| player.body.alive())
    }

    /// The living player nearest to `at`: their number, and the way from `at` to them.
    #[inline(always)]
    pub fn nearest_player(&self, at: Vec2) -> Option<(usize, Vec2)> {
        let mut nearest = None::<(usize, Vec2)>;
        for (number, player) in self.players.iter().enumerate() {
            let way = player.body.at - at;
            if player.body.alive()
                && nearest.is_none_or(|(_, best)| way.length_squared() < best.length_squared())
            {
                nearest = Some((number, way));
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
