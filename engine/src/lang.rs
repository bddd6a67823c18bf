//! The languages, and how each writes numbers.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A language of the collection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// English.
    #[default]
    #[serde(alias = "EN")]
    En,
    /// French.
    #[serde(alias = "FR")]
    Fr,
}

/// What a language needs beyond its text tables.
struct Conventions {
    code: &'static str,
    thousands_mark: char,
    decimal_mark: char,
    is_plural: fn(u64) -> bool,
}

const CONVENTIONS: [Conventions; Lang::COUNT] = [
    Conventions { code: "en", thousands_mark: ',', decimal_mark: '.', is_plural: |count| count != 1 },
    Conventions { code: "fr", thousands_mark: '\u{202f}', decimal_mark: ',', is_plural: |count| count > 1 },
];

impl Lang {
    /// How many there are.
    pub const COUNT: usize = 2;
    /// Every language: English, then the others by their codes, as the text tables are read.
    pub const ALL: [Self; Self::COUNT] = [Self::En, Self::Fr];

    /// Its place in [`Self::ALL`], and so in a list of content for each language.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The one that the language button goes on to.
    pub fn next(self) -> Self {
        Self::ALL[(self.index() + 1) % Self::COUNT]
    }

    fn conventions(self) -> &'static Conventions {
        &CONVENTIONS[self.index()]
    }

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        self.conventions().code
    }

    /// Whether a noun after `count` is plural: French keeps the singular for zero.
    pub fn is_plural(self, count: i64) -> bool {
        (self.conventions().is_plural)(count.unsigned_abs())
    }

    /// A whole number with its thousands marked: `12,500` or `12 500`.
    pub fn number(self, value: i64) -> impl Display {
        fmt::from_fn(move |out| {
            if value < 0 {
                out.write_char('-')?;
            }
            let magnitude = value.unsigned_abs();
            let mut unit = 1000_u64.pow(magnitude.checked_ilog10().unwrap_or(0) / 3);
            write!(out, "{}", magnitude / unit)?;
            while unit > 1 {
                unit /= 1000;
                write!(out, "{}{:03}", self.conventions().thousands_mark, magnitude / unit % 1000)?;
            }
            Ok(())
        })
    }

    /// A number with `places` decimals: `1.50` or `1,50`.
    pub fn decimal(self, value: f64, places: u32) -> impl Display {
        fmt::from_fn(move |out| {
            let scale = 10_i64.pow(places);
            let scaled = (value.abs() * scale as f64).round() as i64;
            let sign = if value < 0.0 && scaled > 0 { "-" } else { "" };
            let (whole, mark, width) =
                (self.number(scaled / scale), self.conventions().decimal_mark, places as usize);
            write!(out, "{sign}{whole}{mark}{:0width$}", scaled % scale)
        })
    }
}

impl FromStr for Lang {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code));
        found.ok_or_else(|| {
            format!("unknown language {code:?}; use {}", Self::ALL.map(Self::code).join(" or "))
        })
    }
}

/// A length of time as every language writes it: `2:05`.
pub fn minutes_and_seconds(seconds: u32) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{}:{:02}", seconds / 60, seconds % 60))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_follow_each_language() {
        assert_eq!(Lang::En.number(0).to_string(), "0");
        assert_eq!(Lang::En.number(-1_002_003).to_string(), "-1,002,003");
        assert_eq!(Lang::Fr.number(12_500).to_string(), "12\u{202f}500");
        assert_eq!(Lang::En.number(i64::MIN).to_string(), "-9,223,372,036,854,775,808");
        assert_eq!(Lang::Fr.decimal(-0.5, 2).to_string(), "-0,50");
        assert_eq!(Lang::En.decimal(1234.996, 2).to_string(), "1,235.00");
        assert_eq!(minutes_and_seconds(125).to_string(), "2:05");
        assert!(Lang::En.is_plural(0) && !Lang::Fr.is_plural(0));
    }
}
