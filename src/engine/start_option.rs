//! Start options: what a player chooses before a run, such as its difficulty or its map.
//!
//! A game declares each one once. The New Run page, the command line and `--help` are all built
//! from that, and the values reach the game in its `Setup`.

use super::gfx::Canvas;
use super::profile::Profile;
use super::settings::OptionValues;

/// One thing to choose.
#[derive(Debug)]
pub struct StartOption {
    /// Its name after `--` on the command line, which it is also saved under.
    pub name: &'static str,
    /// Its name on the screen.
    pub label: &'static str,
    /// A few words for `--help`.
    pub help: &'static str,
    /// What can be chosen.
    pub kind: OptionKind,
}

/// The kinds of value that a start option takes.
#[derive(Debug)]
pub enum OptionKind {
    /// One of several, by name or by number from 1. The New Run page shows a row of cards.
    Choice(Choices),
    /// Up to `max` different names, with commas between. It is only on the command line, and
    /// gives the run a head start.
    List {
        /// How many names there are.
        count: usize,
        /// The name with an index.
        name: fn(usize) -> &'static str,
        /// How many may be given.
        max: usize,
    },
    /// A file that is read in place of the game's player file: a path on the command line, or a
    /// name in the data folder when a page sets it.
    File,
    /// Any text. Only the game's own pages set it.
    Text,
}

/// The choices of one option. Make them with [`Choices::new`].
#[derive(Debug)]
pub struct Choices {
    /// How many there are.
    pub count: usize,
    /// The name of the one with an index, which it is saved under.
    pub name: fn(usize) -> &'static str,
    /// The index of the one that is used when none is given.
    pub default: usize,
    /// A line on what it means.
    pub about: fn(usize) -> &'static str,
    /// Paints its card's picture, over the whole of a canvas of any size.
    pub picture: Option<fn(usize, &mut Canvas)>,
    /// How to unlock it, for as long as it is locked. The command line ignores locks.
    pub lock: fn(usize, &Profile) -> Option<String>,
    /// Where the last choice holds.
    pub scope: Scope,
}

/// How far an option's last choice reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// To the next run from the menus. A run from the command line gets the default.
    Menus,
    /// To every new run.
    NewRuns,
    /// To every run, at once. It is on the Options page too, and is read from the settings.
    Always,
}

impl Choices {
    /// `count` choices that are never locked, of which the first is the default.
    pub const fn new(count: usize, name: fn(usize) -> &'static str) -> Self {
        let scope = Scope::Menus;
        Self { count, name, default: 0, about: |_| "", picture: None, lock: |_, _| None, scope }
    }
}

impl StartOption {
    /// Its choices, if it is of that kind.
    pub fn choices(&self) -> Option<&Choices> {
        if let OptionKind::Choice(choices) = &self.kind { Some(choices) } else { None }
    }

    /// Its value among `values`, if it has one.
    pub fn text<'a>(&self, values: &'a OptionValues) -> Option<&'a str> {
        values.get(self.name).map(String::as_str)
    }

    /// The index of its choice among `values`, or else of its default.
    pub fn choice(&self, values: &OptionValues) -> usize {
        let Some(choices) = self.choices() else { return 0 };
        let given =
            self.text(values).and_then(|text| self.find(text, choices.count, choices.name).ok());
        given.unwrap_or(choices.default)
    }

    /// The index of each name that `values` lists for it.
    pub fn list(&self, values: &OptionValues) -> Vec<usize> {
        self.text(values).and_then(|text| self.parse(text).ok()).unwrap_or_default()
    }

    /// The indices that a value names, or what is wrong with it.
    pub fn parse(&self, text: &str) -> Result<Vec<usize>, String> {
        match self.kind {
            OptionKind::Choice(Choices { count, name, .. }) => {
                Ok(vec![self.find(text, count, name)?])
            }
            OptionKind::List { count, name, max } => {
                let mut indices = Vec::new();
                for item in text.split(',') {
                    let index = self.find(item, count, name)?;
                    if indices.contains(&index) || indices.len() == max {
                        return Err(format!("--{} takes at most {max} different names", self.name));
                    }
                    indices.push(index);
                }
                Ok(indices)
            }
            OptionKind::File | OptionKind::Text => Ok(Vec::new()),
        }
    }

    fn find(
        &self,
        text: &str,
        count: usize,
        name: fn(usize) -> &'static str,
    ) -> Result<usize, String> {
        let text = text.trim();
        let by_number = text.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
        let by_name = (0..count).find(|&index| name(index).eq_ignore_ascii_case(text));
        by_name.or(by_number.map(|number| number - 1)).ok_or_else(|| {
            let names = Vec::from_iter((0..count).map(name)).join(", ").to_ascii_lowercase();
            format!("--{} has no '{text}': choose from 1 to {count}, or {names}", self.name)
        })
    }
}
