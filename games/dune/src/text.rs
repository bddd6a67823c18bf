//! What the player reads, as passages that the window and the terminal each set in their own way.

use std::fmt::{self, Display};

use isocade_engine::prelude::*;
use isocade_engine::terminal::Ink;

use crate::figures::Figure;
use crate::gallery::Gallery;
use crate::rules::Run;
use crate::story::{Branch, Change, Condition, STORY, SceneId};

pub const JOURNAL: Text = Text::same("Journal");
pub const ENDINGS: Text = Text::new("Endings", "Fins");
pub const FOUND: Text = Text::new("Endings found: {} of {}", "Fins découvertes\u{a0}: {} sur {}");
pub const GROUPS: [(Text, &[Figure]); 3] = [
    (Text::new("Skills", "Talents"), &Figure::SKILLS),
    (Text::new("Resources", "Ressources"), &Figure::RESOURCES),
    (Text::new("Reputation", "Réputation"), &Figure::REPUTATIONS),
];
pub const LABELLED: Text = Text::new("{}: {}", "{}\u{a0}: {}");
const ACT: Text = Text::new("Act {}: {}", "Acte {}\u{a0}: {}");

/// Where passages go. [`Ink::Title`] starts a section, and gains and losses are single short lines.
pub trait Sink {
    fn passage(&mut self, ink: Ink, text: impl Display);
}

/// What came of the last choice, and then the scene.
pub fn scene(run: &Run, lang: Lang, sink: &mut impl Sink) {
    if let Some(step) = run.trail.last() {
        if let Some(check) = &step.branch().check {
            let (ink, verdict) = match step.failed {
                true => (Ink::Bad, lang.pick("failure", "échec")),
                false => (Ink::Good, lang.pick("success", "réussite")),
            };
            sink.passage(ink, LABELLED.fill(lang, [&check.skill.name().get(lang), &verdict]));
        }
        sink.passage(Ink::Own, step.outcome().prose.get(lang));
    }
    for &made in &run.changes {
        sink.passage(if made.is_good() { Ink::Good } else { Ink::Bad }, change(made, lang));
    }
    let previous_act = run.trail.last().and_then(|step| act_of(step.scene));
    if let Some(act) = act_of(run.scene).filter(|&act| previous_act.is_some_and(|previous| previous != act)) {
        sink.passage(Ink::Notice, act_title(act, lang));
    }
    sink.passage(Ink::Title, run.scene.title.get(lang));
    sink.passage(Ink::Plain, run.scene.prose.get(lang));
    for (_, recall) in run.scene.recalls.iter().filter(|(condition, _)| run.holds(*condition)) {
        sink.passage(Ink::Plain, recall.get(lang));
    }
    if run.trail.is_empty() {
        figures(run, lang, sink);
    }
}

/// One line for each group of figures.
pub fn figures(run: &Run, lang: Lang, sink: &mut impl Sink) {
    for (_, group) in GROUPS {
        let line = fmt::from_fn(|out| {
            group.iter().enumerate().try_for_each(|(index, &figure)| {
                let gap = if index == 0 { "" } else { " · " };
                write!(out, "{gap}{}\u{a0}{}", figure.name().get(lang), run.figures.get(figure))
            })
        });
        sink.passage(Ink::Notice, line);
    }
}

/// What the story remembers, and then every choice so far, the latest first.
pub fn journal(run: &Run, lang: Lang, sink: &mut impl Sink) {
    sink.passage(Ink::Title, JOURNAL.get(lang));
    if run.trail.is_empty() {
        sink.passage(Ink::Plain, lang.pick("The pages are still blank.", "Les pages sont encore blanches."));
    }
    for deed in &run.deeds {
        sink.passage(if deed.is_stain { Ink::Bad } else { Ink::Good }, deed.name.get(lang));
    }
    for step in run.trail.iter().rev() {
        sink.passage(Ink::Title, step.scene.title.get(lang));
        sink.passage(Ink::Notice, step.branch().label.get(lang));
        sink.passage(Ink::Own, step.outcome().prose.get(lang));
    }
}

fn act_of(scene: SceneId) -> Option<usize> {
    STORY.route.iter().find(|stop| stop.pool == scene.pool).map(|stop| stop.act)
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
            Condition::AtLeast(figure, bound) => write!(out, "{} {bound}", figure.name().get(lang)),
            Condition::AtMost(figure, bound) => write!(out, "{} {bound} max.", figure.name().get(lang)),
            Condition::With(deed) => out.write_str(deed.name.get(lang)),
            Condition::Without(deed) => write!(out, "{} {}", lang.pick("not", "sans"), deed.name.get(lang)),
        }
    })
}

/// What a choice needs if it is locked, or else its odds, or else its price.
pub fn terms(run: &Run, branch: &Branch, lang: Lang) -> Option<impl Display> {
    let (lock, check) = (run.lock(branch), branch.check.as_ref());
    let price =
        branch.success.changes.iter().copied().find(
            |change| matches!(change, Change::Figure(figure, ..0) if Figure::RESOURCES.contains(figure)),
        );
    let is_grave = check.is_some_and(|check| check.failure.next.is_some());
    let terms = fmt::from_fn(move |out| match (lock, check, price) {
        (Some(condition), ..) => need(condition, lang).fmt(out),
        (_, Some(check), _) => {
            let (skill, sign) = (check.skill.name().get(lang), lang.pick("%", "\u{a0}%"));
            let stake = if is_grave { lang.pick(", all or nothing", ", tout ou rien") } else { "" };
            write!(out, "{skill} {}{sign}{stake}", run.odds_percent(check))
        }
        (.., price) => price.map_or(Ok(()), |price| change(price, lang).fmt(out)),
    });
    (lock.is_some() || check.is_some() || price.is_some()).then_some(terms)
}

/// The caption of an ending in the gallery.
pub fn verdict(ending: SceneId, lang: Lang) -> &'static str {
    match ending.fate.is_some_and(|fate| fate.is_won) {
        true => lang.pick("Victory", "Victoire"),
        false => lang.pick("Defeat", "Défaite"),
    }
}

pub fn ending(run: &Run, gallery: &Gallery, lang: Lang) -> Ending {
    let figure = |figure: Figure| (figure.name().get(lang).to_owned(), run.figures.get(figure).to_string());
    Ending {
        banner: verdict(run.scene, lang).to_owned(),
        detail: run.scene.title.get(lang).to_owned(),
        figures: vec![
            figure(Figure::Fremen),
            figure(Figure::Atreides),
            (lang.pick("Scenes", "Scènes").to_owned(), (run.trail.len() + 1).to_string()),
            (ENDINGS.get(lang).to_owned(), format!("{}/{}", gallery.count(), STORY.endings().count())),
        ],
        action: None,
    }
}
