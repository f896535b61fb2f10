//! How the shell is asked to start: the options that decide which run is played, and by whom.

use std::fmt;
use std::ops::RangeInclusive;

use super::run::Entry;
use crate::engine::game::Setup;
use crate::engine::info::Info;

/// Which game to open, and how its new run begins. A recording stores this as words.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The game's name, or nothing for the home screen.
    pub game: Option<String>,
    /// The new run's seed.
    pub seed: Option<u64>,
    /// The new run's players.
    pub players: Option<u64>,
    /// The new run's first level.
    pub level: Option<u64>,
    /// The new run's weapons, by name, with commas between.
    pub weapons: Option<String>,
    /// The new run's pace, by name.
    pub pace: Option<String>,
    /// Whether the bot plays.
    pub bot: bool,
    /// Whether a person is there: a continued run then starts paused, and doubts are put to them.
    pub attended: bool,
    /// Seeds every run that has no seed of its own.
    pub luck: u64,
}

/// A whole number given for `option`, which must lie in `range`.
pub fn whole_number(option: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| match range.into_inner() {
        (1, u64::MAX) => format!("{option} takes a whole number of 1 or more, not '{text}'"),
        (least, most) => {
            format!("{option} takes a whole number from {least} to {most}, not '{text}'")
        }
    })
}

impl Launch {
    /// Takes `--option` if it is one of a launch's, calling `value` if it needs one.
    pub fn take_option(
        &mut self,
        option: &str,
        value: &mut dyn FnMut() -> Result<String, String>,
    ) -> Result<bool, String> {
        let mut number = |range| whole_number(&format!("--{option}"), &value()?, range).map(Some);
        match option {
            "seed" => self.seed = number(0..=u64::MAX)?,
            "players" => self.players = number(1..=2)?,
            "level" => self.level = number(1..=u64::MAX)?,
            "weapons" => self.weapons = Some(value()?),
            "pace" => self.pace = Some(value()?),
            "bot" => self.bot = true,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Whether it says anything about a new run.
    pub fn describes_a_run(&self) -> bool {
        self.seed.is_some()
            || self.players.is_some()
            || self.level.is_some()
            || self.weapons.is_some()
            || self.pace.is_some()
    }

    /// Whether it is an experiment, which must not touch the player's own saves.
    pub fn is_experiment(&self) -> bool {
        self.bot || Self { players: None, pace: None, ..self.clone() }.describes_a_run()
    }

    /// Which game it names, if any, once everything that it asks of that game has been checked.
    pub fn check(&self, catalog: &[Entry]) -> Result<Option<usize>, String> {
        let Some(name) = &self.game else {
            let needs_game = Self { seed: None, ..self.clone() }.describes_a_run();
            return if needs_game {
                Err("--players, --level, --weapons and --pace need a GAME".to_string())
            } else {
                Ok(None)
            };
        };
        let names: Vec<_> = catalog.iter().map(|entry| entry.info.name).collect();
        let game = place_among("game", name, &names)?;
        self.setup(catalog[game].info, 0).map(|_| Some(game))
    }

    /// The new run that it asks for. `seed` is used if it has none of its own.
    pub fn setup(&self, info: &Info, seed: u64) -> Result<Setup, String> {
        let at_most = |option: &str, given: Option<u64>, most: u64| match given {
            Some(number) if number > most => {
                Err(format!("--{option} is at most {most} for {}", info.name))
            }
            _ => Ok(given.unwrap_or(1)),
        };
        let mut setup = Setup::usual(info, self.seed.unwrap_or(seed));
        setup.players = at_most("players", self.players, info.max_players as u64)? as usize;
        setup.level = at_most("level", self.level, info.max_level.into())? as u32;
        if let Some(name) = &self.pace {
            setup.pace = place_among("pace", name, info.paces)?;
        }
        for name in self.weapons.iter().flat_map(|list| list.split(',')) {
            let weapon = place_among("weapon", name.trim(), info.weapons)?;
            if setup.weapons.contains(&weapon) || setup.weapons.len() == info.weapon_slots {
                return Err(format!(
                    "--weapons takes at most {} different weapons",
                    info.weapon_slots
                ));
            }
            setup.weapons.push(weapon);
        }
        Ok(setup)
    }
}

fn place_among(what: &str, name: &str, names: &[&str]) -> Result<usize, String> {
    if names.is_empty() {
        return Err(format!("this game has no {what} to choose"));
    }
    let place = names.iter().position(|known| known.eq_ignore_ascii_case(name));
    place.ok_or_else(|| {
        format!(
            "there is no {what} '{name}': choose from {}",
            names.join(", ").to_ascii_lowercase()
        )
    })
}

/// The words that ask for this launch on the command line, each with a space before it.
impl fmt::Display for Launch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.game.iter().try_for_each(|game| write!(out, " {game}"))?;
        for (option, number) in
            [("seed", self.seed), ("players", self.players), ("level", self.level)]
        {
            number.iter().try_for_each(|number| write!(out, " --{option} {number}"))?;
        }
        self.weapons
            .iter()
            .try_for_each(|list| write!(out, " --weapons {}", list.replace(' ', "")))?;
        self.pace.iter().try_for_each(|pace| write!(out, " --pace {pace}"))?;
        out.write_str(if self.bot { " --bot" } else { "" })
    }
}
