//! Messages that slide in at the foot of the screen, one at a time, and leave by themselves.

use crate::engine::achievements::Achievement;
use crate::engine::gfx::font::LINE_HEIGHT;
use crate::engine::gfx::palette::{GOLD, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Pose, WIDTH, rect};
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};

const SLIDE: Ticks = 10;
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
        let place = |width, height| {
            rect(
                (WIDTH - width) / 2,
                HEIGHT + 2 - (height + 8) * shown / SLIDE as i32,
                width,
                height,
            )
        };
        match toast {
            Toast::Earned(achievement) => {
                let area = place(
                    TEXT.width(&achievement.how).max(STRONG.bold().width(&achievement.name)) + 48,
                    32,
                );
                style::panel(screen, area, GOLD);
                achievement.icon.draw_within(screen, area.at(18, 16), 30, Pose::PLAIN);
                STRONG.bold().write(screen, area.at(38, 6), &achievement.name);
                QUIET.write(screen, area.at(38, 18), &achievement.how);
            }
            Toast::Notice(text) => {
                let lines = || TEXT.wrap(text, NOTICE_WIDTH);
                let area = place(
                    TEXT.width(text).min(NOTICE_WIDTH) + 20,
                    lines().count() as i32 * LINE_HEIGHT + 9,
                );
                style::panel(screen, area, RED[3]);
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
