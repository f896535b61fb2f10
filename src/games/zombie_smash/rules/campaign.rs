//! The campaign: level, shop, level, until the Head Honcho falls or the players do.

use serde::Serialize;

use super::battle::Battle;
use super::command::{Command, Intent, ShopAction};
use super::event::Event;
use super::level::{Honcho, Level};
use super::player::Player;
use super::zombie::Kind;
use crate::engine::time::{Ticks, ticks};
use crate::games::zombie_smash::data::{self, ARENA, BODY_RADIUS, PLAYER_EDGE_MARGIN, PLAYERS};

/// The breather between a level's last kill and the shop.
const BREATHER: Ticks = ticks(2.0);

/// What part of the campaign the players are in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Phase {
    /// A level.
    Fighting,
    /// The breather after one, with this long left.
    Cleared(Ticks),
    /// This player's turn in the shop.
    Shopping(usize),
    /// The Head Honcho is dead.
    Won,
    /// Every player is.
    Lost,
}

/// How things stood when the last shop opened.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Checkpoint {
    /// The level that had just been cleared.
    pub level: u32,
    /// The players, before they spent anything.
    pub players: Vec<Player>,
}

/// A run of Zombie Smash.
#[derive(Clone, Debug, Serialize)]
pub struct Campaign {
    /// The arena.
    pub battle: Battle,
    /// The level in play, or the one just cleared.
    pub level: Level,
    /// What is going on.
    pub phase: Phase,
    /// Ticks since the run began.
    pub tick: u64,
    /// Where a lost run may be retried from.
    pub checkpoint: Option<Checkpoint>,
    /// How often it has been.
    pub retries: u32,
}

impl Campaign {
    /// A run at the start of its first level, which is `level`.
    pub fn start(mut battle: Battle, level: u32) -> Self {
        let level = ready_level(level, &mut battle);
        Self { battle, level, phase: Phase::Fighting, tick: 0, checkpoint: None, retries: 0 }
    }

    /// Advances by one tick.
    pub fn advance(&mut self, command: &Command, events: &mut Vec<Event>) {
        if command.join && self.is_open_to_join() {
            self.join(events);
        }
        match self.phase {
            Phase::Fighting => self.fight(command, events),
            Phase::Cleared(0) => self.open_shop(events),
            Phase::Cleared(left) => self.breathe(left, command, events),
            Phase::Shopping(player) => self.shop(player, command.action, events),
            Phase::Won if command.carry_on => self.open_shop(events),
            Phase::Lost if command.carry_on => self.retry(events),
            Phase::Won | Phase::Lost => return,
        }
        self.battle.end_tick();
        self.tick += 1;
    }

    /// How many zombies stand between the players and the level's end.
    pub fn zombies_left(&self) -> usize {
        self.battle.zombies.len()
            + self.level.spawn_times.len()
            + usize::from(self.level.honcho == Honcho::Coming)
    }

    /// Whether a second player may come in now.
    pub fn is_open_to_join(&self) -> bool {
        self.battle.players.len() < PLAYERS && !matches!(self.phase, Phase::Won | Phase::Lost)
    }

    /// Stands a beginner beside player 1, and doubles the zombies that are still to come.
    fn join(&mut self, events: &mut Vec<Event>) {
        let (battle, mut player) = (&mut self.battle, Player::new(&[]));
        let beside = battle.players[0].body.at - battle.players[0].direction() * 0.5;
        let Some(at) = battle.free_position_near(beside, BODY_RADIUS, PLAYER_EDGE_MARGIN) else {
            return;
        };
        player.refresh(at, 0.0);
        self.checkpoint.iter_mut().for_each(|shop| shop.players.push(player.clone()));
        battle.players.push(player);
        battle.end_tick();
        self.level.double();
        events.push(Event::PlayerJoined);
    }

    fn fight(&mut self, command: &Command, events: &mut Vec<Event>) {
        let battle = &mut self.battle;
        let is_shielded =
            |battle: &Battle| battle.honcho().is_some_and(|honcho| battle.is_shielded(honcho));
        let was_shielded = is_shielded(battle);
        battle.fight(&command.intents, events);
        if let Some(honcho) = battle.honcho().filter(|_| was_shielded && !is_shielded(battle)) {
            events.push(Event::ShieldBroke { at: honcho.body.at });
        }

        // A win is looked for first, so that dying with the Head Honcho still wins.
        if matches!(self.level.honcho, Honcho::Here { .. }) && battle.honcho().is_none() {
            return self.win(events);
        }
        if battle.all_dead() {
            self.phase = Phase::Lost;
            return events.push(Event::Lost);
        }
        self.level.advance(battle, events);
        if self.level.next_spawn().is_none() && battle.is_clear() {
            self.sweep_up(events);
            self.phase = Phase::Cleared(BREATHER);
            events.push(Event::LevelCleared);
        }
    }

    fn win(&mut self, events: &mut Vec<Event>) {
        let battle = &mut self.battle;
        let fallen = battle.zombies.iter().find(|zombie| zombie.kind == Kind::Honcho);
        let at = fallen.map_or(ARENA / 2.0, |honcho| honcho.body.at);
        let victor = battle.nearest_player(at).map_or(0, |(player, _)| player);
        battle.burst_all(at, victor, events);
        self.level.spawn_times.clear();
        self.sweep_up(events);
        self.phase = Phase::Won;
        events.push(Event::Won);
    }

    fn sweep_up(&mut self, events: &mut Vec<Event>) {
        self.battle.bullets.clear();
        self.battle.share_out_dna(events);
    }

    fn breathe(&mut self, left: Ticks, command: &Command, events: &mut Vec<Event>) {
        self.phase = Phase::Cleared(left - 1);
        self.battle
            .fight(&command.intents.map(|intent| Intent { attack: false, ..intent }), events);
    }

    fn open_shop(&mut self, events: &mut Vec<Event>) {
        self.battle.reset();
        self.checkpoint =
            Some(Checkpoint { level: self.level.number, players: self.battle.players.clone() });
        self.phase = Phase::Shopping(0);
        events.push(Event::ShopOpened);
    }

    /// Goes back to the last shop, if there has been one.
    pub fn retry(&mut self, events: &mut Vec<Event>) {
        if let Some(Checkpoint { level, players }) = self.checkpoint.take() {
            self.level = Level::cleared(level);
            (self.battle.players, self.battle.walker_stats) = (players, data::walkers(level));
            self.retries = self.retries.saturating_add(1);
            self.open_shop(events);
        }
    }

    fn shop(&mut self, player: usize, action: Option<ShopAction>, events: &mut Vec<Event>) {
        let Some(action) = action.filter(|&action| self.battle.players[player].transact(action))
        else {
            return;
        };
        events.push(Event::Shopped(action));
        if action == ShopAction::Done && player + 1 < self.battle.players.len() {
            self.phase = Phase::Shopping(player + 1);
        } else if action == ShopAction::Done {
            self.level = ready_level(self.level.number + 1, &mut self.battle);
            self.phase = Phase::Fighting;
            events.push(Event::LevelBegan);
        }
    }
}

/// Sets the arena for a level, and plans it.
fn ready_level(number: u32, battle: &mut Battle) -> Level {
    battle.walker_stats = data::walkers(number);
    battle.reset();
    Level::plan(number, battle.players.len(), &mut battle.rng)
}
