//! The half of a game that faces the player: controls, show and view.

use isocade_raster::Rect;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::draw::Canvas;
use crate::terminal::Terminal;
use crate::ui::Layout;
use crate::{Context, Ending, GameInfo, Hands, Lang, Moves, Rules, Screen, Tick, seconds};

/// Makes a game's text front end.
pub type OpenTerminal<R> = fn() -> Box<dyn Terminal<R>>;

/// What stands between a player and the [`Rules`]: cursors, particles, open menus.
///
/// It is the transient part of a save. The shell seals it, and drops it if anything was edited or another build
/// wrote it, so it needs no validation.
///
/// Each tick, input is resolved against [`layout`](Self::layout), [`control`](Self::control) yields moves, the
/// rules play them, and [`show`](Self::show) answers their events. Drawing happens any number of times in between,
/// or never. Ticks go on after the end, with no input once the result screen is up.
pub trait Game: Clone + Serialize + DeserializeOwned + 'static {
    /// Its fixed facts.
    const INFO: &'static GameInfo;
    /// Its text front end, if it has one.
    const TERMINAL: Option<OpenTerminal<Self::Rules>> = None;

    /// Its position.
    type Rules: Rules;
    /// What drawing keeps between frames, and across a restart. A fresh one must give the same pixels.
    type Cache: Default;
    /// The bot's memory.
    type Bot: Default;

    /// The game at rest on a position.
    fn new(context: &mut Context<Self::Rules>, start: Start<Self>) -> Self;

    /// Lists what can be tapped or focused now, and says where the shell may write over the scene.
    fn layout(&self, context: &Context<Self::Rules>, screen: &Screen, layout: &mut Layout);

    /// Begins a tick: turns its input into moves.
    fn control(
        &mut self,
        context: &mut Context<Self::Rules>,
        tick: &mut Tick,
        moves: &mut Moves<<Self::Rules as Rules>::Move>,
    );

    /// Ends a tick: answers its events with sound and motion.
    fn show(
        &mut self,
        context: &mut Context<Self::Rules>,
        events: &[<Self::Rules as Rules>::Event],
        tick: &mut Tick,
    );

    /// Paints the whole frame. The shell then paints the widgets, except those with a custom look.
    fn draw(&self, context: &Context<Self::Rules>, cache: &mut Self::Cache, canvas: &mut Canvas);

    /// Paints, within `area`, what play leaves no time to read. It needs a [name](crate::Extras::reminder).
    fn draw_reminder(&self, _context: &Context<Self::Rules>, _canvas: &mut Canvas, _area: Rect) {}

    /// What the game is waiting for.
    fn activity(&self, _context: &Context<Self::Rules>) -> Activity {
        Activity::default()
    }

    /// The result screen's words, for a decided game.
    fn ending(&self, context: &Context<Self::Rules>, lang: Lang) -> Ending;

    /// The `state` of the run report. Its keys are public.
    fn report(&self, context: &Context<Self::Rules>, screen: &Screen) -> impl Serialize;

    /// Plans the bot's next inputs. It is called whenever the previous plan has been carried out.
    fn bot(&self, context: &Context<Self::Rules>, bot: &mut Self::Bot, hands: &mut Hands);
}

/// Where a position came from.
#[derive(Debug)]
pub enum Start<'a, G> {
    /// The title card or the command line.
    New,
    /// A restart of this game.
    Restart(&'a G),
    /// A save, or a move in the terminal.
    Load,
    /// A file of the game's own kind.
    Import,
}

/// What a game is waiting for, which sets the shell's pace.
#[derive(Clone, Copy, Debug)]
pub struct Activity {
    /// Nothing will change without input, so the host may sleep.
    pub is_still: bool,
    /// Without input, only the scenery will move. The host stops it after a while, or when the player looks away.
    pub awaits_player: bool,
    /// The player has yet to make the first move of a game that runs on a clock. For a person, the shell holds the
    /// clock until they have, in place of a countdown.
    pub awaits_first_move: bool,
    /// The rules know an outcome that the screen is still working up to. Medals are stored at once, but they and
    /// the result are announced after.
    pub is_in_suspense: bool,
    /// The [`Context::end_age`] at which the result screen comes up. `None` keeps it back.
    pub result_delay: Option<u32>,
}

impl Default for Activity {
    fn default() -> Self {
        Self {
            is_still: false,
            awaits_player: false,
            awaits_first_move: false,
            is_in_suspense: false,
            result_delay: Some(seconds(0.5)),
        }
    }
}
