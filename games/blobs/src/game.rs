//! The game as the shell sees it: one tick reads the controls, lets the computer think and runs the show.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::bot::Bot;
use crate::coach::Coach;
use crate::contest::{Contest, Record};
use crate::controls::{Controls, Intent};
use crate::geometry::{Board, Places};
use crate::rules::{Cell, Move, Side};
use crate::show::{Deed, Show};
use crate::thinker::Thinker;
use crate::{info, text, view};

/// The computer lets the move before its own play out, however fast it thinks.
const COMPUTER_PAUSE_TICKS: u32 = 48;
/// From then on its chosen blob hops, to draw the eye.
const COMPUTER_TELL_TICKS: u32 = 30;
/// The shortest hop, after a long search.
const COMPUTER_WIND_UP_TICKS: u32 = 6;

/// Blob Wars.
pub struct BlobWars {
    pub(crate) contest: Contest,
    pub(crate) controls: Controls,
    pub(crate) show: Show,
    pub(crate) coach: Coach,
    /// A move entered during the computer's turn. It is played afterwards, if it is still legal.
    pub(crate) queued: Option<Move>,
    pub(crate) hint: Option<Move>,
    /// Whether a hint has been asked for and not yet given.
    pub(crate) wants_hint: bool,
    /// The computer's search on its turn; on a person's, the search for a hint.
    thinker: Option<Thinker>,
}

/// The part of a save that another release may drop.
#[derive(Serialize, Deserialize)]
pub struct Transient {
    controls: Controls,
    show: Show,
    coach: Coach,
    queued: Option<Move>,
    hint: Option<Move>,
    wants_hint: bool,
    thought_ticks: Option<u32>,
}

#[derive(Serialize)]
struct Report {
    red: u32,
    blue: u32,
    turn: Side,
    fen: String,
    winner: Option<Side>,
    selected: Option<Cell>,
    cursor: Cell,
    queued: Option<Move>,
    hint: Option<Move>,
    last_move: Option<Move>,
}

impl BlobWars {
    fn around(contest: Contest, seed: u64) -> Self {
        let (controls, show) = (Controls::new(&contest), Show::new(contest.position(), seed));
        Self {
            contest,
            controls,
            show,
            coach: Coach::default(),
            queued: None,
            hint: None,
            wants_hint: false,
            thinker: None,
        }
    }

    pub(crate) fn places(&self, screen: &Screen) -> Places {
        Places::new(screen, self.contest.position().size())
    }

    /// The blob that the computer is about to move.
    pub(crate) fn computer_choice(&self) -> Option<Cell> {
        let thinker = self.thinker.as_ref().filter(|thinker| thinker.ticks() >= COMPUTER_TELL_TICKS)?;
        thinker.answer_after(0)?.ends().map(|(from, _)| from)
    }

    fn obey(&mut self, board: &Board, tick: &mut Tick) {
        if tick.activated("undo") {
            return self.undo(tick);
        }
        if tick.activated("hint") {
            (self.wants_hint, self.queued) = (true, None);
        }
        // A queued move waits for the computer's to be seen, unless the player is already going on.
        let is_impatient = !tick.input.gestures().is_empty() || tick.input.pressed(Action::Confirm);
        if self.contest.awaits_person()
            && (is_impatient || !self.show.is_busy())
            && let Some(mv) = self.queued.take()
        {
            self.play(mv, tick);
        }
        if self.contest.is_over() {
            return;
        }
        match self.controls.read(tick.input, board, &self.contest) {
            Some(Intent::Stepped) => tick.sound("step"),
            Some(Intent::Selected(cell)) => {
                self.queued = None;
                self.show.begin(cell, Deed::Jiggle);
                tick.sound("select");
            }
            Some(Intent::Released) => {
                self.queued = None;
                tick.sound("step");
            }
            Some(Intent::Refused(cell)) => {
                self.queued = None;
                self.show.begin(cell, Deed::Refuse);
                tick.sound("deny");
            }
            Some(Intent::Move(mv)) if self.contest.awaits_person() => self.play(mv, tick),
            Some(Intent::Move(mv)) => {
                self.queued = Some(mv);
                tick.sound("step");
            }
            None => {}
        }
    }

    fn think(&mut self, tick: &mut Tick) {
        if self.thinker.is_none() && (self.wants_hint || self.contest.awaits_computer()) {
            self.thinker = Some(Thinker::new(self.contest.search()));
        }
        let Some(thinker) = &mut self.thinker else { return };
        thinker.tick();
        if self.contest.awaits_computer() {
            let is_due = thinker.ticks() >= COMPUTER_PAUSE_TICKS;
            if let Some(mv) = thinker.answer_after(COMPUTER_WIND_UP_TICKS).filter(|_| is_due) {
                self.play(mv, tick);
            }
        } else if let Some(mv @ Move::Blob { from, to }) = thinker.answer_after(0) {
            (self.thinker, self.hint, self.controls.selected) = (None, Some(mv), Some(from));
            self.wants_hint = false;
            self.controls.place_cursor(to);
            self.contest.note_help();
            self.show.begin(from, Deed::Jiggle);
            tick.sound("hint");
        }
    }

    fn play(&mut self, mv: Move, tick: &mut Tick) {
        let is_computers = self.contest.awaits_computer();
        let Ok(events) = self.contest.play(mv) else {
            return tick.sound("deny");
        };
        (self.thinker, self.hint) = (None, None);
        self.wants_hint &= is_computers && !self.contest.is_over();
        let own = self.contest.position().blobs(self.contest.person());
        self.controls.selected.take_if(|cell| !own.contains(*cell) || self.contest.is_over());
        self.show.perform(&events, &self.contest, tick);
    }

    fn undo(&mut self, tick: &mut Tick) {
        let before = *self.contest.position();
        if let Some(Move::Blob { from, .. }) = self.contest.undo() {
            (self.thinker, self.hint, self.queued, self.controls.selected) = (None, None, None, None);
            self.wants_hint = false;
            self.controls.place_cursor(from);
            self.show.rewind(&before, self.contest.position());
            tick.sound("undo");
        }
    }
}

impl Game for BlobWars {
    const INFO: &'static GameInfo = &info::INFO;

    type Rules = Record;
    type Transient = Transient;
    type Profile = ();
    type Cache = view::Cache;
    type Bot = Bot;

    fn new(setup: &Setup, (): ()) -> Self {
        Self::around(Contest::new(setup), setup.seed)
    }

    fn rules(&self) -> impl Serialize {
        self.contest.record()
    }

    fn transient(&self) -> impl Serialize {
        Transient {
            controls: self.controls.clone(),
            show: self.show.clone(),
            coach: self.coach,
            queued: self.queued,
            hint: self.hint,
            wants_hint: self.wants_hint,
            thought_ticks: self.thinker.as_ref().map(Thinker::ticks),
        }
    }

    fn restore(setup: &Setup, (): (), record: Record, transient: Option<Transient>) -> Result<Self, Invalid> {
        let contest = Contest::resume(setup, record);
        let Some(Transient { controls, show, coach, queued, hint, wants_hint, thought_ticks }) = transient
        else {
            return Ok(Self::around(contest, setup.seed));
        };
        let thinker = thought_ticks.map(|ticks| Thinker::resume(contest.search(), ticks));
        Ok(Self { contest, controls, show, coach, queued, hint, wants_hint, thinker })
    }

    fn layout(&self, screen: &Screen, layout: &mut Layout) {
        let Places { board, undo, hint, .. } = self.places(screen);
        let size = board.half_tile / 2 * 2;
        for cell in board.size.cells().iter() {
            layout.add(Widget::world(cell, Rect::around(board.ground(cell).as_ivec2(), size.x, size.y)));
        }
        if self.contest.is_over() {
            return;
        }
        let button = |id, rect, icon, label: Text| {
            let label = if screen.is_portrait() { label.get(screen.lang) } else { "" };
            Widget::hud(id, rect, icon).label(label).look(Look::Custom)
        };
        let undo = button("undo", undo, Icon::Undo, text::UNDO).enabled(self.contest.can_undo());
        layout.add(undo.pad(PadButton::West).letter('u').silent());
        layout.add(button("hint", hint, Icon::Hint, text::HINT).pad(PadButton::North).letter('h'));
    }

    fn tick(&mut self, tick: &mut Tick) {
        let board = self.places(tick.screen).board;
        let pointed = self.controls.pointed;
        if !self.contest.is_over() {
            self.obey(&board, tick);
            self.think(tick);
        }
        let is_touched = !tick.input.is_idle() || !tick.input.gestures().is_empty();
        if is_touched || self.thinker.is_some() || self.controls.pointed != pointed {
            self.show.wake();
        }
        self.show.tick(&board, &self.contest, self.controls.pointed, tick);
        self.coach.tick(&self.contest, self.controls.selected, self.show.is_busy());
    }

    fn draw(&self, cache: &mut view::Cache, canvas: &mut Canvas) {
        view::draw(self, cache, canvas);
    }

    fn is_still(&self) -> bool {
        self.show.is_asleep()
    }

    fn lesson_area(&self, screen: &Screen) -> Option<Rect> {
        self.coach.lesson.is_none().then(|| self.places(screen).lesson)
    }

    fn status(&self) -> Status {
        self.contest.status()
    }

    fn stake(&self) -> Stake {
        if self.contest.is_over() && self.show.has_celebrated() { Stake::Nothing } else { Stake::Play }
    }

    fn score(&self) -> u32 {
        self.contest.score()
    }

    fn ranking(&self) -> Ranking {
        self.contest.ranking()
    }

    fn medals(&self) -> [bool; 3] {
        self.contest.medals()
    }

    fn ending(&self, lang: Lang) -> Option<Ending> {
        let outcome = self.contest.position().outcome().filter(|_| self.show.has_celebrated())?;
        Some(text::ending(&self.contest, outcome, lang))
    }

    fn report(&self, _: &Screen) -> impl Serialize {
        let position = self.contest.position();
        Report {
            red: position.count(Side::Red),
            blue: position.count(Side::Blue),
            turn: position.turn(),
            fen: position.to_string(),
            winner: position.outcome().and_then(|outcome| outcome.winner),
            selected: self.controls.selected,
            cursor: self.controls.cursor(),
            queued: self.queued,
            hint: self.hint,
            last_move: self.contest.last_move(),
        }
    }

    fn bot(&self, bot: &mut Bot, hands: &mut Hands) {
        bot.plan(self, hands);
    }
}
