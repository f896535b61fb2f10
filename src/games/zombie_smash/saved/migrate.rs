//! The migration from version 1 to version 2.

use super::{v1, v2};
use crate::engine::geometry::Disc;
use crate::engine::save::Unreadable;
use crate::games::zombie_smash::data::Trait::{Hp, Luck, Speed, Strength};
use crate::games::zombie_smash::data::Weapon::{self, *};
use crate::games::zombie_smash::data::{
    Difficulty, PLAYER_EDGE_MARGIN, RESEARCH_PRICES, WIND_UP, ZOMBIE_COOLDOWN,
};
use crate::games::zombie_smash::rules::{Body, Campaign, DropBag, Kind, floor};

/// The weapons, as version 1 numbers them.
const WEAPONS: [Weapon; 7] =
    [Club, Katana, Handgun, Flamethrower, Semiautomatic, Sniper, Excalibur];
/// The ticks that a wind-up took in version 1.
const OLD_WIND_UP: u32 = 18;

/// The level in play keeps its own spawn times, and so has no waves.
pub fn run(old: v1::Run) -> Result<v2::Run, Unreadable> {
    let v1::Run { battle, level, phase, tick, checkpoint, retries } = old;
    let v1::Level { number, clock, planned, arrivals: spawn_times, honcho } = level;
    Ok(v2::Run {
        battle: v2::Battle {
            players: players(battle.players)?,
            zombies: battle.zombies.into_iter().map(zombie).collect(),
            bullets: battle.bullets.into_iter().map(bullet).collect::<Result<_, _>>()?,
            dna: battle.dna,
            friendly_fire: battle.friendly_fire,
            difficulty: Difficulty::Normal,
            drop_bag: (0, DropBag::TICKETS / 2),
            last_id: battle.last_id,
            rng: battle.rng,
        },
        level: v2::Level { number, clock, planned, wave_starts: Vec::new(), spawn_times, honcho },
        phase,
        tick,
        checkpoint: match checkpoint {
            Some((level, saved)) => Some((level, players(saved)?)),
            None => None,
        },
        retries,
    })
}

/// Version 1's floor was the whole screen. This moves whatever is now off it to the nearest free
/// position. A zombie that finds none goes back into the timetable, to spawn when there is room.
pub fn move_onto_floor(game: &mut Campaign) {
    let battle = &mut game.battle;
    let is_off = |body: &Body, margin: f32| {
        !floor::holds(Disc { radius: body.radius + margin, ..body.disc() })
    };
    battle.dna.iter_mut().for_each(|at| *at = floor::clamp(*at, 0.1));

    // Players and the Head Honcho are placed first, on an empty floor, so they always find room.
    let mut zombies = std::mem::take(&mut battle.zombies);
    zombies.sort_by_key(|zombie| (zombie.kind != Kind::Honcho, is_off(&zombie.body, 0.0)));
    for index in 0..battle.players.len() {
        battle.end_tick();
        let body = battle.players[index].body;
        if is_off(&body, PLAYER_EDGE_MARGIN) {
            let at = battle.free_position_near(body.at, body.radius, PLAYER_EDGE_MARGIN);
            battle.players[index].body.at = at.unwrap_or(floor::CENTRE);
        }
    }
    battle.end_tick();
    for mut zombie in zombies {
        match battle.free_position_near(zombie.body.at, zombie.body.radius, 0.0) {
            Some(at) => {
                zombie.body.at = at;
                battle.zombies.push(zombie);
                battle.end_tick();
            }
            None => game.level.spawn_times.push(0),
        }
    }
    battle.zombies.sort_by_key(|zombie| zombie.id);
    battle.end_tick();
}

fn players(old: Vec<v1::Player>) -> Result<Vec<v2::Player>, Unreadable> {
    old.into_iter().map(player).collect()
}

fn player(old: v1::Player) -> Result<v2::Player, Unreadable> {
    let owned: Vec<_> = WEAPONS
        .into_iter()
        .zip(old.owned)
        .filter_map(|(weapon, has)| has.then_some(weapon))
        .collect();
    // What was earned was not kept, but all of it shows in what they have, bar spent ammunition.
    let research = old.research.iter().flat_map(|&steps| RESEARCH_PRICES.iter().take(steps.into()));
    let spent: u32 = research.chain(owned.iter().map(|weapon| &weapon.row().price)).sum();
    let sources = WEAPONS.into_iter().map(Some).chain([None]);
    let tally = sources.zip(old.kills).zip(old.damage);
    Ok(v2::Player {
        body: old.body,
        facing: old.facing,
        turning: old.turning,
        dna: old.dna,
        earned: old.dna.saturating_add(spent),
        research: [Strength, Speed, Hp, Luck].into_iter().zip(old.research).collect(),
        owned,
        carried: old.carried.into_iter().map(weapon).collect::<Result<_, _>>()?,
        ammo: WEAPONS
            .into_iter()
            .zip(old.ammo)
            .map(|(gun, [loaded, spare])| (gun, loaded, spare))
            .collect(),
        cooldown: old.cooldown,
        reloading: old.reloading,
        invulnerable: old.shield,
        tally: tally.map(|((weapon, kills), damage)| (weapon, kills, damage)).collect(),
    })
}

fn zombie(old: v1::Zombie) -> v2::Zombie {
    let v1::Zombie { body, id, is_honcho, rising, blow } = old;
    let kind = if is_honcho { v2::Kind::Honcho } else { v2::Kind::Walker };
    // A blow that has landed must not land again at the end of the longer wind-up.
    let has_landed = blow <= ZOMBIE_COOLDOWN - OLD_WIND_UP;
    let cooldown = if has_landed { blow.min(ZOMBIE_COOLDOWN - WIND_UP) } else { blow };
    v2::Zombie { body, id, kind, rising, cooldown }
}

fn bullet(old: v1::Bullet) -> Result<v2::Bullet, Unreadable> {
    let v1::Bullet { id, owner, at, direction, zombies_hit, .. } = old;
    Ok(v2::Bullet { id, owner, weapon: weapon(old.weapon)?, at, direction, zombies_hit })
}

fn weapon(index: u8) -> Result<Weapon, Unreadable> {
    WEAPONS.get(usize::from(index)).copied().ok_or(Unreadable::Damaged)
}
