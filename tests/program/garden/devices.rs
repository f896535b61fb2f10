//! Whole runs with one device alone. The bot decides, and its choices are made as a player would
//! make them: by clicks, by keys or by a gamepad. The script of that is then played by the shell.

use zombie_smash::engine::audio::Cues;
use zombie_smash::engine::game::{Outcome, Stage};
use zombie_smash::engine::geometry::Vec2;
use zombie_smash::engine::input::Input;
use zombie_smash::engine::settings::Settings;
use zombie_smash::games::garden_siege::bot::{self, Plan};
use zombie_smash::games::garden_siege::rules::{Event, Page, Phase, ShopCommand};
use zombie_smash::shell::script::{Script, Step};

use super::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Device {
    Mouse,
    Keys,
    Pad,
}

/// A run, and the script that has been played on it so far.
struct Hands {
    device: Device,
    run: Adventure,
    view: <Adventure as Game>::View,
    input: Input,
    settings: Settings,
    events: Vec<Event>,
    script: String,
    /// The column and row of the shop's focus, once there is one.
    focus: Option<(usize, usize)>,
    selected_plot: usize,
}

impl Hands {
    fn new(device: Device, setup: &Setup) -> Self {
        let (run, mut settings) = (Adventure::new(setup), Settings::default());
        settings.adopt(Adventure::INFO.actions, &[]);
        let (view, input, script) = (run.view(), Input::default(), String::new());
        Self {
            device,
            run,
            view,
            input,
            settings,
            events: Vec::new(),
            script,
            focus: None,
            selected_plot: 0,
        }
    }

    fn does(&mut self, steps: &str) {
        let steps = steps.replace(';', "\n") + "\n";
        for step in Script::parse(&steps).unwrap() {
            match step {
                Step::Input(event) => self.input.handle(event),
                _ => self.tick(),
            }
        }
        self.script += &steps;
    }

    fn tick(&mut self) {
        self.input.assign_pads(1, 1);
        self.input.map_actions(&self.settings);
        let (mut cues, mut events) = (Cues::default(), Vec::new());
        let stage = &mut Stage::new(&self.settings, &mut cues);
        let command = self.run.read(&mut self.view, &self.input, stage);
        self.run.tick(&command, &mut events);
        self.run.present(&mut self.view, &events, stage);
        self.input.end_tick();
        self.events.extend(
            events.iter().filter(|event| matches!(event, Event::Shopped(_) | Event::Placed { .. })),
        );
    }

    /// Taps a key, or else the button that does the same.
    fn tap(&mut self, key: &str, times: usize) {
        let buttons = [
            ("space", "south"),
            ("c", "east"),
            ("f", "north"),
            ("q", "leftbumper"),
            ("e", "rightbumper"),
        ];
        let button = buttons.iter().find(|pair| pair.0 == key).map_or(key, |pair| pair.1);
        for _ in 0..times {
            match self.device {
                Device::Pad => {
                    self.does(&format!("pad 1 down {button}; pad 1 up {button}; wait 2"))
                }
                _ => self.does(&format!("tap {key}; wait 1")),
            }
        }
    }

    fn fight(&mut self, plan: Plan) {
        let (command, walking) = (bot::play(&self.run, plan), self.run.field.hero.walk);
        if command.walk.distance(walking) > 0.1 {
            self.walk(command.walk);
        }
        let Some(click) = command.click else { return self.does("wait 1") };
        match (self.device, command.pick) {
            (Device::Mouse, pick) => {
                if let Some(slot) = pick {
                    self.does(&format!("click {} 20", 178 + 44 * slot));
                }
                self.does(&format!(
                    "click {} {}",
                    (click.x * 32.0) as i32,
                    (click.y * 32.0) as i32 + 40
                ));
            }
            (_, pick) => {
                for _ in 0..8 {
                    self.tap("e", usize::from(pick.is_some() && self.run.field.picked != pick));
                }
                self.tap("space", 1);
            }
        }
    }

    /// A mouse player walks with the keys too.
    fn walk(&mut self, way: Vec2) {
        if self.device == Device::Pad {
            return self.does(&format!("pad 1 stick left {:.2} {:.2}", way.x, way.y));
        }
        for (key, lean) in [("w", -way.y), ("a", -way.x), ("s", way.y), ("d", way.x)] {
            self.does(&format!("{} {key}", if lean > 0.3 { "down" } else { "up" }));
        }
    }

    fn shop_by_mouse(&mut self, command: ShopCommand) {
        let mut click = |x: usize, y: usize| self.does(&format!("click {x} {y}; wait 16"));
        if let ShopCommand::Sprout(plot)
        | ShopCommand::Evolve(plot)
        | ShopCommand::Grow(plot, _)
        | ShopCommand::Dig(plot) = command
        {
            click(40 + plot % 6 * 61, 60 + plot / 6 * 57);
        }
        match command {
            ShopCommand::BuyItem(shelf) => click(60 + 122 * shelf, 100),
            ShopCommand::BuySeed(shelf) => click(60 + 122 * shelf, 250),
            ShopCommand::Reroll => click(60, 346),
            ShopCommand::Show(page) => click(if page == Page::Shop { 30 } else { 100 }, 12),
            ShopCommand::Sprout(_) | ShopCommand::Evolve(_) => click(510, 287),
            ShopCommand::Grow(_, index) => click(590, 209 + 26 * index),
            ShopCommand::Continue => click(570, 346),
            _ => {}
        }
    }

    fn steer(&mut self, from: (usize, usize), to: (usize, usize)) {
        self.tap("up", from.1.saturating_sub(to.1));
        self.tap("left", from.0.saturating_sub(to.0));
        self.tap("right", to.0.saturating_sub(from.0));
        self.tap("down", to.1.saturating_sub(from.1));
    }

    fn use_in_shop(&mut self, to: (usize, usize)) {
        self.tap("down", usize::from(self.focus.is_none()));
        let from = self.focus.replace(to).unwrap_or((0, 0));
        self.steer(from, to);
        self.tap("space", 1);
    }

    /// Chooses a plot, and then the button that is this far down its panel.
    fn use_in_garden(&mut self, plot: usize, button: Option<usize>) {
        self.tap("c", 1);
        let from = std::mem::replace(&mut self.selected_plot, plot);
        self.steer((from % 6, from / 6), (plot % 6, plot / 6));
        self.tap("space", 1);
        if let Some(button) = button {
            self.tap("down", button);
            self.tap("space", 1);
        }
    }

    fn shop_by_focus(&mut self, command: ShopCommand) {
        match command {
            ShopCommand::BuyItem(shelf) => self.use_in_shop((shelf, 0)),
            ShopCommand::BuySeed(shelf) => self.use_in_shop((shelf, 1)),
            ShopCommand::Reroll => self.use_in_shop((0, 2)),
            ShopCommand::Sprout(plot) => self.use_in_garden(plot, Some(0)),
            ShopCommand::Grow(plot, index) => self.use_in_garden(plot, Some(index)),
            ShopCommand::Evolve(plot) => self.use_in_garden(plot, Some(3)),
            ShopCommand::Dig(plot) => self.use_in_garden(plot, None),
            ShopCommand::Show(Page::Shop) => self.tap("q", 1),
            _ => self.tap("f", 1),
        }
        if command == ShopCommand::Show(Page::Garden) {
            let state = &self.run.state;
            let needy = state.garden.plants().find(|(plot, potted)| {
                potted.traits.is_none() || state.evolution_at(*plot).is_some()
            });
            (self.selected_plot, self.focus) =
                (needy.map_or(self.selected_plot, |(plot, _)| plot), None);
        }
    }

    fn play_to_the_end(&mut self) {
        let plan = Plan::for_run(&self.run.state);
        while self.run.status().outcome == Outcome::Playing {
            if self.run.phase == Phase::Fighting {
                self.fight(plan);
                if self.run.phase != Phase::Fighting {
                    self.walk(Vec2::ZERO);
                    self.does("wait 115");
                    (self.focus, self.selected_plot) = (None, 0);
                }
                continue;
            }
            let Some(command) = bot::play(&self.run, plan).shop else {
                self.does("wait 1");
                continue;
            };
            let page = command.page();
            let command = if self.run.phase == Phase::Visiting(page) {
                command
            } else {
                ShopCommand::Show(page)
            };
            match self.device {
                Device::Mouse => self.shop_by_mouse(command),
                _ => self.shop_by_focus(command),
            }
            let is_done = self.events.last() == Some(&Event::Shopped(command));
            assert!(is_done || self.run.phase == Phase::Fighting, "{:?} {command:?}", self.device);
        }
    }
}

#[test]
fn a_run_is_won_with_a_mouse_with_keys_alone_and_with_a_gamepad_alone() {
    let options = Adventure::INFO.start_options;
    for device in [Device::Mouse, Device::Keys, Device::Pad] {
        let played = (0..9).map(|seed| {
            let setup =
                Setup::usual(Adventure::INFO, seed).with(options[0], "sapper").with(options[1], 1);
            let mut hands = Hands::new(device, &setup);
            hands.play_to_the_end();
            (seed, hands)
        });
        let (seed, hands) =
            played.into_iter().find(|(_, hands)| hands.run.phase == Phase::Won).unwrap();
        assert!(
            hands.events.iter().filter(|event| matches!(event, Event::Placed { .. })).count() > 20
        );

        let mut player =
            Player::launch(&format!("garden --seed {seed} --gardener sapper --threat 1"));
        let report = player.does(&hands.script).report();
        assert_eq!(
            (&report["outcome"], &report["score"]),
            (&"won".into(), &hands.run.kills().into()),
            "{device:?}"
        );
    }
}
