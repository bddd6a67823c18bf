//! What the matcher knows of each language.

use isocade_engine::Lang;

/// An ending as it is listed, and as it may be typed.
pub type Change = (&'static str, &'static str);

/// One language's small words and endings, in lower case and without accents.
pub struct Grammar {
    pub articles: &'static [&'static [&'static str]],
    /// What `&` stands for, with its spaces.
    pub and: &'static str,
    /// The words that join a noun to another that narrows it, as in `niche de chien`.
    pub links: &'static [&'static str],
    pub plurals: &'static [Change],
    /// The feminine of jobs.
    pub women: &'static [Change],
    /// Whether a job that ends in `é` adds an `e` in the feminine.
    pub adds_e_to_acute: bool,
    /// The feminine of animals.
    pub females: &'static [Change],
}

impl Grammar {
    pub fn of(lang: Lang) -> &'static Self {
        static ALL: [Grammar; Lang::COUNT] = [ENGLISH, FRENCH];
        &ALL[lang.index()]
    }
}

#[rustfmt::skip]
const ENGLISH: Grammar = Grammar {
    articles: &[&["the"], &["a"], &["an"], &["some"]],
    and: " and ",
    // The qualifier comes first, and would supply any letter.
    links: &[],
    plurals: &[
        ("s", "ses"), ("x", "xes"), ("z", "zes"), ("ch", "ches"), ("sh", "shes"), ("o", "oes"),
        ("y", "ies"), ("i", "ies"), ("f", "ves"), ("fe", "ves"), ("man", "men"), ("person", "people"),
        ("child", "children"), ("mouse", "mice"), ("louse", "lice"), ("goose", "geese"), ("foot", "feet"),
        ("tooth", "teeth"), ("ox", "oxen"), ("pus", "pi"), ("tus", "ti"), ("mus", "mi"), ("gus", "gi"),
        ("rva", "rvae"), ("nna", "nnae"), ("rium", "ria"),
    ],
    women: &[
        ("man", "woman"), ("man", "women"), ("actor", "actress"), ("actor", "actresses"),
        ("waiter", "waitress"), ("waiter", "waitresses"), ("master", "mistress"), ("master", "mistresses"),
    ],
    adds_e_to_acute: false,
    females: &[],
};

#[rustfmt::skip]
const FRENCH: Grammar = Grammar {
    articles: &[
        &["le"], &["la"], &["les"], &["l"], &["un"], &["une"], &["des"], &["du"], &["de", "la"], &["de", "l"],
    ],
    and: " et ",
    links: &["a", "au", "aux", "d", "de", "des", "du", "en", "pour"],
    plurals: &[("au", "aux"), ("eu", "eux"), ("ou", "oux"), ("al", "aux"), ("ail", "aux")],
    women: &[
        ("er", "ere"), ("eur", "euse"), ("eur", "eure"), ("teur", "trice"), ("deur", "drice"),
        ("en", "enne"), ("on", "onne"), ("if", "ive"), ("el", "elle"), ("at", "ate"), ("nt", "nte"),
        ("rt", "rte"), ("et", "ete"), ("nd", "nde"), ("rd", "rde"), ("in", "ine"), ("an", "ane"),
        ("san", "sanne"), ("al", "ale"), ("ic", "ique"), ("eux", "euse"), ("chef", "cheffe"),
        ("maitre", "maitresse"),
    ],
    adds_e_to_acute: true,
    females: &[
        ("ion", "ionne"), ("aon", "aonne"), ("ton", "tonne"), ("chon", "chonne"), ("son", "sonne"),
        ("ien", "ienne"), ("at", "atte"), ("pin", "pine"), ("ant", "ante"), ("nard", "narde"),
        ("san", "sane"), ("meau", "melle"), ("neau", "nelle"), ("seau", "selle"), ("ours", "ourse"),
        ("tigre", "tigresse"),
    ],
};
