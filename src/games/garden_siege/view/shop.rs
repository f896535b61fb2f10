//! The shop: a shelf of items, a shelf of seed packets, and what the hero has so far.

use super::description::{Background, Description, Tone};
use super::inventory::{self, ATTRIBUTES_HEIGHT};
use super::page_ui::{CONTINUE_BUTTON, PageUi};
use super::{describe, describe_attributes, drawings};
use crate::engine::geometry::vec2;
use crate::engine::gfx::palette::{BONE, EARTH, GOLD, GREEN, GREY, INK, RED, mix};
use crate::engine::gfx::{Canvas, HEIGHT, Paint, Pen, Rect, SCREEN, WIDTH, rect};
use crate::engine::ui::style::{self, STRONG};
use crate::games::garden_siege::data::{Attributes, SHELF};
use crate::games::garden_siege::rules::{Page, Plot, Pot, PottedPlant, ShopCommand};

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

impl PageUi<'_, '_> {
    /// Runs the shop, and gives a hint on what to do next.
    pub fn shop(&mut self) -> &'static str {
        let (state, mut change) = (self.state, Attributes::default());
        self.heading(&format_args!("Wave {} cleared", state.cleared));
        for shelf in 0..SHELF {
            let x = shelf as i32 * (ITEMS.width + 5);
            change = self.item_card(ITEMS.moved(x, 0), shelf).unwrap_or(change);
            self.seed_card(SEEDS.moved(x, 0), shelf);
        }
        let (reroll, free) =
            (rect(6, CONTINUE_BUTTON.y, 116, CONTINUE_BUTTON.height), state.free_rerolls() > 0);
        self.button(reroll, &if free { "Free reroll" } else { "Reroll" }, ShopCommand::Reroll);
        self.button(CONTINUE_BUTTON, &"To the garden ▶", ShopCommand::Show(Page::Garden));

        let pots = state.garden.count(Plot::Potted(Pot::Plain, None));
        if let Some(screen) = self.ui.screen() {
            style::panel(screen, SIDE, GREY[3]);
            let list = SIDE.part(3, 4, SIDE.width - 6, ATTRIBUTES_HEIGHT);
            let attribute =
                inventory::draw_attributes(&self.hero, &change, list, self.pointer, screen);
            let rest = SIDE.part(
                3,
                ATTRIBUTES_HEIGHT + 8,
                list.width,
                SIDE.height - ATTRIBUTES_HEIGHT - 24,
            );
            for y in [rest.y - 2, rest.bottom()] {
                screen.fill(rect(rest.x, y, rest.width, 1), Paint::Solid(GREY[3]));
            }
            let item = inventory::draw_items(state, self.sprites, rest, self.pointer, screen);
            let position = SIDE.at(SIDE.width / 2, SIDE.height - 12);
            STRONG.centred().write(screen, position, &format_args!("Empty pots: {pots}"));
            self.hover = self.hover.take().or(attribute).or(item);
        }
        match state.garden.plants().next() {
            _ if (0..SHELF).all(|shelf| state.on_shelf(shelf).is_none()) => {
                "A reroll fills the shelves again."
            }
            None => "Plants do most of the fighting. Buy a seed!",
            _ if state.garden.plants().any(|(_, g)| g.traits.is_none()) => {
                "Sprout your new seeds in the garden."
            }
            _ if pots == 0 && state.garden.find(Plot::Bare).is_some() => {
                "Each reroll also gives you a pot."
            }
            _ => "Items last the whole run. Point at anything to learn more.",
        }
    }

    /// Gives the item's stats while it has the focus.
    fn item_card(&mut self, area: Rect, shelf: usize) -> Option<Attributes> {
        let entry = self.state.on_shelf(shelf);
        let description = |page_ui: &Self| {
            entry.map(|entry| describe::entry(entry, page_ui.state, &page_ui.hero))
        };
        let focused = self.card(area, ShopCommand::BuyItem(shelf), Background::Dark, &description);
        let entry = entry?;
        if let Some(screen) = self.ui.screen() {
            drawings::item(entry.icon).stamp(screen, area.at(19, 18), 1.2);
        }
        self.explain(area, &|page_ui| {
            let mut description = describe::entry(entry, page_ui.state, &page_ui.hero);
            describe::add_combination(&mut description, entry, page_ui.state, &page_ui.hero);
            description.list(Tone::Special, &"Price", &entry.price_after(page_ui.state.cleared));
            describe_attributes::add_outcomes(&mut description, &entry.bonuses, &page_ui.hero);
            description
        });
        focused.then_some(entry.bonuses)
    }

    fn seed_card(&mut self, area: Rect, shelf: usize) {
        let seed = self.state.visit.seeds[shelf].map(PottedPlant::seed);
        let description = |page_ui: &Self| seed.map(|seed| describe::plant(&seed, &page_ui.hero));
        self.card(area, ShopCommand::BuySeed(shelf), Background::Paper, &description);
        let Some(seed) = seed else { return };
        if let Some(screen) = self.ui.screen() {
            self.sprites.draw_plant(seed.plant, area.at(18, 19), screen);
        }
        self.explain(area, &|page_ui| {
            let (mut description, row) = (describe::plant(&seed, &page_ui.hero), seed.plant.row());
            description.list(Tone::Special, &"Price", &row.price);
            description.list(Tone::Special, &"Sun to sprout", &row.rarity.row().sprout_cost);
            description.say(Tone::Plain, &describe::role(row.role));
            describe::add_pool(&mut description, seed.plant);
            description
        });
    }

    /// A card that is bought by a click anywhere on it. True while it has the focus.
    fn card(
        &mut self,
        area: Rect,
        command: ShopCommand,
        background: Background,
        description: &dyn Fn(&Self) -> Option<Description>,
    ) -> bool {
        let button_state = self.offer(area, command);
        let description = self.ui.screen().is_some().then(|| description(self)).flatten();
        let Some(screen) = self.ui.screen() else { return button_state.focused };
        let Some(description) = description else {
            style::rounded(screen, area, Paint::Tint(EARTH[0], 90));
            Pen::heading(EARTH[3], 1).write(screen, area.centre(), &"Sold");
            return false;
        };
        let edge = if button_state.focused { GOLD } else { description.edge };
        style::panel(screen, area, edge);
        let (face, tile) = match background {
            Background::Dark => (GREY[1], mix(description.edge, GREY[1], 170)),
            Background::Paper => (BONE, mix(GREEN[3], BONE, 110)),
        };
        screen.fill(area.grown(-2), Paint::Solid(face));
        screen.fill(area.part(2, 2, area.width - 4, 33), Paint::Solid(tile));
        screen.frame(area.grown(-1), Paint::Solid(edge));
        let name = Pen::new(if face == BONE { INK } else { BONE }).bold();
        let rows = name.wrap(&description.title, area.width - 41).take(2);
        let mut y = if name.width(&description.title) > area.width - 41 { 5 } else { 9 };
        for row in rows {
            name.write(screen, area.at(37, y), &row);
            y += 10;
        }
        background.pen(Tone::Quiet).write(screen, area.at(37, y), &description.kind);
        description.write(area.part(5, 39, area.width - 10, area.height - 61), background, screen);
        self.draw_button(
            area.part(4, area.height - 22, area.width - 8, 18),
            &"Buy",
            command,
            button_state,
        );
        button_state.focused
    }
}
