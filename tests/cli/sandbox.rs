//! Runs the program in a folder of its own, which is also its home.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_isocade");

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    pub fn json(&self, name: &str) -> Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The program with `arguments`, which are split at spaces. It has no display, and an English system.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.confined(PROGRAM);
        command.args(arguments.split_whitespace());
        command
    }

    fn confined(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("HOME", self.0.path()).env("LANG", "en_GB.UTF-8");
        let inherited = "DISPLAY WAYLAND_DISPLAY WAYLAND_SOCKET XDG_DATA_HOME LANGUAGE LC_ALL LC_MESSAGES";
        for name in inherited.split(' ') {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.feed(arguments, "")
    }

    /// Runs with `input` on standard input.
    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
        let mut command = self.command(arguments);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        // It may have refused its arguments and gone.
        let _ = child.stdin.take().unwrap().write_all(input.as_ref());
        child.wait_with_output().unwrap().into()
    }

    /// Runs where no file can grow past 512 bytes, so that writes fail part way as on a full disk.
    #[cfg(unix)]
    pub fn run_on_full_disk(&self, arguments: &str) -> Outcome {
        self.run_after("trap '' XFSZ; ulimit -f 1", arguments)
    }

    /// Runs in a shell, after the commands of `setup`.
    #[cfg(unix)]
    pub fn run_after(&self, setup: &str, arguments: &str) -> Outcome {
        let line = format!("{setup}; exec \"$0\" {arguments}");
        Outcome::of(self.confined("sh").args(["-c", &line, PROGRAM]))
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// The output of a run that succeeded with nothing to complain of.
    #[track_caller]
    pub fn text(&self) -> &str {
        assert!(self.status == Some(0) && self.stderr.is_empty(), "{self:?}");
        &self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    /// The output of a run that succeeded, with a warning that holds `words`.
    #[track_caller]
    pub fn warns(&self, words: &str) -> Value {
        let is_warned = self.stderr.starts_with("isocade: warning: ") && self.stderr.contains(words);
        assert!(self.status == Some(0) && is_warned, "expected a warning with {words:?}: {self:?}");
        serde_json::from_str(&self.stdout).unwrap()
    }

    /// Checks for `status`, and a short error that holds `words`.
    #[track_caller]
    pub fn fails(&self, status: i32, words: &str) -> &Self {
        let is_plain = self.stderr.starts_with("isocade: ") && self.stderr.lines().count() <= 2;
        let is_right = self.status == Some(status) && self.stderr.contains(words);
        assert!(is_plain && is_right, "expected status {status} with {words:?}: {self:?}");
        self
    }
}
