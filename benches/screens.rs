//! Times every screen of every game through the library, as the window would: a tick and a frame.
//!
//! It goes in from the home screen and lets the bot play. A screen's first frame includes whatever
//! had to be made for it, so the slowest `play` frame shows how soon a game can be played.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use zombie_smash::CATALOG;
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::input::InputEvent;
use zombie_smash::engine::keys::{Key, key};
use zombie_smash::shell::Shell;
use zombie_smash::shell::files::Files;
use zombie_smash::shell::launch::Launch;
use zombie_smash::shell::script::Script;

/// Five minutes.
const TICKS: u32 = 18_000;

/// Command lines for the heaviest scenes, which five minutes from a game's start do not reach.
const LATE_STARTS: [&str; 2] =
    ["horde --level 10 --map docks", "horde --level 11 --map farm --threat 5 --players 4"];

fn main() {
    println!("| Game | Each screen's usual frame, and its slowest |\n|---|---|");
    let games = CATALOG.iter().map(|entry| entry.info).filter(|info| info.cover.is_some());
    for (card, info) in games.enumerate() {
        let launch = Launch { bot: true, entropy: 2027, ..Launch::default() };
        let way_in = [vec![key("down"); card / 3], vec![key("right"); card % 3]].concat();
        print_row(info.name, launch, way_in);
    }
    for words in LATE_STARTS {
        let script = Script::parse(&format!("recording sim 2027 {words} --bot")).unwrap();
        print_row(words, script.launch.unwrap(), Vec::new());
    }
}

/// `way_in` is the keys that lead to the game's card, last first.
fn print_row(name: &str, launch: Launch, mut way_in: Vec<Key>) {
    let mut shell = Shell::new(zombie_smash::APP, launch, Files::default()).unwrap();
    let mut screen = Canvas::screen();
    let mut times = BTreeMap::<_, Vec<Duration>>::new();
    for tick in 1..TICKS {
        // Once a second, take the next step through whatever menu is open.
        if tick % 60 == 0 && shell.is_in_menu() {
            let key = way_in.pop().unwrap_or(Key::ENTER);
            [InputEvent::Down(key), InputEvent::Up(key)]
                .into_iter()
                .for_each(|event| shell.handle(event));
        }
        let start = Instant::now();
        shell.tick();
        shell.cues.drain().for_each(drop);
        shell.draw(&mut screen);
        times.entry(shell.screen()).or_default().push(start.elapsed());
    }
    let screens = times.into_iter().map(|(name, mut times)| {
        times.sort();
        let [median, slowest] =
            [times.len() / 2, times.len() - 1].map(|n| times[n].as_secs_f64() * 1e3);
        format!("{name} {median:.2}, {slowest:.0}")
    });
    println!("| `{name}` | {} |", Vec::from_iter(screens).join(" · "));
}
