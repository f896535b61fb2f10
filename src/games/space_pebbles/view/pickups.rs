//! Pickups, and the blast that a bomb becomes.

use super::frame::Frame;
use crate::engine::geometry::{heading, vec2};
use crate::engine::gfx::effects::{Effects, Form, Speck};
use crate::engine::gfx::palette::{BLUE, FIRE, GREEN, RED, mix};
use crate::engine::gfx::{Canvas, Color, Drawing, Paint, Pose};
use crate::engine::rng::Rng;
use crate::engine::settings::Amount;
use crate::engine::time::{Ticks, ticks};
use crate::games::space_pebbles::assets::art;
use crate::games::space_pebbles::data::{BLAST_RADIUS, Item, PICKUP_LIFE};
use crate::games::space_pebbles::rules::{Blast, Pickup, wrapped};

/// How long a pickup takes to swell into view.
const SWELL_TIME: Ticks = ticks(0.25);
/// How long it takes to shrink away at the end of its life.
const SHRINK_TIME: Ticks = ticks(3.0);
/// The dots in the circle that shows how far a bomb will reach.
const REACH_DOTS: u32 = 60;

/// How an item is shown.
pub struct Badge {
    pub art: &'static Drawing,
    pub name: &'static str,
    pub color: Color,
}

/// An item's picture, name and colour.
pub fn badge(item: Item) -> Badge {
    match item {
        Item::BigBoost => Badge { art: &art::BOOST, name: "SHIELD", color: BLUE[4] },
        Item::SmallBoost => Badge { art: &art::SMALL_BOOST, name: "SHIELD", color: BLUE[4] },
        Item::Bomb => Badge { art: &art::BOMB, name: "BOMB", color: RED[3] },
        Item::LevelUp => Badge { art: &art::LEVEL_UP, name: "LEVEL UP", color: GREEN[3] },
    }
}

/// A badge that rocks in a halo and sends out rings.
pub fn draw(pickup: &Pickup, frame: &Frame, screen: &mut Canvas) {
    let (Badge { art, color, .. }, age) = (badge(pickup.item), pickup.body.age);
    let swelling = age as f32 / SWELL_TIME as f32;
    let shrinking = 0.4 + (PICKUP_LIFE - age) as f32 / SHRINK_TIME as f32 * 0.6;
    let size = swelling.min(shrinking).min(1.0);
    let pose = Pose { degrees: heading(age as f32 * 4.0).y * 12.0, ..Pose::PLAIN }.scaled(size);
    let pulse = age % 50;

    frame.each_position(&pickup.body, 28.0, &mut |at| {
        screen.disc(at, 15.0 * size, Paint::Glow(mix(0, color, 44)));
        screen.ring(
            at,
            (13.0 + pulse as f32 * 0.3) * size,
            1.5,
            Paint::Tint(color, 200 - pulse * 4),
        );
        art.draw(screen, at.as_ivec2(), &pose);
    });
    if pickup.item == Item::Bomb {
        frame.each_position(&pickup.body, BLAST_RADIUS, &mut |at| {
            for dot in 0..REACH_DOTS {
                let degrees = (dot * 360 / REACH_DOTS) as f32 + age as f32 * 0.1;
                screen.disc(at + heading(degrees) * BLAST_RADIUS, 1.0, Paint::Tint(color, 170));
            }
        });
    }
}

/// Adds one tick's flames and sparks along the front of a blast.
pub fn stoke_blast(blast: &Blast, flashes: Amount, effects: &mut Effects, rng: &mut Rng) {
    // A wall of flame is a flash in all but name, so the option thins it.
    let largest = 9.0 + 11.0 * flashes.share();
    for _ in 0..9 {
        let outward = rng.direction();
        let at = wrapped(blast.body.at + outward * blast.body.radius * 0.85);
        let size = rng.between(0.4, 1.0) * largest * (1.25 - blast.progress());
        effects.add(Form::Puff { travel: outward * 22.0, size }, at, rng.whole(16..=28));
        effects.scatter(Speck::Spark, at, 2, 1.5, outward * 2.0);
    }
}

/// The light inside a blast, which follows the option for flashes, and its rim, which always shows.
pub fn draw_blast(blast: &Blast, frame: &Frame, screen: &mut Canvas) {
    let (radius, heat) = (blast.body.radius, 1.0 - blast.progress());
    let light = (heat * frame.flash as f32) as u32;
    frame.each_position(&blast.body, radius, &mut |at| {
        screen.disc(at, radius, Paint::Glow(mix(0, FIRE[0], light * 3 / 4)));
        screen.disc(at, radius * heat, Paint::Glow(mix(0, FIRE[3], light)));
        let flare = vec2(radius * 2.2, 7.0 * heat);
        screen.ellipse(at, flare, Paint::Glow(mix(0, BLUE[4], light)));
        screen.ring(at, radius, 2.0 + 8.0 * heat, Paint::Tint(FIRE[2], 90 + light / 2));
    });
}
