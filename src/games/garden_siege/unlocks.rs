//! The unlocks, as the achievements that the shell counts, keeps and shows.

use super::data::{Prize, Unlock};
use super::rules::Event;
use super::view::pictures;
use crate::engine::achievements::{Achievement, Progress};

/// One for each row of the unlocks' table.
pub static UNLOCKS: [Achievement; Unlock::COUNT] = {
    let (mut all, mut number) = ([const { achievement(Unlock::ALL[0]) }; Unlock::COUNT], 0);
    while number < Unlock::COUNT {
        all[number] = achievement(Unlock::ALL[number]);
        number += 1;
    }
    all
};

const fn achievement(unlock: Unlock) -> Achievement {
    let row = unlock.row();
    let (name, icon) = match row.prize {
        Prize::Plant(plant) => (plant.row().name, pictures::plant(plant)),
        Prize::Item(item) => (item.row().name, pictures::item(item)),
    };
    Achievement { name, how: row.how, goal: row.goal as u64, icon }
}

/// Counts one tick's events.
pub fn count(events: &[Event], progress: &mut Progress) {
    for event in events {
        if let Event::Did(deed) = event {
            deed.unlocks().for_each(|number| progress.add_one(number));
        }
    }
}
