//! The controls page, with rebinding and a test for keyboards that drop keys.

use super::Page;
use super::parts::{BACK, dialog, footer};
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
    let count = (info.actions.len() + info.fixed_controls.len()) as i32;
    // A long list for one player runs on in a second column.
    let columns = if count > 9 && info.max_players == 1 { 2 } else { 1 };
    let rows = (count + columns - 1) / columns;
    let area = dialog(ui, 220 + 200 * columns, 112 + rows * ROW_HEIGHT, &"CONTROLS");
    let cell = |player: usize, line: usize| {
        let (column, row) = (line as i32 / rows.max(1), line as i32 % rows.max(1));
        area.part(140 + player as i32 * 136 + column * 304, 52 + row * ROW_HEIGHT, 126, 19)
    };
    let (mut choice, can_change) = (None, !info.actions.is_empty());
    for action in 0..info.actions.len() {
        for player in (0..info.max_players).filter(|&who| !settings.keys(who, action).is_empty()) {
            let cell = cell(player, action);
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
        let named = info.actions.iter().map(|action| (action.name, ""));
        for (line, (name, how)) in named.chain(info.fixed_controls.iter().copied()).enumerate() {
            TEXT.write(screen, style::text_origin(cell(0, line), -122), &name);
            STRONG.write(screen, style::text_origin(cell(0, line), 0), &how);
        }
        for player in (0..info.max_players).filter(|_| info.max_players > 1) {
            STRONG.bold().centred().write(
                screen,
                cell(player, 0).at(63, -15),
                &format_args!("Player {}", player + 1),
            );
        }
        let help = if can_change {
            "Choose a key to change it. Esc always pauses."
        } else {
            "Esc pauses."
        };
        QUIET.centred().write(screen, area.at(area.width / 2, area.height - 50), &help);
    }
    choice.or(footer(
        ui,
        area,
        110,
        &[
            ("Key test", can_change.then_some(Choice::Open(Page::KeyTest))),
            ("Reset keys", can_change.then_some(Choice::ResetKeys)),
            BACK,
        ],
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
