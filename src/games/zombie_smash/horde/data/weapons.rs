//! The seven weapons, with figures made for a crowd, and everything else that kills.

use crate::engine::time::{Ticks, ticks};

/// How many weapons a player can carry.
pub const WEAPON_SLOTS: usize = 3;
/// The spare clips that come with a gun.
pub const STARTING_CLIPS: u32 = 7;
/// The same, for a gun that `--weapons` names.
pub const CHOSEN_CLIPS: u32 = 10;

/// One thing that kills, as the results list it.
#[derive(Debug)]
pub struct SourceRow {
    /// What the player sees.
    pub name: &'static str,
    /// Whether a riot cop's shield stops it.
    pub is_blow: bool,
}

const fn blow(name: &'static str) -> SourceRow {
    SourceRow { name, is_blow: true }
}

const fn element(name: &'static str) -> SourceRow {
    SourceRow { name, is_blow: false }
}

crate::table! {
    /// What hurt a zombie.
    Source: SourceRow {
        Club => blow("Club"),
        Katana => blow("Katana"),
        Handgun => blow("Handgun"),
        Flamethrower => element("Flamethrower"),
        Semiautomatic => blow("Semiautomatic"),
        Sniper => blow("Sniper"),
        Excalibur => blow("Excalibur"),
        Fire => element("Fire"),
        Blast => element("Blasts"),
        Lightning => element("Lightning"),
        Acid => element("Acid"),
        Blade => blow("Blades"),
        Shard => blow("Shards"),
        Sentry => blow("Sentries"),
        Turned => element("Turncoats"),
        Trample => element("Trampling"),
        Truck => element("Truck"),
        Sunrise => element("Sunrise"),
    }
}

impl Source {
    /// The weapon that it is, if it is one.
    pub fn weapon(self) -> Option<Weapon> {
        Weapon::ALL.iter().copied().find(|weapon| weapon.row().source == self)
    }
}

/// One kind of thing that flies.
#[derive(Debug)]
pub struct ProjectileRow {
    /// What a card calls it.
    pub name: &'static str,
    /// How fast it flies.
    pub speed: f32,
    /// Half its width.
    pub radius: f32,
    /// How far it flies.
    pub range: f32,
    /// How many bodies it passes through.
    pub pierce: u32,
    /// How often it bounces off a wall, or off the last body that it can pierce.
    pub bounces: u32,
}

crate::table! {
    /// What flies.
    Projectile: ProjectileRow {
        Bullet => ProjectileRow { name: "bullet", speed: 16.0, radius: 0.04, range: 5.0, pierce: 2, bounces: 0 },
        Slug => ProjectileRow { name: "slug", speed: 18.0, radius: 0.09, range: 5.5, pierce: 8, bounces: 0 },
        Tracer => ProjectileRow { name: "tracer", speed: 30.0, radius: 0.16, range: 8.0, pierce: 40, bounces: 0 },
        Shard => ProjectileRow { name: "shard", speed: 8.0, radius: 0.04, range: 2.5, pierce: 1, bounces: 0 },
        Crescent => ProjectileRow { name: "crescent", speed: 7.0, radius: 0.45, range: 4.0, pierce: 60, bounces: 0 },
        Saw => ProjectileRow { name: "saw", speed: 6.0, radius: 0.18, range: 14.0, pierce: 14, bounces: 4 },
    }
}

/// The ground that an attack covers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Reach {
    /// A swing through a cone.
    Swing { radius: f32, degrees: f32 },
    /// A cone that sets fire to what it touches.
    Flame { radius: f32, degrees: f32 },
    /// A shot, up to this far off the aim.
    Shot { projectile: Projectile, scatter_degrees: f32 },
}

/// One weapon's figures.
#[derive(Debug)]
pub struct WeaponRow {
    /// What its kills are counted under, which gives it its name.
    pub source: Source,
    /// What it hits.
    pub reach: Reach,
    /// What one hit deals.
    pub damage: f32,
    /// From one attack to the next.
    pub cooldown: Ticks,
    /// The speed at which it throws a walker.
    pub knockback: f32,
    /// How many attacks a clip holds, or 0 if it needs no ammunition.
    pub clip: u32,
    /// How long a clip takes to put in.
    pub reload: Ticks,
}

crate::table! {
    /// A weapon. They are in the campaign's order.
    Weapon: WeaponRow {
        Club => WeaponRow {
            source: Source::Club, reach: Reach::Swing { radius: 1.0, degrees: 150.0 },
            damage: 26.0, cooldown: ticks(0.5), knockback: 6.0, clip: 0, reload: 0,
        },
        Katana => WeaponRow {
            source: Source::Katana, reach: Reach::Swing { radius: 1.25, degrees: 150.0 },
            damage: 20.0, cooldown: ticks(0.3), knockback: 1.5, clip: 0, reload: 0,
        },
        Handgun => WeaponRow {
            source: Source::Handgun,
            reach: Reach::Shot { projectile: Projectile::Slug, scatter_degrees: 2.0 },
            damage: 36.0, cooldown: ticks(0.2), knockback: 2.5, clip: 40, reload: ticks(0.8),
        },
        Flamethrower => WeaponRow {
            source: Source::Flamethrower, reach: Reach::Flame { radius: 1.9, degrees: 44.0 },
            damage: 6.0, cooldown: ticks(0.1), knockback: 0.4, clip: 90, reload: ticks(1.2),
        },
        Semiautomatic => WeaponRow {
            source: Source::Semiautomatic,
            reach: Reach::Shot { projectile: Projectile::Bullet, scatter_degrees: 7.0 },
            damage: 16.0, cooldown: 4, knockback: 1.5, clip: 120, reload: ticks(1.0),
        },
        Sniper => WeaponRow {
            source: Source::Sniper,
            reach: Reach::Shot { projectile: Projectile::Tracer, scatter_degrees: 0.0 },
            damage: 70.0, cooldown: ticks(0.42), knockback: 6.0, clip: 20, reload: ticks(0.9),
        },
        Excalibur => WeaponRow {
            source: Source::Excalibur, reach: Reach::Swing { radius: 1.5, degrees: 170.0 },
            damage: 50.0, cooldown: ticks(0.6), knockback: 3.5, clip: 0, reload: 0,
        },
    }
}

impl Weapon {
    /// What the player sees.
    pub const fn name(self) -> &'static str {
        self.row().source.row().name
    }
}
