//! The picture on the home screen.

use super::cottage::{backdrop, stand};
use super::sprites::{FRAMES, WALK_FRAMES, facing};
use super::{drawings, lawn};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Canvas, Pose};
use crate::engine::rng::Rng;
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{Plant, ZombieKind};

/// The gardener and some plants, facing a line of zombies.
pub fn paint(cover: &mut Canvas) {
    let area = cover.area();
    lawn::paint_grass(cover, IVec2::ZERO, &mut Rng::new(3));
    backdrop(cover, area.height / 2, 0);
    let (middle, big) = (area.at(area.width / 2, area.height - 7), facing(false).scaled(1.3));
    for (plant, x, y) in
        [(Plant::Sunflower, -84, -8), (Plant::Cactus, -62, -11), (Plant::DoublePod, -46, 2)]
    {
        stand(drawings::plant(plant), middle + ivec2(x, y), facing(false).scaled(1.1), cover);
    }
    stand(&art::GARDENER, middle + ivec2(-14, 0), Pose { transforms: FRAMES[0], ..big }, cover);
    art::PAN.draw(cover, middle + ivec2(15, -27), &Pose { degrees: 150.0, ..Pose::PLAIN });
    for (kind, x, y) in [
        (ZombieKind::Crockhead, 62, -9),
        (ZombieKind::Shambler, 40, 1),
        (ZombieKind::Kettlehead, 84, 2),
    ] {
        let pose =
            Pose { transforms: FRAMES[x as usize % WALK_FRAMES], ..facing(true).scaled(1.2) };
        stand(drawings::zombie(kind), middle + ivec2(x, y), pose, cover);
    }
}
