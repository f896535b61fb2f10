//! WAV files, in and out.

use std::io::{Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::bank::SoundBank;
use super::mixer::Mixer;
use super::{Clip, Cues, to_i16};
use crate::engine::time::TICKS_PER_SECOND;

/// The longest sound that a player may supply.
const MAX_SECONDS: u32 = 30;
/// The largest file that is read: 30 seconds in eight channels of 32 bits at 192 kHz.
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
///
/// hound only writes. Its reader turns 24 bits in 32 into noise, loses its place after a chunk of
/// odd length, and refuses 64-bit floats, an unknown length and some ordinary headers.
pub fn read(file: &[u8]) -> Result<Clip, String> {
    let advice = |cause: String| format!("{cause}. Save it as uncompressed WAV");
    if let Some(format) = other_format(file) {
        return Err(advice(format!("it is {format}")));
    }
    let (header, data) =
        header_and_data(file).ok_or_else(|| advice("it is not a whole WAV file".to_string()))?;
    let decode = header.decoder().map_err(|name| advice(format!("its encoding is {name}")))?;
    if !RATES.contains(&header.sample_rate) {
        return Err(format!("its sample rate is {} Hz, not 1 to 384 kHz", header.sample_rate));
    }
    let frames = data.chunks_exact(header.frame_bytes);
    if !(2..=(MAX_SECONDS * header.sample_rate) as usize).contains(&frames.len()) {
        return Err(format!("it must hold some sound, and at most {MAX_SECONDS} seconds"));
    }
    let mix_down = |frame: &[u8]| {
        frame.chunks_exact(header.sample_bytes()).map(decode).sum::<f32>() / header.channels as f32
    };
    Ok(Clip::new(&Vec::from_iter(frames.map(mix_down)), header.sample_rate))
}

/// What a file is, if it is a sound of another format, whatever its name says.
fn other_format(file: &[u8]) -> Option<&'static str> {
    Some(match file {
        [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] => "MP3 or other MPEG audio",
        [b'O', b'g', b'g', b'S', ..] => "Ogg",
        [b'f', b'L', b'a', b'C', ..] => "FLAC",
        [b'F', b'O', b'R', b'M', ..] => "AIFF",
        [b'R', b'I', b'F', b'X', ..] => "big-endian WAV (RIFX)",
        [b'R', b'F', b'6', b'4', ..] => "RF64",
        [_, _, _, _, b'f', b't', b'y', b'p', ..] => "MP4 or M4A",
        _ => return None,
    })
}

/// A file's `fmt ` chunk.
struct Header {
    /// The encoding, by its number in the WAVE registry.
    format_tag: u16,
    is_extensible: bool,
    channels: usize,
    sample_rate: u32,
    frame_bytes: usize,
    sample_bits: u16,
}

impl Header {
    const PCM: u16 = 1;
    const FLOAT: u16 = 3;
    /// The real tag comes later in the chunk.
    const EXTENSIBLE: u16 = 0xfffe;

    fn parse(chunk: &[u8]) -> Option<Self> {
        let field = |offset: usize| Some(u16::from_le_bytes(*chunk.get(offset..)?.first_chunk()?));
        let is_extensible = field(0)? == Self::EXTENSIBLE;
        Some(Self {
            format_tag: field(if is_extensible { 24 } else { 0 })?,
            is_extensible,
            channels: field(2).filter(|&channels| channels > 0)?.into(),
            sample_rate: u32::from_le_bytes(*chunk.get(4..)?.first_chunk()?),
            frame_bytes: field(12)?.into(),
            sample_bits: field(14)?,
        })
    }

    /// The room that each sample takes, which may be more than its bits need.
    fn sample_bytes(&self) -> usize {
        self.frame_bytes / self.channels
    }

    /// What turns a sample's bytes into a level from -1 to 1, or else the encoding's name.
    fn decoder(&self) -> Result<fn(&[u8]) -> f32, String> {
        let bits = self.sample_bits;
        match (self.format_tag, self.sample_bytes()) {
            (Self::PCM, 1) => Ok(|sample| f32::from(sample[0]) / 128.0 - 1.0),
            // ALSA's recorder pads at the top, and says so only in this way.
            (Self::PCM, 4) if bits == 24 && !self.is_extensible => Ok(|sample| pcm(&sample[..3])),
            (Self::PCM, 2..=4) => Ok(pcm),
            (Self::FLOAT, 4) => Ok(|sample| sample.try_into().map_or(0.0, f32::from_le_bytes)),
            (Self::FLOAT, 8) => {
                Ok(|sample| sample.try_into().map_or(0.0, f64::from_le_bytes) as f32)
            }
            (Self::PCM, _) => Err(format!("{bits}-bit PCM")),
            (Self::FLOAT, _) => Err(format!("{bits}-bit float")),
            (0x02, _) => Err("Microsoft ADPCM".to_string()),
            (0x06, _) => Err("A-law".to_string()),
            (0x07, _) => Err("mu-law".to_string()),
            (0x11, _) => Err("IMA ADPCM".to_string()),
            (0x31, _) => Err("GSM".to_string()),
            (0x50, _) => Err("MP2".to_string()),
            (0x55, _) => Err("MP3".to_string()),
            (tag, _) => Err(format!("WAVE format {tag:#06x}")),
        }
    }
}

/// A signed sample of two to four bytes. Unused bits are the lowest, so they change nothing.
fn pcm(sample: &[u8]) -> f32 {
    let mut bytes = [0; 4];
    bytes[4 - sample.len()..].copy_from_slice(sample);
    i32::from_le_bytes(bytes) as f32 / -(i32::MIN as f32)
}

/// Walks a file's chunks to find its header and its samples.
fn header_and_data(file: &[u8]) -> Option<(Header, &[u8])> {
    let mut rest = file.strip_prefix(b"RIFF")?.get(4..)?.strip_prefix(b"WAVE")?;
    let mut header = None;
    loop {
        let (&[a, b, c, d, length @ ..], after) = rest.split_first_chunk::<8>()?;
        let length = u32::from_le_bytes(length) as usize;
        match &[a, b, c, d] {
            b"fmt " => header = Header::parse(after.get(..length)?),
            b"data" if length >= UNKNOWN_LENGTH => return Some((header?, after)),
            b"data" => return Some((header?, after.get(..length)?)),
            _ => {}
        }
        rest = after.get(length.checked_next_multiple_of(2)?..)?;
    }
}

/// A mixer that plays into a file in place of a speaker, one tick at a time.
pub struct Recorder<'a> {
    bank: SoundBank,
    mixer: Mixer,
    writer: WavWriter<&'a mut dyn Destination>,
}

impl<'a> Recorder<'a> {
    /// Starts a stereo file.
    pub fn new(to: &'a mut dyn Destination) -> hound::Result<Self> {
        let writer = writer(to, 2, RECORDING_RATE)?;
        Ok(Self { bank: SoundBank::default(), mixer: Mixer::new(RECORDING_RATE), writer })
    }

    /// Plays one tick's cues and writes that tick's sound.
    pub fn record_tick(&mut self, cues: &mut Cues) -> hound::Result<()> {
        // A WAV file counts its bytes in 32 bits, which is a little over six hours.
        if self.writer.duration() >= 6 * 3600 * RECORDING_RATE {
            return Err(hound::Error::FormatError("a WAV file holds at most six hours"));
        }
        cues.drain()
            .filter_map(|cue| self.bank.message_for(cue))
            .for_each(|message| self.mixer.handle(message));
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

    /// A mono file of four like samples, whose `fmt ` chunk ends with `extension`.
    fn built(format_tag: u16, bits: u16, extension: &[u8], sample: &[u8]) -> Vec<u8> {
        let size = sample.len() as u16;
        let fields = [format_tag, 1, 8_000, 0, 8_000 * size, 0, size, bits].map(u16::to_le_bytes);
        let chunk =
            |id: &[u8], body: &[u8]| [id, &(body.len() as u32).to_le_bytes(), body].concat();
        let header = chunk(b"fmt ", &[fields.as_flattened(), extension].concat());
        chunk(b"RIFF", &[b"WAVE", &header[..], &chunk(b"data", &sample.repeat(4))].concat())
    }

    #[test]
    fn padded_samples_longer_headers_and_doubles_read_as_the_same_sound() {
        let valid_24_bits = [&[22, 0, 24, 0, 4, 0, 0, 0, 1, 0][..], &[0; 14]].concat();
        for file in [
            built(Header::EXTENSIBLE, 32, &valid_24_bits, &[0, 0, 0, 0xc0]),
            built(Header::PCM, 24, &[], &[0, 0, 0xc0, 0]),
            built(Header::PCM, 32, &[0, 0], &[0, 0, 0, 0xc0]),
            built(Header::PCM, 12, &[], &[0, 0xc0]),
            built(Header::FLOAT, 64, &[0, 0], &(-0.5f64).to_le_bytes()),
        ] {
            assert_eq!(read(&file).unwrap().samples[..], [-16383; 4]);
        }
    }

    #[test]
    fn a_refusal_names_the_real_encoding() {
        for (file, name) in [
            (built(7, 8, &[], &[0]), "mu-law"),
            (built(0x11, 4, &[], &[0; 4]), "IMA ADPCM"),
            (built(Header::PCM, 64, &[], &[0; 8]), "64-bit PCM"),
            (built(0x1234, 8, &[], &[0]), "0x1234"),
            (b"OggS and so on".to_vec(), "Ogg"),
        ] {
            assert!(read(&file).unwrap_err().contains(name), "{name}");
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
