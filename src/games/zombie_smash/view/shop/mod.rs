//! The research shop's screen: its main page, and the question that a fourth weapon raises.

mod counter;
mod swap;

use crate::engine::game::Stage;
use crate::engine::gfx::Canvas;
use crate::engine::input::Input;
use crate::engine::settings::{Device, Settings};
use crate::engine::ui::Menu;
use crate::games::zombie_smash::data::Weapon;
use crate::games::zombie_smash::rules::{Campaign, Event, Phase, ShopAction};

#[derive(Default)]
pub struct ShopView {
    counter: Menu,
    /// A weapon that the shopper has no hand free for, and the menu that asks what to leave.
    question: Option<(Weapon, Menu)>,
}

impl ShopView {
    /// What the player with this index asks for on this tick.
    pub fn read(
        &mut self,
        game: &Campaign,
        index: usize,
        input: &Input,
        stage: &mut Stage,
    ) -> Option<ShopAction> {
        let (player, device) = (&game.battle.players[index], stage.settings.device(index));
        // Two at one keyboard can see who is pressing it. A gamepad must not spend another's DNA.
        let has_pad =
            (0..game.battle.players.len()).any(|other| stage.settings.device(other) == Device::Pad);
        let is_private = has_pad && game.battle.players.len() > 1;
        let own = |menu: Menu| if is_private { menu.for_player(index) } else { menu };

        if let Some((take, menu)) = &mut self.question {
            let (take, mut leave) = (*take, None);
            *menu = own(*menu);
            menu.read(input, stage.cues, &mut |ui| leave = swap::page(player, take, ui));
            self.question.take_if(|_| leave.is_some());
            return leave
                .filter(|&leave| leave != take)
                .map(|leave| ShopAction::Swap { take, leave });
        }
        let mut action = None;
        self.counter = own(self.counter);
        self.counter
            .read(input, stage.cues, &mut |ui| action = counter::page(game, index, device, ui));
        if let Some(ShopAction::Carry(weapon)) = action {
            self.ask_if_full(game, weapon);
        }
        action
    }

    pub fn present(&mut self, game: &Campaign, events: &[Event]) {
        for event in events {
            match *event {
                Event::ShopOpened => {
                    *self = Self { counter: Menu::unfocused().after_play(), question: None }
                }
                Event::Shopped(ShopAction::Done) => *self = Self::default(),
                Event::Shopped(ShopAction::Buy(weapon)) => self.ask_if_full(game, weapon),
                Event::Shopped(_) => self.question = None,
                _ => {}
            }
        }
    }

    fn ask_if_full(&mut self, game: &Campaign, weapon: Weapon) {
        if matches!(game.phase, Phase::Shopping(index) if game.battle.players[index].must_swap_for(weapon))
        {
            // With no focus, the second half of a double press chooses nothing.
            self.question = Some((weapon, Menu::unfocused()));
        }
    }

    pub fn draw(&self, game: &Campaign, index: usize, settings: &Settings, screen: &mut Canvas) {
        self.counter
            .draw(screen, &mut |ui| _ = counter::page(game, index, settings.device(index), ui));
        if let Some((take, menu)) = &self.question {
            menu.draw(screen, &mut |ui| _ = swap::page(&game.battle.players[index], *take, ui));
        }
    }
}
