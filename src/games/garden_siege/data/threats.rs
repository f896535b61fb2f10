//! The five levels of difficulty.

/// What one Threat does to the zombies.
#[derive(Debug)]
pub struct ThreatRow {
    /// What the player sees.
    pub name: &'static str,
    /// Its line on the New Run page.
    pub summary: &'static str,
    /// What the zombies' health is multiplied by, once they begin to toughen.
    pub health: f32,
    /// What their damage is multiplied by.
    pub damage: f32,
    /// How many waves earlier each kind of small zombie is first met.
    pub waves_sooner: u32,
}

crate::table! {
    /// How hard a run is.
    Threat: ThreatRow {
        Mild => ThreatRow {
            name: "Mild", summary: "Zombies are weaker, and bite softly.",
            health: 0.55, damage: 0.5, waves_sooner: 0,
        },
        Steady => ThreatRow {
            name: "Steady", summary: "The siege as it is meant to be.",
            health: 1.0, damage: 1.0, waves_sooner: 0,
        },
        Harsh => ThreatRow {
            name: "Harsh", summary: "Tougher zombies, each met a wave sooner.",
            health: 1.2, damage: 1.15, waves_sooner: 1,
        },
        Grim => ThreatRow {
            name: "Grim", summary: "Tougher still, and two waves sooner.",
            health: 1.45, damage: 1.3, waves_sooner: 2,
        },
        Dire => ThreatRow {
            name: "Dire", summary: "The toughest, and three waves sooner.",
            health: 1.75, damage: 1.5, waves_sooner: 3,
        },
    }
}

impl Threat {
    /// The one that the game is balanced for.
    pub const DEFAULT: Self = Self::Steady;

    /// From 1 to 5, as players know it.
    pub const fn number(self) -> u32 {
        self as u32 + 1
    }
}
