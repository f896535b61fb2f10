//! How the players look. Each is drawn afresh every frame, at its exact angle.

use super::zombies::Frame;
use crate::engine::geometry::{Vec2, heading, vec2};
use crate::engine::gfx::art::part_transform;
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREEN, INK, PURPLE, RED, mix};
use crate::engine::gfx::{Canvas, Color, Paint, Pose, rect};
use crate::engine::time::Ticks;
use crate::engine::ui::style;
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::PLAYERS;
use crate::games::zombie_smash::data::{Hitbox, START_SHIELD, Weapon};
use crate::games::zombie_smash::rules::{Attack, Player};

/// Each player's own colour.
pub const COLORS: [Color; PLAYERS] = [BLUE[3], GOLD];
const SWAPS: [&[(Color, Color)]; PLAYERS] =
    [&[], &[(BLUE[1], FIRE[1]), (BLUE[3], GOLD), (BLUE[4], FIRE[3])]];
/// The hat that each does not wear.
const OTHER_HATS: [&str; PLAYERS] = ["hat", "cap"];
const WEAPON_PARTS: [&str; 7] =
    ["club", "katana", "handgun", "flamethrower", "semiautomatic", "sniper", "excalibur"];

/// How far a gun's muzzle is from its holder's centre, in the art's pixels.
pub fn muzzle_pixels(weapon: Weapon) -> f32 {
    match weapon {
        Weapon::Sniper => 30.0,
        Weapon::Semiautomatic => 23.0,
        _ => 20.0,
    }
}

/// The state of one player's animation.
#[derive(Clone, Copy, Default)]
pub struct Hunter {
    last_at: Vec2,
    /// How far through a pair of steps they are, in degrees.
    gait_degrees: f32,
    /// From 1 on the tick of an attack down to 0.
    follow_through: f32,
    /// Swings go one way and then the other.
    pub backhand: bool,
    /// From 1 on the tick that they are hurt down to 0.
    pub pain: f32,
}

impl Hunter {
    pub fn attacked(&mut self) {
        (self.follow_through, self.backhand) = (1.0, !self.backhand);
    }

    /// Moves the animation on by a tick. True when a foot comes down.
    pub fn tick(&mut self, player: &Player) -> bool {
        let moved = std::mem::replace(&mut self.last_at, player.body.at).distance(player.body.at);
        let before = self.gait_degrees;
        self.gait_degrees =
            if moved > 0.0 { (before + (moved * 700.0).min(24.0)) % 360.0 } else { 0.0 };
        self.follow_through *= 0.84;
        self.pain = (self.pain - 0.04).max(0.0);
        moved > 0.0 && (before < 180.0) != (self.gait_degrees < 180.0)
    }

    /// Draws what lies on the ground under a living player: their light and their aim.
    pub fn draw_under(&self, number: usize, player: &Player, frame: &Frame, screen: &mut Canvas) {
        let (camera, zoom) = (frame.camera, frame.camera.zoom());
        let at = camera.on_screen(player.body.at);
        for radius in [52.0, 34.0] {
            screen.disc(at, radius * zoom, Paint::Glow(0x060709));
        }
        if player.weapon() == Weapon::Flamethrower && self.follow_through > 0.1 {
            let flicker = heading((frame.now % 360 * 47) as f32).x * frame.flash as f32 / 128.0;
            let (centre, light) = (
                at + player.direction() * 48.0 * zoom,
                mix(0, 0x200d00, (self.follow_through * 256.0) as u32),
            );
            for radius in [78.0, 60.0, 42.0] {
                screen.disc(centre, (radius + flicker) * zoom, Paint::Glow(light));
            }
        }
        screen.ellipse(at + vec2(2.0, 4.0) * zoom, vec2(10.0, 9.0) * zoom, Paint::Tint(INK, 120));

        let paint = Paint::Tint(COLORS[number], if player.cooldown <= 1 { 130 } else { 50 });
        let direction = player.direction();
        match Attack::new(player, player.weapon()) {
            Attack::Swing(square) => {
                // A bracket at each far corner shows exactly what a swing will hit.
                for side in [direction.perp(), -direction.perp()] {
                    let corner =
                        camera.on_screen(square.at + (direction + side) * square.side / 2.0);
                    screen.line(corner, corner - side * 7.0 * zoom, 1.2, paint);
                    screen.line(corner, corner - direction * 7.0 * zoom, 1.2, paint);
                }
            }
            _ => {
                let dots = if player.weapon() == Weapon::Sniper {
                    60
                } else if player.weapon() == Weapon::Flamethrower {
                    6
                } else {
                    16
                };
                for distance in (0..dots).map(|dot| (30.0 + dot as f32 * 9.0) * zoom) {
                    screen.line(
                        at + direction * distance,
                        at + direction * (distance + 3.0 * zoom),
                        1.1,
                        paint,
                    );
                }
            }
        }
    }

    /// Draws a player, standing or fallen.
    pub fn draw(&self, number: usize, player: &Player, frame: &Frame, screen: &mut Canvas) {
        let (at, zoom) = (frame.camera.on_screen(player.body.at), frame.camera.zoom());
        // Never much smaller than in the campaign, or they would be lost in a horde.
        let pose = Pose { degrees: player.facing, ..Pose::PLAIN }.scaled(zoom.max(0.8));
        if !player.body.alive() {
            let swaps = [(PURPLE[1], COLORS[number]), (GREEN[2], EARTH[3])];
            return art::CORPSE.draw(screen, at.as_ivec2(), &Pose { swaps: &swaps, ..pose });
        }
        // A dark pool and a bright ring, over the crowd, so that they can always be found in it.
        screen.disc(at, 12.0 + 4.0 * zoom, Paint::Tint(INK, if zoom < 1.0 { 130 } else { 50 }));
        screen.ring(at, 10.0 + 4.0 * zoom, 1.5, Paint::Solid(COLORS[number]));
        let hurt = self.pain > 0.7 && frame.flash > 0;
        self.draw_posed(
            number,
            player.weapon(),
            at,
            if hurt { pose.tinted(RED[2], frame.flash * 3 / 4) } else { pose },
            screen,
        );
        // The endless shield of a showcase is not drawn.
        if (1..=START_SHIELD).contains(&player.shield) {
            let fading = player.shield.min(30) * 4;
            screen.ring(
                at,
                13.0 + 4.0 * zoom + (frame.now / 8 % 2) as f32,
                1.5,
                Paint::Tint(BLUE[4], fading),
            );
        }
        if let Some(clip) = player.weapon().row().clip.filter(|_| player.reloading > 0) {
            let bar = rect(at.x as i32 - 10, at.y as i32 - 21, 20, 3);
            style::bar_track(screen, bar);
            style::bar(screen, bar, 1.0 - share(player.reloading, clip.reload), BONE);
        }
    }

    /// Draws a player with `weapon`, as the animation stands.
    pub fn draw_posed(
        &self,
        number: usize,
        weapon: Weapon,
        at: Vec2,
        pose: Pose,
        screen: &mut Canvas,
    ) {
        let (stride, side) = (heading(self.gait_degrees).y, if self.backhand { -1.0 } else { 1.0 });
        let (swing, recoil) = match weapon.row().hitbox {
            // The weapon crosses the whole square within the first three ticks, and drifts back.
            Hitbox::Square { .. } => {
                (side * heading(self.follow_through.powi(2) * 250.0).y * 75.0, 0.0)
            }
            Hitbox::Cone { .. } => (0.0, self.follow_through * side * 0.6),
            Hitbox::Bullet { pierces, .. } => {
                (0.0, self.follow_through * if pierces { 6.0 } else { 3.0 })
            }
        };
        let transforms = [
            part_transform("left_foot", 0.0, stride * 6.0, 0.0),
            part_transform("right_foot", 0.0, stride * -6.0, 0.0),
            part_transform("torso", swing * 0.5 - stride * 7.0, -recoil * 0.4, 0.0),
            part_transform("hat", stride * 14.0, 0.0, 0.0),
            part_transform(WEAPON_PARTS[weapon as usize], swing, -recoil, 0.0),
        ];
        let mut hidden = WEAPON_PARTS;
        hidden[weapon as usize] = OTHER_HATS[number];
        art::HUNTER.draw(
            screen,
            at.as_ivec2(),
            &Pose { transforms: &transforms, hidden: &hidden, swaps: SWAPS[number], ..pose },
        );
    }
}

fn share(part: Ticks, whole: Ticks) -> f32 {
    part as f32 / whole as f32
}
