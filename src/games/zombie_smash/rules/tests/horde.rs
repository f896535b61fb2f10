use super::*;
use crate::engine::geometry::{Disc, Shape};

fn horde(players: usize, level: u32) -> Horde {
    Horde::new(&Setup { players, level, ..Setup::usual(Horde::INFO, 1) })
}

fn run(game: &mut Horde, count: Ticks, intents: [Intent; 2]) -> Vec<Event> {
    let mut events = Vec::new();
    (0..count).for_each(|_| game.advance(&intents, &mut events));
    events
}

/// A run whose player has just picked up `supply`.
fn supplied(supply: Supply) -> Horde {
    let mut game = horde(1, 1);
    game.battle.players[0].body.hp = 50.0;
    game.supplies.crates.push(Crate { at: game.battle.focus(), supply, ticks_left: 9 });
    run(&mut game, 1, [IDLE; 2]);
    game
}

#[test]
fn it_opens_with_three_weapons_and_a_frail_crowd_in_view() {
    let game = horde(1, 1);
    let (battle, view) = (&game.battle, game.view_area());
    assert_eq!(
        (battle.size, battle.walker_stats.hp, battle.walker_stats.damage),
        (vec2(48.0, 27.0), 15.0, 4.0)
    );
    assert_eq!(
        battle.players[0].carried,
        [Weapon::Excalibur, Weapon::Flamethrower, Weapon::Sniper]
    );
    assert!(battle.zombies.iter().filter(|zombie| view.touches(zombie.body.disc())).count() > 200);
}

#[test]
fn more_come_from_out_of_view_up_to_ten_thousand_and_never_overlap() {
    let mut game = horde(1, 40);
    game.battle.players[0].shield = Ticks::MAX;
    for tick in 0..1500 {
        let view = game.view_area();
        for event in run(&mut game, 1, [IDLE; 2]) {
            assert!(
                !matches!(event, Event::ZombieSpawned { at, .. } if view.touches(Disc { at, radius: 0.3 }))
            );
        }
        if tick % 25 == 0 {
            assert_apart_and_inside(&game.battle);
        }
    }
    let in_view =
        game.battle.zombies.iter().filter(|zombie| game.view_area().touches(zombie.body.disc()));
    assert_eq!((game.battle.zombies.len(), in_view.count() > 1800), (10_000, true));
}

#[test]
fn two_players_cannot_leave_the_screen() {
    let mut game = horde(2, 1);
    for _ in 0..900 {
        game.battle.zombies.clear();
        game.battle.end_tick();
        run(
            &mut game,
            1,
            [Intent { walk: -Vec2::ONE, ..IDLE }, Intent { walk: Vec2::ONE, ..IDLE }],
        );
    }
    let view = game.view_area();
    assert!(game.battle.players.iter().all(|p| p.body.at.cmpgt(view.min + 0.4).all() && p.body.at.cmplt(view.max - 0.4).all()));
    assert!(game.battle.players[1].body.at.x - game.battle.players[0].body.at.x > 12.0);
}

#[test]
fn crates_bring_ammunition_health_and_research() {
    let player = |supply| supplied(supply).battle.players.remove(0);
    assert_eq!(player(Supply::Ammo).clips(Weapon::Sniper), Some(15));
    assert_eq!(player(Supply::Health).body.hp, 150.0);
    assert_eq!(player(Supply::Research).value(Trait::Strength), 1.05);
}

#[test]
fn boosts_overwhelm_for_a_while() {
    let swings = |game: &mut Horde| {
        run(game, 60, [ATTACK; 2]).iter().filter(|e| matches!(e, Event::Attacked { .. })).count()
    };
    let mut frenzy = supplied(Supply::Frenzy);
    frenzy.battle.players[0].shield = Ticks::MAX;
    assert_eq!(swings(&mut frenzy), 10);
    run(&mut frenzy, Supply::BOOST, [IDLE; 2]);
    assert_eq!(swings(&mut frenzy), 2);

    let mut juggernaut = supplied(Supply::Juggernaut);
    run(&mut juggernaut, 300, [Intent { walk: Vec2::X, ..IDLE }; 2]);
    assert!(juggernaut.battle.kills() > 15 && juggernaut.battle.players[0].body.hp == 50.0);

    let mut bomb = supplied(Supply::Bomb);
    run(&mut bomb, 40, [IDLE; 2]);
    assert!(bomb.battle.kills() > 200 && bomb.battle.dna.is_empty());
    assert_eq!(bomb.status().score, bomb.battle.kills());
}
