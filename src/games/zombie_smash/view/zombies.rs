//! How zombies look. The crowd is baked sprites; one that has just been hit is drawn afresh, so
//! that it can flash and squash.

use super::camera::Camera;
use crate::engine::geometry::{IVec2, degrees_of, heading, vec2};
use crate::engine::gfx::art::{PartTransform, part_transform};
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GREEN, GREY, INK, PURPLE, RED, mix};
use crate::engine::gfx::sheet::{SpriteSheet, degrees_at, nearest_angle};
use crate::engine::gfx::{Canvas, Color, Paint, Pose, SCREEN, Sprite, rect};
use crate::engine::time::{Ticks, ticks};
use crate::games::zombie_smash::assets::art;
use crate::games::zombie_smash::data::{RISING, WIND_UP, Weapon};
use crate::games::zombie_smash::rules::{Battle, Hit, Kind, Zombie};

const ANGLES: usize = 32;
const FLINCH: Ticks = 9;
const HEALTH_BAR_SHOWN: Ticks = ticks(2.5);
/// How many zombies' wounds are remembered at once. One that is forgotten just looks unhurt.
const MAX_HIT_MARKS: usize = 512;

/// One zombie's clothes and hair.
pub struct Outfit {
    pub swaps: [(Color, Color); 2],
    hidden: [&'static str; 3],
}

const fn outfit(shirt: Color, shade: Color, hidden: [&'static str; 3]) -> Outfit {
    Outfit { swaps: [(PURPLE[1], shirt), (PURPLE[0], shade)], hidden }
}

pub static OUTFITS: [Outfit; 6] = [
    outfit(PURPLE[1], PURPLE[0], ["hair", "locks", "stitches"]),
    outfit(GREY[4], GREY[3], ["brain", "locks", "stitches"]),
    outfit(EARTH[1], EARTH[0], ["hair", "locks", "brain"]),
    outfit(BLUE[2], GREEN[0], ["hair", "brain", "stitches"]),
    outfit(RED[1], RED[0], ["brain", "locks", "stitches"]),
    outfit(GREY[3], GREY[2], ["hair", "locks", "stitches"]),
];

/// Which outfit the zombie with this id wears.
pub fn outfit_of(id: u32) -> usize {
    id as usize % OUTFITS.len()
}

/// The stances that are baked: three for walking and two for a blow. The two for rising are rare
/// enough to be drawn afresh.
const STANCES: usize = 5;
const WALK_CYCLE: [usize; 4] = [0, 1, 2, 1];
const REARING: usize = 3;
const STRIKING: usize = 4;
const CLAWING: usize = 5;
const HEAVING: usize = 6;

/// How the parts are bent, for a `stride` from -1 to 1 and with the arms `spread` degrees apart.
fn limbs(stride: f32, spread: f32, lunge: f32) -> [PartTransform; 10] {
    let on_head = |part| part_transform(part, stride * 12.0, lunge, stride * 0.6);
    [
        part_transform("left_foot", 0.0, stride * 5.5 - 1.0, 0.0),
        part_transform("right_foot", 0.0, stride * -5.5 - 1.0, 0.0),
        part_transform("left_arm", stride * 9.0 - spread, lunge - stride * 1.4, 0.0),
        part_transform("right_arm", stride * 9.0 + spread, lunge + stride * 1.4, 0.0),
        part_transform("cape", stride * -7.0, 0.0, 0.0),
        on_head("head"),
        on_head("hair"),
        on_head("brain"),
        on_head("locks"),
        on_head("stitches"),
    ]
}

/// What has lately happened to one zombie.
#[derive(Clone, Copy, Default)]
struct HitMarks {
    id: u32,
    flinch_until: Ticks,
    bar_until: Ticks,
    /// How burnt it is, in 256ths.
    char: u32,
}

/// Everything needed to draw the zombies.
pub struct ZombieSprites {
    sprites: SpriteSheet,
    shadow: Sprite,
    marks: Vec<HitMarks>,
    zoom: f32,
}

/// What drawing one zombie needs to know of the frame.
pub struct Frame<'a> {
    pub battle: &'a Battle,
    pub camera: &'a Camera,
    pub now: Ticks,
    /// How strong a flash is, in 256ths.
    pub flash: u32,
}

impl ZombieSprites {
    pub fn new(zoom: f32) -> Self {
        let sprites = SpriteSheet::new(OUTFITS.len() * STANCES * ANGLES, zoom, bake);
        let mut shadow = Canvas::new(24, 24);
        shadow.ellipse(
            vec2(12.0, 12.0) + vec2(1.5, 3.0) * zoom,
            vec2(8.5, 7.5) * zoom,
            Paint::Solid(mix(INK, GREY[1], 90)),
        );
        Self {
            sprites,
            shadow: Sprite::new(&shadow, IVec2::splat(12)),
            marks: vec![HitMarks::default(); MAX_HIT_MARKS],
            zoom,
        }
    }

    /// Notes a hit. Flame chars in place of flashing, so that nothing strobes.
    pub fn hit(&mut self, hit: &Hit, now: Ticks) {
        let marks = &mut self.marks[hit.id as usize % MAX_HIT_MARKS];
        if marks.id != hit.id {
            *marks = HitMarks { id: hit.id, ..HitMarks::default() };
        }
        marks.bar_until = now + HEALTH_BAR_SHOWN;
        match hit.weapon {
            Some(Weapon::Flamethrower) => marks.char = (marks.char + 2).min(170),
            // A hail of bullets flashes only now and then, for the same reason.
            _ if now >= marks.flinch_until + FLINCH => marks.flinch_until = now + FLINCH,
            _ => {}
        }
    }

    /// Draws every zombie in view, with all the shadows under all the bodies.
    pub fn draw(&self, frame: &Frame, screen: &mut Canvas) {
        self.sprites.bake_ahead();
        let Frame { battle, camera, .. } = frame;
        let view = camera.area_seen(SCREEN.grown(30));
        battle.zombies_in(&view, &mut |zombie| {
            self.shadow.draw(screen, camera.on_screen(zombie.body.at).as_ivec2())
        });
        battle.zombies_in(&view, &mut |zombie| self.draw_one(zombie, frame, screen));
    }

    fn draw_one(&self, zombie: &Zombie, frame: &Frame, screen: &mut Canvas) {
        let at = frame.camera.on_screen(zombie.body.at).as_ivec2();
        let way = frame.battle.nearest_player(zombie.body.at);
        let degrees = way.map_or((zombie.id % 36 * 10) as f32, |(_, way)| degrees_of(way));
        let marks = Some(self.marks[zombie.id as usize % MAX_HIT_MARKS])
            .filter(|marks| marks.id == zombie.id)
            .unwrap_or_default();
        let flinch = marks.flinch_until.saturating_sub(frame.now) as f32 / FLINCH as f32;
        let tint = if flinch > 0.5 && frame.flash > 0 {
            (BONE, frame.flash)
        } else {
            (GREY[1], marks.char)
        };
        let pose = Pose {
            degrees,
            scale: vec2(1.0 - 0.3 * flinch, 1.0 + 0.25 * flinch) * self.zoom,
            tint,
            ..Pose::PLAIN
        };
        if zombie.kind == Kind::Honcho {
            return draw_honcho(zombie, frame.now, at, pose, screen);
        }

        let (outfit, stance) = (outfit_of(zombie.id), stance(zombie, frame.now));
        if zombie.rising > 0 {
            let size = (zombie.rising.min(RISING - zombie.rising + 3) as f32 / 8.0).min(1.0);
            art::MOUND.stamp(screen, at, size * self.zoom);
        }
        if flinch > 0.0 || stance >= STANCES {
            with_walker(outfit, stance.max(REARING), pose, &mut |pose| {
                art::ZOMBIE.draw(screen, at, pose)
            });
        } else {
            let sprite = self
                .sprites
                .get((outfit * STANCES + stance) * ANGLES + nearest_angle(degrees, ANGLES));
            match marks.char {
                0 => sprite.draw(screen, at),
                char => sprite.draw_with(screen, at, &|color| {
                    if color == INK { INK } else { mix(color, EARTH[0], char) }
                }),
            }
        }
        if frame.now < marks.bar_until && self.zoom >= 1.0 {
            let bar = rect(at.x - 6, at.y - 15, 12, 2);
            screen.fill(bar.grown(1), Paint::Solid(INK));
            let width = 1.0 + 11.0 * zombie.body.hp / frame.battle.walker_stats.hp;
            screen.fill(bar.part(0, 0, width as i32, 2), Paint::Solid(RED[3]));
        }
    }
}

/// Sprites are numbered by outfit, then stance, then angle.
fn bake(number: usize, zoom: f32) -> Sprite {
    let (outfit, stance) = (number / ANGLES / STANCES, number / ANGLES % STANCES);
    // A screenful of them is dimmed, or it would outshine everything else.
    let dimming = if zoom < 1.0 { 64 } else { 0 };
    let pose = Pose { degrees: degrees_at(number, ANGLES), ..Pose::PLAIN }
        .scaled(zoom)
        .tinted(GREY[1], dimming);
    with_walker(outfit, stance, pose, &mut |pose| art::ZOMBIE.bake(pose))
}

fn stance(zombie: &Zombie, now: Ticks) -> usize {
    match zombie.attack_age() {
        _ if zombie.rising > RISING * 5 / 8 => CLAWING,
        _ if zombie.rising > RISING / 4 => HEAVING,
        ..WIND_UP => REARING,
        age if age < WIND_UP + 10 => STRIKING,
        // Each starts its walk at its own point, so that the crowd is out of step.
        _ => {
            WALK_CYCLE
                [(now.wrapping_add(zombie.id.wrapping_mul(29)) / 13) as usize % WALK_CYCLE.len()]
        }
    }
}

/// Dresses and bends `pose` as an ordinary zombie, and hands it to `then`.
pub fn with_walker<T>(
    outfit: usize,
    stance: usize,
    pose: Pose,
    then: &mut dyn FnMut(&Pose) -> T,
) -> T {
    let Outfit { swaps, hidden: [a, b, c] } = &OUTFITS[outfit];
    let transforms = match stance {
        REARING => limbs(0.0, 62.0, -2.0),
        STRIKING => limbs(0.0, -22.0, 3.0),
        CLAWING | HEAVING => limbs(0.0, 30.0, 0.0),
        walking => limbs(walking as f32 - 1.0, 0.0, 0.0),
    };
    // Out of the ground come first the head and one arm, and then the shoulders.
    let hidden = [*a, b, c, "left_foot", "right_foot", "torso", "right_arm"];
    let (hidden, scale) = match stance {
        CLAWING => (&hidden[..], 0.7),
        HEAVING => (&hidden[..5], 0.85),
        _ => (&hidden[..3], 1.0),
    };
    let outline = if stance == REARING { RED[1] } else { INK };
    then(&Pose { transforms: &transforms, hidden, swaps, outline, ..pose }.scaled(scale))
}

fn draw_honcho(honcho: &Zombie, now: Ticks, at: IVec2, pose: Pose, screen: &mut Canvas) {
    let stride = heading((now % 48) as f32 * 7.5).y;
    let transforms = match honcho.attack_age() {
        age @ ..WIND_UP => limbs(0.0, 15.0 + 3.0 * age as f32, -3.0),
        age if age < WIND_UP + 12 => limbs(0.0, -24.0, 5.0),
        _ => limbs(stride * 1.4, 6.0, 0.0),
    };
    let risen = 1.0 - 0.7 * honcho.rising as f32 / RISING as f32;
    screen.disc(at.as_vec2() + vec2(4.0, 7.0), 21.0 * risen, Paint::Tint(INK, 130));
    screen.ring(at.as_vec2(), (26.0 + stride * 2.0) * risen, 3.0, Paint::Glow(mix(0, RED[2], 110)));
    // He is hit too often to go wholly white or black.
    let tint = (pose.tint.0, pose.tint.1 / 2);
    art::HONCHO.draw(
        screen,
        at,
        &Pose { transforms: &transforms, outline: FIRE[0], tint, ..pose }.scaled(risen),
    );
}
