//! The rules, checked by short scenes: set one up, act, and look at one outcome.

mod achievements;
mod bodies;
mod levels;
mod players;
mod shop;
mod waves;
mod weapons;

use super::*;
use crate::engine::game::{Game, Setup};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{Ticks, ticks};
use crate::games::zombie_smash::data::{self, Trait, Weapon};
use crate::games::zombie_smash::{demo, saved};

const CENTRE: Vec2 = vec2(4.0, 2.25);
const IDLE: Intent = Intent {
    walk: Vec2::ZERO,
    turn: 0,
    aim: None,
    attack: false,
    next_weapon: false,
    reload: false,
};
const ATTACK: Intent = Intent { attack: true, ..IDLE };
const RELOAD: Intent = Intent { reload: true, ..IDLE };
const SWITCH: Intent = Intent { next_weapon: true, ..IDLE };

fn campaign(seed: u64, players: usize, level: u32) -> Campaign {
    Campaign::new(&Setup { players, level, ..Setup::usual(Campaign::INFO, seed) })
}

/// A level that no zombie comes to by itself. Player 1 stands in the middle, facing east.
struct Scene {
    game: Campaign,
    events: Vec<Event>,
}

impl Scene {
    fn new(weapons: &[Weapon]) -> Self {
        Self::at_level(1, 1, weapons)
    }

    /// Player 2 stands a metre north of player 1.
    fn at_level(level: u32, players: usize, weapons: &[Weapon]) -> Self {
        let mut game = campaign(1, players, level);
        (game.level.spawn_times, game.level.honcho) = (vec![Ticks::MAX], Honcho::Away);
        for (player, y) in game.battle.players.iter_mut().zip([0.0, -1.0]) {
            *player = Player::new(weapons);
            player.body.at = CENTRE + vec2(0.0, y);
        }
        let mut scene = Self { game, events: Vec::new() };
        // One far-off zombie keeps the arena from being empty, which would call up the next.
        scene.add(Kind::Walker, vec2(1.0, 3.6), Ticks::MAX);
        scene
    }

    fn add(&mut self, kind: Kind, at: Vec2, rising: Ticks) -> u32 {
        self.game.battle.add_zombie(kind, at, rising);
        self.game.battle.end_tick();
        self.game.battle.last_id
    }

    /// A zombie that walks and strikes, this far from the middle. Returns its id.
    fn walker(&mut self, x: f32, y: f32) -> u32 {
        self.add(Kind::Walker, CENTRE + vec2(x, y), 0)
    }

    /// A zombie that stands still and has `hp`.
    fn dummy(&mut self, x: f32, y: f32, hp: f32) -> u32 {
        let id = self.add(Kind::Walker, CENTRE + vec2(x, y), Ticks::MAX);
        self.game.battle.zombies.last_mut().unwrap().body.hp = hp;
        id
    }

    fn put(&mut self, player: usize, x: f32, y: f32) {
        self.game.battle.players[player].body.at = CENTRE + vec2(x, y);
        self.game.battle.end_tick();
    }

    /// Player 1 does `intent` for `count` ticks.
    fn run(&mut self, count: Ticks, intent: Intent) -> &mut Self {
        self.command(count, Command { intents: [intent, IDLE], ..Command::default() })
    }

    fn command(&mut self, count: Ticks, command: Command) -> &mut Self {
        (0..count).for_each(|_| self.game.advance(&command, &mut self.events));
        self
    }

    fn player(&mut self) -> &mut Player {
        &mut self.game.battle.players[0]
    }

    fn zombie(&self, id: u32) -> &Body {
        &self.game.battle.zombies.iter().find(|zombie| zombie.id == id).unwrap().body
    }

    /// The run as it would be after closing the game and opening it again.
    fn reloaded(&self) -> Campaign {
        saved::load(saved::FORMAT.version, &self.game.save().unwrap()).unwrap()
    }

    fn count(&self, wanted: fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    fn attacks(&self) -> usize {
        self.count(|event| matches!(event, Event::Attacked { .. }))
    }

    /// Kills every zombie, with none to come, and waits for the shop.
    fn clear_level(&mut self) -> &mut Self {
        self.game.level.spawn_times.clear();
        self.game.battle.zombies.clear();
        self.game.battle.end_tick();
        self.run(ticks(2.1), IDLE)
    }

    fn action(&mut self, action: ShopAction) -> &mut Self {
        self.command(1, Command { action: Some(action), ..Command::default() })
    }
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}

/// Checks every pair the slow way, apart from a sort by x that skips the far-apart ones.
#[track_caller]
fn assert_apart_and_inside(battle: &Battle) {
    let players = battle.living_players().map(|(_, player)| player.body);
    let mut bodies: Vec<_> =
        players.chain(battle.zombies.iter().map(|zombie| zombie.body)).collect();
    bodies.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
    for (index, a) in bodies.iter().enumerate() {
        assert!(floor::holds(a.disc()), "{a:?} has left the arena");
        for b in bodies[index + 1..].iter().take_while(|b| b.at.x - a.at.x < 0.45) {
            assert!(a.at.distance(b.at) >= a.radius + b.radius, "{a:?} overlaps {b:?}");
        }
    }
}
