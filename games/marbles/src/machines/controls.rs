//! The map and the hint, round the classic game's controls. It also keeps the profile up to date.

use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use super::rules::Position;
use super::rules::stages::{self, Stage};
use crate::controls::{self as classic, Feedback, Io};
use crate::layout::library::Tab;
use crate::layout::widgets::Popup;
use crate::rules::{Event, Move, Piece};
use crate::text::Notice;

#[derive(Clone, Serialize, Deserialize)]
pub struct Controls {
    pub grid: classic::Controls,
    /// Whether the hint has been asked for, on this puzzle.
    pub has_hint: bool,
}

impl Controls {
    pub fn new(position: &Position, previous: Option<&Self>) -> Self {
        let grid = classic::Controls::new(&position.grid, previous.map(|it| &it.grid));
        Self { grid, has_hint: previous.is_some_and(|it| it.has_hint) }
    }

    /// The map stands in for the classic game's library.
    pub fn has_map(&self) -> bool {
        matches!(self.grid.bench.popup, Some(Popup::Library(_)))
    }

    pub fn open_map(&mut self) {
        self.grid.bench.popup = Some(Popup::Library(Tab::Puzzles));
    }

    /// The piece that the hint shows, until the player has laid it.
    pub fn hint(&self, position: &Position) -> Option<Piece> {
        Some(position.stage.hint).filter(|&piece| self.has_hint && !position.grid.track().has_alike(piece))
    }

    pub fn read(
        &mut self,
        context: &Context<Position>,
        tick: &mut Tick,
        moves: &mut Moves<Move>,
    ) -> Vec<Feedback> {
        let Context { position, profile, .. } = context;
        let open = |stage: &Stage| Move::OpenPuzzle(stage.number(), profile.work(stage));
        let mut io = Io::new(&position.grid, tick, moves);
        self.grid.begin_tick(&position.grid);
        if self.has_map() {
            let chosen = io.tick.input.activations().find_map(|it| it.id.number_after("stage-"));
            io.moves.extend(chosen.and_then(|number| stages::stage(number as u32)).map(open));
            if io.tick.activated("close") {
                (self.grid.bench.popup, self.grid.bench.has_shifted) = (None, true);
            }
        } else if io.tick.activated("next-puzzle") {
            io.moves.extend(position.next_stage().map(open));
        } else if io.tick.activated("map") {
            io.moves.push(Move::Stop);
            self.open_map();
        } else {
            self.grid.operate(&mut io);
            if io.tick.activated("hint") || io.tick.activated("hinted") {
                self.give_hint(position, &mut io);
            }
        }
        io.feedback
    }

    /// Shows the hint's piece, or lays it if it is already on show.
    fn give_hint(&mut self, position: &Position, io: &mut Io) {
        self.grid.bench.popup = None;
        if let Some(piece) = self.hint(position) {
            return io.moves.push(Move::Place(piece));
        }
        self.has_hint = true;
        io.tick.sound("hint");
        let notice = self.hint(position).map_or(Notice::HintTaken, |piece| Notice::Tool(piece.kind));
        io.feedback.push(Feedback::Say(notice));
    }

    /// Follows the `events` of a tick. A player who leaves a run is shown its `mishap`.
    pub fn follow(
        &mut self,
        context: &mut Context<Position>,
        events: &[Event],
        mishap: Option<Vec3>,
        tick: &mut Tick,
    ) {
        let Context { position, profile, .. } = context;
        self.grid.follow_grid(&position.grid, events, mishap, tick);
        for event in events {
            match event {
                Event::Opened(_, true) => self.has_hint = false,
                Event::Edited(_, Some(_)) => profile.edit().keep(position.stage, position.grid.track()),
                Event::Solved(_) => {
                    profile.edit().stars.raise(position.stage, position.stars.of(position.stage))
                }
                _ => {}
            }
        }
    }
}
