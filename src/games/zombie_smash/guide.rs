//! How to play, as the title screens and the Help page tell it.

use super::assets::art;
use crate::engine::info::Tip;

/// For the campaign.
#[rustfmt::skip]
pub const CAMPAIGN: &[Tip] = &[
    Tip { icon: &art::ZOMBIE, name: "Clear the level", text: "A zombie rears back before it hits. Step away to dodge." },
    Tip { icon: &art::CLUB_ICON, name: "Herd them", text: "A swing hits everything in front of you." },
    Tip { icon: &art::DNA_ICON, name: "Collect DNA", text: "Spend it on research and weapons between levels." },
    Tip { icon: &art::HONCHO, name: "Win", text: "Kill the Head Honcho. He may come from level 22." },
    Tip { icon: &art::HANDGUN_ICON, name: "Guns", text: "They need clips from the shop. Tap a turn key to aim." },
    Tip { icon: &art::LUCK_ICON, name: "Luck", text: "More Luck means more DNA, so buy it early." },
    Tip { icon: &art::BADGE_DAGGER, name: "Two players", text: "Twice the zombies, and your weapons hurt each other." },
    Tip { icon: &art::HEART_ICON, name: "Always saved", text: "Close the game at any moment and carry on later." },
];

/// For Horde mode.
#[rustfmt::skip]
pub const HORDE: &[Tip] = &[
    Tip { icon: &art::ZOMBIE, name: "Keep moving", text: "Cut a path through them. Standing still is death." },
    Tip { icon: &art::EXCALIBUR_ICON, name: "Three weapons", text: "Excalibur, the flamethrower and the sniper rifle." },
    Tip { icon: &art::CRATE, name: "Grab the crates", text: "They hold ammo, health, research and bombs." },
    Tip { icon: &art::BADGE_SKULL, name: "Kills are the score", text: "The horde grows tougher every minute." },
    Tip { icon: &art::BADGE_BOLT, name: "Frenzy", text: "Ten attacks a second, with free ammunition." },
    Tip { icon: &art::BADGE_SHIELD, name: "Juggernaut", text: "Nothing hurts, and whatever you touch bursts." },
];
