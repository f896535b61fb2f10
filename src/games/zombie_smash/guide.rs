//! How to play, as the title screens and the Help page tell it.

use super::assets::art;
use crate::engine::info::{Tip, tip};

/// For the campaign.
#[rustfmt::skip]
pub const CAMPAIGN: &[Tip] = &[
    tip(&art::ZOMBIE, "Clear the level", "A zombie rears back before it hits. Step away to dodge."),
    tip(&art::CLUB_ICON, "Herd them", "A swing hits everything in front of you."),
    tip(&art::DNA_ICON, "Collect DNA", "Spend it on research and weapons between levels."),
    tip(&art::HONCHO, "Win", "Kill the Head Honcho. He may come from level 22."),
    tip(&art::HANDGUN_ICON, "Guns", "They need clips from the shop. Tap a turn key to aim."),
    tip(&art::LUCK_ICON, "Luck", "More Luck means more DNA, so buy it early."),
    tip(&art::BADGE_DAGGER, "Two players", "Twice the zombies, and your weapons hurt each other."),
    tip(&art::HEART_ICON, "Always saved", "Close the game at any moment and carry on later."),
];

/// For Horde mode.
#[rustfmt::skip]
pub const HORDE: &[Tip] = &[
    tip(&art::ZOMBIE, "Keep moving", "Cut a path through them. Standing still is death."),
    tip(&art::EXCALIBUR_ICON, "Three weapons", "Excalibur, the flamethrower and the sniper rifle."),
    tip(&art::CRATE, "Grab the crates", "They hold ammo, health, research and bombs."),
    tip(&art::BADGE_SKULL, "Kills are the score", "The horde grows tougher every minute."),
    tip(&art::BADGE_BOLT, "Frenzy", "Ten attacks a second, with free ammunition."),
    tip(&art::BADGE_SHIELD, "Juggernaut", "Nothing hurts, and whatever you touch bursts."),
];
