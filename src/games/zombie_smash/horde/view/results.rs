//! A finished run's tally: its figures, the crowd's size over the night, what killed, and the builds.

use super::assets::art;
use super::builds;
use super::figures::draw_portrait;
use super::icons::ICON_SIDE;
use super::scene::View;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect, SCREEN};
use crate::engine::time::{Clock, Ticks, ticks};
use crate::engine::ui::hud::{HEADLINES_HEIGHT, counted, draw_headlines};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::zombie_smash::horde::data::{Breed, CENSUS_PERIOD, Source};
use crate::games::zombie_smash::horde::rules::{Cause, Horde, Phase};

/// Where the results lie.
pub const PANEL: Rect = Rect::around(SCREEN.centre(), 600, 344);
/// How long the charts take to grow.
const GROWTH: Ticks = ticks(1.0);
const LINE: i32 = 12;
const CAUSE_HEIGHT: i32 = 30;

/// Draws the tally inside `area`, `age` ticks after it first appeared.
pub fn draw(game: &Horde, view: &View, area: Rect, age: Ticks, screen: &mut Canvas) {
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
    let mut left = area.part(0, HEADLINES_HEIGHT, half, height);
    if let Some(cause) = view.last_fall.filter(|_| game.phase == Phase::Lost) {
        left.height -= CAUSE_HEIGHT + 4;
        draw_cause(cause, left.part(0, left.height + 4, half, CAUSE_HEIGHT), screen);
    }
    draw_census(game, left, grown, screen);
    draw_sources(game, area.part(half + 6, HEADLINES_HEIGHT, half, height), grown, screen);
    builds::draw_rows(
        game,
        area.part(0, area.height - builds_height, area.width, builds_height),
        screen,
    );
}

/// What dealt the last blow, and what to do about it next time.
fn draw_cause(cause: Cause, area: Rect, screen: &mut Canvas) {
    let (name, advice) = match cause {
        Cause::Zombie(Breed::Walker) => ("The crowd", "Keep moving, and dash out when cornered."),
        Cause::Zombie(breed) if breed.is_boss() => (breed.row().name, "Dash off the marks."),
        Cause::Zombie(breed) => (breed.row().name, breed.row().answer),
        Cause::Acid => ("Acid", "Walk round the pools."),
        Cause::Fuel => ("Burning fuel", "Get clear once it has been hit."),
        Cause::Friend => ("Friendly fire", "It can be turned off in Options."),
    };
    style::rounded(screen, area, Paint::Solid(INK));
    let picture = area.part(3, 2, CAUSE_HEIGHT - 4, CAUSE_HEIGHT - 4);
    style::rounded(screen, picture, Paint::Solid(GREY[2]));
    match cause {
        Cause::Zombie(breed) => draw_portrait(breed, picture.centre(), 24, Pose::PLAIN, screen),
        _ => art::SKULL.stamp(screen, picture.centre(), 2.0),
    }
    Pen::new(RED[3]).bold().write(screen, area.at(35, 5), &format_args!("Killed by: {name}"));
    TEXT.write(screen, area.at(35, 17), &advice);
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
    let shown = sources.iter().take_while(|(kills, _)| *kills > 0);
    for (line, &(kills, source)) in (0..inside.height / LINE).zip(shown) {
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
