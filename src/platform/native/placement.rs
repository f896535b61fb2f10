//! The window's size, position and fullscreen state. The options ask for them, the window manager
//! has the last word, and what it grants is remembered.

use std::time::Duration;

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Rect, rect};
use crate::engine::settings::Options;
use crate::platform::viewport::{CANVAS, Viewport};
use crate::shell::Shell;

use super::window::{MIN_SIZE, Window};

/// An area is remembered once it has lasted this long. Dragging a window, or switching fullscreen,
/// passes through many.
const SETTLE_TIME: Duration = Duration::from_millis(400);

/// What was last asked of the window, and last seen of it.
pub struct Placement {
    scale: u8,
    asked_fullscreen: bool,
    seen_fullscreen: bool,
    seen_area: Rect,
    moved_at: Option<Duration>,
    /// A size from the command line lasts for that launch only.
    remembers_area: bool,
}

impl Placement {
    /// Places a new window: at the command line's `scale`, or where it last was.
    pub fn new(window: &mut impl Window, options: &Options, scale: Option<u8>) -> Self {
        let remembered = options.window.map(|numbers| numbers.map(|n| n.clamp(-32_000, 32_000)));
        let remembered = remembered.map(|[x, y, width, height]| rect(x, y, width, height));
        let work_area = window.work_area(remembered.map(Rect::centre));
        let choose = |work_area: Rect| match (scale, remembered) {
            // A window that was asked to be too large keeps its title bar in reach.
            (Some(scale), _) => {
                let area = centred(size_at(scale), work_area);
                Rect { x: area.x.max(work_area.x), y: area.y.max(work_area.y), ..area }
            }
            (None, Some(area)) => fitted(area, work_area),
            (None, None) => fitted(centred(first_size(options, work_area), work_area), work_area),
        };
        let guess = choose(work_area);
        window.place(guess);
        // Only now that it is showing is the size of its frame certain.
        let work_area = window.work_area(Some(work_area.centre()));
        if guess.clipped(work_area) != guess {
            window.place(choose(work_area));
        }
        Self {
            scale: options.scale,
            asked_fullscreen: false,
            seen_fullscreen: false,
            seen_area: guess,
            moved_at: None,
            remembers_area: scale.is_none(),
        }
    }

    /// Has the window follow the options.
    pub fn apply(&mut self, window: &mut impl Window, options: &Options) {
        if std::mem::replace(&mut self.asked_fullscreen, options.fullscreen) != options.fullscreen {
            window.set_fullscreen(options.fullscreen);
        }
        if !options.fullscreen && !window.is_fullscreen() && self.scale != options.scale {
            (self.scale, self.remembers_area) = (options.scale, true);
            let work_area = window.work_area(Some(window.area().centre()));
            window.place(fitted(centred(size_at(self.scale), work_area), work_area));
        }
    }

    /// Has the options follow the window.
    pub fn observe(&mut self, window: &impl Window, shell: &mut Shell, now: Duration) {
        let fullscreen = window.is_fullscreen();
        let switched = std::mem::replace(&mut self.seen_fullscreen, fullscreen) != fullscreen;
        if switched && fullscreen != self.asked_fullscreen {
            self.asked_fullscreen = fullscreen;
            shell.set_window_state(fullscreen, shell.settings.options.window);
        }
        if std::mem::replace(&mut self.seen_area, window.area()) != self.seen_area {
            self.moved_at = Some(now);
        }
        if self.moved_at.is_some_and(|moved_at| now > moved_at + SETTLE_TIME) {
            self.remember(shell);
        }
    }

    /// Stores the window's area, if it has changed.
    pub fn remember(&mut self, shell: &mut Shell) {
        let fullscreen = self.seen_fullscreen || shell.settings.options.fullscreen;
        if self.moved_at.take().is_some() && self.remembers_area && !fullscreen {
            let Rect { x, y, width, height } = self.seen_area;
            shell.set_window_state(false, Some([x, y, width, height]));
        }
    }
}

fn size_at(scale: u8) -> IVec2 {
    CANVAS * i32::from(scale)
}

/// The default scale would be a postage stamp on a 4K monitor, so there it is raised.
fn first_size(options: &Options, work_area: Rect) -> IVec2 {
    let roomy = Viewport::new(ivec2(work_area.width, work_area.height) * 3 / 4, true).size();
    let size = size_at(options.scale);
    if options.scale == Options::default().scale { size.max(roomy) } else { size }
}

fn centred(size: IVec2, work_area: Rect) -> Rect {
    Rect::around(work_area.centre(), size.x, size.y)
}

/// Shrinks an area, keeping its shape, and moves it, until it lies inside `work_area`.
fn fitted(area: Rect, work_area: Rect) -> Rect {
    let room = ivec2(work_area.width, work_area.height).max(IVec2::ONE);
    let wanted = ivec2(area.width, area.height).max(MIN_SIZE).as_vec2();
    let shrink = (room.as_vec2() / wanted).min_element().min(1.0);
    let size = (wanted * shrink).round().as_ivec2().clamp(IVec2::ONE, room);
    let first = work_area.at(0, 0);
    let corner = (area.at(0, 0) + (wanted.as_ivec2() - size) / 2).clamp(first, first + room - size);
    rect(corner.x, corner.y, size.x, size.y)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_is_left_alone_if_it_fits_and_otherwise_brought_inside() {
        let work_area = rect(1920, 30, 1280, 630);
        for (area, expected) in [
            (rect(2000, 100, 700, 500), rect(2000, 100, 700, 500)),
            (rect(-5000, 9000, 700, 500), rect(1920, 160, 700, 500)),
            (rect(1920, 30, 1280, 720), rect(2000, 30, 1120, 630)),
            (rect(2000, 100, 0, -4), rect(2000, 100, 160, 90)),
        ] {
            assert_eq!(fitted(area, work_area), expected);
        }
    }
}
