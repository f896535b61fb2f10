//! Long and wild play, in every game. `tests/soak` runs these at their full length.

use serde_json::Value;
use zombie_smash::CATALOG;
use zombie_smash::engine::geometry::{Vec2, vec2};
use zombie_smash::engine::info::Info;
use zombie_smash::engine::input::InputEvent;
use zombie_smash::engine::keys::Key;
use zombie_smash::engine::pad::{Button, PadEvent, Side};
use zombie_smash::engine::rng::Rng;

use crate::harness::{Player, games_to_soak, short_or_long};
use crate::memory;

const MINUTE: u64 = 3600;

/// JSON has no NaN, and writes one as null.
fn assert_numbers(name: &str, value: &Value) {
    match value {
        Value::Null => assert!(["ammo", "clips", "boss"].contains(&name), "{name} is not a number"),
        Value::Array(items) => items.iter().for_each(|item| assert_numbers(name, item)),
        Value::Object(fields) => fields.iter().for_each(|(name, item)| assert_numbers(name, item)),
        _ => {}
    }
}

fn look_at(player: &Player) {
    player.picture();
    assert_numbers("", &player.report());
}

#[test]
fn the_bot_plays_for_hours_without_a_fault_a_stall_or_growth_in_memory() {
    for info in games_to_soak() {
        let (minutes, before) = (short_or_long(4, 600), memory::usage().held_bytes);
        let mut player = Player::launch(&format!("{} --seed 11 --bot", info.name));
        let (mut most_bytes, mut last_change) = ([0; 2], (0, None));
        for second in 0..minutes * 60 {
            // The first button of every page that follows a run leads back into play.
            player.does(if player.0.is_in_menu() { "tap enter; wait 59" } else { "wait 60" });
            let stage = player.0.status().map(|status| (status.level, status.outcome));
            if stage != last_change.1 {
                last_change = (second, stage);
            }
            assert!(second - last_change.0 < 30 * 60, "{} has stalled at {stage:?}", info.name);
            if second % 10 == 0 {
                look_at(&player);
                let half = &mut most_bytes[usize::from(second >= minutes * 30)];
                *half = (memory::usage().held_bytes - before).max(*half);
            }
        }
        println!("{}: {minutes} minutes, most bytes held in each half {most_bytes:?}", info.name);
        let allowance = short_or_long(4 << 20, 1 << 20) as isize;
        assert!(most_bytes[1] < most_bytes[0] + allowance, "{}: {most_bytes:?}", info.name);
    }
}

/// One tick of a cat on the keyboard, which favours the game's own keys, and on the gamepads.
fn mash(player: &mut Player, info: &Info, rng: &mut Rng) {
    let key = match rng.whole(0..=999) {
        0..3 => Some(Key::ESCAPE),
        3..150 => Some(Key::LEFT_MOUSE),
        150..170 => Some(Key::ENTER),
        170..500 if !info.actions.is_empty() => {
            rng.pick(info.actions).keys[rng.whole(0..=1) as usize].first().copied()
        }
        _ => Key::from_scancode(rng.whole(0..=Key::COUNT as u32) as usize)
            .filter(|&key| key != Key::ESCAPE),
    };
    let letters = if rng.chance(80.0) { 97..=122 } else { 0..=0x500 };
    player.0.handle(InputEvent::Move(rng.point(Vec2::splat(-9.0), vec2(650.0, 370.0)).as_ivec2()));
    player.0.handle(InputEvent::Typed(char::from_u32(rng.whole(letters)).unwrap()));
    if let Some(key) = key {
        player.0.handle(InputEvent::Up(key));
        player.0.handle(InputEvent::change(key, rng.chance(60.0)));
    }
    if rng.chance(3.0) {
        let button = *rng.pick(&Button::ALL[..Button::StickUp as usize]);
        let side = *rng.pick(&[Side::Left, Side::Right]);
        let event = match rng.whole(0..=29) {
            0 => PadEvent::Unplugged,
            1..10 => PadEvent::Down(button),
            10..20 => PadEvent::Up(button),
            _ => PadEvent::Stick(side, rng.point(Vec2::NEG_ONE, Vec2::ONE)),
        };
        player.0.handle(InputEvent::Pad(rng.whole(0..=3) as usize, event));
    }
    player.0.tick();
    player.0.cues.drain().for_each(drop);
}

/// Whether the menu keys alone lead from here to the home screen.
fn finds_the_way_out(player: &mut Player, rng: &mut Rng) -> bool {
    let steps = ["tap escape", "tap enter", "tap up", "tap up", "tap left", "wait 45"];
    player.does("blur");
    (0..20_000).any(|_| {
        player.0.screen() == "home" || player.does(rng.pick::<&str>(&steps)).0.screen() == "home"
    })
}

#[test]
fn random_keys_and_clicks_never_panic_and_every_screen_has_a_way_out() {
    for info in games_to_soak() {
        let (mut rng, mut seen) = (Rng::new(5), std::collections::BTreeSet::new());
        let (mut player, mut ticks) = (Player::launch(""), 0);
        while ticks < short_or_long(20_000, 10_000_000) {
            // Each round starts from the files that the last one left, or else on a new level.
            let (players, level) =
                (rng.whole(1..=info.max_players as u32), rng.whole(1..=info.max_level.min(25)));
            player = match rng.chance(50.0) {
                true => player.relaunch(info.name),
                false => Player::launch(&format!(
                    "{} --seed {ticks} --players {players} --level {level}",
                    info.name
                )),
            };
            for _ in 0..rng.whole(1..=short_or_long(1, 3) as u32 * MINUTE as u32) {
                mash(&mut player, info, &mut rng);
                ticks += 1;
                if seen.insert(player.0.screen()) || ticks % 200 == 0 {
                    look_at(&player);
                }
                if player.0.screen() == "home" {
                    break;
                }
            }
            let screen = player.0.screen();
            assert!(finds_the_way_out(&mut player, &mut rng), "{} is stuck on {screen}", info.name);
        }
        println!("{}: {ticks} ticks, through {seen:?}", info.name);
        assert!(seen.len() >= 4, "{}: only these screens were reached: {seen:?}", info.name);
    }
}

#[test]
fn the_highest_level_plays_and_a_higher_one_is_refused() {
    for Info { name, max_level, max_players, max_bodies, .. } in
        CATALOG.iter().map(|entry| entry.info)
    {
        let mut player = Player::launch(&format!(
            "{name} --seed 2 --level {max_level} --players {max_players} --bot"
        ));
        for _ in 0..short_or_long(10, 300) {
            look_at(player.does("wait 60"));
        }
        let folder = tempfile::tempdir().unwrap();
        for call in [
            format!("sim {name} --level {}", max_level + 1),
            format!("bench {name} --bodies {}", max_bodies + 1),
        ] {
            assert_eq!(crate::harness::run(folder.path(), &call).status.code(), Some(2), "{call}");
        }
    }
}
