//! A private desktop for a test: its own X server, window manager and sound server.
//! `tests/run` installs them.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::{TempDir, tempdir};
use zombie_smash::engine::gfx::{Canvas, Rect, rect};
use zombie_smash::engine::settings::Options;
use zombie_smash::shell::files::Files;

use crate::harness::{in_shop, program, sealed, sim};
use crate::screen::Screen;

/// Real time matters on a desktop, so only one runs at once.
static TURN: Mutex<()> = Mutex::new(());

/// A process that is ended when it is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

pub fn send_signal(process: &Process, name: &str) {
    let line = format!("kill -s {name} {}", process.0.id());
    assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
}

pub fn start(command: &mut Command) -> Process {
    Process(
        command
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}. Run tests/run to install it.")),
    )
}

/// Waits up to 40 seconds for something to come true.
fn wait<T>(mut check: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed().as_secs() < 40 {
        if let found @ Some(_) = check() {
            return found;
        }
        sleep(Duration::from_millis(50));
    }
    None
}

/// The same, and fails the test if it does not.
#[track_caller]
pub fn eventually<T>(check: impl FnMut() -> Option<T>) -> T {
    wait(check).expect("it never happened")
}

pub struct Desktop {
    manager: Option<Process>,
    server: Process,
    display: String,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new(server_options: &str) -> Self {
        Self::with_manager(server_options, "")
    }

    /// `settings` go in Openbox's configuration file.
    pub fn with_manager(server_options: &str, settings: &str) -> Self {
        let mut desktop = Self::without_manager(server_options);
        let settings = format!("<openbox_config>{settings}</openbox_config>");
        fs::write(desktop.folder().join("openbox.xml"), settings).unwrap();
        let mut openbox = desktop.command("openbox --sm-disable --config-file openbox.xml");
        desktop.manager = Some(start(openbox.stderr(Stdio::null())));
        eventually(|| desktop.ask("wmctrl -m"));
        // The server takes up a layout only after its first key.
        desktop.xdotool("key shift");
        desktop
    }

    /// With no window manager, no window takes the focus from another.
    pub fn without_manager(server_options: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let folder = tempdir().unwrap();
        let options = format!(
            "-displayfd 1 -noreset -nolisten tcp -nocursor -fbdir {} -screen 0 1920x1200x24 {server_options}",
            folder.path().display()
        );
        let mut server = start(
            Command::new("Xvfb")
                .args(options.split_whitespace())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        // With nothing in this file there is no sound device, whatever the machine has.
        fs::write(folder.path().join("alsa"), "").unwrap();
        Self { manager: None, server, display: format!(":{number}"), folder, _turn: turn }
    }

    /// Ends the X server with no warning to its clients.
    pub fn crash(&self) {
        send_signal(&self.server, "TERM");
    }

    /// The home and working folder of everything on the desktop.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn place(&self, command: &mut Command) {
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.folder())
            .env("XDG_RUNTIME_DIR", self.folder());
        command.env("ALSA_CONFIG_PATH", self.folder().join("alsa")).current_dir(self.folder());
        command.env("PULSE_SERVER", format!("unix:{}/pulse-socket", self.folder().display()));
        // An input method that is named but not running must do no harm.
        command.env("XMODIFIERS", "@im=ibus").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    }

    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        self.place(command.args(words).stdout(Stdio::null()));
        command
    }

    /// What a command prints, if it succeeds.
    pub fn ask(&self, line: &str) -> Option<String> {
        let output = self.command(line).stdout(Stdio::piped()).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_string())
    }

    pub fn xdotool(&self, line: &str) {
        self.ask(&format!("xdotool {line}")).expect(line);
    }

    /// Starts the game, and waits until its window has the focus and a picture.
    pub fn open(&self, arguments: &str) -> Game<'_> {
        self.watch(self.program(arguments))
    }

    /// Saves a campaign, and gives the picture that it is continued with: paused, so it is still.
    pub fn save_paused_run(&self) -> Canvas {
        fs::write(self.folder().join("zombies.run"), sealed(&in_shop(1, 5))).unwrap();
        fs::write(self.folder().join("pause"), "blur\nfocus\nwait 30").unwrap();
        sim(self.folder(), "zombies --data-dir . --script pause --screenshot paused.png");
        let file = BufReader::new(fs::File::open(self.folder().join("paused.png")).unwrap());
        let (mut canvas, mut bytes) = (Canvas::screen(), vec![0; 640 * 360 * 3]);
        png::Decoder::new(file).read_info().unwrap().next_frame(&mut bytes).unwrap();
        for (n, &[red, green, blue]) in (0..).zip(bytes.as_chunks().0) {
            canvas.put((n % 640, n / 640).into(), u32::from_be_bytes([0, red, green, blue]));
        }
        canvas
    }

    /// Opens the game on that campaign, with the pointer out of the way.
    pub fn open_paused(&self, arguments: &str) -> (Game<'_>, Canvas) {
        self.xdotool("mousemove 0 0");
        let canvas = self.save_paused_run();
        (self.open(&format!("zombies --data-dir . --mute {arguments}")), canvas)
    }

    pub fn save_options(&self, change: impl Fn(&mut Options)) {
        let mut files = Files::default();
        let mut options = files.load_options();
        change(&mut options);
        files.store_options(&options);
        files.all().for_each(|(name, bytes)| fs::write(self.folder().join(name), bytes).unwrap());
    }

    fn screen(&self) -> Screen {
        Screen::read(&self.folder().join("Xvfb_screen0"))
    }

    /// Waits until `canvas` is shown in `area`, with the rest of `window` black.
    #[track_caller]
    pub fn wait_for_picture(&self, canvas: &Canvas, area: Rect, window: Rect) {
        self.wait_for_blurred_picture(canvas, area, window, 0.0);
    }

    /// The same, under a compositor that scales it again, and blurs it by `blur` canvas pixels.
    #[track_caller]
    pub fn wait_for_blurred_picture(&self, canvas: &Canvas, area: Rect, window: Rect, blur: f32) {
        if wait(|| self.screen().shows(canvas, area, window, blur).then_some(())).is_none() {
            let test = std::thread::current().name().unwrap().replace("::", "-");
            let copy = format!("{}/{test}.xwd", env!("CARGO_TARGET_TMPDIR"));
            fs::copy(self.folder().join("Xvfb_screen0"), &copy).unwrap();
            panic!("the picture is not in {area:?}: see {copy}");
        }
    }

    /// Waits until the game has heard these steps, in order, going by the file `recording`.
    #[track_caller]
    pub fn wait_for_steps(&self, steps: &[&str]) {
        let mut recording = String::new();
        let heard = wait(|| {
            recording = fs::read_to_string(self.folder().join("recording")).ok()?;
            let mut lines = recording.lines();
            steps.iter().all(|step| lines.any(|line| line == *step)).then_some(())
        });
        assert!(heard.is_some(), "{steps:?} is not in:\n{recording}");
    }

    /// The report from playing that file back.
    pub fn replay(&self) -> serde_json::Value {
        sim(self.folder(), "--script recording")
    }

    /// The game, ready to be started on this desktop.
    pub fn program(&self, arguments: &str) -> Command {
        let mut command = program(self.folder(), arguments);
        self.place(&mut command);
        command
    }

    /// The same as [`open`](Self::open), for any command that starts the game.
    pub fn watch(&self, mut command: Command) -> Game<'_> {
        let process = start(command.env_remove("XDG_DATA_HOME").stderr(Stdio::piped()));
        let find = if self.manager.is_some() { "getactivewindow" } else { "getwindowfocus" };
        eventually(|| {
            self.ask(&format!("xdotool {find} getwindowname")).filter(|name| name == "Zombie Smash")
        });
        let window = self.ask(&format!("xdotool {find}")).unwrap();
        let game = Game { desktop: self, process, window };
        eventually(|| game.pixels().iter().any(|&pixel| pixel != 0).then_some(()));
        game
    }

    /// Starts a sound server whose one output has these PulseAudio settings.
    pub fn sound_server(&self, sink: &str) -> Process {
        fs::write(self.folder().join("alsa"), "pcm.!default { type pulse }").unwrap();
        let socket = self.folder().join("pulse-socket");
        _ = fs::remove_file(&socket);
        let mut command = self.command(
            "pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm",
        );
        command.arg(format!("--load=module-null-sink sink_name=out {sink}"));
        command.arg(format!(
            "--load=module-native-protocol-unix auth-anonymous=1 socket={}",
            socket.display()
        ));
        let server = start(command.stderr(Stdio::null()));
        eventually(|| self.ask("pactl info"));
        server
    }

    /// The loudest sample in the next half second of the sound server's output.
    pub fn listen(&self) -> u16 {
        let mut recorder = start(
            self.command(
                "parec -d out.monitor --format=s16le --rate=16000 --channels=1 --latency-msec=30",
            )
            .stdout(Stdio::piped()),
        );
        let mut bytes = [0; 16_000];
        recorder.0.stdout.as_mut().unwrap().read_exact(&mut bytes).unwrap();
        bytes
            .chunks(2)
            .map(|pair| i16::from_le_bytes([pair[0], pair[1]]).unsigned_abs())
            .max()
            .unwrap()
    }
}

/// The area in what `xwininfo` says of a window.
pub fn area_in(facts: &str) -> Rect {
    let number = |name| {
        let mut lines = facts.lines().filter_map(|line| line.trim().strip_prefix(name));
        lines.next().unwrap().trim().parse().unwrap()
    };
    let [x, y] = ["Absolute upper-left X:", "Absolute upper-left Y:"].map(number);
    rect(x, y, number("Width:"), number("Height:"))
}

/// The game, running in a window.
pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub window: String,
}

impl Game<'_> {
    /// A 20 ms click on a pixel of the window, long enough after the last not to be a double.
    pub fn click(&self, x: i32, y: i32) {
        self.desktop.xdotool(&format!(
            "mousemove --window {} {x} {y} mousedown 1 sleep 0.02 mouseup 1 sleep 0.4",
            self.window
        ));
    }

    /// Where the window's inside lies on the screen.
    pub fn area(&self) -> Rect {
        area_in(&self.desktop.ask(&format!("xwininfo -id {}", self.window)).unwrap())
    }

    /// The same, with the window manager's frame.
    pub fn framed_area(&self) -> Rect {
        let frame =
            self.desktop.ask(&format!("xprop -id {} _NET_FRAME_EXTENTS", self.window)).unwrap();
        let sides: Vec<i32> =
            frame.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        let (area, [left, right, top, bottom]) = (self.area(), sides.try_into().unwrap());
        area.part(-left, -top, area.width + left + right, area.height + top + bottom)
    }

    #[track_caller]
    pub fn wait_for_area(&self, check: impl Fn(Rect) -> bool) -> Rect {
        eventually(|| Some(self.area()).filter(|&area| check(area) && area == self.area()))
    }

    /// What the X server shows in the window, row by row.
    pub fn pixels(&self) -> Vec<u32> {
        self.desktop.screen().pixels(self.area())
    }

    /// Closes the window as a player would, and gives what the game said on standard error.
    pub fn close(self) -> String {
        self.desktop.ask(&format!("wmctrl -i -c {}", self.window)).unwrap();
        self.wait()
    }

    /// Whether it ends within a few seconds.
    pub fn ends_soon(&mut self) -> bool {
        (0..100).any(|_| {
            sleep(Duration::from_millis(50));
            self.process.0.try_wait().unwrap().is_some()
        })
    }

    /// Waits for the game to end well, and gives what it said on standard error.
    pub fn wait(mut self) -> String {
        assert!(eventually(|| self.process.0.try_wait().unwrap()).success());
        std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap()
    }
}
