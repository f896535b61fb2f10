//! The bar above the shop and the garden: their tabs, the next wave's zombies, and the wallet.

use super::hud::draw_plank;
use super::page_ui::PageUi;
use super::sound::TUNES;
use super::sprites::facing;
use super::{describe_waves, drawings};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, EARTH, GOLD, INK, RED};
use crate::engine::gfx::{Paint, Pen, Pose, Rect, rect};
use crate::engine::ui::style::{self, TEXT};
use crate::games::garden_siege::controls::action;
use crate::games::garden_siege::data::{ItemSet, TRACKS};
use crate::games::garden_siege::rules::{Loot, Page, ShopCommand, Wallet};

const PREVIEW: Rect = rect(142, 1, 290, 24);
/// How many widgets the bar has.
pub const WIDGETS: usize = 3;

pub fn run(page_ui: &mut PageUi, page: Page) {
    let state = page_ui.state;
    if let Some(screen) = page_ui.ui.screen() {
        draw_plank(0, 27, screen);
        let Wallet { coins, sun } = state.wallet;
        for (loot, x, amount) in [(Loot::Gold, 448, coins), (Loot::Sun, 548, sun)] {
            drawings::loot(loot).draw_within(screen, ivec2(x, 13), 17, Pose::PLAIN.scaled(2.0));
            let pen = Pen::new(GOLD).scaled(if amount < 100_000 { 2 } else { 1 }).bold().outlined();
            pen.write(screen, ivec2(x + 12, 6), &Grouped(amount.into()));
        }
    }
    let tabs = [
        (Page::Shop, "Shop", 6, action::PREVIOUS_CARD),
        (Page::Garden, "Garden", 72, action::NEXT_CARD),
    ];
    for (tab, name, x, shortcut) in tabs {
        if page_ui.is_pressed(shortcut) {
            page_ui.give(ShopCommand::Show(tab));
        }
        let area = rect(x, 3, 62, 19);
        let focused = page_ui.offer(area, ShopCommand::Show(tab)).focused;
        if let Some(screen) = page_ui.ui.screen() {
            let (face, text) = if tab == page { (EARTH[3], INK) } else { (EARTH[1], BONE) };
            style::slab(screen, area, face, if focused { GOLD } else { INK });
            Pen::new(text).bold().centred().write(screen, style::text_origin(area, 31), &name);
        }
    }
    if page == Page::Garden && state.completes(ItemSet::Concert) {
        let label = format_args!("Music: {} ▶", TUNES[usize::from(state.track)].0);
        page_ui.button(
            rect(190, 3, 160, 19),
            &label,
            ShopCommand::Track((state.track + 1) % TRACKS),
        );
    } else {
        preview(page_ui);
    }
}

/// The kinds of zombie that come next. A newcomer or a giant stands on red.
fn preview(page_ui: &mut PageUi) {
    let (wave, focused) = (page_ui.state.next_wave(), page_ui.ui.area(PREVIEW).focused);
    page_ui.explain(PREVIEW, focused, |_| describe_waves::preview(&wave));
    let Some(screen) = page_ui.ui.screen() else { return };
    style::rounded(screen, PREVIEW, Paint::Solid(if focused { EARTH[2] } else { EARTH[1] }));
    TEXT.write(screen, PREVIEW.at(5, 3), &"Next:");
    TEXT.bold().write(screen, PREVIEW.at(5, 13), &format_args!("wave {}", wave.number));
    let kinds = wave.kinds().chain(wave.elite);
    let step = ((PREVIEW.width - 58) / kinds.clone().count() as i32).min(26);
    for (index, kind) in (0..).zip(kinds) {
        let cell = PREVIEW.part(56 + index * step, 1, step, PREVIEW.height - 2);
        if [wave.elite, wave.newcomer()].contains(&Some(kind)) {
            style::rounded(screen, cell, Paint::Solid(RED[1]));
        }
        drawings::zombie(kind).draw_within(screen, cell.centre(), cell.height, facing(false));
    }
}
