//! Shows frames through memory that the X server can read, so that no pixels cross a socket.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::xlib::{self, Display, XErrorEvent, XImage};
use x11_dl::xshm::{XShmSegmentInfo, Xext};
use zombie_smash::engine::gfx::{Canvas, Color};

use super::Link;
use crate::platform::scaler::Fit;

static REFUSED: AtomicBool = AtomicBool::new(false);

/// Xlib's own handler would end the program.
extern "C" fn note_refusal(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    REFUSED.store(true, Ordering::Relaxed);
    0
}

/// An image the size of the scaled canvas.
pub struct SharedImage {
    pub fit: Fit,
    shm: Xext,
    /// Boxed, because the image keeps a pointer to it.
    segment: Box<XShmSegmentInfo>,
    image: *mut XImage,
    context: xlib::GC,
}

impl SharedImage {
    /// Nothing if the server cannot share memory with us.
    pub fn new(Link { x, display, window }: &Link, fit: Fit) -> Option<Self> {
        let (shm, area, display) = (Xext::open().ok()?, fit.area(), *display);
        // SAFETY: the display is open. The segment is as large as the image says that it is, since
        // minifb opens only displays with 32 bits a pixel, and each failure is checked before use.
        unsafe {
            if (shm.XShmQueryExtension)(display) == xlib::False {
                return None;
            }
            let bytes = (area.width * area.height) as usize * size_of::<Color>();
            let shmid = libc::shmget(libc::IPC_PRIVATE, bytes, libc::IPC_CREAT | 0o600);
            let shmaddr = libc::shmat(shmid, std::ptr::null(), 0).cast();
            // On Linux the segment now lasts just as long as someone is attached, even after a crash.
            libc::shmctl(shmid, libc::IPC_RMID, std::ptr::null_mut());
            if shmaddr as isize == -1 {
                return None;
            }
            let mut segment =
                Box::new(XShmSegmentInfo { shmseg: 0, shmid, shmaddr, readOnly: xlib::True });
            let usual_handler = (x.XSetErrorHandler)(Some(note_refusal));
            (shm.XShmAttach)(display, &mut *segment);
            (x.XSync)(display, xlib::False);
            (x.XSetErrorHandler)(usual_handler);

            let screen = (x.XDefaultScreen)(display);
            let (visual, depth) =
                ((x.XDefaultVisual)(display, screen), (x.XDefaultDepth)(display, screen) as u32);
            let (width, height) = (area.width as u32, area.height as u32);
            let image = (shm.XShmCreateImage)(
                display,
                visual,
                depth,
                xlib::ZPixmap,
                shmaddr,
                &mut *segment,
                width,
                height,
            );
            if REFUSED.load(Ordering::Relaxed) || image.is_null() {
                libc::shmdt(shmaddr.cast());
                return None;
            }
            // The last size's picture may lie where this one's borders are.
            (x.XClearWindow)(display, *window);
            Some(Self { fit, shm, segment, image, context: (x.XDefaultGC)(display, screen) })
        }
    }

    pub fn show(&mut self, Link { x, display, window }: &Link, canvas: &Canvas) {
        let area = self.fit.area();
        let (width, height) = (area.width as u32, area.height as u32);
        // SAFETY: the segment holds this many pixels, and after the sync the server is not reading them.
        unsafe {
            (x.XSync)(*display, xlib::False);
            let pixels = std::slice::from_raw_parts_mut(
                self.segment.shmaddr.cast(),
                (width * height) as usize,
            );
            self.fit.enlarge(canvas, pixels, width as usize);
            (self.shm.XShmPutImage)(
                *display,
                *window,
                self.context,
                self.image,
                0,
                0,
                area.x,
                area.y,
                width,
                height,
                xlib::False,
            );
            (x.XFlush)(*display);
        }
    }

    pub fn free(mut self, Link { x, display, .. }: &Link) {
        // SAFETY: all of these were made in `new`, and taking `self` ends their use.
        unsafe {
            (self.shm.XShmDetach)(*display, &mut *self.segment);
            (x.XSync)(*display, xlib::False);
            (x.XFree)(self.image.cast());
            libc::shmdt(self.segment.shmaddr.cast());
        }
    }
}
