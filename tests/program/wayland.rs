//! The real program through XWayland, in compositors that are themselves windows on a test desktop.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};

use zombie_smash::engine::gfx::rect;

use crate::desktop::{Desktop, area_in, eventually, start};
use crate::displays::filling;

const SCREEN: &str = "-screen 0 1024x768x24";

/// Starts the game on the X display that the compositor names in the file `display`, and checks that
/// it fills the screen there and hears keys and clicks.
fn play_under(desktop: &Desktop, mut compositor: Command, scale: i32, then: &str) {
    let _compositor = start(compositor.stderr(Stdio::null()));
    let display = eventually(|| {
        let text = fs::read_to_string(desktop.folder().join("run/display")).ok()?;
        Some(format!(":{}", text.split_once("display :")?.1.split_once('\n')?.0))
    });
    let canvas = desktop.save_paused_run();
    let mut command = desktop.program("zombies --data-dir . --mute --record recording");
    let _game = start(command.env("DISPLAY", &display));
    desktop.wait_for_steps(&["focus"]);
    let mut xwininfo = desktop.command(&format!("xwininfo -display {display} -name"));
    xwininfo.arg("Zombie Smash").stdout(Stdio::piped());
    eventually(|| {
        let facts = xwininfo.output().ok().filter(|output| output.status.success())?.stdout;
        let area = area_in(&String::from_utf8_lossy(&facts));
        (area.clipped(rect(0, 0, 1024 / scale, 768 / scale)) == area).then_some(())
    });
    desktop.xdotool(&format!("mousemove 1 1 {then}"));
    let screen = rect(0, 0, 1024, 768);
    let (below_pointer, blur) = (rect(0, 70, 1024, 698), 1.5 * (scale - 1) as f32);
    desktop.wait_for_blurred_picture(&canvas, filling(screen), below_pointer, blur);
    desktop.xdotool("key q mousemove 803 195 click 1");
    desktop.wait_for_steps(&["down q", "down leftmouse"]);
    // A compositor rounds the pointer's position, so it may be a pixel out.
    let recording = fs::read_to_string(desktop.folder().join("recording")).unwrap();
    let position = recording.lines().rev().find_map(|line| line.strip_prefix("move ")).unwrap();
    assert!(["501 61", "502 62", "501 62", "502 61"].contains(&position), "{position}");
}

#[test]
fn under_weston_the_window_opens_on_screen_and_goes_fullscreen() {
    for scale in [1, 2] {
        let desktop = Desktop::without_manager(SCREEN);
        fs::create_dir(desktop.folder().join("run")).unwrap();
        let weston = desktop.command(&format!(
            "weston --backend=x11-backend.so --use-pixman --xwayland --no-config --log=run/display \
             --scale={scale} --width={} --height={}",
            1024 / scale,
            768 / scale
        ));
        play_under(&desktop, weston, scale, "key F11");
    }
}

#[test]
fn under_sway_the_picture_fills_its_tile() {
    for scale in [1, 2] {
        let desktop = Desktop::without_manager(SCREEN);
        let run = desktop.folder().join("run");
        fs::create_dir(&run).unwrap();
        let config = format!(
            "default_border none\noutput * scale {scale}\nexec xhost +si:localuser:root && echo display $DISPLAY >run/display"
        );
        fs::write(run.join("config"), config).unwrap();
        // Sway will not run as root.
        // The game is not that user, so `xhost` lets it in.
        let is_root = run.metadata().unwrap().uid() == 0;
        let as_nobody = "setpriv --reuid=65534 --regid=65534 --clear-groups";
        if is_root {
            desktop.ask("chown 65534 . run").unwrap();
        }
        let mut sway = desktop
            .command(&format!("{} sway -c run/config", if is_root { as_nobody } else { "" }));
        sway.env("WLR_BACKENDS", "x11").env("WLR_RENDERER", "pixman").env("XDG_RUNTIME_DIR", &run);
        play_under(&desktop, sway, scale, "");
    }
}
