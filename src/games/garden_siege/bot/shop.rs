//! How the bot spends its coins and sun.

use crate::games::garden_siege::data::{
    Attribute, AuraKind, BOSS_WAVE, Currency, Gardener, GrantKind, Mechanism, PLOTS, Plant,
    Projectile, Role, SHELF, Stat, TRAITS, Trait, Trigger,
};
use crate::games::garden_siege::rules::{ItemEntry, Plot, Pot, PottedPlant, RunState, ShopCommand};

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
    /// The plan that suits a run's gardener. The Farmer has no leaning, so the seed decides.
    pub fn for_run(state: &RunState) -> Self {
        match state.gardener {
            Gardener::Farmer => [Self::Shooters, Self::Pan, Self::Cards][(state.seed % 3) as usize],
            Gardener::Cook => Self::Pan,
            Gardener::Botanist => Self::Shooters,
            Gardener::Sapper => Self::Cards,
        }
    }

    /// What a coin's worth of an attribute is worth to this plan.
    fn attribute_value(self, attribute: Attribute, state: &RunState) -> f32 {
        use Attribute::*;
        let waves_left = BOSS_WAVE.saturating_sub(state.cleared) as f32;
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
    fn plant_value(self, plant: Plant, state: &RunState) -> f32 {
        let (row, garden) = (plant.row(), &state.garden);
        let alike = garden.plants().filter(|(_, potted)| potted.plant.row().role == row.role);
        let (alike, is_first) =
            (alike.count(), garden.plants().all(|(_, potted)| potted.plant != plant));
        match (row.ability.mechanism, self) {
            (Mechanism::Guard(_), _) if is_first && state.cleared > 7 => 120.0,
            (Mechanism::Yield(_), _) if state.cleared < 10 && alike < 3 => 100.0,
            (Mechanism::Blast(_, Trigger::Fuse), Self::Cards) if alike < state.slots() => 250.0,
            (_, Self::Pan | Self::Cards) if alike >= 3 => 0.0,
            (Mechanism::Aura(AuraKind::Heat), Self::Shooters) if state.cleared > 7 => 200.0,
            (Mechanism::Shot(_, Projectile::Pea | Projectile::Needle | Projectile::Star), _) => {
                150.0
            }
            (Mechanism::Shot(..) | Mechanism::Blast(..), _) if row.role == Role::Fighter => 55.0,
            _ => 0.0,
        }
    }

    /// What an item is worth to this plan, in coins at its base price.
    fn item_value(self, entry: &ItemEntry, state: &RunState) -> f32 {
        let bonuses = Attribute::ALL.iter().map(|&attribute| {
            let coins = (entry.bonuses[attribute] * attribute.row().price_in_tenths) as f32 / 10.0;
            coins * self.attribute_value(attribute, state)
        });
        let effect = match (entry.mechanism(), self) {
            (Some(Mechanism::Grant(GrantKind::Reroll)), _) => 30.0,
            (Some(Mechanism::Grant(GrantKind::Slot)), Self::Cards) => 150.0,
            (Some(Mechanism::Grant(GrantKind::Dig)), Self::Shooters) if state.cleared > 8 => 90.0,
            (Some(Mechanism::Aura(AuraKind::Burning)), _) => -300.0,
            (Some(Mechanism::Pull(_)), _) => 40.0,
            (Some(Mechanism::Shot(..) | Mechanism::Blast(..)), Self::Pan) => 100.0,
            _ => 0.0,
        };
        bonuses.sum::<f32>() + effect
    }

    /// How much a level of a trait is worth to this plan.
    fn trait_value(self, potted: &PottedPlant, plant_trait: Trait, state: &RunState) -> f32 {
        let is_sunny = potted.plant.row().ability.mechanism == Mechanism::Yield(Currency::Sun);
        match plant_trait {
            Trait::Grants(attribute) => self.attribute_value(attribute, state),
            Trait::Grows(Stat::Damage | Stat::PeaDamage, _) => 2.0,
            Trait::Grows(Stat::DamageBonus | Stat::Splash | Stat::GiantBonus, _) => 1.5,
            Trait::Grows(Stat::Cooldown | Stat::Worth, _) if is_sunny => 1.5,
            Trait::Grows(Stat::Cooldown | Stat::Kill | Stat::Pierce | Stat::Extra, _) => 1.0,
            Trait::Grows(..) => 0.3,
        }
    }
}

/// The next thing to do between waves.
pub fn command(state: &RunState, plan: Plan) -> ShopCommand {
    let chore = || {
        let chores = (0..PLOTS).flat_map(|plot| {
            [ShopCommand::Dig, ShopCommand::Sprout, ShopCommand::Evolve]
                .map(|command| command(plot))
        });
        chores.into_iter().find(|&command| state.refusal(command).is_none())
    };
    let choice = || chore().or_else(|| purchase(state, plan)).or_else(|| growth(state, plan));
    (plan != Plan::Miser).then(choice).flatten().unwrap_or(ShopCommand::Continue)
}

/// The allowed command with the highest score, if any scores above `min`.
fn best(
    state: &RunState,
    min: f32,
    scored: impl Iterator<Item = (ShopCommand, f32)>,
) -> Option<ShopCommand> {
    let good = scored.filter(|&(command, score)| score > min && state.refusal(command).is_none());
    good.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(command, _)| command)
}

fn purchase(state: &RunState, plan: Plan) -> Option<ShopCommand> {
    let items = (0..SHELF).filter_map(|shelf| {
        let entry = state.on_shelf(shelf)?;
        Some((ShopCommand::BuyItem(shelf), plan.item_value(entry, state) / entry.price as f32))
    });
    let seeds = (0..SHELF).filter_map(|shelf| {
        let plant = state.visit.seeds[shelf]?;
        Some((
            ShopCommand::BuySeed(shelf),
            plan.plant_value(plant, state) / plant.row().price as f32,
        ))
    });
    let needs_pot = state.garden.find(Plot::Potted(Pot::Plain, None)).is_none()
        && state.garden.find(Plot::Bare).is_some();
    let can_spare = state.reroll_price() * if needs_pot { 3 } else { 5 } <= state.wallet.coins;
    best(state, 1.0, items.chain(seeds)).or(can_spare.then_some(ShopCommand::Reroll))
}

fn growth(state: &RunState, plan: Plan) -> Option<ShopCommand> {
    let cards = state.garden.plants().filter(|(_, potted)| potted.slot.is_some()).count();
    let spare = state.wallet.sun.saturating_sub(cards as u32 * SUN_FOR_A_CARD);
    let levels = (0..PLOTS * TRAITS).filter_map(|index| {
        let (plot, trait_index) = (index / TRAITS, index % TRAITS);
        let (potted, grow) = (state.garden.at(plot)?, ShopCommand::Grow(plot, trait_index));
        let value = plan.trait_value(potted, potted.trait_levels().get(trait_index)?.0, state);
        let cost = state.cost(grow).sun;
        (1..=spare).contains(&cost).then_some((grow, value / cost as f32))
    });
    best(state, 0.003, levels)
}
