//! The shell with its files attached: the data folder, a script to play and a recording to write.
//! The window and `sim` both run one of these.

use std::fmt::Display;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use crate::engine::game::Demo;
use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::shell::files::{Files, text_of};
use crate::shell::launch::Launch;
use crate::shell::recording::Recording;
use crate::shell::script::{self, Script, Step};
use crate::shell::{Entry, Origin, Shell};

use super::Failure;
use super::arguments::Arguments;
use super::cannot_write;
use super::disk::{self, Folder};

/// One sitting at the program.
pub struct Session {
    pub shell: Shell,
    /// The data folder, if this session stores anything.
    pub folder: Option<PathBuf>,
    script: Option<Script>,
    recording: Option<(Recording, PathBuf)>,
}

impl Session {
    /// Opens the shell as the command line asks.
    pub fn open(catalog: &'static [Entry], arguments: &Arguments) -> Result<Self, Failure> {
        let game = arguments.launch.check(catalog).map_err(Failure::Usage)?;
        let games = game.map_or(catalog, |game| &catalog[game..=game]);
        let mut script = arguments.script.as_deref().map(read_script).transpose()?;
        let replay = script
            .as_mut()
            .and_then(|script| Some((script.launch.take()?, std::mem::take(&mut script.files))));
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
        let recording = start.zip(arguments.record.clone()).map(|(launch, path)| {
            let begin =
                |file| Recording::new(Box::new(BufWriter::new(file)), &launch, &shell.files);
            File::create(&path)
                .and_then(begin)
                .map_err(|error| cannot_write(&path, &error))
                .map(|recording| (recording, path))
        });
        let recording = recording.transpose()?;
        print_warnings(&mut shell);
        Ok(Self { shell, folder, script, recording })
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

    fn record(&mut self, note: &dyn Fn(&mut Recording) -> io::Result<()>) {
        if let Some((recording, path)) = &mut self.recording
            && let Err(error) = note(recording)
        {
            self.shell.warn(format!(
                "The recording has stopped: cannot write {}: {error}",
                path.display()
            ));
            self.recording = None;
        }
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
                Step::Shot(file) => self.screenshot(Path::new(&*file))?,
                Step::Print => super::print(&self.shell.report())?,
            }
        }
        self.script = None;
        Ok(false)
    }

    /// Writes the current frame as a PNG file.
    pub fn screenshot(&self, path: &Path) -> Result<(), Failure> {
        let mut screen = Canvas::screen();
        self.shell.draw(&mut screen);
        fs::write(path, screen.to_png()).map_err(|error| cannot_write(path, &error))
    }

    /// Saves, and completes the recording.
    pub fn close(mut self) -> Result<(), Failure> {
        self.shell.close();
        print_warnings(&mut self.shell);
        self.recording.map_or(Ok(()), |(mut recording, path)| {
            recording.finish(self.shell.hash()).map_err(|error| cannot_write(&path, &error))
        })
    }
}

fn print_warnings(shell: &mut Shell) {
    shell.warnings.drain(..).for_each(|warning| super::warn(&warning));
}

fn open_files(arguments: &Arguments) -> (Files, Option<PathBuf>) {
    let scripted = arguments.script.is_some() || arguments.record.is_some();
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
    files.pin(file, Some(bytes));
    files.alias = Some((file.name, path.display().to_string()));
    Ok(())
}

/// A recording must begin with the players' own files, which must not change under it.
fn pin_own_files(catalog: &[Entry], files: &mut Files) {
    for file in catalog.iter().filter_map(|entry| entry.info.own_file) {
        if let Ok(bytes) = files.own(file) {
            files.pin(file, bytes);
        }
    }
}
