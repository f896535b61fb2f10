//! The application's events, heard before minifb hears them. It only lets the mouse be polled,
//! which loses short clicks, and it composes no dead keys.

use std::cell::RefCell;
use std::ptr::{NonNull, null_mut};
use std::rc::Rc;

use block2::RcBlock;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSView};

use crate::engine::geometry::ivec2;
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, Layout, key};

use super::keyboard::Keyboard;

/// The mouse's buttons, by their numbers.
const BUTTONS: [Key; 5] =
    [Key::LEFT_MOUSE, Key::RIGHT_MOUSE, key("middlemouse"), key("backmouse"), key("forwardmouse")];

#[derive(Default)]
struct Heard {
    events: Vec<InputEvent>,
    keyboard: Keyboard,
    /// What a touchpad has scrolled short of a notch.
    scrolled: f64,
}

/// Collects the input to a view.
pub struct Listener {
    heard: Rc<RefCell<Heard>>,
    _monitor: Option<Retained<AnyObject>>,
}

impl Listener {
    pub fn new(view: Retained<NSView>) -> Self {
        let heard = Rc::<RefCell<Heard>>::default();
        let shared = heard.clone();
        let handler = RcBlock::new(move |pointer: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive during the call.
            let event = unsafe { pointer.as_ref() };
            shared.borrow_mut().handle(event, &view);
            // minifb would crash on a modifier key that came before its first update had ended.
            if event.r#type() == NSEventType::FlagsChanged { null_mut() } else { pointer.as_ptr() }
        });
        // SAFETY: the handler returns the event that it was given, or null.
        let monitor = unsafe {
            NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::Any, &handler)
        };
        Self { heard, _monitor: monitor }
    }

    /// Moves what has been heard to `events`, and keeps `layout` up to date.
    pub fn take(&self, events: &mut Vec<InputEvent>, layout: &mut Layout) {
        let mut heard = self.heard.borrow_mut();
        events.append(&mut heard.events);
        heard.keyboard.update_layout(layout);
    }
}

impl Heard {
    fn handle(&mut self, event: &NSEvent, view: &NSView) {
        use NSEventType as Type;
        match event.r#type() {
            Type::KeyDown | Type::KeyUp | Type::FlagsChanged => {
                self.keyboard.handle(event, &mut self.events);
            }
            Type::MouseMoved
            | Type::LeftMouseDragged
            | Type::RightMouseDragged
            | Type::OtherMouseDragged => {
                self.move_pointer(event, view);
            }
            Type::LeftMouseDown | Type::RightMouseDown | Type::OtherMouseDown => {
                // A press on the title bar is not the game's.
                if self.move_pointer(event, view) {
                    self.events.extend(button(event).map(InputEvent::Down));
                }
            }
            Type::LeftMouseUp | Type::RightMouseUp | Type::OtherMouseUp => {
                self.events.extend(button(event).map(InputEvent::Up));
            }
            Type::ScrollWheel => self.scroll(event),
            _ => {}
        }
    }

    /// True if the pointer is inside the view.
    fn move_pointer(&mut self, event: &NSEvent, view: &NSView) -> bool {
        let (point, size) =
            (view.convertPoint_fromView(event.locationInWindow(), None), view.bounds().size);
        self.events.pop_if(|last| matches!(last, InputEvent::Move(_)));
        self.events.push(InputEvent::Move(ivec2(point.x as i32, (size.height - point.y) as i32)));
        (0.0..=size.width).contains(&point.x) && (0.0..=size.height).contains(&point.y)
    }

    fn scroll(&mut self, event: &NSEvent) {
        const POINTS_PER_NOTCH: f64 = 30.0;
        let amount = event.scrollingDeltaY();
        if event.hasPreciseScrollingDeltas() {
            self.scrolled += amount / POINTS_PER_NOTCH;
        } else if amount != 0.0 {
            self.scrolled = amount.signum();
        }
        if self.scrolled.abs() >= 1.0 {
            let key = if self.scrolled > 0.0 {
                const { key("wheelup") }
            } else {
                const { key("wheeldown") }
            };
            self.events.extend([InputEvent::Down(key), InputEvent::Up(key)]);
            self.scrolled = self.scrolled.fract();
        }
    }
}

fn button(event: &NSEvent) -> Option<Key> {
    BUTTONS.get(event.buttonNumber() as usize).copied()
}
