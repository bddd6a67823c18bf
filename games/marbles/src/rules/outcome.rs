//! What a finished race is worth: score, ranking and medals.

use std::collections::BTreeSet;

use isocade_engine::prelude::*;

use super::{Race, Workshop, catalogue, drama};

const POINTS_PER_PUZZLE_NUMBER: u32 = 100;
/// The silver medal's track.
const GRAND_METRES: f32 = 40.0;
const GRAND_KINDS: u32 = 7;
/// A track that keeps this much of a showpiece earns no medal or record.
const BORROWED_PERCENT: usize = 60;

/// Whose work a track is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Own,
    /// It owes too much to a showpiece.
    Showpiece,
    /// Half of the run or more was pasted, so that making it one's own takes as much work as building it.
    Imported,
}

/// A race that is over, and the grid that it was run on.
#[derive(Clone, Copy)]
pub struct Outcome<'a> {
    pub race: &'a Race,
    pub workshop: &'a Workshop,
}

impl Outcome<'_> {
    pub fn status(self) -> Status {
        let needed = if self.workshop.puzzle().is_some() { self.race.marbles().len() } else { 1 };
        if self.race.finished() >= needed { Status::Won } else { Status::Lost }
    }

    pub fn winning_distance_m(self) -> f32 {
        self.race.marbles()[self.race.standings()[0]].travelled_m
    }

    pub fn origin(self) -> Origin {
        let track = self.workshop.track();
        let is_borrowed = catalogue::showpieces().iter().chain([catalogue::retired()]).any(|showpiece| {
            let run = showpiece.pieces().iter().filter(|piece| !piece.kind.is_scenery());
            let kept = run.clone().filter(|&&piece| track.contains(piece));
            100 * kept.count() >= BORROWED_PERCENT * run.count()
        });
        let run = track.laid().filter(|it| !it.piece.kind.is_scenery());
        if is_borrowed {
            Origin::Showpiece
        } else if 2 * run.clone().filter(|it| it.is_pasted).count() >= run.count() {
            Origin::Imported
        } else {
            Origin::Own
        }
    }

    /// The drama of the race, times the share of marbles that it brings home.
    fn score(self) -> u32 {
        let race = self.race;
        let whole =
            drama::points(race) + self.workshop.puzzle_number().unwrap_or(0) * POINTS_PER_PUZZLE_NUMBER;
        whole * race.finished() as u32 / race.marbles().len() as u32
    }

    /// How the play stands, for a player who has `solved` the puzzles with these numbers.
    pub fn standing(self, solved: &BTreeSet<u32>) -> Standing {
        let (race, status, origin) = (self.race, self.status(), self.origin());
        let is_puzzle = self.workshop.puzzle().is_some();
        let is_own = !is_puzzle && origin == Origin::Own;
        let is_grand = self.winning_distance_m() >= GRAND_METRES && race.variety() >= GRAND_KINDS;
        let is_master = is_puzzle && catalogue::puzzles().iter().all(|it| solved.contains(&it.number));
        let are_all_home = race.finished() == race.marbles().len();
        Standing {
            status,
            score: self.score(),
            medals: [is_own, is_own && is_grand, is_master].map(|feat| feat && are_all_home),
            ranking: match (status, origin) {
                (Status::Won, Origin::Own) => Ranking::Ranked,
                (Status::Won, Origin::Imported) => Ranking::Marked,
                _ => Ranking::Unranked,
            },
            stake: Stake::Nothing,
            points: None,
            // Everything but a showpiece and a solved puzzle is the player's work in progress.
            can_carry_on: !catalogue::is_showpiece(self.workshop.track())
                && (!is_puzzle || status == Status::Lost),
        }
    }
}
