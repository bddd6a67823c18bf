//! Pads, whatever reports them: the player's bindings, and which four have the seats.

mod dead_zone;
mod remap;
mod report;
mod seats;
#[cfg(test)]
mod tests;

use isocade_engine::input::{Event, Pad, PadButton};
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
    /// The buttons that went down while swapped. They come up so too, since one of them changes that setting.
    swapped: Vec<(Pad, PadButton)>,
}

impl Pads {
    /// The events that `report` makes.
    pub fn take(&mut self, report: &Report, app: &mut App) -> Vec<Event> {
        let (mut events, dead_zone) = (Vec::new(), DeadZone::of(app.settings()));
        for change in self.remapper.translate(report, dead_zone, app) {
            self.seats.offer(report, change, dead_zone);
            self.seats.apply(report.device, change, dead_zone, |event| events.push(event));
        }
        events.iter_mut().for_each(|event| self.swap(event, app.bindings().swap_confirm));
        events
    }

    fn swap(&mut self, event: &mut Event, is_wanted: bool) {
        let Event::Button { pad, button, down } = event else { return };
        let was_swapped = self.swapped.extract_if(.., |held| *held == (*pad, *button)).count() > 0;
        self.swapped.extend((*down && is_wanted).then_some((*pad, *button)));
        if (*down && is_wanted) || (!*down && was_swapped) {
            *button = button.swapped();
        }
    }

    /// The devices that the players hold.
    pub fn seated(&self) -> impl Iterator<Item = usize> {
        self.seats.devices()
    }
}
