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
            ["same", drawn, others] => derive(&mut glyphs, drawn, others, |glyph| glyph)?,
            [position @ ("above" | "below" | "tail"), mark, plain, accented] => {
                let mark = find(&glyphs, mark.parse().map_err(|_| "an accent is one character")?)?;
                derive(&mut glyphs, plain, accented, |base| match position {
                    "above" => above(base, mark),
                    "below" => overlay(base, mark, false),
                    _ => overlay(base, mark, true),
                })?;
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

fn find(glyphs: &BTreeMap<char, Glyph>, letter: char) -> Result<Glyph, String> {
    glyphs.get(&letter).copied().ok_or(format!("no glyph {letter}"))
}

/// Makes each letter of `new` from the letter at the same index in `drawn`.
fn derive(
    glyphs: &mut BTreeMap<char, Glyph>,
    drawn: &str,
    new: &str,
    change: impl Fn(Glyph) -> Glyph,
) -> Result<(), String> {
    if drawn.chars().count() != new.chars().count() {
        return Err(format!("`{drawn}` and `{new}` differ in length"));
    }
    for (drawn, new) in drawn.chars().zip(new.chars()) {
        glyphs.insert(new, change(find(glyphs, drawn)?));
    }
    Ok(())
}

/// A letter with `mark` centred above it, a row clear of it where there is room.
fn above(base: Glyph, (width, mut rows): Glyph) -> Glyph {
    let is_inked = |&bits: &u8| bits != 0;
    let top = base.1.iter().position(is_inked).unwrap_or(HEADROOM);
    let foot = rows.iter().rposition(is_inked).unwrap_or(HEADROOM);
    rows.rotate_left((foot + 2).saturating_sub(top).min(HEADROOM));
    overlay(base, (width, rows), false)
}

/// Two glyphs in one, each centred, or else with their right edges together.
fn overlay(base: Glyph, mark: Glyph, to_the_right: bool) -> Glyph {
    let width = base.0.max(mark.0);
    let aligned = |(own_width, rows): Glyph, row: usize| {
        rows[row] << ((width - own_width) / if to_the_right { 1 } else { 2 })
    };
    (width, std::array::from_fn(|row| aligned(base, row) | aligned(mark, row)))
}
