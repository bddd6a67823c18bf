//! The lists and the matcher.

use std::collections::BTreeSet;

use isocade_bac::lexicon::Category::{self, Animal, Country, Job, Name, Object, Produce};
use isocade_bac::lexicon::{LONGEST_ANSWER, accepts, words};
use isocade_engine::prelude::*;

fn lists() -> impl Iterator<Item = (Lang, Category)> {
    Lang::ALL.into_iter().flat_map(|lang| Category::ALL.map(|category| (lang, category)))
}

#[test]
fn everyday_answers_are_accepted() {
    for (lang, file) in
        [(Lang::En, include_str!("../answers/en.tsv")), (Lang::Fr, include_str!("../answers/fr.tsv"))]
    {
        let lines: Vec<_> = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        let is_refused = |line: &&&str| {
            let (category, answer) = line.split_once('\t').expect(line);
            !accepts(lang, category.parse().unwrap(), answer)
        };
        let refused: Vec<_> = lines.iter().filter(is_refused).collect();
        assert!(lines.len() >= 200 && refused.is_empty(), "{} lines; refused: {refused:?}", lines.len());
    }
}

#[test]
fn the_lists_are_long_enough() {
    for (lang, category) in lists() {
        let count = words(lang, category).map(str::to_lowercase).collect::<BTreeSet<_>>().len();
        let least = [195, 800, 2500, 2000, 800, 250][category as usize];
        assert!(count >= least, "{lang:?} {category:?} has {count}");
    }
}

#[test]
fn every_entry_can_be_typed_and_is_accepted() {
    for (lang, category) in lists() {
        let is_sound = |word: &str| {
            let can_type =
                word.chars().count() <= LONGEST_ANSWER && word.chars().all(|it| Face::Heading.has_glyph(it));
            can_type && accepts(lang, category, word)
        };
        let faulty: Vec<_> = words(lang, category).filter(|word| !is_sound(word)).collect();
        assert!(faulty.is_empty(), "{lang:?} {category:?}: {faulty:?}");
    }
}

#[track_caller]
fn assert_judged(lang: Lang, is_accepted: bool, cases: &[(Category, &str)]) {
    let answers =
        cases.iter().flat_map(|&(category, list)| list.split(',').map(move |answer| (category, answer)));
    let wrong: Vec<_> =
        answers.filter(|&(category, answer)| accepts(lang, category, answer) != is_accepted).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn the_form_of_a_french_word_does_not_matter() {
    let cases = [
        (
            Country,
            "ETATS UNIS,les États-Unis,etatsunis,USA,Angleterre,cote d'ivoire,la Côte d’Ivoire,Bre\u{301}sil,Ste Lucie",
        ),
        (
            Animal,
            "bœuf,boeufs,chevaux,hiboux,chauves-souris,lionnes,chatte,l'âne,lʼours,  un   chat 🐱,étoiles de mer",
        ),
        (Name, "jean pierre,HELENE,Zoe,laetitia"),
        (Object, "couteaux,des ciseaux,ciseau,brosses à dents,tire-bouchons,bocaux"),
        (Job, "boulangère,actrices,coiffeuse,pharmacienne,députée,avocate,professeure,assistantes sociales"),
        (Produce, "choux-fleurs,pommes de terre,de la rhubarbe,de l’ail,poireaux,noix"),
    ];
    assert_judged(Lang::Fr, true, &cases);
}

#[test]
fn the_form_of_an_english_word_does_not_matter() {
    let cases = [
        (Country, "the U.S.A.,UK,St. Lucia,Trinidad & Tobago,newzealand"),
        (Animal, "wolves,mice,geese,foxes,butterflies,an ox,oxen,octopi,guinea-pigs"),
        (Object, "knives,tooth brushes,a T shirt,shelves,batteries"),
        (Job, "policemen,policewoman,actresses,waitress,bus drivers"),
        (Produce, "tomatoes,cherries,sweet potatoes,peaches"),
    ];
    assert_judged(Lang::En, true, &cases);
}

#[test]
fn near_misses_and_other_categories_are_refused() {
    let french = [
        (Country, "Paris,Frances,Philippine,Franc,la,,🇫🇷"),
        (Animal, "loupe,verre,chatss,cha,chat chien,ch4t,chatж,table,lechat"),
        (Job, "dentistee,boulangerie,chat"),
        (Produce, "anana,pomm,fromage"),
    ];
    assert_judged(Lang::Fr, false, &french);
    assert_judged(
        Lang::En,
        false,
        &[(Animal, "cates,doge,chien,apple"), (Object, "glas,France"), (Name, "Table,Johnss")],
    );
}

#[test]
fn a_listed_word_may_narrow_a_french_object_or_job() {
    assert_judged(
        Lang::Fr,
        true,
        &[(Object, "niche de chien,une cage à perroquets"), (Job, "éleveuse de lamas")],
    );
    assert_judged(
        Lang::Fr,
        false,
        &[(Object, "niche de blorg,chien de niche,niche de,fraise des bois"), (Animal, "chat de table")],
    );
    let play =
        crate::hand_in("lang fr\nset letter=N", ["", "", "", "la niche du chien", "éleveur de lamas", ""]);
    assert_eq!(play.score(), 10);
}

#[test]
fn gibberish_is_refused() {
    let mut random = Random::new(0, "gibberish");
    for (lang, category) in lists() {
        for _ in 0..300 {
            let word: String =
                (0..random.int(6, 10)).map(|_| char::from(b'a' + random.below(26) as u8)).collect();
            assert!(!accepts(lang, category, &word), "{word}");
        }
    }
}

#[test]
fn two_first_names_make_one() {
    assert_judged(Lang::Fr, true, &[(Name, "Jean-Kévin,marie lou")]);
    assert_judged(Lang::En, false, &[(Name, "Billy Table,Billy Bob Joe")]);
}

#[test]
fn a_tolerated_word_scores_but_is_never_suggested() {
    assert_eq!(crate::hand_in("lang fr\nset letter=B", ["", "", "", "bagnole", "", ""]).score(), 10);
    let mut play = crate::hand_in("lang fr\nset letter=B", ["", "", "", "bagnolle", "", ""]);
    assert!(play.script(crate::STAMPING).says("Mot inconnu") && !play.says("bagnole"));
}

#[test]
fn french_varieties_and_variants_are_accepted() {
    let cases = [
        (Animal, "berger malinois,oiseau lyre"),
        (Object, "zappette,zapette,jerrycan,cahier de texte,pot de fleur"),
        (Job, "poétesse,assistante de vie,streameuse"),
        (Produce, "asperges vertes,melon charentais,salade romaine,piment rouge"),
    ];
    assert_judged(Lang::Fr, true, &cases);
}

#[test]
fn an_english_spelling_is_not_taught_as_french() {
    let mut play = crate::hand_in("lang fr\nset letter=J", ["", "jerboaa", "", "", "", ""]);
    play.script(crate::STAMPING).assert_says("Mot inconnu");
}
