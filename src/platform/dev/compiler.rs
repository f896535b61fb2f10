//! Runs the build script again as an asset compiler, so that the program carries no parser.

use std::path::PathBuf;
use std::process::Command;

use serde::Deserialize;

use crate::engine::audio::{Recipe, Song};
use crate::engine::gfx::Drawing;

/// Assets by name.
#[derive(Debug, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Assets {
    pub art: Named<Drawing>,
    pub sounds: Named<Recipe>,
    pub songs: Named<Song>,
}

type Named<T> = Vec<(&'static str, T)>;

/// The assets in `files`, or else the first mistake in them, as `path:line: why`.
pub fn compile(files: &[PathBuf]) -> Result<Assets, String> {
    let output = Command::new(env!("ASSET_COMPILER")).arg("--json").args(files).output();
    let output = output.map_err(|error| format!("cannot run the asset compiler: {error}"))?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim_end().into());
    }
    serde_json::from_slice(output.stdout.leak()).map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::engine::assets::sounds;

    fn mistake_in(name: &str, text: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let files =
            [("first_sounds.txt", "sound drum\n noise"), (name, text)].map(|(name, text)| {
                fs::write(folder.path().join(name), text).unwrap();
                folder.path().join(name)
            });
        compile(&files).unwrap_err().split_once(name).unwrap().1.into()
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        let svg = |body: &str| format!("<svg xmlns='http://www.w3.org/2000/svg'>\n{body}\n</svg>");
        for (name, text, expected) in [
            (
                "a.svg",
                &*svg("<g id='a'>\n<circle r='4' fill='#FF0000'/></g>"),
                ":3: #ff0000 is not",
            ),
            ("a.svg", &svg("<g id='a'>\n<circle r=4/></g>"), ":3: expected a quote"),
            ("a.svg", &svg("<g id='2d'><circle r='4' fill='#d92b34'/></g>"), ":2: the name `2d`"),
            ("sounds.txt", "\u{feff}sound a\r\n\r\n  sin hz=1", ":3: `sin` is not a wave"),
            ("sounds.txt", "sound a\n sine hz=70000", ":2: `hz` must be from 0 to 65535"),
            ("sounds.txt", "// A comment.\nsound a gain=loud", ":2: `gain` must be a number"),
            ("sounds.txt", "sound Drum", ":1: the name `Drum` is already in use"),
            ("songs.txt", "bar a C4 H4 . .", ":1: `H4` is not a note"),
            ("songs.txt", "song s bpm=99\n track flute : _", ":2: no sound `flute`"),
            ("songs.txt", "song s bpm=99\n track drum : verse", ":2: no bar `verse`"),
            ("songs.txt", "song s bpm=99\n track drum :", ":2: a track reads"),
        ] {
            let mistake = mistake_in(name, text);
            assert!(mistake.starts_with(expected), "{mistake}");
        }
    }

    #[test]
    fn a_reloaded_sound_equals_the_compiled_one() {
        let reloaded = compile(&["assets/common/sounds.txt".into()]).unwrap().sounds;
        assert_eq!(reloaded.len(), sounds::ALL.len());
        for ((_, reloaded), compiled) in reloaded.iter().zip(sounds::ALL) {
            assert_eq!(reloaded.render(0).samples, compiled.render(0).samples);
        }
    }
}
