//! The mutation screen: a row of cards for each player, each row worked by that player's controls.

use super::figures::player_figure;
use super::icons;
use crate::engine::audio::Cues;
use crate::engine::geometry::ivec2;
use crate::engine::gfx::palette::{BLUE, BONE, EARTH, FIRE, GOLD, GREEN, GREY, INK, PURPLE, RED};
use crate::engine::gfx::{Canvas, Color, HEIGHT, Paint, Pen, Pose, Rect, SCREEN, WIDTH, rect};
use crate::engine::input::Input;
use crate::engine::keys::{Key, key};
use crate::engine::settings::{Device, Settings};
use crate::engine::time::Ticks;
use crate::engine::ui::style::{self, QUIET, TEXT};
use crate::engine::ui::{Menu, Response, Ui};
use crate::games::zombie_smash::figures::hunter::PLAYER_COLORS;
use crate::games::zombie_smash::horde::data::{CARDS, Ingredient, MAX_PLAYERS, Mutation};
use crate::games::zombie_smash::horde::rules::{Event, Horde, Pick, Player};

/// Player 1's keys for the cards, and for a reroll.
const CARD_KEYS: [Key; CARDS] = [key("1"), key("2"), key("3")];
const REROLL_KEY: Key = key("4");
const CARD_WIDTH: i32 = 172;
/// A card of at least this height has a large picture.
const TALL_CARD: i32 = 140;
const DEAL: Ticks = 10;

/// What a mutation's card says.
pub struct CardText {
    text: String,
    pairing: Option<String>,
}

impl CardText {
    pub fn new(mutation: Mutation) -> Self {
        Self { text: mutation.text(), pairing: mutation.pairing() }
    }
}

pub struct Offers {
    menus: [Menu; MAX_PLAYERS],
    /// Since each player's cards were dealt.
    ages: [Ticks; MAX_PLAYERS],
    texts: Vec<CardText>,
}

/// It waits for the keys to be still, and then for a card to be steered to. So no attack picks one.
fn fresh_menu(player: usize) -> Menu {
    Menu::unfocused().after_play().for_player(player)
}

impl Offers {
    pub fn new() -> Self {
        let texts = Mutation::ALL.iter().copied().map(CardText::new).collect();
        Self { menus: std::array::from_fn(fresh_menu), ages: [0; MAX_PLAYERS], texts }
    }

    pub fn tick(&mut self, game: &Horde, events: &[Event]) {
        for (number, player) in game.players.iter().enumerate() {
            self.ages[number] += 1;
            if player.offer.is_empty() {
                (self.menus[number], self.ages[number]) = (fresh_menu(number), 0);
            }
        }
        for event in events {
            match *event {
                Event::Rerolled { player } => self.ages[player] = 0,
                Event::Mutated { player, .. } => {
                    (self.menus[player], self.ages[player]) = (fresh_menu(player), 0);
                }
                _ => {}
            }
        }
    }

    pub fn read(
        &mut self,
        game: &Horde,
        input: &Input,
        cues: &mut Cues,
    ) -> [Option<Pick>; MAX_PLAYERS] {
        let mut picks = [None; MAX_PLAYERS];
        for (number, _) in choosers(game) {
            let mut menu = self.menus[number];
            menu.read(input, cues, &mut |ui| picks[number] = self.row(game, number, ui));
            self.menus[number] = menu;
        }
        // No attack is on a number, so these need not wait for the keys to be still.
        let first = &game.players[0];
        if self.ages[0] > DEAL && !first.offer.is_empty() {
            let card = CARD_KEYS.iter().take(first.offer.len()).position(|&key| input.pressed(key));
            let reroll = (input.pressed(REROLL_KEY) && first.rerolls > 0).then_some(Pick::Reroll);
            picks[0] = card.map(Pick::Card).or(reroll).or(picks[0]);
        }
        picks
    }

    pub fn draw(&self, game: &Horde, settings: &Settings, screen: &mut Canvas) {
        screen.fill(SCREEN, Paint::Tint(INK, 190));
        let top = row_area(game, 0).y;
        let scale = if top > 50 { 3 } else { 2 };
        Pen::heading(PURPLE[3], scale).write(
            screen,
            ivec2(WIDTH / 2, top - 8 - scale * 9),
            &"MUTATE",
        );
        for (number, player) in game.players.iter().enumerate() {
            let area = row_area(game, number);
            let centre = area.at(24, area.height / 2);
            player_figure(number, player).draw_head(
                centre - ivec2(0, 6),
                Pose::PLAIN.scaled(2.0),
                screen,
            );
            let name = Pen::heading(PLAYER_COLORS[number], 1);
            name.write(screen, centre + ivec2(0, 14), &player.hunter.row().name);
            if player.offer.is_empty() {
                icons::draw_build(
                    &player.mutations,
                    area.part(60, area.height / 2 - 12, 520, 24),
                    screen,
                );
            } else {
                self.menus[number].draw(screen, &mut |ui| _ = self.row(game, number, ui));
            }
        }
        if let [player] = &game.players[..] {
            let hint = match settings.device(0) {
                Device::Keys(_) => "Click a card, press its number, or steer to it and confirm.",
                Device::Pad => "Steer to a card and confirm.",
                Device::Touch => "Tap a card.",
            };
            QUIET.centred().write(screen, ivec2(WIDTH / 2, row_area(game, 0).bottom() + 10), &hint);
            icons::draw_build(&player.mutations, rect(50, HEIGHT - 66, 540, 48), screen);
        }
    }

    /// One player's cards and their reroll button.
    fn row(&self, game: &Horde, number: usize, ui: &mut Ui) -> Option<Pick> {
        let (player, area) = (&game.players[number], row_area(game, number));
        let mut pick = None;
        for (index, &mutation) in player.offer.iter().enumerate() {
            let card = area.part(50 + index as i32 * (CARD_WIDTH + 6), 0, CARD_WIDTH, area.height);
            let Response { focused, used } = ui.area(card);
            pick = pick.or(used.then_some(Pick::Card(index)));
            let Some(screen) = ui.screen() else { continue };
            let undealt = (DEAL + 3 * index as Ticks).saturating_sub(self.ages[number]) as i32;
            let card = card.moved(0, undealt * undealt / 6 - 2 * i32::from(focused));
            if focused {
                style::rounded(screen, card.grown(3), Paint::Solid(PLAYER_COLORS[number]));
            }
            draw_card(mutation, &self.texts[mutation as usize], card, screen);
            if number == 0 {
                style::keycap(screen, card.at(card.width - 18, 5), &(index + 1));
            }
        }
        let button = rect(area.right() - 50, area.centre().y - 10, 48, 20);
        let refusal = (player.rerolls == 0).then_some("None left");
        if ui.button_unless(button, &"Reroll", refusal) {
            pick = Some(Pick::Reroll);
        }
        if let Some(screen) = ui.screen() {
            let left = format_args!("{} left", player.rerolls);
            QUIET.centred().write(screen, button.at(24, 25), &left);
            if number == 0 {
                style::keycap(screen, button.at(18, -17), &(CARDS + 1));
            }
        }
        pick
    }
}

fn choosers(game: &Horde) -> impl Iterator<Item = (usize, &Player)> {
    game.players.iter().enumerate().filter(|(_, player)| !player.offer.is_empty())
}

fn row_area(game: &Horde, number: usize) -> Rect {
    let rows = game.players.len() as i32;
    let pitch = ((HEIGHT - 32) / rows).min(164);
    let top = (HEIGHT - 32 - rows * pitch) / 2 + 32 - if rows == 1 { 10 } else { 0 };
    rect(2, top + number as i32 * pitch, WIDTH - 4, pitch - 7)
}

/// A card's edge and its band, by what the mutation brings to a build.
fn colors(mutation: Mutation) -> (Color, Color) {
    let row = mutation.row();
    match row.mechanisms.iter().find_map(|mechanism| mechanism.gives().or(mechanism.needs())) {
        _ if row.evolves.is_some() => (GOLD, FIRE[0]),
        Some(Ingredient::Fire) => (RED[2], RED[0]),
        Some(Ingredient::Blasts) => (FIRE[1], EARTH[0]),
        Some(Ingredient::Ice | Ingredient::Lightning) => (BLUE[3], BLUE[0]),
        Some(Ingredient::Turning) => (PURPLE[2], PURPLE[0]),
        _ => (GREEN[2], GREEN[0]),
    }
}

/// Draws a mutation's card, of any height from 70 pixels up.
pub fn draw_card(mutation: Mutation, words: &CardText, area: Rect, screen: &mut Canvas) {
    let is_evolution = mutation.row().evolves.is_some();
    let (edge, band) = colors(mutation);
    let is_tall = area.height >= TALL_CARD;
    let head = area.part(1, 1, area.width - 2, if is_tall { 76 } else { 23 });
    style::panel(screen, area, edge);
    screen.fill(head, Paint::Solid(band));
    let name = mutation.row().name;
    if is_tall {
        let centre = head.at(head.width / 2, 31);
        screen.disc(centre.as_vec2(), 28.0, Paint::Solid(GREY[1]));
        screen.ring(centre.as_vec2(), 28.0, 1.0, Paint::Solid(edge));
        icons::mutation(mutation).stamp(screen, centre, 2.0);
        Pen::heading(BONE, 1).write(screen, head.at(head.width / 2, 64), &name);
    } else {
        icons::mutation(mutation).stamp(screen, head.at(14, 11), 1.0);
        TEXT.bold().write(screen, head.at(30, 8), &name);
    }
    let (gap, line_height) = if is_tall { (8, 11) } else { (3, 9) };
    let lines = || TEXT.wrap(&words.text, area.width - 10);
    let room = area.height - head.height - if words.pairing.is_some() { 8 + gap } else { 0 };
    let top = head.height + 2 + (room - lines().count() as i32 * line_height) / 2;
    for (line, text) in (0..).zip(lines()) {
        let y = top + line * line_height;
        TEXT.centred().write(screen, area.at(area.width / 2, y), &text);
    }
    if let Some(pairing) = &words.pairing {
        let pen = Pen::new(if is_evolution { GOLD } else { BLUE[3] }).centred();
        pen.write(screen, area.at(area.width / 2, area.height - 8 - gap), pairing);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mutation_fits_on_the_smallest_card() {
        for &mutation in Mutation::ALL {
            let CardText { text, pairing } = CardText::new(mutation);
            let lines = TEXT.wrap(&text, CARD_WIDTH - 10).count() + pairing.iter().count();
            assert!(lines <= 5, "{mutation:?} takes {lines} lines");
            assert!(pairing.is_none_or(|pairing| TEXT.width(&pairing) < CARD_WIDTH - 4));
        }
    }
}
