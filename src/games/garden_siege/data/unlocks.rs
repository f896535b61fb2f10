//! The plants and items that must be earned, over any number of runs.

use serde::Serialize;

use super::items::Item;
use super::plants::Plant;
use super::threats::Threat;
use super::zombies::ZombieKind;
use Objective::*;

/// Something that counts towards an unlock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Objective {
    /// A zombie of this kind was killed.
    Killed(ZombieKind),
    /// This card was played.
    Played(Plant),
    /// A flying head killed a zombie.
    HeadKill,
    /// A zombie killed a zombie.
    BrawlKill,
    /// A Barrow crossed the field and hit nothing.
    EmptyBarrow,
}

/// What an unlock adds to the shop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Reward {
    /// Its seed may be offered.
    Plant(Plant),
    /// It may be offered.
    Item(Item),
}

/// A reward, and how it is earned.
#[derive(Debug)]
pub struct UnlockRow {
    /// What the shop may offer afterwards.
    pub reward: Reward,
    /// What is counted.
    pub objective: Objective,
    /// The count that earns it.
    pub goal: u32,
    /// The same in words.
    pub how: &'static str,
}

const fn earn(item: Item, objective: Objective, goal: u32, how: &'static str) -> UnlockRow {
    UnlockRow { reward: Reward::Item(item), objective, goal, how }
}

crate::table! {
    /// A plant or item that is locked at first.
    Unlock: UnlockRow {
        Stepladder => earn(Item::Stepladder, Killed(ZombieKind::Leaper), 1, "Kill a Leaper"),
        ClayCrock => earn(Item::ClayCrock, Killed(ZombieKind::Crockhead), 1, "Kill a Crockhead"),
        OldTome => earn(Item::OldTome, Killed(ZombieKind::Bookworm), 1, "Kill a Bookworm"),
        IronKettle => earn(Item::IronKettle, Killed(ZombieKind::Kettlehead), 1, "Kill a Kettlehead"),
        GardenGate => earn(Item::GardenGate, Killed(ZombieKind::Gatebearer), 1, "Kill a Gatebearer"),
        PaddedHelmet => earn(Item::PaddedHelmet, Killed(ZombieKind::Bruiser), 1, "Kill a Bruiser"),
        Signpost => earn(Item::Signpost, Killed(ZombieKind::Ogre), 1, "Kill an Ogre"),
        Mallet => earn(Item::Mallet, Killed(ZombieKind::Ogre), 1, "Kill an Ogre"),
        Barrow => earn(Item::Barrow, HeadKill, 20, "Kill 20 with flying heads"),
        MoleHoles => earn(Item::MoleHoles, HeadKill, 100, "Kill 100 with flying heads"),
        SpareWheel => earn(Item::SpareWheel, EmptyBarrow, 1, "See a Barrow hit nothing"),
        IceShard => earn(Item::IceShard, Played(Plant::Snowdrop), 10, "Play Snowdrop 10 times"),
        Wildfire => earn(Item::Wildfire, Played(Plant::Chili), 10, "Play Chili 10 times"),
        SirenOrchid => UnlockRow {
            reward: Reward::Plant(Plant::SirenOrchid),
            objective: BrawlKill,
            goal: 100,
            how: "Watch zombies kill 100 zombies",
        },
    }
}

impl Objective {
    /// The indices of the unlocks that it counts towards.
    pub fn unlocks(self) -> impl Iterator<Item = usize> {
        (0..Unlock::COUNT).filter(move |&index| Unlock::ALL[index].row().objective == self)
    }
}

/// The adventures that a player has won, which unlock gardeners and Threats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wins {
    /// How many there have been.
    pub count: u64,
    /// By its number, or 0.
    pub highest_threat: u64,
}

impl Wins {
    /// Whether they let the player choose `threat`.
    pub fn unlock(self, threat: Threat) -> bool {
        threat <= Threat::DEFAULT || u64::from(threat.number()) <= self.highest_threat + 1
    }
}
