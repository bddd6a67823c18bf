//! What each notice and each tip says.

use std::fmt::Display;

use isocade_engine::prelude::*;

use crate::layout::thing::Thing;
use crate::rules::tuning::{CALF_GRAIN, SEED_PRICE};
use crate::rules::{Crop, Position, Purchase, Refusal, Rush, Trouble};
use crate::show::{Notice, Tip};
use crate::text::{self, dollars, news, summons, tip};

pub fn notice(notice: Notice, position: &Position, lang: Lang) -> impl Display {
    let words = match notice {
        Notice::Refused(refusal) => text::refusal(refusal),
        Notice::Bought(Purchase::Hire(_)) => news::HIRED,
        Notice::Bought(_) => news::BOUGHT,
        Notice::Rash(Purchase::Hire(_)) => news::RASH_HIRE,
        Notice::Rash(_) => news::RASH_PURCHASE,
        Notice::Billed(_) => news::BILLED,
        Notice::Reward(_) => news::REWARD,
        Notice::Seed(Crop::Wheat) => news::WHEAT,
        Notice::Seed(Crop::Soy) => news::SOY,
        Notice::Rush(Rush::Coming) => news::RUSH_COMING,
        Notice::Rush(Rush::On) => news::RUSH_ON,
        Notice::Struck(Trouble::Crows(_)) => news::CROWS,
        Notice::Struck(Trouble::Jam) => news::JAM,
        Notice::Struck(Trouble::Drought) => news::DROUGHT,
        Notice::Party(_) => news::PARTY,
        Notice::Tipped(_) => news::TIPPED,
        Notice::LetDown => news::LET_DOWN,
        Notice::About(Thing::Bus) => news::CATERING,
        Notice::About(Thing::Factory) => news::FACTORY,
        Notice::About(_) => news::RESTAURANT,
    };
    let (mut money, mut count, mut effect) = (0, 0, "");
    match notice {
        Notice::Refused(Refusal::Money { price }) => money = price,
        Notice::Billed(amount) | Notice::Reward(amount) | Notice::Tipped(amount) => money = amount,
        Notice::Party(party) => (count, money) = (party.wanted, party.tip()),
        Notice::Refused(Refusal::Grain) => count = CALF_GRAIN,
        Notice::Seed(crop) => count = crop.grain(),
        Notice::About(Thing::Factory) => count = position.patties_per_slab(),
        Notice::Bought(purchase) => effect = text::purchase(purchase)[1].get(lang),
        _ => {}
    }
    fill!(words, lang, money = dollars(money, lang), count, effect, day = position.day() + 1)
}

/// `is_beyond` is whether its thing is out of view, so that it shows at the edge.
pub fn tip(tip: Tip, is_beyond: bool, position: &Position, lang: Lang) -> impl Display {
    let (here, beyond) = match tip {
        Tip::Sow(_) if position.tally.harvested > 0 => (tip::SOW_AGAIN, Some(summons::SOW)),
        Tip::Sow(_) => (tip::SOW, Some(summons::SOW)),
        Tip::Harvest(_) => (tip::HARVEST, Some(summons::HARVEST)),
        Tip::Rear(_) => (tip::REAR, Some(summons::REAR)),
        Tip::Ship(_) => (tip::SHIP, Some(summons::SHIP)),
        Tip::Clear(Thing::Factory) => (tip::REPAIR, Some(summons::REPAIR)),
        Tip::Clear(_) => (tip::SHOO, Some(summons::SHOO)),
        Tip::Cater => (tip::CATER, Some(summons::CATER)),
        Tip::Save(_) => (tip::SAVE, None),
        Tip::Follow => (tip::FOLLOW, None),
        Tip::Buy(Purchase::Speed) => (tip::SPEED, None),
        Tip::Buy(Purchase::Hire(_)) => (tip::HIRE, None),
        Tip::Buy(_) => (tip::ADVERTS, None),
    };
    let (words, bill) = (beyond.filter(|_| is_beyond).unwrap_or(here), dollars(position.bill(), lang));
    fill!(words, lang, price = dollars(SEED_PRICE, lang), grain = CALF_GRAIN, bill)
}
