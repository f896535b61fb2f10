//! What stands on the floor: each solid thing of the map, and the lamps and litter round them.

use super::super::assets::art;
use super::super::camera::TILE_PIXELS as TILE;
use super::buildings;
use super::floor::{self, Floors};
use crate::engine::geometry::{IVec2, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, EARTH, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Color, Drawing, Paint, Pose, Rect, rect};
use crate::engine::rng::Rng;
use crate::engine::ui::style;
use crate::games::zombie_smash::horde::data::{Map, Tile};
use crate::games::zombie_smash::horde::rules::Terrain;

/// The size of trees and lamps, against their drawings.
pub const TALL_SCALE: f32 = 1.5;
const SHADOW: Paint = Paint::Tint(INK, 90);
/// How many tiles apart street lamps stand.
const LAMP_SPACING: i32 = 11;
/// Each car's paint: its shade, its body and its shine.
const PAINTS: [[Color; 3]; 4] = [
    [RED[0], RED[1], RED[2]],
    [BLUE[0], BLUE[1], BLUE[3]],
    [GREY[3], GREY[4], GREY[5]],
    [EARTH[1], EARTH[2], EARTH[3]],
];

/// The parts of a map that cannot be painted into the ground. Positions are in its pixels.
#[derive(Default)]
pub struct Scenery {
    pub tall: Vec<(&'static Drawing, IVec2)>,
    /// The centre and radius of each pool of lamplight.
    pub lights: Vec<(IVec2, f32)>,
    /// Lit glass.
    pub panes: Vec<Rect>,
    /// Where water catches the light.
    pub glints: Vec<Rect>,
}

impl Scenery {
    /// Paints everything solid, and notes the rest.
    pub fn furnish(&mut self, picture: &mut Canvas, terrain: &Terrain, floors: &Floors, map: Map) {
        let rng = &mut Rng::new(6);
        for (index, (tile, area, _)) in floors.iter().enumerate() {
            self.dress_tile(picture, floors, (tile, area, terrain.tiles[index]), map, rng);
        }
        for (number, area) in rectangles(terrain, Tile::Building).into_iter().enumerate() {
            picture.fill(area.moved(7, 5), SHADOW);
            let lit_before = self.panes.len();
            buildings::paint(picture, area, map, number, &mut self.panes);
            let windows = self.panes[lit_before..].iter().step_by(2);
            self.lights.extend(windows.map(|pane| (pane.at(6, 26), 40.0)));
        }
        for (number, area) in rectangles(terrain, Tile::Stack).into_iter().enumerate() {
            picture.fill(area.moved(4, 3), SHADOW);
            if map != Map::Farm {
                buildings::paint_container(picture, area, number);
                continue;
            }
            for y in (TILE / 2..area.height).step_by(TILE as usize) {
                for x in (TILE / 2..area.width).step_by(TILE as usize) {
                    let pose = Pose::PLAIN.scaled(1.3).tinted(EARTH[1], 50);
                    art::HAY_BALE.draw(picture, area.at(x, y), &pose);
                }
            }
        }
        if map == Map::Town {
            for area in rectangles(terrain, Tile::Water) {
                let scale = vec2(area.width as f32, area.height as f32) / vec2(40.0, 36.0);
                art::FOUNTAIN.draw(picture, area.centre(), &Pose { scale, ..Pose::PLAIN });
            }
        }
        for (number, area) in rectangles(terrain, Tile::Car).into_iter().enumerate() {
            paint_car(picture, area, number, map);
        }
    }

    fn dress_tile(
        &mut self,
        picture: &mut Canvas,
        floors: &Floors,
        (coordinates, area, tile): (IVec2, Rect, Tile),
        map: Map,
        rng: &mut Rng,
    ) {
        let (centre, is) =
            (area.centre(), |way, floor| floors.at(coordinates + way) == Some(floor));
        let beside_road = |way: IVec2, along: i32| is(way, Tile::Road) && along % LAMP_SPACING == 1;
        let dim = Pose::PLAIN.tinted(GREY[2], 90);
        match tile {
            Tile::Tree => {
                picture.ellipse(centre.as_vec2() + vec2(4.0, 8.0), vec2(18.0, 7.0), SHADOW);
                self.tall.push((*rng.pick(&[&art::AUTUMN_TREE, &art::PINE]), centre));
            }
            Tile::Paving | Tile::Grass
                if beside_road(IVec2::Y, coordinates.x) || beside_road(IVec2::X, coordinates.y) =>
            {
                self.tall.push((&art::STREET_LAMP, centre));
                self.panes.push(rect(centre.x - 3, centre.y - 35, 6, 6));
                self.lights.push((centre + ivec2(0, 4), 84.0));
            }
            Tile::Paving if is(IVec2::Y, Tile::Water) && coordinates.x % 4 == 0 => {
                art::BOLLARD.stamp(picture, centre, 1.0);
            }
            Tile::Paving | Tile::Planks if map == Map::Docks && rng.chance(0.8) => {
                art::ROPE.draw(picture, centre, &dim);
            }
            Tile::Grass if rng.chance(2.5) => {
                let flat = [&art::FLOWERS, &art::FLOWERS, &art::STONES];
                rng.pick(&flat).draw(picture, centre, &Pose { outline: GREEN[0], ..dim });
            }
            Tile::Road if map != Map::Farm && rng.chance(0.9) => {
                rng.pick(&[&art::DRAIN, &art::LITTER]).draw(picture, centre, &dim);
            }
            Tile::Water if is(IVec2::NEG_Y, Tile::Water) => {
                let is_open =
                    [IVec2::NEG_X, IVec2::NEG_X * 2, IVec2::X].map(|w| is(w, Tile::Water));
                if is_open == [true; 3] && rng.chance(3.0) {
                    let afloat = *rng.pick(&[&art::ROWING_BOAT, &art::BUOY]);
                    afloat.stamp(picture, area.at(0, 4), 1.2);
                } else if rng.chance(45.0) {
                    let at = rng.point(vec2(2.0, 2.0), vec2(9.0, 17.0)).as_ivec2();
                    self.glints.push(area.part(at.x, at.y, 7, 1));
                }
            }
            _ => {}
        }
    }
}

fn paint_car(picture: &mut Canvas, area: Rect, number: usize, map: Map) {
    let drawing = match map {
        _ if area.height > area.width => &art::CAR_END_ON,
        Map::Farm if number.is_multiple_of(2) => &art::TRACTOR,
        _ => &art::CAR,
    };
    let [shade, body, shine] = PAINTS[number % PAINTS.len()];
    let swaps = [(RED[1], shade), (RED[2], body), (RED[3], shine)];
    let scale = if area.height > area.width { vec2(2.2, 1.9) } else { vec2(1.85, 1.85) };
    let mirror = vec2(if number % 3 == 1 { -1.0 } else { 1.0 }, 1.0);
    let floor_area = area.part(0, area.height / 3, area.width + 3, area.height * 2 / 3 + 2);
    style::rounded(picture, floor_area, SHADOW);
    let pose = Pose { scale: scale * mirror, swaps: &swaps, ..Pose::PLAIN };
    drawing.draw(picture, area.centre() + ivec2(0, 3), &pose);
}

/// Covers every tile of one kind with rectangles, each as wide and then as tall as it can be.
fn rectangles(terrain: &Terrain, kind: Tile) -> Vec<Rect> {
    let tiling = terrain.tiling;
    let mut left: Vec<bool> = terrain.tiles.iter().map(|&tile| tile == kind).collect();
    let mut found = Vec::new();
    for index in 0..left.len() {
        let corner = tiling.coordinates(index);
        let is_left = |x, y| tiling.index(corner + ivec2(x, y)).is_some_and(|index| left[index]);
        let width = (0..).take_while(|&x| is_left(x, 0)).count();
        if width == 0 {
            continue;
        }
        let height = (0..).take_while(|&y| (0..width as i32).all(|x| is_left(x, y))).count();
        (0..height).for_each(|y| left[index + y * tiling.columns..][..width].fill(false));
        found.push(rect(
            corner.x * TILE,
            corner.y * TILE,
            width as i32 * TILE,
            height as i32 * TILE,
        ));
    }
    found
}

/// A square of what lies beyond a map, whose edges join up: the sea, or a dark wood.
pub fn surround(map: Map) -> Canvas {
    if map == Map::Docks {
        return floor::texture(Tile::Water, map);
    }
    const SIDE: i32 = 120;
    let mut canvas = Canvas::new(SIDE, SIDE);
    canvas.fill(canvas.area(), Paint::Solid(INK));
    let pose = Pose::PLAIN.scaled(TALL_SCALE).tinted(INK, 80);
    let trees = [art::TREE.bake(&pose), art::PINE.bake(&pose)];
    for row in -1..10_i32 {
        for column in -1..7_i32 {
            // It must not matter which repeat of the square a tree is in.
            let rng = &mut Rng::new((row.rem_euclid(8) * 5 + column.rem_euclid(5)) as u64);
            let at = ivec2(column * 24 + row.rem_euclid(2) * 12, row * 15);
            rng.pick(&trees).draw(&mut canvas, at + (rng.direction() * 4.0).as_ivec2());
        }
    }
    canvas
}
