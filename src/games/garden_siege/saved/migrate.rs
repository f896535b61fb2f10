//! Version 1 to version 2. The lists are the tables as version 1 indexed them, and are frozen.

use super::{v1, v2};
use crate::engine::save::{Unreadable, require};
use crate::games::garden_siege::data::{
    Attribute, Gardener, Item, Plant, Rarity, Stat, Threat, Unlock,
};

/// Version 1 stored a trait that grants an attribute as this much more than the attribute's index.
const FIRST_GRANT: u32 = 1000;
const GROUNDS: &[v2::Ground] =
    &[v2::Ground::Soil, v2::Ground::Bare, v2::Ground::PlainPot, v2::Ground::WaterPot];
const RARITIES: &[Rarity] = &[Rarity::White, Rarity::Blue, Rarity::Purple, Rarity::Red];
#[rustfmt::skip]
const ATTRIBUTES: &[Attribute] = {
    use Attribute::*;
    &[
        Health, Regeneration, Adrenaline, Strength, PanPower, AttackSpeed, Range, Critical, Speed,
        Armor, Luck, Sunshine, Income, Botany,
    ]
};
#[rustfmt::skip]
const UNLOCKS: &[Unlock] = {
    use Unlock::*;
    &[
        Stepladder, ClayCrock, OldTome, IronKettle, GardenGate, PaddedHelmet, Signpost, Mallet,
        Barrow, MoleHoles, SpareWheel, IceShard, Wildfire, SirenOrchid,
    ]
};
#[rustfmt::skip]
const PLANTS: &[Plant] = {
    use Plant::*;
    &[
        PeaPipe, DoublePod, QuadPod, FrostPod, TwoWayPod, FanPod, ButtonCap, ShyMorel, Cactus,
        Lotus, Cattail, CornSlinger, StarAnise, Conker, Stinkhorn, FairyRing, Flytrap, Thistle,
        IronThistle, Sunflower, SunCrown, Marigold, Pennywort, LodestoneMoss, Clover, LanternLily,
        EmberBush, GraveIvy, SirenOrchid, DecoyOak, Pumpkin, Garlic, CoffeeBush, BlastBeet, Squash,
        Pomegranate, Snowdrop, MaizeMortar, Chili, DeathCap,
    ]
};
#[rustfmt::skip]
const ITEMS: &[Item] = {
    use Item::*;
    &[
        Jawbone, WeepingHeart, TinPlate, Gullet, KelpCap, StrawHat, Beard, Spectacles, Moustache,
        Leaf, Daisy, Compost, Purse, ShedKey, HorseshoeMagnet, DarkPrism, Gemstone, SeedHead,
        Basket, Rake, WateringCan, JokeBox, Sprinkler, TurfRoll, Hobnails, Snail, BugSpray,
        FieldGuide, Trophy, Padlock, Gramophone, Sandwich, CardSleeve, Shovel, SpareWheel,
        IcedMelon, Watermelon, WaterPot, GildedPetals, RichMulch, LeatherBall, Bulldozer, Spinach,
        Barrow, BeanSupper, IronKettle, ClayCrock, GardenGate, OldTome, Stepladder, PaddedHelmet,
        Signpost, IceShard, Wildfire, Mallet, MoleHoles, FogMachine, StageLights, Microphone,
        Speakers,
    ]
};
#[rustfmt::skip]
const STATS: &[Stat] = {
    use Stat::*;
    &[
        Damage, DamageBonus, Cooldown, MinCooldown, Reach, Area, SunCost, Delay, Chance, Duration,
        Speed, Size, Extra, Pierce, Splash, Critical, CriticalPower, GiantBonus, Explode, Pulses,
        Twice, Again, Slow, SlowTime, Butter, StunTime, Attacks, Kill, Mouthful, Vehicles, ToSun,
        ToCoin, YieldCount, Twin, Worth, Gold, Diamond, Haul, Pay, Health, HealthFromBotany,
        Thorns, Restore, Miss, HeroAttackSpeed, Regeneration, HeroPanPower, LastBonus, Wind,
        WindRegeneration, FlyerDrag, Drag, PeaDamage, PeaSplash, PeaSpeed, Slice, Push, HeadDamage,
        HeadFlight, Drain,
    ]
};

pub fn run(old: v1::Run) -> Result<v2::Run, Unreadable> {
    let (seeds, visit) = match old.visit {
        Some(v1::Visit { seeds, paid_rerolls, free_rerolls, clock, yields }) => {
            (seeds.into(), Some(v2::Visit { paid_rerolls, free_rerolls, clock, yields }))
        }
        None => (Vec::new(), None),
    };
    Ok(v2::Run {
        seed: old.seed,
        // A Farmer who was given no kit is exactly version 1's only gardener.
        gardener: Gardener::Farmer,
        threat: Threat::Steady,
        head_start: false,
        rng: old.rng,
        tick: old.tick,
        kills: old.kills,
        cleared: old.cleared,
        coins: old.coins,
        sun: old.sun,
        track: old.track,
        permanent: attributes(old.eaten)?,
        pan_damage: v2::Damage::default(),
        item_damage: v2::Damage::default(),
        unlock_counts: UNLOCKS.iter().copied().zip(old.unlock_counts).collect(),
        items: old.items.into_iter().map(item).collect::<Result<_, _>>()?,
        plots: old.plots.into_iter().map(plot).collect::<Result<_, _>>()?,
        waiting: old
            .waiting
            .into_iter()
            .map(|seed| look_up(PLANTS, seed))
            .collect::<Result<_, _>>()?,
        seeds: seeds
            .into_iter()
            .map(|seed| look_up_some(PLANTS, seed))
            .collect::<Result<_, _>>()?,
        locked_items: Vec::new(),
        locked_seeds: Vec::new(),
        visit,
    })
}

fn look_up<T: Copy>(table: &[T], index: u32) -> Result<T, Unreadable> {
    table.get(index as usize).copied().ok_or(Unreadable::Damaged)
}

fn look_up_some<T: Copy>(table: &[T], index: Option<u32>) -> Result<Option<T>, Unreadable> {
    index.map(|index| look_up(table, index)).transpose()
}

fn attributes(points: Vec<i32>) -> Result<v2::Attributes, Unreadable> {
    require(points.len() == ATTRIBUTES.len())?;
    Ok(ATTRIBUTES.iter().copied().zip(points).collect())
}

fn item(old: v1::ItemEntry) -> Result<v2::ItemEntry, Unreadable> {
    let custom = old.own.map(|own| {
        Ok(v2::CustomItem {
            id: own.id,
            name: own.name,
            rarity: look_up(RARITIES, own.rarity)?,
            price: own.price,
            bonuses: attributes(own.bonuses)?,
            limit: own.limit,
            effect: look_up_some(ITEMS, own.effect)?,
        })
    });
    Ok(v2::ItemEntry {
        item: look_up(ITEMS, old.item)?,
        owned: old.owned,
        shelf: old.shelf,
        custom: custom.transpose()?,
    })
}

fn plot(old: v1::Plot) -> Result<v2::Plot, Unreadable> {
    require(old.traits.len() == old.levels.len())?;
    let traits = old.traits.into_iter().zip(old.levels).map(|(id, level)| {
        match id.checked_sub(FIRST_GRANT) {
            Some(index) => Ok((v2::Trait::Grants(look_up(ATTRIBUTES, index)?), level)),
            None => Ok((v2::Trait::Grows(look_up(STATS, id)?), level)),
        }
    });
    Ok(v2::Plot {
        ground: look_up(GROUNDS, old.ground)?,
        plant: look_up_some(PLANTS, old.plant)?,
        traits: traits.collect::<Result<_, _>>()?,
        slot: old.slot,
        damage: v2::Damage::default(),
    })
}
