//! Garden Siege, through the shell and the window.

mod balance;
mod saves;
mod screens;
mod sound;
#[cfg(target_os = "linux")]
mod window;

use zombie_smash::engine::game::{Game, Setup};
use zombie_smash::games::garden_siege::Adventure;
use zombie_smash::games::garden_siege::data::{Item, Plant};
use zombie_smash::games::garden_siege::rules::{Estate, Growing, Place, Pot, Purse};

use crate::harness::Player;

/// A shop after wave 3, whose first seed is a Pea Pipe.
fn in_shop() -> Estate {
    let mut estate = Adventure::new(&Setup { level: 4, ..Setup::usual(Adventure::INFO, 1) }).estate;
    estate.purse = Purse { coins: 200, sun: 500 };
    estate.open_shop();
    estate.visit.seeds[0] = Some(Plant::PeaPipe);
    estate
}

/// The same, with a garden well under way and a Pomegranate in the first slot.
fn well_off() -> Estate {
    use Plant::*;
    let mut estate = in_shop();
    for (place, plant) in
        [PeaPipe, Pomegranate, Sunflower, Cactus, Lotus, Flytrap].into_iter().enumerate()
    {
        let mut growing = Growing { slot: (place == 1).then_some(0), ..Growing::seed(plant) };
        if plant != Flytrap {
            growing.sprout(&mut estate.rng);
        }
        growing
            .traits
            .iter_mut()
            .flatten()
            .zip([4, 0, 10])
            .for_each(|((_, level), to)| *level = to);
        estate.garden.places[place] = Place::Potted(Pot::for_plant(plant), Some(growing));
    }
    estate.garden.add_pot(Pot::Plain);
    estate.garden.waiting.push(DoublePod);
    for (item, count) in
        [(Item::Daisy, 3), (Item::Rake, 1), (Item::WaterPot, 1), (Item::IronKettle, 1)]
    {
        estate.wares[item as usize].owned = count;
    }
    estate
}

fn sealed(estate: Estate) -> Vec<u8> {
    Adventure::INFO.run_format.unwrap().seal(&Adventure::resume(estate).save().unwrap())
}

fn unsealed(file: &[u8]) -> Option<Estate> {
    let (version, bytes) = Adventure::INFO.run_format?.unseal(file).ok()?;
    Some(Adventure::load(version, bytes).ok()?.estate)
}

fn continuing(estate: Estate) -> Player {
    Player::with_files("garden", vec![("garden.run".into(), sealed(estate))])
}

/// One of the files that the shell holds now.
fn file(player: &Player, wanted: &str) -> Option<Vec<u8>> {
    player.0.files.all().find(|(name, _)| *name == wanted).map(|(_, bytes)| bytes.to_vec())
}

fn saved(player: &Player) -> Estate {
    unsealed(&file(player, "garden.run").unwrap()).unwrap()
}
