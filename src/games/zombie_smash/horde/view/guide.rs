//! How to play. The title screen shows the first four tips, and the Help page all of them.

use super::assets::art;
use crate::engine::info::{Tip, tip};
use crate::games::zombie_smash::assets::art as shared_art;

#[rustfmt::skip]
pub const GUIDE: &[Tip] = &[
    tip(&art::QUICKSTEP_ICON, "Keep moving", "Dash when they close in."),
    tip(&shared_art::DNA_ICON, "Mutate", "Fill the DNA bar."),
    tip(&art::WILDFIRE_ICON, "Use the crowd", "Fire runs right through it."),
    tip(&art::DAYBREAK_ICON, "Win", "Kill the Head Honcho at 12:00."),
    tip(&art::BARRICADE_ACROSS, "Barricades", "You can climb them. They buy time, and then burst."),
    tip(&art::OIL_BARREL, "Fuel", "Shoot it when the crowd is round it, and you are not."),
    tip(&art::TRUCK_DECK, "The truck", "Walk into it to drive. It bogs down in a deep crowd."),
    tip(&shared_art::HEART_ICON, "Friends", "Join at any time with / or a gamepad. Stand close to revive."),
];
