//! The picture on the home screen, staged from the game's own art.

use super::daylight::Daylight;
use super::swatter::Swatter;
use super::{goo, picnic};
use crate::engine::geometry::{ivec2, vec2};
use crate::engine::gfx::{Canvas, Pose};
use crate::engine::rng::Rng;
use crate::games::bug_squasher::assets::art;
use crate::games::bug_squasher::data::Kind;

/// Three bugs make for the cake, and a fourth has been stopped.
pub fn paint(cover: &mut Canvas) {
    let centre = cover.area().centre();
    let blanket = cover.area().grown(20).moved(44, 0);
    picnic::paint_ground(cover, blanket, Daylight::of(1).dye, &mut Rng::new(1));
    goo::paint_splat(cover, Kind::Beetle, centre.as_vec2() + vec2(28.0, -4.0), 14.0, 3);
    for (thing, from_centre, degrees) in [
        (&art::CAKE, ivec2(104, 4), 0.0),
        (&art::BEETLE, ivec2(-62, 4), -10.0),
        (&art::ANT, ivec2(-16, 16), 8.0),
        (&art::WASP, ivec2(-18, -16), -20.0),
    ] {
        picnic::lay(cover, thing, centre + from_centre, &Pose { degrees, ..Pose::PLAIN });
    }
    Swatter::default().draw(centre.as_vec2() + vec2(34.0, -8.0), cover);
}
