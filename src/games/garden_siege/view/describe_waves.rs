//! What a wave will send, and how to meet it.

use super::describe_stats::Compact;
use super::description::{Description, Tone};
use crate::engine::geometry::Vec2;
use crate::engine::gfx::palette::RED;
use crate::engine::time::Clock;
use crate::games::garden_siege::data::Wave;
use crate::games::garden_siege::data::ZombieKind::{self, *};
use crate::games::garden_siege::rules::Zombie;

fn advice(kind: ZombieKind) -> &'static str {
    match kind {
        Shambler => "Keep moving until the clock runs out.",
        Leaper => "Leapers vault to where you stand. Step aside.",
        Crockhead => "Crockheads take some cracking.",
        Bellringer => "Bellringers hurry the others. Silence them first.",
        Bookworm => "Bookworms run once their book is gone.",
        Kettlehead => "Kettleheads wear iron. Lodestone Moss pulls it off.",
        Drifter => "Drifters fly. Only Cactus and Cattail reach them.",
        Gatebearer => "Gatebearers block shots, but not blasts.",
        FrostCart => "Frost Carts lay ice. Thistles wreck them.",
        Bruiser => "Bruisers charge in a straight line.",
        LobberCart => "Lobber Carts throw. Keep moving.",
        Ogre => "An Ogre! Kill this giant for a bounty, and an early end.",
        ElderOgre => "An Elder Ogre! Keep off the line that this giant cracks.",
        CryptBaron => "The Crypt Baron. Kill this giant, and the siege is over.",
    }
}

/// The one thing that a player most needs to know about a wave.
pub fn warning(wave: &Wave) -> &'static str {
    wave.elite.or(wave.newcomer()).map_or("Hold the garden.", advice)
}

pub fn full_health(kind: ZombieKind, wave: &Wave) -> u32 {
    Zombie::new(0, kind, Vec2::ZERO, wave).full_health
}

pub fn preview(wave: &Wave) -> Description {
    let (title, threat) = (format!("Wave {}", wave.number), wave.threat);
    let kind = format_args!("Threat {}: {}", threat.number(), threat.row().name);
    let mut description = Description::new(&title, &kind, RED[2]);
    for kind in wave.elite.into_iter().chain(wave.newcomer()) {
        description.say(Tone::Special, &advice(kind));
    }
    if let Some(length) = wave.length {
        description.list(Tone::Plain, &"Lasts", &Clock(length.into()));
    }
    for kind in wave.elite.into_iter().chain(wave.kinds()) {
        let health = Compact(full_health(kind, wave).into());
        description.list(Tone::Plain, &kind.row().name, &format_args!("{health} health"));
    }
    description
}
