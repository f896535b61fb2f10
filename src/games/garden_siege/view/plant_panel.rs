//! The garden's right-hand panel: the selected plot, and all that can be done to it.

use super::describe_stats::Compact;
use super::description::{Background, Description, Tone};
use super::page_ui::{PageUi, draw_slab};
use super::{describe, drawings};
use crate::engine::gfx::palette::{BONE, EARTH, GREEN, GREY, INK, mix};
use crate::engine::gfx::{Canvas, Drawing, Paint, Pen, Pose, Rect, rect};
use crate::engine::ui::style::{self, ButtonState, TEXT};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{Attributes, MAX_LEVEL};
use crate::games::garden_siege::rules::{DamageDealt, Plot, Pot, PottedPlant, ShopCommand};

const PANEL: Rect = rect(391, 33, 243, 293);
/// The first trait's row.
const TRAIT: Rect = PANEL.part(6, 164, PANEL.width - 12, 25);
/// The button that sprouts, evolves or eats.
const MAIN_BUTTON: Rect = PANEL.part(6, 245, PANEL.width - 12, 19);
const MOVE_BUTTON: Rect = PANEL.part(6, 269, 112, 19);

pub fn run(page_ui: &mut PageUi) {
    let plot = page_ui.selection.plot;
    let content = page_ui.state.garden.plots[plot];
    if let Some(screen) = page_ui.ui.screen() {
        draw_details(content, &page_ui.hero, screen);
    }
    let Plot::Potted(_, potted) = content else { return };
    if let Some(potted) = potted {
        (0..potted.trait_levels().len()).for_each(|index| trait_row(page_ui, &potted, index));
        main_button(page_ui, &potted);
    }

    let response = page_ui.ui.area(MOVE_BUTTON);
    if response.used {
        page_ui.selection.moving ^= true;
        page_ui.selection.focus_request = (!page_ui.uses_pointer).then_some(plot);
    }
    if let Some(screen) = page_ui.ui.screen() {
        draw_slab(MOVE_BUTTON, ButtonState { focused: response.focused, enabled: true }, screen);
        let label = if page_ui.selection.moving { "Cancel" } else { "Move" };
        TEXT.bold().centred().write(screen, style::text_origin(MOVE_BUTTON, 56), &label);
    }
    let label = if potted.is_some() { "Sell for" } else { "Sell pot" };
    page_ui.button(MOVE_BUTTON.moved(119, 0), &label, ShopCommand::Sell(plot));
}

fn main_button(page_ui: &mut PageUi, potted: &PottedPlant) {
    let plot = page_ui.selection.plot;
    if potted.traits.is_none() {
        page_ui.button(MAIN_BUTTON, &"Sprout", ShopCommand::Sprout(plot));
    } else if let Some(child) = potted.plant.evolution() {
        let label = format_args!("Evolve into {}", child.row().name);
        let focused = page_ui.button(MAIN_BUTTON, &label, ShopCommand::Evolve(plot));
        page_ui
            .explain(MAIN_BUTTON, focused, |page_ui| describe::seed_in_full(child, &page_ui.hero));
    } else if potted.plant.row().is_food() {
        page_ui.button(MAIN_BUTTON, &"Eat", ShopCommand::Eat(plot));
    }
}

fn draw_details(content: Plot, hero: &Attributes, screen: &mut Canvas) {
    let empty = |drawing: &'static Drawing, title: &str, text: &str| {
        let mut description = Description::new(title, &"", GREY[4]);
        description.say(Tone::Plain, &text);
        (drawing, description, MAIN_BUTTON.y)
    };
    let (drawing, description, bottom) = match content {
        Plot::Soil => empty(&art::ITEM_SHOVEL, "Soil", "A Shovel from the shop clears it."),
        Plot::Bare => empty(
            &art::ITEM_TURF_ROLL,
            "Open plot",
            "Each reroll in the shop puts a pot in an open plot.",
        ),
        Plot::Potted(Pot::Plain, None) => {
            empty(&art::POT, "Empty pot", "A seed from the shop is planted here.")
        }
        Plot::Potted(Pot::Water, None) => {
            empty(&art::WATER_POT, "Water pot", "The shop offers Lotus while one is empty.")
        }
        Plot::Potted(_, Some(PottedPlant { plant, traits: None, .. })) => {
            (drawings::plant(plant), describe::seed_in_full(plant, hero), MAIN_BUTTON.y)
        }
        Plot::Potted(_, Some(potted)) => {
            (drawings::plant(potted.plant), describe::plant_with_exceptions(&potted, hero), TRAIT.y)
        }
    };
    style::panel(screen, PANEL, description.edge);
    screen.fill(PANEL.part(2, 2, PANEL.width - 4, 48), Paint::Solid(mix(GREEN[3], BONE, 110)));
    screen.fill(PANEL.part(2, 50, PANEL.width - 4, PANEL.height - 52), Paint::Solid(BONE));
    drawing.draw_within(screen, PANEL.at(28, 26), 44, Pose::PLAIN.scaled(1.8));
    Pen::new(INK).scaled(2).bold().write(screen, PANEL.at(56, 8), &description.title);
    Background::Paper.pen(Tone::Quiet).write(screen, PANEL.at(56, 27), &description.kind);
    if let Plot::Potted(
        _,
        Some(PottedPlant { damage: DamageDealt { last_wave, total: total @ 1.. }, .. }),
    ) = content
    {
        let dealt =
            format_args!("Dealt {} last wave, {} in all", Compact(last_wave), Compact(total));
        Background::Paper.pen(Tone::Bad).write(screen, PANEL.at(56, 38), &dealt);
    }
    description.write(
        PANEL.part(8, 53, PANEL.width - 16, bottom - PANEL.y - 53),
        Background::Paper,
        screen,
    );
}

/// A trait's name, its value now and once grown, and the button that grows it.
fn trait_row(page_ui: &mut PageUi, potted: &PottedPlant, index: usize) {
    let area = TRAIT.moved(0, index as i32 * (TRAIT.height + 1));
    let label_area = area.part(0, 0, area.width - 84, area.height);
    let (hero, more) = (page_ui.hero, potted.levels_to_improve(index));
    if let Some(screen) = page_ui.ui.screen() {
        let (plant_trait, level) = potted.trait_levels()[index];
        style::rounded(screen, area, Paint::Solid(mix(EARTH[3], BONE, 110)));
        Background::Paper.pen(Tone::Plain).write(
            screen,
            area.at(4, 3),
            &describe::trait_name(plant_trait),
        );
        let mut values = describe::trait_value(potted, index, 0, &hero);
        if let Some(more) = more {
            values = format!("{values} → {}", describe::trait_value(potted, index, more, &hero));
        }
        Background::Paper.pen(Tone::Good).write(screen, area.at(4, 14), &values);
        for pip in 0..MAX_LEVEL {
            let color = if pip < level { GREEN[1] } else { EARTH[3] };
            screen.fill(
                label_area.part(label_area.width - 30 + pip as i32 * 3, 4, 2, 6),
                Paint::Solid(color),
            );
        }
    }
    let (button, grow) =
        (area.part(area.width - 82, 3, 79, 19), ShopCommand::Grow(page_ui.selection.plot, index));
    let focused =
        page_ui.repeating_button(button, &if more.is_some() { "Grow" } else { "Max" }, grow);
    page_ui.explain(area, focused, |_| describe::plant_trait(potted, index, &hero));
}
