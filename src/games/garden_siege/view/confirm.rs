//! The question that stands between the player and a command that would lose something for good.

use super::describe;
use super::description::{Background, Description, Tone};
use crate::engine::gfx::palette::{INK, RED};
use crate::engine::gfx::{Paint, Rect, SCREEN};
use crate::engine::ui::Ui;
use crate::engine::ui::style;
use crate::games::garden_siege::rules::{Plot, Pot, PottedPlant, RunState, ShopCommand};

const PANEL_WIDTH: i32 = 280;

/// What a command would lose, if anything.
pub fn losses(state: &RunState, command: ShopCommand) -> Option<Description> {
    let (garden, hero) = (&state.garden, state.attributes());
    let add_plant = |description: &mut Description, potted: &PottedPlant| {
        let (name, levels) = (potted.plant.row().name, potted.levels());
        description.say(Tone::Bad, &format_args!("You lose {name} and its {levels} levels:"));
        for (index, &(plant_trait, level)) in potted.trait_levels().iter().enumerate() {
            let name = format_args!("{}, level {level}", describe::trait_name(plant_trait));
            description.list(Tone::Plain, &name, &describe::trait_value(potted, index, 0, &hero));
        }
    };
    match command {
        ShopCommand::Sell(plot) => {
            let mut description = Description::new("SELL IT?", &"Sell", RED[2]);
            match garden.plots.get(plot)? {
                Plot::Potted(_, Some(potted)) if potted.traits.is_some() => {
                    add_plant(&mut description, potted)
                }
                Plot::Potted(Pot::Water, None) => description
                    .say(Tone::Bad, &"You lose the item that gave this pot, and its attributes."),
                _ => return None,
            }
            description
                .say(Tone::Special, &format_args!("You get {} coins.", state.sale_value(plot)));
            Some(description)
        }
        ShopCommand::Evolve(plot) => {
            let child = state.evolution_at(plot).filter(|child| !child.keeps_traits())?;
            let mut description = Description::new("EVOLVE IT?", &"Evolve", RED[2]);
            for parent in [Some(plot), garden.mate_for(plot)].into_iter().flatten() {
                add_plant(&mut description, garden.at(parent)?);
            }
            let name = child.row().name;
            description
                .say(Tone::Special, &format_args!("You get {name}, with new traits at level 0."));
            Some(description)
        }
        _ => None,
    }
}

/// Asks whether to go ahead. Gives the answer, once there is one.
pub fn ask(ui: &mut Ui, losses: &Description) -> Option<bool> {
    let text_width = PANEL_WIDTH - 24;
    let height = losses.height(text_width);
    let panel = Rect::around(SCREEN.centre(), PANEL_WIDTH, height + 74);
    if let Some(screen) = ui.screen() {
        screen.fill(SCREEN, Paint::Tint(INK, 150));
        style::titled_panel(screen, panel, &losses.title);
        losses.write(panel.part(12, 36, text_width, height), Background::Dark, screen);
    }
    let button = panel.part(12, panel.height - 30, 124, 20);
    let keep = ui.button(button, &"Keep it");
    let go_ahead = ui.button(button.moved(132, 0), &losses.kind);
    (keep || go_ahead).then_some(go_ahead)
}
