//! The sound device, on cpal.
//!
//! A thread of its own opens the device, makes the clips and passes orders to the mixer, so the
//! game never waits for any of that. With no device it plays on in silence, and keeps trying.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::engine::audio::bank::SoundBank;
use crate::engine::audio::mixer::{Message, Mixer};
use crate::engine::audio::{Cue, Cues};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Data, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::mailbox::Mailbox;

/// How much sound is asked for at a time: short enough that a crunch comes with its hit.
const BUFFERS_PER_SECOND: u32 = 64;
const CHECK_PERIOD: Duration = Duration::from_millis(300);
const RETRY_PERIOD: Duration = Duration::from_secs(2);
/// Music and volumes are cued every tick but seldom change, so they may wait this long to be seen.
const LEVELS_PERIOD: Duration = Duration::from_millis(100);
/// After this long with nothing to play, as in a pause, the device is let go until it is needed.
const REST_AFTER: Duration = Duration::from_secs(3);
const ORDERS_IN_FLIGHT: usize = 256;

/// The game's end of the sound thread.
pub struct Speaker {
    cues: Mailbox<Cue>,
    notices: Mailbox<String>,
}

impl Speaker {
    /// Starts the thread. It ends with the program.
    pub fn start() -> Self {
        let (cues, notices) = (Mailbox::default(), Mailbox::default());
        let (inbox, outbox) = (cues.clone(), notices.clone());
        super::spawn(Box::new(move || conduct(&inbox, &outbox)));
        Self { cues, notices }
    }

    /// Sends the cues on their way. Returns anything that the player should be told.
    pub fn play(&self, cues: &mut Cues) -> Option<String> {
        let mut urgent = false;
        self.cues.leave(cues.drain().inspect(|cue| urgent |= matches!(cue, Cue::Play { .. })));
        if urgent {
            self.cues.ring();
        }
        self.notices.take_one()
    }
}

fn conduct(inbox: &Mailbox<Cue>, notices: &Mailbox<String>) {
    hush_alsa();
    let (mut bank, mut cues) = (SoundBank::default(), Vec::new());
    let (mut output, mut told) = (None::<Output>, false);
    let (mut next_check, mut last_sound) = (Instant::now(), Instant::now());
    loop {
        inbox.collect(&mut cues, LEVELS_PERIOD);
        let now = Instant::now();
        if cues.iter().any(|cue| matches!(cue, Cue::Play { .. } | Cue::Music(Some(_), _))) {
            last_sound = now;
        }
        if now - last_sound > REST_AFTER {
            output = None;
        } else if now >= next_check {
            output = output.filter(|output| !output.has_died()).or_else(Output::open);
            next_check =
                Instant::now() + if output.is_some() { CHECK_PERIOD } else { RETRY_PERIOD };
            if output.is_none() && !told {
                notices.post("There is no sound device, so the game is silent.".to_string());
            }
            told = output.is_none();
        }
        let audible = output.is_some();
        for cue in cues.drain(..).filter(|cue| audible || matches!(cue, Cue::Replace(..))) {
            if let (Some(order), Some(output)) = (bank.message_for(cue), &mut output) {
                // If the queue is full the device is stuck, and one more sound will not be missed.
                _ = output.orders.push(order);
            }
        }
    }
}

/// How often each of cpal's callbacks has run since the last check.
#[derive(Default)]
struct Pulse {
    buffers: AtomicU32,
    errors: AtomicU32,
}

struct Output {
    _stream: cpal::Stream,
    orders: rtrb::Producer<Message>,
    pulse: Arc<Pulse>,
}

impl Output {
    /// Plays on the default device, in its own format, rate and number of channels.
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let own = device.default_output_config().ok()?;
        let short = BufferSize::Fixed(own.sample_rate() / BUFFERS_PER_SECOND);
        [short, BufferSize::Default].into_iter().find_map(|buffer_size| {
            Self::play(&device, StreamConfig { buffer_size, ..own.config() }, own.sample_format())
        })
    }

    fn play(device: &cpal::Device, config: StreamConfig, format: SampleFormat) -> Option<Self> {
        let fill = filler(format)?;
        let (orders, mut inbox) = rtrb::RingBuffer::new(ORDERS_IN_FLIGHT);
        let (mut mixer, channels) = (Mixer::new(config.sample_rate), usize::from(config.channels));
        let pulse = Arc::<Pulse>::default();
        let (on_buffer, on_error) = (pulse.clone(), pulse.clone());
        let make_sound = move |data: &mut Data, _: &cpal::OutputCallbackInfo| {
            while let Ok(order) = inbox.pop() {
                mixer.handle(order);
            }
            fill(data, channels, &mut mixer);
            on_buffer.buffers.fetch_add(1, Relaxed);
        };
        let count_error = move |_| {
            // A dead server is reported without pause, which would take a whole core.
            if on_error.errors.fetch_add(1, Relaxed) > 100 {
                std::thread::sleep(Duration::from_millis(5));
            }
        };
        let stream =
            device.build_output_stream_raw(config, format, make_sound, count_error, None).ok()?;
        stream.play().ok()?;
        Some(Self { _stream: stream, orders, pulse })
    }

    /// Errors alone pass, as under load. Errors with no sound being asked for do not.
    fn has_died(&self) -> bool {
        let (buffers, errors) =
            (self.pulse.buffers.swap(0, Relaxed), self.pulse.errors.load(Relaxed));
        if buffers > 0 {
            self.pulse.errors.store(0, Relaxed);
        }
        errors > 0 && buffers == 0
    }
}

/// The function that fills a buffer of this format.
fn filler(format: SampleFormat) -> Option<fn(&mut Data, usize, &mut Mixer)> {
    Some(match format {
        SampleFormat::F32 => fill::<f32>,
        SampleFormat::F64 => fill::<f64>,
        SampleFormat::I32 => fill::<i32>,
        SampleFormat::I24 => fill::<cpal::I24>,
        SampleFormat::I16 => fill::<i16>,
        SampleFormat::U16 => fill::<u16>,
        SampleFormat::U8 => fill::<u8>,
        _ => return None,
    })
}

fn fill<T: SizedSample + FromSample<f32>>(data: &mut Data, channels: usize, mixer: &mut Mixer) {
    for frame in data.as_slice_mut::<T>().unwrap_or_default().chunks_mut(channels) {
        let [left, right] = mixer.next_frame();
        match frame {
            [first, second, others @ ..] => {
                (*first, *second) = (T::from_sample(left), T::from_sample(right));
                others.fill(T::EQUILIBRIUM);
            }
            mono => mono.fill(T::from_sample((left + right) / 2.0)),
        }
    }
}

/// Stops ALSA printing a page of complaints when there is no device. It holds for this thread.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_char, c_int, c_void};
        type Handler =
            extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);
        unsafe extern "C" {
            safe fn snd_lib_error_set_local(handler: Handler) -> *const c_void;
        }
        extern "C" fn ignore(
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: c_int,
            _: *const c_char,
            _: *mut c_void,
        ) {
        }
        snd_lib_error_set_local(ignore);
    }
}
