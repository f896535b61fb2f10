//! A game's title screen, and the splash that may come before it.

use super::Page;
use super::parts::{FOOTER, achievements_link, buttons, draw_logo, help_link, link};
use crate::engine::geometry::{heading, ivec2};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{GOLD, GREY, INK};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect, SCREEN, WIDTH, rect};
use crate::engine::info::Tip;
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;
use crate::shell::shelf::Shelf;

const SPLASH_LENGTH: Ticks = ticks(2.0);
const LEFT_PANEL: Rect = rect(8, 174, 216, 142);
const RIGHT_PANEL: Rect = LEFT_PANEL.moved(408, 0);
const TIPS_IN_PANEL: usize = 4;

pub fn page(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let (shelf, info) = (&shell.shelves[shell.open], shell.info());
    draw_logo(shelf.logo(), 74, ui);
    if let Some(screen) = ui.screen() {
        if info.logo.is_empty() {
            Pen::heading(GOLD, 6).write(screen, ivec2(WIDTH / 2, 60), &info.title);
        }
        style::plated(screen, ivec2(WIDTH / 2, 158), TEXT, &info.blurb);
        let mut tips = info.guide.chunks(TIPS_IN_PANEL);
        draw_tips(tips.next(), LEFT_PANEL, screen);
        match (info.levels, info.has_top_ten) {
            ([], false) => draw_tips(tips.next(), RIGHT_PANEL, screen),
            _ => draw_scores(shelf, screen),
        }
    }
    let pages = [
        link("Controls", Page::Controls),
        help_link(shell),
        achievements_link(shell),
        ("Top ten", info.has_top_ten.then_some(Choice::Open(Page::Scores))),
        link("Options", Page::Options),
        link("Credits", Page::Credits),
        ("Exit", Some(Choice::Back)),
    ];
    starts(shell, ui).or(buttons(ui, Rect::around(FOOTER.centre(), 85, 20), [90, 0], &pages))
}

/// The column of ways to begin.
fn starts(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let (waiting, info) = (shell.shelves[shell.open].waiting, shell.info());
    let carry_on = waiting.map(|run| format!("Continue: {} {}", info.level_name, run.level));
    let side_game = shell.side_game();
    let start = match info.levels {
        [] => (info.start_name, Some(Choice::Play(1))),
        _ => link("Choose a level", Page::Levels),
    };
    let items = [
        (carry_on.as_deref().unwrap_or(""), waiting.map(|_| Choice::Continue)),
        start,
        ("Two players", (info.max_players > 1).then_some(Choice::Play(2))),
        (
            side_game.map_or("", |game| shell.shelves[game].entry.info.title),
            side_game.map(Choice::Side),
        ),
        ("Delete the run", waiting.map(|_| Choice::Open(Page::Delete))),
    ];
    buttons(ui, rect(WIDTH / 2 - 85, 230, 170, 26), [0, 34], &items)
}

fn draw_tips(tips: Option<&[Tip]>, panel: Rect, screen: &mut Canvas) {
    let Some(tips) = tips else { return };
    style::panel(screen, panel, GREY[2]);
    for (row, tip) in (0..).zip(tips) {
        let area = panel.part(0, 2 + row * 35, panel.width, 34);
        tip.icon.draw_within(screen, area.at(19, 17), 30, Pose::PLAIN);
        STRONG.write(screen, area.at(39, 2), &tip.name);
        for (line, text) in (0..2).zip(TEXT.wrap(tip.text, area.width - 42)) {
            TEXT.write(screen, area.at(39, 13 + line * 10), &text);
        }
    }
}

/// Each level's best score, or else the top ten.
fn draw_scores(shelf: &Shelf, screen: &mut Canvas) {
    let (area, levels) = (RIGHT_PANEL, shelf.entry.info.levels);
    style::panel(screen, area, GREY[2]);
    let heading = if levels.is_empty() { "Top ten" } else { "Best scores" };
    STRONG.bold().centred().write(screen, area.at(area.width / 2, 5), &heading);
    let mut write = |row: i32, step: i32, name: &str, points: Option<u64>| {
        let (y, pen) = (20 + row * step, if points.is_some() { TEXT } else { QUIET });
        QUIET.right().write(screen, area.at(20, y), &(row + 1));
        pen.write(screen, area.at(28, y), &name);
        match points {
            Some(points) => pen.right().write(screen, area.at(area.width - 8, y), &Grouped(points)),
            None => pen.right().write(screen, area.at(area.width - 8, y), &"Locked"),
        }
    };
    if !levels.is_empty() {
        let rows = (0..).zip(levels.iter().zip(&shelf.bests));
        return rows.for_each(|(row, (level, &best))| {
            write(row, 20, level.name, shelf.is_unlocked(row as usize).then_some(best))
        });
    }
    (0..)
        .zip(&shelf.scores)
        .for_each(|(row, score)| write(row, 12, score.shown_name(), Some(score.points)));
    if shelf.scores.is_empty() {
        QUIET.centred().write(screen, area.centre(), &"No scores yet. Be the first!");
    }
}

/// The logo over a parade of the game's pictures, until a moment has passed or anything is pressed.
pub fn splash(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let (age, tips) = (ui.age() as i32, shell.info().guide);
    if let Some(screen) = ui.screen() {
        screen.fill(SCREEN, Paint::Tint(INK, 200));
        let step = 600 / tips.len().max(8) as i32;
        for (place, tip) in (0..).zip(tips) {
            let rest = WIDTH / 2 + step * (2 * place + 1 - tips.len() as i32) / 2;
            let (to_come, hop) =
                ((30 - age).max(0), heading((age * 9 + place * 50) as f32).y * 5.0);
            let at = ivec2(rest - to_come * to_come, 250 + hop as i32);
            tip.icon.draw_within(screen, at, step.min(48) - 4, Pose::PLAIN.scaled(1.5));
        }
    }
    draw_logo(shell.shelves[shell.open].logo(), 130, ui);
    let pressed = ui.input().is_some_and(|input| !input.presses.is_empty());
    (pressed || ui.age() >= SPLASH_LENGTH).then_some(Choice::Back)
}
