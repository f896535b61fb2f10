//! What every game in the catalog must do, whatever its rules.

use zombie_smash::CATALOG;
use zombie_smash::engine::audio::Cues;
use zombie_smash::engine::game::{Outcome, Setup, Stage};
use zombie_smash::engine::gfx::Canvas;
use zombie_smash::engine::input::Input;
use zombie_smash::engine::settings::{Amount, Options, Settings};
use zombie_smash::shell::{Driver, Entry, Origin, Run};

/// For some games, a score that its bot must reach within this many ticks.
#[rustfmt::skip]
const MILESTONES: &[(&str, u64, u32)] = &[
    ("zombies", 100, 40_000),
    ("horde", 300, 3_600),
    ("bugs", 200, 3_600),
    ("pebbles", 200, 3_600),
    ("malware", 100, 7_200),
    ("garden", 30, 10_000),
];

struct Trial {
    run: Box<dyn Run>,
    settings: Settings,
}

impl Trial {
    fn new(entry: &Entry, seed: u64) -> Self {
        Self::of(
            entry,
            entry.start(Origin::New(&Setup {
                players: entry.info.max_players,
                ..Setup::usual(entry.info, seed)
            })),
        )
    }

    fn of(entry: &Entry, run: Box<dyn Run>) -> Self {
        let mut settings = Settings::default();
        settings.adopt(entry.info.actions, entry.info.switches);
        Self { run, settings }
    }

    fn play(&mut self, driver: Driver, ticks: u32) -> u64 {
        (0..ticks).for_each(|_| {
            self.run.step(driver, &mut Stage::new(&self.settings, &mut Cues::default()), None)
        });
        self.run.hash()
    }
}

#[test]
fn equal_seeds_give_equal_hashes_and_others_do_not() {
    for entry in CATALOG {
        let [a, b, other] = [7, 7, 8].map(|seed| Trial::new(entry, seed).play(Driver::Bot, 900));
        assert!(a == b && a != other, "{}", entry.info.name);
    }
}

#[test]
fn drawing_and_options_change_no_hash() {
    for entry in CATALOG {
        let (mut plain, mut watched, mut screen) =
            (Trial::new(entry, 1), Trial::new(entry, 1), Canvas::screen());
        for round in 0..90 {
            let (amount, volume) = (Amount::ALL[round % 3], round as u8 % 11);
            watched.settings.options = Options {
                shake: amount,
                flashes: amount,
                gore: amount,
                effects_volume: volume,
                music_volume: volume,
                ..Options::default()
            };
            watched.run.draw_scene(&watched.settings, &mut screen);
            watched.run.draw_interface(&watched.settings, &mut screen);
            assert_eq!(watched.play(Driver::Bot, 13), plain.play(Driver::Bot, 13));
        }
    }
}

#[test]
fn saving_and_loading_at_any_moment_changes_no_later_hash() {
    for (entry, format) in CATALOG.iter().filter_map(|entry| Some((entry, entry.info.run_format?)))
    {
        let (mut unbroken, mut broken) = (Trial::new(entry, 2), Trial::new(entry, 2));
        let mut reloads = 0;
        for _ in 0..400 {
            let Some(bytes) = broken.run.save() else { break };
            let loaded =
                (entry.open)(Origin::Saved(format.version, &bytes, &Setup::usual(entry.info, 0)))
                    .unwrap();
            // A game may keep its last checkpoint in place of this moment.
            if loaded.status().tick == broken.run.status().tick {
                (broken, reloads) = (Trial::of(entry, loaded), reloads + 1);
            }
            let ticks = if broken.run.status().screen == "play" { 61 } else { 7 };
            assert_eq!(broken.play(Driver::Bot, ticks), unbroken.play(Driver::Bot, ticks));
        }
        assert!(broken.run.status().level > 2 && reloads > 0, "{}", entry.info.name);
    }
}

#[test]
fn the_bot_reaches_its_milestone_and_an_idle_player_loses() {
    for entry in CATALOG {
        let name = entry.info.name;
        let milestone = MILESTONES.iter().find(|(game, ..)| *game == name);
        let (_, score, ticks) = milestone.copied().unwrap_or((name, 0, 0));
        let (mut bot, mut idle) = (Trial::new(entry, 3), Trial::new(entry, 3));
        bot.play(Driver::Bot, ticks);
        while idle.run.status().outcome == Outcome::Playing && idle.run.status().tick < 36_000 {
            // A game that waits in a shop is taken on into play.
            let waits = idle.run.status().screen != "play";
            let still = Input::default();
            idle.play(if waits { Driver::Bot } else { Driver::Players(&still) }, 1);
        }
        assert_eq!(idle.run.status().outcome, Outcome::Lost, "{name}");
        assert!(bot.run.status().score >= score, "{name}: {:?}", bot.run.status());
    }
}
