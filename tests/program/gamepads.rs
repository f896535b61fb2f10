//! The shell by gamepad alone.

use crate::harness::{Player, run, sim};

/// Presses and releases each of these buttons on pad 1, a tick apart.
fn press(buttons: &str) -> String {
    buttons
        .split(' ')
        .map(|button| format!("pad 1 down {button}; pad 1 up {button}; wait 1;"))
        .collect()
}

fn facing(player: &Player, ship: usize) -> f64 {
    player.field(ship, "facing").as_f64().unwrap()
}

#[test]
fn a_pad_goes_from_the_home_screen_into_play_and_all_the_way_out_again() {
    let player = &mut Player::launch("--seed 1");
    let way = [
        ("down right right south", "title"),
        ("south", "play"),
        ("start", "pause"),
        ("start", "play"),
        ("start down down south", "options"),
        ("east up up up up south", "title"),
        ("east", "home"),
    ];
    for (buttons, screen) in way {
        assert_eq!(player.does(&press(buttons)).0.screen(), screen, "{buttons}");
    }
}

#[test]
fn whichever_pad_starts_a_run_is_player_1_and_a_held_stick_repeats_in_menus() {
    let player = &mut Player::launch("--seed 1");
    player.does("tap down; pad 3 stick left 1 0; wait 26; pad 3 stick left 0 0; wait 1");
    player.does(&press("south south").replace("pad 1", "pad 3"));
    player.does("pad 3 stick left 1 0; wait 5");
    assert_eq!(player.report()["state"]["players"].as_array().unwrap().len(), 1);
    assert!(player.report()["game"] == "pebbles" && facing(player, 0) > 270.0);
}

#[test]
fn unplugging_a_players_pad_pauses_and_lets_go_and_a_spare_one_does_neither() {
    let player = &mut Player::launch("pebbles --seed 1");
    assert_eq!(player.does("pad 1 stick left 1 0; wait 5; pad 2 unplug").0.screen(), "play");
    assert_eq!(player.does("pad 1 unplug").0.screen(), "pause");
    let before = facing(player, 0);
    assert_eq!(facing(player.does("tap escape; wait 9"), 0), before);
}

#[test]
fn a_name_is_spelt_by_pad() {
    let player = &mut Player::launch("bugs --seed 1 --bot");
    player.does("wait 300").does(&press("start up up south"));
    player.does(&press("down down right right down down down right left south"));
    assert_eq!((player.0.screen(), player.scores("bugs")[0].name.as_str()), ("title", "BAD"));
}

#[test]
fn a_rebound_button_swaps_on_a_clash_shows_in_prompts_and_outlasts_a_restart() {
    const SHOOT: usize = 3;
    const SHIELD: usize = 4;
    let mut player = Player::launch("pebbles --seed 1");
    player.does(&press("start down south down down down right right south"));
    assert_eq!(player.0.screen(), "rebind");
    assert_eq!(player.does(&press("lefttrigger")).0.screen(), "controls");

    let player = &mut player.relaunch("pebbles --seed 1");
    let prompts = |player: &Player| {
        [SHOOT, SHIELD].map(|action| player.0.settings.prompt(0, action).to_string())
    };
    assert_eq!(prompts(player.does("wait 1")), ["Space", "F"]);
    assert_eq!(player.does(&press("south")).field(0, "shield"), 199);
    assert_eq!(prompts(player), ["LT", "A"]);
    assert_eq!(prompts(player.does("tap f")), ["Space", "F"]);
}

#[test]
fn rumble_goes_to_the_players_own_pad_and_follows_the_shake_option() {
    let jolts = zombie_smash::engine::settings::Amount::ALL.map(|shake| {
        let player = &mut Player::launch("pebbles --seed 1 --level 30");
        player.0.settings.options.shake = shake;
        player.does("pad 1 stick left 0.3 0; wait 900").0.rumble
    });
    assert_eq!(jolts, [0.0, 0.5, 1.0].map(|strength| [strength, 0.0, 0.0, 0.0]));
}

#[test]
fn a_recording_holds_pads() {
    let folder = tempfile::tempdir().unwrap();
    let script = "pad 1 stick left 0.4123 -0.9\nwait 20\nPAD 2 DOWN SOUTH\npad 2 stick right 0.3 0.7\nwait 60\npad 2 unplug";
    std::fs::write(folder.path().join("script"), script).unwrap();
    let played = sim(folder.path(), "pebbles --script script --record recording");
    assert_eq!(played["state"]["players"].as_array().unwrap().len(), 2);
    assert_eq!(sim(folder.path(), "--script recording"), played);
}

#[test]
fn every_games_bot_takes_a_skill_and_plays_differently_for_it() {
    let folder = tempfile::tempdir().unwrap();
    for (game, ..) in zombie_smash::APP.game_names().filter(|&(_, _, mode)| mode == 0) {
        let play = |skill| {
            sim(folder.path(), &format!("{game} --seed 1 --bot --skill {skill} --ticks 1200"))["hash"].clone()
        };
        assert_ne!(play("weak"), play("Strong"), "{game}");
    }
    assert_eq!(run(folder.path(), "sim bugs --skill weak").status.code(), Some(2));
}
