//! Every word of the game, in both languages.

mod advice;
mod news;

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

pub use self::advice::{advice, holdup, lesson, summons};
pub use self::news::{ending, notice};
use crate::rules::{Crop, Dollars, Goal, Measure, Purchase, Role, Rush, Stage, Trouble};
use crate::widgets::Tab;

pub const TIME: Text = Text::new("Time", "Durée");
pub const GOALS: Text = Text::new("Goals", "Objectifs");
pub const CASH: Text = Text::new("Cash", "Caisse");
pub const WALKOUTS: Text = Text::new("Walkouts", "Clients perdus");
pub const KEEP_PLAYING: Text = Text::new("Keep playing", "Continuer");
pub const RETIRE: Text = Text::new("Retire", "Prendre sa retraite");
pub const RETIRE_QUESTION: Text = Text::new("Hang up the apron?", "Rendre votre tablier\u{a0}?");
pub const RETIRE_DETAIL: Text =
    Text::new("The game ends here, with a score of {}.", "La partie s’arrête ici, sur un score de {}.");
pub const HIRE: Text = Text::new("Hire", "Recruter");
pub const UPGRADE: Text = Text::new("Upgrade", "Acheter");
pub const MAXED: Text = Text::same("Max");
pub const SOLD: Text = Text::new("Sold", "Vendus");
pub const BILL: Text = Text::new("Bills {}", "Frais {}");
pub const SHORT: Text =
    Text::new("{} short: bankrupt in {}\u{a0}s!", "Il manque {}\u{a0}: faillite dans {}\u{a0}s\u{a0}!");
pub const WAGE_LINE: Text = Text::new("then {} a day", "puis {} par jour");
pub const ENDLESS: Text = Text::new("Endless: outlast the rent", "Sans fin\u{a0}: résistez au loyer");
pub const PROFIT: Text = Text::new("Daily profit", "Bénéfice par jour");
pub const NO_BOOKS: Text =
    Text::new("The first day is not over yet.", "La première journée n’est pas terminée.");
pub const CAPACITY: Text = Text::new("Burgers a minute", "Burgers par minute");
pub const DUE: Text = Text::new("Day {}: rent {}, wages {}", "Jour {}\u{a0}: loyer {}, salaires {}");
pub const NEXT_RENT: Text = Text::new("Tomorrow’s rent: {}", "Loyer de demain\u{a0}: {}");
pub const GOLD_PACE: Text = Text::new("Gold medal: win by day {}", "Médaille d’or\u{a0}: gagnez en {} jours");
pub const BUS_WAITS: Text = Text::new("Bus party", "Car à l’arrêt");
pub const BUS_SERVED: Text = Text::new("Bus {}/{}", "Car {}/{}");
pub const CLOSED: Text = Text::new("CLOSED", "FERMÉ");

/// `$15` or `15 $`.
pub fn dollars(amount: Dollars, lang: Lang) -> impl Display {
    fmt::from_fn(move |out| {
        let (sign, digits) = (if amount < 0 { "-" } else { "" }, lang.number(amount.abs()));
        match lang {
            Lang::En => write!(out, "{sign}${digits}"),
            Lang::Fr => write!(out, "{sign}{digits}\u{a0}$"),
        }
    })
}

pub fn tab(tab: Tab) -> Text {
    match tab {
        Tab::Staff => Text::new("Staff", "Personnel"),
        Tab::Upgrades => Text::new("Upgrades", "Achats"),
        Tab::Books | Tab::Retire => Text::new("Books", "Comptes"),
    }
}

pub fn crop(crop: Crop) -> Text {
    if crop == Crop::Wheat { Text::new("Wheat", "Blé") } else { Text::new("Soy", "Soja") }
}

pub fn stage(stage: Stage) -> Text {
    match stage {
        Stage::Fields => Text::new("Fields", "Champs"),
        Stage::Pens => Text::new("Pens", "Enclos"),
        Stage::Factory => Text::new("Factory", "Usine"),
        Stage::Kitchen => Text::new("Kitchen", "Cuisine"),
        Stage::Customers => Text::new("Demand", "Clientèle"),
    }
}

/// Its name, and what it does.
pub fn purchase(purchase: Purchase) -> (Text, Text) {
    let [name, nom, effect, effet] = match purchase {
        Purchase::Hire(Role::Farmer) => [
            "Farmer",
            "Fermier",
            "Sows, harvests and shoos the crows",
            "Sème, récolte et chasse les corbeaux",
        ],
        Purchase::Hire(Role::Rancher) => [
            "Rancher",
            "Vachère",
            "Rears calves and sends off the cows",
            "Élève les veaux, expédie les vaches",
        ],
        Purchase::Hire(Role::Cook) => ["Cook", "Cuistot", "Works one more grill", "Tient un gril de plus"],
        Purchase::Plot => ["New plot", "Parcelle", "One more field", "Un champ de plus"],
        Purchase::Irrigation => ["Sprinklers", "Arrosage", "Crops 25% faster", "Pousse +25\u{202f}%"],
        Purchase::Pen => ["New pen", "Enclos", "Three more cows", "Trois vaches de plus"],
        Purchase::Feed => ["Rich feed", "Fourrage", "Cows 25% faster", "Croissance +25\u{202f}%"],
        Purchase::Speed => ["Speed", "Cadence", "Factory and grills +30%", "Usine et grils +30\u{202f}%"],
        Purchase::Slicer => ["Slicer", "Trancheuse", "+1 burger per cow", "+1 burger par vache"],
        Purchase::Adverts => ["Adverts", "Publicité", "More customers", "Plus de clients"],
        Purchase::Lamps => ["Heat lamps", "Chauffe-plat", "Stock more burgers", "Plus de burgers prêts"],
        Purchase::Terrace => ["Terrace", "Terrasse", "Patience +10 s", "Patience +10\u{a0}s"],
    };
    (Text::new(name, nom), Text::new(effect, effet))
}

pub fn goal(goal: Goal, lang: Lang) -> impl Display {
    let [english, french] = match (goal.measure, goal.target) {
        (Measure::Sown, _) => ["Sow both plots", "Semez les deux parcelles"],
        (Measure::Harvested, _) => ["Harvest {} grain", "Récoltez {} grains"],
        (Measure::Reared, _) => ["Rear a calf in the pen", "Mettez un veau dans l’enclos"],
        (Measure::Shipped, _) => ["Send a grown cow to the factory", "Expédiez une vache adulte"],
        (Measure::Sold, _) => ["Sell {} burgers", "Vendez {} burgers"],
        (Measure::SoldToday, _) => ["Sell {} burgers in a day", "Vendez {} burgers en un jour"],
        (Measure::Speed, _) => ["Buy more speed", "Augmentez la cadence"],
        (Measure::Adverts, _) => ["Buy adverts", "Faites de la publicité"],
        (Measure::Trades, 1) => ["Hire someone", "Recrutez quelqu’un"],
        (Measure::Trades, _) => ["Hire all three kinds of staff", "Recrutez un employé par métier"],
        (Measure::Plots, _) => ["Own {} plots", "Cultivez {} parcelles"],
        (Measure::Pens, _) => ["Own {} pens", "Passez à {} enclos"],
        (Measure::Stars, _) => ["Serve everyone to earn {} stars", "Servez vite pour avoir {} étoiles"],
        (Measure::Money, _) => ["Save up ${}", "Économisez {}\u{a0}$"],
    };
    fmt::from_fn(move |out| {
        Text::new(english, french).fill(lang, [&lang.number(goal.target.into())]).fmt(out)
    })
}

pub fn rush(phase: Rush) -> Text {
    match phase {
        Rush::Coming => Text::new("Rush soon", "Ça va chauffer"),
        Rush::On => Text::new("Rush hour", "Coup de feu"),
    }
}

pub fn trouble(trouble: Trouble) -> Text {
    match trouble {
        Trouble::Crows(_) => Text::new("Crows", "Corbeaux"),
        Trouble::Jam => Text::new("Breakdown", "Panne"),
        Trouble::Drought => Text::new("Drought", "Sécheresse"),
    }
}
