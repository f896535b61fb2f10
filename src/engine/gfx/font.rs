//! Text, in the proportional bitmap font of `assets/font.txt`.
//!
//! Anything that can be displayed can be written, `format_args!` included, so putting a number on
//! the screen allocates nothing. A line that was written lately comes from the sprite cache.

use std::fmt::{self, Display, Write};
use std::hash::{Hash, Hasher};

use super::canvas::{CLEAR, Canvas, Paint};
use super::palette::{Color, INK};
use super::rect::rect;
use crate::engine::geometry::{IVec2, ivec2};

/// The height of a capital letter.
pub const CAP_HEIGHT: i32 = 7;
/// The distance from one line of text to the next.
pub const LINE_HEIGHT: i32 = 12;
/// Rows above the capitals, where their accents go.
const HEADROOM: i32 = 3;

struct Glyph {
    letter: char,
    width: u8,
    /// The leftmost pixel of a row is its lowest bit.
    rows: [u8; 12],
}

static GLYPHS: &[Glyph] = include!(concat!(env!("OUT_DIR"), "/font.rs"));

fn find(letter: char) -> Option<&'static Glyph> {
    // The table is in order and starts with all of ASCII, so most letters need no search.
    let in_order = GLYPHS.get((letter as usize).wrapping_sub(' ' as usize));
    in_order.filter(|glyph| glyph.letter == letter).or_else(|| {
        GLYPHS.binary_search_by_key(&letter, |glyph| glyph.letter).ok().map(|index| &GLYPHS[index])
    })
}

/// Whether the font has this character. Others are drawn as `?`.
pub fn can_draw(letter: char) -> bool {
    find(letter).is_some()
}

/// A style of writing.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Pen {
    color: Color,
    scale: i32,
    bold: bool,
    outlined: bool,
    /// How many halves of the text lie left of the point that it is written at.
    halves_before: i32,
}

impl Pen {
    /// Small plain text that starts at the point given.
    pub const fn new(color: Color) -> Self {
        Self { color, scale: 1, bold: false, outlined: false, halves_before: 0 }
    }

    /// Bold, outlined and centred, at `scale` times the size.
    pub const fn heading(color: Color, scale: i32) -> Self {
        Self::new(color).scaled(scale).bold().outlined().centred()
    }

    /// At `scale` times the size.
    pub const fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// With upright strokes doubled.
    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// With a dark edge, to stand out from a busy picture.
    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    /// Centred on the point given.
    pub const fn centred(self) -> Self {
        Self { halves_before: 1, ..self }
    }

    /// Ending at the point given.
    pub const fn right(self) -> Self {
        Self { halves_before: 2, ..self }
    }

    /// How many pixels wide `text` is.
    pub fn width(self, text: &dyn Display) -> i32 {
        (self.lay_out(text, &mut |_, _| {}) - self.scale).max(0)
    }

    /// Writes one line, with the tops of its capitals level with `at`.
    pub fn write(self, canvas: &mut Canvas, at: IVec2, text: &dyn Display) {
        if !canvas.is_screen() || self.color == CLEAR {
            return self.rasterise(canvas, at, text);
        }
        canvas.draw_cached((self, Text(text)), at, &|picture, _| {
            // The margin is for the outline and its shadow.
            let (width, margin) = (self.width(text), 1 + self.scale / 2);
            picture.reset(width + 2 * margin, LINE_HEIGHT * self.scale + 2 * margin);
            let origin = ivec2(width * self.halves_before / 2, HEADROOM * self.scale) + margin;
            self.rasterise(picture, origin, text);
            origin
        });
    }

    fn rasterise(self, canvas: &mut Canvas, at: IVec2, text: &dyn Display) {
        let before =
            if self.halves_before > 0 { self.width(text) * self.halves_before / 2 } else { 0 };
        let mut pass = |color, edge| {
            self.lay_out(text, &mut |x, glyph| {
                self.draw_glyph(canvas, at + ivec2(x - before, 0), glyph, color, edge)
            });
        };
        if self.outlined {
            pass(INK, 1);
        }
        pass(self.color, 0);
    }

    /// Calls `visit` with each glyph and its distance from the start. Returns the total advance.
    fn lay_out(self, text: &dyn Display, visit: &mut dyn FnMut(i32, &Glyph)) -> i32 {
        let mut x = 0;
        for_each_piece(text, &mut |piece| {
            for glyph in piece.chars().filter_map(|letter| find(letter).or_else(|| find('?'))) {
                visit(x, glyph);
                x += (i32::from(glyph.width) + 1) * self.scale + self.thickening();
            }
        });
        x
    }

    fn thickening(self) -> i32 {
        if self.bold { (self.scale + 1) / 2 } else { 0 }
    }

    /// Paints each run of a glyph's pixels as a rectangle, grown by `edge`.
    fn draw_glyph(self, canvas: &mut Canvas, at: IVec2, glyph: &Glyph, color: Color, edge: i32) {
        for (row, &bits) in (-HEADROOM..).zip(&glyph.rows) {
            let mut bits = u32::from(bits);
            while bits != 0 {
                let start = bits.trailing_zeros() as i32;
                let length = (bits >> start).trailing_ones() as i32;
                bits &= u32::MAX << (start + length);
                let (width, height) = (length * self.scale + self.thickening(), self.scale);
                // The edge hangs lower under large text, as a shadow.
                let drop = edge * (self.scale / 2);
                let run =
                    rect(at.x + start * self.scale, at.y + row * self.scale, width, height + drop);
                canvas.fill(run.grown(edge), Paint::Solid(color));
            }
        }
    }

    /// Cuts `text` into lines no wider than `width`, between words where it can.
    pub fn wrap(self, text: &str, width: i32) -> impl Iterator<Item = &str> {
        let mut rest = text;
        std::iter::from_fn(move || {
            let mut fits = rest.chars().next()?.len_utf8();
            for end in rest.char_indices().map(|(at, letter)| at + letter.len_utf8()) {
                if self.width(&&rest[..end]) > width {
                    fits = rest[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(fits);
                    break;
                }
                fits = end;
            }
            let (line, after) = rest.split_at(fits);
            rest = after.trim_start();
            Some(line)
        })
    }
}

/// Formats `text` with no `String`, by handing over each piece of it as it is made.
fn for_each_piece(text: &dyn Display, visit: &mut dyn FnMut(&str)) {
    struct Pieces<'a>(&'a mut dyn FnMut(&str));

    impl Write for Pieces<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            self.0(piece);
            Ok(())
        }
    }
    // `Pieces` never fails.
    _ = write!(Pieces(visit), "{text}");
}

/// Some text, as a key to the sprite cache.
struct Text<'a>(&'a dyn Display);

impl Hash for Text<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for_each_piece(self.0, &mut |piece| piece.hash(state));
    }
}

/// A number written with commas between its thousands.
pub struct Grouped(pub u64);

impl Display for Grouped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            ..1000 => write!(out, "{}", self.0),
            _ => write!(out, "{},{:03}", Grouped(self.0 / 1000), self.0 % 1000),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEN: Pen = Pen::new(1);

    #[test]
    fn the_latin_greek_and_cyrillic_alphabets_can_be_drawn() {
        let latin = (' '..='~').chain('¡'..='¬').chain('®'..='ſ').chain('Ș'..='ț');
        let greek = ('Ύ'..='Ρ').chain('Σ'..='ώ');
        let missing = latin.chain(greek).chain('Ѐ'..='џ').filter(|&c| !can_draw(c));
        assert_eq!(missing.collect::<String>(), "");
    }

    #[test]
    fn digits_are_even_and_letters_are_proportional() {
        assert!((0..10).all(|digit| PEN.width(&digit) == PEN.width(&0)));
        assert!(PEN.width(&"i") < PEN.width(&"m"));
    }

    #[test]
    fn long_text_wraps_between_words_or_else_inside_them() {
        let lines: Vec<_> = PEN.wrap("0 00 0000000", PEN.width(&"00000")).collect();
        assert_eq!(lines, ["0 00", "00000", "00"]);
    }

    #[test]
    fn text_from_the_cache_has_the_same_pixels() {
        let (mut cached, mut plain) = (Canvas::screen(), Canvas::new(640, 360));
        let pens = [PEN, PEN.right().outlined(), Pen::heading(2, 1), Pen::heading(3, 5)];
        for (step, pen) in (0..48).zip(pens.iter().cycle()) {
            for canvas in [&mut cached, &mut plain] {
                pen.write(
                    canvas,
                    ivec2(step * 15 - 30, step * 8 - 9),
                    &format_args!("Ég_{}", step % 3),
                );
            }
        }
        assert!(cached.rows().eq(plain.rows()));
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(format!("{} {}", Grouped(999), Grouped(1_002_030)), "999 1,002,030");
    }
}
