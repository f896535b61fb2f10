//! A whole run: the loop of wave, shop and garden.

use super::command::{Command, Page, ShopCommand};
use super::event::Event;
use super::field::Field;
use super::garden::{Plot, Pot};
use super::run_state::{RunState, Wallet};

use crate::engine::time::{Ticks, ticks};
use crate::games::garden_siege::data::{BOSS_FIGHT_COINS, BOSS_FIGHT_SUN, BOSS_WAVE, HURRY, Wins};

/// How long the opening scene lasts.
pub const OPENING: Ticks = ticks(5.0);

/// What part of the run the player is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The opening scene has played for this long.
    Opening(Ticks),
    /// A wave is on.
    Fighting,
    /// The player is between waves.
    Visiting(Page),
    /// The boss is dead.
    Won,
    /// The hero is dead, and the zombies have turned on each other.
    Lost,
}

/// One run of Garden Siege.
#[derive(Clone, Debug)]
pub struct Adventure {
    /// What the player owns. During a wave it stays as it was in the garden.
    pub state: RunState,
    /// The wave that is on, or else the last one.
    pub field: Field,
    /// What is going on.
    pub phase: Phase,
    /// Ticks since the run began.
    pub tick: u64,
    /// Whether it is only the boss's wave, which earns no unlocks.
    pub is_boss_fight: bool,
    /// In Boss Fight, the build that last went into the wave, to try again with.
    pub last_build: Option<RunState>,
    /// The player's, when the run was opened.
    pub earlier_wins: Wins,
}

impl Adventure {
    /// A new run that opens with its short scene.
    pub fn with_opening(state: RunState) -> Self {
        Self { phase: Phase::Opening(0), ..Self::resume(state) }
    }

    /// A rich visit to the shop before the boss's wave.
    pub fn before_the_boss(mut state: RunState) -> Self {
        state.cleared = BOSS_WAVE - 1;
        state.wallet = Wallet { coins: BOSS_FIGHT_COINS, sun: BOSS_FIGHT_SUN };
        for plot in state.garden.plots.iter_mut().filter(|plot| **plot == Plot::Bare) {
            *plot = Plot::Potted(Pot::Plain, None);
        }
        state.open_shop();
        Self { is_boss_fight: true, ..Self::resume(state) }
    }

    /// A run that goes on from `state`: in its shop, or in its first wave if it has seen none.
    pub fn resume(state: RunState) -> Self {
        let phase = if state.has_shopped { Phase::Visiting(Page::Shop) } else { Phase::Fighting };
        Self {
            field: Field::new(&state),
            tick: state.tick,
            state,
            phase,
            is_boss_fight: false,
            last_build: None,
            earlier_wins: Wins::default(),
        }
    }

    /// The wave that is on, or else the one that the player is getting ready for or has just won.
    pub fn wave(&self) -> u32 {
        self.state.cleared + u32::from(self.phase != Phase::Won)
    }

    /// The zombies killed in the whole run.
    pub fn kills(&self) -> u64 {
        self.state.kills + if self.on_the_field() { self.field.kills } else { 0 }
    }

    /// The coins and sun that are held now, counting any wave that is on.
    pub fn wallet(&self) -> Wallet {
        if self.on_the_field() { self.field.wallet } else { self.state.wallet }
    }

    /// Whether a wave is being fought, or was lost.
    pub fn on_the_field(&self) -> bool {
        matches!(self.phase, Phase::Fighting | Phase::Lost)
    }

    /// Advances by one tick, and adds what happened to `events`.
    pub fn advance(&mut self, command: &Command, events: &mut Vec<Event>) {
        let continues = command.shop == Some(ShopCommand::Continue);
        self.tick += u64::from(matches!(self.phase, Phase::Fighting | Phase::Visiting(_)));
        match self.phase {
            Phase::Opening(age) if continues || age + 1 >= OPENING => self.begin_wave(),
            Phase::Opening(age) => self.phase = Phase::Opening(age + 1),
            Phase::Fighting => self.fight(command),
            Phase::Visiting(_) if continues => self.begin_wave(),
            Phase::Visiting(_) => self.visit(command.shop, events),
            Phase::Won | Phase::Lost if continues && self.is_boss_fight => self.retry(),
            Phase::Won if continues => self.phase = Phase::Visiting(Page::Shop),
            Phase::Won => {}
            Phase::Lost => self.field.brawl(),
        }
        events.reserve(self.field.events.capacity());
        events.append(&mut self.field.events);
    }

    /// Goes back to the garden with the same build, but fresh luck.
    fn retry(&mut self) {
        if let Some(build) = self.last_build.take() {
            self.state = RunState { rng: self.field.rng.clone(), ..build };
            (self.tick, self.phase) = (self.state.tick, Phase::Visiting(Page::Garden));
        }
    }

    fn begin_wave(&mut self) {
        self.last_build = self.is_boss_fight.then(|| self.state.clone());
        (self.field, self.phase) = (Field::new(&self.state), Phase::Fighting);
    }

    fn fight(&mut self, command: &Command) {
        self.field.hurried ^= command.toggle_hurry && self.field.wave.can_hurry();
        self.field.advance(command);
        // What is held carries on through the extra steps, but a click happens once.
        let held = Command { walk: command.walk, pointer: command.pointer, ..Command::default() };
        for _ in 1..if self.field.hurried { HURRY } else { 1 } {
            if self.field.hero.health > 0 && self.field.time_left != Some(0) {
                self.field.advance(&held);
            }
        }
        // Asked first, so that dying together with the boss has one outcome.
        if self.field.hero.health == 0 {
            self.phase = Phase::Lost;
            self.field.lose();
            self.bank_damage();
        } else if self.field.time_left == Some(0) {
            self.field.finish();
            self.bank_damage();
            self.bank_winnings();
            let won = self.state.cleared == BOSS_WAVE;
            self.field.events.extend(won.then_some(Event::Won));
            self.phase = if won { Phase::Won } else { Phase::Visiting(Page::Shop) };
        }
    }

    fn bank_damage(&mut self) {
        let (state, tally) = (&mut self.state, &self.field.damage);
        state.pan_damage.add_wave(tally.pan);
        state.item_damage.add_wave(tally.items);
        for (plot, &damage) in tally.plots.iter().enumerate() {
            if let Some(potted) = state.garden.at_mut(plot) {
                potted.damage.add_wave(damage);
            }
        }
    }

    /// Takes what was won on the finished field into the run state, and opens the shop.
    fn bank_winnings(&mut self) {
        let (state, field) = (&mut self.state, &self.field);
        (state.cleared, state.tick) = (field.wave.number, self.tick);
        (state.wallet, state.unlock_counts) = (field.wallet, field.unlock_counts);
        state.rng = field.rng.clone();
        state.kills += field.kills;
        state.open_shop();
    }

    fn visit(&mut self, command: Option<ShopCommand>, events: &mut Vec<Event>) {
        self.state.tick = self.tick;
        self.state.tick_visit(events);
        if let Some(command) = command.filter(|&command| self.state.refusal(command).is_none()) {
            self.state.apply(command);
            events.push(Event::Shopped(command));
            self.phase = Phase::Visiting(command.page());
        }
    }
}
