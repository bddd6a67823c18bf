//! What a finished race is worth: score, medals and the result screen's words.

use isocade_engine::EndingAction;
use isocade_engine::prelude::*;

use crate::desk::RESULT_PLACES;
use crate::rules::mishap::Mishap;
use crate::rules::tuning::{PHOTO_FINISH_S, RACE_TICKS};
use crate::rules::{Race, catalogue};
use crate::{Marbles, text};

const POINTS_PER_METRE: f32 = 10.0;
const POINTS_PER_KIND: u32 = 50;
const POINTS_PER_LEAD_CHANGE: u32 = 25;
const PHOTO_FINISH_POINTS: u32 = 100;
const POINTS_PER_PUZZLE_NUMBER: u32 = 100;
/// A loop of boosters could raise both without end.
const MOST_METRES: f32 = 300.0;
const MOST_LEAD_CHANGES: u32 = 20;
/// The silver medal's track.
const GRAND_METRES: f32 = 40.0;
const GRAND_KINDS: u32 = 7;
/// A track that keeps this much of a showpiece earns no medal or record.
const BORROWED_PERCENT: usize = 60;

fn winning_distance_m(race: &Race) -> f32 {
    race.marbles()[race.standings()[0]].travelled_m.min(MOST_METRES)
}

impl Marbles {
    /// Whether the run owes too much to a showpiece to count as the player's own work.
    pub(crate) fn is_borrowed(&self) -> bool {
        catalogue::showpieces().iter().any(|showpiece| {
            let run = showpiece.pieces().iter().filter(|piece| !piece.kind.is_scenery());
            let kept = run.clone().filter(|&&piece| self.track().contains(piece));
            100 * kept.count() >= BORROWED_PERCENT * run.count()
        })
    }

    /// Whether half of the run or more was pasted, so that making it one's own takes as much work as building it.
    pub(crate) fn is_pasted(&self) -> bool {
        let run = self.track().laid().filter(|it| !it.piece.kind.is_scenery());
        2 * run.clone().filter(|it| it.is_pasted).count() >= run.count()
    }

    /// A long, varied, close race, times the share of marbles that it brings home.
    pub(crate) fn points(&self) -> u32 {
        let Some(race) = self.result() else { return 0 };
        let is_photo = race.winning_margin().is_some_and(|margin| margin < PHOTO_FINISH_S);
        let whole = (winning_distance_m(race) * POINTS_PER_METRE) as u32
            + race.variety() * POINTS_PER_KIND
            + race.lead_changes().min(MOST_LEAD_CHANGES) * POINTS_PER_LEAD_CHANGE
            + u32::from(is_photo) * PHOTO_FINISH_POINTS
            + self.workshop.puzzle().map_or(0, |puzzle| puzzle.number * POINTS_PER_PUZZLE_NUMBER);
        whole * race.finished() as u32 / race.marbles().len() as u32
    }

    pub(crate) fn feats(&self) -> [bool; 3] {
        let Some(race) = self.result().filter(|race| race.finished() == race.marbles().len()) else {
            return [false; 3];
        };
        let is_puzzle = self.workshop.puzzle().is_some();
        let is_own = !is_puzzle && !self.is_borrowed() && !self.is_pasted();
        let is_grand = winning_distance_m(race) >= GRAND_METRES && race.variety() >= GRAND_KINDS;
        let has_solved_all = catalogue::puzzles().iter().all(|puzzle| self.profile.has_solved(puzzle.number));
        [is_own, is_own && is_grand, is_puzzle && has_solved_all]
    }

    pub(crate) fn verdict(&self, race: &Race, lang: Lang) -> Ending {
        let standings = race.standings();
        let (home, all) = (race.finished(), race.marbles().len());
        let puzzle = self.workshop.puzzle();
        let banner = match (self.status(), puzzle) {
            (Status::Won, Some(_)) => text::SOLVED.get(lang).to_owned(),
            (Status::Won, None) => text::wins(standings[0], lang).to_string(),
            _ if home > 0 => text::ALMOST.get(lang).to_owned(),
            _ => text::NO_FINISHER.get(lang).to_owned(),
        };
        let detail = match home {
            0 => {
                let mishap = Mishap::of(race, self.track()).filter(|_| race.ticks() < RACE_TICKS);
                mishap.map_or(text::TIME_UP, |mishap| text::remedy(mishap.cause)).get(lang).to_owned()
            }
            _ if puzzle.is_some() && home < all => text::ALL_NEEDED.fill(lang, [&home, &all]).to_string(),
            _ if self.is_borrowed() => text::BORROWED.fill(lang, [&home, &all]).to_string(),
            _ if self.is_pasted() => text::PASTED.fill(lang, [&home, &all]).to_string(),
            _ => {
                let metres = winning_distance_m(race).round();
                text::SUMMARY.fill(lang, [&home, &all, &metres, &race.lead_changes()]).to_string()
            }
        };
        let has_next = puzzle
            .is_some_and(|it| self.status() == Status::Won && catalogue::puzzle(it.number + 1).is_some());
        let (id, label) =
            if has_next { ("next-puzzle", text::NEXT_PUZZLE) } else { ("play", text::BACK_TO_BUILDING) };
        let action = EndingAction { id, label: label.get(lang).to_owned(), letter: Some('p') };
        let ending = Ending::new(banner).detail(detail).action(action);
        (1..=RESULT_PLACES).zip(standings).fold(ending, |ending, (place, number)| {
            let name = text::marble(number, lang);
            ending.figure(format_args!("{place}. {name}"), text::result(&race.marbles()[number], lang))
        })
    }
}
