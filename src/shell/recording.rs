//! Writes a run's input as a script that plays it again.
//!
//! The script opens with the launch and every saved file, so it needs nothing else to repeat the
//! run: not the seed, the player's own keys, or the save that was continued.

use std::io::{self, Write};

use super::files::Files;
use super::launch::Launch;
use crate::engine::input::InputEvent;
use crate::engine::time::TICKS_PER_SECOND;

/// A script that is being written.
pub struct Recording {
    out: Box<dyn Write>,
    /// Ticks that have run since the last line.
    unwritten_ticks: u32,
}

impl Recording {
    /// Starts a script for a shell that has just been opened with `launch` and `files`.
    pub fn new(mut out: Box<dyn Write>, launch: &Launch, files: &Files) -> io::Result<Self> {
        let place = if launch.attended { "window" } else { "sim" };
        writeln!(
            out,
            "# Play this again with: zombie-smash --script FILE\nrecording {place} {}{launch}",
            launch.luck
        )?;
        for (name, bytes) in files.all() {
            write!(out, "file {name} ")?;
            bytes.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
            writeln!(out)?;
        }
        Ok(Self { out, unwritten_ticks: 0 })
    }

    /// Notes an event.
    pub fn input(&mut self, event: InputEvent) -> io::Result<()> {
        self.write_wait()?;
        match event {
            InputEvent::Down(key) => writeln!(self.out, "down {}", key.name().to_ascii_lowercase()),
            InputEvent::Up(key) => writeln!(self.out, "up {}", key.name().to_ascii_lowercase()),
            InputEvent::Move(to) => writeln!(self.out, "move {} {}", to.x, to.y),
            InputEvent::Typed(letter) => writeln!(self.out, "char {}", u32::from(letter)),
            InputEvent::Blur => writeln!(self.out, "blur"),
        }
    }

    /// Notes a tick that is about to run. All input so far is written out first, so that a
    /// recording of a crash holds what caused it.
    pub fn tick(&mut self) -> io::Result<()> {
        if self.unwritten_ticks == TICKS_PER_SECOND {
            self.write_wait()?;
        }
        self.unwritten_ticks += 1;
        self.out.flush()
    }

    /// Completes the script, with a note of the `hash` that playing it should end on.
    pub fn finish(&mut self, hash: Option<u64>) -> io::Result<()> {
        self.write_wait()?;
        hash.iter().try_for_each(|hash| writeln!(self.out, "# It ends on hash {hash:016x}"))?;
        self.out.flush()
    }

    fn write_wait(&mut self) -> io::Result<()> {
        match std::mem::take(&mut self.unwritten_ticks) {
            0 => Ok(()),
            ticks => writeln!(self.out, "wait {ticks}"),
        }
    }
}
