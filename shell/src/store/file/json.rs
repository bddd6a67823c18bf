//! Parses JSON within limits on what it holds. In memory, a small object takes a hundred times its bytes,
//! so a limit on a file's size is not enough.

use std::fmt;

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{FileError, canonical, composed};

/// The part of a save that it can do without.
const TRANSIENT: &str = "transient";

/// How much more JSON may be read.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    values: usize,
    objects: usize,
    text_bytes: usize,
}

impl Allowance {
    /// That of one file: room for fifteen Marbles tracks of the largest size.
    pub const FULL: Self = Self { values: 200_000, objects: 32_000, text_bytes: 4 << 20 };

    /// Parses `text` into its canonical form, and deducts what it holds. A save that is over the allowance
    /// loses its transient part before it is refused.
    pub fn parse(&mut self, text: &str) -> Result<Value, FileError> {
        match self.parse_keeping(text, true) {
            Err(FileError::TooMuch(_)) => self.parse_keeping(text, false),
            outcome => outcome,
        }
    }

    fn parse_keeping(&mut self, text: &str, keeps_transient: bool) -> Result<Value, FileError> {
        let mut reader = Reader { left: *self, keeps_transient, limit_passed: None };
        let mut source = serde_json::Deserializer::from_str(text);
        let value = reader.deserialize(&mut source).and_then(|value| source.end().map(|()| value));
        let value = value.map_err(|error| {
            reader.limit_passed.map_or_else(|| FileError::Syntax(error.to_string()), FileError::TooMuch)
        })?;
        *self = reader.left;
        Ok(value)
    }
}

struct Reader {
    left: Allowance,
    keeps_transient: bool,
    limit_passed: Option<&'static str>,
}

impl Reader {
    fn deduct<E: de::Error>(&mut self, left: usize, used: usize, limit: &'static str) -> Result<usize, E> {
        left.checked_sub(used).ok_or_else(|| E::custom(self.limit_passed.insert(limit)))
    }

    fn text<E: de::Error>(&mut self, text: &str) -> Result<String, E> {
        const LIMIT: &str = "4 MB of JSON strings";
        // Before composing, which takes memory, and after, since that can lengthen it.
        self.deduct(self.left.text_bytes, text.len(), LIMIT)?;
        let text = composed(text.to_owned());
        self.left.text_bytes = self.deduct(self.left.text_bytes, text.len(), LIMIT)?;
        Ok(text)
    }
}

impl<'de> DeserializeSeed<'de> for &mut Reader {
    type Value = Value;

    fn deserialize<D: de::Deserializer<'de>>(self, source: D) -> Result<Value, D::Error> {
        self.left.values = self.deduct(self.left.values, 1, "200,000 JSON values")?;
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Reader {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(canonical(value.into()))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.text(text).map(Value::String)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(&mut *self)? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(Value::Array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        self.left.objects = self.deduct(self.left.objects, 1, "32,000 JSON objects")?;
        let mut fields = Map::new();
        while let Some(key) = source.next_key::<String>()? {
            if key == TRANSIENT && !self.keeps_transient {
                source.next_value::<IgnoredAny>()?;
            } else {
                fields.insert(self.text(&key)?, source.next_value_seed(&mut *self)?);
            }
        }
        Ok(Value::Object(fields))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn parse(text: &str) -> Result<Value, String> {
        let mut allowance = Allowance::FULL;
        allowance.parse(text).map_err(|error| error.to_string())
    }

    fn array(item: &str, count: usize) -> String {
        format!("[{}]", vec![item; count].join(","))
    }

    #[test]
    fn each_limit_is_exact_and_is_named() {
        let Allowance { values, objects, text_bytes } = Allowance::FULL;
        let string = |length| format!("\"{}\"", "x".repeat(length));
        for (within, over, limit) in [
            (array("0", values - 1), array("0", values), "200,000 JSON values"),
            (array("{}", objects), array("{}", objects + 1), "32,000 JSON objects"),
            (string(text_bytes), string(text_bytes + 1), "4 MB of JSON strings"),
        ] {
            assert!(parse(&within).is_ok(), "{limit}");
            assert_eq!(parse(&over), Err(format!("it holds more than the limit of {limit}")));
        }
    }

    #[test]
    fn a_save_gives_up_its_transient_part_only_if_it_must() {
        let save = |transient: &str| format!(r#"{{"transient": {transient}, "rules": {{"day": 3}}}}"#);
        assert_eq!(parse(&save("[1]")), Ok(json!({"transient": [1], "rules": {"day": 3}})));
        assert_eq!(parse(&save(&array("{}", 50_000))), Ok(json!({"rules": {"day": 3}})));
    }
}
