//! The shop: a shelf of items, a shelf of seed packets, and what the hero has so far.

use super::belongings::{self, ATTRIBUTES_HEIGHT};
use super::desk::{Desk, ONWARD};
use super::note::{Ground, Note, Tone};
use super::{attribute_words, pictures, words};
use crate::engine::geometry::vec2;
use crate::engine::gfx::palette::{BONE, EARTH, GOLD, GREEN, GREY, INK, RED, mix};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, Rect, SCREEN, WIDTH, rect};
use crate::engine::ui::style::{self, STRONG};
use crate::games::garden_siege::data::{Attributes, SHELF};
use crate::games::garden_siege::rules::{Growing, Order, Page, Place, Pot};

const ITEMS: Rect = rect(6, 42, 117, 142);
const SEEDS: Rect = rect(6, 191, 117, 134);
const SIDE: Rect = rect(494, 42, 141, 283);

/// A plank wall under a striped awning.
pub fn draw_backdrop(screen: &mut Canvas) {
    screen.fill(SCREEN, Paint::Solid(EARTH[2]));
    for plank in 0..WIDTH / 20 {
        let (x, stripe) = (plank * 20, if plank % 2 == 0 { RED[2] } else { BONE });
        screen.fill(rect(x, 0, 1, HEIGHT), Paint::Solid(EARTH[1]));
        screen.ellipse(vec2(x as f32 + 10.0, 34.0), vec2(11.0, 7.0), Paint::Solid(EARTH[0]));
        screen.ellipse(vec2(x as f32 + 10.0, 31.0), vec2(10.0, 7.0), Paint::Solid(stripe));
        screen.fill(rect(x, 0, 20, 31), Paint::Solid(stripe));
    }
    for shelf in [ITEMS, SEEDS] {
        screen.fill(rect(0, shelf.bottom(), WIDTH, 4), Paint::Solid(EARTH[3]));
        screen.fill(rect(0, shelf.bottom() + 4, WIDTH, 2), Paint::Solid(EARTH[0]));
    }
}

impl Desk<'_, '_> {
    /// Runs the shop, and gives a hint on what to do next.
    pub fn shop(&mut self) -> &'static str {
        let (estate, mut change) = (self.estate, Attributes::default());
        self.heading(&format_args!("Wave {} cleared", estate.cleared));
        for shelf in 0..SHELF {
            let x = shelf as i32 * (ITEMS.width + 5);
            change = self.item_card(ITEMS.moved(x, 0), shelf).unwrap_or(change);
            self.seed_card(SEEDS.moved(x, 0), shelf);
        }
        let (reroll, free) = (rect(6, ONWARD.y, 116, ONWARD.height), estate.free_rerolls() > 0);
        self.button(reroll, &if free { "Free reroll" } else { "Reroll" }, Order::Reroll);
        self.button(ONWARD, &"To the garden ▶", Order::Show(Page::Garden));

        let pots = estate.garden.count(Place::Potted(Pot::Plain, None));
        if let Some(screen) = self.ui.screen() {
            style::panel(screen, SIDE, GREY[3]);
            let list = SIDE.part(3, 4, SIDE.width - 6, ATTRIBUTES_HEIGHT);
            let attribute =
                belongings::draw_attributes(&self.hero, &change, list, self.pointer, screen);
            let rest = SIDE.part(
                3,
                ATTRIBUTES_HEIGHT + 8,
                list.width,
                SIDE.height - ATTRIBUTES_HEIGHT - 24,
            );
            for y in [rest.y - 2, rest.bottom()] {
                screen.fill(rect(rest.x, y, rest.width, 1), Paint::Solid(GREY[3]));
            }
            let item = belongings::draw_items(estate, self.sprites, rest, self.pointer, screen);
            let at = SIDE.at(SIDE.width / 2, SIDE.height - 12);
            STRONG.centred().write(screen, at, &format_args!("Empty pots: {pots}"));
            self.hover = self.hover.take().or(attribute).or(item);
        }
        match estate.garden.plants().next() {
            _ if (0..SHELF).all(|shelf| estate.on_shelf(shelf).is_none()) => {
                "A reroll fills the shelves again."
            }
            None => "Plants do most of the fighting. Buy a seed!",
            _ if estate.garden.plants().any(|(_, g)| g.traits.is_none()) => {
                "Sprout your new seeds in the garden."
            }
            _ if pots == 0 && estate.garden.find(Place::Bare).is_some() => {
                "Each reroll also gives you a pot."
            }
            _ => "Items last the whole run. Point at anything to learn more.",
        }
    }

    /// Gives the item's stats while it has the focus.
    fn item_card(&mut self, area: Rect, shelf: usize) -> Option<Attributes> {
        let ware = self.estate.on_shelf(shelf);
        let note = |desk: &Self| ware.map(|ware| words::ware(ware, desk.estate, &desk.hero));
        let focused = self.card(area, Order::BuyItem(shelf), Ground::Dark, &note);
        let ware = ware?;
        if let Some(screen) = self.ui.screen() {
            pictures::item(ware.icon).stamp(screen, area.at(19, 18), 1.2);
        }
        self.explain(area, &|desk| {
            let mut note = words::ware(ware, desk.estate, &desk.hero);
            words::add_combination(&mut note, ware, desk.estate, &desk.hero);
            note.list(Tone::Special, &"Price", &ware.price_after(desk.estate.cleared));
            attribute_words::add_outcomes(&mut note, &ware.stats, &desk.hero);
            note
        });
        focused.then_some(ware.stats)
    }

    fn seed_card(&mut self, area: Rect, shelf: usize) {
        let seed = self.estate.visit.seeds[shelf].map(Growing::seed);
        let note = |desk: &Self| seed.map(|seed| words::plant(&seed, &desk.hero));
        self.card(area, Order::BuySeed(shelf), Ground::Paper, &note);
        let Some(seed) = seed else { return };
        if let Some(screen) = self.ui.screen() {
            self.sprites.draw_plant(seed.plant, area.at(18, 19), screen);
        }
        self.explain(area, &|desk| {
            let (mut note, row) = (words::plant(&seed, &desk.hero), seed.plant.row());
            note.list(Tone::Special, &"Price", &row.price);
            note.list(Tone::Special, &"Sun to sprout", &row.rarity.row().sprouting);
            note.say(Tone::Plain, &words::role(row.role));
            words::add_pool(&mut note, seed.plant);
            note
        });
    }

    /// A card that is bought by a click anywhere on it. True while it has the focus.
    fn card(
        &mut self,
        area: Rect,
        order: Order,
        ground: Ground,
        note: &dyn Fn(&Self) -> Option<Note>,
    ) -> bool {
        let look = self.offer(area, order);
        let note = self.ui.screen().is_some().then(|| note(self)).flatten();
        let Some(screen) = self.ui.screen() else { return look.focused };
        let Some(note) = note else {
            style::rounded(screen, area, Paint::Tint(EARTH[0], 90));
            Pen::heading(EARTH[3], 1).write(screen, area.centre(), &"Sold");
            return false;
        };
        let edge = if look.focused { GOLD } else { note.edge };
        style::panel(screen, area, edge);
        let (face, tile) = match ground {
            Ground::Dark => (GREY[1], mix(note.edge, GREY[1], 170)),
            Ground::Paper => (BONE, mix(GREEN[3], BONE, 110)),
        };
        screen.fill(area.grown(-2), Paint::Solid(face));
        screen.fill(area.part(2, 2, area.width - 4, 33), Paint::Solid(tile));
        screen.frame(area.grown(-1), Paint::Solid(edge));
        let name = Pen::new(if face == BONE { INK } else { BONE }).bold();
        let rows = name.wrap(&note.title, area.width - 41).take(2);
        let mut y = if name.width(&note.title) > area.width - 41 { 5 } else { 9 };
        for row in rows {
            name.write(screen, area.at(37, y), &row);
            y += 10;
        }
        ground.pen(Tone::Quiet).write(screen, area.at(37, y), &note.kind);
        note.write(area.part(5, 39, area.width - 10, area.height - 61), ground, screen);
        self.draw_button(area.part(4, area.height - 22, area.width - 8, 18), &"Buy", order, look);
        look.focused
    }
}
