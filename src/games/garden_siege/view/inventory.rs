//! The hero's attributes and items, as the shop, the pause screen and the results list them.

use super::description::{Background, Description, Tone};
use super::sprites::Sprites;
use super::{describe, describe_attributes, drawings};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::palette::{BONE, GREY};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pose, Rect, rect};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::garden_siege::data::{Attribute, Attributes};
use crate::games::garden_siege::rules::{Adventure, Phase, RunState};

/// The thing under the pointer: where it is, and a description on it.
pub type Hover = Option<(Rect, Description)>;

const ROW: i32 = 12;
/// How tall the list of attributes is.
pub const ATTRIBUTES_HEIGHT: i32 = ROW * Attribute::COUNT as i32;

/// Lists the attributes, each with what `change` would make of it.
pub fn draw_attributes(
    hero: &Attributes,
    change: &Attributes,
    area: Rect,
    pointer: Option<IVec2>,
    screen: &mut Canvas,
) -> Hover {
    let mut hover = None;
    for (index, &attribute) in (0..).zip(Attribute::ALL) {
        let (row, points) = (area.part(0, index * ROW, area.width, ROW), hero[attribute]);
        if pointer.is_some_and(|position| row.contains(position)) {
            screen.fill(row, Paint::Solid(GREY[2]));
            hover = Some((row, describe_attributes::description(attribute, hero)));
        }
        drawings::icon(attribute).draw_within(screen, row.at(7, ROW / 2), 10, Pose::PLAIN);
        QUIET.write(screen, row.at(16, 2), &attribute.row().name);
        let pen = |points: i32| {
            Background::Dark
                .pen([Tone::Bad, Tone::Plain, Tone::Good][(points.signum() + 1) as usize])
                .right()
        };
        let corner = row.at(row.width - 2, 2);
        match change[attribute] {
            0 => pen(points.min(0)).write(screen, corner, &points),
            gain => pen(gain).write(screen, corner, &format_args!("{points}→{}", points + gain)),
        }
    }
    hover
}

/// Shows every owned item with its count. When there are many, they overlap to fit.
pub fn draw_items(
    state: &RunState,
    sprites: &Sprites,
    area: Rect,
    pointer: Option<IVec2>,
    screen: &mut Canvas,
) -> Hover {
    let count = state.owned().count() as i32;
    if count == 0 {
        QUIET.centred().write(screen, area.at(area.width / 2, 10), &"No items");
    }
    let fits = |side: &i32| (area.width / side) * (area.height / side) >= count;
    let side = (6..=27).rev().find(fits).unwrap_or(6);
    let (columns, mut hover) = (area.width / side, None);
    for (index, entry) in (0..).zip(state.owned()) {
        let cell = area.part(index % columns * side, index / columns * side, side, side);
        if pointer.is_some_and(|position| cell.contains(position)) {
            screen.frame(cell, Paint::Solid(BONE));
            let hero = state.attributes();
            let mut description = describe::entry(entry, state, &hero);
            describe::add_combination(&mut description, entry, state, &hero);
            hover = Some((cell, description));
        }
        sprites.item(entry.icon, side < 26).draw(screen, cell.centre());
        if entry.owned > 1 {
            TEXT.outlined().right().write(screen, cell.at(side, side - 8), &entry.owned);
        }
    }
    hover
}

/// Fills the margins on each side of the pause menu.
pub fn draw_beside_pause(
    run: &Adventure,
    sprites: &Sprites,
    pointer: Option<IVec2>,
    screen: &mut Canvas,
) {
    let hero =
        if run.phase == Phase::Fighting { run.field.attributes } else { run.state.attributes() };
    let [left, right] = [(30, "Attributes"), (430, "Items")].map(|(x, title)| {
        let area = rect(x, 80, 180, ATTRIBUTES_HEIGHT + 28);
        style::panel(screen, area, GREY[3]);
        STRONG.bold().centred().write(screen, area.at(area.width / 2, 7), &title);
        area.part(6, 21, area.width - 12, ATTRIBUTES_HEIGHT)
    });
    let attribute = draw_attributes(&hero, &Attributes::default(), left, pointer, screen);
    if let Some((subject, description)) =
        draw_items(&run.state, sprites, right, pointer, screen).or(attribute)
    {
        // The menu is drawn later, so the description must stay in its own margin.
        let middle = if left.contains(subject.centre()) { left } else { right }.centre().x;
        description.pop_up(subject, Rect::around(ivec2(middle, HEIGHT / 2), 170, HEIGHT), screen);
    }
}
