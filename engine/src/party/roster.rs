//! Who is in each seat: their colour and shape, their face and their name.

use serde::{Deserialize, Serialize};

use super::face::Character;
use crate::input::{SEATS, Seating, Station};
use crate::palette::{self, Ramp};
use crate::{Initials, Invalid};

/// A player's colour. Each has a shape of its own, for those who cannot tell colours apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// A circle.
    Red,
    /// A square.
    Blue,
    /// A star.
    Gold,
    /// A triangle.
    White,
    /// A diamond.
    Purple,
    /// A heart.
    Teal,
}

impl Colour {
    /// In the order in which they are given out.
    pub const ALL: [Self; 6] = [Self::Red, Self::Blue, Self::Gold, Self::White, Self::Purple, Self::Teal];

    /// Its shades.
    pub fn ramp(self) -> &'static Ramp {
        const WHITE: Ramp = {
            let [_, b, c, d, e, f] = palette::STONE;
            [b, c, d, e, f, palette::PAPER]
        };
        [&palette::RED, &palette::BLUE, &palette::GOLD, &WHITE, &palette::PURPLE, &palette::TEAL]
            [self as usize]
    }
}

/// What a player chooses to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Persona {
    /// No other seat has it.
    pub colour: Colour,
    /// Their face.
    pub face: Character,
    /// Blank until they give some.
    #[serde(default)]
    pub initials: Initials,
}

impl Persona {
    /// Their initials, or else their face's name.
    pub fn name(self) -> Initials {
        Some(self.initials.or_blank()).filter(|&it| it != Initials::default()).unwrap_or(self.face.name())
    }

    /// Their initials as they stand, even if they cannot be their name.
    pub fn shown_initials(self) -> Initials {
        if self.initials == Initials::default() { self.face.name() } else { self.initials }
    }

    /// The first colour and face that none of `others` has.
    pub fn unlike(others: &[Self]) -> Self {
        let colour = Colour::ALL.into_iter().find(|&it| others.iter().all(|other| other.colour != it));
        let face = Character::ALL.into_iter().find(|&it| others.iter().all(|other| other.face != it));
        let (colour, face) = (colour.unwrap_or(Colour::Red), face.unwrap_or(Character::Cat));
        Self { colour, face, initials: Initials::default() }
    }
}

/// The one in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Their looks and name.
    pub persona: Persona,
    /// Whether the rules play for them.
    pub is_computer: bool,
    /// What they joined with, if they have.
    pub station: Option<Station>,
}

impl Player {
    /// The shades of their colour.
    pub fn ramp(&self) -> &'static Ramp {
        self.persona.colour.ramp()
    }

    /// What to call them.
    pub fn name(&self) -> Initials {
        self.persona.name()
    }
}

/// The four players. People come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Roster {
    /// By seat.
    pub players: [Player; SEATS],
}

impl Roster {
    /// As a script has it: nobody has joined or chosen anything.
    pub fn usual(people: usize) -> Self {
        let player = |seat: usize| {
            let (colour, face, initials) = (Colour::ALL[seat], Character::ALL[seat], Initials::default());
            Player { persona: Persona { colour, face, initials }, is_computer: seat >= people, station: None }
        };
        Self { players: std::array::from_fn(player) }
    }

    /// Those who have joined, and computers that look unlike them.
    pub fn of(people: &[(Station, Persona)]) -> Self {
        let mut taken = Vec::from_iter(people.iter().map(|&(_, persona)| persona));
        while taken.len() < SEATS {
            taken.push(Persona::unlike(&taken));
        }
        let station = |seat: usize| people.get(seat).map(|&(station, _)| station);
        let player =
            |seat| Player { persona: taken[seat], is_computer: seat >= people.len(), station: station(seat) };
        Self { players: std::array::from_fn(player) }
    }

    /// How many seats people have.
    pub fn people(&self) -> usize {
        self.players.iter().filter(|player| !player.is_computer).count()
    }

    /// Who plays with what.
    pub fn seating(&self) -> Seating {
        Seating { people: self.people(), stations: self.players.map(|player| player.station) }
    }

    /// Checks one that came from a file, for a play of this many `people`.
    pub fn validated(self, people: usize) -> Result<Self, Invalid> {
        for (seat, player) in self.players.iter().enumerate() {
            let cause = format_args!("its roster does not start with its {people} people");
            Invalid::unless(player.is_computer == (seat >= people), cause)?;
            let is_alike = |other: &Player| other.persona.colour == player.persona.colour;
            Invalid::unless(
                !self.players[..seat].iter().any(is_alike),
                "two of its players have one colour",
            )?;
        }
        Ok(self)
    }
}
