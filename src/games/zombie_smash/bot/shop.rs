//! How the bot shops: it keeps its guns fed, and saves up for one thing at a time from a list.

use crate::games::zombie_smash::data::Trait::{self, Hp, Luck, Speed, Strength};
use crate::games::zombie_smash::data::Weapon::{self, Excalibur, Katana, Semiautomatic};
use crate::games::zombie_smash::rules::{Player, ShopAction};

/// The spare clips that it likes to have for each gun that it carries.
const CLIPS_WANTED: u32 = 8;

enum Goal {
    Own(Weapon),
    /// A trait, researched to this many steps.
    Research(Trait, usize),
}

/// Luck comes early, because it pays for everything after it.
const GOALS: &[Goal] = &[
    Goal::Own(Katana),
    Goal::Research(Luck, 4),
    Goal::Research(Hp, 2),
    Goal::Research(Luck, 6),
    Goal::Research(Hp, 4),
    Goal::Research(Strength, 3),
    Goal::Research(Hp, 5),
    Goal::Own(Semiautomatic),
    Goal::Research(Strength, 6),
    Goal::Research(Hp, 6),
    Goal::Research(Speed, 3),
    Goal::Own(Excalibur),
    Goal::Research(Speed, 5),
];

/// Its next action, which is `Done` once it can afford nothing that it wants.
pub fn action(me: &Player) -> ShopAction {
    let hungry_gun =
        me.carried.iter().find(|&&gun| me.clips(gun).is_some_and(|clips| clips < CLIPS_WANTED));
    let next_goal = GOALS.iter().find_map(|goal| match *goal {
        Goal::Own(weapon) => (!me.owned[weapon as usize]).then_some(ShopAction::Buy(weapon)),
        Goal::Research(of, steps) => {
            (me.research[of as usize] < steps).then_some(ShopAction::Research(of))
        }
    });
    // The shop refuses this for as long as the club is all that it has.
    let outgrown_club =
        me.carried.contains(&Weapon::Club).then_some(ShopAction::Carry(Weapon::Club));
    let wanted = [outgrown_club, hungry_gun.map(|&gun| ShopAction::BuyClip(gun)), next_goal];
    wanted
        .into_iter()
        .flatten()
        .find(|&action| me.refusal(action).is_none())
        .unwrap_or(ShopAction::Done)
}
