//! Ghosts: a run kept as its moves, which the rules play again beside the player.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::input::Seat;
use crate::options::{GameOption, Options};
use crate::rules::{Invalid, Lap, Moves, Rules, Setup};
use crate::seconds;

/// A longer run leaves no ghost. A stick that never rests makes this many moves in 200 seconds.
const MOST_MOVES: usize = 12_000;
const MOST_TICKS: u32 = seconds(1200.0);
/// A save has room for this many.
const MOST_SAVED_MOVES: usize = 500;
const PAGE_MOVES: usize = 256;

/// A move, after the ticks that passed since the one before.
type Step<R> = (u32, <R as Rules>::Move);

/// What a run starts from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    /// Zero for a stage.
    pub seed: u64,
    /// Those that change play, and differ from the defaults.
    pub options: BTreeMap<String, String>,
}

impl Course {
    /// The one on which a newcomer starts as `position` did.
    pub fn of_play(setup: &Setup, position: &impl Rules) -> Self {
        let mut options = setup.options.changed();
        options.extend(position.pinned_option().map(|(key, value)| (key.to_owned(), value)));
        Self { seed: setup.seed, options }
    }

    fn of_lap(setup: &Setup, position: &impl Rules, lap: Lap) -> Self {
        let mut course = Self::of_play(setup, position);
        if let Some(stage) = lap.stage {
            course.seed = 0;
            course.options.insert("stage".to_owned(), stage.to_string());
        }
        course
    }

    /// Whether it is a numbered stage.
    pub fn is_stage(&self) -> bool {
        self.options.contains_key("stage")
    }

    /// As a play of a game with these `options`.
    pub fn setup(&self, options: &'static [GameOption]) -> Result<Setup, Invalid> {
        let mut options = Options::new(options);
        for (key, value) in &self.options {
            options.set(key, value).map_err(Invalid::because)?;
        }
        Ok(Setup { seed: self.seed, options: options.checked().map_err(Invalid::because)? })
    }
}

/// One finished lap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// Where it was run.
    pub course: Course,
    /// Its [`Lap::score`].
    pub score: u32,
    /// Its steps, as JSON. They stay text until they are played, since only their game can read them.
    moves: Arc<str>,
}

impl Run {
    /// Plays it, and fails unless it comes to its score.
    pub(crate) fn check<R: Rules>(&self, options: &'static [GameOption]) -> Result<(), Invalid> {
        let mut ghost = Ghost::<R>::of(self, options)?;
        let score = (0..MOST_TICKS).find_map(|_| {
            ghost.tick();
            ghost.position.lap()?.score
        });
        Invalid::unless(score == Some(self.score), "its moves do not come to its score")
    }
}

/// The best run on each of some courses, with the latest to be beaten last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ghosts(Vec<Run>);

impl Ghosts {
    /// Every run.
    pub fn runs(&self) -> &[Run] {
        &self.0
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Keeps `run` if it is the best on its course.
    pub fn enter(&mut self, run: &Run) {
        if self.on(&run.course).is_none_or(|best| run.score > best.score) {
            self.replace(run);
        }
    }

    /// Keeps `run`, in place of any other on its course.
    pub fn replace(&mut self, run: &Run) {
        self.0.retain(|other| other.course != run.course);
        self.0.push(run.clone());
    }

    /// Drops all but the `latest` runs on seeds, which are seldom met again. Stages are kept.
    pub fn trim(&mut self, latest: usize) {
        let mut spare = self.0.iter().filter(|run| !run.course.is_stage()).count().saturating_sub(latest);
        self.0.retain(|run| run.course.is_stage() || spare.checked_sub(1).map(|left| spare = left).is_none());
    }

    fn on(&self, course: &Course) -> Option<&Run> {
        self.0.iter().find(|run| run.course == *course)
    }
}

/// A run being played again.
#[derive(Clone)]
struct Ghost<R: Rules> {
    position: R,
    steps: Rc<[Step<R>]>,
    next: usize,
    /// Ticks since its last move.
    waited: u32,
}

impl<R: Rules> Ghost<R> {
    fn of(run: &Run, options: &'static [GameOption]) -> Result<Self, Invalid> {
        let steps: Vec<Step<R>> = serde_json::from_str(&run.moves).map_err(Invalid::because)?;
        Invalid::range("the number of moves", steps.len(), 0, MOST_MOVES)?;
        let position = R::new(&run.course.setup(options)?, &R::Profile::default());
        Ok(Self { position, steps: steps.into(), next: 0, waited: 0 })
    }

    fn tick(&mut self) {
        let events = &mut Vec::new();
        while let Some((_, mv)) = self.steps.get(self.next).filter(|(wait, _)| *wait == self.waited) {
            self.position.play(Seat::Any, mv.clone(), events);
            (self.next, self.waited) = (self.next + 1, 0);
        }
        self.position.tick(events);
        self.waited = self.waited.saturating_add(1);
    }
}

/// The player's steps so far. Its full pages are shared, so that a copy for rewinding costs little.
#[derive(Clone)]
struct Trail<R: Rules> {
    pages: Vec<Rc<[Step<R>]>>,
    open: Vec<Step<R>>,
    waited: u32,
}

impl<R: Rules> Trail<R> {
    fn new() -> Self {
        Self { pages: Vec::new(), open: Vec::new(), waited: 0 }
    }

    fn len(&self) -> usize {
        self.pages.len() * PAGE_MOVES + self.open.len()
    }

    fn push(&mut self, step: Step<R>) {
        self.open.push(step);
        if self.open.len() == PAGE_MOVES {
            self.pages.push(std::mem::take(&mut self.open).into());
        }
    }

    fn text(&self) -> String {
        let steps = Vec::from_iter(self.pages.iter().flat_map(|page| page.iter()).chain(&self.open));
        serde_json::to_string(&steps).unwrap_or_default()
    }
}

/// What a save keeps of a lap.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SavedLap {
    ticks: u32,
    has_ghost: bool,
    /// The trail, unless it is lost or too long, with the ticks since its last move.
    trail: Option<(String, u32)>,
}

/// Follows a play's laps: it records each, and runs the best known beside it.
#[derive(Clone)]
pub(crate) struct Laps<R: Rules> {
    pub known: Rc<Ghosts>,
    /// Those that this play has finished.
    pub finished: Rc<Ghosts>,
    lap: Option<Lap>,
    ticks: u32,
    trail: Option<Trail<R>>,
    ghost: Option<Ghost<R>>,
}

impl<R: Rules> Laps<R> {
    /// At `position`, which is where a play begins if it `is_new`.
    pub fn new(mut known: Rc<Ghosts>, setup: &Setup, position: &R, is_new: bool) -> Self {
        // Each restart deals a new seed, so runs on the others would only pile up.
        Rc::make_mut(&mut known).0.retain(|run| run.course.is_stage() || run.course.seed == setup.seed);
        let lap = position.lap();
        let mut laps = Self { known, finished: Rc::default(), lap, ticks: 0, trail: None, ghost: None };
        if lap.is_some_and(|lap| lap.is_at_start || (is_new && lap.stage.is_none())) {
            laps.begin(setup, position);
        }
        laps
    }

    pub fn ghost(&self) -> Option<&R> {
        self.ghost.as_ref().map(|ghost| &ghost.position)
    }

    fn begin(&mut self, setup: &Setup, position: &R) {
        let best = self.lap.and_then(|lap| self.known.on(&Course::of_lap(setup, position, lap)));
        self.ghost = best.and_then(|run| Ghost::of(run, setup.options.declared()).ok());
        (self.ticks, self.trail) = (0, Some(Trail::new()));
    }

    /// Follows the `moves` that have just led to `position`. Returns the run that they finished, if they did.
    pub fn follow(&mut self, moves: &Moves<R::Move>, setup: &Setup, position: &R) -> Option<Run> {
        let before = std::mem::replace(&mut self.lap, position.lap());
        let lap = self.lap?;
        if lap.is_at_start {
            if before != self.lap {
                self.begin(setup, position);
            }
            return None;
        } else if before.is_none_or(|before| before.stage != lap.stage) {
            (self.trail, self.ghost) = (None, None);
        }
        let (list, ticks) = moves.parts();
        self.ticks = self.ticks.saturating_add(ticks);
        self.ghost.iter_mut().for_each(|ghost| (0..ticks).for_each(|_| ghost.tick()));
        let trail = self.trail.as_mut()?;
        for mv in list {
            let wait = std::mem::take(&mut trail.waited);
            trail.push((wait, mv.clone()));
        }
        trail.waited += ticks;
        self.trail.take_if(|trail| trail.len() > MOST_MOVES || self.ticks > MOST_TICKS);
        let (score, trail) = (lap.score?, self.trail.take()?);
        let run = Run { course: Course::of_lap(setup, position, lap), score, moves: trail.text().into() };
        [&mut self.known, &mut self.finished].into_iter().for_each(|ghosts| Rc::make_mut(ghosts).enter(&run));
        Some(run)
    }

    pub fn save(&self) -> SavedLap {
        let trail = self.trail.as_ref().filter(|trail| trail.len() <= MOST_SAVED_MOVES);
        let trail = trail.map(|trail| (trail.text(), trail.waited));
        SavedLap { ticks: self.ticks, has_ghost: self.ghost.is_some(), trail }
    }

    pub fn resume(&mut self, saved: SavedLap, setup: &Setup, position: &R) {
        self.begin(setup, position);
        self.ticks = saved.ticks;
        self.ghost.take_if(|_| !saved.has_ghost);
        self.ghost.iter_mut().for_each(|ghost| (0..saved.ticks.min(MOST_TICKS)).for_each(|_| ghost.tick()));
        self.trail = saved.trail.and_then(|(text, waited)| {
            let mut trail = Trail { waited, ..Trail::new() };
            serde_json::from_str::<Vec<Step<R>>>(&text).ok()?.into_iter().for_each(|step| trail.push(step));
            Some(trail)
        });
    }
}
