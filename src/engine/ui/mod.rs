//! Immediate-mode menus: a widget is one call that says whether it was used.
//!
//! A page is an ordinary function that calls its widgets in order. It runs twice: once a tick to
//! read the input, and once a frame to draw. So its layout is written once, and nothing about it
//! is stored except which widget has the focus. Every page works by mouse, finger, keys or gamepad
//! alone.

pub mod hud;
pub mod page;
pub mod style;

use std::fmt::Display;

use super::assets::sounds;
use super::audio::{Cues, Recipe};
use super::geometry::{IVec2, ivec2};
use super::gfx::{Canvas, Rect};
use super::input::touch::TARGET_SIZE;
use super::input::{Input, MenuAction};
use super::time::{Ticks, ticks};
use style::ButtonState;

const DIRECTIONS: [(MenuAction, IVec2); 4] = [
    (MenuAction::Up, IVec2::NEG_Y),
    (MenuAction::Down, IVec2::Y),
    (MenuAction::Left, IVec2::NEG_X),
    (MenuAction::Right, IVec2::X),
];
/// How long every key must be left alone before a page that follows play takes input.
const STILLNESS: Ticks = ticks(0.7);

/// All that a page remembers between ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    /// The widget with the focus, counted in the order that the page calls them.
    focus: Option<usize>,
    focus_area: Rect,
    /// How long the page has been open.
    age: Ticks,
    /// It ignores input until it is this old.
    locked_until: Ticks,
    /// Whether a press while it is locked keeps it locked.
    waits_for_stillness: bool,
    /// The only player who can work it, if it is not everybody's.
    player: Option<usize>,
    /// A tap that just missed every widget, moved onto the nearest. It counts on the next tick,
    /// because the nearest is known only when the page has called them all.
    snapped_tap: Option<IVec2>,
}

impl Menu {
    /// A page with the focus on its first widget.
    pub fn new() -> Self {
        Self::focused_on(0)
    }

    /// A page with the focus on the widget with this index.
    pub fn focused_on(widget: usize) -> Self {
        Self { focus: Some(widget), ..Self::default() }
    }

    /// A page with no focus until a direction is pressed, so a stray attack key does nothing.
    pub fn unfocused() -> Self {
        Self::default()
    }

    /// The same page, ignoring input for at least its first `ticks`.
    pub fn locked_for(self, ticks: Ticks) -> Self {
        Self { locked_until: self.locked_until.max(ticks), ..self }
    }

    /// The same page, locked until the keys have been still, so that mashing cannot dismiss it.
    pub fn after_play(self) -> Self {
        Self { waits_for_stillness: true, ..self.locked_for(STILLNESS) }
    }

    /// The same page, for one player's keys or gamepad alone. The mouse still works it.
    pub fn for_player(self, player: usize) -> Self {
        Self { player: Some(player), ..self }
    }

    /// Whether it has begun to take input.
    pub fn is_listening(&self) -> bool {
        self.age > self.locked_until
    }

    fn is_done(&self, action: MenuAction, input: &Input) -> bool {
        self.player.map_or_else(|| input.menu(action), |player| input.menu_by(player, action))
    }

    /// Runs `page` against one tick's input.
    pub fn read(&mut self, input: &Input, cues: &mut Cues, page: &mut dyn FnMut(&mut Ui)) {
        self.age = self.age.saturating_add(1);
        if !self.is_listening() {
            if self.waits_for_stillness && input.any_pressed() {
                *self = self.locked_for(self.age + STILLNESS);
            }
            return;
        }
        let pressed = DIRECTIONS.iter().find(|&&(action, _)| self.is_done(action, input));
        let mut ui = Ui::new(*self, Pass::Read(input, cues));
        ui.navigation = pressed.map(|&(_, direction)| direction);
        page(&mut ui);
        if let (Some(_), Some((_, index, area))) = (ui.navigation, ui.next_focus) {
            ui.take_focus(index, area);
        }
        let snapped_tap = ui.nearest_to_tap.and_then(|(_, snapped)| snapped);
        *self = Self { snapped_tap, ..ui.menu };
    }

    /// Runs `page` to draw it.
    pub fn draw(&self, screen: &mut Canvas, page: &mut dyn FnMut(&mut Ui)) {
        let mut ui = Ui::new(*self, Pass::Draw(screen));
        page(&mut ui);
        if let (Pass::Draw(screen), Some((area, why))) = (ui.pass, ui.refusal) {
            style::tooltip(screen, area, why);
        }
    }
}

enum Pass<'a> {
    Read(&'a Input, &'a mut Cues),
    Draw(&'a mut Canvas),
}

/// What a page calls to make its widgets.
pub struct Ui<'a> {
    menu: Menu,
    pass: Pass<'a>,
    widgets: usize,
    /// The way that the focus has been asked to move.
    navigation: Option<IVec2>,
    /// The best widget so far to move it to: its cost, index and area.
    next_focus: Option<(i32, usize, Rect)>,
    /// How near a tap has come to any widget so far, squared, and where on it the tap snaps.
    nearest_to_tap: Option<(i32, Option<IVec2>)>,
    /// The focused widget that cannot be used, and why.
    refusal: Option<(Rect, &'static str)>,
}

/// What the players did to a widget.
#[derive(Clone, Copy, Debug)]
pub struct Response {
    /// It has the focus.
    pub focused: bool,
    /// It was clicked or confirmed. A double click counts once.
    pub used: bool,
}

impl<'a> Ui<'a> {
    fn new(menu: Menu, pass: Pass<'a>) -> Self {
        Self {
            menu,
            pass,
            widgets: 0,
            navigation: None,
            next_focus: None,
            nearest_to_tap: None,
            refusal: None,
        }
    }

    /// How long the page has been open.
    pub fn age(&self) -> Ticks {
        self.menu.age
    }

    /// The screen, if this is the drawing pass.
    pub fn screen(&mut self) -> Option<&mut Canvas> {
        match &mut self.pass {
            Pass::Draw(screen) => Some(screen),
            Pass::Read(..) => None,
        }
    }

    /// The input, if this is the reading pass.
    pub fn input(&self) -> Option<&'a Input> {
        match self.pass {
            Pass::Read(input, _) => Some(input),
            Pass::Draw(_) => None,
        }
    }

    /// Whether the last widget called has the focus.
    pub fn focused(&self) -> bool {
        self.menu.focus.is_some_and(|focus| focus + 1 == self.widgets)
    }

    /// Plays a sound, if this is the reading pass.
    pub fn play(&mut self, sound: &'static Recipe) {
        if let Pass::Read(_, cues) = &mut self.pass {
            cues.play(sound);
        }
    }

    fn take_focus(&mut self, index: usize, area: Rect) {
        if self.menu.focus != Some(index) {
            self.play(&sounds::MENU_MOVE);
        }
        (self.menu.focus, self.menu.focus_area) = (Some(index), area);
    }

    /// A widget that draws nothing. The others are built on it.
    pub fn area(&mut self, area: Rect) -> Response {
        let index = self.widgets;
        self.widgets += 1;
        let Some(input) = self.input() else {
            return Response { focused: self.focused(), used: false };
        };

        let confirmed = self.focused() && self.menu.is_done(MenuAction::Confirm, input);
        let clicked = input.clicks.iter().any(|click| !click.repeat && area.contains(click.at))
            || self.menu.snapped_tap.is_some_and(|tap| area.contains(tap));
        if let Some(tap) = input.clicks.first().filter(|click| input.is_touch && !click.repeat) {
            self.measure_miss(tap.at, area);
        }
        let hovered = input.pointer_moved && input.pointer.is_some_and(|at| area.contains(at));
        if clicked || hovered || self.focused() {
            self.take_focus(index, area);
        } else if let Some(cost) =
            self.navigation.and_then(|direction| self.cost_to_reach(area, direction))
            && self.next_focus.is_none_or(|(best, ..)| cost < best)
        {
            self.next_focus = Some((cost, index, area));
        }
        Response { focused: self.focused(), used: clicked || confirmed }
    }

    /// To a finger, a small widget is [`TARGET_SIZE`] across, except where another is nearer.
    fn measure_miss(&mut self, tap: IVec2, area: Rect) {
        let margin = (TARGET_SIZE - area.width.min(area.height)) / 2;
        let point = tap.min(ivec2(area.right(), area.bottom()) - 1).max(area.at(0, 0));
        let miss = tap.distance_squared(point);
        if self.nearest_to_tap.is_none_or(|(least, _)| miss < least) {
            let snaps = miss > 0 && area.grown(margin).contains(tap);
            self.nearest_to_tap = Some((miss, snaps.then_some(point)));
        }
    }

    /// How poor a target `area` is for a move in `direction`. The focus wraps round the page.
    fn cost_to_reach(&self, area: Rect, direction: IVec2) -> Option<i32> {
        if self.menu.focus.is_none() {
            return Some(0);
        }
        let from = self.menu.focus_area;
        let gaps = ivec2(
            (area.x - from.right()).max(from.x - area.right()),
            (area.y - from.bottom()).max(from.y - area.bottom()),
        );
        let (along, aside) = if direction.x == 0 { (gaps.y, gaps.x) } else { (gaps.x, gaps.y) };
        let ahead = (area.centre() - from.centre()).dot(direction);
        let wrap = if ahead < 0 { 10_000 } else { 0 };
        let out_of_line = if aside >= 0 { 1000 + aside } else { 0 };
        (along >= 0).then_some(wrap + out_of_line + ahead)
    }

    /// A button. True when it is pressed.
    pub fn button(&mut self, area: Rect, label: &dyn Display) -> bool {
        self.button_unless(area, label, None)
    }

    /// A button that is greyed out if there is a `refusal`, which it shows while it has the focus.
    pub fn button_unless(
        &mut self,
        area: Rect,
        label: &dyn Display,
        refusal: Option<&'static str>,
    ) -> bool {
        let Response { focused, used } = self.area(area);
        if let Some(why) = refusal.filter(|_| focused) {
            self.refusal = Some((area, why));
        }
        if let Some(screen) = self.screen() {
            style::button(screen, area, label, ButtonState { focused, enabled: refusal.is_none() });
        }
        if used {
            self.play(if refusal.is_none() { &sounds::MENU_CHOOSE } else { &sounds::MENU_REFUSE });
        }
        used && refusal.is_none()
    }

    /// A picture with a name under it, which `picture` draws. True when it is chosen.
    pub fn card(&mut self, area: Rect, name: &str, picture: &dyn Fn(Rect, &mut Canvas)) -> bool {
        let Response { focused, used } = self.area(area);
        if let Some(screen) = self.screen() {
            picture(style::card(screen, area, name, focused), screen);
        }
        used
    }

    /// A row that steps through `count` choices, of which `shown` names the current one. It
    /// returns the choice that should be current now.
    pub fn chooser(
        &mut self,
        area: Rect,
        name: &str,
        shown: &dyn Display,
        choice: u8,
        count: u8,
    ) -> u8 {
        let Response { focused, used } = self.area(area);
        let [less, more] = style::chooser_arrows(area);
        if let Some(screen) = self.screen() {
            style::chooser(screen, area, name, shown, focused);
        }
        let clicks = self.input().map_or(&[][..], |input| &input.clicks);
        let pressed = self.navigation.take_if(|direction| focused && direction.x != 0);
        let is_touch = self.input().is_some_and(|input| input.is_touch);
        let clicked = |arrow: Rect| {
            let width = if is_touch { TARGET_SIZE } else { arrow.width };
            let target = Rect::around(arrow.centre(), width, arrow.height);
            let mut points = clicks.iter().map(|click| click.at).chain(self.menu.snapped_tap);
            points.any(|point| target.contains(point))
        };
        let chosen = match pressed
            .map_or(i32::from(clicked(more)) - i32::from(clicked(less)), |way| way.x)
        {
            0 if used => (choice + 1) % count,
            0 => choice,
            // Either arrow flips a plain on-or-off choice.
            _ if count == 2 => 1 - choice,
            step => choice.saturating_add_signed(step as i8).min(count - 1),
        };
        if chosen != choice {
            self.play(&sounds::MENU_CHOOSE);
        }
        chosen
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::gfx::rect;
    use crate::engine::input::InputEvent;
    use crate::engine::keys::key;

    /// Taps each key on a two-by-two page whose last button is refused. Returns those pressed.
    fn pressed(mut menu: Menu, keys: &str) -> Vec<i32> {
        let mut pressed = Vec::new();
        for name in keys.split(' ') {
            let mut input = Input::default();
            input.handle(InputEvent::Down(key(name)));
            menu.read(&input, &mut Cues::default(), &mut |ui| {
                for n in 0..4 {
                    if ui.button_unless(
                        rect(n % 2 * 50, n / 2 * 20, 40, 10),
                        &n,
                        (n == 3).then_some("No"),
                    ) {
                        pressed.push(n);
                    }
                }
            });
        }
        pressed
    }

    #[test]
    fn the_keyboard_moves_by_position_wraps_round_and_cannot_press_a_refused_button() {
        assert_eq!(
            pressed(Menu::new(), "enter right space down enter left enter s enter"),
            [0, 1, 2, 0]
        );
    }

    #[test]
    fn a_tap_that_just_misses_presses_the_nearest_button_once_and_a_click_does_not() {
        let pressed = |is_touch, y| {
            let (mut menu, mut input, mut pressed) = (Menu::new(), Input::default(), Vec::new());
            input.handle(InputEvent::Touch(is_touch));
            input.handle(InputEvent::Move(ivec2(50, y)));
            input.handle(InputEvent::Down(key("leftmouse")));
            for _ in 0..3 {
                menu.read(&input, &mut Cues::default(), &mut |ui| {
                    pressed.extend((0..2).filter(|n| ui.button(rect(0, n * 30, 100, 20), n)));
                });
                input.end_tick();
            }
            pressed
        };
        let taps = [19, 22, 27, 65, 66].map(|y| pressed(true, y));
        assert_eq!(taps, [&[0][..], &[0], &[1], &[1], &[]]);
        assert_eq!(pressed(false, 22), [0; 0]);
    }

    #[test]
    fn unfocused_and_locked_pages_ignore_a_mashed_key() {
        assert_eq!(pressed(Menu::unfocused(), "space space down space"), [0]);
        assert_eq!(pressed(Menu::new().locked_for(2), "space space space"), [0]);
        assert_eq!(pressed(Menu::new().after_play(), &["space"; 500].join(" ")), [0; 0]);
    }
}
