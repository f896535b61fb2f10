//! How to play, as the title screen and the Help page tell it.

use super::assets::art;
use crate::engine::info::{Tip, tip};

/// The first four are also on the title screen.
pub const TIPS: &[Tip] = &[
    tip(&art::PAN, "Survive", "Keep moving. Your pan throws itself."),
    tip(&art::GOLD, "Coins", "Walk over them, or click. They buy seeds and items."),
    tip(&art::SUN, "Sun", "It sprouts seeds, grows traits and plays cards."),
    tip(&art::PEA_PIPE, "Plants", "Once sprouted, they join every wave."),
    tip(&art::POMEGRANATE, "Cards", "Pick one during a wave, then place it on a free tile."),
    tip(&art::POT, "Pots", "A seed needs one. Each reroll in the shop gives one."),
    tip(&art::DOUBLE_POD, "Evolutions", "Their seeds turn a plant into a better one."),
    tip(&art::DRIFTER, "Drifters", "Only Cactus and Cattail can bring them down."),
];
