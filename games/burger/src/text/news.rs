//! Refusals, news and endings.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

use super::{dollars, purchase};
use crate::notice::Notice;
use crate::rules::tuning::*;
use crate::rules::{Business, Crop, Purchase, Refusal, Rush, Standing, Trouble};

fn refusal(refusal: Refusal) -> [&'static str; 2] {
    match refusal {
        Refusal::Money { .. } => ["Not enough money: it costs {}.", "Pas assez d’argent\u{a0}: il faut {}."],
        Refusal::Grain => {
            ["Not enough grain: a calf takes {}.", "Pas assez de grain\u{a0}: il en faut {} pour un veau."]
        }
        Refusal::Unripe => ["It is still growing.", "Ce n’est pas encore mûr."],
        Refusal::StoreFull => ["The grain store is full.", "La réserve de grain est pleine."],
        Refusal::PenFull => ["This pen is full.", "Cet enclos est plein."],
        Refusal::TooYoung => ["This calf is too young.", "Ce veau est trop jeune."],
        Refusal::ConveyorFull => ["The conveyor is full.", "Le tapis roulant est plein."],
        Refusal::SoldOut => ["Already at the top level.", "Déjà au maximum."],
        Refusal::Nothing => ["Nothing to do here.", "Rien à faire ici."],
    }
}

pub fn notice(notice: Notice, business: &Business, lang: Lang) -> impl Display {
    let [english, french] = match notice {
        Notice::Refused(reason) => refusal(reason),
        Notice::Bought(Purchase::Hire(_)) => ["Welcome to the team!", "Bienvenue dans l’équipe\u{a0}!"],
        Notice::Bought(_) => ["{}!", "{}\u{a0}!"],
        Notice::Rash(Purchase::Hire(_)) => [
            "That could bankrupt you! Press again to hire.",
            "Vous risquez la faillite\u{a0}! Appuyez encore pour recruter.",
        ],
        Notice::Rash(_) => [
            "That could bankrupt you! Press again to buy.",
            "Vous risquez la faillite\u{a0}! Appuyez encore pour acheter.",
        ],
        Notice::Billed(_) => ["Day {}. Bills paid: {}", "Jour {}. Frais payés\u{a0}: {}"],
        Notice::Reward(_) => ["Goal met! Reward: {}", "Objectif atteint\u{a0}! Prime\u{a0}: {}"],
        Notice::Seed(Crop::Wheat) => {
            ["Wheat: {} grain, fast. +1 after soy.", "Le blé pousse vite\u{a0}: {} grains, +1 après du soja."]
        }
        Notice::Seed(Crop::Soy) => [
            "Soy: {} grain, slow. +1 after wheat.",
            "Le soja prend son temps\u{a0}: {} grains, +1 après du blé.",
        ],
        Notice::Rush(Rush::Coming) => {
            ["Rush hour is coming. Stock up!", "Le coup de feu approche. Faites des réserves\u{a0}!"]
        }
        Notice::Rush(Rush::On) => {
            ["Rush hour: twice the customers!", "Coup de feu\u{a0}: deux fois plus de clients\u{a0}!"]
        }
        Notice::Struck(Trouble::Crows(_)) => {
            ["Crows! Shoo them off the plot.", "Des corbeaux\u{a0}! Chassez-les du champ."]
        }
        Notice::Struck(Trouble::Jam) => {
            ["The factory is stuck. Give it a thump!", "L’usine est en panne. Secouez-la\u{a0}!"]
        }
        Notice::Struck(Trouble::Drought) => {
            ["Drought! Wheat wilts, soy holds on.", "Sécheresse\u{a0}! Le blé souffre, le soja tient bon."]
        }
        Notice::Party(_) => {
            ["A bus wants {} burgers, and will tip {}!", "Un car veut {} burgers. Pourboire\u{a0}: {}\u{a0}!"]
        }
        Notice::Catering => [
            "The bus comes first. Feed it, or lose a star!",
            "Le car passe en premier. Une étoile est en jeu\u{a0}!",
        ],
        Notice::Tipped(_) => {
            ["The whole bus is fed! Tip: {}", "Tout le car est servi\u{a0}! Pourboire\u{a0}: {}"]
        }
        Notice::LetDown => {
            ["The bus left hungry: you lose a star.", "Le car repart affamé\u{a0}: une étoile de moins."]
        }
        Notice::Factory => ["One cow makes {} burgers.", "Une vache donne {} burgers."],
        Notice::Restaurant => [
            "Good service earns stars, and stars bring customers.",
            "Un bon service rapporte des étoiles, qui attirent les clients.",
        ],
    };
    fmt::from_fn(move |out| {
        let mut say = |value: &dyn Display| Text::new(english, french).fill(lang, [value]).fmt(out);
        match notice {
            Notice::Refused(Refusal::Money { price: amount })
            | Notice::Reward(amount)
            | Notice::Tipped(amount) => say(&dollars(amount, lang)),
            Notice::Billed(amount) => Text::new(english, french)
                .fill(lang, [&(business.day() + 1), &dollars(amount, lang)])
                .fmt(out),
            Notice::Party(party) => {
                Text::new(english, french).fill(lang, [&party.wanted, &dollars(party.tip(), lang)]).fmt(out)
            }
            Notice::Refused(Refusal::Grain) => say(&CALF_GRAIN),
            Notice::Bought(bought) => say(&purchase(bought).1.get(lang)),
            Notice::Seed(crop) => say(&crop.grain()),
            Notice::Factory => say(&business.patties_per_slab()),
            _ => say(&""),
        }
    })
}

/// The result screen's banner and its sentence, once the business has closed.
pub fn ending(business: &Business, lang: Lang) -> Option<(&'static str, String)> {
    let [banner, titre, detail, phrase] = match business.standing {
        Standing::Trading => return None,
        Standing::Won if business.won_briskly() => [
            "Fast tycoon!",
            "Magnat éclair\u{a0}!",
            "Every goal within {} days. Now outlast the rent!",
            "Pari tenu en moins de {} jours. Résisterez-vous au loyer\u{a0}?",
        ],
        Standing::Won => [
            "Tycoon!",
            "Magnat\u{a0}!",
            "Every goal is met. For gold, do it within {} days.",
            "Objectifs atteints. Pour l’or, il faut finir en {} jours.",
        ],
        Standing::Bankrupt if business.sold == 0 => [
            "Bankrupt",
            "Faillite",
            "Only burgers pay: grow grain, rear a calf, send it off.",
            "Seuls les burgers rapportent\u{a0}: semez, élevez, expédiez.",
        ],
        Standing::Bankrupt => [
            "Bankrupt",
            "Faillite",
            "The bills came, and the till was short.",
            "Les factures sont tombées, la caisse n’a pas suivi.",
        ],
        Standing::Retired => {
            ["Retired", "Retraite", "You left with every bill paid.", "Vous partez sans laisser de dettes."]
        }
    };
    Some((lang.pick(banner, titre), Text::new(detail, phrase).fill(lang, [&BRISK_DAYS]).to_string()))
}
