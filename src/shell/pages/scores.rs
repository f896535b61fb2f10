//! A game's top tens, and entering a name into one.

use super::context::Context;
use super::parts::{BACK, dialog, footer, next_sheet};
use crate::engine::game::Outcome;
use crate::engine::gfx::font::{self, Grouped};
use crate::engine::gfx::palette::{BLUE, GREY, RED};
use crate::engine::gfx::{Paint, Rect};
use crate::engine::input::{Input, MenuAction};
use crate::engine::keys::Key;
use crate::engine::settings::Device;
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::saved::{MAX_NAME_LENGTH, TABLE_LENGTH};
use crate::shell::state::{MenuCommand, NameEntry, Page};

/// The letters that a gamepad steps through.
const PAD_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ";

pub fn page(context: &Context, ui: &mut Ui, table: usize) -> Option<MenuCommand> {
    let area = draw_table(context, ui, "TOP TEN", table, None);
    let tables = Vec::from_iter(context.game.tables());
    let position = tables.iter().position(|&index| index == table).unwrap_or(0);
    let (more, next) =
        next_sheet(position, tables.len(), |next| Page::Scores { table: tables[next] });
    footer(ui, area, 100, &[(&more, next), BACK])
}

pub fn name(context: &Context, ui: &mut Ui, entry: &NameEntry) -> Option<MenuCommand> {
    let is_won = context.play.is_some_and(|play| play.run.status().outcome == Outcome::Won);
    let area = draw_table(
        context,
        ui,
        if is_won { "VICTORY!" } else { "GAME OVER" },
        entry.row.table,
        Some(entry),
    );
    let label = match context.last_device() {
        Device::Keys(_) => "Done (Enter)",
        Device::Pad => "Done (A)",
        Device::Touch => "Done",
    };
    // Space is a letter here, and must not press the button.
    let done = footer(ui, area, 120, &[(label, Some(MenuCommand::BACK))])
        .filter(|_| !context.input.pressed(Key::SPACE));
    let input = ui.input()?;
    let old = &context.game.scores[entry.row.table].0[entry.row.rank].name;
    let mut name = old.clone();
    let replaces = entry.is_suggested && !input.typed.trim().is_empty();
    if replaces {
        name.clear();
    }
    type_into(&mut name, input);
    spell_by_pad(&mut name, input);
    (replaces || name != *old).then_some(MenuCommand::SetName(name)).or(done)
}

fn push(name: &mut String, letter: char) {
    if name.chars().count() < MAX_NAME_LENGTH && !(letter == ' ' && name.is_empty()) {
        name.push(letter);
    }
}

fn type_into(name: &mut String, input: &Input) {
    for _ in input.presses.iter().chain(&input.repeats).filter(|&&key| key == Key::BACKSPACE) {
        name.pop();
    }
    input
        .typed
        .chars()
        .filter(|&letter| font::can_draw(letter))
        .for_each(|letter| push(name, letter));
}

/// As on an arcade machine: up and down change the last letter, right adds one, and left deletes.
fn spell_by_pad(name: &mut String, input: &Input) {
    let count = PAD_LETTERS.len();
    for (action, step) in [(MenuAction::Down, 1), (MenuAction::Up, count - 1)] {
        if input.menu_by_pad(action) {
            let last = name.pop().and_then(|letter| PAD_LETTERS.find(letter.to_ascii_uppercase()));
            let index = last.map_or(0, |index| (index + step) % count);
            push(name, char::from(PAD_LETTERS.as_bytes()[index]));
        }
    }
    if input.menu_by_pad(MenuAction::Right) {
        push(name, 'A');
    }
    if input.menu_by_pad(MenuAction::Left) {
        name.pop();
    }
}

fn draw_table(
    context: &Context,
    ui: &mut Ui,
    title: &str,
    table: usize,
    entry: Option<&NameEntry>,
) -> Rect {
    let (info, scores) = (context.info(), &context.game.scores[table].0);
    let note_width = scores.iter().map(|score| QUIET.width(&score.note)).max().unwrap_or(0);
    let area = dialog(
        ui,
        if note_width > 0 { (note_width + 250).clamp(440, 620) } else { 320 },
        276,
        &title,
    );
    let cursor = if ui.age() % 40 < 24 { "_" } else { "" };
    let Some(screen) = ui.screen() else { return area };
    QUIET.right().write(screen, area.at(area.width - 20, 36), &info.score_name);
    let heading = match (entry, context.last_device()) {
        (Some(_), Device::Pad) => "Your name: ↑↓ letter, → add, ← delete",
        (Some(_), _) => "A top-ten score! Type your name.",
        (None, _) if info.score_tables.len() > 1 => info.score_tables[table].title,
        (None, _) => "",
    };
    STRONG.write(screen, area.at(20, 36), &heading);
    for rank in 0..TABLE_LENGTH {
        let row = area.part(12, 49 + rank as i32 * 19, area.width - 24, 17);
        let entry = entry.filter(|entry| entry.row.rank == rank);
        let (pen, color) = if entry.is_some() { (STRONG, RED[1]) } else { (TEXT, GREY[2]) };
        style::rounded(screen, row, Paint::Solid(color));
        QUIET.right().write(screen, style::text_origin(row, 20), &(rank + 1));
        let Some(score) = scores.get(rank) else { continue };
        if entry.is_some_and(|entry| entry.is_suggested) && !score.name.is_empty() {
            screen.fill(row.part(28, 2, pen.width(&score.name) + 4, 13), Paint::Solid(BLUE[1]));
        }
        let at = style::text_origin(row, 30);
        match entry {
            Some(_) => pen.write(screen, at, &format_args!("{}{cursor}", score.name)),
            None => pen.write(screen, at, &score.shown_name()),
        }
        QUIET.right().write(screen, style::text_origin(row, row.width - 84), &score.note);
        pen.bold().right().write(
            screen,
            style::text_origin(row, row.width - 8),
            &Grouped(score.points),
        );
    }
    area
}
