//! Where a click lands. With no mouse it aims itself, until the player steers it.

use super::rules::{FIELD, Field};
use crate::engine::geometry::Vec2;
use crate::engine::input::Input;
use crate::engine::time::{TICK_SECONDS, Ticks, ticks};

/// In tiles a second.
const STEERING_SPEED: f32 = 11.0;
/// A card's aim holds this long, so that the player can see where it will land.
const RETARGET_PERIOD: Ticks = ticks(0.25);
/// With no card in hand, a cursor that has been steered goes back to aiming itself after this long.
const STEERING_MEMORY: Ticks = ticks(2.0);

#[derive(Default)]
pub struct Cursor {
    /// In tiles. With nothing to aim at, there is none.
    pub position: Option<Vec2>,
    pub uses_pointer: bool,
    pub wants_card_info: bool,
    /// How long since it was steered, while that still holds.
    steered: Option<Ticks>,
    /// The slot of the card that it was last aiming.
    card: Option<usize>,
}

impl Cursor {
    /// Takes up the pointer when it moves, and puts it aside when keys or a pad do its work.
    pub fn follow_device(&mut self, input: &Input, is_done_without: bool) {
        let is_moved = input.pointer_moved || !input.clicks.is_empty();
        self.uses_pointer =
            is_moved || self.uses_pointer && !is_done_without && input.last_pad.is_none();
    }

    /// Whether the player put it where it is.
    pub fn is_by_hand(&self) -> bool {
        self.uses_pointer || self.steered.is_some()
    }

    pub fn update(&mut self, field: &Field, pointer: Option<Vec2>, steering: Vec2) {
        let has_new_card = std::mem::replace(&mut self.card, field.picked) != field.picked;
        let is_remembered =
            |&age: &Ticks| !has_new_card && (field.picked.is_some() || age < STEERING_MEMORY);
        self.steered = self.steered.filter(is_remembered).map(|age| age + 1);
        if self.uses_pointer {
            (self.position, self.steered) = (pointer, None);
        } else if steering != Vec2::ZERO {
            let step = steering.clamp_length_max(1.0) * STEERING_SPEED * TICK_SECONDS;
            let moved = self.position.unwrap_or(field.hero.position) + step;
            (self.position, self.steered) = (Some(moved.clamp(Vec2::ZERO, FIELD)), Some(0));
        } else if self.steered.is_none() {
            match field.picked.and_then(|slot| field.card(slot)) {
                Some(card) if has_new_card || field.clock.is_multiple_of(RETARGET_PERIOD) => {
                    self.position = Some(
                        field.best_spot_for(card).map_or(field.hero.position, |(spot, _)| spot),
                    );
                }
                Some(_) => {}
                None => {
                    self.position =
                        field.oldest_pickup().or_else(|| field.mallet().and(field.nearest_enemy()))
                }
            }
        }
    }
}
