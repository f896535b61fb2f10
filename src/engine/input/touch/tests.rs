use std::time::Duration;

use super::*;
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::input::Input;
use crate::engine::pad::{Button, Side};
use crate::engine::settings::{Action, Settings};
use Step::*;

const TWIN_STICKS: &[TouchControl] = &[TouchControl::WALK, TouchControl::aim(0)];

#[derive(Clone, Copy)]
enum Step {
    /// The finger with this id lands or moves.
    Touch(i64, f32, f32),
    Lift(i64),
    Millisecond(u64),
    OpenMenu,
}

fn settings() -> Settings {
    const ACTIONS: &[Action] = &[
        Action::new("Fire", &[], &[]).with_buttons(&[Button::South]),
        Action::new("Up", &[], &[]).with_buttons(&[Button::StickUp]),
        Action::new("Jump", &[], &[]),
    ];
    let mut settings = Settings::default();
    settings.adopt(ACTIONS, &[]);
    settings
}

fn after(controls: &[TouchControl], steps: &[Step]) -> Input {
    let (settings, events) = (&settings(), &mut Vec::new());
    let (mut screen, mut input) = (Touchscreen::default(), Input::default());
    screen.show(controls, events);
    for &step in steps {
        match step {
            Touch(id, x, y) => screen.touch(id, vec2(x, y), settings, events),
            Lift(id) => screen.lift(id, settings, events),
            Millisecond(now) => screen.advance(Duration::from_millis(now), settings, events),
            OpenMenu => screen.show(&[], events),
        }
        input.end_tick();
        events.drain(..).for_each(|event| input.handle(event));
    }
    input
}

fn sticks_and_fire(input: &Input) -> (Vec2, Vec2, bool) {
    let pad = &input.pads[0];
    (pad.stick(Side::Left), pad.stick(Side::Right), pad.held(Button::South))
}

#[test]
fn two_thumbs_walk_and_fire_and_let_go_when_a_menu_opens() {
    let landings = [Touch(1, -20.0, 200.0), Touch(2, 500.0, 200.0)];
    let steps = [landings, [Touch(1, 90.0, 200.0), Touch(2, 500.0, 160.0)]].concat();
    assert_eq!(sticks_and_fire(&after(TWIN_STICKS, &steps)), (Vec2::X, Vec2::NEG_Y, true));
    let input = after(TWIN_STICKS, &[&steps[..], &[OpenMenu, Lift(1)]].concat());
    assert_eq!(sticks_and_fire(&input), (Vec2::ZERO, Vec2::ZERO, false));
    assert!(input.clicks.is_empty());
}

#[test]
fn a_resting_thumb_fires_without_aiming_and_a_light_push_aims_without_firing() {
    let state = |step| after(TWIN_STICKS, &[Touch(1, 500.0, 200.0), step, Millisecond(200)]);
    assert_eq!(sticks_and_fire(&state(Touch(1, 501.0, 200.0))), (Vec2::ZERO, Vec2::ZERO, true));
    let (_, aim, fires) = sticks_and_fire(&state(Touch(1, 515.0, 200.0)));
    assert!(aim.x > 0.0 && !fires);
}

#[test]
fn where_taps_and_a_stick_share_the_screen_only_a_drag_is_the_stick() {
    let play = |steps: &[Step]| {
        let input = after(&[TouchControl::WALK, TouchControl::Taps], steps);
        (input.clicks.first().map(|click| click.at.x), input.pads[0].stick(Side::Left))
    };
    let (land, slide) = (Touch(1, 80.0, 80.0), Touch(1, 80.0, 130.0));
    assert_eq!(play(&[land, Lift(1)]), (Some(80), Vec2::ZERO));
    assert_eq!(play(&[land, slide]), (None, Vec2::Y));
    assert_eq!(play(&[land, slide, Touch(2, 200.0, 90.0)]), (Some(200), Vec2::Y));
    assert_eq!(play(&[Touch(2, 400.0, 90.0)]), (Some(400), Vec2::ZERO));
}

#[test]
fn in_a_menu_a_finger_clicks_as_it_lifts_unless_it_has_slid_or_lingered() {
    let clicks = |step| after(&[], &[Touch(1, 50.0, 50.0), step, Lift(1)]).clicks.len();
    let steps = [Millisecond(400), Touch(1, 55.0, 50.0), Millisecond(500), Touch(1, 70.0, 50.0)];
    assert_eq!(steps.map(clicks), [1, 1, 0, 0]);
}

#[test]
fn prompts_name_the_thumb_or_button_for_an_action_and_skip_one_that_has_none() {
    let labels = |controls| labels(controls, settings().actions);
    assert_eq!(labels(TWIN_STICKS), [Some("Right thumb"), Some("Left thumb"), None]);
    assert_eq!(labels(&[TouchControl::Button(Side::Left, 2)]), [None, None, Some("Jump")]);
}
