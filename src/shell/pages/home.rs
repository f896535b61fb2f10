//! The home screen: a card for every game.

use super::context::Context;
use super::parts::{FOOTER, buttons, draw_logo, link, next_sheet};
use crate::engine::assets::sounds;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::{Canvas, Rect, WIDTH, rect};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, STRONG, TEXT};
use crate::shell::game_data::GameData;
use crate::shell::state::{MenuCommand, Page, QUIT};

const FIRST_CARD: Rect = rect(12, 106, 200, 88);
const COLUMNS: i32 = 3;
pub const CARDS_ON_SHEET: usize = 6;

pub fn page(context: &Context, ui: &mut Ui, sheet: usize) -> Option<MenuCommand> {
    let first = &context.games[0];
    draw_logo(first.art.small_logo(first.entry.info), context.app.title, 50, ui);
    let mut command = None;
    let games = context.games.iter().enumerate().skip(sheet * CARDS_ON_SHEET).take(CARDS_ON_SHEET);
    for (card, (index, game)) in (0..).zip(games) {
        let (area, info) =
            (FIRST_CARD.moved(card % COLUMNS * 208, card / COLUMNS * 97), game.entry.info);
        if ui.card(area, info.title, &|area, screen| draw_cover(game, area, screen)) {
            ui.play(&sounds::MENU_CHOOSE);
            command = Some(MenuCommand::Enter(index));
        }
        if let (true, Some(screen)) = (ui.focused(), ui.screen()) {
            style::plated(screen, ivec2(WIDTH / 2, 307), TEXT, &info.blurb);
        }
    }
    let sheets = context.games.len().div_ceil(CARDS_ON_SHEET);
    let (more, next) = next_sheet(sheet, sheets, |sheet| Page::Home { sheet });
    let items = [
        (&*more, next),
        link("Options", Page::Options),
        link("Credits", Page::Credits),
        ("Quit", QUIT),
    ];
    command.or(buttons(ui, FOOTER, [108, 0], &items))
}

/// A game's picture, with its best score and its saved run over it.
fn draw_cover(game: &GameData, area: Rect, screen: &mut Canvas) {
    let info = game.entry.info;
    if let Some(paint) = info.cover {
        game.art.draw_picture(("", 0), &paint, area, screen);
    }
    if let Some(best) = game.best() {
        let text = format_args!("Best: {} {}", Grouped(best), info.score_name);
        style::plated(screen, area.at(area.width - 8 - TEXT.width(&text) / 2, 10), TEXT, &text);
    }
    if let Some(run) = game.saved_run {
        let text = format_args!("Run waiting: {} {}", info.level_name, run.level);
        style::plated(screen, area.at(area.width / 2, area.height - 10), STRONG, &text);
    }
}
