//! Runs that are not being saved say so, and are saved again as soon as they can be.

use zombie_smash::APP;
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::info::Info;
use zombie_smash::engine::profile::Profile;
use zombie_smash::shell::files::Files;
use zombie_smash::shell::launch::Launch;

use crate::harness::{Player, info};
use crate::mock_disk::Folder;

/// The profile that is saved for a game.
fn profile(folder: &Folder, info: &Info) -> Profile {
    let mut profile = Profile::new(info.achievements);
    Files::on(Box::new(folder.clone())).merge_profile(info, &mut profile);
    profile
}

fn differing_rows(a: &Canvas, b: &Canvas) -> usize {
    a.rows().zip(b.rows()).filter(|(a, b)| a != b).count()
}

#[test]
fn a_small_mark_shows_for_just_as_long_as_the_disk_is_full_and_the_pause_menu_changes_too() {
    let folder = Folder::default();
    let mut player = folder.open("zombies --seed 1");
    let rows_changed_by_a_full_disk = |player: &Player| {
        let saving = player.picture();
        folder.is_full.set(true);
        let full = player.picture();
        folder.is_full.set(false);
        assert_eq!(differing_rows(&saving, &player.picture()), 0);
        differing_rows(&saving, &full)
    };
    assert_eq!(rows_changed_by_a_full_disk(player.does("wait 30")), 11);
    // Two of its buttons no longer say "Save".
    assert!(rows_changed_by_a_full_disk(player.does("tap escape")) >= 11 + 2 * 7);
}

#[test]
fn a_warning_covers_no_play_and_is_shown_in_full_in_the_pause_menu() {
    for game in ["malware", "garden"] {
        let [mut warned, mut untroubled] =
            [(); 2].map(|()| Player::launch(&format!("{game} --seed 1")));
        warned.0.warn("A long story. ".repeat(12));
        let mut rows = |steps| {
            differing_rows(&warned.does(steps).picture(), &untroubled.does(steps).picture())
        };
        assert_eq!(rows("wait 900"), 11, "{game}");
        assert!(rows("tap escape; wait 30") > 30, "{game}");
    }
}

#[test]
fn a_second_copy_saves_once_the_first_has_gone_and_both_top_tens_are_kept() {
    let folder = Folder::default();
    let [mut first, mut second] =
        [1, 2].map(|seed| folder.open(&format!("bugs --seed {seed} --bot")));
    second.does("wait 300; tap escape; tap up; tap up; tap enter; type Second; tap enter");
    assert_eq!(folder.file("bugs.scores"), None);
    first.does("wait 900; tap escape; tap up; tap enter; type First; tap enter").0.close();
    second.does("wait 1").0.close();
    let names = folder.open("").scores("bugs").into_iter().map(|score| score.name);
    assert_eq!(Vec::from_iter(names), ["First", "Second"]);
}

#[test]
fn a_second_copy_saves_its_run_only_over_none_or_when_it_is_told_to() {
    let folder = Folder::default();
    let [mut first, mut second] = ["bugs", "zombies --seed 2"].map(|words| folder.open(words));
    second.does("wait 100");
    first.0.close();
    second.does("wait 1").0.close();
    assert_eq!(folder.open("zombies").report()["tick"], 101);

    let folder = Folder::default();
    let [mut first, mut second] = [1, 2].map(|seed| folder.open(&format!("zombies --seed {seed}")));
    first.does("wait 50").0.close();
    let firsts_run = folder.file("zombies.run");
    second.does("wait 400; tap escape");
    assert!(folder.file("zombies.run") == firsts_run && second.0.warnings.len() == 1);
    second.does("tap down; tap enter; tap right; tap enter").0.close();
    assert_eq!(folder.open("zombies").report()["tick"], 400);
}

#[test]
fn a_second_copy_sees_that_a_run_which_both_continued_has_changed() {
    let folder = Folder::default();
    folder.open("zombies --seed 1").does("wait 10").0.close();
    let [mut first, mut second] = ["zombies"; 2].map(|words| folder.open(words));
    first.does("tap escape; wait 200").0.close();
    second.does("tap escape; wait 20").0.close();
    assert_eq!(folder.open("zombies").report()["tick"], 210);
}

#[test]
fn a_score_that_was_still_going_when_a_second_copy_read_it_is_entered_once() {
    let folder = Folder::default();
    let mut first = folder.open("bugs --seed 1 --bot");
    first.does("wait 400");
    let mut second = folder.open("");
    assert_eq!(second.scores("bugs").len(), 1);
    first.does("wait 400").0.close();
    second.0.close();
    assert_eq!(folder.open("").scores("bugs"), first.scores("bugs"));
}

#[test]
fn kills_in_two_copies_add_up_as_if_one_had_been_played_after_the_other() {
    let plays = ["horde --seed 1 --bot", "zombies --seed 1 --bot", "horde --bot"];
    let counts = [false, true].map(|at_once| {
        let folder = Folder::default();
        folder.open(plays[0]).does("wait 600").0.close();
        let mut first = folder.open(plays[1]);
        first.does("wait 900");
        if !at_once {
            first.0.close();
        }
        let mut second = folder.open(plays[2]);
        second.does("tap escape; wait 600");
        if at_once {
            first.does("wait 600").0.close();
            second.0.close();
        } else {
            second.0.close();
            folder.open("zombies --bot").does("tap escape; wait 600").0.close();
        }
        profile(&folder, info("zombies")).achievements.counts
    });
    assert!(counts[0][0] > 0);
    assert_eq!(counts[0], counts[1]);
}

#[test]
fn the_typing_in_two_copies_is_all_kept() {
    let folder = Folder::default();
    let open = |pace| folder.open(&format!("malware --seed 1 --bot --pace {pace}"));
    open("steady").does("wait 2000").0.close();
    let [mut first, mut second] = ["swift", "calm"].map(open);
    second.does("wait 3000; tap escape; tap up; tap up; tap enter");
    assert_eq!(second.0.screen(), "title");
    first.does("wait 2000").0.close();
    second.0.close();
    // Each run is saved with the name of its pace.
    let history = String::from_utf8_lossy(&folder.file("malware.history").unwrap()).into_owned();
    assert_eq!(["Steady", "Swift", "Calm"].map(|pace| history.matches(pace).count()), [1; 3]);
}

#[test]
fn a_second_copy_takes_up_the_options_that_the_first_one_saved() {
    let folder = Folder::default();
    let [mut first, mut second] = [""; 2].map(|words| folder.open(words));
    first.does("click 212 334; tap left").0.close();
    second.does("wait 1; tap f11").0.close();
    let options = folder.open("").0.settings.options;
    assert_eq!((options.effects_volume, options.fullscreen), (9, true));
}

#[test]
fn a_seeded_run_is_ordinary_play_and_asks_before_it_replaces_a_saved_one() {
    let launch = |words: &[&str]| Launch::from_words(words).unwrap();
    assert!(!launch(&["zombies", "--seed", "7"]).is_experiment(&APP));
    assert!(launch(&["zombies", "--level", "7"]).is_experiment(&APP));

    let folder = Folder::default();
    folder.open("zombies --seed 7").does("wait 40").0.close();
    let mut asked = folder.open("zombies --seed 8");
    assert_eq!(asked.0.screen(), "replace");
    asked.does("tap enter").0.close();
    let mut replaced = folder.open("zombies --seed 8");
    assert_eq!(replaced.does("tap right; tap enter").report()["tick"], 0);
}

#[cfg(target_os = "linux")]
#[test]
fn in_a_real_window_a_seeded_and_recorded_run_is_saved_in_the_usual_folder() {
    let desktop = crate::desktop::Desktop::new("");
    let game = desktop.open("zombies --seed 7 --record recording --mute");
    desktop.xdotool("sleep 0.3 key Escape sleep 0.3 key --delay 150 Up Return");
    assert_eq!(game.wait(), "");
    let saved = crate::harness::saved_campaign(&desktop.folder().join(".local/share/zombie-smash"));
    assert!(saved.is_some_and(|run| run.tick > 0));
}
