//! Draws the dead in two passes: the mass of walkers before the light is applied, and all that
//! must stand out from it afterwards. The crowd keeps its bodies in rows from the top, which is
//! the order that the painter's algorithm needs.

use super::assets::art;
use super::camera::{Frame, PIXELS_PER_METRE};
use super::figures::draw_undead;
use crate::engine::geometry::{IVec2, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GREEN, GREY, INK, PURPLE, RED, mix};
use crate::engine::gfx::sheet::SpriteSheet;
use crate::engine::gfx::{Canvas, Color, Paint, Pose, Sprite};
use crate::games::zombie_smash::figures::undead::Stance;
use crate::games::zombie_smash::figures::{WALK_FRAMES, facing};
use crate::games::zombie_smash::horde::data::Breed;
use crate::games::zombie_smash::horde::rules::{Action, Condition, Zombie};

/// A walker's skin, shirt and trousers differ little in brightness, and its outline is not black.
/// With more contrast, a thousand of them would look like static.
const SKIN: Color = 0x7ba468;
const SHIRTS: [Color; 3] = [0x4c6450, 0x505c5c, 0x585e4c];
const OUTLINE: Color = 0x263a34;
/// The pressure at which walkers throw up their arms.
const CRUSH: f32 = 0.5;
/// A body that is thrown faster than this, in metres a tick, leaves the ground.
const LIFT_SPEED: f32 = 0.02;

/// The walk cycle, and then arms raised, and then half out of the ground.
const STANCES: usize = WALK_FRAMES + 2;
const REARING: usize = WALK_FRAMES;
const RISING: usize = WALK_FRAMES + 1;
/// Right or left. None turns its back, since it is the faces that make the mass a crowd.
const FACINGS: usize = 2;
const FLAME_FRAMES: usize = 4;

/// What is done to a walker's colours. The first few are its shirts.
mod coat {
    pub const HASTED: usize = super::SHIRTS.len();
    pub const HIT: usize = HASTED + 1;
    pub const BURNING: usize = HASTED + 2;
    pub const FROZEN: usize = HASTED + 3;
    pub const TURNED: usize = HASTED + 4;
    pub const COUNT: usize = HASTED + 5;
}

pub struct CrowdSprites {
    walkers: SpriteSheet,
    flames: SpriteSheet,
}

impl CrowdSprites {
    pub fn new() -> Self {
        Self {
            walkers: SpriteSheet::new(coat::COUNT * FACINGS * STANCES, 1.0, bake_walker),
            flames: SpriteSheet::new(FLAME_FRAMES, 1.0, bake_flame),
        }
    }

    /// Draws the ordinary walkers.
    pub fn draw_mass(&self, frame: &Frame, screen: &mut Canvas) {
        self.walkers.bake_ahead();
        self.flames.bake_ahead();
        let crowd = &frame.game.crowd;
        for index in crowd.touching(frame.camera.area_seen(4)) {
            let zombie = &crowd.members()[index];
            if !stands_out(zombie) {
                self.draw_walker(index, zombie, frame, screen);
            }
        }
    }

    /// Draws the special breeds, and the walkers that burn, are frozen or have been turned.
    pub fn draw_standouts(&self, frame: &Frame, screen: &mut Canvas) {
        let crowd = &frame.game.crowd;
        for index in crowd.touching(frame.camera.area_seen(30)) {
            let zombie = &crowd.members()[index];
            if !stands_out(zombie) || zombie.breed.is_boss() {
                continue;
            }
            let at = frame.camera.pixel(crowd.position(index));
            match zombie.breed {
                Breed::Walker => self.draw_walker(index, zombie, frame, screen),
                _ => draw_special(zombie, at, frame, screen),
            }
            if zombie.burning_beats > 0 && zombie.action != Action::Hidden {
                self.flame(frame.now / 5 + u32::from(zombie.id)).draw(screen, at - ivec2(0, 3));
            }
        }
    }

    /// One frame of a small flame, with its origin at its foot.
    pub fn flame(&self, step: u32) -> &Sprite {
        self.flames.get(step as usize % FLAME_FRAMES)
    }

    #[inline]
    fn draw_walker(&self, index: usize, zombie: &Zombie, frame: &Frame, screen: &mut Canvas) {
        let crowd = &frame.game.crowd;
        let mut at = frame.camera.pixel(crowd.position(index));
        let id = usize::from(zombie.id);
        let coat = match zombie.condition {
            Condition::Frozen => coat::FROZEN,
            Condition::Turned => coat::TURNED,
            _ if zombie.burning_beats > 0 => coat::BURNING,
            _ if zombie.flash_beats > 0 && frame.flash > 0 => coat::HIT,
            Condition::Hasted => coat::HASTED,
            Condition::Normal => id % SHIRTS.len(),
        };
        let speed_squared = zombie.velocity.length_squared();
        let stance = if coat == coat::FROZEN {
            id % 2 * REARING
        } else if speed_squared > LIFT_SPEED * LIFT_SPEED {
            at.y -= (speed_squared.sqrt() * 110.0).min(12.0) as i32;
            REARING
        } else if zombie.action == Action::Rising {
            RISING
        } else if zombie.action == Action::WindingUp || crowd.pressure(index) > CRUSH {
            REARING
        } else {
            // Neighbours are nearly in step, so their nodding rolls across the crowd in waves.
            let ground = at - frame.camera.offset;
            let phase = (ground.x + ground.y * 2) as usize / 6 + id % 8;
            let pace = if coat == coat::HASTED { 3 } else { 1 };
            (frame.now as usize * pace + phase) / 14 % WALK_FRAMES
        };
        let facing = usize::from(zombie.heading.x < 0.0);
        self.walkers.get((coat * FACINGS + facing) * STANCES + stance).draw(screen, at);
    }
}

/// Draws the boss, who must not be lost under all that is thrown at it.
pub fn draw_boss(frame: &Frame, screen: &mut Canvas) {
    let crowd = &frame.game.crowd;
    for &index in crowd.large().iter().filter(|&&index| crowd.members()[index].breed.is_boss()) {
        draw_special(
            &crowd.members()[index],
            frame.camera.pixel(crowd.position(index)),
            frame,
            screen,
        );
    }
}

#[inline]
fn stands_out(zombie: &Zombie) -> bool {
    zombie.breed != Breed::Walker
        || zombie.burning_beats > 0
        || matches!(zombie.condition, Condition::Frozen | Condition::Turned)
}

/// The colours of a walker who wears this shirt. The last is that of its eyes.
pub fn walker_colors(shirt: usize) -> [(Color, Color); 4] {
    let shirt = SHIRTS[shirt % SHIRTS.len()];
    let (trousers, eyes) = (mix(shirt, OUTLINE, 130), mix(SKIN, OUTLINE, 200));
    [(GREEN[2], SKIN), (PURPLE[1], shirt), (GREY[2], trousers), (GREEN[0], eyes)]
}

/// Sprites are indexed by coat, then facing, then stance.
fn bake_walker(index: usize, _scale: f32) -> Sprite {
    let (coat, way, stance) =
        (index / STANCES / FACINGS, index / STANCES % FACINGS, index % STANCES);
    let (tint, outline) = match coat {
        coat::HASTED => ((FIRE[2], 36), OUTLINE),
        coat::HIT => ((BONE, 130), OUTLINE),
        coat::BURNING => ((FIRE[0], 200), RED[0]),
        coat::FROZEN => ((BLUE[4], 165), BLUE[1]),
        coat::TURNED => ((PURPLE[3], 190), PURPLE[1]),
        _ => ((INK, 0), OUTLINE),
    };
    let pose = facing(Pose { tint, outline, ..Pose::PLAIN }, way == 1);
    let mut hidden = if coat == 1 { vec![] } else { vec!["hair"] };
    let mut transforms = match stance {
        REARING | RISING => Stance::Rearing,
        frame => Stance::Walking(frame),
    }
    .transforms(&pose);
    if stance == RISING {
        hidden.extend(["torso", "near_leg", "far_leg"]);
        transforms.iter_mut().for_each(|part| part.slide.y += 6.0);
    }
    let mut swaps = walker_colors(coat);
    if coat == coat::HASTED {
        swaps[3].1 = RED[2];
    }
    let swaps = &swaps;
    art::WALKER.bake(&Pose { transforms: &transforms, hidden: &hidden, swaps, ..pose })
}

fn bake_flame(frame: usize, _scale: f32) -> Sprite {
    let scale = [vec2(1.0, 1.0), vec2(-0.9, 1.25), vec2(-1.0, 0.9), vec2(0.85, 1.15)][frame];
    art::FLAME.bake(&Pose { scale, outline: RED[2], ..Pose::PLAIN })
}

fn draw_special(zombie: &Zombie, at: IVec2, frame: &Frame, screen: &mut Canvas) {
    let (breed, step) = (zombie.breed, frame.now + u32::from(zombie.id) * 7);
    let radius = breed.row().radius * PIXELS_PER_METRE;
    let feet = at.as_vec2() + vec2(0.0, radius * if breed.is_boss() { 1.25 } else { 1.0 });
    if matches!(zombie.action, Action::Hidden | Action::Rising) {
        let shudder = ivec2((step / 4 % 2) as i32, 0);
        art::MOUND.stamp(screen, feet.as_ivec2() + shudder, (radius / 4.0).round());
        if zombie.action == Action::Hidden {
            return;
        }
    }
    let is_fast = breed == Breed::Runner || zombie.action == Action::Charging;
    let stance = match zombie.action {
        _ if zombie.condition == Condition::Frozen => Stance::Walking(0),
        Action::Walking | Action::Charging => {
            Stance::Walking((step / if is_fast { 4 } else { 10 }) as usize % WALK_FRAMES)
        }
        _ => Stance::Rearing,
    };
    let tint = match zombie.condition {
        Condition::Frozen => (BLUE[4], 165),
        Condition::Turned => (PURPLE[3], 170),
        // A boss is hit all the time, and would never be anything but white.
        _ if zombie.flash_beats > 0 => (BONE, frame.flash / if breed.is_boss() { 6 } else { 2 }),
        _ => (INK, 0),
    };
    let is_attacking =
        matches!(zombie.action, Action::Bracing | Action::Charging | Action::Casting);
    let outline = if is_attacking { RED[2] } else { INK };
    let pose = facing(Pose { tint, outline, ..Pose::PLAIN }, zombie.heading.x < 0.0);
    let shield = |screen: &mut Canvas| {
        art::RIOT_SHIELD.draw(screen, at + (zombie.heading * vec2(5.0, 3.0)).as_ivec2(), &pose);
    };
    if radius > 10.0 {
        screen.ellipse(feet, vec2(radius * 1.3, radius * 0.45), Paint::Tint(INK, 150));
    }
    let (has_shield, faces_away) = (breed == Breed::RiotCop, zombie.heading.y < -0.3);
    if has_shield && faces_away {
        shield(screen);
    }
    draw_undead(breed, stance, at, pose, screen);
    if has_shield && !faces_away {
        shield(screen);
    }
}
