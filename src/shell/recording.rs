//! Writes a run's input as a script that plays it again.
//!
//! The script opens with the launch and every saved file, so it needs nothing else to repeat the
//! run: not the seed, the player's own keys, or the save that was continued.

use std::io::{self, Write};

use super::files::Files;
use super::launch::Launch;
use crate::engine::input::InputEvent;
use crate::engine::pad::PadEvent;
use crate::engine::time::TICKS_PER_SECOND;

/// The version that a recording made now carries.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The last release whose recordings did not say their version.
pub const UNSTATED_VERSION: &str = "0.2.0";
/// How a whole recording's last line begins. [`ending`] gives the rest.
pub const CLOSING_WORDS: &str = "# It ends on ";

/// How things stand, given the hash of the run if one is open. A replay must end the same way.
pub fn ending(hash: Option<u64>) -> String {
    hash.map_or("a menu".to_string(), |hash| format!("hash {hash:016x}"))
}

/// `text` as one word of a script. Spaces, `#` and the like are percent-encoded, as in a URL.
pub fn escape(text: &str) -> String {
    let encode = |byte: u8| match byte {
        b'!'..=b'~' if !b"#%".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02x}"),
    };
    text.bytes().map(encode).collect()
}

/// The text that [`escape`] was given.
pub fn unescape(word: &str) -> Option<String> {
    let mut parts = word.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        let (hex, plain) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(hex, 16).ok()?);
        bytes.extend(plain.bytes());
    }
    String::from_utf8(bytes).ok()
}

/// A script that is being written.
pub struct Recording {
    out: Box<dyn Write>,
    /// Ticks that have run since the last line.
    unwritten_ticks: u32,
}

impl Recording {
    /// Starts a script for a shell that has just been opened with `launch` and `files`.
    pub fn new(mut out: Box<dyn Write>, launch: &Launch, files: &Files) -> io::Result<Self> {
        let host = if launch.interactive { "window" } else { "sim" };
        writeln!(
            out,
            "# Play this again with: zombie-smash --script FILE\nrecording {host} {}{launch}",
            launch.entropy
        )?;
        writeln!(out, "version {VERSION}")?;
        for (name, bytes) in files.all() {
            write!(out, "file {} ", escape(name))?;
            bytes.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
            writeln!(out)?;
        }
        out.flush()?;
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
            InputEvent::Pad(index, event) => {
                writeln!(self.out, "pad {} {}", index + 1, pad_words(event))
            }
            InputEvent::Blur => writeln!(self.out, "blur"),
            InputEvent::Focus => writeln!(self.out, "focus"),
            // Only a web page has fingers, and it makes no recordings.
            InputEvent::Touch(_) | InputEvent::LongPress => Ok(()),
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

    /// Completes the script, with the `hash` that playing it must end on.
    pub fn finish(&mut self, hash: Option<u64>) -> io::Result<()> {
        self.write_wait()?;
        writeln!(self.out, "{CLOSING_WORDS}{}", ending(hash))?;
        self.out.flush()
    }

    fn write_wait(&mut self) -> io::Result<()> {
        match std::mem::take(&mut self.unwritten_ticks) {
            0 => Ok(()),
            ticks => writeln!(self.out, "wait {ticks}"),
        }
    }
}

fn pad_words(event: PadEvent) -> String {
    let words = match event {
        PadEvent::Down(button) => format!("down {}", button.id()),
        PadEvent::Up(button) => format!("up {}", button.id()),
        PadEvent::Stick(side, tilt) => format!("stick {side:?} {} {}", tilt.x, tilt.y),
        PadEvent::Unplugged => "unplug".to_string(),
    };
    words.to_ascii_lowercase()
}
