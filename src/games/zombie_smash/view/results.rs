//! The tally at a run's end: its headline figures, then kills and damage by weapon.

use std::fmt::Display;

use super::WEAPON_ICONS;
use super::hunters::COLORS;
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

    let total = |place: usize, of: fn(&Player, usize) -> u64| {
        battle.players.iter().map(|player| of(player, place)).sum::<u64>()
    };
    let kills = |player: &Player, place: usize| player.tally.kills[place];
    let damage = |player: &Player, place: usize| player.tally.damage[place] as u64;
    let counted = |figure: u64| hud::counted(figure, age);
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
        TEXT.write(screen, style::text_origin(row, 54), &name);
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
            style::text_origin(row, row.width - 84),
            &counted(total(place, kills)),
        );
        TEXT.right().write(
            screen,
            style::text_origin(row, row.width - 6),
            &counted(total(place, damage)),
        );
        row.y += row.height + 2;
    }
}
