//! The shell with its files attached: the data folder, a script to play and a recording to write.
//! The window and `sim` both run one of these.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use crate::engine::game::Demo;
use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::shell::files::{Files, text_of};
use crate::shell::launch::Launch;
use crate::shell::recording::{self, Recording};
use crate::shell::script::{self, Script, Step};
use crate::shell::{Entry, Origin, Shell};

use super::Failure;
use super::arguments::Arguments;
use super::cannot_write;
use super::disk::{self, Folder};
use super::output::{self, Kind, Output};

/// One sitting at the program.
pub struct Session {
    pub shell: Shell,
    /// The data folder, if this session stores anything.
    folder: Option<PathBuf>,
    /// The files that it reads, which no output may replace.
    inputs: Vec<PathBuf>,
    script: Option<Script>,
    recording: Option<(Recording, Output, PathBuf)>,
    /// What went wrong without stopping play. The program ends with it.
    failure: Option<String>,
}

impl Session {
    /// Opens the shell as the command line asks.
    pub fn open(catalog: &'static [Entry], arguments: &Arguments) -> Result<Self, Failure> {
        let game = arguments.launch.check(catalog).map_err(Failure::Usage)?;
        let games = game.map_or(catalog, |game| &catalog[game..=game]);
        let mut script = arguments.script.as_deref().map(read_script).transpose()?;
        let replay = script
            .as_mut()
            .and_then(|script| Some((script.launch.clone()?, std::mem::take(&mut script.files))));
        let (launch, files, folder) = match replay {
            Some((launch, files)) => (launch, Files::in_memory(files), None),
            None => {
                // The standard library seeds its hash maps from the system's own randomness.
                let launch =
                    Launch { luck: RandomState::new().hash_one(0), ..arguments.launch.clone() };
                let (mut files, folder) = open_files(arguments);
                arguments.words.iter().try_for_each(|path| pin_words(path, games, &mut files))?;
                if arguments.record.is_some() {
                    pin_own_files(catalog, &mut files);
                }
                (launch, files, folder)
            }
        };
        let start = arguments.record.as_ref().map(|_| launch.clone());
        let mut shell = Shell::new(catalog, launch, files).map_err(Failure::Usage)?;
        if let (Some(path), Some(why)) = (&arguments.words, &shell.own_file_refusal) {
            return Err(Failure::Other(format!("cannot use {}: {why}", path.display())));
        }
        if script.as_ref().is_some_and(|script| script.launch.is_some() && !script.is_whole) {
            let other_version = script.as_ref().and_then(other_version).unwrap_or_default();
            shell.warn(format!(
                "The recording has no closing hash, so its ending cannot be checked.{other_version}"
            ));
        }
        print_warnings(&mut shell);
        let sounds = shell.files.list("sounds");
        let sounds = sounds.iter().filter_map(|name| Some(disk::real_path(folder.as_ref()?, name)));
        let inputs =
            arguments.script.iter().chain(&arguments.words).cloned().chain(sounds).collect();
        let mut session = Self { shell, folder, inputs, script, recording: None, failure: None };
        if let Some((launch, path)) = start.zip(arguments.record.clone()) {
            let output = session.create(&path, Kind::Unique)?;
            let begin = |file| {
                Recording::new(Box::new(BufWriter::new(file)), &launch, &session.shell.files)
            };
            let recording = output.file().try_clone().and_then(begin);
            let recording = recording.map_err(|error| cannot_write(&path, &error))?;
            session.recording = Some((recording, output, path));
        }
        Ok(session)
    }

    /// Begins an output file, unless it would destroy another file.
    pub fn create(&self, path: &Path, kind: Kind) -> Result<Output, Failure> {
        Output::create(path, kind, &self.inputs).map_err(|error| cannot_write(path, &error))
    }

    /// Gives the shell an event.
    pub fn handle(&mut self, event: InputEvent) {
        self.shell.handle(event);
        self.record(&|recording| recording.input(event));
    }

    /// Runs one tick.
    pub fn tick(&mut self) {
        self.record(&Recording::tick);
        self.shell.tick();
        print_warnings(&mut self.shell);
    }

    /// The recording takes its name with its first step, so a run that never starts leaves no file.
    fn record(&mut self, note: &dyn Fn(&mut Recording) -> io::Result<()>) {
        if let Some((recording, output, path)) = &mut self.recording
            && let Err(error) = note(recording).and_then(|()| output.publish())
        {
            let why =
                format!("The recording has stopped: cannot write {}: {error}", path.display());
            self.recording = None;
            self.fail_later(why);
        }
    }

    fn fail_later(&mut self, why: String) {
        self.shell.tell(why.clone());
        self.failure.get_or_insert(why);
    }

    /// Whether a script has the controls.
    pub fn is_scripted(&self) -> bool {
        self.script.is_some()
    }

    /// Plays the script up to its next tick. False if it ends first, or there is none.
    pub fn follow_script(&mut self) -> Result<bool, Failure> {
        while let Some(step) = self.script.as_mut().and_then(Script::next) {
            match step {
                Step::Input(event) => self.handle(event),
                Step::Tick => return Ok(true),
                // People send each other recordings, so one must not be able to write.
                Step::Shot(file) if self.is_replaying() => {
                    self.shell
                        .warn(format!("A recording writes no file: 'shot {file}' is skipped"));
                }
                Step::Shot(file) => self.screenshot(Path::new(&*file))?,
                Step::Check(expected) => self.check_ending(&expected),
                Step::Print => super::print(&self.shell.report())?,
            }
        }
        self.script = None;
        Ok(false)
    }

    fn is_replaying(&self) -> bool {
        self.script.as_ref().is_some_and(|script| script.launch.is_some())
    }

    fn check_ending(&mut self, expected: &str) {
        let found = recording::ending(self.shell.hash());
        if found != expected {
            let other_version = self.script.as_ref().and_then(other_version).unwrap_or_default();
            self.fail_later(format!(
                "The replay ends on {found}, but its recording ended on {expected}.{other_version}"
            ));
        }
    }

    fn frame_as_png(&self) -> Vec<u8> {
        let mut screen = Canvas::screen();
        self.shell.draw(&mut screen);
        screen.to_png()
    }

    /// Writes the current frame as a PNG file.
    pub fn screenshot(&self, path: &Path) -> Result<(), Failure> {
        let output = self.create(path, Kind::Png)?;
        output.complete(&self.frame_as_png()).map_err(|error| cannot_write(path, &error))
    }

    /// Writes the current frame under an unused name, and tells the player where.
    pub fn save_screenshot(&mut self) {
        let folder = self.folder.clone().unwrap_or_default();
        match output::write_numbered(&folder, "screenshot", "png", &self.frame_as_png()) {
            Ok(path) => self.shell.tell(format!("Saved {}", path.display())),
            Err(error) => self.shell.warn(format!("Cannot save the screenshot: {error}")),
        }
    }

    /// Saves, and completes the recording.
    pub fn close(mut self) -> Result<(), Failure> {
        // A replay that has gone astray may choose Quit before its end.
        if self.shell.quitting
            && let Some(script) = &mut self.script
            && let Some(Step::Check(expected)) = script.find(|step| matches!(step, Step::Check(_)))
        {
            self.check_ending(&expected);
        }
        let hash = self.shell.hash();
        self.record(&|recording| recording.finish(hash));
        self.shell.close();
        print_warnings(&mut self.shell);
        self.failure.map_or(Ok(()), |why| Err(Failure::Other(why)))
    }
}

/// A sentence to add to a message about a recording, if another version made it.
fn other_version(script: &Script) -> Option<String> {
    let version = script.version.as_deref();
    (version != Some(recording::VERSION)).then(|| {
        format!(
            " It was made by version {}, whose rules and hashes may differ: play it with that one.",
            version.unwrap_or(recording::UNSTATED_VERSION)
        )
    })
}

fn print_warnings(shell: &mut Shell) {
    shell.warnings.drain(..).for_each(|warning| super::warn(&warning));
}

fn open_files(arguments: &Arguments) -> (Files, Option<PathBuf>) {
    let scripted = arguments.script.is_some();
    let real_play = arguments.launch.attended && !arguments.launch.is_experiment() && !scripted;
    let folder =
        arguments.data_dir.clone().or_else(|| real_play.then(disk::usual_folder).flatten());
    let mut files =
        folder.clone().map_or_else(Files::default, |path| Files::on(Box::new(Folder::open(path))));
    if real_play && folder.is_none() {
        files.notices.push(
            "Nothing will be saved: there is no home folder. Name one with --data-dir.".to_string(),
        );
    }
    (files, folder)
}

fn cannot_read(path: &Path, why: &dyn Display) -> Failure {
    Failure::Other(format!("cannot read {}: {why}", path.display()))
}

fn read_script(path: &Path) -> Result<Script, Failure> {
    let bytes = disk::read_limited(path, script::MAX_MEBIBYTES)
        .map_err(|error| cannot_read(path, &error))?;
    let text = text_of(&bytes).map_err(|why| cannot_read(path, &why))?;
    Script::parse(text).map_err(|why| Failure::Other(format!("{}, {why}", path.display())))
}

/// Has the file that `--words` names stand in for the data folder's word list.
fn pin_words(path: &Path, games: &[Entry], files: &mut Files) -> Result<(), Failure> {
    let mut own_files = games.iter().filter_map(|entry| Some((entry, entry.info.own_file?)));
    let found = own_files.find(|(_, file)| file.name == "words.txt");
    let (entry, file) =
        found.ok_or_else(|| Failure::Usage("--words is only for malware".to_string()))?;
    let bytes = disk::read_limited(path, file.largest_mebibytes)
        .map_err(|error| cannot_read(path, &error))?;
    // With no GAME, no run is about to try the list, and a bad one must still be refused now.
    if games.len() > 1 {
        let mut trial = entry.start(Origin::Demo(Demo::Attract { seed: 0 }));
        text_of(&bytes)
            .and_then(|text| trial.use_own_file(text))
            .map_err(|why| cannot_read(path, &why))?;
    }
    files.pin(file.name, Some(bytes));
    files.alias = Some((file.name, path.display().to_string()));
    Ok(())
}

/// A recording must begin with the players' own files, which must not change under it.
fn pin_own_files(catalog: &[Entry], files: &mut Files) {
    for file in catalog.iter().filter_map(|entry| entry.info.own_file) {
        if let Ok(bytes) = files.player_file(file.name, file.largest_mebibytes) {
            files.pin(file.name, bytes);
        }
    }
}
