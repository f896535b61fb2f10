//! How the bot dodges, collects and plays cards.

use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{
    EVERYWHERE, Figure, HERO_RADIUS, Kind, Mechanism, Trigger, Zone,
};
use crate::games::garden_siege::rules::{
    Act, Card, Command, Defender, FIELD, Field, Zombie, centre_of, tile_at,
};

/// How often it thinks again about where to walk.
const REACTION: Ticks = ticks(0.15);
/// The time between its clicks.
const CLICK_GAP: Ticks = ticks(0.6);
/// The moments, in seconds from now, at which it imagines each way of walking, and their weights.
const FORESIGHT: [(f32, f32); 2] = [(0.2, 1.0), (0.55, 0.6)];
/// A card is worth playing on this many zombies.
const CROWD: usize = 5;

pub fn command(field: &Field) -> Command {
    let walk = if field.clock.is_multiple_of(REACTION) { best_way(field) } else { field.hero.walk };
    let mut command = Command { walk, ..Command::default() };
    if !field.clock.is_multiple_of(CLICK_GAP) {
        return command;
    }
    let mut plays =
        (0..field.cards.len()).filter_map(|slot| Some((slot, spot_for(field, field.card(slot)?)?)));
    if let Some((slot, spot)) = plays.next() {
        (command.pick, command.click) =
            (Some(slot).filter(|_| field.picked != Some(slot)), Some(spot));
    } else {
        let victim = field.nearest(field.hero.at, EVERYWHERE, &Zombie::is_open);
        let pickup = field.pickups.first().map(|pickup| pickup.at);
        command.click = pickup.or(victim.map(|number| field.zombies[number].at));
        command.cancel = true;
    }
    Command { pointer: command.click, ..command }
}

fn best_way(field: &Field) -> Vec2 {
    let ways = (0..9).map(|n| if n == 8 { Vec2::ZERO } else { heading(n as f32 * 45.0) });
    ways.min_by_key(|&way| (cost_of(field, way) * 1000.0) as i32).unwrap_or_default()
}

fn cost_of(field: &Field, way: Vec2) -> f32 {
    // A little stubbornness stops it from dithering.
    let mut cost = -0.03 * way.dot(field.hero.walk);
    for (seconds, weight) in FORESIGHT {
        let at = field.within_bounds(field.hero.at + way * field.hero_speed(way) * seconds);
        cost += weight * (danger(field, at, seconds) + discomfort(field, at));
    }
    cost
}

/// How likely the hero is to be hurt at a place, `seconds` from now.
fn danger(field: &Field, at: Vec2, seconds: f32) -> f32 {
    let near = |gap: f32, wanted: f32| (wanted - gap).max(0.0).powi(2);
    let mut danger = 0.0;
    for zombie in field.zombies.iter().filter(|z| z.charmed.is_none() && z.stunned < REACTION) {
        let stride = zombie.row().speed * field.wave.speed * seconds;
        let (place, wanted) = match zombie.act {
            Act::Vaulting => (zombie.goal, 1.4),
            Act::Charging => (zombie.at.move_towards(zombie.goal, 3.0 * stride), 1.4),
            Act::Biting => (zombie.at, 0.75 * field.wave.reach + 0.7),
            Act::Walking => (zombie.centre_from(at).move_towards(at, stride), 1.2),
            _ => (zombie.at, 1.0),
        };
        let distance = place.distance(at);
        let gap = distance - zombie.radius() - HERO_RADIUS;
        danger += 2.0 * near(gap, wanted - 0.3) + 6.0 * near(gap, 0.3) + 0.12 / (1.0 + distance);
    }
    for hazard in &field.hazards {
        let in_row = hazard.threat.rolls() && at.x < hazard.at.x + 1.0;
        let gap = hazard.gap_to(if in_row { at.with_x(hazard.at.x) } else { at });
        danger += 4.0 * near(gap, 0.7);
    }
    danger
}

/// How poor a place is apart from that: cornered, slippery, or with nothing for the pan to hit.
fn discomfort(field: &Field, at: Vec2) -> f32 {
    let room = at.min(vec2(field.open_columns() as f32, FIELD.y) - at);
    let cornered = (Vec2::splat(2.0) - room).max(Vec2::ZERO).length_squared() * 0.12;
    let tile = tile_at(at);
    let footing = field.ground.is_pit(tile) || field.ground.ice_left(tile, field.clock) > 0;
    let prey = field.leader().filter(|leader| leader.kind == Kind::CryptBaron).or_else(|| {
        field.nearest(at, EVERYWHERE, &Zombie::is_open).map(|number| &field.zombies[number])
    });
    let reach = field.defenders[0].figures[Figure::Reach] - 0.5;
    let idle = prey.map_or(0.0, |zombie| (zombie.gap_to(at) - reach).max(0.0));
    // The longer a wave drags on, the bolder it gets.
    let impatience = 0.15 * (field.clock as f32 / ticks(60.0) as f32).max(1.0);
    cornered + if footing { 0.4 } else { 0.0 } + impatience * idle
}

/// The best free tile for a card, if it is ready and worth its sun there.
fn spot_for(field: &Field, card: &Card) -> Option<Vec2> {
    card.refusal(field.purse.sun).is_none().then_some(())?;
    let mut trial = Defender::plant(&card.growing, &field.attributes, Vec2::ZERO);
    let (zone, needed) = match trial.mechanism {
        Mechanism::Blast(zone, Trigger::Fuse) => (zone, CROWD),
        Mechanism::Blast(zone, _) => (zone, 2),
        _ => (Zone::Field, 4 * CROWD),
    };
    let spots = field.zombies.iter().map(|zombie| tile_at(field.within_bounds(zombie.at)));
    let scored = spots.filter(|&tile| field.is_free(tile)).map(|tile| {
        trial.at = centre_of(tile);
        let (line, radius) = trial.zone(zone);
        let caught = field.zombies.iter().filter(|zombie| zombie.is_in_blast(line, radius));
        (
            trial.at,
            caught.map(|zombie| if zombie.is_large() { 4 * CROWD } else { 1 }).sum::<usize>(),
        )
    });
    scored.max_by_key(|&(_, score)| score).filter(|&(_, score)| score >= needed).map(|(at, _)| at)
}
