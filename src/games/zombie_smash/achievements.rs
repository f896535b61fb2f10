//! The nine achievements, and which events count towards them.

use super::assets::art;
use super::data::Weapon;
use super::rules::{Battle, Event};
use crate::engine::achievements::{Achievement, Progress};
use crate::engine::gfx::Drawing;

const fn earn(
    name: &'static str,
    how: &'static str,
    goal: u64,
    icon: &'static Drawing,
) -> Achievement {
    Achievement { name, how, goal, icon }
}

/// What there is to earn.
pub static ACHIEVEMENTS: [Achievement; 9] = [
    earn("First blood!", "Kill a zombie", 1, &art::BADGE_BLOOD),
    earn("Novice Exterminator", "Kill 100 zombies", 100, &art::BADGE_SKULL),
    earn("Professional Pest Control", "Kill 1,000 zombies", 1_000, &art::BADGE_GRAVE),
    earn("Planet Cleanser", "Kill 100,000 zombies", 100_000, &art::BADGE_PLANET),
    earn("Once and Future", "Kill 1,000 with Excalibur", 1_000, &art::BADGE_CROWN),
    earn("Penny Pincher", "Hold 300 DNA at once", 300, &art::DNA_ICON),
    earn("Traitor!", "Kill the other player", 1, &art::BADGE_DAGGER),
    earn("Nice hit!", "Hit 5 with one swing or sniper shot", 5, &art::BADGE_BURST),
    earn("Flame on!", "Have 5 zombies in the flame at once", 5, &art::BADGE_FLAME),
];

pub const KILL_COUNTS: std::ops::Range<usize> = 0..4;
pub const ONCE_AND_FUTURE: usize = 4;
const PENNY_PINCHER: usize = 5;
pub const TRAITOR: usize = 6;
pub const NICE_HIT: usize = 7;
pub const FLAME_ON: usize = 8;

/// Counts one tick's events.
pub fn count(battle: &Battle, events: &[Event], progress: &mut Progress) {
    for event in events {
        match *event {
            Event::ZombieKilled(hit) => {
                KILL_COUNTS.for_each(|number| progress.add_one(number));
                if hit.weapon == Some(Weapon::Excalibur) {
                    progress.add_one(ONCE_AND_FUTURE);
                }
            }
            Event::DnaTaken { player, .. } => {
                progress.reach(PENNY_PINCHER, battle.players[player].dna.into())
            }
            Event::PlayerDied { by_partner: true, .. } => progress.add_one(TRAITOR),
            Event::Landed { weapon: Weapon::Flamethrower, zombies } => {
                progress.reach(FLAME_ON, zombies.into())
            }
            Event::Landed { zombies, .. } => progress.reach(NICE_HIT, zombies.into()),
            _ => {}
        }
    }
}
