//! The fourteen zombies, as they are in the first waves.

use Build::*;

/// The base health of a zombie under its gear.
const BODY: u32 = 5;

/// What can be done to a zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// Anything.
    Walker,
    /// Until it is popped, only needles and wind touch it.
    Flyer,
    /// Anything, and thistles wreck it.
    Vehicle,
    /// It can be slowed, but not stunned, pushed, charmed or devoured.
    Large,
}

/// What a zombie wears, which is lost before its own health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gear {
    /// Clay or paper.
    Brittle,
    /// It can be pulled off.
    Iron,
    /// It can be pulled off, and blasts pass through it.
    IronBars,
}

/// How a zombie goes about its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Walks up and bites.
    Bite,
    /// The same, after one vault.
    Vault,
    /// The same, and hurries those near it.
    Rally,
    /// The same, and now and then charges.
    Charge,
    /// Drives along a row, laying ice.
    Drive,
    /// Stops at a distance, and lobs.
    Lob,
    /// Smashes a circle.
    Smash,
    /// Smashes a circle, and cracks a line.
    Quake,
    /// Fills the right of the field, and attacks from there.
    Reign,
}

/// The facts about a kind of zombie.
#[derive(Debug)]
pub struct KindRow {
    /// What the player sees.
    pub name: &'static str,
    /// The wave in which it is first met.
    pub first_wave: u32,
    /// Gear included.
    pub health: u32,
    /// Of one attack. Its touch does half.
    pub damage: f32,
    /// In tiles a second.
    pub speed: f32,
    /// Its speed once it has lost its gear, pole or balloon.
    pub bare_speed: f32,
    /// Half its width.
    pub radius: f32,
    /// What can be done to it.
    pub build: Build,
    /// What it wears.
    pub gear: Option<Gear>,
    /// What it does.
    pub habit: Habit,
}

/// A walker that bites. `base` is its health, damage and speed.
const fn zombie(name: &'static str, first_wave: u32, base: (u32, f32, f32)) -> KindRow {
    let (health, damage, speed) = base;
    KindRow {
        name,
        first_wave,
        health,
        damage,
        speed,
        bare_speed: speed,
        radius: 0.3,
        build: Walker,
        gear: None,
        habit: Habit::Bite,
    }
}

impl KindRow {
    const fn wears(self, gear: Gear) -> Self {
        Self { gear: Some(gear), ..self }
    }

    const fn does(self, habit: Habit) -> Self {
        Self { habit, ..self }
    }

    const fn built(self, build: Build, radius: f32) -> Self {
        Self { build, radius, ..self }
    }

    const fn then_walks(self, bare_speed: f32) -> Self {
        Self { bare_speed, ..self }
    }

    /// The part of its base health that is not gear.
    pub fn body(&self) -> u32 {
        if self.gear.is_some() { BODY } else { self.health }
    }
}

crate::table! {
    /// A kind of zombie.
    Kind: KindRow {
        Shambler => zombie("Shambler", 1, (5, 2.0, 0.8)),
        Leaper => zombie("Leaper", 5, (6, 2.0, 1.2)).does(Habit::Vault).then_walks(0.8),
        Crockhead => zombie("Crockhead", 6, (14, 2.0, 0.8)).wears(Gear::Brittle),
        Bellringer => zombie("Bellringer", 7, (8, 2.0, 1.1)).does(Habit::Rally),
        Bookworm => zombie("Bookworm", 8, (14, 2.0, 0.6)).wears(Gear::Brittle).then_walks(1.2),
        Kettlehead => zombie("Kettlehead", 9, (25, 3.0, 0.8)).wears(Gear::Iron),
        Drifter => zombie("Drifter", 11, (5, 2.0, 0.6)).built(Flyer, 0.3),
        Gatebearer => zombie("Gatebearer", 12, (25, 3.0, 0.7)).wears(Gear::IronBars),
        FrostCart => zombie("Frost Cart", 13, (40, 4.0, 0.6))
            .built(Vehicle, 0.45).does(Habit::Drive),
        Bruiser => zombie("Bruiser", 14, (35, 4.0, 1.0)).wears(Gear::Iron).does(Habit::Charge),
        LobberCart => zombie("Lobber Cart", 16, (25, 2.0, 0.5))
            .built(Vehicle, 0.45).does(Habit::Lob),
        Ogre => zombie("Ogre", 10, (200, 4.0, 0.6)).built(Large, 0.7).does(Habit::Smash),
        ElderOgre => zombie("Elder Ogre", 15, (300, 5.0, 0.7)).built(Large, 0.7).does(Habit::Quake),
        CryptBaron => zombie("Crypt Baron", 20, (600, 3.0, 0.0))
            .built(Large, 1.5).does(Habit::Reign),
    }
}
