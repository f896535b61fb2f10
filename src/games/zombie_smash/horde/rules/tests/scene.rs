//! A run that a test can set up by hand, and into which the director sends nobody.

pub use crate::engine::geometry::{Disc, Vec2, vec2};
pub use crate::engine::time::{Ticks, ticks};
pub use crate::games::zombie_smash::horde::data::*;
pub use crate::games::zombie_smash::horde::rules::*;

pub const STILL: Intent = Intent {
    walk: Vec2::ZERO,
    turn: 0,
    aim: None,
    attack: false,
    dash: false,
    next_weapon: false,
    reload: false,
    pick: None,
};
pub const ATTACK: Intent = Intent { attack: true, ..STILL };
pub const EAST: Intent = Intent { walk: Vec2::X, ..STILL };
/// Where player 1 starts, facing east.
pub const START: Vec2 = vec2(8.25, 4.25);

pub fn options(threat: Threat) -> Options {
    Options {
        seed: 1,
        threat,
        map: Map::Town,
        hunter: Hunter::Ranger,
        weapons: Vec::new(),
        friendly_fire: false,
        is_daily: false,
        head_start: false,
    }
}

/// Open ground of 16 by 8 metres. All of it is in view, so there is nowhere to spawn.
pub fn field() -> Horde {
    field_with(|_, _| '.')
}

/// The same, with this symbol for each column and row. Player 1 is on column 16 of row 8.
pub fn field_with(symbol: impl Fn(usize, usize) -> char) -> Horde {
    let tile = |column, row| if (column, row) == (16, 8) { '@' } else { symbol(column, row) };
    let text: String = (0..16)
        .flat_map(|row| (0..32).map(move |column| (column, row)))
        .map(|(column, row)| {
            format!("{}{}", tile(column, row), if column == 31 { "\n" } else { "" })
        })
        .collect();
    let mut game = Horde::on(Terrain::parse(&text), options(Threat::Hungry), 1);
    (game.players[0].shield, game.dna.level) = (0, 1);
    game
}

impl Horde {
    /// Adds a zombie this far from the start, and gives its id.
    pub(super) fn put(&mut self, breed: Breed, x: f32, y: f32) -> u16 {
        let id = self.raise(breed, START + vec2(x, y)).id;
        self.settle();
        id
    }

    /// Packs walkers into the box between two corners, measured from the start.
    pub(super) fn pack(&mut self, min: Vec2, max: Vec2) {
        let count = ((max - min) / 0.21).as_ivec2();
        for number in 0..count.x * count.y {
            let offset = min + vec2((number % count.x) as f32, (number / count.x) as f32) * 0.21;
            if offset.length() > 0.5 {
                self.raise(Breed::Walker, START + offset);
            }
        }
        self.settle();
    }

    pub(super) fn find(&self, id: u16) -> Option<(Vec2, Zombie)> {
        let index = self.crowd.members().iter().position(|zombie| zombie.id == id)?;
        Some((self.crowd.position(index), self.crowd.members()[index]))
    }

    pub(super) fn arm(&mut self, weapon: Weapon) {
        self.players[0].slots = vec![Slot::new(weapon)];
    }

    /// Runs with player 1 doing one thing, and gives all that happened.
    pub(super) fn run(&mut self, duration: Ticks, intent: Intent) -> Vec<Event> {
        let (mut command, mut events) = (Command::default(), Vec::new());
        command.intents[0] = intent;
        (0..duration).for_each(|_| self.advance(&command, &mut events));
        events
    }

    pub(super) fn kills_by(&self, source: Source) -> u64 {
        self.tally.kills_by_source.get(&source).copied().unwrap_or(0)
    }

    pub(super) fn count(&self, is_counted: impl Fn(&Zombie) -> bool) -> usize {
        self.crowd.members().iter().filter(|zombie| is_counted(zombie)).count()
    }
}

/// How many of the events match a pattern.
macro_rules! count {
    ($events:expr, $pattern:pat $(if $guard:expr)?) => {
        $events.iter().filter(|event| matches!(**event, $pattern $(if $guard)?)).count()
    };
}
pub(super) use count;
