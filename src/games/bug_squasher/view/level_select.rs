//! The page that starts a run from a later level.

use crate::engine::game::Start;
use crate::engine::gfx::{Rect, SCREEN};
use crate::engine::ui::Ui;
use crate::engine::ui::page::{GamePage, PageContext, PageLink, PageRequest};
use crate::engine::ui::style::{self, TEXT};
use crate::games::bug_squasher::data::CHECKPOINT_LEVELS;

/// The profile's name for the highest level that has been reached.
pub const BEST_LEVEL: &str = "Best level";
const PANEL: Rect = Rect::around(SCREEN.centre(), 400, 150);

pub static LINK: PageLink = PageLink {
    name: "levels",
    label: Some("Start further on"),
    open: |context| Box::new(LevelSelect { checkpoint: reached(context).saturating_sub(1) }),
};

struct LevelSelect {
    /// The index of the one that is chosen.
    checkpoint: u8,
}

/// How many checkpoints have been reached.
fn reached(context: &PageContext) -> u8 {
    u8::try_from(context.profile.stats.get(BEST_LEVEL) / u64::from(CHECKPOINT_LEVELS))
        .unwrap_or(u8::MAX)
}

fn level_of(checkpoint: u8) -> u32 {
    (u32::from(checkpoint) + 1) * CHECKPOINT_LEVELS
}

impl GamePage for LevelSelect {
    fn show(&mut self, context: &PageContext, ui: &mut Ui) -> Option<PageRequest> {
        let (reached, middle) = (reached(context), PANEL.width / 2);
        if let Some(screen) = ui.screen() {
            style::titled_panel(screen, PANEL, &"START FURTHER ON");
            let rule = "Start from any fifth level that you have reached, with a score of 0.";
            TEXT.centred().write(screen, PANEL.at(middle, 42), &rule);
            let next =
                format_args!("The next start opens when you reach level {}.", level_of(reached));
            style::QUIET.centred().write(screen, PANEL.at(middle, 57), &next);
        }
        let refusal = (reached == 0).then_some("No later level is open yet");
        let is_started =
            ui.button_unless(PANEL.part(middle - 114, 119, 110, 20), &"Start", refusal);
        let is_left = ui.button(PANEL.part(middle + 4, 119, 110, 20), &"Back");
        let level = level_of(self.checkpoint);
        if reached > 0 {
            self.checkpoint = ui.chooser(
                PANEL.part(middle - 114, 82, 228, 20),
                "Level",
                &level,
                self.checkpoint,
                reached,
            );
        }
        let start = PageRequest::Start(Start { level: Some(level), ..Start::default() });
        is_started.then_some(start).or(is_left.then_some(PageRequest::Back))
    }
}
