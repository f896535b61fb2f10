//! The plants and zombies, drawn from the back to the front.

use super::drawings;
use super::scene::Scene;
use super::sprites::{BLOW, RECOIL, WALK_FRAMES, WIND_UP, ZombieFrame, facing};
use crate::engine::geometry::{IVec2, Vec2, heading, ivec2, vec2};
use crate::engine::gfx::art::part_transform;
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREEN, INK, PURPLE, RED, mix};
use crate::engine::gfx::{Canvas, Color, Paint, Pen, Pose, Rect};
use crate::engine::time::Ticks;
use crate::engine::ui::style;
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{
    DevourKind, GuardKind, Mechanism, Pattern, Plant, Stat, StatusKind, Trigger, ZombieKind,
};
use crate::games::garden_siege::layout::FEET;
use crate::games::garden_siege::rules::{
    Adventure, Defender, FIELD, Phase, RISE, Source, VAULT, Zombie, ZombieState,
};

/// How long a zombie is lit by a hit.
const FLASH: Ticks = 4;
/// More than a field can hold: every zombie, and a plant on every tile.
const MAX_ACTORS: usize = 300;

#[derive(Clone, Copy)]
enum Actor<'a> {
    Plant(Plant, &'a Defender),
    Zombie(&'a Zombie),
}

pub fn draw(run: &Adventure, scene: &Scene, flash: u32, screen: &mut Canvas) {
    let field = &run.field;
    let (mut actors, mut count) = ([(0.0, None); MAX_ACTORS], 0);
    let mut add = |position: Vec2, width: f32, actor| {
        screen.ellipse(
            scene.to_screen(position) + FEET,
            vec2(width, width * 0.4),
            Paint::Tint(GREEN[0], 100),
        );
        let index = actors[..count].partition_point(|&(y, _)| y <= position.y);
        actors.copy_within(index..count, index + 1);
        (actors[index], count) = ((position.y, Some(actor)), count + 1);
    };

    for defender in field.defenders.iter().filter(|defender| !defender.gone) {
        if let Source::Plant(plant) = defender.source {
            add(defender.position, 10.0, Actor::Plant(plant, defender));
        }
    }
    let (boss, others) = (ZombieKind::CryptBaron, field.zombies.iter());
    others
        .filter(|z| z.kind != boss)
        .for_each(|z| add(z.position, z.radius() * 27.0, Actor::Zombie(z)));

    if field.wave.elite == Some(boss) {
        draw_boss(field.elite(), run.phase == Phase::Won, scene, flash, screen);
    }
    let frost =
        field.defenders.iter().any(|d| d.mechanism == Mechanism::Status(StatusKind::Freeze));
    for actor in actors[..count].iter().filter_map(|&(_, actor)| actor) {
        match actor {
            Actor::Plant(plant, defender) => draw_plant(plant, defender, scene, screen),
            Actor::Zombie(zombie) => draw_zombie(zombie, frost, scene, flash, screen),
        }
    }
}

pub fn draw_gauge(centre: IVec2, width: i32, share: f32, color: Color, screen: &mut Canvas) {
    let area = Rect::around(centre, width, 2);
    screen.fill(area.grown(1), Paint::Solid(INK));
    style::bar(screen, area, share, color);
}

fn draw_plant(plant: Plant, defender: &Defender, scene: &Scene, screen: &mut Canvas) {
    let (mut position, left) = (scene.to_screen(defender.position) + FEET, defender.facing.x < 0.0);
    let beat = (scene.age as usize + defender.position.x as usize * 7) / 14 % RECOIL;
    let mut frame = if defender.idle_ticks < 7 { RECOIL } else { beat };
    let mut size = Vec2::ONE;
    match defender.mechanism {
        Mechanism::Shot(Pattern::Shy, _) if defender.active_ticks > 0 => size.y = 0.4,
        Mechanism::Blast(_, Trigger::Contact) if !defender.is_armed() => size = vec2(0.7, 0.55),
        Mechanism::Blast(_, Trigger::Fuse) => {
            size *=
                1.0 + 0.5 * defender.idle_ticks as f32 / defender.stats.ticks(Stat::Delay) as f32;
        }
        Mechanism::Blast(_, Trigger::Leap) if defender.active_ticks > 0 => {
            let left = defender.active_ticks as f32 / Defender::LEAP as f32;
            position = position.lerp(scene.to_screen(defender.other_end) + FEET, left);
            position.y -= 130.0 * left * (1.0 - left);
        }
        Mechanism::Devour(DevourKind::Zombies) if defender.cooldown > 0 => frame = beat % 2 * 2 + 2,
        Mechanism::Guard(GuardKind::Decoy) => {
            let regrown =
                1.0 - defender.cooldown as f32 / defender.stats.ticks(Stat::Cooldown) as f32;
            size *= if defender.remaining > 0 { 1.3 } else { 0.3 + 0.5 * regrown };
            let share = defender.remaining as f32 / defender.stats[Stat::Health];
            draw_gauge(position.as_ivec2() + ivec2(0, 5), 20, share, GREEN[3], screen);
        }
        _ => {}
    }
    if size == Vec2::ONE {
        scene.sprites.plant(plant, frame, left).draw(screen, position.as_ivec2());
    } else {
        let pose = facing(left);
        drawings::plant(plant).draw(
            screen,
            position.as_ivec2(),
            &Pose { scale: pose.scale * size, ..pose },
        );
    }
}

/// While there is `frost`, a stunned zombie is in ice. Otherwise it is butter.
fn draw_zombie(zombie: &Zombie, frost: bool, scene: &Scene, flash: u32, screen: &mut Canvas) {
    let mut feet = scene.to_screen(zombie.position) + FEET;
    let faces_left = zombie.facing < 0.0;
    let frame = match zombie.state {
        ZombieState::Rising => return draw_grave(zombie, feet, screen),
        ZombieState::Biting | ZombieState::Telegraphing if zombie.timer < 8 => BLOW,
        ZombieState::Biting
        | ZombieState::Telegraphing
        | ZombieState::Bracing
        | ZombieState::Vaulting => WIND_UP,
        _ => ((zombie.walked * 6.0) as usize + zombie.id as usize) % WALK_FRAMES,
    };
    if zombie.state == ZombieState::Vaulting {
        let left = zombie.timer as f32 / VAULT as f32;
        feet.y -= 130.0 * left * (1.0 - left);
    } else if zombie.is_flying() {
        feet.y -= 12.0 + 2.0 * heading(zombie.walked * 200.0).y;
    }
    let zombie_frame = ZombieFrame {
        kind: zombie.kind,
        frame,
        faces_left,
        bare: if zombie.kind == ZombieKind::Shambler { zombie.id % 2 == 1 } else { zombie.bare },
        slowed: zombie.slowed > 0.0,
    };
    let (sprite, position) = (scene.sprites.zombie(zombie_frame), feet.as_ivec2());
    let tint = match zombie.charmed {
        _ if zombie.unhurt_for < FLASH && flash > 0 => Some((BONE, flash * 3 / 5)),
        Some(_) => Some((PURPLE[2], 120)),
        None => None,
    };
    match tint {
        Some((tint, share)) => sprite.draw_with(screen, position, &|color| mix(color, tint, share)),
        None => sprite.draw(screen, position),
    }

    let top = position + ivec2(0, sprite.area().y - 3);
    if zombie.stunned > 0 && !frost {
        art::BUTTER.stamp(screen, top + ivec2(0, 5), 1.3);
    } else if zombie.stunned > 0 {
        let block = sprite.area().moved(position.x, position.y).grown(1);
        style::rounded(screen, block, Paint::Tint(BLUE[4], 90));
        screen.frame(block, Paint::Tint(BONE, 150));
    } else if zombie.charmed.is_some() {
        art::HEART.stamp(screen, top - ivec2(0, 3), 1.0);
    } else if frame == WIND_UP {
        Pen::heading(FIRE[2], 1).write(screen, top - ivec2(0, 7), &'!');
    } else if zombie.health_share() < 1.0 && !zombie.is_giant() {
        draw_gauge(
            top,
            14,
            zombie.health_share(),
            if zombie.gear > 0 { GOLD } else { RED[2] },
            screen,
        );
    }
}

/// A stone pops up, and then gives way to the zombie that pushes out of the ground.
fn draw_grave(zombie: &Zombie, feet: Vec2, screen: &mut Canvas) {
    const EMERGING: Ticks = 10;
    let (art, height) = match zombie.timer {
        ..EMERGING => (drawings::zombie(zombie.kind), 1.0 - zombie.timer as f32 / 14.0),
        _ => (&art::GRAVE, ((RISE - zombie.timer) as f32 / 8.0).min(1.0)),
    };
    screen.ellipse(feet, vec2(11.0, 4.0), Paint::Solid(EARTH[0]));
    let tremble = ivec2((zombie.timer < RISE / 2 && zombie.timer % 6 < 3).into(), 0);
    art.draw(screen, feet.as_ivec2() + tremble, &Pose { scale: vec2(1.0, height), ..Pose::PLAIN });
}

/// The boss, or once he is beaten, what is left of him raising a white flag.
fn draw_boss(boss: Option<&Zombie>, beaten: bool, scene: &Scene, flash: u32, screen: &mut Canvas) {
    const HIDDEN: [&[&str]; 4] =
        [&["flag", "ribs"], &["flag", "lid"], &["flag", "lid", "hat"], &["lid", "hat"]];
    let Some(stage) = boss.map(Zombie::parts_broken).or(beaten.then_some(3)) else { return };
    let slump = if beaten { (scene.phase_age as f32 / 50.0).min(1.0) } else { 0.0 };
    let breath = if beaten { 0.0 } else { heading(scene.age as f32 * 3.0).y };
    let raised =
        boss.filter(|boss| boss.state == ZombieState::Telegraphing).map_or(0.0, |boss| match boss
            .timer
        {
            left @ ..8 => left as f32 / 8.0,
            left => ((RISE - left.min(RISE)) as f32 / 15.0).min(1.0),
        });
    let transforms = [
        part_transform("head", -14.0 * slump, 0.0, 2.0 * breath + 8.0 * slump),
        part_transform("hat", 0.0, 0.0, 2.0 * breath),
        part_transform("arm", 45.0 * raised, 0.0, -breath),
        part_transform("flag", 0.0, 0.0, 70.0 * (1.0 - slump)),
    ];
    let tint = match boss {
        Some(boss) if boss.slowed > 0.0 => (BLUE[3], 90),
        // He is hit so often that a bright flash would strobe.
        Some(boss) if boss.unhurt_for < FLASH => (BONE, flash / 10),
        _ => (INK, 0),
    };
    let position = scene.to_screen(vec2(FIELD.x - 1.5, FIELD.y / 2.0));
    screen.ellipse(position + vec2(0.0, 86.0), vec2(48.0, 14.0), Paint::Tint(INK, 140));
    let pose =
        Pose { transforms: &transforms, hidden: HIDDEN[stage as usize], tint, ..Pose::PLAIN };
    art::CRYPT_BARON.draw(screen, position.as_ivec2(), &pose);
}
