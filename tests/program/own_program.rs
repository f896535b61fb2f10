//! The shell with other catalogs than ours: a seventh game, and a lone one.

use zombie_smash::games::bug_squasher::Squasher;
use zombie_smash::games::space_pebbles::Pebbles;
use zombie_smash::shell::files::Files;
use zombie_smash::shell::launch::Launch;
use zombie_smash::shell::{App, Entry, Shell};

use crate::harness::Player;

const BUGS: Entry = Entry::of::<Squasher>();

fn open(games: &'static [Entry]) -> Player {
    let app = App { games, ..App::ZOMBIE_SMASH };
    Player(Shell::new(app, Launch::default(), Files::default()).unwrap())
}

#[test]
fn a_seventh_game_is_on_the_home_screens_second_sheet() {
    static SEVEN: &[Entry] = &[BUGS, BUGS, BUGS, BUGS, BUGS, BUGS, Entry::of::<Pebbles>()];
    let player = &mut open(SEVEN);
    player.does("tap up; tap enter; tap up; tap enter");
    assert_eq!((player.0.screen(), player.report()["game"].clone()), ("title", "pebbles".into()));
    assert_eq!(player.does("tap escape; tap enter").report()["game"], "pebbles");
}

#[test]
fn a_lone_game_opens_at_its_title_and_exit_quits() {
    let player = &mut open(&[BUGS]);
    assert_eq!(player.does("tap escape").0.screen(), "title");
    assert!(player.does("click 545 334").0.quitting);
}
