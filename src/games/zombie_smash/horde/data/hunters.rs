//! The four hunters, and the figures that they share.

use super::effects::{Effect, Strike};
use super::mechanisms::{Mechanism, Trigger};
use super::weapons::{Source, Weapon};
use crate::engine::time::{Ticks, ticks};

/// A hunter's size.
pub const HUNTER_RADIUS: f32 = 0.14;
/// A hunter's speed, with room to walk.
pub const HUNTER_SPEED: f32 = 2.1;
/// How long a dash lasts. Nothing hurts during one.
pub const DASH: Ticks = 14;
/// How fast a dash is.
pub const DASH_SPEED: f32 = 10.0;
/// From one dash to the next.
pub const DASH_COOLDOWN: Ticks = ticks(2.5);
/// Nothing hurts a player for this long after they start, join or are revived.
pub const START_SHIELD: Ticks = ticks(2.0);
/// How near a friend must stand to revive a player.
pub const REVIVE_RADIUS: f32 = 1.0;
/// How long they must stand there.
pub const REVIVE_TIME: Ticks = ticks(2.5);
/// How long a crate's frenzy or juggernaut lasts.
pub const BOOST: Ticks = ticks(7.0);

/// One hunter.
#[derive(Debug)]
pub struct HunterRow {
    /// What the player sees.
    pub name: &'static str,
    /// What they start with.
    pub weapon: Weapon,
    /// Full health, before any mutation.
    pub hp: f32,
    /// What only they can do.
    pub ability: Mechanism,
    /// The name of the achievement that unlocks them.
    pub unlocked_by: Option<&'static str>,
}

crate::table! {
    /// Who a player is.
    Hunter: HunterRow {
        Ranger => HunterRow {
            name: "Ranger", weapon: Weapon::Semiautomatic, hp: 100.0, unlocked_by: None,
            ability: Mechanism::On(Trigger::Reload, Effect::Lob(Strike::Grenade, 2)),
        },
        Ronin => HunterRow {
            name: "Ronin", weapon: Weapon::Katana, hp: 140.0, unlocked_by: Some("Once and Future"),
            ability: Mechanism::On(Trigger::Dashing, Effect::Hurt { radius: 0.6, damage: 40.0, source: Source::Blade }),
        },
        Torch => HunterRow {
            name: "Torch", weapon: Weapon::Flamethrower, hp: 120.0, unlocked_by: Some("Planet Cleanser"),
            ability: Mechanism::On(Trigger::Landing, Effect::Ignite { radius: 1.1, heat: 2 }),
        },
        Doc => HunterRow {
            name: "Doc", weapon: Weapon::Sniper, hp: 120.0, unlocked_by: Some("Nice hit!"),
            ability: Mechanism::On(Trigger::Dash, Effect::Turn { radius: 0.9 }),
        },
    }
}
