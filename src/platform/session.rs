//! The shell with its files attached: the data folder, a script to play and a recording to write.
//! The window and `sim` both run one of these.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::shell::files::Files;
use crate::shell::launch::Launch;
use crate::shell::recording::{self, Recording};
use crate::shell::script::{Script, Step};
use crate::shell::{App, LaunchError, Shell};

use super::arguments::Arguments;
use super::console::{Failure, cannot_write, print, warn};
use super::disk;
use super::inputs::{open_files, pin_named_file, pin_player_files, read_script};
use super::output::{self, Kind, Output};

/// The shell and its files, from launch to exit.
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
    /// One with no script, recording or folder of its own.
    pub fn new(shell: Shell) -> Self {
        Self {
            shell,
            folder: None,
            inputs: Vec::new(),
            script: None,
            recording: None,
            failure: None,
        }
    }

    /// Opens the shell as the command line asks.
    pub fn open(app: App, arguments: &Arguments) -> Result<Self, Failure> {
        arguments.launch.check(&app).map_err(Failure::Usage)?;
        let mut script = arguments.script.as_deref().map(read_script).transpose()?;
        let replay = script
            .as_mut()
            .and_then(|script| Some((script.launch.clone()?, std::mem::take(&mut script.files))));
        let (launch, files, folder) = match replay {
            Some((launch, files)) => (launch, Files::in_memory(files), None),
            None => {
                // The standard library seeds its hash maps from the system's own randomness.
                let entropy = RandomState::new().hash_one(0);
                let launch = Launch { entropy, today: today(), ..arguments.launch.clone() };
                let (mut files, folder) = open_files(&app, arguments);
                if let Some((path, name)) = &arguments.player_file {
                    pin_named_file(&app, &launch, path, name, &mut files)?;
                }
                if arguments.record.is_some() {
                    pin_player_files(&app, &mut files);
                }
                (launch, files, folder)
            }
        };
        let start = arguments.record.as_ref().map(|_| launch.clone());
        let mut shell = Shell::new(app, launch, files).map_err(|error| match error {
            LaunchError::Usage(why) => Failure::Usage(why),
            LaunchError::File(why) => Failure::Other(why),
        })?;
        if script.as_ref().is_some_and(|script| script.launch.is_some() && !script.is_whole) {
            let other_version = script.as_ref().and_then(other_version).unwrap_or_default();
            shell.warn(format!(
                "The recording has no closing hash, so its ending cannot be checked.{other_version}"
            ));
        }
        print_warnings(&mut shell);
        let sounds = shell.files.list("sounds");
        let sounds = sounds.iter().filter_map(|name| Some(disk::real_path(folder.as_ref()?, name)));
        let inputs = arguments
            .script
            .iter()
            .chain(arguments.player_file.iter().map(|(path, _)| path))
            .cloned()
            .chain(sounds)
            .collect();
        let mut session = Self { folder, inputs, script, ..Self::new(shell) };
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

    /// The data folder, if this session stores anything.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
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
        self.shell.show_problem(why.clone());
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
                Step::Print => print(&self.shell.report())?,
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
            Ok(path) => self.shell.tell("Screenshot saved", format!("Saved {}", path.display())),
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
    shell.warnings.drain(..).for_each(|warning| warn(&warning));
}

/// The date in UTC, so that friends anywhere share a daily seed.
fn today() -> u32 {
    (UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60)) as u32
}
