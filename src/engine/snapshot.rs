//! A game's state as bytes that are only ever compared. For a game that keeps no run, this takes
//! far less code than serde would.

use std::hash::Hasher;

/// The bytes so far. Anything that is `Hash` can be hashed into it, and is kept whole.
#[derive(Default)]
pub struct Snapshot(pub Vec<u8>);

impl Snapshot {
    /// Adds whole numbers.
    pub fn counts(&mut self, counts: &[u64]) {
        counts.iter().for_each(|&count| self.write_u64(count));
    }

    /// Adds numbers with fractions, to the last bit.
    pub fn measures(&mut self, measures: &[f32]) {
        debug_assert!(!measures.iter().any(|measure| measure.is_nan()), "a sum has gone wrong");
        measures.iter().for_each(|measure| self.write_u32(measure.to_bits()));
    }
}

impl Hasher for Snapshot {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// The same on machines of every width.
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn finish(&self) -> u64 {
        super::save::checksum(&self.0)
    }
}
