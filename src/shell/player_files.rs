//! The files that players make themselves: replacement sounds, and a game's own kind of file.

use std::any::Any;
use std::hash::BuildHasher;
use std::rc::Rc;

use foldhash::quality::FixedState;

use super::state::ParseCache;
use super::{Shell, every_sound};
use crate::engine::audio::{Cue, wav};
use crate::engine::game::Setup;
use crate::engine::start_option::OptionKind;

/// Only WAV can be read, but whoever tries another format should be told.
const SOUND_EXTENSIONS: [&str; 4] = ["wav", "mp3", "ogg", "flac"];

impl Shell {
    pub(super) fn replace_sounds(&mut self) {
        for path in self.files.list("sounds") {
            let Some((name, extension)) = path["sounds/".len()..].rsplit_once('.') else {
                continue;
            };
            if !SOUND_EXTENSIONS.iter().any(|known| known.eq_ignore_ascii_case(extension)) {
                continue;
            }
            let sound =
                every_sound(self.app.games).find(|sound| sound.name.eq_ignore_ascii_case(name));
            let Some(sound) = sound else {
                self.warn(format!("{path} is not used: no sound has that name"));
                continue;
            };
            let file = self.files.player_file(&path, wav::MAX_MEBIBYTES);
            match file.and_then(|file| wav::read(&file.ok_or("it cannot be found")?)) {
                Ok(clip) => self.cues.push(Cue::Replace(sound, clip)),
                Err(why) => self
                    .warn(format!("{path} cannot be read, so the built-in sound is used: {why}")),
            }
        }
    }

    fn file_option(&self) -> Option<&'static str> {
        let mut options = self.info().start_options.iter();
        options.find(|option| matches!(option.kind, OptionKind::File)).map(|option| option.name)
    }

    /// Whether the command line names the open game's player file.
    pub(super) fn names_player_file(&self) -> bool {
        self.file_option().is_some_and(|option| self.launch.options.contains_key(option))
    }

    pub(super) fn with_player_file(&mut self, setup: Setup) -> Setup {
        let player_file = self.read_player_file(&setup).unwrap_or_else(|why| {
            self.warn(why);
            None
        });
        Setup { player_file, ..setup }
    }

    /// What the game makes of the player's file, if they have one. Its warnings are passed on once.
    pub(super) fn read_player_file(
        &mut self,
        setup: &Setup,
    ) -> Result<Option<Rc<dyn Any>>, String> {
        let Some(file) = self.info().player_file else { return Ok(None) };
        let chosen = self.file_option().and_then(|option| setup.options.get(option));
        let name = chosen.map_or(file.name, String::as_str);
        let shown = self.files.shown_name(name).to_string();
        let not_used = |why| format!("{shown} is not used: {why}");
        let Some(bytes) = self.files.player_file(name, file.max_mebibytes).map_err(not_used)?
        else {
            return Ok(None);
        };
        let key = FixedState::default().hash_one((name, &bytes));
        self.parse_cache.take_if(|cache| cache.key != key);
        if self.parse_cache.is_none() {
            let parsed = (file.parse)(&shown, &bytes).map_err(not_used)?;
            for warning in parsed.warnings.iter().map(|warning| format!("{shown}: {warning}")) {
                // A game with a folder of files has a page to choose from, which shows these.
                if file.folder.is_some() { self.warnings.push(warning) } else { self.warn(warning) }
            }
            self.parse_cache = Some(ParseCache { key, value: parsed.value });
        }
        Ok(self.parse_cache.as_ref().map(|cache| cache.value.clone()))
    }
}
