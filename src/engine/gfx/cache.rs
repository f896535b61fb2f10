//! The sprite cache: whatever is drawn the same way twice is kept as a sprite, and blitted from
//! then on. This is *memoization*, and it is why a game may draw its text and vector art in every frame.
//!
//! A picture is known by a 64-bit hash of everything that decides its pixels. It is kept only when
//! it is seen for the second time, so a thing that turns smoothly, and is never the same twice,
//! pushes nothing out. When the cache is full it is emptied, and what is still in use comes back.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use foldhash::{HashMap, HashMapExt};

use super::canvas::{Canvas, HEIGHT, WIDTH};
use super::sprite::{Atlas, Region};
use crate::engine::geometry::IVec2;

const MAX_SPRITES: usize = 3000;
/// The atlas is full once it has more blocks than this of one size, which is 1 to 2 MiB in all.
const MAX_BLOCKS: usize = 1 << 15;
/// How many hashes of pictures that were seen once are remembered.
const SEEN_SLOTS: usize = 4096;

thread_local! {
    /// Nothing can see it but by the time that drawing takes, so it need not be passed around.
    static CACHE: RefCell<SpriteCache> = RefCell::new(SpriteCache::new());
}

struct SpriteCache {
    atlas: Atlas,
    regions: HashMap<u64, Region>,
    seen_once: Vec<u64>,
    picture: Canvas,
    scratch: Canvas,
}

impl SpriteCache {
    /// It asks for all its memory now, so that no frame has to. Pages that it never uses cost nothing.
    fn new() -> Self {
        Self {
            atlas: Atlas::with_capacity(2 * MAX_BLOCKS),
            regions: HashMap::with_capacity(MAX_SPRITES),
            seen_once: vec![0; SEEN_SLOTS],
            picture: Canvas::new(WIDTH, HEIGHT),
            scratch: Canvas::new(WIDTH, HEIGHT),
        }
    }

    /// Notes that a picture was drawn. True if it was drawn lately too.
    fn seen_before(&mut self, hash: u64) -> bool {
        std::mem::replace(&mut self.seen_once[hash as usize % SEEN_SLOTS], hash) == hash
    }

    /// Keeps the picture that was just rendered, unless it is larger than the screen.
    fn keep(&mut self, hash: u64, origin: IVec2) {
        if self.picture.area().width > WIDTH || self.picture.area().height > HEIGHT {
            return;
        }
        if self.regions.len() == MAX_SPRITES || self.atlas.block_count() > MAX_BLOCKS {
            self.atlas.clear();
            self.regions.clear();
        }
        self.regions.insert(hash, self.atlas.add(&self.picture, origin));
    }
}

impl Canvas {
    /// Draws the picture that `key` stands for, with its origin at `at`. If that is not in the
    /// cache, `render` must draw it on its first canvas and return the origin. Its second is scratch.
    pub(super) fn draw_cached(
        &mut self,
        key: impl Hash,
        at: IVec2,
        render: &dyn Fn(&mut Canvas, &mut Canvas) -> IVec2,
    ) {
        let hash = FixedState::default().hash_one(key);
        CACHE.with_borrow_mut(|cache| {
            if let Some(region) = cache.regions.get(&hash) {
                return cache.atlas.draw(region, self, at);
            }
            let origin = render(&mut cache.picture, &mut cache.scratch);
            self.paste_keyed(&cache.picture, at - origin);
            // Other canvases, such as a backdrop, are painted once.
            if self.is_screen() && cache.seen_before(hash) {
                cache.keep(hash, origin);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::engine::gfx::Paint;

    /// Draws a square whose colour is its key. True if that had to be rendered.
    fn renders(screen: &mut Canvas, key: u32) -> bool {
        let rendered = Cell::new(false);
        screen.draw_cached(key, IVec2::ZERO, &|picture, _| {
            rendered.set(true);
            picture.reset(24, 24);
            picture.fill(picture.area(), Paint::Solid(key));
            IVec2::ZERO
        });
        assert_eq!(screen.get(IVec2::ONE), Some(key));
        rendered.get()
    }

    #[test]
    fn a_picture_is_rendered_twice_and_then_kept_whatever_passes_by_once() {
        let screen = &mut Canvas::screen();
        assert_eq!([(); 3].map(|()| renders(screen, 1)), [true, true, false]);
        assert!((2..5000).all(|key| renders(screen, key)));
        assert!(!renders(screen, 1));
    }

    #[test]
    fn a_full_cache_starts_again() {
        let screen = &mut Canvas::screen();
        for key in 1..2000 {
            assert_eq!([(); 3].map(|()| renders(screen, key)), [true, true, false]);
            assert!(CACHE.with_borrow(|cache| cache.atlas.block_count()) <= MAX_BLOCKS + 24 * 3);
        }
    }
}
