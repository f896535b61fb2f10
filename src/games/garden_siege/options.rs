//! The gardener and the Threat as start options, and the wins that unlock them.

use super::data::{Gardener, Threat, Wins};
use super::view::option_cards;
use crate::engine::profile::Profile;
use crate::engine::start_option::{Choices, OptionKind, StartOption};

/// The profile's counters.
const WINS: &str = "wins";
const HIGHEST_THREAT: &str = "highest threat won";

pub static GARDENER: StartOption = StartOption {
    name: "gardener",
    label: "Gardener",
    help: "who holds the garden",
    kind: OptionKind::Choice(Choices {
        about: |index| Gardener::ALL[index].row().summary,
        picture: Some(|index, canvas| option_cards::paint_gardener(Gardener::ALL[index], canvas)),
        lock: |index, profile| {
            let (needed, wins) = (Gardener::ALL[index].row().wins_to_unlock, wins(profile).count);
            (wins < needed).then(|| match needed {
                1 => "Win an adventure.".to_string(),
                _ => format!("Win {needed} adventures. You have won {wins}."),
            })
        },
        ..Choices::new(Gardener::COUNT, |index| Gardener::ALL[index].row().name)
    }),
};

pub static THREAT: StartOption = StartOption {
    name: "threat",
    label: "Threat",
    help: "the difficulty",
    kind: OptionKind::Choice(Choices {
        default: Threat::DEFAULT as usize,
        about: |index| Threat::ALL[index].row().summary,
        picture: Some(|index, canvas| option_cards::paint_threat(Threat::ALL[index], canvas)),
        lock: |index, profile| {
            let threat = Threat::ALL[index];
            (!wins(profile).unlock(threat))
                .then(|| format!("Win at Threat {}, {}.", index, Threat::ALL[index - 1].row().name))
        },
        ..Choices::new(Threat::COUNT, |index| Threat::ALL[index].row().name)
    }),
};

pub fn wins(profile: &Profile) -> Wins {
    Wins { count: profile.stats.get(WINS), highest_threat: profile.stats.get(HIGHEST_THREAT) }
}

pub fn count_win(threat: Threat, profile: &mut Profile) {
    profile.stats.add(WINS, 1);
    profile.stats.raise(HIGHEST_THREAT, threat.number().into());
}

/// What a win at `threat` unlocks for a player with these `earlier` wins, if anything.
pub fn news_of_win(threat: Threat, earlier: Wins) -> Option<String> {
    let gardener =
        Gardener::ALL.iter().find(|gardener| gardener.row().wins_to_unlock == earlier.count + 1);
    let next = Threat::ALL.get(threat as usize + 1).filter(|&&next| !earlier.unlock(next));
    let names = gardener
        .map(|gardener| format!("the {}", gardener.row().name))
        .into_iter()
        .chain(next.map(|next| format!("Threat {}", next.number())));
    let names = Vec::from_iter(names).join(" and ");
    (!names.is_empty()).then(|| format!("Unlocked: {names}"))
}
