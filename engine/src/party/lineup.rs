//! What the rules of a party mode know of who is playing, and how points decide a round.

use crate::input::{SEATS, Seat};
use crate::options::{Choice, GameOption, Options};
use crate::rules::{Ranking, Rules, Stake, Standing, Status};
use crate::words::party as words;

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// A young child can win.
    Easy,
    /// A match for a newcomer.
    Normal,
    /// It takes practice.
    Hard,
}

impl Strength {
    /// From the weakest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

const STRENGTHS: &[Choice] = &[
    Choice::new("easy", words::STRENGTHS[0]),
    Choice::new("normal", words::STRENGTHS[1]),
    Choice::new("hard", words::STRENGTHS[2]),
];

/// The options `players` and `computers`, for these party `modes` of a game.
pub const fn options(modes: &'static [&'static str]) -> [GameOption; 2] {
    [
        // Those who join decide it, so the title card does not ask.
        GameOption::number("players", words::PLAYERS, 1, SEATS as u32, "1").hidden().only_in(modes),
        GameOption::choice("computers", words::COMPUTERS, STRENGTHS, "normal").only_in(modes),
    ]
}

/// For each seat, the computer that plays it, or none for a person. It follows from the options, so is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lineup(pub [Option<Strength>; SEATS]);

impl Lineup {
    /// People have the first seats.
    pub fn of(options: &Options) -> Self {
        let strength = STRENGTHS.iter().position(|it| it.value == options.get("computers")).unwrap_or(0);
        Self(std::array::from_fn(|seat| (seat >= options.people()).then_some(Strength::ALL[strength])))
    }

    /// The index of `seat`, if a person has it. A move from any other is to be ignored.
    pub fn person(self, seat: Seat) -> Option<usize> {
        seat.index().filter(|&index| self.0[index].is_none())
    }

    /// The seats of the people, each with its index.
    pub fn people(self) -> impl Iterator<Item = (usize, Seat)> + Clone {
        Seat::ALL.into_iter().enumerate().filter(move |&(index, _)| self.0[index].is_none())
    }

    /// How a round with these `points` stands. It is won if a person ends ahead of every computer, and the score is
    /// the best person's. Only someone who plays alone is ranked.
    pub fn standing(self, points: [u32; SEATS], is_over: bool, medals: [bool; 3]) -> Standing {
        let best = |is_person: bool| {
            (0..SEATS).filter(|&seat| self.0[seat].is_none() == is_person).map(|seat| points[seat]).max()
        };
        let status = match best(true).cmp(&best(false)) {
            _ if !is_over => Status::Playing,
            std::cmp::Ordering::Greater => Status::Won,
            std::cmp::Ordering::Equal => Status::Draw,
            std::cmp::Ordering::Less => Status::Lost,
        };
        let stake = if is_over { Stake::Nothing } else { Stake::Play };
        let ranking = if self.people().count() == 1 { Ranking::Ranked } else { Ranking::Unranked };
        Standing {
            points: Some(points),
            stake,
            ranking,
            ..Standing::new(status, best(true).unwrap_or(0), medals)
        }
    }
}

/// The rules of a party mode. They can be played with no people at all, which is how they are shown to be fair.
pub trait Contest: Rules {
    /// The opening position.
    fn between(lineup: Lineup, seed: u64) -> Self;
}

/// Each seat's place, from 0. Equal points share the better place.
pub fn places(points: [u32; SEATS]) -> [usize; SEATS] {
    points.map(|own| points.iter().filter(|&&other| other > own).count())
}
