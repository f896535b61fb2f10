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

use crate::harness::program;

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
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match check() {
            Some(found) => return found,
            None => assert!(start.elapsed().as_secs() < 40, "it never happened"),
        }
        sleep(Duration::from_millis(50));
    }
}

pub struct Desktop {
    _manager: Option<Process>,
    server: Process,
    display: String,
    folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new(server_options: &str) -> Self {
        let mut desktop = Self::without_manager(server_options);
        desktop._manager =
            Some(start(desktop.command("openbox --sm-disable").stderr(Stdio::null())));
        eventually(|| desktop.ask("wmctrl -m"));
        // The server takes up a layout only after its first key.
        desktop.xdotool("key shift");
        desktop
    }

    /// With no window manager, no window takes the focus from another.
    pub fn without_manager(server_options: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let options =
            format!("-displayfd 1 -noreset -nolisten tcp -screen 0 1920x1200x24 {server_options}");
        let mut server = start(
            Command::new("Xvfb")
                .args(options.split_whitespace())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let folder = tempdir().unwrap();
        // With nothing in this file there is no sound device, whatever the machine has.
        fs::write(folder.path().join("alsa"), "").unwrap();
        Self { _manager: None, server, display: format!(":{number}"), folder, _turn: turn }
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

    /// The game, ready to be started on this desktop.
    pub fn program(&self, arguments: &str) -> Command {
        let mut command = program(self.folder(), arguments);
        self.place(&mut command);
        command
    }

    /// The same as [`open`](Self::open), for any command that starts the game.
    pub fn watch(&self, mut command: Command) -> Game<'_> {
        let process = start(command.env_remove("XDG_DATA_HOME").stderr(Stdio::piped()));
        eventually(|| {
            self.ask("xdotool getactivewindow getwindowname").filter(|name| name == "Zombie Smash")
        });
        let game =
            Game { desktop: self, process, window: self.ask("xdotool getactivewindow").unwrap() };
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

    /// The window's size, as `1280x720`.
    pub fn size(&self) -> String {
        let geometry =
            self.desktop.ask(&format!("xdotool getwindowgeometry {}", self.window)).unwrap();
        geometry.rsplit(' ').next().unwrap().to_string()
    }

    /// What the X server shows in the window, row by row.
    pub fn pixels(&self) -> Vec<u32> {
        let dump = self
            .desktop
            .command(&format!("xwd -silent -nobdrs -id {}", self.window))
            .stdout(Stdio::piped())
            .output()
            .unwrap()
            .stdout;
        let header =
            |field: usize| u32::from_be_bytes(dump[field * 4..][..4].try_into().unwrap()) as usize;
        let pixels = dump[header(0) + 12 * header(19)..].chunks(4);
        pixels.map(|pixel| u32::from_le_bytes([pixel[0], pixel[1], pixel[2], 0])).collect()
    }

    /// Closes the window as a player would, and gives what the game said on standard error.
    pub fn close(self) -> String {
        self.desktop.ask(&format!("wmctrl -i -c {}", self.window)).unwrap();
        self.wait()
    }

    /// Waits for the game to end well, and gives what it said on standard error.
    pub fn wait(mut self) -> String {
        assert!(eventually(|| self.process.0.try_wait().unwrap()).success());
        std::io::read_to_string(self.process.0.stderr.take().unwrap()).unwrap()
    }
}
