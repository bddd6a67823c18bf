//! What each event is called, and what it means for the day.

use isocade_engine::prelude::*;

use crate::rules::Event;

pub fn event_title(event: Event, lang: Lang) -> &'static str {
    match event {
        Event::Discount => lang.pick("Supplier’s discount", "Promotion"),
        Event::Crowd => lang.pick("A sudden crowd", "Jour d’affluence"),
        Event::Shortage => lang.pick("Bean shortage", "Pénurie de café"),
        Event::Roadworks => lang.pick("Roadworks", "Travaux"),
        Event::Heatwave => lang.pick("Heatwave", "Coup de chaud"),
        Event::ColdSnap => lang.pick("Cold snap", "Coup de froid"),
        Event::Mice => lang.pick("Mice!", "Des souris\u{a0}!"),
        Event::Critic => lang.pick("The critic", "Le critique"),
        Event::Farmer => lang.pick("A kind farmer", "Cadeau de la ferme"),
        Event::Musician => lang.pick("An accordionist", "Un accordéoniste"),
        Event::StrayCat => lang.pick("A stray cat", "Un chat perdu"),
        Event::Breakdown => lang.pick("Breakdown", "La panne"),
        Event::Wholesale => lang.pick("A job lot", "Une affaire"),
        Event::Wedding => lang.pick("A wedding", "Un mariage"),
        Event::Advert => lang.pick("The local paper", "La gazette"),
    }
}

/// What bears on the day's order, in a few words that follow the title.
pub fn event_gist(event: Event, is_accepted: bool, lang: Lang) -> &'static str {
    match event {
        Event::Discount => lang.pick("everything is 30% off", "tout est à -30\u{a0}%"),
        Event::Crowd => lang.pick("60% more visitors", "60\u{a0}% de visiteurs en plus"),
        Event::Shortage => lang.pick("coffee costs double", "son prix a doublé"),
        Event::Roadworks => lang.pick("a third fewer visitors", "un tiers de visiteurs en moins"),
        Event::Heatwave => lang.pick("frappés need sugar and milk", "prévoyez du sucre et du lait"),
        Event::ColdSnap => lang.pick("lattes need milk", "prévoyez du lait"),
        Event::Mice => lang.pick("check the sugar", "vérifiez le sucre"),
        Event::Critic => lang.pick("turn nobody away", "servez tout le monde"),
        Event::Farmer => lang.pick("30 milk for nothing", "30 doses de lait"),
        _ if is_accepted => lang.pick("offer accepted", "offre acceptée"),
        Event::Musician => lang.pick("25% more visitors if hired", "25\u{a0}% de monde en plus s’il joue"),
        Event::Breakdown => lang.pick("half speed until repaired", "deux fois moins de tasses"),
        Event::Wholesale => lang.pick("150 cheap coffee on offer", "150 doses de café à saisir"),
        Event::Wedding => lang.pick("40 coffee, 20 milk, 20 sugar", "40 de café, 20 de lait, 20 de sucre"),
        Event::StrayCat | Event::Advert => lang.pick("an offer is waiting", "une offre vous attend"),
    }
}

/// The price of an offer is not told here: it goes on the button, or in the menu.
pub fn event_story(event: Event, has_cat: bool, lang: Lang) -> &'static str {
    match event {
        Event::Discount => lang.pick(
            "Your supplier is clearing the warehouse. Everything is 30% off, today only.",
            "Votre fournisseur vide son entrepôt\u{a0}: tout est à -30\u{a0}%, aujourd’hui seulement.",
        ),
        Event::Crowd => lang.pick(
            "A street party! Expect 60% more visitors, and stock up for them.",
            "C’est la fête du quartier\u{a0}! Prévoyez 60\u{a0}% de visiteurs en plus.",
        ),
        Event::Shortage => lang.pick(
            "The boat is stuck in port. Coffee costs double today.",
            "Le cargo est bloqué au port. Le café coûte le double aujourd’hui.",
        ),
        Event::Roadworks => lang.pick(
            "They are digging up the street. A third of your visitors stay away.",
            "La rue est éventrée. Un visiteur sur trois passera son chemin.",
        ),
        Event::Heatwave => lang.pick(
            "Everyone wants a frappé. You will need plenty of sugar and milk.",
            "Tout le monde veut un frappé. Il faudra beaucoup de sucre et de lait.",
        ),
        Event::ColdSnap => lang.pick(
            "Snow! Cold hands want lattes, so mind the milk.",
            "Il neige\u{a0}! Tout le monde veut un crème. Surveillez le lait.",
        ),
        Event::Mice if has_cat => lang.pick(
            "They came for the sugar, and met the cat. Not a lump is missing.",
            "Elles venaient pour le sucre, mais le chat veillait. Il ne manque rien.",
        ),
        Event::Mice => lang.pick(
            "They came in the night, and ate half of your sugar.",
            "Elles sont passées cette nuit et ont grignoté la moitié du sucre.",
        ),
        Event::Critic => lang.pick(
            "Turn nobody away today for +6 reputation. Otherwise you lose 6.",
            "Servez tout le monde et gagnez 6 de réputation. Sinon, vous en perdez 6.",
        ),
        Event::Farmer => lang.pick(
            "The cows have outdone themselves. Here is 30 milk, for nothing.",
            "Les vaches se sont surpassées. Voici 30 doses de lait, offertes.",
        ),
        Event::Musician => lang.pick(
            "Hire him for the day: 25% more visitors and +3 reputation.",
            "Engagez-le\u{a0}: 25\u{a0}% de visiteurs en plus et +3 de réputation.",
        ),
        Event::StrayCat => lang.pick(
            "Take her in: +3 reputation, and no mouse will dare.",
            "Adoptez-le\u{a0}: +3 de réputation, et gare aux souris.",
        ),
        Event::Breakdown => lang.pick(
            "Pay for a repair, or the machine runs at half speed today.",
            "Sans réparation, la machine ira deux fois moins vite aujourd’hui.",
        ),
        Event::Wholesale => lang.pick(
            "A roaster has 150 coffee to spare, at two thirds of the usual price.",
            "Un torréfacteur cède 150 doses de café aux deux tiers du prix.",
        ),
        Event::Wedding => lang.pick(
            "They will pay well for 40 coffee, 20 milk and 20 sugar.",
            "La noce achète 40 doses de café, 20 de lait et 20 de sucre.",
        ),
        Event::Advert => lang.pick(
            "An advert on the front page would bring +7 reputation.",
            "Un encart en première page vaudrait +7 de réputation.",
        ),
    }
}
