//! Choosing a level and a pace, in a game that is played a level at a time.

use super::parts::{card, dialog};
use crate::engine::assets::sounds;
use crate::engine::gfx::font::Grouped;
use crate::engine::gfx::palette::INK;
use crate::engine::gfx::{Canvas, Paint, Rect};
use crate::engine::ui::Ui;
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::shell::Shell;
use crate::shell::navigate::Choice;
use crate::shell::shelf::Shelf;

pub fn page(shell: &Shell, ui: &mut Ui) -> Option<Choice> {
    let (shelf, info) = (&shell.shelves[shell.open], shell.info());
    let (area, mut choice) = (dialog(ui, 608, 316, &"CHOOSE A LEVEL"), None);
    for (place, level) in info.levels.iter().enumerate() {
        let tile = area.part(10 + place as i32 % 3 * 198, 39 + place as i32 / 3 * 122, 192, 114);
        let cover = &|width, height| shelf.level_cover(place, width, height);
        if card(ui, tile, cover, level.name, &|cover, screen| badge(shelf, place, cover, screen)) {
            choice = shelf.is_unlocked(place).then_some(Choice::Level(place as u32 + 1));
            ui.play(if choice.is_some() { &sounds::MENU_CHOOSE } else { &sounds::MENU_REFUSE });
        }
    }
    let (foot, pace) = (area.part(10, area.height - 29, 192, 20), shell.settings.pace);
    if let Some(name) = info.paces.get(pace) {
        let chosen = ui.chooser(foot, "Pace", name, pace as u8, info.paces.len() as u8).into();
        choice = choice.or((chosen != pace).then_some(Choice::Pace(chosen)));
    }
    if let Some((screen, note)) = ui.screen().zip(info.pace_notes.get(pace)) {
        QUIET.write(screen, style::text_origin(foot, foot.width + 10), note);
    }
    choice.or(ui.button(foot.part(488, 0, 100, 20), &"Back").then_some(Choice::Back))
}

/// A level's best score, or what it takes to unlock it.
fn badge(shelf: &Shelf, place: usize, cover: Rect, screen: &mut Canvas) {
    let (levels, middle) = (shelf.entry.info.levels, cover.centre());
    if !shelf.is_unlocked(place) {
        screen.fill(cover, Paint::Tint(INK, 215));
        QUIET.bold().centred().write(screen, middle.with_y(middle.y - 20), &"LOCKED");
        let goal = format_args!("Score {} on", Grouped(levels[place].score_to_unlock));
        STRONG.centred().write(screen, middle, &goal);
        STRONG.centred().write(screen, middle.with_y(middle.y + 12), &levels[place - 1].name);
    } else if shelf.bests[place] > 0 {
        let best = format_args!("Best {}", Grouped(shelf.bests[place]));
        style::plated(screen, middle.with_y(cover.bottom() - 10), TEXT, &best);
    }
}
