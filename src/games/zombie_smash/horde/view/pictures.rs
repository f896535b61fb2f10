//! The pictures in the menus, staged from the game's own art. Each fills a canvas of any size.

use super::assets::art;
use super::camera::TILE_PIXELS;
use super::crowd::walker_colors;
use super::figures::{draw_undead, hunter_figure};
use super::ground;
use crate::engine::geometry::{IVec2, Vec2, ivec2, vec2};
use crate::engine::gfx::palette::{BLUE, FIRE, GREY, INK, PURPLE, RED, mix};
use crate::engine::gfx::{Canvas, Color, Paint, Pose};
use crate::engine::rng::Rng;
use crate::games::zombie_smash::figures::facing;
use crate::games::zombie_smash::figures::hunter::{Animation, draw_shadow};
use crate::games::zombie_smash::figures::undead::Stance;
use crate::games::zombie_smash::horde::data::{Breed, Hunter, Map, Threat};
use crate::games::zombie_smash::horde::rules::Terrain;

/// Two hunters in a pool of light, in a sea of the dead.
pub fn cover(canvas: &mut Canvas) {
    let centre = canvas.area().centre();
    canvas.fill(canvas.area(), Paint::Solid(GREY[1]));
    for (radius, color) in [(52.0, 0x4a3a3c), (40.0, 0x6e4e3e), (26.0, 0x8a6444)] {
        canvas.ellipse(
            centre.as_vec2() + vec2(0.0, 8.0),
            vec2(1.0, 0.55) * radius,
            Paint::Solid(color),
        );
    }
    draw_sea(canvas, &|at| {
        let distance = ((at - centre - ivec2(0, 4)).as_vec2() * vec2(1.0, 1.7)).length();
        (distance > 44.0).then(|| match distance {
            ..60.0 => (FIRE[1], 50),
            _ => (mix(BLUE[0], INK, 130), (distance * 1.7 - 80.0).min(170.0) as u32),
        })
    });
    for (breed, x, y) in
        [(Breed::Brute, -72, -6), (Breed::Screamer, 66, -18), (Breed::Bloater, 80, 20)]
    {
        draw_undead(
            breed,
            Stance::Rearing,
            centre + ivec2(x, y),
            facing(Pose::PLAIN, x > 0),
            canvas,
        );
    }
    for (player, hunter, x, aim_degrees) in
        [(1, Hunter::Ronin, -11, 170.0), (0, Hunter::Torch, 9, 0.0)]
    {
        let (mut figure, at) = (hunter_figure(hunter, player), centre + ivec2(x, 2));
        figure.aim_degrees = aim_degrees;
        draw_shadow(at.as_vec2(), 1.0, canvas);
        figure.draw(&Animation::default(), at, Pose::PLAIN, canvas);
    }
    for (x, y) in [(48, -4), (58, 0), (36, 5), (52, 7), (44, 10), (62, 11)] {
        art::FLAME.draw(
            canvas,
            centre + ivec2(x, y),
            &Pose { outline: RED[2], ..Pose::PLAIN }.scaled(1.3),
        );
    }
}

/// Packs the canvas with walkers, wherever `tint` gives one for them.
fn draw_sea(canvas: &mut Canvas, tint: &dyn Fn(IVec2) -> Option<(Color, u32)>) {
    let (area, rng) = (canvas.area(), &mut Rng::new(3));
    for y in (0..area.height + 10).step_by(7) {
        for x in (y % 2 * 4..area.width + 6).step_by(9) {
            let at = ivec2(x, y) + (rng.direction() * 2.0).as_ivec2();
            let Some(tint) = tint(at) else { continue };
            let swaps = &walker_colors(rng.whole(0..=2) as usize);
            let pose = facing(Pose { swaps, tint, ..Pose::PLAIN }, x > area.width / 2);
            draw_undead(
                Breed::Walker,
                Stance::Walking(rng.whole(0..=3) as usize),
                at,
                pose,
                canvas,
            );
        }
    }
}

/// The hunter with this index, holding their first weapon.
pub fn hunter(index: usize, canvas: &mut Canvas) {
    let area = canvas.area();
    let scale = if area.height >= 62 { 2.0 } else { 1.0 };
    let at = area.centre() + (vec2(-3.0, 5.0) * scale).as_ivec2();
    canvas.fill(area, Paint::Solid(BLUE[0]));
    canvas.disc(
        area.centre().as_vec2(),
        area.height as f32 * 0.6,
        Paint::Solid(mix(BLUE[0], BLUE[1], 110)),
    );
    draw_shadow(at.as_vec2(), scale, canvas);
    hunter_figure(Hunter::ALL[index], 0).draw(
        &Animation::default(),
        at,
        Pose::PLAIN.scaled(scale),
        canvas,
    );
}

/// A corner of the map with this index.
pub fn map(index: usize, canvas: &mut Canvas) {
    let map = Map::ALL[index];
    let terrain = Terrain::parse(match map {
        Map::Town => "..#####..:,,\n..#####..:,,\n..#####Y.:,,\n:::::::::::,\n,,,,,,,,,,,,",
        Map::Farm => {
            "\"\"\"#####....\n\"\"\"#####HH..\n\"\"\"#####HH.Y\n,,,,,,,,,,,,\n............"
        }
        Map::Docks => "::::::::::::\n::HHHH:::HH:\n::HHHH:::HH:\n~~~~~~__~~~~\n~~~~~~__~~~~",
    });
    let size = ivec2(terrain.tiling.columns as i32, terrain.tiling.rows as i32) * TILE_PIXELS;
    let mut picture = Canvas::new(size.x, size.y);
    ground::paint_still(&mut picture, &terrain, map);
    canvas.fill(canvas.area(), Paint::Solid(INK));
    canvas.paste(&picture, canvas.area().centre() - size / 2 + ivec2(10, 0));
}

/// The Threat with this index: a crowd that rises with it, and the breed that it is known for.
pub fn threat(index: usize, canvas: &mut Canvas) {
    let area = canvas.area();
    let share = index as f32 / (Threat::COUNT - 1) as f32;
    let sky = mix(PURPLE[0], RED[1], (share * 256.0) as u32);
    canvas.fill(area, Paint::Solid(sky));
    canvas.disc(
        Vec2::new(area.width as f32 * 0.78, 10.0),
        7.0,
        Paint::Solid(mix(sky, FIRE[3], 150)),
    );
    let top = area.height - (area.height as f32 * share * 0.7) as i32;
    draw_sea(canvas, &|at| (at.y >= top - 3).then_some((INK, 120)));
    let breed =
        [Breed::Runner, Breed::Digger, Breed::Spitter, Breed::Screamer, Breed::Brute][index];
    draw_undead(breed, Stance::Walking(1), area.centre() + ivec2(0, 6), Pose::PLAIN, canvas);
}
