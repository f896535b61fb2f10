//! What is underfoot: a texture for each kind of tile, the edges between them, and road markings.

use super::super::assets::art;
use super::super::camera::TILE_PIXELS as TILE;
use crate::engine::geometry::{IVec2, ivec2, vec2};
use crate::engine::gfx::noise::{self, tone, tones};
use crate::engine::gfx::palette::{EARTH, GREY, mix};
use crate::engine::gfx::{Canvas, Color, Paint, Pose, Rect, rect};
use crate::engine::rng::{Rng, hash_u32};
use crate::engine::tiles::Tiling;
use crate::games::zombie_smash::horde::data::{Map, Tile};
use crate::games::zombie_smash::horde::rules::Terrain;

/// The side of a texture, at which the noise repeats.
const TEXTURE: i32 = 256;
/// How many tiles wide a street is. Only streets have markings.
const STREET: i32 = 6;
const SIDES: [IVec2; 4] = [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y, IVec2::Y];

// Floors are greyer and browner than the dead, who would be lost on a bright lawn.
const GRASS: [Color; 4] = tones(0x2c3f38, 0x3a4e3e);
const ASPHALT: [Color; 4] = tones(0x383648, 0x434154);
const DIRT: [Color; 4] = tones(0x4c3e3c, 0x5c4a42);
const SLABS: [Color; 4] = tones(0x4a475c, 0x575367);
const CONCRETE: [Color; 4] = tones(0x46495c, 0x525566);
const SOIL: [Color; 4] = tones(0x3a2c29, 0x47362e);
const WOOD: [Color; 4] = tones(0x634634, 0x78573e);
pub const WATER: [Color; 4] = tones(0x182a4e, 0x1f3c66);
pub const GLINT: Color = 0x4f86b8;
const KERB: Color = 0x7b7686;
const WHITE_PAINT: Color = 0x83818e;
const YELLOW_PAINT: Color = 0x9c8448;

/// For each tile, the floor that it has or that it stands on.
pub struct Floors {
    tiling: Tiling,
    tiles: Vec<Tile>,
}

impl Floors {
    pub fn new(terrain: &Terrain, map: Map) -> Self {
        let tiling = terrain.tiling;
        let is_fountain = |index| map == Map::Town && terrain.tiles[index] == Tile::Water;
        let floor = |index: usize| match terrain.tiles[index] {
            tile @ (Tile::Water | Tile::Crops) if !is_fountain(index) => tile,
            _ => (0..8)
                .flat_map(|steps| SIDES.map(|side| tiling.coordinates(index) + side * steps))
                .filter_map(|tile| Some(terrain.tiles[tiling.index(tile)?]))
                .find(|tile| matches!(tile, Tile::Grass | Tile::Road | Tile::Paving | Tile::Planks))
                .unwrap_or(Tile::Grass),
        };
        Self { tiling, tiles: (0..tiling.count()).map(floor).collect() }
    }

    /// The floor at these coordinates, if they are on the map.
    pub fn at(&self, tile: IVec2) -> Option<Tile> {
        Some(self.tiles[self.tiling.index(tile)?])
    }

    /// Every tile's coordinates, pixels and floor.
    pub fn iter(&self) -> impl Iterator<Item = (IVec2, Rect, Tile)> {
        self.tiles.iter().enumerate().map(|(index, &floor)| {
            let tile = self.tiling.coordinates(index);
            (tile, rect(tile.x * TILE, tile.y * TILE, TILE, TILE), floor)
        })
    }

    /// If `tile` is at the near kerb of a street, looking across it by `across`.
    fn begins_street(&self, tile: IVec2, across: IVec2) -> bool {
        let is_road = |steps: i32| self.at(tile + across * steps) == Some(Tile::Road);
        !is_road(-1) && (0..STREET).all(is_road) && !is_road(STREET)
    }
}

pub fn paint(picture: &mut Canvas, floors: &Floors, map: Map) {
    let mut textures: [Option<Canvas>; Tile::COUNT] = Default::default();
    for (_, area, floor) in floors.iter() {
        let texture = textures[floor as usize].get_or_insert_with(|| texture(floor, map));
        let area = area.clipped(picture.area());
        for y in area.y..area.bottom() {
            let (source, row) = (texture.row(y % TEXTURE), picture.row_mut(y));
            for x in area.x as usize..area.right() as usize {
                row[x] = source[x % TEXTURE as usize];
            }
        }
    }
    let mut rng = Rng::new(5);
    let corn = art::CORN.bake(&Pose { outline: SOIL[0], ..Pose::PLAIN }.tinted(DIRT[2], 150));
    for (tile, area, floor) in floors.iter() {
        for side in SIDES {
            if let Some(other) = floors.at(tile + side).filter(|&other| other != floor) {
                paint_edge(picture, area, side, (floor, other), &mut rng);
            }
        }
        if floor == Tile::Crops {
            for x in [5, 15] {
                corn.draw(picture, area.at(x, 10 + rng.whole(0..=2) as i32));
            }
        } else if floor == Tile::Road && map != Map::Farm {
            paint_markings(picture, floors, tile, area);
        }
    }
}

pub fn texture(floor: Tile, map: Map) -> Canvas {
    let mut canvas = Canvas::new(TEXTURE, TEXTURE);
    let mut rng = Rng::new(floor as u64);
    // Slabs or planks of one size, in staggered rows, each with a tone of its own.
    let laid = |at: IVec2, size: IVec2, colors: [Color; 4], noise: i32| {
        let row = at.y / size.y;
        let x = (at.x + row % 2 * size.x / 2) % TEXTURE;
        let own = (hash_u32((row * 64 + x / size.x) as u32) % 50) as i32;
        let is_joint = x % size.x == 0 || at.y % size.y == 0;
        if is_joint { mix(colors[0], GREY[1], 50) } else { tone(colors, noise / 2 + 40 + own) }
    };
    noise::paint(&mut canvas, &mut rng, &|at, noise| match (floor, map) {
        (Tile::Road, Map::Farm) => tone(DIRT, noise),
        (Tile::Road, _) => tone(ASPHALT, noise),
        (Tile::Paving, Map::Docks) => laid(at, ivec2(64, 32), CONCRETE, noise),
        (Tile::Paving, _) => laid(at, ivec2(16, 8), SLABS, noise),
        (Tile::Planks, _) => laid(at, ivec2(32, 4), WOOD, noise),
        (Tile::Crops, _) => tone(SOIL, noise + at.y % 4 * 10 - 15),
        (Tile::Water, _) => tone(WATER, noise + at.y % 2 * 14),
        _ => tone(GRASS, noise),
    });
    for _ in 0..60 {
        let at = rng.point(vec2(6.0, 6.0), vec2(244.0, 244.0));
        match (floor, map) {
            (Tile::Grass, _) => {
                for lean in [-2.0, 0.0, 2.0] {
                    let blade = at + vec2(lean * 1.5, -3.0);
                    canvas.line(at + vec2(lean, 0.0), blade, 1.0, Paint::Solid(0x475e44));
                }
            }
            (Tile::Road, Map::Farm) => canvas.ellipse(at, vec2(1.8, 1.1), Paint::Solid(0x776152)),
            (Tile::Road, _) if rng.chance(25.0) => {
                let bend = at + rng.direction() * 5.0;
                canvas.line(at, bend, 1.0, Paint::Solid(GREY[2]));
                canvas.line(bend, bend + rng.direction() * 4.0, 1.0, Paint::Solid(GREY[2]));
            }
            _ => {}
        }
    }
    canvas
}

/// The strip of `area` that lies along one `side`.
fn strip(area: Rect, side: IVec2, depth: i32) -> Rect {
    let inset = side.max(IVec2::ZERO) * (TILE - depth);
    let size = IVec2::splat(TILE) - side.abs() * (TILE - depth);
    area.part(inset.x, inset.y, size.x, size.y)
}

fn paint_edge(picture: &mut Canvas, area: Rect, side: IVec2, pair: (Tile, Tile), rng: &mut Rng) {
    match pair {
        (Tile::Water | Tile::Road | Tile::Crops | Tile::Paving, Tile::Grass) => {
            let edge = strip(area, side, 1);
            let (from, to) = (edge.at(0, 0).as_vec2(), edge.at(edge.width, edge.height).as_vec2());
            let max_radius = if pair.0 == Tile::Paving { 2.0 } else { 5.0 };
            for _ in 0..7 {
                let (at, radius) = (rng.point(from, to), rng.between(1.0, max_radius));
                picture.disc(at, radius, Paint::Solid(*rng.pick(&GRASS[1..3])));
            }
        }
        // The quay's wall faces the camera.
        (Tile::Water, above) if side == IVec2::NEG_Y => {
            picture.fill(strip(area, side, 11), Paint::Solid(0x131d38));
            let face = if above == Tile::Planks { EARTH[0] } else { GREY[2] };
            picture.fill(strip(area, side, 7), Paint::Solid(face));
            picture.fill(area.part(8, 0, 3, 11), Paint::Solid(EARTH[1]));
        }
        (Tile::Water, _) => picture.fill(strip(area, side, 2), Paint::Solid(GREY[1])),
        (Tile::Planks, Tile::Water) => {
            picture.fill(strip(area, side, 2), Paint::Solid(0x94704c));
        }
        (Tile::Paving, Tile::Water) => {
            let edge = strip(area, side, 4);
            picture.fill(edge, Paint::Solid(GREY[2]));
            picture.fill(edge.clipped(area.part(0, 0, 10, 10)), Paint::Solid(YELLOW_PAINT));
            picture.fill(edge.clipped(area.part(10, 10, 10, 10)), Paint::Solid(YELLOW_PAINT));
        }
        (Tile::Paving, Tile::Road) => picture.fill(strip(area, side, 2), Paint::Solid(KERB)),
        (Tile::Road, Tile::Paving) => picture.fill(strip(area, side, 1), Paint::Solid(GREY[1])),
        _ => {}
    }
}

/// A dashed line down each street, and a zebra crossing where it meets another.
fn paint_markings(picture: &mut Canvas, floors: &Floors, tile: IVec2, area: Rect) {
    for (across, along) in [(IVec2::Y, IVec2::X), (IVec2::X, IVec2::Y)] {
        if !floors.begins_street(tile, across) {
            continue;
        }
        let mut mark = |from_kerb: i32, width: i32, color: Color| {
            let (corner, size) = (across * from_kerb + along * 3, across * width + along * 14);
            picture.fill(area.part(corner.x, corner.y, size.x, size.y), Paint::Solid(color));
        };
        let meets_road = |way: IVec2| floors.at(tile + way - across) == Some(Tile::Road);
        if meets_road(along) || meets_road(-along) {
            (0..9).for_each(|stripe| mark(9 + stripe * 12, 6, WHITE_PAINT));
        } else if tile.dot(along) % 2 == 0 {
            mark(STREET * TILE / 2 - 1, 2, YELLOW_PAINT);
        }
    }
}
