//! How to play, as the title screen and the Help page tell it.

use super::assets::art;
use crate::engine::info::Tip;

/// The first four are also on the title screen.
pub const TIPS: &[Tip] = &[
    Tip {
        icon: &art::SWATTER_ICON,
        name: "Click the bugs for 30 seconds",
        text: "If one reaches the food, you lose.",
    },
    Tip { icon: &art::BEETLE, name: "Beetle: 10 points", text: "Large, slow and easy to hit." },
    Tip { icon: &art::ANT, name: "Ant: 25 points", text: "Quicker, and it weaves." },
    Tip { icon: &art::WASP, name: "Wasp: 50 points", text: "Small, fast and all over the place." },
    Tip {
        icon: &art::STOPWATCH,
        name: "Beat the clock",
        text: "Hold out to clear a level. Each is harder than the last.",
    },
    Tip {
        icon: &art::STAR,
        name: "Take aim",
        text: "Every 5 hits in a row multiply your points. A miss starts over.",
    },
    Tip {
        icon: &art::APPLE,
        name: "Two for one",
        text: "A swat squashes every bug that is under it.",
    },
    Tip { icon: &art::WARNING, name: "Watch out", text: "A flagged bug is nearly at the food." },
];
