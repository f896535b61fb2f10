//! How to play, as the title screen and the Help page tell it.

use super::assets::art;
use crate::engine::info::{Tip, tip};

/// The first four are also on the title screen.
pub const TIPS: &[Tip] = &[
    tip(&art::SWATTER_ICON, "Click the bugs for 30 seconds", "If one reaches the food, you lose."),
    tip(&art::BEETLE, "Beetle: 10 points", "Large, slow and easy to hit."),
    tip(&art::ANT, "Ant: 25 points", "Quicker, and it weaves."),
    tip(&art::WASP, "Wasp: 50 points", "Small, fast and all over the place."),
    tip(
        &art::STOPWATCH,
        "Beat the clock",
        "Hold out to clear a level. Each is harder than the last.",
    ),
    tip(&art::STAR, "Take aim", "Every 5 hits in a row multiply your points. A miss starts over."),
    tip(&art::APPLE, "Two for one", "Squash several with one swat for 25 more points each."),
    tip(&art::WARNING, "Watch out", "A flagged bug is nearly at the food."),
];
