//! The pages that stand over a run: pause, the question before starting again, and results.

use super::{Page, achievements_link, buttons, dialog, footer, link};
use crate::engine::game::Outcome;
use crate::engine::time::Clock;
use crate::engine::ui::Ui;
use crate::engine::ui::style::{QUIET, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;

pub fn pause(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let (area, status) = (dialog(ui, 180, 232, &"PAUSED"), shell.run.status());
    if let Some(screen) = ui.screen() {
        let summary = format_args!("Level {} · {}", status.level, Clock(status.tick));
        QUIET.centred().write(screen, area.at(area.width / 2, 35), &summary);
    }
    let keeps_run = shell.info().run_format.is_some();
    let items = [
        ("Resume", Some(Choice::Back)),
        achievements_link(shell),
        link("Controls", Page::Controls),
        link("Options", Page::Options),
        ("New run", Some(Choice::Play(status.players))),
        (if keeps_run { "Save and leave" } else { "End the run" }, Some(Choice::Title(shell.open))),
        (if keeps_run { "Save and quit" } else { "Quit" }, Some(Choice::Quit)),
    ];
    buttons(ui, area.part(14, 126, 152, 20), [0, 25], &items)
}

pub fn replace(shell: &Shell, ui: &mut Ui, players: usize) -> Option<Choice> {
    let area = dialog(ui, 300, 112, &"START AGAIN?");
    if let (Some(screen), Some(run)) =
        (ui.screen(), shell.status().or(shell.shelves[shell.open].waiting))
    {
        let warning =
            format_args!("A new run replaces the one that has reached level {}.", run.level);
        TEXT.centred().write(screen, area.at(area.width / 2, 42), &warning);
        QUIET.centred().write(screen, area.at(area.width / 2, 57), &"Your achievements are kept.");
    }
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
    let encore = shell.run.encore();
    let items = [
        (encore.unwrap_or(""), encore.map(|_| Choice::Encore)),
        ("New run", Some(Choice::Play(status.players))),
        ("Leave", Some(Choice::Title(shell.open))),
    ];
    footer(ui, area, 144, &items)
}
