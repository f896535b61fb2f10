//! A campaign as bytes, and back. The saved types are apart from the live ones, so that the rules
//! can change freely while every old file still opens.

mod load;
mod v1;

pub use load::load;

use super::rules::{
    Battle, Body, Bullet, Campaign, Honcho, Horde, Kind, Phase, Player, Supplies, Zombie,
};
use crate::engine::geometry::Vec2;
use crate::engine::save::{Format, encode};

/// The newest format of `zombies.run`.
pub const FORMAT: Format = Format { kind: *b"ZRUN", version: 1 };

/// The whole of a campaign.
pub fn campaign(game: &Campaign) -> Vec<u8> {
    let level = &game.level;
    encode(&v1::Run {
        battle: battle(&game.battle),
        level: v1::Level {
            number: level.number,
            clock: level.clock,
            planned: level.planned,
            arrivals: level.spawn_times.clone(),
            honcho: match level.honcho {
                Honcho::Away => v1::Honcho::Away,
                Honcho::Coming => v1::Honcho::Coming,
                Honcho::Here { summon_in, owed } => v1::Honcho::Here(summon_in, owed),
            },
        },
        phase: match game.phase {
            Phase::Fighting => v1::Phase::Fighting,
            Phase::Cleared(left) => v1::Phase::Cleared(left),
            Phase::Shopping(player) => v1::Phase::Shopping(player as u8),
            Phase::Won => v1::Phase::Won,
            Phase::Lost => v1::Phase::Lost,
        },
        tick: game.tick,
        checkpoint: game.checkpoint.as_ref().map(|shop| (shop.level, players(&shop.players))),
        retries: game.retries,
    })
}

/// The whole of a stand against the horde. It is hashed, but never stored.
pub fn horde(game: &Horde) -> Vec<u8> {
    let Supplies { crates, next_in, boosts, shock } = &game.supplies;
    let mut numbers = vec![game.tick, game.clock.into(), game.owed.into(), (*next_in).into()];
    let bits = |at: Vec2| u64::from(at.x.to_bits()) << 32 | u64::from(at.y.to_bits());
    crates.iter().for_each(|c| numbers.extend([bits(c.at), c.supply as u64, c.ticks_left.into()]));
    boosts
        .iter()
        .flatten()
        .for_each(|&(supply, left)| numbers.extend([supply as u64, left.into()]));
    shock.iter().for_each(|(wave, player)| {
        numbers.extend([bits(wave.at), wave.radius.to_bits().into(), *player as u64])
    });
    encode(&(battle(&game.battle), numbers))
}

fn battle(battle: &Battle) -> v1::Battle {
    v1::Battle {
        players: players(&battle.players),
        zombies: battle.zombies.iter().map(zombie).collect(),
        bullets: battle.bullets.iter().map(bullet).collect(),
        dna: battle.dna.iter().map(|at| at.to_array()).collect(),
        friendly_fire: battle.friendly_fire,
        last_id: battle.last_id,
        rng: battle.rng.state(),
    }
}

fn body(body: &Body) -> v1::Body {
    v1::Body {
        at: body.at.into(),
        hp: body.hp,
        knock: body.knockback.into(),
        shot_by: body.shot_by,
    }
}

fn players(players: &[Player]) -> Vec<v1::Player> {
    let player = |player: &Player| v1::Player {
        body: body(&player.body),
        facing: player.facing,
        turning: player.turning,
        dna: player.dna,
        research: player.research.map(|steps| steps as u8),
        owned: player.owned,
        carried: player.carried.iter().map(|&weapon| weapon as u8).collect(),
        ammo: player.ammo.map(|ammo| [ammo.loaded, ammo.spare]),
        cooldown: player.cooldown,
        reloading: player.reloading,
        shield: player.shield,
        kills: player.tally.kills,
        damage: player.tally.damage,
    };
    players.iter().map(player).collect()
}

fn zombie(zombie: &Zombie) -> v1::Zombie {
    let Zombie { id, rising, cooldown: blow, .. } = *zombie;
    v1::Zombie {
        body: body(&zombie.body),
        id,
        is_honcho: zombie.kind == Kind::Honcho,
        rising,
        blow,
    }
}

fn bullet(bullet: &Bullet) -> v1::Bullet {
    v1::Bullet {
        id: bullet.id,
        owner: bullet.owner as u8,
        weapon: bullet.weapon as u8,
        at: bullet.at.into(),
        direction: bullet.direction.into(),
        zombies_hit: bullet.zombies_hit,
    }
}
