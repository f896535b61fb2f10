use super::*;
use crate::engine::rng::Rng;

#[test]
fn diagonals_are_no_faster_than_straight_lines() {
    let mut scene = Scene::new(&[]);
    assert_near(
        scene.run(60, Intent { walk: Vec2::ONE, ..IDLE }).player().body.at.distance(CENTRE),
        1.0,
        1e-3,
    );
}

#[test]
fn a_tap_turns_a_degree_or_two_and_a_held_key_300_a_second() {
    let mut scene = Scene::new(&[]);
    let (left, right) = (Intent { turn: -1, ..IDLE }, Intent { turn: 1, ..IDLE });
    assert_eq!(scene.run(1, left).player().facing, 359.0);
    assert_eq!(scene.run(5, right).player().facing, 1.0);
    let before = scene.run(10, right).player().facing;
    assert_eq!(scene.run(60, right).player().facing - before, 300.0);
}

#[test]
fn a_player_starts_with_the_basics_and_each_level_at_full_hp() {
    let player = &campaign(1, 1, 1).battle.players[0];
    assert_eq!(
        Trait::ALL.iter().map(|&of| player.value(of)).collect::<Vec<_>>(),
        [1.0, 1.0, 100.0, 10.0]
    );
    assert_eq!((player.body.hp, player.dna, &player.carried[..]), (100.0, 0, &[Weapon::Club][..]));

    let mut scene = Scene::new(&[]);
    (scene.player().body.hp, scene.player().dna) = (5.0, 2);
    scene.clear_level().action(ShopAction::Research(Trait::Hp)).action(ShopAction::Done);
    assert_eq!(scene.player().body.hp, 110.0);
}

#[test]
fn nothing_hurts_a_player_in_a_levels_first_2_seconds() {
    let mut game = campaign(1, 2, 1);
    game.battle.players[0].facing = 0.0;
    game.battle.players[0].acquire(Weapon::Flamethrower);
    game.battle.players[0].carried = vec![Weapon::Flamethrower];
    let mut scene = Scene { game, events: Vec::new() };
    scene.walker(0.75, 0.0);
    assert_eq!(scene.run(119, ATTACK).game.battle.players[1].body.hp, 100.0);
    assert!(scene.run(2, ATTACK).game.battle.players[1].body.hp < 100.0);
}

fn drops_from_2000_kills(luck_steps: &[usize]) -> f32 {
    let mut scene = Scene::at_level(1, luck_steps.len(), &[Weapon::Excalibur]);
    for (player, &steps) in scene.game.battle.players.iter_mut().zip(luck_steps) {
        player.research[Trait::Luck as usize] = steps;
    }
    for _ in 0..2000 {
        scene.dummy(0.5, 0.0, 1.0);
        scene.player().cooldown = 0;
        scene.run(1, ATTACK);
    }
    scene.game.battle.dna.len() as f32
}

#[test]
fn exactly_luck_percent_of_kills_drop_dna_and_two_players_use_their_mean() {
    assert_eq!(drops_from_2000_kills(&[0]), 200.0);
    assert_eq!(drops_from_2000_kills(&[6]), 1000.0);
    assert_eq!(drops_from_2000_kills(&[0, 1]), 210.0);
}

#[test]
fn the_fewest_kills_that_level_1_can_have_always_pay_for_some_research() {
    for seed in 0..1000 {
        let rng = &mut Rng::new(seed);
        let mut bag = DropBag::new(rng);
        let drops = (0..*data::zombie_count(1).start()).filter(|_| bag.draw(10.0, rng)).count();
        assert!(drops as u32 >= data::RESEARCH_PRICES[0]);
    }
}

#[test]
fn dna_goes_to_whoever_walks_over_it_and_the_rest_to_whoever_has_earned_less() {
    let mut scene = Scene::at_level(1, 2, &[]);
    let dna = |scene: &Scene| [0, 1].map(|player| scene.game.battle.players[player].dna);
    scene.game.battle.dna = vec![
        CENTRE + vec2(0.9, 0.0),
        CENTRE + vec2(0.9, 0.5),
        CENTRE + vec2(0.9, 0.6),
        CENTRE + vec2(0.9, 0.7),
    ];
    assert_eq!(dna(scene.run(60, Intent { walk: Vec2::X, ..IDLE })), [1, 0]);
    assert_eq!(dna(scene.clear_level()), [2, 2]);

    let mut scene = Scene::at_level(1, 2, &[]);
    (scene.game.battle.dna, scene.game.battle.players[1].body.hp) = (vec![vec2(3.0, 2.0); 2], 0.0);
    scene.player().earned = 9;
    assert_eq!(dna(scene.clear_level()), [0, 2]);
}

#[test]
fn every_weapon_hurts_the_other_player_unless_friendly_fire_is_off() {
    for (weapon, friendly_fire) in
        Weapon::ALL.iter().copied().flat_map(|weapon| [(weapon, true), (weapon, false)])
    {
        let mut scene = Scene::at_level(1, 2, &[weapon]);
        scene.game.battle.friendly_fire = friendly_fire;
        scene.put(1, 0.4, 0.0);
        let damage = if friendly_fire { scene.player().damage(weapon) } else { 0.0 };
        assert_eq!(
            scene.run(1, ATTACK).run(5, IDLE).game.battle.players[1].body.hp,
            100.0 - damage,
            "{weapon:?}"
        );
        assert_eq!(scene.player().body.hp, 100.0);
    }
}

#[test]
fn a_dead_player_is_out_until_the_next_level() {
    let mut scene = Scene::at_level(1, 2, &[]);
    scene.player().body.hp = 0.0;
    scene.run(30, Intent { walk: Vec2::X, ..ATTACK });
    assert_eq!(
        (scene.attacks(), scene.player().body.at, scene.game.phase),
        (0, CENTRE, Phase::Fighting)
    );
    scene.clear_level().action(ShopAction::Done).action(ShopAction::Done);
    assert_eq!((scene.player().body.hp, scene.game.level.number), (100.0, 2));
}

#[test]
fn when_all_are_dead_the_run_is_lost_and_can_be_retried_from_the_last_shop() {
    let mut scene = Scene::new(&[]);
    scene.player().dna = 5;
    scene.clear_level().action(ShopAction::Buy(Weapon::Katana)).action(ShopAction::Done);
    assert_eq!(
        (scene.run(ticks(120.0), IDLE).game.phase, scene.game.level.number),
        (Phase::Lost, 2)
    );

    let kept = scene.reloaded();
    scene.command(1, Command { carry_on: true, ..Command::default() });
    assert_eq!(kept.snapshot(), scene.game.snapshot());
    assert_eq!((kept.phase, kept.level.number, kept.retries), (Phase::Shopping(0), 1, 1));
    assert_eq!((scene.player().dna, scene.player().weapon()), (5, Weapon::Club));
}

#[test]
fn a_run_that_is_lost_before_any_shop_leaves_no_save() {
    let mut scene = Scene { game: campaign(1, 1, 1), events: Vec::new() };
    assert_eq!(scene.run(ticks(120.0), IDLE).game.phase, Phase::Lost);
    assert!(scene.game.save().is_none() && scene.game.continuation().is_none());
}

#[test]
fn a_run_saved_with_one_player_dead_and_the_other_mid_reload_goes_on_unchanged() {
    let mut game = campaign(3, 2, 9);
    demo::arm(&mut game.battle, &[Weapon::Sniper], &[Weapon::Club]);
    let mut unbroken = Scene { game, events: Vec::new() };
    unbroken.game.battle.players[1].body.hp = 0.0;
    assert!(unbroken.run(280, ATTACK).player().reloading > 0);
    let mut loaded = Scene { game: unbroken.reloaded(), events: Vec::new() };
    assert_eq!(loaded.game.battle.players, unbroken.game.battle.players);
    assert_eq!(loaded.run(900, ATTACK).game.snapshot(), unbroken.run(900, ATTACK).game.snapshot());
}

#[test]
fn easy_halves_the_damage_that_players_take() {
    let mut scene = Scene::new(&[]);
    scene.game.battle.difficulty = data::Difficulty::Easy;
    scene.walker(0.25, 0.0);
    assert_eq!(scene.run(60, IDLE).player().body.hp, 89.5);
    assert_eq!(scene.clear_level().reloaded().battle.difficulty, data::Difficulty::Easy);
}

#[test]
fn a_second_player_may_join_once_which_doubles_the_zombies_to_come_and_survives_a_retry() {
    let (mut scene, join) = (Scene::new(&[]), Command { join: true, ..Command::default() });
    let planned = scene.clear_level().action(ShopAction::Done).game.level.planned;
    let game = &scene.command(2, join).game;
    assert_eq!((game.battle.players.len(), game.level.planned), (2, 2 * planned));
    assert!(game.battle.players[1].invulnerable > ticks(1.9));
    assert_apart_and_inside(&game.battle);
    assert_eq!(scene.run(ticks(120.0), IDLE).game.phase, Phase::Lost);
    assert_eq!(scene.reloaded().battle.players.len(), 2);
}
