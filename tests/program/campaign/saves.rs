//! Frozen runs of each version.

use std::path::{Path, PathBuf};

use zombie_smash::engine::game::Game;
use zombie_smash::games::zombie_smash::data::{Difficulty, Weapon};
use zombie_smash::games::zombie_smash::rules::{Honcho, Phase, floor};

use crate::harness::{saved_campaign, sealed};

fn folder(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("saves").join(name)
}

#[test]
fn a_version_1_run_in_a_corner_is_moved_onto_the_floor_with_its_zombies_and_plays_on() {
    let mut game = saved_campaign(&folder("v1/corner")).unwrap();
    let (battle, player) = (&game.battle, &game.battle.players[0]);
    assert!(player.body.at.x < 1.2 && player.body.at.y > 3.0, "{}", player.body.at);
    assert!(floor::depth(player.body.at) > 0.29 && !battle.has_overlap());
    assert!(battle.zombies.iter().all(|zombie| floor::holds(zombie.body.disc())));
    assert_eq!(battle.kills() + game.zombies_left() as u64, u64::from(game.level.planned));

    while game.phase == Phase::Fighting {
        game.tick(&game.bot(), &mut Vec::new());
    }
    assert!(matches!(game.phase, Phase::Cleared(_)));
}

#[test]
fn the_frozen_version_2_run_opens_whole() {
    let game = saved_campaign(&folder("v2")).unwrap();
    assert_eq!(sealed(&game), std::fs::read(folder("v2/zombies.run")).unwrap());
    let (battle, level) = (&game.battle, &game.level);
    assert_eq!((battle.difficulty, battle.players.len(), level.wave()), (Difficulty::Easy, 2, 3));
    assert!(matches!(level.honcho, Honcho::Here { .. }) && battle.guards().count() > 20);
    assert_eq!(battle.players[0].carried[0], Weapon::Excalibur);
}
