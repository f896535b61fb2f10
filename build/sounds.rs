//! Sound recipes to `engine::audio::synth::Recipe` values.
//!
//! `sound NAME settings` opens a recipe, and each line after it is a layer: a wave and its
//! settings. `mix NAME` pours in the layers of a `layers NAME` block, for sounds that share some.

use std::collections::BTreeMap;

use crate::{fields, lines_of_words};

pub fn translate(text: &str) -> Result<String, String> {
    let mut code = String::from("use crate::engine::audio::synth::{Layer, Recipe, Wave};\n");
    let mut shared: BTreeMap<&str, String> = BTreeMap::new();
    let mut all = String::new();
    let mut lines = lines_of_words(text).peekable();
    while let Some(head) = lines.next() {
        let mut layers = String::new();
        while let Some(layer) = lines.next_if(|words| !matches!(words[0], "sound" | "layers")) {
            layers += &match layer[..] {
                ["mix", name] => shared.get(name).ok_or(format!("no layers `{name}`"))?.clone(),
                _ => layer_code(&layer)?,
            };
        }
        match head[..] {
            ["layers", name] => drop(shared.insert(name, layers)),
            ["sound", name, ref settings @ ..] => {
                let (constant, settings) = (name.to_uppercase(), fields(settings)?);
                all += &format!("&{constant}, ");
                code += &format!(
                    "pub static {constant}: Recipe = Recipe {{ name: {name:?}, {settings} layers: &[{layers}], ..Recipe::PLAIN }};\n"
                );
            }
            _ => return Err(format!("expected `sound NAME`, found `{}`", head.join(" "))),
        }
    }
    Ok(code + &format!("pub const ALL: &[&Recipe] = &[{all}];\n"))
}

fn layer_code(words: &[&str]) -> Result<String, String> {
    let mut letters = words[0].chars();
    let wave: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    Ok(format!("Layer {{ wave: Wave::{wave}, {} ..Layer::PLAIN }},", fields(&words[1..])?))
}
