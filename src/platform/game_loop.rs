//! The game loop, with a fixed timestep: read the input, run the ticks that are due, draw once.
//!
//! The host calls [`GameLoop::frame`] as often as it likes. A fast display gets frames with no
//! tick in them, and a slow machine gets several ticks a frame, so the game's speed is the same.

use std::time::Duration;

use crate::engine::gfx::Canvas;
use crate::engine::input::InputEvent;
use crate::engine::time::TICKS_PER_SECOND;

use super::backend::{Backend, Surface};
use super::console::Failure;
use super::frame_times::FrameTimes;
use super::session::Session;

const TIMESTEP: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A tick may run this early. Otherwise jitter in a 60 Hz host's calls would give one frame no
/// tick and the next two.
const JITTER: Duration = Duration::from_millis(2);
/// Time lost beyond this, as when a laptop sleeps, is not made up.
const MAX_LAG: Duration = Duration::from_millis(250);
/// A machine too slow even for the ticks alone still shows a frame after this long.
const MAX_TICKING: Duration = Duration::from_millis(100);
/// How long the picture holds still for a big hit.
const HIT_STOP: Duration = Duration::from_millis(50);
/// How often a hidden window checks whether it is wanted again.
const HIDDEN_POLL: Duration = Duration::from_millis(50);

/// A session, and what it takes to run it in real time.
pub struct GameLoop {
    pub session: Session,
    framebuffer: Canvas,
    events: Vec<InputEvent>,
    frame_times: FrameTimes,
    /// When the next tick is due, unless the clock is stopped.
    next_tick: Option<Duration>,
}

impl GameLoop {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            framebuffer: Canvas::screen(),
            events: Vec::new(),
            frame_times: FrameTimes::default(),
            next_tick: None,
        }
    }

    /// Brings the game up to the time `now`, and shows it. Returns when to call again, for a host
    /// that can choose.
    pub fn frame(
        &mut self,
        now: Duration,
        backend: &mut impl Backend,
    ) -> Result<Duration, Failure> {
        let session = &mut self.session;
        let surface = backend.poll(&mut session.shell, &mut self.events);
        session.shell.needs_drawing |= surface == Surface::Damaged;
        // A stray key or a lost focus would put a script out of step.
        let scripted = session.is_scripted();
        self.events.drain(..).filter(|_| !scripted).for_each(|event| session.handle(event));

        // A menu that nobody can see needs no ticks, and without them its music stops too.
        if surface == Surface::Hidden && session.shell.is_in_menu() && !scripted {
            self.next_tick = None;
            return Ok(now + HIDDEN_POLL);
        }

        let mut next_tick = self.next_tick.unwrap_or(now).max(now.saturating_sub(MAX_LAG));
        let (lag, started) = (now.saturating_sub(next_tick), backend.clock());
        while next_tick <= now + JITTER && backend.clock() - started < MAX_TICKING {
            session.follow_script()?;
            session.tick();
            next_tick += TIMESTEP;
        }
        let shell = &mut session.shell;
        if std::mem::take(&mut shell.hit_stop) {
            next_tick += HIT_STOP;
        }
        self.next_tick = Some(next_tick);
        backend.apply(shell);

        if surface != Surface::Hidden && std::mem::take(&mut shell.needs_drawing) {
            let ticked = backend.clock();
            shell.draw(&mut self.framebuffer);
            if shell.settings.options.frame_times {
                self.frame_times.draw(&mut self.framebuffer);
            }
            let drawn = backend.clock();
            backend.present(&self.framebuffer);
            self.frame_times.add([lag, ticked - started, drawn - ticked, backend.clock() - drawn]);
        }
        Ok(next_tick)
    }
}

#[cfg(test)]
mod tests {
    use crate::shell::Shell;
    use crate::shell::launch::Launch;

    use super::super::arguments::Arguments;
    use super::*;

    /// A host whose clock moves only when it is told to.
    #[derive(Default)]
    struct Host {
        now: Duration,
        frames: u32,
    }

    impl Backend for Host {
        fn clock(&self) -> Duration {
            self.now
        }

        fn poll(&mut self, _: &mut Shell, _: &mut Vec<InputEvent>) -> Surface {
            Surface::Intact
        }

        fn apply(&mut self, shell: &mut Shell) {
            shell.cues.drain().for_each(drop);
        }

        fn present(&mut self, _: &Canvas) {
            self.frames += 1;
        }
    }

    /// The ticks run and the frames shown by a host that calls at these times.
    fn play(milliseconds: impl IntoIterator<Item = u64>) -> (u64, u32) {
        let launch = Launch { game: Some("bugs".into()), seed: Some(1), ..Launch::default() };
        let arguments = Arguments { launch, ..Arguments::default() };
        let mut game_loop = GameLoop::new(Session::open(crate::APP, &arguments).unwrap());
        let mut host = Host::default();
        for now in milliseconds.into_iter().map(Duration::from_millis) {
            host.now = now;
            game_loop.frame(now, &mut host).unwrap();
        }
        (game_loop.session.shell.status().unwrap().tick, host.frames)
    }

    #[test]
    fn a_second_is_sixty_ticks_on_a_fast_display_and_on_a_slow_machine() {
        for (rate, frames) in [(144, 61), (60, 61), (25, 26), (5, 6)] {
            assert_eq!(play((0..=rate).map(|frame| frame * 1000 / rate)), (61, frames), "{rate}");
        }
    }

    #[test]
    fn only_a_quarter_of_a_second_of_a_long_stall_is_made_up() {
        assert_eq!(play([0, 60_000]), (17, 2));
    }
}
