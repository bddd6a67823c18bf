//! The lists and the matcher.

use std::collections::BTreeSet;

use isocade_bac::lexicon::Category::{self, Animal, Country, Job, Name, Object, Produce};
use isocade_bac::lexicon::{LONGEST_ANSWER, accepts, words};
use isocade_engine::Lang::{En, Fr};
use isocade_engine::prelude::*;

use crate::{hand_in, stamped};

fn lists() -> impl Iterator<Item = (Lang, Category)> {
    Lang::ALL.into_iter().flat_map(|lang| Category::ALL.map(|category| (lang, category)))
}

#[test]
fn everyday_answers_are_accepted() {
    for (lang, file) in [(En, include_str!("../answers/en.tsv")), (Fr, include_str!("../answers/fr.tsv"))] {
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

/// Each case has several answers, parted by commas.
#[track_caller]
fn assert_judged(is_accepted: bool, cases: &[(Lang, Category, &str)]) {
    for &(lang, category, list) in cases {
        let wrong: Vec<_> = list.split(',').filter(|it| accepts(lang, category, it) != is_accepted).collect();
        assert!(wrong.is_empty(), "{lang:?} {category:?}: {wrong:?}");
    }
}

#[test]
fn the_form_of_a_word_does_not_matter() {
    let cases = [
        (Fr, Country, "ETATS UNIS,les États-Unis,etatsunis,USA,Angleterre"),
        (Fr, Country, "cote d'ivoire,la Côte d’Ivoire,Bre\u{301}sil,Ste Lucie"),
        (Fr, Animal, "bœuf,boeufs,chevaux,hiboux,chauves-souris,lionnes,chatte"),
        (Fr, Animal, "l'âne,lʼours,  un   chat 🐱,étoiles de mer"),
        (Fr, Name, "jean pierre,HELENE,Zoe,laetitia"),
        (Fr, Object, "couteaux,des ciseaux,ciseau,brosses à dents,tire-bouchons,bocaux"),
        (Fr, Job, "boulangère,actrices,coiffeuse,pharmacienne,députée,avocate,professeure"),
        (Fr, Job, "assistantes sociales"),
        (Fr, Produce, "choux-fleurs,pommes de terre,de la rhubarbe,de l’ail,poireaux,noix"),
        (En, Country, "the U.S.A.,UK,St. Lucia,Trinidad & Tobago,newzealand"),
        (En, Animal, "wolves,mice,geese,foxes,butterflies,an ox,oxen,octopi,guinea-pigs"),
        (En, Object, "knives,tooth brushes,a T shirt,shelves,batteries"),
        (En, Job, "policemen,policewoman,actresses,waitress,bus drivers"),
        (En, Produce, "tomatoes,cherries,sweet potatoes,peaches"),
        // Varieties and variants.
        (Fr, Animal, "berger malinois,oiseau lyre"),
        (Fr, Object, "zappette,zapette,jerrycan,cahier de texte,pot de fleur"),
        (Fr, Job, "poétesse,assistante de vie,streameuse"),
        (Fr, Produce, "asperges vertes,melon charentais,salade romaine,piment rouge"),
    ];
    assert_judged(true, &cases);
}

#[test]
fn near_misses_and_other_categories_are_refused() {
    let cases = [
        (Fr, Country, "Paris,Frances,Philippine,Franc,la,,🇫🇷"),
        (Fr, Animal, "loupe,verre,chatss,cha,chat chien,ch4t,chatж,table,lechat,chat de table"),
        (Fr, Object, "niche de blorg,chien de niche,niche de,fraise des bois"),
        (Fr, Job, "dentistee,boulangerie,chat"),
        (Fr, Produce, "anana,pomm,fromage"),
        (En, Animal, "cates,doge,chien,apple"),
        (En, Object, "glas,France"),
        (En, Name, "Table,Johnss,Billy Table,Billy Bob Joe"),
    ];
    assert_judged(false, &cases);
}

#[test]
fn listed_words_make_double_names_and_narrow_a_french_object_or_job() {
    let cases = [
        (Fr, Name, "Jean-Kévin,marie lou"),
        (Fr, Object, "niche de chien,une cage à perroquets"),
        (Fr, Job, "éleveuse de lamas"),
    ];
    assert_judged(true, &cases);
    let play = hand_in("lang fr\nset letter=N", ["", "", "", "la niche du chien", "éleveur de lamas", ""]);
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
fn a_tolerated_word_scores_but_is_never_suggested_nor_is_an_english_spelling() {
    assert_eq!(hand_in("lang fr\nset letter=B", ["", "", "", "bagnole", "", ""]).score(), 10);
    let mut play = stamped("lang fr\nset letter=B", ["", "", "", "bagnolle", "", ""]);
    assert!(play.says("Mot inconnu") && !play.says("bagnole"));
    stamped("lang fr\nset letter=J", ["", "jerboaa", "", "", "", ""]).assert_says("Mot inconnu");
}
