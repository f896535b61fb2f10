//! How each weapon looks and sounds, in the campaign and in Horde, and each trait's icon.

use crate::engine::audio::Recipe;
use crate::engine::gfx::Drawing;
use crate::games::zombie_smash::assets::{art, sounds};
use crate::games::zombie_smash::data::{Trait, Weapon};

/// The view's part of a weapon's row.
pub struct WeaponStyle {
    pub icon: &'static Drawing,
    pub attack_sound: &'static Recipe,
    pub hit_sound: &'static Recipe,
    pub kill_sound: &'static Recipe,
    /// A few words on what it is good for.
    pub boast: &'static str,
}

pub fn style(weapon: Weapon) -> WeaponStyle {
    match weapon {
        Weapon::Club => WeaponStyle {
            icon: &art::CLUB_ICON,
            attack_sound: &sounds::SWING_CLUB,
            hit_sound: &sounds::HIT_CLUB,
            kill_sound: &sounds::KILL_CLUB,
            boast: "throws them back",
        },
        Weapon::Katana => WeaponStyle {
            icon: &art::KATANA_ICON,
            attack_sound: &sounds::SWING_KATANA,
            hit_sound: &sounds::HIT_BLADE,
            kill_sound: &sounds::KILL_BLADE,
            boast: "a quick blade",
        },
        Weapon::Handgun => WeaponStyle {
            icon: &art::HANDGUN_ICON,
            attack_sound: &sounds::SHOT_HANDGUN,
            hit_sound: &sounds::HIT_BULLET,
            kill_sound: &sounds::KILL_BULLET,
            boast: "keeps your distance",
        },
        Weapon::Flamethrower => WeaponStyle {
            icon: &art::FLAMETHROWER_ICON,
            attack_sound: &sounds::FLAME,
            hit_sound: &sounds::HIT_FLAME,
            kill_sound: &sounds::KILL_FLAME,
            boast: "burns a whole crowd",
        },
        Weapon::Semiautomatic => WeaponStyle {
            icon: &art::SEMIAUTOMATIC_ICON,
            attack_sound: &sounds::SHOT_SEMIAUTOMATIC,
            hit_sound: &sounds::HIT_BULLET,
            kill_sound: &sounds::KILL_BULLET,
            boast: "a hail of lead",
        },
        Weapon::Sniper => WeaponStyle {
            icon: &art::SNIPER_ICON,
            attack_sound: &sounds::SHOT_SNIPER,
            hit_sound: &sounds::HIT_BULLET,
            kill_sound: &sounds::KILL_BULLET,
            boast: "pierces a whole line",
        },
        Weapon::Excalibur => WeaponStyle {
            icon: &art::EXCALIBUR_ICON,
            attack_sound: &sounds::SWING_EXCALIBUR,
            hit_sound: &sounds::HIT_EXCALIBUR,
            kill_sound: &sounds::KILL_EXCALIBUR,
            boast: "the sword of legend",
        },
    }
}

pub fn trait_icon(of: Trait) -> &'static Drawing {
    match of {
        Trait::Strength => &art::STRENGTH_ICON,
        Trait::Speed => &art::SPEED_ICON,
        Trait::Hp => &art::HEART_ICON,
        Trait::Luck => &art::LUCK_ICON,
    }
}
