//! Faults that players report in games like these, each tried in every game.

use zombie_smash::CATALOG;
use zombie_smash::engine::audio::{Cue, Cues};
use zombie_smash::engine::game::Outcome;
use zombie_smash::engine::input::touch::TouchControl;
use zombie_smash::engine::settings::Amount;
use zombie_smash::games::zombie_smash::rules::Phase;
use zombie_smash::shell::every_sound;

use crate::harness::{Player, campaign, in_shop};
use crate::sound::{mixed, peak};

/// For each game, a launch that is soon busy.
const BUSY: [&str; 6] = [
    "zombies --level 25 --players 2 --weapons excalibur,flamethrower,semiautomatic",
    "horde --level 4",
    "garden-boss",
    "malware --level 3 --pace swift",
    "bugs --level 9",
    "pebbles --level 4 --players 2",
];

fn busy_games() -> impl Iterator<Item = (&'static str, Player)> {
    BUSY.into_iter().map(|launch| {
        let mut player = Player::launch(&format!("{launch} --seed 1 --bot"));
        player.reaches("play").does("wait 300");
        (launch, player)
    })
}

#[test]
fn losing_the_focus_pauses_releases_every_key_and_changes_no_later_hash() {
    for ((launch, mut paused), (_, mut unbroken)) in busy_games().zip(busy_games()) {
        assert_eq!(paused.does("down d; blur; wait 50").0.screen(), "pause", "{launch}");
        assert_eq!(paused.does("tap escape; wait 99").0.hash(), unbroken.does("wait 99").0.hash());
    }
    for name in ["garden", "pebbles"] {
        let [held, tapped] =
            ["down w; wait 9; blur", "down w; wait 9; up w; tap escape"].map(|steps| {
                Player::launch(&format!("{name} --seed 1"))
                    .does(steps)
                    .does("tap escape; wait 60")
                    .0
                    .hash()
            });
        assert_eq!(held, tapped, "{name}");
    }
}

#[test]
fn shake_changes_no_hash_when_a_player_aims_with_the_mouse() {
    for launch in ["zombies --weapons sniper", "horde", "garden", "malware", "bugs"] {
        let [shaken, steady] =
            [Amount::Full, Amount::Off].map(|shake| {
                let mut player = Player::launch(&format!("{launch} --seed 1"));
                player.0.settings.options.shake = shake;
                player.0.settings.start_options.insert("aim".into(), "Mouse".into());
                Vec::from_iter((0..200).map(|n| {
                    player.does(&format!("click {} 150; wait 2", 40 + n * 7 % 500)).0.hash()
                }))
            });
        assert!(shaken == steady, "{launch}");
    }
}

#[test]
fn no_game_flashes_more_than_three_times_a_second_and_none_with_flashes_off() {
    for (flashes, most) in [(Amount::Full, 3), (Amount::Off, 0)] {
        for (launch, mut player) in busy_games() {
            player.0.settings.options.flashes = flashes;
            let mut brightness = Vec::new();
            while brightness.len() < 900 && player.does("wait 1").0.screen() == "play" {
                let picture = player.picture();
                let greens = picture.rows().step_by(6).flat_map(|row| row.iter().step_by(5));
                brightness.push(greens.map(|pixel| pixel >> 8 & 0xff).sum::<u32>() / (60 * 128));
            }
            // A large flash: the whole picture brightens by a twentieth of full within two frames.
            let rising: Vec<_> =
                brightness.windows(3).map(|three| three[2] > three[0] + 12).collect();
            let begins: Vec<_> = rising.windows(2).map(|two| two[1] && !two[0]).collect();
            let worst = begins
                .windows(60)
                .map(|second| second.iter().filter(|&&flash| flash).count())
                .max();
            assert!(worst.unwrap() <= most, "{launch}, {flashes:?}: {worst:?}");
        }
    }
}

#[test]
fn two_hundred_of_any_sound_at_once_do_not_clip() {
    for sound in every_sound(CATALOG) {
        let mut cues = Cues::default();
        cues.push(Cue::Volumes(1.0, 0.0));
        (0..200).for_each(|_| cues.play(sound));
        let peak = peak(&mixed(cues.drain().collect(), 1));
        assert!((0.001..0.89).contains(&peak), "{}: {peak}", sound.name);
    }
}

#[test]
fn mashing_dismisses_nothing_and_types_nothing_as_a_run_ends() {
    for name in ["horde", "garden --level 9", "malware --level 6", "bugs", "pebbles --level 20"] {
        let mut player = Player::launch(&format!("{name} --seed 1"));
        while player.0.status().unwrap().outcome == Outcome::Playing {
            player.does("wait 20");
        }
        while !player.0.is_in_menu() {
            player.does("tap space");
        }
        let first = player.0.screen();
        player.does(&"tap space; tap enter; tap escape; type x; click 320 300;".repeat(8));
        assert_eq!(player.0.screen(), first, "{name}");
    }
}

#[test]
fn walking_and_attacking_as_the_shop_opens_does_not_skip_it() {
    let mut game = campaign(1, 5);
    game.phase = Phase::Cleared(0);
    let player = &mut Player::continuing(&game);
    assert_eq!(
        player.reaches("shop").does(&"tap d; wait 3; tap space;".repeat(8)).0.screen(),
        "shop"
    );
}

#[test]
fn the_key_that_presses_a_button_does_nothing_more() {
    let player = &mut Player::continuing(&in_shop(1, 20));
    player.0.settings.options.toggle_attack = true;
    player.does("click 595 136; wait 20; move 570 335; wait 1; tap space; wait 120");
    assert_eq!((player.0.screen(), player.field(0, "ammo")), ("play", 10.into()));

    // A key that is still down repeats, and that must not bring in player 2.
    let player = &mut Player::launch("");
    player.chooses("pebbles").does("down enter; wait 30; down enter; wait 1");
    assert_eq!(player.0.status().unwrap().players, 1);
}

#[test]
fn the_command_lines_level_does_not_outlast_its_run() {
    let player = &mut Player::launch("pebbles --level 9");
    player.does("tap escape; tap up; tap up; tap enter; tap enter; tap enter");
    assert_eq!(player.0.status().unwrap().level, 1);
}

#[test]
fn every_touch_control_stands_for_an_action_that_its_game_has() {
    for info in CATALOG.iter().map(|entry| entry.info) {
        let is_sound = |control: &TouchControl| match *control {
            TouchControl::Button(_, action) | TouchControl::Stick { holds: Some(action), .. } => {
                action < info.actions.len()
            }
            _ => true,
        };
        assert!(!info.touch.is_empty() && info.touch.iter().all(is_sound), "{}", info.name);
    }
}
