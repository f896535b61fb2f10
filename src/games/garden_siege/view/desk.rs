//! What the shop and the garden share: their frame, and buttons that give orders.
//!
//! A page runs twice, as every [`Ui`] page does: once a tick to read, and once a frame to draw.

use std::fmt::Display;

use super::belongings::Hover;
use super::hud::draw_plank;
use super::note::Note;
use super::pictures;
use super::sprites::Sprites;
use crate::engine::assets::sounds::MENU_REFUSE;
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, EARTH, FIRE, GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Pen, Pose, Rect, SCREEN, WIDTH, rect};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, ButtonState, TEXT};
use crate::games::garden_siege::data::Attributes;
use crate::games::garden_siege::rules::{Estate, Loot, Order, Page, Purse};

/// The button that leads on from each page.
pub const ONWARD: Rect = rect(WIDTH - 136, HEIGHT - 24, 130, 20);
/// How long a plant jumps for joy.
pub const CHEER: Ticks = ticks(0.3);

/// What the player has chosen in the garden.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    /// The place whose details are shown.
    pub place: usize,
    /// Whether the next click says where it moves to.
    pub moving: bool,
    /// How much longer its plant jumps.
    pub cheer: Ticks,
}

impl Selection {
    pub fn tick(&mut self) {
        count_down(&mut self.cheer);
    }

    /// Follows an order that has been carried out.
    pub fn follow(&mut self, order: Order, estate: &Estate) {
        self.moving = false;
        match order {
            Order::Sprout(place)
            | Order::Train(place, _)
            | Order::Evolve(place)
            | Order::Move(_, place) => {
                (self.place, self.cheer) = (place, CHEER);
            }
            // The garden opens on whatever needs attention.
            Order::Show(Page::Garden) => {
                let mut plants = estate.garden.plants();
                let needy =
                    plants.find(|(at, g)| g.traits.is_none() || estate.evolution_at(*at).is_some());
                self.place = needy.map_or(self.place, |(place, _)| place);
            }
            _ => {}
        }
    }
}

/// One pass over the shop or the garden.
pub struct Desk<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub estate: &'a Estate,
    pub hero: Attributes,
    pub sprites: &'a Sprites,
    pub selection: Selection,
    /// Only the drawing pass has one.
    pub pointer: Option<IVec2>,
    pub hover: Hover,
    pub order: Option<Order>,
    /// Why the widget with the focus cannot be used.
    refusal: Option<&'static str>,
}

impl<'a, 'ui> Desk<'a, 'ui> {
    pub fn new(
        ui: &'a mut Ui<'ui>,
        estate: &'a Estate,
        sprites: &'a Sprites,
        selection: Selection,
        pointer: Option<IVec2>,
    ) -> Self {
        let hero = estate.attributes();
        Self {
            ui,
            estate,
            hero,
            sprites,
            selection,
            pointer,
            hover: None,
            order: None,
            refusal: None,
        }
    }

    /// Runs a page. Gives the player's order, and what is selected now.
    pub fn run(mut self, page: Page) -> (Option<Order>, Selection) {
        self.draw_frame();
        let (hint, hint_x) = match page {
            Page::Shop => (self.shop(), 130),
            Page::Garden => (self.garden(), 10),
        };
        for (tab, name, x) in [(Page::Shop, "Shop", 6), (Page::Garden, "Garden", 80)] {
            let area = rect(x, 3, 70, 19);
            let focused = self.offer(area, Order::Show(tab)).focused;
            if let Some(screen) = self.ui.screen() {
                let (face, text) = if tab == page { (EARTH[3], INK) } else { (EARTH[1], BONE) };
                style::slab(screen, area, face, if focused { GOLD } else { INK });
                Pen::new(text).bold().centred().write(screen, style::text_origin(area, 35), &name);
            }
        }
        if let Some(screen) = self.ui.screen() {
            let (text, color) = self.refusal.map_or((hint, FIRE[3]), |why| (why, RED[3]));
            Pen::new(color).write(screen, ivec2(hint_x, HEIGHT - 18), &text);
            if let Some((subject, note)) = &self.hover {
                note.pop_up(*subject, SCREEN, screen);
            }
        }
        (self.order, self.selection)
    }

    fn draw_frame(&mut self) {
        let Some(screen) = self.ui.screen() else { return };
        draw_plank(0, 27, screen);
        draw_plank(HEIGHT - 28, 30, screen);
        let Purse { coins, sun } = self.estate.purse;
        for (loot, x, amount) in [(Loot::Gold, 400, coins), (Loot::Sun, 524, sun)] {
            pictures::loot(loot).draw_within(screen, ivec2(x, 13), 17, Pose::PLAIN.scaled(2.0));
            let pen =
                Pen::new(GOLD).scaled(if amount < 1_000_000 { 2 } else { 1 }).bold().outlined();
            pen.write(screen, ivec2(x + 13, 6), &Grouped(amount.into()));
        }
    }

    /// Writes the page's heading.
    pub fn heading(&mut self, text: &dyn Display) {
        if let Some(screen) = self.ui.screen() {
            Pen::heading(BONE, 1).write(screen, ivec2(270, 9), text);
        }
    }

    /// An area that gives `order` when it is used. It draws nothing.
    pub fn offer(&mut self, area: Rect, order: Order) -> ButtonState {
        let (touch, refusal) = (self.ui.area(area), self.estate.refusal(order));
        if touch.focused {
            self.refusal = refusal;
        }
        match refusal {
            None if touch.used => self.order = Some(order),
            Some(_) if touch.used => self.ui.play(&MENU_REFUSE),
            _ => {}
        }
        ButtonState { focused: touch.focused, enabled: refusal.is_none() }
    }

    /// A button that gives `order`, and shows what that costs.
    pub fn button(&mut self, area: Rect, label: &dyn Display, order: Order) {
        let look = self.offer(area, order);
        self.draw_button(area, label, order, look);
    }

    pub fn draw_button(
        &mut self,
        area: Rect,
        label: &dyn Display,
        order: Order,
        look: ButtonState,
    ) {
        let Some(screen) = self.ui.screen() else { return };
        let price = match (self.estate.cost(order), order) {
            (_, Order::Sell(place)) => Some((Loot::Gold, self.estate.sale_value(place))),
            (Purse { coins: 0, sun: 0 }, _) => None,
            (Purse { coins, sun: 0 }, _) => Some((Loot::Gold, coins)),
            (Purse { sun, .. }, _) => Some((Loot::Sun, sun)),
        };
        draw_slab(area, look, screen);
        let pen = if look.enabled { TEXT } else { Pen::new(GREY[5]) }.bold();
        let Some((loot, amount)) = price else {
            return pen.centred().write(screen, style::text_origin(area, area.width / 2), label);
        };
        let (amount, label_width) = (Grouped(amount.into()), pen.width(label));
        let x = (area.width - label_width - pen.width(&amount) - 22) / 2;
        pen.write(screen, style::text_origin(area, x), label);
        pictures::loot(loot).draw_within(
            screen,
            area.at(x + label_width + 11, area.height / 2),
            12,
            Pose::PLAIN,
        );
        let (cost, purse) = (self.estate.cost(order), self.estate.purse);
        let is_too_dear = cost.coins > purse.coins || cost.sun > purse.sun;
        let pen = Pen::new(if is_too_dear { RED[3] } else { FIRE[3] }).bold();
        pen.write(screen, style::text_origin(area, x + label_width + 21), &amount);
    }

    /// Whether the pointer is over `area`.
    pub fn points_at(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|at| area.contains(at))
    }

    /// Shows a tooltip for `area`, if the pointer is over it.
    pub fn explain(&mut self, area: Rect, note: &dyn Fn(&Self) -> Note) {
        if self.points_at(area) {
            self.hover = Some((area, note(self)));
        }
    }
}

/// The body of a button.
pub fn draw_slab(area: Rect, look: ButtonState, screen: &mut Canvas) {
    let face = match (look.enabled, look.focused) {
        (true, true) => GREEN[2],
        (true, false) => GREEN[1],
        (false, _) => GREY[3],
    };
    style::slab(screen, area, face, if look.focused { GOLD } else { INK });
}
