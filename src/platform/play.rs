//! The loop that runs the program in a window, at sixty ticks a second.

use std::thread;
use std::time::{Duration, Instant};

use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::engine::keys::{Key, key};
use crate::engine::time::TICKS_PER_SECOND;

use super::Failure;
use super::arguments::Arguments;
use super::frame_times::FrameTimes;
use super::session::Session;
use super::speaker::Speaker;
use super::window::Window;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a stall, this many ticks are caught up and the rest are dropped.
const MAX_CATCH_UP: u32 = 4;
/// How long the picture holds still for a big hit.
const HIT_STOP: Duration = Duration::from_millis(50);
/// How often a hidden window checks whether it is wanted again.
const HIDDEN_POLL: Duration = Duration::from_millis(50);
const SCREENSHOT_KEY: Key = key("f12");

/// Plays until the window is closed, then saves.
pub fn run(mut session: Session, arguments: &Arguments) -> Result<(), Failure> {
    let options = &mut session.shell.settings.options;
    options.scale = arguments.scale.unwrap_or(options.scale);
    options.fullscreen |= arguments.fullscreen;
    let mut window =
        Window::open(options.scale, arguments.scale.unwrap_or(1)).map_err(Failure::Other)?;
    let speaker = (!arguments.mute).then(Speaker::start);
    let played = play(&mut session, &mut window, speaker.as_ref());
    session.close().and(played)
}

fn play(
    session: &mut Session,
    window: &mut Window,
    speaker: Option<&Speaker>,
) -> Result<(), Failure> {
    let (mut screen, mut events, mut frame_times) =
        (Canvas::screen(), Vec::new(), FrameTimes::default());
    let mut next_tick = Instant::now();
    while window.is_open() && !session.shell.quitting {
        // Input is read after the wait and just before the tick that uses it.
        while let Some(wait) =
            next_tick.checked_duration_since(Instant::now()).filter(|wait| !wait.is_zero())
        {
            thread::sleep(wait.min(window.poll_period()));
            if wait > window.poll_period() {
                window.poll(&mut events, &mut session.shell.settings.layout);
            }
        }
        let start = Instant::now();
        let late = start - next_tick;
        window.poll(&mut events, &mut session.shell.settings.layout);
        take_input(session, &mut events);
        // A menu that nobody can see needs no ticks, and without them its music stops too.
        if !window.is_visible() && session.shell.is_in_menu() && !session.is_scripted() {
            next_tick = start + HIDDEN_POLL;
            continue;
        }

        next_tick = next_tick.max(start.checked_sub(TICK * (MAX_CATCH_UP - 1)).unwrap_or(start));
        while next_tick <= start {
            session.follow_script()?;
            session.tick();
            next_tick += TICK;
        }
        let shell = &mut session.shell;
        if std::mem::take(&mut shell.hit_stop) {
            next_tick += HIT_STOP;
        }
        match speaker {
            Some(speaker) => {
                speaker.play(&mut shell.cues).into_iter().for_each(|notice| shell.warn(notice))
            }
            None => shell.cues.drain().for_each(drop),
        }

        let options = &mut shell.settings.options;
        options.scale = options.scale.min(window.largest_scale);
        let options = *options;
        window.set_shape(options.scale, options.fullscreen).map_err(Failure::Other)?;
        window.hide_pointer(shell.hides_pointer());
        if window.wants_frame(std::mem::take(&mut shell.needs_drawing)) {
            let ticked = Instant::now();
            shell.draw(&mut screen);
            if options.frame_times {
                frame_times.draw(&mut screen);
            }
            let drawn = Instant::now();
            window.present(&screen);
            frame_times.add([late, ticked - start, drawn - ticked, drawn.elapsed()]);
        }
    }
    Ok(())
}

fn take_input(session: &mut Session, events: &mut Vec<InputEvent>) {
    if events.contains(&InputEvent::Up(SCREENSHOT_KEY)) {
        session.save_screenshot();
    }
    // A stray key or a lost focus would put a script out of step.
    let scripted = session.is_scripted();
    events.drain(..).filter(|_| !scripted).for_each(|event| session.handle(event));
}
