//! The sounds, by measurement.

use std::fs;

use tempfile::tempdir;
use zombie_smash::engine::audio::bank::SoundBank;
use zombie_smash::engine::audio::mixer::Mixer;
use zombie_smash::engine::audio::{Clip, Cue, Cues, Recipe, wav};
use zombie_smash::engine::game::{Game, Stage};
use zombie_smash::engine::geometry::{Vec2, heading};
use zombie_smash::engine::settings::Settings;
use zombie_smash::games::zombie_smash::assets::{songs, sounds};
use zombie_smash::games::zombie_smash::data::Weapon;
use zombie_smash::games::zombie_smash::rules::{Event, Hit, Kind};

use crate::harness::{campaign, run, sim, sim_with_warnings};

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn decibels(ratio: f32) -> f32 {
    20.0 * ratio.log10()
}

/// Cracks: 2 ms stretches whose sharp edges are 6 dB over the 6 ms before, and 10 ms from the last.
fn onsets(samples: &[f32], rate: u32) -> usize {
    let edges: Vec<_> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let levels: Vec<_> =
        [0.0; 3].into_iter().chain(edges.chunks(rate as usize / 500).map(rms)).collect();
    let (mut count, mut next) = (0, 0);
    for (at, window) in levels.windows(4).enumerate() {
        if at >= next && window[3] > 2.0 * rms(&window[..3]) && window[3] > peak(&levels) / 10.0 {
            (count, next) = (count + 1, at + 5);
        }
    }
    count
}

/// The share of the energy above 6 kHz, by a plain Fourier transform of each 128 samples.
fn share_above_6_khz(samples: &[f32], rate: u32) -> f32 {
    let turns: Vec<_> = (0..128).map(|n| heading(n as f32 * 360.0 / 128.0)).collect();
    let energy = |bin: usize| -> f32 {
        let of_block = |block: &[f32]| {
            block
                .iter()
                .enumerate()
                .map(|(n, s)| turns[n * bin % 128] * *s)
                .sum::<Vec2>()
                .length_squared()
        };
        samples.chunks(128).map(of_block).sum()
    };
    let energies: Vec<_> = (0..64).map(energy).collect();
    energies[6000 * 128 / rate as usize..].iter().sum::<f32>() / energies.iter().sum::<f32>()
}

#[test]
fn every_variant_of_every_crunch_has_its_onsets_crest_and_body() {
    let crunches: Vec<_> = sounds::ALL
        .iter()
        .filter(|sound| sound.family == "crunch" || sound.name == "bite")
        .collect();
    assert_eq!(crunches.len(), 11);
    for sound in crunches {
        assert!(sound.variants >= 8);
        for variant in 0..sound.variants {
            let Clip { samples, rate } = sound.render(variant);
            // A silent tail would flatter the crest, so it ends at its last sample within 30 dB.
            let heard = samples.iter().rposition(|sample| sample.abs() > 1000).unwrap();
            let samples: Vec<_> =
                samples[..heard].iter().map(|&sample| f32::from(sample)).collect();
            let figures = (
                onsets(&samples, rate),
                decibels(peak(&samples) / rms(&samples)),
                share_above_6_khz(&samples, rate),
            );
            assert!(
                figures.0 >= 6 && figures.1 > 11.0 && figures.2 < 0.1,
                "{} {variant}: {figures:?}",
                sound.name
            );
        }
    }
}

#[test]
fn a_kill_with_either_blade_has_weight_below_200_hz() {
    for sound in [&sounds::KILL_BLADE, &sounds::KILL_EXCALIBUR] {
        let Clip { samples, rate } = sound.render(0);
        let samples: Vec<_> = samples.iter().map(|&sample| f32::from(sample)).collect();
        // A mean over 4 ms is a low-pass filter that stops at 250 Hz.
        let width = rate as usize / 250;
        let lows: Vec<_> =
            samples.windows(width).map(|run| run.iter().sum::<f32>() / width as f32).collect();
        assert!(
            rms(&lows) > 0.35 * rms(&samples),
            "{}: {}",
            sound.name,
            rms(&lows) / rms(&samples)
        );
    }
}

#[test]
fn each_arenas_music_lasts_two_minutes_before_it_repeats() {
    for song in [&songs::GRAVEYARD, &songs::FARM, &songs::STREET, &songs::CRYPT] {
        assert!(
            song.tracks.iter().all(|track| track.order.len() * 240 >= 120 * usize::from(song.bpm))
        );
    }
}

/// The cues that the campaign's view raises for `events`.
fn cues_for(events: &[Event]) -> Vec<Cue> {
    let (game, mut cues) = (campaign(1, 0), Cues::default());
    game.present(&mut game.view(), events, &mut Stage::new(&Settings::default(), &mut cues));
    cues.drain().filter(|cue| matches!(cue, Cue::Play { .. })).collect()
}

/// What a device of this rate would play for `cues`, as left and right samples in turn.
fn mixed_at(rate: u32, cues: Vec<Cue>, seconds: u32) -> Vec<f32> {
    let (mut bank, mut mixer) = (SoundBank::default(), Mixer::new(rate));
    cues.into_iter()
        .filter_map(|cue| bank.message_for(cue))
        .for_each(|message| mixer.handle(message));
    (0..rate * seconds).flat_map(|_| mixer.next_frame()).collect()
}

pub fn mixed(cues: Vec<Cue>, seconds: u32) -> Vec<f32> {
    mixed_at(48_000, cues, seconds)
}

fn hit_by(weapon: Weapon) -> Hit {
    Hit {
        id: 23,
        kind: Kind::Walker,
        at: Vec2::splat(3.0),
        direction: Vec2::X,
        weapon: Some(weapon),
    }
}

#[test]
fn hits_crunch_kills_crunch_harder_and_so_does_a_zombies_blow() {
    let first = |event: Event| -> &'static Recipe {
        cues_for(&[event])
            .iter()
            .find_map(|cue| match cue {
                Cue::Play { sound, .. } if sound.variants >= 8 => Some(*sound),
                _ => None,
            })
            .unwrap()
    };
    for &weapon in Weapon::ALL {
        let (hit, kill) = (Event::ZombieHit(hit_by(weapon)), Event::ZombieKilled(hit_by(weapon)));
        assert_eq!((first(hit).family, first(kill).family), ("crunch", "crunch"));
        assert!(
            rms(&mixed(cues_for(&[kill]), 1)) > 1.4 * rms(&mixed(cues_for(&[hit]), 1)),
            "{weapon:?}"
        );
    }
    assert_eq!(first(Event::PlayerHurt { player: 0, direction: Vec2::X, by: None }).name, "bite");
}

#[test]
fn two_hundred_kills_in_one_tick_do_not_clip_and_are_at_most_6_db_louder_than_one() {
    for &weapon in Weapon::ALL {
        let [one, many] = [1, 200]
            .map(|count| mixed(cues_for(&vec![Event::ZombieKilled(hit_by(weapon)); count]), 1));
        let figures = (decibels(peak(&many)), decibels(rms(&many) / rms(&one)));
        assert!(figures.0 < -1.0 && figures.1 <= 6.0, "{weapon:?}: {figures:?}");
    }
}

#[test]
fn a_sound_has_the_same_pitch_and_length_at_every_device_rate() {
    let tone: Vec<_> = (0..24_000).map(|n| heading(n as f32 * 7.5).y).collect();
    for rate in [44_100, 48_000, 96_000] {
        let sound = &sounds::LEVEL_BEGIN;
        let cues = vec![
            Cue::Replace(sound, Clip::new(&tone, 24_000)),
            Cue::Play { sound, pan: 0.0, pitch: 1.0 },
        ];
        let left: Vec<_> = mixed_at(rate, cues, 2).into_iter().step_by(2).collect();
        let waves = left.windows(2).filter(|pair| pair[0] <= 0.01 && pair[1] > 0.01).count();
        let seconds = left.iter().rposition(|&sample| sample > 0.01).unwrap() as f32 / rate as f32;
        assert!(
            waves.abs_diff(500) <= 2 && (seconds - 1.0).abs() < 0.02,
            "{rate}: {waves} in {seconds} s"
        );
    }
}

#[test]
fn the_music_builds_with_the_danger_and_follows_its_volume() {
    let loudness = |danger, volume| {
        rms(&mixed(vec![Cue::Volumes(1.0, volume), Cue::Music(Some(&songs::GRAVEYARD), danger)], 8))
    };
    assert!(loudness(1.0, 1.0) > 1.15 * loudness(0.0, 1.0));
    assert_eq!(loudness(1.0, 0.0), 0.0);
}

#[test]
fn the_players_own_sound_replaces_ours_and_a_bad_one_gets_a_message() {
    let folder = tempdir().unwrap();
    let played = || {
        hound::WavReader::open(folder.path().join("out.wav"))
            .unwrap()
            .samples()
            .flatten()
            .collect::<Vec<i16>>()
    };
    let call = "zombies --seed 1 --bot --ticks 30 --wav out.wav";
    sim(folder.path(), call);
    let built_in = played();

    assert!(run(folder.path(), "export-sounds data/sounds").status.success());
    let bell = folder.path().join("data/sounds/level_begin.wav");
    fs::write(&bell, "not a sound").unwrap();
    let (_, warning) = sim_with_warnings(folder.path(), &format!("{call} --data-dir data"));
    assert!(
        warning.contains("level_begin.wav cannot be read") && warning.lines().count() == 1,
        "{warning}"
    );

    fs::create_dir_all(folder.path().join("own/sounds")).unwrap();
    let mut file = fs::File::create(folder.path().join("own/sounds/Level_Begin.WAV")).unwrap();
    wav::write(&Clip::new(&[0.9; 44_100], 44_100), &mut file).unwrap();
    sim(folder.path(), &format!("{call} --data-dir own"));
    let mean = |samples: Vec<i16>| {
        samples.iter().map(|&sample| f32::from(sample)).sum::<f32>() / samples.len() as f32
    };
    assert!(mean(built_in).abs() < 300.0 && mean(played()) > 8000.0);
}
