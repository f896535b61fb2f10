//! The ships, with their flames, shields and shots.

use super::frame::Frame;
use crate::engine::geometry::{Vec2, heading};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GOLD, INK, RED, mix};
use crate::engine::gfx::particles::{Look, Particles};
use crate::engine::gfx::{Canvas, Color, Drawing, Paint, Pose, Rect};
use crate::engine::rng::Rng;
use crate::engine::time::{TICK_SECONDS, Ticks, count_down, ticks};
use crate::engine::ui::style;
use crate::games::space_pebbles::assets::art;
use crate::games::space_pebbles::data::{MAX_LEVEL, PLAYERS, SHIELD_RADIUS, STARTING_SHIELD};
use crate::games::space_pebbles::rules::{Pebbles, Ship, Shot};

/// What each player is called.
pub const NAMES: [&str; PLAYERS] = ["Player 1", "Player 2"];
/// Each player's colour.
pub const COLORS: [Color; PLAYERS] = [BLUE[3], GOLD];
/// Each player's ship. They differ in shape, for those who cannot tell the colours apart.
pub static HULLS: [&Drawing; PLAYERS] = [&art::DART, &art::CRAB];
/// The colours of each player's exhaust, from cold to hot.
const EXHAUSTS: [[Color; 4]; PLAYERS] =
    [[BLUE[0], BLUE[1], BLUE[3], BLUE[4]], [RED[0], FIRE[0], FIRE[1], FIRE[3]]];
/// The parts of a hull that levels 2, 3 and 4 add.
const UPGRADES: [&str; MAX_LEVEL - 1] = ["twins", "wing_guns", "lance"];
/// How far behind a ship's centre its engine is.
const TAIL: f32 = 8.0;
/// How far the dots that show a ship's aim reach from its centre.
const SIGHTS_REACH: f32 = 60.0;
/// How long a shield rings after a blow.
const RIPPLE_TIME: Ticks = ticks(0.3);
/// A ship's free protection shrinks away over this time, so that its end is no surprise.
const FADE_TIME: Ticks = ticks(1.0);

/// A ship's marker begins to show among the first of these many rocks, and is at its strongest
/// among the second.
const MARKER_CROWDS: [usize; 2] = [60, 200];
const MARKER_RADIUS: f32 = 24.0;

/// What the ships are doing that only the eye cares about.
pub struct Ships {
    exhausts: [Particles; PLAYERS],
    ripples: [Ticks; PLAYERS],
}

impl Ships {
    /// No exhaust and no ripples yet.
    pub fn new() -> Self {
        let exhausts = EXHAUSTS.map(|ramp| {
            let look = Look { size: 2, glows: false, ramp, ticks_per_color: 8, speed_kept: 0.95 };
            Particles::new(look, 400)
        });
        Self { exhausts, ripples: [0; PLAYERS] }
    }

    /// Moves the exhaust on, and adds to it behind each engine that is burning.
    pub fn tick(&mut self, game: &Pebbles, rng: &mut Rng) {
        self.exhausts.iter_mut().for_each(|pool| pool.tick(&mut |_| {}));
        self.ripples.iter_mut().for_each(|ripple| _ = count_down(ripple));
        for (player, ship) in game.flying_ships().filter(|(_, ship)| ship.thrusting) {
            let engine = ship.body.at - ship.nose() * (TAIL + 3.0);
            let jet = ship.body.velocity * TICK_SECONDS * 0.5 - ship.nose() * 2.0;
            self.exhausts[player].burst(rng, engine, 4, 0.55, jet);
        }
    }

    /// Sets a player's shield ringing.
    pub fn ripple(&mut self, player: usize) {
        self.ripples[player] = RIPPLE_TIME;
    }

    /// Throws out a cloud in a player's own colours.
    pub fn burst(&mut self, player: usize, at: Vec2, count: u32, rng: &mut Rng) {
        self.exhausts[player].burst(rng, at, count, 4.0, Vec2::ZERO);
    }

    /// Draws the exhaust, the shots, and each ship that is flying.
    pub fn draw(&self, game: &Pebbles, frame: &Frame, screen: &mut Canvas) {
        for (player, ship) in game.flying_ships() {
            frame.each_position(&ship.body, MARKER_RADIUS, &mut |at| {
                draw_marker(player, game.rocks.len(), at, screen)
            });
        }
        self.exhausts.iter().for_each(|pool| pool.draw(screen, frame.offset.as_ivec2()));
        for shot in &game.shots {
            draw_shot(shot, shot.body.at + frame.offset, screen);
        }
        for (player, ship) in game.flying_ships() {
            frame.each_position(&ship.body, SIGHTS_REACH, &mut |at| {
                draw_sights(ship, COLORS[player], at, screen);
                if ship.thrusting {
                    draw_flame(player, ship.nose(), at, frame.now, screen);
                }
                if ship.is_protected() {
                    self.draw_shield(player, ship, at, frame, screen);
                }
                HULLS[player].draw(screen, at.as_ivec2(), &pose(ship.level, ship.facing));
            });
        }
    }

    /// A bubble with waves running out through it, which swells and brightens when it is struck.
    fn draw_shield(
        &self,
        player: usize,
        ship: &Ship,
        at: Vec2,
        frame: &Frame,
        screen: &mut Canvas,
    ) {
        let (color, struck) = (COLORS[player], self.ripples[player] as f32 / RIPPLE_TIME as f32);
        let strength = if ship.shielding { FADE_TIME } else { ship.safe_for().min(FADE_TIME) };
        let paint = |color, share: f32| Paint::Tint(color, share as u32 * strength / FADE_TIME);
        let radius = SHIELD_RADIUS + 1.0 + heading(struck * 720.0).y * struck * 3.0;

        screen.disc(at, radius, paint(color, 36.0 + struck * frame.flash as f32 * 0.4));
        for head_start in [0, 15] {
            let wave = ((frame.now + head_start) % 30) as f32 / 30.0;
            screen.ring(at, radius * (0.4 + 0.6 * wave), 1.5, paint(color, wave * 150.0));
        }
        screen.ring(at, radius + 1.0, 3.0, paint(color, 110.0));
        screen.ring(at, radius, 1.0, paint(EXHAUSTS[player][3], 255.0));
        if ship.shielding {
            // The reserve is shown here too, where the player is looking.
            let gauge = Rect::around(at.as_ivec2(), 24, 2).moved(0, SHIELD_RADIUS as i32 + 7);
            style::bar_track(screen, gauge);
            style::bar(screen, gauge, ship.shield as f32 / STARTING_SHIELD as f32, color);
        }
    }
}

/// A hull with the guns of `level`, turned to `degrees`.
pub fn pose(level: usize, degrees: f32) -> Pose<'static> {
    Pose { degrees, hidden: &UPGRADES[level - 1..], ..Pose::PLAIN }
}

/// A flickering tongue of fire behind a ship at `at`.
pub fn draw_flame(player: usize, nose: Vec2, at: Vec2, now: Ticks, screen: &mut Canvas) {
    let (engine, length) = (at - nose * TAIL, 11.0 + (now % 3) as f32 * 2.5);
    for (color, size) in [(EXHAUSTS[player][2], 1.0), (BONE, 0.55)] {
        let (side, tip) = (nose.perp() * 3.6 * size, engine - nose * length * size);
        screen.polygon(&[engine + side, tip, engine - side, at], Paint::Solid(color));
    }
}

/// A pool of light that picks the ship out of a crowd, and a few dots that show where it points.
fn draw_sights(ship: &Ship, color: Color, at: Vec2, screen: &mut Canvas) {
    for radius in [14.0, 18.0, 23.0] {
        screen.disc(at, radius, Paint::Glow(mix(0, color, 18)));
    }
    for dot in 0..4 {
        let position = at + ship.nose() * (SIGHTS_REACH - dot as f32 * 11.0);
        screen.disc(position, 1.0, Paint::Tint(color, 70 + dot * 40));
    }
}

/// A bolt with a white heart. One that pierces is longer.
pub fn draw_shot(shot: &Shot, at: Vec2, screen: &mut Canvas) {
    let length = (shot.body.age as f32 * 5.0).min(2.0 + 7.0 * shot.hits_left as f32);
    let (color, back) = (COLORS[shot.player], -shot.body.velocity.normalize_or_zero() * length);
    screen.line(at, at + back * 1.8, 2.0, Paint::Tint(color, 90));
    screen.line(at - back * 0.15, at + back, 3.6, Paint::Solid(color));
    screen.line(at, at + back * 0.7, 1.6, Paint::Solid(BONE));
}

/// Four bright arrowheads that point at a ship, so that it is found at a glance among many rocks.
fn draw_marker(player: usize, rocks: usize, at: Vec2, screen: &mut Canvas) {
    let [few, many] = MARKER_CROWDS;
    let strength = ((rocks.clamp(few, many) - few) * 256 / (many - few)) as u32;
    if strength == 0 {
        return;
    }
    screen.disc(at, MARKER_RADIUS - 6.0, Paint::Tint(INK, strength * 2 / 5));
    for corner in [45.0, 135.0, 225.0, 315.0].map(heading) {
        for (size, color) in [(6.5, INK), (4.0, COLORS[player])] {
            let centre = at + corner * (MARKER_RADIUS - 3.0);
            let arrowhead = [-corner, corner * 0.6 + corner.perp(), corner * 0.6 - corner.perp()];
            screen.polygon(
                &arrowhead.map(|point| centre + point * size),
                Paint::Tint(color, strength),
            );
        }
    }
}
