//! What the text formats share: numbered lines of words, `name=value` settings, and mistakes.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use super::literal::Literal;

/// Something wrong with an asset file. It prints as `path:line: why`.
#[doc(hidden)]
pub struct Mistake {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub why: String,
}

impl Mistake {
    pub fn in_file(path: &Path, why: impl Display) -> Self {
        Self { path: path.into(), line: None, why: why.to_string() }
    }

    /// A parser sees only text, so its caller fills in the path.
    pub fn on_line(line: usize, why: impl Display) -> Self {
        Self { path: PathBuf::new(), line: Some(line), why: why.to_string() }
    }
}

impl Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(out, "{}{line}: {}", self.path.display(), self.why)
    }
}

/// A line with at least one word.
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub words: Vec<&'a str>,
}

/// Each line that is neither blank nor a `//` comment.
#[doc(hidden)]
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let uncommented = text.lines().map(|line| line.split("//").next().unwrap_or_default());
    (1..)
        .zip(uncommented)
        .map(|(number, line)| Line { number, words: line.split_whitespace().collect() })
        .filter(|line| !line.words.is_empty())
}

/// What a setting's value may be.
#[derive(Clone, Copy)]
pub enum Type {
    /// From one number to another. A fraction is dropped.
    Integer(i32, i32),
    Float,
    /// A word, which may be in quotation marks.
    Word,
}

pub const U8: Type = Type::Integer(0, u8::MAX as i32);
pub const I8: Type = Type::Integer(i8::MIN as i32, i8::MAX as i32);
pub const U16: Type = Type::Integer(0, u16::MAX as i32);

/// The fields of one of the engine's structs that a file may set.
pub type Schema = &'static [(&'static str, Type)];

impl Line<'_> {
    pub fn mistake(&self, why: impl Display) -> Mistake {
        Mistake::on_line(self.number, why)
    }

    /// Some of this line's words, such as `hz=440 peak=0.5`, as the fields of a struct.
    pub fn settings(
        &self,
        words: &[&str],
        schema: Schema,
    ) -> Result<Vec<(&'static str, Literal)>, Mistake> {
        let mut fields = Vec::new();
        for word in words {
            let (name, value) = setting(word, schema).map_err(|why| self.mistake(why))?;
            if fields.iter().any(|(earlier, _)| *earlier == name) {
                return Err(self.mistake(format!("`{name}` is set twice")));
            }
            fields.push((name, value));
        }
        Ok(fields)
    }
}

fn setting(word: &str, schema: Schema) -> Result<(&'static str, Literal), String> {
    let (name, value) =
        word.split_once('=').ok_or(format!("expected name=value, found `{word}`"))?;
    let Some(&(name, value_type)) = schema.iter().find(|(known, _)| *known == name) else {
        let known = Vec::from_iter(schema.iter().map(|(known, _)| *known)).join(", ");
        return Err(format!("`{name}` is not a setting; try {known}"));
    };
    let number = value.parse::<f32>().ok().filter(|number| number.is_finite());
    let literal = match (value_type, number) {
        (Type::Word, _) => Literal::plain(value.trim_matches('"')),
        (_, None) => return Err(format!("`{name}` must be a number, not `{value}`")),
        (Type::Float, Some(number)) => Literal::plain(number),
        (Type::Integer(min, max), Some(number)) if (min..=max).contains(&(number as i32)) => {
            Literal::plain(number as i32)
        }
        (Type::Integer(min, max), _) => {
            return Err(format!("`{name}` must be from {min} to {max}"));
        }
    };
    Ok((name, literal))
}
