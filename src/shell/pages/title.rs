//! A game's title screen.

use super::context::Context;
use super::parts::{FOOTER, Item, achievements_link, buttons, draw_logo, help_link, link};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::GREY;
use crate::engine::gfx::{Canvas, Pose, Rect, WIDTH, rect};
use crate::engine::info::Tip;
use crate::engine::ui::Ui;
use crate::engine::ui::page::PageRequest;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::game_data::GameData;
use crate::shell::state::{MenuCommand, Page, QUIT};

const LEFT_PANEL: Rect = rect(8, 174, 216, 142);
const RIGHT_PANEL: Rect = LEFT_PANEL.moved(408, 0);
const TIPS: usize = 4;
const TIP_HEIGHT: i32 = 35;

pub fn page(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    let (game, info) = (context.game, context.info());
    draw_logo(game.art.logo(info), info.title, 74, ui);
    if let Some(screen) = ui.screen() {
        style::plated(screen, ivec2(WIDTH / 2, 158), TEXT, &info.blurb);
        let tips = &info.guide[..info.guide.len().min(TIPS)];
        let (left, right) =
            tips.split_at(if info.has_top_ten { tips.len() } else { tips.len().div_ceil(2) });
        draw_tips(left, LEFT_PANEL, screen);
        draw_tips(right, RIGHT_PANEL, screen);
        if info.has_top_ten {
            draw_scores(game, screen);
        }
    }
    let scores = MenuCommand::Open(Page::Scores { table: game.shown_table });
    let pages = [
        link("Controls", Page::Controls { sheet: 0 }),
        help_link(context),
        achievements_link(context),
        ("Top ten", info.has_top_ten.then_some(scores)),
        link("Options", Page::Options),
        link("Credits", Page::Credits),
        ("Exit", if context.games.len() > 1 { Some(MenuCommand::BACK) } else { QUIT }),
    ];
    main_buttons(context, ui).or(buttons(
        ui,
        Rect::around(FOOTER.centre(), 85, 20),
        [90, 0],
        &pages,
    ))
}

/// The column of ways to begin, and the game's own pages.
fn main_buttons(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    let (saved_run, info) = (context.game.saved_run, context.info());
    let label = saved_run.map(|run| format!("Continue: {} {}", info.level_name, run.level));
    let mut items: Vec<Item> = Vec::new();
    items.extend(label.as_deref().map(|label| (label, Some(MenuCommand::ContinueSavedRun))));
    items.extend(
        (0..).zip(info.modes).map(|(index, mode)| (mode.label, Some(MenuCommand::Mode(index)))),
    );
    items.extend(info.pages.iter().filter_map(|&page| {
        Some((page.label?, Some(MenuCommand::Request(PageRequest::Open(page)))))
    }));
    items.extend(saved_run.map(|_| link("Delete the run", Page::Delete)));
    let step = (148 / items.len() as i32).min(34);
    let height = (step - 4).min(26);
    buttons(ui, rect(WIDTH / 2 - 85, 243 - height / 2, 170, height), [0, step], &items)
}

fn draw_tips(tips: &[Tip], room: Rect, screen: &mut Canvas) {
    let panel = Rect::around(room.centre(), room.width, 2 + tips.len() as i32 * TIP_HEIGHT);
    if !tips.is_empty() {
        style::panel(screen, panel, GREY[2]);
    }
    for (row, tip) in (0..).zip(tips) {
        let area = panel.part(0, 2 + row * TIP_HEIGHT, panel.width, TIP_HEIGHT - 1);
        tip.icon.draw_within(screen, area.at(19, 17), 30, Pose::PLAIN);
        STRONG.write(screen, area.at(39, 2), &tip.name);
        for (line, text) in (0..2).zip(TEXT.wrap(tip.text, area.width - 42)) {
            TEXT.write(screen, area.at(39, 13 + line * 10), &text);
        }
    }
}

fn draw_scores(game: &GameData, screen: &mut Canvas) {
    let (area, scores) = (RIGHT_PANEL, &game.scores[game.shown_table].0);
    style::panel(screen, area, GREY[2]);
    let title = game.entry.info.score_tables[game.shown_table].title;
    STRONG.bold().centred().write(screen, area.at(area.width / 2, 5), &title);
    for (rank, score) in (0..).zip(scores) {
        let y = 20 + rank * 12;
        QUIET.right().write(screen, area.at(20, y), &(rank + 1));
        TEXT.write(screen, area.at(28, y), &score.shown_name());
        TEXT.right().write(screen, area.at(area.width - 8, y), &Grouped(score.points));
    }
    if scores.is_empty() {
        QUIET.centred().write(screen, area.centre(), &"No scores yet. Be the first!");
    }
}
