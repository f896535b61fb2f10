//! What each event looks like.

use super::View;
use super::pickups::badge;
use super::ships::{COLORS, NAMES};
use crate::engine::game::Stage;
use crate::engine::geometry::{Vec2, degrees_of};
use crate::engine::gfx::Color;
use crate::engine::gfx::effects::{Form, Speck};
use crate::engine::gfx::palette::{BLUE, BONE, GREY, PURPLE, RED};
use crate::engine::time::ticks;
use crate::games::space_pebbles::data::{
    BIG_BOOST, BLAST_RADIUS, Item, Kind, SHIELD_RADIUS, SMALL_BOOST,
};
use crate::games::space_pebbles::rules::{Event, Pebbles, Rock, Ship};

impl View {
    /// Starts the particles, rings and shake that go with one event.
    pub(super) fn react(&mut self, game: &Pebbles, event: Event, stage: &mut Stage) {
        match event {
            Event::Launched { player } => {
                let at = game.ships[player].body.at;
                self.ring(at, 90.0, COLORS[player]);
                self.ships.burst(player, at, 40, &mut self.rng);
                self.label(NAMES[player], at, COLORS[player]);
            }
            Event::Fired { player } => self.muzzle_flashes(&game.ships[player]),
            Event::RockBroke { rock, direction } => self.break_rock(&rock, direction),
            Event::Deflected { player, direction } => self.strike_shield(game, player, direction),
            Event::ShieldSpent { player } => {
                self.label("No shield", game.ships[player].body.at, RED[3])
            }
            Event::Wrecked { player } => self.wreck(player, game.ships[player].body.at),
            Event::ShipEarned { player } => {
                let at = game.ships[player].body.at;
                self.ring(at, 70.0, COLORS[player]);
                self.label("Extra ship!", at, COLORS[player]);
            }
            Event::Appeared { item: Item::SmallBoost, .. } => {}
            Event::Appeared { item, at } => {
                self.ring(at, 44.0, badge(item).color);
                self.label(badge(item).name, at, badge(item).color);
            }
            Event::Taken { player, item } => self.reward(&game.ships[player], item),
            Event::Detonated { at } => self.detonate(at),
            Event::MeteorSent | Event::Lost => {}
        }
        if matches!(event, Event::Wrecked { .. } | Event::Detonated { .. }) {
            stage.hit_stop = true;
        }
        match event {
            Event::Wrecked { player } => stage.rumble[player] = 1.0,
            Event::Deflected { player, .. } => stage.rumble[player] = 0.3,
            _ => {}
        }
    }

    fn muzzle_flashes(&mut self, ship: &Ship) {
        for gun in ship.weapon().guns {
            let at = ship.body.at + ship.nose().rotate(gun.muzzle + Vec2::X * 6.0);
            self.effects.add(Form::Star { direction: ship.nose(), size: 4.0 }, at, 4);
        }
    }

    fn break_rock(&mut self, rock: &Rock, direction: Vec2) {
        let (at, radius) = (rock.body.at, rock.body.radius);
        self.rocks.shatter(rock, direction, &mut self.rng);
        self.effects.add(Form::Star { direction, size: 5.0 + radius * 0.6 }, at, 8);
        self.effects.add(Form::Ring { radius: radius * 2.0, color: GREY[4] }, at, 14);
        self.effects.scatter(Speck::Spark, at, 8, 3.0, direction);
        self.effects.scatter(Speck::Smoke, at, radius as u32, 1.0, Vec2::ZERO);
        match rock.kind {
            Kind::Meteor => self.fireball(at, 26.0),
            Kind::Large => self.shake.kick(2.0),
            Kind::Medium | Kind::Small => {}
        }
    }

    fn strike_shield(&mut self, game: &Pebbles, player: usize, direction: Vec2) {
        let (at, radius) = (game.ships[player].body.at, SHIELD_RADIUS + 6.0);
        let arc = Form::Arc { degrees: degrees_of(direction), radius, side: 1.0, color: BONE };
        self.effects.add(arc, at, 12);
        self.effects.scatter(Speck::Magic, at + direction * SHIELD_RADIUS, 8, 1.6, direction);
        self.ships.ripple(player);
        self.shake.kick(2.0);
    }

    fn wreck(&mut self, player: usize, at: Vec2) {
        self.fireball(at, 38.0);
        self.ring(at, 80.0, COLORS[player]);
        self.ships.burst(player, at, 120, &mut self.rng);
        self.shake.kick(7.0);
        self.vignette = 1.0;
    }

    fn reward(&mut self, ship: &Ship, item: Item) {
        let (at, color) = (ship.body.at, badge(item).color);
        match item {
            Item::BigBoost => self.effects.add(Form::Gain { number: BIG_BOOST, color }, at, 50),
            Item::SmallBoost => self.effects.add(Form::Gain { number: SMALL_BOOST, color }, at, 50),
            Item::LevelUp => self.label(ship.weapon().name, at, color),
            Item::Bomb => {}
        }
        self.ring(at, 36.0, color);
        self.effects.scatter(Speck::Magic, at, 20, 2.4, Vec2::ZERO);
    }

    fn detonate(&mut self, at: Vec2) {
        self.fireball(at, 60.0);
        self.ring(at, BLAST_RADIUS * 2.6, BLUE[4]);
        self.ring(at, BLAST_RADIUS * 1.6, PURPLE[2]);
        self.effects.scatter(Speck::Glitter, at, 220, 11.0, Vec2::ZERO);
        self.effects.scatter(Speck::Magic, at, 140, 9.0, Vec2::ZERO);
        self.shake.kick(14.0);
    }

    fn fireball(&mut self, at: Vec2, radius: f32) {
        for _ in 0..18 {
            let travel = self.rng.direction() * self.rng.between(0.2, 1.0) * radius;
            let puff = Form::Puff { travel, size: radius * 0.3 };
            self.effects.add(puff, at, self.rng.whole(18..=36));
        }
        self.effects.scatter(Speck::Spark, at, 50, radius * 0.14, Vec2::ZERO);
    }

    fn ring(&mut self, at: Vec2, radius: f32, color: Color) {
        self.effects.add(Form::Ring { radius, color }, at, ticks(0.6));
    }

    fn label(&mut self, text: &'static str, at: Vec2, color: Color) {
        self.effects.add(Form::Words { number: 0, text, color }, at, ticks(1.5));
    }
}
