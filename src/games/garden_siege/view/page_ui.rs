//! What the shop and the garden share: their frame, and buttons that give commands.
//!
//! A page runs twice, as every [`Ui`] page does: once a tick to read, and once a frame to draw.

use std::fmt::Display;

use super::description::Description;
use super::drawings;
use super::hud::draw_plank;
use super::inventory::Hover;
use super::sprites::Sprites;
use crate::engine::assets::sounds::MENU_REFUSE;
use crate::engine::geometry::{IVec2, ivec2};
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::{BONE, FIRE, GOLD, GREEN, GREY, INK, RED};
use crate::engine::gfx::{Canvas, HEIGHT, Pen, Pose, Rect, WIDTH, rect};
use crate::engine::time::{Ticks, count_down, ticks};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, ButtonState, TEXT};
use crate::games::garden_siege::data::Attributes;
use crate::games::garden_siege::rules::{Loot, Page, RunState, ShopCommand, Wallet};

/// The button that leads on from each page.
pub const CONTINUE_BUTTON: Rect = rect(WIDTH - 136, HEIGHT - 24, 130, 20);
/// How long a plant jumps for joy.
pub const CHEER: Ticks = ticks(0.3);

/// What the player has chosen in the garden.
#[derive(Clone, Copy, Default)]
pub struct Selection {
    /// The plot whose details are shown.
    pub plot: usize,
    /// Whether the next click says where it moves to.
    pub moving: bool,
    /// How much longer its plant jumps.
    pub cheer: Ticks,
}

impl Selection {
    pub fn tick(&mut self) {
        count_down(&mut self.cheer);
    }

    /// Follows a command that has been carried out.
    pub fn follow(&mut self, command: ShopCommand, state: &RunState) {
        self.moving = false;
        match command {
            ShopCommand::Sprout(plot)
            | ShopCommand::Grow(plot, _)
            | ShopCommand::Evolve(plot)
            | ShopCommand::Move(_, plot) => {
                (self.plot, self.cheer) = (plot, CHEER);
            }
            // The garden opens on whatever needs attention.
            ShopCommand::Show(Page::Garden) => {
                let mut plants = state.garden.plants();
                let needy = plants.find(|(plot, potted)| {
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
    pub selection: Selection,
    /// Only the drawing pass has one.
    pub pointer: Option<IVec2>,
    pub hover: Hover,
    pub command: Option<ShopCommand>,
    /// Why the widget with the focus cannot be used.
    pub refusal: Option<&'static str>,
}

impl<'a, 'ui> PageUi<'a, 'ui> {
    pub fn new(
        ui: &'a mut Ui<'ui>,
        state: &'a RunState,
        sprites: &'a Sprites,
        selection: Selection,
        pointer: Option<IVec2>,
    ) -> Self {
        let hero = state.attributes();
        Self {
            ui,
            state,
            hero,
            sprites,
            selection,
            pointer,
            hover: None,
            command: None,
            refusal: None,
        }
    }

    pub fn draw_frame(&mut self) {
        let Some(screen) = self.ui.screen() else { return };
        draw_plank(0, 27, screen);
        draw_plank(HEIGHT - 28, 30, screen);
        let Wallet { coins, sun } = self.state.wallet;
        for (loot, x, amount) in [(Loot::Gold, 400, coins), (Loot::Sun, 524, sun)] {
            drawings::loot(loot).draw_within(screen, ivec2(x, 13), 17, Pose::PLAIN.scaled(2.0));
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

    /// An area that gives `command` when it is used. It draws nothing.
    pub fn offer(&mut self, area: Rect, command: ShopCommand) -> ButtonState {
        let (touch, refusal) = (self.ui.area(area), self.state.refusal(command));
        if touch.focused {
            self.refusal = refusal;
        }
        match refusal {
            None if touch.used => self.command = Some(command),
            Some(_) if touch.used => self.ui.play(&MENU_REFUSE),
            _ => {}
        }
        ButtonState { focused: touch.focused, enabled: refusal.is_none() }
    }

    /// A button that gives `command`, and shows what that costs.
    pub fn button(&mut self, area: Rect, label: &dyn Display, command: ShopCommand) {
        let button_state = self.offer(area, command);
        self.draw_button(area, label, command, button_state);
    }

    pub fn draw_button(
        &mut self,
        area: Rect,
        label: &dyn Display,
        command: ShopCommand,
        button_state: ButtonState,
    ) {
        let Some(screen) = self.ui.screen() else { return };
        let price = match (self.state.cost(command), command) {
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
        let x = (area.width - label_width - pen.width(&amount) - 22) / 2;
        pen.write(screen, style::text_origin(area, x), label);
        drawings::loot(loot).draw_within(
            screen,
            area.at(x + label_width + 11, area.height / 2),
            12,
            Pose::PLAIN,
        );
        let (cost, wallet) = (self.state.cost(command), self.state.wallet);
        let is_too_dear = cost.coins > wallet.coins || cost.sun > wallet.sun;
        let pen = Pen::new(if is_too_dear { RED[3] } else { FIRE[3] }).bold();
        pen.write(screen, style::text_origin(area, x + label_width + 21), &amount);
    }

    /// Whether the pointer is over `area`.
    pub fn points_at(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|position| area.contains(position))
    }

    /// Shows a tooltip for `area`, if the pointer is over it.
    pub fn explain(&mut self, area: Rect, description: &dyn Fn(&Self) -> Description) {
        if self.points_at(area) {
            self.hover = Some((area, description(self)));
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
