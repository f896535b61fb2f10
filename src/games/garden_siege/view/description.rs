//! A description is a few lines about one thing. The same description fills a shop card, a panel or a tooltip.

use std::fmt::Display;

use super::drawings;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Color, Pen, Pose, Rect, rect};
use crate::engine::ui::style;
use crate::games::garden_siege::data::Attribute;
use crate::games::garden_siege::layout::HUD_HEIGHT;

/// The distance between a description's lines.
const LINE: i32 = 10;
const TOOLTIP_WIDTH: i32 = 170;

/// What a line's colour says.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Quiet,
    Good,
    Bad,
    Special,
}

/// What a description is written on.
#[derive(Clone, Copy)]
pub enum Background {
    Dark,
    Paper,
}

impl Background {
    pub fn pen(self, tone: Tone) -> Pen {
        const COLORS: [[Color; 5]; 2] = [
            [BONE, GREY[5], GREEN[3], RED[3], FIRE[3]],
            [INK, EARTH[1], GREEN[1], RED[1], BLUE[1]],
        ];
        Pen::new(COLORS[self as usize][tone as usize])
    }
}

/// Words that wrap, or else a name with a value at the right.
struct Line {
    text: String,
    value: String,
    tone: Tone,
    icon: Option<Attribute>,
}

#[derive(Default)]
pub struct Description {
    pub title: String,
    /// What kind of thing it is.
    pub kind: String,
    pub edge: Color,
    lines: Vec<Line>,
}

impl Description {
    pub fn new(title: &str, kind: &dyn Display, edge: Color) -> Self {
        Self { title: title.into(), kind: kind.to_string(), edge, lines: Vec::new() }
    }

    pub fn say(&mut self, tone: Tone, text: &dyn Display) {
        self.list(tone, text, &"");
    }

    /// Adds another description's lines under a heading, if it has any.
    pub fn add_section(&mut self, heading: &str, section: Self) {
        if !section.lines.is_empty() {
            self.say(Tone::Special, &heading);
            self.lines.extend(section.lines);
        }
    }

    pub fn height(&self, width: i32) -> i32 {
        let mut height = 0;
        self.lay_out(width, &mut |_, _| height += LINE);
        height
    }

    pub fn list(&mut self, tone: Tone, name: &dyn Display, value: &dyn Display) {
        self.lines.push(Line {
            text: name.to_string(),
            value: value.to_string(),
            tone,
            icon: None,
        });
    }

    /// Lists a gain or a loss in an attribute, beside its sign.
    pub fn list_points(&mut self, attribute: Attribute, points: i32) {
        let tone = if points > 0 { Tone::Good } else { Tone::Bad };
        self.list(tone, &attribute.row().name, &format_args!("{points:+}"));
        self.lines.last_mut().into_iter().for_each(|line| line.icon = Some(attribute));
    }

    /// Calls `visit` with each row of text and the line that it is part of.
    fn lay_out(&self, width: i32, visit: &mut dyn FnMut(&str, &Line)) {
        for line in &self.lines {
            if line.value.is_empty() {
                style::TEXT.wrap(&line.text, width).for_each(|row| visit(row, line))
            } else {
                visit(&line.text, line)
            }
        }
    }

    /// Writes as many of its lines as fit in `area`, and dots if there are more.
    pub fn write(&self, area: Rect, background: Background, screen: &mut Canvas) {
        let mut y = area.y;
        self.lay_out(area.width, &mut |row, line| {
            if y + LINE <= area.bottom() {
                let is_pair = !line.value.is_empty();
                let name = background.pen(if is_pair { Tone::Quiet } else { line.tone });
                if let Some(attribute) = line.icon {
                    drawings::icon(attribute).draw_within(
                        screen,
                        ivec2(area.x + 4, y + 3),
                        8,
                        Pose::PLAIN,
                    );
                }
                name.write(screen, ivec2(area.x + line.icon.map_or(0, |_| 12), y), &row);
                background.pen(line.tone).right().write(
                    screen,
                    ivec2(area.right(), y),
                    &line.value,
                );
            }
            y += LINE;
        });
        if y > area.bottom() {
            let last_row = area.y + area.height / LINE * LINE;
            background.pen(Tone::Quiet).centred().write(
                screen,
                ivec2(area.centre().x, last_row - 7),
                &"...",
            );
        }
    }

    pub fn tooltip_height(&self) -> i32 {
        31 + self.height(TOOLTIP_WIDTH - 12)
    }

    /// Draws it as a tooltip beside `subject`, but always inside `bounds`.
    pub fn pop_up(&self, subject: Rect, bounds: Rect, screen: &mut Canvas) {
        let height = self.tooltip_height();
        let (right, left) = (subject.right() + 4, subject.x - TOOLTIP_WIDTH - 4);
        let middle = subject.centre().x - TOOLTIP_WIDTH / 2;
        // Beside a shop's card it would hide the next, which the player may be comparing it with.
        // Beside the top bar's preview it would hide the wallet.
        let avoids_sides = subject.height > bounds.height / 4 || subject.bottom() < HUD_HEIGHT;
        let (above, below) = (subject.y - height - 3, subject.bottom() + 3);
        let fits_below = below + height <= bounds.bottom();
        let (x, y) = if avoids_sides && above >= 0 {
            (middle, above)
        } else if avoids_sides && fits_below {
            (middle, below)
        } else if right + TOOLTIP_WIDTH < bounds.right() {
            (right, subject.y)
        } else if left > bounds.x {
            (left, subject.y)
        } else {
            (middle, if fits_below { below } else { above })
        };
        let x = x.min(bounds.right() - TOOLTIP_WIDTH - 3).max(bounds.x + 3);
        let area = rect(x, y.min(bounds.bottom() - height - 3).max(2), TOOLTIP_WIDTH, height);
        style::panel(screen, area, self.edge);
        Pen::new(GOLD).bold().write(screen, area.at(6, 6), &self.title);
        Pen::new(GREY[5]).write(screen, area.at(6, 16), &self.kind);
        self.write(area.part(6, 28, TOOLTIP_WIDTH - 12, height - 28), Background::Dark, screen);
    }
}

#[cfg(test)]
impl Description {
    /// Its lines, run together.
    pub fn text(&self) -> String {
        String::from_iter(self.lines.iter().map(|line| format!("{} {} ", line.text, line.value)))
    }
}
