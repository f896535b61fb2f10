//! How the bot fights. It scores standing still and each of the eight ways to walk, takes the
//! best, turns towards a target, and attacks when that would hit a zombie and not its partner.

use crate::engine::geometry::{Disc, Vec2, degrees_of, vec2};
use crate::engine::time::{TICK_SECONDS, Ticks};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{
    ARENA, BODY_RADIUS, Hitbox, PLAYER_EDGE_MARGIN, SWING_GAP, Trait, Weapon,
};
use crate::games::zombie_smash::rules::{
    Attack, Battle, Body, Campaign, Intent, Kind, Player, floor,
};

/// How far around itself it watches for danger.
const ALERT_RADIUS: f32 = 1.1;
/// How far ahead it imagines itself when it scores a way to walk: a step, and a few.
const NEAR_LOOK: f32 = 0.12;
const FAR_LOOK: f32 = 0.45;
/// It hates to have a zombie's body nearer to its own centre than this.
const COMFORT: f32 = 0.4;
/// It keeps this far from the floor's edge, to have somewhere to run.
const EDGE_MARGIN: f32 = 1.0;
/// The weights of those two dislikes, against a metre's distance from its best range.
const ZOMBIE_FEAR: f32 = 60.0;
const EDGE_FEAR: f32 = 6.0;
/// The weight of running a lap when it is pressed against the edge, and the most pressure counted.
const LAP_URGE: f32 = 0.7;
const MAX_PRESSURE: f32 = 4.0;

const WAYS: [Vec2; 9] = [
    Vec2::ZERO,
    Vec2::X,
    Vec2::Y,
    Vec2::NEG_X,
    Vec2::NEG_Y,
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
    vec2(1.0, -1.0),
    vec2(-1.0, -1.0),
];

/// Each player's intent, for hands that will act on it `reaction` ticks from now.
pub fn intents(game: &Campaign, reaction: Ticks) -> [Intent; PLAYERS] {
    let battle = &game.battle;
    // It must see one change of weapon happen before it asks for another.
    let may_switch = game.tick.is_multiple_of(u64::from(reaction) + 1);
    let mut intents = [Intent::default(); PLAYERS];
    for (index, me) in battle.living_players() {
        let partner = battle.living_players().find(|(other, _)| *other != index);
        let partner = partner.map(|(_, player)| &player.body);
        let overshoot = me.value(Trait::Speed) * reaction as f32 * TICK_SECONDS;
        intents[index] = Fighter { battle, me, partner, overshoot }.intent(may_switch);
    }
    intents
}

struct Fighter<'a> {
    battle: &'a Battle,
    me: &'a Player,
    partner: Option<&'a Body>,
    /// How far it walks on after deciding to stop.
    overshoot: f32,
}

impl Fighter<'_> {
    fn intent(&self, may_switch: bool) -> Intent {
        let (me, weapon, target) = (self.me, self.me.weapon(), self.target());
        let walk = self.best_way(target.map(|body| body.at));
        let Some(target) = target else {
            return Intent { walk, reload: true, ..Intent::default() };
        };

        let attack = Attack::new(me, weapon);
        let spares_partner = !self.battle.friendly_fire
            || self
                .partner
                .is_none_or(|partner| !attack.touches(Disc { radius: 0.2, ..partner.disc() }));
        // The slower it is, the sooner it must pull the trigger.
        let in_reach =
            attack.touches(Disc { radius: target.radius + self.overshoot, ..target.disc() });
        Intent {
            walk,
            aim: Some(degrees_of(target.at - me.body.at)),
            attack: spares_partner && in_reach,
            next_weapon: may_switch && me.reloading == 0 && self.best_weapon(target) != weapon,
            ..Intent::default()
        }
    }

    /// The zombie that most needs killing: near, and not far round from the way that it faces.
    fn target(&self) -> Option<&Body> {
        let (at, direction) = (self.me.body.at, self.me.direction());
        let mut best = (f32::MAX, None);
        // Looking near first saves looking through a whole crowd.
        for radius in [ALERT_RADIUS, 3.0, ARENA.length()] {
            self.battle.zombies_in(&Disc { at, radius }, |zombie| {
                let way = zombie.body.at - at;
                let boss_bonus = if zombie.kind == Kind::Honcho { 0.3 } else { 0.0 };
                let cost = way.length() - 0.12 * way.normalize().dot(direction) - boss_bonus;
                if cost < best.0 && !self.battle.is_shielded(zombie) {
                    best = (cost, Some(&zombie.body));
                }
            });
            if best.1.is_some() {
                break;
            }
        }
        best.1
    }

    /// The carried weapon that would do the most harm from here.
    fn best_weapon(&self, target: &Body) -> Weapon {
        let me = self.me;
        let mut crowd = 0.0;
        self.battle.zombies_in(&Disc { at: target.at, radius: 0.45 }, |_| crowd += 1.0);
        let worth = |weapon: Weapon| {
            let victims = match weapon.row().hitbox {
                Hitbox::Square { side } => 1.0 + crowd * (side + 0.2) * (side + 0.2),
                Hitbox::Cone { .. } => 1.0 + crowd * 0.55,
                Hitbox::Bullet { pierces, .. } => 1.0 + if pierces { crowd * 0.08 } else { 0.0 },
            };
            // It favours what it holds, or it would never finish a reload.
            let habit = if weapon == me.weapon() { 1.6 } else { 1.0 };
            me.damage(weapon).min(self.battle.walker_stats.hp) * victims * habit
                / weapon.row().cooldown as f32
        };
        let usable = me.carried.iter().copied().filter(|&weapon| !me.is_dry(weapon));
        usable.max_by(|a, b| worth(*a).total_cmp(&worth(*b))).unwrap_or(me.weapon())
    }

    fn best_way(&self, target: Option<Vec2>) -> Vec2 {
        let mut costs = WAYS.map(|way| self.cost_to_stand(self.ahead(way, NEAR_LOOK), target));
        // A way out must be clear beyond its first step, or it ends pinned against the edge.
        let paths = WAYS.map(|way| [self.ahead(way, NEAR_LOOK), self.ahead(way, FAR_LOOK)]);
        let mut pressure = 0.0f32;
        self.battle.zombies_in(&Disc { at: self.me.body.at, radius: ALERT_RADIUS }, |zombie| {
            pressure += (ALERT_RADIUS - zombie.body.at.distance(self.me.body.at)).max(0.0);
            let threat = |position: Vec2| {
                (COMFORT + zombie.body.radius - zombie.body.at.distance(position)).max(0.0).powi(2)
            };
            for (cost, [near, far]) in costs.iter_mut().zip(paths) {
                *cost += (threat(near) + threat(far)) * ZOMBIE_FEAR;
            }
        });
        // Backing straight away from a crowd ends at the edge, so there it runs a lap instead.
        let at = self.me.body.at;
        let lap = (at - floor::clamp(at, floor::CORNER_RADIUS)).perp().normalize_or_zero();
        let urge =
            pressure.min(MAX_PRESSURE) * (EDGE_MARGIN - floor::depth(at)).max(0.0) * LAP_URGE;
        let cost = |way: usize| costs[way] - WAYS[way].normalize_or_zero().dot(lap) * urge;
        WAYS[(0..WAYS.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0)]
    }

    /// Where walking `distance` along `way` would end.
    fn ahead(&self, way: Vec2, distance: f32) -> Vec2 {
        let body = self.me.body;
        floor::clamp(body.at + way.normalize_or_zero() * distance, body.radius + PLAYER_EDGE_MARGIN)
    }

    /// How poor `position` is, apart from the danger there.
    fn cost_to_stand(&self, position: Vec2, target: Option<Vec2>) -> f32 {
        let range = match self.me.weapon().row().hitbox {
            Hitbox::Square { side } => SWING_GAP + side - BODY_RADIUS,
            Hitbox::Cone { radius, .. } => radius * 0.7,
            Hitbox::Bullet { .. } => 0.7,
        };
        // It stops closing in early, or it would walk on into the target's arms.
        let off_range = target.map_or(0.0, |target| {
            let distance = target.distance(position);
            (range - distance).max(distance - range - self.overshoot).max(0.0)
        });
        let into_edge = (EDGE_MARGIN - floor::depth(position)).max(0.0);
        let jostle =
            self.partner.map_or(0.0, |partner| (0.9 - partner.at.distance(position)).max(0.0));
        off_range + into_edge * into_edge * EDGE_FEAR + jostle
    }
}
