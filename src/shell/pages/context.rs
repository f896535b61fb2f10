//! What the pages can see of the shell. They change nothing, and only return a command.

use crate::engine::game::{Outcome, Start, Status};
use crate::engine::info::Info;
use crate::engine::input::Input;
use crate::engine::settings::{Device, Settings};
use crate::engine::ui::page::{PageContext, PlayerFiles};
use crate::shell::app::App;
use crate::shell::files::Files;
use crate::shell::game_data::GameData;
use crate::shell::state::Play;

pub struct Context<'a> {
    pub app: &'a App,
    pub games: &'a [GameData],
    /// The game that is open.
    pub game: &'a GameData,
    pub play: Option<&'a Play>,
    /// Whether the players' run is reaching the disk.
    pub is_saving: bool,
    pub settings: &'a Settings,
    pub input: &'a Input,
    pub files: &'a Files,
    pub today: u32,
}

impl<'a> Context<'a> {
    pub fn info(&self) -> &'static Info {
        self.game.entry.info
    }

    /// The device that was used last, by any player.
    pub fn last_device(&self) -> Device {
        match self.input.last_pad {
            _ if self.input.is_touch => Device::Touch,
            Some(_) => Device::Pad,
            None => Device::Keys(0),
        }
    }

    /// The part that a game's own page may see.
    pub fn for_game_page(&self) -> PageContext<'a> {
        let Self { game, settings, files, today, .. } = *self;
        PageContext { profile: &game.profile, settings, files, today }
    }

    /// The run that would be lost by this start, if any would.
    pub fn run_at_stake(&self, start: &Start) -> Option<Status> {
        let saved_run = self.game.saved_run.filter(|_| self.info().saves_run(start.mode));
        let Some(play) = self.play else { return saved_run };
        let status = play.run.status();
        let can_go_on = status.outcome == Outcome::Playing || play.run.continuation().is_some();
        saved_run.filter(|_| play.save_is_anothers).or(can_go_on.then_some(status))
    }
}

impl PlayerFiles for Files {
    fn list(&self, folder: &str) -> Vec<String> {
        self.list(folder)
    }

    fn read(&self, name: &str, max_mebibytes: u64) -> Result<Option<Vec<u8>>, String> {
        self.player_file(name, max_mebibytes)
    }

    fn folder_name(&self) -> Option<String> {
        self.folder_name()
    }
}
