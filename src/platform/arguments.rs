//! The command line, read into plain values.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::engine::settings::MAX_SCALE;
use crate::engine::start_option::OptionKind;
use crate::shell::App;
use crate::shell::launch::{Launch, command_line_option, whole_number};
use lexopt::Arg::{Long, Short, Value};

/// What the program has been asked to do.
#[derive(Debug, Default, PartialEq)]
pub enum Subcommand {
    #[default]
    Play,
    Sim,
    Bench,
    ExportSounds(PathBuf),
    ExportSaves(PathBuf),
    ImportSaves(PathBuf),
    /// Only in a development build: the SVG file to show.
    ContactSheet(PathBuf),
    Help,
    Version,
}

/// The whole command line. Each field is the option of the same name.
#[derive(Debug, Default)]
pub struct Arguments {
    pub subcommand: Subcommand,
    pub launch: Launch,
    /// The file that a start option names, and the name that the game reads it under.
    pub player_file: Option<(PathBuf, String)>,
    pub script: Option<PathBuf>,
    pub record: Option<PathBuf>,
    pub data_dir: Option<PathBuf>,
    pub scale: Option<u8>,
    pub fullscreen: bool,
    pub mute: bool,
    pub ticks: Option<u64>,
    pub screenshot: Option<PathBuf>,
    pub wav: Option<PathBuf>,
    pub bodies: Option<usize>,
}

/// Reads the command line, or says what is wrong with it.
pub fn parse(app: &App) -> Result<Arguments, String> {
    let (mut parser, mut arguments) = (lexopt::Parser::from_env(), Arguments::default());
    let mut options = Vec::new();
    while let Some(argument) = parser.next().map_err(|error| error.to_string())? {
        let first_word =
            arguments.subcommand == Subcommand::Play && arguments.launch.game.is_none();
        match argument {
            Short('h') | Long("help") => {
                return Ok(Arguments { subcommand: Subcommand::Help, ..arguments });
            }
            Short('V') | Long("version") => {
                return Ok(Arguments { subcommand: Subcommand::Version, ..arguments });
            }
            Value(word) if first_word && word == "sim" => arguments.subcommand = Subcommand::Sim,
            Value(word) if first_word && word == "bench" => {
                arguments.subcommand = Subcommand::Bench
            }
            Value(word) if first_word && word == "export-sounds" => {
                arguments.subcommand =
                    Subcommand::ExportSounds(path_for(&word, "a folder", &mut parser)?)
            }
            Value(word) if first_word && word == "export-saves" => {
                arguments.subcommand =
                    Subcommand::ExportSaves(path_for(&word, "a file", &mut parser)?)
            }
            Value(word) if first_word && word == "import-saves" => {
                arguments.subcommand =
                    Subcommand::ImportSaves(path_for(&word, "a file", &mut parser)?)
            }
            Value(word) if first_word && word == "sheet" => {
                arguments.subcommand =
                    Subcommand::ContactSheet(path_for(&word, "an SVG file", &mut parser)?)
            }
            Value(word) if arguments.launch.game.is_none() => {
                arguments.launch.game = Some(word.to_string_lossy().into())
            }
            Long(option) => {
                let option = option.to_string();
                arguments.take_option(app, &option, &mut parser)?;
                options.push(option);
            }
            _ => return Err(argument.unexpected().to_string()),
        }
    }
    options.iter().try_for_each(|option| arguments.subcommand.allow(option))?;
    arguments.launch.interactive = arguments.subcommand == Subcommand::Play;
    Ok(arguments)
}

fn path_for(command: &OsStr, what: &str, parser: &mut lexopt::Parser) -> Result<PathBuf, String> {
    let path = parser.value().ok().filter(|path| !path.is_empty());
    path.map(PathBuf::from).ok_or_else(|| format!("{} needs {what}", command.display()))
}

impl Arguments {
    fn take_option(
        &mut self,
        app: &App,
        option: &str,
        parser: &mut lexopt::Parser,
    ) -> Result<(), String> {
        // An empty value is most often a variable that was never set. As a path it would mean here.
        let mut value = || {
            let value = parser.value().ok().filter(|value| !value.is_empty());
            value.ok_or_else(|| format!("--{option} needs a value"))
        };
        let mut text = || value().map(|text| text.to_string_lossy().into_owned());
        let mut number = |range| whole_number(&format!("--{option}"), &text()?, range);
        match option {
            "scale" => self.scale = Some(number(1..=MAX_SCALE.into())? as u8),
            "ticks" => self.ticks = Some(number(0..=u64::MAX)?),
            "bodies" => self.bodies = Some(number(1..=u32::MAX.into())? as usize),
            "script" => self.script = Some(value()?.into()),
            "record" => self.record = Some(value()?.into()),
            "data-dir" => self.data_dir = Some(value()?.into()),
            "screenshot" => self.screenshot = Some(value()?.into()),
            "wav" => self.wav = Some(value()?.into()),
            "fullscreen" => self.fullscreen = true,
            "mute" => self.mute = true,
            _ if self.launch.take_option(option, &mut text)? => {}
            _ => self.take_start_option(app, option, value)?,
        }
        Ok(())
    }

    /// Takes an option that one of the games declares.
    fn take_start_option(
        &mut self,
        app: &App,
        name: &str,
        mut value: impl FnMut() -> Result<OsString, String>,
    ) -> Result<(), String> {
        let mut declared = app.games.iter().filter_map(|game| command_line_option(game.info, name));
        let option = declared.next().ok_or_else(|| format!("there is no option --{name}"))?;
        let text = match (&option.kind, value()?) {
            (OptionKind::File, path) => {
                // The extension is kept, since it may say what kind of file this is.
                let extension = Path::new(&path).extension().and_then(OsStr::to_str);
                let extension =
                    extension.filter(|end| end.bytes().all(|byte| byte.is_ascii_alphanumeric()));
                let stand_in =
                    format!("{name}.{}", extension.unwrap_or("txt").to_ascii_lowercase());
                self.player_file = Some((path.into(), stand_in.clone()));
                stand_in
            }
            (_, text) => text.to_string_lossy().into_owned(),
        };
        self.launch.options.insert(name.to_string(), text);
        Ok(())
    }
}

impl Subcommand {
    /// An option that would do nothing is refused, so that nobody waits for a file in vain.
    fn allow(&self, option: &str) -> Result<(), String> {
        match (option, self) {
            ("bodies", Self::Bench)
            | ("ticks" | "screenshot" | "wav", Self::Sim)
            | ("screenshot", Self::ContactSheet(_))
            | ("data-dir" | "mute", _) => Ok(()),
            ("bodies", _) => Err("--bodies is only for bench".to_string()),
            ("ticks" | "screenshot" | "wav", _) => Err(format!("--{option} is only for sim")),
            (_, Self::Play | Self::Sim) => Ok(()),
            _ => Err(format!("--{option} is only for playing and for sim")),
        }
    }
}
