//! A game with a bug in it must leave its last save whole, and say how to report the bug.
//!
//! This is a program of its own. It runs itself again, as a game that panics on its 400th tick.

use std::process::{Command, ExitCode};

use zombie_smash::engine::game::{Game, Outcome, Setup, Stage, Status};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::info::Info;
use zombie_smash::engine::input::Input;
use zombie_smash::engine::save::{Format, decode, encode};
use zombie_smash::engine::settings::Settings;
use zombie_smash::shell::Entry;

const FORMAT: Format = Format { kind: *b"BUGS", version: 1 };

struct Buggy(u64);

impl Game for Buggy {
    type Command = ();
    type Event = ();
    type View = ();

    const INFO: &'static Info = &Info { run_format: Some(FORMAT), ..Info::USUAL };

    fn new(_: &Setup) -> Self {
        Self(0)
    }

    fn tick(&mut self, (): &(), _: &mut Vec<()>) {
        self.0 += 1;
        if self.0 == 400 {
            // Give the disk time. Then stop as the release build does, with nothing dropped.
            std::thread::sleep(std::time::Duration::from_secs(1));
            _ = std::panic::catch_unwind(|| panic!("the bug"));
            std::process::abort();
        }
    }

    fn status(&self) -> Status {
        let outcome = Outcome::Playing;
        Status { tick: self.0, outcome, level: 1, score: 0, players: 1, bodies: 0, screen: "play" }
    }

    fn snapshot(&self) -> Vec<u8> {
        encode(&self.0)
    }

    fn save(&self) -> Option<Vec<u8>> {
        Some(self.snapshot())
    }

    fn view(&self) {}
    fn read(&self, (): &mut (), _: &Input, _: &mut Stage) {}
    fn present(&self, (): &mut (), _: &[()], _: &mut Stage) {}
    fn draw_scene(&self, (): &(), _: &Settings, _: &mut Canvas) {}
    fn draw_interface(&self, (): &(), _: &Settings, _: &mut Canvas) {}
}

fn main() -> ExitCode {
    static CATALOG: &[Entry] = &[Entry::of::<Buggy>()];
    if std::env::var_os("PLAY_THE_BUGGY_GAME").is_some() {
        return zombie_smash::platform::main(CATALOG);
    }
    let (folder, mut game) =
        (tempfile::tempdir().unwrap(), Command::new(std::env::current_exe().unwrap()));
    game.env("PLAY_THE_BUGGY_GAME", "1").args(["sim", "game", "--data-dir"]).arg(folder.path());
    let output = game.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        !output.status.success()
            && message.contains("the bug")
            && message.contains("Please report it"),
        "{message}"
    );
    let file = std::fs::read(folder.path().join("game.run")).unwrap();
    assert_eq!(decode(FORMAT.unseal(&file).unwrap().1), Ok(361u64));
    println!("test a_panic_leaves_the_last_save_whole_and_says_how_to_report_it ... ok");
    ExitCode::SUCCESS
}
