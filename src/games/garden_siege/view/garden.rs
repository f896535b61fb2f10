//! The garden: the bed of pots, the card slots, and the seeds that wait for a parent.

use super::description::{Background, Tone};
use super::page_ui::{CHEER, CONTINUE_BUTTON, PageUi};
use super::sound::TUNES;
use super::sprites::{RECOIL, facing, swaying};
use super::{describe, drawings};
use crate::engine::geometry::{ivec2, vec2};
use crate::engine::gfx::palette::{BONE, EARTH, FIRE, GOLD, GREEN, GREY, INK, mix};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect, rect};
use crate::engine::keys::Key;
use crate::engine::rng::hash_u32;
use crate::engine::ui::style::{self, STRONG, TEXT};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::data::{Combination, MAX_SLOTS, PLOTS, Role, TRACKS};
use crate::games::garden_siege::rules::{Plot, Pot, PottedPlant, ShopCommand};

const COLUMNS: i32 = 6;
/// The first plot.
const CELL: Rect = rect(12, 38, 61, 57);
/// How far down a plot its pot's rim is.
const RIM: i32 = 38;
const TRAY: Rect = rect(7, 276, 376, 50);

impl PageUi<'_, '_> {
    /// Runs the garden, and gives a hint on what to do next.
    pub fn garden(&mut self) -> &'static str {
        let (state, garden) = (self.state, &self.state.garden);
        if self.ui.input().is_some_and(|input| input.pressed(Key::RIGHT_MOUSE)) {
            self.selection.moving = false;
        }
        if let Some(screen) = self.ui.screen() {
            let bed = CELL.part(0, 0, CELL.width * COLUMNS, CELL.height * 4);
            style::slab(screen, bed.grown(5), EARTH[2], INK);
            screen.fill(bed.grown(1), Paint::Solid(EARTH[0]));
        }
        (0..PLOTS).for_each(|plot| self.plot(plot));
        self.tray();
        self.plant_panel();
        self.button(
            CONTINUE_BUTTON,
            &format_args!("Start wave {} ▶", state.cleared + 1),
            ShopCommand::Continue,
        );
        if state.completes(Combination::Concert) {
            let next = (state.track + 1) % TRACKS;
            let label = format_args!("Music: {} ▶", TUNES[usize::from(state.track)].0);
            self.button(rect(190, 3, 160, 19), &label, ShopCommand::Track(next));
        } else {
            self.heading(&format_args!("Next: wave {}", state.cleared + 1));
        }

        let any = |command: fn(usize) -> ShopCommand| {
            (0..PLOTS).any(|plot| state.refusal(command(plot)).is_none())
        };
        match garden.plants().next() {
            _ if self.selection.moving => "Click the place to move it to. Right click cancels.",
            _ if state.digs_left() > 0 => "You have a Shovel. Click a patch of soil to clear it.",
            None => "Your pots are empty. The shop sells seeds.",
            _ if any(ShopCommand::Sprout) => {
                "A seed does nothing until you sprout it. Click it, then Sprout."
            }
            _ if any(ShopCommand::Evolve) => "A plant marked ↑ can evolve.",
            _ if any(ShopCommand::Slot) => "Click a card plant to take it into the wave.",
            _ => "Spend sun on traits to make a plant stronger, then start the wave.",
        }
    }

    fn plot(&mut self, plot: usize) {
        let (column, row) = (plot as i32 % COLUMNS, plot as i32 / COLUMNS);
        let area = CELL.moved(column * CELL.width, row * CELL.height).grown(-1);
        let (state, touch) = (self.state, self.ui.area(area));
        if touch.used {
            let wishes = match self.selection.moving {
                true => [ShopCommand::Move(self.selection.plot, plot); 2],
                false => [ShopCommand::Dig(plot), ShopCommand::Slot(plot)],
            };
            self.command = wishes.into_iter().find(|&command| state.refusal(command).is_none());
            (self.selection.plot, self.selection.moving) = (plot, false);
        }
        let Some(screen) = self.ui.screen() else { return };
        let (content, selected) = (state.garden.plots[plot], self.selection.plot == plot);
        draw_plot(area, content, state.digs_left() > 0, screen);
        if selected || touch.focused {
            screen.frame(area, Paint::Solid(if selected { GOLD } else { BONE }));
            screen.frame(area.grown(-1), Paint::Tint(GOLD, if selected { 256 } else { 0 }));
        }
        let Plot::Potted(_, Some(potted)) = content else { return };
        let cheer = if selected { self.selection.cheer } else { 0 };
        let hop = (cheer * (CHEER - cheer) / 10) as i32;
        let (root, age) = (area.at(area.width / 2, RIM - hop), self.ui.age() as usize);
        let Some(screen) = self.ui.screen() else { return };
        if potted.traits.is_some() {
            drawings::plant(potted.plant).draw(
                screen,
                root,
                &swaying((age / 16 + plot) % RECOIL, false).scaled(1.25),
            );
            if potted.levels() > 0 {
                TEXT.outlined().centred().write(screen, root + ivec2(0, 5 + hop), &potted.levels());
            }
        } else {
            art::SEED.stamp(screen, root, 1.3);
            style::plated(screen, area.at(area.width / 2, 10), STRONG, &"Sprout");
        }
        if state.evolution_at(plot).is_some() {
            Pen::heading(GREEN[3], 2).write(screen, area.at(area.width - 10, 5), &'↑');
        }
        if let Some(slot) = potted.slot {
            style::keycap(screen, area.at(3, 3), &(slot + 1));
        }
        if !selected {
            self.explain(area, &|page_ui| describe::bred_plant(&potted, &page_ui.hero));
        }
    }

    /// The card slots, and the evolution seeds.
    fn tray(&mut self) {
        let (state, garden) = (self.state, &self.state.garden);
        let seeds = TRAY.part(274, 15, 98, 32);
        if let Some(screen) = self.ui.screen() {
            style::panel(screen, TRAY, GREY[3]);
            let has_cards =
                garden.plants().any(|(_, potted)| potted.plant.row().role == Role::Card);
            let label = if has_cards {
                "Cards: click one to take it out"
            } else {
                "Cards, to play by hand"
            };
            let pen = Background::Dark.pen(Tone::Quiet);
            pen.write(screen, TRAY.at(5, 4), &label);
            pen.write(screen, ivec2(seeds.x, TRAY.y + 4), &"Evolution seeds");
        }
        for slot in 0..MAX_SLOTS {
            let area = TRAY.part(4 + slot as i32 * 33, 15, 31, 32);
            let card = garden.in_slot(slot).and_then(|plot| Some((plot, *garden.at(plot)?)));
            let focused =
                card.is_some_and(|(plot, _)| self.offer(area, ShopCommand::Unslot(plot)).focused);
            let Some(screen) = self.ui.screen() else { continue };
            style::rounded(
                screen,
                area,
                Paint::Solid(if slot < state.slots() { GREY[3] } else { INK }),
            );
            if let Some((_, potted)) = card {
                style::slab(screen, area.grown(-1), EARTH[3], if focused { GOLD } else { INK });
                self.sprites.draw_plant(potted.plant, area.centre(), screen);
                self.explain(area, &|page_ui| describe::bred_plant(&potted, &page_ui.hero));
            } else if slot >= state.slots() {
                art::LOCK.draw(screen, area.centre(), &Pose::PLAIN.tinted(INK, 130));
            }
        }
        let step = ((seeds.width - 30) / (garden.waiting.len() as i32 - 1).max(1)).min(33);
        for (index, &seed) in (0..).zip(&garden.waiting) {
            let (area, Some(screen)) = (seeds.part(index * step, 0, 30, 32), self.ui.screen())
            else {
                return;
            };
            style::slab(screen, area.grown(-1), FIRE[3], INK);
            self.sprites.draw_plant(seed, area.centre(), screen);
            self.explain(area, &|page_ui| describe::plant(&PottedPlant::seed(seed), &page_ui.hero));
        }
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
