//! The hunters: a body that walks and turns its back, and a weapon that turns about the hand.

use super::{WALK_FRAMES, facing, stride};
use crate::engine::geometry::{IVec2, Vec2, heading, vec2};
use crate::engine::gfx::art::part_transform;
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GOLD, GREY, INK, PURPLE};
use crate::engine::gfx::sheet::{degrees_at, nearest_angle};
use crate::engine::gfx::{Canvas, Color, Drawing, Paint, Pose};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::Weapon;

/// The four characters.
pub static CHARACTERS: [&Drawing; 4] = [&art::MEDIC, &art::RANGER, &art::FIREMAN, &art::GRANNY];
/// Each player's own colour.
pub const PLAYER_COLORS: [Color; 4] = [BLUE[3], GOLD, PURPLE[2], BONE];
/// Turns the clothes to each player's colour.
static CLOTHES: [&[(Color, Color)]; 4] = [
    &[],
    &[(BLUE[1], FIRE[1]), (BLUE[3], GOLD)],
    &[(BLUE[1], PURPLE[1]), (BLUE[3], PURPLE[2])],
    &[(BLUE[1], GREY[4]), (BLUE[3], BONE)],
];
const WEAPON_ANGLES: usize = 32;
/// How far below the hips the feet are, in the art's pixels.
pub const FEET_PIXELS: f32 = 9.0;
/// How far a hunter walks in one frame of the walk cycle, in the art's pixels.
const PIXELS_PER_FRAME: f32 = 8.0;

/// How a weapon is held. Lengths are in the art's pixels.
struct Grip {
    art: &'static Drawing,
    /// From the body to the hand.
    reach: f32,
    /// From the hand to the tip.
    length: f32,
    /// How far to one side of the aim it rests between swings. A gun has 0.
    rest_degrees: f32,
    recoil: f32,
}

fn grip(weapon: Weapon) -> Grip {
    let (art, reach, length, rest_degrees, recoil) = match weapon {
        Weapon::Club => (&art::HELD_CLUB, 6.0, 22.0, 100.0, 0.0),
        Weapon::Katana => (&art::HELD_KATANA, 5.0, 25.0, 130.0, 0.0),
        Weapon::Excalibur => (&art::HELD_EXCALIBUR, 6.0, 31.0, 65.0, 0.0),
        Weapon::Handgun => (&art::HELD_HANDGUN, 8.0, 11.0, 0.0, 3.0),
        Weapon::Flamethrower => (&art::HELD_FLAMETHROWER, 2.0, 17.0, 0.0, 1.0),
        Weapon::Semiautomatic => (&art::HELD_SEMIAUTOMATIC, 3.0, 18.0, 0.0, 2.5),
        Weapon::Sniper => (&art::HELD_SNIPER, 3.0, 26.0, 0.0, 6.0),
    };
    Grip { art, reach, length, rest_degrees, recoil }
}

/// How far a weapon's tip is from its holder's hips, in the art's pixels.
pub fn muzzle_pixels(weapon: Weapon) -> f32 {
    let Grip { reach, length, .. } = grip(weapon);
    reach + length
}

/// Who a hunter is, and what they are doing.
#[derive(Clone, Copy)]
pub struct Figure {
    /// An index into [`CHARACTERS`].
    pub character: usize,
    /// Whose colour they wear.
    pub player: usize,
    /// What they hold.
    pub weapon: Weapon,
    /// Where they aim, clockwise from east.
    pub aim_degrees: f32,
}

/// The state of one hunter's animation.
#[derive(Clone, Copy, Default)]
pub struct Animation {
    /// How many frames of the walk cycle have gone by. It is 0 while they stand.
    walked_frames: f32,
    age: u32,
    /// From 1 on the tick of an attack down to 0.
    pub follow_through: f32,
    /// Swings go one way and then the other.
    pub backhand: bool,
}

impl Animation {
    /// Starts a swing or a recoil.
    pub fn attacked(&mut self) {
        (self.follow_through, self.backhand) = (1.0, !self.backhand);
    }

    /// Moves on by a tick, in which they walked this many of the art's pixels. True when a foot
    /// comes down.
    pub fn tick(&mut self, moved_pixels: f32) -> bool {
        let before = self.walk_frame();
        // Any faster, and the legs would be a blur.
        let step = (moved_pixels / PIXELS_PER_FRAME).min(0.25);
        self.walked_frames = if step > 0.0 { self.walked_frames.max(1.0) + step } else { 0.0 };
        self.age = self.age.wrapping_add(1);
        self.follow_through *= 0.84;
        before != self.walk_frame() && stride(self.walk_frame()) != 0.0
    }

    fn walk_frame(&self) -> usize {
        self.walked_frames as usize % WALK_FRAMES
    }
}

impl Figure {
    /// Draws them standing, with their hips at `at`. `pose` gives the size, outline and tint.
    pub fn draw(&self, animation: &Animation, at: IVec2, pose: Pose, canvas: &mut Canvas) {
        let aim = heading(self.aim_degrees);
        let (body, away) = (facing(pose, aim.x < 0.0), aim.y < -0.6);
        let tank = |canvas: &mut Canvas| {
            if self.weapon == Weapon::Flamethrower {
                let across = if away { 6.0 * body.scale.x } else { 0.0 };
                art::FUEL_TANK.draw(canvas, at + vec2(across, 0.0).as_ivec2(), &body);
            }
        };
        // A raised weapon goes behind the head, so that the face is never hidden.
        let weapon_behind = heading(self.weapon_degrees(animation)).y < -0.35;
        if weapon_behind {
            self.draw_weapon(animation, at, pose, canvas);
        }
        if !away {
            tank(canvas);
        }
        self.draw_body(animation, away, at, body, canvas);
        if away {
            tank(canvas);
        }
        if !weapon_behind {
            self.draw_weapon(animation, at, pose, canvas);
        }
    }

    /// Draws them lying on their back.
    pub fn draw_fallen(&self, at: IVec2, pose: Pose, canvas: &mut Canvas) {
        self.draw_body(&Animation::default(), false, at, Pose { degrees: -90.0, ..pose }, canvas);
    }

    /// Draws their head alone, with its middle at `centre`.
    pub fn draw_head(&self, centre: IVec2, pose: Pose, canvas: &mut Canvas) {
        let hidden = &["nape", "torso", "chest", "tail", "far_leg", "near_leg"];
        let at = centre + (vec2(0.0, 12.0) * pose.scale).as_ivec2();
        let swaps = CLOTHES[self.player];
        CHARACTERS[self.character].draw(canvas, at, &Pose { hidden, swaps, ..pose });
    }

    fn draw_body(&self, state: &Animation, away: bool, at: IVec2, pose: Pose, canvas: &mut Canvas) {
        let stride = stride(state.walk_frame());
        let breathing = state.walked_frames == 0.0 && state.age % 64 > 40;
        // One whole pixel at any size, or the face would shimmer.
        let nod = if stride != 0.0 || breathing { 1.0 / pose.scale.y } else { 0.0 };
        let transforms = [
            part_transform("near_leg", stride * -42.0, 0.0, stride.min(0.0)),
            part_transform("far_leg", stride * 42.0, 0.0, (-stride).min(0.0)),
            part_transform("tail", stride * 20.0, 0.0, nod),
            part_transform("head", 0.0, 0.0, nod),
            part_transform("face", 0.0, 0.0, nod),
            part_transform("nape", 0.0, 0.0, nod),
        ];
        let hidden: &[_] = if away { &["face", "chest"] } else { &["nape"] };
        let pose = Pose { transforms: &transforms, hidden, swaps: CLOTHES[self.player], ..pose };
        CHARACTERS[self.character].draw(canvas, at, &pose);
    }

    /// A blade whips across the aim in its first ticks, and rests on the far side.
    fn weapon_degrees(&self, animation: &Animation) -> f32 {
        let faces_left = heading(self.aim_degrees).x < 0.0;
        let side = if animation.backhand != faces_left { 1.0 } else { -1.0 };
        let crossed = 1.0 - 1.4 * animation.follow_through.powi(3);
        self.aim_degrees + side * crossed * grip(self.weapon).rest_degrees
    }

    fn draw_weapon(&self, animation: &Animation, at: IVec2, pose: Pose, canvas: &mut Canvas) {
        let (grip, aim) = (grip(self.weapon), heading(self.aim_degrees));
        let angle = nearest_angle(self.weapon_degrees(animation), WEAPON_ANGLES);
        let degrees = degrees_at(angle, WEAPON_ANGLES);
        let along = (aim + heading(degrees) * 0.4).normalize_or(aim);
        let hand = along * (grip.reach - grip.recoil * animation.follow_through) * pose.scale;
        // Flipped when it points left, or it would be upside down.
        let scale = pose.scale * vec2(1.0, aim.x.signum());
        grip.art.draw(canvas, at + hand.round().as_ivec2(), &Pose { degrees, scale, ..pose });
    }
}

/// Draws the shadow of a hunter of this `scale` whose hips are at `at`.
pub fn draw_shadow(at: Vec2, scale: f32, canvas: &mut Canvas) {
    let feet = at + vec2(0.0, FEET_PIXELS * scale);
    canvas.ellipse(feet, vec2(9.0, 3.5) * scale, Paint::Tint(INK, 130));
}
