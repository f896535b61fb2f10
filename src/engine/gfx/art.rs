//! Rasterises vector drawings as pixel art.
//!
//! The build turns each SVG into a [`Drawing`]. Drawing one transforms its parts, rotates and scales
//! it, and fills it with no anti-aliasing. Only then are the edges lit from the top left and outlined,
//! so the light stays put while the body turns. That is what makes it read as pixel art.

use std::hash::{Hash, Hasher};
use std::ptr;

use glam::Affine2;
use serde::Deserialize;

use super::canvas::{CLEAR, Canvas, Paint};
use super::palette::{self, COLORS, Color, INK};
use super::rect::{Rect, rect};
use super::sprite::Sprite;
use crate::engine::geometry::{IVec2, Vec2, heading, vec2};
use crate::engine::reload::{self, Source, leak};

/// Shapes from an SVG file, packed by the build.
#[derive(Debug, Deserialize)]
pub struct Drawing {
    /// The size of one unit in `shapes`, in pixels.
    pub step: f32,
    /// The name and joint of each part that can move.
    #[serde(deserialize_with = "leak")]
    pub parts: &'static [(&'static str, [f32; 2])],
    /// For each shape: its part counted from 1, its colour, its stroke width (0 for a polygon), a
    /// count of points, and then each point's x and y as signed bytes.
    #[serde(deserialize_with = "leak")]
    pub shapes: &'static [u8],
    /// Where to reload it from, in a development build.
    #[serde(skip)]
    pub source: Option<&'static Source>,
}

/// One part of a drawing, rotated about its joint and then translated.
#[derive(Clone, Copy, Debug)]
pub struct PartTransform {
    /// The part's name in the SVG file, after the dot.
    pub part: &'static str,
    /// The rotation, clockwise.
    pub degrees: f32,
    /// The translation, in the drawing's own pixels.
    pub slide: Vec2,
}

/// A short way to write a [`PartTransform`].
pub const fn part_transform(part: &'static str, degrees: f32, x: f32, y: f32) -> PartTransform {
    PartTransform { part, degrees, slide: vec2(x, y) }
}

/// How to show a drawing.
#[derive(Clone, Copy, Debug)]
pub struct Pose<'a> {
    /// The size along the drawing's own x and y, where 1 is as drawn and -1 is mirrored.
    pub scale: Vec2,
    /// The rotation, clockwise.
    pub degrees: f32,
    /// Parts to move.
    pub transforms: &'a [PartTransform],
    /// Parts to leave out.
    pub hidden: &'a [&'a str],
    /// Palette swaps, each as (from, to).
    pub swaps: &'a [(Color, Color)],
    /// The colour of the line round the outside.
    pub outline: Color,
    /// A colour to move everything inside that line towards, and how many 256ths of the way.
    pub tint: (Color, u32),
}

impl Pose<'_> {
    /// Just as it was drawn.
    pub const PLAIN: Pose<'static> = Pose {
        scale: Vec2::ONE,
        degrees: 0.0,
        transforms: &[],
        hidden: &[],
        swaps: &[],
        outline: INK,
        tint: (INK, 0),
    };

    /// The same pose at `scale` times the size.
    pub fn scaled(self, scale: f32) -> Self {
        Self { scale: self.scale * scale, ..self }
    }

    /// The same pose, moved `alpha` 256ths of the way to `color`.
    pub fn tinted(self, color: Color, alpha: u32) -> Self {
        Self { tint: (color, alpha), ..self }
    }
}

/// Floats cannot derive `Hash`, so their bits are hashed.
impl Hash for Pose<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { scale, degrees, transforms, hidden, swaps, outline, tint } = self;
        let bits = |vector: Vec2, degrees: f32| {
            (vector.x.to_bits(), vector.y.to_bits(), degrees.to_bits())
        };
        (bits(*scale, *degrees), hidden, swaps, outline, tint, transforms.len()).hash(state);
        for PartTransform { part, degrees, slide } in *transforms {
            (part, bits(*slide, *degrees)).hash(state);
        }
    }
}

/// One shape of a drawing, posed.
struct PosedShape<'a> {
    color: Color,
    /// Zero for a polygon.
    stroke_radius: f32,
    points: &'a [Vec2],
}

impl Drawing {
    /// Draws it in `pose`, with its origin at `at`. A new pose takes a few microseconds, and one
    /// that the screen has shown lately is only blitted. For a crowd, [`bake`](Self::bake) it.
    pub fn draw(&self, canvas: &mut Canvas, at: IVec2, pose: &Pose) {
        canvas.draw_cached((self.id(), pose), at, &|picture, scratch| {
            self.render(pose, picture, scratch)
        });
    }

    /// Draws it unposed, at `scale` times the size.
    pub fn stamp(&self, canvas: &mut Canvas, at: IVec2, scale: f32) {
        self.draw(canvas, at, &Pose::PLAIN.scaled(scale));
    }

    /// Draws it with its middle at `centre`, shrunk if need be to fit a square of `side` pixels.
    pub fn draw_within(&self, canvas: &mut Canvas, centre: IVec2, side: i32, pose: Pose) {
        canvas.draw_cached((self.id(), pose, side), centre, &|picture, scratch| {
            let full = self.latest().area(&pose);
            let fit = side as f32 / (full.width.max(full.height) - 2) as f32;
            self.render(&pose.scaled(fit.min(1.0)), picture, scratch);
            picture.area().centre()
        });
    }

    /// A sprite of it in `pose`, with the drawing's origin as its own.
    pub fn bake(&self, pose: &Pose) -> Sprite {
        let mut picture = Canvas::default();
        let origin = self.render(pose, &mut picture, &mut Canvas::default());
        Sprite::new(&picture, origin)
    }

    fn latest(&self) -> &Self {
        reload::latest(self.source).unwrap_or(self)
    }

    /// What tells it from every other drawing. Its data is static, so the addresses will do.
    fn id(&self) -> impl Hash {
        let Self { step, parts, shapes, .. } = *self.latest();
        (ptr::from_ref(shapes), parts.as_ptr(), step.to_bits())
    }

    /// Makes `picture` the finished drawing, and returns where the origin is on it.
    fn render(&self, pose: &Pose, picture: &mut Canvas, scratch: &mut Canvas) -> IVec2 {
        let drawing = self.latest();
        let area = drawing.area(pose);
        let origin = -area.at(0, 0);
        scratch.reset(area.width, area.height);
        drawing.for_each_shape(pose, origin.as_vec2(), &mut |shape| shape.fill(scratch));
        picture.reset(area.width, area.height);
        light_and_outline(scratch, picture, pose);
        origin
    }

    /// Its bounding box round its origin, with a pixel to spare on each side for the outline.
    fn area(&self, pose: &Pose) -> Rect {
        let (mut min, mut max) = (Vec2::ZERO, Vec2::ZERO);
        self.for_each_shape(pose, Vec2::ZERO, &mut |shape| {
            for &point in shape.points {
                (min, max) =
                    (min.min(point - shape.stroke_radius), max.max(point + shape.stroke_radius));
            }
        });
        let (min, max) = ((min - 1.99).as_ivec2(), (max + 1.99).as_ivec2());
        rect(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    fn for_each_shape(&self, pose: &Pose, origin: Vec2, visit: &mut dyn FnMut(PosedShape)) {
        let whole = Affine2::from_translation(origin)
            * rotation(pose.degrees)
            * Affine2::from_scale(pose.scale);
        let (mut bytes, mut points) = (self.shapes, [Vec2::ZERO; u8::MAX as usize]);
        let (mut posed_part, mut part_to_canvas) = (0, Some(whole));
        while let [part, color, width, count, rest @ ..] = bytes {
            let (coordinates, after) = rest.split_at(usize::from(*count) * 2);
            bytes = after;
            if std::mem::replace(&mut posed_part, *part) != *part {
                part_to_canvas = self.part_matrix(*part, pose).map(|motion| whole * motion);
            }
            let Some(transform) = part_to_canvas else { continue };
            for (point, xy) in points.iter_mut().zip(coordinates.chunks_exact(2)) {
                *point = transform
                    .transform_point2(vec2((xy[0] as i8).into(), (xy[1] as i8).into()) * self.step);
            }
            let (color, stroke_radius) =
                (COLORS[usize::from(*color)], f32::from(*width) * self.step / 2.0);
            visit(PosedShape {
                color: pose.swaps.iter().find(|swap| swap.0 == color).map_or(color, |swap| swap.1),
                // Any thinner than a pixel, and a line could slip between their centres and vanish.
                stroke_radius: if *width == 0 {
                    0.0
                } else {
                    (stroke_radius * pose.scale.abs().element_sum() / 2.0).max(0.5)
                },
                points: &points[..usize::from(*count)],
            });
        }
    }

    /// How a part has been moved, or nothing if it is hidden.
    fn part_matrix(&self, part: u8, pose: &Pose) -> Option<Affine2> {
        let Some(&(name, joint)) = self.parts.get(usize::from(part).wrapping_sub(1)) else {
            return Some(Affine2::IDENTITY);
        };
        let (joint, moved) =
            (Vec2::from(joint), pose.transforms.iter().find(|moved| moved.part == name));
        let motion = moved.map_or(Affine2::IDENTITY, |moved| {
            Affine2::from_translation(joint + moved.slide)
                * rotation(moved.degrees)
                * Affine2::from_translation(-joint)
        });
        (!pose.hidden.contains(&name)).then_some(motion)
    }
}

fn rotation(degrees: f32) -> Affine2 {
    let east = heading(degrees);
    Affine2::from_cols(east, east.perp(), Vec2::ZERO)
}

impl PosedShape<'_> {
    fn fill(&self, canvas: &mut Canvas) {
        let paint = Paint::Solid(self.color);
        if self.stroke_radius == 0.0 {
            return canvas.polygon(self.points, paint);
        }
        for pair in self.points.windows(2) {
            canvas.line(pair[0], pair[1], self.stroke_radius * 2.0, paint);
        }
        self.points.iter().for_each(|&point| canvas.disc(point, self.stroke_radius, paint));
    }
}

/// Copies the flat shapes to `picture`, finishing their edges on the way.
fn light_and_outline(flat: &Canvas, picture: &mut Canvas, pose: &Pose) {
    // Both are taken as one long row, in which the pixel above is a stride behind.
    let (stride, pixels) = (flat.stride(), &flat.pixels[..]);
    let length = pixels.len() - 2 * stride;
    let [above, left, middle, right, below] =
        [0, stride - 1, stride, stride + 1, 2 * stride].map(|start| &pixels[start..start + length]);
    let finished = &mut picture.pixels[stride..stride + length];
    let (tint, alpha) = pose.tint;
    for i in 0..length {
        finished[i] = if middle[i] == CLEAR {
            if above[i] | left[i] | right[i] | below[i] == CLEAR { CLEAR } else { pose.outline }
        } else {
            let is_lit = above[i] == CLEAR || left[i] == CLEAR;
            let is_shaded = below[i] == CLEAR || right[i] == CLEAR;
            let color = match isize::from(is_lit) - isize::from(is_shaded) {
                0 => middle[i],
                steps => palette::shade(middle[i], steps),
            };
            if alpha == 0 { color } else { palette::mix(color, tint, alpha) }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::geometry::ivec2;
    use crate::engine::gfx::palette::RED;

    /// A red bar from (0, -2) to (8, 2), all of it a part that turns about the origin.
    const BAR: Drawing = Drawing {
        step: 1.0,
        parts: &[("arm", [0.0, 0.0])],
        shapes: &[1, 9, 0, 4, 0, 254, 8, 254, 8, 2, 0, 2],
        source: None,
    };

    fn column_through(pose: &Pose, x: i32) -> Vec<Color> {
        let mut canvas = Canvas::new(30, 30);
        BAR.bake(pose).draw(&mut canvas, ivec2(15, 15));
        canvas.rows().map(|row| row[(15 + x) as usize]).filter(|&color| color != CLEAR).collect()
    }

    #[test]
    fn light_falls_from_the_top_left_however_the_drawing_turns() {
        let lit = [INK, RED[3], RED[2], RED[2], RED[1], INK];
        assert_eq!(column_through(&Pose::PLAIN, 4), lit);
        assert_eq!(column_through(&Pose { degrees: 180.0, ..Pose::PLAIN }, -4), lit);
    }

    #[test]
    fn the_screen_shows_the_same_pixels_cached_or_not() {
        let arm = [part_transform("arm", 30.0, 1.0, 0.0)];
        let poses = [
            Pose::PLAIN,
            Pose::PLAIN.scaled(9.0),
            Pose::PLAIN.tinted(INK, 99),
            Pose { degrees: 1e2, ..Pose::PLAIN },
            Pose { transforms: &arm, ..Pose::PLAIN },
            Pose { hidden: &["arm"], ..Pose::PLAIN },
            Pose { swaps: &[(RED[2], INK)], ..Pose::PLAIN },
            Pose { outline: RED[0], ..Pose::PLAIN },
        ];
        // The plain one goes first, while nothing is cached.
        let (mut cached, mut plain) = (Canvas::screen(), Canvas::new(640, 360));
        for canvas in [&mut plain, &mut cached] {
            for (step, &pose) in (0..64).zip(poses.iter().cycle()) {
                let at = ivec2(step * 11 - 30, step * 6 - 8);
                BAR.draw(canvas, at, &pose);
                BAR.draw_within(canvas, at.with_y(180), 6, pose);
            }
        }
        assert!(cached.rows().eq(plain.rows()));
    }

    #[test]
    fn a_mirrored_drawing_keeps_its_strokes() {
        const STROKE: Drawing = Drawing { shapes: &[0, 9, 4, 2, 0, 0, 8, 0], ..BAR };
        let [plain, mirrored] =
            [1.0, -1.0].map(|x| STROKE.bake(&Pose { scale: vec2(x, 1.0), ..Pose::PLAIN }).area());
        assert_eq!(
            (mirrored.width, mirrored.height, -mirrored.x),
            (plain.width, plain.height, plain.right())
        );
    }

    #[test]
    fn parts_rotate_and_hide() {
        let turned = Pose { transforms: &[part_transform("arm", 90.0, 5.0, 0.0)], ..Pose::PLAIN };
        assert_eq!(column_through(&turned, 5).len(), 8 + 2);
        assert!(column_through(&Pose { hidden: &["arm"], ..Pose::PLAIN }, 4).is_empty());
    }
}
