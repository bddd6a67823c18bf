//! Seats, and which devices play for each.

use glam::Vec2;
use isocade_raster::Rect;
use serde::{Deserialize, Serialize};

use super::event::{Device, Pad};

/// How many can play at once.
pub const SEATS: usize = 4;

/// Whose controls to listen to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// All of them.
    Any,
    /// Usually WASD and the first pad.
    One,
    /// Usually the arrows and the second pad.
    Two,
    /// Usually the third pad.
    Three,
    /// Usually the fourth pad.
    Four,
}

impl Seat {
    /// The four, in order.
    pub const ALL: [Self; SEATS] = [Self::One, Self::Two, Self::Three, Self::Four];

    /// Its place among [`Self::ALL`].
    pub fn index(self) -> Option<usize> {
        (self as usize).checked_sub(1)
    }

    /// Its corner of a shared touch screen, from 0 to 1 on each axis. The first two have the bottom.
    pub fn corner(self) -> Vec2 {
        [Vec2::Y, Vec2::ONE, Vec2::ZERO, Vec2::X][self.index().unwrap_or(0)]
    }
}

/// What one person plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Station {
    /// A pad.
    Pad(Pad),
    /// WASD and Space.
    Letters,
    /// The arrows and Enter.
    Arrows,
    /// The mouse, or the part of a touch screen that is nearest to the seat's corner.
    Screen,
}

/// Which stations play for which seats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Seating {
    /// How many seats people have, in party play; otherwise none. One person alone has every device.
    pub people: usize,
    /// What each joined with. A seat that has not joined has its usual devices.
    pub stations: [Option<Station>; SEATS],
}

impl Seating {
    /// Whether `station` plays for `seat`.
    pub fn has(&self, seat: Seat, station: Station) -> bool {
        let Some(index) = seat.index() else { return true };
        match (self.people, self.stations[index], station) {
            (people @ 1.., ..) if index >= people => false,
            (1, ..) | (_, None, Station::Screen) => true,
            (_, Some(own), _) => own == station,
            (_, None, Station::Pad(pad)) => pad as usize == index,
            (_, None, Station::Letters) => seat == Seat::One,
            (_, None, Station::Arrows) => seat == Seat::Two,
        }
    }

    /// The one device that prompts name while several people play, since the last one used changes all the time.
    /// Touch comes first, as it has controls to draw.
    pub fn prompted(&self) -> Option<Device> {
        let devices = self.stations.iter().flatten().map(|station| match station {
            Station::Screen => Device::Touch,
            Station::Pad(_) => Device::Pad,
            Station::Letters | Station::Arrows => Device::Keyboard,
        });
        devices.min_by_key(|&device| device != Device::Touch).filter(|_| self.people > 1)
    }

    /// The seats that share the screen.
    pub fn on_screen(&self) -> impl Iterator<Item = Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.has(seat, Station::Screen))
    }

    /// Whose a press at `point` is, on a screen of these `bounds`.
    pub fn seat_at(&self, point: Vec2, bounds: Rect) -> Option<Seat> {
        let distance = |seat: &Seat| seat.corner().distance_squared(point / bounds.size().as_vec2());
        self.on_screen().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}
