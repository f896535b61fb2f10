//! The two pages between waves, with the tabs that switch them.

use super::page_ui::{PageUi, Selection};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::palette::{BONE, EARTH, FIRE, GOLD, INK, RED};
use crate::engine::gfx::{HEIGHT, Pen, SCREEN, rect};
use crate::engine::ui::style;
use crate::games::garden_siege::rules::{Page, ShopCommand};

/// Runs a page. Gives the player's command, and what is selected now.
pub fn run(mut page_ui: PageUi, page: Page) -> (Option<ShopCommand>, Selection) {
    page_ui.draw_frame();
    let (hint, hint_x) = match page {
        Page::Shop => (page_ui.shop(), 130),
        Page::Garden => (page_ui.garden(), 10),
    };
    for (tab, name, x) in [(Page::Shop, "Shop", 6), (Page::Garden, "Garden", 80)] {
        let area = rect(x, 3, 70, 19);
        let focused = page_ui.offer(area, ShopCommand::Show(tab)).focused;
        if let Some(screen) = page_ui.ui.screen() {
            let (face, text) = if tab == page { (EARTH[3], INK) } else { (EARTH[1], BONE) };
            style::slab(screen, area, face, if focused { GOLD } else { INK });
            Pen::new(text).bold().centred().write(screen, style::text_origin(area, 35), &name);
        }
    }
    if let Some(screen) = page_ui.ui.screen() {
        let (text, color) = page_ui.refusal.map_or((hint, FIRE[3]), |why| (why, RED[3]));
        Pen::new(color).write(screen, ivec2(hint_x, HEIGHT - 18), &text);
        if let Some((subject, description)) = &page_ui.hover {
            description.pop_up(*subject, SCREEN, screen);
        }
    }
    (page_ui.command, page_ui.selection)
}
