//! The shell's menus. Each page is one function that lays out its widgets and returns a command.

mod context;
mod controls;
mod home;
mod lists;
mod new_run;
mod options;
mod parts;
mod play;
mod scores;
mod title;

pub use context::Context;
pub use home::CARDS_ON_SHEET;
pub use new_run::has_choices;

use super::state::{MenuCommand, Page};
use crate::engine::gfx::{HEIGHT, WIDTH};
use crate::engine::ui::Ui;

/// Runs a page, to read or to draw.
pub fn show(page: &Page, context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    match page {
        Page::Home { sheet } => home::page(context, ui, *sheet),
        Page::Title => title::page(context, ui),
        Page::NewRun(start) => new_run::page(context, ui, start),
        Page::Delete => play::delete(context, ui),
        Page::Pause => play::pause(context, ui),
        Page::Replace(start) => play::replace(context, ui, start),
        Page::Overwrite => play::overwrite(context, ui),
        Page::Results => play::results(context, ui),
        Page::Achievements { sheet } => lists::achievements(context, ui, *sheet),
        Page::Help { sheet } => lists::help(context, ui, *sheet),
        Page::Credits => lists::credits(context, ui),
        Page::Options => options::page(context, ui),
        Page::Controls { sheet } => controls::page(context, ui, *sheet),
        Page::Rebind { device, action } => controls::rebind(context, ui, *device, *action),
        Page::KeyTest => controls::key_test(context, ui),
        Page::Scores { table } => scores::page(context, ui, *table),
        Page::Name(entry) => scores::name(context, ui, entry),
        Page::Game(_, page) => {
            page.borrow_mut().show(&context.for_game_page(), ui).map(MenuCommand::Request)
        }
    }
}

/// Whether the scene is dimmed behind a page. A small results panel is there to leave it in view.
pub fn dims_scene(page: &Page, context: &Context) -> bool {
    let results = context.play.filter(|_| matches!(page, Page::Results));
    let panel = results.map(|play| play.run.results(&context.game.profile).panel);
    panel.is_none_or(|panel| 2 * panel.width * panel.height >= WIDTH * HEIGHT)
}
