//! Sound in a page. The game's thread makes the clips, and a second instance of this module mixes
//! them on the browser's audio thread. The two share no memory, so each message is copied across.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bridge;
use crate::engine::audio::bank::SoundBank;
use crate::engine::audio::mixer::{Message, Mixer, Playback};
use crate::engine::audio::{Clip, Cues};
use crate::engine::save::{decode, encode};

/// A clip's address on the game's thread, where it is kept for good.
type ClipId = usize;

/// A mixer's [`Message`] in a form that can be copied. A clip is sent once, and named after that.
#[derive(Deserialize, Serialize)]
enum Packet {
    Clip { id: ClipId, samples: Vec<i16>, rate: u32 },
    Play { clip: ClipId, sound: StaticAddress, pan: f32, pitch: f32 },
    Music(Option<(StaticAddress, Vec<ClipId>)>, f32),
    Duck,
    Volumes(f32, f32),
}

/// The address of a recipe or a song that is compiled in, and so is the same in both instances.
#[derive(Clone, Copy, Deserialize, Serialize)]
struct StaticAddress(usize);

impl StaticAddress {
    fn of<T>(value: &'static T) -> Option<Self> {
        unsafe extern "C" {
            /// The linker puts this after all static data.
            safe static __heap_base: u8;
        }
        let address = std::ptr::from_ref(value).expose_provenance();
        (address < (&raw const __heap_base).addr()).then_some(Self(address))
    }

    /// # Safety
    /// It must have been made from a `T` that never changes.
    unsafe fn get<T>(self) -> &'static T {
        // SAFETY: `of` checked that the value is static data, which every instance starts with.
        unsafe { &*std::ptr::with_exposed_provenance(self.0) }
    }
}

/// The game's end.
#[derive(Default)]
pub struct Speaker {
    /// Whether the audio thread has started. Until then, sounds are dropped.
    pub is_audible: bool,
    bank: SoundBank,
    sent: BTreeSet<ClipId>,
}

impl Speaker {
    pub fn play(&mut self, cues: &mut Cues) {
        for cue in cues.drain() {
            let message = self.bank.message_for(cue).filter(|_| self.is_audible);
            if let Some(packet) = message.and_then(|message| self.pack(message)) {
                bridge::post_sound(&encode(&packet));
            }
        }
    }

    fn pack(&mut self, message: Message) -> Option<Packet> {
        Some(match message {
            Message::Play(Playback { clip, sound, pan, pitch }) => Packet::Play {
                clip: self.send(&clip),
                sound: StaticAddress::of(sound)?,
                pan,
                pitch,
            },
            Message::Music(None, danger) => Packet::Music(None, danger),
            Message::Music(Some((song, clips)), danger) => {
                let clips = clips.iter().map(|clip| self.send(clip)).collect();
                Packet::Music(Some((StaticAddress::of(song)?, clips)), danger)
            }
            Message::Duck => Packet::Duck,
            Message::Volumes(effects, music) => Packet::Volumes(effects, music),
        })
    }

    fn send(&mut self, clip: &Clip) -> ClipId {
        let id = Arc::as_ptr(&clip.samples).addr();
        if self.sent.insert(id) {
            let packet = Packet::Clip { id, samples: clip.samples.to_vec(), rate: clip.rate };
            bridge::post_sound(&encode(&packet));
        }
        id
    }
}

/// The audio thread's end.
struct AudioThread {
    mixer: Mixer,
    clips: BTreeMap<ClipId, Clip>,
    /// The left channel's samples, then the right's.
    samples: Vec<f32>,
}

impl AudioThread {
    fn handle(&mut self, packet: Packet) {
        let message = match packet {
            Packet::Clip { id, samples, rate } => {
                self.clips.insert(id, Clip { samples: samples.into(), rate });
                return;
            }
            Packet::Play { clip, sound, pan, pitch } => {
                // SAFETY: `pack` made it from a recipe.
                let sound = unsafe { sound.get() };
                Message::Play(Playback { clip: self.clips[&clip].clone(), sound, pan, pitch })
            }
            Packet::Music(music, danger) => {
                let unpack = |(song, ids): (StaticAddress, Vec<ClipId>)| {
                    // SAFETY: `pack` made it from a song.
                    (unsafe { song.get() }, ids.iter().map(|id| self.clips[id].clone()).collect())
                };
                Message::Music(music.map(unpack), danger)
            }
            Packet::Duck => Message::Duck,
            Packet::Volumes(effects, music) => Message::Volumes(effects, music),
        };
        self.mixer.handle(message);
    }
}

thread_local! {
    static AUDIO_THREAD: RefCell<Option<AudioThread>> = const { RefCell::new(None) };
}

fn with_audio_thread<T>(work: impl FnOnce(&mut AudioThread) -> T) -> T {
    AUDIO_THREAD.with_borrow_mut(|thread| work(thread.as_mut().expect("the page starts the mixer")))
}

#[unsafe(no_mangle)]
extern "C" fn mixer_start(sample_rate: u32) {
    let mixer = Mixer::new(sample_rate);
    AUDIO_THREAD.set(Some(AudioThread { mixer, clips: BTreeMap::new(), samples: Vec::new() }));
}

#[unsafe(no_mangle)]
extern "C" fn mixer_handle() {
    if let Ok(packet) = decode(&bridge::take_inbox()) {
        with_audio_thread(|thread| thread.handle(packet));
    }
}

#[unsafe(no_mangle)]
extern "C" fn mixer_render(frames: usize) -> *const f32 {
    with_audio_thread(|AudioThread { mixer, samples, .. }| {
        samples.resize(2 * frames, 0.0);
        for frame in 0..frames {
            [samples[frame], samples[frames + frame]] = mixer.next_frame();
        }
        samples.as_ptr()
    })
}
