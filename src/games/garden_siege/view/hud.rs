//! The bar above the field.

use super::describe_stats::Compact;
use super::scene::Scene;
use super::{hero, overlays};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, EARTH, FIRE, GOLD, INK, PURPLE, RED};
use crate::engine::gfx::{Canvas, Paint, Pen, WIDTH, rect};
use crate::engine::settings::Settings;
use crate::engine::time::{Clock, TICKS_PER_SECOND, ticks};
use crate::engine::ui::style::{self, TEXT};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::controls::action;
use crate::games::garden_siege::cursor::Cursor;
use crate::games::garden_siege::data::{BOSS_WAVE, Stat};
use crate::games::garden_siege::layout::{
    COINS_POSITION, HUD_HEIGHT, HURRY_BUTTON, SUN_POSITION, card_area,
};
use crate::games::garden_siege::rules::{Adventure, Field, Loot, Phase};

/// A wooden bar across the screen.
pub fn draw_plank(y: i32, height: i32, screen: &mut Canvas) {
    screen.fill(rect(0, y - 1, WIDTH, height + 2), Paint::Solid(INK));
    screen.fill(rect(0, y, WIDTH, height), Paint::Solid(EARTH[0]));
    screen.fill(rect(0, y, WIDTH, 1), Paint::Solid(EARTH[1]));
    screen.fill(rect(0, y + height - 2, WIDTH, 2), Paint::Solid(EARTH[1]));
}

pub fn draw(
    run: &Adventure,
    scene: &Scene,
    cursor: &Cursor,
    settings: &Settings,
    screen: &mut Canvas,
) {
    let (field, is_fighting) = (&run.field, run.phase == Phase::Fighting);
    if is_fighting {
        overlays::draw_cursor(field, cursor, scene, screen);
    }
    draw_plank(0, HUD_HEIGHT - 1, screen);
    draw_resources(run, scene, screen);
    (0..field.cards.len()).for_each(|slot| draw_card(field, slot, scene, settings, screen));
    draw_progress(field, settings, screen);
    scene.announcer.draw(screen);
    match run.phase {
        Phase::Fighting => {
            overlays::draw_lessons(run, cursor, settings, screen);
            overlays::draw_card_info(field, cursor, screen);
        }
        Phase::Lost => return,
        _ => overlays::draw_damage_dealt(field, scene, screen),
    }
    // Once more, so that nothing that is written can hide the hero.
    hero::draw(run, scene, settings.options.flash(), screen);
}

/// Health, coins and sun.
fn draw_resources(run: &Adventure, scene: &Scene, screen: &mut Canvas) {
    let (health, full, bar) =
        (run.field.hero.health, run.field.full_health(), rect(22, 5, 126, 11));
    style::bar_track(screen, bar);
    style::bar(screen, bar, scene.health_trail, BONE);
    style::bar(screen, bar, health as f32 / full as f32, RED[2]);
    art::HEART.stamp(screen, ivec2(12, 10), 1.4);
    TEXT.outlined().centred().write(
        screen,
        bar.at(bar.width / 2, 2),
        &format_args!("{health} / {full}"),
    );

    let wallet = run.wallet();
    let counters =
        [(Loot::Gold, COINS_POSITION, wallet.coins), (Loot::Sun, SUN_POSITION, wallet.sun)];
    for ((loot, position, amount), bounce) in counters.into_iter().zip(scene.bounces) {
        scene.sprites.loot(loot).draw(screen, position);
        let pen = Pen::new(if bounce > 0 { BONE } else { GOLD }).bold();
        pen.write(screen, position + ivec2(11, -3 - bounce as i32 / 3), &Grouped(amount.into()));
    }
}

fn draw_card(field: &Field, slot: usize, scene: &Scene, settings: &Settings, screen: &mut Canvas) {
    let area = card_area(slot);
    let Some(card) = field.card(slot) else {
        return style::rounded(screen, area, Paint::Tint(INK, 60));
    };
    let picked = field.picked == Some(slot);
    style::slab(
        screen,
        area,
        if picked { FIRE[3] } else { EARTH[3] },
        if picked { GOLD } else { INK },
    );
    scene.sprites.draw_plant(card.potted.plant, area.at(16, 17), screen);
    if card.refusal(field.wallet.sun).is_some() {
        let waiting = area.height * card.cooldown as i32 / card.stats.ticks(Stat::Cooldown) as i32;
        screen.fill(area, Paint::Tint(INK, 90));
        screen.fill(area.part(0, 0, area.width, waiting), Paint::Tint(INK, 130));
    }
    let price = Pen::new(if card.cost() > field.wallet.sun { RED[3] } else { GOLD });
    price.outlined().right().write(screen, area.at(area.width - 1, 24), &card.cost());
    if let Some(key) = settings.label(settings.device(0), action::FIRST_CARD + slot) {
        TEXT.outlined().right().write(screen, area.at(area.width - 2, 3), &key);
    }
}

/// The wave and its clock, and under them a giant's health or the Hurry button.
fn draw_progress(field: &Field, settings: &Settings, screen: &mut Canvas) {
    let (wave, bar) = (field.wave.number, HURRY_BUTTON);
    let (pen, corner) = (TEXT.bold(), ivec2(bar.x, 8));
    match wave {
        ..=BOSS_WAVE => pen.write(screen, corner, &format_args!("Wave {wave}/{BOSS_WAVE}")),
        _ => pen.write(screen, corner, &format_args!("Wave {wave}")),
    }
    let (clock, corner) =
        (|color| Pen::new(color).scaled(2).bold().right(), ivec2(bar.right() + 1, 4));
    match field.time_left {
        Some(left) => {
            let color = if left < ticks(5.0) || field.hurried { GOLD } else { BONE };
            clock(color).write(
                screen,
                corner,
                &Clock(left.next_multiple_of(TICKS_PER_SECOND).into()),
            );
        }
        None => clock(RED[3]).write(screen, corner, &'∞'),
    }
    let middle = style::text_origin(bar, bar.width / 2);
    if let Some(elite) = field.elite() {
        style::bar_track(screen, bar);
        style::bar(screen, bar, elite.health_share(), PURPLE[1]);
        TEXT.outlined().centred().write(
            screen,
            middle,
            &format_args!("{} {}", elite.row().name, Compact(elite.body.into())),
        );
    } else if field.wave.can_hurry() {
        style::slab(screen, bar, if field.hurried { FIRE[0] } else { EARTH[1] }, INK);
        let label = if field.hurried { "Double speed ▶▶" } else { "Hurry ▶" };
        match settings.label(settings.device(0), action::HURRY) {
            Some(key) => TEXT.centred().write(screen, middle, &format_args!("{key}: {label}")),
            None => TEXT.centred().write(screen, middle, &label),
        }
    }
}
