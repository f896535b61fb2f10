//! The plants and items that must be earned, over any number of runs.

use super::{Item, Kind, Plant};
use Deed::*;

/// Something that counts towards an unlock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    /// A zombie of this kind was killed.
    Slew(Kind),
    /// This card was played.
    Played(Plant),
    /// A flying head killed a zombie.
    HeadKill,
    /// A zombie killed a zombie.
    BrawlKill,
    /// A Barrow crossed the field and hit nothing.
    EmptyBarrow,
}

/// What is unlocked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// Its seed may be offered.
    Plant(Plant),
    /// It may be offered.
    Item(Item),
}

/// The facts about an unlock.
#[derive(Debug)]
pub struct UnlockRow {
    /// What the shop may offer afterwards.
    pub prize: Prize,
    /// What must be done.
    pub deed: Deed,
    /// How many times.
    pub goal: u32,
    /// The same in words.
    pub how: &'static str,
}

const fn earn(item: Item, deed: Deed, goal: u32, how: &'static str) -> UnlockRow {
    UnlockRow { prize: Prize::Item(item), deed, goal, how }
}

crate::table! {
    /// A plant or item that is locked at first.
    Unlock: UnlockRow {
        Stepladder => earn(Item::Stepladder, Slew(Kind::Leaper), 1, "Kill a Leaper"),
        ClayCrock => earn(Item::ClayCrock, Slew(Kind::Crockhead), 1, "Kill a Crockhead"),
        OldTome => earn(Item::OldTome, Slew(Kind::Bookworm), 1, "Kill a Bookworm"),
        IronKettle => earn(Item::IronKettle, Slew(Kind::Kettlehead), 1, "Kill a Kettlehead"),
        GardenGate => earn(Item::GardenGate, Slew(Kind::Gatebearer), 1, "Kill a Gatebearer"),
        PaddedHelmet => earn(Item::PaddedHelmet, Slew(Kind::Bruiser), 1, "Kill a Bruiser"),
        Signpost => earn(Item::Signpost, Slew(Kind::Ogre), 1, "Kill an Ogre"),
        Mallet => earn(Item::Mallet, Slew(Kind::Ogre), 1, "Kill an Ogre"),
        Barrow => earn(Item::Barrow, HeadKill, 20, "Kill 20 with flying heads"),
        MoleHoles => earn(Item::MoleHoles, HeadKill, 100, "Kill 100 with flying heads"),
        SpareWheel => earn(Item::SpareWheel, EmptyBarrow, 1, "See a Barrow hit nothing"),
        IceShard => earn(Item::IceShard, Played(Plant::Snowdrop), 10, "Play Snowdrop 10 times"),
        Wildfire => earn(Item::Wildfire, Played(Plant::Chili), 10, "Play Chili 10 times"),
        SirenOrchid => UnlockRow {
            prize: Prize::Plant(Plant::SirenOrchid),
            deed: BrawlKill,
            goal: 100,
            how: "Watch zombies kill 100 zombies",
        },
    }
}

impl Deed {
    /// The places in the table of the unlocks that it counts towards.
    pub fn unlocks(self) -> impl Iterator<Item = usize> {
        (0..Unlock::COUNT).filter(move |&number| Unlock::ALL[number].row().deed == self)
    }
}
