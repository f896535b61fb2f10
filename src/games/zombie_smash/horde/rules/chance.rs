//! Weighted random choice.

use crate::engine::rng::Rng;

/// One of `choices`, each as likely as its weight says, unless every weight is 0.
pub(super) fn pick_weighted<T: Copy>(
    rng: &mut Rng,
    choices: &[T],
    weight: impl Fn(T) -> u32,
) -> Option<T> {
    let total: u32 = choices.iter().copied().map(&weight).sum();
    let mut ticket = rng.whole(0..=total.checked_sub(1)?);
    choices.iter().copied().find(|&choice| {
        let is_chosen = ticket < weight(choice);
        ticket = ticket.saturating_sub(weight(choice));
        is_chosen
    })
}
