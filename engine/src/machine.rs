//! Joins a game to its rules: input becomes moves, moves become events, and events become a show.

use std::any::Any;
use std::collections::VecDeque;
use std::rc::Rc;

use isocade_raster::Rect;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::draw::Canvas;
use crate::ghost::{Course, Ghosts, Laps, Run, SavedLap};
use crate::party::Roster;
use crate::terminal::{Page, Terminal};
use crate::ui::Layout;
use crate::{
    Activity, Context, Cue, Ending, Game, GameInfo, Hands, Invalid, Lang, Moves, Ranking, Rules, Screen,
    Setup, Stake, Standing, Start, Tick, Tips,
};

type MovesOf<G> = Moves<<<G as Game>::Rules as Rules>::Move>;

/// A play as it stood between two ticks, without its profile or its cache.
pub type Snapshot = Rc<dyn Any>;

/// A [`Machine`] with its game's types erased, so that one shell can hold them all.
pub trait AnyMachine: Any {
    /// Starts again. The cache stays, so that a retry does not paint the scenery again.
    fn restart(&mut self, setup: Setup);
    /// Advances a sixtieth of a second.
    fn tick(&mut self, tick: &mut Tick);
    /// Answers a command in text, or with none says how things stand. A game with no terminal says nothing.
    fn answer(&mut self, command: Option<&str>, page: &mut Page);
    /// See [`Terminal::takes_single_keys`].
    fn takes_single_keys(&self) -> bool;
    /// See [`Game::layout`].
    fn layout(&self, screen: &Screen, layout: &mut Layout);
    /// See [`Game::draw`].
    fn draw(&mut self, canvas: &mut Canvas);
    /// See [`Game::draw_reminder`].
    fn draw_reminder(&self, canvas: &mut Canvas, area: Rect);
    /// See [`Game::bot`].
    fn bot(&mut self, hands: &mut Hands);
    /// What the play started from.
    fn setup(&self) -> &Setup;
    /// The game or edition that is showing, whose sounds and controls apply. A cup shows several in turn.
    fn on_stage(&self) -> &'static GameInfo;
    /// Who has each seat, in party play.
    fn roster(&self) -> &Roster;
    /// Says who has each seat. It must have as many people as the options do.
    fn seat(&mut self, roster: Roster);
    /// See [`Game::activity`].
    fn activity(&self) -> Activity;
    /// The rules' standing, as the mode and what has been shown modify it.
    fn standing(&self) -> Standing;
    /// Whether the game is decided and its last animation is over.
    fn is_result_due(&self) -> bool;
    /// See [`Game::ending`].
    fn ending(&self, lang: Lang) -> Ending;
    /// See [`Game::report`].
    fn report(&self, screen: &Screen) -> Value;
    /// The lasting part of a save.
    fn position(&self) -> Value;
    /// The rest of a save, which reads back as a [`Transient`].
    fn transient(&self) -> Value;
    /// Writes [`position`](Self::position) as JSON, several times faster than building it. Like the next two, it
    /// serves save states, which a browser has no use for.
    #[cfg(not(target_family = "wasm"))]
    fn write_position(&self, out: &mut Vec<u8>) -> serde_json::Result<()>;
    /// Writes [`transient`](Self::transient) likewise.
    #[cfg(not(target_family = "wasm"))]
    fn write_transient(&self, out: &mut Vec<u8>) -> serde_json::Result<()>;
    /// Takes the cache of the machine that this one replaces, if that played the same game.
    #[cfg(not(target_family = "wasm"))]
    fn take_cache(&mut self, replaced: &mut dyn AnyMachine);
    /// The present, to come back to.
    fn snapshot(&self) -> Snapshot;
    /// Goes to a snapshot of a play that had the same setup. What the profile has earned stays.
    fn restore(&mut self, snapshot: &Snapshot);
    /// What gives a newcomer the same start.
    fn course(&self) -> Course;
    /// The laps that this play has finished.
    fn runs(&self) -> Ghosts;
    /// Plays `run` from the rules alone, and fails unless it comes to its score.
    fn check(&self, run: &Run) -> Result<(), Invalid>;
}

/// One play of the game `G`.
pub struct Machine<G: Game> {
    /// While this is `Some`, each tick's moves are added to it.
    pub log: Option<Vec<MovesOf<G>>>,
    /// Ticks take their moves from here while it lasts, in place of the controls'.
    pub replay: VecDeque<MovesOf<G>>,
    context: Context<G::Rules>,
    game: G,
    cache: G::Cache,
    bot: G::Bot,
    terminal: Option<Box<dyn Terminal<G::Rules>>>,
    /// The latest tick's. These two are kept for their memory.
    moves: MovesOf<G>,
    events: Vec<<G::Rules as Rules>::Event>,
    stored_tips: usize,
    /// A lap that has ended since the last cues.
    finished: Option<Run>,
}

/// What a [`Snapshot`] of a machine holds.
struct Moment<G: Game> {
    position: G::Rules,
    game: G,
    end_age: u32,
    tips: Tips,
    laps: Laps<G::Rules>,
}

/// All of a play that is not its position.
#[derive(Serialize, Deserialize)]
pub struct Transient<G> {
    game: G,
    end_age: u32,
    tips: Tips,
    lap: SavedLap,
}

impl<G: Game> Machine<G> {
    /// A play at rest on `position`.
    pub fn new(
        setup: Setup,
        position: G::Rules,
        profile: <G::Rules as Rules>::Profile,
        tips: Tips,
        ghosts: Ghosts,
        start: Start<G>,
    ) -> Self {
        let laps = Laps::new(ghosts.into(), &setup, &position, matches!(start, Start::New));
        let (stored_tips, mut context) = (tips.count(), Context::new(setup, position, profile, tips, laps));
        Self {
            log: None,
            replay: VecDeque::new(),
            game: G::new(&mut context, start),
            context,
            cache: G::Cache::default(),
            bot: G::Bot::default(),
            terminal: G::TERMINAL.map(|open| open()),
            moves: Moves::NONE,
            events: Vec::new(),
            stored_tips,
            finished: None,
        }
    }

    /// Carries on exactly as the play that gave `transient` would have.
    pub fn resume(&mut self, transient: Transient<G>) {
        (self.game, self.context.end_age) = (transient.game, transient.end_age);
        self.context.tips.unite(&transient.tips);
        // They may be another player's, and are no reason to store anything.
        self.stored_tips = self.context.tips.count();
        let Context { laps, setup, position, .. } = &mut self.context;
        laps.resume(transient.lap, setup, position);
    }

    fn transient_part(&self) -> Transient<&G> {
        let Context { end_age, tips, laps, .. } = &self.context;
        Transient { game: &self.game, end_age: *end_age, tips: tips.clone(), lap: laps.save() }
    }

    fn apply_moves(&mut self) {
        let context = &mut self.context;
        self.events.clear();
        self.moves.apply(&mut context.position.0, &mut self.events);
        context.standing = context.position.standing();
        if !context.standing.is_over() {
            context.end_age = 0;
        }
        self.finished = context.laps.follow(&self.moves, &context.setup, &context.position);
        if let Some(log) = &mut self.log {
            log.push(self.moves.clone());
        }
    }

    fn store(&mut self, cues: &mut Vec<Cue>) {
        let Context { profile, tips, .. } = &mut self.context;
        if std::mem::take(&mut profile.has_changed) {
            cues.push(Cue::Profile(json(&**profile)));
        }
        if std::mem::replace(&mut self.stored_tips, tips.count()) != tips.count() {
            cues.push(Cue::Tips(tips.clone()));
        }
        cues.extend(self.finished.take().map(Cue::Run));
    }
}

impl<G: Game> AnyMachine for Machine<G> {
    fn restart(&mut self, setup: Setup) {
        let context = &mut self.context;
        context.position.0 = context.position.restart(&setup, &context.profile);
        context.laps = Laps::new(context.laps.known.clone(), &setup, &context.position, true);
        (context.setup, context.standing, context.end_age) = (setup, context.position.standing(), 0);
        self.game = G::new(context, Start::Restart(&self.game));
        self.bot = G::Bot::default();
    }

    fn tick(&mut self, tick: &mut Tick) {
        let is_ending = self.context.standing.is_over() && !self.activity().is_in_suspense;
        self.context.end_age = if is_ending { self.context.end_age.saturating_add(1) } else { 0 };
        self.moves.begin(tick.is_held);
        self.game.control(&mut self.context, tick, &mut self.moves);
        if let Some(moves) = self.replay.pop_front() {
            self.moves = moves;
        }
        self.apply_moves();
        self.game.show(&mut self.context, &self.events, tick);
        self.store(tick.cues);
    }

    fn answer(&mut self, command: Option<&str>, page: &mut Page) {
        let Some(mut terminal) = self.terminal.take() else { return };
        if let Some(command) = command {
            self.moves = Moves::NONE;
            terminal.control(&self.context, command, page, &mut self.moves);
            self.apply_moves();
            if !self.moves.is_empty() {
                // Whatever the window left half shown is stale now.
                self.game = G::new(&mut self.context, Start::Load);
            }
            terminal.show(&self.context, &self.events, page);
        } else {
            terminal.open(&self.context, page);
        }
        self.terminal = Some(terminal);
        self.store(&mut page.cues);
    }

    fn takes_single_keys(&self) -> bool {
        self.terminal.as_ref().is_some_and(|terminal| terminal.takes_single_keys())
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        self.game.layout(&self.context, screen, layout);
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.game.draw(&self.context, &mut self.cache, canvas);
    }

    fn draw_reminder(&self, canvas: &mut Canvas, area: Rect) {
        self.game.draw_reminder(&self.context, canvas, area);
    }

    fn bot(&mut self, hands: &mut Hands) {
        self.game.bot(&self.context, &mut self.bot, hands);
    }

    fn setup(&self) -> &Setup {
        &self.context.setup
    }

    fn on_stage(&self) -> &'static GameInfo {
        G::INFO
    }

    fn roster(&self) -> &Roster {
        &self.context.roster
    }

    fn seat(&mut self, roster: Roster) {
        self.context.roster = roster;
    }

    fn activity(&self) -> Activity {
        self.game.activity(&self.context)
    }

    fn standing(&self) -> Standing {
        let (standing, mode) = (self.context.standing, self.context.setup.options.mode());
        let ranking = if mode.is_ranked { standing.ranking } else { Ranking::Unranked };
        let stake = match standing.stake {
            Stake::Play if !standing.is_over() && mode.is_endless => Stake::Run,
            Stake::Play if !standing.can_carry_on && self.is_result_due() => Stake::Nothing,
            Stake::Nothing if self.activity().is_in_suspense => Stake::Play,
            stake => stake,
        };
        Standing { ranking, stake, ..standing }
    }

    fn is_result_due(&self) -> bool {
        self.context.standing.is_over() && {
            let Activity { is_in_suspense, result_delay, .. } = self.activity();
            !is_in_suspense && result_delay.is_some_and(|delay| self.context.end_age >= delay)
        }
    }

    fn ending(&self, lang: Lang) -> Ending {
        self.game.ending(&self.context, lang)
    }

    fn report(&self, screen: &Screen) -> Value {
        json(self.game.report(&self.context, screen))
    }

    fn position(&self) -> Value {
        json(&*self.context.position)
    }

    fn transient(&self) -> Value {
        json(self.transient_part())
    }

    #[cfg(not(target_family = "wasm"))]
    fn write_position(&self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        serde_json::to_writer(out, &*self.context.position)
    }

    #[cfg(not(target_family = "wasm"))]
    fn write_transient(&self, out: &mut Vec<u8>) -> serde_json::Result<()> {
        serde_json::to_writer(out, &self.transient_part())
    }

    #[cfg(not(target_family = "wasm"))]
    fn take_cache(&mut self, replaced: &mut dyn AnyMachine) {
        if let Some(replaced) = (replaced as &mut dyn Any).downcast_mut::<Self>() {
            std::mem::swap(&mut self.cache, &mut replaced.cache);
        }
    }

    fn snapshot(&self) -> Snapshot {
        let Context { position, end_age, tips, laps, .. } = &self.context;
        let (position, game) = (position.0.clone(), self.game.clone());
        Rc::new(Moment { position, game, end_age: *end_age, tips: tips.clone(), laps: laps.clone() })
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        let (moment, context): (&Moment<G>, _) =
            (snapshot.downcast_ref().expect("a snapshot of this game"), &mut self.context);
        (context.position.0, self.game) = (moment.position.clone(), moment.game.clone());
        (context.standing, context.end_age) = (moment.position.standing(), moment.end_age);
        (context.tips, context.laps) = (moment.tips.clone(), moment.laps.clone());
        (self.stored_tips, self.bot) = (context.tips.count(), G::Bot::default());
    }

    fn course(&self) -> Course {
        Course::of_play(&self.context.setup, &*self.context.position)
    }

    fn runs(&self) -> Ghosts {
        Ghosts::clone(&self.context.laps.finished)
    }

    fn check(&self, run: &Run) -> Result<(), Invalid> {
        run.check::<G::Rules>(G::INFO.options)
    }
}

fn json(value: impl Serialize) -> Value {
    let value = serde_json::to_value(value);
    debug_assert!(value.is_ok(), "a game's state must be valid JSON: {value:?}");
    value.unwrap_or_default()
}
