//! The shell's menus. Each page is one function that lays out its widgets and returns a choice.

mod achievements;
mod controls;
mod front;
mod options;
mod play;
mod scores;

use std::fmt::Display;

use super::Shell;
use super::navigate::Choice;
use crate::engine::gfx::{Rect, SCREEN};
use crate::engine::ui::{Ui, style};

/// One of the menus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Title,
    Pause,
    /// Asks before a run for this many players replaces the one that is going.
    Replace(usize),
    Results,
    Achievements,
    Options,
    Controls,
    /// Waits for the key to give to a player's action.
    Rebind {
        player: usize,
        action: usize,
    },
    KeyTest,
    Scores,
    /// The top ten, taking a name for the score just made.
    NewScore,
}

impl Page {
    /// Its name in a report.
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Title => "title",
            Self::Pause => "pause",
            Self::Replace(_) => "replace",
            Self::Results => "results",
            Self::Achievements => "achievements",
            Self::Options => "options",
            Self::Controls => "controls",
            Self::Rebind { .. } => "rebind",
            Self::KeyTest => "keytest",
            Self::Scores => "scores",
            Self::NewScore => "name",
        }
    }

    /// Runs the page, to read or to draw.
    pub fn show(self, shell: &Shell, ui: &mut Ui) -> Option<Choice> {
        match self {
            Self::Home => front::home(shell, ui),
            Self::Title => front::title(shell, ui),
            Self::Pause => play::pause(shell, ui),
            Self::Replace(players) => play::replace(shell, ui, players),
            Self::Results => play::results(shell, ui),
            Self::Achievements => achievements::page(shell, ui),
            Self::Options => options::page(shell, ui),
            Self::Controls => controls::page(shell, ui),
            Self::Rebind { player, action } => controls::rebind(shell, ui, player, action),
            Self::KeyTest => controls::key_test(shell, ui),
            Self::Scores => scores::page(shell, ui),
            Self::NewScore => scores::new_score(shell, ui),
        }
    }
}

/// A button's label and what it chooses. One with no choice is left out.
type Item<'a> = (&'a str, Option<Choice>);

/// A titled panel in the middle of the screen.
fn dialog(ui: &mut Ui, width: i32, height: i32, title: &dyn Display) -> Rect {
    let area = Rect::around(SCREEN.centre(), width, height);
    if let Some(screen) = ui.screen() {
        style::titled_panel(screen, area, title);
    }
    area
}

/// Buttons, each `step` on from the one before, in a line whose middle is at `middle`.
fn buttons(ui: &mut Ui, middle: Rect, step: [i32; 2], items: &[Item]) -> Option<Choice> {
    let offered = || items.iter().filter(|(_, choice)| choice.is_some());
    let last = offered().count() as i32 - 1;
    let mut chosen = None;
    for (number, (label, choice)) in (0..).zip(offered()) {
        let [x, y] = step.map(|step| step * (2 * number - last) / 2);
        if ui.button(middle.moved(x, y), label) {
            chosen.clone_from(choice);
        }
    }
    chosen
}

/// A row of buttons, each `width` wide, along the foot of `area`.
fn footer(ui: &mut Ui, area: Rect, width: i32, items: &[Item]) -> Option<Choice> {
    buttons(
        ui,
        area.part((area.width - width) / 2, area.height - 29, width, 20),
        [width + 8, 0],
        items,
    )
}

const BACK: Item = ("Back", Some(Choice::Back));

fn link(label: &str, page: Page) -> Item<'_> {
    (label, Some(Choice::Open(page)))
}

fn achievements_link(shell: &Shell) -> Item<'static> {
    ("Achievements", (!shell.progress.list.is_empty()).then_some(Choice::Open(Page::Achievements)))
}
