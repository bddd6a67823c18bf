//! French and English. Each string is written in both, side by side, so neither can be missing.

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

impl Lang {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::En, Self::Fr];

    /// The two-letter code.
    pub fn code(self) -> &'static str {
        self.pick("en", "fr")
    }

    /// Whichever of the two values belongs to this language.
    pub fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::En => english,
            Self::Fr => french,
        }
    }

    /// Whether a noun after `count` is plural: French keeps the singular for zero.
    pub fn is_plural(self, count: i64) -> bool {
        self.pick(count.unsigned_abs() != 1, count.unsigned_abs() > 1)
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
                write!(out, "{}{:03}", self.pick(',', '\u{202f}'), magnitude / unit % 1000)?;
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
            let (whole, mark, width) = (self.number(scaled / scale), self.pick('.', ','), places as usize);
            write!(out, "{sign}{whole}{mark}{:0width$}", scaled % scale)
        })
    }
}

impl FromStr for Lang {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code));
        found.ok_or_else(|| format!("unknown language {code:?}; use en or fr"))
    }
}

/// A length of time as both languages write it: `2:05`.
pub fn minutes_and_seconds(seconds: u32) -> impl Display {
    fmt::from_fn(move |out| write!(out, "{}:{:02}", seconds / 60, seconds % 60))
}

/// One string in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text {
    english: &'static str,
    french: &'static str,
}

impl Text {
    /// From its two versions.
    pub const fn new(english: &'static str, french: &'static str) -> Self {
        Self { english, french }
    }

    /// A string that needs no translation.
    pub const fn same(both: &'static str) -> Self {
        Self::new(both, both)
    }

    /// The version in `lang`.
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.english, self.french)
    }

    /// The version in `lang`, with each `{}` replaced by the next of `values`. Allocates nothing.
    pub fn fill<const N: usize>(self, lang: Lang, values: [&dyn Display; N]) -> impl Display {
        fmt::from_fn(move |out| {
            for (index, part) in self.get(lang).split("{}").enumerate() {
                if let Some(value) = index.checked_sub(1).and_then(|hole| values.get(hole)) {
                    write!(out, "{value}")?;
                }
                out.write_str(part)?;
            }
            Ok(())
        })
    }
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

    #[test]
    fn holes_are_filled_in_order_and_values_stay_text() {
        let text = Text::new("{} of {}", "{} sur {}");
        assert_eq!(text.fill(Lang::Fr, [&"{}", &3]).to_string(), "{} sur 3");
    }
}
