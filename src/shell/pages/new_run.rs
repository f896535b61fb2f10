//! The New Run page: a row of cards for each of a game's start options.

use super::context::Context;
use super::parts::{BACK, dialog, footer};
use crate::engine::assets::sounds;
use crate::engine::game::Start;
use crate::engine::gfx::palette::{BONE, GOLD, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Paint, Pen, Rect, rect};
use crate::engine::info::Info;
use crate::engine::start_option::{Choices, StartOption};
use crate::engine::ui::page::PageRequest;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::engine::ui::{Response, Ui};
use crate::shell::state::{MenuCommand, Page};

const WIDTH: i32 = 600;
const LABEL_WIDTH: i32 = 66;
const MAX_CARD_WIDTH: i32 = 170;
const NAME_HEIGHT: i32 = 17;
const PICTURE_HEIGHT: i32 = 46;
/// Under each row, for its line of text.
const ROW_GAP: i32 = 20;
const PLAYER_COUNTS: [&str; 4] = ["One", "Two", "Three", "Four"];

/// Whether there is anything to choose for a mode.
pub fn has_choices(info: &Info, mode: usize) -> bool {
    rows(info).next().is_some() || asks_for_players(info, mode)
}

fn rows(info: &Info) -> impl Iterator<Item = (&'static StartOption, &'static Choices)> {
    info.start_options.iter().filter_map(|&option| Some((option, option.choices()?)))
}

fn asks_for_players(info: &Info, mode: usize) -> bool {
    info.modes[mode].players.is_none() && info.max_players > 1
}

fn row_height(choices: &Choices) -> i32 {
    NAME_HEIGHT + if choices.picture.is_some() { PICTURE_HEIGHT } else { 0 }
}

pub fn page(context: &Context, ui: &mut Ui, start: &Start) -> Option<MenuCommand> {
    let (info, profile) = (context.info(), &context.game.profile);
    let players = Choices {
        about: |_| "The keyboard takes two. More can join with a gamepad at any time.",
        ..Choices::new(info.max_players, |index| PLAYER_COUNTS[index])
    };
    let players = Some(&players).filter(|_| asks_for_players(info, start.mode));
    let all_rows = rows(info).map(|(_, choices)| choices).chain(players);
    let height = 70 + all_rows.map(|choices| row_height(choices) + ROW_GAP).sum::<i32>();
    let area = dialog(ui, WIDTH, height, &"NEW RUN");

    // A remembered choice may be locked, if the command line made it.
    let selection = |option: &StartOption, choices: &Choices| {
        let last = option.choice(&context.settings.start_options);
        (0..=last).rev().find(|&index| (choices.lock)(index, profile).is_none()).unwrap_or(0)
    };
    let mut chosen = start.clone();
    for (option, choices) in rows(info) {
        let name = (choices.name)(selection(option, choices));
        chosen.options.insert(option.name.to_string(), name.to_string());
    }
    // The buttons come first, so that the focus starts on Start.
    let mut command = footer(ui, area, 120, &[("Start", Some(MenuCommand::start(chosen))), BACK]);

    let mut row = area.part(12, 37, WIDTH - 24, 0);
    for (option, choices) in rows(info) {
        let cards = Cards { label: option.label, choices, selected: selection(option, choices) };
        if let Some(index) = cards.show(context, ui, &mut row) {
            command =
                Some(MenuCommand::Request(PageRequest::Set(option, (choices.name)(index).into())));
        }
    }
    if let Some(choices) = players {
        let cards = Cards { label: "Players", choices, selected: start.players.unwrap_or(1) - 1 };
        if let Some(index) = cards.show(context, ui, &mut row) {
            command = Some(MenuCommand::Turn(Page::NewRun(Start {
                players: Some(index + 1),
                ..start.clone()
            })));
        }
    }
    command
}

/// One row.
struct Cards<'a> {
    label: &'static str,
    choices: &'a Choices,
    selected: usize,
}

impl Cards<'_> {
    /// Lays the row out at `row`, and moves that down. Gives the card that was picked.
    fn show(&self, context: &Context, ui: &mut Ui, row: &mut Rect) -> Option<usize> {
        let Choices { count, about, lock, .. } = *self.choices;
        row.height = row_height(self.choices);
        let step = ((row.width - LABEL_WIDTH + 5) / count as i32).min(MAX_CARD_WIDTH + 5);
        let (mut picked, mut described) = (None, self.selected);
        for index in 0..count {
            let area = row.part(LABEL_WIDTH + index as i32 * step, 0, step - 5, row.height);
            let is_locked = lock(index, &context.game.profile).is_some();
            let Response { focused, used } = ui.area(area);
            if used {
                ui.play(if is_locked { &sounds::MENU_REFUSE } else { &sounds::MENU_CHOOSE });
                picked = Some(index).filter(|_| !is_locked);
            }
            described = if focused { index } else { described };
            if let Some(screen) = ui.screen() {
                self.draw_card(context, index, area, focused, is_locked, screen);
            }
        }
        if let Some(screen) = ui.screen() {
            STRONG.bold().write(screen, style::text_origin(*row, 0), &self.label);
            let at = row.at(LABEL_WIDTH, row.height + 5);
            match lock(described, &context.game.profile) {
                Some(how) => Pen::new(RED[3]).write(screen, at, &format_args!("Locked. {how}")),
                None => QUIET.write(screen, at, &about(described)),
            }
        }
        row.y += row.height + ROW_GAP;
        picked
    }

    fn draw_card(
        &self,
        context: &Context,
        index: usize,
        area: Rect,
        is_focused: bool,
        is_locked: bool,
        screen: &mut Canvas,
    ) {
        let is_selected = index == self.selected;
        let rim = if is_focused {
            GOLD
        } else if is_selected {
            BONE
        } else {
            INK
        };
        style::slab(screen, area, if is_selected { RED[1] } else { GREY[2] }, rim);
        if let Some(paint) = self.choices.picture {
            let picture = area.part(1, 1, area.width - 2, PICTURE_HEIGHT);
            context.game.art.draw_picture(
                (self.label, index),
                &|canvas| paint(index, canvas),
                picture,
                screen,
            );
            if !is_selected {
                screen.fill(picture, Paint::Tint(INK, if is_locked { 215 } else { 70 }));
            }
            if is_locked {
                QUIET.bold().centred().write(
                    screen,
                    style::text_origin(picture, picture.width / 2),
                    &"LOCKED",
                );
            }
        }
        let strip = rect(area.x, area.bottom() - NAME_HEIGHT, area.width, NAME_HEIGHT + 1);
        let pen = if is_locked { Pen::new(GREY[4]) } else { TEXT };
        let mark = if is_selected { "✓ " } else { "" };
        let name = format_args!("{mark}{}", (self.choices.name)(index));
        pen.centred().write(screen, style::text_origin(strip, strip.width / 2), &name);
    }
}
