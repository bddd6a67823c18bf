//! Party play: four seats, with a direction and one button each, in rounds of about a minute.
//!
//! The rules know only the [`Lineup`], and play the computers' seats themselves. The view also has the
//! [`Roster`], with each player's colour, shape, face and name.

mod face;
mod lineup;
mod marks;
mod roster;
mod scoreboard;

pub use face::{Character, Mood};
pub use lineup::{Contest, Lineup, Strength, options, places};
pub use marks::{act, draw_touches, steer};
pub use roster::{Colour, Persona, Player, Roster};
pub use scoreboard::{Scoreboard, field, paint_crown};

pub use crate::input::{SEATS, SeatInput};
