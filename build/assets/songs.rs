//! Note patterns to `engine::audio::song::Song` values.
//!
//! `bar NAME` is followed by sixteen steps, or by eight or four that are spread evenly.
//! `song NAME settings` opens a song, and `track SOUND settings : BAR BAR*3` gives it a voice.

use std::collections::BTreeMap;

use super::Asset;
use super::literal::Literal;
use super::text::Type::{Float, Integer};
use super::text::{I8, Line, Mistake, Schema, lines};

const STEPS_PER_BAR: usize = 16;
const SONG: Schema = &[("bpm", Integer(1, 999))];
const TRACK: Schema = &[("gain", Float), ("pan", Float), ("shift", I8), ("danger", Float)];

type Bar = [u8; STEPS_PER_BAR];

pub fn parse(text: &str, sounds: &[Asset]) -> Result<Vec<Asset>, Mistake> {
    let (mut songs, mut named_bars) = (Vec::new(), BTreeMap::from([("_", Bar::default())]));
    let mut lines = lines(text).peekable();
    while let Some(head) = lines.next() {
        match head.words[..] {
            ["bar", name, ref steps @ ..] => {
                named_bars.insert(name, bar(steps).map_err(|why| head.mistake(why))?);
            }
            ["song", name, ref settings @ ..] => {
                let mut fields = head.settings(settings, SONG)?;
                if fields.is_empty() {
                    return Err(head.mistake("a song needs a tempo, such as bpm=120"));
                }
                let (mut bars, mut tracks) = (Vec::new(), Vec::new());
                while let Some(line) = lines.next_if(|line| line.words[0] == "track") {
                    tracks.push(track(&line, sounds, &named_bars, &mut bars)?);
                }
                fields.push(("bars", Literal::slice(bars.iter().map(Literal::plain))));
                fields.push(("tracks", Literal::slice(tracks)));
                songs.push(Asset { name: name.into(), line: head.number, fields });
            }
            _ => return Err(head.mistake("expected `bar NAME`, or `song NAME` and its tracks")),
        }
    }
    Ok(songs)
}

fn bar(steps: &[&str]) -> Result<Bar, String> {
    if !STEPS_PER_BAR.is_multiple_of(steps.len()) {
        return Err(format!("a bar has 16, 8 or 4 steps, not {}", steps.len()));
    }
    let mut bar = Bar::default();
    for (code, step) in bar.iter_mut().step_by(STEPS_PER_BAR / steps.len()).zip(steps) {
        *code = note(step).ok_or(format!("`{step}` is not a note"))?;
    }
    Ok(bar)
}

/// `.` lets the last note ring, `-` stops it, `x` is a drum hit and `C#4` is its MIDI number.
fn note(step: &str) -> Option<u8> {
    if let Some(code) = [".", "-", "x"].iter().position(|&sign| sign == step) {
        return Some(code as u8);
    }
    let (letter, accidental, octave) = match *step.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&known| known == letter)? as u8;
    let octave = char::from(octave).to_digit(10)? as u8;
    ((octave + 1) * 12 + semitone).checked_add_signed(accidental)
}

/// One track. The bars that it plays are added to `bars`, which are its song's.
fn track(
    line: &Line,
    sounds: &[Asset],
    named_bars: &BTreeMap<&str, Bar>,
    bars: &mut Vec<Bar>,
) -> Result<Literal, Mistake> {
    let halves = Vec::from_iter(line.words[1..].split(|&word| word == ":"));
    let [[instrument, settings @ ..], played @ [_, ..]] = halves[..] else {
        return Err(line.mistake("a track reads `track SOUND settings : BARS`"));
    };
    let sound = sounds.iter().find(|sound| sound.name.eq_ignore_ascii_case(instrument));
    let sound = sound.ok_or(line.mistake(format!("no sound `{instrument}` in this folder")))?;

    let mut order = Vec::new();
    for word in played {
        let (name, times) = word.split_once('*').unwrap_or((word, "1"));
        let bar = named_bars.get(name).ok_or(line.mistake(format!("no bar `{name}` above")))?;
        let times = times.parse().ok().filter(|times| (1..1000).contains(times));
        let times = times.ok_or(line.mistake(format!("`{word}` must repeat 1 to 999 times")))?;
        let index = bars.iter().position(|known| known == bar).unwrap_or_else(|| {
            bars.push(*bar);
            bars.len() - 1
        });
        let index = u8::try_from(index)
            .map_err(|_| line.mistake("a song has at most 256 different bars"))?;
        order.extend(std::iter::repeat_n(Literal::plain(index), times));
    }
    let rust = format!("&super::sounds::{}", sound.constant());
    let mut fields = line.settings(settings, TRACK)?;
    fields.push(("sound", Literal { rust, ..Literal::record("", &sound.fields, "") }));
    fields.push(("order", Literal::slice(order)));
    Ok(Literal::record("Track", &fields, "Track::PLAIN"))
}
