//! Live types to saved ones.

use super::v2;
use crate::engine::save::encode;
use crate::games::zombie_smash::data::{Trait, Weapon};
use crate::games::zombie_smash::rules::{
    Battle, Body, Bullet, Campaign, Honcho, Kind, Phase, Player, Tally, Zombie,
};

/// The whole of a campaign.
pub fn store(game: &Campaign) -> Vec<u8> {
    let level = &game.level;
    encode(&v2::Run {
        battle: battle(&game.battle),
        level: v2::Level {
            number: level.number,
            clock: level.clock,
            planned: level.planned,
            wave_starts: level.wave_starts.clone(),
            spawn_times: level.spawn_times.clone(),
            honcho: match level.honcho {
                Honcho::Away => v2::Honcho::Away,
                Honcho::Coming => v2::Honcho::Coming,
                Honcho::Here { summon_in, owed } => v2::Honcho::Here(summon_in, owed),
            },
        },
        phase: match game.phase {
            Phase::Fighting => v2::Phase::Fighting,
            Phase::Cleared(left) => v2::Phase::Cleared(left),
            Phase::Shopping(player) => v2::Phase::Shopping(player as u8),
            Phase::Won => v2::Phase::Won,
            Phase::Lost => v2::Phase::Lost,
        },
        tick: game.tick,
        checkpoint: game.checkpoint.as_ref().map(|shop| (shop.level, players(&shop.players))),
        retries: game.retries,
    })
}

fn battle(battle: &Battle) -> v2::Battle {
    v2::Battle {
        players: players(&battle.players),
        zombies: battle.zombies.iter().map(zombie).collect(),
        bullets: battle.bullets.iter().map(bullet).collect(),
        dna: battle.dna.iter().map(|at| at.to_array()).collect(),
        friendly_fire: battle.friendly_fire,
        difficulty: battle.difficulty,
        drop_bag: (battle.drop_bag.drawn, battle.drop_bag.winner),
        last_id: battle.last_id,
        rng: battle.rng.state(),
    }
}

fn body(body: &Body) -> v2::Body {
    v2::Body {
        at: body.at.into(),
        hp: body.hp,
        knock: body.knockback.into(),
        shot_by: body.shot_by,
    }
}

fn players(players: &[Player]) -> Vec<v2::Player> {
    players.iter().map(player).collect()
}

fn player(player: &Player) -> v2::Player {
    let weapons = || Weapon::ALL.iter().copied();
    let tally = weapons().map(Some).chain([None]).map(|weapon| {
        let index = Tally::index(weapon);
        (weapon, player.tally.kills[index], player.tally.damage[index])
    });
    v2::Player {
        body: body(&player.body),
        facing: player.facing,
        turning: player.turning,
        dna: player.dna,
        earned: player.earned,
        research: Trait::ALL.iter().map(|&of| (of, player.research[of as usize] as u8)).collect(),
        owned: weapons().filter(|&weapon| player.owned[weapon as usize]).collect(),
        carried: player.carried.clone(),
        ammo: weapons()
            .zip(player.ammo)
            .map(|(gun, ammo)| (gun, ammo.loaded, ammo.spare))
            .collect(),
        cooldown: player.cooldown,
        reloading: player.reloading,
        invulnerable: player.invulnerable,
        tally: tally.collect(),
    }
}

fn zombie(zombie: &Zombie) -> v2::Zombie {
    let Zombie { id, rising, cooldown, .. } = *zombie;
    let kind = match zombie.kind {
        Kind::Walker => v2::Kind::Walker,
        Kind::Guard => v2::Kind::Guard,
        Kind::Honcho => v2::Kind::Honcho,
    };
    v2::Zombie { body: body(&zombie.body), id, kind, rising, cooldown }
}

fn bullet(bullet: &Bullet) -> v2::Bullet {
    v2::Bullet {
        id: bullet.id,
        owner: bullet.owner as u8,
        weapon: bullet.weapon,
        at: bullet.at.into(),
        direction: bullet.direction.into(),
        zombies_hit: bullet.zombies_hit,
    }
}
