//! Every trait of every plant: what it adds, and that the game then goes differently.

use super::*;

#[test]
fn every_pool_has_at_least_five_different_traits() {
    for plant in Plant::ALL {
        let pool = plant.row().traits();
        assert!(pool.len() >= 5 && (0..pool.len()).all(|n| !pool[..n].contains(&pool[n])));
    }
}

#[test]
fn ten_levels_give_these_stats() {
    use {Plant::*, Stat::*};
    #[rustfmt::skip]
    let table = [
        (PeaPipe, Damage, 25.0), (PeaPipe, DamageBonus, 100.0), (PeaPipe, Cooldown, 0.898),
        (PeaPipe, Reach, 16.0), (PeaPipe, Splash, 100.0), (PeaPipe, Speed, 12.0),
        (FrostPod, Slow, 50.0), (FrostPod, SlowTime, 8.0), (ButtonCap, Extra, 100.0),
        (ButtonCap, Size, 200.0), (Cactus, Pierce, 11.0), (Cactus, CriticalPower, 2.5),
        (CornSlinger, Butter, 35.0), (CornSlinger, StunTime, 5.0), (Conker, Explode, 30.0),
        (Stinkhorn, Critical, 60.0), (Stinkhorn, Twice, 30.0), (Flytrap, Mouthful, 6.0),
        (Flytrap, ToCoin, 100.0), (Flytrap, ToSun, 100.0), (Sunflower, Worth, 75.0),
        (Sunflower, Twin, 30.0), (Marigold, Gold, 30.0), (Marigold, Diamond, 3.0),
        (Pennywort, Haul, 14.0), (Pennywort, Duration, 7.0), (LodestoneMoss, Pay, 105.0),
        (Clover, Wind, 30.0), (Clover, WindRegeneration, 10.0), (Clover, Drag, 30.0),
        (LanternLily, HeroAttackSpeed, 60.0), (LanternLily, Regeneration, 10.0), (LanternLily, HeroPanPower, 50.0),
        (EmberBush, PeaDamage, 120.0), (EmberBush, PeaSplash, 100.0), (EmberBush, PeaSpeed, 100.0),
        (GraveIvy, Chance, 30.0), (GraveIvy, LastBonus, 30.0), (SirenOrchid, Attacks, 25.0),
        (SirenOrchid, Again, 30.0), (DecoyOak, Chance, 50.0), (DecoyOak, Thorns, 200.0),
        (DecoyOak, Explode, 30.0), (Pumpkin, Restore, 60.0), (Pumpkin, Slice, 10.0),
        (BlastBeet, Damage, 180.0), (BlastBeet, Delay, 1.0), (Squash, Again, 50.0),
        (Pomegranate, Area, 4.0), (Pomegranate, SunCost, 50.0), (Pomegranate, Kill, 30.0),
        (Pomegranate, GiantBonus, 200.0), (Snowdrop, StunTime, 8.0), (Snowdrop, HeroAttackSpeed, 50.0),
    ];
    let none = Attributes::default();
    for (plant, stat, value) in table {
        assert_near(bred(plant, stat, 10).stats(&none)[stat], value, 0.001);
    }
    assert_eq!(bred(ButtonCap, Cooldown, 500).stats(&none)[Cooldown], 0.25);
}

/// A busy wave, with a plant whose only levels are in one trait, and a Pea Pipe beside it.
fn trial(plant: Plant, plant_trait: Trait, level: u32, seed: u64) -> Field {
    let mut state = RunState { cleared: 13, rng: crate::engine::rng::Rng::new(seed), ..state() };
    state.permanent = Attributes::of(&[
        (Attribute::Botany, 50),
        (Attribute::Strength, 80),
        (Attribute::Health, 200),
    ]);
    let slot = (plant.row().role == Role::Card).then_some(0);
    pot(&mut state, 0, PottedPlant { slot, ..bred_for(plant, plant_trait, level) });
    pot(&mut state, 1, sprouted(Plant::PeaPipe));
    let mut field = Field::new(&state);

    field.add_zombie(ZombieKind::Ogre, FIELD / 2.0 + 2.0);
    (0..9).for_each(|_| field.scatter(Loot::Silver, SILVER, Vec2::ONE));
    field
}

/// All that a player could see of a tick, apart from the plant itself.
fn outcome(field: &mut Field) -> impl PartialEq + use<> {
    let zombies = Vec::from_iter(
        field.zombies.iter().map(|zombie| (zombie.position, zombie.body, zombie.gear)),
    );
    let pickups = Vec::from_iter(field.pickups.iter().map(|pickup| pickup.worth));
    (
        std::mem::take(&mut field.events),
        field.hero.position,
        field.hero.health,
        field.wallet,
        zombies,
        pickups,
    )
}

/// Whether a trait's ten levels change anything in a wave with this seed.
fn makes_a_difference(plant: Plant, plant_trait: Trait, seed: u64) -> bool {
    let mut fields = [0, MAX_LEVEL].map(|level| trial(plant, plant_trait, level, seed));
    (0..ticks(60.0)).any(|tick| {
        let walk = crate::engine::geometry::heading(tick as f32 * 0.7);
        let click = fields[0].zombies.first().map(|zombie| zombie.position);
        let command =
            Command { walk, pick: (tick % 60 == 59).then_some(0), click, ..Command::default() };
        let [plain, bred] = fields.each_mut().map(|field| {
            if tick % 170 == 0 {
                field.scatter(Loot::Silver, SILVER, Vec2::ONE);
            }
            field.advance(&command);
            outcome(field)
        });
        plain != bred
    })
}

#[test]
fn every_trait_of_every_plant_grants_its_attribute_or_changes_a_wave() {
    let mut idle_traits = Vec::new();
    for &plant in Plant::ALL {
        for plant_trait in plant.row().traits() {
            let Trait::Grants(attribute) = plant_trait else {
                if !(0..60).any(|seed| makes_a_difference(plant, plant_trait, seed)) {
                    idle_traits.push((plant, plant_trait));
                }
                continue;
            };
            let [plain, bred] = [0, 4].map(|level| {
                let mut state = state();
                pot(&mut state, 0, bred_for(plant, plant_trait, level));
                assert_eq!(ask(&mut state, ShopCommand::Eat(0)).is_ok(), plant.row().is_food());
                state.attributes()[attribute]
            });
            assert_eq!(bred - plain, if attribute == Attribute::Sunshine { 100 } else { 4 });
        }
    }
    assert_eq!(idle_traits, []);
}
