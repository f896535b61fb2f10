//! What is written over play: score, multiplier, clock, banner and the first level's hint.

use super::daylight::Daylight;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, GOLD, GREEN, GREY};
use crate::engine::gfx::{Canvas, HEIGHT, Pen, Rect, WIDTH, rect};
use crate::engine::settings::{Device, Settings, Showing};
use crate::engine::time::{TICKS_PER_SECOND, Ticks, count_down, ticks};
use crate::engine::ui::hud::{Announcer, Banner, draw_prompts};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::bug_squasher::assets::art;
use crate::games::bug_squasher::controls::action;
use crate::games::bug_squasher::data::{HITS_PER_STEP, LEVEL_TIME, MAX_MULTIPLIER};
use crate::games::bug_squasher::rules::{Squasher, Tally};

/// The last stretch of a level, which is counted down aloud.
pub const HOME_STRETCH: Ticks = ticks(5.0);

const SCORE: Rect = rect(40, 5, 176, 26);
const CLOCK: Rect = rect(224, 5, 192, 26);

/// What the interface remembers between ticks.
pub struct Hud {
    announcer: Announcer,
    /// It rolls up to the true score.
    shown_score: u64,
    /// How much longer the score hops for.
    hop_left: Ticks,
}

impl Hud {
    /// The interface at the start of a level.
    pub fn new(game: &Squasher) -> Self {
        let mut announcer = Announcer::default();
        announcer.announce(Banner {
            title: "LEVEL",
            number: Some(game.level.number),
            detail: Daylight::of(game.level.number).greeting,
            color: GOLD,
        });
        Self { announcer, shown_score: game.tally.score(), hop_left: 0 }
    }

    /// Moves on by a tick.
    pub fn tick(&mut self, game: &Squasher) {
        self.announcer.tick();
        count_down(&mut self.hop_left);
        let behind = game.tally.score() - self.shown_score;
        if behind > 0 {
            self.shown_score += behind.div_ceil(4);
            self.hop_left = 3;
        }
    }

    /// Draws it all.
    pub fn draw(&self, game: &Squasher, settings: &Settings, screen: &mut Canvas) {
        style::panel(screen, SCORE, GREY[3]);
        let color = if self.hop_left > 0 { GOLD } else { BONE };
        // A score of eight figures needs smaller ones.
        let (scale, y) = if self.shown_score < 10_000_000 { (2, 6) } else { (1, 10) };
        let at = SCORE.at(8, y - i32::from(self.hop_left > 0));
        Pen::new(color).scaled(scale).bold().write(screen, at, &Grouped(self.shown_score));
        draw_multiplier(&game.tally, screen);
        draw_clock(game, screen);
        self.announcer.draw(screen);
        if settings.showing == Showing::Play {
            draw_hint(game, settings, screen);
        }
    }
}

/// The multiplier, over a pip for each hit towards the next.
fn draw_multiplier(tally: &Tally, screen: &mut Canvas) {
    let (area, multiplier) =
        (SCORE.part(SCORE.width - 50, 0, 44, SCORE.height), tally.multiplier());
    let pen = if multiplier > 1 { STRONG } else { QUIET };
    pen.bold().centred().write(screen, area.at(area.width / 2, 5), &format_args!("×{multiplier}"));
    for pip in 0..HITS_PER_STEP {
        let lit = multiplier == MAX_MULTIPLIER || pip < tally.streak % HITS_PER_STEP;
        let color = if lit { GOLD } else { GREY[3] };
        style::bar(screen, area.part(pip as i32 * 9, 16, 7, 5), 1.0, color);
    }
}

fn draw_clock(game: &Squasher, screen: &mut Canvas) {
    let left = game.time_left();
    let color = if left <= HOME_STRETCH { GOLD } else { GREEN[3] };
    style::panel(screen, CLOCK, GREY[3]);
    art::STOPWATCH.stamp(screen, CLOCK.at(15, 13), 1.0);
    Pen::heading(color, 2).write(screen, CLOCK.at(42, 6), &left.div_ceil(TICKS_PER_SECOND));
    TEXT.bold().write(screen, CLOCK.at(62, 5), &format_args!("Level {}", game.level.number));
    let bar = CLOCK.part(62, 16, CLOCK.width - 70, 5);
    style::bar_track(screen, bar);
    style::bar(screen, bar, left as f32 / LEVEL_TIME as f32, color);
}

/// Teaches the game a line at a time, as the first hits are made.
fn draw_hint(game: &Squasher, settings: &Settings, screen: &mut Canvas) {
    if game.tally.hits < 3 && settings.device(0) == Device::Pad {
        let prompts = [(&action::MOVE[..], "move", true), (&[action::SWAT], "swat the bugs", true)];
        return draw_prompts(0, &prompts, BONE, HEIGHT - 22, settings, screen);
    }
    let hint = match game.tally.hits {
        0..3 if settings.device(0) == Device::Touch => "Tap the bugs before they reach the food!",
        0..3 => "Click the bugs before they reach the food!",
        3..7 => "Hits in a row multiply your points. A miss starts you over.",
        7..10 => "Hold out until the clock runs down.",
        _ => return,
    };
    style::plated(screen, ivec2(WIDTH / 2, HEIGHT - 10), TEXT, &hint);
    if let Some(bug) = game.bugs.first().filter(|bug| game.tally.hits == 0 && bug.at.x > 30.0) {
        let call = if settings.device(0) == Device::Touch { "Tap me!" } else { "Click me!" };
        style::plated(screen, bug.at.as_ivec2() + ivec2(0, 28), STRONG, &call);
    }
}
