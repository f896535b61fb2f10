//! What the zombies wear: one drawing, with a palette swap and a choice of hair.

use crate::engine::geometry::IVec2;
use crate::engine::gfx::palette::{BLUE, EARTH, GREEN, GREY, PURPLE, RED};
use crate::engine::gfx::{Canvas, Color, Pose};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::figures::undead::Stance;
use crate::games::zombie_smash::rules::Kind;

pub struct Outfit {
    pub swaps: [(Color, Color); 2],
    hidden: [&'static str; 3],
}

const fn outfit(shirt: Color, shade: Color, hidden: [&'static str; 3]) -> Outfit {
    Outfit { swaps: [(PURPLE[1], shirt), (PURPLE[0], shade)], hidden }
}

/// The last is the livery of the Head Honcho's guard.
pub static OUTFITS: [Outfit; 7] = [
    outfit(PURPLE[1], PURPLE[0], ["hair", "locks", "stitches"]),
    outfit(GREY[5], GREY[4], ["brain", "locks", "stitches"]),
    outfit(EARTH[2], EARTH[1], ["hair", "locks", "brain"]),
    outfit(BLUE[2], GREEN[0], ["hair", "brain", "stitches"]),
    outfit(EARTH[1], EARTH[0], ["brain", "locks", "stitches"]),
    outfit(GREY[4], GREY[3], ["hair", "locks", "stitches"]),
    outfit(RED[2], RED[1], ["hair", "locks", "brain"]),
];
pub const LIVERY: usize = OUTFITS.len() - 1;

/// The index of the outfit that a zombie wears.
pub fn outfit_of(id: u32, kind: Kind) -> usize {
    if kind == Kind::Walker { id as usize % LIVERY } else { LIVERY }
}

/// Draws an ordinary zombie with its hips at `at`. `pose` gives its size, outline and tint.
pub fn draw_walker(outfit: usize, stance: Stance, at: IVec2, pose: Pose, canvas: &mut Canvas) {
    let (Outfit { swaps, hidden }, transforms) = (&OUTFITS[outfit], &stance.transforms(&pose));
    art::UPRIGHT_ZOMBIE.draw(canvas, at, &Pose { transforms, hidden, swaps, ..pose });
}
