//! The moving picture at the head of the results: a sunrise after a win, and a wake after a loss.

use super::hunters::figure;
use super::outfits::{LIVERY, draw_walker};
use super::weapons;
use crate::engine::geometry::{IVec2, Vec2, heading, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GREEN, GREY, INK, PURPLE, mix};
use crate::engine::gfx::{Canvas, Color, Drawing, Paint, Pose, Rect};
use crate::engine::rng::hash_u32;
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::style::TEXT;
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::Weapon;
use crate::games::zombie_smash::figures::facing;
use crate::games::zombie_smash::figures::hunter::{Animation, draw_shadow};
use crate::games::zombie_smash::figures::undead::Stance;
use crate::games::zombie_smash::rules::{Campaign, Phase};

const SUNRISE: Ticks = ticks(7.0);
const LINE_SHOWN: Ticks = ticks(3.5);
/// The strip at the foot of the picture that the words are written on.
const CAPTION_HEIGHT: i32 = 17;
const SKY_BANDS: i32 = 12;
/// The top and bottom of the sky.
const NIGHT: [Color; 2] = [INK, mix(BLUE[0], PURPLE[0], 110)];
const MORNING: [Color; 2] = [mix(BLUE[1], BLUE[3], 90), mix(FIRE[2], PURPLE[3], 90)];

/// What stands on the horizon, each with its x and how far above it its origin is.
static SKYLINE: [(&Drawing, i32, i32); 8] = [
    (&art::MAUSOLEUM, 44, 0),
    (&art::DEAD_TREE, 98, 10),
    (&art::CROSS, 126, 4),
    (&art::SCARECROW, 352, 10),
    (&art::SILO, 378, 0),
    (&art::BARN, 414, 0),
    (&art::DINER, 472, 0),
    (&art::PHARMACY, 512, 0),
];

const STORY: [&str; 5] = [
    "The Head Honcho falls, and every last one of his dead falls with him.",
    "For the first time since it all began, nothing is digging.",
    "The pumpkins will be picked. The diner will open at seven.",
    "The graveyard is only a graveyard again.",
    "The sun is up, and the town is yours. Thank you for playing.",
];

/// Draws it inside `area`, `age` ticks after it first appeared.
pub fn draw(game: &Campaign, area: Rect, age: Ticks, screen: &mut Canvas) {
    let is_won = game.phase == Phase::Won;
    let scene = Rect { height: area.height - CAPTION_HEIGHT, ..area };
    // In sixteenths, so that the sprite cache sees few tints.
    let light = if is_won { age.min(SUNRISE) * 16 / SUNRISE * 16 } else { 0 };
    draw_landscape(scene, light, if is_won { age.min(SUNRISE) } else { 0 }, screen);
    let stage = scene.at(scene.width / 2, scene.height - 24);
    if is_won {
        draw_victors(game, stage, age, screen);
        draw_birds(scene, age, screen);
    } else {
        draw_wake(game, scene, stage, age, screen);
    }

    let caption = area.part(0, scene.height, area.width, CAPTION_HEIGHT);
    screen.fill(caption, Paint::Solid(INK));
    let line = (age / LINE_SHOWN).min(STORY.len() as u32 - 1);
    let (text, shown) =
        if is_won { (STORY[line as usize], age - line * LINE_SHOWN) } else { (advice(game), age) };
    // It is typed out, a letter a tick.
    let at = caption.at((caption.width - TEXT.width(&text)) / 2, 5);
    TEXT.write(screen, at, &&text[..text.len().min(shown as usize)]);
    screen.frame(area, Paint::Solid(INK));
}

/// One thing that would have helped.
fn advice(game: &Campaign) -> &'static str {
    let first = &game.battle.players[0];
    match game.level.number {
        _ if game.battle.honcho().is_some() => {
            "Cut down his guard first. Until then, nothing can hurt him."
        }
        1 => "Standing still is death. Back away as you swing, and keep off the edge.",
        _ if !first.owned[Weapon::Katana as usize] => {
            "The katana costs only 3 DNA, and nearly doubles your damage."
        }
        2..=6 => "Research Luck early: it pays for everything after it.",
        7..=12 => "Waves grow. Run circles round them, and research HP before a costly gun.",
        _ if !first.owned[Weapon::Excalibur as usize] => {
            "Excalibur grows with the square of Strength. Save up for it."
        }
        _ => "Watch your back when a wave is called. Some of them rise behind you.",
    }
}

/// `light` is how far morning has come, in 256ths.
fn draw_landscape(scene: Rect, light: u32, sun_age: Ticks, screen: &mut Canvas) {
    let horizon = scene.height - 30;
    let [top, bottom] = [0, 1].map(|end| mix(NIGHT[end], MORNING[end], light));
    for band in 0..SKY_BANDS {
        let color = mix(top, bottom, (band * 256 / (SKY_BANDS - 1)) as u32);
        let y = band * horizon / SKY_BANDS;
        screen.fill(scene.part(0, y, scene.width, horizon / SKY_BANDS + 1), Paint::Solid(color));
    }
    for seed in (0..50).map(hash_u32) {
        let star = scene.part(
            (seed % scene.width as u32) as i32,
            (seed >> 16) as i32 % (horizon - 20),
            1,
            1,
        );
        screen.fill(star, Paint::Tint(BONE, (256 - light) * (1 + seed % 3) / 4));
    }
    if sun_age > 0 {
        let rise = 1.0 - (1.0 - sun_age as f32 / SUNRISE as f32).powi(2);
        let sun = scene.at(scene.width / 2 - 62, horizon).as_vec2() + vec2(0.0, 12.0 - 48.0 * rise);
        screen.disc(sun, 18.0 + 16.0 * rise, Paint::Tint(FIRE[3], 50));
        screen.disc(sun, 18.0 + 7.0 * rise, Paint::Tint(FIRE[3], 70));
        screen.disc(sun, 18.0, Paint::Solid(mix(FIRE[1], FIRE[3], light)));
    } else {
        let moon = scene.at(scene.width / 2 - 90, 26).as_vec2();
        screen.disc(moon, 17.0, Paint::Tint(BLUE[4], 24));
        screen.disc(moon, 12.0, Paint::Solid(GREY[5]));
        screen.disc(moon + vec2(4.0, -3.0), 3.0, Paint::Solid(GREY[4]));
        screen.disc(moon + vec2(-4.0, 4.0), 2.0, Paint::Solid(GREY[4]));
    }
    let haze = mix(bottom, INK, 130);
    let pose = Pose { outline: haze, ..Pose::PLAIN }.scaled(0.6).tinted(haze, 170 - light / 4);
    for (drawing, x, lift) in SKYLINE {
        drawing.draw(screen, scene.at(x * scene.width / 540, horizon - lift * 3 / 5), &pose);
    }
    let grass = [mix(GREEN[0], INK, 110), GREEN[0]].map(|night| mix(night, GREEN[1], light));
    screen.fill(scene.part(0, horizon, scene.width, 10), Paint::Solid(mix(grass[0], bottom, 40)));
    screen.fill(scene.part(0, horizon + 10, scene.width, 20), Paint::Solid(grass[1]));
}

/// The hunters, weapons raised, at the Head Honcho's grave.
fn draw_victors(game: &Campaign, stage: IVec2, age: Ticks, screen: &mut Canvas) {
    art::TOMBSTONE.stamp(screen, stage + ivec2(0, -8), 1.6);
    art::BADGE_CROWN.draw(screen, stage + ivec2(6, -32), &Pose { degrees: 18.0, ..Pose::PLAIN });
    for (index, player) in game.battle.players.iter().enumerate() {
        let (x, aim_degrees) = [(-42, 340.0), (42, 200.0)][index];
        let hop = (heading(((age + index as u32 * 25) % 90 * 6).min(180) as f32).y * 7.0) as i32;
        let at = stage + ivec2(x, -2);
        draw_shadow(at.as_vec2(), 2.0, screen);
        let pose = Pose::PLAIN.scaled(2.0);
        figure(index, player.weapon(), aim_degrees).draw(
            &Animation::default(),
            at - ivec2(0, hop),
            pose,
            screen,
        );
    }
}

fn draw_birds(scene: Rect, age: Ticks, screen: &mut Canvas) {
    for bird in 0..5 {
        let Some(flown) = age.checked_sub(SUNRISE / 2 + bird * 37) else { continue };
        let at = scene
            .at(8 + (flown / 2) as i32 % (scene.width - 16), 12 + (hash_u32(bird) % 26) as i32);
        let tip = if (age / 10 + bird).is_multiple_of(2) { -3.0 } else { 1.0 };
        for wing in [-4.0, 4.0] {
            screen.line(
                at.as_vec2(),
                at.as_vec2() + Vec2::new(wing, tip),
                1.2,
                Paint::Solid(GREY[2]),
            );
        }
    }
}

/// The fallen hunters' graves, and the dead gathering round them.
fn draw_wake(game: &Campaign, scene: Rect, stage: IVec2, age: Ticks, screen: &mut Canvas) {
    let players = game.battle.players.len() as i32;
    for (index, player) in game.battle.players.iter().enumerate() {
        let at = stage + ivec2(index as i32 * 56 - (players - 1) * 28, -8);
        art::TOMBSTONE.stamp(screen, at, 1.6);
        weapons::style(player.weapon()).icon.draw(
            screen,
            at + ivec2(18, 6),
            &Pose { degrees: -70.0, ..Pose::PLAIN },
        );
    }
    for zombie in 0..10 {
        let (side, rank) = (if zombie % 2 == 0 { 1 } else { -1 }, zombie / 2);
        let (start, stop) = (scene.width / 2 - 24 - (4 - rank) * 30, 50 + players * 14 + rank * 34);
        let x = (start - age as i32 / 5).max(stop);
        let stance = match (age as usize + zombie as usize * 23) / 13 {
            step if x > stop => Stance::Walking(step),
            step if step % 9 < 2 => Stance::Rearing,
            _ => Stance::Walking(0),
        };
        let at = stage + ivec2(side * x, zombie % 3 * 3 - 2);
        draw_shadow(at.as_vec2(), 1.5, screen);
        draw_walker(
            zombie as usize % LIVERY,
            stance,
            at,
            facing(Pose::PLAIN.scaled(1.5), side > 0),
            screen,
        );
    }
}
