//! What is laid over the field: the cursor, lessons, a card's tooltip, and each plant's damage.

use super::describe;
use super::describe_stats::Compact;
use super::scene::Scene;
use crate::engine::geometry::{Vec2, ivec2};
use crate::engine::gfx::palette::{BONE, FIRE, GREEN, INK, RED, mix};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, Pose, Rect, SCREEN};
use crate::engine::settings::{Device, Settings};
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::hud::draw_prompts;
use crate::engine::ui::style;
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::controls::action;
use crate::games::garden_siege::cursor::Cursor;
use crate::games::garden_siege::data::{Mechanism, Stat, Zone};
use crate::games::garden_siege::layout::{TILE, card_area, to_pixels};
use crate::games::garden_siege::rules::{Adventure, Card, Defender, Field, centre_of, tile_at};

/// How long each lesson is shown.
const LESSON: Ticks = ticks(8.0);

pub fn draw_cursor(field: &Field, cursor: &Cursor, scene: &Scene, screen: &mut Canvas) {
    let Some(position) = cursor.position else { return };
    if let Some(card) = field.picked.and_then(|slot| field.card(slot)) {
        return draw_placing(field, card, position, scene, screen);
    }
    let pixel = to_pixels(position).as_ivec2();
    if let Some(mallet) = field.mallet() {
        let eighths_swung = 8 * mallet.cooldown / mallet.stats.ticks(Stat::Cooldown);
        art::ITEM_MALLET.draw(
            screen,
            pixel - 12,
            &Pose { degrees: 11.0 * eighths_swung as f32, ..Pose::PLAIN },
        );
    }
    if !cursor.uses_pointer {
        for corner in [ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), ivec2(1, 1)] {
            let bracket = [
                Rect::around(pixel + corner * ivec2(9, 11), 5, 1),
                Rect::around(pixel + corner * ivec2(11, 9), 1, 5),
            ];
            bracket.iter().for_each(|stroke| screen.fill(stroke.grown(1), Paint::Solid(INK)));
            bracket.iter().for_each(|&stroke| screen.fill(stroke, Paint::Solid(BONE)));
        }
    }
}

/// The card in hand on the tile under the cursor, with what its blast would cover.
fn draw_placing(field: &Field, card: &Card, cursor: Vec2, scene: &Scene, screen: &mut Canvas) {
    let tile = tile_at(cursor);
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

/// The keys that matter now, on the device that is in use.
pub fn draw_lessons(run: &Adventure, cursor: &Cursor, settings: &Settings, screen: &mut Canvas) {
    let (field, is_first_wave) = (&run.field, !run.state.has_shopped);
    let (lesson, has_cards) = (field.clock / LESSON, field.cards.iter().any(Option::is_some));
    let has_keys = settings.label(settings.device(0), action::AIM[0]).is_some();
    let (mouse, holds_card) = (cursor.uses_pointer, field.picked.is_some());
    let is_learning = |number| is_first_wave && lesson == number && !holds_card;
    let offers_cards = has_cards && lesson == 0 && !holds_card;
    let touch = settings.device(0) == Device::Touch;
    let places = holds_card && !mouse;
    let lessons: [(&[usize], _, _); 12] = [
        (&action::MOVE, "move. Your pan throws itself", is_learning(0)),
        (&[action::USE], "collects coins and sun, as a touch or a click does", is_learning(1)),
        (&[action::HURRY], "plays the first nine waves at double speed", is_learning(2)),
        (&[action::FIRST_CARD], "picks a card. Click a tile to play it", offers_cards && mouse),
        (&[], "Tap coins and sun, or walk over them", is_learning(1) && touch),
        (&[], "Tap a card, and then a tile to play it", offers_cards && touch),
        (&[action::PREVIOUS_CARD, action::NEXT_CARD], "pick a card", offers_cards && !mouse),
        (&[action::USE], "place", places && has_keys),
        (&[action::USE], "place. The right stick aims", places && !has_keys),
        (&action::AIM, "aim", places),
        (&[action::CARD_INFO], "info", places),
        (&[action::CANCEL], "cancel", places),
    ];
    draw_prompts(0, &lessons, FIRE[3], HEIGHT - 34, settings, screen);
}

/// The tooltip of the card under the pointer, or of the one in hand while its key is held.
pub fn draw_card_info(field: &Field, cursor: &Cursor, screen: &mut Canvas) {
    let pointer = cursor
        .position
        .filter(|_| cursor.uses_pointer)
        .map(|position| to_pixels(position).as_ivec2());
    let pointed_at = (0..field.cards.len())
        .find(|&slot| pointer.is_some_and(|pixel| card_area(slot).contains(pixel)));
    if let Some(slot) = pointed_at.or(field.picked.filter(|_| cursor.wants_card_info))
        && let Some(card) = field.card(slot)
    {
        let under_the_bar =
            card_area(slot).moved(-card_area(slot).width, card_area(slot).height + 6);
        describe::plant_in_full(&card.potted, &field.attributes).pop_up(
            under_the_bar,
            SCREEN,
            screen,
        );
    }
}

/// Once a wave is over, each plant shows its damage, and the hero that of the pan and items.
pub fn draw_damage_dealt(field: &Field, scene: &Scene, screen: &mut Canvas) {
    let plants = field.defenders.iter().filter(|defender| !defender.is_card());
    let plants = plants.filter_map(|plant| Some((plant.position, field.damage.plots[plant.plot?])));
    let hero = (field.hero.position, field.damage.pan + field.damage.items);
    for (position, damage) in plants.chain([hero]).filter(|&(_, damage)| damage > 0) {
        let below = scene.to_screen(position).as_ivec2() + ivec2(0, 19);
        style::plated(
            screen,
            below.min(ivec2(SCREEN.width - 20, HEIGHT - 8)),
            Pen::new(FIRE[1]).bold(),
            &Compact(damage),
        );
    }
}
