//! The sounds, by measurement.

use zombie_smash::engine::audio::{Cue, Cues};
use zombie_smash::engine::game::Stage;
use zombie_smash::engine::geometry::Vec2;
use zombie_smash::engine::settings::Settings;
use zombie_smash::games::garden_siege::data::ZombieKind;
use zombie_smash::games::garden_siege::rules::{DamageType, Event};

use super::*;

/// A second of the sound of this many kills in one tick.
fn kills(count: usize) -> Vec<f32> {
    let kill = Event::Killed {
        kind: ZombieKind::Shambler,
        position: Vec2::ONE,
        direction: Vec2::X,
        damage_type: DamageType::Blast,
    };
    let (run, mut cues, settings) =
        (Adventure::resume(in_shop()), Cues::default(), Settings::default());
    run.present(&mut run.view(), &vec![kill; count], &mut Stage::new(&settings, &mut cues));
    crate::sound::mixed(cues.drain().filter(|cue| matches!(cue, Cue::Play { .. })).collect(), 1)
}

#[test]
fn two_hundred_kills_at_once_peak_under_minus_1_db_and_are_at_most_6_db_louder_than_one() {
    let [one, many] = [1, 200].map(kills);
    let energy = |samples: &[f32]| samples.iter().map(|sample| sample * sample).sum::<f32>();
    assert!(many.iter().all(|sample| sample.abs() < 0.89));
    assert!(energy(&one) > 1.0 && energy(&many) <= 4.0 * energy(&one));
}
