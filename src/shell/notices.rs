//! What the shell has to tell the player, kept clear of whatever they need to see.
//!
//! Over play there is only a row of small status marks in a corner. A notice waits there, as a
//! mark, until a menu is open, and then slides in at the top. An achievement slides in at the foot.

use std::collections::VecDeque;

use crate::engine::achievements::Achievement;
use crate::engine::geometry::IVec2;
use crate::engine::gfx::font::LINE_HEIGHT;
use crate::engine::gfx::palette::{GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, Pen, Pose, WIDTH, rect};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};

const SLIDE: Ticks = 10;
const ACHIEVEMENT_LIFE: Ticks = ticks(3.5);
const NEWS_LIFE: Ticks = ticks(3.0);
const NOTICE_TOP: i32 = 3;
const NOTICE_WIDTH: i32 = 600;
const MARK_HEIGHT: i32 = 11;
const GOOD: Color = GREEN[3];
const BAD: Color = RED[3];

/// Toasts that show one at a time, each for its own length of time.
struct Queue<T> {
    toasts: VecDeque<(T, Ticks)>,
    /// How long the first has been showing.
    age: Ticks,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { toasts: VecDeque::new(), age: 0 }
    }
}

impl<T> Queue<T> {
    /// Moves on by a tick. True if that changes the picture.
    fn tick(&mut self) -> bool {
        let Some(&(_, life)) = self.toasts.front() else { return false };
        self.age += 1;
        let is_sliding = self.age.min(life - self.age) <= SLIDE;
        if self.age == life {
            self.toasts.pop_front();
            self.age = 0;
        }
        is_sliding
    }

    /// The one whose turn it is, and how many of `distance` pixels it has slid in.
    fn showing(&self, distance: impl Fn(&T) -> i32) -> Option<(&T, i32)> {
        let (toast, life) = self.toasts.front()?;
        let slid = self.age.min(life - self.age).min(SLIDE);
        Some((toast, distance(toast) * slid as i32 / SLIDE as i32))
    }
}

/// Everything that is waiting to be told.
#[derive(Default)]
pub struct Notices {
    achievements: Queue<&'static Achievement>,
    notices: Queue<(String, Color)>,
    news: String,
    news_left: Ticks,
}

impl Notices {
    /// Announces an achievement.
    pub fn earned(&mut self, achievement: &'static Achievement) {
        self.achievements.toasts.push_back((achievement, ACHIEVEMENT_LIFE));
    }

    /// Gives a few words of good news, as a status mark.
    pub fn news(&mut self, text: String) {
        (self.news, self.news_left) = (text, NEWS_LIFE);
    }

    /// Adds a notice, of a problem or of something that went well.
    pub fn add(&mut self, text: String, is_problem: bool) {
        let life = ticks(2.0) + 3 * text.len() as Ticks;
        self.notices.toasts.push_back(((text, if is_problem { BAD } else { GOOD }), life));
    }

    /// Moves on by a tick. True if that changes the picture.
    pub fn tick(&mut self, in_menu: bool) -> bool {
        self.achievements.tick()
            | count_down(&mut self.news_left)
            | (in_menu && self.notices.tick())
    }

    /// Draws them. The status marks run leftwards from `corner`.
    pub fn draw(&self, in_menu: bool, is_unsaved: bool, corner: IVec2, screen: &mut Canvas) {
        let has_problem = self.notices.toasts.iter().any(|((_, color), _)| *color == BAD);
        let marks = [
            (is_unsaved, "Not saved", GREY[5]),
            (has_problem && !in_menu, "Pause to read a warning", BAD),
            (self.news_left > 0, &self.news, GOOD),
        ];
        let mut right = corner.x;
        for (_, text, color) in marks.into_iter().filter(|(is_shown, ..)| *is_shown) {
            let width = TEXT.width(&text) + 6;
            let area = rect(right - width, corner.y - MARK_HEIGHT, width, MARK_HEIGHT);
            style::rounded(screen, area, Paint::Tint(INK, 200));
            Pen::new(color).write(screen, style::text_origin(area, 3), &text);
            right -= width + 1;
        }
        if let Some((achievement, slid)) = self.achievements.showing(|_| 40) {
            draw_achievement(achievement, HEIGHT + 2 - slid, screen);
        }
        let notice = self.notices.showing(|(text, _)| NOTICE_TOP + notice_height(text));
        if let Some(((text, color), slid)) = notice.filter(|_| in_menu) {
            draw_notice(text, *color, slid - notice_height(text), screen);
        }
    }
}

fn draw_achievement(achievement: &Achievement, top: i32, screen: &mut Canvas) {
    let width = TEXT.width(&achievement.how).max(STRONG.bold().width(&achievement.name)) + 48;
    let area = rect((WIDTH - width) / 2, top, width, 32);
    style::panel(screen, area, GOLD);
    achievement.icon.draw_within(screen, area.at(18, 16), 30, Pose::PLAIN);
    STRONG.bold().write(screen, area.at(38, 6), &achievement.name);
    QUIET.write(screen, area.at(38, 18), &achievement.how);
}

fn notice_height(text: &str) -> i32 {
    TEXT.wrap(text, NOTICE_WIDTH).count() as i32 * LINE_HEIGHT + 9
}

fn draw_notice(text: &str, edge: Color, top: i32, screen: &mut Canvas) {
    let width = TEXT.width(&text).min(NOTICE_WIDTH) + 20;
    let area = rect((WIDTH - width) / 2, top, width, notice_height(text));
    style::panel(screen, area, edge);
    for (row, line) in (0..).zip(TEXT.wrap(text, NOTICE_WIDTH)) {
        TEXT.centred().write(screen, area.at(area.width / 2, 7 + row * LINE_HEIGHT), &line);
    }
}
