//! Games with their types erased, so that one shell can hold them all.

use isocade_engine::prelude::*;
use isocade_engine::{AnyMachine, Ghosts, Machine, Transient, Unite};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::store::typed;

/// The games on offer, in launcher order.
pub type Games = &'static [Cartridge];

/// The game called `id`, in any letter case.
pub fn find_game(games: Games, id: &str) -> Option<&'static Cartridge> {
    games.iter().find(|game| game.info.id.eq_ignore_ascii_case(id))
}

/// What a player brings to a play from earlier ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    /// Null until the game has stored one.
    pub profile: Value,
    pub tips: Tips,
    pub ghosts: Ghosts,
    /// The games that they have, which a cup is made of.
    pub games: Games,
}

/// Where a position is read from.
pub(crate) enum Source<'a> {
    Save {
        rules: &'a Value,
        transient: Option<&'a Value>,
    },
    /// A file of the game's own kind.
    Import(Value),
}

pub(crate) type Loaded = Result<Box<dyn AnyMachine>, Invalid>;
type Profile<G> = <<G as Game>::Rules as Rules>::Profile;

/// One game, ready to be started.
#[derive(Clone, Copy, Debug)]
pub struct Cartridge {
    /// Its fixed facts.
    pub info: &'static GameInfo,
    editions: &'static [Self],
    pub(crate) has_terminal: bool,
    pub(crate) start: fn(Setup, &Progress) -> Box<dyn AnyMachine>,
    pub(crate) load: fn(Setup, &Progress, Source) -> Loaded,
    pub(crate) check_profile: fn(&Value) -> Result<(), Invalid>,
    pub(crate) unite_profiles: fn(&Value, &Value) -> Result<Value, Invalid>,
}

impl Cartridge {
    /// The cartridge of the game `G`.
    pub const fn of<G: Game>() -> Self {
        let parts = Self::from_parts::<Profile<G>>(G::INFO, start::<G>, load::<G>);
        Self { has_terminal: G::TERMINAL.is_some(), ..parts }
    }

    /// One whose profile is a `P`.
    pub(crate) const fn from_parts<P: DeserializeOwned + Serialize + Unite>(
        info: &'static GameInfo,
        start: fn(Setup, &Progress) -> Box<dyn AnyMachine>,
        load: fn(Setup, &Progress, Source) -> Loaded,
    ) -> Self {
        let check_profile = |profile: &Value| typed::<P>(profile).map(drop);
        Self {
            info,
            editions: &[],
            has_terminal: false,
            start,
            load,
            check_profile,
            unite_profiles: unite::<P>,
        }
    }

    /// With the modes that are [games of their own](Extras::edition).
    pub const fn with(self, editions: &'static [Self]) -> Self {
        Self { editions, ..self }
    }

    /// Itself, and then its editions.
    pub fn editions(&'static self) -> impl Iterator<Item = &'static Self> + Clone {
        [self].into_iter().chain(self.editions)
    }

    /// The one that plays `mode`.
    pub fn edition(&'static self, mode: &str) -> &'static Self {
        self.editions.iter().find(|edition| edition.info.first_mode() == mode).unwrap_or(self)
    }
}

fn start<G: Game>(setup: Setup, progress: &Progress) -> Box<dyn AnyMachine> {
    let profile = profile::<G>(progress);
    let position = G::Rules::new(&setup, &profile);
    Box::new(Machine::<G>::new(
        setup,
        position,
        profile,
        progress.tips.clone(),
        progress.ghosts.clone(),
        Start::New,
    ))
}

fn load<G: Game>(setup: Setup, progress: &Progress, source: Source) -> Loaded {
    let profile = profile::<G>(progress);
    let (position, start, transient) = match source {
        Source::Save { rules, transient } => {
            (typed::<G::Rules>(rules)?.validated(&setup, &profile)?, Start::Load, transient)
        }
        Source::Import(document) => (G::Rules::import(document, &setup, &profile)?, Start::Import, None),
    };
    let mut machine = Box::new(Machine::<G>::new(
        setup,
        position,
        profile,
        progress.tips.clone(),
        progress.ghosts.clone(),
        start,
    ));
    // Nobody reads its errors, so it goes without the bulky code that names a faulty field.
    if let Some(transient) = transient.and_then(|transient| Transient::deserialize(transient).ok()) {
        machine.resume(transient);
    }
    Ok(machine)
}

fn unite<P: DeserializeOwned + Serialize + Unite>(own: &Value, other: &Value) -> Result<Value, Invalid> {
    let mut profile = typed::<P>(own)?;
    profile.unite(typed(other)?);
    serde_json::to_value(profile).map_err(Invalid::because)
}

/// Stored profiles are checked as they are read, so only null fails here.
fn profile<G: Game>(progress: &Progress) -> Profile<G> {
    typed(&progress.profile).unwrap_or_default()
}
