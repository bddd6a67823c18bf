//! Strings in every language, with named holes for values.
//!
//! A crate keeps its strings in `text/en.toml`, `text/fr.toml` and so on. Its build script calls
//! `isocade_bake::text_tables`, and [`text_tables!`](crate::text_tables) declares a constant for each key:
//!
//! | In a table | In Rust |
//! |---|---|
//! | `won = "You win!"` | `WON.get(lang)` |
//! | `lap = "Lap {lap} of {laps}"` | `fill!(text::LAP, lang, lap = 2, laps)` |
//! | `apples = { one = "{count} apple", other = "{count} apples" }` | `fill!(APPLES.of(count, lang), lang, count)` |
//! | `days = ["Monday", "Tuesday"]` | `DAYS[day].get(lang)` |
//! | `[medal]`, then `gold = "Gold"` | `medal::GOLD.get(lang)` |

use std::fmt::{self, Display};

use crate::Lang;

/// Declares the constants of the calling crate's text tables.
#[macro_export]
macro_rules! text_tables {
    () => {
        include!(concat!(env!("OUT_DIR"), "/text.rs"));
    };
}

/// A [`Text`] in a language with its holes filled, as something to display. It allocates nothing.
///
/// Each value is `hole = value`, or a variable with the hole's name. If one is missing, a text named by a path
/// such as `text::LAP` does not compile, and any other fails the test that shows it.
#[macro_export]
macro_rules! fill {
    (@value $hole:ident) => { $hole };
    (@value $hole:ident $value:expr) => { $value };
    ($module:ident $(:: $name:ident)+, $lang:expr $(, $hole:ident $(= $value:expr)?)+ $(,)?) => {{
        const TEXT: $crate::Text = $module $(:: $name)+;
        const _: () = assert!(TEXT.has_only_holes(&[$(stringify!($hole)),+]), "a hole has no value");
        $crate::fill!(TEXT, $lang $(, $hole $(= $value)?)+)
    }};
    ($text:expr, $lang:expr $(, $hole:ident $(= $value:expr)?)+ $(,)?) => {{
        let template = $crate::Text::template($text, $lang);
        let values = ($($crate::fill!(@value $hole $($value)?),)+);
        ::std::fmt::from_fn(move |out| {
            let ($($hole,)+) = &values;
            template.write(&[$(stringify!($hole)),+], &[$($hole),+], out)
        })
    }};
}

/// One string in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text([&'static str; Lang::COUNT]);

impl Text {
    /// From its versions, in the order of [`Lang::ALL`]. The text tables call this.
    pub const fn translated(versions: [&'static str; Lang::COUNT]) -> Self {
        Self(versions)
    }

    /// A string that no language changes, such as a key's cap.
    pub const fn same(text: &'static str) -> Self {
        Self([text; Lang::COUNT])
    }

    /// The version in `lang` of a text that has no holes.
    pub fn get(self, lang: Lang) -> &'static str {
        let version = self.0[lang.index()];
        debug_assert!(!version.contains('{'), "{version:?} has a hole with no value");
        version
    }

    #[doc(hidden)]
    pub fn template(self, lang: Lang) -> Template {
        Template(self.0[lang.index()])
    }

    /// Whether each of its holes is among `names`. The tables give every language the same holes.
    #[doc(hidden)]
    pub const fn has_only_holes(self, names: &[&str]) -> bool {
        let mut rest = self.0[0].as_bytes();
        while let [first, after @ ..] = rest {
            if *first == b'{' && !starts_with_hole(after, names) {
                return false;
            }
            rest = after;
        }
        true
    }
}

const fn starts_with_hole(text: &[u8], names: &[&str]) -> bool {
    let [name, others @ ..] = names else { return false };
    matches!(text.split_at_checked(name.len()), Some((start, [b'}', ..])) if start.eq_ignore_ascii_case(name.as_bytes()))
        || starts_with_hole(text, others)
}

/// One version of a text, for [`fill!`].
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Template(&'static str);

impl Template {
    pub fn write(self, names: &[&str], values: &[&dyn Display], out: &mut fmt::Formatter) -> fmt::Result {
        let mut parts = self.0.split(['{', '}']);
        while let Some(words) = parts.next() {
            out.write_str(words)?;
            if let Some(hole) = parts.next() {
                let index = names.iter().position(|name| *name == hole);
                debug_assert!(index.is_some(), "{:?} has no value for {hole}", self.0);
                index.map_or(Ok(()), |index| write!(out, "{}", values[index]))?;
            }
        }
        Ok(())
    }
}

/// A text that agrees with a number.
#[derive(Clone, Copy, Debug)]
pub struct Plural {
    /// The singular.
    pub one: Text,
    /// The plural.
    pub other: Text,
}

impl Plural {
    /// The form that goes with `count` in `lang`.
    pub fn of(self, count: impl Into<i64>, lang: Lang) -> Text {
        if lang.is_plural(count.into()) { self.other } else { self.one }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAIR: Text = Text::translated(["{size} {fruit}", "{fruit} {size}"]);

    #[test]
    fn a_language_orders_its_own_holes_and_values_stay_text() {
        let fruit = "{size}";
        assert_eq!(fill!(self::PAIR, Lang::En, fruit, size = 3).to_string(), "3 {size}");
        assert_eq!(fill!(PAIR, Lang::Fr, fruit, size = 3).to_string(), "{size} 3");
        assert!(!PAIR.has_only_holes(&["size", "fruits"]) && !PAIR.has_only_holes(&["size", "frui"]));
    }

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "has no value for fruit")]
    fn a_missing_value_fails_a_test() {
        fill!(PAIR, Lang::En, size = 3).to_string();
    }
}
