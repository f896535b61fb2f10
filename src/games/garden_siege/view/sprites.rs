//! The baked sprites, and the poses that they are baked in.

use super::drawings;
use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::gfx::art::{PartTransform, part_transform};
use crate::engine::gfx::palette::{BLUE, BONE, GREEN, PURPLE, mix};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at, nearest_angle};
use crate::engine::gfx::{Canvas, Color, Paint, Pose, Rect, Sprite, rect};
use crate::games::garden_siege::data::{Behaviour, BodyType, Item, Plant, Projectile, ZombieKind};
use crate::games::garden_siege::rules::Loot;

/// One step of a walk: how far the legs swing, and how far the body dips.
const fn stride(degrees: f32, dip: f32) -> [PartTransform; 8] {
    [
        part_transform("front_leg", degrees, 0.0, 0.0),
        part_transform("back_leg", -degrees, 0.0, 0.0),
        part_transform("front_arm", -degrees * 0.3, 0.0, dip),
        part_transform("back_arm", degrees * 0.3, 0.0, dip),
        part_transform("head", 0.0, 0.0, dip),
        part_transform("gear", 0.0, 0.0, dip),
        part_transform("front_wheel", degrees + dip * 45.0, 0.0, 0.0),
        part_transform("back_wheel", degrees + dip * 45.0, 0.0, 0.0),
    ]
}

/// Arms raised by this much, and the head thrust forward.
const fn lunge(degrees: f32, thrust: f32) -> [PartTransform; 4] {
    [
        part_transform("front_arm", degrees, thrust, 0.0),
        part_transform("back_arm", degrees, thrust, 0.0),
        part_transform("head", 0.0, thrust, 0.0),
        part_transform("gear", 0.0, thrust, 0.0),
    ]
}

/// The frames of everyone who has legs or wheels: four of a walk, a wind-up and a blow.
pub static FRAMES: [&[PartTransform]; 6] = [
    &stride(28.0, 1.0),
    &stride(0.0, 0.0),
    &stride(-28.0, 1.0),
    &stride(-5.0, 0.0),
    &lunge(-75.0, -2.0),
    &lunge(30.0, 3.0),
];
pub const WALK_FRAMES: usize = 4;
pub const WIND_UP: usize = 4;
pub const BLOW: usize = 5;

/// A plant's frames, each as its lean in degrees and its stretch: four of a sway, and a recoil.
const SWAY: [(f32, Vec2); 5] = [
    (0.0, Vec2::ONE),
    (3.0, vec2(1.0, 1.04)),
    (0.0, vec2(1.03, 0.97)),
    (-3.0, vec2(1.0, 1.04)),
    (-9.0, vec2(1.14, 0.86)),
];
pub const RECOIL: usize = 4;

const PROJECTILE_ANGLES: usize = 16;
const ICE_PATTERNS: usize = 12;
/// The size of a small icon, against a whole one.
const SMALL: f32 = 0.7;
/// How a slowed zombie is tinted.
const CHILLED: u32 = 120;

/// How a zombie looks in one frame.
#[derive(Clone, Copy)]
pub struct ZombieFrame {
    pub kind: ZombieKind,
    pub frame: usize,
    pub faces_left: bool,
    /// Without its gear, or for a Shambler, in its other shirt.
    pub bare: bool,
    pub slowed: bool,
}

/// The plain pose, facing one way or the other.
pub fn facing(left: bool) -> Pose<'static> {
    Pose { scale: vec2(if left { -1.0 } else { 1.0 }, 1.0), ..Pose::PLAIN }
}

/// A plant's pose in one of its frames.
pub fn swaying(frame: usize, left: bool) -> Pose<'static> {
    let (pose, (lean, stretch)) = (facing(left), SWAY[frame]);
    Pose { degrees: lean * pose.scale.x, scale: pose.scale * stretch, ..pose }
}

/// Every sheet.
pub struct Sprites {
    zombies: SpriteSheet,
    plants: SpriteSheet,
    items: SpriteSheet,
    projectiles: SpriteSheet,
    loot: SpriteSheet,
    ice: SpriteSheet,
}

impl Sprites {
    pub fn new() -> Self {
        Self {
            zombies: SpriteSheet::new(
                ZombieKind::CryptBaron as usize * FRAMES.len() * 8,
                1.0,
                bake_zombie,
            ),
            plants: SpriteSheet::new(Plant::COUNT * SWAY.len() * 2, 1.0, bake_plant),
            items: SpriteSheet::new(Item::COUNT * 2, 1.0, bake_item),
            projectiles: SpriteSheet::new(
                (drawings::PROJECTILES.len() + 1) * PROJECTILE_ANGLES,
                1.0,
                bake_projectile,
            ),
            ice: SpriteSheet::new(ICE_PATTERNS, 1.0, bake_ice),
            loot: SpriteSheet::new(drawings::LOOT.len(), 1.0, |n, _| {
                drawings::LOOT[n].bake(&Pose::PLAIN)
            }),
        }
    }

    pub fn bake_ahead(&self) {
        for sheet in [&self.zombies, &self.projectiles, &self.loot, &self.ice] {
            sheet.bake_ahead();
        }
    }

    /// A run shows only a few of the plants, so each is baked as a wave that has it begins.
    pub fn bake_plant_ahead(&self, plant: Plant) {
        for frame in 0..SWAY.len() {
            for faces_left in [false, true] {
                self.plant(plant, frame, faces_left);
            }
        }
    }

    pub fn ice(&self, pattern: usize) -> &Sprite {
        self.ice.get(pattern % ICE_PATTERNS)
    }

    /// Any zombie but the boss.
    pub fn zombie(&self, frame: ZombieFrame) -> &Sprite {
        let flags = usize::from(frame.faces_left) | usize::from(frame.bare) << 1;
        let pose = frame.kind as usize * FRAMES.len() + frame.frame;
        self.zombies.get(pose * 8 + (flags | usize::from(frame.slowed) << 2))
    }

    pub fn plant(&self, plant: Plant, frame: usize, faces_left: bool) -> &Sprite {
        self.plants.get((plant as usize * SWAY.len() + frame) * 2 + usize::from(faces_left))
    }

    /// Draws a plant with its middle at `centre`.
    pub fn draw_plant(&self, plant: Plant, centre: IVec2, screen: &mut Canvas) {
        self.plant(plant, 0, false).draw(screen, centre + ivec2(0, 13));
    }

    pub fn item(&self, item: Item, small: bool) -> &Sprite {
        self.items.get(item as usize * 2 + usize::from(small))
    }

    pub fn projectile(&self, projectile: Projectile, frosty: bool, degrees: f32) -> &Sprite {
        let kind = if frosty { drawings::PROJECTILES.len() } else { projectile as usize };
        self.projectiles.get(kind * PROJECTILE_ANGLES + nearest_angle(degrees, PROJECTILE_ANGLES))
    }

    pub fn loot(&self, loot: Loot) -> &Sprite {
        self.loot.get(loot as usize)
    }
}

fn bake_zombie(index: usize, _: f32) -> Sprite {
    let (pose, [faces_left, bare, slowed]) = (index / 8, [1, 2, 4].map(|bit| index & bit != 0));
    let kind = ZombieKind::ALL[pose / FRAMES.len()];
    let row = kind.row();
    let has_gear =
        row.gear.is_some() || row.body_type == BodyType::Flyer || row.behaviour == Behaviour::Vault;
    if bare && !has_gear && kind != ZombieKind::Shambler {
        return Sprite::default();
    }
    let pose = Pose {
        transforms: FRAMES[pose % FRAMES.len()],
        hidden: if bare { &["gear"] } else { &[] },
        swaps: if bare && !has_gear { &[(PURPLE[1], BLUE[2]), (PURPLE[0], BLUE[0])] } else { &[] },
        ..facing(faces_left)
    };
    drawings::zombie(kind).bake(&pose.tinted(BLUE[3], if slowed { CHILLED } else { 0 }))
}

/// One tile of ice: four slabs and a glint, which differ with `pattern`.
pub fn paint_ice(
    centre: IVec2,
    pattern: usize,
    paint: impl Fn(Color) -> Paint,
    canvas: &mut Canvas,
) {
    let (third, quarter) = (pattern as i32 % 3, pattern as i32 % 4);
    for (x, height) in [(-12, 22), (-4, 26), (4, 24), (12, 26)] {
        let slab = Rect::around(centre + IVec2::X * x, 8, height - third * 2);
        canvas.fill(slab, paint(mix(BLUE[4], GREEN[2], 85)));
    }
    canvas.fill(rect(centre.x - 12 + third * 4, centre.y - 7 + quarter * 4, 12, 1), paint(BONE));
}

fn bake_ice(pattern: usize, _: f32) -> Sprite {
    let (mut canvas, centre) = (Canvas::new(32, 32), ivec2(16, 16));
    paint_ice(centre, pattern, Paint::Solid, &mut canvas);
    Sprite::new(&canvas, centre)
}

fn bake_plant(index: usize, _: f32) -> Sprite {
    let (plant, frame) = (Plant::ALL[index / 2 / SWAY.len()], index / 2 % SWAY.len());
    drawings::plant(plant).bake(&swaying(frame, index % 2 == 1))
}

fn bake_item(index: usize, _: f32) -> Sprite {
    let scale = if index % 2 == 1 { SMALL } else { 1.0 };
    drawings::item(Item::ALL[index / 2]).bake(&Pose::PLAIN.scaled(scale))
}

/// After the projectiles themselves comes a frosty pea.
fn bake_projectile(index: usize, _: f32) -> Sprite {
    let pose = Pose { degrees: degrees_at(index, PROJECTILE_ANGLES), ..Pose::PLAIN };
    match drawings::PROJECTILES.get(index / PROJECTILE_ANGLES) {
        Some(projectile) => projectile.bake(&pose),
        None => drawings::PROJECTILES[0]
            .bake(&Pose { swaps: &[(GREEN[3], BLUE[3]), (BONE, BLUE[4])], ..pose }),
    }
}
