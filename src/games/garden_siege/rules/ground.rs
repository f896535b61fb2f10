//! The field's tiles, and what has been done to them.

use serde::Serialize;

use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{COLUMNS, ROWS};

/// The field's size, in tiles.
pub const FIELD: Vec2 = vec2(COLUMNS as f32, ROWS as f32);
const TILES: usize = (COLUMNS * ROWS) as usize;
const ICE_LIFE: Ticks = ticks(20.0);

/// Every tile, row by row.
pub fn tiles() -> impl Iterator<Item = IVec2> {
    (0..TILES as i32).map(|index| ivec2(index % COLUMNS, index / COLUMNS))
}

/// The tile that a point is on, or the nearest if it is off the field.
pub fn tile_at(point: Vec2) -> IVec2 {
    point.as_ivec2().clamp(IVec2::ZERO, ivec2(COLUMNS - 1, ROWS - 1))
}

/// The middle of a tile.
pub fn centre_of(tile: IVec2) -> Vec2 {
    tile.as_vec2() + 0.5
}

/// The point of the line from `from` to `to` that is nearest to `point`.
pub(super) fn nearest_on(from: Vec2, to: Vec2, point: Vec2) -> Vec2 {
    let line = to - from;
    from + line * ((point - from).dot(line) / line.length_squared().max(1e-6)).clamp(0.0, 1.0)
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Tile {
    /// The field's clock when its ice will have melted.
    ice_until: Ticks,
    is_pit: bool,
}

/// Ice and pits.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Ground([[Tile; COLUMNS as usize]; ROWS as usize]);

impl Ground {
    fn tile(&self, tile: IVec2) -> &Tile {
        &self.0[tile.y as usize][tile.x as usize]
    }

    fn tile_mut(&mut self, tile: IVec2) -> &mut Tile {
        &mut self.0[tile.y as usize][tile.x as usize]
    }

    /// How long a tile's ice has left, at this time on the field's clock.
    pub fn ice_left(&self, tile: IVec2, clock: Ticks) -> Ticks {
        self.tile(tile).ice_until.saturating_sub(clock)
    }

    /// Whether a tile is closed to the hero and to plants.
    pub fn is_pit(&self, tile: IVec2) -> bool {
        self.tile(tile).is_pit
    }

    pub(super) fn freeze(&mut self, tile: IVec2, clock: Ticks) {
        self.tile_mut(tile).ice_until = clock.saturating_add(ICE_LIFE);
    }

    pub(super) fn thaw(&mut self, tile: IVec2) {
        self.tile_mut(tile).ice_until = 0;
    }

    pub(super) fn dig(&mut self, tile: IVec2) {
        self.tile_mut(tile).is_pit = true;
    }
}
