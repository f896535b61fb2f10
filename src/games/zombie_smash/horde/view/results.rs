//! A finished run's tally: its figures, the crowd's size over the night, what killed, and the builds.

use super::assets::art;
use super::figures::player_figure;
use super::icons::{self, ICON_SIDE};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pose, Rect, SCREEN, rect};
use crate::engine::time::{Clock, Ticks, ticks};
use crate::engine::ui::hud::{HEADLINES_HEIGHT, counted, draw_headlines};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::zombie_smash::horde::data::{Breed, CENSUS_PERIOD, Source};
use crate::games::zombie_smash::horde::rules::Horde;

/// Where the results lie.
pub const PANEL: Rect = Rect::around(SCREEN.centre(), 600, 344);
/// How long the charts take to grow.
const GROWTH: Ticks = ticks(1.0);
const LINE: i32 = 12;

/// Draws the tally inside `area`, `age` ticks after it first appeared.
pub fn draw(game: &Horde, area: Rect, age: Ticks, screen: &mut Canvas) {
    let tally = &game.tally;
    let headlines: [(_, &dyn std::fmt::Display); 4] = [
        ("Kills", &counted(tally.kills, age)),
        ("Lasted", &Clock(game.clock.into())),
        ("Largest crowd", &counted(tally.peak_crowd.into(), age)),
        ("Threat", &game.options.threat.row().name),
    ];
    draw_headlines(&headlines, area, screen);
    let builds_height = ICON_SIDE * game.players.len().max(2) as i32;
    let height = area.height - HEADLINES_HEIGHT - builds_height - 6;
    let grown = (age as f32 / GROWTH as f32).min(1.0);
    let half = area.width / 2 - 3;
    draw_census(game, area.part(0, HEADLINES_HEIGHT, half, height), grown, screen);
    draw_sources(game, area.part(half + 6, HEADLINES_HEIGHT, half, height), grown, screen);
    draw_builds(game, area.part(0, area.height - builds_height, area.width, builds_height), screen);
}

/// Draws the builds along the bottom of the paused game.
pub fn draw_paused(game: &Horde, screen: &mut Canvas) {
    let height = ICON_SIDE * game.players.len().min(2) as i32;
    if game.players.len() <= 2 && game.players.iter().any(|player| !player.mutations.is_empty()) {
        let area = rect(20, HEIGHT - 8 - height, 600, height);
        style::panel(screen, area.grown(3), GREY[3]);
        draw_builds(game, area, screen);
    }
}

fn draw_builds(game: &Horde, area: Rect, screen: &mut Canvas) {
    let height = area.height / game.players.len() as i32;
    for (number, player) in game.players.iter().enumerate() {
        let row = area.part(0, number as i32 * height, area.width, height);
        player_figure(number, player).draw_head(row.at(12, ICON_SIDE / 2), Pose::PLAIN, screen);
        QUIET.write(screen, row.at(27, 9), &Grouped(player.kills));
        icons::draw_build(&player.mutations, row.part(72, 0, row.width - 72, height), screen);
    }
}

/// Draws a chart's plate and title, and gives the room that is left.
fn chart(area: Rect, title: &str, screen: &mut Canvas) -> Rect {
    style::rounded(screen, area, Paint::Solid(INK));
    QUIET.write(screen, area.at(6, 5), &title);
    area.part(6, 18, area.width - 12, area.height - 22)
}

fn draw_census(game: &Horde, area: Rect, grown: f32, screen: &mut Canvas) {
    let inside = chart(area, "The crowd", screen);
    let plot = inside.part(0, 0, inside.width, inside.height - LINE);
    QUIET.right().write(screen, area.at(area.width - 6, 5), &game.options.map.row().name);
    let census = &game.tally.census;
    let peak = game.tally.peak_crowd.max(1) as f32;
    // A run with a head start has no census of the time before it.
    let periods = census.len().saturating_sub(1);
    let span = (periods as Ticks * CENSUS_PERIOD).max(1);
    let began = game.clock.saturating_sub(span);
    for x in 0..(plot.width as f32 * grown) as i32 {
        let steps = x as f32 / plot.width as f32 * periods as f32;
        if let Some(&[from, to, ..]) = census.get(steps as usize..) {
            let size = from as f32 + (to as f32 - from as f32) * steps.fract();
            let height = (size / peak * plot.height as f32) as i32;
            let column = plot.part(x, plot.height - height, 1, height);
            screen.fill(column, Paint::Solid(GREEN[1]));
            screen.fill(column.part(0, 0, 1, 2), Paint::Solid(GREEN[3]));
        }
    }
    screen.fill(plot.part(0, plot.height, plot.width, 1), Paint::Solid(GREY[4]));
    let under = |clock: Ticks| {
        plot.at(((clock - began) as f32 / span as f32 * plot.width as f32) as i32, plot.height + 7)
    };
    for arrival in Breed::BOSSES.map(|boss| boss.row().joins) {
        if (began..began + span).contains(&arrival) {
            art::SKULL.stamp(screen, under(arrival), 1.0);
        }
    }
    art::MOON.stamp(screen, under(began) + ivec2(4, 0), 1.0);
    if game.tally.has_won {
        art::SUN.stamp(screen, under(began + span) - ivec2(4, 0), 1.0);
    }
}

fn draw_sources(game: &Horde, area: Rect, grown: f32, screen: &mut Canvas) {
    let inside = chart(area, "Kills by source", screen);
    let kills_by = |source| game.tally.kills_by_source.get(&source).copied().unwrap_or(0);
    let mut sources: [_; Source::COUNT] =
        std::array::from_fn(|index| (kills_by(Source::ALL[index]), Source::ALL[index]));
    sources.sort_unstable_by(|a, b| b.cmp(a));
    if game.clock < Breed::BOSSES[0].row().joins {
        let advice = "Hold attack, keep moving, and dash out when cornered.";
        STRONG.centred().write(screen, inside.at(inside.width / 2, inside.height - 8), &advice);
    }
    let shown = sources.iter().take_while(|(kills, _)| *kills > 0);
    for (line, &(kills, source)) in (0..inside.height / LINE - 1).zip(shown) {
        let row = inside.part(0, line * LINE, inside.width, LINE);
        TEXT.write(screen, row.at(0, 1), &source.row().name);
        let share = kills as f32 / sources[0].0 as f32 * grown;
        style::bar(
            screen,
            row.part(78, 1, row.width - 124, 7),
            share,
            if line == 0 { GOLD } else { RED[2] },
        );
        TEXT.right().write(screen, row.at(row.width, 1), &Grouped(kills));
    }
}
