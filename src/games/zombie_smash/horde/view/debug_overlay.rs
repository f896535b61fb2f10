//! What F3 shows: the flow field that steers the crowd, and the pressure on each body.

use super::camera::{Frame, PIXELS_PER_METRE};
use crate::engine::gfx::palette::{BLUE, BONE, FIRE, GREEN, INK, RED};
use crate::engine::gfx::{Canvas, Color, Paint, Rect, SCREEN};
use crate::games::zombie_smash::view::draw_legend;

/// From no pressure to a crush, in steps of [`PRESSURE_STEP`].
const PRESSURES: [Color; 5] = [BLUE[1], GREEN[2], FIRE[2], FIRE[1], RED[2]];
const PRESSURE_STEP: f32 = 0.1;

pub fn draw(frame: &Frame, screen: &mut Canvas) {
    let (camera, crowd, terrain) = (frame.camera, &frame.game.crowd, &frame.game.terrain);
    screen.fill(SCREEN, Paint::Tint(INK, 170));
    for index in crowd.touching(camera.area_seen(0)) {
        let step = (crowd.pressure(index) / PRESSURE_STEP) as usize;
        let paint = Paint::Solid(PRESSURES[step.min(PRESSURES.len() - 1)]);
        let radius = crowd.radius(index) * PIXELS_PER_METRE - 1.0;
        screen.disc(camera.on_screen(crowd.position(index)), radius, paint);
    }
    let centres = (0..terrain.tiling.count()).map(|index| terrain.tiling.centre(index));
    for centre in centres.filter(|&centre| camera.sees(centre) && terrain.is_reachable(centre)) {
        let (at, way) = (camera.on_screen(centre), terrain.flow.direction(centre) * 6.0);
        screen.line(at - way, at + way, 1.0, Paint::Solid(BONE));
        screen.fill(Rect::around((at + way).as_ivec2(), 3, 3), Paint::Solid(BONE));
    }
    draw_legend(
        [("flow", BONE), ("free", BLUE[3]), ("pressed", FIRE[2]), ("crushed", RED[3])],
        screen,
    );
}
