//! Saved files on a real disk: carrying on, damage, and the frozen samples in `saves/`.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};
use zombie_smash::engine::game::Game;
use zombie_smash::engine::info::ScoreTable;
use zombie_smash::engine::keys::key;
use zombie_smash::engine::profile::Profile;
use zombie_smash::engine::rng::Rng;
use zombie_smash::engine::save::Format;
use zombie_smash::engine::settings::{Amount, Options, Settings};
use zombie_smash::games::garden_siege::Adventure;
use zombie_smash::games::malware_types::MalwareTypes;
use zombie_smash::games::zombie_smash::data::Weapon;
use zombie_smash::games::zombie_smash::rules::{Honcho, Phase};
use zombie_smash::games::zombie_smash::{Campaign, Horde};
use zombie_smash::shell::files::Files;

use crate::harness::{
    Player, campaign, in_shop, run, saved_campaign, sealed, sim, sim_with_warnings,
};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/saves/v1");

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    folder
}

#[test]
fn a_run_that_is_closed_and_opened_again_equals_an_unbroken_one() {
    let folder = folder_with(&[]);
    sim(folder.path(), "zombies --data-dir data --seed 5 --players 2 --bot --ticks 1234");
    sim(folder.path(), "zombies --data-dir data --bot --ticks 7000");
    let broken = sim(folder.path(), "zombies --data-dir data --bot --ticks 1");
    assert_eq!(broken, sim(folder.path(), "zombies --seed 5 --players 2 --bot --ticks 8235"));
}

#[test]
fn sim_refuses_a_new_runs_options_where_there_is_a_saved_run() {
    let file = sealed(&in_shop(1, 9));
    let folder = folder_with(&[("zombies.run", &file)]);
    assert_eq!(run(folder.path(), "sim zombies --data-dir . --level 4").status.code(), Some(2));
    assert_eq!(fs::read(folder.path().join("zombies.run")).unwrap(), file);
}

#[test]
fn a_damaged_run_falls_back_to_its_previous_copy_says_so_and_is_kept() {
    let (whole, previous) = (sealed(&in_shop(1, 9)), sealed(&in_shop(1, 8)));
    let mut flipped = whole.clone();
    flipped[40] ^= 4;
    for damaged in [&flipped, &whole[..whole.len() / 2], &[]] {
        let folder = folder_with(&[("zombies.run", damaged), ("zombies.run.bak", &previous)]);
        let (report, warning) = sim_with_warnings(folder.path(), "zombies --data-dir . --ticks 1");
        assert!(
            report["state"]["players"][0]["dna"] == 8 && warning.contains("previous copy is used"),
            "{warning}"
        );
        assert_eq!(fs::read(folder.path().join("zombies.run.damaged-1")).unwrap(), damaged);
        assert_eq!(saved_campaign(folder.path()).unwrap().battle.players[0].dna, 8);
    }
}

#[test]
fn a_run_from_a_newer_release_is_never_overwritten() {
    let newer = Format { version: 99, ..Campaign::INFO.run_format.unwrap() }.seal(b"the future");
    let folder = folder_with(&[("zombies.run", &newer)]);
    let (report, warning) = sim_with_warnings(folder.path(), "zombies --data-dir . --ticks 400");
    assert!(report["tick"] == 400 && warning.contains("newer release"));
    assert_eq!(fs::read(folder.path().join("zombies.run")).unwrap(), newer);
}

#[test]
fn play_goes_on_when_the_folder_cannot_be_made_written_or_claimed() {
    let folder = folder_with(&[("file", b""), ("lock", b"")]);
    fs::create_dir_all(folder.path().join("stuck/zombies.run.tmp")).unwrap();
    let other_copy = fs::File::open(folder.path().join("lock")).unwrap();
    other_copy.lock().unwrap();
    for (data, cause) in [
        ("file/data", "Nothing will be saved"),
        ("stuck", "Cannot save zombies.run"),
        (".", "another copy"),
    ] {
        let (report, warning) =
            sim_with_warnings(folder.path(), &format!("zombies --data-dir {data} --ticks 400"));
        assert!(
            report["tick"] == 400 && warning.contains(cause) && warning.lines().count() == 1,
            "{warning}"
        );
        assert!(saved_campaign(&folder.path().join(data)).is_none());
    }
}

#[test]
fn a_run_that_is_over_for_good_takes_its_previous_copy_with_it() {
    let file = sealed(&campaign(1, 0));
    let folder = folder_with(&[("zombies.run", &file), ("zombies.run.bak", &file)]);
    assert_eq!(sim(folder.path(), "zombies --data-dir .")["outcome"], "lost");
    assert!(
        !folder.path().join("zombies.run").exists()
            && !folder.path().join("zombies.run.bak").exists()
    );
}

#[test]
fn nonsense_under_a_good_checksum_is_refused_or_plays_without_a_panic() {
    let (whole, mut rng) =
        (saved_campaign(Path::new(SAMPLES)).unwrap().save().unwrap(), Rng::new(1));
    let mut refused = 0;
    for _ in 0..3000 {
        let mut bytes = whole.clone();
        bytes[rng.whole(0..=whole.len() as u32 - 1) as usize] = rng.seed() as u8;
        match Campaign::load(
            2,
            &bytes,
            &zombie_smash::engine::game::Setup::usual(Campaign::INFO, 0),
        ) {
            Ok(mut game) => (0..5).for_each(|_| game.tick(&game.bot(), &mut Vec::new())),
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 300);
}

#[test]
fn the_frozen_version_1_run_opens_whole() {
    let game = saved_campaign(Path::new(SAMPLES)).unwrap();
    let (battle, [first, second]) = (&game.battle, &game.battle.players[..]) else {
        panic!("there must be two players")
    };
    assert_eq!(
        (game.phase, game.tick, game.retries, game.checkpoint.as_ref().unwrap().level),
        (Phase::Fighting, 220488, 2, 27)
    );
    assert_eq!(
        (game.level.number, game.level.planned, &game.level.spawn_times[..]),
        (28, 334, &[9000, 8000][..])
    );
    assert_eq!(
        (game.level.honcho, battle.honcho().unwrap().body.hp),
        (Honcho::Here { summon_in: 598, owed: 0 }, 1000.0)
    );
    assert_eq!(
        (battle.zombies.len(), battle.bullets.len(), battle.dna.len(), battle.kills()),
        (20, 1, 52, 5467)
    );
    assert_eq!(
        (first.dna, first.research, first.cooldown, first.turning),
        (882, [6, 5, 6, 6], 59, 7)
    );
    assert_eq!(
        (second.body.hp, second.reloading, second.clips(Weapon::Sniper)),
        (123.5, 59, Some(3))
    );
    assert_eq!(second.carried, [Weapon::Sniper, Weapon::Excalibur, Weapon::Katana]);
    assert!(!battle.friendly_fire);
}

#[test]
fn the_frozen_version_1_options_keys_achievements_and_scores_open_whole() {
    let names = ["options", "zombies.controls", "zombies.achievements", "horde.scores"];
    let files =
        names.map(|name| (name.to_string(), fs::read(Path::new(SAMPLES).join(name)).unwrap()));
    let mut player = Player::with_files("", files.to_vec());
    let settings = &player.0.settings;
    let options = Options {
        effects_volume: 8,
        music_volume: 6,
        shake: Amount::Low,
        flashes: Amount::Off,
        gore: Amount::Low,
        scale: 3,
        fullscreen: true,
        frame_times: true,
        toggle_attack: true,
        ..Options::default()
    };
    assert_eq!((settings.options, &settings.switches[..]), (options, &[true, false][..]));
    assert_eq!(settings.start_options["aim"], "Mouse");
    assert_eq!((settings.keys(0, 0), settings.keys(1, 0)), (&[key("up")][..], &[key("w")][..]));
    crate::pictures::check("achievements", player.does("tap enter; click 275 334; wait 20"));
    crate::pictures::check(
        "scores",
        player.does("tap escape; tap escape; tap right; tap enter; click 320 334; wait 20"),
    );
}

/// The one top ten that each game had at first.
const FIRST_TABLE: ScoreTable = ScoreTable::new("", "");

/// The shell's own reader, on a sample as it was frozen.
fn frozen(version: u32, name: &str) -> Files {
    let bytes = fs::read(format!("{SAMPLES}/../v{version}/{name}")).unwrap();
    Files::in_memory(vec![(name.to_string(), bytes)])
}

#[test]
fn the_frozen_best_scores_pace_and_version_2_top_ten_open_whole() {
    let bests = frozen(1, "malware.bests").load_bests("malware");
    let levels = zombie_smash::games::malware_types::data::LEVELS.iter();
    assert_eq!(
        Vec::from_iter(levels.map(|level| bests.get(level.name))),
        [25_740, 29_772, 20_358, 16_790, 20_813, 26_926]
    );
    let mut settings = Settings::default();
    frozen(1, "malware.controls").load_controls(MalwareTypes::INFO, &mut settings);
    assert_eq!(settings.start_options["pace"], "Swift");

    let scores = frozen(2, "malware.scores").load_scores(MalwareTypes::INFO, &FIRST_TABLE).0;
    let line =
        |place: usize| (&scores[place].name[..], scores[place].points, &scores[place].note[..]);
    assert_eq!((scores.len(), line(0)), (10, ("Zoë \"the\" Fox", 26_926, "75 wpm · 94% · 4:28")));
    assert_eq!(line(7), ("", 21_537, "43 wpm · 95% · 5:51"));
}

#[test]
fn a_version_1_top_ten_keeps_every_line_when_it_is_saved_again() {
    let mut files = frozen(1, "horde.scores");
    let old = files.load_scores(Horde::INFO, &FIRST_TABLE);
    files.store_scores(Horde::INFO, &FIRST_TABLE, &old);
    assert_eq!(files.all().next().unwrap().1[8], 2, "it is now version 2");
    assert!(old.0.len() > 1 && files.load_scores(Horde::INFO, &FIRST_TABLE) == old);
}

#[test]
fn the_frozen_garden_unlocks_and_keys_are_all_still_known_by_their_names() {
    let mut profile = Profile::new(Adventure::INFO.achievements);
    frozen(1, "garden.achievements").merge_profile(Adventure::INFO, &mut profile);
    assert!(profile.achievements.counts.into_iter().take(14).eq(1..=14));
    let mut settings = Settings::default();
    frozen(1, "garden.controls").load_controls(Adventure::INFO, &mut settings);
    let keys: String = (0..12).map(|action| settings.keys(0, action)[0].name()).collect();
    assert_eq!(keys, "IJKLZXCVBNMP");
}

#[test]
fn the_frozen_version_2_options_and_controls_and_the_last_name_open_whole() {
    let options = Options { effects_volume: 9, integer_scale: true, ..Options::default() };
    assert_eq!(frozen(2, "options").load_options(), options);
    assert_eq!(frozen(1, "player.name").load_name(), "Łucja Ж");
    let mut settings = Settings::default();
    let pebbles = <zombie_smash::games::space_pebbles::Pebbles as Game>::INFO;
    frozen(2, "pebbles.controls").load_controls(pebbles, &mut settings);
    assert_eq!((settings.keys(0, 3), settings.buttons[3][0].id()), (&[key("x")][..], "North"));
}

#[test]
fn exported_saves_import_elsewhere_and_what_they_replace_is_kept() {
    let folder = folder_with(&[("notes", b"mine")]);
    let succeeds = |call: &str| run(folder.path(), call).status.success();
    let tick = || sim(folder.path(), "zombies --data-dir there --ticks 0")["tick"].clone();
    sim(folder.path(), "zombies --data-dir here --ticks 50");
    sim(folder.path(), "zombies --data-dir there --ticks 70");
    assert!(succeeds("export-saves all.saves --data-dir here"));
    assert!(!succeeds("export-saves notes --data-dir here"));
    assert!(!succeeds("import-saves notes --data-dir there") && tick() == 70);
    assert!(succeeds("import-saves all.saves --data-dir there") && tick() == 50);
    assert!(succeeds("import-saves there/before-import-1.saves --data-dir there") && tick() == 70);
}

#[test]
fn the_frozen_version_1_exported_saves_import_whole() {
    let folder =
        folder_with(&[("old.saves", &fs::read(format!("{SAMPLES}/horde.saves")).unwrap())]);
    assert!(run(folder.path(), "import-saves old.saves --data-dir .").status.success());
    for name in ["options", "horde.scores"] {
        let [imported, sample] =
            [folder.path(), Path::new(SAMPLES)].map(|it| fs::read(it.join(name)));
        assert_eq!(imported.unwrap(), sample.unwrap());
    }
}
