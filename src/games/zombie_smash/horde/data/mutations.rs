//! The sixty mutations. What a card says is made from its row, in `text.rs`.

use super::effects::Effect::{self, *};
use super::effects::{Strike, Zone};
use super::mechanisms::Mechanism::{self, *};
use super::mechanisms::{Orbiter, Stat, Trigger};
use super::weapons::{Projectile, Weapon};
use crate::engine::time::ticks;

/// One mutation.
#[derive(Debug)]
pub struct MutationRow {
    /// What the player sees.
    pub name: &'static str,
    /// What it does.
    pub mechanisms: &'static [Mechanism],
    /// For an evolution, the weapon and the mutation that it is offered for. It works while that
    /// weapon is in hand.
    pub evolves: Option<(Weapon, Mutation)>,
}

const fn row(name: &'static str, mechanisms: &'static [Mechanism]) -> MutationRow {
    MutationRow { name, mechanisms, evolves: None }
}

const fn evolution(
    name: &'static str,
    weapon: Weapon,
    partner: Mutation,
    mechanisms: &'static [Mechanism],
) -> MutationRow {
    MutationRow { name, mechanisms, evolves: Some((weapon, partner)) }
}

crate::table! {
    /// A lasting change to a player.
    Mutation: MutationRow {
        // Hits and kills.
        Popcorn => row("Popcorn", &[On(Trigger::Kill(12.0), Blast { radius: 0.7, damage: 28.0 })]),
        BoneShards => row("Bone Shards", &[On(Trigger::Kill(20.0), Effect::shards(7, 20.0))]),
        Kindling => row("Kindling", &[On(Trigger::Hit(10.0), Ignite { radius: 0.25, heat: 3 })]),
        Static => row("Static", &[On(Trigger::Hit(12.0), Lightning { leaps: 12, damage: 28.0 })]),
        ColdSnap => row("Cold Snap", &[On(Trigger::Hit(5.0), Freeze { radius: 0.65 })]),
        Turncoat => row("Turncoat", &[On(Trigger::Hit(5.0), Turn { radius: 0.2 })]),
        Sinkhole => row("Sinkhole", &[On(Trigger::Kills(200), Leave(Zone::Vortex))]),
        Leech => row("Leech", &[On(Trigger::Kills(150), Heal(2.0))]),
        Bloodlust => row("Bloodlust", &[On(Trigger::Kills(300), Frenzy(ticks(2.5)))]),

        // Dashing.
        Afterburner => row("Afterburner", &[On(Trigger::Dashing, Leave(Zone::Flames))]),
        Cannonball => row("Cannonball", &[On(Trigger::Landing, Blast { radius: 1.5, damage: 40.0 })]),
        FrostStep => row("Frost Step", &[On(Trigger::Dash, Freeze { radius: 1.5 })]),
        Scarecrow => row("Scarecrow", &[On(Trigger::Dash, Leave(Zone::Decoy))]),
        LiveWire => row("Live Wire", &[On(Trigger::Dashing, Lightning { leaps: 14, damage: 32.0 })]),
        Quickstep => row("Quickstep", &[Add(Stat::DashRate, 0.6), Add(Stat::Speed, 0.15)]),

        // Being hurt.
        Porcupine => row("Porcupine", &[On(Trigger::Hurt, Effect::shards(32, 35.0))]),
        Tantrum => row("Tantrum", &[On(Trigger::Hurt, Blast { radius: 1.8, damage: 25.0 })]),
        Adrenaline => row("Adrenaline", &[On(Trigger::Hurt, Frenzy(ticks(3.0)))]),
        Phoenix => row("Phoenix", &[Add(Stat::Lives, 1.0), On(Trigger::Rebirth, Blast { radius: 5.0, damage: 150.0 })]),

        // Timers.
        Thunderhead => row("Thunderhead", &[On(Trigger::Every(ticks(1.5)), Lob(Strike::Thunderbolt, 1))]),
        Mortar => row("Mortar", &[On(Trigger::Every(ticks(3.5)), Lob(Strike::Grenade, 1))]),
        Molotov => row("Molotov", &[On(Trigger::Every(ticks(6.0)), Lob(Strike::Molotov, 1))]),
        Glacier => row("Glacier", &[On(Trigger::Every(ticks(5.0)), Lob(Strike::Hailstone, 2))]),
        Preacher => row("Preacher", &[On(Trigger::Every(ticks(6.0)), Lob(Strike::Serum, 1))]),
        Airstrike => row("Airstrike", &[On(Trigger::Every(ticks(20.0)), Lob(Strike::Grenade, 8))]),
        Sentry => row("Sentry", &[On(Trigger::Every(ticks(7.0)), Leave(Zone::Sentry))]),
        Heartbeat => row("Heartbeat", &[On(Trigger::Every(ticks(3.0)), Shockwave { radius: 2.0 })]),
        ThickSkin => row("Thick Skin", &[Add(Stat::MaxHp, 0.4), On(Trigger::Every(ticks(4.0)), Heal(1.0))]),

        // Walking.
        Minelayer => row("Minelayer", &[On(Trigger::Stride(3.0), Leave(Zone::Mine))]),
        SlugTrail => row("Slug Trail", &[On(Trigger::Stride(0.7), Leave(Zone::Slime))]),
        Dynamo => row("Dynamo", &[On(Trigger::Stride(2.0), Lightning { leaps: 24, damage: 32.0 })]),
        Bulldozer => row("Bulldozer", &[Add(Stat::Footing, 1.0), Add(Stat::MaxHp, 0.2)]),

        // Attacking.
        Crescent => row("Crescent", &[On(Trigger::Attack(ticks(1.5)), Effect::blade(Projectile::Crescent, 28.0))]),
        Sawmill => row("Sawmill", &[On(Trigger::Attack(ticks(1.5)), Effect::blade(Projectile::Saw, 32.0))]),
        HotSwap => row("Hot Swap", &[On(Trigger::Reload, Ignite { radius: 1.8, heat: 3 })]),
        Flak => row("Flak", &[On(Trigger::Reload, Effect::shards(48, 35.0))]),
        Ricochet => row("Ricochet", &[Add(Stat::Bounces, 2.0)]),
        Drill => row("Drill", &[Add(Stat::Pierce, 4.0)]),
        Bloodhound => row("Bloodhound", &[Add(Stat::Homing, 1.0), Add(Stat::Damage, 0.2)]),
        Hydra => row("Hydra", &[Add(Stat::Heads, 2.0)]),
        Janus => row("Janus", &[Add(Stat::RearAttack, 1.0)]),
        LongArm => row("Long Arm", &[Add(Stat::Reach, 0.35)]),

        // Orbits.
        Buzzsaw => row("Buzzsaw", &[Orbit(Orbiter::Blade)]),
        Halo => row("Halo", &[Orbit(Orbiter::Ember)]),
        WreckingBall => row("Wrecking Ball", &[Orbit(Orbiter::Flail)]),

        // Those that feed on others.
        Wildfire => row("Wildfire", &[Add(Stat::Heat, 3.0)]),
        PowderKeg => row("Powder Keg", &[On(Trigger::BurningDeath(5.0), Blast { radius: 0.9, damage: 32.0 })]),
        Shatter => row("Shatter", &[On(Trigger::FrozenDeath(40.0), Effect::shards(8, 25.0))]),
        Martyrs => row("Martyrs", &[On(Trigger::TurnedDeath(50.0), Blast { radius: 0.9, damage: 35.0 })]),
        Conductor => row("Conductor", &[Add(Stat::Leaps, 1.0)]),
        BigBang => row("Big Bang", &[Add(Stat::BlastSize, 0.35)]),

        // Cursed bargains.
        GlassCannon => row("Glass Cannon", &[Add(Stat::Damage, 0.8), Add(Stat::MaxHp, -0.3)]),
        DinnerBell => row("Dinner Bell", &[Add(Stat::AttackRate, 0.6), Add(Stat::Lure, 0.15)]),

        Earthshaker => evolution("Earthshaker", Weapon::Club, Mutation::Cannonball,
            &[On(Trigger::Attack(ticks(0.4)), Blast { radius: 1.5, damage: 45.0 })]),
        ThousandCuts => evolution("Thousand Cuts", Weapon::Katana, Mutation::Crescent,
            &[Add(Stat::AttackRate, 0.4), On(Trigger::Attack(ticks(0.35)), Effect::blade(Projectile::Crescent, 28.0))]),
        HandCannon => evolution("Hand Cannon", Weapon::Handgun, Mutation::Popcorn,
            &[Add(Stat::FreeAmmo, 1.0), On(Trigger::Hit(100.0), Blast { radius: 1.1, damage: 45.0 })]),
        DragonsBreath => evolution("Dragon's Breath", Weapon::Flamethrower, Mutation::Wildfire,
            &[Add(Stat::Reach, 0.7), Add(Stat::FreeAmmo, 1.0)]),
        LeadStorm => evolution("Lead Storm", Weapon::Semiautomatic, Mutation::Hydra,
            &[Add(Stat::Heads, 4.0), Add(Stat::Pierce, 1.0), Add(Stat::FreeAmmo, 1.0)]),
        Railgun => evolution("Railgun", Weapon::Sniper, Mutation::Static,
            &[Add(Stat::Reach, 0.6), Add(Stat::Pierce, 30.0), Add(Stat::FreeAmmo, 1.0)]),
        Daybreak => evolution("Daybreak", Weapon::Excalibur, Mutation::Halo,
            &[Add(Stat::Reach, 0.3), On(Trigger::Attack(ticks(0.5)), Ignite { radius: 1.4, heat: 4 })]),
    }
}

impl Mutation {
    /// The evolution that it is the partner of, and that evolution's weapon.
    pub fn pairs_with(self) -> Option<(Weapon, Mutation)> {
        Self::ALL.iter().find_map(|&evolution| {
            let (weapon, partner) = evolution.row().evolves?;
            (partner == self).then_some((weapon, evolution))
        })
    }
}
