//! Horde from one night to the next: unlocks, the daily night, the almanac and the results.

use zombie_smash::engine::game::{Game, Setup};
use zombie_smash::engine::profile::Profile;
use zombie_smash::engine::start_option::OptionKind;
use zombie_smash::games::zombie_smash::horde::Horde;
use zombie_smash::games::zombie_smash::horde::data::{Breed, Mutation, Source, Threat, Weapon};
use zombie_smash::games::zombie_smash::horde::rules::{Command, Event, Wound};
use zombie_smash::shell::Shell;
use zombie_smash::shell::files::Files;
use zombie_smash::shell::launch::Launch;

use crate::harness::Player;
use crate::pictures::check_as;

fn new_night() -> (Horde, Profile) {
    (Horde::new(&Setup::usual(Horde::INFO, 1)), Profile::new(Horde::INFO.achievements))
}

/// The names of a start option's choices that are not locked.
fn unlocked(option: &str, profile: &Profile) -> Vec<&'static str> {
    let OptionKind::Choice(choices) = &Horde::INFO.start_option(option).unwrap().kind else {
        panic!("{option} is a choice")
    };
    let open = (0..choices.count).filter(|&index| (choices.lock)(index, profile).is_none());
    open.map(choices.name).collect()
}

#[test]
fn a_win_opens_the_next_threat_unless_it_had_a_head_start() {
    let (mut game, mut profile) = new_night();
    for (threat, head_start, open) in [
        (Threat::Restless, false, 2),
        (Threat::Hungry, true, 2),
        (Threat::Hungry, false, 3),
        (Threat::Cunning, false, 5),
    ] {
        (game.options.threat, game.options.head_start) = (threat, head_start);
        game.update_profile(&[Event::SunRose], &mut profile);
        assert_eq!(unlocked("threat", &profile).len(), open, "{threat:?}");
    }
}

#[test]
fn each_hunter_but_the_first_is_unlocked_by_an_achievement_of_its_own() {
    let (game, mut profile) = new_night();
    let kills = |source, count| {
        let (breed, position, direction) = (Breed::Walker, game.focus(), game.focus());
        let wound = Wound { breed, position, direction, source, burning: false, frozen: false };
        vec![Event::ZombieKilled(wound); count]
    };
    for (events, hunters) in [
        (kills(Source::Semiautomatic, 20_000), &["Ranger"][..]),
        (vec![Event::Landed { weapon: Weapon::Sniper, zombies: 5 }], &["Ranger", "Doc"]),
        (kills(Source::Excalibur, 1000), &["Ranger", "Ronin", "Doc"]),
        (kills(Source::Fire, 79_000), &["Ranger", "Ronin", "Torch", "Doc"]),
    ] {
        game.update_profile(&events, &mut profile);
        assert_eq!(unlocked("hunter", &profile), hunters);
    }
}

#[test]
fn everyone_has_the_same_daily_night_and_the_next_day_has_another() {
    let daily = |today, entropy| {
        let launch = Launch { today, entropy, ..Launch::default() };
        let mut player = Player(Shell::new(zombie_smash::APP, launch, Files::default()).unwrap());
        player.chooses("horde").does("tap down; tap enter; wait 60");
        assert_eq!(player.0.screen(), "play");
        player.0.hash()
    };
    assert!(daily(20_000, 1) == daily(20_000, 2) && daily(20_000, 1) != daily(20_001, 1));

    let (mut game, _) = new_night();
    game.options.is_daily = true;
    assert_eq!(game.ranking().table, Some("daily"));
}

#[test]
fn the_almanac_keeps_what_has_been_met() {
    let player = &mut Player::launch("horde --seed 1 --bot");
    player.does("wait 4500; tap escape; tap up; tap up; tap enter");
    check_as(
        "horde_almanac",
        "almanac",
        player.does("tap down; tap down; tap down; tap enter; wait 30"),
    );
}

#[test]
fn every_breed_can_be_met() {
    let (mut game, mut profile) = new_night();
    let mut events = Vec::new();
    game.players[0].shield = u32::MAX / 2;
    for breed in &Breed::ALL[1..] {
        game.clock = breed.row().joins - 1;
        // A digger comes only for someone who stands still for a while.
        (0..if *breed == Breed::Digger { 400 } else { 2 })
            .for_each(|_| game.tick(&Command::default(), &mut events));
    }
    game.update_profile(&events, &mut profile);
    let met = profile.stats.iter().filter(|(name, _)| name.starts_with("met breed"));
    assert_eq!(met.count(), Breed::COUNT - 1);
}

#[test]
fn the_pause_menu_lists_the_build_the_results_say_what_killed_and_one_press_starts_again() {
    let (mut game, _) = new_night();
    game.options.head_start = true;
    Mutation::ALL[..7].iter().for_each(|&mutation| game.players[0].mutate(mutation));
    let run = Horde::INFO.run_format.unwrap().seal(&game.save().unwrap());
    let player = &mut Player::with_files("horde", vec![("horde.run".to_string(), run)]);
    check_as("horde_pause", "pause", player.does("wait 5; tap escape; wait 5"));
    player.does("tap escape; down space; wait 200; up space").reaches("results");
    check_as("horde_results", "results", player.does("wait 600"));
    assert_eq!(player.does("tap enter").0.screen(), "play");
}

#[test]
fn three_pads_join_a_player_at_the_keyboard_and_each_moves_their_own_hunter() {
    let player = &mut Player::launch("horde --seed 1");
    player.does("down w; wait 2; up w");
    for pad in 1..=3 {
        player.does(&format!("pad {pad} down south; wait 1; pad {pad} up south; wait 1"));
    }
    let xs = |player: &Player| [0, 1, 2, 3].map(|n| player.field(n, "x").as_f64().unwrap());
    let before = xs(player);
    let after = xs(player.does("pad 1 stick left 1 0; pad 3 stick left -1 0; wait 30"));
    let moves = [0, 1, 2, 3].map(|n| (after[n] - before[n]).round());
    assert_eq!(moves, [0.0, 1.0, 0.0, -1.0]);
}

#[test]
fn a_gun_that_the_command_line_names_has_ten_clips() {
    assert_eq!(Player::launch("horde --weapons sniper").field(0, "clips"), 10);
}
