//! What a test desktop's screen shows, read from its X server's own memory.

use std::fs;
use std::path::Path;

use zombie_smash::engine::geometry::{IVec2, ivec2, vec2};
use zombie_smash::engine::gfx::{Canvas, Color, Rect, rect};

/// The screen at one moment.
pub struct Screen {
    width: i32,
    height: i32,
    pixel_bytes: usize,
    stride: usize,
    /// Which bits of a pixel are red, green and blue.
    masks: [usize; 3],
    bytes: Vec<u8>,
}

impl Screen {
    /// Reads a file in xwd's format.
    pub fn read(path: &Path) -> Self {
        let mut file = fs::read(path).unwrap();
        let header: [usize; 20] =
            std::array::from_fn(|field| u32::from_be_bytes(file.as_chunks().0[field]) as usize);
        Self {
            width: header[4] as i32,
            height: header[5] as i32,
            pixel_bytes: header[11] / 8,
            stride: header[12],
            masks: [header[14], header[15], header[16]],
            bytes: file.split_off(header[0] + 12 * header[19]),
        }
    }

    /// The colours in an area, row by row.
    pub fn pixels(&self, area: Rect) -> Vec<Color> {
        let area = area.clipped(rect(0, 0, self.width, self.height));
        (0..area.height)
            .flat_map(|y| (0..area.width).map(move |x| self.get(area.at(x, y))))
            .collect()
    }

    /// The colour at a point, with eight bits a channel whatever the display has.
    fn get(&self, IVec2 { x, y }: IVec2) -> Color {
        let start = y as usize * self.stride + x as usize * self.pixel_bytes;
        let pixel = self.bytes[start..start + self.pixel_bytes]
            .iter()
            .rfold(0, |sum, &byte| sum << 8 | usize::from(byte));
        self.masks
            .iter()
            .fold(0, |color, mask| color << 8 | (((pixel & mask) * 255 + mask / 2) / mask) as Color)
    }

    /// Whether `canvas` is shown in `area`, with the rest of `window` black. It must be as sharp as
    /// its scale allows, but for `blur` canvas pixels.
    pub fn shows(&self, canvas: &Canvas, area: Rect, window: Rect, blur: f32) -> bool {
        let tolerance = if self.pixel_bytes < 4 { 8 } else { 1 };
        let scale = ivec2(area.width, area.height).as_vec2() / vec2(640.0, 360.0);
        // At a scale that is not whole, colours are blended this far from where they meet.
        let margin =
            blur + if scale.x.fract() == 0.0 { 0.0 } else { 0.51 / scale.x.round().max(1.0) };
        // Every pixel of a small window is checked, and a spread of a large one's.
        let count = window.width * window.height;
        (0..count).step_by((count as usize / 150_000) | 1).all(|n| {
            let point = window.at(n % window.width, n / window.width);
            let centre = ((point - area.at(0, 0)).as_vec2() + 0.5) / scale;
            let [first, last] =
                [-margin, margin].map(|offset| (centre + offset).floor().as_ivec2());
            let sources =
                (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| ivec2(x, y)));
            let colors = sources.map(|source| canvas.get(source).unwrap_or(0).to_be_bytes());
            // Each channel must lie between those of the pixels that may be blended there.
            self.get(point).to_be_bytes().into_iter().enumerate().all(|(channel, shown)| {
                let values = || colors.clone().map(|color| color[channel]);
                values().any(|value| value <= shown.saturating_add(tolerance))
                    && values().any(|value| value >= shown.saturating_sub(tolerance))
            })
        })
    }
}
