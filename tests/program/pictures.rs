//! What is on the screen. A few whole frames are held against the files in `tests/pictures`.
//!
//! A frame that differs is written to `target/tmp`, with a map of the difference. If the change
//! is meant, copy it over the old one.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use zombie_smash::engine::geometry::{Vec2, ivec2, vec2};
use zombie_smash::engine::gfx::{Canvas, Rect, WIDTH, rect};
use zombie_smash::engine::save::{Format, encode};
use zombie_smash::engine::settings::Amount;
use zombie_smash::games::zombie_smash::Campaign;
use zombie_smash::games::zombie_smash::data::Weapon;
use zombie_smash::games::zombie_smash::rules::Kind;

use crate::harness::{Player, campaign, in_shop};

fn read_png(path: &Path) -> Option<Vec<u32>> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).ok()?)).read_info().ok()?;
    let mut rgb = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut rgb).ok()?;
    Some(rgb.chunks(3).map(|pixel| u32::from_be_bytes([0, pixel[0], pixel[1], pixel[2]])).collect())
}

/// `name` is both the screen that must be showing and the file that holds its picture.
pub fn check(name: &str, player: &Player) {
    check_as(name, name, player);
}

/// Holds what is showing, which must be `screen`, against the picture called `name`.
pub fn check_as(name: &str, screen: &str, player: &Player) {
    assert_eq!(player.0.screen(), screen);
    check_picture(name, &player.picture());
}

/// Holds a whole frame against the picture called `name`.
pub fn check_picture(name: &str, picture: &Canvas) {
    let (mut difference, mut count) = (Canvas::screen(), 0);
    let expected =
        read_png(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/pictures/{name}.png")))
            .unwrap_or_default();
    for (n, pixel) in picture.rows().flatten().enumerate() {
        if expected.get(n) != Some(pixel) {
            difference.put(ivec2(n as i32 % WIDTH, n as i32 / WIDTH), 0xff00ff);
            count += 1;
        }
    }
    let out = Path::new(env!("CARGO_TARGET_TMPDIR"));
    if count > 0 {
        fs::write(out.join(format!("{name}.png")), picture.to_png()).unwrap();
        fs::write(out.join(format!("{name}.difference.png")), difference.to_png()).unwrap();
    }
    assert_eq!(count, 0, "pixels differ: see {name}.png in {}", out.display());
}

#[test]
fn a_crowded_fight() {
    check(
        "play",
        Player::launch(
            "zombies --seed 4 --players 2 --level 25 --weapons flamethrower,sniper --bot",
        )
        .does("wait 1500"),
    );
}

#[test]
fn the_shop() {
    check("shop", Player::continuing(&in_shop(1, 16)).does("click 595 136; move 595 292; wait 1"));
}

fn count(picture: &Canvas, area: Rect, wanted: impl Fn(u32) -> bool) -> usize {
    let pixels = (0..area.width * area.height)
        .filter_map(|n| picture.get(area.at(n % area.width, n / area.width)));
    pixels.filter(|&pixel| wanted(pixel)).count()
}

/// A campaign with one zombie of `hp` at `at`, and none due for a long while.
fn with_zombie(at: Vec2, hp: f32) -> Campaign {
    let mut game = campaign(1, 0);
    (game.level.spawn_times, game.tick) = (vec![7000], 9999);
    assert!(game.battle.try_spawn(Kind::Walker, vec2(6.5, 3.5), &mut Vec::new()));
    (game.battle.zombies[0].body.at, game.battle.zombies[0].body.hp) = (at, hp);
    game
}

#[test]
fn a_hit_sprays_blood_a_kill_much_more_and_with_gore_off_there_is_none() {
    let blood = |hp: f32, gore: Amount, wait: u32| {
        let mut player = Player::continuing(&with_zombie(vec2(4.5, 2.25), hp));
        player.0.settings.options.gore = gore;
        let red = |pixel: u32| {
            pixel >> 16 > 2 * (pixel >> 8 & 0xff) + 20 && pixel >> 16 > 2 * (pixel & 0xff)
        };
        count(
            &player.does(&format!("tap space; wait {wait}")).picture(),
            rect(340, 130, 160, 100),
            red,
        )
    };
    let (hit, kill) =
        (blood(99.0, Amount::Full, 8) - blood(99.0, Amount::Off, 8), blood(1.0, Amount::Full, 8));
    assert!(hit >= 6 && kill > 4 * hit, "{hit}, {kill}");
    assert!(
        blood(1.0, Amount::Full, 90) > 50
            && blood(1.0, Amount::Full, 280) < blood(1.0, Amount::Full, 90),
        "old gore dulls"
    );
    assert_eq!(blood(1.0, Amount::Off, 8), 0);
}

#[test]
fn a_corner_shows_every_figure() {
    let corner = |change: &dyn Fn(&mut Campaign)| {
        let mut game = with_zombie(vec2(6.5, 3.5), 9.0);
        let player = &mut game.battle.players[0];
        (player.carried[0], player.ammo[2].loaded, player.ammo[2].spare) = (Weapon::Handgun, 5, 30);
        change(&mut game);
        let picture = Player::continuing(&game).does("wait 15").picture();
        (4..34).flat_map(|y| picture.row(y)[4..206].to_vec()).collect::<Vec<_>>()
    };
    let plain = corner(&|_| {});
    assert_ne!(corner(&|game| game.battle.players[0].carried[0] = Weapon::Katana), plain);
    assert_ne!(corner(&|game| game.battle.players[0].ammo[2].loaded = 6), plain);
    assert_ne!(corner(&|game| game.battle.players[0].ammo[2].spare = 40), plain);
    assert_ne!(corner(&|game| game.battle.players[0].body.hp = 99.0), plain);
    assert_ne!(corner(&|game| game.battle.players[0].dna = 1), plain);
}

#[test]
fn an_achievement_is_announced_once_and_outlasts_the_run() {
    let announced = |player: &mut Player| {
        count(&player.does("tap space; wait 30").picture(), rect(200, 318, 240, 40), |p| {
            p == 0xfbc23b
        }) > 300
    };
    let game = with_zombie(vec2(4.5, 2.25), 1.0);
    let mut first = Player::continuing(&game);
    assert!(announced(&mut first));
    let progress =
        first.0.files.all().find(|file| file.0 == "zombies.achievements").unwrap().1.to_vec();
    let files = vec![
        ("zombies.achievements".into(), progress),
        ("zombies.run".into(), crate::harness::sealed(&game)),
    ];
    assert!(!announced(&mut Player::with_files("zombies", files)));
}

#[test]
fn with_shake_off_the_ground_never_moves() {
    let moves = |shake: Amount| {
        let mut player = Player::continuing(&with_zombie(vec2(4.5, 2.25), 1.0));
        player.0.settings.options.shake = shake;
        let still = player.picture().row(200)[..100].to_vec();
        (0..10).any(|_| player.does("tap space").picture().row(200)[..100] != still)
    };
    assert_eq!((moves(Amount::Full), moves(Amount::Off)), (true, false));
}

#[test]
fn f3_shows_the_cells_that_a_flame_searches_and_changes_no_hash() {
    let launch = || Player::launch("zombies --seed 1 --weapons flamethrower");
    let (mut seen, mut unseen) = (launch(), launch());
    check_as("debug_overlay", "play", seen.does("tap f3; wait 260; down e; down space; wait 14"));
    assert_eq!(seen.report(), unseen.does("wait 261; down e; down space; wait 14").report());
}

#[test]
fn the_home_screen_shows_best_scores_and_waiting_runs_even_when_they_are_enormous() {
    let best = Format { kind: *b"BEST", version: 1 }.seal(&encode(&vec![("", u64::MAX)]));
    let files = vec![
        ("horde.bests".into(), best),
        ("zombies.run".into(), crate::harness::sealed(&in_shop(1, 0))),
    ];
    check("home", Player::with_files("--seed 1", files).does("wait 100"));
}
