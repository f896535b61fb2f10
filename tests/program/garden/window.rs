//! The real program, in a real window.

use std::fs;

use zombie_smash::games::garden_siege::data::Attribute;

use super::*;
use crate::desktop::{Desktop, Game, eventually};

#[test]
fn a_player_clears_a_wave_buys_plants_sprouts_quits_and_continues() {
    // A pan that ends wave 10 in a few seconds, by killing its Ogre at once.
    let (desktop, mut start) = (Desktop::new(""), RunState { cleared: 9, ..in_shop() });
    [Attribute::Strength, Attribute::Range, Attribute::Health]
        .into_iter()
        .for_each(|a| start.permanent[a] = 9000);
    let path = desktop.folder().join("garden.run");
    fs::write(&path, sealed(start)).unwrap();
    let on_disk = || unsealed(&fs::read(&path).ok()?);
    // A click is ignored just after a wave, and on a busy machine may arrive while still paused.
    let click_until = |game: &Game, positions: &[(i32, i32)], done: &dyn Fn(&RunState) -> bool| {
        eventually(|| {
            positions.iter().for_each(|&(x, y)| game.click(x, y));
            // The shop stays locked for as long as clicks keep coming.
            std::thread::sleep(std::time::Duration::from_secs(1));
            on_disk().filter(|state| done(state))
        })
    };
    let [garden_tab, onward, first_seed, sprout, reroll] =
        [(230, 24), (1140, 692), (120, 500), (1020, 574), (120, 692)];

    let game = desktop.open("garden --data-dir . --mute");
    desktop.xdotool("key Escape");
    let cleared = click_until(&game, &[garden_tab, onward], &|state| state.cleared == 10);
    click_until(&game, &[first_seed], &|state| state.garden.at(0).is_some());
    click_until(&game, &[garden_tab, sprout], &|state| state.garden.sprouted().count() == 1);
    assert_eq!(game.close(), "");

    let (left, seed) = (on_disk().unwrap(), cleared.visit.seeds[0].unwrap());
    assert!(cleared.kills > 0 && left.garden.at(0).unwrap().plant == seed);
    assert_eq!(left.wallet.coins, cleared.wallet.coins - seed.row().price);

    let game = desktop.open("garden --data-dir . --mute");
    desktop.xdotool("key Escape");
    let continued = click_until(&game, &[reroll], &|state| state.visit.paid_rerolls > 0);
    assert_eq!((continued.cleared, continued.garden.at(0)), (10, left.garden.at(0)));
    game.close();
}
