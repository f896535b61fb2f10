//! A wave that is put on for show: behind the title, and for the benchmark.

use super::{Adventure, Estate, Growing, Place, Pot};
use crate::games::garden_siege::data::Plant::{self, *};
use crate::games::garden_siege::data::{Item, PLACES, Role};

#[rustfmt::skip]
const CAST: [Plant; PLACES] = [
    Pomegranate, Chili, QuadPod, Sunflower, Cactus, FrostPod, StarAnise, FairyRing, Flytrap,
    LanternLily, CornSlinger, Conker, FanPod, Cattail, Marigold, Stinkhorn, TwoWayPod, EmberBush,
    ShyMorel, ButtonCap, IronThistle, SirenOrchid, LodestoneMoss, DoublePod,
];
const LEVEL: u32 = 5;

impl Adventure {
    /// A wave with this many well-bred plants, that never ends or runs short of zombies.
    pub fn exhibition(seed: u64, wave: u32, plants: usize, zombies: usize) -> Self {
        let mut estate = Estate::new(seed, wave - 1);
        for (place, &plant) in CAST.iter().enumerate().take(plants) {
            let mut growing = Growing::seed(plant);
            growing.sprout(&mut estate.rng);
            growing.traits.iter_mut().flatten().for_each(|(_, level)| *level = LEVEL);
            growing.slot = (plant.row().role == Role::Card).then_some(place);
            estate.garden.places[place] = Place::Potted(Pot::for_plant(plant), Some(growing));
        }
        estate.wares[Item::FieldGuide as usize].owned = wave / 2;
        estate.wares[Item::Spinach as usize].owned = 3;
        estate.purse.sun = 5000;
        let mut run = Self::resume(estate);
        (run.field.show, run.field.time_left) = (Some(zombies), None);
        run.field.wave.leader = None;
        run
    }
}
