//! The hero's attributes and items, as the shop, the pause screen and the results list them.

use super::note::{Ground, Note, Tone};
use super::sprites::Sprites;
use super::{attribute_words, pictures, words};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::palette::{BONE, GREY};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pose, Rect, rect};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::garden_siege::data::{Attribute, Attributes};
use crate::games::garden_siege::rules::{Adventure, Estate, Phase};

/// The thing under the pointer: where it is, and a note on it.
pub type Hover = Option<(Rect, Note)>;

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
    for (number, &attribute) in (0..).zip(Attribute::ALL) {
        let (row, points) = (area.part(0, number * ROW, area.width, ROW), hero[attribute]);
        if pointer.is_some_and(|at| row.contains(at)) {
            screen.fill(row, Paint::Solid(GREY[2]));
            hover = Some((row, attribute_words::note(attribute, hero)));
        }
        pictures::sign(attribute).draw_within(screen, row.at(7, ROW / 2), 10, Pose::PLAIN);
        QUIET.write(screen, row.at(16, 2), &attribute.row().name);
        let pen = |points: i32| {
            Ground::Dark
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
    estate: &Estate,
    sprites: &Sprites,
    area: Rect,
    pointer: Option<IVec2>,
    screen: &mut Canvas,
) -> Hover {
    let count = estate.owned().count() as i32;
    if count == 0 {
        QUIET.centred().write(screen, area.at(area.width / 2, 10), &"No items");
    }
    let fits = |side: &i32| (area.width / side) * (area.height / side) >= count;
    let side = (6..=27).rev().find(fits).unwrap_or(6);
    let (columns, mut hover) = (area.width / side, None);
    for (number, ware) in (0..).zip(estate.owned()) {
        let cell = area.part(number % columns * side, number / columns * side, side, side);
        if pointer.is_some_and(|at| cell.contains(at)) {
            screen.frame(cell, Paint::Solid(BONE));
            let hero = estate.attributes();
            let mut note = words::ware(ware, estate, &hero);
            words::add_combination(&mut note, ware, estate, &hero);
            hover = Some((cell, note));
        }
        sprites.item(ware.icon, side < 26).draw(screen, cell.centre());
        if ware.owned > 1 {
            TEXT.outlined().right().write(screen, cell.at(side, side - 8), &ware.owned);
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
        if run.phase == Phase::Fighting { run.field.attributes } else { run.estate.attributes() };
    let [left, right] = [(30, "Attributes"), (430, "Items")].map(|(x, title)| {
        let area = rect(x, 80, 180, ATTRIBUTES_HEIGHT + 28);
        style::panel(screen, area, GREY[3]);
        STRONG.bold().centred().write(screen, area.at(area.width / 2, 7), &title);
        area.part(6, 21, area.width - 12, ATTRIBUTES_HEIGHT)
    });
    let attribute = draw_attributes(&hero, &Attributes::default(), left, pointer, screen);
    if let Some((subject, note)) =
        draw_items(&run.estate, sprites, right, pointer, screen).or(attribute)
    {
        // The menu is drawn later, so the note must stay in its own margin.
        let middle = if left.contains(subject.centre()) { left } else { right }.centre().x;
        note.pop_up(subject, Rect::around(ivec2(middle, HEIGHT / 2), 170, HEIGHT), screen);
    }
}
