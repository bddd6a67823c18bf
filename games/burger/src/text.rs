//! Every word of the game, in both languages.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;

use crate::rules::tuning::*;
use crate::rules::{
    Business, Crop, Dollars, Goal, Measure, Purchase, Refusal, Role, Rush, Stage, Standing, Trouble,
};
use crate::show::Notice;
use crate::widgets::Tab;

pub const DAYS: Text = Text::new("Days", "Jours");
pub const GOALS: Text = Text::new("Goals", "Objectifs");
pub const CASH: Text = Text::new("Cash", "Caisse");
pub const BEST_DAY: Text = Text::new("Best day", "Meilleur jour");
pub const KEEP_PLAYING: Text = Text::new("Keep playing", "Continuer");
pub const RETIRE: Text = Text::new("Retire", "Prendre sa retraite");
pub const RETIRE_QUESTION: Text = Text::new("Hang up the apron?", "Rendre son tablier\u{a0}?");
pub const RETIRE_DETAIL: Text =
    Text::new("The game ends here, with a score of {}.", "La partie s’arrête ici, sur un score de {}.");
pub const HIRE: Text = Text::new("Hire", "Recruter");
pub const UPGRADE: Text = Text::new("Upgrade", "Équiper");
pub const MAXED: Text = Text::same("Max");
pub const BILL: Text = Text::new("Bills {}", "Frais {}");
pub const WAGE_LINE: Text = Text::new("Wage: {} a day", "Salaire\u{a0}: {}/jour");
pub const ENDLESS: Text = Text::new("Endless: outlast the rent", "Sans fin\u{a0}: tenez face au loyer");
pub const PROFIT: Text = Text::new("Daily profit", "Bénéfice par jour");
pub const NO_BOOKS: Text =
    Text::new("The first day is not over yet.", "La première journée n’est pas finie.");
pub const CAPACITY: Text = Text::new("Burgers a minute", "Burgers par minute");
pub const DUE: Text = Text::new("Day {}: rent {}, wages {}", "Jour {}\u{a0}: loyer {}, salaires {}");
pub const NEXT_RENT: Text = Text::new("Tomorrow’s rent: {}", "Loyer de demain\u{a0}: {}");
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
        Tab::Upgrades => Text::new("Upgrades", "Équipement"),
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
        Stage::Customers => Text::new("Demand", "Clients"),
    }
}

pub fn advice(bottleneck: Stage) -> Text {
    match bottleneck {
        Stage::Fields => Text::new(
            "Bottleneck: the fields grow too little.",
            "Point faible\u{a0}: les champs donnent trop peu.",
        ),
        Stage::Pens => Text::new(
            "Bottleneck: the pens raise too few cows.",
            "Point faible\u{a0}: le troupeau est trop petit.",
        ),
        Stage::Factory => Text::new(
            "Bottleneck: the factory needs speed.",
            "Point faible\u{a0}: l’usine manque de cadence.",
        ),
        Stage::Kitchen => Text::new(
            "Bottleneck: the kitchen needs a cook or speed.",
            "Point faible\u{a0}: la cuisine manque de bras ou de cadence.",
        ),
        Stage::Customers => Text::new(
            "Bottleneck: too few customers come.",
            "Point faible\u{a0}: les clients sont trop rares.",
        ),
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
        Purchase::Lamps => ["Heat lamps", "Chauffe-plat", "Stock more burgers", "Plus de stock"],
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
        (Measure::Adverts, _) => ["Upgrade: buy adverts", "Équipez-vous\u{a0}: la publicité"],
        (Measure::Trades, 1) => ["Hire someone", "Recrutez quelqu’un"],
        (Measure::Trades, _) => ["Hire all three kinds of staff", "Recrutez dans les trois métiers"],
        (Measure::Plots, _) => ["Own {} plots", "Possédez {} parcelles"],
        (Measure::Pens, _) => ["Own {} pens", "Possédez {} enclos"],
        (Measure::Stars, _) => ["Serve everyone: earn {} stars", "Servez vite\u{a0}: {} étoiles"],
        (Measure::Money, _) => ["Save up ${}", "Épargnez {}\u{a0}$"],
    };
    fmt::from_fn(move |out| {
        Text::new(english, french).fill(lang, [&lang.number(goal.target.into())]).fmt(out)
    })
}

pub fn rush(phase: Rush) -> Text {
    match phase {
        Rush::Coming => Text::new("Rush soon", "Ruée en vue"),
        Rush::On => Text::new("Rush hour", "Ruée"),
    }
}

pub fn trouble(trouble: Trouble) -> Text {
    match trouble {
        Trouble::Crows(_) => Text::new("Crows", "Corbeaux"),
        Trouble::Jam => Text::new("Breakdown", "Panne"),
        Trouble::Drought => Text::new("Drought", "Sécheresse"),
    }
}

fn refusal(refusal: Refusal) -> [&'static str; 2] {
    match refusal {
        Refusal::Money { .. } => ["Not enough money: it costs {}.", "Pas assez d’argent\u{a0}: il faut {}."],
        Refusal::Grain => {
            ["Not enough grain: a calf takes {}.", "Pas assez de grain\u{a0}: un veau en demande {}."]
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
        Notice::Billed(_) => ["Rent and wages paid: {}", "Loyer et salaires payés\u{a0}: {}"],
        Notice::Short(_) => {
            ["Bills are due, and you are {} short!", "L’échéance approche\u{a0}: il manque {}\u{a0}!"]
        }
        Notice::Reward(_) => ["Goal met! Reward: {}", "Objectif atteint\u{a0}! Prime\u{a0}: {}"],
        Notice::Seed(Crop::Wheat) => {
            ["Wheat: {} grain, fast. +1 after soy.", "Blé\u{a0}: {} grains, rapide. +1 après du soja."]
        }
        Notice::Seed(Crop::Soy) => {
            ["Soy: {} grain, slow. +1 after wheat.", "Soja\u{a0}: {} grains, lent. +1 après du blé."]
        }
        Notice::Rush(Rush::Coming) => {
            ["Rush hour is coming. Stock up!", "L’heure de pointe approche. Faites du stock\u{a0}!"]
        }
        Notice::Rush(Rush::On) => {
            ["Rush hour: twice the customers!", "C’est la ruée\u{a0}: deux fois plus de clients\u{a0}!"]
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
        Notice::Factory => ["One cow makes {} burgers.", "Une vache donne {} burgers."],
        Notice::Restaurant => [
            "Good service earns stars, and stars bring customers.",
            "Un bon service vaut des étoiles, donc des clients.",
        ],
    };
    fmt::from_fn(move |out| {
        let mut say = |value: &dyn Display| Text::new(english, french).fill(lang, [value]).fmt(out);
        match notice {
            Notice::Refused(Refusal::Money { price: amount })
            | Notice::Billed(amount)
            | Notice::Short(amount)
            | Notice::Reward(amount) => say(&dollars(amount, lang)),
            Notice::Refused(Refusal::Grain) => say(&CALF_GRAIN),
            Notice::Bought(bought) => say(&purchase(bought).1.get(lang)),
            Notice::Seed(crop) => say(&crop.grain()),
            Notice::Factory => say(&business.patties_per_slab()),
            _ => say(&""),
        }
    })
}

/// The result screen's banner and its sentence, once the business has closed.
pub fn ending(standing: Standing) -> Option<(Text, Text)> {
    let [banner, titre, detail, phrase] = match standing {
        Standing::Trading => return None,
        Standing::Won => [
            "Tycoon!",
            "Magnat\u{a0}!",
            "Every goal is met. How long can you outlast the rent?",
            "Tout est accompli. Tiendrez-vous face au loyer\u{a0}?",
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
    Some((Text::new(banner, titre), Text::new(detail, phrase)))
}
