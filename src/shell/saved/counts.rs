//! A list that several of the formats are made of.

/// Names with numbers.
pub type CountsV1 = Vec<(String, u64)>;
