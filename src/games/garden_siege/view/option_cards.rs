//! The pictures on the New Run page.

use super::cottage::stand;
use super::sprites::facing;
use super::{drawings, lawn};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::palette::{GOLD, PURPLE};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose};
use crate::engine::rng::Rng;
use crate::games::garden_siege::data::{Gardener, Threat, ZombieKind};

/// The gardener, among the kit.
pub fn paint_gardener(gardener: Gardener, canvas: &mut Canvas) {
    lawn::paint_grass(canvas, IVec2::ZERO, &mut Rng::new(gardener as u64));
    let (area, row) = (canvas.area(), gardener.row());
    let scale = (area.height as f32 / 40.0).min(1.8);
    let feet = area.at(area.width / 2, area.height - 4);
    let mut spots =
        [1, -1, 2].into_iter().map(|side| feet + ivec2(side * (area.width / 4).min(30), 0));
    for (&plant, spot) in row.plants.iter().zip(&mut spots) {
        stand(drawings::plant(plant), spot, Pose::PLAIN, canvas);
    }
    for (&item, spot) in row.items.iter().zip(spots).filter(|(_, spot)| spot.x + 10 < area.width) {
        drawings::item(item).stamp(canvas, spot - ivec2(0, 11), 1.0);
    }
    stand(drawings::gardener(gardener), feet, Pose::PLAIN.scaled(scale), canvas);
}

/// One more zombie for each Threat, in a deeper dusk.
pub fn paint_threat(threat: Threat, canvas: &mut Canvas) {
    use ZombieKind::*;
    let (area, count) = (canvas.area(), threat.number() as i32);
    lawn::paint_grass(canvas, IVec2::ZERO, &mut Rng::new(threat as u64));
    canvas.fill(area, Paint::Tint(PURPLE[0], 45 * threat as u32));
    for (index, kind) in (0..count).zip([Shambler, Crockhead, Kettlehead, Bruiser, ElderOgre]) {
        let feet = area.at(area.width * (index + 1) / (count + 1), area.height - 4 - index % 2 * 4);
        stand(drawings::zombie(kind), feet, facing(true), canvas);
    }
    Pen::heading(GOLD, 2).write(canvas, ivec2(10, 4), &count);
}
