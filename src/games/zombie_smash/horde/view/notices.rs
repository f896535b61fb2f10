//! News of the night, in a small plate under the clock, where it hides little of the field.

use super::figures::draw_portrait;
use crate::engine::geometry::{Vec2, degrees_of, ivec2};
use crate::engine::gfx::palette::{BLUE, FIRE, GOLD, INK, RED};
use crate::engine::gfx::sheet::nearest_angle;
use crate::engine::gfx::{Canvas, Color, Paint, Pen, Pose, Rect, WIDTH};
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::style::{self, TEXT};
use crate::games::zombie_smash::horde::data::{Breed, Strike};
use crate::games::zombie_smash::horde::rules::{Event, Horde};

const LIFE: Ticks = ticks(4.0);
const SLIDE: Ticks = 8;
/// Clockwise from the east.
const SURGES: [&str; 8] = [
    "Surge from the east",
    "Surge from the south-east",
    "Surge from the south",
    "Surge from the south-west",
    "Surge from the west",
    "Surge from the north-west",
    "Surge from the north",
    "Surge from the north-east",
];

#[derive(Clone, Copy)]
struct Notice {
    title: &'static str,
    detail: &'static str,
    color: Color,
    portrait: Option<Breed>,
    is_large: bool,
}

impl Notice {
    fn small(title: &'static str, detail: &'static str, color: Color) -> Self {
        Self { title, detail, color, portrait: None, is_large: false }
    }

    fn large(title: &'static str, detail: &'static str, color: Color) -> Self {
        Self { is_large: true, ..Self::small(title, detail, color) }
    }

    fn of(event: &Event) -> Option<Self> {
        let about = |breed: Breed, notice: Self| Self { portrait: Some(breed), ..notice };
        let newcomer =
            |breed: Breed| about(breed, Self::small(breed.row().name, breed.row().answer, GOLD));
        Some(match *event {
            Event::SurgeAnnounced { from } => Self::small(surge(from), "", RED[3]),
            Event::BreedJoined(breed) => newcomer(breed),
            Event::Marked { strike: Strike::Digger, .. } => newcomer(Breed::Digger),
            Event::BossArrived { breed, .. } => {
                about(breed, Self::large(breed.row().name, breed.row().answer, RED[3]))
            }
            Event::BossEnraged { .. } => Self::small("He is getting angry", "", RED[3]),
            Event::SunRose => Self::large("DAWN", "You lived through the night.", FIRE[3]),
            _ => return None,
        })
    }
}

fn surge(from: Vec2) -> &'static str {
    SURGES[nearest_angle(degrees_of(from), SURGES.len())]
}

/// The notice that is showing, and one that waits for it.
pub struct Notices {
    showing: Option<Notice>,
    waiting: Option<Notice>,
    age: Ticks,
}

impl Notices {
    pub fn new(game: &Horde) -> Self {
        let opening = Notice::small("Dusk", "Live until dawn.", BLUE[4]);
        Self { showing: (game.clock == 0).then_some(opening), waiting: None, age: 0 }
    }

    pub fn tick(&mut self) {
        self.age += 1;
        let gives_way =
            self.waiting.is_some() && self.showing.is_some_and(|notice| !notice.is_large);
        if self.age >= if gives_way { LIFE / 2 } else { LIFE } {
            (self.showing, self.age) = (self.waiting.take(), 0);
        }
    }

    pub fn react(&mut self, events: &[Event]) {
        for notice in events.iter().filter_map(Notice::of) {
            if notice.is_large || self.showing.is_none() {
                (self.showing, self.waiting, self.age) = (Some(notice), None, 0);
            } else {
                self.waiting = Some(notice);
            }
        }
    }

    /// Draws the notice, with its top edge on row `top`.
    pub fn draw(&self, top: i32, screen: &mut Canvas) {
        let Some(notice) = self.showing else { return };
        let pen = Pen::heading(notice.color, 1 + i32::from(notice.is_large));
        let title_height = if notice.is_large { 19 } else { 11 };
        let height = 6 + title_height + if notice.detail.is_empty() { 0 } else { 11 };
        let portrait_width = if notice.portrait.is_some() { height } else { 0 };
        let width = pen.width(&notice.title).max(TEXT.width(&notice.detail)) + 16 + portrait_width;
        let shown = self.age.min(LIFE - self.age).min(SLIDE);
        let area = Rect::around(ivec2(WIDTH / 2, top + height / 2), width, height);
        screen.faded(area.grown(4), 256 * shown / SLIDE, &mut |screen| {
            style::rounded(screen, area, Paint::Tint(INK, 200));
            let middle = (width + portrait_width) / 2;
            pen.write(screen, area.at(middle, 5), &notice.title);
            TEXT.centred().write(screen, area.at(middle, 5 + title_height), &notice.detail);
            if let Some(breed) = notice.portrait {
                let centre = area.at(height / 2 + 3, height / 2);
                draw_portrait(breed, centre, height - 2, Pose::PLAIN, screen);
            }
        });
    }
}
