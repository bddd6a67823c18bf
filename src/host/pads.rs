//! Pads, whatever reports them: the player's bindings, and which two have the seats.

#[cfg(all(feature = "window", not(target_os = "android")))]
mod desktop;
mod remap;
mod report;
mod seats;
#[cfg(test)]
mod tests;

use isocade_engine::input::Event;
use isocade_shell::App;

#[cfg(all(feature = "window", not(target_os = "android")))]
pub use self::desktop::{Motors, PadNews, examine, watch};
use self::remap::Remapper;
pub use self::report::{Axis, Button, Change, Report};
pub use self::seats::PUSHED;
use self::seats::Seats;

/// Every pad, as the loop's thread knows them.
#[derive(Default)]
pub struct Pads {
    remapper: Remapper,
    seats: Seats,
}

impl Pads {
    /// The events that `report` makes.
    pub fn take(&mut self, report: &Report, app: &mut App) -> Vec<Event> {
        let mut events = Vec::new();
        for change in self.remapper.translate(report, app) {
            self.seats.offer(report.device, change);
            self.seats.apply(report.device, change, |event| events.push(event));
        }
        events
    }

    /// The devices that the players hold.
    pub fn seated(&self) -> impl Iterator<Item = usize> {
        self.seats.devices()
    }
}
