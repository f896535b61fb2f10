//! The sound device, on cpal.
//!
//! A thread of its own opens the device, makes the clips and passes messages to the mixer, so the
//! game never waits for any of that. With no device it plays on in silence, and keeps trying.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use crate::engine::audio::bank::SoundBank;
use crate::engine::audio::mixer::{Message, Mixer};
use crate::engine::audio::{Cue, Cues};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Data, FromSample, SampleFormat, SizedSample, StreamConfig};

/// How much sound is asked for at a time: short enough that a crunch comes with its hit.
const BUFFERS_PER_SECOND: u32 = 64;
const CHECK_PERIOD: Duration = Duration::from_millis(300);
const RETRY_PERIOD: Duration = Duration::from_secs(2);
/// Music and volumes are cued every tick but seldom change, so the thread is woken only for a
/// sound, or for this many of them.
const MAX_WAITING_CUES: usize = 8;
/// After this long with nothing to play, as in a pause, the device is let go until it is needed.
const REST_AFTER: Duration = Duration::from_secs(3);
const MESSAGES_IN_FLIGHT: usize = 256;

/// The game's end of the sound thread.
pub struct Speaker {
    batch: Vec<Cue>,
    batches: Sender<Vec<Cue>>,
    notices: Receiver<String>,
}

impl Speaker {
    /// Starts the thread. It ends with the program.
    pub fn start() -> Self {
        let ((batches, inbox), (outbox, notices)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || feed_mixer(&inbox, &outbox));
        Self { batch: Vec::new(), batches, notices }
    }

    /// Sends the cues on their way. Returns anything that the player should be told.
    pub fn play(&mut self, cues: &mut Cues) -> Option<String> {
        self.batch.extend(cues.drain());
        let urgent = self.batch.iter().any(|cue| matches!(cue, Cue::Play { .. }));
        if urgent || self.batch.len() >= MAX_WAITING_CUES {
            _ = self.batches.send(std::mem::take(&mut self.batch));
        }
        self.notices.try_recv().ok()
    }
}

fn feed_mixer(inbox: &Receiver<Vec<Cue>>, notices: &Sender<String>) {
    hush_alsa();
    let mut bank = SoundBank::default();
    let (mut output, mut told) = (None::<Output>, false);
    let (mut next_check, mut last_sound) = (Instant::now(), Instant::now());
    loop {
        let cues = match inbox.recv_timeout(CHECK_PERIOD) {
            Err(RecvTimeoutError::Disconnected) => return,
            batch => batch.unwrap_or_default(),
        };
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
                _ = notices.send("There is no sound device, so the game is silent.".to_string());
            }
            told = output.is_none();
        }
        let audible = output.is_some();
        for cue in cues.into_iter().filter(|cue| audible || matches!(cue, Cue::Replace(..))) {
            if let (Some(message), Some(output)) = (bank.message_for(cue), &mut output) {
                // If the queue is full the device is stuck, and one more sound will not be missed.
                _ = output.messages.push(message);
            }
        }
    }
}

/// How often each of cpal's callbacks has run since the last check.
#[derive(Default)]
struct Heartbeat {
    buffers: AtomicU32,
    errors: AtomicU32,
}

struct Output {
    _stream: cpal::Stream,
    messages: rtrb::Producer<Message>,
    heartbeat: Arc<Heartbeat>,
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
        let (messages, mut inbox) = rtrb::RingBuffer::new(MESSAGES_IN_FLIGHT);
        let (mut mixer, channels) = (Mixer::new(config.sample_rate), usize::from(config.channels));
        let heartbeat = Arc::<Heartbeat>::default();
        let (on_buffer, on_error) = (heartbeat.clone(), heartbeat.clone());
        let make_sound = move |data: &mut Data, _: &cpal::OutputCallbackInfo| {
            while let Ok(message) = inbox.pop() {
                mixer.handle(message);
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
        Some(Self { _stream: stream, messages, heartbeat })
    }

    /// Errors alone pass, as under load. Errors with no sound being asked for do not.
    fn has_died(&self) -> bool {
        let (buffers, errors) =
            (self.heartbeat.buffers.swap(0, Relaxed), self.heartbeat.errors.load(Relaxed));
        if buffers > 0 {
            self.heartbeat.errors.store(0, Relaxed);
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
