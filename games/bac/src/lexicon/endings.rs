//! Plurals and feminine forms, as changes to the end of a word.
//!
//! The tables are kept apart by category, because a rule that is safe for one lets in strangers in another:
//! a final `e` makes `avocate` from `avocat`, but also `loupe` from `loup`.

use isocade_engine::Lang;

use super::Category;
use super::spelling::Word;

/// An ending as it is listed, and as it may be typed.
type Change = (&'static str, &'static str);

#[rustfmt::skip]
const ENGLISH_PLURALS: &[Change] = &[
    ("s", "ses"), ("x", "xes"), ("z", "zes"), ("ch", "ches"), ("sh", "shes"), ("o", "oes"), ("y", "ies"),
    ("i", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("person", "people"), ("child", "children"),
    ("mouse", "mice"), ("louse", "lice"), ("goose", "geese"), ("foot", "feet"), ("tooth", "teeth"),
    ("ox", "oxen"), ("pus", "pi"), ("tus", "ti"), ("mus", "mi"), ("gus", "gi"), ("rva", "rvae"),
    ("nna", "nnae"), ("rium", "ria"),
];
const FRENCH_PLURALS: &[Change] =
    &[("au", "aux"), ("eu", "eux"), ("ou", "oux"), ("al", "aux"), ("ail", "aux")];

/// For things that are listed in the plural, such as `lunettes`, and not `ananas` or `glass`.
const SINGULARS: &[Change] = &[("es", "e"), ("ts", "t"), ("ds", "d"), ("ers", "er"), ("eaux", "eau")];

#[rustfmt::skip]
const ENGLISH_WOMEN: &[Change] = &[
    ("man", "woman"), ("man", "women"), ("actor", "actress"), ("actor", "actresses"), ("waiter", "waitress"),
    ("waiter", "waitresses"), ("master", "mistress"), ("master", "mistresses"),
];
#[rustfmt::skip]
const FRENCH_WOMEN: &[Change] = &[
    ("er", "ere"), ("eur", "euse"), ("eur", "eure"), ("teur", "trice"), ("deur", "drice"), ("en", "enne"),
    ("on", "onne"), ("if", "ive"), ("el", "elle"), ("at", "ate"), ("nt", "nte"), ("rt", "rte"), ("et", "ete"),
    ("nd", "nde"), ("rd", "rde"), ("in", "ine"), ("an", "ane"), ("san", "sanne"), ("al", "ale"), ("ic", "ique"),
    ("eux", "euse"), ("chef", "cheffe"), ("maitre", "maitresse"),
];
#[rustfmt::skip]
const FRENCH_FEMALES: &[Change] = &[
    ("ion", "ionne"), ("aon", "aonne"), ("ton", "tonne"), ("chon", "chonne"), ("son", "sonne"), ("ien", "ienne"),
    ("at", "atte"), ("pin", "pine"), ("ant", "ante"), ("nard", "narde"), ("san", "sane"), ("meau", "melle"),
    ("neau", "nelle"), ("seau", "selle"), ("ours", "ourse"), ("tigre", "tigresse"),
];

/// What varies in a name of several words: `St Lucia`, `Etat-Unis`.
const NAME_PARTS: &[Change] = &[("saint", "st"), ("sainte", "ste"), ("s", "")];

fn changes(lang: Lang, category: Category) -> [&'static [Change]; 2] {
    let plurals = lang.pick(ENGLISH_PLURALS, FRENCH_PLURALS);
    match category {
        Category::Country | Category::Name => [NAME_PARTS, &[]],
        Category::Object | Category::Produce => [plurals, SINGULARS],
        Category::Animal => [plurals, lang.pick(&[], FRENCH_FEMALES)],
        Category::Job => [plurals, lang.pick(ENGLISH_WOMEN, FRENCH_WOMEN)],
    }
}

/// Whether `typed` is `words` run together, each in one of its forms.
pub fn is_form(lang: Lang, category: Category, words: &[Word], typed: &str) -> bool {
    match (category, words) {
        // `Frances` is not France, nor `Philippine` the Philippines.
        (Category::Country | Category::Name, [only]) => only.letters == typed,
        _ => continues(lang, category, words, typed),
    }
}

fn continues(lang: Lang, category: Category, words: &[Word], typed: &str) -> bool {
    let Some((word, later)) = words.split_first() else { return typed.is_empty() };
    let has_feminine_e = word.ends_in_acute && lang == Lang::Fr && category == Category::Job;
    let changes = changes(lang, category).into_iter().flatten().copied();
    [("", "")].into_iter().chain(has_feminine_e.then_some(("", "e"))).chain(changes).any(
        |(listed, ending)| {
            let stem = word.letters.strip_suffix(listed);
            let Some(rest) = stem.and_then(|stem| typed.strip_prefix(stem)?.strip_prefix(ending)) else {
                return false;
            };
            let takes_s = !typed[..typed.len() - rest.len()].ends_with(['s', 'x']);
            let after_plural = rest.strip_prefix('s').filter(|_| takes_s);
            [rest].into_iter().chain(after_plural).any(|rest| continues(lang, category, later, rest))
        },
    )
}
