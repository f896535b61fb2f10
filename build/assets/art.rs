//! SVG to the compact shape data that `engine::gfx::art` reads.
//!
//! Every top-level group with an id is a drawing. A group inside it named `drawing.part` is a
//! part that can move, and the group's own origin is the joint that it turns about.

use usvg::tiny_skia_path::{PathSegment, Point, Transform};
use usvg::{Group, Node, Paint, roxmltree};

use super::literal::Literal;
use super::{Asset, Mistake, palette};

/// A filled polygon if `width` is zero, else a round stroke through the points.
struct Shape {
    part: usize,
    color: u8,
    width: f32,
    points: Vec<Point>,
}

struct Drawing {
    /// From the sheet's coordinates to the drawing's own.
    to_local: Transform,
    parts: Vec<(String, Point)>,
    shapes: Vec<Shape>,
}

pub fn parse(svg: &str) -> Result<Vec<Asset>, Mistake> {
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let xml = roxmltree::Document::parse_with_options(svg, options).map_err(|error| {
        let unfinished = matches!(
            error,
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream
        );
        Mistake::on_line(
            if unfinished { svg.lines().count() } else { error.pos().row as usize },
            error,
        )
    })?;
    let tree = usvg::Tree::from_xmltree(&xml, &Default::default(), &Default::default())
        .map_err(|error| Mistake::on_line(1, error))?;
    // usvg wraps everything in one more group when the page is not the size of its `viewBox`.
    let nodes = match tree.root().children() {
        [Node::Group(page)] if page.id().is_empty() => page.children(),
        nodes => nodes,
    };
    let mut drawings = Vec::new();
    for node in nodes {
        if let Node::Group(group) = node
            && !group.id().is_empty()
        {
            let name = group.id();
            let drawing = Drawing::new(group).map_err(|why| {
                Mistake::on_line(line_of(&xml, name, &why), format!("{why}, in `{name}`"))
            })?;
            let line = line_of(&xml, name, "");
            drawings.push(Asset { name: name.into(), line, fields: drawing.fields() });
        }
    }
    Ok(drawings)
}

/// usvg keeps no line numbers. This is the line in drawing `id` that gives the colour which
/// `message` starts with, or else the drawing's first.
fn line_of(xml: &roxmltree::Document, id: &str, message: &str) -> usize {
    let Some(group) = xml.descendants().find(|node| node.attribute("id") == Some(id)) else {
        return 1;
    };
    let color = message.split(' ').next().filter(|word| word.starts_with('#'));
    let text = xml.input_text()[group.range()].to_ascii_lowercase();
    let offset = color.and_then(|color| text.find(color)).unwrap_or(0);
    xml.text_pos_at(group.range().start + offset).row as usize
}

impl Drawing {
    fn new(group: &Group) -> Result<Self, String> {
        let to_local = group.abs_transform().invert().ok_or("a transform scales to nothing")?;
        let parts = vec![(String::new(), Point::zero())];
        let mut drawing = Self { to_local, parts, shapes: Vec::new() };
        drawing.add_group(group, 0)?;
        let longest = drawing.shapes.iter().map(|shape| shape.points.len()).max();
        match longest.unwrap_or(0).max(drawing.parts.len()) {
            ..256 => Ok(drawing),
            _ => Err("an outline has over 255 points, or there are over 254 parts".into()),
        }
    }

    fn add_group(&mut self, group: &Group, mut part: usize) -> Result<(), String> {
        if let Some((_, name)) = group.id().split_once('.') {
            let joint = self.to_local.pre_concat(group.abs_transform());
            part = self.parts.len();
            self.parts.push((name.to_string(), Point::from_xy(joint.tx, joint.ty)));
        }
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.add_group(inner, part),
            Node::Path(path) => self.add_path(path, part),
            _ => Err("only shapes and groups can be drawn".to_string()),
        })
    }

    fn add_path(&mut self, path: &usvg::Path, part: usize) -> Result<(), String> {
        let transform = self.to_local.pre_concat(path.abs_transform());
        let data = path.data().clone().transform(transform).ok_or("a shape has no size")?;
        for points in flatten(data.segments()) {
            if let Some(fill) = path.fill() {
                // A circle is stored as one fat dot: smaller, and rounder when baked.
                let (width, points) = as_dot(&points).unwrap_or((0.0, points.clone()));
                self.shapes.push(Shape { part, color: color_index(fill.paint())?, width, points });
            }
            if let Some(stroke) = path.stroke() {
                let width = stroke.width().get() * transform.get_scale().0;
                self.shapes.push(Shape {
                    part,
                    color: color_index(stroke.paint())?,
                    width,
                    points,
                });
            }
        }
        Ok(())
    }

    fn fields(&self) -> Vec<(&'static str, Literal)> {
        let reach = self.shapes.iter().flat_map(|shape| {
            shape.points.iter().map(|p| p.x.abs().max(p.y.abs()).max(shape.width / 2.0))
        });
        // One byte a coordinate, in the finest power-of-two step that spans the drawing.
        let step = (reach.fold(1.0, f32::max) / 127.0).log2().ceil().exp2();
        let mut bytes = Vec::new();
        for shape in &self.shapes {
            let count = shape.points.len() as u8;
            bytes.extend([
                shape.part as u8,
                shape.color,
                (shape.width / step).round() as u8,
                count,
            ]);
            let coordinates = shape.points.iter().flat_map(|p| [p.x, p.y]);
            bytes.extend(coordinates.map(|c| (c / step).round() as i8 as u8));
        }
        let parts = self.parts[1..].iter().map(|(name, joint)| {
            Literal::pair(Literal::plain(name), Literal::plain([joint.x, joint.y]))
        });
        vec![
            ("step", Literal::plain(step)),
            ("parts", Literal::slice(parts)),
            ("shapes", Literal::slice(bytes.iter().map(Literal::plain))),
        ]
    }
}

fn color_index(paint: &Paint) -> Result<u8, String> {
    let Paint::Color(color) = paint else { return Err("fills must be flat colours".to_string()) };
    let rgb = u32::from_be_bytes([0, color.red, color.green, color.blue]);
    let distance = |known: u32| -> u32 {
        let channels = known.to_be_bytes().into_iter().zip(rgb.to_be_bytes());
        channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    match (0..).zip(palette::COLORS).min_by_key(|&(_, known)| distance(known)).unwrap_or_default() {
        (index, nearest) if nearest == rgb => Ok(index),
        _ if rgb == 0 => Err("#000000 is not in the palette (a line needs fill=\"none\")".into()),
        (_, nearest) => {
            Err(format!("#{rgb:06x} is not in the palette (#{nearest:06x} is nearest)"))
        }
    }
}

/// Each outline of a path, with its curves cut into short straight lines.
fn flatten(segments: impl Iterator<Item = PathSegment>) -> Vec<Vec<Point>> {
    let mut outlines: Vec<Vec<Point>> = Vec::new();
    for segment in segments {
        if let PathSegment::MoveTo(start) = segment {
            outlines.push(vec![start]);
        }
        let Some(points) = outlines.last_mut() else { continue };
        let pen = points[points.len() - 1];
        match segment {
            PathSegment::MoveTo(_) => {}
            PathSegment::LineTo(end) => points.push(end),
            PathSegment::QuadTo(a, end) => points.extend(curve(&[pen, a, end])),
            PathSegment::CubicTo(a, b, end) => points.extend(curve(&[pen, a, b, end])),
            PathSegment::Close if pen != points[0] => points.push(points[0]),
            PathSegment::Close => {}
        }
    }
    outlines
}

/// Points along a Bézier curve, found by blending its handles pairwise until one point is left.
fn curve(handles: &[Point]) -> Vec<Point> {
    let length: f32 = handles.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let pieces = (length.sqrt() * 0.8).ceil().max(2.0);
    let point_at = |t: f32| {
        let mut points = handles.to_vec();
        while points.len() > 1 {
            let blend = |p: &[Point]| {
                Point::from_xy(p[0].x + (p[1].x - p[0].x) * t, p[0].y + (p[1].y - p[0].y) * t)
            };
            points = points.windows(2).map(blend).collect();
        }
        points[0]
    };
    (1..=pieces as u32).map(|piece| point_at(piece as f32 / pieces)).collect()
}

/// The diameter and centre of an outline that is a circle.
fn as_dot(points: &[Point]) -> Option<(f32, Vec<Point>)> {
    let ring = points.get(1..).filter(|ring| ring.len() >= 8)?;
    let mean = |axis: fn(&Point) -> f32| ring.iter().map(axis).sum::<f32>() / ring.len() as f32;
    let centre = Point::from_xy(mean(|p| p.x), mean(|p| p.y));
    let radius = centre.distance(ring[0]);
    let round = ring.iter().all(|p| (centre.distance(*p) - radius).abs() < radius * 0.01);
    round.then(|| (radius * 2.0, vec![centre]))
}
