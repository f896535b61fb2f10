//! The window on macOS. minifb opens it and shows its frames, and `events` hears its input.
//!
//! Sizes are in points. On a Retina display the system doubles each, which keeps it sharp.

mod events;
mod keyboard;

use objc2::rc::{Retained, autoreleasepool};
use objc2::runtime::{NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_app_kit::{
    NSApplication, NSApplicationDelegate, NSApplicationTerminateReply, NSEvent, NSScreen, NSView,
    NSWindow, NSWindowCollectionBehavior, NSWindowOcclusionState, NSWindowStyleMask,
};
use objc2_foundation::{NSPoint, NSRect, NSSize};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::{Canvas, Rect, rect};
use crate::engine::input::InputEvent;
use crate::engine::keys::Layout;
use crate::platform::backend::{Identity, Surface};
use crate::platform::viewport::{CANVAS, Viewport};

use super::scaler::Scaler;
use super::signals::request_stop;
use super::window::{Grab, MIN_SIZE, Window, open_minifb};
use events::Listener;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGWarpMouseCursorPosition(position: NSPoint) -> i32;
    safe fn CGAssociateMouseAndMouseCursorPosition(connected: u32) -> i32;
}

#[link(name = "CoreServices", kind = "framework")]
unsafe extern "C" {
    safe fn UpdateSystemActivity(activity: u8) -> i16;
}

define_class!(
    // SAFETY: NSObject asks nothing of its subclasses, and this one has no `Drop`.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    struct Delegate;

    // SAFETY: the protocol has no required method.
    unsafe impl NSObjectProtocol for Delegate {}

    // SAFETY: the one method has the signature that the protocol gives it.
    unsafe impl NSApplicationDelegate for Delegate {
        /// Cmd+Q and logging out would exit at once. This has the main loop save and exit instead.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _: &NSApplication) -> NSApplicationTerminateReply {
            request_stop();
            NSApplicationTerminateReply::TerminateCancel
        }
    }
);

/// Does nothing: a process on macOS is ready for a window as it is.
pub fn prepare_process() {}

/// Does nothing: on macOS, standard error goes to a terminal or to the system's log.
pub fn alert(_title: &str, _message: &str) {}

pub struct SystemWindow {
    minifb: minifb::Window,
    window: Retained<NSWindow>,
    /// The part of the window that shows the frames.
    view: Retained<NSView>,
    /// The application holds its delegate weakly.
    _delegate: Retained<Delegate>,
    listener: Listener,
    scaler: Scaler,
    focused: bool,
    pointer_hidden: bool,
}

impl Window for SystemWindow {
    fn open(identity: &Identity) -> Result<Self, String> {
        let main_thread = MainThreadMarker::new().ok_or("a window needs the main thread")?;
        let options = minifb::WindowOptions { resize: true, ..Default::default() };
        let minifb = open_minifb(identity.title, CANVAS, options)?;
        let view = match minifb.window_handle().map(|handle| handle.as_raw()) {
            // SAFETY: the handle is to a view that is alive.
            Ok(RawWindowHandle::AppKit(handle)) => unsafe {
                Retained::<NSView>::retain(handle.ns_view.as_ptr().cast())
            },
            _ => None,
        };
        let view = view.ok_or("the window has no view")?;
        let window = view.window().ok_or("the view has no window")?;
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        window.setMinSize(NSSize::new(MIN_SIZE.x.into(), MIN_SIZE.y.into()));
        // SAFETY: this is NSObject's own `init`.
        let delegate: Retained<Delegate> = unsafe { msg_send![Delegate::alloc(main_thread), init] };
        NSApplication::sharedApplication(main_thread)
            .setDelegate(Some(ProtocolObject::from_ref(&*delegate)));
        Ok(Self {
            listener: Listener::new(view.clone()),
            minifb,
            window,
            view,
            _delegate: delegate,
            scaler: Scaler::default(),
            focused: false,
            pointer_hidden: false,
        })
    }

    fn work_area(&self, point: Option<IVec2>) -> Rect {
        let (point, main_thread) = (point.unwrap_or_else(|| self.pointer()), self.window.mtm());
        let screens = NSScreen::screens(main_thread);
        let holder = screens.iter().find(|screen| self.to_area(screen.frame()).contains(point));
        let Some(screen) = holder.or_else(|| screens.firstObject()) else { return self.area() };
        let (free, style) = (screen.visibleFrame(), NSWindowStyleMask::Titled);
        self.to_area(NSWindow::contentRectForFrameRect_styleMask(free, style, main_thread))
    }

    fn place(&mut self, area: Rect) {
        let origin = NSPoint::new(area.x.into(), self.desktop_top() - f64::from(area.bottom()));
        let inside = NSRect::new(origin, NSSize::new(area.width.into(), area.height.into()));
        let (style, main_thread) = (NSWindowStyleMask::Titled, self.window.mtm());
        let frame = NSWindow::frameRectForContentRect_styleMask(inside, style, main_thread);
        self.window.setFrame_display(frame, true);
    }

    fn area(&self) -> Rect {
        let in_window = self.view.convertRect_toView(self.view.bounds(), None);
        self.to_area(self.window.convertRectToScreen(in_window))
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if fullscreen != self.is_fullscreen() {
            self.window.toggleFullScreen(None);
        }
    }

    fn is_fullscreen(&self) -> bool {
        self.window.styleMask().contains(NSWindowStyleMask::FullScreen)
    }

    fn poll(&mut self, events: &mut Vec<InputEvent>, layout: &mut Layout) -> Surface {
        self.minifb.update();
        if !self.minifb.is_open() {
            request_stop();
        }
        self.listener.take(events, layout);
        // minifb's `is_active` never notices the focus leave.
        let focused = self.window.isKeyWindow();
        let refocused = std::mem::replace(&mut self.focused, focused) != focused;
        events.extend(refocused.then_some(if focused {
            InputEvent::Focus
        } else {
            InputEvent::Blur
        }));
        match self.window.occlusionState().contains(NSWindowOcclusionState::Visible) {
            false => Surface::Hidden,
            true if refocused => Surface::Damaged,
            true => Surface::Intact,
        }
    }

    fn grab(&mut self, wanted: Grab) {
        if std::mem::replace(&mut self.pointer_hidden, wanted.pointer) != wanted.pointer {
            self.minifb.set_cursor_visibility(!wanted.pointer);
        }
        // macOS cannot confine the pointer, so it is put back whenever it strays. The margin keeps
        // it off the edges that resize the window.
        let (area, pointer) = (self.area().grown(-4), self.pointer());
        if wanted.pointer && self.focused && !area.contains(pointer) {
            let inside = pointer.max(area.at(0, 0)).min(area.at(area.width - 1, area.height - 1));
            CGWarpMouseCursorPosition(NSPoint::new(inside.x.into(), inside.y.into()));
            // Without this the mouse would be ignored for a quarter of a second.
            CGAssociateMouseAndMouseCursorPosition(1);
        }
    }

    fn keep_awake(&self) {
        const USER_ACTIVITY: u8 = 1;
        UpdateSystemActivity(USER_ACTIVITY);
    }

    fn present(&mut self, framebuffer: &Canvas, viewport: Viewport) {
        let (pixels, size) = (self.scaler.scale(framebuffer, viewport), viewport.window);
        // It refuses only a buffer of the wrong size. It has no pool of its own for what it draws.
        _ = autoreleasepool(|_| {
            self.minifb.update_with_buffer(pixels, size.x as usize, size.y as usize)
        });
    }
}

impl SystemWindow {
    /// AppKit measures up from the bottom of the first screen, and we measure down from its top.
    fn desktop_top(&self) -> f64 {
        autoreleasepool(|_| {
            let first = NSScreen::screens(self.window.mtm()).firstObject();
            first.map_or(0.0, |screen| screen.frame().size.height)
        })
    }

    fn to_area(&self, NSRect { origin, size }: NSRect) -> Rect {
        let top = self.desktop_top() - origin.y - size.height;
        rect(origin.x as i32, top as i32, size.width as i32, size.height as i32)
    }

    fn pointer(&self) -> IVec2 {
        let NSPoint { x, y } = NSEvent::mouseLocation();
        ivec2(x as i32, (self.desktop_top() - y) as i32)
    }
}
