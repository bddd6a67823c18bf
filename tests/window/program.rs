//! The program under test. `ISOCADE_BINARY` names another build of it, with the same games.

use std::fs::{self, File};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, thread};

use crate::xvfb::{Xvfb, signal};
use crate::{wait_for, wait_until};

/// The program with no display.
pub fn isocade() -> Command {
    let mut command =
        Command::new(env::var_os("ISOCADE_BINARY").unwrap_or(env!("CARGO_BIN_EXE_isocade").into()));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    // The desktop's preferences are not the tests'.
    command.env("GSETTINGS_BACKEND", "memory");
    command
}

/// The program with its window open and focused. It keeps its data in the scratch folder's `data`, and reads ALSA's
/// configuration from `alsa.conf` there, so that it never finds the machine's own sound card.
/// The scratch folder's `bin` comes first on its path.
pub struct Program<'a> {
    pub xvfb: &'a Xvfb,
    pub window: String,
    child: Child,
}

impl<'a> Program<'a> {
    pub fn start(xvfb: &'a Xvfb, arguments: &str) -> Self {
        let child = isocade()
            .args(arguments.split(' '))
            .args(["--seed", "1", "--lang", "en", "--data-dir", "data"])
            .current_dir(xvfb.path(""))
            .env("DISPLAY", &xvfb.display)
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("XDG_RUNTIME_DIR", xvfb.path(""))
            .env("ALSA_CONFIG_PATH", xvfb.path("alsa.conf"))
            .env("PATH", format!("{}:{}", xvfb.path("bin").display(), env::var("PATH").unwrap()))
            .stderr(File::create(xvfb.path("stderr")).unwrap())
            .spawn()
            .unwrap();
        let mut program = Self { xvfb, window: String::new(), child };
        program.window = wait_for("the window", || {
            assert_eq!(program.child.try_wait().unwrap(), None, "{}", program.complaints());
            xvfb.try_xdotool("search --onlyvisible --class isocade")
        });
        xvfb.xdotool(&format!("windowfocus {}", program.window));
        program
    }

    /// What it has written to standard error.
    pub fn complaints(&self) -> String {
        fs::read_to_string(self.xvfb.path("stderr")).unwrap()
    }

    /// Waits until the loop has slept through half a second, which it can only do while nothing moves.
    pub fn wait_until_asleep(&self) {
        let scheduling = || {
            let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
            status
                .lines()
                .filter(|line| line.starts_with("State") || line.contains("ctxt"))
                .collect::<String>()
        };
        wait_until("the loop to sleep", || {
            let before = scheduling();
            thread::sleep(Duration::from_millis(500));
            before.contains("sleeping") && scheduling() == before
        });
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.child.try_wait().unwrap())
    }

    pub fn signal(&self, name: &str) {
        signal(&self.child, name);
    }

    /// Sends a signal, checks that the program ends well, and returns its complaints.
    #[track_caller]
    pub fn stop(mut self, signal_name: &str) -> String {
        self.signal(signal_name);
        assert_eq!(self.wait_for_exit().code(), Some(0), "{}", self.complaints());
        self.complaints()
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// What the tests that play a game need.
#[cfg(any(feature = "blobs", feature = "snake"))]
mod play {
    use serde_json::Value;

    use super::*;

    impl Program<'_> {
        pub fn wait_for_title(&self, title: &str) {
            wait_until(title, || self.xvfb.xdotool(&format!("getwindowname {}", self.window)) == title);
        }
    }

    impl Xvfb {
        /// A document in the data folder.
        pub fn stored(&self, slot: &str) -> Option<Value> {
            serde_json::from_slice(&fs::read(self.path(&format!("data/{slot}.json"))).ok()?).ok()
        }

        /// The report of `isocade run`.
        pub fn run(&self, arguments: &str) -> Value {
            let output =
                isocade().arg("run").args(arguments.split(' ')).current_dir(self.path("")).output().unwrap();
            assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
            serde_json::from_slice(&output.stdout).unwrap()
        }
    }
}
