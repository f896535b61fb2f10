//! The unlocks, as the achievements that the shell counts, keeps and shows.

use super::data::{Reward, Unlock};
use super::rules::Event;
use super::view::drawings;
use crate::engine::achievements::{Achievement, Progress};

/// One for each row of the unlocks' table.
pub static UNLOCKS: [Achievement; Unlock::COUNT] = {
    let (mut all, mut index) = ([const { achievement(Unlock::ALL[0]) }; Unlock::COUNT], 0);
    while index < Unlock::COUNT {
        all[index] = achievement(Unlock::ALL[index]);
        index += 1;
    }
    all
};

const fn achievement(unlock: Unlock) -> Achievement {
    let row = unlock.row();
    let (name, icon) = match row.reward {
        Reward::Plant(plant) => (plant.row().name, drawings::plant(plant)),
        Reward::Item(item) => (item.row().name, drawings::item(item)),
    };
    Achievement { name, how: row.how, goal: row.goal as u64, icon }
}

/// Counts one tick's events.
pub fn count(events: &[Event], progress: &mut Progress) {
    for event in events {
        if let Event::Counted(objective) = event {
            objective.unlocks().for_each(|index| progress.add_one(index));
        }
    }
}
