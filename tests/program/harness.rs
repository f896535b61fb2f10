//! Ways to drive the program: as a process, or as a shell inside the test.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use zombie_smash::engine::game::{Game, Setup};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::info::Info;
use zombie_smash::games::zombie_smash::Campaign;
use zombie_smash::games::zombie_smash::rules::Phase;
use zombie_smash::shell::files::Files;
use zombie_smash::shell::launch::Launch;
use zombie_smash::shell::script::{Script, Step};
use zombie_smash::shell::{Score, Shell};
use zombie_smash::{APP, CATALOG};

/// The size of a test of endurance, which is long under `tests/soak`.
pub fn short_or_long(short: u64, long: u64) -> u64 {
    if std::env::var_os("SOAK").is_some() { long } else { short }
}

/// The game that `SOAK` names, or else all of them.
pub fn games_to_soak() -> impl Iterator<Item = &'static Info> {
    let only = std::env::var("SOAK").ok().filter(|name| name != "all");
    let games = CATALOG.iter().map(|entry| entry.info);
    games.filter(move |info| only.as_ref().is_none_or(|name| name == info.name))
}

pub fn info(game: &str) -> &'static Info {
    CATALOG.iter().find(|entry| entry.info.name == game).unwrap().info
}

/// The program, to be run in `folder`, which is also its home. It has no display.
pub fn program(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zombie-smash"));
    command.args(arguments.split_whitespace()).current_dir(folder).env("HOME", folder);
    command.env_remove("XDG_DATA_HOME").env_remove("DISPLAY");
    command
}

pub fn run(folder: &Path, arguments: &str) -> Output {
    program(folder, arguments).output().unwrap()
}

/// The last report that `sim` prints, and what it says on standard error.
pub fn sim_with_warnings(folder: &Path, arguments: &str) -> (Value, String) {
    let output = run(folder, &format!("sim {arguments}"));
    let (printed, warnings) =
        (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
    assert!(output.status.success(), "{warnings}");
    (serde_json::from_str(printed.lines().last().unwrap()).unwrap(), warnings)
}

/// The last report of a `sim` that has nothing to warn of.
pub fn sim(folder: &Path, arguments: &str) -> Value {
    let (report, warnings) = sim_with_warnings(folder, arguments);
    assert_eq!(warnings, "");
    report
}

/// A campaign for `players`, each with `dna`, on its first tick.
pub fn campaign(players: usize, dna: u32) -> Campaign {
    let mut game = Campaign::new(&Setup { players, ..Setup::usual(Campaign::INFO, 1) });
    game.battle.players.iter_mut().for_each(|player| player.dna = dna);
    game
}

/// The same, in player 1's first shop.
pub fn in_shop(players: usize, dna: u32) -> Campaign {
    let mut game = campaign(players, dna);
    game.phase = Phase::Cleared(0);
    game.advance(&Default::default(), &mut Vec::new());
    game
}

/// The file that `game` is saved as.
pub fn sealed(game: &Campaign) -> Vec<u8> {
    Campaign::INFO.run_format.unwrap().seal(&game.save().unwrap())
}

/// The campaign in a data folder, if there is a whole one.
pub fn saved_campaign(folder: &Path) -> Option<Campaign> {
    let file = fs::read(folder.join("zombies.run")).ok()?;
    let (version, bytes) = Campaign::INFO.run_format?.unseal(&file).ok()?;
    Campaign::load(version, bytes, &Setup::usual(Campaign::INFO, 0)).ok()
}

/// A shell that is worked by script steps.
pub struct Player(pub Shell);

impl Player {
    /// Launches as these command-line words would.
    pub fn launch(words: &str) -> Self {
        Self::with_files(words, Vec::new())
    }

    /// Carries on `game`, running.
    pub fn continuing(game: &Campaign) -> Self {
        Self::with_files("zombies", vec![("zombies.run".to_string(), sealed(game))])
    }

    pub fn with_files(words: &str, files: Vec<(String, Vec<u8>)>) -> Self {
        Self::on(words, Files::in_memory(files))
    }

    pub fn on(words: &str, files: Files) -> Self {
        let launch: Launch =
            Script::parse(&format!("recording sim 1 {words}")).unwrap().launch.unwrap();
        Self(Shell::new(APP, launch, files).unwrap())
    }

    /// Closes the program, and launches it again on the files that it left.
    pub fn relaunch(mut self, words: &str) -> Self {
        self.0.close();
        Self::with_files(
            words,
            self.0.files.all().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect(),
        )
    }

    /// Plays script steps, with `;` between them.
    pub fn does(&mut self, steps: &str) -> &mut Self {
        for step in Script::parse(&steps.replace(';', "\n")).unwrap() {
            match step {
                Step::Input(event) => self.0.handle(event),
                _ => self.0.tick(),
            }
            self.0.cues.drain().for_each(drop);
        }
        self
    }

    /// Chooses a game's card on the home screen, whose focus is still on the first.
    pub fn chooses(&mut self, game: &str) -> &mut Self {
        let mut carded = CATALOG.iter().filter(|entry| entry.info.cover.is_some());
        let card = carded.position(|entry| entry.info.name == game).unwrap();
        self.does(&("tap down; ".repeat(card / 3) + &"tap right; ".repeat(card % 3) + "tap enter"))
    }

    /// Waits until this screen shows.
    pub fn reaches(&mut self, screen: &str) -> &mut Self {
        assert!(
            (0..60_000).any(|_| self.does("wait 1").0.screen() == screen),
            "{screen} never came"
        );
        self
    }

    pub fn report(&self) -> Value {
        serde_json::from_str(&self.0.report()).unwrap()
    }

    /// One field of one player's report.
    pub fn field(&self, player: usize, name: &str) -> Value {
        self.report()["state"]["players"][player][name].clone()
    }

    /// Every row that is stored in a game's top tens.
    pub fn scores(&mut self, game: &str) -> Vec<Score> {
        let info = info(game);
        info.top_tens().iter().flat_map(|table| self.0.files.load_scores(info, table).0).collect()
    }

    pub fn picture(&self) -> Canvas {
        let mut screen = Canvas::screen();
        self.0.draw(&mut screen);
        screen
    }
}
