//! Where a click would do the most good. The bot aims with this, and so does a player with no mouse.

use super::entities::card::Card;
use super::entities::defender::Defender;
use super::entities::zombie::Zombie;
use super::field::Field;
use super::ground::{centre_of, tile_at};
use crate::engine::geometry::Vec2;
use crate::games::garden_siege::data::{EVERYWHERE, Mechanism, Trigger, Zone};

/// A giant in a blast counts as this many small zombies.
const GIANT_WEIGHT: usize = 20;

impl Field {
    /// The free tile on which a card would catch the most zombies, and how many that is.
    pub fn best_spot_for(&self, card: &Card) -> Option<(Vec2, usize)> {
        let mut trial = Defender::plant(&card.potted, &self.attributes, Vec2::ZERO);
        let zone = if let Mechanism::Blast(zone, _) = trial.mechanism { zone } else { Zone::Field };
        let tiles = self.zombies.iter().map(|zombie| tile_at(self.within_bounds(zombie.position)));
        let scored = tiles.filter(|&tile| self.is_free(tile)).map(|tile| {
            trial.position = centre_of(tile);
            let (line, radius) = trial.zone(zone);
            let caught = self.zombies.iter().filter(|zombie| zombie.is_in_blast(line, radius));
            (
                trial.position,
                caught.map(|zombie| if zombie.is_giant() { GIANT_WEIGHT } else { 1 }).sum(),
            )
        });
        scored.max_by_key(|&(_, score)| score)
    }

    /// Whatever blasts at a click, if the hero carries such a thing.
    pub fn mallet(&self) -> Option<&Defender> {
        self.defenders
            .iter()
            .find(|defender| matches!(defender.mechanism, Mechanism::Blast(_, Trigger::Click)))
    }

    /// The pickup that will vanish first.
    pub fn oldest_pickup(&self) -> Option<Vec2> {
        self.pickups.first().map(|pickup| pickup.position)
    }

    /// The zombie nearest to the hero, of those that can be hit.
    pub fn nearest_enemy(&self) -> Option<Vec2> {
        let index = self.nearest(self.hero.position, EVERYWHERE, Zombie::is_targetable)?;
        Some(self.zombies[index].centre_from(self.hero.position))
    }
}
