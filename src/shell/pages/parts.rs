//! The pieces that the shell's pages are made of.

use std::fmt::Display;

use super::Page;
use crate::engine::geometry::{heading, ivec2};
use crate::engine::gfx::palette::{BONE, GOLD, GREY};
use crate::engine::gfx::{Canvas, Pen, Rect, SCREEN, Sprite, WIDTH, rect};
use crate::engine::ui::{Ui, style};
use crate::shell::Shell;
use crate::shell::navigate::Choice;

/// The middle button of a row along the foot of the screen.
pub const FOOTER: Rect = rect(WIDTH / 2 - 50, 324, 100, 20);

/// A button's label and what it chooses. One with no choice is left out.
pub type Item<'a> = (&'a str, Option<Choice>);

/// A titled panel in the middle of the screen.
pub fn dialog(ui: &mut Ui, width: i32, height: i32, title: &dyn Display) -> Rect {
    let area = Rect::around(SCREEN.centre(), width, height);
    if let Some(screen) = ui.screen() {
        style::titled_panel(screen, area, title);
    }
    area
}

/// Buttons, each `step` on from the one before, in a line whose middle is at `middle`.
pub fn buttons(ui: &mut Ui, middle: Rect, step: [i32; 2], items: &[Item]) -> Option<Choice> {
    let offered = || items.iter().filter(|(_, choice)| choice.is_some());
    let last = offered().count() as i32 - 1;
    let mut chosen = None;
    for (number, (label, choice)) in (0..).zip(offered()) {
        let [x, y] = step.map(|step| step * (2 * number - last) / 2);
        if ui.button(middle.moved(x, y), label) {
            chosen.clone_from(choice);
        }
    }
    chosen
}

/// A row of buttons, each `width` wide, along the foot of `area`.
pub fn footer(ui: &mut Ui, area: Rect, width: i32, items: &[Item]) -> Option<Choice> {
    buttons(
        ui,
        area.part((area.width - width) / 2, area.height - 29, width, 20),
        [width + 8, 0],
        items,
    )
}

pub const BACK: Item = ("Back", Some(Choice::Back));

pub fn link(label: &str, page: Page) -> Item<'_> {
    (label, Some(Choice::Open(page)))
}

pub fn achievements_link(shell: &Shell) -> Item<'static> {
    let page = (!shell.progress.list.is_empty()).then_some(Choice::Open(Page::Achievements(0)));
    (shell.info().achievements_name, page)
}

pub fn help_link(shell: &Shell) -> Item<'static> {
    ("Help", (!shell.info().guide.is_empty()).then_some(Choice::Open(Page::Help(0))))
}

/// A picture with a name under it. `cover` gives the picture at a width and height, and `badges`
/// draws over it. True when it is chosen.
pub fn card<'a>(
    ui: &mut Ui,
    area: Rect,
    cover: &dyn Fn(i32, i32) -> &'a Canvas,
    name: &str,
    badges: &dyn Fn(Rect, &mut Canvas),
) -> bool {
    let touch = ui.area(area);
    if let Some(screen) = ui.screen() {
        let area = area.moved(0, if touch.focused { -2 } else { 0 });
        let picture = area.part(2, 2, area.width - 4, area.height - 26);
        style::panel(screen, area, if touch.focused { GOLD } else { GREY[3] });
        screen.paste(cover(picture.width, picture.height), picture.at(0, 0));
        let large = Pen::heading(if touch.focused { GOLD } else { BONE }, 2);
        let (pen, lift) =
            if large.width(&name) < picture.width { (large, 21) } else { (large.scaled(1), 16) };
        pen.write(screen, area.at(area.width / 2, area.height - lift), &name);
        badges(picture, screen);
    }
    touch.used
}

/// A logo whose middle is at height `y`. Each layer bobs a little behind the one before.
pub fn draw_logo(layers: &[Sprite], y: i32, ui: &mut Ui) {
    let age = ui.age();
    let Some(screen) = ui.screen() else { return };
    for (layer, sprite) in (0..).zip(layers) {
        let bob = heading((age % 180 * 2 + layer * 50) as f32).y * 2.4;
        sprite.draw(screen, ivec2(WIDTH / 2, y + bob as i32));
    }
}
