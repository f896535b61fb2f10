//! The page as the game loop sees it.

use std::time::Duration;

use serde::Serialize;

use super::bridge;
use super::devices::Devices;
use super::sound::Speaker;
use crate::engine::game::Outcome;
use crate::engine::geometry::IVec2;
use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::engine::input::touch::{self, TouchControl};
use crate::engine::settings::Action;
use crate::platform::backend::{Backend, Surface};
use crate::shell::Shell;

const RUMBLE_MILLISECONDS: u32 = 120;

/// How the page should look around the picture.
#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct View {
    /// The label of the button that stands for Esc on a touch screen, if it has a use.
    escape: &'static str,
    is_touch: bool,
    wants_text: bool,
    offers_files: bool,
    hides_pointer: bool,
    fullscreen: bool,
    integer_scale: bool,
}

/// A browser's canvas, speaker and input devices.
#[derive(Default)]
pub struct Browser {
    pub devices: Devices,
    pub speaker: Speaker,
    pub is_hidden: bool,
    view: View,
    /// The open game's actions, whose names are on the touch buttons.
    actions: &'static [Action],
    /// The frame with the touch controls over it.
    overlay: Option<Canvas>,
    pixels: Vec<u32>,
}

impl Backend for Browser {
    fn clock(&self) -> Duration {
        bridge::now()
    }

    fn poll(&mut self, _: &mut Shell, events: &mut Vec<InputEvent>) -> Surface {
        if self.devices.is_touch != self.view.is_touch {
            events.push(InputEvent::Touch(self.devices.is_touch));
        }
        events.append(&mut self.devices.events);
        if self.is_hidden { Surface::Hidden } else { Surface::Intact }
    }

    fn apply(&mut self, shell: &mut Shell) {
        self.speaker.play(&mut shell.cues);
        for (pad, strength) in std::mem::take(&mut shell.rumble).into_iter().enumerate() {
            if strength > 0.0 {
                bridge::tell(("rumble", pad, strength, RUMBLE_MILLISECONDS));
            }
        }
        let is_playing = shell.screen() == "play"
            && shell.status().is_some_and(|status| status.outcome == Outcome::Playing);
        self.actions = shell.info().actions;
        let controls = touch::or_default(shell.info().touch, self.actions);
        shell.settings.touch_labels = touch::labels(&controls, self.actions);
        let shown = if is_playing { &controls[..] } else { &[] };
        self.devices.touchscreen.show(shown, &mut self.devices.events);
        let is_typed = shell.info().touch.contains(&TouchControl::Keyboard);
        let view = View {
            escape: match shell.is_in_menu() {
                false => "Pause",
                true if shell.is_on_first_page() => "",
                true => "Back",
            },
            is_touch: self.devices.is_touch,
            wants_text: shell.screen() == "name" || is_typed && !shell.is_in_menu(),
            offers_files: shell.status().is_none() || shell.screen() == "pause",
            hides_pointer: shell.captures_pointer(),
            fullscreen: shell.settings.options.fullscreen,
            integer_scale: shell.settings.options.integer_scale,
        };
        if view != self.view {
            bridge::tell(("show", &view));
            self.view = view;
        }
    }

    fn present(&mut self, framebuffer: &Canvas) {
        let mut picture = framebuffer;
        if self.devices.is_touch {
            let overlay = self.overlay.get_or_insert_with(Canvas::screen);
            overlay.paste(framebuffer, IVec2::ZERO);
            self.devices.touchscreen.draw(self.actions, overlay);
            picture = overlay;
        }
        self.pixels.clear();
        for row in picture.rows() {
            // Our 0x00RRGGBB becomes the bytes red, green, blue and an opaque alpha.
            self.pixels.extend(row.iter().map(|color| (color << 8 | 0xff).swap_bytes()));
        }
        bridge::present(&self.pixels, picture.area().width);
    }
}
