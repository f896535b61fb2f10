//! The shop and the garden between waves: which is read and drawn, and the question over them.

use super::page_ui::{Context, PageUi, Selection};

use super::{confirm, garden, shop};
use crate::engine::audio::Cues;
use crate::engine::gfx::Canvas;
use crate::engine::input::Input;

use crate::engine::time::{Ticks, count_down};
use crate::engine::ui::Menu;
use crate::games::garden_siege::controls;
use crate::games::garden_siege::rules::{Page, RunState, ShopCommand};

/// What they remember from tick to tick.
#[derive(Default)]
pub struct Pages {
    menu: Menu,
    selection: Selection,
    /// A command that waits for a yes, and the menu that asks for it.
    question: Option<(ShopCommand, Menu)>,
}

impl Pages {
    /// They take no input for `interlude`, nor until the fight's keys have been let go.
    pub fn after_wave(interlude: Ticks) -> Self {
        Self { menu: Menu::unfocused().after_play().locked_for(interlude), ..Self::default() }
    }

    pub fn tick(&mut self) {
        count_down(&mut self.selection.cheer);
    }

    /// Follows a command that has been carried out.
    pub fn follow(&mut self, command: ShopCommand, state: &RunState) {
        self.selection.follow(command, state);
        match command {
            ShopCommand::Show(Page::Garden) => self.menu = Menu::focused_on(self.selection.plot),
            ShopCommand::Show(Page::Shop) => self.menu = Menu::unfocused(),
            ShopCommand::Sell(plot) | ShopCommand::Eat(plot) => self.menu = Menu::focused_on(plot),
            _ => {}
        }
    }

    pub fn read(
        &mut self,
        context: Context,
        input: &Input,
        cues: &mut Cues,
    ) -> Option<ShopCommand> {
        if let Some((command, menu)) = &mut self.question {
            let (command, losses) = (*command, confirm::losses(context.state, *command)?);
            let mut answer = controls::cancels(input).then_some(false);
            menu.read(input, cues, &mut |ui| answer = answer.or(confirm::ask(ui, &losses)));
            self.question.take_if(|_| answer.is_some());
            return answer?.then_some(command);
        }
        let mut command = None;
        self.menu.read(input, cues, &mut |ui| {
            let mut page_ui = PageUi::new(ui, context, self.selection);
            run(&mut page_ui, context.page);
            (command, self.selection) = (page_ui.command, page_ui.selection);
        });
        if let Some(widget) = self.selection.focus_request.take() {
            self.menu = Menu::focused_on(widget);
        }
        let costly = command.take_if(|command| confirm::losses(context.state, *command).is_some());
        self.question = costly.map(|command| (command, Menu::new()));
        command
    }

    pub fn draw(&self, context: Context, screen: &mut Canvas) {
        self.menu.draw(screen, &mut |ui| {
            let mut page_ui = PageUi::new(ui, context, self.selection);
            run(&mut page_ui, context.page);
            if self.question.is_none() {
                page_ui.draw_tooltip();
            }
        });
        if let Some((command, menu)) = self.question
            && let Some(losses) = confirm::losses(context.state, command)
        {
            menu.draw(screen, &mut |ui| _ = confirm::ask(ui, &losses));
        }
    }
}

fn run(page_ui: &mut PageUi, page: Page) {
    match page {
        Page::Shop => shop::run(page_ui),
        Page::Garden => garden::run(page_ui),
    }
}
