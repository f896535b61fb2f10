//! Top tens, and the name that was last typed into one.

use super::counts::CountsV1;
use crate::engine::info::{Info, ScoreTable};
use crate::engine::save::{Format, Unreadable, decode, encode, require};
use crate::shell::files::Files;

const SCORES: Format = Format { kind: *b"TOPT", version: 2 };
const NAME_FILE: &str = "player.name";
const NAME: Format = Format { kind: *b"NAME", version: 1 };

/// How many scores a table keeps.
pub const TABLE_LENGTH: usize = 10;
/// The most characters in a name beside a score.
pub const MAX_NAME_LENGTH: usize = 14;

/// Each name, score and note. Version 1 had no notes.
type ScoresV2 = Vec<(String, u64, String)>;

/// One row of a top ten.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    /// Whatever the player typed.
    pub name: String,
    /// What they scored.
    pub points: u64,
    /// What else their game had to say of the run.
    pub note: String,
}

impl Score {
    /// The name, or a word in place of an empty one.
    pub fn shown_name(&self) -> &str {
        if self.name.is_empty() { "Nameless" } else { &self.name }
    }
}

/// A high-score table, best first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TopTen(pub Vec<Score>);

impl TopTen {
    /// Enters a score if it is good enough, and gives its index. A tie goes to the earlier one.
    pub fn insert(&mut self, score: Score) -> Option<usize> {
        let rank = self.0.partition_point(|other| other.points >= score.points);
        (score.points > 0 && rank < TABLE_LENGTH).then(|| {
            self.0.insert(rank, score);
            self.0.truncate(TABLE_LENGTH);
            rank
        })
    }
}

fn parse(version: u16, bytes: &[u8]) -> Result<TopTen, Unreadable> {
    let without_note = |(name, points)| (name, points, String::new());
    let saved: ScoresV2 = match version {
        1 => decode::<CountsV1>(bytes)?.into_iter().map(without_note).collect(),
        _ => decode(bytes)?,
    };
    require(saved.len() <= TABLE_LENGTH && saved.is_sorted_by(|a, b| a.1 >= b.1))?;
    require(saved.iter().all(|(name, ..)| name.chars().count() <= MAX_NAME_LENGTH))?;
    Ok(TopTen(saved.into_iter().map(|(name, points, note)| Score { name, points, note }).collect()))
}

pub fn scores_file(info: &Info, table: &ScoreTable) -> String {
    match table.name {
        "" => format!("{}.scores", info.name),
        table => format!("{}.{table}.scores", info.name),
    }
}

impl Files {
    /// One of a game's top tens.
    pub fn load_scores(&mut self, info: &Info, table: &ScoreTable) -> TopTen {
        let mut scores = TopTen::default();
        self.load(&scores_file(info, table), SCORES, &mut |version, bytes| {
            parse(version, bytes).map(|saved| scores = saved)
        });
        scores
    }

    /// Saves one of a game's top tens. An empty one has no file.
    pub fn store_scores(&mut self, info: &Info, table: &ScoreTable, scores: &TopTen) {
        let row = |score: &Score| (score.name.clone(), score.points, score.note.clone());
        let saved: ScoresV2 = scores.0.iter().map(row).collect();
        let bytes = (!saved.is_empty()).then(|| encode(&saved));
        self.store(&scores_file(info, table), SCORES, bytes.as_deref());
    }

    /// The name that was last put beside a score.
    pub fn load_name(&mut self) -> String {
        let mut name = String::new();
        self.load(NAME_FILE, NAME, &mut |_, bytes| {
            let saved: String = decode(bytes)?;
            require(saved.chars().count() <= MAX_NAME_LENGTH).map(|()| name = saved)
        });
        name
    }

    /// Saves that name.
    pub fn store_name(&mut self, name: &str) {
        self.store(NAME_FILE, NAME, Some(&encode(&name)));
    }
}
