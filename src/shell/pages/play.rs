//! The pages that stand over a run: pause, the questions before a run is lost, and results.

use super::context::Context;
use super::parts::{achievements_link, buttons, dialog, footer, help_link, link};
use crate::engine::game::{Outcome, Results, Start, Status};
use crate::engine::gfx::Rect;
use crate::engine::time::Clock;
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::shell::state::{Exit, IS_WEB_PAGE, MenuCommand, Page, Play, QUIT};

/// From one button of the pause menu to the next. A web page leaves room for fingers.
const PAUSE_STEP: i32 = if IS_WEB_PAGE { 37 } else { 25 };

/// The same start again, for as many as are playing now.
fn new_run(play: &Play) -> Option<MenuCommand> {
    Some(MenuCommand::start(Start {
        players: Some(play.run.status().players),
        ..play.start.clone()
    }))
}

pub fn pause(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    let (play, info) = (context.play?, context.info());
    let rows = 7 + i32::from(QUIT.is_some()) + i32::from(play.save_is_anothers);
    let height = 57 + rows * PAUSE_STEP;
    let (area, status) = (dialog(ui, 180, height, &"PAUSED"), play.run.status());
    if let Some(screen) = ui.screen() {
        let summary =
            format_args!("{} {} · {} played", info.level_name, status.level, Clock(status.tick));
        QUIET.centred().write(screen, area.at(area.width / 2, 35), &summary);
    }
    let [leave, quit] = match info.saves_run(play.start.mode) && context.is_saving {
        true => ["Save and leave", "Save and quit"],
        false => ["End the run", "Quit"],
    };
    let items = [
        ("Resume", Some(MenuCommand::BACK)),
        ("Keep this run", play.save_is_anothers.then_some(MenuCommand::Open(Page::Overwrite))),
        achievements_link(context),
        link("Controls", Page::Controls { sheet: 0 }),
        link("Options", Page::Options),
        help_link(context),
        ("New run", new_run(play)),
        (leave, Some(MenuCommand::Exit(Exit::Title))),
        (quit, QUIT),
    ];
    let middle = Rect::around(area.at(90, height / 2 + 20), 152, PAUSE_STEP - 5);
    buttons(ui, middle, [0, PAUSE_STEP], &items)
}

/// A question before `run` is lost. `fate` says how it would be.
fn confirm(
    context: &Context,
    ui: &mut Ui,
    [title, fate, label]: [&str; 3],
    run: Option<Status>,
    command: MenuCommand,
) -> Option<MenuCommand> {
    let area = dialog(ui, 300, 112, &title);
    if let (Some(screen), Some(run)) = (ui.screen(), run) {
        let warning =
            format_args!("Your run at {} {} will be {fate}.", context.info().level_name, run.level);
        TEXT.centred().write(screen, area.at(area.width / 2, 42), &warning);
        QUIET.centred().write(
            screen,
            area.at(area.width / 2, 57),
            &"Whatever you have earned is kept.",
        );
    }
    footer(ui, area, 120, &[("Keep that run", Some(MenuCommand::BACK)), (label, Some(command))])
}

pub fn delete(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    let words = ["DELETE THE RUN?", "lost for good", "Delete it"];
    confirm(context, ui, words, context.game.saved_run, MenuCommand::DeleteSavedRun)
}

pub fn replace(context: &Context, ui: &mut Ui, start: &Start) -> Option<MenuCommand> {
    let words = ["START AGAIN?", "replaced", "Start again"];
    confirm(
        context,
        ui,
        words,
        context.run_at_stake(start),
        MenuCommand::Exit(Exit::NewRun(start.clone())),
    )
}

pub fn overwrite(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    let words = ["REPLACE THE OTHER?", "replaced by this one", "Replace it"];
    confirm(context, ui, words, context.game.saved_run, MenuCommand::OverwriteSavedRun)
}

pub fn results(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    let play = context.play?;
    let Results { panel, next, offers_new_run } = play.run.results(&context.game.profile);
    let (age, is_won) = (ui.age(), play.run.status().outcome == Outcome::Won);
    if let Some(screen) = ui.screen() {
        style::titled_panel(screen, panel, if is_won { &"VICTORY!" } else { &"GAME OVER" });
        play.run.draw_results(panel.part(14, 36, panel.width - 28, panel.height - 72), age, screen);
    }
    let continuation = play.run.continuation();
    let items = [
        (continuation.unwrap_or(""), continuation.map(|_| MenuCommand::CarryOn)),
        next.map_or(("", None), |(label, start)| (label, Some(MenuCommand::start(start)))),
        ("New run", new_run(play).filter(|_| offers_new_run)),
        (if offers_new_run { "Leave" } else { "Continue" }, Some(MenuCommand::Exit(Exit::Title))),
    ];
    let shown = items.iter().filter(|(_, command)| command.is_some()).count() as i32;
    footer(ui, panel, ((panel.width - 12) / shown - 8).min(144), &items)
}
