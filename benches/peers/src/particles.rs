//! Particles by SDL2, by pixman, and by the plain loop that anyone would write. All three only move
//! and draw them, while ours also slow, age and change colour.

use std::hint::black_box;

use pixman::{Operation, Solid};
use sdl2::pixels::Color;
use sdl2::rect::{Point, Rect};
use sdl2::render::BlendMode;
use zombie_smash::engine::geometry::{IVec2, Vec2, ivec2};
use zombie_smash::engine::gfx::{HEIGHT, WIDTH};

use crate::Peers;
use crate::drawing::{surface, timing, with_pixman};
use crate::workloads::particles::{COLORS, Workload};
use crate::workloads::{Timing, median_ms};

pub fn particles(work: &Workload) -> Peers {
    let plain = if work.glows { plain_loop::<true>(work) } else { plain_loop::<false>(work) };
    vec![("a plain loop", plain), ("SDL2", with_sdl(work)), ("pixman", pixman_squares(work))]
}

/// Moves each particle, and gives its pixel.
fn advance(particles: &mut [(Vec2, Vec2)]) -> impl Iterator<Item = IVec2> {
    particles.iter_mut().map(|(position, velocity)| {
        *position += *velocity;
        let Vec2 { x, y } = *position + 64.0;
        // SAFETY: no particle strays far from the screen. Unlike `as`, this costs what C's cast does.
        unsafe { ivec2(x.to_int_unchecked(), y.to_int_unchecked()) - 64 }
    })
}

fn plain_loop<const GLOWS: bool>(work: &Workload) -> Timing {
    // A margin round the screen saves clipping, as ours does.
    const MARGIN: i32 = 16;
    const STRIDE: usize = (WIDTH + 2 * MARGIN) as usize;
    fn draw<const SIZE: usize, const GLOWS: bool>(
        pixels: &mut [[u8; 4]],
        particles: &mut [(Vec2, Vec2)],
    ) {
        // As in a game, the compiler cannot know the colour. Knowing it would stop it using SIMD.
        let color = black_box(COLORS[SIZE - 1]).to_le_bytes();
        for at in advance(particles) {
            let corner = (at.y + MARGIN) as usize * STRIDE + (at.x + MARGIN) as usize;
            let square = &mut pixels[corner..][..(SIZE - 1) * STRIDE + SIZE];
            for row in 0..SIZE {
                for pixel in &mut square[row * STRIDE..][..SIZE] {
                    for (channel, light) in pixel.iter_mut().zip(color) {
                        *channel = if GLOWS { channel.saturating_add(light) } else { light };
                    }
                }
            }
        }
    }
    let mut pixels = vec![[0; 4]; STRIDE * (HEIGHT + 2 * MARGIN) as usize];
    let [mut small, mut medium, mut large] = work.sizes.clone();
    let ms = median_ms(|| {
        draw::<1, GLOWS>(&mut pixels, &mut small);
        draw::<2, GLOWS>(&mut pixels, &mut medium);
        draw::<3, GLOWS>(&mut pixels, &mut large);
    });
    let rows = pixels.chunks(STRIDE).skip(MARGIN as usize).take(HEIGHT as usize);
    let visible = rows.flat_map(|row| row[MARGIN as usize..][..WIDTH as usize].as_flattened());
    timing(ms, &Vec::from_iter(visible.copied()))
}

fn with_sdl(work: &Workload) -> Timing {
    let (mut sizes, mut points, mut squares) = (work.sizes.clone(), Vec::new(), Vec::new());
    let mut screen = surface(WIDTH, HEIGHT).into_canvas().unwrap();
    screen.set_blend_mode(if work.glows { BlendMode::Add } else { BlendMode::None });
    let ms = median_ms(|| {
        for ((size, particles), color) in (1..).zip(&mut sizes).zip(COLORS) {
            let [_, red, green, blue] = color.to_be_bytes();
            screen.set_draw_color((red, green, blue));
            if size == 1 {
                points.clear();
                points.extend(advance(particles).map(|at| Point::new(at.x, at.y)));
                screen.draw_points(&points[..]).unwrap();
            } else {
                squares.clear();
                squares.extend(advance(particles).map(|at| Rect::new(at.x, at.y, size, size)));
                // Only the renderer can add light. Filling the surface is the faster for the rest.
                match work.glows {
                    true => screen.fill_rects(&squares).unwrap(),
                    false => screen
                        .surface_mut()
                        .fill_rects(&squares, Color::RGB(red, green, blue))
                        .unwrap(),
                }
            }
            screen.present();
        }
    });
    screen.surface().with_lock(|bytes| timing(ms, bytes))
}

fn pixman_squares(work: &Workload) -> Timing {
    let mut sizes = work.sizes.clone();
    let operation = if work.glows { Operation::Add } else { Operation::Src };
    with_pixman(|screen| {
        for ((size, particles), color) in (1..).zip(&mut sizes).zip(COLORS) {
            let [_, red, green, blue] = color.to_be_bytes().map(|channel| u16::from(channel) * 257);
            let color = Solid::new(pixman::Color::new(red, green, blue, u16::MAX)).unwrap();
            for at in advance(particles) {
                screen.composite32(
                    operation,
                    &color,
                    None,
                    (0, 0),
                    (0, 0),
                    at.into(),
                    (size, size),
                );
            }
        }
    })
}
