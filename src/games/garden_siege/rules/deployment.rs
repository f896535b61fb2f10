//! The start of a wave: what the hero carries, and where each plant stands.

use super::entities::defender::Defender;
use super::field::Field;
use super::ground::{FIELD, centre_of};
use super::potted_plant::PottedPlant;
use super::run_state::RunState;
use crate::engine::geometry::{IVec2, Vec2};
use crate::games::garden_siege::data::{
    Ability, AuraKind, Item, ItemSet, Mechanism, PAN, Role, Stat,
};

/// Copies of an item past this many add their stats, but no more of its effect.
const MAX_COPIES: usize = 50;
/// However far a fighter reaches, it stands no further than this from the boss.
const MAX_BOSS_GAP: f32 = 8.0;

impl Field {
    /// Hands the hero the pan and the items, and sets the plants on random free tiles.
    pub(super) fn deploy(&mut self, state: &RunState) {
        self.carry(&PAN);
        for ability in Item::ALL.iter().filter_map(|item| item.row().ability) {
            let max = if ability.mechanism.stacks() { MAX_COPIES } else { 1 };
            (0..state.copies(ability.mechanism).min(max)).for_each(|_| self.carry(ability));
        }
        for set in ItemSet::ALL.iter().filter(|&&set| state.completes(set)) {
            set.row().bonus.ability.into_iter().for_each(|ability| self.carry(ability));
        }
        for (plot, potted) in state.garden.sprouted() {
            if let Role::Fighter | Role::Support = potted.plant.row().role {
                self.deploy_plant(plot, potted);
            }
        }
    }

    fn deploy_plant(&mut self, plot: usize, potted: &PottedPlant) {
        let row = potted.plant.row();
        let fights_boss = self.wave.has_boss() && row.role == Role::Fighter;
        let reach = potted.stats(&self.attributes)[Stat::Reach].min(MAX_BOSS_GAP);
        let position = fights_boss.then(|| self.spot_near_boss(reach)).flatten();
        let position = position.unwrap_or_else(|| {
            self.free_spot(row.ability.mechanism == Mechanism::Aura(AuraKind::Wind))
        });
        let mut defender = Defender::plant(potted, &self.attributes, position);
        defender.plot = Some(plot);
        if self.wave.has_boss() {
            defender.facing = Vec2::X;
        }
        self.defenders.push(defender);
    }

    /// A free tile with the boss in reach, and if possible not right under his nose.
    fn spot_near_boss(&mut self, reach: f32) -> Option<Vec2> {
        let edge = self.open_columns() as f32;
        let gap = |tile: IVec2| edge - centre_of(tile).x;
        [reach / 2.0, 0.0].into_iter().find_map(|min_gap| {
            self.random_tile(|field, tile| {
                (min_gap..=reach).contains(&gap(tile)) && field.is_free(tile)
            })
        })
    }

    pub(super) fn carry(&mut self, ability: &'static Ability) {
        let mut defender = Defender::carried(ability, &self.attributes);
        match ability.mechanism {
            Mechanism::Grant(_) => return,
            Mechanism::Warp => {
                let near = self.free_spot(false);
                let far = self.random_tile(|field, tile| {
                    tile.x > 0
                        && field.is_free(tile)
                        && tile.as_vec2().distance(near) > FIELD.y / 2.0
                });
                (defender.position, defender.other_end) = (near, far.unwrap_or(near));
            }
            _ => {}
        }
        self.defenders.push(defender);
    }

    /// A random free tile. The leftmost column is beside the house, and only wind stands there.
    fn free_spot(&mut self, leftmost: bool) -> Vec2 {
        self.random_tile(|field, tile| (tile.x == 0) == leftmost && field.is_free(tile))
            .or_else(|| self.random_tile(Self::is_free))
            .unwrap_or(self.hero.position)
    }
}
