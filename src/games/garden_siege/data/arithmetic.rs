//! The two sums that every table shares.

/// What a bonus in percent multiplies by. However bad it is, a fifth is left.
pub fn factor(percent: f32) -> f32 {
    (1.0 + percent / 100.0).max(0.2)
}

/// Rounds down, forgiving the error that makes 20 × 1.15 fall just short of 23.
pub fn round_down(amount: f32) -> u32 {
    (amount + 0.001) as u32
}
