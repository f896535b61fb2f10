//! The hero's attributes and items, as the shop, the pause screen and the results list them.

use super::description::{Background, Tone};
use super::sprites::Sprites;
use super::{describe, describe_attributes, drawings};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::palette::GREY;
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pose, Rect, rect};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::garden_siege::data::{Attribute, Attributes};
use crate::games::garden_siege::rules::{Adventure, ItemEntry, Phase, RunState};

const ROW: i32 = 12;
pub const ATTRIBUTES_HEIGHT: i32 = ROW * Attribute::COUNT as i32;

/// Each attribute, with its row of a list in `area`.
pub fn attribute_rows(area: Rect) -> impl Iterator<Item = (Rect, Attribute)> {
    (0..)
        .zip(Attribute::ALL)
        .map(move |(index, &attribute)| (area.part(0, index * ROW, area.width, ROW), attribute))
}

/// Each owned item, with its cell of a grid in `area`. When there are many, the cells shrink to fit.
pub fn item_cells(state: &RunState, area: Rect) -> impl Iterator<Item = (Rect, &ItemEntry)> {
    let count = state.owned().count() as i32;
    let fits = |side: &i32| (area.width / side) * (area.height / side) >= count;
    let side = (6..=27).rev().find(fits).unwrap_or(6);
    let columns = area.width / side;
    (0..).zip(state.owned()).map(move |(index, entry)| {
        (area.part(index % columns * side, index / columns * side, side, side), entry)
    })
}

/// Lists the attributes, each with what it would become `after` a purchase.
pub fn draw_attributes(hero: &Attributes, after: &Attributes, area: Rect, screen: &mut Canvas) {
    for (row, attribute) in attribute_rows(area) {
        drawings::icon(attribute).draw_within(screen, row.at(7, ROW / 2), 10, Pose::PLAIN);
        QUIET.write(screen, row.at(16, 2), &attribute.row().name);
        let pen = |points: i32| {
            let tone = [Tone::Bad, Tone::Plain, Tone::Good][(points.signum() + 1) as usize];
            Background::Dark.pen(tone).right()
        };
        let (corner, points) = (row.at(row.width - 2, 2), hero[attribute]);
        match after[attribute] - points {
            0 => pen(points.min(0)).write(screen, corner, &points),
            gain => pen(gain).write(screen, corner, &format_args!("{points}→{}", points + gain)),
        }
    }
}

pub fn draw_items(state: &RunState, sprites: &Sprites, area: Rect, screen: &mut Canvas) {
    if state.owned().next().is_none() {
        QUIET.centred().write(screen, area.at(area.width / 2, 10), &"No items");
    }
    for (cell, entry) in item_cells(state, area) {
        sprites.item(entry.icon, cell.width < 26).draw(screen, cell.centre());
    }
    for (cell, entry) in item_cells(state, area).filter(|(_, entry)| entry.owned > 1) {
        TEXT.outlined().right().write(screen, cell.at(cell.width, cell.height - 8), &entry.owned);
    }
}

/// Marks a row or cell as the one that a tooltip is about. It goes under what is listed.
pub fn highlight(area: Rect, screen: &mut Canvas) {
    screen.fill(area, Paint::Solid(GREY[3]));
}

/// Fills the margins on each side of the pause menu.
pub fn draw_beside_pause(
    run: &Adventure,
    sprites: &Sprites,
    pointer: Option<IVec2>,
    screen: &mut Canvas,
) {
    let state = &run.state;
    let hero = if run.phase == Phase::Fighting { run.field.attributes } else { state.attributes() };
    let [left, right] = [(30, state.gardener.row().name), (430, "Items")].map(|(x, title)| {
        let area = rect(x, 80, 180, ATTRIBUTES_HEIGHT + 28);
        style::panel(screen, area, GREY[3]);
        STRONG.bold().centred().write(screen, area.at(area.width / 2, 7), &title);
        area.part(6, 21, area.width - 12, ATTRIBUTES_HEIGHT)
    });
    let is_pointed_at = |area: Rect| pointer.is_some_and(|position| area.contains(position));
    let attribute = attribute_rows(left).find(|&(row, _)| is_pointed_at(row));
    let item = item_cells(state, right).find(|&(cell, _)| is_pointed_at(cell));
    let tooltip = attribute
        .map(|(row, attribute)| {
            (row, left, describe_attributes::description(attribute, state, &hero))
        })
        .or(item.map(|(cell, entry)| (cell, right, describe::item_in_full(entry, state, &hero))));
    if let Some((subject, ..)) = tooltip {
        highlight(subject, screen);
    }
    draw_attributes(&hero, &hero, left, screen);
    draw_items(state, sprites, right, screen);
    if let Some((subject, panel, description)) = tooltip {
        // The menu is drawn later, so the tooltip must stay in its own margin.
        let margin = Rect::around(ivec2(panel.centre().x, HEIGHT / 2), 176, HEIGHT);
        description.pop_up(subject, margin, screen);
    }
}
