//! Teaching on the field. Each control is shown until it has been used, and each kind of thing is
//! labelled until it has been tried, so a player who knows the game sees almost none of it.

use super::camera::Frame;
use crate::engine::geometry::{Vec2, ivec2};
use crate::engine::gfx::palette::{FIRE, PURPLE};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Pen};
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::hud::draw_prompts;
use crate::games::zombie_smash::figures::hunter::PLAYER_COLORS;
use crate::games::zombie_smash::horde::controls::{Aim, action, aim_of};
use crate::games::zombie_smash::horde::data::{MAX_PLAYERS, MINUTE};
use crate::games::zombie_smash::horde::rules::{BlastKind, Event, Horde};
use crate::games::zombie_smash::view::crosshair;

/// No control is taught for longer than this after a player has joined.
const PATIENCE: Ticks = ticks(40.0);
/// Labels are shown only this early in the night, and on things this near.
const LABELS_UNTIL: Ticks = 2 * MINUTE;
const LABEL_METRES: f32 = 3.5;

/// What one player has done so far.
#[derive(Clone, Copy, Default)]
struct Pupil {
    age: Ticks,
    walked_metres: f32,
    attacks: u32,
    has_dashed: bool,
    /// How much longer they are shown how to change weapon, after finding another.
    switch_lesson: Ticks,
    has_switched: bool,
}

#[derive(Default)]
pub struct Lessons {
    pupils: [Pupil; MAX_PLAYERS],
    dna_taken: u32,
    has_driven: bool,
    has_lit_fuel: bool,
}

impl Lessons {
    /// Those who carry on a night that is well under way need no first lessons.
    pub fn new(game: &Horde) -> Self {
        let mut lessons = Self::default();
        if game.clock >= LABELS_UNTIL {
            lessons.pupils[..game.players.len()].iter_mut().for_each(|pupil| pupil.age = PATIENCE);
        }
        lessons
    }

    pub fn tick(&mut self, game: &Horde, events: &[Event]) {
        for (pupil, player) in self.pupils.iter_mut().zip(&game.players) {
            pupil.age += 1;
            pupil.walked_metres += player.step.length();
            pupil.switch_lesson = pupil.switch_lesson.saturating_sub(1);
        }
        for event in events {
            match *event {
                Event::Attacked { player, .. } => self.pupils[player].attacks += 1,
                Event::Dashed { player, .. } => self.pupils[player].has_dashed = true,
                Event::Switched { player } => self.pupils[player].has_switched = true,
                Event::Supplied { player, weapon: Some(_), .. } => {
                    self.pupils[player].switch_lesson = ticks(5.0);
                }
                Event::DnaTaken { .. } => self.dna_taken += 1,
                Event::Boarded { .. } => self.has_driven = true,
                Event::Exploded { kind: BlastKind::Fuel, .. } => self.has_lit_fuel = true,
                _ => {}
            }
        }
    }

    pub fn draw(&self, frame: &Frame, settings: &Settings, screen: &mut Canvas) {
        let game = frame.game;
        let mut y = HEIGHT - 60;
        for (number, _) in game.living_players() {
            let pupil = &self.pupils[number];
            let is_new = pupil.age < PATIENCE;
            let (walks, fights) = (pupil.walked_metres > 3.0, pupil.attacks >= 10);
            let aim = aim_of(number, settings);

            let attack = if aim == Aim::Mouse { "or click: Attack" } else { "Attack" };
            let prompts: [(&[usize], _, _); 6] = [
                (&action::MOVES, "Move", is_new && !walks),
                (
                    &[action::TURN_LEFT, action::TURN_RIGHT],
                    "Turn",
                    is_new && !fights && aim == Aim::Keys,
                ),
                (&[action::ATTACK], attack, is_new && !fights),
                (&[action::DASH], "Dash through them", is_new && walks && !pupil.has_dashed),
                (
                    &[action::NEXT_WEAPON],
                    "Change weapon",
                    pupil.switch_lesson > 0 && !pupil.has_switched,
                ),
                (&[action::DASH], "Jump out", game.truck.driver == Some(number)),
            ];
            if prompts.iter().any(|prompt| prompt.2) {
                draw_prompts(number, &prompts, PLAYER_COLORS[number], y, settings, screen);
                y -= 21;
            }
        }
        if game.clock < LABELS_UNTIL {
            self.draw_labels(frame, screen);
        }
        if let Some(pointer) = settings.pointer.filter(|_| aim_of(0, settings) == Aim::Mouse) {
            crosshair::draw(pointer, 0.0, game.players[0].reloading > 0, screen);
        }
    }

    fn draw_labels(&self, frame: &Frame, screen: &mut Canvas) {
        let game = frame.game;
        let distance = |position: &Vec2| position.distance(game.players[0].position);
        let mut label = |things: &mut dyn Iterator<Item = Vec2>, words: &str, color: Color| {
            let nearest = things.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            if let Some(position) = nearest.filter(|position| distance(position) < LABEL_METRES) {
                let at =
                    frame.camera.pixel(position) - ivec2(0, 28 + (frame.wave(50) * 2.0) as i32);
                Pen::heading(color, 1).write(screen, at, &words);
                Pen::heading(color, 1).write(screen, at + ivec2(0, 9), &'↓');
            }
        };
        if self.dna_taken < 4 {
            label(&mut game.dna.strands.iter().copied(), "Collect DNA", PURPLE[3]);
        } else if !self.has_lit_fuel {
            let props = game.props.iter().filter(|prop| prop.absence == 0);
            label(&mut props.map(|prop| prop.position), "Explodes", FIRE[2]);
        }
        if !self.has_driven && game.truck.absence == 0 {
            label(&mut std::iter::once(game.truck.position - Vec2::Y * 0.3), "Get in", FIRE[2]);
        }
    }
}
