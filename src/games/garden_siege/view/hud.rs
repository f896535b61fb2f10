//! The bar above the field, and everything else that is written over a wave.

use super::describe;
use super::scene::Scene;
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, EARTH, FIRE, GOLD, GREEN, INK, PURPLE, RED, mix};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, Pose, Rect, SCREEN, WIDTH, rect};
use crate::engine::settings::Settings;
use crate::engine::time::{Clock, TICKS_PER_SECOND, Ticks, ticks};
use crate::engine::ui::hud::draw_prompts;
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::controls::action;
use crate::games::garden_siege::data::{BOSS_WAVE, Mechanism, Stat, Trigger, Zone};
use crate::games::garden_siege::layout::{
    COINS_POSITION, HUD_HEIGHT, SUN_POSITION, TILE, card_area, to_pixels, to_tiles,
};
use crate::games::garden_siege::rules::{
    Adventure, Card, Defender, Field, Loot, Phase, centre_of, tile_at,
};

/// How long the keys are shown.
const LESSON: Ticks = ticks(8.0);

/// A wooden bar across the screen.
pub fn draw_plank(y: i32, height: i32, screen: &mut Canvas) {
    screen.fill(rect(0, y - 1, WIDTH, height + 2), Paint::Solid(INK));
    screen.fill(rect(0, y, WIDTH, height), Paint::Solid(EARTH[0]));
    screen.fill(rect(0, y, WIDTH, 1), Paint::Solid(EARTH[1]));
    screen.fill(rect(0, y + height - 2, WIDTH, 2), Paint::Solid(EARTH[1]));
}

pub fn draw(run: &Adventure, scene: &Scene, settings: &Settings, screen: &mut Canvas) {
    let field = &run.field;
    let pointer = settings.pointer.filter(|_| run.phase == Phase::Fighting);
    if let (Some(card), Some(pointer)) = (field.picked.and_then(|slot| field.card(slot)), pointer) {
        draw_placing(field, card, pointer, scene, screen);
    }
    let clicks =
        |defender: &&Defender| matches!(defender.mechanism, Mechanism::Blast(_, Trigger::Click));
    if let (Some(mallet), Some(pointer), None) =
        (field.defenders.iter().find(clicks), pointer, field.picked)
    {
        let swung = mallet.cooldown as f32 / mallet.stats.ticks(Stat::Cooldown) as f32;
        art::ITEM_MALLET.draw(screen, pointer - 12, &Pose { degrees: 90.0 * swung, ..Pose::PLAIN });
    }
    draw_plank(0, HUD_HEIGHT - 1, screen);
    draw_resources(run, scene, screen);
    (0..field.cards.len()).for_each(|slot| draw_card(field, slot, scene, settings, screen));
    draw_progress(field, screen);
    scene.announcer.draw(screen);

    let (learning, has_cards) = (field.clock < LESSON, field.cards.iter().any(Option::is_some));
    let is_first = !run.state.has_shopped;
    let lessons: [(&[usize], _, _); 4] = [
        (&[action::UP, action::LEFT, action::DOWN, action::RIGHT], "move", is_first && learning),
        (&[], "Your pan throws itself", is_first && learning),
        (&[], "Click or touch coins and sun", is_first && !learning && field.clock < 3 * LESSON),
        (&[action::FIRST_CARD], "picks a card. Click a tile to play it", has_cards && learning),
    ];
    if run.phase == Phase::Fighting {
        draw_prompts(0, &lessons, FIRE[3], HEIGHT - 34, settings, screen);
    }
    for slot in (0..field.cards.len())
        .filter(|&slot| pointer.is_some_and(|position| card_area(slot).contains(position)))
    {
        if let Some(card) = field.card(slot) {
            describe::bred_plant(&card.potted, &field.attributes).pop_up(
                card_area(slot),
                SCREEN,
                screen,
            );
        }
    }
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
    let key = settings.prompt(0, action::FIRST_CARD + slot);
    TEXT.outlined().right().write(screen, area.at(area.width - 2, 3), &key);
}

/// The wave, its clock, and its elite's health.
fn draw_progress(field: &Field, screen: &mut Canvas) {
    let (wave, position) = (field.wave.number, ivec2(WIDTH - 96, 9));
    QUIET.centred().write(screen, position, &"WAVE");
    let pen = TEXT.bold().centred();
    match wave {
        ..=BOSS_WAVE => {
            pen.write(screen, position + ivec2(0, 12), &format_args!("{wave}/{BOSS_WAVE}"))
        }
        _ => pen.write(screen, position + ivec2(0, 12), &wave),
    }
    let clock = ivec2(WIDTH - 36, 12);
    match field.time_left {
        Some(left) => Pen::heading(if left < ticks(5.0) { GOLD } else { BONE }, 2).write(
            screen,
            clock,
            &Clock(left.next_multiple_of(TICKS_PER_SECOND).into()),
        ),
        None => Pen::heading(RED[3], 2).write(screen, clock, &"BOSS"),
    }
    if let Some(elite) = field.elite() {
        let bar = rect(WIDTH / 2 - 120, HUD_HEIGHT + 5, 240, 11);
        style::bar_track(screen, bar);
        style::bar(screen, bar, elite.health_share(), PURPLE[1]);
        let label = format_args!("{} · {}", elite.row().name, Grouped(elite.body.into()));
        TEXT.outlined().centred().write(screen, bar.at(bar.width / 2, 2), &label);
    }
}

/// The card in hand on the tile under the pointer, with what its blast would cover.
fn draw_placing(field: &Field, card: &Card, pointer: IVec2, scene: &Scene, screen: &mut Canvas) {
    let tile = tile_at(to_tiles(pointer));
    let (position, color) =
        (to_pixels(centre_of(tile)), if field.is_free(tile) { BONE } else { RED[2] });
    let ghost = Defender::plant(&card.potted, &field.attributes, centre_of(tile));
    if let Mechanism::Blast(zone @ (Zone::Circle | Zone::Row), _) = ghost.mechanism {
        let ([from, to], radius) = ghost.zone(zone);
        match zone {
            Zone::Row => screen.line(
                to_pixels(from),
                to_pixels(to),
                2.0 * radius * TILE,
                Paint::Tint(color, 50),
            ),
            _ => screen.disc(position, radius * TILE, Paint::Tint(color, 50)),
        }
    }
    screen.frame(Rect::around(position.as_ivec2(), TILE as i32, TILE as i32), Paint::Solid(color));
    let sprite = scene.sprites.plant(card.potted.plant, 0, false);
    sprite.draw_with(screen, position.as_ivec2() + ivec2(0, 10), &|own| mix(own, GREEN[3], 70));
}
