//! What a play earns: medals, a line in the top ten, and a place in its game's profile.

use isocade_engine::Cue;
use isocade_engine::prelude::*;
use serde_json::Value;

use super::Session;
use super::result::Verdict;
use crate::hud;
use crate::store::{Recent, Score, Shelf, Table};

impl Session {
    /// Marks the play as a bot's, for good. A person's save of it is put away, and not overwritten.
    pub fn yield_to_bot(&mut self) {
        // A bot may see no need to make the first move.
        self.play.pace.holds = false;
        self.has_place &= std::mem::replace(&mut self.is_bots, true);
    }

    pub fn is_bots(&self) -> bool {
        self.is_bots
    }

    pub(super) fn keep_profile(&mut self, profile: &Value, shelf: &mut Shelf) {
        self.play.profile = profile.clone();
        if !self.flow.earns_nothing {
            shelf.set_profile(self.info().edition_id(), profile.clone());
        }
    }

    pub(super) fn award_medals(&mut self, shelf: &mut Shelf, cues: &mut Vec<Cue>) {
        let announced = self.flow.new_medal.map(|(medal, ticks)| (medal, ticks + 1));
        self.flow.new_medal = announced.filter(|&(_, ticks)| ticks < hud::MEDAL_TICKS);
        if self.flow.earns_nothing {
            return;
        }
        let owned = shelf.records(self.info().edition_id()).map_or([false; 3], |records| records.medals);
        for (medal, _) in (0..).zip(self.play.standing().medals).filter(|&(_, earned)| earned) {
            let index = usize::from(medal);
            if !owned[index] {
                shelf.edit_records(self.info().edition_id(), |records| records.medals[index] = true);
                if !std::mem::replace(&mut self.flow.medals_won[index], true) {
                    self.flow.unannounced_medal = Some(medal);
                }
            }
        }
        if let Some(medal) =
            self.flow.unannounced_medal.take_if(|_| !self.play.machine.activity().is_in_suspense)
        {
            self.flow.new_medal = Some((medal, 0));
            cues.push(Cue::Sound("ui-medal", Tone::default()));
        }
    }

    /// Takes back all that a bot's play was shown to have earned, now that a person has it.
    pub(super) fn forfeit_awards(&mut self) {
        let flow = &mut self.flow;
        (flow.medals_won, flow.new_medal, flow.unannounced_medal) = Default::default();
        flow.verdict = flow.verdict.map(|verdict| Verdict { place: None, ..verdict });
        flow.earns_nothing = true;
    }

    pub(super) fn enter_score(&mut self, shelf: &mut Shelf) -> Verdict {
        let is_ranked = self.play.standing().ranking != Ranking::Unranked && !self.flow.earns_nothing;
        let own = (self.play.people() > 0).then(|| self.play.machine.roster().players[0].name());
        let (date, points) = (shelf.today, self.play.standing().score);
        let time = std::mem::take(&mut self.uncounted) / seconds(1.0);
        shelf.edit_records(self.info().edition_id(), |records| {
            if !self.flow.earns_nothing {
                records.statistics.count(Recent { seed: self.setup().seed, points }, time);
            }
            let initials = own.unwrap_or(records.initials).or_blank();
            let (score, best_before) =
                (Score { date, ..self.score_line(initials) }, records.best(&self.table()));
            let place = if is_ranked { records.enter(self.info(), score) } else { None };
            Verdict { points, place: place.map(|place| place as u8), best_before, initials }
        })
    }

    /// Places a decided play in the top ten as that stands now, so that it can still be signed.
    pub(super) fn find_own_score(&mut self, shelf: &Shelf) {
        let (line, table) = (self.score_line(Initials::default()), self.table());
        let (Some(verdict), Some(records)) =
            (&mut self.flow.verdict, shelf.records(self.play.cartridge.info.edition_id()))
        else {
            return;
        };
        let place = records.place_of(&table, &line);
        verdict.place = place.map(|place| place as u8);
        verdict.initials = place
            .and_then(|place| records.lines(&table).nth(place))
            .map_or(verdict.initials, |it| it.initials)
            .or_blank();
        if place != Some(0) {
            verdict.best_before = records.best(&table);
        }
    }

    pub(super) fn initials(&self) -> Initials {
        self.flow.verdict.unwrap_or_default().initials
    }

    /// The score of a play that has ended, if it counts.
    pub fn final_score(&self) -> Option<u32> {
        let counts = self.play.standing().ranking != Ranking::Unranked && !self.is_bots;
        self.flow.verdict.filter(|_| counts).map(|verdict| verdict.points)
    }

    pub(super) fn sign(&self, initials: Initials, shelf: &mut Shelf) {
        shelf.edit_records(self.info().edition_id(), |records| records.sign(&self.score_line(initials)));
    }

    pub fn table(&self) -> Table {
        Table::of(self.info(), &self.setup().options)
    }

    fn score_line(&self, initials: Initials) -> Score {
        Score {
            points: self.play.standing().score,
            initials,
            options: self.table().options,
            marked: self.play.standing().ranking == Ranking::Marked,
            slowed: self.is_slowed,
            rewound: self.is_rewound,
            seed: Some(self.setup().seed),
            date: None,
        }
    }
}
