//! The desktop host: one winit window, with sound and pads.
//!
//! The loop sleeps until the next frame is due, or, while the app is still, until something happens. Pads,
//! audio and signals have threads of their own, which wake it with a [`Message`]. Ticks and saves happen on
//! waking and never in a redraw, since a hidden window may get none.

mod camera;
mod handler;
mod icon;
mod input;
mod keyboard;
mod motion;
mod presenter;
mod share;
mod signals;
mod surroundings;
mod view;

use std::io;
use std::path::PathBuf;

use isocade_shell::script::{Script, ScriptError};
use isocade_shell::{Launch, LaunchError};
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use self::handler::Handler;
pub use self::presenter::{PresenterChoice, examine as examine_presenter};
use super::audio::{Audio, Speaker};
use super::pads::{self, PadNews};
use crate::finding::Finding;
use crate::storage::Storage;

/// What to show, and how.
pub struct Options {
    /// What the app starts from. With no size, the frame is chosen for the window.
    pub launch: Launch,
    /// Where saves go.
    pub storage: Storage,
    /// A script to show in place of the player's input.
    pub replay: Option<Script>,
    /// Where to write the latest play as a script.
    pub record: Option<PathBuf>,
    /// Whether to start in full screen, whatever the settings say.
    pub fullscreen: bool,
    /// Whether to leave the sound device alone.
    pub mute: bool,
    /// What puts frames on the screen.
    pub presenter: PresenterChoice,
}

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
            Self::Replay(error) => !error.is_failed_expectation,
            Self::NoDisplay(_) | Self::Window(_) | Self::Record(..) => false,
        }
    }
}

/// What the other threads tell the loop.
enum Message {
    Pad(PadNews),
    Speaker(Speaker),
    Quit,
}

/// Runs the window until the player or the system closes it, and stores the play in progress.
pub fn open(options: Options) -> Result<(), Error> {
    let is_muted = options.mute;
    let mut handler = Handler::new(options)?;
    let event_loop = EventLoop::with_user_event().build().map_err(|error| Error::NoDisplay(cause(&error)))?;

    let proxy = event_loop.create_proxy();
    // Once the loop has ended, nobody needs the message.
    let post = move |message| drop(proxy.send_event(message));
    let (post_quit, post_pad) = (post.clone(), post.clone());
    signals::watch(move || post_quit(Message::Quit));
    pads::watch(move |news| post_pad(Message::Pad(news)));
    let _audio = (!is_muted).then(|| Audio::start(move |speaker| post(Message::Speaker(speaker))));

    let outcome = event_loop.run_app(&mut handler).map_err(|error| Error::Window(cause(&error)));
    handler.finish().and(outcome)
}

/// Whether there is a display, for `isocade doctor`. No window can be opened afterwards.
pub fn examine_display() -> Finding {
    let named = ["WAYLAND_DISPLAY", "DISPLAY"].into_iter().find_map(|name| std::env::var(name).ok());
    match EventLoop::new() {
        Ok(_) => Finding::good("display", named.as_deref().unwrap_or("available")),
        Err(error) => Finding::problem(
            "display",
            cause(&error),
            "run from a desktop or under cage; `isocade run` and `play --terminal` need no display",
        ),
    }
}

/// winit's message, without the place in its own source that it starts with.
fn cause(error: &EventLoopError) -> String {
    let text = error.to_string();
    let cause = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    cause.map_or(text.as_str(), |(_, cause)| cause).trim_end_matches('.').to_owned()
}
