//! The six categories.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// What an answer must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    /// A country.
    #[default]
    Country,
    /// An animal.
    Animal,
    /// A first name.
    Name,
    /// An object.
    Object,
    /// A job.
    Job,
    /// A fruit or a vegetable.
    Produce,
}

impl Category {
    /// How many there are.
    pub const COUNT: usize = 6;
    /// All of them, in the order of the sheet.
    pub const ALL: [Self; Self::COUNT] =
        [Self::Country, Self::Animal, Self::Name, Self::Object, Self::Job, Self::Produce];

    /// Its public name.
    pub fn id(self) -> &'static str {
        ["country", "animal", "name", "object", "job", "produce"][self.index()]
    }

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self.index() + 1).copied()
    }

    pub(crate) fn previous(self) -> Option<Self> {
        self.index().checked_sub(1).map(|index| Self::ALL[index])
    }
}

impl FromStr for Category {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|category| category.id().eq_ignore_ascii_case(id));
        found.ok_or_else(|| format!("unknown category {id:?}; use {}", Self::ALL.map(Self::id).join(", ")))
    }
}
