//! A run from dusk to dawn: how it starts, the order of a tick, and how it ends.

use super::super::data::{
    BEAT, CENSUS_PERIOD, Hunter, MAX_PLAYERS, MINUTE, SUNRISE, Source, WALKER_RADIUS, Zone,
};
use super::behaviour::move_crowd;
use super::command::Command;
use super::damage::Hit;
use super::event::Event;
use super::player::Player;
use super::state::{Dna, Horde, Options, Phase, Tally};
use super::terrain::Terrain;
use super::things::{Prop, Truck};
use super::zombie::Zombie;
use crate::engine::crowd::Crowd;
use crate::engine::geometry::{Vec2, heading};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;

/// How often the flow field follows the players.
const FLOW_PERIOD: Ticks = 3 * BEAT;

impl Horde {
    /// A run that begins in this minute of the night, with the mutations that are due by then.
    pub fn start(options: Options, players: usize, level: u32) -> Self {
        let terrain = Terrain::parse(options.map.row().tiles);
        let mut game = Self::on(terrain, options, players);
        game.clock = (level - 1) * MINUTE;
        game.dna.level = (level - 1) * 5 / 3;
        for player in 0..players {
            (0..game.dna.level).for_each(|_| game.mutate_at_random(player));
        }
        game.raise_opening_crowd();
        game.settle();
        game
    }

    /// Players at dusk, on ground with no zombies.
    pub fn on(terrain: Terrain, options: Options, players: usize) -> Self {
        let prop =
            |&(explosive, position)| Prop { explosive, position, fuse: 0, owner: 0, absence: 0 };
        let mut game = Self {
            phase: Phase::Night,
            tick: 0,
            clock: 0,
            rng: Rng::new(options.seed),
            players: Vec::new(),
            crowd: Self::empty_crowd(&terrain),
            next_id: 0,
            surge: None,
            boss: None,
            shots: Vec::new(),
            blasts: Vec::new(),
            patches: Vec::new(),
            marks: Vec::new(),
            props: terrain.explosives.iter().map(prop).collect(),
            truck: Truck::parked(terrain.parking),
            crates: Vec::new(),
            dna: Dna::default(),
            tally: Tally::default(),
            terrain,
            options,
        };
        (0..players).for_each(|_| game.add_player());
        game.update_flow();
        game
    }

    /// A crowd that fits `terrain`, with nobody in it.
    pub fn empty_crowd(terrain: &Terrain) -> Crowd<Zombie> {
        Crowd::new(terrain.tiling.size(), WALKER_RADIUS)
    }

    fn add_player(&mut self) {
        let number = self.players.len();
        let hunter = Hunter::ALL[(self.options.hunter as usize + number) % Hunter::COUNT];
        let position = self.living_players().next().map_or(self.terrain.start, |(_, friend)| {
            let step = heading(number as f32 * 90.0) * 0.2;
            (0..3).fold(friend.position, |from, _| self.terrain.hunter_walls.slide(from, step, 0.2))
        });
        self.players.push(Player::new(hunter, &self.options.weapons, position));
    }

    /// A latecomer is dealt the mutations that they missed, and picks the last themselves.
    fn join(&mut self, events: &mut Vec<Event>) {
        let player = self.players.len();
        self.add_player();
        events.push(Event::Joined { player });
        if self.dna.level > 0 {
            (1..self.dna.level).for_each(|_| self.mutate_at_random(player));
            self.offer_mutation(player);
            events.push(Event::MutationsOffered);
        }
    }

    /// Advances by one tick.
    pub fn advance(&mut self, command: &Command, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Won if command.play_on => self.phase = Phase::Encore,
            Phase::Won | Phase::Lost => return,
            _ => {}
        }
        self.tick += 1;
        if command.join && self.players.len() < MAX_PLAYERS {
            self.join(events);
        }
        if self.is_choosing() {
            return self.choose_mutations(command, events);
        }
        self.clock += 1;

        // Everything that searches the crowd comes first, while it is still in cell order.
        self.crowd.press_large(Zombie::mass);
        for player in 0..self.players.len() {
            self.advance_player(player, &command.intents[player], events);
        }
        self.advance_truck(command, events);
        self.advance_shots(events);
        self.advance_marks(events);
        self.advance_patches(events);
        self.advance_props(events);
        self.advance_blasts(events);
        self.advance_crates(events);
        self.advance_boss(events);
        self.advance_zombies(events);
        self.strain_barriers(events);
        match self.phase {
            Phase::Sunrise(age) => self.advance_sunrise(age, events),
            _ => self.reinforce(events),
        }
        move_crowd(&mut self.crowd, &self.terrain.walls);
        self.settle();

        if self.clock.is_multiple_of(FLOW_PERIOD) {
            self.update_flow();
        }
        self.take_census();
        if matches!(self.phase, Phase::Night | Phase::Encore) {
            if self.living_players().next().is_some() {
                self.advance_dna(events);
            } else {
                self.phase = Phase::Lost;
                events.push(Event::Lost);
            }
        }
    }

    /// Clears the dead away, and sorts the rest so that they can be searched.
    pub fn settle(&mut self) {
        self.crowd.settle(Zombie::is_alive);
        self.track_boss();
    }

    /// Points the flow field at the players and their decoys, if they have changed tiles.
    pub(super) fn update_flow(&mut self) {
        let tiling = self.terrain.tiling;
        let decoys = self.patches.iter().filter(|patch| patch.zone == Zone::Decoy);
        let players = self.players.iter().filter(|player| player.is_alive());
        let goals = players.map(|player| player.position).chain(decoys.map(|patch| patch.position));
        let goals = goals.map(|goal| tiling.centre(tiling.index_at(goal)));
        let terrain = &mut self.terrain;
        if !goals.clone().eq(terrain.goals.iter().copied()) {
            terrain.goals.clear();
            terrain.goals.extend(goals);
            terrain.flow.search(&terrain.goals);
        }
    }

    fn take_census(&mut self) {
        let alive = self.crowd.len() as u32;
        self.tally.peak_crowd = self.tally.peak_crowd.max(alive);
        if self.clock.is_multiple_of(CENSUS_PERIOD) {
            self.tally.census.push(alive);
        }
    }

    fn advance_sunrise(&mut self, age: Ticks, events: &mut Vec<Event>) {
        self.phase = Phase::Sunrise(age + 1);
        let edge = self.sunlight_edge().filter(|_| age + 1 < SUNRISE).unwrap_or(0.0);
        let hit = Hit { direction: Vec2::NEG_X, ..Hit::new(Source::Sunrise, 0, 0.0) };
        for index in 0..self.crowd.len() {
            if self.crowd.position(index).x >= edge && self.crowd.members()[index].is_alive() {
                self.kill_zombie(index, hit, events);
            }
        }
        if age + 1 >= SUNRISE {
            for player in 0..self.players.len() {
                if !self.players[player].is_alive() {
                    self.revive(player, events);
                }
            }
            self.phase = Phase::Won;
            events.push(Event::Won);
        }
    }
}
