//! The results: an epilogue, the run's headline figures, how far it got, and what each player became.

use std::fmt::Display;

use super::hunters::figure;
use super::weapons::trait_icon;
use super::{epilogue, weapons};
use crate::engine::gfx::palette::{GOLD, GREY, PURPLE, RED};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect, SCREEN};
use crate::engine::time::{Clock, Ticks};
use crate::engine::ui::hud::{self, HEADLINES_HEIGHT, counted};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{FIRST_HONCHO_LEVEL, RESEARCH_PRICES, Trait, Weapon};
use crate::games::zombie_smash::figures::hunter::PLAYER_COLORS;
use crate::games::zombie_smash::rules::{Campaign, Phase, Player};

pub const PANEL: Rect = Rect::around(SCREEN.centre(), 568, 340);
const ROAD_HEIGHT: i32 = 20;
const PLAYER_HEIGHT: i32 = 30;

/// Draws them inside `area`, `age` ticks after they first appeared.
pub fn draw(game: &Campaign, area: Rect, age: Ticks, screen: &mut Canvas) {
    let (players, is_won) = (&game.battle.players, game.phase == Phase::Won);
    let road_height = if is_won { 0 } else { ROAD_HEIGHT };
    let below = HEADLINES_HEIGHT + road_height + PLAYER_HEIGHT * players.len() as i32;
    let mut y = area.height - below;
    epilogue::draw(game, area.part(0, 0, area.width, y - 5), age, screen);

    let headlines: [(_, &dyn Display); 5] = [
        ("Level", &game.level.number),
        ("Time", &Clock(game.tick)),
        ("Kills", &counted(game.battle.kills(), age)),
        ("Difficulty", &game.battle.difficulty.row().name),
        if is_won && game.retries == 0 {
            ("No retries", &"★★★")
        } else {
            ("Retries", &game.retries)
        },
    ];
    hud::draw_headlines(&headlines, area.part(0, y, area.width, 0), screen);
    y += HEADLINES_HEIGHT;
    if !is_won {
        draw_road(game.level.number, area.part(0, y, area.width, ROAD_HEIGHT - 4), screen);
    }
    for (index, player) in players.iter().enumerate() {
        let row = area.part(
            0,
            y + road_height + index as i32 * PLAYER_HEIGHT,
            area.width,
            PLAYER_HEIGHT - 3,
        );
        draw_player(index, player, row, age, screen);
    }
}

/// A step for each level up to the first that may have the Head Honcho.
fn draw_road(level: u32, area: Rect, screen: &mut Canvas) {
    QUIET.write(screen, style::text_origin(area, 2), &"The road to the Head Honcho");
    for step in 1..=FIRST_HONCHO_LEVEL {
        let color = match step.cmp(&level.min(FIRST_HONCHO_LEVEL)) {
            std::cmp::Ordering::Less => GOLD,
            std::cmp::Ordering::Equal => RED[2],
            std::cmp::Ordering::Greater => GREY[2],
        };
        style::rounded(screen, area.part(144 + step as i32 * 16, 4, 14, 8), Paint::Solid(color));
    }
    art::BADGE_CROWN.stamp(screen, area.at(area.width - 14, 7), 0.8);
}

/// Their research, the DNA that they earned, and their kills with their three deadliest weapons.
fn draw_player(index: usize, player: &Player, row: Rect, age: Ticks, screen: &mut Canvas) {
    style::rounded(screen, row, Paint::Solid(GREY[2]));
    figure(index, player.weapon(), 0.0).draw_head(row.at(16, 15), Pose::PLAIN, screen);
    for (column, &of) in (0..).zip(Trait::ALL) {
        trait_icon(of).stamp(screen, row.at(44 + column * 52, 13), 0.75);
        for step in 0..=RESEARCH_PRICES.len() {
            let color =
                if step <= player.research[of as usize] { PLAYER_COLORS[index] } else { GREY[3] };
            let height = 4 + step as i32 * 2;
            screen.fill(
                row.part(55 + column * 52 + step as i32 * 4, 21 - height, 3, height),
                Paint::Solid(color),
            );
        }
    }
    art::DNA_SMALL.stamp(screen, row.at(252, 13), 1.0);
    Pen::new(PURPLE[3]).bold().write(
        screen,
        style::text_origin(row, 260),
        &counted(player.earned.into(), age),
    );

    let kills = |weapon: Weapon| player.tally.kills[weapon as usize];
    let mut deadliest: [Weapon; Weapon::COUNT] = std::array::from_fn(|index| Weapon::ALL[index]);
    deadliest.sort_by_key(|&weapon| std::cmp::Reverse(kills(weapon)));
    let used = deadliest.into_iter().filter(|&weapon| player.owned[weapon as usize]);
    for (column, weapon) in (0..3).zip(used) {
        weapons::style(weapon).icon.stamp(screen, row.at(322 + column * 79, 13), 0.8);
        TEXT.bold().write(
            screen,
            style::text_origin(row, 343 + column * 79),
            &counted(kills(weapon), age),
        );
    }
}
