//! The picture of each mutation and supply.

use super::assets::art;
use super::figures::shared;
use crate::engine::geometry::IVec2;
use crate::engine::gfx::palette::{FIRE, GREY};
use crate::engine::gfx::{Canvas, Drawing, Paint, Rect};
use crate::engine::ui::style;
use crate::games::zombie_smash::assets::art as shared_art;
use crate::games::zombie_smash::horde::data::{Mutation, Supply, Weapon};
use crate::games::zombie_smash::view::weapons;

/// The side of the square that holds a mutation's icon.
pub const ICON_SIDE: i32 = 24;

pub fn supply(supply: Supply, weapon: Option<Weapon>) -> &'static Drawing {
    match (supply, weapon) {
        (_, Some(weapon)) => weapons::style(shared(weapon)).icon,
        (Supply::Ammo | Supply::Weapon, _) => &shared_art::CLIP_ICON,
        (Supply::Health, _) => &shared_art::HEART_ICON,
        (Supply::Frenzy, _) => &art::ADRENALINE_ICON,
        (Supply::Juggernaut, _) => &art::THICK_SKIN_ICON,
        (Supply::Bomb, _) => &art::CANNONBALL_ICON,
    }
}

/// Draws a mutation on a tile, which is orange for an evolution.
pub fn draw_tile(mutation: Mutation, centre: IVec2, canvas: &mut Canvas) {
    let color = if mutation.row().evolves.is_some() { FIRE[0] } else { GREY[2] };
    style::rounded(canvas, Rect::around(centre, ICON_SIDE - 2, ICON_SIDE - 2), Paint::Solid(color));
    self::mutation(mutation).stamp(canvas, centre, 1.0);
}

/// Draws a build in centred rows. If it is too long for `area`, its tiles overlap.
pub fn draw_build(mutations: &[Mutation], area: Rect, canvas: &mut Canvas) {
    let rows = (area.height / ICON_SIDE).max(1) as usize;
    let per_row = ((area.width / ICON_SIDE) as usize).max(mutations.len().div_ceil(rows));
    let pitch = ICON_SIDE.min((area.width - ICON_SIDE) / (per_row as i32 - 1).max(1));
    for (y, row) in (0..).zip(mutations.chunks(per_row)) {
        let left = (area.width - pitch * (row.len() as i32 - 1)) / 2;
        for (x, &mutation) in (0..).zip(row) {
            draw_tile(mutation, area.at(left + x * pitch, y * ICON_SIDE + ICON_SIDE / 2), canvas);
        }
    }
}

pub fn mutation(mutation: Mutation) -> &'static Drawing {
    match mutation {
        Mutation::Popcorn => &art::POPCORN_ICON,
        Mutation::BoneShards => &art::BONE_SHARDS_ICON,
        Mutation::Kindling => &art::KINDLING_ICON,
        Mutation::Static => &art::STATIC_ICON,
        Mutation::ColdSnap => &art::COLD_SNAP_ICON,
        Mutation::Turncoat => &art::TURNCOAT_ICON,
        Mutation::Sinkhole => &art::SINKHOLE_ICON,
        Mutation::Leech => &art::LEECH_ICON,
        Mutation::Bloodlust => &art::BLOODLUST_ICON,
        Mutation::Afterburner => &art::AFTERBURNER_ICON,
        Mutation::Cannonball => &art::CANNONBALL_ICON,
        Mutation::FrostStep => &art::FROST_STEP_ICON,
        Mutation::Scarecrow => &art::SCARECROW_ICON,
        Mutation::LiveWire => &art::LIVE_WIRE_ICON,
        Mutation::Quickstep => &art::QUICKSTEP_ICON,
        Mutation::Porcupine => &art::PORCUPINE_ICON,
        Mutation::Tantrum => &art::TANTRUM_ICON,
        Mutation::Adrenaline => &art::ADRENALINE_ICON,
        Mutation::Phoenix => &art::PHOENIX_ICON,
        Mutation::Thunderhead => &art::THUNDERHEAD_ICON,
        Mutation::Mortar => &art::MORTAR_ICON,
        Mutation::Molotov => &art::MOLOTOV_ICON,
        Mutation::Glacier => &art::GLACIER_ICON,
        Mutation::Preacher => &art::PREACHER_ICON,
        Mutation::Airstrike => &art::AIRSTRIKE_ICON,
        Mutation::Sentry => &art::SENTRY_ICON,
        Mutation::Heartbeat => &art::HEARTBEAT_ICON,
        Mutation::ThickSkin => &art::THICK_SKIN_ICON,
        Mutation::Minelayer => &art::MINELAYER_ICON,
        Mutation::SlugTrail => &art::SLUG_TRAIL_ICON,
        Mutation::Dynamo => &art::DYNAMO_ICON,
        Mutation::Bulldozer => &art::BULLDOZER_ICON,
        Mutation::Crescent => &art::CRESCENT_ICON,
        Mutation::Sawmill => &art::SAWMILL_ICON,
        Mutation::HotSwap => &art::HOT_SWAP_ICON,
        Mutation::Flak => &art::FLAK_ICON,
        Mutation::Ricochet => &art::RICOCHET_ICON,
        Mutation::Drill => &art::DRILL_ICON,
        Mutation::Bloodhound => &art::BLOODHOUND_ICON,
        Mutation::Hydra => &art::HYDRA_ICON,
        Mutation::Janus => &art::JANUS_ICON,
        Mutation::LongArm => &art::LONG_ARM_ICON,
        Mutation::Buzzsaw => &art::BUZZSAW_ICON,
        Mutation::Halo => &art::HALO_ICON,
        Mutation::WreckingBall => &art::WRECKING_BALL_ICON,
        Mutation::Wildfire => &art::WILDFIRE_ICON,
        Mutation::PowderKeg => &art::POWDER_KEG_ICON,
        Mutation::Shatter => &art::SHATTER_ICON,
        Mutation::Martyrs => &art::MARTYRS_ICON,
        Mutation::Conductor => &art::CONDUCTOR_ICON,
        Mutation::BigBang => &art::BIG_BANG_ICON,
        Mutation::GlassCannon => &art::GLASS_CANNON_ICON,
        Mutation::DinnerBell => &art::DINNER_BELL_ICON,
        Mutation::Earthshaker => &art::EARTHSHAKER_ICON,
        Mutation::ThousandCuts => &art::THOUSAND_CUTS_ICON,
        Mutation::HandCannon => &art::HAND_CANNON_ICON,
        Mutation::DragonsBreath => &art::DRAGONS_BREATH_ICON,
        Mutation::LeadStorm => &art::LEAD_STORM_ICON,
        Mutation::Railgun => &art::RAILGUN_ICON,
        Mutation::Daybreak => &art::DAYBREAK_ICON,
    }
}
