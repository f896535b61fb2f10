//! The shop: a shelf of items, a shelf of seed packets, and what the hero has so far.

use super::description::{Background, Description, Tone};
use super::inventory::{self, ATTRIBUTES_HEIGHT};
use super::page_ui::{CONTINUE_BUTTON, PageUi};
use super::{describe, describe_attributes, drawings, top_bar};
use crate::engine::geometry::vec2;
use crate::engine::gfx::palette::{BONE, EARTH, GOLD, GREEN, GREY, INK, RED, mix};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, Pen, Pose, Rect, WIDTH, rect};
use crate::engine::settings::Device;
use crate::engine::ui::style::{self, ButtonState, STRONG};
use crate::games::garden_siege::assets::art;
use crate::games::garden_siege::controls::action;
use crate::games::garden_siege::data::{Attributes, SHELF};
use crate::games::garden_siege::rules::{Offer, Page, Plot, Pot, PottedPlant, ShopCommand};

const ITEMS: Rect = rect(6, 42, 117, 142);
const SEEDS: Rect = rect(6, 191, 117, 134);
const SIDE: Rect = rect(494, 42, 141, 283);
const REROLL_BUTTON: Rect = rect(6, CONTINUE_BUTTON.y, 116, CONTINUE_BUTTON.height);

/// A plank wall under a striped awning.
pub fn draw_backdrop(screen: &mut Canvas) {
    let wall: [Color; WIDTH as usize] =
        std::array::from_fn(|x| if x % 20 == 0 { EARTH[1] } else { EARTH[2] });
    (0..HEIGHT).for_each(|y| screen.row_mut(y).copy_from_slice(&wall));
    for plank in 0..WIDTH / 20 {
        let (x, stripe) = (plank * 20, if plank % 2 == 0 { RED[2] } else { BONE });

        screen.ellipse(vec2(x as f32 + 10.0, 34.0), vec2(11.0, 7.0), Paint::Solid(EARTH[0]));
        screen.ellipse(vec2(x as f32 + 10.0, 31.0), vec2(10.0, 7.0), Paint::Solid(stripe));
        screen.fill(rect(x, 0, 20, 31), Paint::Solid(stripe));
    }
    for shelf in [ITEMS, SEEDS] {
        screen.fill(rect(0, shelf.bottom(), WIDTH, 4), Paint::Solid(EARTH[3]));
        screen.fill(rect(0, shelf.bottom() + 4, WIDTH, 2), Paint::Solid(EARTH[0]));
    }
}

pub fn run(page_ui: &mut PageUi) {
    let (state, mut after) = (page_ui.state, page_ui.hero);
    for shelf in 0..SHELF {
        let x = shelf as i32 * (ITEMS.width + 5);
        after = item_card(page_ui, ITEMS.moved(x, 0), shelf).unwrap_or(after);
        seed_card(page_ui, SEEDS.moved(x, 0), shelf);
    }
    let label = if state.free_rerolls() > 0 { "Free reroll" } else { "Reroll" };
    page_ui.button(REROLL_BUTTON, &label, ShopCommand::Reroll);
    page_ui.continue_button(&"To the garden", ShopCommand::Show(Page::Garden));
    top_bar::run(page_ui, Page::Shop);
    let pots = state.garden.count(Plot::Potted(Pot::Plain, None));
    side_panel(page_ui, &after, pots);

    let lock_key = page_ui.settings.prompt(0, action::LOCK);
    let hint: &dyn std::fmt::Display = if (0..SHELF).all(|shelf| state.on_shelf(shelf).is_none()) {
        &"A reroll fills the shelves again."
    } else if state.garden.plants().next().is_none() {
        &"Plants do most of the fighting. Buy a seed!"
    } else if state.garden.plants().any(|(_, potted)| potted.traits.is_none()) {
        &"Sprout your new seeds in the garden."
    } else if pots == 0 && state.garden.find(Plot::Bare).is_some() {
        &"Each reroll also gives you a pot."
    } else if page_ui.settings.device(0) == Device::Touch {
        &"Hold a card to read more. The padlock keeps it through rerolls."
    } else {
        &format!("The padlock, or {lock_key}, keeps an offer through rerolls and waves.")
    };
    page_ui.hint(130, hint);
}

/// The attributes, as they are and as they would be `after` a purchase, and the items.
fn side_panel(page_ui: &mut PageUi, after: &Attributes, pots: usize) {
    let (state, hero) = (page_ui.state, page_ui.hero);
    let list = SIDE.part(3, 4, SIDE.width - 6, ATTRIBUTES_HEIGHT);
    let grid = SIDE.part(3, list.height + 8, list.width, SIDE.height - list.height - 24);
    let mut explained = None;
    for (row, attribute) in inventory::attribute_rows(list) {
        let focused = page_ui.ui.area(row).focused;
        if page_ui
            .explain(row, focused, |_| describe_attributes::description(attribute, state, &hero))
        {
            explained = Some(row);
        }
    }
    for (cell, entry) in inventory::item_cells(state, grid) {
        let focused = page_ui.ui.area(cell).focused;
        if page_ui.explain(cell, focused, |_| describe::item_in_full(entry, state, &hero)) {
            explained = Some(cell);
        }
    }
    let Some(screen) = page_ui.ui.screen() else { return };
    style::panel(screen, SIDE, GREY[3]);
    if let Some(area) = explained {
        inventory::highlight(area, screen);
    }
    inventory::draw_attributes(&hero, after, list, screen);
    for y in [grid.y - 2, grid.bottom()] {
        screen.fill(rect(grid.x, y, grid.width, 1), Paint::Solid(GREY[3]));
    }
    inventory::draw_items(state, page_ui.sprites, grid, screen);
    STRONG.centred().write(
        screen,
        SIDE.at(SIDE.width / 2, SIDE.height - 12),
        &format_args!("Empty pots: {pots}"),
    );
}

/// Gives the attributes that buying it would leave, while it is drawn with the focus.
fn item_card(page_ui: &mut PageUi, area: Rect, shelf: usize) -> Option<Attributes> {
    let (state, hero) = (page_ui.state, page_ui.hero);
    let button_state = read_card(page_ui, area, Offer::Item(shelf))?;
    let entry = state.on_shelf(shelf)?;
    let (after, wave) = (state.attributes_with(Some(entry)), state.next_wave());
    let text = [
        describe::item(entry, state, &hero),
        describe_attributes::key_outcomes([&hero, &after], &wave),
    ];
    draw_card(page_ui, area, Offer::Item(shelf), button_state, text);
    drawings::item(entry.icon).stamp(page_ui.ui.screen()?, area.at(19, 18), 1.2);
    page_ui.explain(area, button_state.focused, |_| {
        let mut description = describe::item_in_full(entry, state, &hero);
        describe_attributes::add_outcomes(&mut description, [&hero, &after], &wave);
        description
    });
    button_state.focused.then_some(after)
}

fn seed_card(page_ui: &mut PageUi, area: Rect, shelf: usize) {
    let (state, hero) = (page_ui.state, page_ui.hero);
    let button_state = read_card(page_ui, area, Offer::Seed(shelf));
    let (Some(button_state), Some(plant)) = (button_state, state.seed_on_shelf(shelf)) else {
        return;
    };
    let seed = PottedPlant::seed(plant);
    let outcome = || describe::plant_outcome(&seed, state, &hero);
    draw_card(
        page_ui,
        area,
        Offer::Seed(shelf),
        button_state,
        [describe::plant(&seed, &hero), outcome()],
    );
    if let Some(screen) = page_ui.ui.screen() {
        page_ui.sprites.draw_plant(plant, area.at(18, 19), screen);
    }
    page_ui.explain(area, button_state.focused, |_| {
        let mut description = describe::seed_in_full(plant, &hero);
        description.list(Tone::Plain, &"Sun to sprout", &plant.row().rarity.row().sprout_cost);
        description.add_section("Against the next Shamblers:", outcome());
        description
    });
}

fn purchase(offer: Offer) -> ShopCommand {
    match offer {
        Offer::Item(shelf) => ShopCommand::BuyItem(shelf),
        Offer::Seed(shelf) => ShopCommand::BuySeed(shelf),
    }
}

fn draw_focus(card: Rect, screen: &mut Canvas) {
    for (margin, color) in [(1, GOLD), (2, BONE), (3, INK)] {
        screen.frame(card.grown(margin), Paint::Solid(color));
    }
}

fn padlock(card: Rect) -> Rect {
    card.part(card.width - 23, card.height - 22, 19, 18)
}

/// A card is bought by a click anywhere but on its padlock. Gives its state, if it has a face to draw.
fn read_card(page_ui: &mut PageUi, area: Rect, offer: Offer) -> Option<ButtonState> {
    if let Some(input) = page_ui.ui.input() {
        let response = page_ui.ui.area(area);
        let target = padlock(area).grown(if input.is_touch { 8 } else { 2 });
        let on_padlock = input.clicks.iter().any(|click| target.contains(click.at));
        if on_padlock || response.focused && input.action_pressed(0, action::LOCK) {
            page_ui.give(ShopCommand::ToggleLock(offer));
        } else if response.used {
            page_ui.give(purchase(offer));
        }
        return None;
    }
    let (button_state, is_stocked) =
        (page_ui.offer(area, purchase(offer)), page_ui.state.is_stocked(offer));
    let screen = page_ui.ui.screen()?;
    if !is_stocked {
        style::rounded(screen, area, Paint::Tint(EARTH[0], 90));
        Pen::heading(EARTH[3], 1).write(screen, area.centre(), &"Sold");
        if button_state.focused {
            draw_focus(area, screen);
        }
    }
    is_stocked.then_some(button_state)
}

/// The outcome stands at the card's foot, and the description gets whatever room is left.
fn draw_card(
    page_ui: &mut PageUi,
    area: Rect,
    offer: Offer,
    button_state: ButtonState,
    [description, outcome]: [Description; 2],
) {
    let Some(screen) = page_ui.ui.screen() else { return };
    let (background, face, header, ink) = match offer {
        Offer::Item(_) => (Background::Dark, GREY[1], mix(description.edge, GREY[1], 170), BONE),
        Offer::Seed(_) => (Background::Paper, BONE, mix(GREEN[3], BONE, 110), INK),
    };
    screen.fill(area.grown(1), Paint::Solid(INK));
    if button_state.focused {
        draw_focus(area, screen);
    }
    screen.fill(area, Paint::Solid(if button_state.focused { GOLD } else { description.edge }));
    screen.fill(area.part(2, 2, area.width - 4, 33), Paint::Solid(header));
    screen.fill(area.part(2, 35, area.width - 4, area.height - 37), Paint::Solid(face));
    let name = Pen::new(ink).bold();
    let mut y = if name.width(&description.title) > area.width - 41 { 5 } else { 9 };
    for row in name.wrap(&description.title, area.width - 41).take(2) {
        name.write(screen, area.at(37, y), &row);
        y += 10;
    }
    background.pen(Tone::Quiet).write(screen, area.at(37, y), &description.kind);

    let text = area.part(5, 38, area.width - 10, area.height - 61);
    let foot = outcome.height(text.width);
    description.write(text.part(0, 0, text.width, text.height - foot), background, screen);
    outcome.write(text.part(0, text.height - foot + 1, text.width, foot), background, screen);

    let is_locked = page_ui.state.visit.locked.contains(&offer);
    style::slab(
        screen,
        padlock(area),
        if is_locked { RED[1] } else { GREY[2] },
        if is_locked { GOLD } else { INK },
    );
    let pose = Pose::PLAIN.tinted(GREY[3], if is_locked { 0 } else { 110 });
    art::LOCK.draw_within(screen, padlock(area).centre(), 14, pose);
    page_ui.draw_button(
        area.part(4, area.height - 22, area.width - 30, 18),
        &"Buy",
        purchase(offer),
        button_state,
    );
}
