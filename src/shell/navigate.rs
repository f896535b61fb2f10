//! What each command on a menu does, and the ways between pages.

use std::cell::RefCell;
use std::rc::Rc;

use super::state::{Exit, MenuCommand, NameEntry, Page, Phase, Row, Scene};
use super::{Shell, pages};
use crate::engine::game::{Outcome, Start};
use crate::engine::info::StartMenu;
use crate::engine::settings::{Options, Settings};
use crate::engine::ui::Menu;
use crate::engine::ui::page::{PageLink, PageRequest};

impl Shell {
    pub(super) fn execute(&mut self, command: MenuCommand) {
        self.needs_drawing = true;
        match command {
            MenuCommand::Open(page) => self.push(page),
            MenuCommand::Turn(page) => {
                self.pages.last_mut().into_iter().for_each(|top| top.0 = page.clone())
            }
            MenuCommand::Enter(game) => {
                self.show_title(game);
                let pages = self.info().pages.iter();
                pages
                    .filter(|link| link.label.is_none())
                    .for_each(|link| self.push_game_page(link));
            }
            MenuCommand::Mode(mode) => self.choose_mode(mode),
            MenuCommand::Request(request) => self.handle_request(request),
            MenuCommand::Exit(exit) => self.begin_exit(exit),
            MenuCommand::ContinueSavedRun => self.continue_run(true),
            MenuCommand::DeleteSavedRun => {
                self.delete_saved_run();
                self.show_title(self.open);
            }
            MenuCommand::OverwriteSavedRun => {
                self.enter_saved_run_score();
                if let Scene::Play(play) = &mut self.scene {
                    play.save_is_anothers = false;
                }
                self.save();
                self.pages = vec![(Page::Pause, Menu::new())];
            }
            MenuCommand::CarryOn => self.carry_on(),
            MenuCommand::SetOptions(options) => self.set_options(options),
            MenuCommand::FlipSwitch(index) => {
                self.change_controls(|settings| settings.switches[index] ^= true)
            }
            MenuCommand::ResetBindings => self.change_controls(Settings::reset_bindings),
            MenuCommand::BindKey { key_set, action, key } => {
                self.pages.pop();
                self.change_controls(|settings| settings.bind(key_set, action, key));
            }
            MenuCommand::BindButton { action, button } => {
                self.pages.pop();
                self.change_controls(|settings| settings.bind_button(action, button));
            }
            MenuCommand::SetName(name) => {
                if let Some((Page::Name(entry), _)) = self.pages.last_mut() {
                    entry.is_suggested = false;
                    let row = entry.row;
                    self.name_score(row, name);
                }
            }
        }
    }

    fn handle_request(&mut self, request: PageRequest) {
        match request {
            PageRequest::Back => self.go_back(),
            PageRequest::Open(link) => self.push_game_page(link),
            PageRequest::Set(option, value) => {
                self.launch.options.remove(option.name);
                self.files.store_start_option(self.info(), option.name, &value);
                self.settings.start_options.insert(option.name.to_string(), value);
            }
            PageRequest::Start(start) if self.context().run_at_stake(&start).is_some() => {
                self.push(Page::Replace(start))
            }
            PageRequest::Start(start) => self.begin_exit(Exit::NewRun(start)),
            PageRequest::Export { stem, extension, bytes } => {
                match self.files.export(stem, extension, bytes) {
                    Ok(path) => self.tell("Exported", format!("Saved {path}")),
                    Err(why) => self.warn(format!("Nothing was exported: {why}")),
                }
            }
        }
    }

    fn push(&mut self, page: Page) {
        self.pages.push((page, Menu::new()));
    }

    fn push_game_page(&mut self, link: &'static PageLink) {
        let page = (link.open)(&self.context().for_game_page());
        self.push(Page::Game(link.name, Rc::new(RefCell::new(page))));
    }

    fn choose_mode(&mut self, mode: usize) {
        let start = Start { mode, ..Start::default() };
        match self.info().modes[mode].menu {
            StartMenu::Page(link) => self.push_game_page(link),
            StartMenu::StartOptions if pages::has_choices(self.info(), mode) => {
                self.push(Page::NewRun(start))
            }
            _ => self.handle_request(PageRequest::Start(start)),
        }
    }

    fn go_back(&mut self) {
        match self.page().cloned() {
            None | Some(Page::Home { .. }) => {}
            Some(Page::Title) if self.games.len() == 1 => {}
            Some(Page::Title) => {
                let (sheet, card) =
                    (self.open / pages::CARDS_ON_SHEET, self.open % pages::CARDS_ON_SHEET);
                self.show_title(0);
                self.pages = vec![(Page::Home { sheet }, Menu::focused_on(card))];
            }
            Some(Page::Results) => self.exit(Exit::Title),
            Some(Page::Name(NameEntry { exit: Some(exit), .. })) => self.exit(exit),
            Some(_) => {
                self.pages.pop();
                if self.pages.is_empty() {
                    self.input.leave_menu();
                }
            }
        }
    }

    /// Leaves, once a run that this ends has been given its name in the top ten.
    fn begin_exit(&mut self, exit: Exit) {
        let ends_run = self.scene.play().is_some_and(|play| {
            play.phase == Phase::Playing
                && (matches!(exit, Exit::NewRun(_)) || !self.info().saves_run(play.start.mode))
        });
        match ends_run.then(|| self.finish_run()).flatten() {
            Some(row) => {
                self.push(Page::Name(NameEntry { row, is_suggested: true, exit: Some(exit) }))
            }
            None => self.exit(exit),
        }
    }

    fn exit(&mut self, exit: Exit) {
        match exit {
            Exit::Title => self.show_title(self.open),
            Exit::NewRun(start) => self.start_run(start),
            Exit::Quit => {
                self.pages.pop_if(|(page, _)| matches!(page, Page::Name(_)));
                self.quitting = true;
            }
        }
    }

    pub(super) fn pause(&mut self) {
        if self.pages.is_empty() && self.scene.run().status().outcome == Outcome::Playing {
            self.push(Page::Pause);
            self.update_showing();
            self.save();
        }
    }

    pub(super) fn show_results(&mut self, row: Option<Row>) {
        self.set_phase(Phase::Over);
        let name = row.map(|row| Page::Name(NameEntry { row, is_suggested: true, exit: None }));
        let pages = [Page::Results].into_iter().chain(name);
        self.pages.extend(pages.map(|page| (page, Menu::new().after_play())));
    }

    pub(super) fn show_title(&mut self, game: usize) {
        let needs_backdrop = self.scene.play().is_some() || game != self.open;
        self.leave_run();
        self.games[self.open].read_saved_run(&mut self.files);
        if needs_backdrop {
            self.open_game(game);
            self.start_attract();
        }
        self.pages = vec![(Page::Title, Menu::new())];
    }

    /// Makes `game` the open one, with its own controls and profile.
    pub(super) fn open_game(&mut self, game: usize) {
        if std::mem::replace(&mut self.open, game) != game {
            self.parse_cache = None;
        }
        let info = self.info();
        self.files.merge_profile(info, &mut self.games[game].profile);
        self.files.load_controls(info, &mut self.settings);
        // What the command line chose holds for this launch, and is not saved.
        self.settings.start_options.extend(self.launch.lasting_options(info));
    }

    fn change_controls(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.files.store_controls(self.info(), &self.settings);
    }

    /// Changes and saves the options. A scale or fullscreen that the command line asked for is not
    /// saved with them, unless it is what changed.
    pub(super) fn set_options(&mut self, new: Options) {
        let old = std::mem::replace(&mut self.settings.options, new);
        let saved = self.files.load_options();
        self.files.store_options(&Options {
            scale: if new.scale == old.scale { saved.scale } else { new.scale },
            fullscreen: if new.fullscreen == old.fullscreen {
                saved.fullscreen
            } else {
                new.fullscreen
            },
            ..new
        });
    }

    /// Takes in the window's real state, to be remembered: its x, y, width and height when it is
    /// not fullscreen.
    pub fn set_window_state(&mut self, fullscreen: bool, window: Option<[i32; 4]>) {
        let options = self.settings.options;
        self.set_options(Options { fullscreen, window: window.or(options.window), ..options });
    }
}
