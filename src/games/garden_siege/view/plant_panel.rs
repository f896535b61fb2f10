//! The garden's right-hand panel: the selected plot, and all that can be done to it.

use super::description::{Background, Description, Tone};
use super::page_ui::{PageUi, draw_slab};
use super::{describe, describe_attributes, drawings};
use crate::engine::gfx::palette::{BONE, EARTH, GREEN, GREY, INK, mix};
use crate::engine::gfx::{Drawing, Paint, Pen, Pose, Rect, rect};
use crate::engine::ui::style::{self, ButtonState, TEXT};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{MAX_LEVEL, TRAITS, Trait};
use crate::games::garden_siege::rules::{Plot, Pot, PottedPlant, ShopCommand};

const PANEL: Rect = rect(391, 33, 243, 293);
/// The first trait's row.
const TRAIT: Rect = PANEL.part(6, 164, PANEL.width - 12, 25);
/// The button that sprouts, evolves or eats.
const MAIN_BUTTON: Rect = PANEL.part(6, 245, PANEL.width - 12, 19);
const MOVE_BUTTON: Rect = PANEL.part(6, 269, 112, 19);

impl PageUi<'_, '_> {
    pub fn plant_panel(&mut self) {
        let (state, plot) = (self.state, self.selection.plot);
        let content = state.garden.plots[plot];
        self.draw_details(content);
        if let Plot::Potted(_, Some(potted)) = content {
            (0..potted.trait_levels().len())
                .for_each(|trait_index| self.trait_row(&potted, trait_index));
            match (potted.traits, potted.plant.evolution()) {
                (None, _) => self.button(MAIN_BUTTON, &"Sprout", ShopCommand::Sprout(plot)),
                (_, Some(child)) => {
                    let label = format_args!("Evolve into {}", child.row().name);
                    self.button(MAIN_BUTTON, &label, ShopCommand::Evolve(plot));
                }
                _ if potted.plant.row().is_food() => {
                    self.button(MAIN_BUTTON, &"Eat", ShopCommand::Eat(plot))
                }
                _ => {}
            }
        }
        if let Plot::Potted(_, potted) = content {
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
            let label = if potted.is_some() { "Sell for" } else { "Sell pot" };
            self.button(MOVE_BUTTON.moved(119, 0), &label, ShopCommand::Sell(plot));
        }
    }

    fn draw_details(&mut self, content: Plot) {
        let Some(screen) = self.ui.screen() else { return };
        let empty = |art: &'static Drawing, title: &str, text: &str| {
            let mut description = Description::new(title, &"", GREY[4]);
            description.say(Tone::Plain, &text);
            (art, description)
        };
        let (art, description) = match content {
            Plot::Soil => empty(&art::ITEM_SHOVEL, "Soil", "A Shovel from the shop clears it."),
            Plot::Bare => empty(
                &art::ITEM_TURF_ROLL,
                "Open place",
                "Each reroll in the shop puts a pot in an open place.",
            ),
            Plot::Potted(Pot::Plain, None) => {
                empty(&art::POT, "Empty pot", "A seed from the shop is planted here.")
            }
            Plot::Potted(Pot::Water, None) => {
                empty(&art::WATER_POT, "Water pot", "The shop offers Lotus while one is empty.")
            }
            Plot::Potted(_, Some(potted)) => {
                let mut description = describe::plant(&potted, &self.hero);
                description.say(Tone::Special, &describe::role(potted.plant.row().role));
                if potted.traits.is_none() {
                    describe::add_pool(&mut description, potted.plant);
                }
                (drawings::plant(potted.plant), description)
            }
        };
        style::panel(screen, PANEL, description.edge);
        screen.fill(PANEL.grown(-2), Paint::Solid(BONE));
        screen.fill(PANEL.part(2, 2, PANEL.width - 4, 52), Paint::Solid(mix(GREEN[3], BONE, 110)));
        art.draw_within(screen, PANEL.at(30, 28), 48, Pose::PLAIN.scaled(1.8));
        Pen::new(INK).scaled(2).bold().write(screen, PANEL.at(60, 12), &description.title);
        Background::Paper.pen(Tone::Quiet).write(screen, PANEL.at(60, 34), &description.kind);
        let has_traits =
            matches!(content, Plot::Potted(_, Some(PottedPlant { traits: Some(_), .. })));
        let bottom = if has_traits { TRAIT.y } else { MAIN_BUTTON.y };
        description.write(
            PANEL.part(8, 60, PANEL.width - 16, bottom - PANEL.y - 60),
            Background::Paper,
            screen,
        );
    }

    /// A trait's name, its value now and at the next level, and the button that buys that level.
    fn trait_row(&mut self, potted: &PottedPlant, trait_index: usize) {
        let area = TRAIT.moved(0, trait_index as i32 * 78 / TRAITS as i32);
        let (plant_trait, level) = potted.trait_levels()[trait_index];
        let (is_max_level, pen) =
            (potted.levels_to_improve(trait_index).is_none(), |tone| Background::Paper.pen(tone));
        let value = |hero, more| describe::trait_value(potted, trait_index, more, hero);
        let (hero, label_area) = (self.hero, area.part(0, 0, area.width - 82, area.height));
        if let Some(screen) = self.ui.screen() {
            style::rounded(screen, area, Paint::Solid(mix(EARTH[3], BONE, 110)));
            pen(Tone::Plain).write(screen, area.at(4, 3), &describe::trait_name(plant_trait));
            let (now, next) = (value(&hero, 0), value(&hero, 1));
            match is_max_level {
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
            for pip in 0..MAX_LEVEL {
                let color = if pip < level { GREEN[1] } else { EARTH[3] };
                screen.fill(
                    label_area.part(label_area.width - 42 + pip as i32 * 4, 4, 3, 6),
                    Paint::Solid(color),
                );
            }
        }
        let button = area.part(area.width - 80, 3, 77, 19);
        match is_max_level {
            false => {
                self.button(button, &"Grow", ShopCommand::Grow(self.selection.plot, trait_index))
            }
            true => {
                let button_state =
                    self.offer(button, ShopCommand::Grow(self.selection.plot, trait_index));
                self.draw_button(button, &"Top", ShopCommand::Continue, button_state);
            }
        }
        self.explain(label_area, &|page_ui| {
            let mut description = match plant_trait {
                Trait::Grants(attribute) => {
                    describe_attributes::description(attribute, &page_ui.hero)
                }
                Trait::Grows(stat, _) => Description::new(stat.row().name, &"Trait", GREY[4]),
            };
            description.list(Tone::Plain, &format_args!("At level {level}"), &value(&hero, 0));
            if !is_max_level {
                description.list(Tone::Good, &"At the next", &value(&hero, 1));
                description.list(Tone::Special, &"Sun to grow", &potted.level_cost(1));
            }
            description
        });
    }
}
