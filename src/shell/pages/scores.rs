//! A game's top ten, and typing a name into it.

use super::parts::{BACK, dialog, footer};
use crate::engine::gfx::font::{self, Grouped};
use crate::engine::gfx::palette::{BLUE, GREY, RED};
use crate::engine::gfx::{Paint, Rect};
use crate::engine::keys::Key;
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;
use crate::shell::profile::{LONGEST_NAME, TOP_SCORES};

pub fn page(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let area = table(shell, ui, "TOP TEN", None);
    footer(ui, area, 100, &[BACK])
}

pub fn new_score(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let area = table(shell, ui, "GAME OVER", shell.new_place);
    // Space is a letter here, and must not press the button.
    let done = footer(ui, area, 120, &[("Done (Enter)", Some(Choice::Back))])
        .filter(|_| !shell.input.pressed(Key::SPACE));
    let input = ui.input()?;
    let mut name = shell.last_name.clone();
    for _ in input.presses.iter().filter(|&&key| key == Key::BACKSPACE) {
        name.pop();
    }
    if shell.name_is_offered && !input.typed.trim().is_empty() {
        name.clear();
    }
    for letter in input.typed.chars().filter(|&letter| font::can_draw(letter)) {
        if name.chars().count() < LONGEST_NAME && !(letter == ' ' && name.is_empty()) {
            name.push(letter);
        }
    }
    let entered = input.pressed(Key::ENTER).then_some(Choice::Back);
    let edited = !input.typed.trim().is_empty() || name != shell.last_name;
    edited.then_some(Choice::Name(name)).or(done).or(entered)
}

fn table(shell: &Shell, ui: &mut Ui, title: &str, typing: Option<usize>) -> Rect {
    let (info, scores) = (shell.info(), &shell.shelves[shell.open].scores);
    let has_notes = scores.iter().any(|score| !score.note.is_empty());
    let area = dialog(ui, if has_notes { 440 } else { 320 }, 276, &title);
    let cursor = if ui.age() % 40 < 24 { "_" } else { "" };
    let Some(screen) = ui.screen() else { return area };
    QUIET.right().write(screen, area.at(area.width - 20, 36), &info.score_name);
    match (typing, info.levels.last()) {
        (Some(_), _) => STRONG.write(screen, area.at(20, 36), &"A top-ten score! Type your name."),
        (None, Some(level)) => {
            QUIET.write(screen, area.at(20, 36), &format_args!("On the last level, {}", level.name))
        }
        (None, None) => {}
    }
    for place in 0..TOP_SCORES {
        let row = area.part(12, 49 + place as i32 * 19, area.width - 24, 17);
        let (pen, color) = if typing == Some(place) { (STRONG, RED[1]) } else { (TEXT, GREY[2]) };
        style::rounded(screen, row, Paint::Solid(color));
        QUIET.right().write(screen, style::text_origin(row, 20), &(place + 1));
        let Some(score) = scores.get(place) else { continue };
        let at = style::text_origin(row, 30);
        if typing == Some(place) && shell.name_is_offered && !score.name.is_empty() {
            screen.fill(row.part(28, 2, pen.width(&score.name) + 4, 13), Paint::Solid(BLUE[1]));
        }
        match typing == Some(place) {
            true => pen.write(screen, at, &format_args!("{}{cursor}", score.name)),
            false => pen.write(screen, at, &score.shown_name()),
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
