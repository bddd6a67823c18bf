//! What can go wrong with the window.

use std::io;
use std::path::PathBuf;

use isocade_shell::LaunchError;
use isocade_shell::script::ScriptError;

/// Why the window could not open, or what went wrong in it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The app cannot start.
    #[error(transparent)]
    Launch(#[from] LaunchError),
    /// The replay cannot go on.
    #[error("the replay stopped at {0}")]
    Replay(#[from] ScriptError),
    /// There is no display to connect to.
    #[error("cannot open a display: {0}; `isocade run` plays without one")]
    NoDisplay(String),
    /// The window system failed.
    #[error("the window failed: {0}")]
    Window(String),
    /// The recording could not be written.
    #[error("cannot write {0}: {1}")]
    Record(PathBuf, io::Error),
}

impl Error {
    /// Whether an argument or a file is at fault, and not the system.
    pub fn is_bad_input(&self) -> bool {
        match self {
            Self::Launch(_) => true,
            Self::Replay(error) => error.unmet.is_none(),
            Self::NoDisplay(_) | Self::Window(_) | Self::Record(..) => false,
        }
    }
}
