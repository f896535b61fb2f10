//! Shows frames on X11, through memory that the server can read where it is able to. No pixels
//! then cross the socket, which is most of the cost of a frame.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::xlib::{self, Display, XErrorEvent, XImage};
use x11_dl::xshm::{XShmSegmentInfo, Xext};
use zombie_smash::engine::gfx::{Canvas, Color, Rect};

use super::Link;
use crate::platform::scaler::{Fit, Scaler};

/// Set for good once the server has refused our memory, as one on another machine does.
static REFUSED: AtomicBool = AtomicBool::new(false);

/// Xlib's own handler would end the program.
extern "C" fn note_refusal(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    REFUSED.store(true, Ordering::Relaxed);
    0
}

enum Memory {
    /// The segment is boxed because the image keeps a pointer to it.
    Shared(Box<(Xext, XShmSegmentInfo)>),
    Own(#[expect(dead_code, reason = "it is reached through the image")] Vec<Color>),
}

/// An image the size of the scaled canvas.
pub struct Image {
    pub scaler: Scaler,
    /// The parts that changed in the last frame.
    parts: Vec<Rect>,
    memory: Memory,
    image: *mut XImage,
}

impl Image {
    pub fn new(link: &Link, fit: Fit) -> Self {
        let (Link { x, display, window }, area) = (link, fit.area());
        let (width, height) = (area.width as u32, area.height as u32);
        let shared = share(link, (width * height) as usize * size_of::<Color>());
        // SAFETY: the display is open. Either memory is as large as the image says, since minifb
        // opens only displays with 32 bits a pixel, and it is kept for as long as the image is.
        unsafe {
            // The last size's picture may lie where this one's borders are.
            (x.XClearWindow)(*display, *window);
            let screen = (x.XDefaultScreen)(*display);
            let (visual, depth) =
                ((x.XDefaultVisual)(*display, screen), (x.XDefaultDepth)(*display, screen) as u32);
            let (image, memory) = if let Some(mut shared) = shared {
                let (shm, segment) = &mut *shared;
                (
                    (shm.XShmCreateImage)(
                        *display,
                        visual,
                        depth,
                        xlib::ZPixmap,
                        segment.shmaddr,
                        segment,
                        width,
                        height,
                    ),
                    Memory::Shared(shared),
                )
            } else {
                let mut pixels = vec![0; (width * height) as usize];
                (
                    (x.XCreateImage)(
                        *display,
                        visual,
                        depth,
                        xlib::ZPixmap,
                        0,
                        pixels.as_mut_ptr().cast(),
                        width,
                        height,
                        32,
                        0,
                    ),
                    Memory::Own(pixels),
                )
            };
            assert!(!image.is_null(), "there is no memory for the window's picture");
            Self { scaler: Scaler::new(fit), parts: Vec::new(), memory, image }
        }
    }

    /// Sends the server what has changed, or everything if the window has been `exposed`.
    pub fn show(
        &mut self,
        &Link { ref x, display, window }: &Link,
        canvas: &Canvas,
        exposed: bool,
    ) {
        let (area, image) = (self.scaler.fit.area(), self.image);
        // SAFETY: the image holds this many pixels, and after the sync the server is not reading
        // them. Each part that is sent lies inside it.
        unsafe {
            (x.XSync)(display, xlib::False);
            let context = (x.XDefaultGC)(display, (x.XDefaultScreen)(display));
            let send = |part: Rect| {
                let (to, width, height) =
                    (area.at(part.x, part.y), part.width as u32, part.height as u32);
                match &self.memory {
                    Memory::Shared(shared) => (shared.0.XShmPutImage)(
                        display,
                        window,
                        context,
                        image,
                        part.x,
                        part.y,
                        to.x,
                        to.y,
                        width,
                        height,
                        xlib::False,
                    ),
                    Memory::Own(_) => (x.XPutImage)(
                        display, window, context, image, part.x, part.y, to.x, to.y, width, height,
                    ),
                };
            };
            let pixels = std::slice::from_raw_parts_mut(
                (*image).data.cast(),
                (area.width * area.height) as usize,
            );
            self.parts.clear();
            self.scaler
                .update(canvas, pixels, area.width as usize, &mut |part| self.parts.push(part));
            match exposed {
                true => send(area.moved(-area.x, -area.y)),
                false => self.parts.iter().copied().for_each(send),
            }
            (x.XFlush)(display);
        }
    }

    pub fn free(self, Link { x, display, .. }: &Link) {
        // SAFETY: all of these were made in `new`, and taking `self` ends their use.
        unsafe {
            if let Memory::Shared(mut shared) = self.memory {
                (shared.0.XShmDetach)(*display, &mut shared.1);
                (x.XSync)(*display, xlib::False);
                libc::shmdt(shared.1.shmaddr.cast());
            }
            (x.XFree)(self.image.cast());
        }
    }
}

/// A segment of `bytes` that the server has attached, if it can.
fn share(Link { x, display, .. }: &Link, bytes: usize) -> Option<Box<(Xext, XShmSegmentInfo)>> {
    let shm = Xext::open().ok().filter(|_| !REFUSED.load(Ordering::Relaxed))?;
    // SAFETY: the display is open, and each failure is checked before the segment is used.
    unsafe {
        if (shm.XShmQueryExtension)(*display) == xlib::False {
            return None;
        }
        let shmid = libc::shmget(libc::IPC_PRIVATE, bytes, libc::IPC_CREAT | 0o600);
        let shmaddr = libc::shmat(shmid, std::ptr::null(), 0).cast();
        // On Linux the segment now lasts just as long as someone is attached, even after a crash.
        libc::shmctl(shmid, libc::IPC_RMID, std::ptr::null_mut());
        if shmaddr as isize == -1 {
            return None;
        }
        let mut shared =
            Box::new((shm, XShmSegmentInfo { shmseg: 0, shmid, shmaddr, readOnly: xlib::True }));
        let usual_handler = (x.XSetErrorHandler)(Some(note_refusal));
        (shared.0.XShmAttach)(*display, &mut shared.1);
        (x.XSync)(*display, xlib::False);
        (x.XSetErrorHandler)(usual_handler);
        if REFUSED.load(Ordering::Relaxed) {
            libc::shmdt(shmaddr.cast());
            return None;
        }
        Some(shared)
    }
}
