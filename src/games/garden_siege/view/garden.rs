//! The garden: the bed of pots, the card slots, and the seeds that wait for a parent.

use super::describe_stats::Compact;
use super::description::{Background, Tone};
use super::page_ui::{CHEER, PageUi};
use super::sprites::{RECOIL, facing, swaying};
use super::{describe, drawings, plant_panel, top_bar};
use crate::engine::geometry::{ivec2, vec2};
use crate::engine::gfx::palette::{BONE, EARTH, FIRE, GOLD, GREEN, GREY, INK, mix};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect, rect};
use crate::engine::rng::hash_u32;
use crate::engine::ui::style::{self, STRONG, TEXT};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::controls;
use crate::games::garden_siege::data::{MAX_SLOTS, PLOTS, Role};
use crate::games::garden_siege::rules::{Page, Plot, Pot, PottedPlant, ShopCommand};

const COLUMNS: i32 = 6;
/// The first plot.
const CELL: Rect = rect(12, 38, 61, 57);
/// How far down a plot its pot's rim is.
const RIM: i32 = 38;
const TRAY: Rect = rect(7, 276, 376, 50);
/// The widgets that never come or go are first, so that the focus stays put: the plots, the top
/// bar and the button that starts the wave. The plant's panel is next.
const FIRST_PANEL_WIDGET: usize = PLOTS + top_bar::WIDGETS + 1;

pub fn run(page_ui: &mut PageUi) {
    let state = page_ui.state;
    if page_ui.ui.input().is_some_and(controls::cancels) {
        page_ui.selection.moving = false;
        page_ui.selection.focus_request = Some(page_ui.selection.plot);
    }
    if let Some(screen) = page_ui.ui.screen() {
        let bed = CELL.part(0, 0, CELL.width * COLUMNS, CELL.height * 4);
        style::slab(screen, bed.grown(5), EARTH[2], INK);
        screen.fill(bed.grown(1), Paint::Solid(EARTH[0]));
    }
    (0..PLOTS).for_each(|index| plot(page_ui, index));
    top_bar::run(page_ui, Page::Garden);
    page_ui
        .continue_button(&format_args!("Start wave {}", state.cleared + 1), ShopCommand::Continue);
    plant_panel::run(page_ui);
    tray(page_ui);

    let any = |command: fn(usize) -> ShopCommand| {
        (0..PLOTS).any(|plot| state.refusal(command(plot)).is_none())
    };
    let hint = match state.garden.plants().next() {
        _ if page_ui.selection.moving => "Choose the plot to move it to.",
        _ if state.digs_left() > 0 => "You have a Shovel. Choose a patch of soil to clear it.",
        None => "Your pots are empty. The shop sells seeds.",
        _ if any(ShopCommand::Sprout) => {
            "A seed does nothing until you sprout it. Choose it, then Sprout."
        }
        _ if any(ShopCommand::Evolve) => "A plant marked ↑ can evolve.",
        _ if any(ShopCommand::Slot) => "Choose a card plant to take it into the wave.",
        _ => "Orange numbers are last wave's damage. Spend sun on traits, and hold Grow for more.",
    };
    page_ui.hint(10, &hint);
}

fn plot(page_ui: &mut PageUi, index: usize) {
    let (column, row) = (index as i32 % COLUMNS, index as i32 / COLUMNS);
    let area = CELL.moved(column * CELL.width, row * CELL.height).grown(-1);
    let (state, response) = (page_ui.state, page_ui.ui.area(area));
    let (content, selection) = (state.garden.plots[index], &mut page_ui.selection);
    if response.used {
        let candidates = if selection.moving {
            [ShopCommand::Move(selection.plot, index); 2]
        } else {
            [ShopCommand::Dig(index), ShopCommand::Slot(index)]
        };
        page_ui.command = candidates.into_iter().find(|&command| state.refusal(command).is_none());
        if !page_ui.uses_pointer && !selection.moving && matches!(content, Plot::Potted(..)) {
            selection.focus_request = Some(FIRST_PANEL_WIDGET);
        }
        (selection.plot, selection.moving) = (index, false);
    }
    let (selected, age) = (selection.plot == index, page_ui.ui.age() as usize);
    let cheer = if selected { selection.cheer } else { 0 };
    let Some(screen) = page_ui.ui.screen() else { return };
    draw_plot(area, content, state.digs_left() > 0, screen);
    if selected {
        screen.frame(area.grown(-1), Paint::Solid(GOLD));
    }
    if selected || response.focused {
        screen.frame(area, Paint::Solid(if response.focused { BONE } else { GOLD }));
    }
    if response.focused {
        screen.frame(area.grown(1), Paint::Solid(BONE));
    }
    let Plot::Potted(_, Some(potted)) = content else { return };
    let hop = (cheer * (CHEER - cheer) / 10) as i32;
    draw_plant(&potted, area, hop, (age / 16 + index) % RECOIL, screen);
    if state.evolution_at(index).is_some() {
        Pen::heading(GREEN[3], 2).write(screen, area.at(area.width - 9, 34), &'↑');
    }
    if !selected {
        page_ui.explain(area, response.focused, |page_ui| {
            describe::plant_in_full(&potted, &page_ui.hero)
        });
    }
}

fn draw_plant(potted: &PottedPlant, area: Rect, hop: i32, frame: usize, screen: &mut Canvas) {
    let root = area.at(area.width / 2, RIM - hop);
    if potted.traits.is_none() {
        art::SEED.stamp(screen, root, 1.3);
        return style::plated(screen, area.at(area.width / 2, 10), STRONG, &"Sprout");
    }
    drawings::plant(potted.plant).draw(screen, root, &swaying(frame, false).scaled(1.25));
    if potted.levels() > 0 {
        TEXT.outlined().centred().write(screen, root + ivec2(0, 5 + hop), &potted.levels());
    }
    if potted.damage.last_wave > 0 {
        let pen = Pen::new(FIRE[1]).outlined().right();
        pen.write(screen, area.at(area.width - 3, 4), &Compact(potted.damage.last_wave));
    }
    if let Some(slot) = potted.slot {
        style::keycap(screen, area.at(3, 3), &(slot + 1));
    }
}

/// The card slots, and the evolution seeds.
fn tray(page_ui: &mut PageUi) {
    let (state, garden, hero) = (page_ui.state, &page_ui.state.garden, page_ui.hero);
    let seeds = TRAY.part(274, 15, 98, 32);
    if let Some(screen) = page_ui.ui.screen() {
        style::panel(screen, TRAY, GREY[3]);
        let has_cards = garden.plants().any(|(_, potted)| potted.plant.row().role == Role::Card);
        let label =
            if has_cards { "Cards: choose one to take it out" } else { "Cards, to play by hand" };
        let pen = Background::Dark.pen(Tone::Quiet);
        pen.write(screen, TRAY.at(5, 4), &label);
        pen.write(screen, ivec2(seeds.x, TRAY.y + 4), &"Evolution seeds");
    }
    for slot in 0..MAX_SLOTS {
        let area = TRAY.part(4 + slot as i32 * 33, 15, 31, 32);
        let card = garden.in_slot(slot).and_then(|plot| Some((plot, garden.at(plot)?)));
        let focused =
            card.is_some_and(|(plot, _)| page_ui.offer(area, ShopCommand::Unslot(plot)).focused);
        let Some(screen) = page_ui.ui.screen() else { continue };
        style::rounded(
            screen,
            area,
            Paint::Solid(if slot < state.slots() { GREY[3] } else { INK }),
        );
        if let Some((_, potted)) = card {
            style::slab(screen, area.grown(-1), EARTH[3], if focused { GOLD } else { INK });
            page_ui.sprites.draw_plant(potted.plant, area.centre(), screen);
            page_ui.explain(area, focused, |_| describe::plant_in_full(potted, &hero));
        } else if slot >= state.slots() {
            art::LOCK.draw(screen, area.centre(), &Pose::PLAIN.tinted(INK, 130));
        }
    }
    let step = ((seeds.width - 30) / (garden.waiting.len() as i32 - 1).max(1)).min(33);
    for (index, &seed) in (0..).zip(&garden.waiting) {
        let area = seeds.part(index * step, 0, 30, 32);
        // They may overlap, so each takes the focus only on the part that shows.
        let focused = page_ui.ui.area(area.part(0, 0, step.min(30), area.height)).focused;
        let Some(screen) = page_ui.ui.screen() else { continue };
        style::slab(screen, area.grown(-1), FIRE[3], if focused { GOLD } else { INK });
        page_ui.sprites.draw_plant(seed, area.centre(), screen);
        page_ui.explain(area, focused, |_| describe::seed_in_full(seed, &hero));
    }
}

/// A plot's ground, and its pot if it has one.
fn draw_plot(area: Rect, plot: Plot, can_dig: bool, screen: &mut Canvas) {
    let (is_soil, pattern) =
        (plot == Plot::Soil, hash_u32((area.x + area.y) as u32) as i32 & 0xffff);
    let ramp = if is_soil { [EARTH[0], EARTH[1]] } else { [GREEN[1], mix(GREEN[2], GREEN[3], 70)] };
    style::slab(screen, area.grown(-1), ramp[1], ramp[0]);
    for row in 0..5 {
        let (x, y) = (4 + (pattern >> row) % 44, 7 + row * 10);
        let mark = if is_soil { area.part(4, y, area.width - 8, 2) } else { area.part(x, y, 5, 1) };
        screen.fill(mark, Paint::Tint(ramp[0], 110));
    }
    match plot {
        Plot::Soil if can_dig => art::ITEM_SHOVEL.stamp(screen, area.centre(), 1.3),
        Plot::Soil => {
            let position = area.at(22 + pattern % 16, 22 + pattern / 16 % 18);
            art::WEEDS.draw(screen, position, &facing(pattern % 3 == 0).tinted(EARTH[1], 90));
        }
        Plot::Bare => {}
        Plot::Potted(pot, _) => {
            screen.ellipse(
                area.at(area.width / 2, 51).as_vec2(),
                vec2(15.0, 3.0),
                Paint::Tint(GREEN[0], 90),
            );
            let art = if pot == Pot::Water { &art::WATER_POT } else { &art::POT };
            art.draw(
                screen,
                area.at(area.width / 2, RIM),
                &Pose { scale: vec2(1.15, 0.85), ..Pose::PLAIN },
            );
        }
    }
}
