//! The research shop: what things cost, why one may be refused, and what buying does.

use super::command::ShopAction;
use super::player::Player;
use crate::games::zombie_smash::data::{RESEARCH_PRICES, WEAPON_SLOTS, Weapon};

impl Player {
    /// What `action` costs in DNA, or why it cannot be had at any price.
    pub fn price(&self, action: ShopAction) -> Result<u32, &'static str> {
        let owns = |weapon: Weapon| self.owned[weapon as usize];
        match action {
            ShopAction::Research(of) => {
                RESEARCH_PRICES.get(self.research[of as usize]).copied().ok_or("Fully researched")
            }
            ShopAction::Buy(weapon) if owns(weapon) => Err("Already yours"),
            ShopAction::Buy(weapon) => Ok(weapon.row().price),
            ShopAction::BuyClip(weapon) | ShopAction::Carry(weapon) if !owns(weapon) => {
                Err("Buy the weapon first")
            }
            ShopAction::BuyClip(weapon) => {
                weapon.row().clip.map(|clip| clip.price).ok_or("Needs no ammunition")
            }
            ShopAction::Carry(weapon) if self.carried == [weapon] => {
                Err("You must carry something")
            }
            ShopAction::Carry(weapon) if self.must_swap_for(weapon) => {
                Err("Hands full: leave another weapon behind")
            }
            ShopAction::Swap { take, leave }
                if !owns(take)
                    || self.carried.contains(&take)
                    || !self.carried.contains(&leave) =>
            {
                Err("Nothing to swap")
            }
            ShopAction::Carry(_) | ShopAction::Swap { .. } | ShopAction::Done => Ok(0),
        }
    }

    /// Whether `weapon` is theirs, but can be carried only by leaving another behind.
    pub fn must_swap_for(&self, weapon: Weapon) -> bool {
        self.owned[weapon as usize]
            && self.carried.len() == WEAPON_SLOTS
            && !self.carried.contains(&weapon)
    }

    /// Why `action` would be refused now, if it would.
    pub fn refusal(&self, action: ShopAction) -> Option<&'static str> {
        self.price(action).map_or_else(Some, |price| (price > self.dna).then_some("Not enough DNA"))
    }

    /// Pays for `action` and takes it. False, with nothing changed, if it is refused.
    pub(super) fn transact(&mut self, action: ShopAction) -> bool {
        let Some(change) = self.price(action).ok().and_then(|price| self.dna.checked_sub(price))
        else {
            return false;
        };
        self.dna = change;
        match action {
            ShopAction::Research(of) => self.research[of as usize] += 1,
            ShopAction::BuyClip(weapon) => self.add_clips(weapon, 1),
            ShopAction::Buy(weapon) => {
                self.acquire(weapon);
                // With full hands it waits for a swap.
                if self.carried.len() < WEAPON_SLOTS {
                    self.carried.insert(0, weapon);
                }
            }
            ShopAction::Carry(weapon) if self.carried.contains(&weapon) => {
                self.carried.retain(|&carried| carried != weapon)
            }
            ShopAction::Carry(weapon) => self.carried.push(weapon),
            ShopAction::Swap { take, leave } => {
                self.carried.retain(|&carried| carried != leave);
                self.carried.insert(0, take);
            }
            ShopAction::Done => {}
        }
        true
    }

    /// What the ammunition to kill one zombie of `hp` costs in DNA, if every round hits it alone.
    pub fn dna_per_kill(&self, weapon: Weapon, hp: f32) -> Option<f32> {
        let clip = weapon.row().clip?;
        Some((hp / self.damage(weapon)).ceil() * clip.price as f32 / clip.rounds as f32)
    }

    /// A carried gun that has no ammunition at all.
    pub fn dry_gun(&self) -> Option<Weapon> {
        self.carried.iter().copied().find(|&weapon| self.is_dry(weapon))
    }
}
