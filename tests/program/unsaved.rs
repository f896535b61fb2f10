//! Runs that are not being saved say so, and are saved again as soon as they can be.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use zombie_smash::APP;
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::shell::Shell;
use zombie_smash::shell::files::{Disk, Files};
use zombie_smash::shell::launch::Launch;

use crate::harness::Player;

/// A data folder that several copies of the game share. The first to open it holds its lock.
#[derive(Clone, Default)]
struct Folder {
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    is_locked: Rc<Cell<bool>>,
    is_full: Rc<Cell<bool>>,
    holds_lock: bool,
}

impl Folder {
    /// A copy of the game, in a window.
    fn open(&self, words: &str) -> Player {
        let disk = Self { holds_lock: !self.is_locked.replace(true), ..self.clone() };
        let launch = Launch::from_words(&Vec::from_iter(words.split_whitespace())).unwrap();
        let launch = Launch { interactive: true, ..launch };
        Player(Shell::new(APP, launch, Files::on(Box::new(disk))).unwrap())
    }

    fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.files.borrow().get(name).cloned()
    }
}

impl Disk for Folder {
    fn read(&self, name: &str, _: u64) -> io::Result<Option<Vec<u8>>> {
        Ok(self.file(name))
    }

    fn store(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        if self.can_store(name) {
            let mut files = self.files.borrow_mut();
            files.remove(name);
            files.extend(bytes.map(|bytes| (name.to_string(), bytes)));
        }
    }

    fn can_store(&self, _: &str) -> bool {
        self.holds_lock && !self.is_full.get()
    }

    fn take_over(&mut self) -> bool {
        let is_taken = !self.is_locked.replace(true);
        self.holds_lock |= is_taken;
        is_taken
    }

    fn finish(&mut self) {
        self.is_locked.set(!std::mem::take(&mut self.holds_lock));
    }

    fn list(&self, _: &str) -> Vec<String> {
        Vec::new()
    }

    fn set_aside(&mut self, _: &str) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn export(&mut self, _: &str, _: &str, _: Vec<u8>) -> io::Result<String> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn name(&self) -> String {
        "the folder".to_string()
    }

    fn take_warning(&mut self) -> Option<String> {
        None
    }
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
