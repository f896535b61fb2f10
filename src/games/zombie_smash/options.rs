//! What can be chosen before a run, and the run that comes of it.

use super::controls::switch;
use super::data::{self, Difficulty, WEAPON_SLOTS, Weapon};
use super::rules::{Battle, Campaign, Player};
use super::view::cover;
use crate::engine::game::Setup;
use crate::engine::rng::Rng;
use crate::engine::start_option::{Choices, OptionKind, StartOption};

pub static DIFFICULTY: StartOption = StartOption {
    name: "difficulty",
    label: "Difficulty",
    help: "easy halves the damage that players take",
    kind: OptionKind::Choice(Choices {
        about: |index| match Difficulty::ALL[index] {
            Difficulty::Normal => "The game as it was designed. Five blows will kill a beginner.",
            Difficulty::Easy => "You take half the damage. The results say so.",
        },
        picture: Some(|index, card| cover::difficulty(Difficulty::ALL[index], card)),
        ..Choices::new(Difficulty::COUNT, |index| Difficulty::ALL[index].row().name)
    }),
};

pub static WEAPONS: StartOption = StartOption {
    name: "weapons",
    label: "Weapons",
    help: "carry only these, with 10 clips for each gun",
    kind: OptionKind::List {
        count: Weapon::COUNT,
        name: |index| Weapon::ALL[index].row().name,
        max: WEAPON_SLOTS,
    },
};

pub fn new_run(setup: &Setup) -> Campaign {
    let weapons: Vec<_> =
        setup.list(&WEAPONS).into_iter().map(|index| Weapon::ALL[index]).collect();
    let mut battle = Battle::new(data::walkers(setup.level), Rng::new(setup.seed));
    battle.players = vec![Player::new(&weapons); setup.players];
    battle.friendly_fire = setup.switches[switch::FRIENDLY_FIRE];
    battle.difficulty = Difficulty::ALL[setup.choice(&DIFFICULTY)];
    Campaign::start(battle, setup.level)
}
