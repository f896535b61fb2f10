//! The dead: eight breeds and three bosses.

use super::night::{MINUTE, NIGHT};
use crate::engine::time::{Ticks, ticks};

/// The radius of a walker, and the smallest that there is.
pub const WALKER_RADIUS: f32 = 0.11;
/// A zombie steers, strikes and counts its timers down once in this many ticks: a *beat*.
pub const BEAT: Ticks = 6;

/// `seconds`, in beats.
pub const fn beats(seconds: f32) -> u8 {
    (ticks(seconds) / BEAT) as u8
}

/// How far a brute or a boss charges.
pub const CHARGE_LENGTH: f32 = 6.0;
/// How far a screamer is heard.
pub const SCREAM_RADIUS: f32 = 2.6;

/// The figures that zombies of one breed share, at dusk and at the usual Threat.
#[derive(Debug)]
pub struct BreedRow {
    /// What the player sees.
    pub name: &'static str,
    /// What it does.
    pub text: &'static str,
    /// What to do about it.
    pub answer: &'static str,
    /// Its size.
    pub radius: f32,
    /// Against a walker's. Heavy bodies shove light ones, and are thrown less far.
    pub mass: f32,
    /// With room to walk.
    pub speed: f32,
    /// The pressure at which it stops walking. Above a walker's, it worms through the crowd.
    pub max_pressure: f32,
    /// What it rises with.
    pub hp: f32,
    /// What its blow deals.
    pub damage: f32,
    /// When in the night it first comes.
    pub joins: Ticks,
    /// From one pack of them to the next, or 0 if they do not come in packs.
    pub period: Ticks,
    /// How many are in a pack, when they first come.
    pub pack: u32,
}

const WALKER: BreedRow = BreedRow {
    name: "Walker",
    text: "Slow, weak, and ten thousand strong.",
    answer: "Anything.",
    radius: WALKER_RADIUS,
    mass: 1.0,
    speed: 0.62,
    max_pressure: 0.36,
    hp: 10.0,
    damage: 5.0,
    joins: 0,
    period: 0,
    pack: 0,
};
const BOSS: BreedRow = BreedRow { mass: 60.0, max_pressure: 3.0, damage: 18.0, ..WALKER };

crate::table! {
    /// A kind of zombie.
    Breed: BreedRow {
        Walker => WALKER,
        Runner => BreedRow {
            name: "Runner", text: "Comes in fast, frail packs.", answer: "Turn and face them.",
            speed: 2.1, max_pressure: 0.55, hp: 6.0, damage: 4.0,
            joins: ticks(40.0), period: ticks(13.0), pack: 12, ..WALKER
        },
        Spitter => BreedRow {
            name: "Spitter", text: "Lobs acid at you, or just ahead.", answer: "Step off the mark.",
            radius: 0.15, mass: 2.0, speed: 0.8, max_pressure: 0.6, hp: 30.0,
            joins: ticks(70.0), period: ticks(14.0), pack: 2, ..WALKER
        },
        Digger => BreedRow {
            name: "Digger", text: "Rises under anyone who stays in one place.", answer: "Move.",
            radius: 0.15, mass: 3.0, speed: 1.0, max_pressure: 0.6, hp: 45.0, damage: 9.0,
            joins: ticks(20.0), ..WALKER
        },
        Bloater => BreedRow {
            name: "Bloater", text: "Bursts when killed, hurting zombies too.",
            answer: "Shoot it deep in the crowd.",
            radius: 0.22, mass: 4.0, speed: 0.65, max_pressure: 0.5, hp: 35.0,
            joins: ticks(120.0), period: ticks(10.0), pack: 2, ..WALKER
        },
        Screamer => BreedRow {
            name: "Screamer", text: "Whips those near it into a run.",
            answer: "Pick it out with a piercing shot.",
            radius: 0.14, mass: 2.0, speed: 0.85, max_pressure: 0.6, hp: 40.0,
            joins: ticks(310.0), period: ticks(17.0), pack: 1, ..WALKER
        },
        RiotCop => BreedRow {
            name: "Riot cop", text: "Its shield stops blows from the front.",
            answer: "Fire, blasts, or its back.",
            radius: 0.16, mass: 4.0, speed: 0.75, max_pressure: 0.6, hp: 35.0, damage: 8.0,
            joins: ticks(185.0), period: ticks(20.0), pack: 4,
        },
        Brute => BreedRow {
            name: "Brute", text: "Charges, parting the crowd and breaking barricades.",
            answer: "Dash aside, and use the gap.",
            radius: 0.28, mass: 20.0, speed: 0.9, max_pressure: 1.5, hp: 260.0, damage: 14.0,
            joins: ticks(380.0), period: ticks(20.0), pack: 1,
        },
        Butcher => BreedRow {
            name: "The Butcher", text: "Throws the crowd at you by the armful.",
            answer: "Keep off the marks.",
            radius: 0.4, speed: 1.0, hp: 3200.0, damage: 12.0, joins: 4 * MINUTE, ..BOSS
        },
        Shepherd => BreedRow {
            name: "The Shepherd", text: "Herds the crowd round you, and hides in it.",
            answer: "Dash out of the ring before it closes.",
            radius: 0.36, speed: 1.1, hp: 4200.0, joins: 8 * MINUTE, ..BOSS
        },
        HeadHoncho => BreedRow {
            name: "The Head Honcho", text: "Knows every trick, and gets angrier twice.",
            answer: "Kill him, and the sun comes up.",
            radius: 0.46, speed: 1.15, hp: 7000.0, damage: 22.0, joins: NIGHT, ..BOSS
        },
    }
}

impl Breed {
    /// The bosses, in the order that they come.
    pub const BOSSES: [Self; 3] = [Self::Butcher, Self::Shepherd, Self::HeadHoncho];

    /// For each of a boss's phases, the attacks that it takes in turn. Other breeds have none.
    pub fn phases(self) -> &'static [&'static [BossAttack]] {
        use BossAttack::*;
        match self {
            Self::Butcher => &[&[Hurl, Charge, Hurl, Slam]],
            Self::Shepherd => &[&[Encircle, Herd, Hide]],
            Self::HeadHoncho => &[
                &[Encircle, Charge, Slam],
                &[Hurl, Herd, Charge, Hurl],
                &[Hide, Slam, Encircle, Hurl, Charge],
            ],
            _ => &[],
        }
    }

    /// Whether it is a boss.
    pub fn is_boss(self) -> bool {
        self >= Self::Butcher
    }
}

/// One of the things that bosses do.
#[derive(Debug)]
pub struct BossAttackRow {
    /// From its signal until the next attack's.
    pub duration: Ticks,
}

crate::table! {
    /// A boss's attack. Each is signalled first.
    BossAttack: BossAttackRow {
        /// Throws the nearest walkers at marks round a player.
        Hurl => BossAttackRow { duration: ticks(4.0) },
        /// As a brute does.
        Charge => BossAttackRow { duration: ticks(4.0) },
        /// Sends a wave out through the crowd.
        Slam => BossAttackRow { duration: ticks(3.5) },
        /// Whips the whole screen into a run.
        Herd => BossAttackRow { duration: ticks(4.5) },
        /// Raises a ring of walkers round a player.
        Encircle => BossAttackRow { duration: ticks(4.5) },
        /// Sinks, and comes up where the crowd is thickest.
        Hide => BossAttackRow { duration: ticks(4.5) },
    }
}
