//! One tick of the shell: the input goes to the top page, or else to the run.

use super::run::Driver;
use super::state::{MenuCommand, Page, Phase, Scene};
use super::{FADE, Shell, pages};
use crate::engine::assets::sounds;
use crate::engine::audio::{Cue, Cues};
use crate::engine::game::{Outcome, Stage};
use crate::engine::input::{InputEvent, MenuAction};
use crate::engine::keys::{Key, key};
use crate::engine::pad::PadEvent;
use crate::engine::settings::{Amount, Device, FULL_VOLUME, Options, Showing};
use crate::engine::time::{Ticks, count_down, ticks};

/// How long a run's last moment plays out before its results appear.
const ENDING: Ticks = ticks(2.5);
/// How long the bot plays one run behind the title.
const ATTRACT_LENGTH: Ticks = ticks(100.0);
const HIT_STOP_RUMBLE: f32 = 0.6;
const FULLSCREEN_KEY: Key = key("f11");
const DEBUG_KEY: Key = key("f3");
const ALT_KEYS: [Key; 2] = [key("leftalt"), key("rightalt")];

impl Shell {
    /// Takes in an event from the window or a script.
    pub fn handle(&mut self, event: InputEvent) {
        self.needs_drawing = true;
        match event {
            InputEvent::Blur => {
                self.has_focus = false;
                self.pause();
            }
            InputEvent::Focus | InputEvent::Down(_) | InputEvent::Pad(_, PadEvent::Down(_)) => {
                self.has_focus = true
            }
            InputEvent::Pad(pad, PadEvent::Unplugged)
                if self.input.player_of_pad(pad).is_some() =>
            {
                self.pause()
            }
            _ => {}
        }
        self.input.handle(event);
        if event == InputEvent::Down(Key::ENTER)
            && self.is_alt_a_modifier()
            && let Some(press) = self.input.presses.last_mut().filter(|key| **key == Key::ENTER)
        {
            *press = FULLSCREEN_KEY;
        }
    }

    /// Whether Alt is down, and is not some player's action in a run that is going on.
    fn is_alt_a_modifier(&self) -> bool {
        let playing = self.status().filter(|_| !self.is_in_menu()).map_or(0, |run| run.players);
        let key_sets = 1 + usize::from(self.input.second_keyboard_player() < playing);
        let is_bound = |alt: &Key| {
            playing > 0
                && self.settings.bindings.iter().any(|keys| keys[..key_sets].concat().contains(alt))
        };
        ALT_KEYS.iter().any(|alt| self.input.held(*alt) && !is_bound(alt))
    }

    /// Advances the program by one tick.
    pub fn tick(&mut self) {
        let options = self.settings.options;
        if self.input.pressed(FULLSCREEN_KEY) {
            self.set_options(Options { fullscreen: !options.fullscreen, ..options });
        }
        self.settings.debug_overlay ^= self.input.pressed(DEBUG_KEY);
        self.needs_drawing |= self.input.any_pressed() || self.input.pointer_moved;
        // Squaring makes each step of a volume sound about as large as the last.
        let [effects, music] = [options.effects_volume, options.music_volume]
            .map(|step| (f32::from(step) / f32::from(FULL_VOLUME)).powi(2));
        self.cues.push(Cue::Volumes(effects, music));
        self.take_over_saving();

        if self.is_in_menu() {
            self.tick_backdrop();
            self.tick_page();
        } else if self.input.menu(MenuAction::Pause) {
            self.pause();
        } else {
            self.tick_play();
        }
        self.settings.pointer = self.input.pointer;
        self.update_showing();
        self.pass_on_news();
        let notices_move = self.has_focus && self.notices.tick(self.is_in_menu());
        self.needs_drawing |= notices_move || self.fade_left > 0;
        count_down(&mut self.fade_left);
        self.input.end_tick();
    }

    pub(super) fn update_showing(&mut self) {
        self.settings.showing = match (&self.scene, self.pages.first()) {
            (Scene::Attract(_), _) => Showing::Attract,
            (_, Some((Page::Pause, _))) => Showing::Paused,
            _ => Showing::Play,
        };
    }

    fn tick_play(&mut self) {
        let (info, Scene::Play(play)) = (self.info(), &mut self.scene) else { return };
        let before = play.run.status();
        self.input.assign_pads(before.players, info.max_players);
        self.input.map_actions(&self.settings);
        self.settings.devices = std::array::from_fn(|player| Some(self.input.device(player)));
        let driver = match (self.launch.bot, self.launch.skill) {
            (false, _) => Driver::Players(&self.input),
            (true, None) => Driver::Bot,
            (true, Some(skill)) => Driver::HandicappedBot(skill),
        };
        let profile = &mut self.games[self.open].profile;
        let mut stage = Stage::new(&self.settings, &mut self.cues);
        play.run.step(driver, &mut stage, Some(profile));
        let Stage { hit_stop, rumble, save_now, news, .. } = stage;
        let is_save_due = count_down(&mut play.ticks_to_save)
            || save_now
            || !profile.achievements.earned.is_empty();
        let after = play.run.status();

        self.needs_drawing = true;
        self.jolt(hit_stop, &rumble);
        if let Some(news) = news {
            self.notices.news(news);
            self.cues.play(&sounds::ACHIEVEMENT);
        }
        if after.screen != before.screen {
            self.input.stop_actions();
            self.fade_left = if info.overlays.contains(&after.screen) { 0 } else { FADE };
        }
        if is_save_due {
            self.save();
        }
        if after.outcome != Outcome::Playing {
            self.tick_ending();
        }
    }

    /// Passes on a hit-stop and each player's rumble, as far as the Shake option allows.
    fn jolt(&mut self, hit_stop: bool, by_player: &[f32]) {
        let shake = self.settings.options.shake;
        self.hit_stop |= hit_stop && shake != Amount::Off;
        let shared = if hit_stop { HIT_STOP_RUMBLE } else { 0.0 };
        for (pad, rumble) in self.rumble.iter_mut().enumerate() {
            if let Some(player) = self.input.player_of_pad(pad) {
                *rumble = rumble.max(by_player[player].max(shared) * shake.share());
            }
        }
    }

    fn tick_ending(&mut self) {
        let phase = match self.scene.play().map(|play| play.phase) {
            Some(Phase::Playing) => Phase::Ending { ticks_left: ENDING, row: self.finish_run() },
            Some(Phase::Ending { ticks_left: ticks_left @ 2.., row }) => {
                Phase::Ending { ticks_left: ticks_left - 1, row }
            }
            Some(Phase::Ending { row, .. }) => return self.show_results(row),
            _ => return self.show_results(None),
        };
        self.set_phase(phase);
    }

    /// Keeps the scene behind a menu moving, unless it is a paused run or nobody is looking.
    fn tick_backdrop(&mut self) {
        let status = self.scene.run().status();
        let is_going = status.outcome == Outcome::Playing;
        match self.scene {
            _ if !self.has_focus => return self.cues.push(Cue::Music(None, 0.0)),
            Scene::Play(_) if is_going => return self.cues.push(Cue::Music(None, 0.0)),
            Scene::Attract(_)
                if !is_going || status.screen != "play" || status.tick > ATTRACT_LENGTH.into() =>
            {
                self.start_attract()
            }
            _ => {}
        }
        let (profile, mut unheard) = (&mut self.games[self.open].profile, Cues::default());
        let stage = &mut Stage::new(&self.settings, &mut unheard);
        match &mut self.scene {
            Scene::Attract(run) => run.step(Driver::Bot, stage, None),
            Scene::Play(play) => play.run.step(Driver::Bot, stage, Some(profile)),
        }
        if !profile.achievements.earned.is_empty() {
            self.save();
        }
        self.cues.push(Cue::Music(self.info().title_song, 1.0));
        self.needs_drawing = true;
    }

    fn tick_page(&mut self) {
        if self.scene.play().is_none() {
            self.settings.devices[0] = self.input.last_pad.map(|_| Device::Pad);
        }
        let mut cues = std::mem::take(&mut self.cues);
        let mut command = None;
        if let Some((page, mut menu)) = self.pages.pop() {
            let context = self.context();
            menu.read(&self.input, &mut cues, &mut |ui| command = pages::show(&page, &context, ui));
            let goes_back = match page {
                // Every button is under test there, or may be bound.
                Page::KeyTest | Page::Rebind { .. } => self.input.menu(MenuAction::Pause),
                Page::Pause => {
                    self.input.menu(MenuAction::Back) || self.input.menu(MenuAction::Pause)
                }
                _ => self.input.menu(MenuAction::Back),
            };
            command = command.or((goes_back && menu.is_listening()).then_some(MenuCommand::BACK));
            // A held stick moves the focus with no new event.
            self.needs_drawing |= self.input.pads.iter().any(|pad| pad.is_active());
            self.pages.push((page, menu));
        }
        self.cues = cues;
        if let Some(command) = command {
            self.execute(command);
        }
    }
}
