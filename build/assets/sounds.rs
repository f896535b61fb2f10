//! Sound recipes to `engine::audio::synth::Recipe` values.
//!
//! `sound NAME settings` opens a recipe, and each line after it is a layer: a wave and its
//! settings. `mix NAME` pours in the layers of a `layers NAME` block, for sounds that share some.

use std::collections::BTreeMap;

use super::Asset;
use super::literal::Literal;
use super::text::Type::{Float, Integer, Word};
use super::text::{I8, Line, Mistake, Schema, U8, U16, lines};

const WAVES: [&str; 6] = ["Sine", "Triangle", "Square", "Saw", "Noise", "Clicks"];
const RECIPE: Schema = &[
    ("gain", Float),
    ("drive", Float),
    ("detune", Float),
    ("variants", Integer(1, 255)),
    ("loop_ms", U16),
    ("note", U8),
    ("family", Word),
];
const LAYER: Schema = &[
    ("hz", U16),
    ("to_hz", U16),
    ("band", U16),
    ("low", U16),
    ("to_filter", U16),
    ("q", Float),
    ("sweep_ms", U16),
    ("at_ms", U16),
    ("attack_ms", U16),
    ("hold_ms", U16),
    ("decay_ms", U16),
    ("flutter_hz", U16),
    ("strikes", U8),
    ("gap_ms", U16),
    ("stray_ms", U16),
    ("climb", I8),
    ("peak", Float),
];

pub fn parse(text: &str) -> Result<Vec<Asset>, Mistake> {
    let (mut sounds, mut shared) = (Vec::new(), BTreeMap::<&str, Vec<Literal>>::new());
    let mut lines = lines(text).peekable();
    while let Some(head) = lines.next() {
        let mut layers = Vec::new();
        while let Some(line) = lines.next_if(|line| !matches!(line.words[0], "sound" | "layers")) {
            match line.words[..] {
                ["mix", name] => layers.extend_from_slice(
                    shared.get(name).ok_or(line.mistake(format!("no layers `{name}` above")))?,
                ),
                _ => layers.push(layer(&line)?),
            }
        }
        match head.words[..] {
            ["layers", name] => drop(shared.insert(name, layers)),
            ["sound", name, ref settings @ ..] => {
                let mut fields = head.settings(settings, RECIPE)?;
                fields.extend([("name", Literal::plain(name)), ("layers", Literal::slice(layers))]);
                sounds.push(Asset { name: name.into(), line: head.number, fields });
            }
            _ => return Err(head.mistake("expected `sound NAME` or `layers NAME`")),
        }
    }
    Ok(sounds)
}

fn layer(line: &Line) -> Result<Literal, Mistake> {
    let word = line.words[0];
    let Some(wave) = WAVES.iter().find(|wave| wave.eq_ignore_ascii_case(word)) else {
        let known = WAVES.join(", ").to_lowercase();
        return Err(line.mistake(format!("`{word}` is not a wave; try {known}")));
    };
    let mut fields = line.settings(&line.words[1..], LAYER)?;
    fields.push(("wave", Literal { rust: format!("Wave::{wave}"), ..Literal::plain(wave) }));
    Ok(Literal::record("Layer", &fields, "Layer::PLAIN"))
}
