//! A private X display and sound card, on which a program is watched from outside.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use isocade_engine::glam::{IVec2, ivec2};
use isocade_engine::raster::Image;
use isocade_engine::sounds::{FRAMES_PER_TICK, SAMPLE_RATE};

use crate::outcome::Outcome;

/// The size of the launcher's window, which has no frame here and opens at the top left.
const WINDOW: IVec2 = ivec2(1280, 720);
/// On a screen of its own size, the window would shrink to leave room for a frame.
const SCREEN: IVec2 = ivec2(1440, 900);
const RGB: u32 = 0x00ff_ffff;

/// A program that ends when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // SIGTERM lets Xvfb remove its socket.
        if let Ok(None) = self.0.try_wait() {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
            self.0.wait().ok();
        }
    }
}

pub struct Xvfb {
    _server: Running,
    display: String,
    folder: PathBuf,
    /// Xvfb keeps its screen in an XWD file, which ends with the pixels.
    screen: File,
}

impl Xvfb {
    /// Empties `folder`, and keeps its files there.
    pub fn new(folder: PathBuf) -> Outcome<Self> {
        fs::remove_dir_all(&folder).ok();
        fs::create_dir_all(&folder)?;
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-br"])
            .args(["-screen", "0", &format!("{}x{}x24", SCREEN.x, SCREEN.y), "-fbdir"])
            .arg(&folder)
            .stdout(Stdio::piped())
            .stderr(File::create(folder.join("Xvfb.log"))?)
            .spawn();
        let mut server = Running(server.map_err(|error| format!("cannot run Xvfb: {error}"))?);
        let number = server.0.stdout.take().and_then(|pipe| BufReader::new(pipe).lines().next());
        let number = number.ok_or_else(|| format!("Xvfb did not start; see {}", folder.display()))??;
        let screen = File::open(folder.join("Xvfb_screen0"))?;
        plug_in_speaker(&folder)?;
        let xvfb = Self { _server: server, display: format!(":{number}"), folder, screen };
        // The pointer starts in the middle, where it would light up a card.
        xvfb.start(Command::new("xdotool").args(["mousemove", "0", "0"]))?.0.wait()?;
        Ok(xvfb)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn start(&self, command: &mut Command) -> Outcome<Running> {
        command
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("ALSA_CONFIG_PATH", self.path("alsa.conf"))
            .current_dir(&self.folder);
        Ok(Running(command.spawn().map_err(|error| format!("cannot run {command:?}: {error}"))?))
    }

    fn row(&self, y: i32) -> Outcome<Vec<u32>> {
        let (mut screen, mut pixels) = (&self.screen, [[0; 4]; WINDOW.x as usize]);
        screen.seek(SeekFrom::End(i64::from((y - SCREEN.y) * SCREEN.x * 4)))?;
        screen.read_exact(pixels.as_flattened_mut())?;
        Ok(pixels.map(|pixel| u32::from_ne_bytes(pixel) & RGB).to_vec())
    }

    /// Whether the window's last row, which is the last to be painted, is black.
    pub fn is_blank(&self) -> Outcome<bool> {
        Ok(self.row(WINDOW.y - 1)?.iter().all(|&pixel| pixel == 0))
    }

    /// Whether the screen shows row `y` of `frame`, at twice its size.
    pub fn shows_row(&self, frame: &Image, y: i32) -> Outcome<bool> {
        Ok(self.row(2 * y)?.into_iter().eq(frame.row(y).iter().flat_map(|pixel| [pixel & RGB; 2])))
    }
}

/// Asks `has_happened` after every `pause`, for as long as `patience` lasts.
pub fn wait_for(
    what: &str,
    pause: Duration,
    patience: Duration,
    mut has_happened: impl FnMut() -> Outcome<bool>,
) -> Outcome<()> {
    let start = Instant::now();
    while !has_happened()? {
        if start.elapsed() > patience {
            return Err(format!("gave up waiting for {what}").into());
        }
        thread::sleep(pause);
    }
    Ok(())
}

/// Makes ALSA's default device a pipe that is drained in real time, so that the mixer works as it would for a
/// player. ALSA's own null device would take samples as fast as they came.
fn plug_in_speaker(folder: &Path) -> Outcome<()> {
    let config = r#"pcm.default { type file; file "speaker"; format raw; slave.pcm { type null } }"#;
    fs::write(folder.join("alsa.conf"), config)?;
    let pipe = folder.join("speaker");
    Command::new("mkfifo").arg(&pipe).status()?;
    // Open for writing too, so that it outlasts each program that plays into it.
    let mut pipe = File::options().read(true).write(true).open(pipe)?;
    thread::spawn(move || {
        let mut tick = [0; FRAMES_PER_TICK * size_of::<[f32; 2]>()];
        while pipe.read_exact(&mut tick).is_ok() {
            thread::sleep(Duration::from_secs(FRAMES_PER_TICK as u64) / SAMPLE_RATE);
        }
    });
    Ok(())
}
