//! How the bot shops: it keeps its guns fed, and saves up for one thing at a time from a list.

use crate::games::zombie_smash::data::Trait::{self, Hp, Luck, Speed, Strength};
use crate::games::zombie_smash::data::Weapon::{self, Excalibur, Katana, Semiautomatic};
use crate::games::zombie_smash::rules::{Order, Player};

/// The spare clips that it likes to have for each gun that it carries.
const CLIPS_WANTED: u32 = 4;

enum Wish {
    Own(Weapon),
    /// A trait, researched to this many steps.
    Study(Trait, usize),
}

/// Luck comes early, because it pays for everything after it.
const WISHES: [Wish; 11] = [
    Wish::Own(Katana),
    Wish::Study(Luck, 4),
    Wish::Study(Strength, 2),
    Wish::Study(Luck, 6),
    Wish::Study(Hp, 3),
    Wish::Own(Semiautomatic),
    Wish::Study(Strength, 6),
    Wish::Study(Speed, 3),
    Wish::Own(Excalibur),
    Wish::Study(Hp, 6),
    Wish::Study(Speed, 5),
];

/// Its next order, which is `Done` once it can afford nothing that it wants.
pub fn order(me: &Player) -> Order {
    let hungry_gun =
        me.carried.iter().find(|&&gun| me.clips(gun).is_some_and(|clips| clips < CLIPS_WANTED));
    let next_wish = WISHES.iter().find_map(|wish| match *wish {
        Wish::Own(weapon) => (!me.owned[weapon as usize]).then_some(Order::Buy(weapon)),
        Wish::Study(of, steps) => (me.research[of as usize] < steps).then_some(Order::Research(of)),
    });
    let wanted =
        [make_room_for_excalibur(me), hungry_gun.map(|&gun| Order::BuyClip(gun)), next_wish];
    wanted.into_iter().flatten().find(|&order| me.refusal(order).is_none()).unwrap_or(Order::Done)
}

fn make_room_for_excalibur(me: &Player) -> Option<Order> {
    let left_behind = me.owned[Excalibur as usize] && !me.carried.contains(&Excalibur);
    let hands_full = me.refusal(Order::Carry(Excalibur)).is_some();
    left_behind.then(|| Order::Carry(if hands_full { me.carried[0] } else { Excalibur }))
}
