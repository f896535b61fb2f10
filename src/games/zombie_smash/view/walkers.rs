//! How ordinary zombies look. There may be hundreds, so each is one blit from a sprite sheet.

use super::outfits::{LIVERY, OUTFITS, draw_walker, outfit_of};
use crate::engine::geometry::{IVec2, ivec2, vec2};
use crate::engine::gfx::palette::{BONE, EARTH, GREY, INK, PURPLE, RED, mix};
use crate::engine::gfx::sheet::SpriteSheet;
use crate::engine::gfx::sprite::CLEAR;
use crate::engine::gfx::{Canvas, Paint, Pose, Sprite, rect};
use crate::engine::time::{Ticks, ticks};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{RISING, WIND_UP, Weapon};
use crate::games::zombie_smash::figures::undead::Stance;
use crate::games::zombie_smash::figures::{WALK_FRAMES, facing};
use crate::games::zombie_smash::rules::{Hit, Zombie};

/// The frames of one outfit: the walk cycle, these three, and then those of rising.
const REARING: usize = WALK_FRAMES;
const STRIKING: usize = REARING + 1;
const FLINCHING: usize = STRIKING + 1;
const FIRST_RISING: usize = FLINCHING + 1;
const RISING_FRAMES: usize = 6;
const FRAMES: usize = FIRST_RISING + RISING_FRAMES;
/// How many degrees of charring are baked, the first being none.
const CHARRINGS: usize = 3;
/// The ticks of flame that make each one.
const TICKS_PER_CHARRING: u32 = 35;

const FLINCH: Ticks = 9;
const HEALTH_BAR_SHOWN: Ticks = ticks(2.5);
/// How many zombies' hits are remembered at once. One that is forgotten just looks unhurt.
const MAX_HIT_MARKS: usize = 512;
/// How far below the hips the ground is, in pixels.
const FEET: i32 = 8;

/// What has lately happened to one zombie.
#[derive(Clone, Copy, Default)]
pub struct HitMarks {
    id: u32,
    flinch_until: Ticks,
    bar_until: Ticks,
    ticks_burnt: u32,
}

impl HitMarks {
    /// Whether it is in the first, white half of a flinch.
    pub fn is_flashing(&self, now: Ticks) -> bool {
        now + FLINCH / 2 < self.flinch_until
    }
}

pub struct Walkers {
    sprites: SpriteSheet,
    marks: Vec<HitMarks>,
}

impl Walkers {
    pub fn new() -> Self {
        Self {
            sprites: SpriteSheet::new(CHARRINGS * OUTFITS.len() * FRAMES * 2, 1.0, bake),
            marks: vec![HitMarks::default(); MAX_HIT_MARKS],
        }
    }

    /// Notes a hit. Flame chars in place of flashing, so that nothing strobes.
    pub fn mark(&mut self, hit: &Hit, now: Ticks) {
        let mut marks = HitMarks { bar_until: now + HEALTH_BAR_SHOWN, ..self.marks(hit.id) };
        match hit.weapon {
            Some(Weapon::Flamethrower) => marks.ticks_burnt += 1,
            // A hail of bullets flashes only now and then, for the same reason.
            _ if now >= marks.flinch_until + FLINCH => marks.flinch_until = now + FLINCH,
            _ => {}
        }
        self.marks[hit.id as usize % MAX_HIT_MARKS] = marks;
    }

    pub fn marks(&self, id: u32) -> HitMarks {
        let marks = self.marks[id as usize % MAX_HIT_MARKS];
        if marks.id == id { marks } else { HitMarks { id, ..HitMarks::default() } }
    }

    /// Call it once a frame.
    pub fn bake_ahead(&self) {
        self.sprites.bake_ahead();
    }

    /// Draws one with its hips at `at`. `flash` is how strong a flash is, in 256ths.
    pub fn draw(
        &self,
        zombie: &Zombie,
        faces_left: bool,
        at: IVec2,
        now: Ticks,
        flash: u32,
        screen: &mut Canvas,
    ) {
        let (marks, outfit) = (self.marks(zombie.id), outfit_of(zombie.id, zombie.kind));
        let frame = frame(zombie, now < marks.flinch_until, now);
        let charring = ((marks.ticks_burnt / TICKS_PER_CHARRING) as usize).min(CHARRINGS - 1);
        let index =
            ((charring * OUTFITS.len() + outfit) * FRAMES + frame) * 2 + usize::from(faces_left);
        self.sprites.get(index).draw(screen, at);
        if frame == FLINCHING && marks.is_flashing(now) && flash > 0 {
            draw_walker(
                outfit,
                Stance::Walking(0),
                at,
                flinch(faces_left).tinted(BONE, flash),
                screen,
            );
        }
    }

    /// Draws the health bar of one that has lately been hit, with `share` of its HP left.
    pub fn draw_health(&self, id: u32, share: f32, at: IVec2, now: Ticks, screen: &mut Canvas) {
        if now < self.marks(id).bar_until {
            let bar = rect(at.x - 5, at.y - 21, 12, 2);
            screen.fill(bar.grown(1), Paint::Solid(INK));
            screen
                .fill(bar.part(0, 0, 1 + (11.0 * share.min(1.0)) as i32, 2), Paint::Solid(RED[3]));
        }
    }
}

fn frame(zombie: &Zombie, is_flinching: bool, now: Ticks) -> usize {
    match zombie.attack_age() {
        _ if zombie.rising > 0 => {
            FIRST_RISING
                + RISING.saturating_sub(zombie.rising) as usize * RISING_FRAMES / RISING as usize
        }
        _ if is_flinching => FLINCHING,
        ..WIND_UP => REARING,
        age if age < WIND_UP + 10 => STRIKING,
        // Each starts its walk at its own point, so that the crowd is out of step.
        _ => (now.wrapping_add(zombie.id.wrapping_mul(29)) / 13) as usize % WALK_FRAMES,
    }
}

/// Squashed, and thrown back on its heels.
fn flinch(faces_left: bool) -> Pose<'static> {
    let degrees = if faces_left { 16.0 } else { -16.0 };
    facing(Pose { degrees, scale: vec2(1.15, 0.88), ..Pose::PLAIN }, faces_left)
}

/// Sprites are indexed by charring, then outfit, then frame, then the way that they face.
fn bake(index: usize, _scale: f32) -> Sprite {
    let (faces_left, frame) = (index % 2 == 1, index / 2 % FRAMES);
    let (outfit, charring) =
        (index / 2 / FRAMES % OUTFITS.len(), index / 2 / FRAMES / OUTFITS.len());
    let outline = match frame {
        REARING => RED[2],
        _ if outfit == LIVERY => PURPLE[1],
        _ => INK,
    };
    let pose =
        if frame == FLINCHING { flinch(faces_left) } else { facing(Pose::PLAIN, faces_left) };
    let pose = Pose { outline, ..pose }.tinted(EARTH[0], charring as u32 * 85);

    let (mut picture, hips) = (Canvas::new(40, 40), ivec2(20, 24));
    let feet = hips + ivec2(0, FEET);
    if let Some(step) = frame.checked_sub(FIRST_RISING) {
        // It is drawn sunk in the ground, and what lies below the hole is cut away.
        let sunk = [26, 19, 15, 10, 6, 2][step];
        draw_walker(outfit, Stance::Rearing, hips + ivec2(0, sunk), pose, &mut picture);
        picture.fill(picture.area().moved(0, feet.y), Paint::Solid(CLEAR));
        let body = Sprite::new(&picture, IVec2::ZERO);
        art::MOUND.stamp(&mut picture, feet, if step == 0 { 0.7 } else { 1.0 });
        body.draw(&mut picture, IVec2::ZERO);
    } else {
        let stance = match frame {
            REARING => Stance::Rearing,
            STRIKING => Stance::Striking,
            FLINCHING => Stance::Walking(0),
            _ => Stance::Walking(frame),
        };
        picture.ellipse(feet.as_vec2() + 1.0, vec2(8.5, 3.2), Paint::Solid(mix(INK, GREY[1], 110)));
        draw_walker(outfit, stance, hips, pose, &mut picture);
    }
    Sprite::new(&picture, hips)
}
