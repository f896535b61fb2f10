//! Shows frames on X11. The server keeps a copy of the canvas and enlarges it, with the graphics
//! card if there is one. We send only the parts that changed, through memory that the server can
//! read where it is able to, so that no pixels cross the socket.

use std::ptr::{null, null_mut};

use crate::engine::gfx::{Canvas, Color, HEIGHT, Rect, SCREEN, WIDTH};
use x11_dl::xlib::{self, XImage};
use x11_dl::xrender::{PictOpSrc, Picture, XTransform, Xrender};
use x11_dl::xshm::{XShmSegmentInfo, Xext};

use super::Link;
use super::changes::copy_changes;
use crate::platform::viewport::Viewport;

const PIXELS: usize = (WIDTH * HEIGHT) as usize;
/// One, in the fixed-point numbers of the server's transforms.
const ONE: i32 = 1 << 16;

/// The last frame: our copy, and the server's. Closing the connection frees the server's side,
/// and the rest lasts as long as the program.
pub struct Image {
    render: Xrender,
    /// Boxed because the image keeps a pointer to it.
    shared: Option<Box<(Xext, XShmSegmentInfo)>>,
    ours: *mut XImage,
    theirs: xlib::Pixmap,
    /// The server's copy and the window, as things to draw from and on.
    from: Picture,
    to: Picture,
    /// How the canvas lay in the window at the last frame.
    fit: Option<Viewport>,
}

impl Image {
    /// Nothing if the display cannot enlarge pictures.
    pub fn new(link: &Link) -> Option<Self> {
        let (&Link { ref x, display, window }, render) = (link, Xrender::open().ok()?);
        let (mut shared, width, height) = (share(link), WIDTH as u32, HEIGHT as u32);
        // SAFETY: the display is open. Either memory is as large as the image says, since minifb
        // opens only displays with 32 bits a pixel, and it is never freed.
        unsafe {
            let screen = (x.XDefaultScreen)(display);
            let visual = (x.XDefaultVisual)(display, screen);
            let (depth, layout) = ((x.XDefaultDepth)(display, screen) as u32, xlib::ZPixmap);
            let format = (render.XRenderFindVisualFormat)(display, visual).as_ref()?;
            let ours = if let Some((shm, segment)) = shared.as_deref_mut() {
                let data = segment.shmaddr;
                (shm.XShmCreateImage)(display, visual, depth, layout, data, segment, width, height)
            } else {
                let data = vec![0 as Color; PIXELS].leak().as_mut_ptr().cast();
                (x.XCreateImage)(display, visual, depth, layout, 0, data, width, height, 32, 0)
            };
            let theirs = (x.XCreatePixmap)(display, window, width, height, depth);
            let [from, to] = [theirs, window]
                .map(|place| (render.XRenderCreatePicture)(display, place, format, 0, null()));
            (!ours.is_null()).then_some(Self { render, shared, ours, theirs, from, to, fit: None })
        }
    }

    /// Sends the server what has changed, or everything if the window has been `exposed`.
    pub fn show(&mut self, link: &Link, canvas: &Canvas, fit: Viewport, exposed: bool) {
        let refitted = self.fit.replace(fit) != Some(fit);
        if refitted {
            self.set_scale(link, fit.scale);
        }
        // SAFETY: the image holds this many pixels, and after the sync the server is not reading.
        let pixels = unsafe {
            (link.x.XSync)(link.display, xlib::False);
            std::slice::from_raw_parts_mut((*self.ours).data.cast(), PIXELS)
        };
        if super::errors::is_disconnected() {
            return;
        }
        let changes = copy_changes(canvas, pixels);
        match exposed || refitted {
            true => self.send(link, SCREEN, fit),
            false => changes.into_iter().flatten().for_each(|part| self.send(link, part, fit)),
        }
        // SAFETY: the display is open.
        unsafe { (link.x.XFlush)(link.display) };
    }

    /// The transform takes a window pixel to the canvas pixel that it shows.
    fn set_scale(&self, &Link { ref x, display, window }: &Link, scale: i32) {
        let step = (ONE + scale / 2) / scale;
        let mut transform = XTransform { matrix: [[step, 0, 0], [0, step, 0], [0, 0, ONE]] };
        // SAFETY: the display is open, and the picture is ours.
        unsafe {
            // The last size's picture may lie where this one's borders are.
            (x.XClearWindow)(display, window);
            (self.render.XRenderSetPictureTransform)(display, self.from, &mut transform);
        }
    }

    /// Updates one part of the server's copy, and has it enlarged into the window.
    #[rustfmt::skip]
    fn send(&self, &Link { x: ref xlib, display, .. }: &Link, part: Rect, fit: Viewport) {
        let (x, y, width, height) = (part.x, part.y, part.width as u32, part.height as u32);
        let (from, scale) = (part.at(0, 0) * fit.scale, fit.scale as u32);
        let (to, ours, theirs) = (fit.corner + from, self.ours, self.theirs);
        // SAFETY: the display is open, and the part lies inside both copies.
        unsafe {
            let context = (xlib.XDefaultGC)(display, (xlib.XDefaultScreen)(display));
            match self.shared.as_deref() {
                Some((shm, _)) => (shm.XShmPutImage)(
                    display, theirs, context, ours, x, y, x, y, width, height, xlib::False,
                ),
                None => (xlib.XPutImage)(display, theirs, context, ours, x, y, x, y, width, height),
            };
            (self.render.XRenderComposite)(
                display, PictOpSrc, self.from, 0, self.to,
                from.x, from.y, 0, 0, to.x, to.y, width * scale, height * scale,
            );
        }
    }
}

/// A segment for the canvas that the server has attached, if it can.
fn share(Link { x, display, .. }: &Link) -> Option<Box<(Xext, XShmSegmentInfo)>> {
    let (shm, bytes) = (Xext::open().ok()?, PIXELS * size_of::<Color>());
    // SAFETY: the display is open, and each failure is checked before the segment is used.
    unsafe {
        if (shm.XShmQueryExtension)(*display) == xlib::False {
            return None;
        }
        let shmid = libc::shmget(libc::IPC_PRIVATE, bytes, libc::IPC_CREAT | 0o600);
        let shmaddr = libc::shmat(shmid, null(), 0).cast();
        // On Linux the segment now lasts just as long as someone is attached, even after a crash.
        libc::shmctl(shmid, libc::IPC_RMID, null_mut());
        if shmaddr as isize == -1 {
            return None;
        }
        let mut shared =
            Box::new((shm, XShmSegmentInfo { shmseg: 0, shmid, shmaddr, readOnly: xlib::True }));
        (shared.0.XShmAttach)(*display, &mut shared.1);
        (x.XSync)(*display, xlib::False);
        if super::errors::take_refusal() {
            libc::shmdt(shmaddr.cast());
            return None;
        }
        Some(shared)
    }
}
