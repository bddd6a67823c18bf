//! Where moves come from: a person's input, and the solver. It also keeps which page is up.

mod thinker;

use std::ops::Range;

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::thinker::Thinker;
use super::layout::{self, MAP, NEXT, ONWARD, PAGERS, PUZZLE, Page, RETRY};
use super::rules::{Chapter, Event, Move, Position, Stage};
use crate::controls::{self as classic, Intent};
use crate::layout::{HINT, cell_at, spot};
use crate::rules::{self, Board, Cell, Ply, Side};

/// Blue lets red's move play out, however fast it thinks.
const REPLY_TICKS: u32 = 42;
/// The last move has this long to play out before the card comes up.
pub const CARD_TICKS: u32 = 50;
/// The warning before a hint stands between these ages. A second press any sooner is a slip of the finger.
const WARNING_TICKS: Range<u32> = 15..300;

#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    /// The selection and the hint, as the classic scene reads them. Its own search never runs.
    pub board: classic::Controls,
    thinker: Thinker,
    /// Whether a hint has found that this try can no longer win.
    pub is_hopeless: bool,
    /// While the player is being told what a hint would cost.
    pub warning: Option<Age>,
    /// The chapter that the map has been turned to.
    browsed: Option<Chapter>,
    /// Since this page of the map came up.
    pub map_age: Age,
    /// Since the try ended.
    pub fate_ticks: u32,
}

impl Controls {
    pub fn new(position: &Position) -> Self {
        let board = classic::Controls::new(&position.attempt, 0);
        Self {
            board,
            thinker: Thinker::default(),
            is_hopeless: false,
            warning: None,
            browsed: None,
            map_age: Age(0),
            fate_ticks: 0,
        }
    }

    pub fn page(&self, position: &Position) -> Page {
        match () {
            () if position.is_over => Page::Farewell,
            () if position.is_on_map => Page::Map(self.browsed.unwrap_or(position.stage.chapter())),
            () if self.fate_ticks >= CARD_TICKS => Page::Card,
            () => Page::Board,
        }
    }

    /// Makes this tick's move. Returns what else the person did on the board, for the show to answer.
    pub fn read(&mut self, position: &Position, tick: &mut Tick, moves: &mut Moves<Move>) -> Option<Intent> {
        let buttons = [(RETRY, Move::Retry), (MAP, Move::ShowMap), (NEXT, Move::Next)];
        if let Some((_, mv)) = buttons.into_iter().find(|(id, _)| tick.activated(id)) {
            moves.push(mv);
            return None;
        }
        match (self.page(position), position.turn()) {
            (Page::Farewell, _) if tick.activated(ONWARD) => tick.start_with("stage", 0),
            (Page::Map(chapter), _) => moves.extend(self.browse(chapter, tick)),
            (_, None) => self.fate_ticks = (self.fate_ticks + 1).min(Age::OLD.0),
            (_, Some(turn)) => {
                if tick.activated(HINT) {
                    self.ask_for_hint(position, tick);
                }
                let intent = self.select(position, tick);
                if let (Some(Intent::Play(ply)), Side::Red) = (intent, turn) {
                    moves.push(Move::Play(ply));
                    return None;
                }
                moves.extend(self.think(position, turn, tick));
                return intent;
            }
        }
        None
    }

    /// Stars cannot be won back for a long time, so a hint that costs any takes two presses.
    fn ask_for_hint(&mut self, position: &Position, tick: &mut Tick) {
        match self.warning {
            None if position.hint_costs_stars() && !self.is_hopeless => {
                self.warning = Some(Age(0));
                tick.sound("select");
            }
            Some(Age(age)) if age < WARNING_TICKS.start => {}
            _ => (self.warning, self.board.wants_hint) = (None, true),
        }
    }

    fn browse(&mut self, chapter: Chapter, tick: &Tick) -> Option<Move> {
        if let Some((_, offset)) = PAGERS.into_iter().find(|(id, _)| tick.activated(id)) {
            (self.browsed, self.map_age) = (chapter.beside(offset).or(self.browsed), Age(0));
        }
        let number = tick.input.activations().find_map(|it| it.id.number_after(PUZZLE))?;
        Stage::try_from(number as u32).ok().map(Move::Open)
    }

    /// The classic selection, kept to the island.
    fn select(&mut self, position: &Position, tick: &Tick) -> Option<Intent> {
        let (selection, board) = (&mut self.board.selection, position.board());
        let before = selection.cursor;
        let intent =
            selection.read(tick.input, &layout::places(tick.screen, position).grid, &position.attempt);
        if !board.floor.contains(selection.cursor) {
            let is_steered = matches!(intent, Some(Intent::Stepped));
            selection.cursor =
                across_gap(board, before, selection.cursor).filter(|_| is_steered).unwrap_or(before);
            selection.pointed = is_steered.then_some(selection.cursor);
        }
        selection.pointed.take_if(|cell| !board.floor.contains(*cell));
        match intent {
            Some(Intent::Refused(cell)) if !board.floor.contains(cell) => Some(Intent::Released),
            // Blue's reply decides what the next move should be, so none is queued.
            Some(Intent::Play(Ply::Blob { to, .. })) if board.turn == Side::Blue => Some(Intent::Refused(to)),
            intent => intent,
        }
    }

    fn think(&mut self, position: &Position, turn: Side, tick: &mut Tick) -> Option<Move> {
        if turn == Side::Blue {
            self.thinker.tick(position);
            return self.thinker.answer.filter(|_| self.thinker.ticks >= REPLY_TICKS).map(Move::Play);
        }
        if !self.board.wants_hint {
            return None;
        }
        self.thinker.tick(position);
        self.board.wants_hint = !self.thinker.is_done;
        self.is_hopeless = self.thinker.is_done && self.thinker.answer.is_none();
        if self.is_hopeless {
            tick.sound("deny");
        }
        self.thinker.answer.map(Move::TakeHint)
    }

    /// Catches up with what the rules made of this tick's move.
    pub fn follow(&mut self, position: &Position, events: &[Event]) {
        if position.is_on_map || position.is_over {
            self.map_age.tick();
        }
        self.warning = self.warning.filter(|age| age.0 < WARNING_TICKS.end).map(|age| Age(age.0 + 1));
        for &event in events {
            match event {
                Event::SetUp => *self = Self::new(position),
                Event::Board(rules::Event::Cloned { side, .. } | rules::Event::Jumped { side, .. }) => {
                    (self.thinker, self.board.hint, self.warning) = (Thinker::default(), None, None);
                    self.board.wants_hint &= side == Side::Blue;
                    self.board.selection.drop_lost_blob(&position.attempt);
                }
                Event::Board(hinted @ rules::Event::Hinted(_)) => {
                    self.board.follow(&position.attempt, &[hinted])
                }
                Event::Ended(_) => {
                    (self.board.selection.blob, self.board.selection.pointed) = (None, None);
                    self.board.wants_hint = false;
                }
                _ => {}
            }
        }
    }
}

/// The next piece of the island on the line from `from` through `gap`.
fn across_gap(board: &Board, from: Cell, gap: Cell) -> Option<Cell> {
    let (start, step) = (spot(board.size, from), spot(board.size, gap) - spot(board.size, from));
    let mut line =
        (2..board.size.width().into()).map_while(|steps: i32| cell_at(board.size, start + step * steps));
    line.find(|&cell| board.floor.contains(cell))
}
