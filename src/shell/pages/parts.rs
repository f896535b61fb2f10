//! The pieces that the shell's pages are made of.

use std::fmt::Display;

use super::context::Context;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::palette::GOLD;
use crate::engine::gfx::{Pen, Rect, SCREEN, Sprite, WIDTH, rect};
use crate::engine::ui::{Ui, style};
use crate::shell::state::{MenuCommand, Page};

/// The middle button of a row along the foot of the screen.
pub const FOOTER: Rect = rect(WIDTH / 2 - 50, 324, 100, 20);

/// A button's label and what it chooses. One with no command is left out.
pub type Item<'a> = (&'a str, Option<MenuCommand>);

/// A titled panel in the middle of the screen.
pub fn dialog(ui: &mut Ui, width: i32, height: i32, title: &dyn Display) -> Rect {
    let area = Rect::around(SCREEN.centre(), width, height);
    if let Some(screen) = ui.screen() {
        style::titled_panel(screen, area, title);
    }
    area
}

/// Buttons, each `step` on from the one before, in a line whose middle is at `middle`.
pub fn buttons(ui: &mut Ui, middle: Rect, step: [i32; 2], items: &[Item]) -> Option<MenuCommand> {
    let offered = || items.iter().filter(|(_, command)| command.is_some());
    let last = offered().count() as i32 - 1;
    let mut chosen = None;
    for (index, (label, command)) in (0..).zip(offered()) {
        let [x, y] = step.map(|step| step * (2 * index - last) / 2);
        if ui.button(middle.moved(x, y), label) {
            chosen.clone_from(command);
        }
    }
    chosen
}

/// A row of buttons, each `width` wide, along the foot of `area`.
pub fn footer(ui: &mut Ui, area: Rect, width: i32, items: &[Item]) -> Option<MenuCommand> {
    buttons(
        ui,
        area.part((area.width - width) / 2, area.height - 29, width, 20),
        [width + 8, 0],
        items,
    )
}

pub const BACK: Item = ("Back", Some(MenuCommand::BACK));

pub fn link(label: &str, page: Page) -> Item<'_> {
    (label, Some(MenuCommand::Open(page)))
}

/// The label and command of the button that turns to the next of a page's `sheets`, if it has several.
pub fn next_sheet(
    sheet: usize,
    sheets: usize,
    page_at: impl Fn(usize) -> Page,
) -> (String, Option<MenuCommand>) {
    let command = (sheets > 1).then(|| MenuCommand::Turn(page_at((sheet + 1) % sheets)));
    (format!("More ({}/{sheets})", sheet + 1), command)
}

pub fn achievements_link(context: &Context) -> Item<'static> {
    let page = (!context.game.profile.achievements.list.is_empty())
        .then_some(MenuCommand::Open(Page::Achievements { sheet: 0 }));
    (context.info().achievements_name, page)
}

pub fn help_link(context: &Context) -> Item<'static> {
    (
        "Help",
        (!context.info().guide.is_empty()).then_some(MenuCommand::Open(Page::Help { sheet: 0 })),
    )
}

/// A logo whose middle is at height `y`, or else `title`.
pub fn draw_logo(layers: &[Sprite], title: &str, y: i32, ui: &mut Ui) {
    let age = ui.age();
    let Some(screen) = ui.screen() else { return };
    if layers.is_empty() {
        Pen::heading(GOLD, 6).write(screen, ivec2(WIDTH / 2, y - 14), &title);
    }
    style::logo(screen, layers, ivec2(WIDTH / 2, y), age);
}
