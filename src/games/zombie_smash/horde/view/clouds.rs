//! Fireballs, and clouds of bile, frost and dust. Each is a short flip-book of baked sprites, so a
//! hundred at once cost little.

use crate::engine::geometry::{IVec2, Vec2, heading, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GREEN, GREY, PURPLE, RED};
use crate::engine::gfx::sheet::SpriteSheet;
use crate::engine::gfx::sprite::CLEAR;
use crate::engine::gfx::{Canvas, Color, Paint, Sprite};
use crate::engine::rng::Rng;

const MAX_CLOUDS: usize = 220;
const FRAMES: usize = 8;
const VARIANTS: usize = 2;
/// The radius of a small cloud and of a large one, in pixels.
const RADII: [f32; 2] = [8.0, 19.0];
const SPEED_KEPT: f32 = 0.91;
const GOLDEN_ANGLE: f32 = 137.5;

crate::table! {
    /// What a cloud is made of, and its colours from first to last.
    Vapour: [Color; 6] {
        Fire => [FIRE[3], FIRE[2], FIRE[1], RED[2], RED[1], GREY[2]],
        Bile => [FIRE[3], GREEN[3], GREEN[3], GREEN[2], GREEN[1], GREEN[0]],
        Frost => [BONE, BLUE[4], BLUE[4], BLUE[3], BLUE[1], BLUE[0]],
        Dust => [EARTH[3], EARTH[2], EARTH[2], EARTH[1], EARTH[1], EARTH[0]],
        Serum => [BONE, PURPLE[3], PURPLE[3], PURPLE[2], PURPLE[1], PURPLE[0]],
    }
}

struct Cloud {
    first_sprite: usize,
    position: Vec2,
    velocity: Vec2,
    /// Which frame it shows. It is not seen until this reaches 0.
    frame: f32,
    frames_per_tick: f32,
}

/// Every cloud. Positions are in the ground's pixels.
pub struct Clouds {
    live: Vec<Cloud>,
    sprites: SpriteSheet,
    rng: Rng,
}

impl Clouds {
    pub fn new() -> Self {
        let sprites = SpriteSheet::new(Vapour::COUNT * RADII.len() * VARIANTS * FRAMES, 1.0, bake);
        Self { live: Vec::with_capacity(MAX_CLOUDS), sprites, rng: Rng::new(8) }
    }

    /// One small cloud, which drifts about as far as `travel`.
    pub fn puff(&mut self, vapour: Vapour, position: Vec2, travel: Vec2) {
        self.add(vapour, 0, position, travel, 0.0);
    }

    /// One large cloud, which drifts about as far as `travel`.
    pub fn ball(&mut self, vapour: Vapour, position: Vec2, travel: Vec2) {
        self.add(vapour, 1, position, travel, 0.0);
    }

    /// A mass of clouds, which rolls out to `radius`.
    pub fn billow(&mut self, vapour: Vapour, centre: Vec2, radius: f32) {
        let size = usize::from(radius > 24.0);
        self.add(vapour, size, centre, vec2(0.0, -6.0), 0.0);
        let (count, turn) = ((radius / 7.0).powf(1.3).min(40.0) as u32, self.rng.spread(180.0));
        // Like a sunflower's seeds, which fill a disc evenly however many there are.
        for seed in 1..=count {
            let reach = (seed as f32 / count as f32).sqrt();
            let way = heading(turn + seed as f32 * GOLDEN_ANGLE) * radius * reach;
            // Small clouds round the rim leave the crowd's wave in view.
            let size = if reach * radius + RADII[1] > radius { 0 } else { size };
            self.add(vapour, size, centre + way * 0.5, way * 0.45, reach * radius / 40.0);
        }
    }

    fn add(&mut self, vapour: Vapour, size: usize, position: Vec2, travel: Vec2, delay: f32) {
        if self.live.len() < MAX_CLOUDS {
            let variant = self.rng.whole(0..=VARIANTS as u32 - 1) as usize;
            self.live.push(Cloud {
                first_sprite: ((vapour as usize * RADII.len() + size) * VARIANTS + variant)
                    * FRAMES,
                position,
                velocity: travel * (1.0 - SPEED_KEPT) * 1.15,
                frame: -delay,
                frames_per_tick: self.rng.between(0.3, 0.42),
            });
        }
    }

    pub fn tick(&mut self) {
        self.live.retain_mut(|cloud| {
            cloud.position += cloud.velocity - vec2(0.0, 0.2);
            cloud.velocity *= SPEED_KEPT;
            cloud.frame += cloud.frames_per_tick;
            cloud.frame < FRAMES as f32
        });
    }

    /// With flashes off, a cloud's first and brightest frames are left out.
    pub fn draw(&self, offset: IVec2, flash: u32, screen: &mut Canvas) {
        self.sprites.bake_ahead();
        let first_frame = if flash == 0 { 3 } else { 0 };
        for cloud in self.live.iter().filter(|cloud| cloud.frame >= 0.0) {
            let sprite = cloud.first_sprite + (cloud.frame as usize).max(first_frame);
            self.sprites.get(sprite).draw(screen, cloud.position.as_ivec2() + offset);
        }
    }
}

/// A few lumps that swell, cool from the outside in, and are then eaten away from below.
fn bake(index: usize, _scale: f32) -> Sprite {
    let (frame, book) = (index % FRAMES, index / FRAMES);
    let radius = RADII[book / VARIANTS % RADII.len()];
    let colors = Vapour::ALL[book / VARIANTS / RADII.len()].row();
    let side = (radius * 2.4) as i32;
    let mut picture = Canvas::new(side, side);
    let centre = picture.area().centre();
    let swell = [0.5, 0.75, 0.9, 1.0, 1.03, 1.06, 1.08, 1.1][frame] * radius;
    for (layer, share) in [1.0, 0.75, 0.42].into_iter().enumerate() {
        let color = colors[(2 + frame * 3 / 5).saturating_sub(layer).min(colors.len() - 1)];
        let rng = &mut Rng::new(book as u64);
        for _ in 0..7 {
            let at = rng.direction() * rng.between(0.25, 0.58) - (1.0 - share) * 0.2;
            let size = rng.between(0.36, 0.5) * share;
            picture.disc(centre.as_vec2() + at * swell, size * swell, Paint::Solid(color));
        }
    }
    let hole = (frame as f32 - 3.0).max(0.0) * 0.26 * radius;
    picture.disc(centre.as_vec2() + vec2(0.1, 0.3) * radius, hole, Paint::Solid(CLEAR));
    Sprite::new(&picture, centre)
}
