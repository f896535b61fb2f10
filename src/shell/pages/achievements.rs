//! The list of a game's achievements, with the progress made on each.

use super::{BACK, dialog, footer};
use crate::engine::achievements::Achievement;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BLUE, GOLD, GREY};
use crate::engine::gfx::{Canvas, Pose, Rect};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;

pub fn page(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let all = || shell.progress.list.iter().zip(&shell.progress.counts);
    let earned = all().filter(|(achievement, count)| **count >= achievement.goal).count();
    let area = dialog(ui, 560, 320, &format_args!("ACHIEVEMENTS {earned}/{}", all().count()));
    if let Some(screen) = ui.screen() {
        for (number, (achievement, &count)) in (0..).zip(all()) {
            tile(
                achievement,
                count,
                area.part(10 + number % 2 * 274, 37 + number / 2 * 49, 266, 43),
                screen,
            );
        }
    }
    footer(ui, area, 100, &[BACK])
}

fn tile(achievement: &Achievement, count: u64, area: Rect, screen: &mut Canvas) {
    let (earned, count) = (count >= achievement.goal, count.min(achievement.goal));
    style::panel(screen, area, if earned { GOLD } else { GREY[2] });
    let dimming = if earned { 0 } else { 170 };
    achievement.icon.draw(
        screen,
        area.at(22, 21),
        &Pose::PLAIN.scaled(1.3).tinted(GREY[2], dimming),
    );
    (if earned { STRONG } else { TEXT }).bold().write(screen, area.at(44, 6), &achievement.name);
    QUIET.write(screen, area.at(44, 18), &achievement.how);

    let (bar, corner) = (area.part(45, 32, 116, 4), area.at(area.width - 7, 30));
    style::groove(screen, bar);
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
