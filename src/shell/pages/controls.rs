//! The controls page, with rebinding and a test for keyboards that drop keys.

use super::context::Context;
use super::parts::{BACK, dialog, footer, next_sheet};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::Pen;
use crate::engine::gfx::palette::GOLD;
use crate::engine::info::Info;
use crate::engine::input::MenuAction;
use crate::engine::keys::Key;
use crate::engine::pad::Button;
use crate::engine::settings::{Device, KEY_SETS};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::state::{MenuCommand, Page};

const NAME_WIDTH: i32 = 122;
const CELL_WIDTH: i32 = 96;
const CELL_STEP: i32 = CELL_WIDTH + 8;
const MAX_TABLE_HEIGHT: i32 = 244;
const ROWS_ON_SHEET: usize = 13;

/// The devices that have a column.
fn devices(info: &Info) -> Vec<Device> {
    let has_buttons = info.actions.iter().any(|action| !action.buttons.is_empty());
    let key_sets = (0..info.max_players.min(KEY_SETS)).map(Device::Keys);
    key_sets.chain(has_buttons.then_some(Device::Pad)).collect()
}

fn heading(device: Device, info: &Info) -> String {
    match device {
        Device::Keys(set) if info.max_players > 1 => format!("Player {}", set + 1),
        Device::Keys(_) => "Keyboard".to_string(),
        Device::Pad => "Gamepad".to_string(),
        Device::Touch => "Touch".to_string(),
    }
}

pub fn page(context: &Context, ui: &mut Ui, sheet: usize) -> Option<MenuCommand> {
    let (info, settings, devices) = (context.info(), context.settings, devices(context.info()));
    let count = info.actions.len() + info.fixed_controls.len();
    let (rows, first) = (count.min(ROWS_ON_SHEET) as i32, sheet * ROWS_ON_SHEET);
    let row_height = (MAX_TABLE_HEIGHT / rows.max(1)).min(22);
    let width = (NAME_WIDTH + 28 + devices.len() as i32 * CELL_STEP).max(420);
    let area = dialog(ui, width, 112 + rows * row_height, &"CONTROLS");
    let cell = |column: usize, row: usize| {
        let (x, y) = (18 + NAME_WIDTH + column as i32 * CELL_STEP, 52 + row as i32 * row_height);
        area.part(x, y, CELL_WIDTH, row_height - 3)
    };
    let (mut command, can_change) = (None, !info.actions.is_empty());
    for (row, action) in (first..info.actions.len()).take(ROWS_ON_SHEET).enumerate() {
        for (column, &device) in devices.iter().enumerate() {
            let Some(label) = settings.label(device, action) else { continue };
            if ui.button(cell(column, row), &label) {
                command = Some(MenuCommand::Open(Page::Rebind { device, action }));
            }
        }
    }
    if let Some(screen) = ui.screen() {
        let named = info.actions.iter().map(|action| (action.name, ""));
        let lines = named.chain(info.fixed_controls.iter().copied());
        for (row, (name, how)) in lines.skip(first).take(ROWS_ON_SHEET).enumerate() {
            TEXT.write(screen, style::text_origin(cell(0, row), -NAME_WIDTH), &name);
            STRONG.write(screen, style::text_origin(cell(0, row), 0), &how);
        }
        for (column, &device) in devices.iter().enumerate().filter(|_| devices.len() > 1) {
            STRONG.bold().centred().write(
                screen,
                cell(column, 0).at(CELL_WIDTH / 2, -15),
                &heading(device, info),
            );
        }
        let help = if context.input.is_touch {
            "These are for a keyboard or gamepad. Touch controls appear in play."
        } else if can_change {
            "Choose one to change it. Esc and Start always pause."
        } else {
            "Esc pauses."
        };
        QUIET.centred().write(screen, area.at(area.width / 2, area.height - 50), &help);
    }
    let (more, next) =
        next_sheet(sheet, count.div_ceil(ROWS_ON_SHEET), |sheet| Page::Controls { sheet });
    let items = [
        (&*more, next),
        ("Key test", can_change.then_some(MenuCommand::Open(Page::KeyTest))),
        ("Reset", can_change.then_some(MenuCommand::ResetBindings)),
        BACK,
    ];
    command.or(footer(ui, area, if count > ROWS_ON_SHEET { 92 } else { 110 }, &items))
}

pub fn rebind(
    context: &Context,
    ui: &mut Ui,
    device: Device,
    action: usize,
) -> Option<MenuCommand> {
    let area = dialog(
        ui,
        320,
        112,
        if device == Device::Pad { &"PRESS A BUTTON" } else { &"PRESS A KEY" },
    );
    if let Some(screen) = ui.screen() {
        let what = format_args!(
            "{}: {}",
            heading(device, context.info()),
            context.info().actions[action].name
        );
        STRONG.bold().centred().write(screen, area.at(area.width / 2, 42), &what);
        QUIET.centred().write(
            screen,
            area.at(area.width / 2, 57),
            &"If it is in use, the two are swapped.",
        );
    }
    let cancelled = footer(ui, area, 140, &[("Cancel (Esc, Start)", Some(MenuCommand::BACK))]);
    let input = ui.input()?;
    let bound = match device {
        Device::Keys(key_set) => {
            // Left click is kept for the Cancel button, so that a mouse alone can leave this page.
            let key =
                input.presses.iter().find(|&&key| !key.is_reserved() && key != Key::LEFT_MOUSE);
            key.map(|&key| MenuCommand::BindKey { key_set, action, key })
        }
        Device::Pad | Device::Touch => {
            let button = input
                .pads
                .iter()
                .flat_map(|pad| &pad.presses)
                .find(|&&button| button != Button::Start);
            button.map(|&button| MenuCommand::BindButton { action, button })
        }
    };
    bound.or(cancelled)
}

pub fn key_test(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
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
        let down = context.input.keys_down();
        Pen::heading(GOLD, 2).write(
            screen,
            area.at(area.width / 2, 88),
            &format_args!("{} down", down.len()),
        );
        for (row, keys) in (0..2).zip(down.chunks(6)) {
            let labels = || keys.iter().map(|&key| context.settings.layout.label(key));
            let width: i32 = labels().map(|label| style::keycap_width(&label) + 5).sum();
            let mut at = area.at((area.width - width) / 2, 115 + row * 18);
            labels().for_each(|label| at += ivec2(style::keycap(screen, at, &label) + 5, 0));
        }
    }
    // Space and Enter are being tested, so only a click or a pause leaves.
    footer(ui, area, 140, &[("Back (Esc, Start)", Some(MenuCommand::BACK))])
        .filter(|_| !context.input.menu(MenuAction::Confirm))
}
