//! The maps. Each is a text file in `assets/horde/maps`, with one character for each tile.

use super::effects::Explosive;

/// The length of a tile's side.
pub const TILE_SIZE: f32 = 0.5;
/// In a map, where the players start.
pub const START_SYMBOL: char = '@';
/// In a map, where the truck is parked.
pub const TRUCK_SYMBOL: char = 'T';
/// In a map, the things that explode.
pub const EXPLOSIVE_SYMBOLS: [(char, Explosive); 2] =
    [('o', Explosive::Barrel), ('P', Explosive::Pump)];

/// One map.
#[derive(Debug)]
pub struct MapRow {
    /// What the player sees.
    pub name: &'static str,
    /// What it is like.
    pub text: &'static str,
    /// Its tiles, a line for each row. A symbol that is no tile stands on the ground to its left.
    pub tiles: &'static str,
    /// Multiplies the damage that players take. It makes up for how much room there is to run.
    pub ferocity: f32,
}

crate::table! {
    /// Where a night is spent.
    Map: MapRow {
        Town => MapRow {
            name: "Town", text: "Streets that funnel them, round a barricaded square.",
            tiles: include_str!("../../../../../assets/horde/maps/town.txt"),
            ferocity: 0.95,
        },
        Farm => MapRow {
            name: "Farm", text: "Open fields, and fences that will not hold.",
            tiles: include_str!("../../../../../assets/horde/maps/farm.txt"),
            ferocity: 1.0,
        },
        Docks => MapRow {
            name: "Docks", text: "Bridges, containers and a great deal of fuel.",
            tiles: include_str!("../../../../../assets/horde/maps/docks.txt"),
            ferocity: 1.07,
        },
    }
}

/// What a tile stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    /// Nothing.
    Open,
    /// Zombies, until it has borne this much strain. Hunters climb over it.
    Breakable(f32),
    /// Every body, but not shots.
    Low,
    /// Bodies and shots.
    High,
}

/// One kind of tile.
#[derive(Debug)]
pub struct TileRow {
    /// How a map spells it.
    pub symbol: char,
    /// What it stops.
    pub obstacle: Obstacle,
}

const fn tile(symbol: char, obstacle: Obstacle) -> TileRow {
    TileRow { symbol, obstacle }
}

crate::table! {
    /// A square of a map.
    Tile: TileRow {
        Grass => tile('.', Obstacle::Open),
        Road => tile(',', Obstacle::Open),
        Paving => tile(':', Obstacle::Open),
        Crops => tile('"', Obstacle::Open),
        Planks => tile('_', Obstacle::Open),
        /// What a fence or barricade leaves.
        Rubble => tile('x', Obstacle::Open),
        Fence => tile('+', Obstacle::Breakable(20.0)),
        Barricade => tile('=', Obstacle::Breakable(70.0)),
        Water => tile('~', Obstacle::Low),
        /// Cars are three tiles by two, either way round, and never touch each other.
        Car => tile('C', Obstacle::Low),
        Building => tile('#', Obstacle::High),
        /// Hay on the farm, and a container elsewhere.
        Stack => tile('H', Obstacle::High),
        Tree => tile('Y', Obstacle::High),
    }
}
