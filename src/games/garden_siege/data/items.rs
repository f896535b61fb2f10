//! The sixty items, their rarities and prices, and the sets that they make.

use super::attributes::Attribute::*;
use super::attributes::{Attribute, Attributes, Bonuses};
use super::mechanisms::Mechanism::{self, *};
use super::mechanisms::{
    Ability, AuraKind, Currency, GrantKind, GuardKind, Pattern, Projectile, PullKind, StatusKind,
    Trigger, Zone,
};
use super::stats::Stat;
use Item::*;
use Rarity::*;

/// What a rarity does to prices.
#[derive(Debug)]
pub struct RarityRow {
    /// What the player sees, and what `items.json` calls it.
    pub name: &'static str,
    /// The coins that are taken off an item's price.
    pub discount: i32,
    /// After this wave, items' prices grow in step with the wave.
    pub inflation_after: u32,
    /// The sun that sprouts a seed.
    pub sprout_cost: u32,
}

crate::table! {
    /// How seldom the shop has something.
    Rarity: RarityRow {
        White => RarityRow { name: "White", discount: 0, inflation_after: 3, sprout_cost: 50 },
        Blue => RarityRow { name: "Blue", discount: 10, inflation_after: 5, sprout_cost: 75 },
        Purple => RarityRow { name: "Purple", discount: 30, inflation_after: 6, sprout_cost: 100 },
        Red => RarityRow { name: "Red", discount: 50, inflation_after: 8, sprout_cost: 150 },
    }
}

/// The base price of an item with these stats, and an effect that is worth `value`.
pub fn fair_price(rarity: Rarity, bonuses: &Attributes, value: i32) -> u32 {
    let tenths: i32 = Attribute::ALL.iter().map(|&a| bonuses[a] * a.row().price_in_tenths).sum();
    (tenths.div_euclid(10) + value - rarity.row().discount).max(1) as u32
}

/// One item's data.
#[derive(Debug)]
pub struct ItemRow {
    /// What the player sees.
    pub name: &'static str,
    /// How seldom the shop has it.
    pub rarity: Rarity,
    /// What each copy grants.
    pub bonuses: Bonuses,
    /// What it does besides, if anything.
    pub ability: Option<&'static Ability>,
    /// What that adds to its price.
    pub value: i16,
    /// Its base price, if that is not the fair one.
    pub price: Option<u16>,
    /// The most that may be owned.
    pub limit: Option<u8>,
}

const fn item(name: &'static str, rarity: Rarity, bonuses: Bonuses) -> ItemRow {
    ItemRow { name, rarity, bonuses, ability: None, value: 0, price: None, limit: None }
}

impl ItemRow {
    const fn does(self, value: i16, ability: &'static Ability) -> Self {
        Self { ability: Some(ability), value, ..self }
    }

    const fn priced(self, price: u16) -> Self {
        Self { price: Some(price), ..self }
    }

    const fn only_one(self) -> Self {
        Self { limit: Some(1), ..self }
    }

    /// Its mechanism, if it does more than grant its stats.
    pub fn mechanism(&self) -> Option<Mechanism> {
        self.ability.map(|ability| ability.mechanism)
    }
}

crate::table! {
    /// One of the game's own items.
    Item: ItemRow {
        Jawbone => item("Jawbone", White,
            &[(Adrenaline, 2), (Regeneration, 2), (AttackSpeed, 4), (Health, -2)]),
        WeepingHeart => item("Weeping Heart", White, &[(Health, 5), (Adrenaline, -4)]),
        TinPlate => item("Tin Plate", White,
            &[(Income, 5), (Armor, 1), (Health, 2), (Adrenaline, -3)]),
        Gullet => item("Gullet", White, &[(Adrenaline, 4), (Health, 4), (Regeneration, -3)]),
        KelpCap => item("Kelp Cap", White,
            &[(Luck, 2), (Botany, 3), (Adrenaline, 3), (Health, -2)]),
        StrawHat => item("Straw Hat", White, &[(Sunshine, 50), (Health, 3), (Strength, -1)]),
        Beard => item("Beard", White, &[(Armor, 2), (Luck, 1), (Adrenaline, -2)]),
        Spectacles => item("Spectacles", White, &[(Range, 4), (Critical, 1)]),
        Moustache => item("Moustache", White, &[(Luck, 2), (Critical, 1)]),
        Leaf => item("Leaf", White, &[(Botany, 2), (Luck, 1)]),
        Daisy => item("Daisy", White, &[(Health, 3)]),
        Compost => item("Compost", White, &[(Botany, 5)]),
        Purse => item("Purse", White, &[(Income, 10)]),
        ShedKey => item("Shed Key", White, &[]).does(25, &Ability::new(Grant(GrantKind::Reroll), &[])),
        HorseshoeMagnet => item("Horseshoe Magnet", White, &[(Speed, -3)]).only_one()
            .does(40, &Ability::new(Pull(PullKind::Nearby(Currency::Coin)), &[(Stat::Reach, 2.0)])),
        DarkPrism => item("Dark Prism", White, &[(Botany, -4)]).only_one()
            .does(40, &Ability::new(Pull(PullKind::Nearby(Currency::Sun)), &[(Stat::Reach, 2.0)])),

        Gemstone => item("Gemstone", Blue, &[(Income, 20), (Luck, 4)]),
        SeedHead => item("Seed Head", Blue, &[(Botany, 6), (Luck, 3), (Sunshine, 50)]),
        Basket => item("Basket", Blue,
            &[(Range, 8), (Critical, 3), (Botany, 5), (AttackSpeed, -2)]),
        Rake => item("Rake", Blue, &[(Strength, 4), (Critical, 2)]),
        WateringCan => item("Watering Can", Blue,
            &[(Botany, 6), (Armor, 3), (Regeneration, 5), (AttackSpeed, -3)]),
        JokeBox => item("Joke Box", Blue, &[(Luck, 4), (Adrenaline, 6), (Speed, 4)]),
        Sprinkler => item("Sprinkler", Blue,
            &[(Health, 8), (Regeneration, 4), (AttackSpeed, 8), (Adrenaline, -4), (Armor, -2)]),
        TurfRoll => item("Turf Roll", Blue,
            &[(Regeneration, 5), (Speed, 8), (AttackSpeed, 6), (Strength, -1)]),
        Hobnails => item("Hobnails", Blue,
            &[(Speed, 8), (AttackSpeed, 8), (Regeneration, 2), (Adrenaline, -6)]),
        Snail => item("Snail", Blue, &[(Armor, 7), (Botany, 6), (Speed, -4), (Adrenaline, -3)]),
        BugSpray => item("Bug Spray", Blue, &[(Botany, 10), (Adrenaline, 15), (Regeneration, -4)]),
        FieldGuide => item("Field Guide", Blue, &[(Botany, 15)]),
        Trophy => item("Trophy", Blue, &[(Income, 20), (Luck, 3)]),
        Padlock => item("Padlock", Blue, &[(PanPower, 5), (Critical, 5), (AttackSpeed, -3)]),
        Gramophone => item("Gramophone", Blue,
            &[(Botany, 10), (Adrenaline, 5), (Health, 5), (Armor, -3)]).priced(50),
        Sandwich => item("Sandwich", Blue, &[(Health, 10), (Regeneration, 5)]).priced(65),
        CardSleeve => item("Card Sleeve", Blue, &[(Botany, 5)])
            .does(45, &Ability::new(Grant(GrantKind::Slot), &[])),
        Shovel => item("Shovel", Blue, &[]).does(62, &Ability::new(Grant(GrantKind::Dig), &[])),
        SpareWheel => item("Spare Wheel", Blue, &[])
            .does(60, &Ability::new(Grant(GrantKind::ExtraBarrow), &[])),

        IcedMelon => item("Iced Melon", Purple,
            &[(Health, 20), (Adrenaline, 10), (Range, 10), (Regeneration, -6)]),
        Watermelon => item("Watermelon", Purple,
            &[(Health, 18), (Regeneration, 10), (Range, 6), (Armor, -3)]),
        WaterPot => item("Water Pot", Purple, &[(Botany, 20)])
            .does(50, &Ability::new(Grant(GrantKind::WaterPot), &[])),
        GildedPetals => item("Gilded Petals", Purple, &[(Income, 35), (Luck, 6), (Botany, 8)]),
        RichMulch => item("Rich Mulch", Purple, &[(Botany, 20), (Luck, 5), (Sunshine, 75)]),
        LeatherBall => item("Leather Ball", Purple,
            &[(Strength, 4), (AttackSpeed, 8), (Critical, 3), (Luck, 3)]),
        Bulldozer => item("Bulldozer", Purple,
            &[(Botany, 10), (Strength, 5), (Armor, 5), (Speed, -5)]),
        Spinach => item("Spinach", Purple, &[(Strength, 8)])
            .does(40, &Ability::new(Status(StatusKind::Push),
                &[(Stat::Push, 0.5), (Stat::HeadFlight, 3.0), (Stat::HeadDamage, 50.0)])),
        Barrow => item("Barrow", Purple, &[(Strength, 3), (Speed, 8)]).only_one()
            .does(70, &Ability::new(Shot(Pattern::Sweeping, Projectile::Barrow),
                &[(Stat::Damage, 15.0), (Stat::Cooldown, 8.0)])),
        BeanSupper => item("Bean Supper", Purple, &[(Luck, -2), (Armor, -1)])
            .does(170, &Ability::new(Blast(Zone::Behind, Trigger::Cooldown),
                &[(Stat::Damage, 4.0), (Stat::Cooldown, 0.5), (Stat::Reach, 1.5)])),
        IronKettle => item("Iron Kettle", Purple, &[(Armor, 8), (Strength, 6), (Range, -8)]),
        ClayCrock => item("Clay Crock", Purple,
            &[(Armor, 5), (Strength, 4), (PanPower, 12), (Range, -8)]),
        GardenGate => item("Garden Gate", Purple, &[(Armor, 10), (Strength, 6), (Speed, -8)]),
        OldTome => item("Old Tome", Purple,
            &[(Botany, 22), (Income, 25), (Luck, 5), (Strength, -2)]),
        Stepladder => item("Stepladder", Purple,
            &[(Strength, 5), (Critical, 6), (Range, 15), (AttackSpeed, -5)]),
        PaddedHelmet => item("Padded Helmet", Purple,
            &[(Armor, 8), (Luck, 6), (Income, 30), (Range, -12)]),
        Signpost => item("Signpost", Purple,
            &[(Strength, 6), (Range, 12), (Critical, 5), (Armor, 3), (Speed, -8)]),

        IceShard => item("Ice Shard", Red, &[(Adrenaline, 30), (Luck, 8), (Income, 50),
            (Armor, 8), (Speed, 20), (Regeneration, -8), (AttackSpeed, -10)]),
        Wildfire => item("Wildfire", Red,
            &[(Critical, 12), (Sunshine, 150), (PanPower, 30), (Speed, 16)])
            .does(-30, &Ability::new(Aura(AuraKind::Burning), &[(Stat::Drain, 1.0)])),
        Mallet => item("Mallet", Red, &[(Strength, 10), (Critical, 10)])
            .does(110, &Ability::new(Blast(Zone::Circle, Trigger::Click),
                &[(Stat::Damage, 15.0), (Stat::Cooldown, 1.5), (Stat::Area, 0.75)])),
        MoleHoles => item("Mole Holes", Red, &[(Income, 50), (Luck, 10), (PanPower, 20)])
            .does(90, &Ability::new(Warp, &[(Stat::Cooldown, 5.0)])),
        FogMachine => item("Fog Machine", Red,
            &[(Health, 30), (PanPower, 15), (Luck, 8), (Speed, -6)])
            .does(70, &Ability::new(Guard(GuardKind::Fog), &[(Stat::Cooldown, 10.0),
                (Stat::Chance, 50.0), (Stat::Duration, 5.0), (Stat::Miss, 75.0)])),
        StageLights => item("Stage Lights", Red, &[(Sunshine, 250), (AttackSpeed, 48)]),
        Microphone => item("Microphone", Red, &[(Adrenaline, 40), (Critical, 22)]),
        Speakers => item("Speakers", Red, &[(Range, 30), (Strength, 12), (Armor, 9)]),
    }
}

/// A set, and what completing it gives.
#[derive(Debug)]
pub struct ItemSetRow {
    /// The items that make it.
    pub pieces: &'static [Item],
    /// Its name, and what it adds, once.
    pub bonus: ItemRow,
}

crate::table! {
    /// Items that are worth more together.
    ItemSet: ItemSetRow {
        Disguise => ItemSetRow {
            pieces: &[Beard, Moustache, Spectacles],
            bonus: item("Disguise", White, &[(Luck, 3)]),
        },
        ToolShed => ItemSetRow {
            pieces: &[Rake, Basket, WateringCan],
            bonus: item("Tool Shed", Blue, &[(Botany, 10)]),
        },
        Picnic => ItemSetRow {
            pieces: &[IcedMelon, Watermelon, Spinach],
            bonus: item("Picnic", Purple, &[(Health, 10)]),
        },
        Concert => ItemSetRow {
            pieces: &[FogMachine, StageLights, Microphone, Speakers],
            bonus: item("Concert", Red, &[(Health, 5), (Regeneration, 5), (Adrenaline, 5),
                (Strength, 5), (PanPower, 5), (AttackSpeed, 5), (Range, 5), (Critical, 5), (Speed, 5),
                (Armor, 5), (Luck, 5), (Sunshine, 25), (Income, 5), (Botany, 5)])
                .does(0, &Ability::new(Blast(Zone::Around, Trigger::Cooldown),
                    &[(Stat::Damage, 20.0), (Stat::Cooldown, 1.0), (Stat::Reach, 2.5)])),
        },
    }
}

impl Item {
    /// The set that it is a piece of.
    pub fn item_set(self) -> Option<ItemSet> {
        ItemSet::ALL.iter().copied().find(|set| set.row().pieces.contains(&self))
    }
}
