//! How many cups each has won, among people who have played together before.

use isocade_engine::Unite;
use isocade_engine::party::{Roster, SEATS, places};
use isocade_engine::prelude::*;
use serde::{Deserialize, Serialize};

use crate::text::cup as text;

/// The company that has gone longest without a cup is forgotten first.
const MOST_COMPANIES: usize = 64;

/// The cup's profile: one tally for each company, the latest last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tallies {
    tallies: Vec<Tally>,
}

/// A company is known by its names, in whatever seats they sit.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Tally {
    /// In order of name.
    people: Vec<(Initials, u32)>,
    computers: u32,
}

impl Tally {
    fn names(&self) -> impl Iterator<Item = Initials> {
        self.people.iter().map(|&(name, _)| name)
    }
}

/// The people's names, in order, each with its seat.
fn company(roster: &Roster) -> Vec<(Initials, usize)> {
    let mut people = Vec::from_iter((0..roster.people()).map(|seat| (roster.players[seat].name(), seat)));
    people.sort_by_key(|&(name, seat)| (name, roster.players[seat].persona.colour as u8));
    people
}

impl Tallies {
    fn place_of(&self, roster: &Roster) -> Option<usize> {
        let company = company(roster);
        self.tallies.iter().position(|tally| tally.names().eq(company.iter().map(|it| it.0)))
    }

    /// Counts a cup that ended on `totals`. A tie counts for each who shares it.
    pub fn count(&mut self, roster: &Roster, totals: [u32; SEATS]) {
        let (company, has_won) = (company(roster), places(totals).map(|place| place == 0));
        let mut tally = match self.place_of(roster) {
            Some(place) => self.tallies.remove(place),
            None => Tally { people: company.iter().map(|&(name, _)| (name, 0)).collect(), computers: 0 },
        };
        for ((_, wins), (_, seat)) in tally.people.iter_mut().zip(company) {
            *wins = wins.saturating_add(has_won[seat].into());
        }
        tally.computers = tally.computers.saturating_add(has_won[roster.people()..].contains(&true).into());
        self.tallies.push(tally);
        self.tallies.drain(..self.tallies.len().saturating_sub(MOST_COMPANIES));
    }

    /// The tally of those in `roster`, for the podium.
    pub fn line(&self, roster: &Roster, lang: Lang) -> String {
        let Some(tally) = self.place_of(roster).map(|place| &self.tallies[place]) else {
            return String::new();
        };
        let mut wins = Vec::from_iter(tally.people.iter().map(|(name, wins)| format!("{name}\u{a0}{wins}")));
        wins.extend(
            (tally.computers > 0).then(|| fill!(text::COMPUTERS, lang, count = tally.computers).to_string()),
        );
        fill!(text::CUPS_WON, lang, wins = wins.join(" · ")).to_string()
    }
}

impl Unite for Tallies {
    /// The two may have counted the same cups, so each name keeps its higher count.
    fn unite(&mut self, other: Self) {
        for theirs in other.tallies {
            match self.tallies.iter_mut().find(|own| own.names().eq(theirs.names())) {
                Some(own) => {
                    own.people
                        .iter_mut()
                        .zip(theirs.people)
                        .for_each(|(own, (_, wins))| own.1 = wins.max(own.1));
                    own.computers = own.computers.max(theirs.computers);
                }
                None => self.tallies.insert(0, theirs),
            }
        }
    }
}
