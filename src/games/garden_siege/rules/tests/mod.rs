//! Scenarios: each sets a scene, lets it play, and checks one outcome.

mod cards;
mod garden;
mod hero;
mod items;
mod plants;
mod properties;
mod shop;
mod support;
mod traits;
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
fn estate() -> Estate {
    let mut estate = Estate::new(1, 1);
    estate.catch_up(&[1000; Unlock::COUNT]);
    estate.purse = Purse { coins: 10_000, sun: 100_000 };
    estate.open_shop();
    estate
}

fn owning(items: &[Item]) -> Estate {
    let mut estate = estate();
    items.iter().for_each(|&item| estate.wares[item as usize].owned += 1);
    estate
}

/// Carries out an order, or says why not.
fn ask(estate: &mut Estate, order: Order) -> Result<(), &'static str> {
    estate.refusal(order).map_or(Ok(()), Err).map(|()| estate.obey(order))
}

fn buy_seed(estate: &mut Estate, plant: Plant) -> Result<(), &'static str> {
    estate.visit.seeds[0] = Some(plant);
    ask(estate, Order::BuySeed(0))
}

fn buy_item(estate: &mut Estate, item: Item) -> Result<(), &'static str> {
    estate.wares.iter_mut().for_each(|ware| ware.shelf = (ware.item == Some(item)).then_some(0));
    ask(estate, Order::BuyItem(0))
}

/// A sprouted plant with no levels.
fn sprouted(plant: Plant) -> Growing {
    let pool = plant.row().traits();
    Growing { traits: Some([(pool[0], 0), (pool[1], 0), (pool[2], 0)]), ..Growing::seed(plant) }
}

/// A plant whose only levels are in this trait, which comes first.
fn bred_for(plant: Plant, learned: Trait, level: u32) -> Growing {
    let others: Vec<_> = plant.row().traits().into_iter().filter(|t| *t != learned).collect();
    let traits = Some([(learned, level), (others[0], 0), (others[1], 0)]);
    Growing { traits, ..Growing::seed(plant) }
}

/// The same, for the trait that grows this figure.
fn bred(plant: Plant, figure: Figure, level: u32) -> Growing {
    let grows = |learned: &Trait| matches!(learned, Trait::Grows(grown, _) if *grown == figure);
    bred_for(plant, plant.row().traits().into_iter().find(grows).unwrap(), level)
}

fn pot(estate: &mut Estate, place: usize, growing: Growing) {
    estate.garden.places[place] = Place::Potted(Pot::for_plant(growing.plant), Some(growing));
}

/// A field on which nothing comes unless a test puts it there, and all that has happened on it.
struct Scene {
    field: Field,
    events: Vec<Event>,
}

impl Scene {
    fn of(estate: &Estate) -> Self {
        let mut field = Field::new(estate);
        (field.wave.batch, field.wave.leader, field.time_left) = (0, None, None);
        (field.hero.invincible, field.hero.at) = (0, SPOT);
        Self { field, events: Vec::new() }
    }

    /// The hero alone on the spot, with a pan and these attributes.
    fn hero_with(stats: Stats) -> Self {
        Self::of(&Estate { eaten: Attributes::of(stats), ..estate() })
    }

    /// The hero alone on the spot, with no pan.
    fn unarmed() -> Self {
        Self::of(&estate()).disarmed()
    }

    /// One plant on the spot, with the hero out of the way.
    fn with(growing: Growing) -> Self {
        let mut scene = Self::unarmed();
        scene.field.hero.at = CORNER;
        scene.plant(growing, SPOT);
        scene
    }

    fn disarmed(mut self) -> Self {
        self.field.defenders[0].gone = true;
        self
    }

    fn plant(&mut self, growing: Growing, at: Vec2) {
        self.field.defenders.push(Defender::plant(&growing, &self.field.attributes, at));
    }

    /// Adds a zombie, this far from the spot.
    fn zombie(&mut self, kind: Kind, x: f32, y: f32) -> &mut Zombie {
        self.field.add_zombie(kind, SPOT + vec2(x, y))
    }

    /// Adds a zombie that stands still.
    fn statue(&mut self, kind: Kind, x: f32, y: f32) -> &mut Zombie {
        let zombie = self.zombie(kind, x, y);
        zombie.begin(Act::Heaving, Ticks::MAX);
        zombie
    }

    /// Adds one that does not die either.
    fn dummy(&mut self, kind: Kind, x: f32, y: f32) -> &mut Zombie {
        let zombie = self.statue(kind, x, y);
        (zombie.body, zombie.full_health) = (TOUGH, TOUGH);
        zombie
    }

    fn tick(&mut self, command: Command) -> &mut Self {
        self.field.advance(&command);
        self.events.append(&mut self.field.events.0);
        self
    }

    fn walk(&mut self, walk: Vec2, seconds: f32) -> &mut Self {
        (0..ticks(seconds)).for_each(|_| _ = self.tick(Command { walk, ..Command::default() }));
        self
    }

    fn wait(&mut self, seconds: f32) -> &mut Self {
        self.walk(Vec2::ZERO, seconds)
    }

    fn click(&mut self, at: Vec2) -> &mut Self {
        self.tick(Command { click: Some(at), ..Command::default() })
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
        let wound =
            |event: &Event| if let Event::Hurt(wound) = event { Some(*wound) } else { None };
        self.events.iter().filter_map(wound).collect()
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
        let before = self.field.zombies[0].at;
        self.wait(1.0).field.zombies[0].at.distance(before)
    }
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
