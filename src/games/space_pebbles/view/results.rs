//! The tally at a run's end: its headline figures, what each ship did, and how far the run got.

use super::pickups::badge;
use super::ships::{COLORS, HULLS, NAMES, pose};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{GOLD, GREY};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect};
use crate::engine::time::{Clock, Ticks};
use crate::engine::ui::hud::{self, HEADLINES_HEIGHT};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::space_pebbles::assets::art;
use crate::games::space_pebbles::data::{SPAWN_RULES, Spawn};
use crate::games::space_pebbles::rules::{Pebbles, Ship};

const CARD_HEIGHT: i32 = 92;
const GAP: i32 = 6;

/// Draws the tally in `area`, `age` after it first appeared.
pub fn draw(game: &Pebbles, area: Rect, age: Ticks, screen: &mut Canvas) {
    let score = hud::counted(game.score, age);
    hud::draw_headlines(&[("Score", &score), ("Time", &Clock(game.tick))], area, screen);

    let stride = (area.width + GAP) / game.ships.len() as i32;
    for (player, ship) in game.ships.iter().enumerate() {
        let card =
            area.part(stride * player as i32, HEADLINES_HEIGHT + 2, stride - GAP, CARD_HEIGHT);
        draw_card(player, ship, card, age, screen);
    }
    let top = HEADLINES_HEIGHT + 2 + CARD_HEIGHT + GAP;
    draw_journey(score.0, area.part(0, top, area.width, 76), screen);
}

fn draw_card(player: usize, ship: &Ship, card: Rect, age: Ticks, screen: &mut Canvas) {
    style::rounded(screen, card, Paint::Tint(GREY[2], 130));
    let area = Rect::around(card.centre(), 204, card.height);
    let turning = pose(ship.level, 270.0 + (age % 720) as f32 / 2.0).scaled(2.6);
    HULLS[player].draw(screen, area.at(36, area.height / 2), &turning);

    Pen::new(COLORS[player]).bold().write(screen, area.at(86, 16), &NAMES[player]);
    let figures = [
        ("Rocks broken", ship.rocks_broken),
        ("Pickups", ship.pickups_taken),
        ("Level", ship.level as u64),
    ];
    for (row, (name, figure)) in (0..).zip(figures) {
        let y = 36 + 16 * row;
        QUIET.write(screen, area.at(86, y), &name);
        TEXT.bold().right().write(screen, area.at(area.width, y), &hud::counted(figure, age));
    }
}

/// A road with a stop for each kind of spawn, lit as far as `score` reaches.
fn draw_journey(score: u64, area: Rect, screen: &mut Canvas) {
    style::rounded(screen, area, Paint::Tint(GREY[2], 130));
    let stride = area.width / SPAWN_RULES.len() as i32;
    let mut last_score = 0;
    for (stop, rule) in (0..).zip(&SPAWN_RULES) {
        let (centre, needed) = (stride / 2 + stride * stop, rule.scores.start);
        let start = (centre - stride + 20).max(10);
        let road = area.part(start, 24, centre - 20 - start, 3);
        style::bar_track(screen, road);
        let share = score.saturating_sub(last_score) as f32 / (needed - last_score) as f32;
        style::bar(screen, road, share, GOLD);
        last_score = needed;

        let (art, name) = match rule.spawn {
            Spawn::Pickup(item) => (badge(item).art, badge(item).name),
            Spawn::Meteor => (&art::METEOR, "METEORS"),
        };
        let (dimming, pen) = if score >= needed { (0, STRONG) } else { (215, QUIET) };
        art.draw(screen, area.at(centre, 25), &Pose::PLAIN.scaled(1.4).tinted(GREY[3], dimming));
        pen.centred().write(screen, area.at(centre, 48), &name);
        QUIET.centred().write(screen, area.at(centre, 60), &Grouped(needed));
    }
}
