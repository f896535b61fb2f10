//! What the shop and the garden share: buttons that give commands, tooltips, and the hint line.
//!
//! A page runs twice, as every [`Ui`] page does: once a tick to read, and once a frame to draw.

use std::fmt::Display;

use super::description::Description;
use super::drawings;
use super::hud::draw_plank;
use super::sprites::Sprites;
use crate::engine::assets::sounds::MENU_REFUSE;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{FIRE, GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Pen, Pose, Rect, SCREEN, WIDTH, rect};
use crate::engine::settings::Settings;
use crate::engine::time::{Ticks, ticks};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, ButtonState, TEXT};
use crate::games::garden_siege::controls::{self, action};
use crate::games::garden_siege::data::Attributes;
use crate::games::garden_siege::rules::{Loot, Page, RunState, ShopCommand, Wallet};

pub const CONTINUE_BUTTON: Rect = rect(WIDTH - 136, HEIGHT - 24, 130, 20);
/// How long a plant jumps for joy.
pub const CHEER: Ticks = ticks(0.3);
/// How long a button is held before it repeats, and the time between repeats.
const REPEAT: (Ticks, Ticks) = (ticks(0.4), ticks(0.1));

/// What a page shows.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub page: Page,
    pub state: &'a RunState,
    pub sprites: &'a Sprites,
    pub settings: &'a Settings,
    /// Tooltips follow the pointer while it is in use, and otherwise the focus.
    pub uses_pointer: bool,
}

/// What the player has chosen, and is in the middle of.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    /// The plot whose details are shown.
    pub plot: usize,
    /// Whether the next plot to be chosen is where it moves to.
    pub moving: bool,
    /// How much longer its plant jumps.
    pub cheer: Ticks,
    /// The index of a widget that the focus should jump to.
    pub focus_request: Option<usize>,
    /// The command whose button is held down, and for how long.
    held: Option<(ShopCommand, Ticks)>,
}

impl Selection {
    /// Follows a command that has been carried out.
    pub fn follow(&mut self, command: ShopCommand, state: &RunState) {
        self.moving = false;
        match command {
            ShopCommand::Sprout(plot)
            | ShopCommand::Grow(plot, _)
            | ShopCommand::Evolve(plot)
            | ShopCommand::Move(_, plot) => (self.plot, self.cheer) = (plot, CHEER),
            // The garden opens on whatever needs attention.
            ShopCommand::Show(Page::Garden) => {
                let needy = state.garden.plants().find(|(plot, potted)| {
                    potted.traits.is_none() || state.evolution_at(*plot).is_some()
                });
                self.plot = needy.map_or(self.plot, |(plot, _)| plot);
            }
            _ => {}
        }
    }
}

/// One pass over the shop or the garden.
pub struct PageUi<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub state: &'a RunState,
    pub hero: Attributes,
    pub sprites: &'a Sprites,
    pub settings: &'a Settings,
    pub uses_pointer: bool,
    pub selection: Selection,
    pub command: Option<ShopCommand>,
    tooltip: Option<(Rect, Description)>,
    /// Why the widget with the focus cannot be used.
    refusal: Option<&'static str>,
}

impl<'a, 'ui> PageUi<'a, 'ui> {
    pub fn new(ui: &'a mut Ui<'ui>, context: Context<'a>, selection: Selection) -> Self {
        let Context { state, sprites, settings, uses_pointer, .. } = context;
        if let Some(screen) = ui.screen() {
            draw_plank(HEIGHT - 28, 30, screen);
        }
        let hero = state.attributes();
        Self {
            ui,
            state,
            hero,
            sprites,
            settings,
            uses_pointer,
            selection,
            command: None,
            tooltip: None,
            refusal: None,
        }
    }

    /// An area that gives `command` when it is used. It draws nothing.
    pub fn offer(&mut self, area: Rect, command: ShopCommand) -> ButtonState {
        let (response, refusal) = (self.ui.area(area), self.state.refusal(command));
        if response.focused {
            self.refusal = refusal;
        }
        if response.used {
            self.give(command);
        }
        ButtonState { focused: response.focused, enabled: refusal.is_none() }
    }

    /// Gives a command, or else a buzz.
    pub fn give(&mut self, command: ShopCommand) {
        match self.state.refusal(command) {
            None => self.command = Some(command),
            Some(_) => self.ui.play(&MENU_REFUSE),
        }
    }

    /// A button that gives `command`, and shows what that costs. True while it has the focus.
    pub fn button(&mut self, area: Rect, label: &dyn Display, command: ShopCommand) -> bool {
        let button_state = self.offer(area, command);
        self.draw_button(area, label, command, button_state);
        button_state.focused
    }

    /// The same, but both halves of a double click count, and it repeats while it is held.
    pub fn repeating_button(
        &mut self,
        area: Rect,
        label: &dyn Display,
        command: ShopCommand,
    ) -> bool {
        let focused = self.button(area, label, command);
        let Some(input) = self.ui.input() else { return focused };
        if input.clicks.iter().any(|click| click.repeat && area.contains(click.at)) {
            self.give(command);
        }
        let held = self.selection.held.take_if(|(held, _)| *held == command);
        if self.command == Some(command) {
            self.selection.held = Some((command, 0));
        } else if let Some((_, age)) = held.filter(|_| focused && controls::holds_confirm(input)) {
            self.selection.held = Some((command, age + 1));
            if age >= REPEAT.0
                && age.is_multiple_of(REPEAT.1)
                && self.state.refusal(command).is_none()
            {
                self.command = Some(command);
            }
        }
        focused
    }

    /// The button that leads on from a page. It has a key of its own, to spare a walk of the focus.
    pub fn continue_button(&mut self, label: &dyn Display, command: ShopCommand) {
        let key = self.settings.label(self.settings.device(0), action::HURRY);
        match key.filter(|_| !self.uses_pointer) {
            None => self.button(CONTINUE_BUTTON, &format_args!("{label} ▶"), command),
            Some(key) => self.button(CONTINUE_BUTTON, &format_args!("{key}: {label}"), command),
        };
        if self.is_pressed(action::HURRY) {
            self.give(command);
        }
    }

    pub fn is_pressed(&self, action: usize) -> bool {
        self.ui.input().is_some_and(|input| input.action_pressed(0, action))
    }

    pub fn draw_button(
        &mut self,
        area: Rect,
        label: &dyn Display,
        command: ShopCommand,
        button_state: ButtonState,
    ) {
        let Some(screen) = self.ui.screen() else { return };
        let (cost, wallet) = (self.state.cost(command), self.state.wallet);
        let price = match (cost, command) {
            (_, ShopCommand::Sell(plot)) => Some((Loot::Gold, self.state.sale_value(plot))),
            (Wallet { coins: 0, sun: 0 }, _) => None,
            (Wallet { coins, sun: 0 }, _) => Some((Loot::Gold, coins)),
            (Wallet { sun, .. }, _) => Some((Loot::Sun, sun)),
        };
        draw_slab(area, button_state, screen);
        let pen = if button_state.enabled { TEXT } else { Pen::new(GREY[5]) }.bold();
        let Some((loot, amount)) = price else {
            return pen.centred().write(screen, style::text_origin(area, area.width / 2), label);
        };
        let (amount, label_width) = (Grouped(amount.into()), pen.width(label));
        let x = (area.width - label_width - pen.width(&amount) - 21) / 2;
        pen.write(screen, style::text_origin(area, x), label);
        drawings::loot(loot).draw_within(
            screen,
            area.at(x + label_width + 11, area.height / 2),
            12,
            Pose::PLAIN,
        );
        let is_too_dear = cost.coins > wallet.coins || cost.sun > wallet.sun;
        let pen = Pen::new(if is_too_dear { RED[3] } else { FIRE[3] }).bold();
        pen.write(screen, style::text_origin(area, x + label_width + 20), &amount);
    }

    /// Shows a tooltip for `area` if the pointer is over it, or without one, if it has the focus.
    /// True if it does.
    pub fn explain(
        &mut self,
        area: Rect,
        focused: bool,
        describe: impl FnOnce(&Self) -> Description,
    ) -> bool {
        let is_pointed_at = self.settings.pointer.is_some_and(|position| area.contains(position));
        let is_shown =
            self.ui.screen().is_some() && if self.uses_pointer { is_pointed_at } else { focused };
        if is_shown {
            self.tooltip = Some((area, describe(self)));
        }
        is_shown
    }

    /// Writes a hint at the foot of the page, unless there is a refusal to explain.
    pub fn hint(&mut self, x: i32, hint: &dyn Display) {
        let Some(screen) = self.ui.screen() else { return };
        match self.refusal {
            Some(why) => Pen::new(RED[3]).write(screen, ivec2(x, HEIGHT - 18), &why),
            None => Pen::new(FIRE[3]).write(screen, ivec2(x, HEIGHT - 18), hint),
        }
    }

    pub fn draw_tooltip(&mut self) {
        if let (Some(screen), Some((subject, description))) = (self.ui.screen(), &self.tooltip) {
            description.pop_up(*subject, SCREEN, screen);
        }
    }
}

/// The body of a button.
pub fn draw_slab(area: Rect, button_state: ButtonState, screen: &mut Canvas) {
    let face = match (button_state.enabled, button_state.focused) {
        (true, true) => GREEN[2],
        (true, false) => GREEN[1],
        (false, _) => GREY[3],
    };
    style::slab(screen, area, face, if button_state.focused { GOLD } else { INK });
}
