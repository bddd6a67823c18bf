//! Android, as the main loop uses it.

use std::time::Duration;

use isocade_engine::input::Device;
use isocade_engine::sounds::Command;
use isocade_engine::{Haptic, Share};
use isocade_host::driver::Driver;
use isocade_host::log::warn;
use isocade_host::pads::Pads;
use isocade_host::storage::Storage;
use isocade_host::viewport::Pane;
use isocade_host::{Frame, Host, Shown, sharing};
use isocade_shell::store::MAX_FILE_BYTES;
use isocade_shell::{App, Output};

use crate::painter::Painter;
use crate::system::System;
use crate::window::Window;

/// Android offers to end an app that keeps it waiting for five seconds.
const LONGEST_SAVE: Duration = Duration::from_secs(1);

pub struct AndroidHost<S> {
    pub system: S,
    pub window: Window,
    storage: Storage,
    painter: Painter,
    is_surface_failing: bool,
}

impl<S> AndroidHost<S> {
    pub fn new(system: S, storage: Storage) -> Self {
        Self {
            system,
            window: Window::default(),
            storage,
            painter: Painter::default(),
            is_surface_failing: false,
        }
    }
}

impl<S: System> Host for AndroidHost<S> {
    fn pane(&self, app: &App) -> Option<Pane> {
        self.window.pane(app.settings().scaling)
    }

    fn present(&mut self, frame: Frame) -> Shown {
        let shown = self.painter.present(frame, &mut self.system);
        if !std::mem::replace(&mut self.is_surface_failing, shown.is_err()) {
            shown.unwrap_or_else(warn);
        }
        // A surface can fail just before it is taken away, so the frame is simply offered again.
        if self.is_surface_failing { Shown::Later } else { Shown::Done }
    }

    fn play(&mut self, command: Command) -> bool {
        self.system.play(command)
    }

    fn store(&mut self, output: Output, _: &mut App) {
        self.storage.apply(&output);
    }

    fn flush(&mut self) {
        self.storage.settle(LONGEST_SAVE);
    }

    fn poll(&mut self, app: &mut App) {
        self.storage.serve(app).into_iter().for_each(warn);
    }

    fn vibrate(&mut self, haptic: Haptic, pads: &Pads, device: Device) {
        let amplitude = ((haptic.strength * f32::from(u8::MAX)) as u8).max(1);
        let mut shake = |pad| self.system.vibrate(pad, haptic.milliseconds, amplitude);
        // Keys can stand for a pad, and take no seat.
        if device == Device::Pad && pads.seated().next().is_some() {
            pads.seated().for_each(|pad| shake(Some(pad as i32)));
        } else {
            shake(None);
        }
    }

    /// A picker that opens has nothing to tell yet.
    fn share(&mut self, share: Share, driver: &mut Driver) -> Result<(), String> {
        let system = &mut self.system;
        match share {
            Share::Copy(text) | Share::Link(text) => sharing::copied(system.copy(&text), &mut driver.app),
            Share::Paste => sharing::pasted(system.paste(), driver),
            Share::File { stem, extension, contents } => system
                .export(&format!("{stem}.{extension}"), &contents)
                .or_else(|cause| sharing::exported(Err::<String, _>(cause), &mut driver.app)),
            // The loop makes it a file.
            Share::Clip => Ok(()),
            // One byte past the limit is enough for the file to be refused.
            Share::Open => {
                system.open(MAX_FILE_BYTES + 1).or_else(|cause| sharing::opened("", Err(cause), driver))
            }
        }
    }
}
