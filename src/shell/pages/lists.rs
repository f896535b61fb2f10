//! The pages that are only read: achievements, help and credits.

use std::fmt::Display;

use super::context::Context;
use super::parts::{BACK, dialog, footer, next_sheet};
use crate::engine::achievements::Achievement;
use crate::engine::gfx::font::{Grouped, LINE_HEIGHT};
use crate::engine::gfx::palette::{BLUE, GOLD, GREY};
use crate::engine::gfx::{Canvas, Pose, Rect};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::state::{MenuCommand, Page};

const TILES_ON_SHEET: usize = 10;

/// One `sheet` of `count` tiles. `turned_to` is the same page at another sheet.
fn tiles(
    ui: &mut Ui,
    title: &dyn Display,
    (sheet, count): (usize, usize),
    turned_to: fn(usize) -> Page,
    draw: &dyn Fn(usize, Rect, &mut Canvas),
) -> Option<MenuCommand> {
    let rows = count.min(TILES_ON_SHEET).div_ceil(2) as i32;
    let (area, sheets) = (dialog(ui, 560, 75 + rows * 49, title), count.div_ceil(TILES_ON_SHEET));
    if let Some(screen) = ui.screen() {
        for (slot, index) in (0..).zip((sheet * TILES_ON_SHEET..count).take(TILES_ON_SHEET)) {
            draw(index, area.part(10 + slot % 2 * 274, 37 + slot / 2 * 49, 266, 43), screen);
        }
    }
    let (more, next) = next_sheet(sheet, sheets, turned_to);
    footer(ui, area, 100, &[(&more, next), BACK])
}

pub fn help(context: &Context, ui: &mut Ui, sheet: usize) -> Option<MenuCommand> {
    let tips = context.info().guide;
    tiles(ui, &"HELP", (sheet, tips.len()), |sheet| Page::Help { sheet }, &|index, area, screen| {
        let tip = &tips[index];
        style::panel(screen, area, GREY[2]);
        tip.icon.draw_within(screen, area.at(22, 21), 38, Pose::PLAIN.scaled(1.3));
        STRONG.bold().write(screen, area.at(44, 6), &tip.name);
        for (row, line) in (0..2).zip(TEXT.wrap(tip.text, area.width - 48)) {
            TEXT.write(screen, area.at(44, 18 + row * LINE_HEIGHT), &line);
        }
    })
}

pub fn credits(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    let designs =
        || context.app.games.iter().map(|game| game.info).filter(|info| !info.designer.is_empty());
    let area = dialog(ui, 440, 140 + designs().count() as i32 * 18, &"CREDITS");
    if let Some(screen) = ui.screen() {
        let middle = area.width / 2;
        if designs().next().is_some() {
            QUIET.centred().write(screen, area.at(middle, 38), &"The games were designed by");
        }
        for (row, info) in (0..).zip(designs()) {
            STRONG.bold().right().write(screen, area.at(middle - 30, 58 + row * 18), &info.title);
            TEXT.write(screen, area.at(middle - 14, 58 + row * 18), &info.designer);
        }
        for ((pen, lift), line) in
            [(TEXT, 68), (QUIET, 54)].into_iter().zip(context.app.credits.lines())
        {
            pen.centred().write(screen, area.at(middle, area.height - lift), &line);
        }
    }
    footer(ui, area, 100, &[BACK])
}

pub fn achievements(context: &Context, ui: &mut Ui, sheet: usize) -> Option<MenuCommand> {
    let (list, counts) =
        (context.game.profile.achievements.list, &context.game.profile.achievements.counts);
    let earned = list.iter().zip(counts).filter(|(one, count)| **count >= one.goal).count();
    let name = context.info().achievements_name.to_ascii_uppercase();
    let title = format_args!("{name} {earned}/{}", list.len());
    tiles(
        ui,
        &title,
        (sheet, list.len()),
        |sheet| Page::Achievements { sheet },
        &|index, area, screen| draw_achievement(&list[index], counts[index], area, screen),
    )
}

fn draw_achievement(achievement: &Achievement, count: u64, area: Rect, screen: &mut Canvas) {
    let (earned, count) = (count >= achievement.goal, count.min(achievement.goal));
    style::panel(screen, area, if earned { GOLD } else { GREY[2] });
    let dimming = if earned { 0 } else { 170 };
    achievement.icon.draw_within(
        screen,
        area.at(22, 21),
        40,
        Pose::PLAIN.scaled(1.3).tinted(GREY[2], dimming),
    );
    (if earned { STRONG } else { TEXT }).bold().write(screen, area.at(44, 6), &achievement.name);
    QUIET.write(screen, area.at(44, 18), &achievement.how);

    let (bar, corner) = (area.part(45, 32, 116, 4), area.at(area.width - 7, 30));
    style::bar_track(screen, bar);
    style::bar(
        screen,
        bar,
        count as f32 / achievement.goal as f32,
        if earned { GOLD } else { BLUE[3] },
    );
    match earned {
        true => STRONG.right().write(screen, corner, &"✓ Earned"),
        false => QUIET.right().write(
            screen,
            corner,
            &format_args!("{} / {}", Grouped(count), Grouped(achievement.goal)),
        ),
    }
}
