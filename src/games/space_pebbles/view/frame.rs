//! What is shared while one frame is drawn.

use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::Ticks;
use crate::games::space_pebbles::data::{CENTRE, FIELD};
use crate::games::space_pebbles::rules::Body;

/// What every part of the view needs to know to draw one frame.
pub struct Frame {
    pub now: Ticks,
    /// How far the shake moves things.
    pub offset: Vec2,
    /// How bright the player wants flashes, in 256ths.
    pub flash: u32,
}

impl Frame {
    /// Calls `draw` with each position where a body shows, if its picture is `reach` from centre to
    /// rim. Across an edge it shows twice, and in a corner four times.
    pub fn each_position(&self, body: &Body, reach: f32, draw: &mut dyn FnMut(Vec2)) {
        let from_centre = body.at - CENTRE;
        let across = -FIELD * from_centre.signum();
        let overhangs = from_centre.abs().cmpgt(CENTRE - reach);
        let copies = [
            (Vec2::ZERO, true),
            (vec2(across.x, 0.0), overhangs.x && !body.arriving),
            (vec2(0.0, across.y), overhangs.y && !body.arriving),
            (across, overhangs.all() && !body.arriving),
        ];
        for (shift, shows) in copies {
            if shows {
                draw(body.at + shift + self.offset);
            }
        }
    }
}
