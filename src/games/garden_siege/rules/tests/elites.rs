//! The waves with an elite or the boss.

use super::*;
use crate::engine::rng::Rng;

/// What wave 10 pays a player who kills and collects everything, and the Ogre after this long.
fn takings(seed: u64, ogre_lives: Ticks) -> Wallet {
    let mut state = RunState::new(seed, 9);
    state.permanent[Attribute::Luck] = 40;
    pot(&mut state, 0, sprouted(Plant::Sunflower));
    pot(&mut state, 1, sprouted(Plant::Marigold));
    let mut run = Adventure::resume(state);
    while run.phase == Phase::Fighting {
        run.field.hero.invulnerable = 9;
        run.advance(&Command::default(), &mut Vec::new());
        let field = &mut run.field;
        for index in 0..field.zombies.len() {
            if field.zombies[index].body > 0
                && (!field.zombies[index].is_giant() || field.clock >= ogre_lives)
            {
                field.kill(index, DamageType::Blast, Vec2::X, None);
            }
        }
        field.collect_all(|_| true);
    }
    run.state.wallet
}

#[test]
fn killing_the_ogre_in_2_seconds_pays_more_than_the_whole_wave_would_have() {
    let mean = |ogre_lives| {
        let mut sum = Wallet::default();
        (0..10).for_each(|seed| sum.add(takings(seed, ogre_lives)));
        (sum.coins / 10, sum.sun / 10)
    };
    let [quick, slow, never] = [2.0, 60.0, 999.0].map(|seconds| mean(ticks(seconds)));
    assert!(quick.0 > slow.0 && slow.0 > never.0 && never.0 > 700, "{quick:?} {slow:?} {never:?}");
    assert!(quick.1 > slow.1 && slow.1 > never.1, "{quick:?} {slow:?} {never:?}");
}

#[test]
fn every_fighter_faces_the_boss_with_him_in_reach_so_that_its_tile_does_not_decide() {
    for &plant in Plant::ALL.iter().filter(|plant| plant.row().role == Role::Fighter) {
        let damages = (0..6).map(|seed| {
            let mut state = RunState { cleared: 19, rng: Rng::new(seed), ..state() };
            (0..6).for_each(|plot| pot(&mut state, plot, sprouted(plant)));
            let mut scene = Scene::of(&state).disarmed();
            scene.field.wave.elite = Some(ZombieKind::CryptBaron);
            scene.field.hero.invulnerable = Ticks::MAX;
            let dealt = &scene.wait(10.0).field.damage.plots[..6];
            assert!(dealt.iter().all(|&damage| damage > 0), "{plant:?}");
            dealt.iter().sum::<u64>()
        });
        let damages = Vec::from_iter(damages);
        let (worst, best) = (damages.iter().min().unwrap(), damages.iter().max().unwrap());
        assert!(best * 2 < worst * 3, "{plant:?} {damages:?}");
    }
}

#[test]
fn no_zombie_stands_inside_the_boss() {
    let mut run = Adventure::resume(RunState::new(1, 19));
    run.field.hero.position.x = 16.0;
    let mut carts = 0;
    for _ in 0..ticks(40.0) {
        run.field.hero.invulnerable = 9;
        run.advance(&Command::default(), &mut Vec::new());
        assert!(run.field.zombies[1..].iter().all(|zombie| zombie.position.x <= 17.0));
        carts += run
            .field
            .zombies
            .iter()
            .filter(|zombie| zombie.kind == ZombieKind::LobberCart && zombie.cooldown > 0)
            .count();
    }
    assert!(carts > 0);
}
