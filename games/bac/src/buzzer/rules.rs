//! The rules: questions, sealed picks and paper balls.
//!
//! They know which direction is right, but no words. [`Question`] puts words to that in any language, so a round
//! plays the same in all of them.

mod computer;
mod marking;
mod question;
pub mod words;

use isocade_engine::party::{Contest, Lineup, SEATS};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use computer::Habits;
pub use question::Question;

pub const ROUND_TICKS: u32 = seconds(78.0);
/// A question that is asked with this long to go counts double.
const DOUBLE_TICKS: u32 = seconds(19.0);
/// How long the words are on offer, unless everyone picks sooner.
pub const OPEN_TICKS: u32 = seconds(6.0);
/// No question is asked that the clock would leave less time for.
const SHORTEST_OPEN_TICKS: u32 = seconds(2.5);
/// The first question leaves time to find one's desk.
const FIRST_ASKING_TICKS: u32 = seconds(2.0);
const ASKING_TICKS: u32 = seconds(1.0);
const MARKED_TICKS: u32 = seconds(1.5);
/// The marks of a question that counts double are hurried.
const DOUBLE_MARKED_TICKS: u32 = seconds(1.1);
pub const FLIGHT_TICKS: u32 = seconds(0.5);
pub const DAZE_TICKS: u32 = seconds(1.5);
/// For the thrower. A daze alone helps the other two as much as it does the one who threw.
pub const HIT_POINTS: u32 = 5;
pub const MOST_BALLS: u8 = 3;
const MOST_POINTS: u32 = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Picks the word that lies this way, for good.
    Pick(Direction),
    /// Throws a paper ball at the [target](Position::target).
    Throw,
}

/// Each number is a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Asked,
    /// The questions count double from this one on.
    Doubled,
    Opened,
    /// Its slate goes up, which a daze can put off.
    Raised(usize),
    Threw(usize),
    /// The thrower's ball has hit the target.
    Hit {
        thrower: usize,
        target: usize,
    },
    /// Its slate was up before the ball came.
    Blocked(usize),
    Refused(usize),
    Marked,
    GotBall(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The letter and the category are up, without the words.
    Asking,
    Open,
    Marked,
    /// The last question is marked.
    Over,
}

/// One seat. Its times are ticks since the words came up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Pupil {
    pub points: u32,
    pub balls: u8,
    /// The word picked, and when it counts from.
    pub pick: Option<(Direction, u32)>,
    /// Who has thrown at this seat, and when the ball lands.
    pub incoming: Option<(u8, u32)>,
    /// The questions in a row on which it has been the first to be right.
    streak: u8,
    has_slipped: bool,
}

impl Pupil {
    /// When a ball lands on it, unless its slate was up in time.
    pub fn hit_at(&self) -> Option<u32> {
        let (_, lands) = self.incoming?;
        self.pick.is_none_or(|(_, at)| at >= lands).then_some(lands)
    }
}

/// A round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Position {
    #[serde(skip)]
    pub lineup: Lineup,
    /// All of the round's chance follows from it.
    deal: u32,
    pub ticks_left: u32,
    /// The question, from 0.
    pub number: u32,
    pub is_double: bool,
    pub phase: Phase,
    /// Ticks since the phase began.
    pub age: u32,
    pub pupils: [Pupil; SEATS],
    medals: [bool; 3],
}

impl Contest for Position {
    fn between(lineup: Lineup, seed: u64) -> Self {
        Self {
            lineup,
            deal: Random::new(seed, "deal").bits(),
            ticks_left: ROUND_TICKS,
            number: 0,
            is_double: false,
            phase: Phase::Asking,
            age: 0,
            pupils: [Pupil { balls: 1, ..Pupil::default() }; SEATS],
            medals: [false; 3],
        }
    }
}

impl Rules for Position {
    type Move = Move;
    type Event = Event;
    type Profile = ();

    fn new(setup: &Setup, (): &()) -> Self {
        Self::between(Lineup::of(&setup.options), setup.seed)
    }

    fn validated(self, setup: &Setup, (): &()) -> Result<Self, Invalid> {
        Invalid::range("ticks_left", self.ticks_left, 0, ROUND_TICKS)?;
        Invalid::range("number", self.number, 0, ROUND_TICKS / ASKING_TICKS)?;
        Invalid::range("age", self.age, 0, OPEN_TICKS)?;
        for pupil in &self.pupils {
            let (thrower, lands) = pupil.incoming.unwrap_or_default();
            let latest = OPEN_TICKS + DAZE_TICKS;
            Invalid::range("points", pupil.points, 0, MOST_POINTS)?;
            Invalid::range("balls", pupil.balls.into(), 0, u32::from(MOST_BALLS))?;
            Invalid::range("a pick's time", pupil.pick.map_or(0, |(_, at)| at), 0, latest)?;
            Invalid::range("a ball's thrower", thrower.into(), 0, SEATS as u32 - 1)?;
            Invalid::range("a ball's time", lands, 0, OPEN_TICKS + FLIGHT_TICKS)?;
        }
        Ok(Self { lineup: Lineup::of(&setup.options), ..self })
    }

    fn play(&mut self, seat: Seat, mv: Move, events: &mut Vec<Event>) {
        if let Some(seat) = self.lineup.person(seat) {
            self.make(seat, mv, events);
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if self.phase == Phase::Open {
            self.play_computers(events);
        }
        self.age = OPEN_TICKS.min(self.age + 1);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        match self.phase {
            Phase::Asking if self.age >= self.asking_ticks() => {
                self.enter(Phase::Open);
                events.push(Event::Opened);
            }
            Phase::Open => self.run_question(events),
            Phase::Marked if self.age >= self.marked_ticks() => self.ask(events),
            _ => {}
        }
    }

    fn standing(&self) -> Standing {
        self.lineup.standing(self.points(), self.phase == Phase::Over, self.medals)
    }
}

impl Position {
    pub fn points(&self) -> [u32; SEATS] {
        self.pupils.map(|pupil| pupil.points)
    }

    /// Where the right word is.
    pub fn right(&self) -> Direction {
        Direction::ALL[(self.chance(SEATS, 0) * 4.0) as usize]
    }

    /// The question in `lang`.
    pub fn question(&self, lang: Lang) -> Question {
        Question::new(lang, self.deal, self.number, self.right())
    }

    pub fn is_marked(&self) -> bool {
        matches!(self.phase, Phase::Marked | Phase::Over)
    }

    /// The ticks that are left to pick in, while the words are up.
    pub fn ticks_to_pick(&self) -> u32 {
        (OPEN_TICKS - self.age).min(self.ticks_left)
    }

    /// Whom `seat` would throw at: of those level or ahead, the best placed who has no slate up and no ball coming.
    pub fn target(&self, seat: usize) -> Option<usize> {
        let is_fair_game = |&other: &usize| {
            let Pupil { points, pick, incoming, .. } = self.pupils[other];
            other != seat && points >= self.pupils[seat].points && pick.is_none() && incoming.is_none()
        };
        self.seats_in_turn().filter(is_fair_game).max_by_key(|&other| self.pupils[other].points)
    }

    /// The seats from one that each question draws, so that no tie favours any.
    fn seats_in_turn(&self) -> impl Iterator<Item = usize> + use<> {
        let first = (self.chance(SEATS, 1) * SEATS as f32) as usize;
        (first..first + SEATS).map(|seat| seat % SEATS)
    }

    /// A number in 0..1 that holds for this question. `owner` is a seat, or [`SEATS`] for none; `purpose` is under 8.
    fn chance(&self, owner: usize, purpose: i32) -> f32 {
        math::noise(self.deal as i32, (self.number as i32 * 8 + owner as i32) * 8 + purpose)
    }

    fn asking_ticks(&self) -> u32 {
        if self.number == 0 { FIRST_ASKING_TICKS } else { ASKING_TICKS }
    }

    fn marked_ticks(&self) -> u32 {
        if self.is_double { DOUBLE_MARKED_TICKS } else { MARKED_TICKS }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.age) = (phase, 0);
    }

    fn make(&mut self, seat: usize, mv: Move, events: &mut Vec<Event>) {
        let (pupil, age, is_open) = (self.pupils[seat], self.age, self.phase == Phase::Open);
        let daze_end = pupil.hit_at().filter(|&hit| hit <= age).map_or(0, |hit| hit + DAZE_TICKS);
        match (mv, self.target(seat)) {
            // A dazed pupil's pick is kept, so that nobody has to press twice.
            (Move::Pick(way), _) if is_open && pupil.pick.is_none() => {
                self.pupils[seat].pick = Some((way, age.max(daze_end)));
            }
            (Move::Throw, Some(target)) if is_open && pupil.balls > 0 => {
                self.pupils[seat].balls -= 1;
                self.pupils[target].incoming = Some((seat as u8, age + FLIGHT_TICKS));
                events.push(Event::Threw(seat));
            }
            _ => events.push(Event::Refused(seat)),
        }
    }

    fn run_question(&mut self, events: &mut Vec<Event>) {
        let mut is_settled = true;
        for (seat, pupil) in self.pupils.into_iter().enumerate() {
            let (raised, lands) = (pupil.pick.map(|(_, at)| at + 1), pupil.incoming.map(|(_, at)| at));
            events.extend((raised == Some(self.age)).then_some(Event::Raised(seat)));
            match pupil.incoming.filter(|&(_, at)| at == self.age).map(|(by, _)| usize::from(by)) {
                Some(thrower) if pupil.hit_at().is_some() => {
                    self.pupils[thrower].points = MOST_POINTS.min(self.pupils[thrower].points + HIT_POINTS);
                    events.push(Event::Hit { thrower, target: seat });
                }
                Some(_) => events.push(Event::Blocked(seat)),
                None => {}
            }
            is_settled &= raised.is_some() && raised.max(lands) <= Some(self.age);
        }
        if is_settled || self.ticks_to_pick() == 0 {
            self.mark(events);
        }
    }

    fn ask(&mut self, events: &mut Vec<Event>) {
        self.number += 1;
        self.enter(Phase::Asking);
        self.pupils.iter_mut().for_each(|pupil| (pupil.pick, pupil.incoming) = (None, None));
        events.push(Event::Asked);
        if !self.is_double && self.ticks_left <= DOUBLE_TICKS {
            self.is_double = true;
            events.push(Event::Doubled);
            (0..SEATS).for_each(|seat| self.give_ball(seat, events));
        }
    }

    fn give_ball(&mut self, seat: usize, events: &mut Vec<Event>) {
        if self.pupils[seat].balls < MOST_BALLS {
            self.pupils[seat].balls += 1;
            events.push(Event::GotBall(seat));
        }
    }
}
