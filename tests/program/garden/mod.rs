//! Garden Siege, through the shell and the window.

mod balance;
mod devices;
mod saves;
mod screens;
mod sound;
#[cfg(target_os = "linux")]
mod window;

use zombie_smash::engine::game::{Game, Setup};
use zombie_smash::games::garden_siege::Adventure;
use zombie_smash::games::garden_siege::data::{Item, Plant};
use zombie_smash::games::garden_siege::rules::{Plot, Pot, PottedPlant, RunState, Wallet};

use crate::harness::Player;

/// A shop after wave 3, whose first seed is a Pea Pipe.
fn in_shop() -> RunState {
    let mut state = RunState::new(1, 3);
    state.wallet = Wallet { coins: 200, sun: 500 };
    state.open_shop();
    state.visit.seeds[0] = Some(Plant::PeaPipe);
    state
}

/// The same, with a garden well under way and a Pomegranate in the first slot.
fn well_off() -> RunState {
    use Plant::*;
    let mut state = in_shop();
    for (plot, plant) in
        [PeaPipe, Pomegranate, Sunflower, Cactus, Lotus, Flytrap].into_iter().enumerate()
    {
        let mut potted = PottedPlant { slot: (plot == 1).then_some(0), ..PottedPlant::seed(plant) };
        if plant != Flytrap {
            potted.sprout(&mut state.rng);
        }
        potted.traits.iter_mut().flatten().zip([4, 0, 10]).for_each(|((_, level), to)| *level = to);
        state.garden.plots[plot] = Plot::Potted(Pot::for_plant(plant), Some(potted));
    }
    state.garden.add_pot(Pot::Plain);
    state.garden.waiting.push(DoublePod);
    for (item, count) in
        [(Item::Daisy, 3), (Item::Rake, 1), (Item::WaterPot, 1), (Item::IronKettle, 1)]
    {
        state.items[item as usize].owned = count;
    }
    state
}

fn sealed(state: RunState) -> Vec<u8> {
    Adventure::INFO.run_format.unwrap().seal(&Adventure::resume(state).save().unwrap())
}

fn unsealed(file: &[u8]) -> Option<RunState> {
    let (version, bytes) = Adventure::INFO.run_format?.unseal(file).ok()?;
    Some(Adventure::load(version, bytes, &Setup::usual(Adventure::INFO, 0)).ok()?.state)
}

fn continuing(state: RunState) -> Player {
    Player::with_files("garden", vec![("garden.run".into(), sealed(state))])
}

/// One of the files that the shell holds now.
fn file(player: &Player, wanted: &str) -> Option<Vec<u8>> {
    player.0.files.all().find(|(name, _)| *name == wanted).map(|(_, bytes)| bytes.to_vec())
}

fn saved(player: &Player) -> RunState {
    unsealed(&file(player, "garden.run").unwrap()).unwrap()
}
