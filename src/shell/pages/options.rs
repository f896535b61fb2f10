//! The options that all games follow, and the open game's own switches.

use super::context::Context;
use super::parts::{BACK, dialog, footer};
use crate::engine::gfx::Rect;
use crate::engine::settings::{Amount, FULL_VOLUME, MAX_SCALE};
use crate::engine::start_option::Scope;
use crate::engine::ui::Ui;
use crate::engine::ui::page::PageRequest;
use crate::engine::ui::style::{QUIET, STRONG};
use crate::shell::state::{IS_WEB_PAGE, MenuCommand};

/// From one row to the next, and the panel's height. A web page leaves room for fingers.
const ROW_STEP: i32 = if IS_WEB_PAGE { 33 } else { 22 };
const HEIGHT: i32 = if IS_WEB_PAGE { 350 } else { 290 };

/// Lays rows out down a column, and remembers the help for the one with the focus.
struct Form<'a, 'b> {
    ui: &'a mut Ui<'b>,
    next: Rect,
    help: &'static str,
}

impl Form<'_, '_> {
    fn heading(&mut self, text: &str) {
        if let Some(screen) = self.ui.screen() {
            STRONG.bold().write(screen, self.next.at(1, 6), &text);
        }
        self.next.y += 19;
    }

    fn row(
        &mut self,
        name: &str,
        help: &'static str,
        shown: &dyn std::fmt::Display,
        choice: u8,
        count: u8,
    ) -> u8 {
        let chosen = self.ui.chooser(self.next, name, shown, choice, count);
        self.next.y += ROW_STEP;
        if self.ui.focused() {
            self.help = help;
        }
        chosen
    }

    fn volume(&mut self, name: &str, help: &'static str, step: &mut u8) {
        *step = self.row(name, help, &format_args!("{}%", *step * 10), *step, FULL_VOLUME + 1);
    }

    fn amount(&mut self, name: &str, help: &'static str, amount: &mut Amount) {
        let chosen =
            self.row(name, help, &["Off", "Low", "Full"][*amount as usize], *amount as u8, 3);
        *amount = Amount::ALL[usize::from(chosen)];
    }

    fn either(&mut self, name: &str, help: &'static str, words: [&str; 2], second: bool) -> bool {
        self.row(name, help, &words[usize::from(second)], second.into(), 2) == 1
    }
}

const OFF_ON: [&str; 2] = ["Off", "On"];

pub fn page(context: &Context, ui: &mut Ui) -> Option<MenuCommand> {
    let area = dialog(ui, 500, HEIGHT, &"OPTIONS");
    let (mut options, mut command) = (context.settings.options, None);
    let mut form = Form { ui, next: area.part(12, 32, 230, ROW_STEP - 5), help: "" };

    form.heading("Sound");
    form.volume("Effects", "How loud the crunches are.", &mut options.effects_volume);
    form.volume("Music", "How loud the music is.", &mut options.music_volume);
    form.heading("Play");
    let help = "With Toggle, one press starts attacking and the next stops.";
    if context.info().actions.iter().any(|action| action.can_toggle) {
        options.toggle_attack =
            form.either("Attack key", help, ["Hold", "Toggle"], options.toggle_attack);
    }
    for (index, (switch, &on)) in
        context.info().switches.iter().zip(&context.settings.switches).enumerate()
    {
        if form.either(switch.name, switch.help, OFF_ON, on) != on {
            command = Some(MenuCommand::FlipSwitch(index));
        }
    }

    for &option in context.info().start_options {
        let Some(choices) = option.choices().filter(|choices| choices.scope == Scope::Always)
        else {
            continue;
        };
        let last = option.choice(&context.settings.start_options);
        let (help, name) = ((choices.about)(last), (choices.name)(last));
        let chosen = form.row(option.label, help, &name, last as u8, choices.count as u8).into();
        if chosen != last {
            command =
                Some(MenuCommand::Request(PageRequest::Set(option, (choices.name)(chosen).into())));
        }
    }

    form.next = area.part(258, 32, 230, ROW_STEP - 5);
    form.heading("Picture");
    form.amount(
        "Shake",
        "How much the screen shakes and stops for big hits, and gamepads rumble.",
        &mut options.shake,
    );
    form.amount("Flashes", "How much hits, shots and fire flash.", &mut options.flashes);
    form.amount("Gore", "How much blood is spilt, and whether the dead stay.", &mut options.gore);
    form.heading("Window");
    if !IS_WEB_PAGE {
        let scale = options.scale;
        options.scale = 1 + form.row(
            "Scale",
            "The window's size. F12 saves a screenshot.",
            &format_args!("{scale}×"),
            scale - 1,
            MAX_SCALE,
        );
    }
    let help =
        if context.input.is_touch { "Hides the browser." } else { "F11 does this at any time." };
    options.fullscreen = form.either("Fullscreen", help, OFF_ON, options.fullscreen);
    let help = "Fill uses all of the window. Whole makes every pixel exactly the same size.";
    options.integer_scale = form.either("Scaling", help, ["Fill", "Whole"], options.integer_scale);
    options.frame_times =
        form.either("Frame times", "Shows how long each frame takes.", OFF_ON, options.frame_times);

    let help = form.help;
    if let Some(screen) = ui.screen() {
        QUIET.centred().write(screen, area.at(area.width / 2, area.height - 49), &help);
    }
    let changed = (options != context.settings.options).then_some(MenuCommand::SetOptions(options));
    footer(ui, area, 100, &[BACK]).or(command).or(changed)
}
