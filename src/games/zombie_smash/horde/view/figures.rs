//! Which drawing each of the dead has, and which of the shared characters each hunter is.

use super::assets::art;
use crate::engine::geometry::IVec2;
use crate::engine::gfx::{Canvas, Drawing, Pose};
use crate::games::zombie_smash::assets::art as shared_art;
use crate::games::zombie_smash::data::Weapon as SharedWeapon;
use crate::games::zombie_smash::figures::hunter::Figure;
use crate::games::zombie_smash::figures::undead::Stance;
use crate::games::zombie_smash::horde::data::{Breed, Hunter, Weapon};
use crate::games::zombie_smash::horde::rules::Player;

pub fn drawing(breed: Breed) -> &'static Drawing {
    match breed {
        Breed::Walker => &art::WALKER,
        Breed::Runner => &art::RUNNER,
        Breed::Spitter => &art::SPITTER,
        Breed::Digger => &art::DIGGER,
        Breed::Bloater => &art::BLOATER,
        Breed::Screamer => &art::SCREAMER,
        Breed::RiotCop => &art::RIOT_COP,
        Breed::Brute => &art::BRUTE,
        Breed::Butcher => &art::BUTCHER,
        Breed::Shepherd => &art::SHEPHERD,
        Breed::HeadHoncho => &shared_art::UPRIGHT_HONCHO,
    }
}

/// Draws one of the dead with its hips at `at`. A riot cop's shield is left to the caller.
pub fn draw_undead(breed: Breed, stance: Stance, at: IVec2, pose: Pose, canvas: &mut Canvas) {
    let transforms = stance.transforms(&pose);
    drawing(breed).draw(
        canvas,
        at,
        &Pose { transforms: &transforms, hidden: stance.hidden(), ..pose },
    );
}

/// Draws a breed at rest, in the middle of a square of `side` pixels.
pub fn draw_portrait(breed: Breed, centre: IVec2, side: i32, pose: Pose, canvas: &mut Canvas) {
    drawing(breed).draw_within(canvas, centre, side, Pose { hidden: &["warning"], ..pose });
    if breed == Breed::RiotCop {
        art::RIOT_SHIELD.draw(canvas, centre + (pose.scale * 4.0).as_ivec2(), &pose);
    }
}

/// The campaign's weapon of the same name, whose art and sounds Horde uses.
pub fn shared(weapon: Weapon) -> SharedWeapon {
    SharedWeapon::ALL[weapon as usize]
}

/// A hunter in a player's colours, with their first weapon.
pub fn hunter_figure(hunter: Hunter, player: usize) -> Figure {
    let character = match hunter {
        Hunter::Doc => 0,
        Hunter::Ranger => 1,
        Hunter::Torch => 2,
        Hunter::Ronin => 3,
    };
    Figure { character, player, weapon: shared(hunter.row().weapon), aim_degrees: 0.0 }
}

pub fn player_figure(number: usize, player: &Player) -> Figure {
    let weapon = shared(player.weapon());
    Figure { weapon, aim_degrees: player.facing, ..hunter_figure(player.hunter, number) }
}
