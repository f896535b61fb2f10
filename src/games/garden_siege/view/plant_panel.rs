//! The garden's right-hand panel: the selected place, and all that can be done to it.

use super::desk::{Desk, draw_slab};
use super::note::{Ground, Note, Tone};
use super::{attribute_words, pictures, words};
use crate::engine::gfx::palette::{BONE, EARTH, GREEN, GREY, INK, mix};
use crate::engine::gfx::{Drawing, Paint, Pen, Pose, Rect, rect};
use crate::engine::ui::style::{self, ButtonState, TEXT};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{TOP_LEVEL, TRAITS, Trait};
use crate::games::garden_siege::rules::{Growing, Order, Place, Pot};

const PANEL: Rect = rect(391, 33, 243, 293);
/// The first trait's row.
const TRAIT: Rect = PANEL.part(6, 164, PANEL.width - 12, 25);
/// The button that sprouts, evolves or eats.
const MAIN_BUTTON: Rect = PANEL.part(6, 245, PANEL.width - 12, 19);
const MOVE_BUTTON: Rect = PANEL.part(6, 269, 112, 19);

impl Desk<'_, '_> {
    pub fn plant_panel(&mut self) {
        let (estate, place) = (self.estate, self.selection.place);
        let content = estate.garden.places[place];
        self.draw_details(content);
        if let Place::Potted(_, Some(growing)) = content {
            (0..growing.learned().len()).for_each(|which| self.trait_row(&growing, which));
            match (growing.traits, growing.plant.evolution()) {
                (None, _) => self.button(MAIN_BUTTON, &"Sprout", Order::Sprout(place)),
                (_, Some(child)) => {
                    let label = format_args!("Evolve into {}", child.row().name);
                    self.button(MAIN_BUTTON, &label, Order::Evolve(place));
                }
                _ if growing.plant.row().is_food() => {
                    self.button(MAIN_BUTTON, &"Eat", Order::Eat(place))
                }
                _ => {}
            }
        }
        if let Place::Potted(_, growing) = content {
            let touch = self.ui.area(MOVE_BUTTON);
            self.selection.moving ^= touch.used;
            if let Some(screen) = self.ui.screen() {
                draw_slab(
                    MOVE_BUTTON,
                    ButtonState { focused: touch.focused, enabled: true },
                    screen,
                );
                let label = if self.selection.moving { "Cancel" } else { "Move" };
                TEXT.bold().centred().write(screen, style::text_origin(MOVE_BUTTON, 56), &label);
            }
            let label = if growing.is_some() { "Sell for" } else { "Sell pot" };
            self.button(MOVE_BUTTON.moved(119, 0), &label, Order::Sell(place));
        }
    }

    fn draw_details(&mut self, content: Place) {
        let Some(screen) = self.ui.screen() else { return };
        let empty = |art: &'static Drawing, title: &str, text: &str| {
            let mut note = Note::new(title, &"", GREY[4]);
            note.say(Tone::Plain, &text);
            (art, note)
        };
        let (art, note) = match content {
            Place::Soil => empty(&art::ITEM_SHOVEL, "Soil", "A Shovel from the shop clears it."),
            Place::Bare => empty(
                &art::ITEM_TURF_ROLL,
                "Open place",
                "Each reroll in the shop puts a pot in an open place.",
            ),
            Place::Potted(Pot::Plain, None) => {
                empty(&art::POT, "Empty pot", "A seed from the shop is planted here.")
            }
            Place::Potted(Pot::Water, None) => {
                empty(&art::WATER_POT, "Water pot", "The shop offers Lotus while one is empty.")
            }
            Place::Potted(_, Some(growing)) => {
                let mut note = words::plant(&growing, &self.hero);
                note.say(Tone::Special, &words::role(growing.plant.row().role));
                if growing.traits.is_none() {
                    words::add_pool(&mut note, growing.plant);
                }
                (pictures::plant(growing.plant), note)
            }
        };
        style::panel(screen, PANEL, note.edge);
        screen.fill(PANEL.grown(-2), Paint::Solid(BONE));
        screen.fill(PANEL.part(2, 2, PANEL.width - 4, 52), Paint::Solid(mix(GREEN[3], BONE, 110)));
        art.draw_within(screen, PANEL.at(30, 28), 48, Pose::PLAIN.scaled(1.8));
        Pen::new(INK).scaled(2).bold().write(screen, PANEL.at(60, 12), &note.title);
        Ground::Paper.pen(Tone::Quiet).write(screen, PANEL.at(60, 34), &note.kind);
        let has_traits = matches!(content, Place::Potted(_, Some(Growing { traits: Some(_), .. })));
        let bottom = if has_traits { TRAIT.y } else { MAIN_BUTTON.y };
        note.write(
            PANEL.part(8, 60, PANEL.width - 16, bottom - PANEL.y - 60),
            Ground::Paper,
            screen,
        );
    }

    /// A trait's name, its value now and at the next level, and the button that buys that level.
    fn trait_row(&mut self, growing: &Growing, which: usize) {
        let area = TRAIT.moved(0, which as i32 * 78 / TRAITS as i32);
        let (learned, level) = growing.learned()[which];
        let (is_top, pen) = (growing.is_top(level), |tone| Ground::Paper.pen(tone));
        let value = |hero, more| words::trait_value(growing, which, more, hero);
        let (hero, words) = (self.hero, area.part(0, 0, area.width - 82, area.height));
        if let Some(screen) = self.ui.screen() {
            style::rounded(screen, area, Paint::Solid(mix(EARTH[3], BONE, 110)));
            pen(Tone::Plain).write(screen, area.at(4, 3), &words::trait_name(learned));
            let (now, next) = (value(&hero, 0), value(&hero, 1));
            match is_top {
                true => pen(Tone::Good).write(screen, area.at(4, 14), &now),
                false if now == next => pen(Tone::Good).write(
                    screen,
                    area.at(4, 14),
                    &format_args!("{now}, and more at a later level"),
                ),
                false => {
                    pen(Tone::Good).write(screen, area.at(4, 14), &format_args!("{now} → {next}"))
                }
            }
            for pip in 0..TOP_LEVEL {
                let color = if pip < level { GREEN[1] } else { EARTH[3] };
                screen.fill(
                    words.part(words.width - 42 + pip as i32 * 4, 4, 3, 6),
                    Paint::Solid(color),
                );
            }
        }
        let button = area.part(area.width - 80, 3, 77, 19);
        match is_top {
            false => self.button(button, &"Grow", Order::Train(self.selection.place, which)),
            true => {
                let look = self.offer(button, Order::Train(self.selection.place, which));
                self.draw_button(button, &"Top", Order::Onward, look);
            }
        }
        self.explain(words, &|desk| {
            let mut note = match learned {
                Trait::Grants(attribute) => attribute_words::note(attribute, &desk.hero),
                Trait::Grows(figure, _) => Note::new(figure.row().name, &"Trait", GREY[4]),
            };
            note.list(Tone::Plain, &format_args!("At level {level}"), &value(&hero, 0));
            if !is_top {
                note.list(Tone::Good, &"At the next", &value(&hero, 1));
                note.list(Tone::Special, &"Sun to grow", &growing.level_cost());
            }
            note
        });
    }
}
