//! Note patterns to `engine::audio::song::Song` values.
//!
//! `bar NAME` is followed by sixteen steps, or by eight or four that are spread evenly.
//! `song NAME settings` opens a song, and `track SOUND settings : BAR BAR*3` gives it a voice.

use std::collections::BTreeMap;

use crate::{fields, lines_of_words};

const STEPS_PER_BAR: usize = 16;

pub fn translate(text: &str) -> Result<String, String> {
    let mut code = String::from("use crate::engine::audio::song::{Bar, Song, Track};\n");
    let mut bars = vec![[0; STEPS_PER_BAR]];
    let mut numbers = BTreeMap::from([("_", 0)]);
    let mut lines = lines_of_words(text).peekable();
    while let Some(words) = lines.next() {
        match words[..] {
            ["bar", name, ref steps @ ..] => {
                numbers.insert(name, bars.len());
                bars.push(bar(steps).map_err(|error| format!("bar {name}: {error}"))?);
            }
            ["song", name, ref settings @ ..] => {
                let mut tracks = String::new();
                while let Some(track) = lines.next_if(|words| words[0] == "track") {
                    tracks += &track_code(&track[1..], &numbers)?;
                }
                let (name, settings) = (name.to_uppercase(), fields(settings)?);
                code += &format!(
                    "pub static {name}: Song = Song {{ {settings} bars: &BARS, tracks: &[{tracks}] }};\n"
                );
            }
            _ => return Err(format!("cannot read `{}`", words.join(" "))),
        }
    }
    Ok(code + &format!("static BARS: [Bar; {}] = {bars:?};\n", bars.len()))
}

fn bar(steps: &[&str]) -> Result<[u8; STEPS_PER_BAR], String> {
    if !STEPS_PER_BAR.is_multiple_of(steps.len()) {
        return Err(format!("{} steps do not fill a bar evenly", steps.len()));
    }
    let mut bar = [0; STEPS_PER_BAR];
    for (slot, step) in bar.iter_mut().step_by(STEPS_PER_BAR / steps.len()).zip(steps) {
        *slot = note(step).ok_or(format!("`{step}` is not a note"))?;
    }
    Ok(bar)
}

/// `.` lets the last note ring, `-` stops it, `x` is a drum hit and `C#4` is its MIDI number.
fn note(step: &str) -> Option<u8> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"];
    if let Some(code) = [".", "-", "x"].iter().position(|&sign| sign == step) {
        return Some(code as u8);
    }
    let (name, octave) = step.split_at_checked(step.len() - 1)?;
    let semitone = NAMES.iter().position(|&known| known == name)? as u8;
    Some((octave.parse::<u8>().ok()? + 1) * 12 + semitone)
}

fn track_code(words: &[&str], numbers: &BTreeMap<&str, usize>) -> Result<String, String> {
    let colon = words.iter().position(|&word| word == ":").filter(|&at| at > 0);
    let colon = colon.ok_or("a track reads `track SOUND settings : BARS`")?;
    let mut order: Vec<usize> = Vec::new();
    for word in &words[colon + 1..] {
        let (name, times) = word.split_once('*').unwrap_or((word, "1"));
        let number = *numbers.get(name).ok_or(format!("no bar `{name}`"))?;
        let times = times.parse().map_err(|_| format!("cannot read `{word}`"))?;
        order.extend(std::iter::repeat_n(number, times));
    }
    let (sound, settings) = (words[0].to_uppercase(), fields(&words[1..colon])?);
    Ok(format!(
        "Track {{ {settings} order: &{order:?}, ..Track::plain(&super::sounds::{sound}) }},"
    ))
}
