//! The four gardeners. Each starts with a kit, and has one strength and one weakness.

use super::attributes::Attribute::{self, *};
use super::attributes::Bonuses;
use super::items::Item;
use super::plants::Plant;
use crate::engine::time::{Ticks, ticks};

/// What sets one gardener apart.
#[derive(Debug)]
pub struct GardenerRow {
    /// What the player sees.
    pub name: &'static str,
    /// The wins, with any gardener, that unlock this one.
    pub wins_to_unlock: u64,
    /// The kit, the strength and the weakness, in words.
    pub summary: &'static str,
    /// These start sprouted.
    pub plants: &'static [Plant],
    /// One of each is owned from the start.
    pub items: &'static [Item],
    /// The sun that the run starts with.
    pub sun: u32,
    /// The attributes that it starts with.
    pub bonuses: Bonuses,
    /// The percentage of an attribute's points that count, where that is not 100.
    pub scaling: &'static [(Attribute, i32)],
    /// The percentage that is taken off the price of a trait's level.
    pub level_discount: u32,
    /// What each kill takes off every card's cooldown.
    pub recharge_per_kill: Ticks,
}

const PLAIN: GardenerRow = GardenerRow {
    name: "",
    wins_to_unlock: 0,
    summary: "",
    plants: &[],
    items: &[],
    sun: 0,
    bonuses: &[],
    scaling: &[],
    level_discount: 0,
    recharge_per_kill: 0,
};

crate::table! {
    Gardener: GardenerRow {
        Farmer => GardenerRow {
            name: "Farmer",
            summary: "Has a Pea Pipe. Max Health +5, but Speed -10.",
            plants: &[Plant::PeaPipe],
            bonuses: &[(Health, 5), (Speed, -10)],
            ..PLAIN
        },
        Cook => GardenerRow {
            name: "Cook",
            wins_to_unlock: 1,
            summary: "Has Spinach. Strength counts 1.5×, but Luck only 75%.",
            items: &[Item::Spinach],
            scaling: &[(Strength, 150), (Luck, 75)],
            ..PLAIN
        },
        Botanist => GardenerRow {
            name: "Botanist",
            wins_to_unlock: 2,
            summary: "Has two plants. Growing costs 25% less, but Pan Power -10.",
            plants: &[Plant::Sunflower, Plant::ButtonCap],
            bonuses: &[(PanPower, -10)],
            level_discount: 25,
            ..PLAIN
        },
        Sapper => GardenerRow {
            name: "Sapper",
            wins_to_unlock: 3,
            summary: "Has two cards. Kills recharge cards, but Max Health counts 75%.",
            plants: &[Plant::Pomegranate, Plant::Squash],
            items: &[Item::CardSleeve],
            sun: 300,
            scaling: &[(Health, 75)],
            recharge_per_kill: ticks(0.5),
            ..PLAIN
        },
    }
}
