//! The real program, in a real window.

use std::fs;

use zombie_smash::games::garden_siege::data::Attribute;

use super::*;
use crate::desktop::{Desktop, eventually};

#[test]
fn a_player_clears_a_wave_buys_plants_sprouts_quits_and_continues() {
    // A pan that ends wave 10 in a few seconds, by killing its Ogre at once.
    let (desktop, mut start) = (Desktop::new(""), Estate { cleared: 9, ..in_shop() });
    [Attribute::Strength, Attribute::Range, Attribute::Health]
        .into_iter()
        .for_each(|a| start.eaten[a] = 9000);
    let path = desktop.folder().join("garden.run");
    fs::write(&path, sealed(start)).unwrap();
    let saved_once = |check: &dyn Fn(&Estate) -> bool| {
        eventually(|| unsealed(&fs::read(&path).ok()?).filter(|estate| check(estate)))
    };

    let game = desktop.open("garden --data-dir . --mute");
    desktop.xdotool("key Escape");
    [(230, 24), (1140, 692)].into_iter().for_each(|(x, y)| game.click(x, y));
    let cleared = saved_once(&|estate| estate.cleared == 10);
    let seed = cleared.visit.seeds[0].unwrap();
    // The shop ignores clicks for a moment after a wave.
    eventually(|| {
        game.click(120, 500);
        unsealed(&fs::read(&path).ok()?).filter(|estate| estate.garden.at(0).is_some())
    });
    [(1140, 692), (1020, 574)].into_iter().for_each(|(x, y)| game.click(x, y));
    saved_once(&|estate| estate.garden.sprouted().count() == 1);
    assert_eq!(game.close(), "");

    let left = saved_once(&|_| true);
    assert!(cleared.kills > 0 && left.garden.at(0).unwrap().plant == seed);
    assert_eq!(left.purse.coins, cleared.purse.coins - seed.row().price);

    let game = desktop.open("garden --data-dir . --mute");
    desktop.xdotool("key Escape");
    game.click(120, 692);
    let continued = saved_once(&|estate| estate.visit.paid_rerolls == 1);
    assert_eq!((continued.cleared, continued.garden.at(0)), (10, left.garden.at(0)));
    game.close();
}
