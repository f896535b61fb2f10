//! The home screen: a card for every game.

use super::Page;
use super::parts::{FOOTER, buttons, card, draw_logo, link};
use crate::engine::assets::sounds;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::{Canvas, Rect, WIDTH, rect};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, STRONG, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;
use crate::shell::shelf::Shelf;

const FIRST_CARD: Rect = rect(12, 106, 200, 88);

pub fn page(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    draw_logo(shell.shelves[0].small_logo(), 50, ui);
    let mut choice = None;
    let games = shell.shelves.iter().enumerate();
    for (place, (game, shelf)) in (0..).zip(games.filter(|&(game, _)| shell.title_of(game) == game))
    {
        let (area, info) = (FIRST_CARD.moved(place % 3 * 208, place / 3 * 97), shelf.entry.info);
        let cover = &|width, height| shelf.cover(width, height);
        if card(ui, area, cover, info.title, &|cover, screen| badges(shelf, cover, screen)) {
            ui.play(&sounds::MENU_CHOOSE);
            choice = Some(Choice::Enter(game));
        }
        if let (true, Some(screen)) = (ui.focused(), ui.screen()) {
            style::plated(screen, ivec2(WIDTH / 2, 307), TEXT, &info.blurb);
        }
    }
    let items = [
        link("Options", Page::Options),
        link("Credits", Page::Credits),
        ("Quit", Some(Choice::Quit)),
    ];
    choice.or(buttons(ui, FOOTER, [108, 0], &items))
}

/// Its best score and its waiting run, over its picture.
fn badges(shelf: &Shelf, cover: Rect, screen: &mut Canvas) {
    if let Some(best) = shelf.best() {
        let text = format_args!("Best: {} {}", Grouped(best), shelf.entry.info.score_name);
        style::plated(screen, cover.at(cover.width - 8 - TEXT.width(&text) / 2, 10), TEXT, &text);
    }
    if let Some(run) = shelf.waiting {
        let text = format_args!("Run waiting: {} {}", shelf.entry.info.level_name, run.level);
        style::plated(screen, cover.at(cover.width / 2, cover.height - 10), STRONG, &text);
    }
}
