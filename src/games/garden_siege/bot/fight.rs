//! How the bot dodges, collects and plays cards.

use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{
    EVERYWHERE, HERO_RADIUS, Mechanism, Stat, Trigger, ZombieKind,
};
use crate::games::garden_siege::rules::{
    Card, Command, FIELD, Field, Zombie, ZombieState, tile_at,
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
    let walk =
        if field.clock.is_multiple_of(REACTION) { best_direction(field) } else { field.hero.walk };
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
        command.click = field.oldest_pickup().or_else(|| field.nearest_enemy());
        command.cancel = true;
    }
    Command { pointer: command.click, ..command }
}

fn best_direction(field: &Field) -> Vec2 {
    let directions = (0..9).map(|n| if n == 8 { Vec2::ZERO } else { heading(n as f32 * 45.0) });
    directions
        .min_by_key(|&direction| (cost_of(field, direction) * 1000.0) as i32)
        .unwrap_or_default()
}

fn cost_of(field: &Field, direction: Vec2) -> f32 {
    // A little stubbornness stops it from dithering.
    let mut cost = -0.03 * direction.dot(field.hero.walk);
    for (seconds, weight) in FORESIGHT {
        let position = field
            .within_bounds(field.hero.position + direction * field.hero_speed(direction) * seconds);
        cost += weight * (danger(field, position, seconds) + discomfort(field, position));
    }
    cost
}

/// How likely the hero is to be hurt at a position, `seconds` from now.
fn danger(field: &Field, position: Vec2, seconds: f32) -> f32 {
    let near = |gap: f32, wanted: f32| (wanted - gap).max(0.0).powi(2);
    let mut danger = 0.0;
    for zombie in field.zombies.iter().filter(|z| z.charmed.is_none() && z.stunned < REACTION) {
        let stride = zombie.row().speed * field.wave.speed * seconds;
        let (predicted, wanted) = match zombie.state {
            ZombieState::Vaulting => (zombie.goal, 1.4),
            ZombieState::Charging => (zombie.position.move_towards(zombie.goal, 3.0 * stride), 1.4),
            ZombieState::Biting => (zombie.position, 0.75 * field.wave.reach + 0.7),
            ZombieState::Walking => {
                (zombie.centre_from(position).move_towards(position, stride), 1.2)
            }
            _ => (zombie.position, 1.0),
        };
        let distance = predicted.distance(position);
        let gap = distance - zombie.radius() - HERO_RADIUS;
        danger += 2.0 * near(gap, wanted - 0.3) + 6.0 * near(gap, 0.3) + 0.12 / (1.0 + distance);
    }
    for hazard in &field.hazards {
        let in_row = hazard.kind.rolls() && position.x < hazard.position.x + 1.0;
        let gap = hazard.gap_to(if in_row { position.with_x(hazard.position.x) } else { position });
        danger += 4.0 * near(gap, 0.7);
    }
    danger
}

/// How poor a position is apart from that: cornered, slippery, or with nothing for the pan to hit.
fn discomfort(field: &Field, position: Vec2) -> f32 {
    let room = position.min(vec2(field.open_columns() as f32, FIELD.y) - position);
    let cornered = (Vec2::splat(2.0) - room).max(Vec2::ZERO).length_squared() * 0.12;
    let tile = tile_at(position);
    let footing = field.ground.is_pit(tile) || field.ground.ice_left(tile, field.clock) > 0;
    let prey = field.elite().filter(|elite| elite.kind == ZombieKind::CryptBaron).or_else(|| {
        field
            .nearest(position, EVERYWHERE, Zombie::is_targetable)
            .map(|index| &field.zombies[index])
    });
    let reach = field.defenders[0].stats[Stat::Reach] - 0.5;
    let idle = prey.map_or(0.0, |zombie| (zombie.gap_to(position) - reach).max(0.0));
    // The longer a wave drags on, the bolder it gets.
    let impatience = 0.15 * (field.clock as f32 / ticks(60.0) as f32).max(1.0);
    cornered + if footing { 0.4 } else { 0.0 } + impatience * idle
}

/// The best free tile for a card, if it is ready and worth its sun there.
fn spot_for(field: &Field, card: &Card) -> Option<Vec2> {
    card.refusal(field.wallet.sun).is_none().then_some(())?;
    let needed = match card.potted.plant.row().ability.mechanism {
        Mechanism::Blast(_, Trigger::Fuse) => CROWD,
        Mechanism::Blast(..) => 2,
        _ => 4 * CROWD,
    };
    field.best_spot_for(card).filter(|&(_, caught)| caught >= needed).map(|(position, _)| position)
}
