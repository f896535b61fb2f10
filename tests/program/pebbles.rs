//! Space Pebbles: its keys, pictures and sounds, and a whole run in a real window.

use zombie_smash::engine::audio::{Cue, Cues};
use zombie_smash::engine::game::{Game, Stage};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::settings::{Amount, Options, Settings};
use zombie_smash::games::space_pebbles::Pebbles;
use zombie_smash::games::space_pebbles::data::{CENTRE, Item};
use zombie_smash::games::space_pebbles::rules::{Body, Event, Pickup};

use crate::harness::Player;
use crate::pictures;
use crate::sound::{mixed, peak, rms};

const SCORES: &str = "pebbles.one-player.scores";

fn number(player: &Player, ship: usize, name: &str) -> f64 {
    player.field(ship, name).as_f64().unwrap()
}

#[test]
fn each_key_works_its_own_players_ship_from_the_first_tick() {
    let keys = [
        (0, "a", "facing", -1.0),
        (0, "q", "facing", -1.0),
        (0, "d", "facing", 1.0),
        (0, "w", "y", -1.0),
        (0, "z", "y", -1.0),
        (0, "f", "shield", -1.0),
        (1, "left", "facing", -1.0),
        (1, "right", "facing", 1.0),
        (1, "up", "y", -1.0),
        (1, "o", "shield", -1.0),
    ];
    for (ship, key, figure, sign) in keys {
        let mut player = Player::launch("pebbles --seed 1 --players 2");
        let before = number(&player, ship, figure);
        player.does(&format!("tap {key}"));
        assert!((number(&player, ship, figure) - before) * sign > 0.0, "{key}");
        assert_eq!(number(&player, 1 - ship, figure), before, "{key}");
    }
}

#[test]
fn space_shoots_for_player_1_and_p_for_player_2() {
    for (players, key, scores) in [(1, "space", true), (1, "p", false), (2, "p", true)] {
        let mut player =
            Player::launch(&format!("pebbles --seed 1 --level 20 --players {players}"));
        player.does(&format!("down {key}; wait 170"));
        assert_eq!(player.report()["score"] != 19_000, scores, "{key}");
    }
}

#[test]
fn only_a_fresh_plain_enter_brings_in_player_2() {
    let ships = |player: &Player| player.report()["state"]["players"].as_array().unwrap().len();
    let mut player = Player::launch("");
    player.chooses("pebbles").does("tap enter; wait 8; tap enter");
    assert_eq!((player.0.screen(), ships(&player)), ("play", 1));
    player.does("wait 40; tap escape; wait 30; down enter; wait 40; down enter; wait 1; up enter");
    assert_eq!((player.0.screen(), ships(&player)), ("play", 1));
    player.does("down leftalt; tap enter; up leftalt");
    assert_eq!((player.0.settings.options.fullscreen, ships(&player)), (true, 1));
    assert_eq!((ships(player.does("tap enter")), player.field(1, "lives")), (2, 3.into()));
}

#[test]
fn the_arrows_fly_player_1_until_player_2_joins() {
    let mut player = Player::launch("pebbles --seed 1");
    let turned = number(player.does("tap right"), 0, "facing");
    assert!(turned > 270.0);
    assert_eq!(number(player.does("tap enter; tap right"), 0, "facing"), turned);
}

#[test]
fn a_second_gamepad_joins_and_each_right_stick_points_its_own_ship() {
    let mut player = Player::launch("pebbles --seed 1");
    player.does("pad 1 stick right 1 0; wait 1; pad 2 down west; pad 2 up west; wait 1");
    player.does("pad 2 stick right -1 0; wait 60");
    let facings = [0, 1].map(|ship| number(&player, ship, "facing").round() % 360.0);
    assert_eq!(facings, [0.0, 180.0]);
}

/// The names of the top tens that hold a score, after a run that scores and is then left.
fn tables_after(launch: &str, steps: &str) -> Vec<String> {
    let mut player = Player::launch(launch);
    player.does("down space; down a; wait 400").does(steps);
    assert!(player.report()["score"].as_u64() > Some(0));
    let player = player.relaunch("");
    let names = player.0.files.all().map(|(name, _)| name.to_string());
    names.filter(|name| name.ends_with(".scores") || name.ends_with(".bests")).collect()
}

#[test]
fn one_player_and_two_have_a_top_ten_each_and_a_head_start_enters_neither() {
    assert_eq!(
        tables_after("pebbles --seed 1", ""),
        ["pebbles.bests", "pebbles.one-player.scores"]
    );
    assert_eq!(
        tables_after("pebbles --seed 1", "tap enter"),
        ["pebbles.bests", "pebbles.two-players.scores"]
    );
    assert_eq!(tables_after("pebbles --seed 1 --level 50", ""), [""; 0]);
}

#[test]
fn a_crowded_field() {
    let mut player = Player::launch("pebbles --seed 2 --level 9 --players 2 --bot");
    pictures::check_as("pebbles", "play", player.does("wait 1000"));
}

#[test]
fn a_name_that_is_empty_very_long_or_has_accents_and_quotes_does_no_harm() {
    for name in ["", &"W".repeat(5000), "Zoé \"Ø\" d'A"] {
        let mut player = Player::launch("pebbles --seed 1");
        player.does("down space; down a; wait 400; up space; up a").reaches("name").does("wait 45");
        if !name.is_empty() {
            player.does(&format!("type {name}"));
        }
        player.does("tap enter; wait 1").picture();
        assert_eq!(player.0.screen(), "results");

        let player = player.relaunch("--seed 1");
        let file = player.0.files.all().find(|file| file.0 == SCORES).unwrap().1;
        let start: String = name.chars().take(8).collect();
        assert!(String::from_utf8_lossy(file).contains(&start) && file.len() < 100);
        assert!(player.0.warnings.is_empty());
    }
}

fn settings(options: Options) -> Settings {
    let mut settings = Settings { options, ..Settings::default() };
    settings.adopt(Pebbles::INFO.actions, Pebbles::INFO.switches);
    settings
}

#[test]
fn the_interface_shows_the_score_and_each_ships_lives_reserve_and_level() {
    let interface = |change: &dyn Fn(&mut Pebbles)| {
        let (mut game, mut screen) = (Pebbles::start(1, 2, 0), Canvas::screen());
        change(&mut game);
        game.draw_interface(&game.view(), &settings(Options::default()), &mut screen);
        screen.rows().flatten().copied().collect::<Vec<_>>()
    };
    let plain = interface(&|_| {});
    assert!(interface(&|game| game.score = 10) != plain);
    for ship in 0..2 {
        assert!(interface(&|game| game.ships[ship].lives = 2) != plain);
        assert!(interface(&|game| game.ships[ship].shield = 201) != plain);
        assert!(interface(&|game| game.ships[ship].level = 2) != plain);
    }
}

/// What the first half second of a bomb's blast does to the picture.
#[derive(Default)]
struct Spectacle {
    shook: bool,
    stopped: bool,
    /// The greatest share of the screen that was bright.
    glare: f32,
}

fn bomb(options: Options) -> Spectacle {
    let (mut game, settings) = (Pebbles::start(1, 1, 0), settings(options));
    let (mut view, mut screen, mut seen) = (game.view(), Canvas::screen(), Spectacle::default());
    game.rocks.clear();
    game.pickups.push(Pickup { body: Body::new(CENTRE, CENTRE * 0.0, 9.0), item: Item::Bomb });
    let mut first_hull = None;
    for _ in 0..30 {
        let (mut events, mut cues) = (Vec::new(), Cues::default());
        let mut stage = Stage::new(&settings, &mut cues);
        game.advance(&Default::default(), &mut events);
        game.present(&mut view, &events, &mut stage);
        game.draw_scene(&view, &settings, &mut screen);

        let hull = screen.row(180)[317..323].to_vec();
        let jumped = |(a, b): (&u32, &u32)| (a >> 16).abs_diff(b >> 16) > 100;
        seen.shook |= first_hull.get_or_insert(hull.clone()).iter().zip(&hull).any(jumped);
        seen.stopped |= stage.hit_stop;
        let bright = screen.rows().flatten().filter(|&&pixel| pixel >> 8 & 0xff > 0x50).count();
        seen.glare = seen.glare.max(bright as f32 / (640.0 * 360.0));
    }
    seen
}

#[test]
fn a_bomb_shakes_and_flashes_only_if_the_options_allow() {
    let full = bomb(Options::default());
    let calm = bomb(Options { shake: Amount::Off, flashes: Amount::Off, ..Options::default() });
    assert!(full.shook && full.stopped && !calm.shook);
    assert!(calm.glare < full.glare * 0.7, "{} against {}", calm.glare, full.glare);
}

/// The peak and the root mean square of a second of these events' sounds, or else of the music.
fn loudness(events: &[Event]) -> (f32, f32) {
    let (game, mut cues) = (Pebbles::start(1, 1, 0), Cues::default());
    game.present(&mut game.view(), events, &mut Stage::new(&Settings::default(), &mut cues));
    let wanted = cues.drain().filter(|cue| matches!(cue, Cue::Music(..)) == events.is_empty());
    let samples = mixed(wanted.collect(), 1);
    (peak(&samples), rms(&samples))
}

#[test]
fn there_is_music_and_200_rocks_at_once_do_not_clip_or_double_the_sound_of_one() {
    let broke =
        Event::RockBroke { rock: Pebbles::start(1, 1, 0).rocks[0], direction: CENTRE.normalize() };
    let [(_, music), (_, one), (peak, many)] =
        [0, 1, 200].map(|count| loudness(&vec![broke; count]));
    assert!(music > 0.01 && one > 0.005, "{music}, {one}");
    assert!(peak < 0.89 && many <= 2.0 * one, "{peak}, {many} against {one}");
}

#[cfg(target_os = "linux")]
#[test]
fn in_a_real_window_a_run_ends_and_the_typed_name_is_there_after_a_restart() {
    use crate::desktop::{Desktop, eventually};

    let desktop = Desktop::new("");
    let scores = || std::fs::read(desktop.folder().join(SCORES)).ok();
    let has_name = || scores().is_some_and(|file| String::from_utf8_lossy(&file).contains("z'o"));
    let game = desktop.open("pebbles --seed 1 --data-dir . --mute --scale 1");
    desktop.xdotool("keydown space keydown a");
    eventually(scores);
    // "End the run" is second from the foot of the pause menu.
    desktop.xdotool("keyup space keyup a key Escape sleep 0.5 key --delay 150 Up Up Return");
    eventually(|| {
        desktop.xdotool("key --delay 40 BackSpace BackSpace BackSpace z apostrophe o sleep 0.3");
        has_name().then_some(())
    });
    assert_eq!(game.close(), "");

    // The title of a new window must list it, as that of a shell which is given the file does.
    let first_place = |pixels: &[u32]| -> Vec<u32> {
        pixels.chunks(640).skip(190).take(24).flat_map(|row| row[420..628].to_vec()).collect()
    };
    let [named, empty] = [vec![(SCORES.into(), scores().unwrap())], vec![]].map(|files| {
        let mut player = Player::with_files("pebbles", files);
        player.does("tap escape; wait 30; tap up; tap up; tap enter; wait 60");
        assert_eq!(player.0.screen(), "title");
        first_place(&player.picture().rows().flatten().copied().collect::<Vec<_>>())
    });
    assert!(named != empty);
    let game = desktop.open("pebbles --data-dir . --mute --scale 1");
    desktop.xdotool("key Escape sleep 0.5 key --delay 150 Up Up Return");
    eventually(|| (first_place(&game.pixels()) == named).then_some(()));
}
