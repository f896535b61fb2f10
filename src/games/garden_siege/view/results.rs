//! A finished run's tally: how far it got, and what it was built from.

use super::inventory;
use super::sprites::Sprites;
use crate::engine::gfx::palette::{EARTH, GREY};
use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::time::{Clock, Ticks};
use crate::engine::ui::hud::{self, HEADLINES_HEIGHT};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::garden_siege::rules::{Adventure, Phase};

pub fn draw(run: &Adventure, sprites: &Sprites, area: Rect, age: Ticks, screen: &mut Canvas) {
    let (wave, kills) = (run.wave(), hud::counted(run.kills(), age));
    hud::draw_headlines(
        &[("Wave", &wave), ("Time", &Clock(run.tick)), ("Kills", &kills)],
        area,
        screen,
    );

    let [plants, items] = [(0, "Garden"), (area.width / 2 + 3, "Items")].map(|(x, title)| {
        let panel = area.part(x, HEADLINES_HEIGHT + 2, area.width / 2 - 3, 164);
        style::rounded(screen, panel, Paint::Solid(GREY[2]));
        STRONG.bold().centred().write(screen, panel.at(panel.width / 2, 6), &title);
        panel.part(4, 18, panel.width - 8, panel.height - 20)
    });
    inventory::draw_items(&run.state, sprites, items, None, screen);
    for (index, (_, potted)) in (0..).zip(run.state.garden.sprouted()) {
        let cell = plants.part(index % 6 * 36, index / 6 * 36, 34, 34);
        style::rounded(screen, cell, Paint::Solid(EARTH[1]));
        sprites.draw_plant(potted.plant, cell.centre(), screen);
        TEXT.outlined().right().write(screen, cell.at(33, 26), &potted.levels());
    }
    if run.state.garden.sprouted().next().is_none() {
        QUIET.centred().write(screen, plants.at(plants.width / 2, 10), &"Nothing sprouted");
    }
    if run.phase == Phase::Lost {
        let hint = "With nobody left to chase, the zombies have turned on each other.";
        QUIET.centred().write(screen, area.at(area.width / 2, area.height - 12), &hint);
    }
}
