//! Horde mode: one endless stand in a huge arena, against up to ten thousand zombies.

use super::{Battle, Event, Intent, Kind, Supplies};
use crate::engine::game::Setup;
use crate::engine::geometry::{Area, Disc, Shape, Vec2, heading, vec2};
use crate::engine::rng::Rng;
use crate::engine::time::{TICKS_PER_SECOND, Ticks, ticks};
use crate::games::zombie_smash::data::{BODY_RADIUS, Weapon, ZombieStats};
use crate::games::zombie_smash::data::{PLAYERS, WEAPONS as OPTION};

const ARENA: Vec2 = vec2(48.0, 27.0);
const MAX_ALIVE: usize = 10_000;
const MINUTE: Ticks = ticks(60.0);
/// Zombies rise at least this far outside the view.
const OUT_OF_SIGHT: f32 = 0.6;
/// How many stand round the players when the run begins.
const OPENING_CROWD: usize = 500;
const WEAPONS: [Weapon; 3] = [Weapon::Excalibur, Weapon::Flamethrower, Weapon::Sniper];
/// The steps of Strength, Speed, HP and Luck that players start with.
const RESEARCH: [usize; 4] = [0, 4, 4, 0];

/// A run of Horde mode.
#[derive(Clone, Debug)]
pub struct Horde {
    /// The arena.
    pub battle: Battle,
    /// Crates, and what they have set going.
    pub supplies: Supplies,
    /// Ticks since the run began.
    pub tick: u64,
    /// What the zombies' numbers and strength follow. A later starting level starts it later.
    pub clock: Ticks,
    /// Zombies that are due to rise, in sixtieths.
    pub owed: u32,
    /// For timing: a number of zombies to keep alive, whatever the clock says.
    fixed_crowd: Option<usize>,
}

impl Horde {
    /// How much of the arena is in view at once.
    pub const VIEW: Vec2 = vec2(640.0 / 48.0, 360.0 / 48.0);

    /// A run with its first crowd already closing in.
    pub fn start(setup: &Setup, friendly_fire: bool) -> Self {
        let mut game = Self::empty(setup, friendly_fire, ARENA);
        game.surround(OPENING_CROWD, 0.5);
        game
    }

    /// A run that keeps `crowd` zombies alive and packed round players who cannot be hurt.
    pub fn siege(setup: &Setup, crowd: usize) -> Self {
        let growth = (crowd as f32 / (2 * MAX_ALIVE) as f32).sqrt().max(1.0);
        let mut game =
            Self { fixed_crowd: Some(crowd), ..Self::empty(setup, false, ARENA * growth) };
        crate::games::zombie_smash::demo::arm(&mut game.battle, &WEAPONS[..1], &WEAPONS[1..]);
        game.surround(crowd, 0.222);
        game
    }

    fn empty(setup: &Setup, friendly_fire: bool, size: Vec2) -> Self {
        let clock = (setup.level - 1) * MINUTE;
        let mut battle = Battle::new(size, breed(clock), Rng::new(setup.seed));
        let names = WEAPONS.map(|weapon| weapon.row().name);
        let weapons = setup.text(&OPTION).map_or(names.join(","), String::from);
        battle.add_players(&setup.clone().with(&OPTION, weapons), friendly_fire);
        battle.players.iter_mut().for_each(|player| player.research = RESEARCH);
        // The margins keep both players clear of the panels at the top of the screen.
        (battle.drops_dna, battle.tether) = (false, Self::VIEW - vec2(1.0, 2.2));
        battle.reset();
        Self { battle, supplies: Supplies::default(), tick: 0, clock, owed: 0, fixed_crowd: None }
    }

    /// Stands `count` zombies in rings round the middle, about `spacing` apart.
    fn surround(&mut self, count: usize, spacing: f32) {
        let battle = &mut self.battle;
        let jitter = (spacing - 2.2 * BODY_RADIUS) / 2.0;
        let mut radius = 1.5;
        while battle.zombies.len() < count && radius < battle.size.length() {
            let places = (radius * std::f32::consts::TAU / spacing) as usize;
            for place in 0..places.min(count - battle.zombies.len()) {
                let outward = heading(place as f32 * 360.0 / places as f32);
                let at = battle.size / 2.0 + outward * radius + battle.rng.direction() * jitter;
                // The spacing keeps them apart, so only the walls need checking.
                if battle.holds(Disc { at, radius: BODY_RADIUS }) {
                    battle.add_zombie(Kind::Walker, at, 0);
                }
            }
            radius += spacing;
        }
        battle.end_tick();
    }

    /// The minute that the zombies have reached, from 1.
    pub fn level(&self) -> u32 {
        self.clock / MINUTE + 1
    }

    /// The part of the arena that is on the screen.
    pub fn view_area(&self) -> Area {
        let min = (self.battle.focus() - Self::VIEW / 2.0)
            .clamp(Vec2::ZERO, self.battle.size - Self::VIEW);
        Area { min, max: min + Self::VIEW }
    }

    /// Advances by one tick.
    pub fn advance(&mut self, intents: &[Intent; PLAYERS], events: &mut Vec<Event>) {
        if self.battle.all_dead() {
            return;
        }
        (self.tick, self.clock) = (self.tick + 1, self.clock.saturating_add(1));
        self.battle.walker_stats = breed(self.clock);
        self.battle.fight(intents, events);
        self.supplies.advance(self.view_area(), &mut self.battle, events);
        self.reinforce(events);
        self.battle.end_tick();
        events.extend(self.battle.all_dead().then_some(Event::Lost));
    }

    fn reinforce(&mut self, events: &mut Vec<Event>) {
        let (view, battle) = (self.view_area(), &mut self.battle);
        self.owed += arrivals_per_second(self.clock) * battle.players.len() as u32;
        let due = if self.fixed_crowd.is_some() { 40 } else { self.owed / TICKS_PER_SECOND };
        self.owed %= TICKS_PER_SECOND;

        let mut wanted = self
            .fixed_crowd
            .unwrap_or(MAX_ALIVE)
            .saturating_sub(battle.zombies.len())
            .min(due as usize);
        for attempt in 0..wanted * 4 {
            // Every other try is close by, which keeps up the pressure while the far ones gather.
            let reach = if attempt % 2 == 0 { Vec2::splat(5.0) } else { battle.size };
            let at = battle
                .rng
                .point((view.min - reach).max(Vec2::ZERO), (view.max + reach).min(battle.size));
            if wanted > 0
                && !view.touches(Disc { at, radius: OUT_OF_SIGHT })
                && battle.try_spawn(Kind::Walker, at, events)
            {
                wanted -= 1;
            }
        }
    }
}

fn minutes(clock: Ticks) -> f32 {
    clock as f32 / MINUTE as f32
}

/// The zombies start frail, and grow tougher, quicker and fiercer.
fn breed(clock: Ticks) -> ZombieStats {
    let minutes = minutes(clock);
    let speed = (0.28 + 0.06 * minutes).min(1.5);
    ZombieStats {
        radius: BODY_RADIUS,
        speed,
        hp: 15.0 + 2.0 * minutes * minutes,
        damage: 4.0 + 0.25 * minutes * minutes,
    }
}

/// For each player.
fn arrivals_per_second(clock: Ticks) -> u32 {
    (24.0 + 16.0 * minutes(clock)).min(600.0) as u32
}
