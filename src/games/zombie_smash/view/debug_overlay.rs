//! What F3 shows: the grid's cells, every hit shape, and the cells that each attack searches.

use super::camera::{Camera, PIXELS_PER_METRE, area_under};
use crate::engine::geometry::{Area, Disc, Segment, Vec2, ivec2};
use crate::engine::gfx::palette::{BLUE, BONE, GOLD, GREEN, INK, PURPLE};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, Pen, Rect, SCREEN, WIDTH, rect};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::style;
use crate::games::zombie_smash::data::Hitbox;
use crate::games::zombie_smash::rules::{Attack, Battle, Event};

/// A search takes one tick, so it is shown for longer.
const LINGER: Ticks = ticks(0.25);
const MAX_SEARCHES: usize = 64;
const BODY: Color = GREEN[3];
const ATTACK: Color = GOLD;
const SEARCHED: Color = PURPLE[2];

/// The last moment's searches, each with how much longer it is shown.
pub struct DebugOverlay(Vec<(Attack, Ticks)>);

impl DebugOverlay {
    pub fn new() -> Self {
        Self(Vec::with_capacity(MAX_SEARCHES))
    }

    pub fn tick(&mut self, battle: &Battle, events: &[Event]) {
        // A flame searches again in every tick, so it need not linger.
        self.0
            .retain_mut(|(attack, left)| !count_down(left) && !matches!(attack, Attack::Flame(_)));
        for event in events {
            let attack = match *event {
                Event::Attacked { weapon, .. }
                    if matches!(weapon.row().hitbox, Hitbox::Bullet { .. }) =>
                {
                    continue;
                }
                Event::Attacked { player, weapon } => Attack::new(&battle.players[player], weapon),
                Event::BulletFlew { from, to, .. } => {
                    let (direction, length) = (to - from).normalize_and_length();
                    Attack::Shot(Segment { from, direction, length })
                }
                _ => continue,
            };
            self.0.extend((self.0.len() < MAX_SEARCHES).then_some((attack, LINGER)));
        }
    }

    pub fn draw(&self, battle: &Battle, camera: &Camera, screen: &mut Canvas) {
        screen.fill(SCREEN, Paint::Tint(INK, 110));
        draw_cells(battle.grid().cell_size(), camera, screen);
        for (attack, left) in &self.0 {
            let paint = Paint::Tint(SEARCHED, 110 * left / LINGER);
            let strip = &mut |strip| screen.fill(on_screen(strip, camera), paint);
            match attack {
                Attack::Swing(square) => battle.grid().for_each_strip(square, strip),
                Attack::Flame(cone) => battle.grid().for_each_strip(cone, strip),
                Attack::Shot(path) => battle.grid().for_each_strip(path, strip),
            }
        }
        battle.grid().for_each(&area_under(SCREEN), |_, Disc { at, radius }| {
            screen.ring(camera.on_screen(at), radius * PIXELS_PER_METRE, 1.0, Paint::Solid(BODY));
        });
        self.0.iter().for_each(|(attack, _)| draw_outline(attack, camera, screen));
        let legend =
            [("cells", BLUE[3]), ("bodies", BODY), ("attacks", ATTACK), ("searched", PURPLE[3])];
        draw_legend(legend, screen);
    }
}

/// Says along the foot of the screen what an overlay's colours mean, and how to hide it.
pub fn draw_legend(entries: [(&str, Color); 4], screen: &mut Canvas) {
    for (column, (name, color)) in (-2..).zip(entries.into_iter().chain([("F3 hides", BONE)])) {
        let centre = ivec2(WIDTH / 2 + column * 60, HEIGHT - 12);
        style::plated(screen, centre, Pen::new(color), &name);
    }
}

fn on_screen(area: Area, camera: &Camera) -> Rect {
    let [min, max] = [area.min, area.max].map(|corner| camera.on_screen(corner).as_ivec2());
    rect(min.x, min.y, max.x - min.x, max.y - min.y)
}

fn draw_cells(cell_size: f32, camera: &Camera, screen: &mut Canvas) {
    let (seen, paint) = (area_under(SCREEN), Paint::Tint(BLUE[3], 46));
    let mut corner = (seen.min / cell_size).floor() * cell_size;
    while corner.x < seen.max.x || corner.y < seen.max.y {
        let at = camera.on_screen(corner).as_ivec2();
        screen.fill(rect(at.x, 0, 1, HEIGHT), paint);
        screen.fill(rect(0, at.y, WIDTH, 1), paint);
        corner += cell_size;
    }
}

fn draw_outline(attack: &Attack, camera: &Camera, screen: &mut Canvas) {
    let corners: &[Vec2] = match attack {
        Attack::Swing(square) => &square.corners(),
        Attack::Flame(cone) => &cone.outline(),
        Attack::Shot(path) => &[path.from, path.end()],
    };
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        screen.line(camera.on_screen(from), camera.on_screen(to), 1.0, Paint::Solid(ATTACK));
    }
}
