//! The half of a game that decides: a position, and the moves that change it.

use std::fmt::{Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Options;
use crate::input::{SEATS, Seat};

/// A game's position. It knows nothing of pixels, words or devices, and is the lasting part of a save.
pub trait Rules: Clone + Serialize + DeserializeOwned + 'static {
    /// What a player can do, in the game's own units. It means the same on any screen and in any language.
    type Move: Clone + Debug + Serialize + DeserializeOwned;
    /// What happened, for the game to show. A move that is refused says so here.
    type Event;
    /// What outlives a play, such as tracks or endings found; `()` for nothing. Validate it as it deserialises.
    type Profile: Default + Serialize + DeserializeOwned + Unite;

    /// The opening position.
    fn new(setup: &Setup, profile: &Self::Profile) -> Self;

    /// The opening position after a restart from this one. Override it to carry something over.
    fn restart(&self, setup: &Setup, profile: &Self::Profile) -> Self {
        Self::new(setup, profile)
    }

    /// Checks a position that came from a file, and fills in what a save leaves out. No value may cause a panic
    /// or a hang, then or later.
    fn validated(self, setup: &Setup, profile: &Self::Profile) -> Result<Self, Invalid>;

    /// A position from a JSON file of the game's own kind, given to `--load` in place of a save.
    fn import(_document: serde_json::Value, _: &Setup, _: &Self::Profile) -> Result<Self, Invalid> {
        Err(Invalid::not_a_save())
    }

    /// Makes a move, or refuses it. Any move may come at any time.
    fn play(&mut self, seat: Seat, mv: Self::Move, events: &mut Vec<Self::Event>);

    /// Lets a sixtieth of a second pass. It is called after the end too.
    fn tick(&mut self, _events: &mut Vec<Self::Event>) {}

    /// How the play stands. It changes on the deciding tick, before any animation.
    fn standing(&self) -> Standing;

    /// An option that gives a newcomer this play's start, where the seed and options alone may not. It names what
    /// a profile, a map or a restart decided.
    fn pinned_option(&self) -> Option<(&'static str, String)> {
        None
    }

    /// Where a lone player is on the course, in a game that has [ghosts](crate::Ghosts).
    fn lap(&self) -> Option<Lap> {
        None
    }
}

/// One try at a course, which is a stage or else the whole play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lap {
    /// The value of the option `stage` that opens it. A stage is the same with any seed.
    pub stage: Option<u32>,
    /// Whether it is a stage that has yet to be set going.
    pub is_at_start: bool,
    /// What it came to, once it counts. Higher is better.
    pub score: Option<u32>,
}

impl Lap {
    /// That of a play which is one course, set by its seed.
    pub fn of_play(standing: Standing) -> Self {
        Self { stage: None, is_at_start: false, score: standing.is_over().then_some(standing.score) }
    }
}

/// A profile that can take in another, as when progress comes from a second device.
pub trait Unite {
    /// Keeps all that either has earned or made. Doing it a second time changes nothing.
    fn unite(&mut self, other: Self);
}

impl Unite for () {
    fn unite(&mut self, (): ()) {}
}

/// What the players did in one tick. A list of these repeats a play from the rules alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Moves<M> {
    list: Vec<(Seat, M)>,
    ticks: u32,
    #[serde(skip)]
    is_held: bool,
}

impl<M: Clone> Moves<M> {
    pub(crate) const NONE: Self = Self { list: Vec::new(), ticks: 0, is_held: false };

    /// Empties it for a new tick, in which no time passes if the clock is held.
    pub(crate) fn begin(&mut self, is_held: bool) {
        self.list.clear();
        (self.ticks, self.is_held) = (u32::from(!is_held), is_held);
    }

    /// Adds a move by the only player, or by the one whose turn it is. It is dropped while the clock is held.
    pub fn push(&mut self, mv: M) {
        self.push_for(Seat::Any, mv);
    }

    /// Adds a move by `seat`. It is dropped while the clock is held.
    pub fn push_for(&mut self, seat: Seat, mv: M) {
        self.list.extend((!self.is_held).then_some((seat, mv)));
    }

    /// Adds a move by `seat`, even while the clock is held, as for a turn that is lined up in a countdown.
    pub fn push_early(&mut self, seat: Seat, mv: M) {
        self.list.push((seat, mv));
    }

    /// Has the rules run for `ticks` after the moves, in place of one: none behind a menu, more to hurry.
    pub fn run_for(&mut self, ticks: u32) {
        self.ticks = if self.is_held { 0 } else { ticks };
    }

    /// Whether nobody has moved.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub(crate) fn parts(&self) -> (impl Iterator<Item = &M>, u32) {
        (self.list.iter().map(|(_, mv)| mv), self.ticks)
    }

    /// Makes the moves in order, then lets the time pass.
    pub fn apply<R: Rules<Move = M>>(&self, position: &mut R, events: &mut Vec<R::Event>) {
        self.list.iter().for_each(|(seat, mv)| position.play(*seat, mv.clone(), events));
        (0..self.ticks).for_each(|_| position.tick(events));
    }
}

impl<M: Clone> Extend<M> for Moves<M> {
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        moves.into_iter().for_each(|mv| self.push(mv));
    }
}

/// All that the shell needs to know of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// If it goes back to playing, the result screen closes.
    pub status: Status,
    /// The score so far.
    pub score: u32,
    /// Which of the three medals this play has earned so far.
    pub medals: [bool; 3],
    /// How the score enters the top ten.
    pub ranking: Ranking,
    /// What a restart would cost.
    pub stake: Stake,
    /// Whether this decided game can go back to playing, with something that the player would hate to lose. Its
    /// save is then kept.
    pub can_carry_on: bool,
    /// Each seat's points, in party play.
    pub points: Option<[u32; SEATS]>,
}

impl Standing {
    /// A ranked play that is at stake until its result is up.
    pub fn new(status: Status, score: u32, medals: [bool; 3]) -> Self {
        let (ranking, stake) = (Ranking::Ranked, Stake::Play);
        Self { status, score, medals, ranking, stake, can_carry_on: false, points: None }
    }

    /// Whether the game is decided.
    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }
}

/// How a play stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Not decided.
    Playing,
    /// Won.
    Won,
    /// Lost.
    Lost,
    /// Drawn.
    Draw,
}

/// How a score enters the top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// Plainly.
    Ranked,
    /// With a star, because the player had help.
    Marked,
    /// Not at all, as for practice and two-player games.
    Unranked,
}

/// What a restart would cost the player now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// Nothing, so a retry is one press, unless the game is still in suspense.
    Nothing,
    /// The play, or an end that has yet to be shown. The shell asks first, and puts the play away.
    Play,
    /// The same, for an endless run: its score enters the records wherever it stops.
    Run,
    /// Little, since the restart carries the player's work over. The shell asks with the game's own sentence.
    Kept,
}

/// What a play starts from.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The source of all its randomness.
    pub seed: u64,
    /// The player's choices.
    pub options: Options,
}

/// Why saved data cannot be played, in words that name the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

impl Invalid {
    /// From anything that describes the cause.
    pub fn because(cause: impl Display) -> Self {
        Self(cause.to_string())
    }

    /// For a file that is no save, given to a game that has no files of its own kind.
    pub fn not_a_save() -> Self {
        Self::because("it is not a saved game: \"game\" and \"rules\" are missing")
    }

    /// Fails with `cause` unless `condition` holds.
    pub fn unless(condition: bool, cause: impl Display) -> Result<(), Self> {
        if condition { Ok(()) } else { Err(Self::because(cause)) }
    }

    /// Fails unless the field `name` lies in `low..=high`, which NaN never does.
    pub fn range<T: PartialOrd + Display>(name: &str, value: T, low: T, high: T) -> Result<(), Self> {
        Self::unless(
            value >= low && value <= high,
            format_args!("{name} is {value}, outside {low} to {high}"),
        )
    }
}
