//! The players on the field, with their aim, their boosts and whatever circles them.

use super::assets::art;
use super::camera::{Frame, PIXELS_PER_METRE};
use super::crowd::CrowdSprites;
use super::figures::player_figure;
use super::things::spinning;
use crate::engine::geometry::{Vec2, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GOLD, GREEN, GREY, INK, RED, mix};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect};
use crate::engine::ui::style;
use crate::games::zombie_smash::figures::hunter::{Animation, FEET_PIXELS, PLAYER_COLORS};
use crate::games::zombie_smash::horde::data::{
    MAX_PLAYERS, Orbiter, REVIVE_RADIUS, REVIVE_TIME, Reach,
};
use crate::games::zombie_smash::horde::rules::{Event, Horde, Player};

/// The share of full health under which a bar follows the player about.
const LOW_HEALTH: f32 = 0.6;

#[derive(Default)]
pub struct Hunters {
    animations: [Animation; MAX_PLAYERS],
    /// For each player, from 1 on the tick that they are hurt down to 0.
    pain: [f32; MAX_PLAYERS],
}

impl Hunters {
    pub fn tick(&mut self, game: &Horde, events: &[Event]) {
        for (number, player) in game.players.iter().enumerate() {
            self.animations[number].tick(player.step.length() * PIXELS_PER_METRE);
            self.pain[number] = (self.pain[number] - 0.04).max(0.0);
        }
        for event in events {
            match *event {
                // Several attacks in one tick are one swing.
                Event::Attacked { player, .. } if self.animations[player].follow_through < 1.0 => {
                    self.animations[player].attacked();
                }
                Event::PlayerHurt { player, .. } => self.pain[player] = 1.0,
                _ => {}
            }
        }
    }

    /// The worst pain that anyone is in, from 0 to 1.
    pub fn pain(&self) -> f32 {
        self.pain.into_iter().fold(0.0, f32::max)
    }

    pub fn draw(&self, frame: &Frame, sprites: &CrowdSprites, screen: &mut Canvas) {
        let game = frame.game;
        for (number, player) in game.players.iter().enumerate() {
            if !player.is_alive() {
                draw_fallen(number, player, frame, screen);
            }
        }
        for (number, player) in game.living_players() {
            draw_orbiters(player, frame, sprites, screen);
            if game.truck.driver != Some(number) {
                draw_footing(number, player, frame, screen);
            }
        }
        for (number, player) in game.living_players() {
            if game.truck.driver != Some(number) {
                self.draw_standing(number, player, frame, screen);
                draw_gauges(player, frame, screen);
            }
        }
    }

    fn draw_standing(&self, number: usize, player: &Player, frame: &Frame, screen: &mut Canvas) {
        let (figure, animation) = (player_figure(number, player), &self.animations[number]);
        let (at, plain) = (frame.camera.pixel(player.position), Pose::PLAIN);
        if player.dashing > 0 {
            let color = PLAYER_COLORS[number];
            for (behind, share) in [(26.0, 170), (13.0, 70)] {
                let ghost = mix(color, GREY[2], share);
                let pose = Pose { outline: ghost, ..plain }.tinted(ghost, 256);
                figure.draw(
                    animation,
                    at - (player.dash_direction * behind).as_ivec2(),
                    pose,
                    screen,
                );
            }
        }
        let outline = match () {
            _ if player.juggernaut > 0 => BLUE[4],
            _ if player.frenzy > 0 => FIRE[1],
            _ => INK,
        };
        let hurt = if self.pain[number] > 0.7 { frame.flash * 3 / 4 } else { 0 };
        let pose = Pose { outline, ..plain }.tinted(RED[2], hurt);
        let pose = pose.scaled(if player.juggernaut > 0 { 1.5 } else { 1.0 });
        // A second outline keeps them clear of the brightest fire.
        for way in [ivec2(-1, -1), ivec2(1, 1)] {
            figure.draw(
                animation,
                at + way,
                Pose { outline: INK, ..pose }.tinted(INK, 256),
                screen,
            );
        }
        figure.draw(animation, at, pose, screen);
        if frame.game.players.len() > 1 {
            let swaps = &[(BONE, PLAYER_COLORS[number])];
            art::POINTER.draw(screen, at - ivec2(0, 27), &Pose { swaps, ..Pose::PLAIN });
        }
    }
}

/// A dark pool with a rim of the player's colour, so that they can be found in any crowd.
fn draw_footing(number: usize, player: &Player, frame: &Frame, screen: &mut Canvas) {
    let centre = frame.camera.pixel(player.position).as_vec2();
    let (feet, color) = (centre + vec2(0.0, FEET_PIXELS), PLAYER_COLORS[number]);

    screen.ellipse(
        feet,
        vec2(13.0, 6.0),
        Paint::Solid(if player.dash_cooldown == 0 { color } else { GREY[3] }),
    );
    screen.ellipse(feet, vec2(11.0, 4.5), Paint::Solid(GREY[1]));
    if player.shield > 0 || player.juggernaut > 0 {
        let radius = if player.juggernaut > 0 { 30.0 } else { 21.0 } + frame.wave(30);
        screen.ring(centre - vec2(0.0, 3.0), radius, 1.5, Paint::Tint(BLUE[4], 170));
    }
    let dots = match player.weapon().row().reach {
        Reach::Shot { .. } => 7,
        _ => 2,
    };
    for dot in 0..dots {
        let at = centre + player.direction() * (34.0 + 10.0 * dot as f32);
        screen.fill(Rect::around(at.as_ivec2(), 2, 2), Paint::Tint(color, 230 - dot * 24));
    }
}

/// Health and reloading, where the player's eyes already are.
fn draw_gauges(player: &Player, frame: &Frame, screen: &mut Canvas) {
    let at = frame.camera.pixel(player.position);
    let mut gauge = |y: i32, share: f32, color| {
        let area = Rect::around(at + ivec2(0, y), 18, 2);
        style::bar_track(screen, area);
        style::bar(screen, area, share, color);
    };
    let health = player.hp / player.max_hp();
    if health < LOW_HEALTH {
        gauge(19, health, RED[2]);
    }
    if player.reloading > 0 {
        gauge(
            -24,
            1.0 - player.reloading as f32 / player.weapon().row().reload.max(1) as f32,
            GOLD,
        );
    }
}

fn draw_fallen(number: usize, player: &Player, frame: &Frame, screen: &mut Canvas) {
    let (at, color) = (frame.camera.pixel(player.position), PLAYER_COLORS[number]);
    player_figure(number, player).draw_fallen(at + ivec2(4, 0), Pose::PLAIN, screen);
    if frame.game.living_players().next().is_some() {
        let radius = REVIVE_RADIUS * PIXELS_PER_METRE;
        let revived = player.revival as f32 / REVIVE_TIME as f32;
        screen.disc(at.as_vec2(), radius * revived, Paint::Tint(GREEN[3], 90));
        screen.ring(at.as_vec2(), radius, 2.0, Paint::Solid(color));
        let bob = (frame.wave(40) * 2.0) as i32;
        let words = if player.revival > 0 { "Stay close" } else { "Help!" };
        Pen::heading(BONE, 1).write(screen, at + ivec2(0, bob - 22), &words);
    }
}

fn draw_orbiters(player: &Player, frame: &Frame, sprites: &CrowdSprites, screen: &mut Canvas) {
    let hub = frame.camera.on_screen(player.position);
    for (orbiter, position) in player.orbiters(frame.game.clock) {
        let at = frame.camera.pixel(position);
        match orbiter {
            Orbiter::Blade => art::SAW_BLADE.draw(screen, at, &spinning(frame)),
            Orbiter::Ember => {
                sprites.flame(frame.now / 4).draw(screen, at + ivec2(0, 1));
                screen.disc(at.as_vec2(), 3.5, Paint::Solid(FIRE[3]));
            }
            Orbiter::Flail => {
                for link in 2..12 {
                    let link: Vec2 = hub.lerp(at.as_vec2(), link as f32 / 14.0);
                    screen.fill(Rect::around(link.as_ivec2(), 3, 3), Paint::Solid(GREY[4]));
                }
                art::SPIKED_BALL.stamp(screen, at, 1.0);
            }
        }
    }
}
