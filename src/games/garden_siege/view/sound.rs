//! What each event sounds like, and which music plays.

use super::in_pixels;
use super::reactions::is_explosive;
use crate::engine::assets::sounds::{MENU_CHOOSE, MENU_REFUSE};
use crate::engine::audio::{Cue, Cues, Song};
use crate::games::garden_siege::assets::songs;
use crate::games::garden_siege::assets::sounds::*;
use crate::games::garden_siege::data::{Build, Combination, Missile, TRACKS, Zone};
use crate::games::garden_siege::rules::{Adventure, Event, FIELD, Loot, Order, Page, Phase, Way};

/// The Concert's tunes, with their names.
pub static TUNES: [(&str, &Song); TRACKS as usize] =
    [("Barn Reel", &songs::REEL), ("Slug Disco", &songs::DISCO), ("Dusk Song", &songs::LULLABY)];

/// `streak` is how many pickups have just been collected.
pub fn play(event: &Event, streak: u32, cues: &mut Cues) {
    let middle = FIELD / 2.0;
    let (sound, at) = match *event {
        Event::WaveBegan => (&GARDEN_BEGIN, middle),
        Event::WaveCleared => (&GARDEN_CLEAR, middle),
        Event::Lost => (&GARDEN_WILT, middle),
        Event::Ordered(Order::BuyItem(_) | Order::BuySeed(_) | Order::Sell(_)) => {
            (&GARDEN_TILL, middle)
        }
        Event::Ordered(Order::Sprout(_) | Order::Train(..)) => (&GARDEN_GROW, middle),
        Event::Ordered(Order::Evolve(_)) | Event::Revived | Event::Warped { .. } => {
            (&GARDEN_MAGIC, middle)
        }
        Event::Ordered(Order::Eat(_)) => (&GARDEN_GULP, middle),
        Event::Ordered(Order::Dig(_) | Order::Move(..)) => (&GARDEN_DIG, middle),
        Event::Ordered(_) | Event::Picked => (&MENU_CHOOSE, middle),
        Event::Refused(_) => (&MENU_REFUSE, middle),
        Event::ShopYield(_) => (&GARDEN_COIN, middle),
        Event::Arrived { kind, at } if kind.row().build == Build::Large => (&GARDEN_ROAR, at),
        Event::Arrived { at, .. } => (&GARDEN_RISE, at),
        Event::Hit { at, way: Way::Shot(Missile::Pan), .. } => (&GARDEN_CLANG, at),
        Event::Hit { at, .. } | Event::DecoyHit { at, .. } => (&GARDEN_HIT, at),
        Event::Killed { at, way: Way::Jaws, .. } => (&GARDEN_GULP, at),
        Event::Killed { at, .. } => (&GARDEN_KILL, at),
        Event::Stripped { at, .. } => (&GARDEN_GEAR, at),
        Event::Charmed { at } => (&GARDEN_MAGIC, at),
        Event::Lunged { at } => (&GARDEN_LUNGE, at),
        Event::Landed { at, .. } => (&GARDEN_THUD, at),
        Event::Fired { missile: Missile::Pan, at } => (&GARDEN_THROW, at),
        Event::Fired { at, .. } => (&GARDEN_POP, at),
        Event::Blasted { source, from, .. } if is_explosive(source) => (&GARDEN_BOOM, from),
        Event::Blasted { zone: Zone::Circle, from, .. } => (&GARDEN_THUD, from),
        Event::Blasted { from, .. } => (&GARDEN_PUFF, from),
        Event::Froze { at } => (&GARDEN_FREEZE, at),
        Event::Placed { at } => (&GARDEN_DIG, at),
        Event::Collected { loot: Loot::Sun | Loot::Slice, at, .. } => (&GARDEN_SUN, at),
        Event::Collected { at, .. } => (&GARDEN_COIN, at),
        Event::Hurt(_) => {
            cues.push(Cue::Duck);
            (&GARDEN_HURT, middle)
        }
        _ => return,
    };
    let climb = if let Event::Collected { .. } = event { streak as f32 * 0.06 } else { 0.0 };
    cues.play_at(sound, in_pixels(at).x, 1.0 + climb);
}

/// The song that should be playing, and the danger from 0 to 1.
pub fn music(run: &Adventure, page: Option<Page>) -> (Option<&'static Song>, f32) {
    let concert = run.estate.completes(Combination::Concert);
    let song = match (run.phase, page) {
        (Phase::Opening(_), _) => Some(&songs::MORNING),
        // The garden plays the chosen tune too, as a preview.
        (Phase::Fighting, _) | (_, Some(Page::Garden)) if concert => {
            Some(TUNES[usize::from(run.estate.track)].1)
        }
        (Phase::Fighting, _) if run.field.wave.leader.is_some() => Some(&songs::BARON),
        (Phase::Fighting, _) => Some(&songs::SIEGE),
        (_, Some(_)) => Some(&songs::SHED),
        _ => None,
    };
    (song, (run.field.zombies.len() as f32 / 40.0).min(1.0))
}
