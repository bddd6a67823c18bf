//! The words that the window and the terminal share.

mod events;
mod summary;

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

pub use events::{event_gist, event_story, event_title};
pub use summary::Note;

use crate::rules::tuning::*;
use crate::rules::{Books, Business, Drink, Outcome, Refusal, Rivalry, Supply, Upgrade, Weather};

pub const ACTIONS: [Text; 4] = [
    Text::new("Buy supplies", "Acheter des fournitures"),
    Text::new("Brew and sell", "Préparer et vendre"),
    Text::new("View statistics", "Voir les statistiques"),
    Text::new("Save and quit", "Sauvegarder et quitter"),
];
pub const BALANCE: Text = Text::new("Balance", "Solde");
pub const REPUTATION: Text = Text::new("Reputation", "Réputation");
pub const CUPS_SOLD: Text = Text::new("Cups sold", "Tasses vendues");
pub const UPGRADES: Text = Text::new("Upgrades", "Améliorations");
pub const STATISTICS: Text = Text::new("Statistics", "Statistiques");
pub const INSTALLED: Text = Text::new("Installed", "En place");
pub const ACCEPTED: Text = Text::new("Accepted", "Acceptée");
pub const DUE_TONIGHT: Text = Text::new("Due tonight", "À payer ce soir");
pub const RIVAL: Text = Text::new("Rival", "Concurrent");
pub const BACK: Text = Text::new("Back", "Retour");
pub const DAY_OF: Text = Text::new("Day {}/{}", "Jour {}/{}");
pub const LAST_DAY_WARNING: Text = Text::new(
    "Last day! Leftover stock is worth nothing.",
    "Dernier jour\u{a0}! Le stock invendu sera perdu.",
);

pub fn goal(lang: Lang) -> impl Display {
    let goal = Text::new(
        "Hold {} and a reputation of {} by the end of day {}. Never end a day in debt.",
        "Réunissez {} et {} de réputation d’ici la fin du jour {}, sans jamais finir à découvert.",
    );
    fmt::from_fn(move |out| {
        goal.fill(lang, [&GOAL_BALANCE.shown(lang), &GOAL_REPUTATION, &LAST_DAY]).fmt(out)
    })
}

pub fn bulk_terms(lang: Lang) -> impl Display {
    let [(some, small), (many, large)] = BULK_DISCOUNTS;
    let terms = Text::new("{}% off from {}, {}% from {}", "-{}\u{a0}% dès {}, -{}\u{a0}% dès {}");
    fmt::from_fn(move |out| terms.fill(lang, [&small, &some, &large, &many]).fmt(out))
}

/// Why stock that is not used today would be wasted, if it would.
pub fn waste_warning(business: &Business, lang: Lang) -> Option<impl Display> {
    let percent = business.spoilage_percent();
    let words = match (business.is_last_day(), percent) {
        (true, _) => LAST_DAY_WARNING,
        (false, 0) => return None,
        (false, _) => Text::new(
            "Without a fridge, {}% of the milk turns each night.",
            "Sans frigo, {}\u{a0}% du lait tourne chaque nuit.",
        ),
    };
    Some(fmt::from_fn(move |out| words.fill(lang, [&percent]).fmt(out)))
}

pub fn expected_visitors(business: &Business, lang: Lang) -> impl Display {
    let (words, count) =
        (Text::new("About {} visitors", "Environ {} visiteurs"), business.expected_visitors());
    fmt::from_fn(move |out| words.fill(lang, [&count]).fmt(out))
}

pub fn rival_terms(lang: Lang) -> &'static str {
    lang.pick(
        "The van takes 1% of your visitors for each point of reputation that it has over you.",
        "Le camion prend 1\u{a0}% de vos visiteurs par point de réputation d’avance.",
    )
}

/// The rival's reputation, and what it takes from the day.
pub fn rivalry(rival: Rivalry, lang: Lang) -> impl Display {
    let words = Text::new("{} ({}% visitors)", "{} ({}\u{a0}% de visiteurs)");
    fmt::from_fn(move |out| words.fill(lang, [&rival.reputation, &-(rival.percent_taken as i32)]).fmt(out))
}

/// How long a stock would last, rounded down so that it never promises too much.
pub fn days(days: f64, lang: Lang) -> impl Display {
    let unit = lang.pick("days", if days < 2.0 { "jour" } else { "jours" });
    fmt::from_fn(move |out| match days {
        ..10.0 => write!(out, "{} {unit}", lang.decimal((days * 10.0).floor() / 10.0, 1)),
        _ => write!(out, "{}+ {unit}", days.min(f64::from(LAST_DAY)).floor()),
    })
}

pub fn supply(supply: Supply, lang: Lang) -> &'static str {
    lang.pick(["Coffee", "Milk", "Sugar"], ["Café", "Lait", "Sucre"])[supply as usize]
}

/// The name of a supply inside a sentence.
pub fn some_supply(supply: Supply, lang: Lang) -> &'static str {
    lang.pick(["coffee", "milk", "sugar"], ["café", "lait", "sucre"])[supply as usize]
}

pub fn drink(drink: Drink, lang: Lang) -> &'static str {
    lang.pick(["Espresso", "Double", "Latte", "Frappé"], ["Express", "Double", "Crème", "Frappé"])
        [drink as usize]
}

pub fn weather(weather: Weather, lang: Lang) -> &'static str {
    lang.pick(
        ["Sunny", "Cloudy", "Rainy", "Hot", "Snowy"],
        ["Soleil", "Nuages", "Pluie", "Canicule", "Neige"],
    )[weather as usize]
}

pub fn in_demand(drink: Drink, lang: Lang) -> &'static str {
    match drink {
        Drink::Espresso => lang.pick("espressos are in demand", "l’express a la cote"),
        Drink::Double => lang.pick("doubles are in demand", "le double a la cote"),
        Drink::Latte => lang.pick("lattes are in demand", "le crème a la cote"),
        Drink::Frappe => lang.pick("frappés are in demand", "le frappé a la cote"),
    }
}

pub fn upgrade(upgrade: Upgrade, lang: Lang) -> &'static str {
    match upgrade {
        Upgrade::Fridge => lang.pick("Fridge", "Frigo"),
        Upgrade::Sign => lang.pick("Neon sign", "Enseigne"),
        Upgrade::Piano => "Piano",
        Upgrade::Machine => lang.pick("Big machine", "Percolateur"),
        Upgrade::Terrace => lang.pick("Terrace", "Terrasse"),
    }
}

pub fn benefit(upgrade: Upgrade, lang: Lang) -> impl Display {
    let (words, figure) = match upgrade {
        Upgrade::Fridge => (Text::new("Keeps {} milk fresh", "{} doses de lait au frais"), FRIDGE_SHELF),
        Upgrade::Sign => (Text::new("+{} visitors a day", "+{} visiteurs par jour"), SIGN_VISITORS),
        Upgrade::Piano => {
            (Text::new("+{} reputation a day", "+{} de réputation par jour"), PIANO_POINTS_PER_DAY)
        }
        Upgrade::Machine => {
            (Text::new("{} cups a day, not {}", "{} tasses au lieu de {}"), MACHINE_CUPS_PER_DAY)
        }
        Upgrade::Terrace => (
            Text::new("+{}% visitors when dry", "+{}\u{a0}% de monde s’il fait sec"),
            TERRACE_VISITORS_PERCENT - 100,
        ),
    };
    fmt::from_fn(move |out| words.fill(lang, [&figure, &CUPS_PER_DAY]).fmt(out))
}

/// Every refusal starts with these words.
pub const INVALID: Text =
    Text::new("Invalid input. Please try again.", "Entrée non valide. Veuillez réessayer.");

/// What stood in the way of a deal that made sense.
pub fn cause(refusal: Refusal, lang: Lang) -> Option<impl Display> {
    let cause = fmt::from_fn(move |out| match refusal {
        Refusal::Invalid => Ok(()),
        Refusal::Short(amount) => {
            Text::new("You are {} short.", "Il vous manque {}.").fill(lang, [&amount.shown(lang)]).fmt(out)
        }
        Refusal::NoRoom(it, room) => {
            Text::new("{}: room for only {} more.", "{}\u{a0}: {} de plus au maximum.")
                .fill(lang, [&supply(it, lang), &room])
                .fmt(out)
        }
        Refusal::Lacks(it) => {
            Text::new("Not enough {}.", "Pas assez de {}.").fill(lang, [&some_supply(it, lang)]).fmt(out)
        }
    });
    (refusal != Refusal::Invalid).then_some(cause)
}

pub fn ending(books: &Books, lang: Lang) -> Option<Ending> {
    let (banner, detail) = match books.outcome? {
        Outcome::Won => (
            Text::new("You win!", "Victoire\u{a0}!"),
            Text::new("Your café is the talk of the town.", "Toute la ville parle de votre café."),
        ),
        Outcome::InDebt => (
            Text::new("Bankrupt", "Faillite"),
            Text::new(
                "The till could not cover the day’s costs.",
                "La caisse n’a pas couvert les frais du jour.",
            ),
        ),
        Outcome::OutOfTime => (
            Text::new("Closing time", "On ferme"),
            match books.balance < GOAL_BALANCE {
                true => Text::new(
                    "The month is over, and the till is short.",
                    "Le mois est fini, et le compte n’y est pas.",
                ),
                false => Text::new(
                    "The money is there, but not the name.",
                    "L’argent est là, mais pas la renommée.",
                ),
            },
        ),
    };
    let ending = Ending::new(banner.get(lang))
        .detail(detail.get(lang))
        .figure(lang.pick("Day", "Jour"), books.day)
        .figure(BALANCE.get(lang), books.balance.shown(lang))
        .figure(REPUTATION.get(lang), books.reputation)
        .figure(CUPS_SOLD.get(lang), books.cups_sold);
    Some(ending)
}
