//! Gardeners, Threats, and the first waves.

use super::*;

fn as_gardener(gardener: Gardener) -> RunState {
    let mut state = RunState::new(1, 0);
    state.equip(gardener);
    state
}

#[test]
fn each_gardener_starts_with_a_kit_that_is_ready_and_two_empty_pots() {
    let kits = Gardener::ALL.iter().map(|&gardener| {
        let state = as_gardener(gardener);
        assert_eq!(state.garden.count(Plot::Potted(Pot::Plain, None)), 2);
        let field = Field::new(&state);
        (field.defenders.len() - 1, field.cards.iter().flatten().count(), field.hero.health)
    });
    assert_eq!(Vec::from_iter(kits), [(1, 0, 25), (1, 0, 20), (2, 0, 20), (0, 2, 15)]);
}

#[test]
fn each_gardener_has_a_strength_and_a_weakness() {
    use Attribute::*;
    let points = |gardener, attribute| {
        let mut state = as_gardener(gardener);
        state.permanent[attribute] += 20;
        state.attributes()[attribute]
    };
    assert_eq!([Health, Speed].map(|attribute| points(Gardener::Farmer, attribute)), [45, 10]);
    assert_eq!([Strength, Luck].map(|attribute| points(Gardener::Cook, attribute)), [42, 15]);
    assert_eq!((points(Gardener::Botanist, PanPower), points(Gardener::Sapper, Health)), (10, 30));
    assert_eq!(as_gardener(Gardener::Botanist).cost(ShopCommand::Grow(0, 0)).sun, 8);

    let mut scene = Scene::of(&as_gardener(Gardener::Sapper));
    scene.field.cards[0].as_mut().unwrap().cooldown = ticks(5.0);
    scene.statue(ZombieKind::Shambler, 1.0, 0.0);
    assert_eq!(scene.wait(0.5).field.card(0).unwrap().cooldown, ticks(4.0));
}

#[test]
fn each_threat_is_harder_than_the_last_and_every_newcomer_is_announced() {
    for pair in Threat::ALL.windows(2) {
        let [lower, higher] = [pair[0], pair[1]].map(|threat| Wave::new(12, threat));
        assert!(lower.health < higher.health && lower.damage < higher.damage);
    }
    let first_leaper = |&threat| {
        (1..).find(|&wave| Wave::new(wave, threat).newcomer() == Some(ZombieKind::Leaper)).unwrap()
    };
    assert_eq!(Vec::from_iter(Threat::ALL.iter().map(first_leaper)), [5, 5, 4, 3, 2]);
    for &threat in Threat::ALL {
        let newcomers = (1..=20).filter_map(|wave| Wave::new(wave, threat).newcomer());
        assert!(newcomers.eq(Wave::new(20, threat).kinds()));
    }
}

#[test]
fn the_first_wave_cannot_be_passed_by_standing_still() {
    for seed in 0..10 {
        let mut state = RunState::new(seed, 0);
        state.equip(Gardener::Farmer);
        let mut run = Adventure::resume(state);
        while run.phase == Phase::Fighting {
            run.advance(&Command::default(), &mut Vec::new());
        }
        assert_eq!(run.phase, Phase::Lost, "seed {seed}");
    }
}

#[test]
fn a_hurried_wave_plays_out_exactly_the_same_in_half_the_time_until_wave_10() {
    let play = |cleared, toggle_hurry| {
        let mut state = RunState::new(1, cleared);
        state.permanent[Attribute::Health] = 90_000;
        pot(&mut state, 0, sprouted(Plant::Sunflower));
        let (mut run, mut events) = (Adventure::resume(state), Vec::new());
        while run.phase == Phase::Fighting {
            run.advance(
                &Command {
                    walk: Vec2::ONE,
                    toggle_hurry: toggle_hurry && run.tick == 0,
                    ..Command::default()
                },
                &mut events,
            );
        }
        (run.tick, events)
    };
    let (time, events) = play(2, false);
    assert!(play(2, true) == (time / 2, events));
    assert_eq!(play(10, true).0, play(10, false).0);
}
