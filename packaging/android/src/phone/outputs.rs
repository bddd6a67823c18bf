//! Carries out what the app asks of the world.

use isocade::host::driver::Driver;
use isocade::host::{sharing, warn};
use isocade_engine::Share;
use isocade_shell::Output;
use isocade_shell::store::MAX_FILE_BYTES;

use crate::{Phone, System};

impl<S: System> Phone<S> {
    /// Carries out the app's outputs, and tells it of any trouble with storage.
    pub(super) fn serve(&mut self) {
        let mut outputs = std::mem::take(&mut self.outputs);
        outputs.extend(self.driver.app.outputs());
        outputs.drain(..).for_each(|output| self.carry_out(&output));
        self.outputs = outputs;
        self.storage.serve(&mut self.driver.app).into_iter().for_each(warn);
    }

    pub(crate) fn carry_out(&mut self, output: &Output) {
        let Self { system, driver, .. } = self;
        match output {
            Output::Audio(command) => {
                if !system.play(*command) {
                    // The dropped command may have been a change of song.
                    driver.app.restart_audio();
                }
            }
            Output::Haptic(haptic) => self.controls.vibrate(*haptic, system),
            Output::Share(share) => perform(share, driver, system).unwrap_or_else(warn),
            Output::Quit => system.leave(),
            Output::Store(..)
            | Output::Remove(_)
            | Output::SetAside(_)
            | Output::Replay { .. }
            | Output::Crash { .. } => self.storage.apply(output),
        }
    }
}

/// A picker that opens has nothing to tell yet.
fn perform(share: &Share, driver: &mut Driver, system: &mut impl System) -> Result<(), String> {
    match share {
        Share::Copy(text) => sharing::copied(system.copy(text), &mut driver.app),
        Share::Paste => sharing::pasted(system.paste(), driver),
        Share::File { stem, extension, contents } => system
            .export(&format!("{stem}.{extension}"), contents)
            .or_else(|cause| sharing::exported(Err::<String, _>(cause), &mut driver.app)),
        // One byte past the limit is enough for the file to be refused.
        Share::Open => {
            system.open(MAX_FILE_BYTES + 1).or_else(|cause| sharing::opened("", Err(cause), driver))
        }
    }
}
