//! The controls page, with rebinding and a test for keyboards that drop keys.

use super::{BACK, Page, dialog, footer, link};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::Pen;
use crate::engine::gfx::palette::GOLD;
use crate::engine::keys::Key;
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;

const ROW_HEIGHT: i32 = 22;

pub fn page(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let (info, settings) = (shell.info(), &shell.settings);
    let area = dialog(ui, 420, 112 + info.actions.len() as i32 * ROW_HEIGHT, &"CONTROLS");
    let cell = |player: usize, row: i32| {
        area.part(140 + player as i32 * 136, 52 + row * ROW_HEIGHT, 126, 19)
    };
    let mut choice = None;
    for (action, row) in (0..info.actions.len()).zip(0..) {
        for player in 0..info.most_players {
            let cell = cell(player, row);
            if ui.button(cell, &"") {
                choice = Some(Choice::Open(Page::Rebind { player, action }));
            }
            if let Some(screen) = ui.screen() {
                let label = settings.prompt(player, action);
                style::keycap(
                    screen,
                    cell.at((cell.width - style::keycap_width(&label)) / 2, 3),
                    &label,
                );
            }
        }
    }
    if let Some(screen) = ui.screen() {
        for (row, action) in (0..).zip(info.actions) {
            TEXT.write(screen, style::level_with(cell(0, row), -122), &action.name);
        }
        for player in 0..info.most_players {
            STRONG.bold().centred().write(
                screen,
                cell(player, 0).at(63, -15),
                &format_args!("Player {}", player + 1),
            );
        }
        let help = "Choose a key to change it. Esc always pauses.";
        QUIET.centred().write(screen, area.at(area.width / 2, area.height - 50), &help);
    }
    choice.or(footer(
        ui,
        area,
        110,
        &[link("Key test", Page::KeyTest), ("Reset keys", Some(Choice::ResetKeys)), BACK],
    ))
}

pub fn rebind(shell: &Shell, ui: &mut Ui, player: usize, action: usize) -> Option<Choice> {
    let area = dialog(ui, 320, 112, &"PRESS A KEY");
    if let Some(screen) = ui.screen() {
        let what = format_args!("Player {}: {}", player + 1, shell.info().actions[action].name);
        STRONG.bold().centred().write(screen, area.at(area.width / 2, 42), &what);
        QUIET.centred().write(
            screen,
            area.at(area.width / 2, 57),
            &"If it is in use, the two are swapped.",
        );
    }
    // Left click is kept for the Cancel button, so that a mouse alone can leave this page.
    let usable = |key: &Key| !key.is_reserved() && *key != Key::LEFT_MOUSE;
    let key = ui.input().and_then(|input| input.presses.iter().copied().find(usable));
    let cancelled = footer(ui, area, 110, &[("Cancel (Esc)", Some(Choice::Back))]);
    key.map(|key| Choice::Bind { player, action, key }).or(cancelled)
}

pub fn key_test(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let area = dialog(ui, 420, 190, &"KEY TEST");
    if let Some(screen) = ui.screen() {
        let advice = [
            "Hold all the keys that both of you use at once.",
            "If one is missing below, this keyboard cannot report that mix:",
            "change a key, or set the attack key to Toggle in Options.",
        ];
        for (row, line) in (0..).zip(advice) {
            TEXT.centred().write(screen, area.at(area.width / 2, 38 + row * 13), &line);
        }
        let down = shell.input.keys_down();
        Pen::heading(GOLD, 2).write(
            screen,
            area.at(area.width / 2, 88),
            &format_args!("{} down", down.len()),
        );
        for (row, keys) in (0..2).zip(down.chunks(6)) {
            let labels = || keys.iter().map(|&key| shell.settings.layout.label(key));
            let width: i32 = labels().map(|label| style::keycap_width(&label) + 5).sum();
            let mut at = area.at((area.width - width) / 2, 115 + row * 18);
            labels().for_each(|label| at += ivec2(style::keycap(screen, at, &label) + 5, 0));
        }
    }
    // Space and Enter are being tested, so only a click or Esc leaves.
    footer(ui, area, 110, &[("Back (Esc)", Some(Choice::Back))])
        .filter(|_| shell.input.pressed(Key::LEFT_MOUSE))
}
