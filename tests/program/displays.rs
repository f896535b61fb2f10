//! The real program on other screens and under other window managers.

use std::fs;

use zombie_smash::engine::geometry::{IVec2, ivec2};
use zombie_smash::engine::gfx::{Rect, rect};

use crate::desktop::Desktop;

const PANEL: &str = "<margins><bottom>40</bottom></margins>";

/// The largest area of the canvas's shape, in the middle of `window`.
pub fn filling(window: Rect) -> Rect {
    let scale = (window.width as f32 / 640.0).min(window.height as f32 / 360.0);
    let [width, height] = [640.0, 360.0].map(|side: f32| (side * scale).round() as i32);
    window.part((window.width - width) / 2, (window.height - height) / 2, width, height)
}

#[test]
fn the_picture_fills_a_window_of_any_size_and_clicks_land_on_it() {
    let desktop = Desktop::new("-screen 0 3900x2240x24");
    let (game, canvas) = desktop.open_paused("--record recording");
    for size in [ivec2(480, 320), ivec2(3840, 2160), ivec2(301, 900), ivec2(1366, 704)] {
        let (window, IVec2 { x: width, y: height }) = (&game.window, size);
        desktop.xdotool(&format!("windowmove {window} 9 30 windowsize {window} {width} {height}"));
        let area = game.wait_for_area(|area| ivec2(area.width, area.height) == size);
        desktop.wait_for_picture(&canvas, filling(area), area);
    }
    game.click(57 + 1251, 703);
    desktop.wait_for_steps(&["move 639 359", "down leftmouse"]);
}

#[test]
fn the_whole_number_option_leaves_a_border() {
    let desktop = Desktop::new("-screen 0 1024x600x24");
    desktop.save_options(|options| options.integer_scale = true);
    let (_game, canvas) = desktop.open_paused("--fullscreen");
    desktop.wait_for_picture(&canvas, rect(192, 120, 640, 360), rect(0, 0, 1024, 600));
}

#[test]
fn the_window_opens_inside_the_work_area_and_fills_it_when_maximised() {
    for (width, height) in [(1280, 720), (1366, 768), (480, 320)] {
        let desktop = Desktop::with_manager(&format!("-screen 0 {width}x{height}x24"), PANEL);
        let (game, canvas) = desktop.open_paused("");
        let (framed, free) = (game.framed_area(), rect(0, 0, width, height - 40));
        assert_eq!(framed.clipped(free), framed);
        assert!(framed.width == width || framed.height == free.height, "{framed:?}");
        desktop.ask(&format!("wmctrl -ir {} -b add,maximized_vert,maximized_horz", game.window));
        let area = game.wait_for_area(|area| area.width == width);
        desktop.wait_for_picture(&canvas, filling(area), area);
    }
}

#[test]
fn the_window_opens_on_the_pointers_monitor() {
    let desktop = Desktop::new("-screen 0 2400x800x24");
    desktop.ask("xrandr --setmonitor left 1000/300x800/200+0+0 screen").unwrap();
    desktop.ask("xrandr --setmonitor right 1400/400x800/200+1000+0 none").unwrap();
    for monitor in [rect(0, 0, 1000, 800), rect(1000, 0, 1400, 800)] {
        desktop.xdotool(&format!("mousemove {} 1", monitor.x + 1));
        let framed = desktop.open(&format!("--mute --data-dir {}", monitor.x)).framed_area();
        assert_eq!(framed.clipped(monitor), framed);
    }
}

#[test]
fn the_size_place_and_fullscreen_are_remembered_but_not_from_the_command_line() {
    let (desktop, screen) = (Desktop::new(""), rect(0, 0, 1920, 1200));
    let game = desktop.open("--mute");
    desktop.xdotool(&format!("windowsize {0} 900 600 windowmove {0} 70 80 sleep 0.6", game.window));
    let chosen = game.wait_for_area(|area| area.width == 900 && area.x < 100);
    game.close();
    for (option, width) in [("--scale 1", 640), ("--fullscreen", 1920)] {
        let game = desktop.open(&format!("--mute {option}"));
        game.wait_for_area(|area| area.width == width);
        desktop.xdotool("sleep 0.6");
        game.close();
    }

    let game = desktop.open("--mute");
    assert_eq!(game.area(), chosen);
    desktop.xdotool("key F11");
    game.wait_for_area(|area| area == screen);
    game.close();
    let game = desktop.open("--mute");
    game.wait_for_area(|area| area == screen);
    desktop.xdotool("key F11");
    game.wait_for_area(|area| area == chosen);
}

#[test]
fn one_f11_undoes_the_managers_own_fullscreen_and_alt_enter_does_nothing_else() {
    let desktop = Desktop::new("");
    let game = desktop.open("pebbles --mute --record recording");
    desktop.ask(&format!("wmctrl -ir {} -b add,fullscreen", game.window)).unwrap();
    game.wait_for_area(|area| area.width == 1920);
    desktop.xdotool("sleep 0.2 key F11");
    game.wait_for_area(|area| area.width == 1280);
    desktop.xdotool("key alt+Return");
    game.wait_for_area(|area| area.width == 1920);
    game.close();
    assert_eq!(desktop.replay()["state"]["players"].as_array().unwrap().len(), 1);
}

#[test]
fn with_no_window_manager_fullscreen_fills_the_screen_and_has_the_keyboard() {
    let (desktop, screen) =
        (Desktop::without_manager("-screen 0 1024x600x24"), rect(0, 0, 1024, 600));
    let (_game, canvas) = desktop.open_paused("--fullscreen --record recording");
    desktop.wait_for_picture(&canvas, filling(screen), screen);
    desktop.xdotool("key q");
    desktop.wait_for_steps(&["down q"]);
}

#[test]
fn the_colours_are_right_at_16_and_30_bits_and_without_shared_memory() {
    for server in ["800x600x16", "800x600x30", "800x600x24 -extension MIT-SHM"] {
        let desktop = Desktop::new(&format!("-screen 0 {server}"));
        let (game, canvas) = desktop.open_paused("");
        desktop.xdotool(&format!("windowsize {} 700 450", game.window));
        let area = game.wait_for_area(|area| area.width == 700);
        desktop.wait_for_picture(&canvas, filling(area), area);
    }
}

#[test]
fn a_display_that_cannot_be_used_gets_a_message_that_names_the_cause() {
    let desktop = Desktop::without_manager("-screen 0 800x600x16 -extension Composite");
    let mut wayland_alone = desktop.program("");
    wayland_alone.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland-0");
    for (mut command, cause) in [(desktop.program(""), "16-bit"), (wayland_alone, "XWayland")] {
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && said.contains(cause), "{said}");
    }
}

#[test]
fn the_windows_class_and_icon_match_the_desktop_entry() {
    let desktop = Desktop::new("");
    let game = desktop.open("--mute");
    let properties = desktop.ask(&format!("xprop -id {}", game.window)).unwrap();
    let entry = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/zombie-smash.desktop");
    let entry = fs::read_to_string(entry).unwrap();
    let class = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    for part in [&format!("\"{class}\", \"{class}\""), "Icon (32 x 32)", "minimum size: 160 by 90"]
    {
        assert!(properties.contains(part), "{part}");
    }
}
