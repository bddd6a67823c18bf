//! What the teacher says of a sheet, and the words of the result screen.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;
use isocade_engine::{TICKS_PER_SECOND, minutes_and_seconds};

use crate::lexicon::Letter;
use crate::rules::{Contest, Feat, Sheet, Verdict};
use crate::{PetitBac, text};

/// What the teacher writes at the foot of a sheet.
pub fn remark(sheet: &Sheet) -> Text {
    match sheet.verdicts().filter(|&verdict| verdict == Verdict::Valid).count() {
        _ if sheet.is_full() => Text::new("Full marks!", "Sans faute\u{a0}!"),
        0 => Text::new("Daydreaming?", "Dans la lune\u{a0}?"),
        1 | 2 => Text::new("Could do better", "Peut mieux faire"),
        3 => Text::new("Halfway there", "Encourageant"),
        4 => Text::new("Good work", "Bon travail"),
        _ => Text::new("So close!", "Presque\u{a0}!"),
    }
}

/// The line under the remark: what a full sheet achieved, or how to do better.
pub fn comment(game: &PetitBac, lang: Lang) -> impl Display {
    let (sheet, letter) = (game.contest.sheet(), game.contest.round.letter);
    let has = |verdict| sheet.verdicts().any(|it| it == verdict);
    let feat = game.show.news.as_ref().filter(|_| game.contest.seat() == 0).map(|news| news.feat);
    let comment = match feat {
        Some(Feat::NewLetter) => Text::new("A gold {} for your ruler!", "Un {} d’or sur votre règle\u{a0}!"),
        Some(Feat::Quickest) => Text::new("Your best time yet: {}", "Nouveau record\u{a0}: {}"),
        Some(Feat::QuickestOfLetter) => {
            Text::new("Best for this letter: {}", "Record de la lettre\u{a0}: {}")
        }
        None if sheet.is_full() && sheet.is_vouched => {
            Text::new("★ Your word: no medal.", "★ Sur parole\u{a0}: sans médaille.")
        }
        None if sheet.is_full() => Text::new("Handed in after {}.", "Copie rendue en {}."),
        None if sheet.marks.iter().flatten().any(|mark| mark.is_misspelt) => {
            Text::new("Mind your spelling.", "Attention à l’orthographe.")
        }
        None if has(Verdict::WrongLetter) => Text::new("Mind the first letter.", "Attention à l’initiale."),
        None if has(Verdict::Empty) => Text::new("A guess costs nothing.", "Essayer ne coûte rien."),
        None => Text::new("A full sheet adds 50.", "Un sans-faute ajoute 50."),
    };
    let time = minutes_and_seconds(sheet.ticks_used / TICKS_PER_SECOND);
    fmt::from_fn(move |out| {
        let detail: &dyn Display = if feat == Some(Feat::NewLetter) { &letter } else { &time };
        comment.fill(lang, [detail]).fmt(out)
    })
}

pub fn ending(game: &PetitBac, lang: Lang) -> Ending {
    const VOUCHED: Text = Text::new("★ With a word that was vouched for.", "★ Avec un mot admis sur parole.");
    const TIE: Text =
        Text::new("Level on points: the quicker pen wins.", "À égalité, la plume la plus rapide l’emporte.");
    const GOAL: Text = Text::new(
        "A faultless sheet turns its letter gold on your ruler.",
        "Chaque sans-faute dore sa lettre sur votre règle.",
    );
    let contest = &game.contest;
    let is_alone = contest.settings.seats() == 1;
    let ending = if is_alone { alone(game, lang) } else { versus(contest, lang) };
    if is_won_on_time(contest) {
        ending.detail(TIE.get(lang))
    } else if contest.is_vouched() {
        ending.detail(VOUCHED.get(lang))
    } else if is_alone && game.show.news.is_some() {
        ending.detail(comment(game, lang))
    } else if is_alone && game.profile.alphabet.count() < Letter::COUNT {
        ending.detail(GOAL.get(lang))
    } else {
        ending
    }
}

fn is_won_on_time(contest: &Contest) -> bool {
    let mut seats = 0..contest.round.sheets.len();
    contest
        .leader()
        .is_some_and(|winner| seats.any(|it| it != winner && contest.total(it) == contest.total(winner)))
}

fn alone(game: &PetitBac, lang: Lang) -> Ending {
    let contest = &game.contest;
    let verdicts = || contest.rounds().flat_map(|round| round.sheets[0].verdicts());
    let valid = verdicts().filter(|&verdict| verdict == Verdict::Valid).count();
    let asked = verdicts().filter(|&verdict| verdict != Verdict::Waived).count();
    let letters: Vec<_> = contest.rounds().map(|round| round.letter.to_string()).collect();
    let (banner, letters_label) = match contest.settings.rounds {
        1 => (remark(contest.sheet()), Text::new("Letter", "Lettre")),
        _ => (Text::new("School’s out!", "L’école est finie\u{a0}!"), Text::new("Letters", "Lettres")),
    };
    let gold = game.profile.alphabet.count();
    Ending::new(banner.get(lang))
        .figure(letters_label.get(lang), letters.join(" "))
        .figure(lang.pick("Words", "Mots"), format_args!("{valid}/{asked}"))
        .figure(text::TIME.get(lang), minutes_and_seconds(contest.seconds_used(0)))
        .figure(lang.pick("Gold letters", "Lettres d’or"), format_args!("{gold}/{}", Letter::COUNT))
}

fn versus(contest: &Contest, lang: Lang) -> Ending {
    let name = |seat| text::seat(contest, seat).get(lang);
    let ending = match contest.leader() {
        None => Ending::new(lang.pick("A draw", "Ex æquo")),
        Some(0) if contest.settings.people == 1 => Ending::new(lang.pick("You win!", "Gagné\u{a0}!")),
        Some(winner) => Ending::new(Text::new("{} wins!", "{} gagne\u{a0}!").fill(lang, [&name(winner)])),
    };
    (0..contest.round.sheets.len())
        .fold(ending, |ending, seat| ending.figure(name(seat), contest.total(seat)))
}
