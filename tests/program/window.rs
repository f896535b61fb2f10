//! The real program, in a real window, with real keys, clicks and sound.

use std::fs;

use zombie_smash::engine::game::Game;
use zombie_smash::engine::geometry::vec2;
use zombie_smash::games::zombie_smash::Campaign;
use zombie_smash::games::zombie_smash::data::Weapon;
use zombie_smash::games::zombie_smash::rules::{Kind, Phase};

use crate::desktop::{Desktop, eventually};
use crate::harness::{campaign, in_shop, saved_campaign, sealed, sim};

fn with_save(desktop: &Desktop, game: &Campaign) {
    fs::write(desktop.folder().join("zombies.run"), sealed(game)).unwrap();
}

#[track_caller]
fn saved_once(desktop: &Desktop, check: impl Fn(&Campaign) -> bool) -> Campaign {
    eventually(|| saved_campaign(desktop.folder()).filter(&check))
}

#[test]
fn two_players_fight_shop_close_the_window_and_find_the_same_run() {
    // Level 1 is down to two wounded zombies, one in front of each player.
    let (desktop, mut start) = (Desktop::new(""), campaign(2, 10));
    start.level.spawn_times.clear();
    for x in [2.4, 5.6] {
        assert!(start.battle.try_spawn(Kind::Walker, vec2(x, 2.25), &mut Vec::new()));
    }
    start.battle.zombies.iter_mut().for_each(|zombie| zombie.body.hp = 20.0);
    with_save(&desktop, &start);

    let game = desktop.open("zombies --data-dir . --mute");
    desktop.xdotool("key Escape keydown space keydown slash");
    saved_once(&desktop, |run| run.phase == Phase::Shopping(0));
    desktop.xdotool("keyup space keyup slash sleep 1");
    // A katana for player 1 and Strength for player 2, each followed by Done.
    [(1190, 194), (1140, 670), (250, 174), (1140, 670)]
        .into_iter()
        .for_each(|(x, y)| game.click(x, y));
    saved_once(&desktop, |run| run.level.number == 2);
    desktop.xdotool("keydown w keydown Down keydown e keydown comma sleep 0.3 keyup w keyup Down keyup e keyup comma key --delay 0 Tab sleep 0.3");
    assert_eq!(game.close(), "");

    let run = saved_campaign(desktop.folder()).unwrap();
    let [first, second] = &run.battle.players[..] else { panic!("there must be two players") };
    assert_eq!([first, second].map(|player| player.tally.total_kills()), [1, 1]);
    assert_eq!(
        (&first.carried[..], second.research),
        (&[Weapon::Club, Weapon::Katana][..], [1, 0, 0, 0])
    );
    assert!(
        first.body.at.y < 2.2
            && second.body.at.y > 2.3
            && first.facing != 180.0
            && second.facing != 0.0
    );

    let game = desktop.open("zombies --data-dir . --mute");
    desktop.xdotool("keydown d sleep 0.3 keyup d");
    game.close();
    assert_eq!(saved_campaign(desktop.folder()).unwrap().snapshot(), run.snapshot());
}

#[test]
fn clicks_land_in_a_resized_window_and_f11_and_f12_work() {
    let desktop = Desktop::new("");
    with_save(&desktop, &in_shop(1, 5));
    let game = desktop.open("zombies --data-dir . --mute --scale 1");
    desktop.xdotool(&format!(
        "key Escape windowsize --sync {0} 1 1 sleep 0.2 windowsize --sync {0} 1000 500 sleep 0.2",
        game.window
    ));
    game.click(55 + 595 * 500 / 360, 97 * 500 / 360);
    saved_once(&desktop, |run| run.battle.players[0].dna == 2);

    for width in [1920, 1000] {
        desktop.xdotool("key F11");
        game.wait_for_area(|area| area.width == width);
    }
    desktop.xdotool("key F12");
    eventually(|| desktop.folder().join("screenshot-1.png").exists().then_some(()));
}

#[test]
fn keys_keep_their_positions_on_other_layouts_and_a_recording_plays_back() {
    let desktop = Desktop::new("");
    for layout in ["us", "fr", "de", "ru"] {
        desktop.ask(&format!("setxkbmap {layout}")).unwrap();
        let game = desktop.open(&format!(
            "zombies --players 2 --weapons handgun --data-dir {layout} --record recording --mute"
        ));
        // By position: W, and the right Alt key, which is AltGr in France.
        desktop.xdotool("keydown 25 sleep 0.3 keyup 25 key --delay 0 108 sleep 0.3");
        game.close();
        let played = sim(desktop.folder(), &format!("zombies --data-dir {layout} --ticks 0"));
        let players = &played["state"]["players"];
        assert!(
            players[0]["y"].as_f64().unwrap() < 2.2 && players[1]["ammo"] == 9,
            "{layout}: {players}"
        );
        assert_eq!(sim(desktop.folder(), "--script recording")["hash"], played["hash"]);
        std::fs::remove_file(desktop.folder().join("recording")).unwrap();
    }
}

#[test]
fn losing_the_focus_pauses_and_saves() {
    let desktop = Desktop::new("");
    let game = desktop.open("zombies --data-dir . --mute");
    desktop.xdotool(&format!(
        "keydown d sleep 0.2 windowminimize --sync {} sleep 0.5 keyup d",
        game.window
    ));
    let paused = saved_once(&desktop, |run| run.tick > 1);
    desktop
        .xdotool(&format!("windowactivate --sync {} sleep 0.3 key Escape sleep 0.5", game.window));
    game.close();
    let later = saved_campaign(desktop.folder()).unwrap();
    assert!(
        later.tick > paused.tick
            && later.battle.players[0].body.at == paused.battle.players[0].body.at
    );
}

#[test]
fn the_sound_server_hears_the_game_and_again_after_it_restarts() {
    let desktop = Desktop::new("");
    let server = desktop.sound_server("rate=48000 channels=2");
    assert_eq!(desktop.listen(), 0);
    let game = desktop.open("horde --bot --seed 1");
    eventually(|| (desktop.listen() > 4000).then_some(()));
    drop(server);
    let _server = desktop.sound_server("rate=44100 channels=1");
    eventually(|| (desktop.listen() > 4000).then_some(()));
    game.close();
}

#[test]
fn with_no_sound_device_the_game_plays_on_with_one_notice() {
    let desktop = Desktop::new("");
    let game = desktop.open("zombies --data-dir .");
    saved_once(&desktop, |run| run.tick > 100);
    assert_eq!(game.close(), "zombie-smash: There is no sound device, so the game is silent.\n");
}
