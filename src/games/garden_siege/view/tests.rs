//! What cards and tooltips say.

use super::{describe, describe_attributes, describe_waves};
use crate::engine::gfx::HEIGHT;
use crate::games::garden_siege::data::{
    Attribute, Attributes, Growth, Item, Plant, Stat, Threat, Trait, Wave,
};
use crate::games::garden_siege::rules::{PottedPlant, RunState};

#[test]
fn tooltips_give_each_plant_s_exceptions() {
    for (plant, exception) in [
        (Plant::Snowdrop, "Drifters and giants escape it"),
        (Plant::Clover, "slows no other zombie"),
        (Plant::Thistle, "vanishes"),
        (Plant::IronThistle, "vanishes"),
        (Plant::Flytrap, "Giants are only bitten"),
        (Plant::MaizeMortar, "levels are lost"),
        (Plant::QuadPod, "keeps its parent's traits"),
    ] {
        let text = describe::seed_in_full(plant, &Attributes::default()).text();
        assert!(text.contains(exception), "{text}");
    }
}

#[test]
fn a_cheaper_card_shows_the_whole_sun_that_it_costs() {
    let traits = Some([(Trait::Grows(Stat::SunCost, Growth::Percent(-5.0)), 0); 3]);
    let snowdrop = PottedPlant { traits, ..PottedPlant::seed(Plant::Snowdrop) };
    assert_eq!(describe::trait_value(&snowdrop, 0, 1, &Attributes::default()), "71");
}

#[test]
fn no_attribute_has_the_name_of_a_plant_s_stat() {
    for name in Attribute::ALL.iter().map(|attribute| attribute.row().name) {
        assert!(Stat::ALL.iter().all(|stat| stat.row().name != name), "{name}");
    }
}

#[test]
fn the_straw_hat_s_card_shows_what_it_costs_the_pan() {
    let state = RunState::new(1, 1);
    let after = state.attributes_with(Some(&state.items[Item::StrawHat as usize]));
    let card = describe_attributes::key_outcomes([&state.attributes(), &after], &state.next_wave());
    assert_eq!(card.text(), "Hits to kill 1→1.5 Bites survived 9→11 ");
}

#[test]
fn the_preview_names_a_wave_s_zombies_and_no_others() {
    let text = describe_waves::preview(&Wave::new(10, Threat::Steady)).text();
    assert!(
        text.contains("Ogre 4500 health")
            && text.contains("Kettlehead")
            && !text.contains("Drifter")
    );
}

#[test]
fn every_tooltip_fits_on_the_screen() {
    let state = RunState::new(1, 1);
    let hero = state.attributes();
    let seeds = Plant::ALL.iter().map(|&plant| describe::seed_in_full(plant, &hero));
    let items = state.items.iter().map(|entry| {
        let mut tooltip = describe::item_in_full(entry, &state, &hero);
        let after = state.attributes_with(Some(entry));
        describe_attributes::add_outcomes(&mut tooltip, [&hero, &after], &state.next_wave());
        tooltip
    });
    for tooltip in seeds.chain(items) {
        assert!(tooltip.tooltip_height() < HEIGHT - 4, "{}", tooltip.title);
    }
}
