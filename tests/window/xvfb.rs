//! A private X display, with a scratch folder.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use isocade_engine::glam::{IVec2, ivec2};
use isocade_engine::raster::{Color, Image};
use isocade_shell::picture::to_png;
use tempfile::TempDir;

use crate::poll;

/// An Xvfb with no window manager, so that a window opens at the top left and has no frame.
pub struct Xvfb {
    server: Child,
    pub display: String,
    folder: TempDir,
    screen: IVec2,
}

impl Xvfb {
    pub fn new() -> Self {
        Self::of_size(ivec2(1400, 800))
    }

    pub fn of_size(screen: IVec2) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"])
            .args(["-screen", "0", &format!("{}x{}x24", screen.x, screen.y), "-fbdir"])
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("these tests need Xvfb");
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let xvfb = Self { server, display: format!(":{}", number.trim()), folder, screen };
        xvfb.xdotool(&format!("mousemove {} {}", screen.x - 1, screen.y - 1));
        xvfb
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Gives the keyboard another layout.
    pub fn setxkbmap(&self, words: &str) {
        let status = Command::new("setxkbmap").args(words.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("these tests need setxkbmap").success());
    }

    /// What xdotool prints, if it succeeds.
    pub fn try_xdotool(&self, words: &str) -> Option<String> {
        let output = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.expect("these tests need xdotool");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    #[track_caller]
    pub fn xdotool(&self, words: &str) -> String {
        self.try_xdotool(words).unwrap_or_else(|| panic!("xdotool {words} failed"))
    }

    /// The top left of the screen. Xvfb keeps it in an XWD file, which ends with its pixels.
    pub fn screenshot(&self, size: IVec2) -> Image {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let pixels = &file.as_rchunks().1;
        let pixels = &pixels[pixels.len() - self.screen.element_product() as usize..];
        Image::from_fn(size.x, size.y, |x, y| {
            Color::hex(u32::from_le_bytes(pixels[(y * self.screen.x + x) as usize]) & 0xff_ffff)
        })
    }

    /// Waits until the screen shows exactly `expected`.
    #[track_caller]
    pub fn wait_to_show(&self, what: &str, expected: &Image) {
        if poll(|| (self.screenshot(expected.size()) == *expected).then_some(())).is_none() {
            assert_same(what, &self.screenshot(expected.size()), expected);
        }
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // SIGTERM lets it remove its socket.
        signal(&self.server, "TERM");
        self.server.wait().ok();
    }
}

pub fn signal(child: &Child, name: &str) {
    Command::new("sh").args(["-c", &format!("kill -s {name} {}", child.id())]).status().unwrap();
}

/// On a difference, leaves both pictures to be looked at.
#[track_caller]
pub fn assert_same(what: &str, actual: &Image, expected: &Image) {
    if actual != expected {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        for (name, image) in [("actual", actual), ("expected", expected)] {
            fs::write(folder.join(format!("{what}, {name}.png")), to_png(image).unwrap()).unwrap();
        }
        panic!("the window does not show {what}; see {}", folder.display());
    }
}
