//! What `expect` and `until` ask of the report.

use std::cmp::Ordering;

use serde::Serialize;
use serde_json::{Number, Value};
use unicode_normalization::UnicodeNormalization;

use super::ScriptError;
use super::words::{Parsed, Words};
use crate::App;
use crate::store::Allowance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    More,
    Contains,
}

impl Operator {
    /// A sign comes before any shorter one that starts it.
    const ALL: [Self; 7] =
        [Self::Equal, Self::Unequal, Self::AtMost, Self::AtLeast, Self::Less, Self::More, Self::Contains];

    fn sign(self) -> &'static str {
        ["==", "!=", "<=", ">=", "<", ">", "contains"][self as usize]
    }

    fn verb(self) -> &'static str {
        [
            "to be",
            "not to be",
            "to be at most",
            "to be at least",
            "to be less than",
            "to be more than",
            "to contain",
        ][self as usize]
    }

    fn needs_numbers(self) -> bool {
        !matches!(self, Self::Equal | Self::Unequal | Self::Contains)
    }

    fn holds(self, actual: &Value, expected: &Value) -> bool {
        let order = actual.as_number().zip(expected.as_number()).and_then(|(left, right)| order(left, right));
        match self {
            Self::Equal => is_same(actual, expected),
            Self::Unequal => !is_same(actual, expected),
            Self::AtMost => order.is_some_and(Ordering::is_le),
            Self::AtLeast => order.is_some_and(Ordering::is_ge),
            Self::Less => order.is_some_and(Ordering::is_lt),
            Self::More => order.is_some_and(Ordering::is_gt),
            Self::Contains => match actual {
                Value::Array(items) => {
                    items.iter().any(|item| is_same(item, expected) || has_part(item, expected))
                }
                _ => has_part(actual, expected),
            },
        }
    }
}

/// An `expect` or `until` that did not hold. Its keys are a public interface.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Unmet {
    /// `expect` or `until`.
    pub step: &'static str,
    /// Into the report.
    pub path: String,
    /// As a script writes it.
    pub op: &'static str,
    /// The script's value.
    pub expected: Value,
    /// The report's value, if it has the path.
    pub actual: Option<Value>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Condition {
    path: String,
    operator: Operator,
    expected: Value,
}

impl Condition {
    pub fn read(words: &mut Words) -> Parsed<Self> {
        let path = words.word("a path")?.nfc().collect();
        let rest = words.rest();
        let with_value = |operator: Operator| {
            let (sign, value) = rest.split_at_checked(operator.sign().len())?;
            sign.eq_ignore_ascii_case(operator.sign()).then_some((operator, value))
        };
        let (operator, value) =
            Operator::ALL.into_iter().find_map(with_value).unwrap_or((Operator::Equal, rest));
        // Only one is in memory at a time.
        let mut allowance = Allowance::FULL;
        let expected = Words(value).json(&mut allowance)?;
        if operator.needs_numbers() && !expected.is_number() {
            return Err(format!("{} compares numbers only", operator.sign()));
        }
        Ok(Self { path, operator, expected })
    }

    /// A path that the report lacks meets no condition, not even `!=`, so that a misspelt one cannot pass.
    pub fn holds(&self, app: &mut App) -> bool {
        self.actual(app).is_some_and(|actual| self.operator.holds(&actual, &self.expected))
    }

    /// The error for when it does not hold. `within` is the limit of an `until`.
    pub fn failure(&self, app: &mut App, line: u32, within: Option<u32>) -> ScriptError {
        let (Self { path, operator, expected }, actual) = (self.clone(), self.actual(app));
        let limit = within.map(|ticks| format!(" within {ticks} ticks")).unwrap_or_default();
        let found =
            actual.as_ref().map_or("the report has no such path".to_owned(), |it| format!("it is {it}"));
        let message = format!("expected {path} {} {expected}{limit}, but {found}", operator.verb());
        let step = if within.is_some() { "until" } else { "expect" };
        let unmet = Unmet { step, path, op: operator.sign(), expected, actual };
        ScriptError { line, message, unmet: Some(Box::new(unmet)) }
    }

    fn actual(&self, app: &mut App) -> Option<Value> {
        let root = self.path.split('.').next().unwrap_or_default();
        let report =
            if matches!(root, "frame_hash" | "text") { app.report() } else { app.report_without_drawing() };
        let mut report = serde_json::to_value(report).unwrap_or_default();
        let found = self.path.split('.').try_fold(&mut report, |value, key| match value {
            Value::Array(items) => items.get_mut(key.parse::<usize>().ok()?),
            _ => value.get_mut(key),
        });
        let never_fired = matches!(root, "sounds" | "haptics").then(|| 0.into());
        found.map(Value::take).or(never_fired)
    }
}

/// Whole numbers are compared as they are, since a seed has more digits than a float.
fn order(left: &Number, right: &Number) -> Option<Ordering> {
    match left.as_i128().zip(right.as_i128()) {
        Some((left, right)) => Some(left.cmp(&right)),
        None => left.as_f64().partial_cmp(&right.as_f64()),
    }
}

/// Equality in which `2` is `2.0`, and accents may be composed or not.
fn is_same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Number(a), Value::Number(b)) => order(a, b) == Some(Ordering::Equal),
        (Value::String(a), Value::String(b)) => a.nfc().eq(b.nfc()),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => a.len() == b.len() && has_part(left, right),
        _ => left == right,
    }
}

/// Whether `part` is some of a string, or some of an object's keys with their values.
fn has_part(whole: &Value, part: &Value) -> bool {
    match (whole, part) {
        (Value::String(whole), Value::String(part)) => whole.nfc().collect::<String>().contains(part),
        (Value::Object(whole), Value::Object(part)) => {
            part.iter().all(|(key, value)| whole.get(key).is_some_and(|found| is_same(found, value)))
        }
        _ => false,
    }
}
