//! Bug Squasher as a whole: through the shell, in a real window, and in the hands of its bots.

use zombie_smash::engine::bot::Skill;
use zombie_smash::engine::game::{Game, Outcome};
use zombie_smash::engine::geometry::{IVec2, Vec2, vec2};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::save::{Format, encode};
use zombie_smash::engine::settings::Amount;
use zombie_smash::games::bug_squasher::Squasher;
use zombie_smash::games::bug_squasher::bot;

use crate::harness::{Player, sim};
use crate::pictures::check_as;

/// The position of the bug that is farthest across, if there is one.
fn leader(player: &Player) -> Option<IVec2> {
    let report = player.report();
    let position =
        |bug: &serde_json::Value| ["x", "y"].map(|axis| bug[axis].as_f64().unwrap() as i32);
    report["state"]["bugs"].as_array().unwrap().iter().map(position).max().map(IVec2::from)
}

fn swat_leader(player: &mut Player) -> &mut Player {
    match leader(player) {
        Some(IVec2 { x, y }) => player.does(&format!("click {x} {y}")),
        None => player.does("wait 1"),
    }
}

/// A run on the first tick after level 1 is cleared.
fn cleared(gore: Amount) -> Player {
    let mut player = Player::launch("bugs --seed 1");
    player.0.settings.options.gore = gore;
    (0..36).for_each(|_| _ = swat_leader(player.does("wait 49")));
    assert!(player.0.screen() == "cleared" && player.report()["tick"] == 1800);
    player
}

/// Squashes this many bugs, and then lets the rest through.
fn lose_after(player: &mut Player, squashes: u32) -> &mut Player {
    (0..squashes).for_each(|_| _ = swat_leader(player.does("wait 10")));
    while player.report()["outcome"] == "playing" {
        player.does("wait 1");
    }
    player
}

/// The files of a player who has reached `level`.
fn having_reached(level: u64) -> Vec<(String, Vec<u8>)> {
    let stats = Format { kind: *b"ACHV", version: 1 }.seal(&encode(&vec![("Best level", level)]));
    vec![("bugs.achievements".to_string(), stats)]
}

/// A fresh launch on the same files, in a run from the latest level that is open.
fn start_further_on(player: Player) -> Player {
    let mut player = player.relaunch("--seed 1");
    player.chooses("bugs").does("tap down; tap enter; tap enter");
    player
}

fn stored_scores(player: &Player) -> String {
    let file = player.0.files.all().find(|file| file.0 == "bugs.scores").unwrap();
    String::from_utf8_lossy(file.1).into_owned()
}

#[test]
fn a_click_scores_at_once_even_if_the_pointer_has_moved_on() {
    let mut player = Player::launch("bugs --seed 1");
    let bug = player.does("wait 1").report()["state"]["bugs"][0].clone();
    let y = bug["y"].as_f64().unwrap() as i32;
    player.does(&format!("move 0 {y}; down leftmouse; up leftmouse; move 400 300; wait 1"));
    let points = [("beetle", 10), ("ant", 25), ("wasp", 50)];
    let (_, expected) = points.iter().find(|(kind, _)| bug["kind"] == *kind).unwrap();
    assert_eq!(player.report()["score"], *expected);
}

#[test]
fn late_clicks_and_keys_leave_the_question_up_and_a_fresh_one_answers_it() {
    for answer in ["click 320 278", "tap enter", "tap space"] {
        let mut player = cleared(Amount::Full);
        (0..23).for_each(|_| _ = player.does("click 320 278; tap space; tap enter"));
        assert_eq!(player.does("wait 600; click 60 60; wait 30").0.screen(), "cleared");
        assert_eq!(player.does(answer).report()["level"], 2);
    }
}

#[test]
fn a_double_click_on_the_button_keeps_the_multiplier() {
    let report =
        cleared(Amount::Full).does("wait 99; click 320 278; wait 8; click 320 278").report();
    assert!(report["level"] == 2 && report["state"]["multiplier"] == 5, "{report}");
}

#[test]
fn game_over_outlasts_frantic_clicks_and_then_come_a_name_the_tally_and_the_title() {
    let mut player = start_further_on(Player::with_files("", having_reached(10)));
    lose_after(&mut player, 3);
    (0..500).for_each(|_| _ = player.does("click 320 300; tap enter"));
    assert_eq!(player.0.screen(), "name");
    assert_eq!(player.does("wait 45; type Flick; tap enter").0.screen(), "results");
    assert_eq!(player.does("wait 45; tap enter").0.screen(), "title");
    assert!(stored_scores(&player.relaunch("")).contains("Flick"));
}

#[test]
fn a_score_outside_the_top_ten_asks_for_no_name_and_leads_to_the_title() {
    let mut player = Player::with_files("", having_reached(60));
    // The eleventh run is worse than the ten before it, and the twelfth is better.
    for (run, squashes) in [2; 10].into_iter().chain([1, 3]).enumerate() {
        player = start_further_on(player);
        let asked = lose_after(&mut player, squashes).does("wait 200").0.screen() != "results";
        assert_eq!(asked, run != 10, "run {run}");
        assert_eq!(player.does("tap enter").0.screen(), if asked { "results" } else { "title" });
    }
}

#[test]
fn clearing_level_4_opens_a_start_from_level_5_with_a_score_of_0() {
    let mut player = start_further_on(Player::launch(""));
    assert_eq!(player.0.screen(), "levels");
    player = player.relaunch("bugs --seed 1 --level 4 --bot");
    player.reaches("cleared");
    let report = start_further_on(player).report();
    assert!(report["level"] == 5 && report["score"] == 0, "{report}");
}

#[test]
fn the_pause_menu_and_the_pages_behind_it_hide_the_bugs() {
    // The ground is the same in both, and only the bugs differ.
    let left_of_menu = |level: u32, steps: &str| {
        let launch = format!("bugs --seed 1 --level {level}");
        let picture = Player::launch(&launch).does("wait 140").does(steps).picture();
        Vec::from_iter((130..330).flat_map(|y| picture.row(y)[..68].to_vec()))
    };
    assert!(left_of_menu(1, "") != left_of_menu(61, ""));
    for steps in ["tap escape", "blur", "tap escape; tap down; tap enter"] {
        assert!(left_of_menu(1, steps) == left_of_menu(61, steps), "{steps}");
    }
}

/// Steers the swatter to the leading bug and swats, until the level is over.
fn play_level_by_pad(player: &mut Player, swatter: &mut Vec2) {
    while player.0.screen() == "play" && player.report()["outcome"] == "playing" {
        let gap = leader(player).map_or(Vec2::ZERO, |bug| bug.as_vec2() - *swatter);
        if gap.length() > 8.0 {
            let Vec2 { x, y } = gap.normalize();
            player.does(&format!("pad 1 stick left {x} {y}; wait 1; pad 1 stick left 0 0"));
            *swatter += vec2(x, y) * 7.0;
        } else {
            // It rests for a quarter of a second, as a person would to find the next bug.
            player.does("pad 1 down south; pad 1 up south; wait 15");
        }
    }
}

#[test]
fn a_gamepad_alone_clears_five_levels_and_enters_its_score() {
    let (mut player, mut swatter) = (Player::launch("bugs --seed 1"), vec2(320.0, 200.0));
    let press = "wait 80; pad 1 down south; wait 1; pad 1 up south";
    for next_level in 2..=6 {
        play_level_by_pad(&mut player, &mut swatter);
        assert_eq!(player.0.screen(), "cleared");
        assert_eq!(player.does(press).report()["level"], next_level);
    }
    player.reaches("name").does(press);
    assert_eq!(player.0.screen(), "results");
    assert_eq!(player.scores("bugs").len(), 1);
}

#[test]
fn a_name_that_is_empty_very_long_or_has_accents_or_quotes_does_no_harm() {
    let long = "W".repeat(5000);
    for (typed, kept) in [("", ""), (&long[..], "WWWWWWWW"), ("Zoë \"O'Né\"", "Zoë \"O'Né\"")] {
        let mut player = start_further_on(Player::with_files("", having_reached(60)));
        lose_after(&mut player, 2).does("wait 200");
        if !typed.is_empty() {
            player.does(&format!("type {typed}")).picture();
        }
        player.does("tap enter").picture();
        let player = player.relaunch("");
        let stored = stored_scores(&player);
        assert!(player.0.warnings.is_empty() && stored.contains("Level 60"), "{stored}");
        assert!(stored.contains(kept) && stored.len() < 100, "{stored}");
    }
}

#[test]
fn a_splat_stays_unless_gore_is_off() {
    let clean = Player::launch("bugs --seed 1").picture();
    let stained = |gore: Amount| {
        let later = cleared(gore).does("move 500 200; wait 200").picture();
        let changed = |y: i32| (44..140).filter(|&x| later.row(y)[x] != clean.row(y)[x]).count();
        (130..320).map(changed).sum::<usize>()
    };
    let [off, low, full] = Amount::ALL.map(stained);
    // A drifting petal or two is all that differs with no gore.
    assert!(off < 60 && low > 500 && full > low * 3 / 2, "{off}, {low}, {full}");
}

#[test]
fn with_shake_off_the_ground_never_moves() {
    let moves = |shake: Amount| {
        let mut player = Player::launch("bugs --seed 1");
        player.0.settings.options.shake = shake;
        let cake = |picture: Canvas| picture.row(220)[580..].to_vec();
        let calm = cake(player.does("wait 150").picture());
        swat_leader(&mut player);
        (0..4).any(|_| cake(player.does("wait 1").picture()) != calm)
    };
    assert_eq!((moves(Amount::Full), moves(Amount::Off)), (true, false));
}

#[test]
fn with_flashes_off_a_squash_has_no_glare() {
    let brightness = |flashes: Amount| {
        let mut player = Player::launch("bugs --seed 1");
        player.0.settings.options.flashes = flashes;
        let picture = swat_leader(player.does("wait 150")).picture();
        picture.rows().flatten().map(|pixel| pixel >> 16).sum::<u32>()
    };
    let [off, low, full] = Amount::ALL.map(brightness);
    assert!(off < low && low < full, "{off}, {low}, {full}");
}

#[test]
fn flagged_bugs_the_cleared_level_and_game_over_look_as_they_should() {
    let mut player = Player::launch("bugs --seed 2 --level 5");
    (0..9).for_each(|_| _ = swat_leader(player.does("wait 55")));
    check_as("bugs", "play", player.does("wait 215"));
    check_as("bugs-over", "play", lose_after(&mut player, 0).does("wait 90"));
    check_as("bugs-cleared", "cleared", cleared(Amount::Full).does("wait 99"));
}

/// How many minutes a player of this skill lasts in each of 41 runs, from the shortest.
fn minutes_lasted(skill: Skill) -> Vec<f32> {
    let last = |seed: u64| {
        let (mut game, mut events) = (Squasher::start(seed, 1), Vec::new());
        while game.status().outcome == Outcome::Playing {
            events.clear();
            game.tick(&bot::play(&game, skill), &mut events);
        }
        game.tick as f32 / 3600.0
    };
    let mut runs: Vec<_> = (0..41).map(last).collect();
    runs.sort_by(f32::total_cmp);
    runs
}

#[test]
fn a_middling_bot_lasts_3_to_6_minutes_a_weak_one_less_and_a_strong_one_more() {
    let [weak, middling, strong] =
        [Skill::Weak, Skill::Middling, Skill::Strong].map(minutes_lasted);
    println!("Median minutes: {:?}", [weak[20], middling[20], strong[20]]);
    assert!(middling[4] >= 3.0 && middling[36] <= 6.0, "{middling:?}");
    assert!(weak[0] > 0.5 && weak[20] < 3.0, "{weak:?}");
    assert!(strong[20] > 6.0, "{strong:?}");
}

#[test]
fn the_highest_level_can_be_played_and_drawn_to_its_end() {
    let mut player = Player::launch("bugs --seed 1 --level 1000 --bot");
    player.does("wait 120").picture();
    assert_eq!(player.report()["outcome"], "playing");
    lose_after(&mut player, 0).does("wait 100").picture();
    assert!(player.report()["score"].as_u64() > Some(0));
}

#[test]
fn swats_that_squash_whole_crowds_do_not_clip() {
    let folder = tempfile::tempdir().unwrap();
    let swats: String = (1..7).map(|row| format!("click 50 {}\nwait 3\n", row * 50)).collect();
    std::fs::write(folder.path().join("script"), format!("wait 100\n{swats}wait 30")).unwrap();
    let report = sim(folder.path(), "bugs --seed 1 --level 1000 --script script --wav out.wav");
    let mut sound = hound::WavReader::open(folder.path().join("out.wav")).unwrap();
    let peak = sound.samples::<i16>().flatten().map(i16::unsigned_abs).max().unwrap();
    // The upper bound is 1 dB under full scale.
    assert!(report["score"].as_u64() > Some(1000) && (8000..29_204).contains(&peak), "{peak}");
}

#[cfg(target_os = "linux")]
#[test]
fn short_clicks_all_land_in_a_resized_window() {
    use crate::desktop::Desktop;

    let desktop = Desktop::new("");
    let game = desktop.open("bugs --seed 1 --data-dir . --record recording --mute");
    // At this size the canvas is doubled, with a margin of 90 pixels above it.
    desktop.xdotool(&format!("windowsize --sync {} 1280 900 sleep 0.7", game.window));
    let spots: Vec<_> = (0..45).map(|n| (40 + n / 15 * 25, 55 + n % 15 * 20)).collect();
    let click = |(x, y): &(i32, i32)| {
        let (window, x, y) = (&game.window, x * 2, 90 + y * 2);
        format!("mousemove --window {window} {x} {y} mousedown 1 sleep 0.02 mouseup 1 ")
    };
    desktop.xdotool(&spots.iter().map(click).collect::<String>());
    desktop.xdotool("sleep 0.5");
    assert_eq!(game.close(), "");

    let recording = std::fs::read_to_string(desktop.folder().join("recording")).unwrap();
    let (mut pointer, mut clicks) = ("", Vec::new());
    for line in recording.lines() {
        pointer = line.strip_prefix("move ").unwrap_or(pointer);
        clicks.extend((line == "down leftmouse").then_some(pointer));
    }
    assert_eq!(clicks, spots.iter().map(|(x, y)| format!("{x} {y}")).collect::<Vec<_>>());
}
