//! A tile map's layout, and collision between discs and its solid tiles.

use wide::{f32x4, i32x4};

use super::geometry::{IVec2, Vec2, ivec2, vec2};

/// How a rectangle of square tiles is laid out. Tiles are indexed row by row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiling {
    /// How many tiles across.
    pub columns: usize,
    /// How many tiles down.
    pub rows: usize,
    /// The length of a tile's side.
    pub tile_size: f32,
}

impl Tiling {
    /// How many tiles there are.
    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    /// The bottom-right corner. The top-left one is the origin.
    pub fn size(&self) -> Vec2 {
        vec2(self.columns as f32, self.rows as f32) * self.tile_size
    }

    /// The index of the tile at a column and row, if there is one.
    #[inline(always)]
    pub fn index(&self, tile: IVec2) -> Option<usize> {
        let (column, row) = (tile.x as usize, tile.y as usize);
        (column < self.columns && row < self.rows).then(|| row * self.columns + column)
    }

    /// The column and row of the tile with this index.
    #[inline(always)]
    pub fn coordinates(&self, index: usize) -> IVec2 {
        ivec2((index % self.columns) as i32, (index / self.columns) as i32)
    }

    /// The column and row of the tile under `position`, or of the nearest one.
    #[inline(always)]
    pub fn coordinates_at(&self, position: Vec2) -> IVec2 {
        let last = [(self.columns as i32 - 1) as f32, (self.rows as i32 - 1) as f32, 0.0, 0.0];
        let tile = self
            .count_tiles(f32x4::from([position.x, position.y, 0.0, 0.0]), last.into())
            .to_array();
        ivec2(tile[0], tile[1])
    }

    /// The indices of the tiles under four positions at once.
    #[inline(always)]
    pub fn indices_at(&self, xs: f32x4, ys: f32x4) -> i32x4 {
        let (columns, rows) = (self.columns as i32 as f32, self.rows as i32 as f32);
        let column = self.count_tiles(xs, f32x4::splat(columns - 1.0));
        let row = self.count_tiles(ys, f32x4::splat(rows - 1.0));
        (row.round_float() * columns).fast_trunc_int() + column
    }

    /// How many whole tiles fit in each length, from 0 to `max`.
    #[inline(always)]
    fn count_tiles(&self, lengths: f32x4, max: f32x4) -> i32x4 {
        (lengths / self.tile_size).fast_max(f32x4::ZERO).fast_min(max).fast_trunc_int()
    }

    /// The index of the tile under `position`, or of the nearest one.
    #[inline(always)]
    pub fn index_at(&self, position: Vec2) -> usize {
        let tile = self.coordinates_at(position);
        tile.y as usize * self.columns + tile.x as usize
    }

    /// The middle of a tile.
    pub fn centre(&self, index: usize) -> Vec2 {
        (self.coordinates(index).as_vec2() + 0.5) * self.tile_size
    }
}

/// Which tiles are solid. So is everything outside the map.
#[derive(Clone, Debug)]
pub struct Walls {
    tiling: Tiling,
    solid: Vec<bool>,
    /// For each tile, one bit for each solid tile of the nine around it. Mostly it is zero.
    surroundings: Vec<u16>,
}

/// The bit that stands for the tile this many columns and rows away.
#[inline(always)]
fn bit(columns: i32, rows: i32) -> u16 {
    1 << (rows * 3 + columns + 4)
}

impl Walls {
    /// Walls on the tiles for whose index `is_solid` holds.
    pub fn new(tiling: Tiling, is_solid: impl Fn(usize) -> bool) -> Self {
        let solid = (0..tiling.count()).map(is_solid).collect();
        let mut walls = Self { tiling, solid, surroundings: vec![0; tiling.count()] };
        (0..tiling.count()).for_each(|index| walls.survey(tiling.coordinates(index)));
        walls
    }

    /// Knocks one tile down.
    pub fn open(&mut self, index: usize) {
        self.solid[index] = false;
        let tile = self.tiling.coordinates(index);
        around().for_each(|offset| self.survey(tile + offset));
    }

    fn survey(&mut self, tile: IVec2) {
        let is_solid =
            |offset: &IVec2| self.tiling.index(tile + offset).is_none_or(|i| self.solid[i]);
        let bits = around().filter(is_solid).map(|offset| bit(offset.x, offset.y)).sum();
        if let Some(index) = self.tiling.index(tile) {
            self.surroundings[index] = bits;
        }
    }

    /// Whether any wall touches the tile with this index.
    pub fn are_beside(&self, index: usize) -> bool {
        self.surroundings[index] != 0
    }

    /// Whether `position` is inside a wall or off the map.
    pub fn contain(&self, position: Vec2) -> bool {
        let on_map = position.cmpge(Vec2::ZERO).all() && position.cmplt(self.tiling.size()).all();
        !on_map || self.solid[self.tiling.index_at(position)]
    }

    /// Where a disc ends up that tries to take `step`, sliding along what it meets. The step must
    /// be under half a tile each way. A disc wider than a tile counts as a little narrower than
    /// one, so that it fits through any gap.
    #[inline(always)]
    pub fn slide(&self, from: Vec2, step: Vec2, radius: f32) -> Vec2 {
        if self.surroundings[self.tiling.index_at(from)] == 0 {
            from + step
        } else {
            self.slide_near_wall(
                self.tiling.coordinates_at(from),
                from,
                step,
                radius.min(self.tiling.tile_size * 0.48),
            )
        }
    }

    fn slide_near_wall(&self, tile: IVec2, from: Vec2, step: Vec2, radius: f32) -> Vec2 {
        // The centre moves one axis at a time and never enters a wall, so nothing tunnels.
        let (size, mut to) = (self.tiling.tile_size, from + step);
        let mut offset = to - (tile.as_vec2() + 0.5) * size;
        let mut index = tile.y as usize * self.tiling.columns + tile.x as usize;
        if offset.x.abs() >= size * 0.499 || offset.y.abs() >= size * 0.499 {
            to = from;
            for part in [vec2(step.x, 0.0), vec2(0.0, step.y)] {
                if !self.contain(to + part) {
                    to += part;
                }
            }
            index = self.tiling.index_at(to);
            offset = to - self.tiling.centre(index);
        }

        // Then the rim is pushed out of the three tiles at the nearest corner.
        let side = vec2(1f32.copysign(offset.x), 1f32.copysign(offset.y));
        let gap = size / 2.0 - offset * side;
        let is_solid = |columns, rows| self.surroundings[index] & bit(columns, rows) != 0;
        let (column, row) = (if side.x < 0.0 { -1 } else { 1 }, if side.y < 0.0 { -1 } else { 1 });
        let depth = |solid: bool, gap: f32| if solid && gap < radius { radius - gap } else { 0.0 };
        let (beside, below) = (is_solid(column, 0), is_solid(0, row));
        if beside || below {
            to - side * vec2(depth(beside, gap.x), depth(below, gap.y))
        } else if is_solid(column, row) && gap.length_squared() < radius * radius {
            to - side * gap.normalize_or(Vec2::X) * (radius - gap.length())
        } else {
            to
        }
    }
}

/// The offsets of a tile and its eight neighbours.
fn around() -> impl Iterator<Item = IVec2> {
    (0..9).map(|number| ivec2(number % 3 - 1, number / 3 - 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    const TILING: Tiling = Tiling { columns: 8, rows: 8, tile_size: 0.5 };

    #[test]
    fn a_disc_slides_along_a_wall_and_passes_once_it_is_down() {
        let mut walls = Walls::new(TILING, |index| index % 8 == 4);
        let (from, step) = (vec2(1.85, 1.2), vec2(0.1, 0.1));
        assert!(walls.slide(from, step, 0.1).abs_diff_eq(vec2(1.9, 1.3), 1e-5));
        walls.open(2 * 8 + 4);
        assert_eq!(walls.slide(from, step, 0.1), from + step);
    }

    #[test]
    fn no_walk_crosses_a_diagonal_wall_or_leaves_the_map() {
        let walls = Walls::new(TILING, |index| index % 8 == index / 8);
        let (mut rng, mut position) = (Rng::new(1), vec2(3.0, 1.0));
        for _ in 0..100_000 {
            position = walls.slide(position, rng.direction() * 0.24, rng.between(0.05, 0.5));
            assert!(!walls.contain(position) && position.x > position.y, "{position}");
        }
    }
}
