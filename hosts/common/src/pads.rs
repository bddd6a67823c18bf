//! Pads, whatever reports them: the player's bindings, and which four have the seats.

mod dead_zone;
mod remap;
mod report;
mod seats;
#[cfg(test)]
mod tests;

use isocade_engine::input::Event;
use isocade_shell::App;

use self::dead_zone::DeadZone;
use self::remap::Remapper;
pub use self::report::{Axis, Button, Change, Report};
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
        let (mut events, dead_zone) = (Vec::new(), DeadZone::of(app.settings()));
        for change in self.remapper.translate(report, dead_zone, app) {
            self.seats.offer(report, change, dead_zone);
            self.seats.apply(report.device, change, dead_zone, |event| events.push(event));
        }
        events
    }

    /// The devices that the players hold.
    pub fn seated(&self) -> impl Iterator<Item = usize> {
        self.seats.devices()
    }
}
