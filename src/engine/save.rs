//! The header and checksum round every saved file, which say what is inside and prove it whole.
//!
//! A file is `ZSMH`, a four-letter kind, a 16-bit version, the contents in postcard, and last a
//! CRC-64 of all that. The version and the CRC are little-endian.

use std::sync::LazyLock;

use crc::{CRC_64_XZ, Crc, Table};
use serde::Serialize;
use serde::de::DeserializeOwned;

const MAGIC: &[u8; 4] = b"ZSMH";
/// It takes sixteen bytes at a step, which matters for a save of ten thousand zombies.
static CHECKSUM: LazyLock<Crc<u64, Table<16>>> =
    LazyLock::new(|| Crc::<u64, Table<16>>::new(&CRC_64_XZ));

/// A kind of saved file, and the newest version of it that this program knows.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// Tells it from the other kinds.
    pub kind: [u8; 4],
    /// Goes up whenever the saved types change.
    pub version: u16,
}

/// Why a file cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is cut short, altered, or not what its name says.
    Damaged,
    /// A later release wrote it.
    Newer,
}

impl Format {
    /// A whole file that holds `contents`.
    pub fn seal(self, contents: &[u8]) -> Vec<u8> {
        let mut file = [MAGIC, &self.kind[..], &self.version.to_le_bytes(), contents].concat();
        file.extend_from_slice(&checksum(&file).to_le_bytes());
        file
    }

    /// The version and contents of a file.
    pub fn unseal(self, file: &[u8]) -> Result<(u16, &[u8]), Unreadable> {
        let (sealed, sum) = file.split_last_chunk().ok_or(Unreadable::Damaged)?;
        // The sum covers the version, so a flipped bit there is not taken for a newer release.
        require(checksum(sealed) == u64::from_le_bytes(*sum))?;
        let rest = sealed.strip_prefix(MAGIC).and_then(|rest| rest.strip_prefix(&self.kind));
        let (version, contents) =
            rest.and_then(<[u8]>::split_first_chunk).ok_or(Unreadable::Damaged)?;
        match u16::from_le_bytes(*version) {
            0 => Err(Unreadable::Damaged),
            version if version > self.version => Err(Unreadable::Newer),
            version => Ok((version, contents)),
        }
    }
}

/// The kind of a whole save, of any version, or nothing for any other file.
pub fn kind_of(file: &[u8]) -> Option<[u8; 4]> {
    let kind = *file.strip_prefix(MAGIC)?.first_chunk()?;
    Format { kind, version: u16::MAX }.unseal(file).ok().map(|_| kind)
}

/// Whether a file that begins with these bytes could be a save, whole or damaged, rather than some
/// other program's file. A save may be cut, have a byte changed, or be blank after a power cut.
pub fn resembles_save(header: &[u8]) -> bool {
    let matching = header.iter().zip(MAGIC).filter(|(found, wanted)| found == wanted).count();
    matching >= header.len().min(MAGIC.len() - 1) || header.iter().all(|&byte| byte == 0)
}

/// The checksum that a sealed file ends with, which tells it from any other. A fresh one of the
/// whole file would not: a CRC over data and that data's own CRC is always the same number.
pub fn stored_checksum(file: &[u8]) -> u64 {
    file.last_chunk().map_or(0, |sum| u64::from_le_bytes(*sum))
}

/// A number that changes if any of `bytes` do.
pub fn checksum(bytes: &[u8]) -> u64 {
    CHECKSUM.checksum(bytes)
}

/// A saved type as bytes.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap_or_else(|_| unreachable!("saved types are plain data"))
}

/// A saved type from bytes. Leftover bytes mean that the layout was wrong, so they are refused.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(Unreadable::Damaged),
    }
}

/// For checking that decoded values make sense.
pub fn require(sensible: bool) -> Result<(), Unreadable> {
    if sensible { Ok(()) } else { Err(Unreadable::Damaged) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMAT: Format = Format { kind: *b"TEST", version: 2 };

    #[test]
    fn every_cut_and_every_flipped_bit_is_caught() {
        let file = FORMAT.seal(b"contents");
        assert_eq!(FORMAT.unseal(&file), Ok((2, &b"contents"[..])));
        for bit in 0..file.len() * 8 {
            let mut flipped = file.clone();
            flipped[bit / 8] ^= 1 << (bit % 8);
            assert_eq!(FORMAT.unseal(&flipped), Err(Unreadable::Damaged));
            assert_eq!(FORMAT.unseal(&file[..bit / 8]), Err(Unreadable::Damaged));
        }
    }

    #[test]
    fn older_versions_open_but_newer_ones_and_other_kinds_do_not() {
        let opened = |format: Format| FORMAT.unseal(&format.seal(&[])).map(|(version, _)| version);
        assert_eq!(opened(Format { version: 1, ..FORMAT }), Ok(1));
        assert_eq!(opened(Format { version: 3, ..FORMAT }), Err(Unreadable::Newer));
        assert_eq!(opened(Format { kind: *b"ELSE", ..FORMAT }), Err(Unreadable::Damaged));
    }

    #[test]
    fn leftover_bytes_are_refused() {
        assert_eq!(decode::<u8>(&encode(&(1u8, 2u8))), Err(Unreadable::Damaged));
    }
}
