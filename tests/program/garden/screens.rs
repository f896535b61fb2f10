//! The screens, worked by keys and clicks and held against their pictures.

use zombie_smash::engine::audio::{Cue, Cues};
use zombie_smash::engine::game::{Demo, Stage};
use zombie_smash::engine::geometry::{Vec2, ivec2, vec2};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::input::{Input, InputEvent};
use zombie_smash::engine::keys::Key;
use zombie_smash::engine::profile::Profile;
use zombie_smash::engine::settings::{Amount, Settings};
use zombie_smash::games::garden_siege::data::{Attribute, Attributes, ItemSet, ZombieKind};
use zombie_smash::games::garden_siege::rules::{Event, Loot, Offer, Pickup, ShopCommand};
use zombie_smash::shell::script::{Script, Step};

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
    assert!(click(570, 311).garden.at(11).is_some(), "it asks first");
    assert_eq!(click(385, 222).garden.at(11), None);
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
    ItemSet::Concert.row().pieces.iter().for_each(|&piece| state.items[piece as usize].owned = 1);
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

const TO_THE_GARDEN: &str = "tap e; wait 2";

#[test]
fn every_click_on_grow_counts_and_holding_it_repeats_until_the_top() {
    let holds = [
        "move 590 235; down leftmouse",
        "tap space; wait 1; tap down; down enter",
        "pad 1 down south; pad 1 up south; wait 2; pad 1 down down; pad 1 up down; wait 1; pad 1 down south",
    ];
    let start = || {
        let mut player =
            continuing(RunState { wallet: Wallet { coins: 0, sun: 9000 }, ..well_off() });
        player.does(TO_THE_GARDEN);
        player
    };
    let level = |player: &mut Player| saved(player).garden.at(0).unwrap().trait_levels()[1].1;
    assert_eq!(level(start().does(&["click 590 235; wait 3"; 5].join(";"))), 5);
    for hold in holds {
        let mut player = start();
        let levels =
            [hold, "wait 20", "wait 20", "wait 200"].map(|steps| level(player.does(steps)));
        assert!(
            levels[1] == 1 && (3..=5).contains(&levels[2]) && levels[3] == 10,
            "{hold}: {levels:?}"
        );
    }
}

#[test]
fn an_evolution_that_wipes_levels_says_so_and_asks() {
    let mut state = in_shop();
    for (plot, levels) in [(0, 10), (1, 7)] {
        let mut potted = PottedPlant::seed(Plant::CornSlinger);
        potted.sprout(&mut state.rng);
        state.garden.plots[plot] = Plot::Potted(Pot::Plain, Some(potted.grown(0, levels)));
    }
    state.garden.waiting.push(Plant::MaizeMortar);
    let mut player = continuing(state);
    player.does(TO_THE_GARDEN).does("click 510 287; click 510 287; wait 20");
    check_as("garden_question", "garden", &player);
    let plant = |player: &mut Player| saved(player).garden.at(0).unwrap().plant;
    assert_eq!(plant(player.does("tap enter; wait 20")), Plant::CornSlinger);
    assert_eq!(plant(player.does("tap enter; wait 1; tap right; tap enter")), Plant::MaizeMortar);
}

#[test]
fn the_padlock_or_its_key_locks_an_offer_without_buying_it() {
    let mut player = continuing(in_shop());
    let state = saved(player.does("click 110 171; tap down; tap x"));
    assert_eq!(
        (state.visit.locked, state.wallet.coins),
        (vec![Offer::Item(0), Offer::Seed(0)], 200)
    );
}

#[test]
fn with_no_mouse_a_card_aims_at_the_crowd_until_keys_or_the_right_stick_steer_it() {
    for (steering, steered) in [
        ("wait 1", false),
        ("down l; wait 120; up l", true),
        ("pad 1 stick right 1 0; wait 120; pad 1 stick right 0 0", true),
    ] {
        let (mut run, settings, mut input) =
            (Adventure::resume(well_off()), settings(), Input::default());
        run.tick(&ShopCommand::Continue.into(), &mut Vec::new());
        (run.field.wave.batch, run.field.hero.invulnerable) = (0, 999);
        run.field.defenders.clear();
        [2.5, 2.6, 2.7, 12.0]
            .into_iter()
            .for_each(|x| run.field.add_zombie(ZombieKind::Shambler, vec2(x, 2.5)).stunned = 999);
        let mut view = run.view();
        for step in Script::parse(
            &format!("tap 1; wait 1; {steering}; wait 30; tap space").replace(';', "\n"),
        )
        .unwrap()
        {
            if let Step::Input(event) = step {
                input.handle(event);
                continue;
            }
            input.assign_pads(1, 1);
            input.map_actions(&settings);
            let command =
                run.read(&mut view, &input, &mut Stage::new(&settings, &mut Cues::default()));
            run.tick(&command, &mut Vec::new());
            input.end_tick();
        }
        assert_eq!(run.field.defenders[0].position, vec2(if steered { 19.5 } else { 2.5 }, 2.5));
    }
}

#[test]
fn no_bar_banner_lesson_or_crowd_hides_the_hero() {
    let (demo, settings) = (Demo::Benchmark { bodies: None }, settings());
    let mut run = Adventure::demo(demo);
    run.sustain_demo(demo);
    run.field.add_zombie(ZombieKind::Ogre, Vec2::ONE);
    let mut view = run.view();
    run.present(&mut view, &[Event::WaveBegan], &mut Stage::new(&settings, &mut Cues::default()));
    (0..20).for_each(|_| {
        run.present(&mut view, &[], &mut Stage::new(&settings, &mut Cues::default()))
    });
    let mut faces = (0..10).map(|row| {
        run.field.hero.position = vec2(10.0, row as f32 + 0.5);
        run.field.zombies[0].position = run.field.hero.position + 0.1;
        let mut screen = Canvas::screen();
        run.draw_scene(&view, &settings, &mut screen);
        run.draw_interface(&view, &settings, &mut screen);
        Vec::from_iter((40..58).map(|y| screen.row(32 * row + y)[318..323].to_vec()))
    });
    let first = faces.next().unwrap();
    assert!(faces.all(|face| face == first));
}

#[test]
fn the_results_leave_the_brawl_in_view() {
    for x in [2.0, 9.9, 10.1, 18.0] {
        let mut run = Adventure::resume(RunState::new(1, 13));
        for tick in 0..1500 {
            (run.field.hero.position.x, run.field.hero.invulnerable) = (x, 9);
            run.field.hero.health = (tick < 1100).into();
            run.tick(&Default::default(), &mut Vec::new());
        }
        let panel = run.results(&Profile::default()).panel;
        let is_hidden = |x: f32| panel.contains(ivec2((x * 32.0) as i32, 180));
        assert!(
            run.field.zombies.len() > 5
                && !run.field.zombies.iter().any(|zombie| is_hidden(zombie.position.x))
        );
    }
}
