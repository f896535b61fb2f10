//! The four arenas: what each is made of, and its music.

use super::floors::{self, Texture};
use crate::engine::audio::Song;
use crate::engine::gfx::palette::{BLUE, EARTH, FIRE, GREEN, GREY, PURPLE};
use crate::engine::gfx::{Color, Drawing};
use crate::games::zombie_smash::assets::{art, songs};

/// The scenery changes after this many levels.
const LEVELS_PER_ARENA: u32 = 3;

/// One arena's looks and music.
pub struct ArenaRow {
    pub name: &'static str,
    pub song: &'static Song,
    /// Where players can walk.
    pub floor: Texture,
    /// The strip round that, which only zombies can cross.
    pub rim: Texture,
    /// Beyond the fence.
    pub outside: Texture,
    /// What lies flat on the floor.
    pub litter: &'static [&'static Drawing],
    /// What the fence is made of, how many pixels apart, and the colour of its rails if it has any.
    pub fence: (&'static Drawing, f32, Option<Color>),
    /// What stands along the back, each with its x on the screen.
    pub buildings: &'static [(&'static Drawing, i32)],
    /// What stands in the corners.
    pub landmark: &'static Drawing,
    /// What is scattered outside the fence.
    pub props: &'static [&'static Drawing],
    pub lamp: &'static Drawing,
    /// The colour of what drifts in the air.
    pub mote: Color,
}

crate::table! {
    /// Where a level is fought.
    Arena: ArenaRow {
        Graveyard => ArenaRow {
            name: "The Graveyard",
            song: &songs::GRAVEYARD,
            floor: floors::graveyard,
            rim: floors::mud,
            outside: floors::wild_grass,
            litter: &[&art::SLAB, &art::SLAB, &art::BONES, &art::TOADSTOOLS],
            fence: (&art::RAILING, 7.0, Some(GREY[3])),
            buildings: &[(&art::MAUSOLEUM, 470)],
            landmark: &art::DEAD_TREE,
            props: &[&art::TOMBSTONE, &art::CROSS, &art::TOMBSTONE, &art::BROKEN_STONE, &art::BUSH],
            lamp: &art::LAMP,
            mote: GREEN[3],
        },
        Farm => ArenaRow {
            name: "Pumpkin Farm",
            song: &songs::FARM,
            floor: floors::farm,
            rim: floors::mud,
            outside: floors::wild_grass,
            litter: &[&art::STRAW, &art::STRAW, &art::BONES],
            fence: (&art::PICKET, 15.0, Some(EARTH[1])),
            buildings: &[(&art::SILO, 526), (&art::BARN, 468)],
            landmark: &art::SCARECROW,
            props: &[&art::CORN, &art::CORN, &art::CORN, &art::CORN, &art::PUMPKIN, &art::HAY],
            lamp: &art::JACK_O_LANTERN,
            mote: FIRE[2],
        },
        Street => ArenaRow {
            name: "Main Street",
            song: &songs::STREET,
            floor: floors::street,
            rim: floors::gutter,
            outside: floors::pavement,
            litter: &[&art::MANHOLE, &art::NEWSPAPER, &art::NEWSPAPER],
            fence: (&art::SANDBAGS, 11.0, None),
            buildings: &[
                (&art::PHARMACY, 12), (&art::TENEMENT, 100), (&art::DINER, 188), (&art::TENEMENT, 276),
                (&art::PHARMACY, 364), (&art::DINER, 452), (&art::TENEMENT, 540), (&art::PHARMACY, 628),
            ],
            landmark: &art::WRECK,
            props: &[&art::BARREL, &art::CONE, &art::HYDRANT],
            lamp: &art::LAMP,
            mote: BLUE[3],
        },
        Crypt => ArenaRow {
            name: "The Crypt",
            song: &songs::CRYPT,
            floor: floors::crypt,
            rim: floors::moat,
            outside: floors::flagstones,
            litter: &[&art::BONES],
            fence: (&art::KERBSTONE, 11.0, None),
            buildings: &[
                (&art::CATACOMB, 0), (&art::VAULT, 64), (&art::CATACOMB, 128), (&art::CATACOMB, 192),
                (&art::TAPESTRY, 256), (&art::VAULT, 320), (&art::TAPESTRY, 384), (&art::CATACOMB, 448),
                (&art::CATACOMB, 512), (&art::VAULT, 576), (&art::CATACOMB, 640),
            ],
            landmark: &art::COFFIN,
            props: &[&art::PILLAR, &art::SKULL_HEAP, &art::CANDLES],
            lamp: &art::BRAZIER,
            mote: PURPLE[2],
        },
    }
}

impl Arena {
    pub fn of_level(level: u32) -> Self {
        Self::ALL[((level - 1) / LEVELS_PER_ARENA) as usize % Self::COUNT]
    }
}
