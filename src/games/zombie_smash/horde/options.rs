//! What can be chosen for a new run, and what unlocks it.

use super::controls::switch;
use super::data::{Hunter, Map, Threat, Weapon};
use super::progress::HIGHEST_WIN;
use super::rules::Options;
use super::view::pictures;
use crate::engine::game::Setup;
use crate::engine::info::{Mode, StartMenu};
use crate::engine::rng::Rng;
use crate::engine::start_option::{Choices, OptionKind, StartOption};
use crate::games::zombie_smash::achievements::ACHIEVEMENTS;
pub use crate::games::zombie_smash::options::WEAPONS;

const USUAL_THREAT: Threat = Threat::Hungry;

/// Others join during the run, so there is no number of players to choose.
pub const MODES: &[Mode] = &[
    Mode::new("New night").for_players(1),
    Mode { is_daily: true, menu: StartMenu::None, ..Mode::new("Daily night").for_players(1) },
];

pub static THREAT: StartOption = StartOption {
    name: "threat",
    label: "Threat",
    help: "the difficulty",
    kind: OptionKind::Choice(Choices {
        default: USUAL_THREAT as usize,
        about: |index| Threat::ALL[index].row().text,
        picture: Some(pictures::threat),
        lock: |index, profile| {
            let open = (profile.stats.get(HIGHEST_WIN) as usize).max(USUAL_THREAT as usize);
            (index > open).then(|| format!("Win at {}.", Threat::ALL[index - 1].row().name))
        },
        ..Choices::new(Threat::COUNT, |index| Threat::ALL[index].row().name)
    }),
};

pub static MAP: StartOption = StartOption {
    name: "map",
    label: "Map",
    help: "where the night is spent",
    kind: OptionKind::Choice(Choices {
        about: |index| Map::ALL[index].row().text,
        picture: Some(pictures::map),
        ..Choices::new(Map::COUNT, |index| Map::ALL[index].row().name)
    }),
};

pub static HUNTER: StartOption = StartOption {
    name: "hunter",
    label: "Hunter",
    help: "player 1's hunter",
    kind: OptionKind::Choice(Choices {
        about: |index| match Hunter::ALL[index] {
            Hunter::Ranger => "A semiautomatic. Throws grenades as she reloads.",
            Hunter::Ronin => {
                "A katana, and the most health. Her dash cuts whatever it passes through."
            }
            Hunter::Torch => "A flamethrower. His dash ends in a ring of fire.",
            Hunter::Doc => "A sniper rifle. His dash turns the dead on each other.",
        },
        picture: Some(pictures::hunter),
        lock: |index, profile| {
            let name = Hunter::ALL[index].row().unlocked_by?;
            let needed = ACHIEVEMENTS.iter().position(|achievement| achievement.name == name)?;
            let is_locked = !profile.achievements.is_earned(needed);
            is_locked.then(|| format!("{}.", ACHIEVEMENTS[needed].how))
        },
        ..Choices::new(Hunter::COUNT, |index| Hunter::ALL[index].row().name)
    }),
};

/// The options of a new run. Those of a daily run come from its seed, so all players have the same.
pub fn chosen(setup: &Setup) -> Options {
    let options = Options {
        seed: setup.seed,
        threat: Threat::ALL[setup.choice(&THREAT)],
        map: Map::ALL[setup.choice(&MAP)],
        hunter: Hunter::ALL[setup.choice(&HUNTER)],
        weapons: setup.list(&WEAPONS).into_iter().map(|index| Weapon::ALL[index]).collect(),
        friendly_fire: setup.switches[switch::FRIENDLY_FIRE],
        is_daily: MODES[setup.mode].is_daily,
        head_start: setup.head_start,
    };
    if !options.is_daily {
        return options;
    }
    let mut rng = Rng::new(setup.seed);
    Options {
        threat: USUAL_THREAT,
        map: *rng.pick(Map::ALL),
        hunter: *rng.pick(Hunter::ALL),
        ..options
    }
}
