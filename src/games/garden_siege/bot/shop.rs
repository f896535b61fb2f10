//! How the bot spends its coins and sun.

use crate::games::garden_siege::data::{
    Air, Attribute, BOSS_WAVE, Crop, Figure, Gift, Mechanism, Missile, PLACES, Plant, Role, SHELF,
    TRAITS, Trait, Trigger,
};
use crate::games::garden_siege::rules::{Estate, Growing, Order, Place, Pot, Ware};

/// The sun that is kept back for each card, to play it with.
const SUN_FOR_A_CARD: u32 = 150;

/// What the bot builds its run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Plants that shoot, and Botany.
    Shooters,
    /// The pan, and few plants.
    Pan,
    /// Cards, and the sun to play them.
    Cards,
    /// It buys nothing at all.
    Miser,
}

impl Plan {
    /// The plan that the bot follows in the run with this seed.
    pub fn for_seed(seed: u64) -> Self {
        [Self::Shooters, Self::Pan, Self::Cards][(seed % 3) as usize]
    }

    /// What a coin's worth of an attribute is worth to this plan.
    fn taste(self, attribute: Attribute, estate: &Estate) -> f32 {
        use Attribute::*;
        let waves_left = BOSS_WAVE.saturating_sub(estate.cleared) as f32;
        match (attribute, self) {
            (Luck, _) => waves_left / 8.0,
            (Income, _) => waves_left / 10.0,
            (Health | Armor | Regeneration, _) => 2.4 - waves_left / 10.0,
            (Speed, _) => 1.0,
            (Sunshine, _) => 0.5,
            (Botany, Self::Pan) => 0.1,
            (Botany, _) => 1.6,
            (Strength, Self::Pan) => 2.0,
            (_, Self::Pan) => 1.2,
            _ => 0.15,
        }
    }

    /// What a plant is worth to this plan, in coins.
    fn liking(self, plant: Plant, estate: &Estate) -> f32 {
        let (row, garden) = (plant.row(), &estate.garden);
        let alike = garden.plants().filter(|(_, growing)| growing.plant.row().role == row.role);
        let (alike, is_first) = (alike.count(), garden.plants().all(|(_, g)| g.plant != plant));
        match (row.power.mechanism, self) {
            (Mechanism::Guard(_), _) if is_first && estate.cleared > 7 => 120.0,
            (Mechanism::Yield(_), _) if estate.cleared < 10 && alike < 3 => 100.0,
            (Mechanism::Blast(_, Trigger::Fuse), Self::Cards) if alike < estate.slots() => 250.0,
            (_, Self::Pan | Self::Cards) if alike >= 3 => 0.0,
            (Mechanism::Aura(Air::Heat), Self::Shooters) if estate.cleared > 7 => 200.0,
            (Mechanism::Shot(_, Missile::Pea | Missile::Needle | Missile::Star), _) => 150.0,
            (Mechanism::Shot(..) | Mechanism::Blast(..), _) if row.role == Role::Fighter => 55.0,
            _ => 0.0,
        }
    }

    /// What an item is worth to this plan, in coins at its base price.
    fn appraisal(self, ware: &Ware, estate: &Estate) -> f32 {
        let stats = Attribute::ALL.iter().map(|&attribute| {
            let coins = (ware.stats[attribute] * attribute.row().tenths_a_point) as f32 / 10.0;
            coins * self.taste(attribute, estate)
        });
        let effect = match (ware.mechanism(), self) {
            (Some(Mechanism::Grant(Gift::Reroll)), _) => 30.0,
            (Some(Mechanism::Grant(Gift::Slot)), Self::Cards) => 150.0,
            (Some(Mechanism::Grant(Gift::Dig)), Self::Shooters) if estate.cleared > 8 => 90.0,
            (Some(Mechanism::Aura(Air::Burning)), _) => -300.0,
            (Some(Mechanism::Pull(_)), _) => 40.0,
            (Some(Mechanism::Shot(..) | Mechanism::Blast(..)), Self::Pan) => 100.0,
            _ => 0.0,
        };
        stats.sum::<f32>() + effect
    }

    /// How much a level of a trait is worth to this plan.
    fn regard(self, growing: &Growing, learned: Trait, estate: &Estate) -> f32 {
        let is_sunny = growing.plant.row().power.mechanism == Mechanism::Yield(Crop::Sun);
        match learned {
            Trait::Grants(attribute) => self.taste(attribute, estate),
            Trait::Grows(Figure::Damage | Figure::PeaDamage, _) => 2.0,
            Trait::Grows(Figure::DamageBonus | Figure::Splash | Figure::Big, _) => 1.5,
            Trait::Grows(Figure::Cooldown | Figure::Worth, _) if is_sunny => 1.5,
            Trait::Grows(Figure::Cooldown | Figure::Kill | Figure::Pierce | Figure::Extra, _) => {
                1.0
            }
            Trait::Grows(..) => 0.3,
        }
    }
}

/// The next thing to do between waves.
pub fn order(estate: &Estate, plan: Plan) -> Order {
    let chore = || {
        let chores =
            (0..PLACES).flat_map(|at| [Order::Dig, Order::Sprout, Order::Evolve].map(|o| o(at)));
        chores.into_iter().find(|&order| estate.refusal(order).is_none())
    };
    let choice = || chore().or_else(|| purchase(estate, plan)).or_else(|| training(estate, plan));
    (plan != Plan::Miser).then(choice).flatten().unwrap_or(Order::Onward)
}

/// The allowed order with the highest score, if any scores above `least`.
fn best(
    estate: &Estate,
    least: f32,
    scored: &mut dyn Iterator<Item = (Order, f32)>,
) -> Option<Order> {
    let good = scored.filter(|&(order, score)| score > least && estate.refusal(order).is_none());
    good.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(order, _)| order)
}

fn purchase(estate: &Estate, plan: Plan) -> Option<Order> {
    let items = (0..SHELF).filter_map(|shelf| {
        let ware = estate.on_shelf(shelf)?;
        Some((Order::BuyItem(shelf), plan.appraisal(ware, estate) / ware.price as f32))
    });
    let seeds = (0..SHELF).filter_map(|shelf| {
        let plant = estate.visit.seeds[shelf]?;
        Some((Order::BuySeed(shelf), plan.liking(plant, estate) / plant.row().price as f32))
    });
    let needs_pot = estate.garden.find(Place::Potted(Pot::Plain, None)).is_none()
        && estate.garden.find(Place::Bare).is_some();
    let can_spare = estate.reroll_price() * if needs_pot { 3 } else { 5 } <= estate.purse.coins;
    best(estate, 1.0, &mut items.chain(seeds)).or(can_spare.then_some(Order::Reroll))
}

fn training(estate: &Estate, plan: Plan) -> Option<Order> {
    let cards = estate.garden.plants().filter(|(_, growing)| growing.slot.is_some()).count();
    let spare = estate.purse.sun.saturating_sub(cards as u32 * SUN_FOR_A_CARD);
    let mut levels = (0..PLACES * TRAITS).filter_map(|number| {
        let (place, which) = (number / TRAITS, number % TRAITS);
        let growing = estate.garden.at(place).filter(|growing| growing.level_cost() <= spare)?;
        let regard = plan.regard(growing, growing.learned().get(which)?.0, estate);
        Some((Order::Train(place, which), regard / growing.level_cost() as f32))
    });
    best(estate, 0.003, &mut levels)
}
