//! Scripts: input as plain text, one step a line. Steps enter the shell where a window's events
//! do, so a script can do anything that a player can. `docs/command-line.md` lists the steps.

use std::collections::VecDeque;

use super::launch::{Launch, whole_number};
use super::recording::{CLOSING_WORDS, ending, unescape};
use crate::engine::geometry::{ivec2, vec2};
use crate::engine::input::InputEvent;
use crate::engine::keys::Key;
use crate::engine::pad::{Button, MAX_PADS, PadEvent, Side};

/// The largest script that is read: days of recorded play.
pub const MAX_MEBIBYTES: u64 = 64;

/// No step looks at more of a line's words than this.
const MAX_WORDS: usize = 32;

/// What a script wants next.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// Give the shell this event.
    Input(InputEvent),
    /// Run a tick.
    Tick,
    /// Write the frame to this file.
    Shot(Box<str>),
    /// Print the report.
    Print,
    /// Check that things stand as they did when this recording ended.
    Check(Box<str>),
}

/// A script that is ready to play. It yields its steps in order.
#[derive(Debug, Default)]
pub struct Script {
    /// How a recording was launched. An ordinary script has nothing here.
    pub launch: Option<Launch>,
    /// The version that made a recording, if it says.
    pub version: Option<String>,
    /// Whether a recording has its closing line. One that a crash cut short does not.
    pub is_whole: bool,
    /// The saved files that a recording began with.
    pub files: Vec<(String, Vec<u8>)>,
    /// The lines that are still to be played. As steps, they would take many times the memory.
    lines: std::vec::IntoIter<u8>,
    /// The steps of the line in hand, each with how many more times it is due.
    steps: VecDeque<(Step, u32)>,
    /// What that line has yet to type, last letter first.
    to_type: String,
}

impl Iterator for Script {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        while self.steps.is_empty() && self.lines.len() > 0 {
            let line: Vec<_> = self.lines.by_ref().take_while(|&byte| byte != b'\n').collect();
            // Every line was checked when the script was read.
            _ = self.add_line(&String::from_utf8_lossy(&line));
        }
        if let Some(letter) = self.to_type.pop() {
            return Some(Step::Input(InputEvent::Typed(letter)));
        }
        let (step, times) = self.steps.pop_front()?;
        if times > 1 {
            self.steps.push_front((step.clone(), times - 1));
        }
        Some(step)
    }
}

impl Script {
    /// Reads a script, or names the first line that is wrong and says why.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut script, mut to_play) = (Self::default(), Vec::new());
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let unfinished_line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
        for (number, whole_line) in (1u64..).zip(lines) {
            let closes = script.launch.is_some() && is_closing(whole_line);
            let line = if closes { whole_line } else { without_comment(whole_line) }.trim();
            match script.add_line(line) {
                // A full disk cuts a recording anywhere. All that came before it still plays.
                Err(_) if script.version.is_some() && std::ptr::eq(whole_line, unfinished_line) => {
                }
                added => added.map_err(|why| format!("line {number}: {why}"))?,
            }
            if script.steps.drain(..).len() > 0 {
                to_play.extend_from_slice(line.as_bytes());
                to_play.push(b'\n');
            }
        }
        Ok(Self { lines: to_play.into_iter(), to_type: String::new(), ..script })
    }

    fn add_line(&mut self, line: &str) -> Result<(), String> {
        use InputEvent::{Blur, Down, Focus, Move, Pad, Typed, Up};
        if let Some(ending) = line.strip_prefix(CLOSING_WORDS) {
            self.is_whole = true;
            self.steps.push_back((Step::Check(ending.into()), 1));
            return Ok(());
        }
        let (verb, rest) = line
            .split_once(char::is_whitespace)
            .map_or((line, ""), |(verb, rest)| (verb, rest.trim()));
        let words: Vec<_> = rest.split_whitespace().take(MAX_WORDS).collect();
        let key = |name: &str| Key::named(name).ok_or_else(|| format!("there is no key '{name}'"));
        let pixel = |text: &str| {
            text.parse::<i16>()
                .map(i32::from)
                .map_err(|_| format!("'{text}' is not a whole number of pixels"))
        };
        let number =
            |text: &str| whole_number(verb, text, 0..=u32::MAX.into()).map(|number| number as u32);
        match (verb.to_ascii_lowercase().as_str(), &words[..]) {
            ("", _) => {}
            ("wait", [count]) => self.add(&[], number(count)?),
            ("down", [name]) => self.add(&[Down(key(name)?)], 0),
            ("up", [name]) => self.add(&[Up(key(name)?)], 0),
            ("tap", [name]) => self.add(&[Down(key(name)?), Up(key(name)?)], 1),
            ("move", [x, y]) => self.add(&[Move(ivec2(pixel(x)?, pixel(y)?))], 0),
            ("click", [x, y]) => self.add(
                &[Move(ivec2(pixel(x)?, pixel(y)?)), Down(Key::LEFT_MOUSE), Up(Key::LEFT_MOUSE)],
                1,
            ),
            ("type", [_, ..]) => {
                self.to_type = rest.chars().rev().collect();
                self.add(&[], 1);
            }
            ("char", [code]) => self.add(
                &[Typed(char::from_u32(number(code)?).ok_or("no character has that code")?)],
                0,
            ),
            ("pad", [pad, event @ ..]) => {
                let index = whole_number("pad", pad, 1..=MAX_PADS as u64)? as usize - 1;
                self.add(&[Pad(index, pad_event(event)?)], 0);
            }
            ("focus", []) => self.add(&[Focus], 0),
            ("blur", []) => self.add(&[Blur], 0),
            ("shot", [_, ..]) => self.steps.push_back((Step::Shot(rest.into()), 1)),
            ("print", []) => self.steps.push_back((Step::Print, 1)),
            ("recording", [host, entropy, options @ ..]) => {
                self.launch = Some(recorded_launch(host, entropy, options)?)
            }
            ("version", [version]) => self.version = Some(version.to_string()),
            ("file", [name, hex @ ..]) if hex.len() <= 1 => {
                let file = unescape(name).zip(from_hex(hex.first().unwrap_or(&"")));
                self.files.push(file.ok_or("the file is damaged")?);
            }
            _ => {
                return Err(format!(
                    "cannot read '{line:.60}': the steps are wait N, down KEY, up KEY, tap KEY, move X Y, click X Y, type TEXT, pad N ..., shot FILE and print"
                ));
            }
        }
        Ok(())
    }

    fn add(&mut self, events: &[InputEvent], ticks: u32) {
        self.steps.extend(events.iter().map(|&event| (Step::Input(event), 1)));
        self.steps.extend((ticks > 0).then_some((Step::Tick, ticks)));
    }
}

/// A `#` inside a word, as in a file's name, starts no comment.
fn without_comment(line: &str) -> &str {
    let starts_word = |at: usize| line[..at].chars().last().is_none_or(char::is_whitespace);
    line.match_indices('#').find(|(at, _)| starts_word(*at)).map_or(line, |(at, _)| &line[..at])
}

/// Whether it is a recording's closing line, and has not been cut.
fn is_closing(line: &str) -> bool {
    let found = line.trim().strip_prefix(CLOSING_WORDS);
    found.is_some_and(|found| found == ending(None) || found.len() == ending(Some(0)).len())
}

fn recorded_launch(host: &str, entropy: &str, options: &[&str]) -> Result<Launch, String> {
    let entropy = whole_number("recording", entropy, 0..=u64::MAX)?;
    Ok(Launch {
        interactive: host.eq_ignore_ascii_case("window"),
        entropy,
        ..Launch::from_words(options)?
    })
}

/// The event that the words after `pad N` stand for.
fn pad_event(words: &[&str]) -> Result<PadEvent, String> {
    let button =
        |name: &str| Button::named(name).ok_or_else(|| format!("there is no button '{name}'"));
    let tilt = |text: &str| {
        let tilt = text.parse::<f32>().ok().filter(|tilt| (-1.0..=1.0).contains(tilt));
        tilt.ok_or_else(|| format!("a stick goes from -1 to 1, not '{text}'"))
    };
    let words = words.join(" ").to_ascii_lowercase();
    Ok(match Vec::from_iter(words.split(' '))[..] {
        ["down", name] => PadEvent::Down(button(name)?),
        ["up", name] => PadEvent::Up(button(name)?),
        ["stick", "left", x, y] => PadEvent::Stick(Side::Left, vec2(tilt(x)?, tilt(y)?)),
        ["stick", "right", x, y] => PadEvent::Stick(Side::Right, vec2(tilt(x)?, tilt(y)?)),
        ["unplug"] => PadEvent::Unplugged,
        _ => {
            return Err(
                "after pad N comes down BUTTON, up BUTTON, stick left|right X Y or unplug".into()
            );
        }
    })
}

fn from_hex(hex: &str) -> Option<Vec<u8>> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn steps(text: &str) -> Vec<Step> {
        Script::parse(crate::engine::info::text_of(text.as_bytes()).unwrap()).unwrap().collect()
    }

    #[test]
    fn a_script_reads_the_same_however_it_was_saved() {
        let clean = steps("down w\nwait 2\ntap space\nclick 3 4\nprint\n");
        assert_eq!(clean.iter().filter(|step| **step == Step::Tick).count(), 4);
        assert_eq!(
            steps("\u{feff}DOWN W\r\n\r\n  Wait\t2 # go\r\n#\r\ntap Space\rclick 3  4 \rPRINT"),
            clean
        );
    }

    #[test]
    fn typed_text_and_file_names_stay_as_written() {
        let typed = "É #"
            .chars()
            .take(2)
            .chain(['c', '#'])
            .map(|letter| Step::Input(InputEvent::Typed(letter)));
        let expected: Vec<_> =
            typed.chain([Step::Tick, Step::Shot("My Shots/a#1.png".into())]).collect();
        assert_eq!(steps("type É c#\nshot My Shots/a#1.png # here"), expected);
    }

    #[test]
    fn a_recording_carries_any_file_name_and_plays_wherever_its_steps_are_cut() {
        let name = "words/ #Année 100%.csv";
        let header = format!(
            "recording sim 1\nversion 9\nfile {} 6869\n",
            crate::shell::recording::escape(name)
        );
        let whole = format!("{header}down space\nwait 60\n{CLOSING_WORDS}{}", ending(Some(7)));
        for length in header.len()..=whole.len() {
            let script = Script::parse(&whole[..length]).unwrap();
            assert_eq!(script.files, [(name.to_string(), b"hi".to_vec())]);
            assert_eq!(script.is_whole, length == whole.len());
        }
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, cause) in [
            ("tap spcae", "spcae"),
            ("wait -1", "-1"),
            ("click 1", "click X Y"),
            ("move 1 y", "'y'"),
            ("pad 5 down south", "1 to 4"),
            ("pad 1 down sotuh", "sotuh"),
            ("pad 1 stick left 2 0", "-1 to 1"),
        ] {
            let error = Script::parse(&format!("wait 1\r\n\r\n{text}")).unwrap_err();
            assert!(error.starts_with("line 3:") && error.contains(cause), "{error}");
        }
    }
}
