//! Shows frames on X11. The server keeps a copy of the canvas and scales it, with the graphics
//! card if there is one. We send only the dirty rectangles, through memory that the server can
//! read where it is able to, so that no pixels cross the socket.
//!
//! A scale that is not whole takes two passes, known as sharp bilinear: nearest-neighbour to the
//! closest whole scale, then a bilinear filter for the rest. Pixels stay solid and equally wide,
//! and only their edges are blended, so a scrolling picture does not shimmer.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, XImage};
use x11_dl::xrender::{self, Picture, XTransform, Xrender};
use x11_dl::xshm::{XShmSegmentInfo, Xext};

use crate::engine::geometry::IVec2;
use crate::engine::gfx::{Canvas, Color, HEIGHT, Rect, SCREEN, WIDTH};
use crate::platform::native::dirty_rects::{copy_changes, scaled};
use crate::platform::viewport::{CANVAS, Viewport};

use super::connection::Connection;
use super::errors;

const PIXELS: usize = (WIDTH * HEIGHT) as usize;
/// Our pixels' depth. The server converts them for a display of any other.
const DEPTH: u32 = 24;
/// The standard format of that depth. x11-dl's own constant has the wrong value.
const RGB24: i32 = 1;
/// One, in the fixed-point numbers of the server's transforms.
const ONE: i32 = 1 << 16;

/// One scaling step: `from` is drawn on `to`, at `size`, with its corner at `corner`.
struct Pass {
    from: Picture,
    to: Picture,
    corner: IVec2,
    size: IVec2,
}

/// The last frame: our copy, and the server's. Both last as long as the program.
pub struct Presenter {
    render: Xrender,
    /// Boxed because the image keeps a pointer to it.
    shared: Option<Box<(Xext, XShmSegmentInfo)>>,
    image: *mut XImage,
    pixmap: xlib::Pixmap,
    context: xlib::GC,
    canvas: Picture,
    window: Picture,
    viewport: Option<Viewport>,
    passes: Vec<Pass>,
    dirty: Vec<Rect>,
}

impl Presenter {
    /// Nothing if the display cannot scale pictures.
    pub fn new(x: &Connection) -> Option<Self> {
        let (&Connection { ref xlib, display, window, .. }, render) = (x, Xrender::open().ok()?);
        let (mut shared, visual) = (share_memory(x), x.attributes(window).visual);
        let (width, height, layout) = (WIDTH as u32, HEIGHT as u32, xlib::ZPixmap);
        // SAFETY: the display is open. Either memory is as large as an image of 32 bits a pixel,
        // which is checked, and it is never freed.
        unsafe {
            let window_format = (render.XRenderFindVisualFormat)(display, visual).as_ref()?;
            let image = if let Some((shm, segment)) = shared.as_deref_mut() {
                let data = segment.shmaddr;
                (shm.XShmCreateImage)(display, visual, DEPTH, layout, data, segment, width, height)
            } else {
                let data = vec![0 as Color; PIXELS].leak().as_mut_ptr().cast();
                (xlib.XCreateImage)(display, visual, DEPTH, layout, 0, data, width, height, 32, 0)
            };
            image.as_ref().filter(|image| image.bits_per_pixel == 32)?;
            let (pixmap, canvas) = create_picture(x, &render, CANVAS);
            Some(Self {
                context: (xlib.XCreateGC)(display, pixmap, 0, null_mut()),
                window: (render.XRenderCreatePicture)(display, window, window_format, 0, null()),
                render,
                shared,
                image,
                pixmap,
                canvas,
                viewport: None,
                passes: Vec::new(),
                dirty: Vec::new(),
            })
        }
    }

    /// Sends the server what has changed, or everything if the window is `damaged`.
    pub fn present(&mut self, x: &Connection, canvas: &Canvas, viewport: Viewport, damaged: bool) {
        x.sync();
        // SAFETY: the image holds this many pixels, and after the sync the server is not reading.
        let pixels = unsafe { std::slice::from_raw_parts_mut((*self.image).data.cast(), PIXELS) };
        copy_changes(canvas, pixels, &mut self.dirty);
        let resized = self.viewport.replace(viewport) != Some(viewport);
        if resized {
            self.plan_passes(x, viewport);
        }
        if resized || damaged {
            self.dirty = vec![SCREEN];
        }
        let parts = || self.dirty.iter().take_while(|_| !errors::is_disconnected());
        parts().for_each(|&part| self.upload(x, part));
        for pass in &self.passes {
            parts().for_each(|&part| self.draw(x, pass, scaled(part, pass.size)));
        }
        // SAFETY: the display is open.
        unsafe { (x.xlib.XFlush)(x.display) };
    }

    fn plan_passes(&mut self, x: &Connection, viewport: Viewport) {
        // SAFETY: the display is open, and the picture between two passes is not used again.
        unsafe {
            // The last size's picture may lie where this one's borders are.
            (x.xlib.XClearWindow)(x.display, x.window);
            if let [first, _] = &self.passes[..] {
                (self.render.XRenderFreePicture)(x.display, first.to);
            }
        }
        self.passes.clear();
        let (size, mut from) = (viewport.size(), self.canvas);
        let whole = CANVAS * ((size.x + WIDTH / 2) / WIDTH).max(1);
        if whole == size {
            self.set_scaling(x, from, CANVAS, size, c"nearest");
        } else {
            if whole != CANVAS {
                let (pixmap, to) = create_picture(x, &self.render, whole);
                // SAFETY: the display is open. The server keeps the pixmap for the picture.
                unsafe { (x.xlib.XFreePixmap)(x.display, pixmap) };
                self.set_scaling(x, from, CANVAS, whole, c"nearest");
                self.passes.push(Pass { from, to, corner: IVec2::ZERO, size: whole });
                from = to;
            }
            self.set_scaling(x, from, whole, size, c"bilinear");
        }
        self.passes.push(Pass { from, to: self.window, corner: viewport.area.at(0, 0), size });
    }

    /// The transform takes each pixel that is drawn back to the point of `picture` that it shows.
    fn set_scaling(&self, x: &Connection, picture: Picture, from: IVec2, to: IVec2, filter: &CStr) {
        let step = (from * ONE + to / 2) / to;
        let mut transform = XTransform { matrix: [[step.x, 0, 0], [0, step.y, 0], [0, 0, ONE]] };
        // SAFETY: the display is open, and the picture is ours.
        unsafe {
            (self.render.XRenderSetPictureTransform)(x.display, picture, &mut transform);
            (self.render.XRenderSetPictureFilter)(
                x.display,
                picture,
                filter.as_ptr(),
                null_mut(),
                0,
            );
        }
    }

    /// Updates one part of the server's copy.
    #[rustfmt::skip]
    fn upload(&self, &Connection { ref xlib, display, .. }: &Connection, part: Rect) {
        let (x, y, width, height) = (part.x, part.y, part.width as u32, part.height as u32);
        let (pixmap, context, image) = (self.pixmap, self.context, self.image);
        // SAFETY: the display is open, and the part lies inside both copies.
        unsafe {
            match self.shared.as_deref() {
                Some((shm, _)) => (shm.XShmPutImage)(
                    display, pixmap, context, image, x, y, x, y, width, height, xlib::False,
                ),
                None => (xlib.XPutImage)(display, pixmap, context, image, x, y, x, y, width, height),
            };
        }
    }

    #[rustfmt::skip]
    fn draw(&self, x: &Connection, pass: &Pass, part: Rect) {
        let to = pass.corner + part.at(0, 0);
        // SAFETY: the display is open, and the pictures are ours.
        unsafe {
            (self.render.XRenderComposite)(
                x.display, xrender::PictOpSrc, pass.from, 0, pass.to,
                part.x, part.y, 0, 0, to.x, to.y, part.width as u32, part.height as u32,
            );
        }
    }
}

/// Pixels on the server, and a picture of them whose edges a filter sees as going on for ever.
fn create_picture(x: &Connection, render: &Xrender, size: IVec2) -> (xlib::Pixmap, Picture) {
    // SAFETY: the display is open, it has the standard formats, and zeroes are valid attributes.
    unsafe {
        let pixmap = (x.xlib.XCreatePixmap)(x.display, x.root, size.x as u32, size.y as u32, DEPTH);
        let format = (render.XRenderFindStandardFormat)(x.display, RGB24);
        let padded =
            xrender::XRenderPictureAttributes { repeat: xrender::RepeatPad, ..std::mem::zeroed() };
        let given = xrender::CPRepeat as _;
        (pixmap, (render.XRenderCreatePicture)(x.display, pixmap, format, given, &padded))
    }
}

/// A segment for the canvas that the server has attached. One on another machine cannot.
fn share_memory(x: &Connection) -> Option<Box<(Xext, XShmSegmentInfo)>> {
    let (shm, bytes) = (Xext::open().ok()?, PIXELS * size_of::<Color>());
    // SAFETY: the display is open, and each failure is checked before the segment is used.
    unsafe {
        if (shm.XShmQueryExtension)(x.display) == xlib::False {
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
        x.sync();
        errors::take_error();
        (shared.0.XShmAttach)(x.display, &mut shared.1);
        x.sync();
        if errors::take_error() {
            libc::shmdt(shmaddr.cast());
            return None;
        }
        Some(shared)
    }
}
