//! `sim`: the same program with no window or sound device, as fast as it will go.

use std::io::BufWriter;

use crate::engine::audio::wav::Recorder;
use crate::engine::game::Outcome;

use super::arguments::Arguments;
use super::console::{Failure, cannot_write, print};
use super::native::signals;
use super::output::{Kind, Output};
use super::session::Session;

/// Runs the session to its end, writes what was asked for, and prints the report.
pub fn run(mut session: Session, arguments: &Arguments) -> Result<(), Failure> {
    if session.shell.status().is_none() && !session.is_scripted() && arguments.ticks.is_none() {
        return Err(Failure::Usage(
            "sim needs a GAME, --script or --ticks, or it would never end".to_string(),
        ));
    }
    signals::listen();
    // Whatever goes wrong with a script or a file, the run is still saved.
    let report = play(&mut session, arguments).map(|()| session.shell.report());
    let closed = session.close();
    if signals::must_stop() {
        return closed.and(Err(Failure::Other("sim was asked to stop before its end".to_string())));
    }
    print(&report?).and(closed)
}

fn play(session: &mut Session, arguments: &Arguments) -> Result<(), Failure> {
    let wav_path = arguments.wav.as_deref().unwrap_or("".as_ref());
    let wav_failed = |error: hound::Error| cannot_write(wav_path, &error);
    // A name that will be refused is refused before the run, not after it.
    arguments.screenshot.iter().try_for_each(|path| session.create(path, Kind::Png).map(drop))?;
    let mut wav_output =
        arguments.wav.as_ref().map(|path| session.create(path, Kind::Wav)).transpose()?;
    let mut wav_file = wav_output.as_ref().map(|output| BufWriter::new(output.file()));
    let mut wav =
        wav_file.as_mut().map(|file| Recorder::new(file)).transpose().map_err(wav_failed)?;

    let mut ticks_run = 0;
    while wants_tick(session, arguments, ticks_run)? {
        session.tick();
        ticks_run += 1;
        match wav.as_mut() {
            Some(wav) => wav.record_tick(&mut session.shell.cues).map_err(wav_failed)?,
            None => session.shell.cues.drain().for_each(drop),
        }
    }
    wav.map_or(Ok(()), Recorder::finish).map_err(wav_failed)?;
    drop(wav_file);
    wav_output
        .iter_mut()
        .try_for_each(Output::publish)
        .map_err(|error| wav_failed(error.into()))?;
    arguments.screenshot.iter().try_for_each(|path| session.screenshot(path))
}

fn wants_tick(
    session: &mut Session,
    arguments: &Arguments,
    ticks_run: u64,
) -> Result<bool, Failure> {
    let script_goes_on = session.follow_script()?;
    let shell = &session.shell;
    let over = shell.status().is_some_and(|status| status.outcome != Outcome::Playing);
    Ok(!shell.quitting
        && !signals::must_stop()
        && match arguments.ticks {
            Some(ticks) => ticks_run < ticks && !over,
            None if arguments.script.is_some() => script_goes_on,
            // With nobody at the controls, a shop would wait for ever.
            None => !over && (arguments.launch.bot || shell.screen() == "play"),
        })
}
