//! The screens that follow play: a cleared level, Game Over, and the results.

use super::bugs::draw_portrait;
use crate::engine::geometry::{Vec2, ivec2};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{EARTH, GOLD, GREY, INK, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, Rect, WIDTH, rect};
use crate::engine::time::{Clock, Ticks};
use crate::engine::ui::Ui;
use crate::engine::ui::hud::{HEADLINES_HEIGHT, counted, draw_headlines};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::bug_squasher::data::Kind;
use crate::games::bug_squasher::rules::{Squasher, Tally};

const CLEARED: Rect = rect(150, 56, 340, 244);
const NEXT_LEVEL: Rect = CLEARED.part(85, 210, 170, 24);
const GAME_OVER: Rect = rect(170, 116, 300, 124);

/// A level's own tally, once it is cleared.
pub fn draw_cleared(game: &Squasher, screen: &mut Canvas) {
    let area = drop_in(CLEARED, game.phase_age);
    style::titled_panel(screen, area, &format_args!("LEVEL {} CLEARED!", game.level.number));
    draw_tally(
        "This level",
        &game.level_tally,
        area.part(10, 36, area.width - 20, 150),
        game.phase_age,
        screen,
    );
    let warning =
        format_args!("{} in all. More are coming, and faster. Ready?", Grouped(game.tally.score()));
    TEXT.centred().write(screen, area.at(area.width / 2, 195), &warning);
}

/// The button under that tally, which is not there until it has been read. True when pressed.
pub fn next_level_button(game: &Squasher, ui: &mut Ui) -> bool {
    game.can_start_next_level()
        && ui.button(NEXT_LEVEL, &format_args!("On to level {}", game.level.number + 1))
}

/// The dark closes in on the bug that got through at `breach`, and the score drops in.
pub fn draw_game_over(game: &Squasher, breach: Vec2, screen: &mut Canvas) {
    let (age, whole_screen) = (game.phase_age, (WIDTH + HEIGHT) as f32);
    let spotlight = 44.0 + 600.0 * still_to_go(age);
    screen.ring(breach, whole_screen, whole_screen - spotlight, Paint::Tint(INK, 150));

    let area = drop_in(GAME_OVER, age.saturating_sub(10));
    let line = |y: i32| area.at(area.width / 2, y);
    style::panel(screen, area, RED[2]);
    Pen::heading(RED[2], 4).write(screen, line(14), &"GAME OVER");
    TEXT.centred().write(screen, line(52), &"A bug got to the picnic.");
    QUIET.centred().write(screen, line(74), &"Final score");
    Pen::heading(GOLD, 3).write(screen, line(88), &Grouped(game.tally.score()));
}

/// A finished run's tally, `age` ticks after it appeared.
pub fn draw_results(game: &Squasher, area: Rect, age: Ticks, screen: &mut Canvas) {
    let footer = area.part(0, area.height - HEADLINES_HEIGHT, area.width, HEADLINES_HEIGHT);
    draw_tally("Score", &game.tally, Rect { height: footer.y - area.y - 6, ..area }, age, screen);
    let combos = counted(game.tally.combo_points, age);
    draw_headlines(
        &[("Level", &game.level.number), ("Time", &Clock(game.tick)), ("Combo points", &combos)],
        footer,
        screen,
    );
}

/// The headline figures, over a card for each kind of bug.
fn draw_tally(score_name: &str, tally: &Tally, area: Rect, age: Ticks, screen: &mut Canvas) {
    draw_headlines(
        &[
            (score_name, &counted(tally.score(), age)),
            ("Accuracy", &format_args!("{}%", counted(tally.accuracy_percent(), age))),
            ("Best streak", &counted(tally.best_streak.into(), age)),
        ],
        area,
        screen,
    );
    let (column, height) = ((area.width + 6) / 3, area.height - HEADLINES_HEIGHT - 2);
    for kind in Kind::ALL.iter().copied() {
        let card = area.part(kind as i32 * column, HEADLINES_HEIGHT + 2, column - 6, height);
        let portrait = card.part(3, 3, card.width - 6, card.height - 40);
        style::rounded(screen, card, Paint::Solid(GREY[2]));
        style::rounded(screen, portrait, Paint::Solid(EARTH[3]));
        draw_portrait(kind, portrait.centre(), age, screen);

        let below = ivec2(card.centre().x, portrait.bottom());
        let squashed = counted(tally.squashed[kind as usize].into(), age);
        let points = counted(tally.points[kind as usize], age);
        TEXT.bold().centred().write(
            screen,
            below + ivec2(0, 8),
            &format_args!("{squashed} squashed"),
        );
        STRONG.centred().write(screen, below + ivec2(0, 22), &format_args!("{points} points"));
    }
}

/// Where a panel is, `age` ticks after it began to drop from above the screen into `area`.
fn drop_in(area: Rect, age: Ticks) -> Rect {
    area.moved(0, -(still_to_go(age) * (area.bottom() + 4) as f32) as i32)
}

/// Falls from 1 to 0 in half a second, quickly at first.
fn still_to_go(age: Ticks) -> f32 {
    (1.0 - age as f32 / 30.0).max(0.0).powi(3)
}
