//! The pages that stand over a run: pause, the question before starting again, and results.

use super::Page;
use super::parts::{achievements_link, buttons, dialog, footer, help_link, link};
use crate::engine::game::Outcome;
use crate::engine::gfx::Rect;
use crate::engine::time::Clock;
use crate::engine::ui::Ui;
use crate::engine::ui::style::{QUIET, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;

pub fn pause(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let (area, status) = (dialog(ui, 180, 257, &"PAUSED"), shell.run.status());
    if let Some(screen) = ui.screen() {
        let summary =
            format_args!("{} {} · {}", shell.info().level_name, status.level, Clock(status.tick));
        QUIET.centred().write(screen, area.at(area.width / 2, 35), &summary);
    }
    let keeps_run = shell.info().run_format.is_some();
    let items = [
        ("Resume", Some(Choice::Back)),
        achievements_link(shell),
        link("Controls", Page::Controls),
        link("Options", Page::Options),
        help_link(shell),
        ("New run", Some(Choice::Play(status.players))),
        (if keeps_run { "Save and leave" } else { "End the run" }, Some(Choice::Title(shell.open))),
        (if keeps_run { "Save and quit" } else { "Quit" }, Some(Choice::Quit)),
    ];
    buttons(ui, area.part(14, 138, 152, 20), [0, 25], &items)
}

/// A panel that says what is about to become of the run that is going or waiting.
fn warning(shell: &Shell, ui: &mut Ui, title: &str, fate: &str) -> Rect {
    let (area, info) = (dialog(ui, 300, 112, &title), shell.info());
    if let (Some(screen), Some(run)) =
        (ui.screen(), shell.status().or(shell.shelves[shell.open].waiting))
    {
        let warning = format_args!("Your run at {} {} will be {fate}.", info.level_name, run.level);
        TEXT.centred().write(screen, area.at(area.width / 2, 42), &warning);
        QUIET.centred().write(
            screen,
            area.at(area.width / 2, 57),
            &"Whatever you have earned is kept.",
        );
    }
    area
}

pub fn delete(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let area = warning(shell, ui, "DELETE THE RUN?", "lost for good");
    footer(
        ui,
        area,
        120,
        &[("Keep that run", Some(Choice::Back)), ("Delete it", Some(Choice::Delete))],
    )
}

pub fn replace(shell: &Shell, ui: &mut Ui, players: usize) -> Option<Choice> {
    let area = warning(shell, ui, "START AGAIN?", "replaced");
    footer(
        ui,
        area,
        120,
        &[("Keep that run", Some(Choice::Back)), ("Start again", Some(Choice::Replace(players)))],
    )
}

pub fn results(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let status = shell.run.status();
    let area = dialog(
        ui,
        480,
        300,
        if status.outcome == Outcome::Won { &"VICTORY!" } else { &"GAME OVER" },
    );
    let age = ui.age();
    if let Some(screen) = ui.screen() {
        shell.run.draw_results(area.part(14, 36, area.width - 28, area.height - 72), age, screen);
    }
    let leave = Some(Choice::Title(shell.open));
    if shell.info().ends_at_title {
        return footer(ui, area, 144, &[("Continue", leave)]);
    }
    let (continuation, next) = (shell.run.continuation(), shell.next_level());
    let items = [
        (continuation.unwrap_or(""), continuation.map(|_| Choice::Continuation)),
        ("Next level", next.map(Choice::Level)),
        ("New run", Some(Choice::Play(status.players))),
        ("Leave", leave),
    ];
    footer(ui, area, 144, &items)
}
