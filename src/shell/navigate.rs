//! What each choice on a menu does, and the ways between pages.

use super::Shell;
use super::pages::Page;
use super::run::Driver;
use crate::engine::game::{Outcome, Stage};
use crate::engine::keys::Key;
use crate::engine::settings::{Options, Settings};
use crate::engine::ui::Menu;

/// What the player has chosen on a page.
#[derive(Clone, Debug)]
pub enum Choice {
    /// Open a page over this one.
    Open(Page),
    /// Close this page.
    Back,
    /// Show this page in the place of the one that is open.
    Turn(Page),
    /// Go in to this game from the home screen.
    Enter(usize),
    /// Go to this game's title.
    Title(usize),
    /// Start a run of this game, which has no title of its own.
    Side(usize),
    /// Start a run on this level.
    Level(u32),
    /// Change the pace.
    Pace(usize),
    /// Delete the saved run.
    Delete,
    /// Carry on the saved run.
    Continue,
    /// Start a run for this many players, asking first if that would replace one.
    Play(usize),
    /// Start it without asking.
    Replace(usize),
    /// Carry on after the run's end.
    Continuation,
    /// Change the options.
    Options(Options),
    /// Turn one of the game's switches over.
    Flip(usize),
    /// Give a key to a player's action.
    Bind { player: usize, action: usize, key: Key },
    /// Put every action back on its usual keys.
    ResetKeys,
    /// Change the name beside the new score.
    Name(String),
    /// Leave the program.
    Quit,
}

impl Shell {
    pub(super) fn choose(&mut self, choice: Choice) {
        self.needs_drawing = true;
        let leaves = matches!(choice, Choice::Title(_) | Choice::Replace(_) | Choice::Quit);
        if leaves && self.enter_abandoned_score() {
            self.after_name = Some(choice);
            return self.pages.push((Page::NewScore, Menu::new()));
        }
        match choice {
            Choice::Open(page) => self.pages.push((page, Menu::new())),
            Choice::Back => self.go_back(),
            Choice::Turn(page) => self.pages.last_mut().into_iter().for_each(|top| top.0 = page),
            Choice::Enter(game) => {
                self.show_title(game);
                self.pages.extend(self.info().splash.then(|| (Page::Splash, Menu::new())));
            }
            Choice::Title(game) => self.show_title(game),
            Choice::Side(game) => {
                self.load_game(game);
                self.start_run(1);
            }
            Choice::Level(level) => {
                self.chosen_level = Some(level);
                self.start_run(1);
            }
            Choice::Pace(pace) => self.change_controls(|settings| settings.pace = pace),
            Choice::Delete => {
                self.shelves[self.open].store_run(None, &mut self.files);
                self.show_title(self.open);
            }
            Choice::Continue => self.continue_run(true),
            Choice::Play(players) if self.has_run_to_lose() => {
                self.choose(Choice::Open(Page::Replace(players)))
            }
            Choice::Play(players) | Choice::Replace(players) => self.start_run(players),
            Choice::Continuation => {
                let mut stage = Stage::new(&self.settings, &mut self.cues);
                self.run.step(Driver::Continuation, &mut stage, Some(&mut self.progress));
                self.pages.clear();
                self.input.stop_actions();
                self.save();
            }
            Choice::Options(options) => {
                self.settings.options = options;
                self.files.store_options(&options);
            }
            Choice::Flip(switch) => {
                self.change_controls(|settings| settings.switches[switch] ^= true)
            }
            Choice::ResetKeys => self.change_controls(Settings::reset_keys),
            Choice::Bind { player, action, key } => {
                self.pages.pop();
                self.change_controls(|settings| settings.bind(player, action, key));
            }
            Choice::Name(name) => self.name_score(name),
            Choice::Quit => self.quitting = true,
        }
    }

    fn change_controls(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.files.store_controls(self.info(), &self.settings);
    }

    fn go_back(&mut self) {
        match self.page() {
            None | Some(Page::Home | Page::Results) => {}
            Some(Page::Title) => {
                let card = (0..self.open).filter(|&game| self.title_of(game) == game).count();
                self.show_title(0);
                self.pages = vec![(Page::Home, Menu::focused_on(card))];
            }
            Some(_) => {
                self.pages.pop();
                self.after_name.take().into_iter().for_each(|choice| self.choose(choice));
            }
        }
    }

    pub(super) fn pause(&mut self) {
        if self.pages.is_empty() && self.run.status().outcome == Outcome::Playing {
            self.choose(Choice::Open(Page::Pause));
            self.save();
        }
    }

    /// Makes `game` the open one, with its own keys and achievements.
    pub(super) fn load_game(&mut self, game: usize) {
        (self.open, self.chosen_level) = (game, None);
        self.files.load_controls(self.info(), &mut self.settings);
        self.progress = self.files.load_progress(self.info());
    }

    /// The game whose title screen this one is started from.
    pub(super) fn title_of(&self, game: usize) -> usize {
        let family = self.shelves[game].entry.info.family;
        let first = self.shelves.iter().position(|shelf| shelf.entry.info.family == family);
        first.filter(|_| self.shelves[game].entry.info.cover.is_none()).unwrap_or(game)
    }

    /// The other game that is started from the open one's title screen, if there is one.
    pub(super) fn side_game(&self) -> Option<usize> {
        (0..self.shelves.len()).find(|&game| game != self.open && self.title_of(game) == self.open)
    }

    pub(super) fn show_title(&mut self, game: usize) {
        self.leave_run();
        let game = self.title_of(game);
        if self.playing {
            // The command line's run is over, and the title starts ordinary ones.
            (self.launch.level, self.launch.weapons) = (None, None);
        }
        let shelf = &mut self.shelves[self.open];
        shelf.waiting = shelf.load_run(&mut self.files).map(|run| run.status());
        if self.playing || game != self.open {
            self.load_game(game);
            self.start_showcase();
        }
        self.pages = vec![(Page::Title, Menu::new())];
    }
}
