//! Sprites by SDL2, pixman and tiny-skia.

use pixman::{FormatCode, Image, Operation};
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::Surface;
use zombie_smash::engine::gfx::{Canvas, HEIGHT, WIDTH};

use crate::Peers;
use crate::workloads::sprites::{SIDE, Sprites};
use crate::workloads::{Timing, median_ms};

pub fn surface(width: i32, height: i32) -> Surface<'static> {
    Surface::new(width as u32, height as u32, PixelFormatEnum::RGB888).unwrap()
}

/// Pixels of four bytes each, with any alpha left out.
pub fn timing(ms: f64, bytes: &[u8]) -> Timing {
    Timing {
        ms,
        answer: bytes.chunks(4).map(|p| u32::from_le_bytes([p[0], p[1], p[2], 0]).into()).collect(),
    }
}

/// A frame's pixels, with an alpha of all or nothing.
fn with_alpha(frame: &Canvas) -> Vec<u32> {
    frame.rows().flatten().map(|&pixel| if pixel == 0 { 0 } else { pixel | 0xff00_0000 }).collect()
}

fn as_bytes(pixels: &[u32]) -> Vec<u8> {
    pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect()
}

pub fn with_pixman(mut work: impl FnMut(&mut Image)) -> Timing {
    let (width, height) = (WIDTH as usize, HEIGHT as usize);
    let mut pixels = vec![0; width * height];
    let mut screen =
        Image::from_slice_mut(FormatCode::A8R8G8B8, width, height, &mut pixels, width * 4, false)
            .unwrap();
    let ms = median_ms(|| work(&mut screen));
    drop(screen);
    timing(ms, &as_bytes(&pixels))
}

pub fn sprites(work: &Sprites) -> Peers {
    vec![
        ("SDL2", sdl_sprites(work)),
        ("pixman", pixman_sprites(work)),
        ("tiny-skia", skia_sprites(work)),
    ]
}

/// With a colour key and run-length encoding, which is SDL's fastest way.
fn sdl_sprites(work: &Sprites) -> Timing {
    let keyed = |frame: &Canvas| {
        let (mut sprite, pixels) =
            (surface(SIDE, SIDE), Vec::from_iter(frame.rows().flatten().copied()));
        sprite.with_lock_mut(|bytes| bytes.copy_from_slice(&as_bytes(&pixels)));
        sprite.set_color_key(true, Color::BLACK).unwrap();
        sprite.enable_RLE();
        sprite
    };
    let (sprites, mut screen) =
        (Vec::from_iter(work.frames.iter().map(keyed)), surface(WIDTH, HEIGHT));
    let ms = median_ms(|| {
        for &(frame, at) in &work.placed {
            sprites[frame]
                .blit(None, &mut screen, Rect::new(at.x, at.y, SIDE as u32, SIDE as u32))
                .unwrap();
        }
    });
    screen.with_lock(|bytes| timing(ms, bytes))
}

fn pixman_sprites(work: &Sprites) -> Timing {
    let (side, mut frames) = (SIDE as usize, Vec::from_iter(work.frames.iter().map(with_alpha)));
    let image = |pixels| {
        Image::from_slice_mut(FormatCode::A8R8G8B8, side, side, pixels, side * 4, false).unwrap()
    };
    let sprites = Vec::from_iter(frames.iter_mut().map(Vec::as_mut_slice).map(image));
    with_pixman(|screen| {
        for &(frame, at) in &work.placed {
            screen.composite32(
                Operation::Over,
                &sprites[frame],
                None,
                (0, 0),
                (0, 0),
                at.into(),
                (SIDE, SIDE),
            );
        }
    })
}

fn skia_sprites(work: &Sprites) -> Timing {
    use tiny_skia::{IntSize, Pixmap, PixmapPaint, Transform};
    let size = IntSize::from_wh(SIDE as u32, SIDE as u32).unwrap();
    let sprites = Vec::from_iter(
        work.frames
            .iter()
            .map(|frame| Pixmap::from_vec(as_bytes(&with_alpha(frame)), size).unwrap()),
    );
    // It smears a sprite that hangs over the top or left edge, so it gets a margin to draw in.
    let mut screen = Pixmap::new((WIDTH + SIDE) as u32, (HEIGHT + SIDE) as u32).unwrap();
    let ms = median_ms(|| {
        for &(frame, at) in &work.placed {
            screen.draw_pixmap(
                at.x + SIDE,
                at.y + SIDE,
                sprites[frame].as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
    });
    let visible = tiny_skia::IntRect::from_xywh(SIDE, SIDE, WIDTH as u32, HEIGHT as u32).unwrap();
    timing(ms, screen.clone_rect(visible).unwrap().data())
}
