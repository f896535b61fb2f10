//! The loop of a run, and what each wave sends.

use super::*;
use crate::engine::game::{Game, Outcome, Setup};

fn run_at(level: u32) -> Adventure {
    Adventure::new(&Setup { level, ..Setup::usual(Adventure::INFO, 4) })
}

/// Plays on with a hero who cannot be hurt.
fn play(run: &mut Adventure, time: Ticks, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..time {
        run.field.hero.invulnerable = 9;
        run.advance(&command, &mut events);
    }
    events
}

fn idle(run: &mut Adventure, time: Ticks) -> Vec<Event> {
    play(run, time, Command::default())
}

fn kill_elite(run: &mut Adventure) {
    run.field.kill(0, DamageType::Blast, Vec2::X, None);
}

#[test]
fn a_run_starts_with_no_money_two_empty_pots_and_two_slots() {
    let run = run_at(1);
    let RunState { garden, wallet, .. } = &run.state;
    assert_eq!((run.phase, run.wave(), *wallet), (Phase::Fighting, 1, Wallet::default()));

    let plots = [Plot::Potted(Pot::Plain, None), Plot::Bare, Plot::Soil].map(|p| garden.count(p));
    assert_eq!((plots, run.state.slots(), run.state.owned().count()), ([2, 9, 12], 2, 0));
}

#[test]
fn the_opening_plays_only_from_the_menu_and_can_be_skipped() {
    let opening = || Adventure::new(&Setup { from_menu: true, ..Setup::usual(Adventure::INFO, 4) });
    let (mut watched, mut skipped) = (opening(), opening());
    idle(&mut watched, OPENING - 1);
    assert_eq!(watched.status().screen, "opening");
    idle(&mut watched, 1);
    play(&mut skipped, 1, ShopCommand::Continue.into());
    assert!([watched, skipped].iter().all(|run| run.snapshot() == run_at(1).snapshot()));
}

#[test]
fn a_wave_ends_with_its_timer_pays_its_dues_and_the_next_starts_afresh() {
    let mut state = state();
    state.permanent = Attributes::of(&[(Attribute::Income, 7), (Attribute::Sunshine, -30)]);
    pot(&mut state, 0, sprouted(Plant::Sunflower));
    let mut run = Adventure::resume(state);
    play(&mut run, 1, ShopCommand::Continue.into());
    run.field.defenders[0].gone = true;
    idle(&mut run, ticks(35.0) - 1);
    run.field.hero.health = 3;
    run.field.pickups = vec![Pickup { loot: Loot::Silver, worth: 10, position: CORNER, age: 0 }];
    run.field.defenders[1].cooldown = 99;
    let before = run.wallet();
    assert!(run.phase == Phase::Fighting && run.field.zombies.len() == 80);

    idle(&mut run, 1);
    assert_eq!((run.status().screen, run.kills(), run.field.zombies.len()), ("shop", 0, 0));
    assert_eq!(run.wallet(), Wallet { coins: before.coins + 17, sun: before.sun + 25 });
    for (page, screen) in [(Page::Garden, "garden"), (Page::Shop, "shop")] {
        play(&mut run, 1, ShopCommand::Show(page).into());
        assert_eq!(run.status().screen, screen);
    }
    play(&mut run, 1, ShopCommand::Continue.into());
    assert_eq!((run.wave(), run.field.hero.health, run.field.pickups.len()), (3, 20, 0));
}

#[test]
fn zombies_toughen_band_by_band() {
    // A wave, and what it multiplies health, damage, speed and reach by.
    let table = [
        (4, [1.0, 1.0, 1.0, 1.0]),
        (6, [2.0, 1.5, 1.16, 1.6]),
        (9, [9.0, 3.0, 1.4, 1.8]),
        (15, [22.5, 10.0, 1.88, 1.8]),
        (20, [60.0, 20.0, 2.2, 1.8]),
        (22, [110.0, 33.0, 2.2, 1.8]),
    ];
    for (number, expected) in table {
        let Wave { health, damage, speed, reach, .. } = Wave::new(number, Threat::DEFAULT);
        [health, damage, speed, reach]
            .into_iter()
            .zip(expected)
            .for_each(|(a, b)| assert_near(a, b, 1e-4));
    }
    for (earlier, later) in
        (10..30).map(|n| (Wave::new(n, Threat::DEFAULT), Wave::new(n + 1, Threat::DEFAULT)))
    {
        assert!(later.health > earlier.health && later.damage > earlier.damage);
    }
}

#[test]
fn every_wave_sends_its_batches_of_only_the_kinds_met_so_far_and_ends_on_time() {
    use ZombieKind::*;
    #[rustfmt::skip]
    let newcomers = [
        (1, Shambler), (5, Leaper), (6, Crockhead), (7, Bellringer), (8, Bookworm), (9, Kettlehead),
        (11, Drifter), (12, Gatebearer), (13, FrostCart), (14, Bruiser), (16, LobberCart),
    ];
    let totals =
        [78, 84, 90, 96, 90, 78, 72, 78, 72, 96, 90, 90, 105, 120, 216, 150, 165, 180, 195];
    for (number, total) in (1..).zip(totals).chain([(21, 225), (25, 570)]) {
        let (mut run, mut kinds) = (run_at(number), Vec::new());
        while run.phase == Phase::Fighting {
            run.field.zombies.clear();
            for event in idle(&mut run, 1) {
                let Event::Spawned { kind, position } = event else { continue };
                match kind.row().body_type {
                    BodyType::Walker => assert!(position.distance(run.field.hero.position) >= 3.0),
                    _ => assert!(position.x > 19.0),
                }
                kinds.push(kind);
            }
        }
        let elite =
            [(10, Ogre), (15, ElderOgre), (25, ElderOgre)].into_iter().find(|e| e.0 == number);
        let length = match number {
            ..=8 => 1800 + 150 * u64::from(number),
            _ if elite.is_some() => 7200,
            _ => 3600,
        };
        assert_eq!(elite.map(|_| kinds.remove(0)), elite.map(|(_, kind)| kind));
        assert_eq!((kinds.len(), run.tick), (total, length));
        for (first, kind) in newcomers {
            assert_eq!(kinds.contains(&kind), first <= number, "{kind:?} in wave {number}");
        }
        let shamblers = kinds.iter().filter(|&&kind| kind == Shambler).count() as f32;
        assert_near(100.0 * shamblers / total as f32, run.field.wave.shamblers, 15.0);
    }
}

#[test]
fn a_grave_shows_for_a_second_and_cannot_be_hit() {
    let mut run = run_at(1);
    idle(&mut run, RISE - 1);
    assert!(
        run.field
            .zombies
            .iter()
            .all(|zombie| zombie.state == ZombieState::Rising && !zombie.is_targetable())
    );
    idle(&mut run, 1);
    assert_eq!(run.field.zombies.iter().filter(|zombie| zombie.is_targetable()).count(), 6);
}

#[test]
fn the_field_never_holds_more_than_80_and_all_stay_in_bounds() {
    let mut run = run_at(100);
    idle(&mut run, ticks(9.0));
    assert!(run.field.zombies.len() == 80 && run.field.elite().is_some());
    run.field.zombies.iter_mut().for_each(|zombie| zombie.knockback = vec2(-900.0, 900.0));
    idle(&mut run, 3);
    assert!(
        run.field
            .zombies
            .iter()
            .all(|zombie| zombie.position.clamp(Vec2::ZERO, FIELD) == zombie.position)
    );
}

#[test]
fn an_elites_death_leaves_5_seconds() {
    let mut run = run_at(10);
    idle(&mut run, 1);
    kill_elite(&mut run);
    idle(&mut run, ticks(5.0) - 1);
    assert_eq!(run.phase, Phase::Fighting);
    idle(&mut run, 1);
    assert_eq!(run.phase, Phase::Visiting(Page::Shop));
}

#[test]
fn the_boss_wave_lasts_until_he_dies_is_won_once_and_leads_on_to_endless_waves() {
    let mut run = run_at(20);
    idle(&mut run, ticks(130.0));
    kill_elite(&mut run);
    let cleared = idle(&mut run, 200).iter().filter(|&&event| event == Event::WaveCleared).count();
    assert_eq!((run.status().outcome, run.wave(), cleared), (Outcome::Won, 20, 1));
    assert_eq!(
        Adventure::load(2, &run.save().unwrap(), &Setup::usual(Adventure::INFO, 0)).unwrap().wave(),
        21
    );
    let (_, play_on) = run.continuation().unwrap();
    play(&mut run, 2, play_on);
    assert_eq!((run.phase, run.field.wave.number), (Phase::Fighting, 21));
}

#[test]
fn dying_together_with_the_boss_is_one_loss() {
    let mut run = run_at(20);
    idle(&mut run, 1);
    kill_elite(&mut run);
    run.field.hero.health = 0;
    assert!(!idle(&mut run, 99).contains(&Event::WaveCleared));
    assert_eq!((run.status().outcome, run.save()), (Outcome::Lost, None));
}

#[test]
fn after_the_heros_death_zombies_kill_each_other_in_four_hits() {
    let mut run = run_at(9);
    idle(&mut run, ticks(40.0));
    let (crowd, kills) = (run.field.zombies.len(), run.kills());
    run.field.hero.health = 0;
    let events = idle(&mut run, ticks(120.0));
    let brawl_kills =
        events.iter().filter(|&&event| event == Event::Counted(Objective::BrawlKill)).count();
    assert!(crowd > 30 && brawl_kills >= crowd - 1 && run.kills() == kills);

    let mut scene = Scene::unarmed();
    scene.zombie(ZombieKind::Shambler, 1.0, 0.0);
    scene.dummy(ZombieKind::Shambler, 1.6, 0.0);
    scene.field.hero.health = 0;
    assert_eq!(scene.wait(1.0).hits(), [TOUGH / 4]);
}

#[test]
fn boss_fight_opens_a_rich_shop_before_wave_20() {
    let run = Adventure::before_the_boss(RunState::new(1, 0));
    assert_eq!((run.status().screen, run.wave()), ("shop", 20));
    assert_eq!(run.wallet(), Wallet { coins: 30_000, sun: 30_000 });
    assert_eq!(run.state.garden.count(Plot::Potted(Pot::Plain, None)), 12);
}

#[test]
fn each_plant_the_pan_and_the_items_are_credited_with_the_health_that_they_took() {
    let mut state = owning(&[Item::Barrow]);
    state.cleared = 5;
    pot(&mut state, 3, sprouted(Plant::Flytrap));
    pot(&mut state, 4, PottedPlant { slot: Some(0), ..sprouted(Plant::DeathCap) });
    let mut run = Adventure::resume(state);
    let mut totals = [0; 4];
    for _ in 0..2 {
        play(&mut run, 1, ShopCommand::Continue.into());
        let mut events = idle(&mut run, 600);
        events.extend(play(
            &mut run,
            1,
            Command { pick: Some(0), click: Some(Vec2::ZERO), ..Command::default() },
        ));
        let mut left = 0u32;
        while run.phase == Phase::Fighting {
            left = run.field.zombies.iter().map(Zombie::health).sum();
            run.field
                .defenders
                .iter_mut()
                .for_each(|defender| defender.gone |= run.field.time_left == Some(1));
            run.field.shots.retain(|_| run.field.time_left != Some(1));
            events.extend(idle(&mut run, 1));
        }
        let arrived = events.iter().filter_map(|event| match *event {
            Event::Spawned { kind, .. } => {
                Some(Zombie::new(0, kind, SPOT, &run.field.wave).full_health)
            }
            _ => None,
        });
        let plant = |plot| run.state.garden.at(plot).unwrap().damage;
        let dealt = [run.state.pan_damage, run.state.item_damage, plant(3), plant(4)];
        assert_eq!(
            dealt.iter().map(|dealt| dealt.last_wave).sum::<u64>(),
            u64::from(arrived.sum::<u32>() - left)
        );
        for (total, dealt) in totals.iter_mut().zip(dealt) {
            *total += dealt.last_wave;
            assert!(dealt.total == *total && *total > 0);
        }
    }
}
