//! What each event sounds like, and which music plays.

use super::reactions::is_explosive;
use crate::engine::assets::sounds::{MENU_CHOOSE, MENU_REFUSE};
use crate::engine::audio::{Cue, Cues, Song};
use crate::games::garden_siege::assets::songs;
use crate::games::garden_siege::assets::sounds::*;
use crate::games::garden_siege::data::{BodyType, ItemSet, Projectile, TRACKS, Zone};
use crate::games::garden_siege::layout::to_pixels;
use crate::games::garden_siege::rules::{
    Adventure, DamageType, Event, FIELD, Loot, Page, Phase, ShopCommand,
};

/// The Concert's tunes, with their names.
pub static TUNES: [(&str, &Song); TRACKS as usize] =
    [("Barn Reel", &songs::REEL), ("Slug Disco", &songs::DISCO), ("Dusk Song", &songs::LULLABY)];

/// `streak` is how many pickups have just been collected.
pub fn play(event: &Event, streak: u32, cues: &mut Cues) {
    let middle = FIELD / 2.0;
    let (sound, position) = match *event {
        Event::WaveBegan => (&GARDEN_BEGIN, middle),
        Event::WaveCleared => (&GARDEN_CLEAR, middle),
        Event::BountyPaid(_) => (&GARDEN_TILL, middle),
        Event::Lost => (&GARDEN_WILT, middle),
        Event::Shopped(
            ShopCommand::BuyItem(_) | ShopCommand::BuySeed(_) | ShopCommand::Sell(_),
        ) => (&GARDEN_TILL, middle),
        Event::Shopped(ShopCommand::Sprout(_) | ShopCommand::Grow(..)) => (&GARDEN_GROW, middle),
        Event::Shopped(ShopCommand::Evolve(_)) | Event::Revived | Event::Warped { .. } => {
            (&GARDEN_MAGIC, middle)
        }
        Event::Shopped(ShopCommand::Eat(_)) => (&GARDEN_GULP, middle),
        Event::Shopped(ShopCommand::Dig(_) | ShopCommand::Move(..)) => (&GARDEN_DIG, middle),
        Event::Shopped(_) | Event::Picked => (&MENU_CHOOSE, middle),
        Event::Refused(_) => (&MENU_REFUSE, middle),
        Event::ShopYield(_) => (&GARDEN_COIN, middle),
        Event::Spawned { kind, position } if kind.row().body_type == BodyType::Giant => {
            (&GARDEN_ROAR, position)
        }
        Event::Spawned { position, .. } => (&GARDEN_RISE, position),
        Event::Hit { position, damage_type: DamageType::Shot(Projectile::Pan), .. } => {
            (&GARDEN_CLANG, position)
        }
        Event::Hit { position, .. } | Event::DecoyHit { position, .. } => (&GARDEN_HIT, position),
        Event::Killed { position, damage_type: DamageType::Jaws, .. } => (&GARDEN_GULP, position),
        Event::Killed { position, .. } => (&GARDEN_KILL, position),
        Event::Stripped { position, .. } => (&GARDEN_GEAR, position),
        Event::Charmed { position } => (&GARDEN_MAGIC, position),
        Event::Lunged { position } => (&GARDEN_LUNGE, position),
        Event::Landed { position, .. } => (&GARDEN_THUD, position),
        Event::Fired { projectile: Projectile::Pan, position } => (&GARDEN_THROW, position),
        Event::Fired { position, .. } => (&GARDEN_POP, position),
        Event::Blasted { source, from, .. } if is_explosive(source) => (&GARDEN_BOOM, from),
        Event::Blasted { zone: Zone::Circle, from, .. } => (&GARDEN_THUD, from),
        Event::Blasted { from, .. } => (&GARDEN_PUFF, from),
        Event::Froze { position } => (&GARDEN_FREEZE, position),
        Event::Placed { position } => (&GARDEN_DIG, position),
        Event::Collected { loot: Loot::Sun | Loot::Slice, position, .. } => (&GARDEN_SUN, position),
        Event::Collected { position, .. } => (&GARDEN_COIN, position),
        Event::Hurt(_) => {
            cues.push(Cue::Duck);
            (&GARDEN_HURT, middle)
        }
        _ => return,
    };
    let climb = if let Event::Collected { .. } = event { streak as f32 * 0.06 } else { 0.0 };
    cues.play_at(sound, to_pixels(position).x, 1.0 + climb);
}

/// The song that should be playing, and the danger from 0 to 1.
pub fn music(run: &Adventure, page: Option<Page>) -> (Option<&'static Song>, f32) {
    let concert = run.state.completes(ItemSet::Concert);
    let song = match (run.phase, page) {
        (Phase::Opening(_), _) => Some(&songs::MORNING),
        // The garden plays the chosen tune too, as a preview.
        (Phase::Fighting, _) | (_, Some(Page::Garden)) if concert => {
            Some(TUNES[usize::from(run.state.track)].1)
        }
        (Phase::Fighting, _) if run.field.wave.elite.is_some() => Some(&songs::BARON),
        (Phase::Fighting, _) => Some(&songs::SIEGE),
        (_, Some(_)) => Some(&songs::SHED),
        _ => None,
    };
    (song, (run.field.zombies.len() as f32 / 40.0).min(1.0))
}
