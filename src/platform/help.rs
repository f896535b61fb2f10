//! `--help`, built from what the games declare.

use crate::engine::start_option::{OptionKind, StartOption};
use crate::shell::App;
use crate::shell::launch::games_with;

const COLUMN: usize = 22;
const WIDTH: usize = 80;

const OTHER_OPTIONS: &str = "  \
  --bot               the bot plays, shops included; Esc still pauses
  --skill NAME        with --bot: a weak, middling or strong person's limits
  --script FILE       take input from a script
  --record FILE       write this run's input as a script that plays it again
  --data-dir DIR      keep saves, options and your own files here
  --scale N           make each pixel N wide, from 1 to 8
  --fullscreen        fill the display
  --mute              make no sound

For sim:
  --ticks N           stop after N more ticks, or when the run is won or lost
  --screenshot FILE   write the last frame as a PNG
  --wav FILE          write everything that was played
";

/// The whole text.
pub fn text(app: &App) -> String {
    let App { name, title, .. } = app;
    let games = Vec::from_iter(app.game_names().map(|(game, ..)| game)).join(", ");
    let max_players = app.games.iter().map(|game| game.info.max_players).max().unwrap_or(1);
    let mut options: Vec<&StartOption> = Vec::new();
    for option in app.games.iter().flat_map(|game| game.info.start_options) {
        if options.iter().all(|listed| listed.name != option.name) {
            options.push(option);
        }
    }
    let own_options: String = options.iter().filter_map(|option| describe(app, option)).collect();
    let lists = options.iter().filter(|option| matches!(option.kind, OptionKind::List { .. }));
    let lists: String = lists.map(|option| format!("--{}, ", option.name)).collect();
    let game_line = format!(
        "GAME is one of {games}. With it the menus are skipped: its saved run continues, or else a \
         new one begins."
    );
    let saves_line = format!(
        "sim, bench, --level, {lists}--bot and --script leave your own saves alone: they store \
         nothing unless --data-dir is given."
    );
    format!(
        "{title}

{name} [GAME] [options]          play in a window
{name} sim [GAME] [options]      run with no window or sound, then print a report
{name} bench [GAME] [--bodies N] time a game's busiest scene
{name} export-sounds DIR         write the built-in sounds as WAV files
{name} export-saves FILE         pack all saves into one file, for the web page too
{name} import-saves FILE         take in such a file
{name} --help | --version

{}

  --seed N            the new run's seed
  --players N         the new run's players, up to {max_players}
  --level N           the new run's first level
{own_options}{OTHER_OPTIONS}
{}",
        wrap(&game_line, 0),
        wrap(&saves_line, 0)
    )
}

/// An option's lines, if it can be given on the command line.
fn describe(app: &App, option: &StartOption) -> Option<String> {
    let names = |count, name: fn(usize) -> &'static str| {
        format!(": {}", Vec::from_iter((0..count).map(name)).join(", ").to_lowercase())
    };
    let (value, choices) = match &option.kind {
        OptionKind::Choice(choices) => {
            (format!("1-{}", choices.count), names(choices.count, choices.name))
        }
        &OptionKind::List { count, name, .. } => ("a,b,c".to_string(), names(count, name)),
        OptionKind::File => ("FILE".to_string(), String::new()),
        OptionKind::Text => return None,
    };
    // Games that share an option may name its choices differently, and then only numbers are given.
    let mut declared = app.games.iter().filter_map(|game| game.info.start_option(option.name));
    let choices = if declared.all(|other| std::ptr::eq(other, option)) { &choices } else { "" };
    let usage = format!("  --{} {value}", option.name);
    let help = format!("{}: {}{choices}", games_with(app, option.name), option.help);
    Some(format!("{usage:COLUMN$}{}\n", wrap(&help, COLUMN)))
}

/// `text` broken between words, for lines that begin at column `indent`.
fn wrap(text: &str, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| indent + line.len() + word.len() < WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_string()),
        }
    }
    lines.join(&format!("\n{:indent$}", ""))
}
