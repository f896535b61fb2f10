//! Saves, unlocks and the player's own items.

use std::fs;

use serde_json::json;
use zombie_smash::engine::game::Outcome;
use zombie_smash::engine::profile::Profile;
use zombie_smash::engine::rng::Rng;
use zombie_smash::games::garden_siege::data::*;
use zombie_smash::games::garden_siege::rules::{DamageDealt, Event, Offer};
use zombie_smash::shell::files::Files;

use super::*;
use crate::harness::sim_with_warnings;

#[test]
fn the_first_format_opens_whole() {
    let state = unsealed(include_bytes!("../../../saves/v1/garden.run")).unwrap();
    let RunState {
        seed, tick, cleared, kills, wallet, track, visit, garden, unlock_counts, ..
    } = &state;
    assert_eq!((*seed, *tick, *cleared, *kills, *track), (77, 45_678, 12, 901, 2));
    assert_eq!(
        (*wallet, state.rng.state()),
        (Wallet { coins: 345, sun: 6789 }, 0x0123_4567_89ab_cdef)
    );
    assert_eq!(state.permanent.0, [-7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(
        [Unlock::Stepladder, Unlock::Barrow, Unlock::SirenOrchid]
            .map(|u| unlock_counts[u as usize]),
        [1, 9, 14]
    );
    assert_eq!(
        visit.seeds,
        [Some(Plant::DeathCap), None, Some(Plant::PeaPipe), Some(Plant::Clover)]
    );
    assert_eq!([visit.paid_rerolls, visit.free_rerolls, visit.clock, visit.yields], [3, 1, 500, 2]);
    assert_eq!(garden.waiting, [Plant::DoublePod, Plant::Cattail]);

    // It holds every item, each as many times as its place in the table, and then one of the player's.
    let names =
        Vec::from_iter(state.owned().map(|entry| format!("{} {}", entry.owned, entry.name)));
    assert_eq!(
        [0, 16, 37, 59, 60].map(|n| &names[n]),
        ["1 Jawbone", "17 Gemstone", "38 Water Pot", "60 Speakers", "2 Bötte"]
    );
    let own = state.on_shelf(3).unwrap();
    assert_eq!(
        (&*own.id, own.rarity, own.price, own.limit),
        ("boots", Rarity::Purple, 99, Some(5))
    );
    assert_eq!(
        (own.icon, own.effect, own.bonuses[Attribute::Speed]),
        (Item::Hobnails, Some(Item::Mallet), 12)
    );
    assert_eq!(state.on_shelf(0).unwrap().built_in, Some(Item::Daisy));

    let empty =
        [Plot::Potted(Pot::Plain, None), Plot::Potted(Pot::Water, None), Plot::Bare, Plot::Soil];
    assert_eq!(garden.plots[20..], empty);
    assert_eq!(garden.plots[19], Plot::Potted(Pot::Water, Some(PottedPlant::seed(Plant::Lotus))));
    let described = garden.sprouted().map(|(_, potted)| {
        let traits = potted.trait_levels().iter().map(|&(plant_trait, level)| match plant_trait {
            Trait::Grows(stat, _) => format!(" {stat:?} {level}"),
            Trait::Grants(attribute) => format!(" +{attribute:?} {level}"),
        });
        format!("{:?} {:?}{}\n", potted.plant, potted.slot, String::from_iter(traits))
    });
    assert_eq!(String::from_iter(described), FIRST_GARDEN);
}

#[test]
fn the_first_format_is_a_farmer_with_no_kit_and_the_second_opens_whole() {
    let mut expected = unsealed(include_bytes!("../../../saves/v1/garden.run")).unwrap();
    assert_eq!((expected.gardener, expected.threat), (Gardener::Farmer, Threat::Steady));

    // The second sample is the first, with everything that is new filled in.
    (expected.gardener, expected.threat, expected.head_start) =
        (Gardener::Botanist, Threat::Grim, true);
    expected.visit.locked = vec![Offer::Item(3), Offer::Seed(2)];
    expected.pan_damage = DamageDealt { last_wave: 1, total: 2 };
    expected.item_damage = DamageDealt { last_wave: 3, total: 4 };
    expected.garden.at_mut(0).unwrap().damage = DamageDealt { last_wave: 5, total: 6 };
    let second = unsealed(include_bytes!("../../../saves/v2/garden.run")).unwrap();
    assert_eq!(Adventure::resume(second).snapshot(), Adventure::resume(expected).snapshot());
}

#[test]
fn a_released_best_score_is_still_the_adventure_s() {
    let file = ("garden.bests".into(), include_bytes!("../../../saves/v1/garden.bests").to_vec());
    let key = Adventure::resume(in_shop()).ranking().best.unwrap();
    assert_eq!(Files::in_memory(vec![file]).load_bests("garden").get(key), 1045);
}

const FIRST_GARDEN: &str = "\
PeaPipe None Speed 10 Reach 0 Splash 1
FrostPod None SlowTime 10 Speed 1 Slow 1
ButtonCap None Size 300 Speed 2 Extra 1
Cattail None +Regeneration 10 Pierce 3 CriticalPower 1
CornSlinger None StunTime 10 +Health 4 Butter 1
FairyRing None Twice 10 CriticalPower 5 Critical 1
Flytrap None Mouthful 10 ToCoin 6 ToSun 1
IronThistle None Vehicles 10 SlowTime 7 +Adrenaline 1
Marigold None Diamond 10 +Luck 8 Gold 1
LodestoneMoss None Haul 10 +Luck 9 Pay 1
Clover None Drag 10 Wind 0 WindRegeneration 1
LanternLily None HeroPanPower 10 HeroAttackSpeed 1 Regeneration 1
EmberBush None PeaSpeed 10 PeaDamage 2 PeaSplash 1
SirenOrchid None Again 10 +Luck 3 Attacks 1
DecoyOak None Explode 10 Chance 4 Thorns 1
Pumpkin None Slice 10 +Regeneration 5 Restore 1
CoffeeBush None +Strength 10 +AttackSpeed 6 +Speed 1
Snowdrop Some(7) HeroAttackSpeed 10 +Regeneration 7 StunTime 1
DeathCap Some(0) +Adrenaline 10 GiantBonus 8 SunCost 1
";

#[test]
fn quitting_in_the_shop_or_in_a_wave_gives_back_the_same_shop() {
    let mut player = continuing(well_off());
    player.does("click 60 346; wait 20; click 570 346; wait 20; click 570 346");
    let before = saved(&player);
    assert_eq!((before.visit.paid_rerolls, before.wallet.coins), (1, 193));
    assert_eq!(player.does("wait 300").0.screen(), "play");
    let mut player = player.relaunch("garden");
    let shop =
        |e: RunState| (e.wallet, e.reroll_price(), e.rng.state(), e.visit.seeds, e.items, e.garden);
    assert!(player.0.screen() == "shop" && shop(saved(&player)) == shop(before));
    assert_eq!(player.does("wait 1").report()["state"]["coins"], 193);
}

#[test]
fn death_deletes_the_save_and_the_brawl_behind_the_results_counts_towards_an_unlock() {
    let mut player = continuing(RunState { cleared: 11, ..in_shop() });
    let counted = |player: &Player| file(player, "garden.achievements");
    player.does("click 570 346; wait 20; click 570 346").reaches("results");
    assert_eq!(file(&player, "garden.run"), None);
    let at_first = counted(&player);
    player.does("wait 1200");
    assert_ne!(counted(&player.relaunch("")), at_first);
}

#[test]
fn however_boss_fight_goes_the_adventures_save_and_unlocks_stay_as_they_were() {
    let (adventure, mut rng, mut outcomes) = (sealed(well_off()), Rng::new(1), Vec::new());
    for seed in 0..6 {
        let files = vec![("garden.run".into(), adventure.clone())];
        let words = format!("garden-boss --seed {seed} {}", if seed < 2 { "--bot" } else { "" });
        let mut player = Player::with_files(&words, files);
        for _ in 0..if seed < 2 { 0 } else { 40 } {
            let (x, y) = (rng.whole(0..=639), rng.whole(26..=330));
            player.does(&format!("click {x} {y}"));
        }
        player.does("wait 20; click 115 12; wait 20; click 570 346; wait 30");
        // Some quit in the wave. The rest see it out, and then start again.
        if seed < 4 {
            outcomes.push(player.reaches("results").0.status().unwrap().outcome);
            // New run is the second button, and so is the answer to its question.
            let again = player.does(&["wait 60; tap right; tap enter"; 2].join(";")).report();
            assert_eq!(
                (&again["game"], &again["state"]["sun"]),
                (&json!("garden-boss"), &json!(30_000))
            );
        }
        let player = player.relaunch("");
        assert_eq!(file(&player, "garden.run").as_ref(), Some(&adventure));
        assert_eq!(file(&player, "garden.achievements"), None);
    }
    assert!(outcomes.contains(&Outcome::Won) && outcomes.contains(&Outcome::Lost));
}

#[test]
fn the_manuals_items_load_as_an_editor_saves_them_and_a_mistake_never_stops_the_game() {
    let manual = include_str!("../../../docs/games/garden-siege.md");
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (text, names, warning) in [
        (format!("\u{feff}{}", example.replace('\n', "\r\n")), json!(["Boots", "Rolling Pin"]), ""),
        (example.replace("SPD", "ZIP"), json!(["Rolling Pin"]), "item 1 is skipped"),
        (example.replace("},", "}"), json!([]), "at line"),
    ] {
        fs::write(folder.path().join("items.json"), text).unwrap();
        let (report, warnings) = sim_with_warnings(folder.path(), "garden --ticks 5 --data-dir .");
        assert_eq!(report["state"]["custom_items"], names);
        assert!(
            warnings.contains(warning) && warnings.is_empty() == warning.is_empty(),
            "{warnings}"
        );
    }
}

#[test]
fn a_continued_run_may_offer_what_was_unlocked_in_a_wave_that_was_quit() {
    let mut start = RunState { cleared: 9, ..in_shop() };
    [Attribute::Strength, Attribute::Range]
        .into_iter()
        .for_each(|attribute| start.permanent[attribute] = 9000);
    let mut player = continuing(start);
    player.does("click 570 346; wait 20; click 570 346; wait 200");
    assert!(saved(&player).is_locked(Reward::Item(Item::Mallet)));
    let state = saved(player.relaunch("garden").does("click 60 346"));
    assert!(state.cleared == 9 && !state.is_locked(Reward::Item(Item::Mallet)));
}

#[test]
fn boss_fight_is_retried_with_the_same_build_and_fresh_luck() {
    let mut player = Player::launch("garden-boss --seed 1");
    let build = |player: &Player| {
        ["plants", "items", "coins", "sun"].map(|name| player.report()["state"][name].clone())
    };
    player.does("click 60 100; click 60 250; wait 20; tap f; wait 2; tap space; wait 2; tap space");
    let before = build(&player);
    let times = [(); 2].map(|()| {
        let time = player.does("tap f").reaches("results").report()["tick"].clone();
        assert_eq!(player.does("wait 60; tap enter; wait 30").0.screen(), "garden");
        assert_eq!(build(&player), before);
        time
    });
    assert!(times[0] != times[1] && before[1] != json!([]));
}

#[test]
fn boss_fight_s_first_shelf_may_hold_unlocked_and_custom_items() {
    let text = br#"[{"id":"a","name":"A","rarity":"blue"}]"#;
    let parsed = (Adventure::INFO.player_file.unwrap().parse)("items.json", text).unwrap();
    let mut setup =
        Setup { mode: 1, player_file: Some(parsed.value), ..Setup::usual(Adventure::INFO, 0) };
    setup.profile.achievements.counts.fill(100);
    let shops =
        Vec::from_iter((0..200).map(|seed| Adventure::new(&Setup { seed, ..setup.clone() }).state));
    assert!(shops.iter().any(|shop| shop.items.last().unwrap().shelf.is_some()));
    assert!(shops.iter().any(|shop| shop.visit.seeds.contains(&Some(Plant::SirenOrchid))));
}

#[test]
fn wins_unlock_gardeners_and_threats_but_not_in_boss_fight_or_with_a_head_start() {
    let unlocked = |profile: &Profile| {
        let options = Adventure::INFO.start_options.iter().filter_map(|option| option.choices());
        Vec::from_iter(options.map(|choices| {
            (0..choices.count).filter(|&index| (choices.lock)(index, profile).is_none()).count()
        }))
    };
    let usual = Setup::usual(Adventure::INFO, 1);
    let mut profile = usual.profile.clone();
    for setup in [Setup { mode: 1, ..usual.clone() }, Setup { head_start: true, ..usual.clone() }] {
        Adventure::new(&setup).update_profile(&[Event::Won], &mut profile);
    }
    assert_eq!(unlocked(&profile), [1, 2]);
    for (threat, expected) in [(1, [2, 2]), (2, [3, 3]), (3, [4, 4]), (4, [4, 5])] {
        let setup = usual.clone().with(Adventure::INFO.start_option("threat").unwrap(), threat);
        Adventure::new(&setup).update_profile(&[Event::Won], &mut profile);
        assert_eq!(unlocked(&profile), expected);
    }
}
