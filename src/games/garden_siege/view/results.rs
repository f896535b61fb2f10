//! A finished run's tally: how far it got, and what did the damage.

use std::cmp::Reverse;

use super::describe_stats::Compact;
use super::sprites::Sprites;
use super::{drawings, inventory};
use crate::engine::gfx::palette::{GREEN, GREY};
use crate::engine::gfx::{Canvas, Drawing, Paint, Pose, Rect};
use crate::engine::time::{Clock, Ticks};
use crate::engine::ui::hud::{self, HEADLINES_HEIGHT};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::rules::{Adventure, RunState};

const ITEMS_HEIGHT: i32 = 54;
/// More sources of damage than this are listed in two columns.
const ONE_COLUMN: usize = 9;

pub fn draw(run: &Adventure, sprites: &Sprites, area: Rect, age: Ticks, screen: &mut Canvas) {
    let (state, wave, kills) = (&run.state, run.wave(), hud::counted(run.kills(), age));
    hud::draw_headlines(
        &[("Wave", &wave), ("Time", &Clock(run.tick)), ("Kills", &kills)],
        area,
        screen,
    );
    STRONG.write(screen, area.at(1, HEADLINES_HEIGHT), &"Damage dealt");
    let start = format_args!("{} · Threat {}", state.gardener.row().name, state.threat.number());
    QUIET.right().write(screen, area.at(area.width - 1, HEADLINES_HEIGHT), &start);

    let items = area.part(0, area.height - ITEMS_HEIGHT, area.width, ITEMS_HEIGHT);
    let top = HEADLINES_HEIGHT + 11;
    draw_damage(
        state,
        area.part(0, top, area.width, area.height - top - ITEMS_HEIGHT - 3),
        age,
        screen,
    );
    style::rounded(screen, items, Paint::Solid(GREY[2]));
    inventory::draw_items(state, sprites, items, screen);
}

/// A bar for the pan, the items and each plant, from the most damage to the least.
fn draw_damage(state: &RunState, area: Rect, age: Ticks, screen: &mut Canvas) {
    let mut sources: Vec<(&Drawing, &str, u64)> = vec![(&art::PAN, "Pan", state.pan_damage.total)];
    if state.item_damage.total > 0 {
        sources.push((&art::ITEM_BARROW, "Items", state.item_damage.total));
    }
    sources.extend(state.garden.sprouted().map(|(_, potted)| {
        (drawings::plant(potted.plant), potted.plant.row().name, potted.damage.total)
    }));
    sources.sort_by_key(|&(.., damage)| Reverse(damage));

    let columns = if sources.len() > ONE_COLUMN { 2 } else { 1 };
    let rows = sources.len().div_ceil(columns) as i32;
    let (width, height) = ((area.width + 4) / columns as i32, (area.height / rows).min(24));
    let max = sources[0].2.max(1);
    for (index, (drawing, name, damage)) in (0..).zip(sources) {
        let row = area.part(index / rows * width, index % rows * height, width - 4, height - 1);
        let damage = hud::counted(damage, age).0;
        style::rounded(screen, row, Paint::Solid(GREY[2]));
        style::bar(screen, row, damage as f32 / max as f32, GREEN[1]);
        drawing.draw_within(
            screen,
            row.at(height / 2 + 1, row.height / 2),
            height - 1,
            Pose::PLAIN,
        );
        TEXT.write(screen, style::text_origin(row, height + 3), &name);
        if damage > 0 {
            STRONG.right().write(screen, style::text_origin(row, row.width - 3), &Compact(damage));
        }
    }
}
