//! `assets/font.txt` to a sorted table of glyphs. That file's opening comment gives the format.

use std::collections::BTreeMap;

/// Rows above the capitals, where their accents go.
const HEADROOM: usize = 3;
const DRAWN_ROWS: usize = 9;

/// A width, and one byte a row with the leftmost pixel in the lowest bit.
type Glyph = (u8, [u8; HEADROOM + DRAWN_ROWS]);

pub fn translate(text: &str) -> Result<String, String> {
    let mut glyphs = BTreeMap::from([(' ', (3, [0; HEADROOM + DRAWN_ROWS]))]);
    let mut lines = crate::lines_of_words(text).peekable();
    while let Some(words) = lines.next() {
        match words[..] {
            ["glyphs", letters] => {
                let mut rows = Vec::new();
                while let Some(row) = lines.next_if(|row| row[0].starts_with(['.', '#'])) {
                    if row.len() != letters.chars().count() || rows.len() == DRAWN_ROWS {
                        return Err(format!("the rows under `{letters}` do not fit"));
                    }
                    rows.push(row);
                }
                glyphs.extend(letters.chars().zip((0..).map_while(|column| cut(&rows, column))));
            }
            ["accent", mark, plain, accented] => {
                let find = |letter: char| glyphs.get(&letter).ok_or(format!("no glyph {letter}"));
                let mark = *find(mark.parse().map_err(|_| "an accent is one character")?)?;
                let made: Result<Vec<_>, _> = plain
                    .chars()
                    .map(|letter| find(letter).map(|base| crown(*base, mark)))
                    .collect();
                glyphs.extend(accented.chars().zip(made?));
            }
            _ => return Err(format!("cannot read `{}`", words.join(" "))),
        }
    }
    let entry = |(letter, (width, rows)): (&char, &Glyph)| {
        format!("Glyph {{ letter: {letter:?}, width: {width}, rows: {rows:?} }},\n")
    };
    Ok(format!("&[{}]", glyphs.iter().map(entry).collect::<String>()))
}

fn cut(rows: &[Vec<&str>], column: usize) -> Option<Glyph> {
    let mut glyph = (rows.first()?.get(column)?.len() as u8, [0; HEADROOM + DRAWN_ROWS]);
    for (bits, row) in glyph.1[HEADROOM..].iter_mut().zip(rows) {
        *bits =
            row[column].bytes().rev().fold(0, |bits, pixel| bits << 1 | u8::from(pixel == b'#'));
    }
    Some(glyph)
}

/// A letter with the top two rows of `mark` centred above it.
fn crown(base: Glyph, mark: Glyph) -> Glyph {
    let width = base.0.max(mark.0);
    let mut rows = base.1.map(|bits| bits << ((width - base.0) / 2));
    let top = rows.iter().position(|&bits| bits != 0).unwrap_or(HEADROOM);
    for row in 0..2 {
        rows[top - HEADROOM + row] |= mark.1[HEADROOM + row] << ((width - mark.0) / 2);
    }
    (width, rows)
}
