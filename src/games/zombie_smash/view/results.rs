//! The tally at a run's end: its headline figures, then kills and damage by weapon.

use std::fmt::Display;

use super::hunters::COLORS;
use super::weapons;
use crate::engine::gfx::palette::GREY;
use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::time::Ticks;
use crate::engine::ui::hud::{self, HEADLINES_HEIGHT};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::Weapon;
use crate::games::zombie_smash::rules::{Battle, Player};

/// Draws `headlines`, each a name and a figure, and under them the tally of `battle`.
pub fn draw(
    battle: &Battle,
    headlines: &[(&str, &dyn Display)],
    area: Rect,
    age: Ticks,
    screen: &mut Canvas,
) {
    hud::draw_headlines(headlines, area, screen);

    let total = |index: usize, of: fn(&Player, usize) -> u64| {
        battle.players.iter().map(|player| of(player, index)).sum::<u64>()
    };
    let kills = |player: &Player, index: usize| player.tally.kills[index];
    let damage = |player: &Player, index: usize| player.tally.damage[index] as u64;
    let counted = |figure: u64| hud::counted(figure, age);
    let indices = || 0..=Weapon::COUNT;
    let max_kills = indices().map(|index| total(index, kills)).max().unwrap_or(0).max(1);

    let mut row = area.part(0, HEADLINES_HEIGHT + 14, area.width, 20);
    QUIET.right().write(screen, row.at(row.width - 84, -10), &"kills");
    QUIET.right().write(screen, row.at(row.width - 6, -10), &"damage");
    if indices().all(|index| total(index, damage) == 0) {
        QUIET.centred().write(screen, area.centre(), &"Not one zombie was scratched.");
    }
    for index in indices().filter(|&index| total(index, damage) > 0) {
        let (icon, name) =
            Weapon::ALL.get(index).map_or((&art::BADGE_BURST, "Blasts"), |&weapon| {
                (weapons::style(weapon).icon, weapon.row().name)
            });
        style::rounded(screen, row, Paint::Tint(GREY[2], 130));
        icon.stamp(screen, row.at(26, 10), 0.8);
        TEXT.write(screen, style::text_origin(row, 54), &name);
        // Each player's share of the bar is in their own colour.
        let mut bar = row.part(136, 6, 0, 8);
        for (player, color) in battle.players.iter().zip(COLORS) {
            bar = bar.part(
                bar.width,
                0,
                (counted(kills(player, index)).0 * 180 / max_kills) as i32,
                8,
            );
            screen.fill(bar, Paint::Solid(color));
        }
        TEXT.bold().right().write(
            screen,
            style::text_origin(row, row.width - 84),
            &counted(total(index, kills)),
        );
        TEXT.right().write(
            screen,
            style::text_origin(row, row.width - 6),
            &counted(total(index, damage)),
        );
        row.y += row.height + 2;
    }
}
