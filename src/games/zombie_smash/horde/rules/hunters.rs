//! What one tick of a player's intent does: walking, dashing, reviving, and staying put.

use super::super::data::{
    Breed, DASH, DASH_COOLDOWN, DASH_SPEED, Effect, HUNTER_RADIUS, HUNTER_SPEED, REVIVE_RADIUS,
    REVIVE_TIME, Source, Stat, Strike, TETHER, Threat, Trigger,
};
use super::command::Intent;
use super::damage::Hit;
use super::event::Event;
use super::state::Horde;
use super::triggers::Occasion;
use super::zombie::Zombie;
use crate::engine::geometry::{Disc, Vec2};
use crate::engine::time::{TICK_SECONDS, Ticks, count_down, ticks};

/// Against a walker's: on foot, and when dashing or otherwise unstoppable.
const MASS: f32 = 2.5;
const UNSTOPPABLE_MASS: f32 = 200.0;
/// The pressure at which a player is slowed to the least share of their speed, and that share.
const MAX_PRESSURE: f32 = 0.6;
const MIN_SPEED_SHARE: f32 = 0.35;
/// The share of their speed at which they climb a fence.
const CLIMB_SHARE: f32 = 0.55;
const JUGGERNAUT_DAMAGE: f32 = 40.0;
/// A player who stays this near one spot for this long draws a digger, and then more.
const CAMP_RADIUS: f32 = 1.6;
const CAMP_PATIENCE: Ticks = ticks(6.0);
const DIGGER_PERIOD: Ticks = ticks(3.0);
/// How much wider each digger's mark is than the last.
const DIGGER_GROWTH: f32 = 0.25;

impl Horde {
    pub(super) fn advance_player(
        &mut self,
        number: usize,
        intent: &Intent,
        events: &mut Vec<Event>,
    ) {
        if !self.players[number].is_alive() {
            return self.lie_fallen(number, events);
        }
        let player = &mut self.players[number];
        for timer in [
            &mut player.shield,
            &mut player.flinch,
            &mut player.frenzy,
            &mut player.juggernaut,
            &mut player.dash_cooldown,
        ] {
            count_down(timer);
        }
        player.turn(intent);
        if self.truck.driver != Some(number) {
            self.dash(number, intent, events);
            self.walk(number, intent, events);
        }
        self.handle_weapon(number, intent, events);

        let player = &self.players[number];
        self.trigger(number, Occasion::Tick(player.step.length()), player.position, events);
        if self.clock.is_multiple_of(2) {
            for index in 0..self.players[number].orbiters(self.clock).count() {
                let Some((orbiter, position)) =
                    self.players[number].orbiters(self.clock).nth(index)
                else {
                    break;
                };
                self.apply(orbiter.row().effect, number, position, Vec2::X, events);
            }
        }
        self.draw_diggers(number, events);
    }

    fn dash(&mut self, number: usize, intent: &Intent, events: &mut Vec<Event>) {
        let player = &mut self.players[number];
        let trigger = if count_down(&mut player.dashing) {
            Trigger::Landing
        } else if player.dashing > 0 {
            Trigger::Dashing
        } else if intent.dash && player.dash_cooldown == 0 {
            player.dash_direction = intent.walk.normalize_or(player.direction());
            player.dashing = DASH;
            player.dash_cooldown = (DASH_COOLDOWN as f32 / player.stat(Stat::DashRate)) as Ticks;
            events.push(Event::Dashed { player: number, direction: player.dash_direction });
            Trigger::Dash
        } else {
            return;
        };
        self.trigger(number, Occasion::Plain(trigger), self.players[number].position, events);
    }

    fn walk(&mut self, number: usize, intent: &Intent, events: &mut Vec<Event>) {
        let player = &self.players[number];
        let (from, is_juggernaut) = (player.position, player.juggernaut > 0);
        let is_unstoppable =
            player.dashing > 0 || is_juggernaut || player.stat(Stat::Footing) > 0.0;
        let mass = if is_unstoppable { UNSTOPPABLE_MASS } else { MASS };
        let contact =
            self.crowd.press(Disc { at: from, radius: HUNTER_RADIUS }, mass, Zombie::mass);
        let step = if player.dashing > 0 {
            player.dash_direction * DASH_SPEED * TICK_SECONDS
        } else {
            let footing = if self.terrain.walls.contain(from) { CLIMB_SHARE } else { 1.0 };
            let share = footing * contact.freedom(MAX_PRESSURE).max(MIN_SPEED_SHARE);
            let speed = HUNTER_SPEED * player.stat(Stat::Speed) * share;
            intent.walk.clamp_length_max(1.0) * speed * TICK_SECONDS
                + contact.push.clamp_length_max(0.1)
        };
        self.move_player(number, step, HUNTER_RADIUS);
        if is_juggernaut {
            let hit =
                Hit { knockback: 8.0, ..Hit::new(Source::Trample, number, JUGGERNAUT_DAMAGE) };
            self.hurt_all(Disc { at: from, radius: 3.0 * HUNTER_RADIUS }, from, hit, events);
        }
    }

    /// Moves a player as far as walls allow, and no farther from a friend than the screen does.
    pub(super) fn move_player(&mut self, number: usize, mut step: Vec2, radius: f32) {
        let from = self.players[number].position;
        for (_, friend) in self.living_players() {
            let (gap, next_gap) =
                ((from - friend.position).abs(), (from + step - friend.position).abs());
            step = Vec2::select(next_gap.cmpgt(gap.max(TETHER)), Vec2::ZERO, step);
        }
        let player = &mut self.players[number];
        player.position = self.terrain.hunter_walls.slide(from, step, radius);
        player.step = player.position - from;
    }

    fn lie_fallen(&mut self, number: usize, events: &mut Vec<Event>) {
        let position = self.players[number].position;
        let Some((_, friend)) = self.nearest_player(position) else { return };
        let is_left_behind = self
            .living_players()
            .any(|(_, other)| (other.position - position).abs().cmpgt(TETHER).any());
        let fallen = &mut self.players[number];
        if is_left_behind {
            // They are brought along, so that nobody is tied to the spot or out of the picture.
            fallen.position = friend;
        } else if friend.distance(position) > REVIVE_RADIUS {
            fallen.revival = fallen.revival.saturating_sub(1);
        } else if fallen.revival + 1 < REVIVE_TIME {
            fallen.revival += 1;
        } else {
            self.revive(number, events);
            self.apply(Effect::Shockwave { radius: 1.5 }, number, position, Vec2::X, events);
        }
    }

    fn draw_diggers(&mut self, number: usize, events: &mut Vec<Event>) {
        let player = &mut self.players[number];
        let position = player.position;
        if position.distance(player.camp) > CAMP_RADIUS {
            (player.camp, player.camped) = (position, 0);
        }
        if self.options.threat < Threat::Hungry || self.clock < Breed::Digger.row().joins {
            return;
        }
        player.camped += 1;
        if let Some(overstay) = player.camped.checked_sub(CAMP_PATIENCE)
            && overstay.is_multiple_of(DIGGER_PERIOD)
        {
            let growth = DIGGER_GROWTH * (overstay / DIGGER_PERIOD) as f32;
            self.mark(Strike::Digger, number, position, position, events).radius += growth;
        }
    }
}
