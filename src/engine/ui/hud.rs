//! What every game writes over its play: banners, key prompts, a damage vignette, and the figures at the end.

use std::fmt::Display;

use super::style::{self, QUIET, TEXT};
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{GOLD, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Color, Paint, Pen, Rect, SCREEN, WIDTH, rect};
use crate::engine::keys::Label;
use crate::engine::settings::{Device, Settings};
use crate::engine::time::{Ticks, count_down, ticks};

const BANNER_LIFE: Ticks = ticks(2.0);
/// How long a result takes to count up.
const COUNT_UP: Ticks = ticks(0.7);
/// How much room [`draw_headlines`] takes.
pub const HEADLINES_HEIGHT: i32 = 42;

/// Large words that cross the screen.
#[derive(Clone, Copy)]
pub struct Banner {
    /// The large line.
    pub title: &'static str,
    /// A number to follow it.
    pub number: Option<u32>,
    /// The small line.
    pub detail: &'static str,
    /// The large line's colour.
    pub color: Color,
}

/// Shows one banner at a time.
#[derive(Default)]
pub struct Announcer {
    banner: Option<Banner>,
    left: Ticks,
}

impl Announcer {
    /// Shows a banner, in place of any other.
    pub fn announce(&mut self, banner: Banner) {
        (self.banner, self.left) = (Some(banner), BANNER_LIFE);
    }

    /// Moves on by a tick.
    pub fn tick(&mut self) {
        if count_down(&mut self.left) {
            self.banner = None;
        }
    }

    /// Draws the banner, if there is one.
    pub fn draw(&self, screen: &mut Canvas) {
        self.banner.into_iter().for_each(|banner| draw_banner(banner, self.left, screen));
    }
}

/// A band opens, and the words race in from the left, rest, and race off to the right.
fn draw_banner(banner: Banner, ticks_left: Ticks, screen: &mut Canvas) {
    const SLIDE: i32 = 12;
    let (arriving, leaving) =
        ((SLIDE - (BANNER_LIFE - ticks_left) as i32).max(0), (SLIDE - ticks_left as i32).max(0));
    let band =
        Rect::around(ivec2(WIDTH / 2, 92), WIDTH + 2, 52 * (SLIDE - arriving.max(leaving)) / SLIDE);
    screen.fill(band, Paint::Tint(INK, 150));
    screen.frame(band, Paint::Tint(banner.color, band.height as u32 * 3));
    let slide = (leaving * leaving - arriving * arriving) * 4;
    let (pen, at) = (Pen::heading(banner.color, 3), ivec2(WIDTH / 2 + slide, 74));
    match banner.number {
        Some(number) => pen.write(screen, at, &format_args!("{} {number}", banner.title)),
        None => pen.write(screen, at, &banner.title),
    }
    TEXT.outlined().centred().write(screen, ivec2(WIDTH / 2 - slide, 103), &banner.detail);
}

/// One line of keys, each group followed by what it does. A prompt is some actions, what they do,
/// and whether it is shown. It is left out if the player's device cannot do those actions.
pub fn draw_prompts(
    player: usize,
    prompts: &[(&[usize], &str, bool)],
    color: Color,
    y: i32,
    settings: &Settings,
    screen: &mut Canvas,
) {
    let device = settings.device(player);
    let labels = |actions| keycap_labels(actions, device, settings);
    let can_do = |actions| <[_]>::is_empty(actions) || labels(actions).count() > 0;
    let shown = || prompts.iter().filter(|(actions, _, shown)| *shown && can_do(actions));
    let keys_width =
        |actions| labels(actions).map(|label| style::keycap_width(&label) + 3).sum::<i32>();
    let width: i32 =
        shown().map(|(actions, what, _)| keys_width(actions) + TEXT.width(what) + 14).sum();
    if width == 0 {
        return;
    }
    let mut at: IVec2 = ivec2((WIDTH - width) / 2 + 6, y + 3);
    style::rounded(screen, rect(at.x - 6, y, width, 19), Paint::Tint(INK, 190));
    for (actions, what, _) in shown() {
        labels(actions).for_each(|label| at.x += style::keycap(screen, at, &label) + 3);
        Pen::new(color).write(screen, at + ivec2(2, 3), what);
        at.x += TEXT.width(what) + 14;
    }
}

/// The labels for a group of actions. Several directions of a stick make one label.
fn keycap_labels(
    actions: &[usize],
    device: Device,
    settings: &Settings,
) -> impl Iterator<Item = Label> {
    let on_stick = |&action: &usize| settings.buttons[action].first().is_some_and(|b| b.is_stick());
    let is_stick = actions.len() > 1 && actions.iter().all(on_stick);
    let stick = match device {
        Device::Pad if is_stick => Some(Label::Name("Left stick")),
        Device::Touch if is_stick => settings.label(device, actions[0]),
        _ => None,
    };
    let each = actions.iter().filter(move |_| stick.is_none());
    each.filter_map(move |&action| settings.label(device, action)).chain(stick)
}

/// Red creeps in from the edges, by `damage` from 0 to 1. `flash` is in 256ths.
pub fn draw_damage_vignette(damage: f32, flash: u32, screen: &mut Canvas) {
    const DEPTH: i32 = 20;
    let strength = (damage * flash as f32 * 0.6) as i32;
    for inset in (0..DEPTH).filter(|_| strength > 0) {
        let share = (strength * (DEPTH - inset) / DEPTH) as u32;
        screen.frame(SCREEN.grown(-inset), Paint::Tint(RED[2], share));
    }
}

/// A row of tiles across the top of `area`, each a name and a figure.
pub fn draw_headlines(headlines: &[(&str, &dyn Display)], area: Rect, screen: &mut Canvas) {
    let width = (area.width + 6) / headlines.len() as i32;
    for (column, (name, figure)) in (0..).zip(headlines) {
        let tile = area.part(column * width, 0, width - 6, HEADLINES_HEIGHT - 4);
        style::rounded(screen, tile, Paint::Solid(GREY[2]));
        QUIET.centred().write(screen, tile.at(tile.width / 2, 5), name);
        Pen::heading(GOLD, 2).write(screen, tile.at(tile.width / 2, 18), figure);
    }
}

/// A result that has been counting up from 0 for `age`.
pub fn counted(figure: u64, age: Ticks) -> Grouped {
    match age {
        COUNT_UP.. => Grouped(figure),
        _ => Grouped(figure.saturating_mul(age.into()) / u64::from(COUNT_UP)),
    }
}
