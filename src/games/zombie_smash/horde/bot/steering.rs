//! Context steering: the bot scores a dozen directions for danger and interest, and takes the best.

use super::super::data::{CHARGE_LENGTH, Strike, Supply, Zone};
use super::super::rules::{Action, Horde, Player};
use crate::engine::geometry::{Disc, Segment, Shape, Vec2, heading};

const DIRECTIONS: u32 = 12;
/// How far ahead it looks for bodies, how widely, and what each costs.
const PROBES: [(f32, f32, f32); 3] = [(0.5, 0.3, 1.0), (1.1, 0.45, 0.4), (2.1, 0.6, 0.1)];
/// How far a dash carries.
const DASH_LENGTH: f32 = 2.3;

/// The way to walk, and whether to dash.
pub fn steer(game: &Horde, number: usize) -> (Vec2, bool) {
    let player = &game.players[number];
    let (from, pull) = (player.position, interest(game, player));
    let is_fearless = player.juggernaut > 30 || game.truck.driver == Some(number);
    let cost = |way: Vec2| {
        let clear = clearance(game, from, way);
        let bodies = PROBES.iter().map(|&(distance, radius, cost)| {
            cost * count(game, from + way * distance.min(clear), radius)
        });
        bodies.sum::<f32>() * if is_fearless { -0.1 } else { 1.0 }
            + 2.6 * (DASH_LENGTH - clear) * (DASH_LENGTH - clear)
            + 12.0
                * (hazard(game, from + way * clear.min(0.7))
                    + hazard(game, from + way * clear.min(1.4)))
            - way.dot(pull)
    };
    let ways = (0..DIRECTIONS).map(|step| heading((step * 360 / DIRECTIONS) as f32));
    let best = ways.map(|way| (way, cost(way))).min_by(|a, b| a.1.total_cmp(&b.1));
    let way = best.map_or(Vec2::ZERO, |(way, _)| way);
    let is_pressed = count(game, from, 0.4) >= 3.0 || hazard(game, from + way * 0.6) > 0.0;
    let is_reviving = game
        .players
        .iter()
        .any(|friend| !friend.is_alive() && friend.position.distance(from) < 0.6);
    (if is_reviving && !is_pressed { Vec2::ZERO } else { way }, is_pressed && !is_fearless)
}

fn count(game: &Horde, at: Vec2, radius: f32) -> f32 {
    game.crowd.touching(Disc { at, radius }).count() as f32
}

/// How far a hunter could go this way before a wall, up to a dash's length.
fn clearance(game: &Horde, from: Vec2, way: Vec2) -> f32 {
    let mut distances = (1..=9).map(|step| step as f32 * 0.25);
    let wall = distances.find(|&distance| game.terrain.hunter_walls.contain(from + way * distance));
    wall.map_or(DASH_LENGTH, |distance| distance - 0.25)
}

/// How many warnings cover a spot.
fn hazard(game: &Horde, at: Vec2) -> f32 {
    let within = |centre: Vec2, radius: f32| centre.distance(at) < radius + 0.25;
    let marks = game.marks.iter().filter(|mark| {
        (mark.strike.row().damage > 0.0 || mark.strike == Strike::Encircle)
            && within(mark.position, mark.radius)
    });
    let acid = game.patches.iter().filter(|patch| {
        patch.zone == Zone::Acid && within(patch.position, Zone::Acid.row().radius)
    });
    let fuses = game.props.iter().filter(|prop| {
        prop.fuse > 0 && within(prop.position, prop.explosive.row().blast_radius / 2.0)
    });
    let heavies = game.crowd.large().iter().filter(|&&index| {
        let (zombie, from) = (&game.crowd.members()[index], game.crowd.position(index));
        let path = Segment { from, direction: zombie.heading, length: CHARGE_LENGTH };
        match zombie.action {
            Action::Bracing | Action::Charging => path.touches(Disc { at, radius: 0.8 }),
            _ => zombie.mass() > 10.0 && within(from, 0.5),
        }
    });
    let truck = game.truck.fuse > 0 && within(game.truck.position, 1.5);
    (marks.count() + acid.count() + fuses.count() + heavies.count() + usize::from(truck)) as f32
}

/// The sum of all that draws a player.
fn interest(game: &Horde, player: &Player) -> Vec2 {
    let from = player.position;
    let towards = |to: Vec2| (to - from).normalize_or_zero();
    let is_low = player.slots.iter().any(|slot| slot.clips().is_some_and(|clips| clips < 4));
    let crates =
        game.crates.iter().filter(|landed| game.terrain.is_in_sight(from, landed.position)).map(
            |landed| {
                let worth = match landed.supply {
                    Supply::Health => 16.0 * (1.0 - player.hp / player.max_hp()),
                    Supply::Ammo if is_low => 8.0,
                    _ => 4.0,
                };
                towards(landed.position) * worth / (0.6 + 0.15 * landed.position.distance(from))
            },
        );
    let best_crate = crates.max_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
    let fallen = game.players.iter().find(|friend| !friend.is_alive());
    let boss = game.boss.filter(|boss| boss.position.distance(from) > player.range().min(3.5));
    let prey = game.nearest_zombie(Disc { at: from, radius: player.range().min(3.0) + 0.3 });
    let upstream = if prey.is_none() {
        game.dna.strands.first().map_or(Vec2::ZERO, |&strand| towards(strand))
    } else {
        Vec2::ZERO
    };

    player.step.normalize_or_zero() * 1.2
        + best_crate.unwrap_or_default()
        + fallen.map_or(Vec2::ZERO, |friend| towards(friend.position) * 9.0)
        + boss.map_or(Vec2::ZERO, |boss| towards(boss.position) * 4.0)
        + upstream
        + (game.terrain.start - from) * 0.12
        + (game.focus() - from) * 0.6
        - towards(player.camp) * player.camped as f32 / 60.0
}
