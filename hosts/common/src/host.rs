//! What a platform gives the main loop.

use isocade_engine::input::Device;
use isocade_engine::raster::Image;
use isocade_engine::sounds::Command;
use isocade_engine::{Haptic, Share};
use isocade_shell::{App, Output};

use crate::driver::Driver;
use crate::pads::Pads;
use crate::viewport::{Pane, Viewport};

/// One frame, and how to show it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// Its pixels, after any turn.
    pub image: &'a Image,
    /// Its place on the surface.
    pub viewport: Viewport,
    /// Whether the player wants scanlines.
    pub scanlines: bool,
}

/// What became of a frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    /// It needs no repeat.
    Done,
    /// The surface could not take it, and wants another on the next beat.
    Later,
}

/// A surface, a speaker and a place for documents. Events go the other way, as calls on a
/// [`MainLoop`](crate::MainLoop).
pub trait Host {
    /// The surface's pixels, unless it has no area.
    fn pane(&self, app: &App) -> Option<Pane>;

    /// Puts a frame on the surface.
    fn present(&mut self, frame: Frame) -> Shown;

    /// Hands a command to the mixer, if there is one. Returns false if it had no room.
    fn play(&mut self, command: Command) -> bool;

    /// Stores, removes or sets aside a document, or keeps a recording.
    fn store(&mut self, output: Output, app: &mut App);

    /// Waits for the documents to be written, if the system may end the program without warning.
    fn flush(&mut self) {}

    /// Tells the app how work in the background has gone. It must not wait.
    fn poll(&mut self, _app: &mut App) {}

    /// Shakes what the player holds. `device` is what they used last.
    fn vibrate(&mut self, haptic: Haptic, pads: &Pads, device: Device);

    /// Exports or imports what the player made, through [`sharing`](crate::sharing). An error is for the log.
    fn share(&mut self, share: Share, driver: &mut Driver) -> Result<(), String>;

    /// Logs a line of English.
    fn warn(&mut self, line: String) {
        crate::log::warn(line);
    }
}
