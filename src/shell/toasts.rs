//! Messages that slide in one at a time, and leave by themselves: achievements at the foot of the
//! screen, and notices near its top, clear of the buttons and key hints.

use crate::engine::achievements::Achievement;
use crate::engine::gfx::font::LINE_HEIGHT;
use crate::engine::gfx::palette::{GOLD, INK, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pose, WIDTH, rect};
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};

const SLIDE: Ticks = 10;
const NOTICE_TOP: i32 = 50;
const NOTICE_WIDTH: i32 = 420;

enum Toast {
    Earned(&'static Achievement),
    Notice(String),
}

impl Toast {
    fn life(&self) -> Ticks {
        match self {
            Self::Earned(..) => ticks(3.5),
            Self::Notice(text) => ticks(2.0) + 3 * text.len() as Ticks,
        }
    }
}

/// The messages that are waiting their turn.
#[derive(Default)]
pub struct Toasts {
    queue: Vec<Toast>,
    /// How long the first has been showing.
    age: Ticks,
}

impl Toasts {
    /// Announces an achievement.
    pub fn earned(&mut self, achievement: &'static Achievement) {
        self.queue.push(Toast::Earned(achievement));
    }

    /// Tells the player something.
    pub fn notice(&mut self, text: String) {
        self.queue.push(Toast::Notice(text));
    }

    /// Moves on by a tick. True if that changes the picture.
    pub fn tick(&mut self) -> bool {
        let Some(life) = self.queue.first().map(Toast::life) else { return false };
        self.age += 1;
        let sliding = self.age.min(life - self.age) <= SLIDE;
        if self.age == life {
            self.queue.remove(0);
            self.age = 0;
        }
        sliding
    }

    /// Draws the one whose turn it is.
    pub fn draw(&self, screen: &mut Canvas) {
        let Some(toast) = self.queue.first() else { return };
        let shown = self.age.min(toast.life() - self.age).min(SLIDE) as i32;
        match toast {
            Toast::Earned(achievement) => {
                let width =
                    TEXT.width(&achievement.how).max(STRONG.bold().width(&achievement.name)) + 48;
                let area =
                    rect((WIDTH - width) / 2, HEIGHT + 2 - 40 * shown / SLIDE as i32, width, 32);
                style::panel(screen, area, GOLD);
                achievement.icon.draw_within(screen, area.at(18, 16), 30, Pose::PLAIN);
                STRONG.bold().write(screen, area.at(38, 6), &achievement.name);
                QUIET.write(screen, area.at(38, 18), &achievement.how);
            }
            Toast::Notice(text) => {
                let lines = || TEXT.wrap(text, NOTICE_WIDTH);
                let (width, height) = (
                    TEXT.width(text).min(NOTICE_WIDTH) + 20,
                    lines().count() as i32 * LINE_HEIGHT + 9,
                );
                let y = (NOTICE_TOP + height) * shown / SLIDE as i32 - height;
                let area = rect((WIDTH - width) / 2, y, width, height);
                style::rounded(screen, area, Paint::Tint(INK, 215));
                screen.frame(area, Paint::Solid(RED[3]));
                for (row, line) in (0..).zip(lines()) {
                    TEXT.centred().write(
                        screen,
                        area.at(area.width / 2, 7 + row * LINE_HEIGHT),
                        &line,
                    );
                }
            }
        }
    }
}
