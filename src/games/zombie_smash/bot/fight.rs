//! How the bot fights. It scores standing still and each of the eight ways to walk, takes the
//! best, turns towards a target, and attacks when that would hit a zombie and not its partner.

use crate::engine::geometry::{Disc, Vec2, degrees_of, turn_between, vec2};
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{Hitbox, Weapon};
use crate::games::zombie_smash::rules::{Attack, Battle, Body, Intent, Kind, Player};

/// How far around itself it watches for danger.
const ALERT_RADIUS: f32 = 1.1;
/// How far ahead it imagines itself when it scores a way to walk.
const LOOK_AHEAD: f32 = 0.12;
/// It hates to have a zombie's body nearer to its own centre than this.
const COMFORT: f32 = 0.36;
/// It keeps this far from walls, to have somewhere to run.
const WALL_MARGIN: f32 = 0.6;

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

/// Each player's intent. `prizes` are positions worth walking to.
pub fn intents(battle: &Battle, prizes: &mut dyn Iterator<Item = Vec2>) -> [Intent; PLAYERS] {
    let focus = battle.focus();
    let prize = prizes.min_by(|a, b| focus.distance(*a).total_cmp(&focus.distance(*b)));
    let mut intents = [Intent::default(); PLAYERS];
    for (number, me) in battle.living_players() {
        let partner = battle.living_players().find(|(other, _)| *other != number);
        intents[number] =
            Fighter { battle, me, partner: partner.map(|(_, player)| &player.body) }.intent(prize);
    }
    intents
}

struct Fighter<'a> {
    battle: &'a Battle,
    me: &'a Player,
    partner: Option<&'a Body>,
}

impl Fighter<'_> {
    fn intent(&self, prize: Option<Vec2>) -> Intent {
        let (me, weapon) = (self.me, self.me.weapon());
        let attack = Attack::new(me, weapon);
        let spares_partner = !self.battle.friendly_fire
            || self
                .partner
                .is_none_or(|partner| !attack.touches(Disc { radius: 0.2, ..partner.disc() }));
        let target = self.target();

        let walk = self.best_way(target.map(|body| body.at), prize);
        let Some(target) = target else {
            // Attacking in an empty arena calls up the next zombie, and a blade does it for free.
            let hurry = spares_partner && prize.is_none();
            return Intent { walk, attack: hurry, reload: true, ..Intent::default() };
        };

        let error = turn_between(me.facing, degrees_of(target.at - me.body.at));
        let turn = error.signum() as i8;
        Intent {
            walk,
            turn: if error.abs() > me.turn_step(turn) * 0.7 { turn } else { 0 },
            attack: spares_partner && attack.touches(target.disc()),
            next_weapon: self.best_weapon(target) != weapon,
            ..Intent::default()
        }
    }

    /// The zombie that most needs killing: near, and not far round from the way that it faces.
    fn target(&self) -> Option<&Body> {
        let (at, direction) = (self.me.body.at, self.me.direction());
        let mut best = (f32::MAX, None);
        // Looking near first saves looking through a whole crowd.
        for radius in [ALERT_RADIUS, 3.0, self.battle.size.length()] {
            self.battle.zombies_in(&Disc { at, radius }, &mut |zombie| {
                let way = zombie.body.at - at;
                let boss_bonus = if zombie.kind == Kind::Honcho { 0.3 } else { 0.0 };
                let cost = way.length() - 0.12 * way.normalize().dot(direction) - boss_bonus;
                if cost < best.0 {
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
        self.battle.zombies_in(&Disc { at: target.at, radius: 0.45 }, &mut |_| crowd += 1.0);
        let worth = |weapon: Weapon| {
            let victims = match weapon.row().hitbox {
                Hitbox::Square { side } => 1.0 + crowd * (side + 0.2) * (side + 0.2),
                Hitbox::Cone { .. } => 1.0 + crowd * 0.55,
                Hitbox::Bullet { pierces, .. } => 1.0 + if pierces { crowd * 0.08 } else { 0.0 },
            };
            // It favours what it holds, or it would never finish a reload.
            let habit = if weapon == me.weapon() { 1.25 } else { 1.0 };
            me.damage(weapon).min(self.battle.walker_stats.hp) * victims * habit
                / weapon.row().cooldown as f32
        };
        let usable = me.carried.iter().copied().filter(|&weapon| !me.is_dry(weapon));
        usable.max_by(|a, b| worth(*a).total_cmp(&worth(*b))).unwrap_or(me.weapon())
    }

    fn best_way(&self, target: Option<Vec2>, prize: Option<Vec2>) -> Vec2 {
        let (at, size) = (self.me.body.at, self.battle.size);
        let range = match self.me.weapon().row().hitbox {
            Hitbox::Square { side } => side + 0.08,
            Hitbox::Cone { radius, .. } => radius * 0.7,
            Hitbox::Bullet { .. } => 1.4,
        };
        // DNA comes to it at the level's end anyway, but a crate must be fetched.
        let greed = if self.battle.drops_dna { 0.6 } else { 1.6 };
        let positions = WAYS.map(|way| at + way.normalize_or_zero() * LOOK_AHEAD);
        let mut costs = positions.map(|position| {
            let into_walls = (WALL_MARGIN - position.min(size - position)).max(Vec2::ZERO);
            let jostle =
                self.partner.map_or(0.0, |partner| (0.9 - partner.at.distance(position)).max(0.0));
            target.map_or(0.0, |target| (target.distance(position) - range).abs())
                + prize.map_or(0.0, |prize| prize.distance(position) * greed)
                + into_walls.length_squared() * 3.0
                + jostle
        });
        let (mut crowd, mut towards_crowd) = (0.0, Vec2::ZERO);
        self.battle.zombies_in(&Disc { at, radius: ALERT_RADIUS }, &mut |zombie| {
            (crowd, towards_crowd) = (crowd + 1.0, towards_crowd + (zombie.body.at - at));
            for (cost, position) in costs.iter_mut().zip(positions) {
                let threat =
                    (COMFORT + zombie.body.radius - zombie.body.at.distance(position)).max(0.0);
                *cost += threat * threat * 120.0;
            }
        });
        // Backing straight away from a crowd ends in a corner, so it circles the arena's middle.
        let from_middle = (at - size / 2.0) / size;
        let lap = (from_middle.perp().normalize_or(Vec2::X)
            + from_middle * (0.33 - from_middle.length()) * 30.0)
            .normalize_or_zero();
        let pressed = target.is_some_and(|target| target.distance(at) < range.min(0.8) - 0.05);
        let urge = if pressed { ((crowd - 4.0) * 0.3f32).clamp(0.0, 3.0) } else { 0.0 };
        let wish = lap * urge - (towards_crowd * 0.05).clamp_length_max(0.5);
        let cost = |way: usize| costs[way] - (positions[way] - at).dot(wish);
        WAYS[(0..WAYS.len()).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0)]
    }
}
