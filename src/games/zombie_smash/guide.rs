//! How to play. The title screen shows the first four tips, and the Help page all of them.

use super::assets::art;
use crate::engine::info::{Tip, tip};

#[rustfmt::skip]
pub const CAMPAIGN: &[Tip] = &[
    tip(&art::UPRIGHT_ZOMBIE, "Keep moving", "Back away as you swing."),
    tip(&art::CLUB_ICON, "Herd them", "One swing hits a whole bunch."),
    tip(&art::DNA_ICON, "Collect DNA", "It buys research and weapons."),
    tip(&art::BADGE_CROWN, "Win", "Kill the Head Honcho."),
    tip(&art::HANDGUN_ICON, "Guns", "They need clips from the shop."),
    tip(&art::LUCK_ICON, "Luck", "More Luck means more DNA, so buy it early."),
    tip(&art::BADGE_DAGGER, "Two players", "A gamepad can join at any time. Mind your aim."),
    tip(&art::HEART_ICON, "Always saved", "Close the game at any moment and carry on later."),
];
