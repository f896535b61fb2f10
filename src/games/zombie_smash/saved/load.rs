//! Saved types to live ones. Every value is checked on the way, so that the rules can trust it.

use super::v1;
use crate::engine::geometry::Vec2;
use crate::engine::rng::Rng;
use crate::engine::save::{Unreadable, decode, require};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{
    self, ARENA, BODY_RADIUS, RESEARCH_PRICES, WEAPON_SLOTS, Weapon, ZOMBIE_COOLDOWN,
};
use crate::games::zombie_smash::rules::{
    Ammo, Battle, Body, Bullet, Campaign, Checkpoint, Honcho, Kind, Level, Phase, Player, Tally,
    Zombie,
};

/// Years of play beyond the highest level that a run can start on.
const LEVELS: std::ops::RangeInclusive<u32> = 1..=1_000_000;
/// Far past anything that play can count to, and far short of overflow.
const MAX_COUNT: u64 = 1 << 48;

type Loaded<T> = Result<T, Unreadable>;

/// The campaign in a file's contents.
pub fn load(bytes: &[u8]) -> Loaded<Campaign> {
    let run: v1::Run = decode(bytes)?;
    let battle = battle(run.battle, run.level.number)?;
    let phase = match run.phase {
        v1::Phase::Fighting => Phase::Fighting,
        v1::Phase::Cleared(left) => Phase::Cleared(left),
        v1::Phase::Shopping(player) if usize::from(player) < battle.players.len() => {
            Phase::Shopping(player.into())
        }
        v1::Phase::Shopping(_) => return Err(Unreadable::Damaged),
        v1::Phase::Won => Phase::Won,
        v1::Phase::Lost => Phase::Lost,
    };
    let checkpoint = match run.checkpoint {
        Some((level, saved)) => {
            require(LEVELS.contains(&level) && saved.len() == battle.players.len())?;
            Some(Checkpoint { level, players: players(saved)? })
        }
        None => None,
    };
    require(run.tick < MAX_COUNT)?;
    Ok(Campaign {
        battle,
        level: level(run.level),
        phase,
        tick: run.tick,
        checkpoint,
        retries: run.retries,
    })
}

fn level(saved: v1::Level) -> Level {
    let v1::Level { number, clock, planned, arrivals: spawn_times, honcho } = saved;
    let honcho = match honcho {
        v1::Honcho::Away => Honcho::Away,
        v1::Honcho::Coming => Honcho::Coming,
        v1::Honcho::Here(summon_in, owed) => Honcho::Here { summon_in, owed },
    };
    Level { number, clock, planned, spawn_times, honcho }
}

fn battle(saved: v1::Battle, level: u32) -> Loaded<Battle> {
    require(LEVELS.contains(&level))?;
    let mut battle = Battle::new(ARENA, data::walkers(level), Rng::new(saved.rng));
    (battle.friendly_fire, battle.last_id) = (saved.friendly_fire, saved.last_id);
    battle.players = players(saved.players)?;
    for v1::Zombie { body: saved_body, id, is_honcho, rising, blow } in saved.zombies {
        let kind = if is_honcho { Kind::Honcho } else { Kind::Walker };
        require(blow <= ZOMBIE_COOLDOWN && rising <= data::RISING)?;
        battle.zombies.push(Zombie {
            body: body(saved_body, battle.stats_of(kind).radius)?,
            id,
            kind,
            rising,
            cooldown: blow,
        });
    }
    for bullet in saved.bullets {
        let (owner, direction) = (usize::from(bullet.owner), Vec2::from(bullet.direction));
        require(
            owner < battle.players.len()
                && direction.is_normalized()
                && bullet.zombies_hit < 1 << 24,
        )?;
        let (weapon, at) = (weapon(bullet.weapon)?, position(bullet.at)?);
        battle.bullets.push(Bullet {
            id: bullet.id,
            owner,
            weapon,
            at,
            direction,
            zombies_hit: bullet.zombies_hit,
        });
    }
    for at in saved.dna {
        battle.dna.push(position(at)?);
    }
    battle.end_tick();
    require(!battle.has_overlap())?;
    Ok(battle)
}

fn players(saved: Vec<v1::Player>) -> Loaded<Vec<Player>> {
    require((1..=PLAYERS).contains(&saved.len()))?;
    saved.into_iter().map(player).collect()
}

fn player(saved: v1::Player) -> Loaded<Player> {
    let player = Player {
        body: body(saved.body, BODY_RADIUS)?,
        facing: saved.facing,
        turning: saved.turning,
        dna: saved.dna,
        research: saved.research.map(usize::from),
        owned: saved.owned,
        carried: saved.carried.into_iter().map(weapon).collect::<Loaded<_>>()?,
        ammo: saved.ammo.map(|[loaded, spare]| Ammo { loaded, spare }),
        cooldown: saved.cooldown,
        reloading: saved.reloading,
        shield: saved.shield,
        tally: Tally { kills: saved.kills, damage: saved.damage },
    };
    let fits = |gun: Weapon| player.ammo[gun as usize].loaded <= gun.clip_rounds();
    require(
        (0.0..360.0).contains(&player.facing) && (1..=WEAPON_SLOTS).contains(&player.carried.len()),
    )?;
    require(
        player
            .carried
            .iter()
            .enumerate()
            .all(|(slot, weapon)| !player.carried[..slot].contains(weapon)),
    )?;
    require(player.research.iter().all(|&steps| steps <= RESEARCH_PRICES.len()))?;
    require(
        Weapon::ALL.iter().copied().all(fits) && saved.kills.iter().all(|&kills| kills < MAX_COUNT),
    )?;
    Ok(player)
}

fn body(saved: v1::Body, radius: f32) -> Loaded<Body> {
    let knockback = Vec2::from(saved.knock);
    require((0.0..f32::MAX).contains(&saved.hp) && knockback.length() < ARENA.x)?;
    Ok(Body { at: position(saved.at)?, radius, hp: saved.hp, knockback, shot_by: saved.shot_by })
}

fn position(saved: [f32; 2]) -> Loaded<Vec2> {
    let at = Vec2::from(saved);
    require(at.cmpge(Vec2::ZERO).all() && at.cmple(ARENA).all()).map(|()| at)
}

fn weapon(number: u8) -> Loaded<Weapon> {
    Weapon::ALL.get(usize::from(number)).copied().ok_or(Unreadable::Damaged)
}
