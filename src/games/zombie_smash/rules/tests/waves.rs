use super::*;
use crate::engine::rng::Rng;

#[test]
fn zombies_come_in_three_to_five_growing_waves_of_a_few_seconds_each() {
    let mut counts = Vec::new();
    for seed in 0..60 {
        let level = Level::plan(10, 1, &mut Rng::new(seed));
        let size = |&start: &Ticks| {
            level
                .spawn_times
                .iter()
                .filter(|time| (start..start + ticks(5.0)).contains(time))
                .count()
        };
        let sizes: Vec<_> = level.wave_starts.iter().map(size).collect();
        assert!(sizes.is_sorted() && sizes.iter().sum::<usize>() == level.planned as usize);
        counts.push(sizes.len());
    }
    assert_eq!((counts.iter().min(), counts.iter().max()), (Some(&3), Some(&5)));
}

#[test]
fn each_wave_is_announced_and_an_empty_arena_waits_under_2_seconds_with_no_key_held() {
    for (seed, level) in [(1, 1), (2, 9), (3, 200)] {
        let (mut scene, mut waited) =
            (Scene { game: campaign(seed, 1, level), events: Vec::new() }, 0);
        while scene.game.phase == Phase::Fighting {
            waited = if scene.game.battle.zombies.is_empty() { waited + 1 } else { 0 };
            assert!(waited < ticks(2.0));
            scene.game.battle.zombies.iter_mut().for_each(|zombie| zombie.body.hp = 0.0);
            scene.run(1, IDLE);
        }
        let later_waves = scene.game.level.wave_starts.len() - 1;
        assert_eq!(scene.count(|event| *event == Event::WaveBegan), later_waves);
    }
}
