//! Staged runs: attract mode behind the title, and the benchmark's scene.

use super::data::Weapon;
use super::rules::{Battle, Campaign, Honcho, Player};
use crate::engine::game::{Demo, Setup};
use crate::engine::info::Info;
use crate::engine::time::Ticks;

/// The run that a demo starts from.
pub fn setup(info: &Info, demo: Demo) -> Setup {
    let level = match demo {
        Demo::Attract { seed } => 13 + (seed % 12) as u32,
        Demo::Benchmark { .. } => 60,
    };
    Setup { players: 2, level, ..Setup::usual(info, demo.seed()) }
}

/// Arms both players, and spawns a crowd round them.
pub fn stage(mut game: Campaign, demo: Demo) -> Campaign {
    let crowd = match demo {
        Demo::Attract { .. } => 45,
        Demo::Benchmark { bodies } => {
            game.level.honcho = Honcho::Away;
            bodies.unwrap_or(300)
        }
    };
    arm(
        &mut game.battle,
        &[Weapon::Flamethrower, Weapon::Sniper],
        &[Weapon::Semiautomatic, Weapon::Katana],
    );
    (0..crowd).for_each(|_| _ = game.battle.spawn_walker(0.0, &mut Vec::new()));
    game.battle.end_tick();
    game
}

/// Gives each player these weapons with ammunition to spare, and makes them invulnerable.
pub fn arm(battle: &mut Battle, first: &[Weapon], second: &[Weapon]) {
    for (player, weapons) in battle.players.iter_mut().zip([first, second]) {
        *player = Player {
            body: player.body,
            invulnerable: Ticks::MAX,
            research: [4, 2, 0, 2],
            ..Player::new(weapons)
        };
        weapons.iter().for_each(|&weapon| player.add_clips(weapon, 90));
    }
}
