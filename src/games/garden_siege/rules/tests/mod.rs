//! Scenarios: each sets a scene, lets it play, and checks one outcome.

mod cards;
mod elites;
mod garden;
mod hero;
mod items;
mod plants;
mod properties;
mod purchases;
mod shop;
mod starts;
mod support;
mod traits;
mod tuning;
mod waves;
mod zombies;

use super::*;
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::*;

/// Where a scene's plant stands, facing right.
const SPOT: Vec2 = vec2(4.5, 4.5);
/// Out of everything's way.
const CORNER: Vec2 = vec2(19.0, 9.5);
/// The health of a zombie that is only there to be hit.
const TOUGH: u32 = 1_000_000;
/// No hits, or no wounds.
const NONE: [u32; 0] = [];

/// A first visit to the shop, with plenty of money and everything unlocked.
fn state() -> RunState {
    let mut state = RunState::new(1, 1);
    state.merge_unlock_counts(&[1000; Unlock::COUNT]);
    state.wallet = Wallet { coins: 10_000, sun: 100_000 };
    state.open_shop();
    state
}

fn owning(items: &[Item]) -> RunState {
    let mut state = state();
    items.iter().for_each(|&item| state.items[item as usize].owned += 1);
    state
}

/// Carries out a command, or says why not.
fn ask(state: &mut RunState, command: ShopCommand) -> Result<(), &'static str> {
    state.refusal(command).map_or(Ok(()), Err).map(|()| state.apply(command))
}

fn buy_seed(state: &mut RunState, plant: Plant) -> Result<(), &'static str> {
    state.visit.seeds[0] = Some(plant);
    ask(state, ShopCommand::BuySeed(0))
}

fn buy_item(state: &mut RunState, item: Item) -> Result<(), &'static str> {
    state
        .items
        .iter_mut()
        .for_each(|entry| entry.shelf = (entry.built_in == Some(item)).then_some(0));
    ask(state, ShopCommand::BuyItem(0))
}

/// A sprouted plant with no levels.
fn sprouted(plant: Plant) -> PottedPlant {
    let pool = plant.row().traits();
    PottedPlant {
        traits: Some([(pool[0], 0), (pool[1], 0), (pool[2], 0)]),
        ..PottedPlant::seed(plant)
    }
}

/// A plant whose only levels are in this trait, which comes first.
fn bred_for(plant: Plant, plant_trait: Trait, level: u32) -> PottedPlant {
    let others: Vec<_> = plant.row().traits().into_iter().filter(|t| *t != plant_trait).collect();
    let traits = Some([(plant_trait, level), (others[0], 0), (others[1], 0)]);
    PottedPlant { traits, ..PottedPlant::seed(plant) }
}

/// The same, for the trait that grows this stat.
fn bred(plant: Plant, stat: Stat, level: u32) -> PottedPlant {
    let grows =
        |plant_trait: &Trait| matches!(plant_trait, Trait::Grows(grown, _) if *grown == stat);
    bred_for(plant, plant.row().traits().into_iter().find(grows).unwrap(), level)
}

fn pot(state: &mut RunState, plot: usize, potted: PottedPlant) {
    state.garden.plots[plot] = Plot::Potted(Pot::for_plant(potted.plant), Some(potted));
}

/// A field on which nothing comes unless a test puts it there, and all that has happened on it.
struct Scene {
    field: Field,
    events: Vec<Event>,
}

impl Scene {
    fn of(state: &RunState) -> Self {
        let mut field = Field::new(state);
        (field.wave.batch, field.wave.elite, field.time_left) = (0, None, None);
        (field.hero.invulnerable, field.hero.position) = (0, SPOT);
        Self { field, events: Vec::new() }
    }

    /// The hero alone on the spot, with a pan and these attributes.
    fn hero_with(bonuses: Bonuses) -> Self {
        Self::of(&RunState { permanent: Attributes::of(bonuses), ..state() })
    }

    /// The hero alone on the spot, with no pan.
    fn unarmed() -> Self {
        Self::of(&state()).disarmed()
    }

    /// One plant on the spot, with the hero out of the way.
    fn with(potted: PottedPlant) -> Self {
        let mut scene = Self::unarmed();
        scene.field.hero.position = CORNER;
        scene.plant(potted, SPOT);
        scene
    }

    fn disarmed(mut self) -> Self {
        self.field.defenders[0].gone = true;
        self
    }

    fn plant(&mut self, potted: PottedPlant, position: Vec2) {
        self.field.defenders.push(Defender::plant(&potted, &self.field.attributes, position));
    }

    /// Adds a zombie, this far from the spot.
    fn zombie(&mut self, kind: ZombieKind, x: f32, y: f32) -> &mut Zombie {
        self.field.add_zombie(kind, SPOT + vec2(x, y))
    }

    /// Adds a zombie that stands still.
    fn statue(&mut self, kind: ZombieKind, x: f32, y: f32) -> &mut Zombie {
        let zombie = self.zombie(kind, x, y);
        zombie.begin(ZombieState::Telegraphing, Ticks::MAX);
        zombie
    }

    /// Adds one that does not die either.
    fn dummy(&mut self, kind: ZombieKind, x: f32, y: f32) -> &mut Zombie {
        let zombie = self.statue(kind, x, y);
        (zombie.body, zombie.full_health) = (TOUGH, TOUGH);
        zombie
    }

    fn tick(&mut self, command: Command) -> &mut Self {
        self.field.advance(&command);
        self.events.append(&mut self.field.events);
        self
    }

    fn walk(&mut self, walk: Vec2, seconds: f32) -> &mut Self {
        (0..ticks(seconds)).for_each(|_| _ = self.tick(Command { walk, ..Command::default() }));
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        self.walk(Vec2::ZERO, seconds)
    }

    fn click(&mut self, position: Vec2) -> &mut Self {
        self.tick(Command { click: Some(position), ..Command::default() })
    }

    /// The damage of each hit on a zombie so far.
    fn hits(&self) -> Vec<u32> {
        let damage = |event: &Event| match event {
            Event::Hit { damage, .. } => Some(*damage),
            _ => None,
        };
        self.events.iter().filter_map(damage).collect()
    }

    /// Each of the hero's wounds so far.
    fn wounds(&self) -> Vec<u32> {
        let damage =
            |event: &Event| if let Event::Hurt(damage) = event { Some(*damage) } else { None };
        self.events.iter().filter_map(damage).collect()
    }

    /// What each dummy has lost.
    fn losses(&self) -> Vec<u32> {
        self.field.zombies.iter().map(|zombie| TOUGH - zombie.body).collect()
    }

    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }

    /// How far the first zombie goes in the next second.
    fn pace(&mut self) -> f32 {
        let before = self.field.zombies[0].position;
        self.wait(1.0).field.zombies[0].position.distance(before)
    }
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
