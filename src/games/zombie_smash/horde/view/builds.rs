//! The players' builds, on the results page and on both sides of the pause menu.

use super::figures::player_figure;
use super::icons::{self, ICON_SIDE};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::GREY;
use crate::engine::gfx::{Canvas, HEIGHT, Pose, Rect, WIDTH, rect};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::horde::data::Mutation;
use crate::games::zombie_smash::horde::rules::{Horde, Player};

const PANEL_WIDTH: i32 = 8 * ICON_SIDE + 8;
const MARGIN: i32 = 12;
/// How many mutations fit in a list on one side of the menu.
const LIST_LENGTH: usize = 13;

/// Draws a row for each player.
pub fn draw_rows(game: &Horde, area: Rect, screen: &mut Canvas) {
    let height = area.height / game.players.len() as i32;
    for (number, player) in game.players.iter().enumerate() {
        let row = area.part(0, number as i32 * height, area.width, height);
        draw_owner(number, player, row, screen);
        icons::draw_build(&player.mutations, row.part(72, 0, row.width - 72, height), screen);
    }
}

/// A lone player's mutations are listed by name, while they fit. Friends get a panel each.
pub fn draw_paused(game: &Horde, screen: &mut Canvas) {
    let mutations = &game.players[0].mutations;
    if game.players.len() == 1 && mutations.len() <= 2 * LIST_LENGTH {
        for (side, list) in mutations.chunks(mutations.len().div_ceil(2).max(1)).enumerate() {
            draw_list(side, list, screen);
        }
        return;
    }
    let height = 5 * ICON_SIDE + 8;
    for (number, player) in game.players.iter().enumerate() {
        let y = if number < 2 { HEIGHT / 2 - 4 - height } else { HEIGHT / 2 + 4 };
        let area = side_panel(number % 2, y, height, screen);
        draw_owner(number, player, area, screen);
        let tiles = area.part(0, ICON_SIDE, area.width, area.height - ICON_SIDE);
        icons::draw_build(&player.mutations, tiles, screen);
    }
}

fn draw_list(side: usize, mutations: &[Mutation], screen: &mut Canvas) {
    let height = mutations.len() as i32 * ICON_SIDE + 8;
    let area = side_panel(side, (HEIGHT - height) / 2, height, screen);
    for (line, &mutation) in (0..).zip(mutations) {
        let centre = area.at(ICON_SIDE / 2, line * ICON_SIDE + ICON_SIDE / 2);
        icons::draw_tile(mutation, centre, screen);
        TEXT.write(screen, area.at(ICON_SIDE + 6, line * ICON_SIDE + 8), &mutation.row().name);
    }
}

/// Draws a panel on the left (0) or the right (1), and gives the room inside it.
fn side_panel(side: usize, y: i32, height: i32, screen: &mut Canvas) -> Rect {
    let area = rect([MARGIN, WIDTH - MARGIN - PANEL_WIDTH][side], y, PANEL_WIDTH, height);
    style::panel(screen, area, GREY[3]);
    area.grown(-4)
}

/// A player's face and kills, in the top-left corner of `area`.
fn draw_owner(number: usize, player: &Player, area: Rect, screen: &mut Canvas) {
    player_figure(number, player).draw_head(area.at(12, ICON_SIDE / 2), Pose::PLAIN, screen);
    QUIET.write(screen, area.at(27, 9), &Grouped(player.kills));
}
