//! The fourteen zombies, as they are in the first waves.

use serde::Serialize;

use BodyType::*;

/// The base health of a zombie under its gear.
const BODY: u32 = 5;

/// What can be done to a zombie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum BodyType {
    /// Anything.
    Walker,
    /// Until it is popped, only needles and wind touch it.
    Flyer,
    /// Anything, and thistles wreck it.
    Vehicle,
    /// It can be slowed, but not stunned, pushed, charmed or devoured.
    Giant,
}

/// What a zombie wears, which is lost before its own health.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Gear {
    /// Clay or paper.
    Brittle,
    /// It can be pulled off.
    Iron,
    /// It can be pulled off, and blasts pass through it.
    IronBars,
}

/// How a zombie goes about its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Behaviour {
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
    Boss,
}

/// One kind of zombie's data.
#[derive(Debug)]
pub struct ZombieRow {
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
    /// In tiles.
    pub radius: f32,
    /// Which attacks and statuses work on it.
    pub body_type: BodyType,
    /// What it wears, if anything.
    pub gear: Option<Gear>,
    /// How it moves and attacks.
    pub behaviour: Behaviour,
}

/// A walker that bites. `base` is its health, damage and speed.
const fn zombie(name: &'static str, first_wave: u32, base: (u32, f32, f32)) -> ZombieRow {
    let (health, damage, speed) = base;
    ZombieRow {
        name,
        first_wave,
        health,
        damage,
        speed,
        bare_speed: speed,
        radius: 0.3,
        body_type: Walker,
        gear: None,
        behaviour: Behaviour::Bite,
    }
}

impl ZombieRow {
    const fn wears(self, gear: Gear) -> Self {
        Self { gear: Some(gear), ..self }
    }

    const fn does(self, behaviour: Behaviour) -> Self {
        Self { behaviour, ..self }
    }

    const fn built(self, body_type: BodyType, radius: f32) -> Self {
        Self { body_type, radius, ..self }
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
    ZombieKind: ZombieRow {
        Shambler => zombie("Shambler", 1, (5, 2.0, 0.8)),
        Leaper => zombie("Leaper", 5, (6, 2.0, 1.2)).does(Behaviour::Vault).then_walks(0.8),
        Crockhead => zombie("Crockhead", 6, (14, 2.0, 0.8)).wears(Gear::Brittle),
        Bellringer => zombie("Bellringer", 7, (8, 2.0, 1.1)).does(Behaviour::Rally),
        Bookworm => zombie("Bookworm", 8, (14, 2.0, 0.6)).wears(Gear::Brittle).then_walks(1.2),
        Kettlehead => zombie("Kettlehead", 9, (25, 3.0, 0.8)).wears(Gear::Iron),
        Drifter => zombie("Drifter", 11, (5, 2.0, 0.6)).built(Flyer, 0.3),
        Gatebearer => zombie("Gatebearer", 12, (25, 3.0, 0.7)).wears(Gear::IronBars),
        FrostCart => zombie("Frost Cart", 13, (40, 4.0, 0.6))
            .built(Vehicle, 0.45).does(Behaviour::Drive),
        Bruiser => zombie("Bruiser", 14, (35, 4.0, 1.0)).wears(Gear::Iron).does(Behaviour::Charge),
        LobberCart => zombie("Lobber Cart", 16, (25, 2.0, 0.5))
            .built(Vehicle, 0.45).does(Behaviour::Lob),
        Ogre => zombie("Ogre", 10, (450, 4.0, 0.6)).built(Giant, 0.7).does(Behaviour::Smash),
        ElderOgre => zombie("Elder Ogre", 15, (750, 5.0, 0.7)).built(Giant, 0.7).does(Behaviour::Quake),
        CryptBaron => zombie("Crypt Baron", 20, (2400, 3.0, 0.0))
            .built(Giant, 1.5).does(Behaviour::Boss),
    }
}
