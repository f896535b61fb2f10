//! What the rules report. The view turns these into particles and sounds.

use super::entities::Rock;
use crate::engine::geometry::Vec2;
use crate::games::space_pebbles::data::Item;

/// Something that happened in one tick. A `player` is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// A ship came on to the field, by joining or after a wreck.
    Launched { player: usize },
    /// A ship fired a volley.
    Fired { player: usize },
    /// A rock was broken by a blow that came along `direction`.
    RockBroke { rock: Rock, direction: Vec2 },
    /// A rock bounced off a shield, on the side that faces `direction`.
    Deflected { player: usize, direction: Vec2 },
    /// A shield used the last of its reserve.
    ShieldSpent { player: usize },
    /// A ship lost a life.
    Wrecked { player: usize },
    /// The score earned a player another ship.
    ShipEarned { player: usize },
    /// A meteor set out for the field.
    MeteorSent,
    /// A pickup appeared.
    Appeared { item: Item, at: Vec2 },
    /// A ship took a pickup.
    Taken { player: usize, item: Item },
    /// A bomb went off.
    Detonated { at: Vec2 },
    /// The last life was lost.
    Lost,
}
