//! What is written over the field. Rocks fly everywhere, so every plate can be seen through.

use super::ships::{COLORS, HULLS, pose};
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, Rect, WIDTH, rect};
use crate::engine::settings::{Device, Settings};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::hud::{Announcer, Banner, draw_prompts};
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::games::space_pebbles::assets::art;
use crate::games::space_pebbles::controls::action;
use crate::games::space_pebbles::data::{LIVES, MAX_LEVEL, PLAYERS, STARTING_SHIELD};
use crate::games::space_pebbles::rules::{Event, Pebbles, Ship};

const CORNER_WIDTH: i32 = 158;
const CORNERS: [Rect; PLAYERS] =
    [rect(4, 4, CORNER_WIDTH, 29), rect(WIDTH - 4 - CORNER_WIDTH, 4, CORNER_WIDTH, 29)];
/// How solid a corner is with no ship near, and with one under it, in 256ths.
const MAX_OPACITY: u32 = 244;
const MIN_OPACITY: u32 = 70;
/// How long a player's keys are shown after they start.
const PROMPT_TIME: Ticks = ticks(8.0);
/// How long the score hops for after a gain.
const HOP_TIME: Ticks = 8;
/// A reserve below this is shown in red.
const LOW_SHIELD: u32 = 50;

const GAME_OVER: Banner =
    Banner { title: "GAME OVER", number: None, detail: "The pebbles drift on.", color: RED[2] };

/// The state of the interface's animations.
#[derive(Default)]
pub struct Hud {
    announcer: Announcer,
    /// How long each player has been in the run.
    time_played: [Ticks; PLAYERS],
    last_score: u64,
    hop: Ticks,
}

impl Hud {
    /// Moves the animations on by a tick.
    pub(super) fn tick(&mut self, game: &Pebbles, events: &[Event]) {
        self.announcer.tick();
        self.time_played[..game.ships.len()].iter_mut().for_each(|time| *time += 1);
        count_down(&mut self.hop);
        if std::mem::replace(&mut self.last_score, game.score) < game.score {
            self.hop = HOP_TIME;
        }
        if events.iter().any(|event| matches!(event, Event::Lost)) {
            self.announcer.announce(GAME_OVER);
        }
    }

    /// Draws the score, each player's corner, the keys of a new player, and any banner.
    pub fn draw(&self, game: &Pebbles, settings: &Settings, screen: &mut Canvas) {
        let pen = Pen::heading(if self.hop > 0 { GOLD } else { BONE }, 2);
        pen.write(screen, ivec2(WIDTH / 2, 10 - self.hop as i32 / 3), &Grouped(game.score));
        for (player, ship) in game.ships.iter().enumerate() {
            let (area, opacity) = (CORNERS[player], opacity(CORNERS[player], game));
            screen.faded(area, opacity, &mut |screen| draw_corner(player, ship, screen));
            if self.time_played[player] < PROMPT_TIME {
                draw_keys(
                    player,
                    HEIGHT - 26 - 22 * (game.ships.len() - 1 - player) as i32,
                    settings,
                    screen,
                );
            }
        }
        if game.ships.len() < PLAYERS && !game.is_over() && settings.device(0) != Device::Touch {
            draw_invitation(settings, screen);
        }
        self.announcer.draw(screen);
    }
}

/// How solid a plate is, in 256ths. It melts away as a ship comes near, so as not to hide it.
fn opacity(plate: Rect, game: &Pebbles) -> u32 {
    let half_size = ivec2(plate.width, plate.height) / 2;
    let gaps = game.flying_ships().map(|(_, ship)| {
        ((ship.body.at.as_ivec2() - plate.centre()).abs() - half_size).max_element()
    });
    gaps.fold(MAX_OPACITY, |opacity, gap| opacity.min(MIN_OPACITY + 6 * gap.max(0) as u32))
}

/// Lives and the shield's reserve, over the level and its weapon.
fn draw_corner(player: usize, ship: &Ship, screen: &mut Canvas) {
    let (area, color) = (CORNERS[player], if ship.lives > 0 { COLORS[player] } else { GREY[4] });
    style::rounded(screen, area, Paint::Tint(INK, 180));
    screen.frame(area, Paint::Tint(color, 130));

    for life in 0..LIVES {
        let spent = if life < ship.lives { 0 } else { 235 };
        let pose = pose(1, 270.0).scaled(0.7).tinted(GREY[2], spent);
        HULLS[player].draw(screen, area.at(12 + 16 * life as i32, 16), &pose);
    }

    if ship.lives > LIVES {
        TEXT.outlined().right().write(
            screen,
            area.at(54, 19),
            &format_args!("+{}", ship.lives - LIVES),
        );
    }

    let (gauge, low) = (area.part(69, 6, 60, 5), ship.shield < LOW_SHIELD);
    art::BOOST.stamp(screen, area.at(61, 8), 0.5);
    style::bar_track(screen, gauge);
    // What is over a full bar is laid on top of it, in a lighter colour.
    let bars = ship.shield as f32 / STARTING_SHIELD as f32;
    style::bar(screen, gauge, bars, if low { RED[2] } else { color });
    style::bar(screen, gauge, (bars - 1.0).max(0.0) / 3.0, BONE);
    let pen = if low { Pen::new(RED[3]) } else { TEXT };
    pen.right().write(screen, area.at(area.width - 4, 5), &ship.shield);

    for level in 0..MAX_LEVEL {
        let pip = area.part(57 + 5 * level as i32, 17, 3, 7);
        screen.fill(pip, Paint::Solid(if level < ship.level { GREEN[3] } else { GREY[3] }));
    }
    QUIET.write(screen, area.at(80, 17), &format_args!("Lv {} {}", ship.level, ship.weapon().name));
}

/// Tells player 2 which key to press, in the corner that will be theirs.
fn draw_invitation(settings: &Settings, screen: &mut Canvas) {
    let key = settings.prompt(1, action::JOIN);
    let key_left = CORNERS[1].right() - style::keycap_width(&key) - 2;
    style::keycap(screen, ivec2(key_left, 7), &key);
    Pen::new(COLORS[1]).outlined().right().write(
        screen,
        ivec2(key_left - 5, 10),
        &"Player 2: press",
    );
}

fn draw_keys(player: usize, y: i32, settings: &Settings, screen: &mut Canvas) {
    let prompts: [(&[usize], &str, bool); 4] = [
        (&[action::TURN_LEFT, action::TURN_RIGHT], "turn", true),
        (&[action::THRUST], "thrust", true),
        (&[action::SHOOT], "shoot", true),
        (&[action::SHIELD], "shield", true),
    ];
    draw_prompts(player, &prompts, COLORS[player], y, settings, screen);
}
