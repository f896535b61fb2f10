//! How panels, buttons and bars look. Every game draws its own with these, so they all match.

use std::fmt::Display;

use crate::engine::geometry::{IVec2, heading, ivec2};
use crate::engine::gfx::font::CAP_HEIGHT;
use crate::engine::gfx::palette::{self, BONE, FIRE, GOLD, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Color, Paint, Pen, Rect, SCREEN, Sprite, rect};
use crate::engine::time::Ticks;

/// Ordinary text.
pub const TEXT: Pen = Pen::new(BONE);
/// Text that matters less.
pub const QUIET: Pen = Pen::new(GREY[5]);
/// Text that matters more.
pub const STRONG: Pen = Pen::new(GOLD);

/// The state that a button is drawn in.
#[derive(Clone, Copy, Debug)]
pub struct ButtonState {
    /// It has the focus.
    pub focused: bool,
    /// It can be used.
    pub enabled: bool,
}

/// Where to write so that a line stands in the middle of `area`'s height, `x` from its left.
pub fn text_origin(area: Rect, x: i32) -> IVec2 {
    area.at(x, (area.height - CAP_HEIGHT) / 2)
}

/// Paints a rectangle with its corner pixels cut off.
pub fn rounded(screen: &mut Canvas, area: Rect, paint: Paint) {
    screen.fill(area.part(1, 0, area.width - 2, 1), paint);
    screen.fill(area.part(0, 1, area.width, area.height - 2), paint);
    screen.fill(area.part(1, area.height - 1, area.width - 2, 1), paint);
}

/// A dark panel with a coloured edge and a shadow.
pub fn panel(screen: &mut Canvas, area: Rect, edge: Color) {
    // Tinting is dear, so the shadow is painted only where the panel will not cover it.
    let (rim, shadow) = (area.grown(1), Paint::Tint(INK, 130));
    screen.fill(rim.part(rim.width, 3, 1, rim.height - 4), shadow);
    screen.fill(rim.part(rim.width - 1, rim.height - 1, 2, 1), shadow);
    screen.fill(rim.part(1, rim.height, rim.width, 1), shadow);
    screen.fill(rim.part(2, rim.height + 1, rim.width - 2, 1), shadow);
    rounded(screen, rim, Paint::Solid(INK));
    rounded(screen, area, Paint::Solid(edge));
    rounded(screen, area.grown(-1), Paint::Solid(GREY[1]));
}

/// A panel with a heading across its top edge.
pub fn titled_panel(screen: &mut Canvas, area: Rect, title: &dyn Display) {
    panel(screen, area, GREY[3]);
    screen.fill(area.part(1, 1, area.width - 2, 26), Paint::Solid(RED[0]));
    screen.fill(area.part(1, 27, area.width - 2, 1), Paint::Solid(RED[1]));
    Pen::heading(BONE, 2).write(screen, area.at(area.width / 2, 7), title);
}

/// A logo's layers round `centre`, `age` ticks after it appeared. Each bobs a little behind the last.
pub fn logo(screen: &mut Canvas, layers: &[Sprite], centre: IVec2, age: Ticks) {
    for (layer, sprite) in (0..).zip(layers) {
        let bob = heading((age % 180 * 2 + layer * 50) as f32).y * 2.4;
        sprite.draw(screen, centre + ivec2(0, bob as i32));
    }
}

/// One line of text on a see-through plate, so that it can be read over play.
pub fn plated(screen: &mut Canvas, centre: IVec2, pen: Pen, text: &dyn Display) {
    let area = Rect::around(centre, pen.width(text) + 12, 15);
    rounded(screen, area, Paint::Tint(INK, 200));
    pen.centred().write(screen, text_origin(area, area.width / 2), text);
}

/// A raised slab: the body of a button or a key.
pub fn slab(screen: &mut Canvas, area: Rect, face: Color, rim: Color) {
    rounded(screen, area.grown(1), Paint::Solid(rim));
    rounded(screen, area, Paint::Solid(face));
    screen.fill(area.part(1, 0, area.width - 2, 1), Paint::Solid(palette::shade(face, 1)));
    screen.fill(
        area.part(1, area.height - 1, area.width - 2, 1),
        Paint::Solid(palette::shade(face, -1)),
    );
}

/// A button.
pub fn button(screen: &mut Canvas, area: Rect, label: &dyn Display, look: ButtonState) {
    let (face, rim, text) = match (look.enabled, look.focused) {
        (true, true) => (RED[1], GOLD, FIRE[3]),
        (true, false) => (GREY[3], INK, BONE),
        (false, true) => (GREY[2], GREY[4], GREY[4]),
        (false, false) => (GREY[2], INK, GREY[4]),
    };
    slab(screen, area, face, rim);
    let pen = if area.height >= 18 { Pen::new(text).bold() } else { Pen::new(text) };
    pen.centred().write(screen, text_origin(area, area.width / 2), label);
}

/// A card with a name along its foot. Returns the area for its picture.
pub(super) fn card(screen: &mut Canvas, area: Rect, name: &str, focused: bool) -> Rect {
    let area = area.moved(0, if focused { -2 } else { 0 });
    let picture = area.part(2, 2, area.width - 4, area.height - 26);
    panel(screen, area, if focused { GOLD } else { GREY[3] });
    let large = Pen::heading(if focused { GOLD } else { BONE }, 2);
    let (pen, lift) =
        if large.width(&name) < picture.width { (large, 21) } else { (large.scaled(1), 16) };
    pen.write(screen, area.at(area.width / 2, area.height - lift), &name);
    picture
}

/// The areas of a chooser's two arrows.
pub(super) fn chooser_arrows(area: Rect) -> [Rect; 2] {
    [84, 18].map(|from_right| area.part(area.width - from_right, 0, 18, area.height))
}

pub(super) fn chooser(
    screen: &mut Canvas,
    area: Rect,
    name: &str,
    shown: &dyn Display,
    focused: bool,
) {
    button(screen, area, &"", ButtonState { focused, enabled: true });
    TEXT.write(screen, text_origin(area, 7), &name);
    STRONG.centred().write(screen, text_origin(area, area.width - 42), shown);
    for (arrow, sign) in chooser_arrows(area).into_iter().zip(['◀', '▶']) {
        QUIET.centred().write(screen, text_origin(arrow, 9), &sign);
    }
}

/// A short note above `area`, or below it at the top of the screen.
pub(super) fn tooltip(screen: &mut Canvas, area: Rect, text: &str) {
    let width = TEXT.width(&text) + 10;
    let x = (area.centre().x - width / 2).min(SCREEN.width - width - 2).max(2);
    let note = rect(x, if area.y > 20 { area.y - 17 } else { area.bottom() + 3 }, width, 14);
    panel(screen, note, RED[3]);
    TEXT.write(screen, text_origin(note, 5), &text);
}

/// How wide [`keycap`] draws a key with this label.
pub fn keycap_width(label: &dyn Display) -> i32 {
    (TEXT.width(label) + 8).max(13)
}

/// A key with its top-left corner at `at`. Returns its width.
pub fn keycap(screen: &mut Canvas, at: IVec2, label: &dyn Display) -> i32 {
    let area = rect(at.x, at.y, keycap_width(label), 13);
    slab(screen, area, GREY[5], INK);
    Pen::new(INK).centred().write(screen, at + ivec2(area.width / 2, 3), label);
    area.width
}

/// The dark groove that a [`bar`] lies in.
pub fn bar_track(screen: &mut Canvas, area: Rect) {
    rounded(screen, area.grown(1), Paint::Solid(INK));
    screen.fill(area, Paint::Solid(GREY[2]));
}

/// Fills `share` of `area` from the left. Anything above nothing shows.
pub fn bar(screen: &mut Canvas, area: Rect, share: f32, color: Color) {
    let width = ((area.width as f32 * share.min(1.0)) as i32).max((share > 0.0).into());
    screen.fill(area.part(0, 0, width, area.height), Paint::Solid(color));
    screen.fill(area.part(0, 0, width, 1), Paint::Solid(palette::shade(color, 1)));
}
