//! The way in: the home screen, and each game's title.

use super::{BACK, Page, achievements_link, buttons, link};
use crate::engine::assets::sounds;
use crate::engine::geometry::{heading, ivec2};
use crate::engine::gfx::font::{Grouped, LINE_HEIGHT};
use crate::engine::gfx::palette::{BONE, GOLD, GREY};
use crate::engine::gfx::{Canvas, Pen, Rect, WIDTH, rect};
use crate::engine::time::Ticks;
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;
use crate::shell::shelf::Shelf;

const CARD: Rect = rect(WIDTH / 2 - 110, 148, 220, 160);
const COVER_HEIGHT: i32 = 96;
const FOOTER: Rect = rect(WIDTH / 2 - 50, 324, 100, 20);

pub fn home(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    logo(&shell.shelves[0], ui.age(), ui);
    let (mut choice, last) = (None, shell.shelves.len() as i32 - 1);
    for (game, shelf) in shell.shelves.iter().enumerate() {
        let area = CARD.moved((CARD.width + 16) * (2 * game as i32 - last) / 2, 0);
        let touch = ui.area(area);
        if let Some(screen) = ui.screen() {
            card(shelf, area.moved(0, if touch.focused { -3 } else { 0 }), touch.focused, screen);
        }
        if touch.used {
            ui.play(&sounds::MENU_CHOOSE);
            choice = Some(Choice::Title(game));
        }
    }
    choice.or(buttons(
        ui,
        FOOTER,
        [108, 0],
        &[link("Options", Page::Options), ("Quit", Some(Choice::Quit))],
    ))
}

fn card(shelf: &Shelf, area: Rect, focused: bool, screen: &mut Canvas) {
    let info = shelf.entry.info;
    style::panel(screen, area, if focused { GOLD } else { GREY[3] });
    screen.paste(shelf.cover(area.width - 4, COVER_HEIGHT), area.at(2, 2));
    let heading = Pen::heading(if focused { GOLD } else { BONE }, 2);
    heading.write(screen, area.at(area.width / 2, COVER_HEIGHT + 9), &info.title);
    for (row, line) in (0..).zip(QUIET.wrap(info.blurb, area.width - 16)) {
        QUIET.centred().write(
            screen,
            area.at(area.width / 2, COVER_HEIGHT + 33 + row * LINE_HEIGHT),
            &line,
        );
    }
    let corner = area.at(area.width / 2, COVER_HEIGHT - 9);
    if let Some(run) = shelf.waiting {
        style::plated(screen, corner, STRONG, &format_args!("Run waiting at level {}", run.level));
    } else if let Some((best, counted)) = shelf.scores.first().zip(info.score_name) {
        style::plated(
            screen,
            corner,
            STRONG,
            &format_args!("Best: {} {counted}", Grouped(best.points)),
        );
    }
}

pub fn title(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let (shelf, info) = (&shell.shelves[shell.open], shell.info());
    logo(shelf, ui.age(), ui);
    if let Some(screen) = ui.screen() {
        style::plated(screen, ivec2(WIDTH / 2, 160), TEXT, &info.blurb);
    }
    let carry_on = shelf.waiting.map(|run| format!("Continue level {}", run.level));
    let starts = [
        (carry_on.as_deref().unwrap_or(""), shelf.waiting.map(|_| Choice::Continue)),
        (if info.most_players > 1 { "One player" } else { "Play" }, Some(Choice::Play(1))),
        ("Two players", (info.most_players > 1).then_some(Choice::Play(2))),
    ];
    let pages = [
        link("Controls", Page::Controls),
        achievements_link(shell),
        ("Top ten", info.score_name.map(|_| Choice::Open(Page::Scores))),
        link("Options", Page::Options),
        BACK,
    ];
    let start = buttons(ui, rect(WIDTH / 2 - 85, 226, 170, 26), [0, 34], &starts);
    start.or(buttons(ui, FOOTER, [108, 0], &pages))
}

/// Each layer bobs a little behind the one before.
fn logo(shelf: &Shelf, age: Ticks, ui: &mut Ui) {
    let Some(screen) = ui.screen() else { return };
    for (layer, sprite) in (0..).zip(shelf.logo()) {
        let bob = heading((age % 180 * 2 + layer * 50) as f32).y * 2.4;
        sprite.draw(screen, ivec2(WIDTH / 2, 74 + bob as i32));
    }
}
