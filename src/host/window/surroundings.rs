//! Carries out what the app asks of the world.

use std::path::PathBuf;

use isocade_engine::{Share, Text};
use isocade_shell::Output;

use super::Error;
use super::camera::Camera;
use super::keyboard::Shortcut;
use super::share::{Sharing, file_name};
use crate::host::audio::Speaker;
use crate::host::driver::Driver;
use crate::host::pads::{Motors, Pads};
use crate::host::sharing::refuse;
use crate::host::warn;
use crate::storage::{Storage, write_file};

const NOT_RECORDED: Text =
    Text::new("The play could not be recorded.", "La partie n’a pas pu être enregistrée.");

pub struct Surroundings {
    pub speaker: Option<Speaker>,
    pub pads: Pads,
    pub motors: Motors,
    camera: Camera,
    pub sharing: Sharing,
    /// Whether the app has asked to close.
    pub wants_quit: bool,
    /// Why the latest play is missing from the recording.
    pub record_error: Option<Error>,
    storage: Storage,
    record: Option<PathBuf>,
    outputs: Vec<Output>,
}

impl Surroundings {
    pub fn new(storage: Storage, record: Option<PathBuf>) -> Self {
        let (speaker, pads, motors, camera, sharing, wants_quit, record_error, outputs) = Default::default();
        Self { speaker, pads, motors, camera, sharing, wants_quit, record_error, storage, record, outputs }
    }

    /// Carries out the app's outputs, and tells it of any trouble with storage.
    pub fn serve(&mut self, driver: &mut Driver) {
        let mut outputs = std::mem::take(&mut self.outputs);
        outputs.extend(driver.app.outputs());
        outputs.drain(..).for_each(|output| self.carry_out(&output, driver));
        self.outputs = outputs;
        self.camera.report(&mut driver.app);
        self.storage.serve(&mut driver.app).into_iter().for_each(warn);
    }

    /// Carries out a key that asks for something outside the window.
    pub fn perform(&mut self, shortcut: Shortcut, driver: &mut Driver) {
        match shortcut {
            Shortcut::Paste => self.sharing.perform(&Share::Paste, None, driver),
            Shortcut::Screenshot => self.camera.screenshot(&mut driver.app, self.storage.folder()),
            Shortcut::Clip => self.camera.clip(&mut driver.app, self.storage.folder()),
            Shortcut::ToggleFullscreen | Shortcut::EndReplay => {}
        }
    }

    fn carry_out(&mut self, output: &Output, driver: &mut Driver) {
        match output {
            Output::Audio(command) => {
                if self.speaker.as_ref().is_some_and(|speaker| !speaker.send(*command)) {
                    // The dropped command may have been a change of song.
                    driver.app.restart_audio();
                }
            }
            Output::Quit => self.wants_quit = true,
            // A script is only watched: it leaves the player's files, clipboard and pads alone.
            _ if driver.is_replay() => {}
            Output::Haptic(haptic) => self.motors.rumble(&self.pads, *haptic),
            Output::Share(share) => self.sharing.perform(share, self.storage.folder(), driver),
            Output::Replay { script, .. } | Output::Crash { script, .. } => {
                self.storage.apply(output);
                self.write_recording(script, driver);
            }
            Output::Store(..) | Output::Remove(_) | Output::SetAside(_) => self.storage.apply(output),
        }
    }

    fn write_recording(&mut self, script: &str, driver: &mut Driver) {
        let Some(path) = &self.record else { return };
        let earlier = self.record_error.take();
        if let Err(error) = write_file(path, script.as_bytes()) {
            let line = refuse(NOT_RECORDED, &file_name(path), &error, &mut driver.app);
            if earlier.is_none() {
                warn(line);
            }
            self.record_error = Some(Error::Record(path.clone(), error));
        }
    }
}
