//! A contact sheet: some drawings side by side with their names, for an artist to look over.

use super::font::LINE_HEIGHT;
use super::palette::{BONE, GREY, RED};
use super::{Canvas, Drawing, Paint, Pen, Pose, rect};
use crate::engine::geometry::{IVec2, ivec2};

const MIN_WIDTH: i32 = 640;
const MARGIN: i32 = 5;
/// How many times enlarged the finished sheet is.
const ZOOM: i32 = 2;

/// Each drawing as the game would show it, over its name. Red ticks point at its origin.
pub fn contact_sheet(drawings: &[(&str, Drawing)]) -> Canvas {
    let pen = Pen::new(BONE).centred();
    let sprites = Vec::from_iter(drawings.iter().map(|(_, drawing)| drawing.bake(&Pose::PLAIN)));
    let sizes = Vec::from_iter(sprites.iter().zip(drawings).map(|(sprite, (name, _))| {
        let area = sprite.area();
        ivec2(area.width.max(pen.width(name)), area.height + LINE_HEIGHT) + 2 * MARGIN
    }));
    let width = sizes.iter().map(|size| size.x).fold(MIN_WIDTH, i32::max);

    // The cells are laid out as words are on a page.
    let (mut cells, mut corner, mut height) = (Vec::new(), IVec2::ZERO, 1);
    for size in sizes {
        if corner.x + size.x > width {
            corner = ivec2(0, height);
        }
        cells.push(rect(corner.x, corner.y, size.x, size.y));
        (corner.x, height) = (corner.x + size.x, height.max(corner.y + size.y));
    }

    let mut sheet = Canvas::new(width, height);
    sheet.fill(sheet.area(), Paint::Solid(GREY[1]));
    for ((sprite, (name, _)), cell) in sprites.iter().zip(drawings).zip(cells) {
        let area = sprite.area();
        let origin = cell.at((cell.width - area.width) / 2 - area.x, MARGIN - area.y);
        sheet.fill(cell.grown(-1), Paint::Solid(GREY[3]));
        sheet.fill(rect(origin.x, cell.y + 1, 1, 3), Paint::Solid(RED[3]));
        sheet.fill(rect(cell.x + 1, origin.y, 3, 1), Paint::Solid(RED[3]));
        sprite.draw(&mut sheet, origin);
        pen.write(&mut sheet, cell.at(cell.width / 2, cell.height - LINE_HEIGHT), name);
    }
    enlarged(&sheet)
}

fn enlarged(small: &Canvas) -> Canvas {
    let mut large = Canvas::new(small.area().width * ZOOM, small.area().height * ZOOM);
    for y in 0..large.area().height {
        for (pixels, &color) in large.row_mut(y).chunks_mut(ZOOM as usize).zip(small.row(y / ZOOM))
        {
            pixels.fill(color);
        }
    }
    large
}
