//! The almanac: every breed and mutation, as a silhouette until it has been met.

use super::figures::draw_portrait;
use super::icons::{self, ICON_SIDE};
use super::offers::{CardText, draw_card};
use crate::engine::gfx::palette::{BONE, GOLD, GREY, INK, RED};
use crate::engine::gfx::{Canvas, Paint, Pen, Pose, Rect, SCREEN};
use crate::engine::profile::Profile;
use crate::engine::ui::Ui;
use crate::engine::ui::page::{GamePage, PageContext, PageLink, PageRequest};
use crate::engine::ui::style::{self, QUIET, STRONG, TEXT};
use crate::games::zombie_smash::horde::data::{Breed, Mutation, Strike};
use crate::games::zombie_smash::horde::rules::{Event, Horde};

/// The way to it from the title.
pub static PAGE: PageLink = PageLink { name: "almanac", label: Some("Almanac"), open };

const PANEL: Rect = Rect::around(SCREEN.centre(), 612, 336);
const DETAIL: Rect = PANEL.part(424, 40, 176, 250);
const BREED_SIDE: i32 = 36;
const MUTATION_COLUMNS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Breed(Breed),
    Mutation(Mutation),
}

impl Entry {
    /// The name of its count in the profile.
    fn stat(self) -> String {
        match self {
            Self::Breed(breed) => format!("met breed {}", breed.id()),
            Self::Mutation(mutation) => format!("met mutation {}", mutation.id()),
        }
    }

    fn is_met(self, profile: &Profile) -> bool {
        self == Self::Breed(Breed::Walker) || profile.stats.get(&self.stat()) > 0
    }
}

/// Notes in the profile what one tick's events have shown. A card counts even if it is not picked.
pub fn note(game: &Horde, events: &[Event], profile: &mut Profile) {
    let mut meet = |entry: Entry| profile.stats.raise(&entry.stat(), 1);
    for event in events {
        match *event {
            Event::BreedJoined(breed) | Event::BossArrived { breed, .. } => {
                meet(Entry::Breed(breed))
            }
            Event::Marked { strike: Strike::Digger, .. } => meet(Entry::Breed(Breed::Digger)),
            Event::MutationsOffered | Event::Rerolled { .. } | Event::Mutated { .. } => {
                let cards = game.players.iter().flat_map(|player| &player.offer);
                cards.for_each(|&mutation| meet(Entry::Mutation(mutation)));
            }
            _ => {}
        }
    }
}

struct Almanac {
    /// Every entry, and whether it has been met.
    entries: Vec<(Entry, bool)>,
    shown: usize,
}

fn open(context: &PageContext) -> Box<dyn GamePage> {
    let breeds = Breed::ALL.iter().copied().map(Entry::Breed);
    let entries = breeds.chain(Mutation::ALL.iter().copied().map(Entry::Mutation));
    let entries = entries.map(|entry| (entry, entry.is_met(context.profile))).collect();
    Box::new(Almanac { entries, shown: 0 })
}

impl GamePage for Almanac {
    fn show(&mut self, _context: &PageContext, ui: &mut Ui) -> Option<PageRequest> {
        if let Some(screen) = ui.screen() {
            style::titled_panel(screen, PANEL, &"Almanac");
            let (breeds, mutations) = self.entries.split_at(Breed::COUNT);
            for (title, entries, y) in [("The dead", breeds, 40), ("Mutations", mutations, 104)] {
                let met = entries.iter().filter(|(_, is_met)| *is_met).count();
                STRONG.write(screen, PANEL.at(14, y), &title);
                QUIET.right().write(
                    screen,
                    PANEL.at(410, y),
                    &format_args!("{met} of {}", entries.len()),
                );
            }
        }
        for (index, &(entry, is_met)) in self.entries.iter().enumerate() {
            let area = tile_area(entry);
            let focused = ui.area(area).focused;
            if focused {
                self.shown = index;
            }
            if let Some(screen) = ui.screen() {
                style::slab(screen, area, GREY[2], if focused { GOLD } else { INK });
                draw_picture(entry, is_met, area, screen);
            }
        }
        if let Some(screen) = ui.screen() {
            draw_detail(self.entries[self.shown], screen);
        }
        let back = PANEL.part(PANEL.width / 2 - 50, PANEL.height - 30, 100, 20);
        ui.button(back, &"Back").then_some(PageRequest::Back)
    }
}

fn tile_area(entry: Entry) -> Rect {
    match entry {
        Entry::Breed(breed) => PANEL.part(14 + breed as i32 * BREED_SIDE, 53, BREED_SIDE - 3, 40),
        Entry::Mutation(mutation) => {
            let (column, row) =
                (mutation as usize % MUTATION_COLUMNS, mutation as usize / MUTATION_COLUMNS);
            PANEL.part(14 + column as i32 * 33, 117 + row as i32 * 35, ICON_SIDE + 6, ICON_SIDE + 8)
        }
    }
}

fn draw_picture(entry: Entry, is_met: bool, area: Rect, screen: &mut Canvas) {
    let pose = if is_met { Pose::PLAIN } else { Pose::PLAIN.tinted(INK, 256) };
    match entry {
        Entry::Breed(breed) => draw_portrait(breed, area.centre(), area.width - 2, pose, screen),
        Entry::Mutation(mutation) => icons::mutation(mutation).draw(screen, area.centre(), &pose),
    }
}

fn draw_detail((entry, is_met): (Entry, bool), screen: &mut Canvas) {
    match entry {
        _ if !is_met => {
            style::panel(screen, DETAIL, GREY[3]);
            Pen::heading(GREY[3], 6).write(screen, DETAIL.at(DETAIL.width / 2, 70), &'?');
            QUIET.centred().write(screen, DETAIL.at(DETAIL.width / 2, 130), &"Not met yet");
        }
        Entry::Mutation(mutation) => draw_card(mutation, &CardText::new(mutation), DETAIL, screen),
        Entry::Breed(breed) => {
            let (row, stage) = (breed.row(), DETAIL.part(1, 1, DETAIL.width - 2, 148));
            style::panel(screen, DETAIL, RED[1]);
            screen.fill(stage, Paint::Solid(GREY[2]));
            let pose = Pose::PLAIN.scaled(if breed.is_boss() { 2.0 } else { 4.0 });
            draw_portrait(breed, stage.centre(), 144, pose, screen);
            Pen::heading(BONE, 1).write(screen, DETAIL.at(DETAIL.width / 2, 158), &row.name);
            let answer = format!("The answer: {}", row.answer);
            let lines =
                |pen: Pen, text| pen.wrap(text, DETAIL.width - 14).map(move |line| (pen, line));
            for (number, (pen, line)) in
                (0..).zip(lines(TEXT, row.text).chain(lines(STRONG, &answer)))
            {
                pen.centred().write(screen, DETAIL.at(DETAIL.width / 2, 176 + number * 12), &line);
            }
        }
    }
}
