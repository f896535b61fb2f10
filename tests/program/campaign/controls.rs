//! The three ways of aiming, gamepads, and the shop's questions.

use zombie_smash::engine::geometry::vec2;
use zombie_smash::games::zombie_smash::rules::Kind;

use crate::harness::{Player, campaign, in_shop};

fn number(player: &Player, index: usize, field: &str) -> f64 {
    player.field(index, field).as_f64().unwrap()
}

#[test]
fn only_mouse_aim_follows_the_pointer_and_draws_a_crosshair_there() {
    for (aim, facing) in [("mouse", 90.0), ("keys", 0.0)] {
        let mut player = Player::launch(&format!("zombies --seed 1 --aim {aim}"));
        assert_eq!(number(player.does("move 320 300; wait 2"), 0, "facing"), facing);
        assert_eq!(player.picture().row(300)[320] == 0xf2eddc, aim == "mouse");
    }
}

#[test]
fn automatic_aim_turns_to_the_nearest_zombie_and_the_right_stick_overrides_it() {
    let mut game = campaign(1, 0);
    game.level.spawn_times = vec![7000];
    for at in [vec2(4.0, 3.5), vec2(6.0, 2.25)] {
        assert!(game.battle.try_spawn(Kind::Walker, at, &mut Vec::new()));
    }
    let mut player = Player::continuing(&game);
    player.0.settings.start_options.insert("aim".into(), "Auto".into());
    assert!((number(player.does("wait 20"), 0, "facing") - 90.0).abs() < 0.1);
    assert_eq!(number(player.does("pad 1 stick right -1 0; wait 2"), 0, "facing"), 180.0);
}

#[test]
fn the_arrows_walk_player_1_only_while_there_is_no_player_2() {
    let walked = |players: usize, steps: &str| {
        let mut player = Player::launch(&format!("zombies --seed 1 --players {players}"));
        let before = number(&player, 0, "y");
        number(player.does(steps).does("wait 30"), 0, "y") - before
    };
    assert!((walked(1, "down down") - 0.5).abs() < 0.01);
    assert_eq!(walked(1, "down down; down s"), walked(1, "down s"));
    assert_eq!(walked(2, "down down"), 0.0);
}

#[test]
fn a_gamepad_walks_by_degrees_fires_switches_and_reloads() {
    let mut player = Player::launch("zombies --seed 1 --weapons handgun,katana");
    let walked = number(player.does("pad 1 stick left 0.6 0; wait 60"), 0, "x") - 4.0;
    assert!((0.3..0.7).contains(&walked), "{walked}");
    let press = |button: &str| format!("pad 1 down {button}; wait 1; pad 1 up {button}; wait 1");
    assert_eq!(player.does(&press("righttrigger")).field(0, "ammo"), 9);
    assert_eq!(player.does(&press("west")).does("wait 120").field(0, "ammo"), 10);
    assert_eq!(player.does(&press("north")).field(0, "weapon"), "katana");
}

#[test]
fn a_gamepad_joins_a_player_who_is_on_the_keys() {
    let mut player = Player::launch("zombies --seed 1");
    player.does("down d; wait 5; pad 1 down south; wait 1; pad 1 up south; wait 1");
    let before = number(&player, 1, "y");
    assert!(number(player.does("pad 1 stick left 0 1; wait 30"), 1, "y") > before + 0.4);
    assert_eq!(number(&player, 0, "y"), 2.25);
}

#[test]
fn a_gamepad_alone_buys_research_and_leaves_the_shop() {
    let mut player = Player::continuing(&in_shop(1, 2));
    for button in ["down", "left", "south", "right"] {
        player.does(&format!("pad 1 down {button}; wait 1; pad 1 up {button}; wait 1"));
    }
    assert_eq!((player.field(0, "dna"), player.0.screen()), (0.into(), "shop"));
}

#[test]
fn the_shop_names_the_next_level_and_a_fourth_weapon_asks_which_to_leave() {
    let mut player = Player::continuing(&in_shop(1, 300));
    assert_eq!(player.report()["level"], 2);
    player.does("click 595 97; click 595 136; click 595 292; wait 30");
    crate::pictures::check_as("swap", "shop", &player);
    assert_eq!(
        player.does("click 560 335; wait 30").0.screen(),
        "shop",
        "Done waits for the answer"
    );
    assert_eq!(player.does("click 375 200; wait 30").field(0, "weapon"), "excalibur");
    assert_eq!(player.does("click 560 335").0.screen(), "play");
}
