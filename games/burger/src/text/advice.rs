//! What the coach says.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

use super::dollars;
use crate::coach::{Holdup, Lesson};
use crate::rules::tuning::{CALF_GRAIN, SEED_PRICE};
use crate::rules::{Business, Purchase, Role, Stage};
use crate::thing::Thing;

pub fn lesson(lesson: Lesson, business: &Business, lang: Lang) -> impl Display {
    let [english, french] = match lesson {
        Lesson::Sow(_) if business.tally.harvested > 0 => ["Sow again: {}", "Semez à nouveau\u{a0}: {}"],
        Lesson::Sow(_) => ["Sow this plot: {}", "Semez ici\u{a0}: {}"],
        Lesson::Harvest(_) => ["Harvest the grain", "Récoltez le grain"],
        Lesson::Rear(_) => ["Rear a calf: {} grain", "Élevez un veau\u{a0}: {} grains"],
        Lesson::Ship(_) => ["Send it to the factory", "Envoyez-la à l’usine"],
        Lesson::Clear(Thing::Factory) => ["Repair the factory", "Réparez l’usine"],
        Lesson::Clear(_) => ["Shoo the crows", "Chassez les corbeaux"],
        Lesson::Save(_) => {
            ["Seed can wait: keep {} for the bills", "Semez plus tard\u{a0}: gardez {} pour les frais"]
        }
        Lesson::Cater => ["Accept if you have the stock", "Acceptez si vous avez du stock"],
        Lesson::Follow => ["Follow it to the restaurant", "Suivez-la jusqu’au restaurant"],
        Lesson::Buy(Purchase::Speed) => {
            ["Speed up the factory and the grill", "Accélérez l’usine et le gril"]
        }
        Lesson::Buy(Purchase::Hire(_)) => {
            ["Staff do the chores for you", "Le personnel travaille à votre place"]
        }
        Lesson::Buy(_) => ["Adverts bring more customers", "La publicité attire les clients"],
    };
    fmt::from_fn(move |out| {
        let mut say = |value: &dyn Display| Text::new(english, french).fill(lang, [value]).fmt(out);
        match lesson {
            Lesson::Rear(_) => say(&CALF_GRAIN),
            Lesson::Save(_) => say(&dollars(business.bill(), lang)),
            _ => say(&dollars(SEED_PRICE, lang)),
        }
    })
}

/// What a lesson says at the edge of the view, while its thing lies beyond.
pub fn summons(lesson: Lesson) -> Option<Text> {
    let [english, french] = match lesson {
        Lesson::Sow(_) => ["This way: a plot is bare", "Par ici\u{a0}: une parcelle est vide"],
        Lesson::Harvest(_) => ["This way: the grain is ripe", "Par ici\u{a0}: le grain est mûr"],
        Lesson::Rear(_) => ["This way: the pen has room", "Par ici\u{a0}: l’enclos a de la place"],
        Lesson::Ship(_) => ["This way: a cow is grown", "Par ici\u{a0}: une vache est adulte"],
        Lesson::Clear(Thing::Factory) => {
            ["This way: the factory has stopped", "Par ici\u{a0}: l’usine est en panne"]
        }
        Lesson::Clear(_) => ["This way: crows have come", "Par ici\u{a0}: les corbeaux sont là"],
        Lesson::Cater => ["This way: a bus has an order", "Par ici\u{a0}: un car passe commande"],
        Lesson::Follow | Lesson::Save(_) | Lesson::Buy(_) => return None,
    };
    Some(Text::new(english, french))
}

/// In few enough words for the foot of the scene.
pub fn holdup(holdup: Holdup, lang: Lang) -> impl Display {
    let [english, french] = match holdup {
        Holdup::Hands(Role::Farmer) => ["idle plots", "champs délaissés"],
        Holdup::Hands(_) => ["idle pens", "enclos délaissés"],
        Holdup::Capacity(Stage::Fields) => ["the fields", "les champs"],
        Holdup::Capacity(Stage::Pens) => ["the pens", "les enclos"],
        Holdup::Capacity(Stage::Factory) => ["the factory", "l’usine"],
        Holdup::Capacity(Stage::Kitchen) => ["the kitchen", "la cuisine"],
        Holdup::Capacity(Stage::Customers) => ["demand", "la clientèle"],
    };
    fmt::from_fn(move |out| {
        write!(out, "{} {}", lang.pick("Weak link:", "Point faible\u{a0}:"), lang.pick(english, french))
    })
}

/// In a sentence, for the foot of the office.
pub fn advice(holdup: Option<Holdup>) -> Text {
    let [english, french] = match holdup {
        None => [
            "Sell a few burgers first: you need cash for seed and rent.",
            "Vendez d’abord quelques burgers\u{a0}: il faut payer semis et loyer.",
        ],
        Some(Holdup::Hands(Role::Farmer)) => [
            "The plots lie idle: tend them, or hire a farmer.",
            "Les champs sont délaissés\u{a0}: cultivez-les ou recrutez un fermier.",
        ],
        Some(Holdup::Hands(_)) => [
            "The pens lie idle: tend them, or hire a rancher.",
            "Les enclos sont délaissés\u{a0}: passez-y ou recrutez une vachère.",
        ],
        Some(Holdup::Capacity(Stage::Fields)) => {
            ["Weak link: the fields grow too little.", "Point faible\u{a0}: les champs donnent trop peu."]
        }
        Some(Holdup::Capacity(Stage::Pens)) => {
            ["Weak link: the pens raise too few cows.", "Point faible\u{a0}: le troupeau est trop petit."]
        }
        Some(Holdup::Capacity(Stage::Factory)) => [
            "Weak link: the factory needs speed or a slicer.",
            "Point faible\u{a0}: l’usine. Augmentez la cadence.",
        ],
        Some(Holdup::Capacity(Stage::Kitchen)) => [
            "Weak link: the kitchen needs a cook or speed.",
            "Point faible\u{a0}: la cuisine. Recrutez ou augmentez la cadence.",
        ],
        Some(Holdup::Capacity(Stage::Customers)) => {
            ["Weak link: too few customers come.", "Point faible\u{a0}: les clients sont trop rares."]
        }
    };
    Text::new(english, french)
}
