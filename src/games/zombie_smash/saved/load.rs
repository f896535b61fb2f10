//! Saved types to live ones. Every value is checked on the way, so that the rules can trust it.

use super::v2;
use crate::engine::geometry::Vec2;
use crate::engine::rng::Rng;
use crate::engine::save::{Unreadable, require};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{
    self, ARENA, BODY_RADIUS, RESEARCH_PRICES, WEAPON_SLOTS, Weapon, ZOMBIE_COOLDOWN,
};
use crate::games::zombie_smash::rules::{
    Ammo, Battle, Body, Bullet, Campaign, Checkpoint, DropBag, Honcho, Kind, Level, Phase, Player,
    Tally, Zombie,
};

/// Years of play beyond the highest level that a run can start on.
const LEVELS: std::ops::RangeInclusive<u32> = 1..=1_000_000;
/// Far past anything that play can count to, and far short of overflow.
const MAX_COUNT: u64 = 1 << 48;

type Loaded<T> = Result<T, Unreadable>;

pub fn campaign(run: v2::Run) -> Loaded<Campaign> {
    let battle = battle(run.battle, run.level.number)?;
    let phase = match run.phase {
        v2::Phase::Fighting => Phase::Fighting,
        v2::Phase::Cleared(left) => Phase::Cleared(left),
        v2::Phase::Shopping(player) if usize::from(player) < battle.players.len() => {
            Phase::Shopping(player.into())
        }
        v2::Phase::Shopping(_) => return Err(Unreadable::Damaged),
        v2::Phase::Won => Phase::Won,
        v2::Phase::Lost => Phase::Lost,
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

fn level(saved: v2::Level) -> Level {
    let v2::Level { number, clock, planned, wave_starts, spawn_times, honcho } = saved;
    let honcho = match honcho {
        v2::Honcho::Away => Honcho::Away,
        v2::Honcho::Coming => Honcho::Coming,
        v2::Honcho::Here(summon_in, owed) => Honcho::Here { summon_in, owed },
    };
    Level { number, clock, planned, wave_starts, spawn_times, honcho }
}

fn battle(saved: v2::Battle, level: u32) -> Loaded<Battle> {
    require(LEVELS.contains(&level))?;
    let (drawn, winner) = saved.drop_bag;
    require(drawn.unsigned_abs() <= 2 * DropBag::TICKETS as u32)?;
    require((0..DropBag::TICKETS).contains(&winner))?;
    let mut battle = Battle::new(data::walkers(level), Rng::new(0));
    (battle.friendly_fire, battle.difficulty) = (saved.friendly_fire, saved.difficulty);
    (battle.last_id, battle.rng) = (saved.last_id, Rng::new(saved.rng));
    battle.drop_bag = DropBag { drawn, winner };
    battle.players = players(saved.players)?;
    for v2::Zombie { body: saved_body, id, kind, rising, cooldown } in saved.zombies {
        let (kind, max_rising) = match kind {
            v2::Kind::Walker => (Kind::Walker, data::RISING),
            v2::Kind::Guard => (Kind::Guard, data::RISING),
            v2::Kind::Honcho => (Kind::Honcho, data::ENTRANCE),
        };
        require(cooldown <= ZOMBIE_COOLDOWN && rising <= max_rising)?;
        let body = body(saved_body, battle.stats_of(kind).radius)?;
        battle.zombies.push(Zombie { body, id, kind, rising, cooldown });
    }
    for bullet in saved.bullets {
        let (owner, direction) = (usize::from(bullet.owner), Vec2::from(bullet.direction));
        require(
            owner < battle.players.len()
                && direction.is_normalized()
                && bullet.zombies_hit < 1 << 24,
        )?;
        let (weapon, at) = (bullet.weapon, position(bullet.at)?);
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

fn players(saved: Vec<v2::Player>) -> Loaded<Vec<Player>> {
    require((1..=PLAYERS).contains(&saved.len()))?;
    saved.into_iter().map(player).collect()
}

fn player(saved: v2::Player) -> Loaded<Player> {
    let mut player = Player {
        body: body(saved.body, BODY_RADIUS)?,
        facing: saved.facing,
        turning: saved.turning,
        dna: saved.dna,
        earned: saved.earned,
        owned: std::array::from_fn(|index| saved.owned.contains(&Weapon::ALL[index])),
        carried: saved.carried,
        cooldown: saved.cooldown,
        reloading: saved.reloading,
        invulnerable: saved.invulnerable,
        ..Player::new(&[])
    };
    for (of, steps) in saved.research {
        player.research[of as usize] = steps.into();
    }
    for (gun, loaded, spare) in saved.ammo {
        player.ammo[gun as usize] = Ammo { loaded, spare };
    }
    for (weapon, kills, damage) in saved.tally {
        let index = Tally::index(weapon);
        (player.tally.kills[index], player.tally.damage[index]) = (kills, damage);
    }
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
        Weapon::ALL.iter().copied().all(fits)
            && player.tally.kills.iter().all(|&kills| kills < MAX_COUNT),
    )?;
    Ok(player)
}

fn body(saved: v2::Body, radius: f32) -> Loaded<Body> {
    let knockback = Vec2::from(saved.knock);
    require((0.0..f32::MAX).contains(&saved.hp) && knockback.length() < ARENA.x)?;
    Ok(Body { at: position(saved.at)?, radius, hp: saved.hp, knockback, shot_by: saved.shot_by })
}

fn position(saved: [f32; 2]) -> Loaded<Vec2> {
    let at = Vec2::from(saved);
    require(at.cmpge(Vec2::ZERO).all() && at.cmple(ARENA).all()).map(|()| at)
}
