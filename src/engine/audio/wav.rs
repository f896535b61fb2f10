//! WAV files, in and out.

use std::fmt::Display;
use std::io::{Read, Seek, Write};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};

use super::conductor::Conductor;
use super::mixer::Mixer;
use super::{Clip, Cues, to_i16};
use crate::engine::time::TICKS_PER_SECOND;

/// The longest sound that a player may supply.
pub const LONGEST_SECONDS: u32 = 30;
/// The largest file that is read: that long, in eight channels of 32 bits at 192 kHz.
pub const MAX_MEBIBYTES: u64 = 256;
/// A program that writes to a pipe cannot go back to fill in a length, so it puts at least this.
const UNKNOWN_LENGTH: usize = 0x7fff_0000;
const RATES: std::ops::RangeInclusive<u32> = 1_000..=384_000;
const RECORDING_RATE: u32 = 48_000;

/// Anywhere that a WAV file can go. Its header is filled in last, so it must be able to seek.
pub trait Destination: Write + Seek {}
impl<T: Write + Seek> Destination for T {}

fn writer(
    to: &mut dyn Destination,
    channels: u16,
    sample_rate: u32,
) -> hound::Result<WavWriter<&mut dyn Destination>> {
    WavWriter::new(
        to,
        WavSpec { channels, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int },
    )
}

/// Writes one clip as a file.
pub fn write(clip: &Clip, to: &mut dyn Destination) -> hound::Result<()> {
    let mut writer = writer(to, 1, clip.rate)?;
    clip.samples.iter().try_for_each(|&sample| writer.write_sample(sample))?;
    writer.finalize()
}

/// Reads a file of any common rate, depth and channel count, and mixes it down to one channel.
pub fn read(file: &[u8]) -> Result<Clip, String> {
    let advice =
        |cause: &dyn Display| format!("{cause}. Save it as uncompressed WAV of 8 to 32 bits");
    let (header, samples) =
        essentials(file).ok_or_else(|| advice(&"it is not a whole WAV file"))?;
    let mut reader = WavReader::new(header.chain(samples))
        .map_err(|_| advice(&"its encoding is not supported"))?;
    let spec = reader.spec();
    if !RATES.contains(&spec.sample_rate) || spec.bits_per_sample > 32 {
        return Err(format!(
            "{} Hz at {} bits is not supported",
            spec.sample_rate, spec.bits_per_sample
        ));
    }
    if !(2..=LONGEST_SECONDS * spec.sample_rate).contains(&reader.duration()) {
        return Err(format!("it must hold some sound, and at most {LONGEST_SECONDS} seconds"));
    }
    let full_scale = (1u64 << spec.bits_per_sample) as f32 / 2.0;
    let (frames, mut mono) = (reader.duration(), Vec::new());
    let mut next_sample = || match spec.sample_format {
        SampleFormat::Float => reader.samples::<f32>().next(),
        SampleFormat::Int => Some(reader.samples::<i32>().next()?.map(|n| n as f32 / full_scale)),
    };
    for _ in 0..frames {
        let frame: hound::Result<f32> = (0..spec.channels).filter_map(|_| next_sample()).sum();
        mono.push(frame.map_err(|error| error.to_string())? / f32::from(spec.channels));
    }
    Ok(Clip::new(&mono, spec.sample_rate))
}

/// A file's samples, and a header for them with nothing else in it. hound loses its place after a
/// tag of odd length, and refuses an unknown length.
fn essentials(file: &[u8]) -> Option<(Vec<u8>, &[u8])> {
    let (mut header, mut rest) = (file.get(..12)?.to_vec(), &file[12..]);
    let mut frame_bytes = 1;
    loop {
        let (&[a, b, c, d, length @ ..], after) = rest.split_first_chunk::<8>()?;
        let mut length = u32::from_le_bytes(length) as usize;
        match &[a, b, c, d] {
            b"fmt " => {
                header.extend(rest.get(..length.checked_add(8)?)?);
                frame_bytes = usize::from(u16::from_le_bytes(*after.get(12..)?.first_chunk()?));
            }
            b"data" => {
                if length >= UNKNOWN_LENGTH {
                    length = after.len() - after.len().checked_rem(frame_bytes)?;
                }
                header.extend(b"data".iter().chain(&(length as u32).to_le_bytes()));
                return Some((header, after.get(..length)?));
            }
            _ => {}
        }
        rest = after.get(length.checked_next_multiple_of(2)?..)?;
    }
}

/// A mixer that plays into a file in place of a speaker, one tick at a time.
pub struct Recorder<'a> {
    conductor: Conductor,
    mixer: Mixer,
    writer: WavWriter<&'a mut dyn Destination>,
}

impl<'a> Recorder<'a> {
    /// Starts a stereo file.
    pub fn new(to: &'a mut dyn Destination) -> hound::Result<Self> {
        let writer = writer(to, 2, RECORDING_RATE)?;
        Ok(Self { conductor: Conductor::default(), mixer: Mixer::new(RECORDING_RATE), writer })
    }

    /// Plays one tick's cues and writes that tick's sound.
    pub fn record_tick(&mut self, cues: &mut Cues) -> hound::Result<()> {
        // A WAV file counts its bytes in 32 bits, which is a little over six hours.
        if self.writer.duration() >= 6 * 3600 * RECORDING_RATE {
            return Err(hound::Error::FormatError("a WAV file holds at most six hours"));
        }
        cues.drain()
            .filter_map(|cue| self.conductor.order(cue))
            .for_each(|order| self.mixer.obey(order));
        let frames = RECORDING_RATE / TICKS_PER_SECOND;
        let mut samples = self.writer.get_i16_writer(frames * 2);
        (0..frames)
            .flat_map(|_| self.mixer.next_frame())
            .for_each(|sample| samples.write_sample(to_i16(sample)));
        samples.flush()
    }

    /// Completes the file.
    pub fn finish(self) -> hound::Result<()> {
        self.writer.finalize()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    /// A file whose every sample is at half of full scale.
    fn half_scale(
        channels: u16,
        sample_rate: u32,
        bits: u16,
        format: SampleFormat,
        frames: u32,
    ) -> Vec<u8> {
        let mut file = Cursor::new(Vec::new());
        let spec = WavSpec { channels, sample_rate, bits_per_sample: bits, sample_format: format };
        let mut writer = WavWriter::new(&mut file, spec).unwrap();
        for _ in 0..frames * u32::from(channels) {
            match format {
                SampleFormat::Float => writer.write_sample(0.5).unwrap(),
                SampleFormat::Int => writer.write_sample(1 << (bits - 2)).unwrap(),
            }
        }
        writer.finalize().unwrap();
        file.into_inner()
    }

    #[test]
    fn every_common_layout_reads_as_the_same_sound() {
        let depths = [8, 16, 24, 32].map(|bits| (bits, SampleFormat::Int));
        for (bits, format) in depths.into_iter().chain([(32, SampleFormat::Float)]) {
            for (channels, rate) in [(1, 8_000), (2, 44_100), (6, 96_000)] {
                let clip = read(&half_scale(channels, rate, bits, format, 50)[..]).unwrap();
                assert_eq!((&clip.samples[..], clip.rate), (&[16383; 50][..], rate));
            }
        }
    }

    #[test]
    fn tags_of_odd_length_and_unknown_lengths_change_nothing() {
        let clean = half_scale(2, 44_100, 16, SampleFormat::Int, 20);
        let tagged =
            [&clean[..36], b"LIST\x05\0\0\0INFOx\0", &clean[36..], b"id3 \x01\0\0\0x"].concat();
        let piped = [&clean[..40], &[0xff; 4], &clean[44..]].concat();
        for file in [tagged, piped] {
            assert_eq!(read(&file).unwrap().samples, read(&clean).unwrap().samples);
        }
    }

    #[test]
    fn cut_damaged_and_overlong_files_are_refused_without_a_panic() {
        let whole = half_scale(2, 44_100, 24, SampleFormat::Int, 20);
        assert!((0..whole.len()).all(|length| read(&whole[..length]).is_err()));
        for bit in 0..whole.len() * 8 {
            let mut flipped = whole.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert!(read(&flipped[..]).map_or(true, |clip| clip.samples.len() <= 60));
        }
        let overlong = half_scale(1, 1_000, 8, SampleFormat::Int, 30_001);
        assert!(read(&overlong[..]).unwrap_err().contains("30 seconds"));
    }
}
