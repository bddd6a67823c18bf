//! Games with their types erased, so that one shell can hold them all.

use isocade_engine::Gallery;
use isocade_engine::prelude::*;
use isocade_engine::terminal::Terminal;

use serde_json::Value;

use crate::store::typed;

/// The games on offer, in launcher order.
pub type Games = &'static [Cartridge];

/// The game called `id`, in any letter case.
pub fn find_game(games: Games, id: &str) -> Option<&'static Cartridge> {
    games.iter().find(|game| game.info.id.eq_ignore_ascii_case(id))
}

type Started = Result<Box<dyn AnyGame>, Invalid>;

/// One game, ready to be started. Profiles are JSON here, and null until a game has stored one.
#[derive(Clone, Copy, Debug)]
pub struct Cartridge {
    /// Its fixed facts.
    pub info: &'static GameInfo,
    pub(crate) gallery: Option<Gallery>,
    pub(crate) start: fn(&Setup, &Value) -> Box<dyn AnyGame>,
    pub(crate) restore: fn(&Setup, &Value, &Value, Option<&Value>) -> Started,
    pub(crate) import: fn(&Setup, &Value, Value) -> Started,
    pub(crate) check_profile: fn(&Value) -> Result<(), Invalid>,
}

impl Cartridge {
    /// The cartridge of the game `G`.
    pub const fn of<G: Game>() -> Self {
        Self {
            info: G::INFO,
            gallery: G::GALLERY,
            start: |setup, profile| boxed(G::new(setup, typed_profile::<G>(profile))),
            restore: |setup, profile, rules, transient| {
                let transient = transient.and_then(|transient| typed(transient).ok());
                G::restore(setup, typed_profile::<G>(profile), typed(rules)?, transient).map(boxed)
            },
            import: |setup, profile, document| {
                G::import(setup, typed_profile::<G>(profile), document).map(boxed)
            },
            check_profile: |profile| typed::<G::Profile>(profile).map(drop),
        }
    }
}

/// Stored profiles are checked as they are read, so only null fails here.
fn typed_profile<G: Game>(profile: &Value) -> G::Profile {
    typed(profile).unwrap_or_default()
}

fn json(value: impl serde::Serialize) -> Value {
    let value = serde_json::to_value(value);
    debug_assert!(value.is_ok(), "a game's state must be valid JSON: {value:?}");
    value.unwrap_or_default()
}

/// [`Game`] as an object, together with its cache and its bot's memory.
pub(crate) trait AnyGame {
    fn restart(&mut self, setup: &Setup, profile: &Value);
    fn rules(&self) -> Value;
    fn transient(&self) -> Value;
    fn layout(&self, screen: &Screen, layout: &mut Layout);
    fn tick(&mut self, tick: &mut Tick);
    fn get_ready(&mut self, tick: &mut Tick);
    fn draw(&mut self, canvas: &mut Canvas);
    fn is_still(&self) -> bool;
    fn lesson_area(&self, screen: &Screen) -> Option<Rect>;
    fn countdown_center(&self, screen: &Screen) -> IVec2;
    fn rivals(&self) -> Option<[Rival; 2]>;
    fn status(&self) -> Status;
    fn can_carry_on(&self) -> bool;
    fn stake(&self) -> Stake;
    fn is_in_suspense(&self) -> bool;
    fn awaits_first_move(&self) -> bool;
    fn score(&self) -> u32;
    fn ranking(&self) -> Ranking;
    fn medals(&self) -> [bool; 3];
    fn ending(&self, lang: Lang) -> Option<Ending>;
    fn report(&self, screen: &Screen) -> Value;
    fn bot(&mut self, hands: &mut Hands);
    fn terminal(&mut self) -> Option<&mut dyn Terminal>;
}

struct Running<G: Game> {
    game: G,
    cache: G::Cache,
    bot: G::Bot,
}

fn boxed<G: Game>(game: G) -> Box<dyn AnyGame> {
    Box::new(Running { game, cache: G::Cache::default(), bot: G::Bot::default() })
}

impl<G: Game> AnyGame for Running<G> {
    /// The cache stays, so that a retry does not paint the scenery again.
    fn restart(&mut self, setup: &Setup, profile: &Value) {
        self.game = self.game.restart(setup, typed_profile::<G>(profile));
        self.bot = G::Bot::default();
    }

    fn rules(&self) -> Value {
        json(self.game.rules())
    }

    fn transient(&self) -> Value {
        json(self.game.transient())
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        self.game.layout(screen, layout);
    }

    fn tick(&mut self, tick: &mut Tick) {
        self.game.tick(tick);
    }

    fn get_ready(&mut self, tick: &mut Tick) {
        self.game.get_ready(tick);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.game.draw(&mut self.cache, canvas);
    }

    fn is_still(&self) -> bool {
        self.game.is_still()
    }

    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        self.game.lesson_area(screen)
    }

    fn countdown_center(&self, screen: &Screen) -> IVec2 {
        self.game.countdown_center(screen)
    }

    fn rivals(&self) -> Option<[Rival; 2]> {
        self.game.rivals()
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn can_carry_on(&self) -> bool {
        self.game.can_carry_on()
    }

    fn stake(&self) -> Stake {
        self.game.stake()
    }

    fn is_in_suspense(&self) -> bool {
        self.game.is_in_suspense()
    }

    fn awaits_first_move(&self) -> bool {
        self.game.awaits_first_move()
    }

    fn score(&self) -> u32 {
        self.game.score()
    }

    fn ranking(&self) -> Ranking {
        self.game.ranking()
    }

    fn medals(&self) -> [bool; 3] {
        self.game.medals()
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        self.game.ending(lang)
    }

    fn report(&self, screen: &Screen) -> Value {
        json(self.game.report(screen))
    }

    fn bot(&mut self, hands: &mut Hands) {
        self.game.bot(&mut self.bot, hands);
    }

    fn terminal(&mut self) -> Option<&mut dyn Terminal> {
        self.game.terminal()
    }
}
