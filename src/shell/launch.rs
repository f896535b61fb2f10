//! How the shell is asked to start: the options that decide which run is played, and by whom.

use std::fmt;
use std::ops::RangeInclusive;

use super::app::App;
use crate::engine::bot::Skill;
use crate::engine::game::Start;
use crate::engine::info::Info;
use crate::engine::settings::{MAX_PLAYERS, OptionValues};
use crate::engine::start_option::{OptionKind, Scope, StartOption};

/// Which game to open, and how its new run begins. A recording stores this as words.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The name of a game or mode, or nothing for the home screen.
    pub game: Option<String>,
    /// The new run's seed.
    pub seed: Option<u64>,
    /// The new run's players.
    pub players: Option<u64>,
    /// The new run's first level.
    pub level: Option<u64>,
    /// The game's own start options.
    pub options: OptionValues,
    /// Whether the bot plays.
    pub bot: bool,
    /// The limits that the bot plays with.
    pub skill: Option<Skill>,
    /// Whether a person is there: a continued run then starts paused, and doubts are put to them.
    pub interactive: bool,
    /// Randomness from the system, which seeds every run that has no seed of its own.
    pub entropy: u64,
    /// The date, in days since 1 January 1970.
    pub today: u32,
}

/// A whole number given for `option`, which must lie in `range`.
pub fn whole_number(option: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| match range.into_inner() {
        (1, u64::MAX) => format!("{option} takes a whole number of 1 or more, not '{text}'"),
        (min, max) => format!("{option} takes a whole number from {min} to {max}, not '{text}'"),
    })
}

/// The start option that `--name` means in a game.
pub fn command_line_option(info: &Info, name: &str) -> Option<&'static StartOption> {
    info.start_option(name).filter(|option| !matches!(option.kind, OptionKind::Text))
}

impl Launch {
    /// Takes `--option` if it is one that every game has, calling `value` if it needs one.
    pub fn take_option(
        &mut self,
        option: &str,
        value: &mut dyn FnMut() -> Result<String, String>,
    ) -> Result<bool, String> {
        let mut number = |range| whole_number(&format!("--{option}"), &value()?, range).map(Some);
        match option {
            "seed" => self.seed = number(0..=u64::MAX)?,
            "players" => self.players = number(1..=MAX_PLAYERS as u64)?,
            "level" => self.level = number(1..=u64::MAX)?,
            "bot" => self.bot = true,
            "skill" => {
                let name = value()?;
                let skill = Skill::ALL.iter().find(|skill| skill.id().eq_ignore_ascii_case(&name));
                let wrong = || format!("--skill takes weak, middling or strong, not '{name}'");
                self.skill = Some(*skill.ok_or_else(wrong)?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn given(&self, info: &Info) -> impl Iterator<Item = &'static StartOption> {
        self.options.keys().filter_map(|name| info.start_option(name))
    }

    /// The options that it gives for a new run, as they were written.
    pub fn new_run_options(&self, info: &Info) -> Vec<String> {
        let shared = [("seed", self.seed), ("players", self.players), ("level", self.level)];
        let shared = shared.into_iter().filter_map(|(name, value)| value.map(|_| name));
        let own = self.given(info).filter(|option| match &option.kind {
            OptionKind::Choice(choices) => choices.scope != Scope::Always,
            kind => matches!(kind, OptionKind::List { .. }),
        });
        shared.chain(own.map(|option| option.name)).map(|name| format!("--{name}")).collect()
    }

    /// The values that it gives for a game which hold until the player chooses others. A list is
    /// for the first run alone.
    pub fn lasting_options(&self, info: &Info) -> OptionValues {
        let lasting =
            self.given(info).filter(|option| !matches!(option.kind, OptionKind::List { .. }));
        lasting.map(|option| (option.name.to_string(), self.options[option.name].clone())).collect()
    }

    fn gives_a_list(&self, info: &Info) -> bool {
        self.given(info).any(|option| matches!(option.kind, OptionKind::List { .. }))
    }

    /// Whether it is an experiment, which must not touch the player's own saves.
    pub fn is_experiment(&self, app: &App) -> bool {
        self.bot
            || self.level.is_some()
            || app.games.iter().any(|game| self.gives_a_list(game.info))
    }

    /// The index of the game that it names, if any, and the new run that it asks for, once all of
    /// that has been checked.
    pub fn check(&self, app: &App) -> Result<Option<(usize, Start)>, String> {
        if self.skill.is_some() && !self.bot {
            return Err("--skill is only for --bot".to_string());
        }
        let Some(name) = &self.game else {
            let without_seed = Self { seed: None, ..self.clone() };
            return match app
                .games
                .iter()
                .flat_map(|game| without_seed.new_run_options(game.info))
                .next()
            {
                Some(option) => Err(format!("{option} needs a GAME")),
                None => Ok(None),
            };
        };
        let found = app.game_names().find(|(known, ..)| known.eq_ignore_ascii_case(name));
        let (_, game, mode) = found.ok_or_else(|| {
            let names = Vec::from_iter(app.game_names().map(|(known, ..)| known));
            format!("there is no game '{name}': choose from {}", names.join(", "))
        })?;
        Ok(Some((game, self.start(app, app.games[game].info, mode)?)))
    }

    fn start(&self, app: &App, info: &Info, mode: usize) -> Result<Start, String> {
        let at_most = |option: &str, given: Option<u64>, max: u64| match given {
            Some(number) if number > max => {
                Err(format!("--{option} is at most {max} for {}", info.mode_name(mode)))
            }
            _ => Ok(given.unwrap_or(1)),
        };
        let players = at_most("players", self.players, info.max_players as u64)? as usize;
        // A mode with a name of its own sets its own level.
        let max_level = if info.modes[mode].name.is_some() { 1 } else { info.max_level };
        let level = at_most("level", self.level, max_level.into())? as u32;

        let mut options = OptionValues::new();
        for option in info.start_options {
            if let Some(choices) = option.choices().filter(|choices| choices.scope == Scope::Menus)
            {
                options
                    .insert(option.name.to_string(), (choices.name)(choices.default).to_string());
            }
        }
        for (name, value) in &self.options {
            let option = command_line_option(info, name).ok_or_else(|| only_for(app, name))?;
            option.parse(value)?;
            options.insert(name.clone(), value.clone());
        }
        let head_start = level > 1 || self.gives_a_list(info);
        Ok(Start { mode, players: Some(players), level: Some(level), options, head_start })
    }
}

/// The games that have `--option`, in a sentence.
pub fn games_with(app: &App, option: &str) -> String {
    let games = app.games.iter().filter(|game| command_line_option(game.info, option).is_some());
    Vec::from_iter(games.map(|game| game.info.name)).join(" and ")
}

fn only_for(app: &App, option: &str) -> String {
    match games_with(app, option).as_str() {
        "" => format!("there is no option --{option}"),
        games => format!("--{option} is only for {games}"),
    }
}

/// The words that ask for this launch in a recording, each with a space before it. A space inside
/// a value is written as `+`.
impl fmt::Display for Launch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.game.iter().try_for_each(|game| write!(out, " {game}"))?;
        for (option, number) in
            [("seed", self.seed), ("players", self.players), ("level", self.level)]
        {
            number.iter().try_for_each(|number| write!(out, " --{option} {number}"))?;
        }
        for (option, value) in &self.options {
            write!(out, " --{option} {}", value.replace(char::is_whitespace, "+"))?;
        }
        out.write_str(if self.bot { " --bot" } else { "" })?;
        self.skill.iter().try_for_each(|skill| write!(out, " --skill {}", skill.row().name))?;
        write!(out, " --today {}", self.today)
    }
}

impl Launch {
    /// The launch that [`Display`](fmt::Display) wrote as these words.
    pub fn from_words(words: &[&str]) -> Result<Self, String> {
        let mut launch = Self::default();
        let mut words = words.iter().map(|word| word.to_ascii_lowercase());
        while let Some(word) = words.next() {
            let mut value = || words.next().ok_or_else(|| format!("{word} needs a value"));
            match word.strip_prefix("--") {
                None => launch.game = Some(word),
                Some("today") => {
                    launch.today = whole_number(&word, &value()?, 0..=u32::MAX.into())? as u32
                }
                Some(option) if launch.take_option(option, &mut value)? => {}
                Some(option) => {
                    _ = launch.options.insert(option.into(), value()?.replace('+', " "))
                }
            }
        }
        Ok(launch)
    }
}
