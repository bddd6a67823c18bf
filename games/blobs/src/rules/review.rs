//! Looking back over a finished match, and playing on from one of its moves.

use isocade_engine::Invalid;

use super::{Board, Event, Match, Ply, Position, Refusal, Side, best_catch};

impl Position {
    /// The whole match, while it is under review.
    pub fn reviewed(&self) -> Option<&Match> {
        self.reviewed.as_ref()
    }

    /// The whole match, once it is over.
    pub fn finished(&self) -> Option<&Match> {
        self.reviewed().or(self.is_over().then_some(&self.game))
    }

    /// The plies of a finished match that can be reviewed: a person's clones and jumps, with their indices.
    pub fn choices(&self) -> impl Iterator<Item = (usize, Board, Ply)> + Clone {
        let turns = self.finished().into_iter().flat_map(|game| game.turns().enumerate());
        turns.map(|(index, (board, ply))| (index, board, ply)).filter(|&(_, board, ply)| {
            ply != Ply::Pass && (board.turn == Side::Red || self.computer.is_none())
        })
    }

    pub(super) fn review(&mut self, index: usize) -> Result<Vec<Event>, Refusal> {
        let whole = self.finished().filter(|_| self.choices().any(|choice| choice.0 == index));
        let whole = whole.cloned().ok_or(Refusal::NothingToReview)?;
        (self.game, self.reviewed) = (whole.before(index), Some(whole));
        Ok(vec![Event::Browsed])
    }

    pub(super) fn close_review(&mut self) -> Result<Vec<Event>, Refusal> {
        self.game = self.reviewed.take().ok_or(Refusal::NothingToReview)?;
        self.best_catch = best_catch(&self.game);
        Ok(vec![Event::Browsed])
    }

    pub(super) fn retry(&mut self) -> Result<Vec<Event>, Refusal> {
        self.reviewed.take().ok_or(Refusal::NothingToReview)?;
        (self.is_practice, self.best_catch) = (true, best_catch(&self.game));
        Ok(vec![Event::Retried])
    }

    pub(super) fn check_review(&self) -> Result<(), Invalid> {
        let Some(whole) = self.reviewed() else { return Ok(()) };
        Invalid::unless(whole.board().outcome().is_some(), "the match under review is not over")?;
        let index = self.game.moves().len();
        Invalid::unless(
            self.choices().any(|choice| choice.0 == index) && whole.before(index) == self.game,
            "the match is not at a person's move of the one under review",
        )
    }
}
