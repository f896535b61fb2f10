//! The map as one large picture. Stains are painted into it, and so cost nothing more to draw.

mod buildings;
mod floor;
mod scenery;

use super::camera::{Frame, TILE_PIXELS};
use super::light_map::LightMap;
use super::lighting::LAMPLIGHT;
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::palette::{FIRE, mix};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, Pose, SCREEN, WIDTH};
use crate::games::zombie_smash::horde::data::Map;
use crate::games::zombie_smash::horde::rules::Terrain;
use scenery::Scenery;

/// How far a row of pixels is washed back to its clean colours at each visit, in 256ths.
const WASH: u32 = 80;
/// Rows are washed this far apart, so that no line is seen to sweep down. It is a prime.
const WASH_STRIDE: usize = 431;

pub struct Ground {
    pub picture: Canvas,
    /// The picture before any stain, in indexed colour, which takes a quarter of the memory.
    clean: Vec<u8>,
    palette: [Color; 256],
    next_washed_row: usize,
    /// What lies beyond the map's edges. It is repeated.
    surround: Canvas,
    scenery: Scenery,
}

impl Ground {
    pub fn new(terrain: &Terrain, map: Map) -> Self {
        let size = ivec2(terrain.tiling.columns as i32, terrain.tiling.rows as i32) * TILE_PIXELS;
        let mut picture = Canvas::new(size.x, size.y);
        let scenery = paint(&mut picture, terrain, map);
        let (clean, palette) = indexed(&picture);
        let surround = scenery::surround(map);
        Self { picture, clean, palette, next_washed_row: 0, surround, scenery }
    }

    /// Fades one row of stains. A night has a hundred thousand kills, which would leave only mud.
    pub fn wash(&mut self) {
        let area = self.picture.area();
        let y = (self.next_washed_row + WASH_STRIDE) % area.height as usize;
        self.next_washed_row = y;
        let clean = &self.clean[y * area.width as usize..];
        for (pixel, &index) in self.picture.row_mut(y as i32).iter_mut().zip(clean) {
            let color = self.palette[usize::from(index)];
            if *pixel != color {
                *pixel = mix(*pixel, color, WASH);
            }
        }
    }

    /// Draws all that lies flat.
    pub fn draw(&self, frame: &Frame, screen: &mut Canvas) {
        let offset = frame.camera.offset;
        let (map, side) =
            (self.picture.area().moved(offset.x, offset.y), self.surround.area().width);
        let first = offset.rem_euclid(IVec2::splat(side)) - side;
        for y in (first.y..HEIGHT).step_by(side as usize) {
            for x in (first.x..WIDTH).step_by(side as usize) {
                let part = self.surround.area().moved(x, y).clipped(SCREEN);
                if part.clipped(map) != part {
                    screen.paste(&self.surround, ivec2(x, y));
                }
            }
        }
        screen.paste(&self.picture, offset);
        for (number, glint) in (0..).zip(&self.scenery.glints) {
            let glint = glint.moved(offset.x, offset.y);
            let step = ((frame.now / 14 + number * 5) % 8) as i32;
            if step < 5 && SCREEN.contains(glint.at(0, 0)) {
                let width = glint.width - (step - 2).abs() * 2;
                screen.fill(glint.part(step, 0, width, 1), Paint::Solid(floor::GLINT));
            }
        }
    }

    /// Draws the trees and lamps, which bodies pass behind.
    pub fn draw_tall_things(&self, frame: &Frame, screen: &mut Canvas) {
        for &(drawing, at) in &self.scenery.tall {
            let at = at + frame.camera.offset;
            if SCREEN.grown(50).contains(at) {
                drawing.draw(screen, at, &Pose::PLAIN.scaled(scenery::TALL_SCALE));
            }
        }
    }

    pub fn add_lights(&self, frame: &Frame, light_map: &mut LightMap) {
        for &(at, radius) in &self.scenery.lights {
            light_map.add((at + frame.camera.offset).as_vec2(), radius, LAMPLIGHT * 0.8);
        }
    }

    /// Draws the lit windows and lanterns, which the night does not dim.
    pub fn draw_glowing(&self, frame: &Frame, screen: &mut Canvas) {
        let IVec2 { x, y } = frame.camera.offset;
        for pane in self.scenery.panes.iter().map(|pane| pane.moved(x, y)) {
            if SCREEN.grown(8).contains(pane.at(0, 0)) {
                screen.fill(pane, Paint::Solid(FIRE[2]));
            }
        }
    }
}

/// Paints a map, and gives what is left to draw in each frame.
fn paint(picture: &mut Canvas, terrain: &Terrain, map: Map) -> Scenery {
    let floors = floor::Floors::new(terrain, map);
    floor::paint(picture, &floors, map);
    let mut scenery = Scenery::default();
    scenery.furnish(picture, terrain, &floors, map);
    scenery
}

/// Paints a small map whole, trees and all, as a picture for a menu.
pub fn paint_still(picture: &mut Canvas, terrain: &Terrain, map: Map) {
    let scenery = paint(picture, terrain, map);
    scenery.tall.iter().for_each(|(drawing, at)| drawing.stamp(picture, *at, scenery::TALL_SCALE));
    scenery.panes.iter().for_each(|&pane| picture.fill(pane, Paint::Solid(FIRE[2])));
}

/// Each pixel as an index into a palette. Past 256 colours, the nearest is used.
fn indexed(picture: &Canvas) -> (Vec<u8>, [Color; 256]) {
    let (mut palette, mut used) = ([0; 256], 0);
    // Looked up by the top five bits of each channel.
    let mut known: Vec<Option<u8>> = vec![None; 1 << 15];
    let mut indices = Vec::with_capacity((picture.area().width * picture.area().height) as usize);
    for row in picture.rows() {
        indices.extend(row.iter().map(|&color| {
            let key = (color >> 9 & 0x7c00) | (color >> 6 & 0x3e0) | (color >> 3 & 0x1f);
            *known[key as usize].get_or_insert_with(|| {
                if used == palette.len() {
                    return nearest(&palette, color);
                }
                palette[used] = color;
                used += 1;
                (used - 1) as u8
            })
        }));
    }
    (indices, palette)
}

fn nearest(palette: &[Color; 256], color: Color) -> u8 {
    let distance = |index: &u8| -> u32 {
        let channels = palette[usize::from(*index)].to_le_bytes().into_iter();
        channels.zip(color.to_le_bytes()).map(|(a, b)| u32::from(a.abs_diff(b))).sum()
    };
    (0..=u8::MAX).min_by_key(distance).unwrap_or(0)
}
