//! The players in the arena: their figures, and what shows their aim.

use super::camera::{Camera, PIXELS_PER_METRE};
use crate::engine::geometry::{IVec2, Vec2, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, INK, RED, mix};
use crate::engine::gfx::{Canvas, Paint, Pose, Rect, rect};
use crate::engine::time::Ticks;
use crate::engine::ui::style;
use crate::games::zombie_smash::data::{START_INVULNERABILITY, Weapon};
use crate::games::zombie_smash::figures::hunter::{
    Animation, FEET_PIXELS, Figure, PLAYER_COLORS, draw_shadow,
};
use crate::games::zombie_smash::rules::{Attack, Player, floor};

/// How the player with this index looks when holding `weapon`.
pub fn figure(player: usize, weapon: Weapon, aim_degrees: f32) -> Figure {
    Figure { character: player, player, weapon, aim_degrees }
}

/// Standing, with any blade held low, where it can be seen.
pub fn at_ease() -> Animation {
    let mut animation = Animation::default();
    animation.backhand = true;
    animation
}

/// What the view remembers of one player.
#[derive(Clone, Copy, Default)]
pub struct Hunter {
    index: usize,
    pub animation: Animation,
    last_at: Vec2,
    /// From 1 on the tick that they are hurt down to 0.
    pub pain: f32,
}

impl Hunter {
    pub fn new(index: usize) -> Self {
        Self { index, animation: at_ease(), ..Self::default() }
    }

    /// Moves the animation on by a tick. True when a foot comes down.
    pub fn tick(&mut self, player: &Player) -> bool {
        let moved = std::mem::replace(&mut self.last_at, player.body.at).distance(player.body.at);
        self.pain = (self.pain - 0.04).max(0.0);
        self.animation.tick(moved * PIXELS_PER_METRE)
    }

    /// Draws what lies on the ground under a living player: their light, shadow and aim.
    pub fn draw_under(&self, player: &Player, camera: &Camera, screen: &mut Canvas) {
        let (at, direction) = (camera.on_screen(player.body.at), player.direction());
        let (feet, color) = (at + vec2(0.0, FEET_PIXELS), PLAYER_COLORS[self.index]);
        [40.0, 26.0].into_iter().for_each(|radius| {
            screen.ellipse(feet, vec2(1.0, 0.6) * radius, Paint::Glow(0x050607))
        });
        let flame = self.animation.follow_through;
        if player.weapon() == Weapon::Flamethrower && flame > 0.1 {
            let light = Paint::Glow(mix(0, 0x1c0c00, (flame * 256.0) as u32));
            [60.0, 38.0]
                .into_iter()
                .for_each(|radius| screen.disc(at + direction * 48.0, radius, light));
        }
        screen.ellipse(feet, vec2(12.0, 5.5), Paint::Tint(color, 150));
        draw_shadow(at, 1.0, screen);

        let paint = Paint::Tint(color, if player.cooldown <= 1 { 170 } else { 70 });
        if let Attack::Swing(square) = Attack::new(player, player.weapon()) {
            // A bracket at each far corner shows exactly what a swing will hit.
            for side in [direction.perp(), -direction.perp()] {
                let corner = camera.on_screen(square.at + (direction + side) * square.side / 2.0);
                screen.line(corner, corner - side * 9.0, 1.5, paint);
                screen.line(corner, corner - direction * 9.0, 1.5, paint);
            }
            return;
        }
        let dots = match player.weapon() {
            Weapon::Sniper => 60,
            Weapon::Flamethrower => 6,
            _ => 16,
        };
        let along = (0..dots).map(|dot| player.body.at + direction * (0.42 + dot as f32 * 0.11));
        for dot in along.take_while(|&dot| floor::depth(dot) > 0.0) {
            screen.fill(Rect::around(camera.on_screen(dot).as_ivec2(), 2, 2), paint);
        }
    }

    /// Draws a player, standing or fallen. `flash` is how strong a flash is, in 256ths.
    pub fn draw(&self, player: &Player, at: IVec2, flash: u32, screen: &mut Canvas) {
        let figure = figure(self.index, player.weapon(), player.facing);
        if !player.body.alive() {
            return figure.draw_fallen(at, Pose::PLAIN.tinted(INK, 60), screen);
        }
        let hurt = if self.pain > 0.7 { flash * 3 / 4 } else { 0 };
        figure.draw(&self.animation, at, Pose::PLAIN.tinted(RED[2], hurt), screen);
    }

    /// Draws what must show over any crowd: a marker, a reload's progress, and the opening shield.
    pub fn draw_over(&self, player: &Player, at: IVec2, now: Ticks, screen: &mut Canvas) {
        if (1..=START_INVULNERABILITY).contains(&player.invulnerable) {
            let paint = Paint::Tint(BLUE[4], player.invulnerable.min(30) * 4);
            screen.ring(at.as_vec2() - vec2(0.0, 5.0), 20.0 + (now / 8 % 2) as f32, 1.5, paint);
        }
        if let Some(clip) = player.weapon().row().clip.filter(|_| player.reloading > 0) {
            let bar = rect(at.x - 10, at.y - 28, 20, 3);
            style::bar_track(screen, bar);
            return style::bar(
                screen,
                bar,
                1.0 - player.reloading as f32 / clip.reload as f32,
                BONE,
            );
        }
        for (paint, grown) in [(Paint::Solid(INK), 1), (Paint::Solid(PLAYER_COLORS[self.index]), 0)]
        {
            for row in 0..3 {
                screen.fill(
                    rect(at.x - 3 + row, at.y - 29 + row, 6 - 2 * row, 1).grown(grown),
                    paint,
                );
            }
        }
    }
}
