//! What the player reads, as passages that the window and the terminal each set in their own way.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;
use isocade_engine::terminal::Ink;

use crate::figures::Figure;
use crate::gallery::Gallery;
use crate::rules::Run;
use crate::story::{Branch, Change, Condition, Omen, Person, STORY, SceneId};

pub const JOURNAL: Text = Text::same("Journal");
pub const EPILOGUE: Text = Text::new("Epilogue", "Épilogue");
pub const ENDINGS: Text = Text::new("Endings", "Fins");
pub const FOUND: Text = Text::new("Endings found: {} of {}", "Fins découvertes\u{a0}: {} sur {}");
pub const GROUPS: [(Text, &[Figure]); 3] = [
    (Text::new("Skills", "Talents"), &Figure::SKILLS),
    (Text::new("Resources", "Ressources"), &Figure::RESOURCES),
    (Text::new("Reputation", "Réputation"), &Figure::REPUTATIONS),
];
pub const LABELLED: Text = Text::new("{}: {}", "{}\u{a0}: {}");
const PARAGRAPH_BYTES: usize = 150;
const ACT: Text = Text::new("Act {}: {}", "Acte {}\u{a0}: {}");

/// Where passages go. [`Ink::Title`] starts a section.
pub trait Sink {
    fn passage(&mut self, ink: Ink, text: impl Display);

    /// A paragraph of a scene.
    fn prose(&mut self, text: &str);

    /// A few words on a gain or a loss.
    fn tag(&mut self, omen: Omen, text: impl Display);

    /// A paragraph on what became of `person`.
    fn sequel(&mut self, person: Person, text: &str);

    /// A row of figures and their values.
    fn figures(&mut self, figures: &[Figure], run: &Run, lang: Lang);
}

/// What came of the last choice.
pub fn outcome(run: &Run, lang: Lang, sink: &mut impl Sink) {
    let Some(step) = run.trail.last() else { return };
    if let Some(check) = &step.branch().check {
        let (omen, verdict) = match step.failed {
            true => (Omen::Bad, lang.pick("failure", "échec")),
            false => (Omen::Good, lang.pick("success", "réussite")),
        };
        sink.tag(omen, LABELLED.fill(lang, [&check.skill.name().get(lang), &verdict]));
    }
    sink.passage(Ink::Own, step.outcome().prose.get(lang));
    for &made in &run.changes {
        sink.tag(made.omen(), change(made, lang));
    }
}

pub fn scene(run: &Run, lang: Lang, sink: &mut impl Sink) {
    let previous_act = run.trail.last().and_then(|step| act_of(step.scene));
    if let Some(act) = act_of(run.scene).filter(|&act| previous_act.is_some_and(|previous| previous != act)) {
        sink.passage(Ink::Notice, act_title(act, lang));
    }
    sink.passage(Ink::Title, run.scene.title.get(lang));
    sink.prose(run.scene.prose.get(lang));
    for (_, recall) in run.scene.recalls.iter().filter(|(condition, _)| run.holds(*condition)) {
        sink.prose(recall.get(lang));
    }
    if run.trail.is_empty() {
        figures(run, lang, sink);
    }
}

pub fn epilogue(run: &Run, lang: Lang, sink: &mut impl Sink) {
    sink.passage(Ink::Title, EPILOGUE.get(lang));
    for (person, sequel) in run.epilogue() {
        sink.sequel(person, sequel.get(lang));
    }
}

/// One line for each group of figures.
pub fn figures(run: &Run, lang: Lang, sink: &mut impl Sink) {
    for (_, group) in GROUPS {
        sink.figures(group, run, lang);
    }
}

/// The first paragraph of `prose`. One ends between sentences, where narration gives way to speech for the
/// first time, or else after [`PARAGRAPH_BYTES`] outside speech.
pub fn paragraph(prose: &str) -> &str {
    let (mut is_speech, mut has_speech) = (false, false);
    for (index, letter) in prose.char_indices() {
        is_speech = matches!(letter, '“' | '«') || is_speech && !matches!(letter, '”' | '»');
        has_speech |= is_speech;
        let (head, rest) = prose.split_at(index);
        if letter == ' '
            && !is_speech
            && head.trim_end_matches(['”', '»', '\u{a0}']).ends_with(['.', '?', '!'])
        {
            let is_long = index >= PARAGRAPH_BYTES && rest.len() >= PARAGRAPH_BYTES / 2;
            let opens_sentence = rest[1..].starts_with(char::is_uppercase) && !head.ends_with(['”', '»']);
            if !has_speech && rest[1..].starts_with(['“', '«']) || is_long && opens_sentence {
                return &prose[..=index];
            }
        }
    }
    prose
}

/// What the story remembers, and then every choice so far, the latest first.
pub fn journal(run: &Run, lang: Lang, sink: &mut impl Sink) {
    sink.passage(Ink::Title, JOURNAL.get(lang));
    if run.trail.is_empty() {
        sink.passage(Ink::Plain, lang.pick("The pages are still blank.", "Les pages sont encore blanches."));
    }
    deeds(run, lang, sink);
    for step in run.trail.iter().rev() {
        sink.passage(Ink::Title, step.scene.title.get(lang));
        sink.passage(Ink::Notice, step.branch().label.get(lang));
        sink.passage(Ink::Own, step.outcome().prose.get(lang));
    }
}

fn deeds(run: &Run, lang: Lang, sink: &mut impl Sink) {
    for deed in &run.deeds {
        sink.tag(if deed.is_stain { Omen::Bad } else { Omen::Good }, deed.name.get(lang));
    }
}

/// How an ended run is judged, and what it leaves in the journal.
pub fn reckoning(run: &Run, lang: Lang, sink: &mut impl Sink) {
    sink.passage(Ink::Title, verdict(run.scene, lang));
    deeds(run, lang, sink);
}

fn act_of(scene: SceneId) -> Option<usize> {
    STORY.first_stop(scene.pool).map(|stop| STORY.route[stop].act)
}

fn act_title(act: usize, lang: Lang) -> impl Display {
    fmt::from_fn(move |out| ACT.fill(lang, [&(act + 1), &STORY.acts[act].get(lang)]).fmt(out))
}

fn change(change: Change, lang: Lang) -> impl Display {
    fmt::from_fn(move |out| {
        let mut line = |name: &str, value: &dyn Display| LABELLED.fill(lang, [&name, value]).fmt(out);
        match change {
            Change::Figure(figure, amount) => line(figure.name().get(lang), &format_args!("{amount:+}")),
            Change::Thirst(measures) => {
                let cause = lang.pick("desert", "désert");
                line(Figure::Water.name().get(lang), &format_args!("-{measures} ({cause})"))
            }
            Change::Gain(deed) => line(JOURNAL.get(lang), &deed.name.get(lang)),
            Change::Lose(deed) => line(lang.pick("Struck out", "Rayé"), &deed.name.get(lang)),
        }
    })
}

pub fn need(condition: Condition, lang: Lang) -> impl Display {
    fmt::from_fn(move |out| {
        out.write_str(lang.pick("Needs: ", "Requis\u{a0}: "))?;
        match condition {
            Condition::AtLeast(figure, bound @ ..0) => {
                write!(out, "{} {bound} {}", figure.name().get(lang), lang.pick("or more", "ou plus"))
            }
            Condition::AtLeast(figure, bound) => write!(out, "{} {bound}", figure.name().get(lang)),
            Condition::AtMost(figure, bound) => {
                write!(out, "{} {bound} {}", figure.name().get(lang), lang.pick("or less", "ou moins"))
            }
            Condition::With(deed) => out.write_str(deed.name.get(lang)),
            Condition::Without(deed) => write!(out, "{} {}", lang.pick("not", "sans"), deed.name.get(lang)),
            Condition::After(moment) => out.write_str(moment.scene.title.get(lang)),
            Condition::Unless(moment) => {
                write!(out, "{} {}", lang.pick("not", "sans"), moment.scene.title.get(lang))
            }
        }
    })
}

/// What a choice needs if it is locked, or else its odds, or else that it ends the story, or else its price.
pub fn terms(run: &Run, branch: &Branch, lang: Lang) -> Option<impl Display> {
    let (lock, check) = (run.lock(branch), branch.check.as_ref());
    let price =
        branch.success.changes.iter().copied().find(
            |change| matches!(change, Change::Figure(figure, ..0) if Figure::RESOURCES.contains(figure)),
        );
    let is_grave = check.is_some_and(|check| check.failure.next.is_some());
    let is_final = branch.success.next.is_some();
    let terms = fmt::from_fn(move |out| match (lock, check, price) {
        (Some(condition), ..) => need(condition, lang).fmt(out),
        (_, Some(check), _) => {
            let (skill, sign) = (check.skill.name().get(lang), lang.pick("%", "\u{a0}%"));
            let stake = if is_grave { lang.pick(", all or nothing", ", tout ou rien") } else { "" };
            write!(out, "{skill} {}{sign}{stake}", run.odds_percent(check))
        }
        _ if is_final => out.write_str(lang.pick("No way back", "Sans retour")),
        (.., price) => price.map_or(Ok(()), |price| change(price, lang).fmt(out)),
    });
    (lock.is_some() || check.is_some() || is_final || price.is_some()).then_some(terms)
}

/// The caption of an ending in the gallery.
pub fn verdict(ending: SceneId, lang: Lang) -> &'static str {
    match ending.fate.is_some_and(|fate| fate.is_won) {
        true => lang.pick("Victory", "Victoire"),
        false => lang.pick("Defeat", "Défaite"),
    }
}

pub fn ending(run: &Run, gallery: &Gallery, lang: Lang) -> Ending {
    let named = |figure: Figure| figure.name().get(lang);
    Ending::new(verdict(run.scene, lang))
        .detail(run.scene.title.get(lang))
        .figure(named(Figure::Fremen), run.figures.get(Figure::Fremen))
        .figure(named(Figure::Atreides), run.figures.get(Figure::Atreides))
        .figure(lang.pick("Scenes", "Scènes"), run.trail.len() + 1)
        .figure(ENDINGS.get(lang), format_args!("{}/{}", gallery.count(), STORY.endings().count()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paragraph_ends_before_speech_and_never_inside_it() {
        assert_eq!(paragraph("He bows. “Yes. No.” He goes. “Well?”"), "He bows. ");
        assert_eq!(paragraph("“Yes?” she says. “No.”"), "“Yes?” she says. “No.”");
        for (scene, lang) in STORY.scenes.iter().flat_map(|scene| Lang::ALL.map(|lang| (scene, lang))) {
            let first = paragraph(scene.prose.get(lang));
            assert_eq!(first.matches(['“', '«']).count(), first.matches(['”', '»']).count(), "{first}");
        }
    }
}
