//! From metres on the map to pixels on the ground picture, and from there to the screen.

use crate::engine::geometry::{Area, IVec2, Vec2, heading};
use crate::engine::gfx::shake::Shake;
use crate::engine::gfx::{SCREEN, WIDTH};
use crate::engine::rng::Rng;
use crate::engine::time::Ticks;
use crate::games::zombie_smash::horde::data::{TILE_SIZE, VIEW};
use crate::games::zombie_smash::horde::rules::Horde;

pub const PIXELS_PER_METRE: f32 = WIDTH as f32 / VIEW.x;
pub const TILE_PIXELS: i32 = (TILE_SIZE * PIXELS_PER_METRE) as i32;
/// How far the camera looks ahead of a lone player's aim.
const LEAD_METRES: f32 = 0.6;
/// The share of the way to its target that the camera moves in a tick, and the same for the lead.
const FOLLOW_RATE: f32 = 0.25;
const LEAD_RATE: f32 = 0.04;

/// Where a position on the map is in the ground picture.
#[inline]
pub fn on_ground(metres: Vec2) -> Vec2 {
    metres * PIXELS_PER_METRE
}

/// Which part of the map is on the screen.
pub struct Camera {
    centre: Vec2,
    lead: Vec2,
    /// From the ground picture to the screen, shake included.
    pub offset: IVec2,
    pub shake: Shake,
    rng: Rng,
}

impl Camera {
    pub fn new(game: &Horde) -> Self {
        let (shake, rng) = (Shake::default(), Rng::new(0));
        let mut camera =
            Self { centre: target(game), lead: Vec2::ZERO, offset: IVec2::ZERO, shake, rng };
        camera.follow(game, 0.0);
        camera
    }

    /// Moves on by a tick, with `shake_share` of any shake.
    pub fn follow(&mut self, game: &Horde, shake_share: f32) {
        let aims: Vec2 = game.living_players().map(|(_, player)| player.direction()).sum();
        // With company, a full lead could push somebody to the picture's edge.
        let lead = aims * LEAD_METRES / game.players.len().pow(2) as f32;
        self.lead = self.lead.lerp(lead, LEAD_RATE);
        self.centre = self.centre.lerp(target(game), FOLLOW_RATE);
        self.shake.tick(shake_share, &mut self.rng);
        let centre = on_ground(self.centre + self.lead).as_ivec2();
        self.offset = SCREEN.centre() - centre + self.shake.offset;
    }

    #[inline]
    pub fn on_screen(&self, metres: Vec2) -> Vec2 {
        on_ground(metres) + self.offset.as_vec2()
    }

    /// The screen's pixel for a position. It is rounded on the ground, so still things stay still.
    #[inline]
    pub fn pixel(&self, metres: Vec2) -> IVec2 {
        on_ground(metres).as_ivec2() + self.offset
    }

    /// The position under a pixel of the screen.
    pub fn on_map(&self, pixel: IVec2) -> Vec2 {
        (pixel - self.offset).as_vec2() / PIXELS_PER_METRE
    }

    /// The part of the map that is on the screen, and `margin` pixels more.
    pub fn area_seen(&self, margin: i32) -> Area {
        let area = SCREEN.grown(margin);
        Area { min: self.on_map(area.at(0, 0)), max: self.on_map(area.at(area.width, area.height)) }
    }

    /// Whether a position is on the screen, or near enough for something there to show.
    #[inline]
    pub fn sees(&self, metres: Vec2) -> bool {
        SCREEN.grown(40).contains(self.pixel(metres))
    }
}

fn target(game: &Horde) -> Vec2 {
    let area = game.view_area();
    area.min.midpoint(area.max)
}

/// What every part of a frame is drawn from.
pub struct Frame<'a> {
    pub game: &'a Horde,
    pub camera: &'a Camera,
    /// The view's clock. It stops while play waits, but runs on after the run has ended.
    pub now: Ticks,
    /// How bright the player wants flashes, in 256ths.
    pub flash: u32,
}

impl Frame<'_> {
    /// A sine wave from -1 to 1.
    pub fn wave(&self, period: Ticks) -> f32 {
        heading((self.now % period * 360 / period) as f32).y
    }

    /// True for half of each period. With flashes off, nothing blinks, and it is always true.
    pub fn blink(&self, period: Ticks) -> bool {
        self.flash == 0 || self.now % period < period / 2
    }
}
