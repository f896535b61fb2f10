use super::*;
use crate::engine::profile::Profile;
use crate::games::zombie_smash::data::Weapon::*;

/// The achievements that a scene's events earn, on top of `counts`.
fn earned(scene: &Scene, counts: [u64; 9]) -> Vec<&'static str> {
    let mut profile = Profile::new(Campaign::INFO.achievements);
    profile.achievements.counts = counts.to_vec();
    scene.game.update_profile(&scene.events, &mut profile);
    profile.achievements.earned.iter().map(|achievement| achievement.name).collect()
}

fn one_kill(weapon: Weapon) -> Scene {
    let mut scene = Scene::new(&[weapon]);
    scene.dummy(0.4, 0.0, 1.0);
    scene.run(1, ATTACK);
    scene
}

#[test]
fn kills_earn_four_achievements_each_once() {
    let table = [
        (1, "First blood!"),
        (100, "Novice Exterminator"),
        (1000, "Professional Pest Control"),
        (100_000, "Planet Cleanser"),
    ];
    let after = |kills: u64| {
        earned(&one_kill(Club), [kills - 1, kills - 1, kills - 1, kills - 1, 0, 0, 0, 0, 0])
    };
    for (kills, name) in table {
        assert_eq!((after(kills), after(kills + 1)), (vec![name], vec![]));
    }
}

#[test]
fn the_thousandth_kill_with_excalibur_earns_once_and_future() {
    let counts = [1, 1, 1, 1, 999, 0, 0, 0, 0];
    assert_eq!(
        (earned(&one_kill(Excalibur), counts), earned(&one_kill(Katana), counts)),
        (vec!["Once and Future"], vec![])
    );
}

#[test]
fn one_player_holding_300_dna_earns_penny_pincher() {
    for (dna, expected) in [(298, vec![]), (299, vec!["Penny Pincher"])] {
        let mut scene = Scene::at_level(1, 2, &[]);
        scene.game.battle.players.iter_mut().for_each(|player| player.dna = dna);
        scene.game.battle.dna.push(CENTRE);
        assert_eq!(earned(scene.run(1, IDLE), [0; 9]), expected);
    }
}

#[test]
fn killing_the_other_player_earns_traitor_but_a_zombie_doing_it_does_not() {
    for (intent, expected) in [(ATTACK, vec!["Traitor!"]), (IDLE, vec![])] {
        let mut scene = Scene::at_level(1, 2, &[]);
        scene.put(1, 0.5, 0.0);
        scene.walker(0.75, 0.0);
        scene.game.battle.players[1].body.hp = 1.0;
        assert_eq!(earned(scene.run(30, intent), [0; 9]), expected);
        assert!(!scene.game.battle.players[1].body.alive());
    }
}

#[test]
fn five_at_once_earn_nice_hit_or_flame_on_and_four_do_not() {
    let bunch = [(0.25, 0.11), (0.25, -0.11), (0.5, 0.22), (0.5, 0.0), (0.5, -0.22)];
    let line = [0.5, 1.0, 1.5, 2.0, 2.5].map(|x| (x, 0.0));
    for (weapon, positions, name) in [
        (Club, bunch, "Nice hit!"),
        (Sniper, line, "Nice hit!"),
        (Flamethrower, bunch, "Flame on!"),
    ] {
        for (count, expected) in [(4, vec![]), (5, vec![name])] {
            let mut scene = Scene::new(&[weapon]);
            positions[..count].iter().for_each(|&(x, y)| _ = scene.dummy(x, y, 999.0));
            assert_eq!(earned(scene.run(30, ATTACK), [0; 9]), expected, "{weapon:?}");
        }
    }
}
