//! The tally at a run's end: its headline figures, then kills and damage by weapon.

use std::fmt::Display;

use super::WEAPON_ICONS;
use super::hunters::COLORS;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{GOLD, GREY};
use crate::engine::gfx::{Canvas, Paint, Pen, Rect};
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::Weapon;
use crate::games::zombie_smash::rules::{Battle, Player};

/// How long the figures take to count up.
const COUNT_UP: Ticks = ticks(0.7);
const HEADLINES_HEIGHT: i32 = 42;

/// Draws `headlines`, each a name and a figure, and under them the tally of `battle`.
pub fn draw(
    battle: &Battle,
    headlines: &[(&str, &dyn Display)],
    area: Rect,
    age: Ticks,
    screen: &mut Canvas,
) {
    let width = (area.width + 6) / headlines.len() as i32;
    for (column, (name, figure)) in (0..).zip(headlines) {
        let tile = area.part(column * width, 0, width - 6, HEADLINES_HEIGHT - 4);
        style::rounded(screen, tile, Paint::Solid(GREY[2]));
        QUIET.centred().write(screen, tile.at(tile.width / 2, 5), name);
        Pen::heading(GOLD, 2).write(screen, tile.at(tile.width / 2, 18), figure);
    }

    let total = |place: usize, of: fn(&Player, usize) -> u64| {
        battle.players.iter().map(|player| of(player, place)).sum::<u64>()
    };
    let kills = |player: &Player, place: usize| player.tally.kills[place];
    let damage = |player: &Player, place: usize| player.tally.damage[place] as u64;
    let counted =
        |figure: u64| Grouped(figure * u64::from(age.min(COUNT_UP)) / u64::from(COUNT_UP));
    let places = || 0..=Weapon::ALL.len();
    let most_kills = places().map(|place| total(place, kills)).max().unwrap_or(0).max(1);

    let mut row = area.part(0, HEADLINES_HEIGHT + 14, area.width, 20);
    QUIET.right().write(screen, row.at(row.width - 84, -10), &"kills");
    QUIET.right().write(screen, row.at(row.width - 6, -10), &"damage");
    if places().all(|place| total(place, damage) == 0) {
        QUIET.centred().write(screen, area.centre(), &"Not one zombie was scratched.");
    }
    for place in places().filter(|&place| total(place, damage) > 0) {
        let (icon, name) = Weapon::ALL
            .get(place)
            .map_or((&art::BADGE_BURST, "Blasts"), |weapon| (WEAPON_ICONS[place], weapon.name()));
        style::rounded(screen, row, Paint::Tint(GREY[2], 130));
        icon.stamp(screen, row.at(26, 10), 0.8);
        TEXT.write(screen, style::level_with(row, 54), &name);
        // Each player's share of the bar is in their own colour.
        let mut bar = row.part(136, 6, 0, 8);
        for (player, color) in battle.players.iter().zip(COLORS) {
            bar = bar.part(
                bar.width,
                0,
                (counted(kills(player, place)).0 * 180 / most_kills) as i32,
                8,
            );
            screen.fill(bar, Paint::Solid(color));
        }
        TEXT.bold().right().write(
            screen,
            style::level_with(row, row.width - 84),
            &counted(total(place, kills)),
        );
        TEXT.right().write(
            screen,
            style::level_with(row, row.width - 6),
            &counted(total(place, damage)),
        );
        row.y += row.height + 2;
    }
}
