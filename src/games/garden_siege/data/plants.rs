//! The forty plants.

use serde::Serialize;

use super::attributes::{Attribute, Bonuses};
use super::items::Rarity::{self, *};
use super::mechanisms::Mechanism::*;
use super::mechanisms::Pattern::*;
use super::mechanisms::Projectile::{self, Kernel, Needle, Pea, Spore};
use super::mechanisms::{
    Ability, AuraKind, Currency, DevourKind, GrantKind, GuardKind, Mechanism, PullKind, StatusKind,
    Trigger, Zone,
};
use super::plants::Role::*;
use super::stats::Stat::*;
use super::stats::{EVERYWHERE, Stat};
use super::traits::Growth::{Every, EveryAndTop};
use super::traits::Trait::{Grants, Grows};
use super::traits::*;

/// Where a plant does its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Role {
    /// It is set on the field each wave, and attacks.
    Fighter,
    /// It is set on the field each wave, and helps.
    Support,
    /// The player places it during a wave.
    Card,
    /// It stays in the garden, and raises attributes.
    Tonic,
}

/// One plant's data.
#[derive(Debug)]
pub struct PlantRow {
    /// What the player sees.
    pub name: &'static str,
    /// Sets the sun that sprouts it.
    pub rarity: Rarity,
    /// Its seed's price in coins.
    pub price: u32,
    /// Where it works.
    pub role: Role,
    /// What it does there.
    pub ability: Ability,
    /// The traits that it may draw, in groups.
    pub pool: &'static [&'static [Trait]],
    /// The attributes that it grants, apart from its traits.
    pub bonuses: Bonuses,
    /// The plant that it evolves from, and how many of those it takes.
    pub parents: Option<(Plant, usize)>,
    /// Whether it grows in a water pot, and only there.
    pub aquatic: bool,
    /// Whether its levels are cheap and never end.
    pub uncapped: bool,
}

const fn plant(name: &'static str, rarity: Rarity, price: u32, role: Role) -> PlantRow {
    PlantRow {
        name,
        rarity,
        price,
        role,
        ability: Ability::new(Grant(GrantKind::Attributes), &[]),
        pool: &[],
        bonuses: &[],
        parents: None,
        aquatic: false,
        uncapped: false,
    }
}

impl PlantRow {
    const fn does(self, mechanism: Mechanism, stats: &'static [(Stat, f32)]) -> Self {
        Self { ability: Ability::new(mechanism, stats), ..self }
    }

    const fn learns(self, pool: &'static [&'static [Trait]]) -> Self {
        Self { pool, ..self }
    }

    const fn grants(self, bonuses: Bonuses) -> Self {
        Self { bonuses, ..self }
    }

    const fn from(self, parent: Plant, count: usize) -> Self {
        Self { parents: Some((parent, count)), ..self }
    }

    const fn aquatic(self) -> Self {
        Self { aquatic: true, ..self }
    }

    const fn uncapped(self) -> Self {
        Self { uncapped: true, ..self }
    }

    /// Every trait that it may draw.
    pub fn traits(&self) -> Vec<Trait> {
        self.pool.concat()
    }

    /// Whether it is eaten.
    pub fn is_food(&self) -> bool {
        self.ability.mechanism == Grant(GrantKind::Meal)
    }
}

impl Plant {
    /// Whether evolving into it keeps the parent's traits and levels. A change of role does not.
    pub fn keeps_traits(self) -> bool {
        self.row().parents.is_some_and(|(parent, _)| parent.row().role == self.row().role)
    }

    /// What it can evolve into.
    pub fn evolution(self) -> Option<Self> {
        let is_child = |child: &Self| child.row().parents.is_some_and(|(parent, _)| parent == self);
        Self::ALL.iter().copied().find(is_child)
    }
}

const HP: Trait = Grants(Attribute::Health);
const REG: Trait = Grants(Attribute::Regeneration);
const ADR: Trait = Grants(Attribute::Adrenaline);
const STR: Trait = Grants(Attribute::Strength);
const DMG: Trait = Grants(Attribute::PanPower);
const ASP: Trait = Grants(Attribute::AttackSpeed);
const RNG: Trait = Grants(Attribute::Range);
const SPD: Trait = Grants(Attribute::Speed);
const ARM: Trait = Grants(Attribute::Armor);
const LCK: Trait = Grants(Attribute::Luck);
const SUN: Trait = Grants(Attribute::Sunshine);
const COIN: Trait = Grants(Attribute::Income);
const BOT: Trait = Grants(Attribute::Botany);

const POD: &[(Stat, f32)] = &[(Damage, 5.0), (Cooldown, 1.5), (Reach, 8.0)];
const FUMES: &[Trait] = &[REACH, CRITICAL, adds(Critical, 5.0), adds(Twice, 3.0)];
const PRICKLES: &[Trait] = &[DAMAGE, BONUS, SLOW, CHILL, ADR];
const SUNNY: &[Trait] = &[QUICK, TWIN, SUN, LCK, adds(Worth, 5.0)];

crate::table! {
    Plant: PlantRow {
        PeaPipe => plant("Pea Pipe", White, 15, Fighter)
            .does(Shot(Ahead(1), Pea), POD).learns(&[PEA]),
        DoublePod => plant("Double Pod", Blue, 25, Fighter).from(Plant::PeaPipe, 1)
            .does(Shot(Ahead(2), Pea), POD).learns(&[PEA]),
        QuadPod => plant("Quad Pod", Purple, 35, Fighter).from(Plant::DoublePod, 1)
            .does(Shot(Ahead(4), Pea), POD).learns(&[PEA]),
        FrostPod => plant("Frost Pod", Blue, 40, Fighter)
            .does(Shot(Ahead(1), Pea),
                &[(Damage, 5.0), (Cooldown, 1.5), (Reach, 8.0), (Pierce, 2.0), (Slow, 20.0),
                    (SlowTime, 3.0)])
            .learns(&[PEA, &[SLOW, CHILL]]),
        TwoWayPod => plant("Two-Way Pod", Purple, 50, Fighter)
            .does(Shot(BothWays(1, 3), Pea),
                &[(Damage, 5.0), (Cooldown, 1.0), (Reach, 10.0)])
            .learns(&[PEA]),
        FanPod => plant("Fan Pod", Purple, 50, Fighter)
            .does(Shot(Fan, Pea), POD).learns(&[PEA]),
        ButtonCap => plant("Button Cap", White, 15, Fighter).uncapped()
            .does(Shot(Ahead(1), Spore), &[(Damage, 2.0), (Cooldown, 2.0), (Reach, 4.0)])
            .learns(&[PEA, &[EXTRA, adds(Size, 10.0)]]),
        ShyMorel => plant("Shy Morel", White, 20, Fighter)
            .does(Shot(Shy, Spore), &[(Damage, 12.0), (Cooldown, 1.2), (Reach, 12.0),
                (Speed, 12.0), (Pierce, 2.0), (GiantBonus, 125.0)])
            .learns(&[PEA, &[EXTRA]]),
        Cactus => plant("Cactus", Blue, 50, Fighter)
            .does(Shot(Ahead(1), Needle),
                &[(Damage, 5.0), (Cooldown, 1.2), (Reach, 12.0), (Pierce, 1.0), (Critical, 20.0)])
            .learns(&[FIGHT, &[SPEED, PIERCE, CRITICAL]]),
        Lotus => plant("Lotus", White, 15, Tonic).aquatic()
            .grants(&[(Attribute::Botany, 3)]).learns(&[&[HP, REG, ARM, LCK, BOT]]),
        Cattail => plant("Cattail", Red, 90, Fighter).from(Plant::Lotus, 1).aquatic()
            .does(Shot(Homing, Needle), &[(Damage, 8.0), (Cooldown, 1.6), (Reach, EVERYWHERE),
                (Critical, 30.0), (MinCooldown, 1.0)])
            .learns(&[FIGHT, &[SPEED, PIERCE, CRITICAL, REG]]),
        CornSlinger => plant("Corn Slinger", Blue, 30, Fighter)
            .does(Shot(Ahead(1), Kernel),
                &[(Damage, 10.0), (Cooldown, 1.5), (Reach, 9.0), (Splash, 60.0), (Butter, 5.0),
                    (StunTime, 2.0)])
            .learns(&[FIGHT, &[SPEED, HP, adds(Butter, 3.0), adds(StunTime, 0.3)]]),
        StarAnise => plant("Star Anise", Purple, 90, Fighter)
            .does(Shot(Star(5), Projectile::Star),
                &[(Damage, 6.0), (Cooldown, 1.5), (Reach, EVERYWHERE)])
            .learns(&[FIGHT, &[SPEED, SPLASH, LCK]]),
        Conker => plant("Conker", White, 30, Fighter)
            .does(Shot(Glancing, Projectile::Conker),
                &[(Damage, 30.0), (Cooldown, 5.0), (Reach, EVERYWHERE)])
            .learns(&[FIGHT, &[SPEED, SPD, adds(Explode, 3.0)]]),
        Stinkhorn => plant("Stinkhorn", Blue, 40, Fighter)
            .does(Blast(Zone::Ahead, Trigger::Cooldown),
                &[(Damage, 8.0), (Cooldown, 1.5), (Reach, 5.0), (Critical, 10.0)])
            .learns(&[FIGHT, FUMES]),
        FairyRing => plant("Fairy Ring", Purple, 80, Fighter).from(Plant::Stinkhorn, 1)
            .does(Blast(Zone::Around, Trigger::Cooldown),
                &[(Damage, 5.0), (Cooldown, 2.0), (Reach, 2.0), (Pulses, 4.0), (Critical, 10.0)])
            .learns(&[FIGHT, FUMES]),
        Flytrap => plant("Flytrap", White, 20, Fighter)
            .does(Devour(DevourKind::Zombies), &[(Damage, 20.0), (Cooldown, 6.0), (Reach, 2.5)])
            .learns(&[FIGHT, &[REACH, TO_COIN, TO_SUN, Grows(Mouthful, Every(2))]]),
        Thistle => plant("Thistle", White, 20, Fighter)
            .does(Blast(Zone::Around, Trigger::Cooldown), &[(Damage, 3.0), (Cooldown, 0.5),
                (Reach, 0.7), (Slow, 10.0), (SlowTime, 1.0), (Vehicles, 1.0)])
            .learns(&[PRICKLES, &[Grows(Vehicles, Every(5))]]),
        IronThistle => plant("Iron Thistle", Purple, 50, Fighter).from(Plant::Thistle, 1)
            .does(Blast(Zone::Around, Trigger::Cooldown), &[(Damage, 6.0), (Cooldown, 0.5),
                (Reach, 1.0), (Slow, 10.0), (SlowTime, 1.0), (Vehicles, 3.0)])
            .learns(&[PRICKLES, &[Grows(Vehicles, Every(3))]]),
        Sunflower => plant("Sunflower", White, 20, Support)
            .does(Yield(Currency::Sun), &[(Cooldown, 10.0), (Worth, 25.0)]).learns(&[SUNNY]),
        SunCrown => plant("Sun Crown", Blue, 50, Support).from(Plant::Sunflower, 1)
            .does(Yield(Currency::Sun), &[(Cooldown, 10.0), (Worth, 25.0), (YieldCount, 2.0)])
            .learns(&[SUNNY]),
        Marigold => plant("Marigold", Blue, 50, Support)
            .does(Yield(Currency::Coin), &[(Cooldown, 12.0)])
            .learns(&[&[QUICK, TWIN, COIN, LCK, adds(Gold, 3.0), adds(Diamond, 0.3)]]),
        Pennywort => plant("Pennywort", Purple, 70, Support)
            .does(Pull(PullKind::Coins),
                &[(Cooldown, 4.0), (Chance, 75.0), (Haul, 4.0), (Duration, 2.0)])
            .learns(&[&[QUICK, HOLD, COIN, LCK, BOT, adds(Haul, 1.0)]]),
        LodestoneMoss => plant("Lodestone Moss", Blue, 35, Support)
            .does(Pull(PullKind::Iron),
                &[(Cooldown, 10.0), (Reach, 5.0), (Haul, 1.0), (Duration, 2.0), (Pay, 5.0)])
            .learns(&[&[QUICK, HOLD, COIN, LCK, adds(Pay, 10.0), Grows(Haul, EveryAndTop(3))]]),
        Clover => plant("Clover", Blue, 45, Support)
            .does(Aura(AuraKind::Wind), &[(Wind, 10.0), (FlyerDrag, 30.0)])
            .learns(&[&[LCK, ASP, adds(Wind, 2.0), adds(WindRegeneration, 1.0), adds(Drag, 3.0)]]),
        LanternLily => plant("Lantern Lily", Purple, 70, Support)
            .does(Aura(AuraKind::Light), &[(Reach, 2.5), (Slow, 20.0), (HeroAttackSpeed, 10.0)])
            .learns(&[&[REACH, ASP, RNG, adds(HeroAttackSpeed, 5.0), adds(Regeneration, 1.0), adds(HeroPanPower, 5.0)]]),
        EmberBush => plant("Ember Bush", Purple, 90, Support)
            .does(Aura(AuraKind::Heat), &[(PeaDamage, 20.0)])
            .learns(&[&[SUN, ADR, adds(PeaDamage, 10.0), adds(PeaSplash, 10.0),
                adds(PeaSpeed, 10.0)]]),
        GraveIvy => plant("Grave Ivy", Purple, 70, Support)
            .does(Devour(DevourKind::Graves), &[(Cooldown, 5.0), (Chance, 10.0)])
            .learns(&[&[QUICK, TO_COIN, COIN, DMG, ARM, adds(Chance, 2.0), adds(LastBonus, 3.0)]]),
        SirenOrchid => plant("Siren Orchid", Purple, 90, Support)
            .does(Status(StatusKind::Charm),
                &[(Damage, 20.0), (Cooldown, 20.0), (Reach, 1.5), (Attacks, 5.0)])
            .learns(&[&[DAMAGE, BONUS, LCK, adds(Attacks, 2.0), adds(Again, 3.0)]]),
        DecoyOak => plant("Decoy Oak", Blue, 40, Support)
            .does(Guard(GuardKind::Decoy),
                &[(Cooldown, 20.0), (Health, 30.0), (Chance, 10.0), (Thorns, 100.0)])
            .learns(&[&[HP, ARM, adds(HealthFromBotany, 10.0), adds(Chance, 4.0), adds(Thorns, 10.0),
                adds(Explode, 3.0)]]),
        Pumpkin => plant("Pumpkin", Blue, 50, Support)
            .does(Guard(GuardKind::Revival), &[(Restore, 10.0)])
            .learns(&[&[ARM, HP, REG, adds(Restore, 5.0), adds(Slice, 1.0)]]),
        Garlic => plant("Garlic", White, 20, Tonic).does(Grant(GrantKind::Meal), &[])
            .grants(&[(Attribute::PanPower, -10), (Attribute::Luck, -5)])
            .learns(&[&[REG, ADR, RNG, BOT, HP, ASP, SPD]]),
        CoffeeBush => plant("Coffee Bush", Blue, 40, Tonic).does(Grant(GrantKind::Meal), &[])
            .grants(&[(Attribute::Health, -5), (Attribute::Armor, -3)])
            .learns(&[&[ADR, LCK, BOT, RNG, DMG, ASP, SPD, STR]]),
        BlastBeet => plant("Blast Beet", White, 30, Card)
            .does(Blast(Zone::Circle, Trigger::Contact),
                &[(Damage, 80.0), (Cooldown, 10.0), (SunCost, 25.0), (Area, 0.5), (Delay, 6.0)])
            .learns(&[ASH, &[CHEAP, AREA, ADR, adds(Delay, -0.5)]]),
        Squash => plant("Squash", White, 30, Card)
            .does(Blast(Zone::Circle, Trigger::Leap),
                &[(Damage, 80.0), (Cooldown, 12.0), (SunCost, 50.0), (Area, 0.75), (Reach, 1.5)])
            .learns(&[ASH, &[CHEAP, adds(Again, 5.0)]]),
        Pomegranate => plant("Pomegranate", Blue, 50, Card)
            .does(Blast(Zone::Circle, Trigger::Fuse),
                &[(Damage, 80.0), (Cooldown, 15.0), (SunCost, 100.0), (Area, 2.0), (Delay, 0.8)])
            .learns(&[ASH, &[CHEAP, AREA, ADR]]),
        Snowdrop => plant("Snowdrop", Blue, 50, Card)
            .does(Status(StatusKind::Freeze), &[(Cooldown, 20.0), (SunCost, 75.0), (StunTime, 3.0)])
            .learns(&[&[QUICK, CHEAP, LCK, REG, adds(StunTime, 0.5), adds(HeroAttackSpeed, 5.0)]]),
        MaizeMortar => plant("Maize Mortar", Purple, 90, Card).from(Plant::CornSlinger, 2)
            .does(Blast(Zone::Circle, Trigger::Fuse),
                &[(Damage, 150.0), (Cooldown, 15.0), (Area, 2.0), (Delay, 1.0)])
            .learns(&[ASH, &[AREA]]),
        Chili => plant("Chili", Red, 100, Card)
            .does(Blast(Zone::Row, Trigger::Fuse),
                &[(Damage, 120.0), (Cooldown, 15.0), (SunCost, 100.0), (Area, 1.5), (Delay, 0.3)])
            .learns(&[ASH, &[CHEAP, AREA, ADR]]),
        DeathCap => plant("Death Cap", Red, 120, Card)
            .does(Blast(Zone::Field, Trigger::Fuse),
                &[(Damage, 120.0), (Cooldown, 30.0), (SunCost, 150.0), (Delay, 0.3)])
            .learns(&[ASH, &[CHEAP, ADR]]),
    }
}
