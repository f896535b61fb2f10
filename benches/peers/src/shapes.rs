//! Polygons and tinted rectangles by tiny-skia, SDL2 and pixman, with no anti-aliasing. Their paths
//! and triangles are made before the clock starts.

use pixman::{Operation, Solid};
use sdl2::pixels::Color;
use sdl2::rect::{FPoint, Rect};
use sdl2::render::{BlendMode, SurfaceCanvas, Vertex, VertexIndices};
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Transform};
use zombie_smash::engine::geometry::Vec2;
use zombie_smash::engine::gfx::{HEIGHT, WIDTH};

use crate::Peers;
use crate::drawing::{surface, timing, with_pixman};
use crate::workloads::shapes::{self, ALPHA, GREEN, Shapes};
use crate::workloads::{Timing, median_ms};

fn greenness(Timing { ms, answer }: Timing) -> Timing {
    shapes::timing(ms, answer.into_iter())
}

fn with_skia(alpha: u8, draw: impl Fn(&mut Pixmap, &Paint)) -> Timing {
    let mut screen = Pixmap::new(WIDTH as u32, HEIGHT as u32).unwrap();
    let mut paint = Paint { anti_alias: false, ..Paint::default() };
    paint.set_color_rgba8(0, GREEN, 0, alpha);
    let ms = median_ms(|| draw(&mut screen, &paint));
    greenness(timing(ms, screen.data()))
}

fn with_sdl(draw: impl Fn(&mut SurfaceCanvas)) -> Timing {
    let mut screen = surface(WIDTH, HEIGHT).into_canvas().unwrap();
    let ms = median_ms(|| {
        draw(&mut screen);
        screen.present();
    });
    greenness(screen.surface().with_lock(|bytes| timing(ms, bytes)))
}

pub fn polygons(work: &Shapes) -> Peers {
    let paths = Vec::from_iter(work.polygons.iter().map(|(_, [first, rest @ ..])| {
        let mut path = PathBuilder::new();
        path.move_to(first.x, first.y);
        rest.iter().for_each(|corner| path.line_to(corner.x, corner.y));
        path.close();
        path.finish().unwrap()
    }));
    let skia = with_skia(u8::MAX, |screen, paint| {
        for path in &paths {
            screen.fill_path(path, paint, FillRule::EvenOdd, Transform::identity(), None);
        }
    });

    let vertex = |Vec2 { x, y }| Vertex {
        position: FPoint::new(x, y),
        color: Color::RGB(0, GREEN, 0),
        tex_coord: FPoint::new(0.0, 0.0),
    };
    let fans = work.polygons.iter().flat_map(|&(centre, corners)| {
        (0..corners.len()).flat_map(move |n| [centre, corners[n], corners[(n + 1) % corners.len()]])
    });
    let triangles = Vec::from_iter(fans.map(vertex));
    let sdl = with_sdl(|screen| {
        screen.render_geometry(&triangles, None, VertexIndices::Sequential).unwrap();
    });
    vec![("tiny-skia", skia), ("SDL2", sdl)]
}

pub fn rectangles(work: &Shapes) -> Peers {
    let skia = with_skia(ALPHA, |screen, paint| {
        for area in &work.rectangles {
            let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(|n| n as f32);
            let area = tiny_skia::Rect::from_xywh(x, y, width, height).unwrap();
            screen.fill_rect(area, paint, Transform::identity(), None);
        }
    });
    let rectangles = work.rectangles.iter();
    let rectangles =
        Vec::from_iter(rectangles.map(|p| Rect::new(p.x, p.y, p.width as u32, p.height as u32)));
    let sdl = with_sdl(|screen| {
        screen.set_blend_mode(BlendMode::Blend);
        screen.set_draw_color((0, GREEN, 0, ALPHA));
        screen.fill_rects(&rectangles).unwrap();
    });
    // pixman's colours are premultiplied. Its `fill_boxes` would make this image at every call.
    let color =
        pixman::Color::new(0, u16::from(GREEN) * u16::from(ALPHA), 0, u16::from(ALPHA) << 8);
    let color = Solid::new(color).unwrap();
    let pixman = with_pixman(|screen| {
        for area in &work.rectangles {
            let (corner, size) = ((area.x, area.y), (area.width, area.height));
            screen.composite32(Operation::Over, &color, None, (0, 0), (0, 0), corner, size);
        }
    });
    vec![("tiny-skia", skia), ("SDL2", sdl), ("pixman", greenness(pixman))]
}
