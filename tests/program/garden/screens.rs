//! The screens, worked by keys and clicks and held against their pictures.

use zombie_smash::engine::audio::{Cue, Cues};
use zombie_smash::engine::game::{Demo, Stage};
use zombie_smash::engine::geometry::{ivec2, vec2};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::input::{Input, InputEvent};
use zombie_smash::engine::keys::Key;
use zombie_smash::engine::settings::{Amount, Settings};
use zombie_smash::games::garden_siege::data::{Attribute, Attributes, Combination};
use zombie_smash::games::garden_siege::rules::{Loot, Pickup, ShopCommand};

use super::*;
use crate::pictures::check_as;

const TO_THE_WAVE: &str = "click 570 346; wait 20; click 570 346";

fn settings() -> Settings {
    let mut settings = Settings::default();
    settings.adopt(Adventure::INFO.actions, &[]);
    settings
}

#[test]
fn the_shop_the_garden_a_wave_and_the_pause_screen() {
    let mut player = continuing(well_off());
    check_as("garden_shop", "shop", player.does("move 180 100; wait 30"));
    check_as(
        "garden_garden",
        "garden",
        player.does("click 570 346; wait 20; click 40 60; wait 30"),
    );
    check_as(
        "garden_wave",
        "play",
        player.does("click 570 346; wait 290; tap 1; move 420 150; wait 1"),
    );
    check_as("garden_pause", "pause", player.does("tap escape; move 80 215; wait 30"));
}

#[test]
fn a_double_click_buys_once_and_mashing_buys_nothing_as_a_wave_ends() {
    let mut player = continuing(RunState { permanent: armored(), ..in_shop() });
    assert_eq!(saved(player.does("click 60 346; click 60 346")).visit.paid_rerolls, 1);
    let coins = player.does(TO_THE_WAVE).reaches("shop").report()["state"]["coins"].clone();
    (0..15).for_each(|_| _ = player.does("click 60 346; tap down; tap space"));
    assert_eq!(player.report()["state"]["coins"], coins);
}

fn armored() -> Attributes {
    Attributes::of(&[(Attribute::Health, 999)])
}

#[test]
fn the_pointer_alone_sprouts_trains_evolves_moves_slots_and_sells() {
    let mut player = continuing(well_off());
    let mut click = |x: i32, y: i32| saved(player.does(&format!("click {x} {y}; wait 20")));
    click(115, 12);
    assert_eq!(click(510, 287).garden.at(0).unwrap().plant, Plant::DoublePod);
    assert_eq!(click(590, 235).garden.at(0).unwrap().levels(), 15);
    click(345, 60);
    assert!(click(510, 287).garden.at(5).unwrap().traits.is_some());
    click(450, 311);
    assert_eq!(click(345, 120).garden.at(11).unwrap().plant, Plant::Flytrap);
    assert_eq!(click(570, 311).garden.at(11), None);
    assert_eq!(click(25, 305).garden.in_slot(0), None);
    assert_eq!(click(100, 60).garden.in_slot(0), Some(1));
}

#[test]
fn keys_walk_and_a_key_or_a_click_picks_a_card_which_a_right_click_cancels() {
    let mut player = continuing(well_off());
    let state =
        player.does(TO_THE_WAVE).does("down d; wait 20; up d; down w; wait 20; up w").report();
    let position = ["x", "y"].map(|axis| state["state"][axis].as_f64().unwrap().round());
    assert_eq!(position, [11.0, 4.0]);
    let sun = |player: &mut Player| player.report()["state"]["sun"].as_u64().unwrap();
    assert_eq!(sun(player.does("tap 1; tap rightmouse; click 300 300")), 500);
    assert!(sun(player.does("click 175 20; click 300 300")) < 500);
}

#[test]
fn a_pickup_that_reaches_under_a_card_takes_the_click() {
    let (mut run, settings) = (Adventure::resume(well_off()), settings());
    run.tick(&ShopCommand::Continue.into(), &mut Vec::new());
    let mut input = Input::default();
    [InputEvent::Move(ivec2(176, 34)), InputEvent::Down(Key::LEFT_MOUSE)]
        .into_iter()
        .for_each(|e| input.handle(e));
    run.field.pickups.push(Pickup { loot: Loot::Sun, worth: 25, position: vec2(5.5, 0.2), age: 0 });
    for picked in [None, Some(0)] {
        let command =
            run.read(&mut run.view(), &input, &mut Stage::new(&settings, &mut Cues::default()));
        run.tick(&command, &mut Vec::new());
        assert_eq!((run.field.picked, run.wallet().sun), (picked, 525));
    }
}

#[test]
fn the_concerts_tune_is_chosen_and_previewed_in_the_garden_and_saved() {
    let mut state = in_shop();
    Combination::Concert
        .row()
        .pieces
        .iter()
        .for_each(|&piece| state.items[piece as usize].owned = 1);
    let mut player = continuing(state);
    player.does("click 115 12");
    let tempos = [1, 2, 0].map(|track| {
        assert_eq!(saved(player.does("wait 20; click 270 12")).track, track);
        player.0.tick();
        player
            .0
            .cues
            .drain()
            .filter_map(|cue| if let Cue::Music(song, _) = cue { Some(song?.bpm) } else { None })
            .last()
    });
    assert_eq!(tempos, [Some(122), Some(76), Some(152)]);
}

#[test]
fn with_shake_off_nothing_shakes_and_with_gore_off_the_lawn_stays_clean() {
    let hedge = |screen: &Canvas| screen.row(0)[600..].to_vec();
    let demo = Demo::Attract { seed: 3 };
    let scenes = |shake, gore| {
        let (mut run, mut settings, mut screen) =
            (Adventure::demo(demo), settings(), Canvas::screen());
        (settings.options.shake, settings.options.gore, settings.options.flashes) =
            (shake, gore, Amount::Off);
        let (mut view, mut edges) = (run.view(), Vec::new());
        for _ in 0..500 {
            let mut events = Vec::new();
            run.sustain_demo(demo);
            run.tick(&run.bot(), &mut events);
            run.present(&mut view, &events, &mut Stage::new(&settings, &mut Cues::default()));
            // An empty field, so that only the lawn and the effects are seen.
            Adventure::new(&Setup::usual(Adventure::INFO, 1)).draw_scene(
                &view,
                &settings,
                &mut screen,
            );
            edges.push(hedge(&screen));
        }
        edges.dedup();
        (edges.len(), Vec::from_iter(screen.rows().flatten().copied()))
    };
    let [calm, shaken] = [Amount::Off, Amount::Full].map(|shake| scenes(shake, Amount::Off));
    assert!(calm.0 == 1 && shaken.0 > 5, "{} and {} pictures of the hedge", calm.0, shaken.0);
    assert!(scenes(Amount::Off, Amount::Full).1 != calm.1);
}
