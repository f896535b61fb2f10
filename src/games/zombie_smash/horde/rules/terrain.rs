//! A map as it stands now: its tiles, what is left of its barricades, and the way across it.

use serde::{Deserialize, Serialize, Serializer};

use super::super::data::{
    EXPLOSIVE_SYMBOLS, Explosive, Obstacle, START_SYMBOL, TILE_SIZE, TRUCK_SYMBOL, Tile,
};
use crate::engine::flow_field::{BLOCKED, FlowField};
use crate::engine::geometry::Vec2;
use crate::engine::tiles::{Tiling, Walls};

/// How many tiles of open ground the crowd would rather walk than break through one.
const BREAKING_COST: f32 = 5.0;

/// The same for a tile beside a wall. Without it, everyone would cut each corner in single file.
const KERB_COST: f32 = 1.6;

/// One tile of fence or barricade.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Barrier {
    /// The tile's index.
    pub index: usize,
    /// From 0 to 1, at which it has burst.
    pub damage: f32,
    /// The way that the crowd leans on it. The length, from 0 to 1, is how hard.
    pub lean: Vec2,
}

/// The ground.
#[derive(Clone, Debug)]
pub struct Terrain {
    /// Its size, and how its tiles are indexed.
    pub tiling: Tiling,
    /// Every tile.
    pub tiles: Vec<Tile>,
    /// The fences and barricades, burst or not, in order of index.
    pub barriers: Vec<Barrier>,
    /// What stops zombies.
    pub walls: Walls,
    /// What stops hunters.
    pub hunter_walls: Walls,
    /// The crowd's way to the goals.
    pub flow: FlowField,
    /// Where the players and their decoys were when that was worked out.
    pub goals: Vec<Vec2>,
    /// Where the players start.
    pub start: Vec2,
    /// Where the truck is parked.
    pub parking: Vec2,
    /// Where barrels and pumps stand.
    pub explosives: Vec<(Explosive, Vec2)>,
}

impl Terrain {
    /// The ground that a map's text describes. A short line is filled out with buildings.
    pub fn parse(text: &str) -> Self {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let columns = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0);
        let tiling = Tiling { columns, rows: lines.len(), tile_size: TILE_SIZE };
        let filler = std::iter::repeat(Tile::Building.row().symbol);
        let symbols: Vec<char> = lines
            .iter()
            .flat_map(|line| line.chars().chain(filler.clone()).take(columns))
            .collect();

        let mut tiles: Vec<Tile> = Vec::with_capacity(symbols.len());
        for symbol in &symbols {
            let tile = Tile::ALL.iter().find(|tile| tile.row().symbol == *symbol);
            let ground = tiles.last().filter(|tile| tile.row().obstacle == Obstacle::Open);
            tiles.push(*tile.or(ground).unwrap_or(&Tile::Grass));
        }
        let find = |wanted: char| {
            let found = symbols.iter().enumerate().filter(move |(_, symbol)| **symbol == wanted);
            found.map(move |(index, _)| tiling.centre(index))
        };
        let obstacle = |index: usize| tiles[index].row().obstacle;
        let is_breakable = |index: &usize| matches!(obstacle(*index), Obstacle::Breakable(_));
        let hunter_walls =
            Walls::new(tiling, |index| matches!(obstacle(index), Obstacle::Low | Obstacle::High));
        let start = find(START_SYMBOL).next().unwrap_or(tiling.size() / 2.0);
        Self {
            tiling,
            barriers: (0..tiling.count())
                .filter(is_breakable)
                .map(|index| Barrier { index, damage: 0.0, lean: Vec2::ZERO })
                .collect(),
            walls: Walls::new(tiling, |index| obstacle(index) != Obstacle::Open),
            flow: FlowField::new(tiling, |index| match obstacle(index) {
                Obstacle::Open if hunter_walls.are_beside(index) => KERB_COST,
                Obstacle::Open => 1.0,
                Obstacle::Breakable(_) => BREAKING_COST,
                Obstacle::Low | Obstacle::High => BLOCKED,
            }),
            hunter_walls,
            goals: Vec::new(),
            start,
            parking: find(TRUCK_SYMBOL).next().unwrap_or(Vec2::splat(TILE_SIZE / 2.0)),
            explosives: EXPLOSIVE_SYMBOLS
                .iter()
                .flat_map(|&(symbol, explosive)| {
                    find(symbol).map(move |position| (explosive, position))
                })
                .collect(),
            tiles,
        }
    }

    /// What the tile under `position` stops.
    #[inline]
    pub fn obstacle(&self, position: Vec2) -> Obstacle {
        self.tiles[self.tiling.index_at(position)].row().obstacle
    }

    /// Whether a zombie could stand at `position`, and walk from there to a goal.
    pub fn is_reachable(&self, position: Vec2) -> bool {
        !self.walls.contain(position) && self.flow.distance(position) != BLOCKED
    }

    /// Whether nothing high stands between two positions.
    pub fn is_in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let steps = (from.distance(to) / (TILE_SIZE / 2.0)) as u16 + 1;
        (1..steps).all(|step| {
            self.obstacle(from.lerp(to, f32::from(step) / f32::from(steps))) != Obstacle::High
        })
    }

    /// Makes a tile into rubble. The flow follows at the next search.
    pub fn demolish(&mut self, index: usize) {
        self.tiles[index] = Tile::Rubble;
        self.walls.open(index);
        self.flow.set_cost(index, 1.0);
    }
}

/// Only what can change. The rest follows from the map.
impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        (&self.barriers, &self.goals).serialize(out)
    }
}
