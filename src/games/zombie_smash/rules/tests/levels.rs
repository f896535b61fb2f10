use super::*;
use crate::engine::rng::Rng;

fn plans(level: u32, players: usize) -> impl Iterator<Item = Level> {
    (0..400).map(move |seed| Level::plan(level, players, &mut Rng::new(seed)))
}

/// A scene whose Head Honcho stands this far east of the middle.
fn with_honcho(x: f32, weapons: &[Weapon]) -> (Scene, u32) {
    let mut scene = Scene::at_level(25, 1, weapons);
    scene.game.level.honcho = Honcho::Here { summon_in: data::SUMMON_PERIOD, owed: 0 };
    let id = scene.add(Kind::Honcho, CENTRE + vec2(x, 0.0), 0);
    (scene, id)
}

#[test]
fn a_level_has_20_to_30_plus_5l_zombies_within_120_seconds_and_twice_as_many_for_two() {
    for (level, players, least, most) in
        [(1, 1, 25, 35), (10, 1, 70, 80), (10, 2, 140, 160), (2000, 1, 10_020, 10_030)]
    {
        let counts: Vec<_> =
            plans(level, players).take(120).map(|plan| plan.spawn_times.len()).collect();
        assert_eq!((counts.iter().min(), counts.iter().max()), (Some(&least), Some(&most)));
    }
    assert!(plans(40, 1).flat_map(|plan| plan.spawn_times).all(|time| time < 7200));
}

#[test]
fn zombies_rise_all_over_the_arena_at_least_a_metre_from_every_player() {
    let mut scene = Scene { game: campaign(1, 2, 30), events: Vec::new() };
    scene.game.battle.players.iter_mut().for_each(|player| player.invulnerable = Ticks::MAX);
    scene.run(3000, IDLE);
    let mut quarters = [0; 4];
    for event in &scene.events {
        if let Event::ZombieSpawned { at, .. } = *event {
            assert!(scene.game.battle.nearest_player(at).unwrap().1.length() >= 1.0);
            quarters[at.cmpgt(CENTRE).bitmask() as usize] += 1;
        }
    }
    assert!(quarters.iter().all(|&count| count > 20), "{quarters:?}");
}

#[test]
fn a_zombie_claws_out_for_07_seconds_before_it_walks() {
    let mut scene = Scene::new(&[]);
    assert!(scene.game.battle.try_spawn(Kind::Walker, vec2(6.0, 2.25), &mut Vec::new()));
    scene.game.battle.end_tick();
    let id = scene.game.battle.last_id;
    assert_eq!(scene.run(42, IDLE).zombie(id).at.x, 6.0);
    assert!(scene.run(1, IDLE).zombie(id).at.x < 6.0);
}

#[test]
fn a_zombie_that_finds_no_free_position_waits_for_one() {
    let mut scene = Scene::new(&[]);
    for at in (0..36 * 20).map(|n| vec2((n % 36) as f32, (n / 36) as f32) * 0.23) {
        scene.add(Kind::Walker, at + 0.05, Ticks::MAX);
    }
    scene.game.level.spawn_times = vec![0];
    assert_eq!(scene.run(100, IDLE).game.level.spawn_times, [0]);
    scene.game.battle.zombies.truncate(1);
    scene.game.battle.end_tick();
    assert_eq!(
        (scene.run(2, IDLE).game.level.spawn_times.len(), scene.game.battle.zombies.len()),
        (0, 2)
    );
}

#[test]
fn a_level_ends_only_when_all_its_zombies_have_come_and_died() {
    let mut scene = Scene::new(&[]);
    scene.game.battle.zombies.clear();
    scene.game.battle.end_tick();
    scene.game.level.spawn_times = vec![50];
    assert_eq!(
        (scene.run(49, IDLE).game.phase, scene.game.battle.zombies.len()),
        (Phase::Fighting, 0)
    );
    assert_eq!(
        (scene.run(1, IDLE).game.phase, scene.game.battle.zombies.len()),
        (Phase::Fighting, 1)
    );
    scene.game.battle.zombies[0].body.hp = 0.0;
    assert!(matches!(scene.run(1, IDLE).game.phase, Phase::Cleared(_)));
}

#[test]
fn the_head_honcho_comes_by_his_formula() {
    for (level, percent) in [(1, 0.0), (20, 0.0), (21, 0.0), (22, 9.1), (31, 50.0), (111, 90.0)] {
        assert_near(data::honcho_percent(level), percent, 0.01);
        let share =
            plans(level, 1).filter(|plan| plan.honcho == Honcho::Coming).count() as f32 / 4.0;
        assert_near(share, percent, if percent == 0.0 { 0.0 } else { 6.0 });
    }
}

#[test]
fn a_level_that_will_have_him_waits_until_he_comes_at_120_seconds() {
    let mut scene = Scene::at_level(31, 1, &[]);
    (scene.game.level.spawn_times, scene.game.level.honcho) = (Vec::new(), Honcho::Coming);
    assert!(scene.run(7199, IDLE).game.battle.honcho().is_none());
    let honcho = scene.run(1, IDLE).game.battle.honcho().unwrap().body;
    assert_eq!((honcho.hp, honcho.radius), (1000.0, 0.22));
}

#[test]
fn he_walks_at_half_speed_and_deals_50_every_2_seconds() {
    let (mut scene, id) = with_honcho(0.895, &[]);
    scene.player().body.hp = 400.0;
    assert_near(scene.run(60, IDLE).zombie(id).at.x, CENTRE.x + 0.395, 1e-3);
    assert_eq!(
        [28, 119, 1].map(|count| scene.run(count, IDLE).player().body.hp),
        [350.0, 350.0, 300.0]
    );
}

#[test]
fn every_10_seconds_he_raises_5_zombies_in_a_circle() {
    let (mut scene, id) = with_honcho(2.5, &[]);
    scene.game.battle.zombies[1].rising = Ticks::MAX;
    scene.player().invulnerable = Ticks::MAX;
    assert_eq!(scene.run(599, IDLE).game.battle.zombies.len(), 2);
    let (centre, raised) = (scene.zombie(id).at, &scene.run(1, IDLE).game.battle.zombies[2..]);
    assert_eq!(raised.len(), 5);
    assert!(
        raised.iter().all(|zombie| (zombie.body.at.distance(centre) - 0.5).abs() < 1e-3
            && zombie.body.hp == 150.0)
    );
    assert_near(
        raised.iter().map(|zombie| zombie.body.at - centre).sum::<Vec2>().length(),
        0.0,
        1e-3,
    );
    assert_eq!(scene.run(600, IDLE).game.battle.zombies.len(), 12);
}

#[test]
fn killing_him_wins_bursts_the_rest_and_the_winners_may_play_on() {
    let (mut scene, _) = with_honcho(0.6, &[Weapon::Excalibur]);
    scene.game.battle.zombies[1].body.hp = 100.0;
    scene.walker(-3.0, 1.0);
    assert_eq!((scene.run(1, ATTACK).game.phase, scene.game.battle.zombies.len()), (Phase::Won, 0));
    scene.command(1, Command { carry_on: true, ..Command::default() }).action(ShopAction::Done);
    assert_eq!((scene.game.phase, scene.game.level.number), (Phase::Fighting, 26));
}

#[test]
fn dying_on_the_tick_that_he_dies_is_a_win_and_nothing_else() {
    let (mut scene, _) = with_honcho(0.6, &[Weapon::Excalibur]);
    (scene.game.battle.zombies[1].body.hp, scene.player().body.hp) = (1.0, 1.0);
    scene.walker(-0.25, 0.0);
    scene.run(27, IDLE).run(30, ATTACK);
    assert_eq!((scene.player().body.hp, scene.game.phase), (0.0, Phase::Won));
    assert_eq!(scene.count(|event| matches!(event, Event::Won | Event::Lost)), 1);
}

#[test]
fn he_rises_far_from_the_player_behind_his_guard_and_summons_five_at_once() {
    for (seed, x) in [(1, -2.0), (2, 2.0)] {
        let mut scene = Scene { game: campaign(seed, 1, 999), events: Vec::new() };
        scene.game.level =
            Level { clock: data::GUARD_DUE - 1, honcho: Honcho::Coming, ..Level::cleared(30) };
        scene.game.level.spawn_times = vec![data::GUARD_DUE; 40];
        scene.put(0, x, 0.0);
        let battle = &scene.run(data::LEVEL_LENGTH - data::GUARD_DUE + 1, IDLE).game.battle;
        let honcho = battle.honcho().unwrap().body.at;
        assert!(honcho.distance(battle.players[0].body.at) > 4.5);
        let in_front = battle.guards().filter(|guard| (guard.body.at.x - honcho.x) * x > 1.0);
        assert!(battle.guards().count() == 45 && in_front.count() > 25);
    }
}

#[test]
fn nothing_hurts_or_moves_him_until_his_entrance_is_over_and_his_guard_is_dead() {
    let (mut scene, id) = with_honcho(0.6, &[Weapon::Excalibur]);
    scene.game.battle.zombies[1].rising = data::ENTRANCE;
    let before = *scene.zombie(id);
    assert_eq!(*scene.run(data::ENTRANCE, ATTACK).zombie(id), before);

    scene.add(Kind::Guard, vec2(2.0, 2.0), Ticks::MAX);
    assert_eq!(scene.run(30, ATTACK).zombie(id).hp, 1000.0);
    assert_eq!(scene.count(|event| matches!(event, Event::Deflected { .. })), 7);
    scene.game.battle.zombies[2].body.hp = 0.0;
    assert_eq!(scene.run(1, ATTACK).zombie(id).hp, 900.0);
}
