//! Bus parties: a large order that the player may take or leave. Taken, it goes before both queues.

use serde::{Deserialize, Serialize};

use super::tuning::*;
use super::{Dollars, Event, Link, Position, Refusal};

/// A bus load of customers, and their order in burgers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub wanted: u32,
    pub served: u32,
    pub is_accepted: bool,
    /// Until they drive on.
    pub ticks_left: u32,
}

impl Party {
    /// What they pay on top of the burgers, if everyone is fed in time.
    pub fn tip(self) -> Dollars {
        Dollars::from(self.wanted) * PARTY_TIP
    }

    /// Whether the bus has reached its stop.
    pub fn is_parked(self) -> bool {
        self.is_accepted || self.ticks_left <= PARTY_OFFER_TICKS
    }

    /// Whether it waits there for an answer.
    pub fn is_asking(self) -> bool {
        self.is_parked() && !self.is_accepted
    }
}

/// How a party's visit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    /// The order was not taken, which costs nothing.
    Declined,
    /// It was met, for this tip.
    Fed(Dollars),
    /// It was taken and not met, which costs a star.
    LetDown,
}

impl Position {
    /// Whether a party has first call on every burger.
    pub fn is_catering(&self) -> bool {
        self.party.is_some_and(|party| party.is_accepted)
    }

    pub(super) fn accept_party(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let party = self.party.as_mut().filter(|party| party.is_asking()).ok_or(Refusal::Nothing)?;
        (party.is_accepted, party.ticks_left) = (true, PARTY_SERVICE_TICKS);
        events.push(Event::PartyAccepted);
        Ok(())
    }

    pub(super) fn run_party(&mut self, events: &mut Vec<Event>) {
        let Some(mut party) = self.party.take() else {
            self.party = self.arriving_party();
            return;
        };
        party.ticks_left = party.ticks_left.saturating_sub(1);
        if party.is_asking() && party.ticks_left == PARTY_OFFER_TICKS {
            events.push(Event::PartyArrived(party));
        }
        if party.is_accepted && self.burgers > 0 && party.ticks_left.is_multiple_of(PARTY_HANDOVER_TICKS) {
            party.served += 1;
            self.sell();
            events.push(Event::Catered);
        }
        let farewell = if party.served >= party.wanted {
            self.money += party.tip();
            Farewell::Fed(party.tip())
        } else if party.ticks_left > 0 {
            self.party = Some(party);
            return;
        } else if party.is_accepted {
            self.rating = self.rating.saturating_sub(LET_DOWN_RATING);
            Farewell::LetDown
        } else {
            Farewell::Declined
        };
        events.push(Event::PartyLeft(farewell));
    }

    /// The order grows with the chain, so that it always takes some stock or a chain in full swing.
    fn arriving_party(&self) -> Option<Party> {
        let is_due = self.clock % (PARTY_EVERY_DAYS * DAY_TICKS) == PARTY_TIME_TICKS;
        (is_due && self.day() >= FIRST_PARTY_DAY).then(|| {
            let makers = [Link::Fields, Link::Pens, Link::Factory, Link::Kitchen];
            let supply = makers.map(|link| self.capacity(link)).into_iter().fold(f32::MAX, f32::min);
            let [fewest, most] = PARTY_SIZES;
            Party {
                wanted: ((supply * PARTY_MINUTES) as u32).clamp(fewest, most),
                served: 0,
                is_accepted: false,
                ticks_left: PARTY_APPROACH_TICKS + PARTY_OFFER_TICKS,
            }
        })
    }
}
