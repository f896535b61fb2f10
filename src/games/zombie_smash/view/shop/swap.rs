//! The question that a fourth weapon raises: which one stays behind?

use super::super::weapons;
use crate::engine::gfx::palette::INK;
use crate::engine::gfx::{Paint, Rect, SCREEN};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::data::Weapon;
use crate::games::zombie_smash::rules::Player;

const DIALOG: Rect = Rect::around(SCREEN.centre(), 460, 140);

/// Runs the page for a player who wants to carry `new`. Gives the weapon to leave, which may be it.
pub fn page(player: &Player, new: Weapon, ui: &mut Ui) -> Option<Weapon> {
    if let Some(screen) = ui.screen() {
        screen.fill(SCREEN, Paint::Tint(INK, 170));
        style::titled_panel(screen, DIALOG, &"LEAVE ONE BEHIND");
        let note = "You can carry three. The other stays yours, for a later level.";
        QUIET.centred().write(screen, DIALOG.at(DIALOG.width / 2, 36), &note);
    }
    let mut leave = None;
    for (column, &weapon) in (0..).zip(player.carried.iter().chain([&new])) {
        let card = DIALOG.part(14 + column * 109, 54, 105, 74);
        if ui.button(card, &"") {
            leave = Some(weapon);
        }
        if let Some(screen) = ui.screen() {
            weapons::style(weapon).icon.stamp(screen, card.at(card.width / 2, 27), 1.8);
            TEXT.bold().centred().write(screen, card.at(card.width / 2, 57), &weapon.row().name);
        }
    }
    leave
}
