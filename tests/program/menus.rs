//! The controls and the menus, worked by script.

use serde_json::json;
use zombie_smash::CATALOG;
use zombie_smash::engine::audio::Cue;
use zombie_smash::engine::settings::Amount;

use crate::harness::{Player, in_shop};

fn number(player: &Player, who: usize, name: &str) -> f64 {
    player.field(who, name).as_f64().unwrap()
}

/// How far these steps move a player, rounded to centimetres.
fn moved(player: &mut Player, who: usize, steps: &str) -> [i32; 2] {
    let before = ["x", "y"].map(|axis| number(player, who, axis));
    player.does(steps);
    [0, 1]
        .map(|axis| ((number(player, who, ["x", "y"][axis]) - before[axis]) * 100.0).round() as i32)
}

#[test]
fn each_key_works_its_own_player_and_not_the_other() {
    let keys = [
        ["w", "a", "s", "d", "q", "e", "space", "r", "tab"],
        ["up", "left", "down", "right", "comma", "period", "slash", "apostrophe", "enter"],
    ];
    for (who, [up, left, down, right, turn_left, turn_right, attack, reload, next]) in
        keys.into_iter().enumerate()
    {
        let player = &mut Player::launch("zombies --seed 1 --players 2 --weapons sniper,katana");
        let other = player.report()["state"]["players"][1 - who].clone();
        let walks = [up, left, down, right]
            .map(|key| moved(player, who, &format!("down {key}; wait 6; up {key}")));
        assert_eq!(walks, [[0, -10], [-10, 0], [0, 10], [10, 0]]);

        let facing = number(player, who, "facing");
        assert_eq!(number(player.does(&format!("tap {turn_right}")), who, "facing"), facing + 1.0);
        assert_eq!(number(player.does(&format!("tap {turn_left}")), who, "facing"), facing);
        assert_eq!(
            player.does(&format!("down {attack}; wait 61; up {attack}")).field(who, "ammo"),
            3
        );
        assert_eq!(player.does(&format!("tap {reload}; wait 60")).field(who, "ammo"), 5);
        assert_eq!(player.does(&format!("tap {next}")).field(who, "weapon"), "katana");
        assert_eq!(player.report()["state"]["players"][1 - who], other);
    }
}

#[test]
fn alt_and_super_attack_for_player_2() {
    for key in ["rightalt", "leftalt", "rightsuper", "leftsuper"] {
        assert_eq!(
            Player::launch("zombies --players 2 --weapons handgun")
                .does(&format!("tap {key}"))
                .field(1, "ammo"),
            9
        );
    }
}

#[test]
fn pausing_stops_the_game_and_changes_no_later_hash() {
    let (mut paused, mut unbroken) =
        (Player::launch("zombies --seed 4 --bot"), Player::launch("zombies --seed 4 --bot"));
    assert_eq!(paused.does("wait 300; tap escape; wait 99").0.screen(), "pause");
    assert_eq!(paused.does("tap down; tap enter").0.screen(), "achievements");
    assert_eq!(
        paused.does("tap escape; tap escape; wait 300").report(),
        unbroken.does("wait 600").report()
    );
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_every_key() {
    let player = &mut Player::launch("zombies");
    assert_eq!(player.does("down d; wait 5; blur; wait 1").0.screen(), "pause");
    assert_eq!(moved(player, 0, "tap escape; wait 30"), [0, 0]);
}

#[test]
fn the_way_from_home_to_play_works_by_keyboard_alone_and_by_mouse_alone() {
    for steps in [
        "tap enter; tap down; tap enter; tap enter",
        "click 100 150; wait 20; click 320 256; wait 20; click 256 278",
    ] {
        let report = Player::launch("").does(steps).report();
        assert_eq!(
            (&report["screen"], report["state"]["players"].as_array().unwrap().len()),
            (&json!("play"), 2)
        );
    }
}

#[test]
fn the_shop_works_by_mouse_and_a_double_click_buys_once() {
    let player = &mut Player::continuing(&in_shop(2, 20));
    assert_eq!(player.does("click 125 87; wait 5; click 125 87").field(0, "dna"), 18);
    assert_eq!(player.does("wait 20; click 595 97").field(0, "weapon"), "katana");
    assert_eq!(player.does("click 570 335; wait 5; click 570 335").0.screen(), "shop");
    assert_eq!(player.does("click 595 136; click 528 131").field(1, "clips"), 1);
    assert_eq!(
        (player.field(1, "dna"), player.does("click 570 335").report()["level"].clone()),
        (json!(9), json!(2))
    );
}

#[test]
fn the_shop_works_by_keyboard_and_a_mashed_attack_key_does_nothing_there() {
    let player = &mut Player::continuing(&in_shop(1, 20));
    assert_eq!(
        (player.does("tap space; tap enter; tap space").0.screen(), player.field(0, "dna")),
        ("shop", json!(20))
    );
    assert_eq!(
        player
            .does("tap up; tap up; tap up; tap up; tap up; tap up; tap up; tap enter")
            .field(0, "weapon"),
        "katana"
    );
    assert_eq!(player.does("tap up; tap up; tap enter").0.screen(), "play");
}

#[test]
fn no_length_of_mashing_skips_the_results_and_escape_leaves_them() {
    for mash in [
        "tap space",
        "tap enter",
        "tap escape",
        "click 320 310",
        "pad 1 down south; pad 1 up south",
    ] {
        let player = &mut Player::launch("zombies --seed 1");
        player.reaches("results").does(&format!("{mash}; wait 30;").repeat(20));
        assert_eq!(player.0.screen(), "results", "{mash}");
        assert_eq!(player.does("wait 15; tap escape").0.screen(), "title");
    }
}

#[test]
fn the_last_name_is_offered_in_another_game_after_a_restart() {
    let mut player = Player::launch("bugs --seed 1 --bot");
    player.does("wait 300; tap escape; tap up; tap enter; type Łucja; tap enter");
    let mut player = player.relaunch("pebbles --seed 1 --bot");
    player.does("wait 300; tap escape; tap up; tap enter; tap enter");
    assert_eq!(player.scores("pebbles")[0].name, "Łucja");
}

#[test]
fn a_held_backspace_deletes_a_whole_name() {
    let mut player = Player::launch("bugs --seed 1 --bot");
    player.does("wait 300; tap escape; tap up; tap enter; type Annabel");
    player.does(&"down backspace; wait 2;".repeat(4));
    assert_eq!(player.scores("bugs")[0].name, "Ann");
}

#[test]
fn alt_and_enter_switch_fullscreen_unless_alt_is_a_players_attack() {
    for (players, fullscreen) in [(1, true), (2, false)] {
        let mut player =
            Player::launch(&format!("zombies --players {players} --weapons club,katana"));
        player.does("down rightalt; down enter; wait 1; down enter; wait 1");
        assert_eq!(player.0.settings.options.fullscreen, fullscreen);
    }
    let mut player = Player::launch("");
    player.does("down leftalt; tap enter");
    assert_eq!((player.0.screen(), player.0.settings.options.fullscreen), ("home", true));
}

#[test]
fn without_the_focus_the_backdrop_rests_and_the_music_stops() {
    let mut player = Player::launch("");
    let still = player.does("wait 30; blur; wait 1").picture();
    player.0.tick();
    assert!(player.0.cues.drain().all(|cue| !matches!(cue, Cue::Music(Some(_), _))));
    player.0.needs_drawing = false;
    assert!(!player.does("wait 60").0.needs_drawing);
    assert!(!player.does("focus; wait 60").picture().rows().eq(still.rows()));
}

#[test]
fn a_new_run_asks_before_it_replaces_a_saved_one() {
    let mut player = Player::continuing(&in_shop(1, 33)).relaunch("");
    assert_eq!(player.does("tap enter; tap down; tap enter; tap enter").0.screen(), "replace");
    assert_eq!(player.does("tap enter; tap escape; tap up; tap enter").0.screen(), "pause");
    assert_eq!(player.relaunch("zombies").field(0, "dna"), 33);
}

#[test]
fn a_rebound_key_works_swaps_on_a_clash_and_outlasts_a_restart() {
    let mut player = Player::launch("zombies --players 2");
    assert_eq!(
        player.does("tap escape; tap down; tap down; tap enter; tap enter; tap f1").0.screen(),
        "rebind"
    );
    assert_eq!(player.does("tap up").0.screen(), "controls");
    let player = &mut player.relaunch("zombies");
    assert_eq!(
        [moved(player, 0, "down up; wait 6; up up"), moved(player, 1, "down w; wait 6; up w")],
        [[0, -10]; 2]
    );
    player.does("tap escape; tap down; tap down; tap enter; click 320 315; tap escape; tap escape");
    assert_eq!(moved(player, 0, "down w; wait 6; up w"), [0, -10]);
}

#[test]
fn the_key_test_is_left_by_escape_and_not_by_the_keys_under_test() {
    let player = &mut Player::launch("");
    assert_eq!(
        player
            .does("tap enter; click 95 334; wait 20; click 202 315; tap space; tap enter")
            .0
            .screen(),
        "keytest"
    );
    assert_eq!(player.does("tap escape").0.screen(), "controls");
}

#[test]
fn options_change_by_key_and_by_click_and_outlast_a_restart() {
    let mut player = Player::launch("");
    player.does("click 212 334; tap left; tap left; click 483 100; click 549 100; click 483 144; click 483 144; tap f11");
    let options = player.relaunch("").0.settings.options;
    assert_eq!(
        (options.effects_volume, options.shake, options.gore, options.fullscreen),
        (8, Amount::Full, Amount::Off, true)
    );
}

#[test]
fn mouse_aim_and_moving_by_facing_steer_player_1() {
    let player = &mut Player::launch("zombies --weapons handgun,katana --aim mouse");
    player.0.settings.switches[0] = true;
    assert_eq!(
        (player.does("click 320 300").field(0, "facing"), player.field(0, "ammo")),
        (json!(90.0), json!(9))
    );
    assert_eq!(moved(player, 0, "down w; wait 12; up w"), [0, 20]);
    assert_eq!(moved(player, 0, "down d; wait 3; up d"), [-5, 0]);
    assert_eq!(player.does("tap rightmouse").field(0, "weapon"), "katana");
}

#[test]
fn a_horde_score_is_named_and_kept_and_leaves_the_campaign_alone() {
    let mut player = Player::continuing(&in_shop(1, 33)).relaunch("horde --seed 1 --threat 5");
    let score = player.does("down space; wait 60; up space").reaches("name").report()["score"]
        .as_u64()
        .unwrap();
    player.does("type lost; wait 45; type Zoë \"the\" Brave and Bold; tap backspace; tap enter");
    assert_eq!(player.0.screen(), "results");

    let player = player.relaunch("zombies");
    assert_eq!(player.field(0, "dna"), 33);
    let file = |name: &str| {
        player
            .0
            .files
            .all()
            .find(|file| file.0 == name)
            .map(|(_, bytes)| &bytes[10..bytes.len() - 8])
            .unwrap()
    };
    let counts = |name: &str| postcard::from_bytes::<Vec<(String, u64)>>(file(name)).unwrap();
    let scores: Vec<(String, u64, String)> =
        postcard::from_bytes(file("horde.threat5.scores")).unwrap();
    assert_eq!(scores, [("Zoë \"the\" Bra".to_string(), score, scores[0].2.clone())]);
    assert!(scores[0].2.ends_with("Town, 1P"));
    assert_eq!(counts("zombies.achievements")[3], ("Planet Cleanser".to_string(), score));
}

#[test]
fn every_way_out_of_a_top_ten_run_takes_a_name_and_typing_replaces_the_last() {
    let player = &mut Player::launch("pebbles --seed 1 --bot");
    let ways = [
        ("tap up; tap up; tap up; tap enter; tap right; tap enter", "type Ann", "play"),
        ("tap up; tap up; tap enter", "type Bob", "title"),
        ("tap up; tap enter", "wait 1", "pause"),
    ];
    for (way_out, typing, next) in ways {
        assert_eq!(player.does("tap enter; wait 300; tap escape").does(way_out).0.screen(), "name");
        assert_eq!(player.does(typing).does("tap enter").0.screen(), next);
    }
    let scores = player.scores("pebbles");
    let mut names: Vec<_> = scores.iter().map(|score| &score.name).collect();
    names.sort();
    assert!(player.0.quitting && names == ["Ann", "Bob", "Bob"], "{names:?}");
}

#[test]
fn deleting_a_saved_run_asks_first_and_keeps_its_best_score() {
    let has = |player: &Player, name: &str| player.0.files.all().any(|file| file.0 == name);
    let mut played = Player::launch("zombies --seed 1 --bot");
    played.does("wait 1500");
    let player = &mut played.relaunch("");
    assert_eq!(
        player.does("tap enter; tap down; tap down; tap down; tap enter").0.screen(),
        "delete"
    );
    assert!(has(player.does("tap enter"), "zombies.run"));
    assert!(!has(player.does("tap enter; tap right; tap enter"), "zombies.run"));
    assert!(player.0.screen() == "title" && has(player, "zombies.bests"));
}

#[test]
fn every_title_leads_to_its_controls_help_and_credits_and_back() {
    for entry in CATALOG.iter().filter(|entry| entry.info.cover.is_some()) {
        let player = &mut Player::launch("");
        player.chooses(entry.info.name).reaches("title");
        let mut seen = Vec::new();
        for x in (20..620).step_by(30) {
            let screen = player.does(&format!("wait 20; click {x} 334")).0.screen();
            if screen == "home" {
                break;
            } else if screen != "title" {
                seen.push(screen);
                assert_eq!(player.does("tap escape").0.screen(), "title");
            }
        }
        assert!(
            ["controls", "help", "options", "credits"].iter().all(|page| seen.contains(page)),
            "{seen:?}"
        );
        assert_eq!(player.0.screen(), "home");
    }
}

#[test]
fn with_shake_off_no_game_stops_for_a_big_hit() {
    let stops = |launch: &str, shake: Amount| {
        let mut player = Player::launch(launch);
        player.0.settings.options.shake = shake;
        (0..150).any(|_| player.does("wait 60").0.hit_stop)
    };
    for launch in ["horde --seed 1 --bot", "pebbles --seed 1 --level 3 --bot"] {
        assert_eq!([Amount::Full, Amount::Off].map(|shake| stops(launch, shake)), [true, false]);
    }
}
