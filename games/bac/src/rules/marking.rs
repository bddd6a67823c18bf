//! A sheet of six answers, and how it is marked.

use isocade_engine::Lang;
use serde::{Deserialize, Serialize};

use super::lexicon::{self, Category, Entry, Letter};
use super::{ANSWER_POINTS, Answer, FULL_SHEET_POINTS, PersonalList};

/// The narrowest first: `banane` is an object too, but that is not what comes to mind.
const LIKELIEST_HOMES: [Category; Category::COUNT] =
    [Category::Country, Category::Produce, Category::Animal, Category::Job, Category::Object, Category::Name];

/// What the marker makes of one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Valid,
    /// Left empty, where the lists have nothing either.
    Waived,
    Empty,
    WrongLetter,
    /// The same word already scored higher up the sheet.
    Repeated,
    /// Known, but only in this other category.
    Misplaced(Category),
    Unknown,
}

impl Verdict {
    pub fn points(self) -> u32 {
        if self == Self::Valid { ANSWER_POINTS } else { 0 }
    }
}

/// A verdict. It is saved, so that a later release's lists cannot change a score.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub verdict: Verdict,
    /// After a refusal, an answer that would have worked; with none, the category is waived.
    pub example: Option<Answer>,
    /// Whether the example is the word that the answer misspells.
    #[serde(default)]
    pub is_misspelt: bool,
    /// Whether it scored only because it is in the personal list.
    #[serde(default)]
    pub is_personal: bool,
}

/// One seat's work on one letter.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sheet {
    pub answers: [Answer; Category::COUNT],
    /// For the rival, the time that it will take.
    pub ticks_used: u32,
    pub marks: Option<[Mark; Category::COUNT]>,
    /// Whether it owes points to a word that was vouched for, in this round or any before.
    pub is_vouched: bool,
}

impl Sheet {
    pub fn answer(&self, category: Category) -> &Answer {
        &self.answers[category.index()]
    }

    pub fn mark_of(&self, category: Category) -> Option<&Mark> {
        self.marks.as_ref().map(|marks| &marks[category.index()])
    }

    pub fn is_blank(&self) -> bool {
        self.answers.iter().all(|answer| answer.is_empty())
    }

    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        self.marks.iter().flatten().map(|mark| mark.verdict)
    }

    pub fn valid_count(&self) -> usize {
        self.verdicts().filter(|&verdict| verdict == Verdict::Valid).count()
    }

    /// Whether every category that is not waived has a valid answer.
    pub fn is_full(&self) -> bool {
        let is_settled = |mark: &Mark| mark.verdict == Verdict::Valid || mark.example.is_none();
        self.valid_count() > 0 && self.marks.iter().flatten().all(is_settled)
    }

    pub fn points(&self) -> u32 {
        self.verdicts().map(Verdict::points).sum::<u32>() + if self.is_full() { FULL_SHEET_POINTS } else { 0 }
    }

    pub(super) fn mark(&mut self, lang: Lang, letter: Letter, personal: &PersonalList) {
        let mut marker = Marker { lang, letter, personal, scored: Vec::new() };
        let mut marks = Category::ALL.map(|category| marker.judge(category, self.answer(category)));
        // Examples come last, so that none is a word that scores further down.
        for (category, mark) in Category::ALL.into_iter().zip(&mut marks) {
            if mark.verdict == Verdict::Unknown {
                mark.example = marker.meant(category, self.answer(category));
                mark.is_misspelt = mark.example.is_some();
            }
            if mark.verdict != Verdict::Valid && !mark.is_misspelt {
                mark.example = marker.example(category);
            }
            self.is_vouched |= mark.is_personal;
        }
        self.marks = Some(marks);
    }
}

struct Marker<'a> {
    lang: Lang,
    letter: Letter,
    personal: &'a PersonalList,
    /// The bare letters of the words that have scored, as typed and as listed.
    scored: Vec<String>,
}

impl Marker<'_> {
    /// A mark that has no example yet.
    fn judge(&mut self, category: Category, answer: &str) -> Mark {
        let lang = self.lang;
        let variants = lexicon::variants(lang, answer);
        let is_compound = lexicon::compound(lang, category, answer) == Some(self.letter);
        let (mut forms, mut is_listed) = (Vec::new(), is_compound);
        for variant in variants.iter().filter(|variant| variant.initial == self.letter) {
            let mut found: Vec<_> = lexicon::matches(lang, category, variant).map(Entry::letters).collect();
            is_listed |= !found.is_empty();
            found.extend(self.personal.find(lang, category, variant));
            if !found.is_empty() {
                forms.push(variant.letters.clone());
                forms.append(&mut found);
            }
        }
        if is_compound {
            forms.extend(variants.last().map(|variant| variant.letters.clone()));
        }
        let verdict = if answer.trim().is_empty() {
            let is_waived = lexicon::offered(lang, category, self.letter).is_empty();
            if is_waived { Verdict::Waived } else { Verdict::Empty }
        } else if forms.iter().any(|form| self.scored.contains(form)) {
            Verdict::Repeated
        } else if !forms.is_empty() {
            self.scored.append(&mut forms);
            Verdict::Valid
        // An article never supplies the letter: `le chat` is no answer for L.
        } else if variants.last().is_none_or(|variant| variant.initial != self.letter) {
            Verdict::WrongLetter
        } else {
            let home = LIKELIEST_HOMES.into_iter().find(|&other| lexicon::accepts(lang, other, answer));
            home.map_or(Verdict::Unknown, Verdict::Misplaced)
        };
        let is_personal = verdict == Verdict::Valid && !is_listed;
        Mark { verdict, example: None, is_misspelt: false, is_personal }
    }

    /// The entry that `answer` misspells, unless the sheet has used it.
    fn meant(&mut self, category: Category, answer: &str) -> Option<Answer> {
        let entry = lexicon::meant(self.lang, category, &lexicon::variants(self.lang, answer).pop()?)?;
        (!self.scored.contains(&entry.letters())).then(|| {
            self.scored.push(entry.letters());
            Answer::typed(entry.spelling)
        })
    }

    /// The most everyday entry that the sheet has not used.
    fn example(&mut self, category: Category) -> Option<Answer> {
        let entries = lexicon::offered(self.lang, category, self.letter);
        let entry =
            entries.iter().find(|entry| !self.scored.contains(&entry.letters())).or(entries.first())?;
        self.scored.push(entry.letters());
        Some(Answer::typed(entry.spelling))
    }
}
